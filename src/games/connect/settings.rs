//! The options and resources, and the choices that they and the preferences window make.

use super::engine::{self, Geometry, Level};
use super::keys::COMMANDS;
use super::remote::{Account, Role};
use super::rules::{Beginner, Mode, Name, Player, Setup, notation};
use super::words;
use crate::base::{Failure, Result};
use crate::settings::standard::{REPLAY, RESUME};
use crate::settings::{
    COMMON, Choice, Group, Origin, Preferences, Setting, Settings, TOOLKIT, Table, Value, off, on,
    takes,
};

const MIN_SIDE: i128 = *Geometry::SIDES.start() as i128;
const MAX_SIDE: i128 = *Geometry::SIDES.end() as i128;

static NAME_1: Setting<String> =
    Setting::text("name1", "", "The name of player 1, of up to 16 letters.")
        .options(&[takes("-name1", "NAME")]);
static NAME_2: Setting<String> =
    Setting::text("name2", "", "The name of player 2, of up to 16 letters.")
        .options(&[takes("-name2", "NAME")]);
static MODE_1: Setting<Mode> = Setting::new("player1", Mode::Human, "Who moves for player 1.")
    .options(&[takes("-player1", "MODE")]);
static MODE_2: Setting<Mode> = Setting::new("player2", Mode::Computer, "Who moves for player 2.")
    .options(&[takes("-player2", "MODE")]);
static BEGINNER: Setting<Beginner> = Setting::new(
    "beginner",
    Beginner::Player1,
    "Who begins a game. Where the last game had no winner, winner and loser act as alternate.",
)
.options(&[takes("-beginner", "WHO")]);
static LOOKAHEAD: Setting<Level> = Setting::new(
    "lookahead",
    Level::Depth(4),
    "How many moves, of both sides, the computer and Help look ahead: 1 to 12, or perfect.",
)
.options(&[takes("-lookahead", "N|perfect")]);
static COLUMNS: Setting<usize> = Setting::new("columns", 7, "The width of the board.")
    .range(MIN_SIDE, MAX_SIDE)
    .options(&[takes("-columns", "N")]);
static ROWS: Setting<usize> = Setting::new("rows", 6, "The height of the board.")
    .range(MIN_SIDE, MAX_SIDE)
    .options(&[takes("-rows", "N")]);
static RUN: Setting<usize> = Setting::new(
    "run",
    4,
    "The stones in a row that win, no more than the board's longer side.",
)
.range(
    *Geometry::RUNS.start() as i128,
    *Geometry::RUNS.end() as i128,
)
.options(&[takes("-run", "N")]);
static MESSAGES: Setting<bool> = Setting::new(
    "messages",
    true,
    "Let the computer announce a win or a loss that it has proved.",
)
.options(&[on("-messages"), off("+messages")]);
pub static ANALYSIS: Setting<bool> = Setting::new(
    "analysis",
    false,
    "Show under each column what is proved of playing there.",
)
.options(&[on("-analysis"), off("+analysis")]);
pub static WELCOME: Setting<bool> = Setting::new("welcome", true, "Show the opening requester.")
    .options(&[on("-welcome"), off("+welcome")]);
static THREADS: Setting<usize> = Setting::new("threads", 2, "The threads that a search runs on.")
    .range(1, engine::Options::MAX_THREADS as i128)
    .options(&[takes("-threads", "N")]);
static TABLE_SIZE: Setting<usize> = Setting::new(
    "tableSize",
    64,
    "The megabytes in which the solver keeps positions, taken when it first searches.",
)
.range(1, 1024)
.options(&[takes("-tablesize", "MB")]);
static POSITION: Setting<Option<String>> = Setting::option_only(
    "position",
    None,
    "Start from the position after these moves, such as 4453. Columns are 1 to 9, then from a.",
)
.options(&[takes("-position", "MOVES")]);
static INVITE: Setting<Option<String>> = Setting::option_only(
    "invite",
    None,
    "Invite this user of the same host to a match, and wait for them.",
)
.options(&[takes("-invite", "LOGIN")]);
static JOIN: Setting<Option<String>> =
    Setting::option_only("join", None, "Take up this user's invitation.")
        .options(&[takes("-join", "LOGIN")]);

static GAME: Group = Group::new(
    "Game",
    &[
        &NAME_1,
        &NAME_2,
        &MODE_1,
        &MODE_2,
        &BEGINNER,
        &LOOKAHEAD,
        &COLUMNS,
        &ROWS,
        &RUN,
        &MESSAGES,
        &ANALYSIS,
        &WELCOME,
        &THREADS,
        &TABLE_SIZE,
        &POSITION,
        &INVITE,
        &JOIN,
    ],
);
static KEYS: Group = Group::new("Keys", &[]).after(&COMMANDS);
pub static TABLE: Table =
    Table::new("xwins", "XWins", &[&GAME, &KEYS, &COMMON, &TOOLKIT]).saying(&[&words::DOMAIN]);

static SEATS: [(&Setting<String>, &Setting<Mode>); 2] = [(&NAME_1, &MODE_1), (&NAME_2, &MODE_2)];

impl Choice for Mode {
    const WORDS: &'static [(&'static str, Self)] =
        &[("human", Self::Human), ("computer", Self::Computer)];
}

impl Choice for Beginner {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("player1", Self::Player1),
        ("player2", Self::Player2),
        ("winner", Self::Winner),
        ("loser", Self::Loser),
        ("alternate", Self::Alternate),
        ("1", Self::Player1),
        ("2", Self::Player2),
    ];
}

impl Value for Level {
    fn expected() -> String {
        format!("a whole number from 1 to {}, or perfect", Self::MAX_DEPTH)
    }

    fn parse(text: &str) -> Option<Self> {
        if text.trim().eq_ignore_ascii_case("perfect") {
            return Some(Self::Perfect);
        }
        let depth = text.trim().parse().ok()?;
        (1..=Self::MAX_DEPTH)
            .contains(&depth)
            .then_some(Self::Depth(depth))
    }

    fn show(&self) -> String {
        match self {
            Self::Depth(depth) => depth.to_string(),
            Self::Perfect => "perfect".to_owned(),
        }
    }
}

pub fn engine_options(settings: &Settings) -> engine::Options {
    engine::Options {
        threads: settings.get(&THREADS),
        table_bytes: settings.get(&TABLE_SIZE) << 20,
        ..engine::Options::default()
    }
}

/// Everything that the preferences window can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub setup: Setup,
    pub level: Level,
    pub messages: bool,
}

impl Config {
    pub fn new(settings: &Settings) -> Result<Self> {
        let players = [player(settings, 0)?, player(settings, 1)?];
        Ok(Self {
            setup: Setup {
                board: board(settings)?,
                players,
                beginner: settings.get(&BEGINNER),
                remote: None,
            },
            level: settings.get(&LOOKAHEAD),
            messages: settings.get(&MESSAGES),
        })
    }

    pub fn remember(&self, preferences: &mut Preferences) {
        for (seat, Player { name, mode }) in self.setup.players.iter().enumerate() {
            // A name that nobody chose follows the language and the seat, even after a swap.
            let is_chosen = words::is_chosen(name);
            let name = if is_chosen { name.as_str() } else { "" };
            preferences.set(SEATS[seat].0, name.to_owned());
            preferences.set(SEATS[seat].1, *mode);
        }
        preferences.set(&BEGINNER, self.setup.beginner);
        preferences.set(&LOOKAHEAD, self.level);
        preferences.set(&COLUMNS, self.setup.board.width());
        preferences.set(&ROWS, self.setup.board.height());
        preferences.set(&RUN, self.setup.board.run());
        preferences.set(&MESSAGES, self.messages);
    }
}

/// What the command line asks the run to begin with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Usual,
    Position(Vec<usize>),
    Remote(Account, Role),
}

impl Start {
    pub fn new(settings: &Settings, board: Geometry) -> Result<Self> {
        let [position, invite, join] = [&POSITION, &INVITE, &JOIN].map(|it| settings.get(it));
        let options = [
            ("-position", position.is_some()),
            ("-invite", invite.is_some()),
            ("-join", join.is_some()),
            ("-replay", settings.get(&REPLAY).is_some()),
            ("-resume", settings.get(&RESUME) == Some(true)),
        ];
        let given = Vec::from_iter(options.iter().filter(|it| it.1).map(|it| it.0));
        if let [one @ ("-position" | "-invite" | "-join"), other, ..] = given[..] {
            return Err(Failure::usage(format!("{one} cannot be used with {other}")));
        }
        let remote = |login: String, role| match Account::named(&login) {
            Some(account) => Ok(Self::Remote(account, role)),
            None => Err(words::NO_SUCH_USER.with("login", login).english()),
        };
        let start = match (position, invite, join) {
            (Some(moves), ..) => (notation::read(board, &moves).map(Self::Position))
                .map_err(|bad| words::bad_move(bad).english()),
            (_, Some(login), _) => remote(login, Role::Host),
            (.., Some(login)) => remote(login, Role::Guest),
            (None, None, None) => Ok(Self::Usual),
        };
        start.map_err(|cause| Failure::usage(format!("{}: {cause}", given[0])))
    }

    /// Whether this start cannot resume the saved match.
    pub fn rules_out(&self, saved: &Setup) -> bool {
        match self {
            Self::Usual => false,
            Self::Position(_) => true,
            Self::Remote(other, _) => {
                (saved.remote.as_ref()).is_none_or(|it| it.login != other.login)
            }
        }
    }
}

/// Whether the command line asks for another board or other players than `saved`.
pub fn asks_for_other_than(settings: &Settings, saved: &Setup) -> bool {
    let modes = SEATS.map(|(_, mode)| settings.get(mode));
    let [first, second] = saved.players.each_ref().map(|player| player.mode);
    // The players may have swapped seats since.
    let has_other_modes = modes != [first, second] && modes != [second, first];
    settings.asks_for_other_than(&COLUMNS, saved.board.width())
        || settings.asks_for_other_than(&ROWS, saved.board.height())
        || settings.asks_for_other_than(&RUN, saved.board.run())
        || (has_other_modes
            && SEATS
                .iter()
                .any(|(_, mode)| settings.is_on_command_line(mode)))
}

/// Seat 0 is player 1.
pub fn name_or_default(text: String, seat: usize) -> Name {
    if text.trim().is_empty() {
        // In English, so that a saved match follows the language that it is resumed in.
        words::PLAYER.with("number", seat + 1).english().into()
    } else {
        text.into()
    }
}

fn player(settings: &Settings, seat: usize) -> Result<Player> {
    let (name, mode) = SEATS[seat];
    let mut text = settings.get(name);
    if text.trim().chars().count() > Name::MAX_LETTERS {
        settings.refuse(name, &format!("at most {} letters", Name::MAX_LETTERS))?;
        text.clear();
    }
    Ok(Player {
        name: name_or_default(text, seat),
        mode: settings.get(mode),
    })
}

fn board(settings: &Settings) -> Result<Geometry> {
    let (width, height) = (settings.get(&COLUMNS), settings.get(&ROWS));
    let (mut run, longest) = (settings.get(&RUN), Geometry::longest_run(width, height));
    // A saved run was chosen for another board. It gives way, as its slider does.
    let gives_way = matches!(
        settings.origin(&RUN),
        Origin::Default | Origin::Preference(_)
    );
    if run > longest && !gives_way {
        let expected = format!("at most {longest} on a board of {width} x {height}");
        settings.refuse(&RUN, &expected)?;
        run = RUN.default();
    }
    Ok(Geometry::new(width, height, run.min(longest)).unwrap_or(Geometry::STANDARD))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(options: &[&str]) -> Result<Config> {
        Config::new(&Settings::from_options(&TABLE, options)?)
    }

    #[test]
    fn by_default_a_person_begins_against_depth_4() {
        let Config { setup, level, .. } = config(&[]).unwrap();
        assert_eq!((setup.board, level), (Geometry::STANDARD, Level::Depth(4)));
        assert_eq!(setup.beginner, Beginner::Player1);
        assert_eq!(
            setup.players.map(|it| it.mode),
            [Mode::Human, Mode::Computer]
        );
    }

    #[test]
    fn the_lookahead_is_1_to_12_or_perfect() {
        let level = |word| config(&["-lookahead", word]).map(|it| it.level).ok();
        assert_eq!(
            ["0", "1", "12", "13", "Perfect"].map(level),
            [
                None,
                Some(Level::Depth(1)),
                Some(Level::Depth(12)),
                None,
                Some(Level::Perfect)
            ]
        );
    }

    #[test]
    fn a_run_must_fit_the_longer_side() {
        let fault = config(&["-run", "8"]).unwrap_err();
        assert_eq!(fault.status(), 2);
        assert!(fault.to_string().contains("at most 7 on a board of 7 x 6"));
        let run = |options| config(options).unwrap().setup.board.run();
        assert_eq!(run(&["-xrm", "*run: 8"]), 4);
        assert_eq!(run(&["-columns", "3", "-rows", "3"]), 3);
    }

    #[test]
    fn a_name_that_is_too_long_is_refused_and_not_cut() {
        let fault = config(&["-name2", "Maximiliane-Marie"]).unwrap_err();
        assert!(fault.status() == 2 && fault.to_string().contains("at most 16 letters"));
        let name = |options| config(options).unwrap().setup.players[0].name.clone();
        assert_eq!(
            name(&["-name1", "Zoë Müller-Lüden"]).as_str(),
            "Zoë Müller-Lüden"
        );
        assert_eq!(
            name(&["-xrm", "*name1: Maximiliane-Marie"]).as_str(),
            "Player 1"
        );
    }

    #[test]
    fn a_start_that_cannot_be_is_a_usage_error_that_says_why() {
        for (options, cause) in [
            (
                "-position 448",
                "-position: move 3 is in no column of this board",
            ),
            (
                "-invite no-such-user",
                "-invite: this host has no user no-such-user",
            ),
            (
                "-position 4 -join root",
                "-position cannot be used with -join",
            ),
            (
                "-resume -invite root",
                "-invite cannot be used with -resume",
            ),
        ] {
            let settings = Settings::from_options(&TABLE, &Vec::from_iter(options.split(' ')));
            let start = Start::new(&settings.unwrap(), Geometry::STANDARD);
            assert_eq!(start, Err(Failure::usage(cause)));
        }
    }

    #[test]
    fn the_engine_gets_its_threads_and_table() {
        let settings = Settings::from_options(&TABLE, &["-threads", "3", "-tablesize", "8"]);
        let options = engine_options(&settings.unwrap());
        assert_eq!((options.threads, options.table_bytes), (3, 8 << 20));
    }
}
