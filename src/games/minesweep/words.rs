//! What minesweeper says in its window, apart from its menus.

use crate::settings::messages;

messages! {
    // The controls.
    MINES_LEFT "mines_left" = "Mines Left";
    TIME "time" = "Time";
    RESTART "restart" = "_Restart";
    PAUSE "pause_button" = "_Pause";
    GO_ON "go_on" = "Go _on";
    HINT "hint" = "H_int";
    QUIT "quit" = "_Quit";
    NUMBER_OF_MINES "number_of_mines" = "_Number of Mines";

    // The rules, and what they ask.
    ORIGINAL_RULES "original_rules" = "Original rules";
    STANDARD_RULES "standard_rules" = "Standard rules";
    MODERN_RULES "modern_rules" = "Modern rules";
    ORIGINAL_AIM "original_aim" = "Mark every mine. Even the first click may hit one.";
    STANDARD_AIM "standard_aim" = "Clear the safe cells. The first click opens an area.";
    MODERN_AIM "modern_aim" = "Clear the safe cells. You never need to guess.";

    // The status line.
    READY "ready_to_begin" = "Ready - Click to begin";
    LAYING "laying" = "Laying the mines...";
    PLAYING "playing" = "Playing";
    PAUSED "paused" = "Paused";
    REPLAYING "replaying" = "Replaying";
    MAY_NEED_GUESS "may_need_guess" = "This field may need a guess";
    NOW_MARK "now_mark" = "Now mark the mines to win";
    ALL_OPEN "all_open" = "Every safe cell is open, but these rules want each mine marked.";
    PRACTICE "practice" = "This is a practice game, and it enters no table.";
    PRACTICE_WIN "practice_win" = "A practice win.";
    WON "won" = "You Won!!";
    EXPLODED "exploded" = "You just exploded!";
    MISSED "missed" = "You missed some.";

    // The hint.
    WRONG_MARK "wrong_mark" = "Safe: your mark is wrong";
    FIRST_IS_SAFE "first_is_safe" = "Any first cell is safe";
    SAFE_BY_NUMBERS "safe_by_numbers" = "Safe, by the lit numbers";
    MINE_BY_NUMBERS "mine_by_numbers" = "A mine, by the lit numbers";
    SAFE_BY_COUNT "safe_by_count" = "Safe, by counting mines";
    MINE_BY_COUNT "mine_by_count" = "A mine, by counting mines";
    HINT_AGAIN "hint_again" = "Ask again for the chances of the other cells.";
    BEST_GUESS "best_guess" = "Best guess: {chance}% to be a mine";
    CHANCES "chances" = "The cells show their risk in percent.";
    ELSEWHERE "elsewhere" = "The others have {chance}%.";
    NOTHING_PROVED "nothing_proved" = "No safe cell was found";
    TOO_TANGLED "too_tangled" = "There are too many possibilities to count the chances.";

    // After a game.
    AFTER_LOSS "after_loss" = "{undo} undoes, {new} restarts";
    THREE_BV "three_bv" = "3BV";
    THREE_BV_RATE "three_bv_rate" = "3BV/s";
    CLICKS "clicks" = "Clicks";
    EFFICIENCY "efficiency" = "Efficiency";

    // The game ID.
    GAME_ID "game_id" = "Game ID";
    ID_COPIED "id_copied" = "The game ID is copied";
    ID_PURPOSE "id_purpose" = "A game ID gives a friend the same mines and the same opening. Such a game enters no table.";
    THIS_FIELD "this_field" = "This field";
    NO_ID_YET "no_id_yet" = "It gets an ID at the first click.";
    COPY "copy" = "C_opy";
    OTHER_FIELD "other_field" = "_Another";
    NOT_AN_ID "not_an_id" = "That is not a whole game ID. Check it for a wrong or missing letter.";
    PLAY "play" = "_Play";
    CLOSE "close_dialog" = "_Close";

    // The statistics.
    STATISTICS "statistics" = "Statistics";
    FIELD_COLUMN "field_column" = "Field";
    RULES_COLUMN "rules_column" = "Rules";
    GAMES_COLUMN "games_column" = "Games";
    WINS_COLUMN "wins_column" = "Won";
    WIN_RATE_COLUMN "win_rate_column" = "Win rate";
    STREAK_COLUMN "streak_column" = "Streak";
    BEST_STREAK_COLUMN "best_streak_column" = "Best streak";
    WHAT_COUNTS "what_counts" = "A game is lost if you give it up, undo or take a hint. Practice is not counted.";
}
