//! The dialogs.

mod preferences;

pub use preferences::PreferencesDialog;

use crate::ui::{self, Form, Theme};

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

pub fn how_to_play(theme: &Theme) -> Form<()> {
    ui::message(theme, "How to Play", HOW_TO_PLAY)
}

pub fn about(theme: &Theme) -> Form<()> {
    ui::message(theme, "About Robots II", ABOUT)
}

pub fn new_rules(theme: &Theme) -> Form<()> {
    let text = "The new rules apply from the next game. Start it now? Your score is kept.";
    ui::question(theme, "New Game", text, ((), "_New Game"), "_Keep Playing")
}
