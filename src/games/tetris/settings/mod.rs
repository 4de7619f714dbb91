//! Every option and resource of `wbtris`.

mod amiga;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use super::rules::{Notch, Setup, Side, Style};
use crate::input::{Bindings, syms};
use crate::settings::{
    COMMON, Choice, Group, Origin, Preferences, Setting, Settings, TOOLKIT, Table, off, on, takes,
};
use amiga::AmigaKey;

/// The characters that the original's name prompt takes.
pub const MOST_NAME_LENGTH: usize = 25;

static LEVEL: Setting<u8> = Setting::new(
    "level",
    0,
    "The level that a game starts at. Higher is faster.",
)
.aliases(&["LEVEL"])
.range(0, Notch::MOST as i128)
.options(&[takes("-level", "N")]);
static PULL_DOWN_SPEED: Setting<u8> = Setting::new(
    "pullDownSpeed",
    Notch::MOST,
    "The speed of a piece that is pulled down.",
)
.aliases(&["PULLDOWNSPEED"])
.range(0, Notch::MOST as i128)
.options(&[takes("-pulldownspeed", "N"), takes("-pulldownticks", "N")]);
static MODERN: Setting<bool> = Setting::new(
    "modern",
    false,
    "Play with a seven-piece bag, landing shadow, hold, wall kicks, lock delay, instant drop and three previews.",
)
.options(&[on("-modern"), off("+modern")]);
pub static TILE_FILE: Setting<Option<PathBuf>> = Setting::new(
    "tileFile",
    None,
    "A file of seven pieces, or a built-in set: standard, bricks, pebbles, pentominoes or splinters.",
)
.aliases(&["TILEFILE"])
.options(&[takes("-tilefile", "FILE")]);
static SHOW_NEXT: Setting<bool> = Setting::new("showNext", true, "Show the next piece.")
    .aliases(&["SHOWNEXT"])
    .options(&[
        on("-shownext"),
        off("+shownext"),
        off("-nonext"),
        off("-shownonext"),
    ]);
static PLAYER: Setting<String> = Setting::text(
    "player",
    "",
    "The name for the score table. With none, the game asks.",
)
.aliases(&["name", "NAME"])
.options(&[takes("-player", "NAME")]);
static LOCK_NAME: Setting<bool> = Setting::new(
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
static BLOCKS: Setting<Blocks> = Setting::new(
    "blocks",
    Blocks::Auto,
    "The blocks' faces: Workbench chequers, or a colour for each piece. With auto, a modern game has colours.",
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

static MOVE_RIGHT: Setting<AmigaKey> = Setting::new(
    "moveRight",
    AmigaKey(syms::Right),
    "Move the piece to the right.",
)
.aliases(&["MOVERIGHT"])
.options(&[takes("-moveright", "KEY")]);
static MOVE_LEFT: Setting<AmigaKey> = Setting::new(
    "moveLeft",
    AmigaKey(syms::Left),
    "Move the piece to the left.",
)
.aliases(&["MOVELEFT"])
.options(&[takes("-moveleft", "KEY")]);
static ROTATE_RIGHT: Setting<AmigaKey> = Setting::new(
    "rotateRight",
    AmigaKey(syms::Up),
    "Turn the piece clockwise.",
)
.aliases(&["ROTATERIGHT"])
.options(&[takes("-rotateright", "KEY")]);
static ROTATE_LEFT: Setting<AmigaKey> = Setting::new(
    "rotateLeft",
    AmigaKey(syms::Down),
    "Turn the piece anticlockwise.",
)
.aliases(&["ROTATELEFT"])
.options(&[takes("-rotateleft", "KEY")]);
static MOVE_DOWN: Setting<AmigaKey> = Setting::new(
    "moveDown",
    AmigaKey(syms::space),
    "Pull the piece down while the key is held.",
)
.aliases(&["MOVEDOWN"])
.options(&[takes("-movedown", "KEY")]);
static MOVE_DOWN_QUICK: Setting<AmigaKey> =
    Setting::new("moveDownQuick", AmigaKey(syms::Return), "Drop the piece.")
        .aliases(&["MOVEDOWNQUICK"])
        .options(&[takes("-movedownquick", "KEY")]);
static HOLD: Setting<AmigaKey> = Setting::new(
    "hold",
    AmigaKey(syms::c),
    "Set the piece aside, in a modern game.",
)
.options(&[takes("-hold", "KEY")]);
static REPEAT_DELAY: Setting<u16> = Setting::new(
    "repeatDelay",
    170,
    "The milliseconds before a held sideways key repeats.",
)
.range(0, 60_000)
.options(&[takes("-repeatdelay", "MS")]);
static REPEAT_RATE: Setting<u16> = Setting::new(
    "repeatRate",
    20,
    "The columns a second that a held sideways key moves. With 0 it does not repeat.",
)
.range(0, 200)
.options(&[takes("-repeatrate", "N")]);

static KEYS: Group = Group::new(
    "Keys",
    &[
        &MOVE_RIGHT,
        &MOVE_LEFT,
        &ROTATE_RIGHT,
        &ROTATE_LEFT,
        &MOVE_DOWN,
        &MOVE_DOWN_QUICK,
        &HOLD,
        &REPEAT_DELAY,
        &REPEAT_RATE,
    ],
);

pub static TABLE: Table = Table::new(
    "wbtris",
    "WBTris",
    &[&GAME, &WINDOW, &KEYS, &COMMON, &TOOLKIT],
)
.rewriting(amiga::rewrite);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocks {
    Auto,
    Workbench,
    Colour,
}

impl Choice for Blocks {
    const WORDS: &[(&str, Self)] = &[
        ("auto", Self::Auto),
        ("workbench", Self::Workbench),
        ("colour", Self::Colour),
        ("color", Self::Colour),
    ];
}

/// The buttons of the main window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Statistic,
    Options,
    NewGame,
    Hiscore,
}

/// What a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Shift(Side),
    Turn(Side),
    PullDown,
    Drop,
    Hold,
    Press(Command),
    Quit,
}

/// What the Options window changes. It is remembered from run to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub style: Style,
    pub start_level: Notch,
    pub pull_down_speed: Notch,
    pub name: String,
    pub lock_name: bool,
    pub show_next: bool,
}

impl Options {
    fn new(settings: &Settings) -> Self {
        let lock_name = settings.get(&LOCK_NAME);
        // As the manual has it, the NOLOCKNAME argument switches the name off.
        let is_nameless = !lock_name && matches!(settings.origin(&LOCK_NAME), Origin::Option(_));
        Self {
            style: if settings.get(&MODERN) {
                Style::Modern
            } else {
                Style::Original
            },
            start_level: Notch::clamped(settings.get(&LEVEL)),
            pull_down_speed: Notch::clamped(settings.get(&PULL_DOWN_SPEED)),
            name: if is_nameless {
                String::new()
            } else {
                tidy_name(&settings.get(&PLAYER))
            },
            lock_name,
            show_next: settings.get(&SHOW_NEXT),
        }
    }

    /// `setup` with the rules that these options choose.
    pub fn applied_to(&self, setup: Setup) -> Setup {
        Setup {
            style: self.style,
            start_level: self.start_level,
            pull_down_speed: self.pull_down_speed,
            ..setup
        }
    }

    /// Notes what differs from `before`, for the next save.
    pub fn remember(&self, before: &Self, preferences: &mut Preferences) {
        preferences.set(&MODERN, self.style == Style::Modern);
        preferences.set(&LEVEL, self.start_level.get());
        preferences.set(&PULL_DOWN_SPEED, self.pull_down_speed.get());
        preferences.set(&LOCK_NAME, self.lock_name);
        preferences.set(&SHOW_NEXT, self.show_next);
        // The name in force may be a shortened or switched-off form of the setting.
        if self.name != before.name {
            preferences.set(&PLAYER, self.name.clone());
        }
    }
}

/// A name as the score table can hold it.
pub fn tidy_name(name: &str) -> String {
    let name = crate::base::report::printable(name.trim());
    let short: String = name.chars().take(MOST_NAME_LENGTH).collect();
    short.trim_end().to_owned()
}

/// How a held sideways key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub delay: Duration,
    pub interval: Duration,
}

#[derive(Clone, Debug)]
pub struct Config {
    pub options: Options,
    pub blocks: Blocks,
    pub keys: Bindings<Function>,
    pub repeat: Option<Repeat>,
}

impl Config {
    pub fn new(settings: &Settings) -> Self {
        let interval = Duration::from_secs(1).checked_div(settings.get(&REPEAT_RATE).into());
        let delay = Duration::from_millis(settings.get(&REPEAT_DELAY).into());
        Self {
            options: Options::new(settings),
            blocks: settings.get(&BLOCKS),
            keys: bindings(settings),
            repeat: interval.map(|interval| Repeat { delay, interval }),
        }
    }
}

fn bindings(settings: &Settings) -> Bindings<Function> {
    let mut chosen = [
        (&MOVE_LEFT, Function::Shift(Side::Left)),
        (&MOVE_RIGHT, Function::Shift(Side::Right)),
        (&ROTATE_RIGHT, Function::Turn(Side::Right)),
        (&ROTATE_LEFT, Function::Turn(Side::Left)),
        (&MOVE_DOWN, Function::PullDown),
        (&MOVE_DOWN_QUICK, Function::Drop),
        (&HOLD, Function::Hold),
    ];
    // A key that the player set wins over another function's default.
    chosen.sort_by_key(|(setting, _)| settings.origin(setting) == Origin::Default);
    let chosen = chosen.map(|(setting, function)| (settings.get(setting).0, function));
    let fixed = [
        (syms::Escape, Function::Quit),
        (syms::p, Function::Press(Command::Pause)),
        (syms::Pause, Function::Press(Command::Pause)),
        (syms::s, Function::Press(Command::Statistic)),
        (syms::o, Function::Press(Command::Options)),
        (syms::F2, Function::Press(Command::NewGame)),
        (syms::h, Function::Press(Command::Hiscore)),
    ];
    Bindings::new(chosen.into_iter().chain(fixed))
}
