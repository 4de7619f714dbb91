//! The dialogs, of which one is open at a time.

mod preferences;
mod scores;

pub use preferences::PreferencesDialog;
pub use scores::ScoresDialog;

use super::settings::Config;
use crate::host::Dialog;
use crate::input::Input;
use crate::scores::Tables;
use crate::ui::{self, Event, Form, Theme};

const HOW_TO_PLAY: &str = "\
Each time you move, every robot steps straight towards you. Fast ones step twice. One touch and \
the game is over.

Robots that run into each other, or into a heap, are destroyed. Destroy them all to clear the \
level. In some games you can push heaps, and splat a robot for extra points.

Teleport lands you somewhere safe while you have safe teleports, and anywhere after that. Random \
Teleport is always free.

Wait stands you still until the level ends, one way or the other. In most games, robots that \
crash meanwhile earn you safe teleports.

Click to step towards the pointer. Hold Shift to run for as long as that is safe.";

const ABOUT: &str = concat!(
    "Robots II, from xarcade ",
    env!("CARGO_PKG_VERSION"),
    ".\n\nIt follows Gnome Robots II by Mark Rae (1999), which grew out of the robots game of BSD."
);

pub enum Open {
    Preferences(Box<PreferencesDialog>),
    Scores(ScoresDialog),
    /// Its one button with an id, if it has any, starts a new game.
    Message(Form<()>),
}

/// How a dialog ended.
pub enum Answer {
    Dismissed,
    NewGame,
    Chosen(Box<Config>),
}

impl Open {
    pub fn how_to_play(theme: &Theme) -> Self {
        Self::Message(ui::message(theme, "How to Play", HOW_TO_PLAY))
    }

    pub fn about(theme: &Theme) -> Self {
        Self::Message(ui::message(theme, "About Robots II", ABOUT))
    }

    pub fn new_game(theme: &Theme) -> Self {
        Self::ask(
            theme,
            "End this game and start another? Your score is kept.",
        )
    }

    pub fn new_rules(theme: &Theme) -> Self {
        let text = "The new rules apply from the next game. Start it now? Your score is kept.";
        Self::ask(theme, text)
    }

    fn ask(theme: &Theme, text: &str) -> Self {
        let yes = ((), "_New Game");
        Self::Message(ui::question(theme, "New Game", text, yes, "_Keep Playing"))
    }

    pub fn window(&self) -> &dyn Dialog {
        match self {
            Self::Preferences(dialog) => &dialog.form,
            Self::Scores(dialog) => &dialog.form,
            Self::Message(form) => form,
        }
    }

    pub fn follows_pointer(&self) -> bool {
        match self {
            Self::Preferences(dialog) => dialog.form.follows_pointer(),
            Self::Scores(dialog) => dialog.form.follows_pointer(),
            Self::Message(_) => false,
        }
    }

    /// `None` while the dialog stays open.
    pub fn input(&mut self, input: &Input, board: &Tables) -> Option<Answer> {
        match self {
            Self::Preferences(dialog) => dialog.input(input),
            Self::Scores(dialog) => dialog.input(input, board),
            Self::Message(form) => match form.input(input)? {
                Event::Pressed(()) => Some(Answer::NewGame),
                Event::Closed => Some(Answer::Dismissed),
                Event::Changed(()) | Event::Handled => None,
            },
        }
    }
}
