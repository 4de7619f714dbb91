//! The table of commands.

use super::rules::Variant;
use super::settings::Preset;
use super::words;
use crate::base::Message;
use crate::host::ZoomChange;
use crate::host::midend::{Command, CommandTable, Entry};
use crate::settings::Setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Own {
    /// Columns and rows.
    Step(isize, isize),
    Page(isize),
    Edge(isize),
    Expose,
    Mark,
    Question,
    HideCursor,
    Hint,
    Cheat,
    Preset(Preset),
    CustomField,
    Rules(Variant),
    /// The same mines again.
    Again,
    CopyId,
    GameId,
    Statistics,
    About,
}

const fn item(command: Own, menu: Message, caption: Message) -> Entry<Own> {
    Entry::keyless(Command::Own(command)).in_menu(menu, caption)
}

pub static COMMANDS: CommandTable<Own> = CommandTable {
    entries: &[
        Entry::game_move(
            Own::Expose,
            Setting::keys(
                "exposeKey",
                "space,Return",
                "Expose a cell, or those around a number.",
            ),
        )
        .spare("KP_Enter"),
        Entry::game_move(Own::Mark, Setting::keys("markKey", "f,m", "Mark a mine.")),
        Entry::game_move(
            Own::Question,
            Setting::keys("questionKey", "q,question", "Question a cell."),
        ),
        Entry::game_move(
            Own::Step(-1, 0),
            Setting::keys("leftKey", "Left", "Cursor left."),
        )
        .spare("KP_Left")
        .repeating(),
        Entry::game_move(
            Own::Step(1, 0),
            Setting::keys("rightKey", "Right", "Cursor right."),
        )
        .spare("KP_Right")
        .repeating(),
        Entry::game_move(Own::Step(0, -1), Setting::keys("upKey", "Up", "Cursor up."))
            .spare("KP_Up")
            .repeating(),
        Entry::game_move(
            Own::Step(0, 1),
            Setting::keys("downKey", "Down", "Cursor down."),
        )
        .spare("KP_Down")
        .repeating(),
        Entry::game_move(
            Own::Edge(-1),
            Setting::keys("leftEdgeKey", "Home", "Cursor to the left edge."),
        )
        .spare("KP_Home")
        .repeating(),
        Entry::game_move(
            Own::Edge(1),
            Setting::keys("rightEdgeKey", "End", "Cursor to the right edge."),
        )
        .spare("KP_End")
        .repeating(),
        Entry::game_move(
            Own::Page(-1),
            Setting::keys("pageUpKey", "Prior", "Cursor a page up."),
        )
        .spare("KP_Prior")
        .repeating(),
        Entry::game_move(
            Own::Page(1),
            Setting::keys("pageDownKey", "Next", "Cursor a page down."),
        )
        .spare("KP_Next")
        .repeating(),
        Entry::game_move(
            Own::HideCursor,
            Setting::keys("hideCursorKey", "Escape", "Hide the cursor and the hint."),
        ),
        Entry::new_game("F2,Ctrl+n").in_menu(words::GAME_MENU, words::GAME_RESTART),
        Entry::new(
            Command::Own(Own::Again),
            Setting::keys("againKey", "F3,Ctrl+r", "This field again, for practice."),
        )
        .in_menu(words::GAME_MENU, words::GAME_THIS_FIELD_AGAIN),
        Entry::undo().in_menu(words::GAME_MENU, words::GAME_UNDO),
        Entry::redo().in_menu(words::GAME_MENU, words::GAME_REDO),
        Entry::pause("p,Pause").in_menu(words::GAME_MENU, words::GAME_PAUSE),
        Entry::game_move(
            Own::Hint,
            Setting::keys("hintKey", "h", "Hint; the game then sets no best time."),
        )
        .in_menu(words::GAME_MENU, words::GAME_HINT),
        Entry::game_move(
            Own::Cheat,
            Setting::keys(
                "cheatKey",
                "Ctrl+Shift+c",
                "Cheat, if pressed twice over the field.",
            ),
        )
        .repeating(),
        Entry::scores("b")
            .in_menu(words::GAME_MENU, words::GAME_BEST_TIMES)
            .after_separator(),
        Entry::new(
            Command::Own(Own::Statistics),
            Setting::keys("statisticsKey", "s", "Games, wins and streaks."),
        )
        .in_menu(words::GAME_MENU, words::GAME_STATISTICS),
        Entry::keyless(Command::Sound)
            .in_menu(words::GAME_MENU, words::GAME_SOUND)
            .after_separator(),
        Entry::full_screen().in_menu(words::GAME_MENU, words::GAME_FULL_SCREEN),
        Entry::quit("Ctrl+q")
            .in_menu(words::GAME_MENU, words::GAME_QUIT)
            .after_separator(),
        item(
            Own::Preset(Preset::Beginner),
            words::FIELD_MENU,
            words::FIELD_BEGINNER,
        )
        .noted(|| Preset::Beginner.field().to_string()),
        item(
            Own::Preset(Preset::Intermediate),
            words::FIELD_MENU,
            words::FIELD_INTERMEDIATE,
        )
        .noted(|| Preset::Intermediate.field().to_string()),
        item(
            Own::Preset(Preset::Expert),
            words::FIELD_MENU,
            words::FIELD_EXPERT,
        )
        .noted(|| Preset::Expert.field().to_string()),
        item(
            Own::Preset(Preset::Original),
            words::FIELD_MENU,
            words::FIELD_ORIGINAL,
        )
        .noted(|| Preset::Original.field().to_string()),
        item(Own::CustomField, words::FIELD_MENU, words::FIELD_CUSTOM),
        Entry::new(
            Command::Own(Own::GameId),
            Setting::keys("gameIdKey", "Ctrl+g", "Show the game ID, or enter one."),
        )
        .in_menu(words::FIELD_MENU, words::FIELD_GAME_ID)
        .after_separator(),
        Entry::new(
            Command::Own(Own::CopyId),
            Setting::keys("copyIdKey", "Ctrl+c", "Copy the game ID."),
        )
        .in_menu(words::FIELD_MENU, words::FIELD_COPY_GAME_ID),
        Entry::zoom(ZoomChange::In)
            .in_menu(words::FIELD_MENU, words::FIELD_LARGER_CELLS)
            .after_separator(),
        Entry::zoom(ZoomChange::Out).in_menu(words::FIELD_MENU, words::FIELD_SMALLER_CELLS),
        Entry::zoom(ZoomChange::Whole).in_menu(words::FIELD_MENU, words::FIELD_WHOLE_FIELD),
        Entry::zoom(ZoomChange::Reset).in_menu(words::FIELD_MENU, words::FIELD_USUAL_SIZE),
        item(
            Own::Rules(Variant::Original),
            words::RULES_MENU,
            words::RULES_ORIGINAL,
        )
        .noted(|| words::ORIGINAL_AIM.text().to_owned()),
        item(
            Own::Rules(Variant::Standard),
            words::RULES_MENU,
            words::RULES_STANDARD,
        )
        .noted(|| words::STANDARD_AIM.text().to_owned()),
        item(
            Own::Rules(Variant::Modern),
            words::RULES_MENU,
            words::RULES_MODERN,
        )
        .noted(|| words::MODERN_AIM.text().to_owned()),
        Entry::key_help().in_menu(words::HELP_MENU, words::HELP_KEYS_AND_BUTTONS),
        Entry::key_page().in_menu(words::HELP_MENU, words::HELP_CHANGE_KEYS),
        item(Own::About, words::HELP_MENU, words::HELP_ABOUT),
    ],
    menus: &[
        words::GAME_MENU,
        words::FIELD_MENU,
        words::RULES_MENU,
        words::HELP_MENU,
    ],
    gestures: &[
        (words::GESTURE_LEFT_BUTTON, words::GESTURE_EXPOSE),
        (
            words::GESTURE_RIGHT_BUTTON,
            words::GESTURE_MARK_BY_THE_ORIGINAL,
        ),
        (
            words::GESTURE_MIDDLE_BUTTON,
            words::GESTURE_QUESTION_BY_NEWER_RULES,
        ),
        (words::GESTURE_SHIFT, words::GESTURE_WITH_A_CURSOR_KEY),
        (words::GESTURE_TAB_F, words::GESTURE_THE_CONTROLS_THE_MENUS),
    ],
};
