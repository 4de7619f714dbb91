//! Everything that the game says, in English. `catalogs/` holds the translations.

use super::rules::{Hue, Match, Mode};
use crate::host::midend;
pub use crate::host::midend::words::{CANCEL, CHANGE_KEYS, NEW_GAME, OK, SAVE};
use crate::settings::{Catalog, DataKind, Settings, messages, stock_files};

pub static CATALOGS: DataKind = Catalog::kind(stock_files![
    "catalogs/xwins.de.toml",
    "catalogs/xwins.it.toml",
]);

messages! {
    // The main window.
    BACK "back" = "_Back";
    HELP "help" = "_Help";
    SWAP "swap" = "_Swap";
    PREFERENCES "preferences" = "_Preferences...";
    ANALYSIS "analysis" = "_Analysis";
    PLAYER "player" = "Player {number}";
    COMPUTER "computer" = "Computer";
    DRAWS "draws" = "Draws: {count}";
    TO_MOVE "to_move" = "{name} to move";
    THINKING "thinking" = "{name} is thinking";
    SEEKING "seeking" = "Looking for your best move";
    AT_DEPTH "at_depth" = "{status} (depth {depth})";
    WINS "wins" = "{name} wins!";
    DRAWN "drawn" = "A draw: nobody wins";
    PAUSED "paused" = "Paused until you press Space";
    REPLAY "replay" = "Replay: {status}";

    // Over a column. A word that does not fit gives way to a sign.
    COLUMN_WIN "column_win" = "win";
    COLUMN_LOSS "column_loss" = "loss";
    COLUMN_DRAW "column_draw" = "draw";

    // Requesters.
    WILL_WIN "will_win" =
        "{name}, you will win this game if you see your chance now.";
    WILL_LOSE "will_lose" =
        "{name}, you cannot win this game against the best play. Back may save \
         you.";
    WELCOME_TITLE "welcome_title" = "Welcome to X-Wins";
    WELCOME "welcome" =
        "Be the first to get {run} stones in a row: across, upright or slanting. \
         Click a column to drop a stone into it. F1 explains the rest.\n\nAfter \
         the Amiga game by Mario Dannebauer.";
    NOT_AGAIN "not_again" = "_Do not show this again";

    // The preferences window.
    NAME_1 "name_1" = "Name _1";
    NAME_2 "name_2" = "Name _2";
    MODE_1 "mode_1" = "_Mode";
    MODE_2 "mode_2" = "M_ode";
    HUMAN "human" = "Human";
    PLAY "play" = "Play";
    BEGINNER "beginner" = "_Beginner";
    WINNER "winner" = "Winner";
    LOSER "loser" = "Loser";
    ALTERNATE "alternate" = "Alternate";
    DEPTH "depth" = "Search _depth";
    PERFECT "perfect" = "Perfect";
    MESSAGES "messages" = "M_essages";
    BOARD "board" = "Board";
    COLUMNS "columns" = "Fields _horizontally";
    ROWS "rows" = "Fields _vertically";
    RUN "run" = "Stones in a _row";
    BEGIN_ANEW "begin_anew" = "Begin a _new game";
    USE "use" = "_Use";

    // The online help.
    MANUAL "manual" = "Online help";
    RULES_TAB "rules_tab" = "_Rules";
    BUTTONS_TAB "buttons_tab" = "_Buttons";
    KEYS_TAB "keys_tab" = "_Keys";
    ABOUT_RULES "about_rules" =
        "Two players take turns to drop a stone into a column, where it falls to \
         the lowest free field. Click anywhere in the column, or use the \
         keys.\n\nWhoever first has enough stones in a row wins: across, upright \
         or slanting. Four are enough, unless the preferences say otherwise. A \
         full board with no such row is a draw.\n\nA dot marks the last stone. \
         The games won and drawn are counted under the board.\n\nWhen two \
         computers play, Space or a click pauses them.";
    ABOUT_NEW_GAME "about_new_game" = "Clears the board.";
    ABOUT_BACK "about_back" =
        "Takes back your last stone, and the computer's reply.";
    ABOUT_HELP "about_help" =
        "Searches for your best move, and makes that field blink. If it proves a \
         win or a loss, it tells you first.";
    ABOUT_SWAP "about_swap" =
        "You take over your opponent's stones, and your opponent is to move. Each \
         of you keeps name and colour, so the stones change theirs.";
    ABOUT_ANALYSIS "about_analysis" =
        "Shows over each column what is proved of playing there: a win (+) or a \
         loss (-) in so many moves, a draw (=), or nothing yet (?).";
    ABOUT_BEGINNER "about_beginner" =
        "Who begins the next game. After a game with no winner, Winner and Loser \
         act as Alternate.";
    ABOUT_DEPTH "about_depth" =
        "How many moves the computer, Help and the analysis look ahead. Perfect \
         solves the game where it can.";
    ABOUT_MESSAGES "about_messages" =
        "The computer tells you when it has proved a win or a loss.";
    ABOUT_BOARD "about_board" =
        "It can change only while it is empty, or if you tick the box that begins \
         a new game.";
    ABOUT_SAVE "about_save" =
        "Uses your choices, and keeps them for next time.";
    ABOUT_USE "about_use" = "Uses them until you quit.";
    AIM_KEYS "aim_keys" = "Left, Right, Home, End";
    AIM "aim" = "Choose a column";
    DROP_KEYS "drop_keys" = "Down, Space, Return";
    DROP "drop" = "Drop a stone";
    DROP_INTO "drop_into" = "Drop into that column";
    BACKSPACE_KEY "backspace_key" = "Backspace";
    NEXT_CONTROL "next_control" = "Next button or field";
    FULL_SCREEN "full_screen" = "Full screen";
    ZOOM_IN "zoom_in" = "Zoom in";
    ZOOM_OUT "zoom_out" = "Zoom out";
    ZOOM_RESET "zoom_reset" = "Usual size";
    QUIT_KEYS "quit_keys" = "Ctrl+Q";
    QUIT "quit" = "Quit";
}

pub fn load(settings: &Settings) -> Catalog {
    Catalog::load(settings, &CATALOGS, &[ALL, midend::words::ALL].concat())
}

/// A caption without its mnemonic's mark or its dots.
pub fn plain(caption: &str) -> String {
    caption.trim_end_matches('.').replacen('_', "", 1)
}

/// The letter that a caption underlines, in lower case.
pub fn mnemonic(caption: &str) -> Option<char> {
    let (_, rest) = caption.split_once('_')?;
    rest.chars().next()?.to_lowercase().next()
}

/// Seat 0 is player 1.
pub fn player(catalog: &Catalog, seat: usize) -> String {
    catalog.format(PLAYER, &[("number", &(seat + 1))])
}

/// What a player is called. A computer's name is ghosted, so it has none of its own.
pub fn name(catalog: &Catalog, game: &Match, hue: Hue) -> String {
    let player = game.player(hue);
    match player.mode {
        Mode::Human => player.name.as_str().to_owned(),
        Mode::Computer if game.has_person() => catalog.text(COMPUTER).to_owned(),
        Mode::Computer => format!("{} {}", catalog.text(COMPUTER), hue as u8 + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect::settings::TABLE;
    use crate::settings::Message;

    #[test]
    fn german_and_italian_are_complete() {
        Catalog::assert_complete(&CATALOGS, &[ALL, midend::words::ALL].concat());
    }

    #[test]
    fn no_two_controls_of_a_window_share_a_mnemonic() {
        let windows: [&[Message]; 4] = [
            &[NEW_GAME, BACK, HELP, SWAP, PREFERENCES, ANALYSIS],
            &[NOT_AGAIN, OK],
            &[RULES_TAB, BUTTONS_TAB, PREFERENCES, KEYS_TAB, CHANGE_KEYS],
            &[
                NAME_1, NAME_2, MODE_1, MODE_2, BEGINNER, DEPTH, MESSAGES, COLUMNS, ROWS, RUN,
                BEGIN_ANEW, SAVE, USE, CANCEL,
            ],
        ];
        for language in ["en", "de", "it"] {
            let catalog =
                load(&Settings::from_options(&TABLE, &["-xnllanguage", language]).unwrap());
            let letter = |&message: &Message| mnemonic(catalog.text(message)).unwrap();
            for window in windows {
                let letters: std::collections::BTreeSet<_> = window.iter().map(letter).collect();
                assert_eq!(letters.len(), window.len(), "{language}: {window:?}");
            }
        }
    }
}
