//! A small game's table, and a home directory to resolve it in.

mod data;
mod describe;
mod desktops;
mod options;
mod preferences;
mod resources;
mod values;

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::input::{Keys, syms};

use super::*;
use crate::base::{Failure, Result, files};
use crate::gfx::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gender {
    Mris,
    Msit,
}

impl Choice for Gender {
    const WORDS: &[(&str, Self)] = &[
        ("mris", Self::Mris),
        ("he", Self::Mris),
        ("msit", Self::Msit),
        ("she", Self::Msit),
    ];
    const ANY_CASE: bool = false;
}

static LEVEL: Setting<u8> = Setting::new("level", 3, "The first level.")
    .range(0, 20)
    .options(&[takes("-level", "N")]);
static GENDER: Setting<Gender> = Setting::new("gender", Gender::Mris, "The cast.").options(&[
    takes("-gender", "WORD"),
    sets("-mris", "he"),
    sets("-msit", "she"),
]);
static RANDOM: Setting<bool> =
    Setting::new("random", false, "Scatter the apples.").options(&[on("-random"), off("+random")]);
static PLAYER: Setting<String> = Setting::text("player", "Ann", "The player's name.");
static DIR: Setting<Option<PathBuf>> =
    Setting::new("dir", None, "Where scores go.").options(&[takes("-dir", "DIR")]);
static THROW: Setting<Option<Keys>> =
    Setting::keys("throw", "space", "Throw the ball.").essential();
static PAUSE: Setting<Option<Keys>> = Setting::keys("pause", "p", "Pause.").essential();
static SWAP: Setting<bool> = Setting::new("reverseVideo", false, "Swap the colours.")
    .options(&[on("-swap"), off("-noswap")]);
static LOUD: Setting<bool> = Setting::new("sound", true, "Make a noise.");
static STATIC: Setting<bool> =
    Setting::new("static", false, "Do not fade.").options(&[on("-static")]);
static COLOURS: Setting<bool> = Setting::option_only("colours", false, "List the colours.")
    .options(&[on("-colours"), on("-colors")]);

static GAME: Group = Group::new(
    "Game",
    &[
        &LEVEL, &GENDER, &RANDOM, &PLAYER, &DIR, &THROW, &PAUSE, &SWAP, &LOUD, &STATIC, &COLOURS,
    ],
);

static PALETTE: Palette = Palette {
    variants: &[&["mris"], &["mris", "swap"], &["msit"], &["msit", "swap"]],
    choose: |settings| settings.get(&GENDER) as usize * 2 + usize::from(settings.get(&SWAP)),
    reversed: "swap",
    inks: &["Foreground"],
    listed_by: &COLOURS,
    colours: || {
        let colour = |class, alias, defaults: [u32; 4]| PaletteColour {
            class,
            alias,
            help: "something",
            defaults: defaults
                .map(|rgb| (rgb != 0).then(|| Colour::hex(rgb)))
                .into(),
        };
        vec![
            colour("Background", None, [0xeeeeee, 2, 0xeeeeee, 2]),
            colour("Foreground", None, [2, 0xeeeeee, 2, 0xeeeeee]),
            colour("Cherry", Some("CherryRed"), [3, 4, 4, 4]),
            colour("Stalk", None, [0, 5, 0, 5]),
            colour("Drone", None, [1, 2, 3, 3]),
            colour("Crossed", None, [1, 2, 2, 1]),
        ]
    },
};

fn amiga(word: &OsStr, rest: &mut VecDeque<OsString>) -> Result<Option<Vec<OsString>>> {
    let level = || {
        ["-level".into()]
            .into_iter()
            .chain(rest.pop_front())
            .collect()
    };
    Ok((word == "LEVEL").then(level))
}

static TABLE: Table = Table::new("game", "Game", &[&GAME, &COMMON, &TOOLKIT])
    .original_options(&[
        "-gender",
        "-msit",
        "-mono",
        "-monochrome",
        "-noswap",
        "-swap",
        "-static",
    ])
    .matched_first(&[
        "-help",
        "-colors",
        "-colours",
        "-nodisplay",
        "+display",
        "-dir",
    ])
    .rewriting(amiga)
    .palette(&PALETTE);

const GOLD: Colour = Colour::hex(0xffd700);

struct Home {
    folder: tempfile::TempDir,
    variables: Vec<(&'static str, String)>,
    resource_manager: Option<&'static str>,
    screen_resources: Option<&'static str>,
}

impl Home {
    fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            variables: vec![("HOME", "~".to_owned())],
            resource_manager: None,
            screen_resources: None,
        }
    }

    fn with_resources(text: &str) -> Self {
        let home = Self::new();
        home.write(".Xdefaults", text);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        files::replace(&self.path(name), text.as_ref()).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A `~` in the value stands for this home.
    fn set(&mut self, name: &'static str, value: &str) {
        self.variables.insert(0, (name, value.to_owned()));
    }

    fn abbreviate(&self, text: &str) -> String {
        text.replace(self.folder.path().to_str().unwrap(), "~")
    }

    fn environment(&self) -> Environment {
        let home = self.folder.path().to_str().unwrap();
        let variables = self.variables.iter();
        let mut environment =
            Environment::with(variables.map(|(name, it)| (name, it.replace('~', home))));
        environment.host = "box".into();
        environment.prefix = Some(self.path("prefix"));
        environment
    }

    /// The settings and the warnings, on a server that knows only the colour gold.
    fn try_resolve(&self, options: &[&str]) -> Result<(Settings, Vec<String>)> {
        let mut round_trips = 0;
        let server = Server {
            resource_manager: self.resource_manager.map(str::as_bytes),
            screen_resources: self.screen_resources.map(str::as_bytes),
            look_up_colours: &mut |names| {
                round_trips += 1;
                assert_eq!(round_trips, 1);
                Ok(names
                    .iter()
                    .map(|name| (*name == "gold").then_some(GOLD))
                    .collect())
            },
        };
        let command = CommandLine::parse(&TABLE, "game", options)?;
        let (settings, warnings) = command.resolve_quietly(self.environment(), Some(server))?;
        Ok((
            settings,
            warnings.iter().map(|it| self.abbreviate(it)).collect(),
        ))
    }

    fn settings(&self, options: &[&str]) -> Settings {
        let (settings, warnings) = self.try_resolve(options).unwrap();
        assert_eq!(warnings, [""; 0]);
        settings
    }

    fn warnings(&self, options: &[&str]) -> Vec<String> {
        self.try_resolve(options).unwrap().1
    }
}

fn with_options(options: &[&str]) -> Settings {
    Settings::from_options(&TABLE, options).unwrap()
}

fn usage_error(options: &[&str]) -> String {
    match Home::new().try_resolve(options).err() {
        Some(Failure::Usage(message)) => message,
        other => panic!("{options:?} gave {other:?}"),
    }
}
