//! The table of commands.

use super::presets::Preset;
use super::rules::Variant;
use super::scores::describe_field;
use super::words;
use crate::base::Message;
use crate::host::midend::{Command, CommandTable, Entry};
use crate::host::{VolumeChange, ZoomChange};
use crate::input;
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

const fn preset(preset: Preset) -> Entry<Own> {
    item(Own::Preset(preset), words::FIELD_MENU, preset.caption())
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
        Entry::new_game("F2,Ctrl+n").in_menu(words::GAME_MENU, words::RESTART_ITEM),
        Entry::new(
            Command::Own(Own::Again),
            Setting::keys("againKey", "F3,Ctrl+r", "This field again, for practice."),
        )
        .in_menu(words::GAME_MENU, words::AGAIN_ITEM),
        Entry::undo().in_menu(words::GAME_MENU, words::UNDO_ITEM),
        Entry::redo().in_menu(words::GAME_MENU, words::REDO_ITEM),
        Entry::pause("p,Pause").in_menu(words::GAME_MENU, words::PAUSE_ITEM),
        Entry::game_move(
            Own::Hint,
            Setting::keys("hintKey", "h", "Hint; the game then sets no best time."),
        )
        .in_menu(words::GAME_MENU, words::HINT_ITEM),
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
            .in_menu(words::GAME_MENU, words::BEST_TIMES_ITEM)
            .after_separator(),
        Entry::new(
            Command::Own(Own::Statistics),
            Setting::keys("statisticsKey", "s", "Games, wins and streaks."),
        )
        .in_menu(words::GAME_MENU, words::STATISTICS_ITEM),
        Entry::sound()
            .in_menu(words::GAME_MENU, words::SOUND_ITEM)
            .after_separator(),
        Entry::volume(VolumeChange::Down),
        Entry::volume(VolumeChange::Up),
        Entry::full_screen().in_menu(words::GAME_MENU, words::FULL_SCREEN_ITEM),
        Entry::quit("Ctrl+q")
            .in_menu(words::GAME_MENU, words::QUIT_ITEM)
            .after_separator(),
        preset(Preset::Beginner).noted(|| describe_field(Preset::Beginner.field())),
        preset(Preset::Intermediate).noted(|| describe_field(Preset::Intermediate.field())),
        preset(Preset::Expert).noted(|| describe_field(Preset::Expert.field())),
        preset(Preset::Original).noted(|| describe_field(Preset::Original.field())),
        item(Own::CustomField, words::FIELD_MENU, words::CUSTOM_ITEM),
        Entry::new(
            Command::Own(Own::GameId),
            Setting::keys("gameIdKey", "Ctrl+g", "Show the game ID, or enter one."),
        )
        .in_menu(words::FIELD_MENU, words::GAME_ID_ITEM)
        .after_separator(),
        Entry::new(
            Command::Own(Own::CopyId),
            Setting::keys("copyIdKey", "Ctrl+c", "Copy the game ID."),
        )
        .in_menu(words::FIELD_MENU, words::COPY_ID_ITEM),
        Entry::zoom(ZoomChange::In)
            .in_menu(words::FIELD_MENU, words::ZOOM_IN_ITEM)
            .after_separator(),
        Entry::zoom(ZoomChange::Out).in_menu(words::FIELD_MENU, words::ZOOM_OUT_ITEM),
        Entry::zoom(ZoomChange::Whole).in_menu(words::FIELD_MENU, words::ZOOM_WHOLE_ITEM),
        Entry::zoom(ZoomChange::Reset).in_menu(words::FIELD_MENU, words::ZOOM_RESET_ITEM),
        item(
            Own::Rules(Variant::Original),
            words::RULES_MENU,
            words::ORIGINAL_RULES_ITEM,
        )
        .noted(|| words::ORIGINAL_AIM.text().to_owned()),
        item(
            Own::Rules(Variant::Standard),
            words::RULES_MENU,
            words::STANDARD_RULES_ITEM,
        )
        .noted(|| words::STANDARD_AIM.text().to_owned()),
        item(
            Own::Rules(Variant::Modern),
            words::RULES_MENU,
            words::MODERN_RULES_ITEM,
        )
        .noted(|| words::MODERN_AIM.text().to_owned()),
        Entry::key_help().in_menu(words::HELP_MENU, words::KEYS_ITEM),
        Entry::key_page().in_menu(words::HELP_MENU, words::CHANGE_KEYS_ITEM),
        item(Own::About, words::HELP_MENU, words::ABOUT_ITEM),
    ],
    menus: &[
        words::GAME_MENU,
        words::FIELD_MENU,
        words::RULES_MENU,
        words::HELP_MENU,
    ],
    gestures: &[
        (words::LEFT_BUTTON, words::LEFT_BUTTON_HELP),
        (words::RIGHT_BUTTON, words::RIGHT_BUTTON_HELP),
        (words::MIDDLE_BUTTON, words::MIDDLE_BUTTON_HELP),
        (input::words::SHIFT, words::SHIFT_HELP),
        (words::FOCUS_KEYS, words::FOCUS_KEYS_HELP),
    ],
};
