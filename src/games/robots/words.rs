//! Everything that the game says, in English.

use super::keys::COMMANDS;
use crate::base::messages;
use crate::settings::{Domain, stock_files};

pub static DOMAIN: Domain = Domain::new(
    "gnobots2",
    || [ALL, &COMMANDS.labels()].concat(),
    stock_files![
        "catalogs/gnobots2.da.toml",
        "catalogs/gnobots2.de.toml",
        "catalogs/gnobots2.it.toml",
    ],
);

messages! {
    // The menus and the list of keys.
    GAME_MENU "game_menu" = "_Game";
    GAME_NEW_GAME "game_new_game" = "_New Game";
    GAME_GAME_TYPE "game_game_type" = "Game _Type...";
    GAME_END_GAME "game_end_game" = "_End Game";
    GAME_UNDO "game_undo" = "_Undo";
    GAME_REDO "game_redo" = "_Redo";
    GAME_SCORES "game_scores" = "_Scores...";
    GAME_PREFERENCES "game_preferences" = "_Preferences...";
    GAME_FULL_SCREEN "game_full_screen" = "_Full Screen";
    GAME_QUIT "game_quit" = "_Quit";
    MOVE_MENU "move_menu" = "_Move";
    HELP_MENU "help_menu" = "_Help";
    HELP_HOW_TO_PLAY "help_how_to_play" = "_How to Play";
    HELP_KEYS "help_keys" = "_Keys";
    HELP_CHANGE_KEYS "help_change_keys" = "_Change Keys...";
    HELP_ABOUT "help_about" = "_About";
    MOVE_UP_LEFT "move_up_left" = "Up Left";
    MOVE_UP "move_up" = "Up";
    MOVE_UP_RIGHT "move_up_right" = "Up Right";
    MOVE_LEFT "move_left" = "Left";
    MOVE_STAND_STILL "move_stand_still" = "Stand Still";
    MOVE_RIGHT "move_right" = "Right";
    MOVE_DOWN_LEFT "move_down_left" = "Down Left";
    MOVE_DOWN "move_down" = "Down";
    MOVE_DOWN_RIGHT "move_down_right" = "Down Right";
    MOVE_TELEPORT "move_teleport" = "Teleport";
    MOVE_RANDOM_TELEPORT "move_random_teleport" = "Random Teleport";
    MOVE_WAIT "move_wait" = "Wait";
    GESTURE_CLICK "gesture_click" = "Click";
    GESTURE_STEP_TOWARDS_THE_POINTER "gesture_step_towards_the_pointer" = "Step towards the pointer";
    GESTURE_SHIFT "gesture_shift" = "Shift";
    GESTURE_WITH_A_STEP_RUN "gesture_with_a_step_run" = "With a step, run while that is safe";
    GESTURE_F "gesture_f" = "F10";
    GESTURE_MENUS "gesture_menus" = "Menus";

    // Its card in the launcher.
    SUMMARY "summary" = "Step aside, and lure the robots into each other.";
    CARD_STEP "card_step" = "Step";
    CARD_TELEPORT "card_teleport" = "Teleport";
    CARD_WAIT_FOR_THEM "card_wait_for_them" = "Wait for them";
}
