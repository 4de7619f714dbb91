//! Everything that the game says, in English. `catalogs/` holds the translations.

use super::rules::notation::{BadMove, Fault};
use super::rules::{Hue, Match, Mode, Name};
use crate::base::{Message, Phrase, messages};
pub use crate::host::midend::words::{CANCEL, CHANGE_KEYS, NEW_GAME, OK, SAVE};
use crate::settings::{Domain, stock_files};

pub static DOMAIN: Domain = Domain::new(
    "xwins",
    || ALL.to_vec(),
    stock_files![
        "catalogs/xwins.da.toml",
        "catalogs/xwins.de.toml",
        "catalogs/xwins.it.toml",
    ],
);

messages! {
    // The main window.
    BACK "back" = "_Back";
    HELP "help" = "_Help";
    SWAP "swap" = "_Swap";
    PREFERENCES "preferences" = "_Preferences...";
    ANALYSIS "analysis" = "_Analysis";
    FORWARD "forward" = "_Forward";
    REVIEW "review" = "_Review";
    TWO_DISPLAYS "two_displays" = "_Two Displays...";
    POSITION "position" = "Position";
    COPY "copy_position" = "Copy";
    PASTE "paste_position" = "Paste";
    COPIED "copied" = "The position is on the clipboard";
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

    // Beside the board.
    BANNER_DRAWN "banner_drawn" = "A draw";
    KEY_REVIEWS "key_reviews" = "{key} reviews the game, and shows where it turned.";
    LOOKING_BACK "looking_back" =
        "You are looking at another position. Play a stone to go on from here.";
    COMPUTER_WAITS "computer_waits" = "Press Space to let {name} go on from here";
    SOLVING "solving" = "Solving. Each result appears under its column as it is proved.";
    ESTIMATES "estimates" =
        "Filled labels are proved. #1, #2 and so on are only an estimate: they \
         rank the columns that are too hard to solve.";
    REVIEWING "reviewing" = "Reviewing the game";
    CAN_WIN "can_win" = "{name} can force a win";
    CAN_DRAW "can_draw" = "A draw with the best play";
    NOT_PROVED "not_proved" = "Nothing is proved here";
    LOST_WIN "lost_win" = "{name} threw away a win";
    LOST_DRAW "lost_draw" = "{name} threw away a draw";
    MOVE_LOSES "move_loses" = "Column {column} loses.";
    MOVE_DRAWS "move_draws" = "Column {column} is a draw at best.";
    BETTER "better" = "Column {columns} would have kept it.";
    EITHER "either" = "{one} or {other}";
    MISTAKES "mistakes" = "Mistakes marked: {count}. {keys} go to them.";
    NO_MISTAKES "no_mistakes" = "No move is proved to be a mistake.";
    UNPROVED "unproved" = "The dotted part is too hard to solve, and may hide mistakes.";

    // A position that cannot be used.
    NOT_PASTED "not_pasted" = "The pasted text is no position: {cause}.";
    NO_MOVES "no_moves" = "it has no moves";
    NO_SUCH_COLUMN "no_such_column" = "move {number} is in no column of this board";
    COLUMN_FULL "column_full" = "move {number} is in a full column";
    AFTER_THE_END "after_the_end" = "move {number} comes after the end of the game";

    // Two displays.
    ABOUT_INVITING "about_inviting" =
        "Play another user of this computer, each at your own display. Whoever \
         invites is player 1, and their preferences set the board and the beginner.";
    LOGIN "login" = "_Login";
    INVITE "invite" = "_Invite";
    INVITATIONS "invitations" = "Invitations waiting for you";
    JOIN "join" = "_Join";
    NO_SUCH_USER "no_such_user" = "this host has no user {login}";
    UNREACHABLE "unreachable" = "cannot reach {login} on a local socket: {cause}";
    LEAVE_QUESTION "leave_question" = "Leave the match with {name}?";
    LEAVE "leave" = "_Leave";
    AWAITING_GUEST "awaiting_guest" = "Waiting for {name} to join";
    AWAITING_HOST "awaiting_host" = "No invitation from {name} yet";
    HOW_TO_JOIN "how_to_join" = "{name} can join under Two Displays, or with:\n{command}";
    HAS_LEFT "has_left" = "{name} has left. The game goes on when they join again.";
    HAS_STALLED "has_stalled" =
        "{name} has stopped answering. The game goes on when they join again.";
    OTHER_VERSION "other_version" = "{name} runs a version of X-Wins that cannot play with this one.";
    PEER_FAULT "peer_fault" =
        "The program of {name} broke the rules, and was cut off. Your game is as it was.";
    ASKS_BACK "asks_back" = "{name} asks to go back. Stones to be taken off: {count}.";
    ASKS_NEW_GAME "asks_new_game" = "{name} asks for a new game.";
    AGREE "agree" = "A_gree";
    REFUSE "refuse" = "R_efuse";
    AWAITING_CONSENT "awaiting_consent" = "Waiting for {name} to agree.";
    NOT_AGREED "not_agreed" = "{name} has not agreed.";

    // Under a column. A word that does not fit gives way to a sign.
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
    MORE_TAB "more_tab" = "_More";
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
        "Shows under each column what the solver proves of playing there: a win (+) \
         or a loss (-) in so many moves, or a draw (=). A rank such as #1 is only \
         an estimate.";
    ABOUT_FORWARD "about_forward" =
        "Brings back what Back took, until another stone is played. A click in the \
         move list, or the wheel, shows any position of the game.";
    ABOUT_REVIEW "about_review" =
        "After a game, draws who could force a win after each move, and marks the \
         moves that threw away a win or a draw. Play a stone to go on from any \
         point. Looking back does not change the tally.";
    ABOUT_POSITION "about_position" =
        "The columns played so far. Copy it, or paste one to start from there.";
    ABOUT_TWO_DISPLAYS "about_two_displays" =
        "Invites another user of this computer, or joins one. Back and New Game \
         then need the other's consent, and Help and Analysis are off until the \
         game ends.";
    PREVIOUS_MISTAKE "previous_mistake" = "Previous mistake";
    NEXT_MISTAKE "next_mistake" = "Next mistake";
    ABOUT_BEGINNER "about_beginner" =
        "Who begins the next game. After a game with no winner, Winner and Loser \
         act as Alternate.";
    ABOUT_DEPTH "about_depth" =
        "How many moves the computer and Help look ahead. Perfect solves the game \
         where it can, as Analysis and Review always do.";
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
    AIM_LEFT "aim_left" = "Aim one column left";
    AIM_RIGHT "aim_right" = "Aim one column right";
    AIM_FIRST "aim_first" = "Aim at the first column";
    AIM_LAST "aim_last" = "Aim at the last column";
    DROP_KEYS "drop_keys" = "Down, Space, Return";
    DROP "drop" = "Drop a stone";
    DROP_INTO "drop_into" = "Drop into that column";
    DROP_INTO_COLUMN "drop_into_column" = "Drop into column {number}";
    BACKSPACE_KEY "backspace_key" = "Backspace";
    NEXT_CONTROL "next_control" = "Next button or field";
    FULL_SCREEN "full_screen" = "Full screen";
    ZOOM_IN "zoom_in" = "Zoom in";
    ZOOM_OUT "zoom_out" = "Zoom out";
    ZOOM_RESET "zoom_reset" = "Usual size";
    QUIT_KEYS "quit_keys" = "Ctrl+Q";
    QUIT "quit" = "Quit";

    // Its card in the launcher.
    SUMMARY "summary" = "Get four in a row, against a friend or a perfect player.";
    CARD_AIM "card_aim" = "Aim";
    CARD_HELP "card_help" = "Help; take back";
    CARD_COMPUTER "card_computer" = "{columns} x {rows} board, lookahead {depth}";
    CARD_PERFECT "card_perfect" = "{columns} x {rows} board, lookahead perfect";
    CARD_PEOPLE "card_people" = "{columns} x {rows} board, two players";

    // The forms of a recording's outcome line, for the recent games.
    OUTCOME_LINE "outcome_line" = "{state}, stones {stones}; tally: red {red}, yellow {yellow}, drawn {drawn}";
    OUTCOME_RED_WON "outcome_red_won" = "red won";
    OUTCOME_YELLOW_WON "outcome_yellow_won" = "yellow won";
    OUTCOME_DRAWN "outcome_drawn" = "drawn";
    OUTCOME_RED_TO_MOVE "outcome_red_to_move" = "red to move";
    OUTCOME_YELLOW_TO_MOVE "outcome_yellow_to_move" = "yellow to move";
}

/// Seat 0 is player 1.
pub fn player(seat: usize) -> String {
    PLAYER.with("number", seat + 1).text()
}

/// Whether somebody chose the name. If not, it is only that of a seat.
pub fn is_chosen(name: &Name) -> bool {
    // The first release stored a seat's name in the player's language.
    let is_seat = |seat: usize| {
        let player = PLAYER.with("number", seat + 1);
        [player.text(), player.english()].contains(&name.as_str().to_owned())
    };
    !(0..2).any(is_seat)
}

/// A name that nobody chose stays with the seat when the players swap.
pub fn seated(name: &Name, seat: usize) -> String {
    match is_chosen(name) {
        true => name.as_str().to_owned(),
        false => player(seat),
    }
}

/// A message whose `{name}` is this player's.
pub fn about(message: Message, game: &Match, hue: Hue) -> String {
    message.with("name", name(game, hue)).text()
}

pub fn bad_move(BadMove { number, fault }: BadMove) -> Phrase {
    let message = match fault {
        Fault::NoSuchColumn => NO_SUCH_COLUMN,
        Fault::ColumnFull => COLUMN_FULL,
        Fault::GameOver => AFTER_THE_END,
    };
    message.with("number", number)
}

/// What a player is called. A computer's name is ghosted, so it has none of its own.
pub fn name(game: &Match, hue: Hue) -> String {
    let (player, seat) = (game.player(hue), usize::from(hue != game.hues()[0]));
    match player.mode {
        Mode::Human => seated(&player.name, seat),
        Mode::Computer if game.has_person() => COMPUTER.text().to_owned(),
        Mode::Computer => format!("{} {}", COMPUTER.text(), seat + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect::settings::TABLE;
    use crate::host::language_tests::Language;

    #[test]
    fn no_two_controls_of_a_window_share_a_mnemonic() {
        let windows: [&[Message]; 5] = [
            &[
                NEW_GAME,
                BACK,
                HELP,
                SWAP,
                PREFERENCES,
                ANALYSIS,
                FORWARD,
                REVIEW,
                TWO_DISPLAYS,
                AGREE,
                REFUSE,
                OK,
            ],
            &[LOGIN, INVITE, JOIN, CANCEL],
            &[NOT_AGAIN, OK],
            &[
                RULES_TAB,
                BUTTONS_TAB,
                MORE_TAB,
                PREFERENCES,
                KEYS_TAB,
                CHANGE_KEYS,
            ],
            &[
                NAME_1, NAME_2, MODE_1, MODE_2, BEGINNER, DEPTH, MESSAGES, COLUMNS, ROWS, RUN,
                BEGIN_ANEW, SAVE, USE, CANCEL,
            ],
        ];
        for language in ["en", "da", "de", "it"] {
            Language::Shipped(language).put_in_force(&TABLE);
            let letter = |&message: &Message| message.mnemonic().unwrap();
            for window in windows {
                let letters: std::collections::BTreeSet<_> = window.iter().map(letter).collect();
                assert_eq!(letters.len(), window.len(), "{language}: {window:?}");
            }
        }
    }
}
