//! What minesweeper says in its window, apart from its menus.

use super::commands::COMMANDS;
use crate::base::messages;
use crate::settings::{Domain, stock_files};

pub static DOMAIN: Domain = Domain::new(
    "xminesweep",
    || [ALL, &COMMANDS.labels()].concat(),
    stock_files![
        "catalogs/xminesweep.da.toml",
        "catalogs/xminesweep.de.toml",
        "catalogs/xminesweep.it.toml",
    ],
);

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

    // The menus and the list of keys.
    GAME_MENU "game_menu" = "_Game";
    GAME_RESTART "game_restart" = "_Restart";
    GAME_THIS_FIELD_AGAIN "game_this_field_again" = "This field _again";
    GAME_UNDO "game_undo" = "_Undo";
    GAME_REDO "game_redo" = "Re_do";
    GAME_PAUSE "game_pause" = "_Pause";
    GAME_HINT "game_hint" = "_Hint";
    GAME_BEST_TIMES "game_best_times" = "_Best times...";
    GAME_STATISTICS "game_statistics" = "S_tatistics...";
    GAME_SOUND "game_sound" = "_Sound";
    GAME_FULL_SCREEN "game_full_screen" = "_Full screen";
    GAME_QUIT "game_quit" = "_Quit";
    FIELD_MENU "field_menu" = "_Field";
    FIELD_BEGINNER "field_beginner" = "_Beginner";
    FIELD_INTERMEDIATE "field_intermediate" = "_Intermediate";
    FIELD_EXPERT "field_expert" = "_Expert";
    FIELD_ORIGINAL "field_original" = "_Original";
    FIELD_CUSTOM "field_custom" = "_Custom...";
    FIELD_GAME_ID "field_game_id" = "_Game ID...";
    FIELD_COPY_GAME_ID "field_copy_game_id" = "Co_py game ID";
    FIELD_LARGER_CELLS "field_larger_cells" = "_Larger cells";
    FIELD_SMALLER_CELLS "field_smaller_cells" = "_Smaller cells";
    FIELD_WHOLE_FIELD "field_whole_field" = "_Whole field";
    FIELD_USUAL_SIZE "field_usual_size" = "_Usual size";
    RULES_MENU "rules_menu" = "Ru_les";
    RULES_ORIGINAL "rules_original" = "_Original";
    RULES_STANDARD "rules_standard" = "_Standard";
    RULES_MODERN "rules_modern" = "_Modern";
    HELP_MENU "help_menu" = "_Help";
    HELP_KEYS_AND_BUTTONS "help_keys_and_buttons" = "_Keys and buttons";
    HELP_CHANGE_KEYS "help_change_keys" = "_Change keys...";
    HELP_ABOUT "help_about" = "_About...";
    GESTURE_LEFT_BUTTON "gesture_left_button" = "Left button";
    GESTURE_EXPOSE "gesture_expose" = "Expose";
    GESTURE_RIGHT_BUTTON "gesture_right_button" = "Right button";
    GESTURE_MARK_BY_THE_ORIGINAL "gesture_mark_by_the_original" = "Mark; by the original rules, mark all to win";
    GESTURE_MIDDLE_BUTTON "gesture_middle_button" = "Middle button";
    GESTURE_QUESTION_BY_NEWER_RULES "gesture_question_by_newer_rules" = "Question; by newer rules, as left on a number";
    GESTURE_SHIFT "gesture_shift" = "Shift";
    GESTURE_WITH_A_CURSOR_KEY "gesture_with_a_cursor_key" = "With a cursor key, five cells";
    GESTURE_TAB_F "gesture_tab_f" = "Tab, F10";
    GESTURE_THE_CONTROLS_THE_MENUS "gesture_the_controls_the_menus" = "The controls, the menus";

    // Its card in the launcher.
    SUMMARY "summary" = "Read the numbers and flag every mine, against the clock.";
    CARD_OPEN_A_CELL "card_open_a_cell" = "Open a cell";
    CARD_FLAG_A_MINE "card_flag_a_mine" = "Flag a mine";
    CARD_HINT "card_hint" = "Hint";
    CARD_RIGHT_CLICK "card_right_click" = "Right click";
}
