//! What games draw with.
//!
//! A game describes its whole picture into a [`Scene`] every time it is asked, in its own units.
//! The core compares it with the last one and sends the server only what changed, so a game never
//! deals with exposure, zoom, visuals or erasing.

mod colour;
mod contrast;
pub mod damage;
#[cfg(test)]
mod fit;
mod font;
mod geometry;
#[cfg(test)]
mod inspect;
#[cfg(test)]
mod legibility;
mod look;
mod mask;
mod picture;
mod placement;
mod runs;
pub mod scene;
mod shape;
mod sprite;
mod xpm;
mod zoom;

pub use colour::Colour;
pub use font::{Face, Font, Glyph};
pub use geometry::{Point, Rect, Size};
pub use look::Look;
pub use mask::{Mask, Stencil};
pub use picture::{Picture, png_writer};
pub use placement::{Layout, Placement};
pub use scene::{Paint, Scene};
pub use shape::{Shape, Symbol};
pub use sprite::{Pattern, Sprite, SpriteCache};
pub use xpm::Xpm;
pub use zoom::{Transform, Zoom};
