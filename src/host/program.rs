//! Everything that the core knows about a game, or about a tool that comes with one.

use std::path::Path;
use std::time::Instant;

use super::midend::{Game, Outcomes, Recording, Trace, Verify, replay, trace, verify};
use super::{App, Showcase, Waker};
use crate::base::{Result, Rules};
use crate::gfx::{Look, Picture, Size};
use crate::scores::Spec;
use crate::settings::{Settings, Table};

pub struct Program {
    /// The commands that start it. The first is its table's name.
    pub names: &'static [&'static str],
    /// The window's title.
    pub title: &'static str,
    pub icon: fn() -> Picture,
    pub showcase: &'static Showcase,
    pub table: &'static Table,
    /// `None` for a game that keeps no scores.
    pub scores: Option<&'static Spec>,
    pub start: fn(Launch) -> Result<Box<dyn App>>,
    /// `None` for a program that is no game.
    pub replayer: Option<Replayer>,
    /// The kinds of file that `xarcade check` knows through this game.
    pub checkers: &'static [Checker],
}

/// What a program is started with.
pub struct Launch {
    pub title: &'static str,
    pub settings: Settings,
    pub look: Look,
    pub now: Instant,
    pub waker: Waker,
    /// The monitor that the window opens on, in pixels.
    pub screen: Size,
    /// The most that a dialog may take up there, in the controls' units.
    pub dialog_height: i32,
}

impl Launch {
    /// The most that a dialog may take up, with a width in the monitor's proportion.
    pub fn dialog_room(&self) -> Size {
        let width = self.dialog_height * self.screen.width / self.screen.height.max(1);
        Size::new(width, self.dialog_height)
    }
}

/// Plays one game's recordings with no display.
pub struct Replayer {
    pub game: &'static str,
    pub play: fn(&Recording) -> Result<Outcomes>,
    pub trace: fn(&Recording) -> Result<Trace>,
    pub verify: Verify,
}

impl Replayer {
    pub const fn of<G: Game>() -> Self {
        Self {
            game: G::Rules::GAME,
            play: replay::<G::Rules>,
            trace: trace::<G::Rules>,
            verify: verify::<G>,
        }
    }
}

pub struct Checker {
    /// Without its dot.
    pub extension: &'static str,
    pub check: fn(&Path) -> Result<CheckOutput>,
    pub check_named: Option<CheckNamed>,
}

/// Checks the file that the game finds by a name with no extension. `None` if it finds none.
pub type CheckNamed = fn(&Path) -> Result<Option<CheckOutput>>;

/// What `xarcade check` found in a file that could be read.
pub struct CheckOutput {
    /// What follows the file's name, such as `7 gardens`.
    pub summary: String,
    /// The content in canonical form, for a kind that has one.
    pub canonical: Option<String>,
    /// The checker has reported a fault, whether or not it could be repaired.
    pub is_faulty: bool,
}
