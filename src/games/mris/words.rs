//! All that the game says, in English.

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
    // Above the garden, over it and below it.
    GARDEN "garden" = "Garden {number}";
    BEST "best" = "Best {score}";
    GUEST "guest" = "Guest: {name}";
    PRACTICE "practice" = "Practice: no score";
    PAUSED "paused" = "Paused";
    SAVED_GAME "saved_game" = "Saved game";
    GAME_OVER "game_over" = "Game over";
    RESULT "result" = "Game over.";

    // The buttons, each after its key.
    BUTTON_PLAY "button_play" = "Play";
    HOW_TO_PLAY "how_to_play" = "How to play";
    OPTIONS "options" = "Options";
    BUTTON_MORE "button_more" = "More";
    BUTTON_GO_ON "button_go_on" = "Go on";
    BUTTON_GIVE_UP "button_give_up" = "Give up";
    BUTTON_QUIT "button_quit" = "Quit";

    // Between gardens. The hero's name follows extra_life, in large letters.
    FOUND_DIAMOND "found_diamond" = "You found a diamond";
    CONGRATULATIONS "congratulations" = "Congratulations";
    EXTRA_LIFE "extra_life" = "You win extra";
    HISTORY "history" = "The story so far";

    // The title.
    THE_GAME "the_game" = "The game";
    LETTER "letter" = "Letter";
    DRONE "drone" = "Drone";
    MUNCHER "muncher" = "Muncher";
    MONSTER "monster" = "Monster";

    // The demonstration's list of keys, and the screen that changes them.
    VERSION_AND_HELP "version_and_help" = "{version}, {key} for help";
    LIST_UP "list_up" = "Up";
    LIST_DOWN "list_down" = "Down";
    LIST_LEFT "list_left" = "Left";
    LIST_RIGHT "list_right" = "Right";
    LIST_THROW "list_throw" = "Throw";
    LIST_PAUSE "list_pause" = "Pause";
    LIST_QUIT "list_quit" = "Quit";
    LIST_ICONIZE "list_iconize" = "Iconize";
    LIST_CHANGE_KEYS "list_change_keys" = "Change keys";
    EITHER_KEY "either_key" = "{key} or {other}";
    PRESS_TO_START "press_to_start" = "Press {key} to start";
    AUTHOR_CREDIT "author_credit" = "After xmris by Nathan Sidwell, 1992-1999,";
    ARTIST_CREDIT "artist_credit" = "for which Stefan Gustavson also drew sprites";
    CHOOSE_KEYS "choose_keys" = "Choose your keys";
    PRESS_KEY_FOR "press_key_for" = "Press a key for {command}";
    KEY_IS_TAKEN "key_is_taken" = "{key} is taken by {command}";
    KEEP_KEY "keep_key" = "{key} keeps the old key, Escape cancels";

    // The demonstration's garden and sprite sheet.
    PICK_GARDEN "pick_garden" = "{key} to play, or steer to pick a garden";
    PLAY_GARDEN "play_garden" = "{key} to play";
    PRACTISE_GARDEN "practise_garden" = "{key} to practise here, for no score";
    CHANGE_HEDGE "change_hedge" = "{key} changes the hedge, {next} to go on";

    // The score tables. personal_table_s is for a name that ends in s.
    HIGH_SCORES "high_scores" = "High scores";
    YOU_SCORED "you_scored" = "You scored {score}.";
    NO_SCORES "no_scores" = "No scores yet. Be the first!";
    ALL_TIME_TABLE "all_time_table" = "Roll of honour";
    TODAY_TABLE "today_table" = "Today's contenders";
    PERSONAL_TABLE "personal_table" = "{name}'s personal best";
    PERSONAL_TABLE_S "personal_table_s" = "{name}' personal best";
    WHO_COLUMN "who_column" = "Who";
    WHEN_COLUMN "when_column" = "When";
    GARDEN_COLUMN "garden_column" = "Garden";

    // How a recent game ended.
    OUTCOME_LINE "outcome_line" = "score {score}, garden {garden}, {time}, {state}";
    OUTCOME_OVER "outcome_over" = "game over";
    OUTCOME_ONE_LIFE "outcome_one_life" = "1 life left";
    OUTCOME_LIVES "outcome_lives" = "{lives} lives left";

    // How to play.
    DIG_TOPIC "dig_topic" = "Dig and run";
    DIG_TEXT "dig_text" =
        "{left} left, {right} right, {up} up, {down} down.\nA monster's touch costs a life.";
    DIG_TEXT_ARROWS "dig_text_arrows" =
        "Arrows, or {left} left, {right} right, {up} up, {down} down.\nA monster's touch costs a life.";
    CHERRIES_TOPIC "cherries_topic" = "Cherries";
    CHERRIES_TEXT "cherries_text" =
        "Pick them all to win the garden. A run of eight with no break earns 500 more.";
    BALL_TOPIC "ball_topic" = "The ball";
    BALL_TEXT "ball_text" =
        "{key} throws it. It is slow to return. Kill all the monsters to win the garden.";
    APPLES_TOPIC "apples_topic" = "Apples";
    APPLES_POINTS "apples_points" = "1000 to 9900";
    APPLES_TEXT "apples_text" =
        "Dig under one or push it, to squash many monsters at once. Mind your own head.";
    PRIZE_TOPIC "prize_topic" = "The prize";
    PRIZE_POINTS "prize_points" = "1000 and up";
    PRIZE_TEXT "prize_text" =
        "It lies where the monsters came from. It freezes them, but calls out drones.";
    EXTRA_POINTS "extra_points" = "A life";
    EXTRA_TEXT "extra_text" =
        "A letter comes with the prize, and at every 5000 points. Kill all five.";
    DIAMOND_TOPIC "diamond_topic" = "The diamond";
    DIAMOND_TEXT "diamond_text" =
        "A fallen apple may hold one. Take it before it fades, to win the garden.";
    ANY_KEY_GOES_BACK "any_key_goes_back" = "Any key goes back";

    // The options page.
    OPTION_CAST "option_cast" = "_Cast";
    OPTION_COLOURS "option_colours" = "Co_lours";
    LIGHT_GROUND "light_ground" = "Light ground";
    DARK_GROUND "dark_ground" = "Dark ground";
    OPTION_SOUND "option_sound" = "_Sound";
    OPTION_GARDENS "option_gardens" = "_Gardens";
    STOCK_GARDENS "stock_gardens" = "{name} ({count} gardens)";
    OPEN_EDITOR "open_editor" = "Garden _editor";
    OPTION_RANDOM_APPLES "option_random_apples" = "_Random apples";
    OPTION_GUEST "option_guest" = "G_uest";
    GUEST_HINT "guest_hint" = "A name here gets a score table of its own.";
    NEXT_GAME_HINT "next_game_hint" = "Gardens, apples and guest change with the next game.";
    OPEN_KEYS "open_keys" = "_Keys...";

    // The key help.
    RETURN_HELP "return_help" = "Start, between games";
    ESCAPE_HELP "escape_help" = "Pause; quit between games";

    // Its card in the launcher.
    SUMMARY "summary" = "Dig for cherries, and drop apples on the monsters.";
    CARD_DIG "card_dig" = "Dig";
    CARD_START_THROW "card_start_throw" = "Start; throw";
    CARD_PAUSE "card_pause" = "Pause";
    ARROWS "arrows" = "Arrows";
    STANDING "standing" = "{score}, garden {garden}";

    // What is wrong with a garden, as the editor shows it.
    INCONSISTENT_APPLES "inconsistent_apples" = "Inconsistent apples";
    NO_PLAYER "no_player" = "No player";
    NO_DEN "no_den" = "No den";
    TOO_FEW_APPLE_SPOTS "too_few_apple_spots" = "Too few apple locations";
    NO_CHERRIES "no_cherries" = "No cherries";
    INCONSISTENT_PATHS "inconsistent_paths" = "Inconsistent paths";
    BAD_CHARACTER "bad_character" = "Bad character";
    REQUIRED_PATHS "required_paths" = "Required paths missing";
    BAD_APPLE_POSITION "bad_apple_position" = "Bad apple position";
    TOO_MANY_APPLES "too_many_apples" = "Too many apples";
    BAD_COLOUR "bad_colour" = "Bad background colour";
    BAD_FILL "bad_fill" = "Bad fill pattern";
    SPARE_PLAYER "spare_player" = "More than one player";
    FIXED "fixed" = "{what} (fixed)";

    // What is wrong with the text of a garden file. The last ones are what it may lack.
    COMMENT_IN_GARDEN "comment_in_garden" = "Syntax error: a comment must stand between gardens";
    OPEN_COMMENT "open_comment" = "Unexpected EOF: the comment is never closed";
    ROW_LENGTH "row_length" = "Syntax error: the row has {count} cells, not {columns}";
    EXPECTED "expected" = "Syntax error: expected {what}";
    EXPECTED_AT_END "expected_at_end" = "Unexpected EOF: expected {what}";
    AN_ITEM "an_item" = "a garden, a comment or #include";
    AN_INCLUDE "an_include" = "#include \"NAME\"";
    A_FILL "a_fill" = "a number for the fill pattern";
    A_COLOUR "a_colour" = "a number for the background colour";
    AN_APPLE_COUNT "an_apple_count" = "the number of apples";
    AN_OPENING_BRACE "an_opening_brace" = "'{brace}' before the rows";
    A_ROW "a_row" = "row {row} of {rows}, in quotes";
    A_CLOSING_QUOTE "a_closing_quote" = "'\"' at the end of the row";
    CLOSING_BRACES "closing_braces" = "'{brace}' twice after {rows} rows";
}
