//! The table of commands.

use super::rules::Variant;
use super::settings::Preset;
use super::words;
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

const GAME: &str = "_Game";
const FIELD: &str = "_Field";
const RULES: &str = "Ru_les";
const HELP: &str = "_Help";

const fn item(command: Own, menu: &'static str, caption: &'static str) -> Entry<Own> {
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
        Entry::new_game("F2,Ctrl+n").in_menu(GAME, "_Restart"),
        Entry::new(
            Command::Own(Own::Again),
            Setting::keys("againKey", "F3,Ctrl+r", "This field again, for practice."),
        )
        .in_menu(GAME, "This field _again"),
        Entry::undo().in_menu(GAME, "_Undo"),
        Entry::redo().in_menu(GAME, "Re_do"),
        Entry::pause("p,Pause").in_menu(GAME, "_Pause"),
        Entry::game_move(
            Own::Hint,
            Setting::keys("hintKey", "h", "Hint; the game then sets no best time."),
        )
        .in_menu(GAME, "_Hint"),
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
            .in_menu(GAME, "_Best times...")
            .after_separator(),
        Entry::new(
            Command::Own(Own::Statistics),
            Setting::keys("statisticsKey", "s", "Games, wins and streaks."),
        )
        .in_menu(GAME, "S_tatistics..."),
        Entry::keyless(Command::Sound)
            .in_menu(GAME, "_Sound")
            .after_separator(),
        Entry::full_screen().in_menu(GAME, "_Full screen"),
        Entry::quit("Ctrl+q")
            .in_menu(GAME, "_Quit")
            .after_separator(),
        item(Own::Preset(Preset::Beginner), FIELD, "_Beginner")
            .noted(|| Preset::Beginner.field().to_string()),
        item(Own::Preset(Preset::Intermediate), FIELD, "_Intermediate")
            .noted(|| Preset::Intermediate.field().to_string()),
        item(Own::Preset(Preset::Expert), FIELD, "_Expert")
            .noted(|| Preset::Expert.field().to_string()),
        item(Own::Preset(Preset::Original), FIELD, "_Original")
            .noted(|| Preset::Original.field().to_string()),
        item(Own::CustomField, FIELD, "_Custom..."),
        Entry::new(
            Command::Own(Own::GameId),
            Setting::keys("gameIdKey", "Ctrl+g", "Show the game ID, or enter one."),
        )
        .in_menu(FIELD, "_Game ID...")
        .after_separator(),
        Entry::new(
            Command::Own(Own::CopyId),
            Setting::keys("copyIdKey", "Ctrl+c", "Copy the game ID."),
        )
        .in_menu(FIELD, "Co_py game ID"),
        Entry::zoom(ZoomChange::In)
            .in_menu(FIELD, "_Larger cells")
            .after_separator(),
        Entry::zoom(ZoomChange::Out).in_menu(FIELD, "_Smaller cells"),
        Entry::zoom(ZoomChange::Whole).in_menu(FIELD, "_Whole field"),
        Entry::zoom(ZoomChange::Reset).in_menu(FIELD, "_Usual size"),
        item(Own::Rules(Variant::Original), RULES, "_Original")
            .noted(|| words::ORIGINAL_AIM.english.to_owned()),
        item(Own::Rules(Variant::Standard), RULES, "_Standard")
            .noted(|| words::STANDARD_AIM.english.to_owned()),
        item(Own::Rules(Variant::Modern), RULES, "_Modern")
            .noted(|| words::MODERN_AIM.english.to_owned()),
        Entry::key_help().in_menu(HELP, "_Keys and buttons"),
        Entry::key_page().in_menu(HELP, "_Change keys..."),
        item(Own::About, HELP, "_About..."),
    ],
    menus: &[GAME, FIELD, RULES, HELP],
    gestures: &[
        ("Left button", "Expose"),
        (
            "Right button",
            "Mark; by the original rules, mark all to win",
        ),
        (
            "Middle button",
            "Question; by newer rules, as left on a number",
        ),
        ("Shift", "With a cursor key, five cells"),
        ("Tab, F10", "The controls, the menus"),
    ],
};
