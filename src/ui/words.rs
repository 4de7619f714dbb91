//! What the widgets say of their own accord.

use crate::base::messages;

messages! {
    OK "ok" = "_OK";
    CANCEL "cancel" = "_Cancel";
    PRESS_A_KEY "press_a_key" = "Press a key";
    EMPTY_LIST "empty_list" = "None yet";

    // The file chooser.
    FILE_NAME "chooser_name" = "_Name";
    FOLDER "chooser_folder" = "Folder";
    BUILT_IN "chooser_built_in" = "Built in";
    NO_SUCH_FILE "chooser_no_such_file" = "There is no such file.";
}
