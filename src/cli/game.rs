//! A game's command line: listings and maintenance, or else play.

use std::ffi::OsString;

use crate::base::message::put_in_force;
use crate::base::{Failure, Result, report};
use crate::host::{self, Program};
use crate::scores::{self, Commands, Options};
use crate::settings::load_catalog;
use crate::settings::standard::{DISPLAY, NO_DISPLAY, RESOURCES};
use crate::settings::{CommandLine, Environment, Server, Settings};
use crate::x11::Display;

pub fn run(program: &'static Program, name: &str, arguments: &[OsString]) -> Result<()> {
    report::set_program_name(name);
    let command = CommandLine::parse(program.table, name, arguments)?;
    if command.answer_help_or_version()? {
        return Ok(());
    }
    if command.get(&RESOURCES) {
        return settings_for_listing(command)?.print_resources();
    }
    if let Some(spec) = program.scores
        && let Some(commands) = Commands::new(&command)?
    {
        if scores::has_waiting_scores(spec, &Options::defaults_in(&Environment::of_process())) {
            scores::create_missing_files();
        }
        return commands.run(spec, &Options::new(&settings_for_listing(command)?));
    }
    scores::create_missing_files();
    let (display, settings) = connect(command)?;
    put_in_force(load_catalog(&settings, &host::domains_of(program.table)));
    host::run(
        &display,
        settings,
        program.title,
        program.icon,
        program.start,
    )
}

/// Opens the display, and reads the settings with its resources.
pub fn connect(command: CommandLine) -> Result<(Display, Settings)> {
    if command.get(&NO_DISPLAY) {
        return Err(Failure::usage(
            "+display must be accompanied by -resources or a score option",
        ));
    }
    let display = Display::open(command.get(&DISPLAY).as_deref())?;
    let settings = resolve(command, &display)?;
    Ok((display, settings))
}

/// A listing needs the display only for its resources, so goes on without one.
pub fn settings_for_listing(command: CommandLine) -> Result<Settings> {
    if !command.get(&NO_DISPLAY) {
        match Display::open(command.get(&DISPLAY).as_deref()) {
            Ok(display) => return resolve(command, &display),
            Err(cause) => report::warn(format!("{cause}; going on with the resource files")),
        }
    }
    command.resolve(Environment::of_process(), None)
}

fn resolve(command: CommandLine, display: &Display) -> Result<Settings> {
    let (settings, warnings) = resolve_quietly(command, display)?;
    warnings.iter().for_each(report::warn);
    Ok(settings)
}

/// The settings by this display's resources, and the warnings that they draw.
pub fn resolve_quietly(command: CommandLine, display: &Display) -> Result<(Settings, Vec<String>)> {
    let server = Server {
        resource_manager: display.resource_manager.as_deref(),
        screen_resources: display.screen_resources.as_deref(),
        look_up_colours: &mut |names| display.look_up_colours(names),
    };
    command.resolve_quietly(Environment::of_process(), Some(server))
}
