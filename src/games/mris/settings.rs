//! The options and resources of Mr Is.

use std::path::PathBuf;

use super::art::{Gender, Palette, Role, Variant};
use super::keys::Keys;
use crate::input::{Keysym, syms};
use crate::scores::SCORES;
use crate::settings::{
    self, COMMON, Choice, Group, PaletteColour, Setting, Settings, TOOLKIT, TUNING, Table, off, on,
    sets, standard, takes,
};

impl Choice for Gender {
    const WORDS: &[(&str, Self)] = &[
        ("he", Self::Mris),
        ("mris", Self::Mris),
        ("male", Self::Mris),
        ("boy", Self::Mris),
        ("she", Self::Msit),
        ("msit", Self::Msit),
        ("female", Self::Msit),
        ("girl", Self::Msit),
    ];
}

static GENDER: Setting<Option<Gender>> = Setting::new(
    "gender",
    None,
    "Which cast plays: he, mris, male or boy; or she, msit, female or girl. \
     Unless it is set, the program's name decides.",
)
.options(&[
    takes("-gender", "GENDER"),
    sets("-mris", "he"),
    sets("-msit", "she"),
]);
static SWAP: Setting<bool> = Setting::new(
    "reverseVideo",
    false,
    "Play on a dark ground, with colours to suit.",
)
.options(&[on("-swap"), off("+swap"), off("-noswap")]);
static RANDOM: Setting<bool> = Setting::new(
    "random",
    false,
    "Scatter the apples at random, and not as one of the garden's four sets.",
)
.options(&[on("-random"), off("+random")]);
static GARDENS: Setting<Option<PathBuf>> = Setting::new(
    "gardens",
    None,
    "The garden file to play. The files digits, alphabet and puzzle are built in.",
)
.options(&[takes("-gardens", "FILE")]);
static SPRITES: Setting<bool> = Setting::option_only(
    "sprites",
    false,
    "Add a sheet of all the sprites to the demonstration.",
)
.options(&[on("-sprites")]);
static AUTOPLAY: Setting<bool> = Setting::option_only(
    "autoplay",
    false,
    "Let the computer play, game after game. It enters no score table.",
)
.options(&[on("-autoplay")]);

static GAME: Group = Group::new(
    "Game",
    &[&GENDER, &SWAP, &RANDOM, &GARDENS, &SPRITES, &AUTOPLAY],
);

static UP: Setting<Keysym> = Setting::new("up", syms::apostrophe, "The key to go up.");
static DOWN: Setting<Keysym> = Setting::new("down", syms::slash, "The key to go down.");
static LEFT: Setting<Keysym> = Setting::new("left", syms::z, "The key to go left.");
static RIGHT: Setting<Keysym> = Setting::new("right", syms::x, "The key to go right.");
static THROW: Setting<Keysym> = Setting::new(
    "throw",
    syms::space,
    "The key to throw the ball, start, resume or skip.",
);
static PAUSE: Setting<Keysym> = Setting::new(
    "pause",
    syms::p,
    "The key to pause, or to see the next demonstration screen.",
);
static QUIT: Setting<Keysym> = Setting::new(
    "quit",
    syms::q,
    "The key to give up a paused game, or to leave the program.",
);
static ICONIZE: Setting<Keysym> = Setting::new("iconize", syms::i, "The key to pause and iconize.");
static KEYBOARD: Setting<Keysym> = Setting::new(
    "keyboard",
    syms::k,
    "The key to change the keys, during the demonstration.",
);

static KEYS: Group = Group::new(
    "Keys",
    &[
        &UP, &DOWN, &LEFT, &RIGHT, &THROW, &PAUSE, &QUIT, &ICONIZE, &KEYBOARD,
    ],
);

static COLOURS: settings::Palette = settings::Palette {
    variants: &[&["mris"], &["mris", "swap"], &["msit"], &["msit", "swap"]],
    choose: |settings| {
        let chosen = variant(settings);
        Variant::ALL
            .iter()
            .position(|&it| it == chosen)
            .unwrap_or(0)
    },
    colours: || Role::ALL.map(palette_colour).into(),
};

pub static TABLE: Table = Table::new(
    "xmris",
    "Xmris",
    &[&GAME, &KEYS, &SCORES, &TUNING, &COMMON, &TOOLKIT],
)
.palette(&COLOURS)
.matched_first(&[
    "-help",
    "-colors",
    "-colours",
    "-scores",
    "-sprites",
    "-format",
    "-expire",
    "-remove",
    "-nodisplay",
    "+display",
    "-dir",
])
.original_options(&[
    "-swap",
    "+swap",
    "-noswap",
    "-monochrome",
    "-random",
    "+random",
    "-mris",
    "-msit",
    "-gender",
    "-busywait",
    "-username",
    "-realname",
    "-gardens",
    "-depth",
    "-visual",
    "-private",
    "-distinct",
    "-static",
]);

fn palette_colour(role: Role) -> PaletteColour {
    PaletteColour {
        class: role.class(),
        alias: role.alias(),
        help: role.help(),
        defaults: Variant::ALL.map(|variant| role.default_in(variant)).into(),
    }
}

pub fn variant(settings: &Settings) -> Variant {
    let stem = settings.program().split('.').next().unwrap_or_default();
    let by_name = if stem.ends_with(Gender::Msit.name()) {
        Gender::Msit
    } else {
        Gender::Mris
    };
    Variant::new(
        settings.get(&GENDER).unwrap_or(by_name),
        settings.get(&SWAP),
    )
}

#[derive(Clone, Debug)]
pub struct Options {
    pub variant: Variant,
    pub palette: Palette,
    pub keys: Keys,
    pub gardens: Option<PathBuf>,
    pub random_apples: bool,
    pub sprite_sheet: bool,
    pub autoplay: bool,
    pub sound: bool,
}

impl Options {
    pub fn new(settings: &Settings) -> Self {
        let variant = variant(settings);
        let colour = |role: Role, default| settings.palette_colour(role.class()).unwrap_or(default);
        let keys = [
            &UP, &DOWN, &LEFT, &RIGHT, &THROW, &PAUSE, &QUIT, &ICONIZE, &KEYBOARD,
        ];
        Self {
            variant,
            palette: Palette::new(variant, colour),
            keys: Keys(keys.map(|key| settings.get(key))),
            gardens: settings.get(&GARDENS),
            random_apples: settings.get(&RANDOM),
            sprite_sheet: settings.get(&SPRITES),
            autoplay: settings.get(&AUTOPLAY),
            sound: settings.get(&standard::SOUND),
        }
    }
}
