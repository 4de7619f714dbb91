//! How to play each game blind, since only an unseeded game is saved and scored.

use std::process::Command;

use serde_json::Value;

use crate::harness::{App, Desktop, wait_until};

/// Where every run writes its `-record`.
pub const RECORD: &str = "record";

pub struct Game {
    pub name: &'static str,
    options: &'static [&'static str],
    /// Plays from the first window until the game is worth saving, and has points if it can.
    begin: fn(&App),
    /// A key that makes a move and never ends the game.
    pub move_key: &'static str,
    /// That move's name in a recording.
    pub move_name: &'static str,
    /// Sends the keys that end a running game.
    pub end: fn(&App),
    /// In the outcome of a game that has ended so, and of no game in progress.
    ending: &'static str,
    pub scores_key: &'static str,
    pub scoring: Scoring,
}

/// When a game enters a table, and what its outcome then says of the entry.
#[derive(Clone, Copy)]
pub enum Scoring {
    Never,
    OnWinning(fn(&Value) -> String),
    OnLeavingToo(fn(&Value) -> String),
}

pub static XMRIS: Game = Game {
    name: "xmris",
    options: &["-gardens", "puzzle"],
    begin: |app| {
        app.keys("space");
        crate::mris::pick_two_cherries(app);
    },
    move_key: "space",
    move_name: "throw",
    end: |app| app.keys("p q"),
    ending: "game over",
    scores_key: "ctrl+s",
    scoring: Scoring::OnLeavingToo(|entry| format!("score {},", entry["score"])),
};

pub static XMINESWEEP: Game = Game {
    name: "xminesweep",
    options: &["-modern", "-ncW", "4", "-ncH", "3", "-mines", "3"],
    begin: |app| app.keys("q"),
    move_key: "q",
    move_name: "question",
    // No mine is laid beside the first cell exposed, which leaves none but mines covered.
    end: |app| app.keys("space"),
    ending: "won after",
    scores_key: "b",
    scoring: Scoring::OnWinning(|entry| {
        format!("won after {} s", entry["tenths"].as_u64().unwrap() / 10)
    }),
};

pub static WBTRIS: Game = Game {
    name: "wbtris",
    options: &["LEVEL=1", "NAME=Ann"],
    begin: crate::tetris::land_a_piece,
    move_key: "Left",
    move_name: "shift",
    end: |app| {
        wait_until("the well to fill", || {
            app.keys("Return");
            WBTRIS.has_ended(app.desktop)
        });
    },
    ending: "game over",
    scores_key: "h",
    scoring: Scoring::OnLeavingToo(|entry| format!("score {},", entry["score"])),
};

pub static GNOBOTS2: Game = Game {
    name: "gnobots2",
    options: &["-game", "crowd"],
    begin: |app| app.keys("space t t t t"),
    move_key: "t",
    move_name: "teleport",
    end: |app| app.keys("ctrl+e alt+e"),
    ending: "resigned",
    scores_key: "ctrl+s",
    scoring: Scoring::OnLeavingToo(|entry| format!("score {},", entry["score"])),
};

/// So many robots that some crash at once, and a safe teleport for every move. None is fast,
/// since a fast robot's step waits for the clock, and so would the next key.
const CROWD: &str =
    "initial_type1=100\ninitial_type2=0\ninitial_safe_teleports=99\nmax_safe_teleports=99\n";

pub static XWINS: Game = Game {
    name: "xwins",
    options: &["+welcome", "-player2", "human"],
    begin: |app| app.keys("3"),
    move_key: "7",
    move_name: "drop",
    end: |app| app.keys("1 2 1 2 1 2 1"),
    ending: " won, ",
    scores_key: "ctrl+r",
    scoring: Scoring::Never,
};

impl Game {
    pub fn arguments<'a>(&self, desktop: &Desktop, more: &[&'a str]) -> Vec<&'a str> {
        let rules = crate::robots::edited_rules(CROWD);
        desktop.home.write("share/gnobots2/crowd.cfg", rules);
        [&[self.name, "-record", RECORD], self.options, more].concat()
    }

    pub fn command(&self, desktop: &Desktop, more: &[&str]) -> Command {
        desktop.command(&self.arguments(desktop, more))
    }

    #[track_caller]
    pub fn start<'a>(&self, desktop: &'a Desktop, more: &[&str]) -> App<'a> {
        App::start(desktop, self.command(desktop, more))
    }

    pub fn begin(&self, app: &App) {
        (self.begin)(app);
        app.wait_until_idle();
    }

    /// Starts a run with a new game, and begins that.
    pub fn play<'a>(&self, desktop: &'a Desktop, more: &[&str]) -> App<'a> {
        let app = self.start(desktop, &[&["+resume"], more].concat());
        self.begin(&app);
        app
    }

    /// Starts a run and accepts the saved game that it offers.
    pub fn resume<'a>(&self, desktop: &'a Desktop) -> App<'a> {
        let app = self.start(desktop, &[]);
        app.keys("Return");
        app
    }

    pub fn make_move(&self, app: &App) {
        app.keys(self.move_key);
        app.wait_until_idle();
    }

    /// Ends the game, and waits for its `-record`, which must not wait for the exit.
    pub fn finish(&self, app: &App) {
        (self.end)(app);
        wait_until("the recording of the end", || self.has_ended(app.desktop));
    }

    pub fn is_ending(&self, outcome: &str) -> bool {
        outcome.contains(self.ending)
    }

    fn has_ended(&self, desktop: &Desktop) -> bool {
        let recording = desktop.home.read(RECORD);
        self.is_ending(recording.lines().last().unwrap_or_default())
    }
}
