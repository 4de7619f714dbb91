//! The words for each command, tool and cell.

use std::path::Path;
use std::time::SystemTime;

use chrono::{DateTime, Local, Timelike};

use super::commands::Command;
use super::computer_trial::{ComputerTrial, GAMES};
use super::model::Tool;
use super::state::{AppleView, MouseButton};
use super::trial::Outcome;
use super::words;
use crate::base::{Message, Phrase};
use crate::games::mris::garden::{APPLE_SETS, Cell, Coord, Feature, MAX_GARDENS};
use crate::host::ZoomChange;

/// As its menu has it.
pub fn caption(command: Command) -> String {
    use words::*;
    let message = match command {
        Command::NewFile => NEW_FILE,
        Command::Open => OPEN_FILE,
        Command::InsertFile => INSERT_FILE,
        Command::Restore => RESTORE_WORK,
        Command::Save => SAVE_FILE,
        Command::SaveAs => SAVE_AS,
        Command::Quit => QUIT_EDITOR,
        Command::Undo => UNDO,
        Command::Redo => REDO,
        Command::Cut => CUT,
        Command::Copy => COPY,
        Command::Paste => PASTE,
        Command::Duplicate => DUPLICATE,
        Command::Delete => DELETE,
        Command::AddGarden => ADD_GARDEN,
        Command::AddComment => ADD_COMMENT,
        Command::AddInclude => ADD_INCLUDE,
        Command::EditText => EDIT_TEXT,
        Command::Previous => PREVIOUS_ITEM,
        Command::Next => NEXT_ITEM,
        Command::First => FIRST_ITEM,
        Command::Last => LAST_ITEM,
        Command::MoveUp => MOVE_UP,
        Command::MoveDown => MOVE_DOWN,
        Command::Try => TRY,
        Command::LetComputerTry => LET_COMPUTER_TRY,
        Command::FillSets => FILL_SETS,
        Command::BarUnstable => BAR_UNSTABLE,
        Command::MoreApples => MORE_APPLES,
        Command::FewerApples => FEWER_APPLES,
        Command::NextFill => NEXT_FILL,
        Command::NextScheme => NEXT_SCHEME,
        Command::NextFault => NEXT_FAULT,
        Command::Repair => REPAIR,
        Command::Clear => CLEAR,

        Command::Tool(tool) => [PATH, CHERRY, APPLE, SPACE, DEN, GNOME][tool as usize],
        Command::Set(set) => return SET.with("number", set + 1).text(),
        Command::View(view) => [ALL_SETS, ONE_SET, ALL_SPACES][view as usize],
        Command::NextView => NEXT_VIEW,
        Command::Fill(fill) => [BRICK, STRIPES, HATCH, ZIGZAG][fill as usize],
        Command::Scheme(scheme) => [RED, GREEN, BLUE][scheme as usize],
        Command::GoTo(_) => FAULT_ADVICE,
        Command::Zoom(ZoomChange::In) => ZOOM_IN,
        Command::Zoom(ZoomChange::Out) => ZOOM_OUT,
        Command::Zoom(ZoomChange::Reset | ZoomChange::Whole) => USUAL_SIZE,
        Command::FullScreen => FULL_SCREEN,
        Command::KeyHelp => SHOW_KEYS,
    };
    message.text().to_owned()
}

/// Without its mnemonic.
pub fn name(command: Command) -> String {
    caption(command).replacen('_', "", 1)
}

pub fn garden_of(number: usize, count: usize) -> String {
    let phrase = match number > MAX_GARDENS {
        true => words::GARDEN_BEYOND_LIMIT.with("limit", MAX_GARDENS),
        false => words::GARDEN_OF.with("count", count),
    };
    phrase.with("number", number).text()
}

pub fn included(name: &str) -> &str {
    match name {
        "" => words::BUILT_IN_GARDENS.text(),
        _ => name,
    }
}

pub fn out_of(part: usize, whole: usize) -> String {
    words::OUT_OF.with("part", part).with("whole", whole).text()
}

pub fn file_label(name: &str, is_modified: bool) -> String {
    format!("{}{name}", if is_modified { "*" } else { "" })
}

/// For the list of keys, where a bare "Space" would read as the key.
pub fn tool_title(tool: Tool) -> Message {
    match tool {
        Tool::Path => words::PATH_TOOL,
        Tool::Cherry => words::CHERRY_TOOL,
        Tool::Apple => words::APPLE_TOOL,
        Tool::Space => words::SPACE_TOOL,
        Tool::Den => words::DEN_TOOL,
        Tool::Player => words::GNOME_TOOL,
    }
}

pub fn tool_advice(tool: Tool) -> Message {
    match tool {
        Tool::Path => words::PATH_ADVICE,
        Tool::Cherry => words::CHERRY_ADVICE,
        Tool::Apple => words::APPLE_ADVICE,
        Tool::Space => words::SPACE_ADVICE,
        Tool::Den => words::DEN_ADVICE,
        Tool::Player => words::GNOME_ADVICE,
    }
}

/// For the pointer over something in the panel.
pub fn advice(command: Command) -> String {
    let message = match command {
        Command::Set(_) => words::SET_ADVICE,
        Command::BarUnstable => words::UNSTABLE_ADVICE,
        Command::View(AppleView::AllSets) => words::ALL_SETS_ADVICE,
        Command::View(AppleView::OneSet) => words::ONE_SET_ADVICE,
        Command::View(AppleView::Spaces) => words::SPACES_ADVICE,
        _ => return name(command),
    };
    message.text().to_owned()
}

pub fn binding_advice(buttons: impl Iterator<Item = MouseButton>) -> String {
    let name = |button| match button {
        MouseButton::Left => words::LEFT_BUTTON,
        MouseButton::Middle => words::MIDDLE_BUTTON,
        MouseButton::Right => words::RIGHT_BUTTON,
        MouseButton::ShiftLeft => words::SHIFT_LEFT_BUTTON,
        MouseButton::ShiftRight => words::SHIFT_RIGHT_BUTTON,
    };
    let names: Vec<_> = buttons.map(name).map(Message::text).collect();
    match names.is_empty() {
        true => words::UNBOUND_TOOL.text().to_owned(),
        false => words::BOUND_TOOL.with("buttons", names.join(", ")).text(),
    }
}

pub fn cell(Coord { column, row }: Coord, cell: Cell) -> String {
    let sets = (0..APPLE_SETS).filter(|&set| cell.is_in_set(set));
    let sets: Vec<_> = sets.map(|set| (set + 1).to_string()).collect();
    let content = match (cell, &sets[..]) {
        (Cell::Path(Feature::Nothing, _), _) => words::PATH_CELL.into(),
        (Cell::Path(Feature::Cherry, _), _) => words::PATH_CHERRY_CELL.into(),
        (Cell::Path(Feature::Den, _), _) => words::DEN_CELL.into(),
        (Cell::Path(Feature::Player, _), _) => words::PLAYER_CELL.into(),
        (Cell::Cherry, _) => words::CHERRY_CELL.into(),
        (Cell::AppleSpot { .. }, []) => words::SPACE_CELL.into(),
        (Cell::AppleSpot { .. }, [set]) => words::APPLE_CELL.with("set", set),
        (Cell::AppleSpot { .. }, _) => words::SHARED_APPLE_CELL.with("sets", sets.join(", ")),
        (Cell::Hedge, _) => words::HEDGE_CELL.into(),
    };
    let place = words::CELL.with("column", column + 1).with("row", row + 1);
    place.with("content", content.text()).text()
}

pub fn trial_ended(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Won => words::TRIAL_WON,
        Outcome::Lost => words::TRIAL_LOST,
        Outcome::GivenUp => words::TRIAL_GIVEN_UP,
    }
}

pub fn computer_figures(&ComputerTrial { won, played, .. }: &ComputerTrial) -> Phrase {
    let message = match played {
        GAMES => words::COMPUTER_WON,
        _ => words::COMPUTER_PLAYING,
    };
    message.with("won", won).with("played", played)
}

pub fn work_details(file: Option<&Path>, written: SystemTime) -> String {
    let time = DateTime::<Local>::from(written);
    let when = format!(
        "{} {:02}:{:02}",
        time.date_naive(),
        time.hour(),
        time.minute()
    );
    let phrase = match file.and_then(Path::parent) {
        Some(folder) => words::LAST_CHANGED_IN.with("folder", folder.display()),
        None => words::LAST_CHANGED.into(),
    };
    phrase.with("time", when).text()
}
