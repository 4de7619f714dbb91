//! Everything that the game says, in English.

use super::keys::COMMANDS;
use crate::base::messages;
use crate::settings::{Domain, stock_files};

pub static DOMAIN: Domain = Domain::new(
    "xmris",
    || [ALL, &COMMANDS.labels()].concat(),
    stock_files![
        "catalogs/xmris.da.toml",
        "catalogs/xmris.de.toml",
        "catalogs/xmris.it.toml",
    ],
);

messages! {
    // The list of keys.
    GESTURE_RETURN "gesture_return" = "Return";
    GESTURE_START_BETWEEN_GAMES "gesture_start_between_games" = "Start, between games";
    GESTURE_ESCAPE "gesture_escape" = "Escape";
    GESTURE_PAUSE_QUIT_BETWEEN_GAMES "gesture_pause_quit_between_games" = "Pause; quit between games";

    // Its card in the launcher.
    SUMMARY "summary" = "Dig for cherries, and drop apples on the monsters.";
    CARD_DIG "card_dig" = "Dig";
    CARD_START_THROW "card_start_throw" = "Start; throw";
    CARD_PAUSE "card_pause" = "Pause";
    CARD_ARROWS "card_arrows" = "Arrows";

    // The score tables.
    GARDEN_COLUMN "garden_column" = "Garden";
}
