//! The options and resources of Mr Is.

use super::words;
use std::path::PathBuf;

use super::art::{Gender, Palette, Role, Variant};
use super::keys::COMMANDS;
use super::tuning;
use crate::base::report;
use crate::scores::SCORES;
use crate::settings::standard::SOUND;
use crate::settings::{
    self, COMMON, Choice, Group, PaletteColour, Setting, Settings, TOOLKIT, Table, off, on, sets,
    takes,
};

pub const MAX_GUEST_LETTERS: usize = 16;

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

pub static GENDER: Setting<Option<Gender>> = Setting::new(
    "gender",
    None,
    "Which cast plays, in place of the one that the program's name picks. \
     Mris, male and boy mean he; msit, female and girl mean she.",
)
.options(&[
    takes("-gender", "GENDER"),
    sets("-mris", "he"),
    sets("-msit", "she"),
]);
pub static SWAP: Setting<bool> = Setting::new(
    "reverseVideo",
    false,
    "Play on a dark ground, with colours to suit.",
)
.options(&[on("-swap"), off("+swap"), off("-noswap")]);
pub static RANDOM: Setting<bool> = Setting::new(
    "random",
    false,
    "Scatter the apples at random, and not as one of the garden's four sets.",
)
.options(&[on("-random"), off("+random")]);
pub static GARDENS: Setting<Option<PathBuf>> = Setting::new(
    "gardens",
    None,
    "The garden file to play. The files digits, alphabet and puzzle are built in.",
)
.options(&[takes("-gardens", "FILE")]);
pub static GUEST: Setting<String> = Setting::text(
    "guest",
    "",
    "Play as this guest, whose scores go to a table of their own among yours.",
)
.options(&[takes("-guest", "NAME")]);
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
    &[
        &GENDER, &SWAP, &RANDOM, &GARDENS, &GUEST, &SPRITES, &AUTOPLAY,
    ],
);

static KEYS: Group = Group::new("Keys", &[]).after(&COMMANDS);

pub static COLOURS: settings::Palette = settings::Palette {
    variants: &[&["mris"], &["mris", "swap"], &["msit"], &["msit", "swap"]],
    choose: |settings| {
        let chosen = variant(settings);
        Variant::ALL
            .iter()
            .position(|&it| it == chosen)
            .unwrap_or(0)
    },
    reversed: "swap",
    inks: &[
        Role::Foreground.class(),
        Role::BorderColor.class(),
        Role::LetterGot.class(),
    ],
    listed_by: &tuning::COLOURS,
    colours: || Role::ALL.map(palette_colour).into(),
};

pub static TABLE: Table = Table::new(
    "xmris",
    "Xmris",
    &[&GAME, &KEYS, &SCORES, &tuning::GROUP, &COMMON, &TOOLKIT],
)
.palette(&COLOURS)
.tuned_by(tuning::read)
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
])
.saying(&[&words::DOMAIN]);

fn palette_colour(role: Role) -> PaletteColour {
    PaletteColour {
        class: role.class(),
        alias: role.alias(),
        help: role.help(),
        defaults: Variant::ALL.map(|variant| role.default_in(variant)).into(),
    }
}

/// The cast that the program's name picks.
pub fn gender_by_name(settings: &Settings) -> Gender {
    let stem = settings.program().split('.').next().unwrap_or_default();
    if stem.ends_with(Gender::Msit.name()) {
        Gender::Msit
    } else {
        Gender::Mris
    }
}

pub fn variant(settings: &Settings) -> Variant {
    Variant::new(
        (settings.get(&GENDER)).unwrap_or_else(|| gender_by_name(settings)),
        settings.get(&SWAP),
    )
}

/// What the options page sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub variant: Variant,
    pub sound: bool,
    /// `None` for the default gardens.
    pub gardens: Option<PathBuf>,
    pub random_apples: bool,
    /// Empty while the account's owner plays.
    pub guest: String,
}

impl Options {
    pub fn new(settings: &Settings) -> Self {
        Self {
            variant: variant(settings),
            sound: settings.get(&SOUND),
            gardens: settings.get(&GARDENS),
            random_apples: settings.get(&RANDOM),
            guest: tidy_name(&settings.get(&GUEST)),
        }
    }
}

pub fn tidy_name(name: &str) -> String {
    let name: String = name.trim().chars().take(MAX_GUEST_LETTERS).collect();
    report::printable(name.trim_end())
}

#[derive(Clone, Debug)]
pub struct Config {
    pub variant: Variant,
    pub palette: Palette,
    pub sprite_sheet: bool,
    pub autoplay: bool,
}

impl Config {
    pub fn new(settings: &Settings) -> Self {
        let variant = variant(settings);
        let colour = |role: Role, default| settings.palette_colour(role.class()).unwrap_or(default);
        Self {
            variant,
            palette: Palette::new(variant, colour),
            sprite_sheet: settings.get(&SPRITES),
            autoplay: settings.get(&AUTOPLAY),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Colour;
    use crate::settings::{CommandLine, Environment};

    fn options(program: &str, words: &[&str]) -> Config {
        let command = CommandLine::parse(&TABLE, program, words).unwrap();
        Config::new(&command.resolve(Environment::default(), None).unwrap())
    }

    #[test]
    fn gender_comes_from_the_option_then_the_resource_then_the_name() {
        let cases: [(_, &[_], _); 6] = [
            ("xmris", &[], Gender::Mris),
            ("xmsit.old", &[], Gender::Msit),
            ("xmsit", &["-mris"], Gender::Mris),
            ("xmsit", &["-xrm", "Xmris.Gender: boy"], Gender::Mris),
            (
                "xmris",
                &["-xrm", "Xmris.Gender: he", "-msit"],
                Gender::Msit,
            ),
            ("xmris", &["-gender", "girl"], Gender::Msit),
        ];
        for (program, words, gender) in cases {
            assert_eq!(options(program, words).variant.gender, gender, "{words:?}");
        }
    }

    #[test]
    fn each_variant_takes_its_own_colour_resources() {
        let lines = [
            "Xmris*Ball: #100000",
            "Xmris*mris.swap.Ball: #200000",
            "Xmris*msit.Ball: #300000",
        ];
        let cases: [(&[_], _); 4] = [
            (&[], 0x100000),
            (&["-swap"], 0x200000),
            (&["-msit"], 0x300000),
            (&["-msit", "-rv"], 0x100000),
        ];
        for (words, ball) in cases {
            let words = [words, &lines.map(|line| ["-xrm", line]).concat()].concat();
            assert_eq!(
                options("xmris", &words).palette[Role::Ball],
                Colour::hex(ball)
            );
        }
        let by_alias = options("xmris", &["-xrm", "*CherryRed: #400000"]);
        assert_eq!(by_alias.palette[Role::Cherry], Colour::hex(0x400000));
    }

    #[test]
    fn a_dark_ground_swaps_and_a_lone_colour_gets_a_partner() {
        const DARK: &str = "*background: #202020";
        let cases: [(&[_], _, _, _); 10] = [
            (&["-xrm", DARK], true, 0xffffff, 0x202020),
            (&["-bg", "black", "-fg", "#839496"], true, 0x839496, 0),
            (&["-xrm", "*foreground: #00ff00"], true, 0x00ff00, 0),
            (
                &["-xrm", "Xmris*mris*Background: #202020"],
                true,
                0xffffff,
                0x202020,
            ),
            (&["-fg", "#ff0000"], false, 0xff0000, 0xffffff),
            (&["-xrm", DARK, "+swap"], false, 0xffffff, 0x202020),
            (
                &["-xrm", DARK, "-xrm", "*reverseVideo: no"],
                false,
                0xffffff,
                0x202020,
            ),
            (
                &["-xrm", "Xmris*mris.Background: #202020"],
                false,
                0xffffff,
                0x202020,
            ),
            (
                &["-xrm", DARK, "-xrm", "Xmris*mris*Background: #ffffff"],
                false,
                0,
                0xffffff,
            ),
            (&["-swap", "-bg", "#eeeeee"], true, 0, 0xeeeeee),
        ];
        for (words, swap, text, ground) in cases {
            let Config {
                variant, palette, ..
            } = options("xmris", words);
            let found = (
                variant.swap,
                palette[Role::Foreground],
                palette[Role::Background],
            );
            assert_eq!(
                found,
                (swap, Colour::hex(text), Colour::hex(ground)),
                "{words:?}"
            );
            assert_eq!(
                palette[Role::LetterGot],
                Colour::hex(ground).contrast(),
                "{words:?}"
            );
        }
    }

    #[test]
    fn options_undo_resources_and_the_originals_abbreviations_work() {
        let options =
            |words: &[&str]| Options::new(&Settings::from_options(&TABLE, words).unwrap());
        let set = ["-xrm", "*ReverseVideo: yes", "-xrm", "*Random: yes"];
        let it = options(&set);
        assert!(it.variant.swap && it.random_apples);
        let it = options(&[&set[..], &["+swap", "+random"]].concat());
        assert!(!it.variant.swap && !it.random_apples);
        let short = ["-sw", "-ra", "-sp", "-ms", "-mo", "-ga", "puzzle"];
        let it = options(&short);
        assert!(it.variant.swap && it.random_apples && it.gardens.is_some());
        assert!(Config::new(&Settings::from_options(&TABLE, &short).unwrap()).sprite_sheet);
    }
}
