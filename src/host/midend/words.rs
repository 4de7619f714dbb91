//! Everything that the midend says, in English.

use std::fmt::Display;

use crate::base::{Failure, Phrase, messages};
pub use crate::ui::words::{CANCEL, OK};

messages! {
    // Over the game's picture.
    READY "ready" = "Ready";
    ANY_KEY_STARTS "any_key_starts" = "Press a key to start";
    GAME_PAUSED "game_paused" = "Paused";
    KEY_GOES_ON "key_goes_on" = "{key} goes on";
    CLICK_GOES_ON "click_goes_on" = "Click the window to go on";
    KEY_PLAYS_AGAIN "key_plays_again" = "{key} plays again";
    BEST_OF_ALL "best_of_all" = "Best of all time!";
    PERSONAL_BEST "personal_best" = "Your best yet!";
    PLACE_OF_ALL "place_of_all" = "No. {place} of all time.";
    PERSONAL_PLACE "personal_place" = "No. {place} of your games.";
    OFFER "offer" = "Go on with your saved game?";
    CONTINUE "continue" = "_Continue";
    NEW_GAME "new_game" = "_New Game";

    // Questions.
    DISCARD_TITLE "discard_title" = "End this game?";
    DISCARD "discard" = "This ends the game in progress.";
    DISCARD_SCORED "discard_scored" = "This ends the game in progress. Its score is kept.";
    END_GAME "end_game" = "_End Game";
    KEEP_PLAYING "keep_playing" = "_Keep Playing";
    NAME_TITLE "name_title" = "Name";
    NAME_PROMPT "name_prompt" = "Your name, for the score table:";

    // The keys.
    CLICK "click" = "Click";
    KEY_HELP "key_help" = "{game}: keys";
    CHANGE_KEYS "change_keys" = "_Change Keys...";
    KEY_PAGE "key_page" = "Change keys";
    MOVES "moves" = "_Moves";
    COMMANDS "commands" = "Comm_ands";
    HOW_TO_BIND "how_to_bind" = "Choose a box and press a key. Delete empties it.";
    DEFAULTS "defaults" = "_Defaults";

    // Sound.
    SOUND_ON "sound_on" = "Sound is on. Volume: {percent}%";
    SOUND_OFF "sound_off" = "Sound is off. Volume: {percent}%";
    KEY_GIVES_SOUND "key_gives_sound" = "Sound is off; {key} switches it on. Volume: {percent}%";

    // Undo.
    UNDO_IS_PRACTICE "undo_is_practice" = "With Undo this is a practice game, and it enters no table.";

    // Faults. A cause is the system's own English, or the terminal's.
    FAULT "fault" = "{cause}";
    CANNOT_SAVE "cannot_save" = "cannot save the game in {folder}: {cause}";
    CANNOT_REMOVE "cannot_remove" = "cannot remove the saved game: {cause}";
    CANNOT_KEEP "cannot_keep" = "cannot keep the game's recording: {cause}";

    // The score browser.
    SCORES "scores" = "Scores";
    TABLE "table" = "_Table";
    ALL_TIME "all_time" = "_All Time";
    TODAY "today" = "To_day";
    PERSONAL "personal" = "_Yours";
    RECENT "recent" = "_Recent Games";
    RECENT_TITLE "recent_title" = "Recent games";
    NAME_COLUMN "name_column" = "Name";
    DATE_COLUMN "date_column" = "Date";
    OUTCOME_COLUMN "outcome_column" = "Outcome";
    HAS_REPLAY "has_replay" = "yes";
    VERIFIED "verified" = "verified";
    DISAGREES "disagrees" = "disagrees";
    THIS_GAME "this_game" = "playing";
    WATCH "watch" = "_Watch";
    SAVE_COPY "save_copy" = "Save a _Copy...";
    COPY_TITLE "copy_title" = "Save a copy";
    COPY_FILE "copy_file" = "_File";
    COPY_ADVICE "copy_advice" = "A friend can watch it with {game} -replay FILE.";
    COPY_EXISTS "copy_exists" = "That file exists already. Choose another name.";
    COPY_SAVED "copy_saved" = "Saved as {file}";
    SAVE "save" = "_Save";

    // The replay viewer.
    REPLAY "replay_label" = "Replay";
    PAUSE "pause" = "Pause";
    PLAY "play_replay" = "Play";
    PLAY_ON "play_on" = "Play on from here";
    PLAYING_ON "playing_on" = "You are playing on from a replay. This game enters no table.";
    OWN_GAME_WAITS "own_game_waits" = "Your own game is saved, and waits for the next start.";
    CLOSE "close" = "Close";
    PAUSE_HELP "pause_help" = "Pause, or go on";
    STEP_BACK "step_back" = "One step back";
    STEP_FORWARD "step_forward" = "One step forward";
    SLOWER "slower" = "Slower";
    FASTER "faster" = "Faster";
    SKIP_BACK "skip_back" = "Skip back";
    SKIP_FORWARD "skip_forward" = "Skip forward";
    TO_START "to_start" = "Go to the start";
    TO_END "to_end" = "Go to the end";
}

/// A fault that has only the terminal's wording.
pub fn quoted(fault: impl Display) -> Phrase {
    FAULT.with("cause", fault)
}

impl From<Failure> for Phrase {
    fn from(failure: Failure) -> Self {
        quoted(failure)
    }
}
