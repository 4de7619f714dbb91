//! The declaration of every option and resource.

use crate::games::tetris::words;
use std::path::PathBuf;

use super::Blocks;
use super::amiga;
use crate::games::tetris::commands::COMMANDS;
use crate::games::tetris::rules::{SliderValue, Style};
use crate::scores::SCORES;
use crate::settings::{COMMON, Group, Setting, TOOLKIT, Table, off, on, takes};

pub static LEVEL: Setting<u8> = Setting::new(
    "level",
    0,
    "The level that a game starts at. Higher is faster.",
)
.aliases(&["LEVEL"])
.range(0, SliderValue::MAX as i128)
.options(&[takes("-level", "N")]);
pub static PULL_DOWN_SPEED: Setting<u8> = Setting::new(
    "pullDownSpeed",
    SliderValue::MAX,
    "The speed of a piece that is pulled down.",
)
.aliases(&["PULLDOWNSPEED"])
.range(0, SliderValue::MAX as i128)
.options(&[takes("-pulldownspeed", "N"), takes("-pulldownticks", "N")]);
pub static MODERN: Setting<bool> = Setting::new(
    "modern",
    false,
    "Play with a seven-piece bag, landing shadow, hold, wall kicks, lock delay, instant drop and three previews.",
)
.options(&[on("-modern"), off("+modern")]);
pub static MODE: Setting<Option<Style>> = Setting::new(
    "mode",
    None,
    "The rules. The modes marathon (150 lines), sprint (40 lines, timed) and ultra (two minutes) are played as falling blocks usually are today, with keys of their own.",
)
.options(&[takes("-mode", "MODE")]);
pub static TILE_FILE: Setting<Option<PathBuf>> = Setting::new(
    "tileFile",
    None,
    "A file of seven pieces, or a built-in set: standard, bricks, pebbles, pentominoes or splinters.",
)
.aliases(&["TILEFILE"])
.options(&[takes("-tilefile", "FILE")]);
pub static SHOW_NEXT: Setting<bool> = Setting::new("showNext", true, "Show the next piece.")
    .aliases(&["SHOWNEXT"])
    .options(&[
        on("-shownext"),
        off("+shownext"),
        off("-nonext"),
        off("-shownonext"),
    ]);
pub static PLAYER: Setting<String> = Setting::text(
    "player",
    "",
    "The name for the score table. With none, the game asks.",
)
.aliases(&["name", "NAME"])
.options(&[takes("-player", "NAME")]);
pub static LOCK_NAME: Setting<bool> = Setting::new(
    "lockName",
    true,
    "Keep the name from game to game. Otherwise Options opens before each game to ask for one.",
)
.aliases(&["LOCKNAME"])
.options(&[
    on("-lockname"),
    off("+lockname"),
    off("-nolock"),
    off("-nolockname"),
]);

static GAME: Group = Group::new(
    "Game",
    &[
        &LEVEL,
        &PULL_DOWN_SPEED,
        &MODERN,
        &MODE,
        &TILE_FILE,
        &SHOW_NEXT,
        &PLAYER,
        &LOCK_NAME,
    ],
);

pub static USE_LACE: Setting<Option<bool>> = Setting::new(
    "useLace",
    None,
    "Use the tall lace layout, or the flat nolace one. If unset, screens under 400 pixels high get nolace.",
)
.aliases(&["USELACE"])
.options(&[on("-lace"), off("+lace"), off("-nolace")]);
pub static BLOCKS: Setting<Blocks> = Setting::new(
    "blocks",
    Blocks::Auto,
    "The blocks' faces: Workbench chequers, or a colour for each piece. With auto, only the original rules have chequers.",
)
.options(&[takes("-blocks", "STYLE")]);
pub static LEFT_EDGE: Setting<Option<i16>> = Setting::new(
    "leftEdge",
    None,
    "The window's distance from the left of the screen.",
)
.aliases(&["LEFTEDGE"])
.options(&[takes("-leftedge", "X"), takes("-left", "X")]);
pub static TOP_EDGE: Setting<Option<i16>> = Setting::new(
    "topEdge",
    None,
    "The window's distance from the top of the screen.",
)
.aliases(&["TOPEDGE"])
.options(&[takes("-topedge", "Y"), takes("-top", "Y")]);

static WINDOW: Group = Group::new("Window", &[&USE_LACE, &BLOCKS, &LEFT_EDGE, &TOP_EDGE]);

pub static REPEAT_DELAY: Setting<u16> = Setting::new(
    "repeatDelay",
    170,
    "The milliseconds before a held sideways key repeats.",
)
.range(0, 60_000)
.options(&[takes("-repeatdelay", "MS")]);
pub static REPEAT_RATE: Setting<u16> = Setting::new(
    "repeatRate",
    20,
    "The columns a second that a held sideways key moves. With 0 it does not repeat.",
)
.range(0, 200)
.options(&[takes("-repeatrate", "N")]);

pub static AUTO_SHIFT_DELAY: Setting<u16> = Setting::new(
    "autoShiftDelay",
    167,
    "In the modes, the milliseconds before a held sideways key repeats.",
)
.range(0, 60_000)
.options(&[takes("-das", "MS")]);
pub static AUTO_SHIFT_RATE: Setting<u16> = Setting::new(
    "autoShiftRate",
    33,
    "In the modes, the milliseconds that a held sideways key takes for a column. With 0 the piece goes straight to the wall.",
)
.range(0, 60_000)
.options(&[takes("-arr", "MS")]);

static KEYS: Group = Group::new(
    "Keys",
    &[
        &REPEAT_DELAY,
        &REPEAT_RATE,
        &AUTO_SHIFT_DELAY,
        &AUTO_SHIFT_RATE,
    ],
)
.after(&COMMANDS);

pub static TABLE: Table = Table::new(
    "wbtris",
    "WBTris",
    &[&GAME, &WINDOW, &KEYS, &SCORES, &COMMON, &TOOLKIT],
)
.rewriting(amiga::rewrite)
.saying(&[&words::DOMAIN]);
