//! All that the editor says, in English. The faults of a garden are among the game's words.

use crate::base::messages;
use crate::settings::{Domain, stock_files};

pub static DOMAIN: Domain = Domain::new(
    "xmred",
    || ALL.to_vec(),
    stock_files![
        "catalogs/xmred.da.toml",
        "catalogs/xmred.de.toml",
        "catalogs/xmred.it.toml",
    ],
);

messages! {
    // The window's title, and the editor in the launcher.
    WINDOW_TITLE "window_title" = "{file} - Mr Is Garden Editor";
    CAPTION "caption" = "Garden editor";
    SUMMARY "summary" = "Draw gardens for Mr Is, and try them out.";

    // The File menu.
    FILE_MENU "file_menu" = "_File";
    NEW_FILE "new_file" = "_New file";
    OPEN_FILE "open_file" = "_Open...";
    INSERT_FILE "insert_file" = "_Insert a file...";
    RESTORE_WORK "restore_work" = "_Restore unsaved work...";
    SAVE_FILE "save_file" = "_Save";
    SAVE_AS "save_as" = "Save _as...";
    QUIT_EDITOR "quit_editor" = "_Quit";

    // The Edit menu.
    EDIT_MENU "edit_menu" = "_Edit";
    UNDO "undo" = "_Undo";
    REDO "redo" = "_Redo";
    CUT "cut" = "Cu_t";
    COPY "copy" = "_Copy";
    PASTE "paste" = "_Paste";
    DUPLICATE "duplicate" = "Dup_licate";
    DELETE "delete" = "_Delete";
    EDIT_TEXT "edit_text" = "_Edit the text...";

    // The List menu.
    LIST_MENU "list_menu" = "_List";
    ADD_GARDEN "add_garden" = "Add a _garden";
    ADD_COMMENT "add_comment" = "Add a _comment...";
    ADD_INCLUDE "add_include" = "Add an _include...";
    PREVIOUS_ITEM "previous_item" = "_Previous item";
    NEXT_ITEM "next_item" = "_Next item";
    FIRST_ITEM "first_item" = "_First item";
    LAST_ITEM "last_item" = "_Last item";
    MOVE_UP "move_up" = "Move _up";
    MOVE_DOWN "move_down" = "Move _down";

    // The Garden menu.
    GARDEN_MENU "garden_menu" = "_Garden";
    TRY "try" = "_Try it";
    LET_COMPUTER_TRY "let_computer_try" = "_Let the computer try";
    FILL_SETS "fill_sets" = "Fill the apple _sets";
    BAR_UNSTABLE "bar_unstable" = "Bar _unstable spaces";
    MORE_APPLES "more_apples" = "_More apples";
    FEWER_APPLES "fewer_apples" = "_Fewer apples";
    NEXT_FILL "next_fill" = "Next _hedge";
    NEXT_SCHEME "next_scheme" = "Next c_olour";
    NEXT_FAULT "next_fault" = "_Next fault";
    REPAIR "repair" = "_Repair as the game would";
    CLEAR "clear" = "_Clear";

    // The Tools menu.
    TOOLS_MENU "tools_menu" = "_Tools";
    PATH "path" = "_Path";
    CHERRY "cherry" = "_Cherry";
    APPLE "apple" = "_Apple";
    SPACE "space" = "_Space";
    DEN "den" = "_Den";
    GNOME "gnome" = "_Gnome";
    SET "set" = "Set _{number}";

    // The View and Help menus.
    VIEW_MENU "view_menu" = "_View";
    ALL_SETS "all_sets" = "_All sets";
    ONE_SET "one_set" = "_One set";
    ALL_SPACES "all_spaces" = "_Spaces";
    NEXT_VIEW "next_view" = "_Next view";
    ZOOM_IN "zoom_in" = "Zoom _in";
    ZOOM_OUT "zoom_out" = "Zoom o_ut";
    USUAL_SIZE "usual_size" = "Usual si_ze";
    FULL_SCREEN "full_screen" = "_Full screen";
    HELP_MENU "help_menu" = "_Help";
    SHOW_KEYS "show_keys" = "_Keys";

    // The panel. In black and white, a colour is shown by its initial.
    STOP "stop" = "Stop";
    TOOLS "tools" = "Tools";
    HEDGE "hedge" = "Hedge";
    BRICK "brick" = "Brick";
    STRIPES "stripes" = "Stripes";
    HATCH "hatch" = "Cross-hatch";
    ZIGZAG "zigzag" = "Zigzag";
    RED "red" = "Red";
    GREEN "green" = "Green";
    BLUE "blue" = "Blue";
    APPLES "apples" = "Apples";
    OUT_OF "out_of" = "{part} of {whole}";
    TOTALS "totals" = "Totals";
    CHERRIES "cherries" = "Cherries";
    SPACES "spaces" = "Spaces";
    DENS "dens" = "Dens";
    UNSTABLE "unstable" = "Unstable";
    PLAYERS "players" = "Players";
    NO_FAULTS "no_faults" = "Ready to play";
    AND_MORE "and_more" = "and {count} more";

    // The list, and the item on show.
    GARDEN_OF "garden_of" = "Garden {number} of {count}";
    GARDEN_BEYOND_LIMIT "garden_beyond_limit" = "Garden {number}: the game reads only {limit}";
    COMMENT "comment" = "Comment";
    INCLUDE "include" = "Include";
    BUILT_IN_GARDENS "built_in_gardens" = "The built-in gardens";
    UNREADABLE "unreadable" = "Unreadable text";
    LINE "line" = "Line {number}";
    NO_COMMENT "no_comment" = "No comment yet. Click here or press Return to write one.";
    EDIT_ADVICE "edit_advice" = "Click it or press Return to edit it.";
    INCLUDE_ADVICE "include_advice" =
        "The game reads this file's gardens here. An empty name means its own.";
    EMPTY_DOCUMENT "empty_document" = "The list is empty. Ctrl+G adds a garden.";
    COMPUTER_PLAYING "computer_playing" = "The computer is playing: {won} of {played} won";
    COMPUTER_WON "computer_won" = "The computer won {won} of {played} games";

    // The status line: advice on what is under the pointer.
    PATH_ADVICE "path_advice" =
        "Drag to dig. Click a path to fill it in, or its edge to open or close a wall.";
    CHERRY_ADVICE "cherry_advice" = "Click or drag to plant cherries, or to take them away.";
    APPLE_ADVICE "apple_advice" = "Click to put an apple in the current set, or to take it out.";
    SPACE_ADVICE "space_advice" = "Click or drag to allow random apples, or to bar them.";
    DEN_ADVICE "den_advice" = "Click to add a den for the monsters, or to take one away.";
    GNOME_ADVICE "gnome_advice" = "Click where the player starts, or drag the gnome there.";
    SET_ADVICE "set_advice" = "The game plants one of the four sets, chosen at random.";
    UNSTABLE_ADVICE "unstable_advice" =
        "An apple above a path falls at once. Click here or press U to bar such spaces.";
    ALL_SETS_ADVICE "all_sets_advice" = "Show each set's apples in its own corner of the cell.";
    ONE_SET_ADVICE "one_set_advice" = "Show the current set as the game would plant it.";
    SPACES_ADVICE "spaces_advice" = "Show everywhere that a random apple may go.";
    FAULT_ADVICE "fault_advice" = "Go to this fault";
    LIST_ADVICE "list_advice" =
        "Click an item to edit it, or drag it to another place in the list.";
    UNBOUND_TOOL "unbound_tool" = "Click with any button to put this tool on that button.";
    BOUND_TOOL "bound_tool" =
        "Click with any button to put this tool on that button. Now on: {buttons}.";
    LEFT_BUTTON "left_button" = "left";
    MIDDLE_BUTTON "middle_button" = "middle";
    RIGHT_BUTTON "right_button" = "right";
    SHIFT_LEFT_BUTTON "shift_left_button" = "Shift+left";
    SHIFT_RIGHT_BUTTON "shift_right_button" = "Shift+right";

    // The status line: the cell under the cursor.
    CELL "cell" = "Column {column}, row {row}: {content}";
    PATH_CELL "path_cell" = "path";
    PATH_CHERRY_CELL "path_cherry_cell" = "cherry on a path";
    DEN_CELL "den_cell" = "den";
    PLAYER_CELL "player_cell" = "player";
    CHERRY_CELL "cherry_cell" = "cherry";
    SPACE_CELL "space_cell" = "apple space";
    APPLE_CELL "apple_cell" = "apple of set {set}";
    SHARED_APPLE_CELL "shared_apple_cell" = "apple of set {sets}";
    HEDGE_CELL "hedge_cell" = "hedge";

    // The status line: what has happened.
    TRIAL_PLAYING "trial_playing" = "Play with the game's own keys. Escape goes back to editing.";
    TRIAL_PAUSED "trial_paused" =
        "Paused. The throw key goes on, and Escape goes back to editing.";
    TRIAL_WON "trial_won" = "You won this garden.";
    TRIAL_LOST "trial_lost" = "The monsters won this time.";
    TRIAL_GIVEN_UP "trial_given_up" = "Back to editing.";
    WAS_COPIED "was_copied" = "Copied, as the text of a garden file.";
    WAS_CUT "was_cut" = "Cut. Paste it before you close this editor.";
    TYPING_CANCELLED "typing_cancelled" = "Cancelled. Ctrl+Y brings your typing back.";
    NOTHING_TO_PASTE "nothing_to_paste" = "The clipboard holds no garden, comment or include.";
    NOTHING_TO_REPAIR "nothing_to_repair" = "The game would change nothing.";
    NO_MARKED_FAULT "no_marked_fault" = "No cell is at fault.";
    NO_FILE_YET "no_file_yet" = "There is no {name} yet. Saving will make it.";
    SAVED "saved" = "Saved. Play it with: xmris -gardens {name}";
    WORK_WAITS "work_waits" = "The unsaved work is kept. The File menu can restore it.";
    NOTHING_TO_RESTORE "nothing_to_restore" = "No unsaved work is waiting.";
    RESTORED "restored" = "Your work is back. It has yet to be saved.";
    NOT_KEPT "not_kept" = "Unsaved work cannot be kept against a crash: {cause}";

    // Choosing a file.
    OPEN_TITLE "open_title" = "Open gardens";
    OPEN "open" = "_Open";
    INSERT_TITLE "insert_title" = "Insert gardens";
    INSERT "insert" = "_Insert";
    SAVE_TITLE "save_title" = "Save gardens";
    CHOOSER_ADVICE "chooser_advice" = "Mr Is finds the files of your gardens folder by name.";

    // Saving.
    UNSAVED_TITLE "unsaved_title" = "Unsaved changes";
    ASK_TO_SAVE "ask_to_save" = "Save the changes to {name}?";
    DISCARD_CHANGES "discard_changes" = "_Discard";
    REPLACE_TITLE "replace_title" = "Replace the file?";
    FILE_EXISTS "file_exists" = "{name} already exists. Replace it?";
    CHANGED_ELSEWHERE "changed_elsewhere" =
        "Another program has changed {name}. Replacing it will lose those changes.";
    REPLACE "replace" = "_Replace";
    NOT_SAVED_TITLE "not_saved_title" = "Not saved";
    NOT_SAVED "not_saved" = "The file could not be saved. Your work is still in the editor.";
    TOO_LARGE "too_large" =
        "larger than the {limit} bytes that the game reads; move some items to another file";
    RETRY "retry" = "_Retry";

    // Unsaved work. discard_work has no mnemonic, so that a tool's key cannot throw work away.
    RECOVERY_TITLE "recovery_title" = "Unsaved work";
    OFFER_WORK "offer_work" =
        "The editor ended before your changes to {name} were saved. Take them up again?";
    LAST_CHANGED "last_changed" = "Last changed {time}";
    LAST_CHANGED_IN "last_changed_in" = "Last changed {time}, for the folder {folder}";
    RESTORE "restore" = "_Restore";
    DISCARD_WORK "discard_work" = "Discard";
    LATER "later" = "_Later";
    DAMAGED_WORK "damaged_work" = "unsaved work is damaged and cannot be restored ({cause})";

    // Faults, and editing text.
    FAILURE_TITLE "failure_title" = "That did not work";
    FAULTS_TITLE "faults_title" = "Faults in the file";
    FAULT_AT "fault_at" = "Line {number}: {cause}";
    FAULTS_ADVICE "faults_advice" =
        "Saving writes what is fixed. Unreadable text is saved as it is.";
    TEXT_ADVICE "text_advice" = "Return starts a new line. Ctrl+Return finishes.";
    INCLUDED_FILE "included_file" = "_File";
    SALVAGE "salvage" = "_Make the rows fit";

    // The list of keys.
    KEYS_TITLE "keys_title" = "Keys";
    ARROWS_HELP "arrows_help" = "Move the cursor";
    SPACE_HELP "space_help" = "Add or remove with the tool";
    ADD_HELP "add_help" = "Add along the way";
    REMOVE_HELP "remove_help" = "Remove along the way";
    WALL_HELP "wall_help" = "Open or close a wall";
    DELETE_HELP "delete_help" = "Take away what is in the cell";
    PATH_TOOL "path_tool" = "Path tool";
    CHERRY_TOOL "cherry_tool" = "Cherry tool";
    APPLE_TOOL "apple_tool" = "Apple tool";
    SPACE_TOOL "space_tool" = "Space tool";
    DEN_TOOL "den_tool" = "Den tool";
    GNOME_TOOL "gnome_tool" = "Gnome tool";
    SET_HELP "set_help" = "Choose an apple set";
    MENUS_HELP "menus_help" = "The menus, with all the rest";
}
