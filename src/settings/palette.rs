//! Colours whose defaults and resource paths depend on a variant of the game.

use super::resolved::Settings;
use super::setting::Setting;
use crate::gfx::Colour;

/// Read back with [`Settings::palette_colour`]. `-fg`, `-bg` and `-bd` reach the colours of class
/// `Foreground`, `Background` and `BorderColor`.
pub struct Palette {
    /// Each variant's path between the application and the colour: `["mris", "swap"]`.
    pub variants: &'static [&'static [&'static str]],
    /// Picks an index into `variants`, from the other settings.
    pub choose: fn(&Settings) -> usize,
    /// The level that reverse video adds to a variant's path. A dark ground turns reverse video on,
    /// unless the player has set that.
    pub reversed: &'static str,
    /// The classes of what is drawn straight on `Background`. Their defaults give way to stay
    /// readable on the player's ground.
    pub inks: &'static [&'static str],
    /// With this option, `-help` lists the colours in place of the options.
    pub listed_by: &'static Setting<bool>,
    pub colours: fn() -> Vec<PaletteColour>,
}

pub struct PaletteColour {
    /// The resource class. The name is this, with a small first letter.
    pub class: &'static str,
    /// A second class for the same colour.
    pub alias: Option<&'static str>,
    /// What it colours, as a noun phrase.
    pub help: &'static str,
    /// One for each variant; `None` where that variant does not use the colour.
    pub defaults: Vec<Option<Colour>>,
}

impl PaletteColour {
    /// The resource name, then its alias.
    pub(super) fn resource_names(&self) -> Vec<String> {
        let name_of = |class: &str| {
            let (first, rest) = class.split_at_checked(1).unwrap_or_default();
            first.to_ascii_lowercase() + rest
        };
        let classes = std::iter::once(self.class).chain(self.alias);
        classes.map(name_of).collect()
    }
}
