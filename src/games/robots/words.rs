//! Everything that the game says, in English.

use super::keys::COMMANDS;
use crate::base::messages;
pub use crate::host::midend::words::{CLICK, KEEP_PLAYING, NEW_GAME, OK};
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
    // The title.
    MOTTO "motto" = "They come straight for you. Make them crash into each other.";
    PLAYER "player" = "You";
    PLAYER_AIM "player_aim" = "Stay alive";
    SLOW_ROBOT "slow_robot" = "One step a turn";
    FAST_ROBOT "fast_robot" = "Two steps a turn";
    WORTH_ONE "worth_one" = "1 point";
    WORTH "worth" = "{count} points";
    HEAP "heap" = "Heap";
    MOVEABLE_HEAP "moveable_heap" = "Push it at them";
    FIXED_HEAP "fixed_heap" = "Hide behind it";
    ABOUT_CLASSIC "about_classic" = "Slow robots, fixed heaps, and every teleport a gamble";
    ABOUT_SAFE_TELEPORT "about_safe_teleport" = "The same, but waiting earns teleports that land safely";
    ABOUT_ROBOTS2 "about_robots2" = "Fast robots too, and heaps that you can push onto them";
    ABOUT_ROBOTS2_EASY "about_robots2_easy" = "Like robots2, with a free safe teleport on every level";
    ABOUT_NIGHTMARE "about_nightmare" = "Four robots in five are fast, and safety costs double";
    STEP_KEYS "step_keys" = "Move";
    OTHER_WAYS "other_ways" = "The mouse and the arrow keys work too.\nF1 lists every key.";
    HOW_TO_START "how_to_start" = "Click or press Space to play {game}";

    // The moves, in the menu, on the buttons and beside their keys.
    UP_LEFT "up_left" = "Up Left";
    UP "up" = "Up";
    UP_RIGHT "up_right" = "Up Right";
    LEFT "left" = "Left";
    STAND_STILL "stand_still" = "Stand Still";
    RIGHT "right" = "Right";
    DOWN_LEFT "down_left" = "Down Left";
    DOWN "down" = "Down";
    DOWN_RIGHT "down_right" = "Down Right";
    TELEPORT "teleport" = "Teleport";
    SAFE_TELEPORT "safe_teleport" = "Safe Teleport";
    RANDOM_TELEPORT "random_teleport" = "Random Teleport";
    WAIT "wait" = "Wait";

    // The status bar.
    SCORE "score" = "Score";
    SAFE_TELEPORTS "safe_teleports" = "Safe Teleports";
    LEVEL "level" = "Level";
    REMAINING "remaining" = "Remaining";
    WITH_ONE_FAST "with_one_fast" = "{count} (1 fast)";
    WITH_FAST "with_fast" = "{count} ({fast} fast)";
    PRACTICE "practice" = "Practice: {game}";

    // Over the arena, and after a game.
    UNSAFE_MOVE "unsafe_move" = "That move is not safe.";
    NO_SAFE_MOVE "no_safe_move" = "No move is safe: teleport!";
    NO_SAFE_LANDING "no_safe_landing" = "There are no safe locations to teleport to!!";
    CONQUERED "conquered" = "Congratulations, You Have Defeated the Robots!! But Can You do it Again?";
    GAME_OVER_ONE "game_over_one" = "Game over: 1 point.";
    GAME_OVER "game_over" = "Game over: {count} points.";
    PLAY_AGAIN "play_again" = "Space plays again";
    PLAY_AGAIN_OR_CHOOSE "play_again_or_choose" = "Space plays again, {key} another type";

    // The menus.
    GAME_MENU "game_menu" = "_Game";
    NEW_GAME_ITEM "new_game_item" = "_New Game";
    GAME_TYPE_ITEM "game_type_item" = "Game _Type...";
    END_GAME_ITEM "end_game_item" = "_End Game";
    UNDO_ITEM "undo_item" = "_Undo";
    REDO_ITEM "redo_item" = "_Redo";
    SCORES_ITEM "scores_item" = "_Scores...";
    PREFERENCES_ITEM "preferences_item" = "_Preferences...";
    FULL_SCREEN_ITEM "full_screen_item" = "_Full Screen";
    QUIT_ITEM "quit_item" = "_Quit";
    MOVE_MENU "move_menu" = "_Move";
    HELP_MENU "help_menu" = "_Help";
    HOW_TO_PLAY_ITEM "how_to_play_item" = "_How to Play";
    KEYS_ITEM "keys_item" = "_Keys";
    CHANGE_KEYS_ITEM "change_keys_item" = "_Change Keys...";
    ABOUT_ITEM "about_item" = "_About";

    // Preferences.
    PREFERENCES "preferences" = "Preferences";
    CANCEL_PREFERENCES "cancel_preferences" = "C_ancel";
    CONFIGURATION_PAGE "configuration_page" = "_Configuration";
    GAME_TYPE "game_type" = "Game _type";
    FIGURE_COLUMN "figure_column" = "Setting";
    TYPE_COLUMN "type_column" = "Type {number}";
    INITIAL_ROBOTS "initial_robots" = "Robots on level 1";
    ADDED_ROBOTS "added_robots" = "Added on each level";
    MOST_ROBOTS "most_robots" = "Most robots";
    CRASH_POINTS "crash_points" = "Points for a crash";
    WAITING_POINTS "waiting_points" = "Points while waiting";
    SPLAT_POINTS "splat_points" = "Points for a splat";
    INITIAL_TELEPORTS "initial_teleports" = "Safe teleports at the start";
    FREE_TELEPORTS "free_teleports" = "Safe teleports given on each level";
    MOST_TELEPORTS "most_teleports" = "Most safe teleports";
    PRICE_IN_KILLS "price_in_kills" = "Waiting kills that earn one";
    PRICE_IN_POINTS "price_in_points" = "Points that earn one";
    MOVEABLE_HEAPS "moveable_heaps" = "Heaps can be pushed";
    NEVER "never" = "never";
    YES "yes" = "yes";
    NO "no" = "no";
    SAFETY "safety" = "Safety";
    SAFE_MOVES "safe_moves" = "_Safe moves";
    SUPER_SAFE_MOVES "super_safe_moves" = "S_uper safe moves";
    HINTS "hints" = "_Mark safe cells";
    EFFECTS "effects" = "Effects";
    SOUND "sound" = "Sou_nd";
    SPLATS "splats" = "S_plats";
    GRAPHICS_PAGE "graphics_page" = "_Graphics";
    THEME "theme" = "_Theme";
    LEFT_OUT "left_out" = "Left out: {fault}";
    LEFT_OUT_OF_MANY "left_out_of_many" = "Left out: {fault} (1 of {count} faulty files)";
    KEYBOARD_PAGE "keyboard_page" = "_Keyboard";
    HOW_TO_CHOOSE_KEYS "how_to_choose_keys" = "Choose a box, then press its new key.";
    STEPS "steps" = "Steps";
    OTHER_MOVES "other_moves" = "Other moves";
    KEY_SETS "key_sets" = "Predefined keys";
    STANDARD_KEYS "standard_keys" = "_Standard";
    STAR_KEYS "star_keys" = "Set _1";
    KEYPAD_KEYS "keypad_keys" = "Set _2: keypad";
    NEW_RULES_TITLE "new_rules_title" = "New Game";
    NEW_RULES "new_rules" = "The new rules apply from the next game. Start it now? Your score is kept.";

    // How to play, a paragraph at a time, and About.
    HOW_TO_PLAY "how_to_play" = "How to Play";
    HELP_ON_ROBOTS "help_on_robots" = "Each time you move, every robot steps straight towards you. Fast ones step twice. One touch and the game is over.";
    HELP_ON_HEAPS "help_on_heaps" = "Robots that run into each other, or into a heap, are destroyed. Destroy them all to clear the level. In some games you can push heaps, and splat a robot for extra points.";
    HELP_ON_TELEPORTS "help_on_teleports" = "Teleport lands you somewhere safe while you have safe teleports, and anywhere after that. Random Teleport is always free.";
    HELP_ON_WAITING "help_on_waiting" = "Wait stands you still until the level ends, one way or the other. In most games, robots that crash meanwhile earn you safe teleports.";
    HELP_ON_RUNNING "help_on_running" = "Click to step towards the pointer. Hold Shift to run for as long as that is safe.";
    ABOUT_TITLE "about_title" = "About Robots II";
    ABOUT "about" = "Robots II, from xarcade {version}.\n\nIt follows Gnome Robots II by Mark Rae (1999), which grew out of the robots game of BSD.";

    // The score tables.
    SAFE_TABLE "safe_table" = "{game}, safe moves";
    SUPER_SAFE_TABLE "super_safe_table" = "{game}, super safe moves";
    OWN_TABLE "own_table" = "{table} (own rules)";
    CHANGED_TABLE "changed_table" = "{table} (own rules, since changed)";

    // How a recent game ended. The English must match what the rules write.
    OUTCOME_LINE "outcome_line" = "{standing} on level {level} with score {score}, safe teleports {teleports}, robots left {robots}";
    OUTCOME_CAUGHT "outcome_caught" = "caught";
    OUTCOME_RESIGNED "outcome_resigned" = "resigned";
    OUTCOME_PLAYING "outcome_playing" = "playing";

    // Its card in the launcher.
    SUMMARY "summary" = "Step aside, and lure the robots into each other.";
    CARD_STEP "card_step" = "Step";
    CARD_WAIT "card_wait" = "Wait for them";
    CARD_BEST "card_best" = "{score}, level {level}";

    // The list of keys.
    CLICK_HELP "click_help" = "Step towards the pointer";
    SHIFT_HELP "shift_help" = "With a step, run while that is safe";
    MENU_KEY "menu_key" = "F10";
    MENU_KEY_HELP "menu_key_help" = "Menus";
}
