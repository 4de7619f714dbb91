//! The options and resources.

use super::commands::COMMANDS;
use super::game_id::GameId;
use super::rules::{Field, SIDES, Setup, Variant};
use super::words;
use crate::base::{Failure, Result};
use crate::gfx::Colour;
use crate::scores::SCORES;
use crate::settings::standard::{REPLAY, RESUME, SEED};
use crate::settings::{
    COMMON, Group, Origin, Preferences, Setting, Settings, TOOLKIT, Table, off, on, takes,
};

const MIN_SIDE: i128 = *SIDES.start() as i128;
const MAX_SIDE: i128 = *SIDES.end() as i128;

/// Held as text, so that whatever is wrong with it gets the message that gives this field's range.
static MINES: Setting<String> = Setting::text(
    "mines",
    "40",
    "The number of mines, from 1 to a third of the cells. If none is given, a field too small for 40 gets one in eight cells.",
)
.options(&[takes("-mines", "N")]);
static ROWS: Setting<usize> = Setting::new(
    "numCellsHigh",
    Field::ORIGINAL.rows(),
    "The height of the field, in cells.",
)
.range(MIN_SIDE, MAX_SIDE)
.options(&[takes("-ncH", "N")]);
static COLUMNS: Setting<usize> = Setting::new(
    "numCellsWide",
    Field::ORIGINAL.columns(),
    "The width of the field, in cells.",
)
.range(MIN_SIDE, MAX_SIDE)
.options(&[takes("-ncW", "N")]);
static PRESET: Setting<Option<Field>> = Setting::new(
    "preset",
    None,
    "A standard field: beginner is 9 x 9 with 10 mines, intermediate 16 x 16 with 40, expert 30 x 16 with 99, and original 20 x 20 with 40. Any other is written as 40x20-150.",
)
.options(&[takes("-preset", "NAME")]);
static STANDARD: Setting<bool> = Setting::new(
    "standard",
    false,
    "Play by standard rules: the first click opens an area, the field is otherwise random, and clearing the safe cells wins.",
)
.options(&[on("-standard"), off("+standard")]);
static MODERN: Setting<bool> = Setting::new(
    "modern",
    false,
    "Play by modern rules: the first click opens an area, the field needs no guess, and clearing the safe cells wins.",
)
.options(&[on("-modern"), off("+modern")]);

static GAME_ID: Setting<Option<GameId>> = Setting::option_only(
    "game",
    None,
    "Play the field that a game ID names, by its rules. The game enters no table.",
)
.options(&[takes("-game", "ID")]);

static NUMBERS: [Setting<Option<Colour>>; 8] = [
    Setting::new("number1Color", None, "The colour of the number 1."),
    Setting::new("number2Color", None, "The colour of the number 2."),
    Setting::new("number3Color", None, "The colour of the number 3."),
    Setting::new("number4Color", None, "The colour of the number 4."),
    Setting::new("number5Color", None, "The colour of the number 5."),
    Setting::new("number6Color", None, "The colour of the number 6."),
    Setting::new("number7Color", None, "The colour of the number 7."),
    Setting::new("number8Color", None, "The colour of the number 8."),
];

static GAME: Group = Group::new(
    "Game",
    &[
        &MINES, &ROWS, &COLUMNS, &PRESET, &STANDARD, &MODERN, &GAME_ID,
    ],
);
static COLOURS: Group = Group::new(
    "Colours",
    &[
        &NUMBERS[0],
        &NUMBERS[1],
        &NUMBERS[2],
        &NUMBERS[3],
        &NUMBERS[4],
        &NUMBERS[5],
        &NUMBERS[6],
        &NUMBERS[7],
    ],
);
static KEYS: Group = Group::new("Keys", &[]).after(&COMMANDS);

pub static TABLE: Table = Table::new(
    "xminesweep",
    "XMinesweep",
    &[&GAME, &COLOURS, &KEYS, &SCORES, &COMMON, &TOOLKIT],
)
.original_options(&["-mines", "-ncH", "-ncW", "-sound", "-nosound"])
.reconciling(reconcile)
.saying(&[&words::DOMAIN]);

/// What the first game starts from.
pub fn setup(settings: &Settings) -> Result<Setup> {
    if let Some(id) = settings.get(&GAME_ID) {
        return Ok(id.setup());
    }
    let field = sized(settings)?
        .with_count(&settings.get(&MINES))
        .map_err(Failure::usage)?;
    Ok(Setup::new(field, variant(settings)))
}

/// Of `standard` and `modern` the stronger holds. `+modern` alone asks for the original rules.
fn variant(settings: &Settings) -> Variant {
    let is_stronger = strength(&settings.origin(&STANDARD)) > strength(&settings.origin(&MODERN));
    let is_option = |setting| matches!(settings.origin(setting), Origin::Option(_));
    match (settings.get(&STANDARD), settings.get(&MODERN)) {
        (true, true) if is_stronger => Variant::Standard,
        (_, true) => Variant::Modern,
        (true, false) if is_option(&STANDARD) || !is_option(&MODERN) => Variant::Standard,
        (_, false) => Variant::Original,
    }
}

/// The colours that the player has given to the numbers 1 to 8.
pub fn number_colours(settings: &Settings) -> [Option<Colour>; 8] {
    NUMBERS.each_ref().map(|setting| settings.get(setting))
}

/// Notes what differs from `before`.
pub fn remember(setup: Setup, before: Setup, preferences: &mut Preferences) {
    if setup.field != before.field {
        preferences.set(&PRESET, Some(setup.field));
    }
    if setup.variant != before.variant {
        preferences.set(&STANDARD, setup.variant == Variant::Standard);
        preferences.set(&MODERN, setup.variant == Variant::Modern);
    }
}

/// Whether the command line asks for another field or other rules than `saved`.
pub fn asks_for_other_than(settings: &Settings, saved: Setup) -> bool {
    let Setup { field, variant, .. } = saved;
    (settings.get(&GAME_ID)).is_some_and(|id| id.setup() != saved)
        || settings.asks_for_other_than(&STANDARD, variant == Variant::Standard)
        || settings.asks_for_other_than(&MODERN, variant == Variant::Modern)
        || settings.asks_for_other_than(&COLUMNS, field.columns())
        || settings.asks_for_other_than(&ROWS, field.rows())
        || settings.asks_for_other_than(&MINES, field.mines().to_string())
}

fn sized(settings: &Settings) -> Result<Field> {
    Field::sized(settings.get(&COLUMNS), settings.get(&ROWS)).map_err(Failure::usage)
}

fn reconcile(settings: &mut Settings) -> Result<()> {
    apply_preset(settings)?;
    let is_asked = |it| matches!(settings.origin(it), Origin::Option(_)) && settings.get(it);
    if is_asked(&STANDARD) && is_asked(&MODERN) {
        return Err(Failure::usage("-standard cannot be used with -modern"));
    }
    let has_other_game = settings.get(&SEED).is_some()
        || settings.get(&REPLAY).is_some()
        || settings.get(&RESUME) == Some(true);
    let cause = match settings.get(&GAME_ID) {
        Some(_) if has_other_game => "-game cannot be used with -seed, -replay or -resume",
        Some(id) if asks_for_other_than(settings, id.setup()) => {
            "-game cannot be used with another field or other rules: an ID has its own"
        }
        _ => return Ok(()),
    };
    Err(Failure::usage(cause))
}

/// A preset fills in the sides and the count, except those given as strongly as it is.
fn apply_preset(settings: &mut Settings) -> Result<()> {
    let preset = settings.get(&PRESET);
    let source = if preset.is_some() {
        settings.origin(&PRESET)
    } else {
        Origin::Default
    };
    let stands = |origin: Origin| strength(&origin) >= strength(&source).max(1);
    if let Some(field) = preset {
        for (side, length) in [(&COLUMNS, field.columns()), (&ROWS, field.rows())] {
            if !stands(settings.origin(side)) {
                settings.imply(side, length, source.clone());
            }
        }
    }
    let field = sized(settings)?;
    if stands(settings.origin(&MINES)) {
        if field.with_count(&settings.get(&MINES)).is_ok() {
            return Ok(());
        }
        settings.refuse(&MINES, &field.mine_range())?;
    }
    match preset.filter(|preset| field.with_mines(preset.mines()) == Ok(*preset)) {
        Some(preset) => settings.imply(&MINES, preset.mines().to_string(), source),
        None => settings.imply(&MINES, field.mines().to_string(), Origin::Default),
    }
    Ok(())
}

fn strength(origin: &Origin) -> u8 {
    match origin {
        Origin::Default => 0,
        Origin::Resource(_) => 1,
        Origin::Preference(_) => 2,
        Origin::Option(_) => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(options: &[&str]) -> Result<String> {
        Ok(setup(&Settings::from_options(&TABLE, options)?)?
            .field
            .to_string())
    }

    #[test]
    fn options_resources_and_presets_make_one_field() {
        let cases: [(&[&str], &str); 10] = [
            (&[], "20 x 20, 40 mines"),
            (&["-m", "133"], "20 x 20, 133 mines"),
            (&["-ncW", "5", "-ncH", "4"], "5 x 4, 2 mines"),
            (&["-preset", "expert"], "30 x 16, 99 mines"),
            (&["-mines", "12", "-preset", "Beginner"], "9 x 9, 12 mines"),
            (&["-preset", "expert", "-ncW", "3"], "3 x 16, 6 mines"),
            (
                &[
                    "-xrm",
                    "*mines: 7",
                    "-xrm",
                    "*numCellsHigh: 4",
                    "-xrm",
                    "*numCellsWide: 6",
                ],
                "6 x 4, 7 mines",
            ),
            (
                &[
                    "-xrm",
                    "*mines: 7",
                    "-xrm",
                    "*numCellsHigh: 4",
                    "-preset",
                    "expert",
                ],
                "30 x 16, 99 mines",
            ),
            (
                &["-xrm", "*preset: expert", "-mines", "50"],
                "30 x 16, 50 mines",
            ),
            (&["-xrm", "*mines: 134"], "20 x 20, 40 mines"),
        ];
        for (options, wanted) in cases {
            assert_eq!(field(options).unwrap(), wanted, "{options:?}");
        }
    }

    #[test]
    fn the_stronger_choice_of_rules_holds() {
        let rules = |options: &str| {
            let settings = Settings::from_options(&TABLE, &Vec::from_iter(options.split(' ')));
            settings.map(|it| variant(&it)).ok()
        };
        for (options, wanted) in [
            ("-standard", Some(Variant::Standard)),
            ("-standard +modern", Some(Variant::Standard)),
            ("-standard -xrm *modern:on", Some(Variant::Standard)),
            ("-modern -xrm *standard:on", Some(Variant::Modern)),
            ("+modern -xrm *standard:on", Some(Variant::Original)),
            ("+standard -xrm *modern:on", Some(Variant::Modern)),
            ("-standard -modern", None),
        ] {
            assert_eq!(rules(options), wanted, "{options}");
        }
    }

    #[test]
    fn any_bad_count_is_refused_with_the_range() {
        for count in ["0", "134", "-4", "many", "", "99999999999999999999999"] {
            let refusal = field(&["-mines", count]).unwrap_err();
            assert!(
                matches!(&refusal, Failure::Usage(text) if text.contains("1 to 133")),
                "{refusal}"
            );
        }
    }
}
