//! What minesweeper says in its windows, in English.

use super::commands::COMMANDS;
use crate::base::messages;
pub use crate::host::midend::words::{CANCEL, CLICK, OK};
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
    // The controls. With Alt, their letters and those of the menus work anywhere in the window.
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

    // At the end of a game.
    DISCARD_LOST "discard_lost" = "This ends the game in progress. It counts as a loss in the statistics.";
    AFTER_LOSS "after_loss" = "{undo} undoes, {new} restarts";
    THREE_BV "three_bv" = "3BV";
    THREE_BV_RATE "three_bv_rate" = "3BV/s";
    CLICKS "clicks" = "Clicks";
    EFFICIENCY "efficiency" = "Efficiency";

    // Fields, in an outcome or anywhere else, and the score tables that are named after them.
    FIELD_OF_ONE "outcome_field_of_one" = "{columns} x {rows}, 1 mine";
    FIELD "outcome_field" = "{columns} x {rows}, {mines} mines";
    STANDARD_TABLE "standard_table" = "{field}, standard rules";
    MODERN_TABLE "modern_table" = "{field}, modern rules";

    // A custom field.
    CUSTOM_FIELD "custom_field" = "Custom field";
    WIDTH "width" = "_Width";
    HEIGHT "height" = "_Height";
    MINES "mines" = "_Mines";
    MOST_MINES "most_mines" = "Up to a third of the cells may be mines.";
    BAD_SIZE "bad_size" = "A field must be {least} to {most} cells each way.";
    BAD_COUNT "bad_count" = "A field of {columns} x {rows} takes 1 to {most} mines.";
    PLAY "play" = "_Play";

    // The game ID.
    GAME_ID "game_id" = "Game ID";
    ID_COPIED "id_copied" = "The game ID is copied";
    ID_PURPOSE "id_purpose" = "A game ID gives a friend the same mines and the same opening. Such a game enters no table.";
    THIS_FIELD "this_field" = "This field";
    NO_ID_YET "no_id_yet" = "It gets an ID at the first click.";
    COPY "copy" = "C_opy";
    OTHER_FIELD "other_field" = "_Another";
    NOT_AN_ID "not_an_id" = "That is not a whole game ID. Check it for a wrong or missing letter.";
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

    // About.
    ABOUT_TITLE "about_title" = "About XMinesweep";
    ABOUT_HEADING "about_heading" = "XMinesweep, from xarcade {version}";
    ABOUT "about" = "After the game by Ashley Roll.\n\nA number tells how many of the eight cells around it hold a mine. Mark every mine to win; under standard or modern rules, expose every other cell.";

    // The menus.
    GAME_MENU "game_menu" = "_Game";
    RESTART_ITEM "restart_item" = "_Restart";
    AGAIN_ITEM "again_item" = "This field _again";
    UNDO_ITEM "undo_item" = "_Undo";
    REDO_ITEM "redo_item" = "Re_do";
    PAUSE_ITEM "pause_item" = "_Pause";
    HINT_ITEM "hint_item" = "_Hint";
    BEST_TIMES_ITEM "best_times_item" = "_Best times...";
    STATISTICS_ITEM "statistics_item" = "S_tatistics...";
    SOUND_ITEM "sound_item" = "_Sound";
    FULL_SCREEN_ITEM "full_screen_item" = "_Full screen";
    QUIT_ITEM "quit_item" = "_Quit";
    FIELD_MENU "field_menu" = "_Field";
    BEGINNER_ITEM "beginner_item" = "_Beginner";
    INTERMEDIATE_ITEM "intermediate_item" = "_Intermediate";
    EXPERT_ITEM "expert_item" = "_Expert";
    ORIGINAL_FIELD_ITEM "original_field_item" = "_Original";
    CUSTOM_ITEM "custom_item" = "_Custom...";
    GAME_ID_ITEM "game_id_item" = "_Game ID...";
    COPY_ID_ITEM "copy_id_item" = "Co_py game ID";
    ZOOM_IN_ITEM "zoom_in_item" = "_Larger cells";
    ZOOM_OUT_ITEM "zoom_out_item" = "_Smaller cells";
    ZOOM_WHOLE_ITEM "zoom_whole_item" = "_Whole field";
    ZOOM_RESET_ITEM "zoom_reset_item" = "_Usual size";
    RULES_MENU "rules_menu" = "Ru_les";
    ORIGINAL_RULES_ITEM "original_rules_item" = "_Original";
    STANDARD_RULES_ITEM "standard_rules_item" = "_Standard";
    MODERN_RULES_ITEM "modern_rules_item" = "_Modern";
    HELP_MENU "help_menu" = "_Help";
    KEYS_ITEM "keys_item" = "_Keys and buttons";
    CHANGE_KEYS_ITEM "change_keys_item" = "_Change keys...";
    ABOUT_ITEM "about_item" = "_About...";

    // How a recent game ended. The English must match what the rules write.
    OUTCOME_HELPED "outcome_helped" = "{game}, with help";
    OUTCOME_REPEATED "outcome_repeated" = "{game}, a repeated field";
    OUTCOME_LINE "outcome_line" = "{stage} after {seconds} s on {field}: {exposed} exposed, {marks} marked";
    OUTCOME_NOT_BEGUN "outcome_not_begun" = "not begun";
    OUTCOME_UNFINISHED "outcome_unfinished" = "unfinished";
    OUTCOME_WON "outcome_won" = "won";
    OUTCOME_EXPLODED "outcome_exploded" = "exploded";
    OUTCOME_MISSED "outcome_missed" = "missed some";

    // Its card in the launcher.
    SUMMARY "summary" = "Read the numbers and flag every mine, against the clock.";
    CARD_EXPOSE "card_expose" = "Open a cell";
    CARD_MARK "card_mark" = "Flag a mine";
    CARD_HINT "card_hint" = "Hint";
    CARD_RIGHT_CLICK "card_right_click" = "Right click";
    CARD_BEST "card_best" = "{time} on {field}";

    // The list of keys.
    LEFT_BUTTON "left_button" = "Left button";
    LEFT_BUTTON_HELP "left_button_help" = "Expose";
    RIGHT_BUTTON "right_button" = "Right button";
    RIGHT_BUTTON_HELP "right_button_help" = "Mark; by the original rules, mark all to win";
    MIDDLE_BUTTON "middle_button" = "Middle button";
    MIDDLE_BUTTON_HELP "middle_button_help" = "Question; by newer rules, as left on a number";
    SHIFT_HELP "shift_help" = "With a cursor key, five cells";
    FOCUS_KEYS "focus_keys" = "Tab, F10";
    FOCUS_KEYS_HELP "focus_keys_help" = "The controls, the menus";
}
