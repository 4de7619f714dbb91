//! The garden editor, which the options page starts as a process of its own.

use std::ffi::OsString;

use crate::base::Result;
use crate::games::mris::editor;
use crate::games::mris::garden::GardenSet;
use crate::games::mris::settings::Options;
use crate::host::Child;
use crate::settings::{Group, Settings, standard};

/// The options that the editor is given too.
static PASSED_ON: Group = Group::new(
    "Passed on",
    &[
        &standard::DISPLAY,
        &standard::SCALE,
        &standard::MONO,
        &standard::VISUAL,
        &standard::DEPTH,
        &standard::PRIVATE,
        &standard::FOREGROUND,
        &standard::BACKGROUND,
        &standard::BORDER_COLOUR,
        &standard::FONT,
        &standard::LANGUAGE,
    ],
);

pub fn start(child: &mut Child, options: &Options, settings: &Settings) -> Result<()> {
    child.start(editor::PROGRAM.table.name, &arguments(options, settings))
}

/// The editor opens in the game's look, on the player's own gardens if those are in use.
fn arguments(options: &Options, settings: &Settings) -> Vec<OsString> {
    let mut words = settings.words_for(&PASSED_ON);
    let swap = if options.variant.swap {
        "-swap"
    } else {
        "+swap"
    };
    words.extend(["-gender", options.variant.gender.name(), swap].map(OsString::from));
    if let Some(file) = GardenSet::own_file(options.gardens.as_deref()) {
        words.extend(["-gardens".into(), file.into()]);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mris::settings::TABLE;
    use crate::settings::CommandLine;

    fn passed(given: &str) -> Vec<OsString> {
        let settings = Settings::from_options(&TABLE, &Vec::from_iter(given.split(' '))).unwrap();
        arguments(&Options::new(&settings), &settings)
    }

    #[test]
    fn the_editor_takes_what_is_passed_on() {
        let look = "-display :9 -scale 2 -mono -visual TrueColor -depth 24 -private -fg red \
                    -bg #123 -bd blue -fn fixed -xnllanguage de -xrm *a:b -swap -gardens mine";
        let words = passed(&format!("{look} -random -guest Ann -geometry +1+1 -msit"));
        assert!(look.split(' ').all(|word| words.contains(&word.into())));
        CommandLine::parse(editor::PROGRAM.table, "xmred", &words).unwrap();
        assert_eq!(passed("-gardens puzzle"), ["-gender", "mris", "+swap"]);
    }
}
