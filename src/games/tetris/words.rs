//! What the game says, in English.

use crate::settings::messages;

messages! {
    // The main window.
    PAUSE "pause_button" = "_Pause";
    GO_ON "go_on" = "Go on";
    STATISTIC "statistic" = "_Statistic";
    OPTIONS "options" = "_Options";
    NEW_GAME "new_game_button" = "_New Game";
    SCORES "scores_button" = "_Hiscore";
    NEXT "next" = "Next";
    HOLD "hold" = "Hold";
    HISCORE "hiscore" = "Hiscore";
    SCORE "score" = "Score";
    LEVEL "level" = "Level";
    LINES "lines" = "Lines";
    GAME_OVER "game_over" = "Game over.";
}
