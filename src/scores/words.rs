//! What a window says of the tables. A listing prints the headings in English.

use crate::base::messages;

messages! {
    SCORE "score_column" = "Score";
    LEVEL "level_column" = "Level";
    TIME "time_column" = "Time";
    GUEST_TABLE "guest_table" = "guest {name}";
    OWN_DATA "own_data" = "own data {mark}";
    TITLE_OF_OWN_DATA "title_of_own_data" = "{title}, own data {mark}";

    // Notices.
    DAMAGED "scores_damaged" = "A score file is damaged, so entries may be missing.";
    COPIED "scores_copied" = "A damaged score file was copied, to be repaired.";
    UNUSABLE "scores_unusable" = "A score file cannot be used.";
    WAITING "scores_waiting" = "A score file cannot be written. Your score waits for it.";
    PARTLY_SAVED "scores_partly_saved" = "Your score could not be saved in every table.";
    UNSAVED "scores_unsaved" = "Your score could not be saved.";
    NO_RECORDING "scores_no_recording" = "The recording of your game could not be kept.";
}
