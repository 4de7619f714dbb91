//! Joins options, preferences, resources and defaults, strongest first.

mod colours;

use super::colour;
use super::command_line::CommandLine;
use super::database::{Database, Entry, Layer, Level};
use super::environment::Environment;
use super::preferences::Saved;
use super::resolved::{Given, Origin, Settings};
use super::setting::Written;
use super::sources;
use super::standard::{FONT, RESOURCES};
use super::table::{Row, Table};
use super::terminals;
use super::value::Kind;
use crate::base::{Result, files, report};
use crate::gfx::Colour;
use crate::input::Chord;

/// Looks up colour names in one round trip, giving one answer for each.
pub type LookUpColours<'a> = dyn FnMut(&[&str]) -> Result<Vec<Option<Colour>>> + 'a;

/// What the X server contributes.
pub struct Server<'a> {
    /// The `RESOURCE_MANAGER` property, if there is one.
    pub resource_manager: Option<&'a [u8]>,
    pub screen_resources: Option<&'a [u8]>,
    /// Called only if some colour was given by name; a second time only if the answer changes the
    /// palette's variant to one with further names.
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
        let resource_lines = settings.resource_lines.clone();
        sources::load(&mut settings, &resource_lines, server.as_ref());
        let mut resolution = Resolution {
            warnings: settings.database.take_warnings(),
            application: settings.application(),
            settings,
        };
        resolution.fill_slots();
        resolution.check_need_for_xrdb(server.is_some());
        resolution.resolve_colours(server.map(|it| it.look_up_colours))?;
        resolution.check_keys();
        resolution.check_contrast();
        if let Some(reconcile) = resolution.settings.table.reconcile {
            reconcile(&mut resolution.settings)?;
        }
        Ok((resolution.settings, resolution.warnings))
    }
}

impl Settings {
    /// The settings of another program of the same class, by the same resources and its own
    /// preferences. Colours are left out, and so are warnings, which are that program's to give.
    pub fn into_those_of(self, table: &'static Table) -> Self {
        let mut settings = Self::defaults(table, table.name);
        (settings.environment, settings.database) = (self.environment, self.database);
        let mut resolution = Resolution {
            warnings: Vec::new(),
            application: settings.application(),
            settings,
        };
        resolution.fill_slots();
        resolution.settings
    }

    /// The first level of every resource path.
    pub(super) fn application(&self) -> Level {
        Level::new(self.instance(), self.table.class)
    }
}

/// The full path of a resource, which may have several names at its last level. A name such as
/// `button1.option` is that of a part of the program, and then of its resource.
pub(super) fn resource_path(
    application: &Level,
    within: &[&str],
    names: &[impl AsRef<str>],
) -> Vec<Level> {
    let mut levels = vec![application.clone()];
    levels.extend(within.iter().map(|name| Level::named(&[name])));
    match names {
        [name] => levels.extend(name.as_ref().split('.').map(|it| Level::named(&[it]))),
        _ => levels.push(Level::named(names)),
    }
    levels
}

/// The best of the entries that `admits`, passing over those meant for terminals.
fn resource(database: &Database, path: &[Level], admits: fn(&Entry) -> bool) -> Option<Given> {
    let entry = database.get_among(path, |it| admits(it) && !terminals::is_meant_for_them(it))?;
    let origin = Origin::Resource(entry.place.clone());
    Some(Given::new(entry.written(), origin))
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
        let by_xrm = (preference.as_ref())
            .and_then(|_| resource(database, &path, |entry| entry.layer == Layer::CommandLine));
        let resource = resource(database, &path, |_| true).and_then(|it| self.checked(row, it));
        let stronger = (by_xrm.into_iter().chain(preference)).find_map(|it| self.checked(row, it));
        (resource.clone(), stronger.or(resource))
    }

    fn checked(&mut self, row: Row, mut given: Given) -> Option<Given> {
        let kind = row.setting.kind();
        if let (Kind::Path, Written::Text(text)) = (kind, &mut given.written) {
            *text = files::expand_tilde(text.as_ref(), self.settings.environment.home()).into();
        }
        if row.name() == FONT.name() && terminals::is_font_pattern(&given.text) {
            self.warn(ignoring(
                &given,
                row.name(),
                "a core X font, as xlsfonts lists",
            ));
            return None;
        }
        let needs_server = kind == Kind::Colour && colour::is_name(&given.text);
        if needs_server || row.setting.canonical(&given.written).is_some() {
            return Some(given);
        }
        self.warn(ignoring(&given, row.name(), &row.setting.expected()));
        None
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

    /// With no server, `xrdb` may well have been run, so only an entry that names us counts.
    fn check_need_for_xrdb(&mut self, has_server: bool) {
        let Settings { database, .. } = &self.settings;
        if !database.entries().iter().any(|entry| entry.needs_cpp) {
            return;
        }
        let counts_all = has_server || self.settings.get(&RESOURCES);
        let mut paths = self.settings.readable_paths(&self.application);
        paths.push(["Xft", "dpi"].map(|name| Level::named(&[name])).into());
        let lost = (paths
            .iter()
            .filter_map(|path| database.best(path, |_| true)))
        .filter(|it| it.needs_cpp && (counts_all || it.pattern.is_under(&self.application)));
        if let Some(place) = lost.map(|entry| &entry.place).min() {
            self.warnings.push(format!(
                "{place}: this file needs xrdb, for its #if or #define; \
                 until it is loaded with xrdb -merge, such entries are left out"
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
