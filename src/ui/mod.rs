//! Widgets and dialogs, drawn through `gfx`.
//!
//! Describe a [`Form`] as a tree of [`Widget`]s. Give each one that matters an id of your own type,
//! feed the form input, and match on the [`Event`]s that come back. `_` marks a mnemonic.
//!
//! ```ignore
//! #[derive(Clone, Copy, PartialEq)]
//! enum Id { Name, Level, Preview, Ok }
//!
//! let mut form = Form::dialog(&Theme::new(&look), "Options", ui::column([
//!     ui::fields([
//!         ("_Name", ui::text_field(Id::Name, &name, 20)),
//!         ("_Level", ui::slider(Id::Level, 0..=20, level)),
//!         ("", ui::toggle(Id::Preview, "Show the ne_xt piece", true)),
//!     ]),
//!     ui::buttons([ui::default_button(Id::Ok, "_OK"), ui::close_button("_Cancel")]),
//! ]));
//!
//! match form.input(input) {
//!     Some(Event::Pressed(Id::Ok)) => apply(form.text(Id::Name), form.number(Id::Level)),
//!     Some(Event::Changed(Id::Preview)) => form.set_enabled(Id::Level, form.is_on(Id::Preview)),
//!     Some(Event::Closed) => close(),
//!     _ => {}
//! }
//! ```
//!
//! **As a dialog**, a form is a [`Dialog`]: return it from `App::dialog`.
//! Tab and the arrows move the focus, Space works a widget, Return presses the focused or else the
//! default button, Escape closes, and mnemonics work with or without Alt. [`message`] and
//! [`question`] are ready-made.
//!
//! **In a main window**, use [`Form::strip`], and [`Form::place`] it. Offer it each input first:
//! `None` means that the input is the game's. It takes only Tab, F10 and Alt with a mnemonic until
//! one of its widgets has the focus; Escape, or Tab past the end, gives the keys back. A game that
//! needs those keys keeps them from it unless [`Form::has_keyboard`]. Draw it last, since menus
//! open over the game. It paints no background: use [`Theme::face`]. A [`space`] keeps room for the
//! game's own drawing, which [`Form::area`] finds.
//!
//! Return [`Form::has_popup`] from `App::follows_pointer`, so that open menus track the pointer.

mod caption;
mod controls;
mod dialogs;
mod file_chooser;
mod form;
mod interaction;
mod layout;
mod popup;
mod scroll_bar;
#[cfg(test)]
mod tests;
mod theme;
mod widget;
pub mod words;

pub use controls::{Column, Step};
pub use dialogs::{message, question, risky_question};
pub use file_chooser::{Chosen, FileChooser, FileChooserOptions};
pub use form::{Event, Form};
pub use scroll_bar::{Axis, ScrollBar};
pub use theme::Theme;
pub use widget::*;

use crate::gfx::{Scene, Size};

/// A modal window, transient for the game's.
pub trait Dialog {
    fn title(&self) -> &str;
    fn size(&self) -> Size;
    fn draw(&self, scene: &mut Scene);
}
