//! Looks up colour names, fills the palette, and keeps its text readable.

use std::collections::BTreeMap;

use super::{LookUpColours, Resolution, ignoring, resource, resource_path};
use crate::base::{Failure, Result};
use crate::gfx::Colour;
use crate::settings::colour;
use crate::settings::palette::Palette;
use crate::settings::resolved::{Given, Origin, PaletteSlot, Settings};
use crate::settings::setting::{Setting, Written};
use crate::settings::standard::{BACKGROUND, FOREGROUND, REVERSE_VIDEO};
use crate::settings::value::{Kind, Value};

/// Colours by name. The server is asked once about each.
struct Names<'a> {
    /// In lower case.
    known: BTreeMap<String, Option<Colour>>,
    server: Option<&'a mut LookUpColours<'a>>,
}

impl<'a> Names<'a> {
    fn new(reverse: bool, server: Option<&'a mut LookUpColours<'a>>) -> Self {
        let (black, white) = (Colour::BLACK, Colour::from_channels([u16::MAX; 3]));
        let (ink, paper) = if reverse {
            (white, black)
        } else {
            (black, white)
        };
        let known = [
            ("black", black),
            ("white", white),
            ("xtdefaultforeground", ink),
            ("xtdefaultbackground", paper),
        ];
        let known = known.map(|(name, colour)| (name.to_owned(), Some(colour)));
        let known = known.into();
        Self { known, server }
    }

    fn key(given: &Given) -> String {
        given.text.trim().to_ascii_lowercase()
    }

    fn learn<'g>(&mut self, wanted: impl Iterator<Item = &'g Given>) -> Result<()> {
        let mut new: Vec<String> = wanted.map(Self::key).collect();
        new.retain(|name| !self.known.contains_key(name));
        if let Some(look_up) = self.server.as_mut().filter(|_| !new.is_empty()) {
            let answers = look_up(&new.iter().map(String::as_str).collect::<Vec<_>>())?;
            self.known.extend(new.into_iter().zip(answers));
        }
        Ok(())
    }
}

impl Settings {
    /// Fills the palette again, after a change to the settings that pick its variant. Gives the
    /// warnings. `server` is called only if that variant has a colour by name.
    pub fn refill_palette<'a>(&mut self, server: &'a mut LookUpColours<'a>) -> Vec<String> {
        let Some(palette) = self.table.palette else {
            return Vec::new();
        };
        let mut names = Names::new(self.get(&REVERSE_VIDEO), Some(server));
        let mut resolution = Resolution {
            warnings: Vec::new(),
            application: self.application(),
            settings: std::mem::replace(self, Self::defaults(self.table, "")),
        };
        resolution.fill_palette();
        if let Err(failure) = resolution.look_up_names(&mut names) {
            resolution.warn(failure.to_string());
        }
        resolution.choose_partners(palette);
        *self = resolution.settings;
        resolution.warnings
    }
}

impl Resolution {
    pub(super) fn resolve_colours<'a>(
        &mut self,
        server: Option<&'a mut LookUpColours<'a>>,
    ) -> Result<()> {
        let mut names = Names::new(self.settings.get(&REVERSE_VIDEO), server);
        self.fill_palette();
        self.look_up_names(&mut names)?;
        if let Some(palette) = self.settings.table.palette {
            if self.settings.origin(&REVERSE_VIDEO) == Origin::Default
                && let Some(reason) = self.reason_to_reverse(palette)
            {
                self.settings.imply(&REVERSE_VIDEO, true, reason);
                self.fill_palette();
                self.look_up_names(&mut names)?;
            }
            self.choose_partners(palette);
        }
        Ok(())
    }

    fn fill_palette(&mut self) {
        let Some(palette) = self.settings.table.palette else {
            return;
        };
        let variant = (palette.choose)(&self.settings);
        self.settings.variant = palette.variants[variant];
        self.settings.palette.clear();
        for declared in (palette.colours)() {
            if let Some(default) = declared.defaults[variant] {
                let names = declared.resource_names();
                let given = self.palette_colour(&names);
                self.settings.palette.push(PaletteSlot {
                    name: names[0].clone(),
                    help: declared.help,
                    default,
                    given,
                });
            }
        }
    }

    fn palette_colour(&mut self, names: &[String]) -> Option<Given> {
        // -bg outranks every resource, however specific.
        let standard = self
            .settings
            .slot(&names[0])
            .and_then(|it| it.given.clone());
        if let Some(option) = standard.filter(|it| matches!(it.origin, Origin::Option(_))) {
            return Some(option);
        }
        let path = resource_path(&self.application, self.settings.variant, names);
        let given = resource(&self.settings.database, &path, |_| true)?;
        if colour::is_name(&given.text) || <Colour as Value>::parse(&given.text).is_some() {
            return Some(given);
        }
        if given.written != Written::Blank {
            self.warn(ignoring(&given, &names[0], &Colour::expected()));
        }
        None
    }

    fn look_up_names(&mut self, names: &mut Names) -> Result<()> {
        const EXPECTED: &str = "a colour that the X server knows";
        let standard = (self.settings.slots.iter_mut())
            .filter(|slot| slot.row.setting.kind() == Kind::Colour)
            .map(|slot| (slot.row.name(), &mut slot.given));
        let palette = self.settings.palette.iter_mut();
        let named: Vec<_> = standard
            .chain(palette.map(|it| (it.name.as_str(), &mut it.given)))
            .filter(|(_, given)| given.as_ref().is_some_and(|it| colour::is_name(&it.text)))
            .collect();
        names.learn(named.iter().filter_map(|(_, given)| given.as_ref()))?;
        let mut warnings = Vec::new();
        for (name, slot) in named {
            let Some(given) = slot else {
                continue;
            };
            match (names.known.get(&Names::key(given)), &given.origin) {
                (None, _) => {}
                (Some(Some(colour)), _) => given.written = Written::Text(colour.show().into()),
                (Some(None), Origin::Option(_)) => {
                    return Err(Failure::Usage(given.complaint(name, EXPECTED)));
                }
                (Some(None), _) => {
                    warnings.push(ignoring(given, name, EXPECTED));
                    *slot = None;
                }
            }
        }
        warnings.into_iter().for_each(|it| self.warn(it));
        Ok(())
    }

    fn palette_slot(&self, setting: &Setting<Option<Colour>>) -> Option<&PaletteSlot> {
        (self.settings.palette.iter()).find(|it| it.name == setting.name())
    }

    /// Where the player chose a dark ground, or text that needs one. A colour that was given to the
    /// unreversed variant alone asks for that variant, so does not count.
    fn reason_to_reverse(&self, palette: &Palette) -> Option<Origin> {
        let [fore, back] = [&FOREGROUND, &BACKGROUND].map(|it| self.palette_slot(it));
        let (fore, back) = (fore?, back?);
        let (ground, slot) = match back.chosen() {
            Some(ground) => (ground, back),
            None => (fore.chosen()?.partner(Colour::WHITE, Colour::BLACK), fore),
        };
        let origin = &slot.given.as_ref().filter(|_| !ground.is_light())?.origin;
        if let Origin::Resource(place) = origin {
            let reversed = [self.settings.variant, &[palette.reversed]].concat();
            let path = resource_path(&self.application, &reversed, &[&slot.name]);
            (self.settings.database).get_among(&path, |entry| entry.place == *place)?;
        }
        Some(origin.clone())
    }

    /// Changes the defaults that could not be seen against a colour that the player chose.
    fn choose_partners(&mut self, palette: &Palette) {
        let [fore, back] = [&FOREGROUND, &BACKGROUND].map(|it| self.palette_slot(it)?.chosen());
        let against = |chosen: Colour, usual: Colour| chosen.partner(usual, chosen.contrast());
        let usual_ground = self.palette_slot(&BACKGROUND).map(|it| it.default);
        let Some(ground) = back.or_else(|| Some(against(fore?, usual_ground?))) else {
            return;
        };
        for slot in &mut self.settings.palette {
            if slot.name == BACKGROUND.name() {
                slot.default = ground;
            } else if (palette.inks.iter()).any(|ink| slot.name.eq_ignore_ascii_case(ink)) {
                slot.default = against(ground, slot.default).legible_on(ground);
            }
        }
    }

    pub(super) fn check_contrast(&mut self) {
        let [fore, back] = [&FOREGROUND, &BACKGROUND].map(|it| match self.palette_slot(it) {
            Some(slot) => (Some(slot.colour()), slot.given.clone().map(|it| it.origin)),
            None => (self.settings.get(it), Some(self.settings.origin(it))),
        });
        if let ((Some(one), fore_origin), (Some(other), back_origin)) = (fore, back)
            && one.bytes() == other.bytes()
            && let Some(origin) = fore_origin.or(back_origin)
        {
            self.warn(format!(
                "{origin}: the foreground is the same as the background, so text will not show"
            ));
        }
    }
}
