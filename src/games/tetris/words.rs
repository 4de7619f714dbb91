//! What the game says, in English.

use super::commands::COMMANDS;
use super::rules::Style;
use crate::base::{Message, messages};
pub use crate::host::midend::words::{ANY_KEY_STARTS, CANCEL, KEY_PLAYS_AGAIN, OK, SAVE};
use crate::settings::{Domain, stock_files};

pub fn title(style: Style) -> Message {
    match style {
        Style::Original => ORIGINAL,
        Style::Modern => MODERN,
        Style::Marathon => MARATHON,
        Style::Sprint => SPRINT,
        Style::Ultra => ULTRA,
    }
}

pub static DOMAIN: Domain = Domain::new(
    "wbtris",
    || [ALL, &COMMANDS.labels()].concat(),
    stock_files![
        "catalogs/wbtris.da.toml",
        "catalogs/wbtris.de.toml",
        "catalogs/wbtris.it.toml",
    ],
);

messages! {
    // The buttons. Their keys are P, S, O, N and H in every language, so underline no other letter.
    PAUSE "pause_button" = "_Pause";
    GO_ON "go_on" = "Go on";
    STATISTIC "statistic" = "_Statistic";
    OPTIONS "options" = "_Options";
    NEW_GAME "new_game_button" = "_New Game";
    SCORES "scores_button" = "_Hiscore";

    // Beside the well, and over it.
    NEXT "next" = "Next";
    HOLD_BOX "hold_box" = "Hold";
    HISCORE "hiscore" = "Hiscore";
    SCORE "score" = "Score";
    LEVEL "level" = "Level";
    LINES "lines" = "Lines";
    BEST_TIME "best_time" = "Best";
    PIECES "pieces" = "Pieces";
    LINES_TO_GO "lines_to_go" = "Lines to go";
    TIME "time" = "Time";
    TIME_LEFT "time_left" = "Time left";
    PACE "pace" = "Pieces/s";
    GAME_OVER "game_over" = "Game over.";
    LINES_DONE "lines_done" = "{lines} lines in {time}!";
    TIME_UP "time_up" = "Time is up.";
    STANDARD_ONLY "standard_only" = "Marathon, sprint and ultra use the standard pieces.";

    // What has just been achieved.
    SINGLE "single" = "Single";
    DOUBLE "double" = "Double";
    TRIPLE "triple" = "Triple";
    FOUR_ROWS "four_rows" = "Tetris";
    T_SPIN "t_spin" = "T-spin";
    MINI_T_SPIN "mini_t_spin" = "Mini T-spin";
    BACK_TO_BACK "back_to_back" = "Back-to-back";
    COMBO "combo" = "Combo {count}";
    ALL_CLEAR "all_clear" = "All clear";
    NEW_LEVEL "new_level" = "Level {level}";

    // Options.
    OPTIONS_TITLE "options_title" = "Options";
    GAME_PAGE "game_page" = "_Game";
    PIECES_PAGE "pieces_page" = "Pi_eces";
    CONTROLS_PAGE "controls_page" = "_Controls";
    START_LEVEL "start_level" = "Start _level";
    PULL_DOWN_SPEED "pull_down_speed" = "_Pull-down speed";
    NAME "name" = "_Name";
    NAME_OPTION "name_option" = "N_ame option";
    LOCK_NAME "lock_name" = "Lock name";
    ASK_NAME "ask_name" = "Ask name";
    SHOW_NEXT "show_next" = "_Show next object";
    RULES "rules" = "_Rules";
    ORIGINAL "original" = "Original";
    MODERN "modern" = "Modern";
    MARATHON "marathon" = "Marathon: 150 lines";
    SPRINT "sprint" = "Sprint: 40 lines, timed";
    ULTRA "ultra" = "Ultra: two minutes";
    TILE_SET "tile_set" = "_Tile set";
    NOW_MODERN "now_modern" = "The rules are now Modern, with other keys, so that this set can be played.";
    EDIT_TILES "edit_tiles" = "E_dit...";
    BLOCKS "blocks" = "_Blocks";
    AUTO_BLOCKS "auto_blocks" = "To suit the rules";
    WORKBENCH_BLOCKS "workbench_blocks" = "Workbench";
    COLOUR_BLOCKS "colour_blocks" = "Colour";
    SHIFT_DELAY "shift_delay" = "Auto-shift _delay";
    SHIFT_RATE "shift_rate" = "Auto-shift _rate";
    MILLISECONDS "milliseconds" = "{count} ms";
    PER_SECOND "per_second" = "{count} a second";
    NO_REPEAT "no_repeat" = "Off";
    TO_THE_WALL "to_the_wall" = "To the wall";
    SOUND "sound" = "_Sound";
    KEYS "keys" = "Change the _keys...";
    INFO "info" = "_Info";

    // Info, Statistic and quitting.
    INFO_TITLE "info_title" = "Info";
    INFO_TEXT "info_text" = "Part of xarcade {version}.\n\nAfter WBTRIS 1.54 for the Amiga Workbench,\nby Ralf Pieper and Dirk Böhmer.\n\nIn the game, F1 lists the keys.";
    STATISTIC_TITLE "statistic_title" = "Statistic";
    ONE_PIECE_SO_FAR "one_piece_so_far" = "1 piece so far";
    PIECES_SO_FAR "pieces_so_far" = "{count} pieces so far";
    QUIT_TITLE "really_quit_title" = "Quit";
    REALLY_QUIT "really_quit" = "Do you really want to quit?";
    YES "really_quit_yes" = "_Yes";
    OOPS "really_quit_no" = "_Oops!";

    // The tile editor.
    EDITOR_TITLE "editor_title" = "Tile editor";
    EDITOR_HINT "editor_hint" = "Click or drag to draw, or Tab to a grid and use the arrows and Space.";
    EMPTY_PIECE "empty_piece" = "Piece {number} is empty. Give it a block.";
    NO_NAME "unnamed_set" = "Give the set a name.";
    BAD_NAME "bad_name" = "Give the set a name with no slash, and no dot in front.";
    STOCK_NAME "stock_name" = "A built-in set has that name. Choose another.";
    REPLACE_TITLE "replace_title" = "Replace the tile set?";
    REPLACE_QUESTION "replace_question" = "You already have a set called {name}.";
    REPLACE "replace" = "_Replace";
    DISCARD_TITLE "discard_tiles_title" = "Discard the tiles?";
    DISCARD_QUESTION "discard_tiles" = "These pieces have not been saved.";
    DISCARD "discard_button" = "_Discard";
    KEEP_EDITING "keep_editing" = "_Keep editing";

    // The score tables.
    ROWS_COLUMN "rows_column" = "Rows";
    PIECES_COLUMN "pieces_column" = "Pieces";
    MODERN_TABLE "modern_table" = "modern";
    MARATHON_TABLE "marathon_table" = "marathon";
    SPRINT_TABLE "sprint_table" = "sprint";
    ULTRA_TABLE "ultra_table" = "ultra";

    // How a recent game ended. The English must match what the rules write.
    OUTCOME_LINE "outcome_line" = "{state}: score {score}, lines {lines}, level {level}, blocks {blocks}";
    OUTCOME_OVER "outcome_over" = "game over";
    OUTCOME_UNFINISHED "outcome_unfinished" = "unfinished";

    // Its card in the launcher.
    SUMMARY "summary" = "Turn the falling pieces, and fill rows before they pile up.";
    CARD_MOVE "card_move" = "Move";
    CARD_TURN "card_turn" = "Turn";
    CARD_PULL_DOWN_DROP "card_pull_down_drop" = "Pull down; drop";
    CARD_BEST "card_best" = "{score}, level {level}";
}
