//! What the player changed in a game's own dialogs, kept as TOML under `$XDG_CONFIG_HOME/xarcade`.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::resolved::{Given, Origin, Settings};
use super::setting::{Setting, Written};
use super::value::{Kind, Value};
use crate::base::{Failure, Result, files, report};

const VERSION: i64 = 1;
const VERSION_KEY: &str = "version";
/// A real file is a few hundred bytes.
const MAX_BYTES: u64 = 256 << 10;

fn file_of(settings: &Settings) -> Option<PathBuf> {
    let folder = settings.environment.config_home()?.join("xarcade");
    Some(folder.join(format!("{}.toml", settings.table.name)))
}

enum Fault {
    /// The content is wrong. The file may be replaced once a copy is safe.
    Damaged(Failure),
    /// The file cannot be read, or belongs to a later version. It must stay as it is.
    Foreign(Failure),
}

fn read(file: &Path) -> std::result::Result<toml::Table, Fault> {
    let text = match files::read_text(file, MAX_BYTES) {
        Ok(text) => text,
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            return Ok(toml::Table::new());
        }
        Err(error) => return Err(Fault::Foreign(Failure::in_file(file, error))),
    };
    let values: toml::Table = parse_toml(file, &text).map_err(Fault::Damaged)?;
    match values.get(VERSION_KEY) {
        None | Some(toml::Value::Integer(VERSION)) => Ok(values),
        Some(toml::Value::Integer(later @ VERSION..)) => {
            let cause = format!("version {later} needs a newer xarcade");
            Err(Fault::Foreign(Failure::in_file(file, cause)))
        }
        Some(_) => {
            let cause = format!("the version should be the number {VERSION}");
            Err(Fault::Damaged(Failure::in_file(file, cause)))
        }
    }
}

/// Parses TOML, naming the line of any fault.
pub fn parse_toml<T: serde::de::DeserializeOwned>(file: &Path, text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        // Text pasted from a web page has them, and they cannot be seen.
        let hint = match text.lines().nth(line - 1) {
            Some(line) if line.contains('\u{a0}') => "; this line has a no-break space",
            _ => "",
        };
        Failure::at_line(file, line, format!("{}{hint}", error.message()))
    })
}

/// The file as it stood at start-up.
#[derive(Default)]
pub(super) struct Saved {
    file: PathBuf,
    values: toml::Table,
}

impl Saved {
    pub fn of(settings: &Settings) -> Result<Self> {
        let Some(file) = file_of(settings) else {
            return Ok(Self::default());
        };
        match read(&file) {
            Ok(values) => Ok(Self { file, values }),
            Err(Fault::Damaged(failure) | Fault::Foreign(failure)) => Err(failure),
        }
    }

    pub fn get(&self, name: &str) -> Option<Given> {
        let text = match self.values.get(name)? {
            toml::Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let origin = Origin::Preference(self.file.clone());
        Some(Given::new(Written::stored(text), origin))
    }
}

#[derive(Clone, Debug)]
struct Tracked {
    kind: Kind,
    /// What the resources or the default give. `None` once it is pinned.
    inherited: Option<String>,
    /// What was in force at start-up, or at the last save.
    current: String,
    changed: Option<String>,
}

/// A game's handle on its preferences: [`set`](Self::set) everything in a dialog, then
/// save [`take_changes`](Self::take_changes). Only what differs from the settings in force is written, so a passing
/// option is never saved by accident.
#[derive(Clone, Debug)]
pub struct Preferences {
    file: Option<PathBuf>,
    tracked: BTreeMap<&'static str, Tracked>,
    /// Spares each frame a search for changes.
    is_touched: bool,
}

impl Settings {
    pub fn preferences(&self) -> Preferences {
        let slots = self.slots.iter().filter(|slot| slot.row.has_resource());
        let tracked = slots.map(|slot| {
            let tracked = Tracked {
                kind: slot.row.setting.kind(),
                inherited: Some(slot.canonical(slot.resource.as_ref())),
                current: slot.canonical(slot.given.as_ref()),
                changed: None,
            };
            (slot.row.name(), tracked)
        });
        Preferences {
            file: file_of(self),
            tracked: tracked.collect(),
            is_touched: false,
        }
    }
}

impl Preferences {
    pub fn set<T: Value>(&mut self, setting: &Setting<T>, value: T) {
        if let Some(tracked) = self.tracked.get_mut(setting.name()) {
            self.is_touched = true;
            tracked.changed = Some(value.show()).filter(|text| *text != tracked.current);
        }
    }

    /// Saves a change even to the default, for a setting that others imply while it is not given.
    pub fn pin<T: Value>(&mut self, setting: &Setting<T>, value: T) {
        if let Some(tracked) = self.tracked.get_mut(setting.name()) {
            tracked.inherited = None;
        }
        self.set(setting, value);
    }

    /// What has been set since the last call, if anything has.
    pub fn take_changes(&mut self) -> Option<Changes> {
        if !std::mem::take(&mut self.is_touched) {
            return None;
        }
        let mut values = Vec::new();
        for (&name, tracked) in &mut self.tracked {
            if let Some(text) = tracked.changed.take() {
                let value =
                    (Some(&text) != tracked.inherited.as_ref()).then(|| typed(tracked.kind, &text));
                values.push((name, value));
                tracked.current = text;
            }
        }
        let file = self.file.clone();
        (!values.is_empty()).then_some(Changes { file, values })
    }
}

/// Preferences to write, on any thread.
pub struct Changes {
    file: Option<PathBuf>,
    /// `None` removes a preference.
    values: Vec<(&'static str, Option<toml::Value>)>,
}

impl Changes {
    /// Merges them into the file as it is now, since another copy may have written to it.
    pub fn save(self) -> Result<()> {
        let no_home = || Failure::new("cannot save the preferences: there is no home directory");
        let file = self.file.as_deref().ok_or_else(no_home)?;
        let cannot =
            |error| Failure::in_file(file, format!("cannot save the preferences: {error}"));
        let _lock = files::lock_folder_of(file).map_err(cannot)?;
        let mut values = match read(file) {
            Ok(values) => values,
            Err(Fault::Foreign(failure)) => {
                return Err(Failure::new(format!(
                    "{failure}; the preferences are not saved"
                )));
            }
            Err(Fault::Damaged(failure)) => {
                let copy = keep_copy(file).map_err(cannot)?;
                report::warn(format!("{failure}; kept a copy as {}", copy.display()));
                toml::Table::new()
            }
        };
        for (name, value) in self.values {
            match value {
                Some(value) => values.insert(name.to_owned(), value),
                None => values.remove(name),
            };
        }
        values.remove(VERSION_KEY);
        let text = format!("{VERSION_KEY} = {VERSION}\n{values}");
        files::replace(file, text.as_bytes()).map_err(cannot)
    }
}

fn typed(kind: Kind, text: &str) -> toml::Value {
    let value = match kind {
        Kind::Switch => bool::parse(text).map(toml::Value::Boolean),
        Kind::Integer => text.parse().ok().map(toml::Value::Integer),
        Kind::Choice | Kind::Path | Kind::Colour | Kind::Other => None,
    };
    value.unwrap_or_else(|| text.into())
}

fn keep_copy(file: &Path) -> io::Result<PathBuf> {
    let copy = files::unused_name(file, "damaged");
    files::replace(&copy, &files::read_bytes(file, MAX_BYTES)?)?;
    Ok(copy)
}
