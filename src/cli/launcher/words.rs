//! Everything that the launcher says, in English.

use crate::base::messages;
use crate::settings::{Domain, stock_files};

pub static DOMAIN: Domain = Domain::new(
    "xarcade",
    || ALL.to_vec(),
    stock_files![
        "catalogs/xarcade.da.toml",
        "catalogs/xarcade.de.toml",
        "catalogs/xarcade.it.toml",
    ],
);

messages! {
    // The banner.
    SUMMARY "summary" = "Five classic games for X11";
    CHOOSE "choose" = "Choose";
    PLAY "play" = "Play";
    SCORES_AND_REPLAYS "scores_and_replays" = "Scores and replays";
    KEYS_IN_ANY_GAME "keys_in_any_game" = "Keys, in any game";
    QUIT "quit" = "Quit";

    // The cards.
    SAVED "saved" = "Saved game: play to go on";
    UNPLAYED "unplayed" = "No score yet";
    YOUR_BEST "your_best" = "Your best";

    // Dialogs.
    ARROWS "arrow_keys" = "Arrows";
    NUMBERS "numbers" = "1 to {last}";
    CHOOSE_A_GAME "choose_a_game" = "Choose a game";
    PLAY_IT "play_it" = "Play it";
    PLAY_THAT_GAME "play_that_game" = "Play that game";
    ITS_SCORES "its_scores" = "Its scores and replays";
    FULL_SCREEN "full_screen" = "Full screen, for the games too";
    FAILED "failed" = "{game} failed";
}
