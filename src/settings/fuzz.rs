//! What the fuzz targets check of resources, options, preferences and catalogs.
//!
//! Settings are handed on only if they name no file outside the current folder.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::{CommandLine, Environment, Server, Settings, Table, load_catalog};
use crate::base::files;
use crate::gfx::Colour;

pub fn resources(table: &'static Table, bytes: &[u8], scratch: &Path) -> Option<Settings> {
    if may_include_outside_folder(bytes) {
        return None;
    }
    let file = scratch.join("resources");
    fs::write(&file, bytes).expect("a usable scratch folder");
    let environment = Environment::with([("XENVIRONMENT", file)]);
    let settings = resolve(no_options(table), environment, None)?;
    settings.stray_entries();
    // The listing is a resource file that gives the same settings.
    let listing = checked_listing(&settings);
    let again = resolve(no_options(table), Environment::default(), Some(&listing));
    assert_eq!(again.as_ref().map(values), Some(values(&settings)));
    confined(settings)
}

pub fn options(table: &'static Table, bytes: &[u8]) -> Option<Settings> {
    if may_include_outside_folder(bytes) || bytes.contains(&0) {
        return None;
    }
    let arguments = bytes.split(|&byte| byte == b'\n').map(OsStr::from_bytes);
    let arguments = arguments.filter(|word| !word.is_empty());
    match CommandLine::parse(table, table.name, arguments) {
        Ok(command) => {
            let settings = resolve(command, Environment::default(), None)?;
            checked_listing(&settings);
            confined(settings)
        }
        Err(failure) => {
            assert_eq!(failure.status(), 2, "{failure} is not a usage error");
            None
        }
    }
}

pub fn preferences(table: &'static Table, bytes: &[u8], scratch: &Path) -> Option<Settings> {
    write(&scratch.join(format!("xarcade/{}.toml", table.name)), bytes);
    let environment = Environment::with([("XDG_CONFIG_HOME", scratch)]);
    let settings = resolve(no_options(table), environment, None)?;
    checked_listing(&settings);
    settings.preferences();
    confined(settings)
}

/// Reads the input as the player's own catalog.
pub fn catalog(table: &'static Table, bytes: &[u8], scratch: &Path) {
    let file = format!("xarcade/catalogs/{}.eo.toml", table.name);
    write(&scratch.join(file), bytes);
    let variables = [("XDG_DATA_HOME", scratch), ("LANG", Path::new("eo"))];
    let settings = resolve(no_options(table), Environment::with(variables), None);
    let catalog = load_catalog(&settings.expect("the defaults are valid"), table.domains);
    for (message, text) in catalog {
        let is_blank = text.trim().is_empty();
        assert!(!is_blank, "{message:?} would show nothing");
    }
}

fn write(file: &Path, bytes: &[u8]) {
    let folder = file.parent().expect("a file in the scratch folder");
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(file, bytes));
    written.expect("a usable scratch folder");
}

fn no_options(table: &'static Table) -> CommandLine {
    CommandLine::parse(table, table.name, [""; 0]).expect("no options are valid options")
}

/// With a pretended server, which knows the colours whose names have an even length.
fn resolve(command: CommandLine, environment: Environment, xrdb: Option<&str>) -> Option<Settings> {
    let colour = |name: &&str| {
        name.len()
            .is_multiple_of(2)
            .then_some(Colour::hex(0x336699))
    };
    let server = Server {
        resource_manager: xrdb.map(str::as_bytes),
        screen_resources: None,
        look_up_colours: &mut |names| Ok(names.iter().map(colour).collect()),
    };
    let (settings, _) = command.resolve_quietly(environment, Some(server)).ok()?;
    Some(settings)
}

/// What `-resources` prints, which has no control characters.
fn checked_listing(settings: &Settings) -> String {
    let listing = settings.listing();
    assert!(listing.chars().all(|it| it == '\n' || !it.is_control()));
    listing
}

fn values(settings: &Settings) -> Vec<String> {
    let slots = settings.slots.iter();
    let rows = slots.map(|it| format!("{}: {}", it.row.name(), it.canonical(it.given.as_ref())));
    let colours = settings
        .palette
        .iter()
        .map(|it| format!("{:?}", it.colour()));
    rows.chain(colours).collect()
}

pub fn leaves_folder(name: &str) -> bool {
    name.contains('/') || name.contains("..")
}

/// An include takes its name as it is written, on one line.
fn may_include_outside_folder(bytes: &[u8]) -> bool {
    let readings = [files::decode(bytes), String::from_utf8_lossy(bytes).into()];
    let mut lines = readings.iter().flat_map(|text| text.split('\n'));
    lines.any(|line| line.contains("include") && leaves_folder(line))
}

fn confined(settings: Settings) -> Option<Settings> {
    let mut given = settings.slots.iter().filter_map(|slot| slot.given.as_ref());
    (!given.any(|it| leaves_folder(&it.text))).then_some(settings)
}
