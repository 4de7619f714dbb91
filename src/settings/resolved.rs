//! The value of every setting, and where each came from.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::path::PathBuf;

use super::database::{Database, Level, Place};
use super::environment::Environment;
use super::setting::{Setting, Written};
use super::standard;
use super::table::{Row, Table};
use super::value::Value;
use crate::base::{Failure, Result, report};
use crate::gfx::Colour;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// With the option's full spelling.
    Option(&'static str),
    Preference(PathBuf),
    Resource(Place),
    Default,
}

impl Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Option(word) => out.write_str(word),
            Self::Preference(file) => file.display().fmt(out),
            Self::Resource(place) => place.fmt(out),
            Self::Default => out.write_str("default"),
        }
    }
}

/// A value from anywhere but the default.
#[derive(Clone, Debug)]
pub(super) struct Given {
    /// As the user put it.
    pub text: String,
    /// As it is parsed: with a colour's name looked up, or a path's `~` expanded.
    pub written: Written,
    pub origin: Origin,
}

impl Given {
    pub fn new(written: Written, origin: Origin) -> Self {
        Self {
            text: written.shown(),
            written,
            origin,
        }
    }

    pub fn complaint(&self, name: &str, expected: &str) -> String {
        const MAX_QUOTED: usize = 80;
        let mut text: String = self.text.chars().take(MAX_QUOTED).collect();
        if text.len() < self.text.len() {
            text.push_str("...");
        }
        let cause = format!("expected {expected}, not \"{}\"", text.replace('\n', "\\n"));
        match self.origin {
            Origin::Option(word) => format!("{word}: {cause}"),
            _ => format!("{}: {name}: {cause}", self.origin),
        }
    }
}

pub(super) struct Slot {
    pub row: Row,
    pub given: Option<Given>,
    /// The resource's value, whether or not something stronger hides it.
    pub resource: Option<Given>,
}

impl Slot {
    /// The form in which a value is shown and saved, or else the default's.
    pub fn canonical(&self, given: Option<&Given>) -> String {
        let valid = given.and_then(|it| self.row.setting.canonical(&it.written));
        valid.unwrap_or_else(|| self.row.setting.default_text())
    }
}

pub(super) struct PaletteSlot {
    pub name: String,
    pub help: &'static str,
    pub default: Colour,
    pub given: Option<Given>,
}

impl PaletteSlot {
    pub fn chosen(&self) -> Option<Colour> {
        match &self.given.as_ref()?.written {
            Written::Text(text) => Colour::parse_bytes(text),
            Written::Blank => None,
        }
    }

    pub fn colour(&self) -> Colour {
        self.chosen().unwrap_or(self.default)
    }
}

/// A game's settings, resolved. Reading them cannot fail.
pub struct Settings {
    pub table: &'static Table,
    program: String,
    pub(super) environment: Environment,
    pub(super) database: Database,
    pub(super) slots: Vec<Slot>,
    /// The value of each `-xrm`.
    pub(super) resource_lines: Vec<OsString>,
    /// The sub-resource path of the palette's variant.
    pub(super) variant: &'static [&'static str],
    pub(super) palette: Vec<PaletteSlot>,
    /// What was wrong in the files that the settings led to.
    pub(super) faults: RefCell<Vec<String>>,
}

impl Settings {
    pub(super) fn defaults(table: &'static Table, program: &str) -> Self {
        let slot = |row| Slot {
            row,
            given: None,
            resource: None,
        };
        Self {
            table,
            program: program.to_owned(),
            environment: Environment::default(),
            database: Database::default(),
            slots: table.rows().into_iter().map(slot).collect(),
            resource_lines: Vec::new(),
            variant: &[],
            palette: Vec::new(),
            faults: RefCell::default(),
        }
    }

    /// The settings that these options give, with no display, files or environment.
    #[cfg(test)]
    pub fn from_options(table: &'static Table, options: &[&str]) -> Result<Self> {
        super::CommandLine::parse(table, table.name, options)?.resolve(Environment::default(), None)
    }

    /// A setting that the game's table does not list has its default.
    pub fn get<T: Value>(&self, setting: &Setting<T>) -> T {
        let value = self
            .slot(setting.name())
            .and_then(|slot| match &slot.given {
                Some(given) => setting.read(&given.written),
                None if slot.row.replaces.is_some() => {
                    setting.read(&Written::stored(slot.row.setting.default_text()))
                }
                None => None,
            });
        value.unwrap_or_else(|| setting.default())
    }

    pub fn origin<T: Value>(&self, setting: &Setting<T>) -> Origin {
        let given = self.slot(setting.name()).and_then(|it| it.given.as_ref());
        given.map_or(Origin::Default, |given| given.origin.clone())
    }

    /// Whether a resource gives a value, even one that something stronger hides.
    pub fn has_resource<T: Value>(&self, setting: &Setting<T>) -> bool {
        (self.slot(setting.name())).is_some_and(|slot| slot.resource.is_some())
    }

    /// Whether an option or `-xrm` gave the value.
    pub fn is_on_command_line<T: Value>(&self, setting: &Setting<T>) -> bool {
        match self.origin(setting) {
            Origin::Option(_) => true,
            Origin::Resource(place) => place.is_on_command_line(),
            Origin::Preference(_) | Origin::Default => false,
        }
    }

    /// Whether the command line asks for something other than `value`.
    pub fn asks_for_other_than<T: Value>(&self, setting: &Setting<T>, value: T) -> bool {
        self.is_on_command_line(setting) && self.get(setting) != value
    }

    /// Warns of a fault in a data file, and keeps it to be shown in the window.
    pub fn report_fault(&self, fault: impl Display) {
        report::warn(&fault);
        self.faults.borrow_mut().push(fault.to_string());
    }

    pub fn take_faults(&self) -> Vec<String> {
        self.faults.take()
    }

    /// Refuses a value that fails a check of the game's own, such as one between two settings.
    /// An option is a usage error. Anything else warns, and the caller goes on with a default.
    pub fn refuse<T: Value>(&self, setting: &Setting<T>, expected: &str) -> Result<()> {
        let Some(given) = self.slot(setting.name()).and_then(|it| it.given.as_ref()) else {
            return Ok(());
        };
        let complaint = given.complaint(setting.name(), expected);
        if let Origin::Option(_) = given.origin {
            return Err(Failure::Usage(complaint));
        }
        report::warn(format!("{complaint}; using the default"));
        Ok(())
    }

    /// Gives a setting a value that follows from others.
    pub fn imply<T: Value>(&mut self, setting: &Setting<T>, value: T, origin: Origin) {
        let mut slots = self.slots.iter_mut();
        if let Some(slot) = slots.find(|slot| slot.row.name() == setting.name()) {
            slot.given = Some(Given::new(Written::stored(value.show()), origin));
        }
    }

    pub(super) fn slot(&self, name: &str) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.row.name() == name)
    }

    /// A colour of the table's palette, by its class. `None` if the chosen variant does not use it.
    pub fn palette_colour(&self, class: &str) -> Option<Colour> {
        let mut palette = self.palette.iter();
        let slot = palette.find(|it| it.name.eq_ignore_ascii_case(class));
        slot.map(PaletteSlot::colour)
    }

    pub fn tuning(&self) -> super::Tuning {
        (self.table.tuning)(self)
    }

    /// The game's main command, which names its files.
    pub fn game(&self) -> &'static str {
        self.table.name
    }

    /// The name that the game was started by.
    pub fn program(&self) -> &str {
        &self.program
    }

    /// The name that resources and `WM_CLASS` know this run by.
    pub fn instance(&self) -> String {
        (self.get(&standard::NAME))
            .filter(|name| !name.is_empty())
            .or_else(|| self.environment.text("RESOURCE_NAME"))
            .unwrap_or_else(|| self.program.clone())
    }

    pub fn environment(&self) -> &Environment {
        &self.environment
    }

    /// A resource that belongs to the desktop: `desktop_resource("Xft", "dpi")`.
    pub fn desktop_resource(&self, owner: &str, name: &str) -> Option<String> {
        let levels = [Level::named(&[owner]), Level::named(&[name])];
        Some(self.database.get(&levels)?.written().shown()).filter(|text| !text.is_empty())
    }

    /// `Xft.dpi`, to the nearest whole number.
    pub fn dpi(&self) -> Option<u16> {
        let dpi: f32 = self.desktop_resource("Xft", "dpi")?.parse().ok()?;
        (1.0..=10_000.0).contains(&dpi).then(|| dpi.round() as u16)
    }
}
