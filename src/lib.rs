//! Five classic games in one native X11 binary.
//!
//! The public interface is the commands, options, resources and files; see `docs/architecture.md`.

mod base;
mod cli;
mod games;
mod gfx;
mod host;
mod input;
mod scores;
mod settings;
mod ui;
mod x11;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[doc(hidden)]
pub use cli::main;
