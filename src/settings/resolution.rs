//! Joins options, preferences, resources and defaults, strongest first.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use super::colour;
use super::command_line::CommandLine;
use super::database::{Entry, Layer, Level};
use super::environment::Environment;
use super::preferences::Saved;
use super::resolved::{Given, Origin, PaletteSlot, Settings};
use super::setting::Written;
use super::sources;
use super::standard::{BACKGROUND, FOREGROUND};
use super::table::Row;
use super::value::{Kind, Value};
use crate::base::{Failure, Result, report};
use crate::gfx::Colour;
use crate::input::Chord;

/// Looks up colour names in one round trip, giving one answer for each.
pub type LookUpColours<'a> = dyn FnMut(&[&str]) -> Result<Vec<Option<Colour>>> + 'a;

/// What the X server contributes.
pub struct Server<'a> {
    /// The `RESOURCE_MANAGER` property, if there is one.
    pub resource_manager: Option<&'a [u8]>,
    pub screen_resources: Option<&'a [u8]>,
    /// Called at most once, and only if some colour was given by name.
    pub look_up_colours: &'a mut LookUpColours<'a>,
}

impl CommandLine {
    /// Reads the resources and preferences, and warns of whatever is wrong in them.
    /// With no server, a colour that is given by name reads as its default.
    pub fn resolve(self, environment: Environment, server: Option<Server>) -> Result<Settings> {
        let (settings, warnings) = self.resolve_quietly(environment, server)?;
        warnings.iter().for_each(report::warn);
        Ok(settings)
    }

    /// Gives the warnings instead of printing them.
    pub fn resolve_quietly(
        self,
        environment: Environment,
        server: Option<Server>,
    ) -> Result<(Settings, Vec<String>)> {
        let mut settings = self.settings;
        settings.environment = environment;
        sources::load(&mut settings, &self.resource_lines, server.as_ref());
        let mut resolution = Resolution {
            warnings: settings.database.take_warnings(),
            application: settings.application(),
            settings,
        };
        resolution.fill_slots();
        resolution.fill_palette();
        if let Some(server) = server {
            resolution.look_up_colours(server.look_up_colours)?;
        }
        resolution.check_keys();
        resolution.check_contrast();
        if let Some(reconcile) = resolution.settings.table.reconcile {
            reconcile(&mut resolution.settings)?;
        }
        Ok((resolution.settings, resolution.warnings))
    }
}

impl Settings {
    /// The first level of every resource path.
    pub(super) fn application(&self) -> Level {
        Level::new(self.instance(), self.table.class)
    }
}

/// The full path of a resource, which may have several names at its last level.
pub(super) fn resource_path(
    application: &Level,
    within: &[&str],
    names: &[impl AsRef<str>],
) -> Vec<Level> {
    let mut levels = vec![application.clone()];
    levels.extend(within.iter().map(|name| Level::named(&[name])));
    levels.push(Level::named(names));
    levels
}

fn given_by(entry: &Entry) -> Given {
    Given::new(entry.written(), Origin::Resource(entry.place.clone()))
}

struct Resolution {
    settings: Settings,
    application: Level,
    warnings: Vec<String>,
}

impl Resolution {
    fn warn(&mut self, warning: String) {
        // One loose entry can feed both a standard colour and the palette's.
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn fill_slots(&mut self) {
        let saved = Saved::of(&self.settings).unwrap_or_else(|failure| {
            let warning = format!("{failure}; going on without these preferences");
            self.settings.faults.get_mut().push(warning.clone());
            self.warn(warning);
            Saved::default()
        });
        for index in 0..self.settings.slots.len() {
            let row = self.settings.slots[index].row;
            if row.has_resource() {
                let (resource, chosen) = self.resource_and_choice(row, saved.get(row.name()));
                let slot = &mut self.settings.slots[index];
                slot.given = slot.given.take().or(chosen);
                slot.resource = resource;
            }
        }
    }

    /// The resource value, and the value in force. A preference outranks all resources but `-xrm`.
    fn resource_and_choice(
        &mut self,
        row: Row,
        preference: Option<Given>,
    ) -> (Option<Given>, Option<Given>) {
        let path = resource_path(&self.application, &[], &row.resource_names());
        let database = &self.settings.database;
        let resource = database.get(&path).map(given_by);
        let by_xrm = (preference.as_ref())
            .and_then(|_| database.get_among(&path, |entry| entry.layer == Layer::CommandLine))
            .map(given_by);
        let resource = resource.and_then(|given| self.checked(row, given));
        let stronger = (by_xrm.into_iter().chain(preference)).find_map(|it| self.checked(row, it));
        (resource.clone(), stronger.or(resource))
    }

    fn checked(&mut self, row: Row, mut given: Given) -> Option<Given> {
        let kind = row.setting.kind();
        if let (Kind::Path, Written::Text(text)) = (kind, &given.written)
            && let Some(rest) = text.as_bytes().strip_prefix(b"~/")
            && let Some(home) = self.settings.environment.home()
        {
            given.written = Written::Text(home.join(OsStr::from_bytes(rest)).into());
        }
        let needs_server = kind == Kind::Colour && colour::is_name(&given.text);
        if needs_server || row.setting.canonical(&given.written).is_some() {
            return Some(given);
        }
        self.warn(ignoring(&given, row.name(), &row.setting.expected()));
        None
    }

    fn fill_palette(&mut self) {
        let Some(palette) = self.settings.table.palette else {
            return;
        };
        let variant = (palette.choose)(&self.settings);
        self.settings.variant = palette.variants[variant];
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
        let given = given_by(self.settings.database.get(&path)?);
        if colour::is_name(&given.text) || <Colour as Value>::parse(&given.text).is_some() {
            return Some(given);
        }
        if given.written != Written::Blank {
            self.warn(ignoring(&given, &names[0], &Colour::expected()));
        }
        None
    }

    fn look_up_colours(&mut self, look_up: &mut LookUpColours) -> Result<()> {
        let Settings { slots, palette, .. } = &mut self.settings;
        let standard = (slots.iter_mut())
            .filter(|slot| slot.row.setting.kind() == Kind::Colour)
            .map(|slot| (slot.row.name(), &mut slot.given));
        let named: Vec<_> = standard
            .chain(
                palette
                    .iter_mut()
                    .map(|it| (it.name.as_str(), &mut it.given)),
            )
            .filter(|(_, given)| given.as_ref().is_some_and(|it| colour::is_name(&it.text)))
            .collect();
        let texts = named.iter().filter_map(|(_, given)| given.as_ref());
        let texts: Vec<&str> = texts.map(|given| given.text.trim()).collect();
        if texts.is_empty() {
            return Ok(());
        }
        let answers = look_up(&texts)?;
        let mut warnings = Vec::new();
        for ((name, slot), answer) in named.into_iter().zip(answers) {
            let Some(mut given) = slot.take() else {
                continue;
            };
            const EXPECTED: &str = "a colour that the X server knows";
            match (answer, &given.origin) {
                (Some(colour), _) => {
                    given.written = Written::Text(colour.show().into());
                    *slot = Some(given);
                }
                (None, Origin::Option(_)) => {
                    return Err(Failure::Usage(given.complaint(name, EXPECTED)));
                }
                (None, _) => warnings.push(ignoring(&given, name, EXPECTED)),
            }
        }
        warnings.into_iter().for_each(|it| self.warn(it));
        Ok(())
    }

    /// A game may share a key among its own defaults, so only a key that the user set is checked.
    fn check_keys(&mut self) {
        let mut bound: Vec<(Chord, &str, Option<&Given>)> = Vec::new();
        for slot in &self.settings.slots {
            let (name, given) = (slot.row.name(), slot.given.as_ref());
            for key in slot.row.setting.keys(given.map(|it| &it.written)) {
                if let Some((_, other, other_given)) = bound.iter().find(|it| it.0.is(key))
                    && let Some(culprit) = given.or(*other_given)
                {
                    let origin = &culprit.origin;
                    let warning = format!("{origin}: {other} and {name} share the key {key}");
                    self.warnings.push(warning);
                }
                bound.push((key, name, given));
            }
        }
    }

    fn check_contrast(&mut self) {
        let [fore, back] = [&FOREGROUND, &BACKGROUND].map(|setting| {
            let mut palette = self.settings.palette.iter();
            match palette.find(|it| it.name == setting.name()) {
                Some(it) => (Some(it.colour()), it.given.clone().map(|it| it.origin)),
                None => (
                    self.settings.get(setting),
                    Some(self.settings.origin(setting)),
                ),
            }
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

fn ignoring(given: &Given, name: &str, expected: &str) -> String {
    let instead = match given.origin {
        Origin::Preference(_) => "ignoring it",
        _ => "using the default",
    };
    format!("{}; {instead}", given.complaint(name, expected))
}
