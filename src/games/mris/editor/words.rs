//! All that the editor says.

use std::fmt::Display;
use std::path::Path;
use std::time::SystemTime;

use chrono::{DateTime, Local, Timelike};

use super::commands::Command;
use super::computer_trial::{ComputerTrial, GAMES};
use super::model::Tool;
use super::state::{AppleView, MouseButton};
use super::trial::Outcome;
use crate::base::messages;
use crate::games::mris::garden::{APPLE_SETS, Cell, Coord, Feature, MAX_GARDENS};
use crate::host::ZoomChange;
use crate::settings::{Domain, stock_files};

pub const TITLE: &str = "Mr Is Garden Editor";
/// On the game's card in the launcher.
pub const CAPTION: &str = "Garden editor";
pub const UNTITLED: &str = "untitled";

pub const FILE_MENU: &str = "_File";
pub const EDIT_MENU: &str = "_Edit";
pub const LIST_MENU: &str = "_List";
pub const GARDEN_MENU: &str = "_Garden";
pub const TOOLS_MENU: &str = "_Tools";
pub const VIEW_MENU: &str = "_View";
pub const HELP_MENU: &str = "_Help";

/// As its menu has it.
pub fn caption(command: Command) -> &'static str {
    match command {
        Command::NewFile => "_New file",
        Command::Open => "_Open...",
        Command::InsertFile => "_Insert a file...",
        Command::Restore => "_Restore unsaved work...",
        Command::Save => "_Save",
        Command::SaveAs => "Save _as...",
        Command::Quit => "_Quit",
        Command::Undo => "_Undo",
        Command::Redo => "_Redo",
        Command::Cut => "Cu_t",
        Command::Copy => "_Copy",
        Command::Paste => "_Paste",
        Command::Duplicate => "Dup_licate",
        Command::Delete => "_Delete",
        Command::AddGarden => "Add a _garden",
        Command::AddComment => "Add a _comment...",
        Command::AddInclude => "Add an _include...",
        Command::EditText => "_Edit the text...",
        Command::Previous => "_Previous item",
        Command::Next => "_Next item",
        Command::First => "_First item",
        Command::Last => "_Last item",
        Command::MoveUp => "Move _up",
        Command::MoveDown => "Move _down",
        Command::Try => "_Try it",
        Command::LetComputerTry => "_Let the computer try",
        Command::FillSets => "Fill the apple _sets",
        Command::BarUnstable => "Bar _unstable spaces",
        Command::MoreApples => "_More apples",
        Command::FewerApples => "_Fewer apples",
        Command::NextFill => "Next _hedge",
        Command::NextScheme => "Next c_olour",
        Command::NextFault => "_Next fault",
        Command::Repair => "_Repair as the game would",
        Command::Clear => "_Clear",
        Command::Tool(tool) => {
            ["_Path", "_Cherry", "_Apple", "_Space", "_Den", "_Gnome"][tool as usize]
        }
        Command::Set(set) => ["Set _1", "Set _2", "Set _3", "Set _4"][set],
        Command::View(view) => ["_All sets", "_One set", "_Spaces"][view as usize],
        Command::NextView => "_Next view",
        Command::Fill(fill) => ["Brick", "Stripes", "Cross-hatch", "Zigzag"][fill as usize],
        Command::Scheme(scheme) => ["Red", "Green", "Blue"][scheme as usize],
        Command::GoTo(_) => "Go to this fault",
        Command::Zoom(ZoomChange::In) => "Zoom _in",
        Command::Zoom(ZoomChange::Out) => "Zoom o_ut",
        Command::Zoom(ZoomChange::Reset | ZoomChange::Whole) => "Usual si_ze",
        Command::FullScreen => "_Full screen",
        Command::KeyHelp => "_Keys",
    }
}

/// Without its mnemonic.
pub fn name(command: Command) -> String {
    caption(command).replace('_', "")
}

pub const TOOLS: &str = "Tools";
pub const HEDGE: &str = "Hedge";
pub const APPLES: &str = "Apples";
pub const TOTALS: &str = "Totals";
pub const CHERRIES: &str = "Cherries";
pub const DENS: &str = "Dens";
pub const PLAYERS: &str = "Players";
pub const SPACES: &str = "Spaces";
pub const UNSTABLE: &str = "Unstable";
pub const NO_FAULTS: &str = "Ready to play";
pub const STOP: &str = "Stop";
pub const COMMENT: &str = "Comment";
pub const INCLUDE: &str = "Include";
pub const UNREADABLE: &str = "Unreadable text";
pub const NO_COMMENT: &str = "No comment yet. Click here or press Return to write one.";
pub const EDIT_ADVICE: &str = "Click it or press Return to edit it.";
pub const INCLUDE_ADVICE: &str =
    "The game reads this file's gardens here. An empty name means its own.";
pub const EMPTY_LIST: &str = "The list is empty. Ctrl+G adds a garden.";
pub const LIST_ADVICE: &str = "Click an item to edit it, or drag it to another place in the list.";

pub fn garden(number: usize) -> String {
    format!("Garden {number}")
}

pub fn garden_of(number: usize, count: usize) -> String {
    match number > MAX_GARDENS {
        true => format!("Garden {number}: the game reads only {MAX_GARDENS}"),
        false => format!("Garden {number} of {count}"),
    }
}

pub fn included(name: &str) -> &str {
    match name {
        "" => "The built-in gardens",
        _ => name,
    }
}

pub fn line(number: usize) -> String {
    format!("Line {number}")
}

pub fn fault_at((number, cause): &(usize, String)) -> String {
    format!("{}: {cause}", line(*number))
}

pub fn out_of(part: usize, whole: usize) -> String {
    format!("{part} of {whole}")
}

pub fn and_more(count: usize) -> String {
    format!("and {count} more")
}

pub fn file_label(name: &str, is_modified: bool) -> String {
    format!("{}{name}", if is_modified { "*" } else { "" })
}

pub fn window_title(file_label: &str) -> String {
    format!("{file_label} - {TITLE}")
}

pub fn name_of_copy(name: &str) -> String {
    format!("my-{name}")
}

/// For the list of keys, where a bare "Space" would read as the key.
pub fn tool_title(tool: Tool) -> &'static str {
    [
        "Path tool",
        "Cherry tool",
        "Apple tool",
        "Space tool",
        "Den tool",
        "Gnome tool",
    ][tool as usize]
}

pub fn tool_advice(tool: Tool) -> &'static str {
    match tool {
        Tool::Path => {
            "Drag to dig. Click a path to fill it in, or its edge to open or close a wall."
        }
        Tool::Cherry => "Click or drag to plant cherries, or to take them away.",
        Tool::Apple => "Click to put an apple in the current set, or to take it out.",
        Tool::Space => "Click or drag to allow random apples, or to bar them.",
        Tool::Den => "Click to add a den for the monsters, or to take one away.",
        Tool::Player => "Click where the player starts, or drag the gnome there.",
    }
}

/// For the pointer over something in the panel.
pub fn advice(command: Command) -> String {
    match command {
        Command::Set(_) => "The game plants one of the four sets, chosen at random.".to_owned(),
        Command::BarUnstable => {
            "An apple above a path falls at once. Click here or press U to bar such spaces."
                .to_owned()
        }
        Command::View(AppleView::AllSets) => {
            "Show each set's apples in its own corner of the cell.".to_owned()
        }
        Command::View(AppleView::OneSet) => {
            "Show the current set as the game would plant it.".to_owned()
        }
        Command::View(AppleView::Spaces) => {
            "Show everywhere that a random apple may go.".to_owned()
        }
        _ => name(command),
    }
}

pub fn binding_advice(buttons: impl Iterator<Item = MouseButton>) -> String {
    let names = ["left", "middle", "right", "Shift+left", "Shift+right"];
    let names: Vec<_> = buttons.map(|it| names[it as usize]).collect();
    let advice = "Click with any button to put this tool on that button.";
    match names.is_empty() {
        true => advice.to_owned(),
        false => format!("{advice} Now on: {}.", names.join(", ")),
    }
}

pub fn cell(Coord { column, row }: Coord, cell: Cell) -> String {
    let sets = (0..APPLE_SETS).filter(|&set| cell.is_in_set(set));
    let sets: Vec<_> = sets.map(|set| (set + 1).to_string()).collect();
    let content = match cell {
        Cell::Path(Feature::Nothing, _) => "path",
        Cell::Path(Feature::Cherry, _) => "cherry on a path",
        Cell::Path(Feature::Den, _) => "den",
        Cell::Path(Feature::Player, _) => "player",
        Cell::Cherry => "cherry",
        Cell::AppleSpot { sets: 0 } => "apple space",
        Cell::AppleSpot { .. } => &format!("apple of set {}", sets.join(", ")),
        Cell::Hedge => "hedge",
    };
    format!("Column {}, row {}: {content}", column + 1, row + 1)
}

pub const PLAYING: &str = "Play with the game's own keys. Escape goes back to editing.";
pub const PAUSED: &str = "Paused. The throw key goes on, and Escape goes back to editing.";

pub fn trial_ended(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "You won this garden.",
        Outcome::Lost => "The monsters won this time.",
        Outcome::GivenUp => "Back to editing.",
    }
}

pub fn computer_figures(&ComputerTrial { won, played, .. }: &ComputerTrial) -> String {
    match played {
        GAMES => format!("The computer won {won} of {GAMES} games"),
        _ => format!("The computer is playing: {won} of {played} won"),
    }
}

pub const COPIED: &str = "Copied, as the text of a garden file.";
pub const CUT: &str = "Cut. Paste it before you close this editor.";
pub const TYPING_CANCELLED: &str = "Cancelled. Ctrl+Y brings your typing back.";
pub const WORK_WAITS: &str = "The unsaved work is kept. The File menu can restore it.";
pub const NOTHING_TO_RESTORE: &str = "No unsaved work is waiting.";
pub const NOTHING_TO_PASTE: &str = "The clipboard holds no garden, comment or include.";
pub const NOTHING_TO_REPAIR: &str = "The game would change nothing.";
pub const NO_MARKED_FAULT: &str = "No cell is at fault.";
pub const RESTORED: &str = "Your work is back. It has yet to be saved.";

pub fn new_file(name: &str) -> String {
    format!("There is no {name} yet. Saving will make it.")
}

/// `playable_as` is what the game must be given to find it.
pub fn saved(playable_as: impl Display) -> String {
    format!("Saved. Play it with: xmris -gardens {playable_as}")
}

pub fn not_kept(cause: impl Display) -> String {
    format!("Unsaved work cannot be kept against a crash: {cause}")
}

pub const OK: &str = "_OK";
pub const CANCEL: &str = "_Cancel";
pub const SAVE: &str = "_Save";
pub const DISCARD: &str = "_Discard";
pub const REPLACE: &str = "_Replace";
pub const RETRY: &str = "_Retry";
pub const RESTORE: &str = "_Restore";
/// With no mnemonic, since a key that was meant for a tool must not throw work away.
pub const DISCARD_WORK: &str = "Discard";
pub const LATER: &str = "_Later";
pub const SALVAGE: &str = "_Make the rows fit";
pub const OPEN: &str = "_Open";
pub const INSERT: &str = "_Insert";
pub const FILE_NAME: &str = "_File";

pub const OPEN_TITLE: &str = "Open gardens";
pub const INSERT_TITLE: &str = "Insert gardens";
pub const SAVE_TITLE: &str = "Save gardens";
pub const UNSAVED_TITLE: &str = "Unsaved changes";
pub const REPLACE_TITLE: &str = "Replace the file?";
pub const RECOVERY_TITLE: &str = "Unsaved work";
pub const FAULTS_TITLE: &str = "Faults in the file";
pub const FAILURE_TITLE: &str = "That did not work";
pub const NOT_SAVED_TITLE: &str = "Not saved";
pub const KEYS_TITLE: &str = "Keys";

pub const CHOOSER_ADVICE: &str = "Mr Is finds the files of your gardens folder by name.";
pub const TEXT_ADVICE: &str = "Return starts a new line. Ctrl+Return finishes.";
pub const FAULTS_ADVICE: &str = "Saving writes what is fixed. Unreadable text is saved as it is.";
pub const NOT_SAVED: &str = "The file could not be saved. Your work is still in the editor.";
pub const IS_A_FOLDER: &str = "a folder, not a garden file";
pub const NO_HOME: &str = "there is no home directory";

pub fn ask_to_save(name: &str) -> String {
    format!("Save the changes to {name}?")
}

pub fn exists(name: &str) -> String {
    format!("{name} already exists. Replace it?")
}

pub fn changed_elsewhere(name: &str) -> String {
    format!("Another program has changed {name}. Replacing it will lose those changes.")
}

pub fn offer_work(name: &str) -> String {
    format!("The editor ended before your changes to {name} were saved. Take them up again?")
}

pub fn work_details(file: Option<&Path>, written: SystemTime) -> String {
    let time = DateTime::<Local>::from(written);
    let when = format!(
        "{} {:02}:{:02}",
        time.date_naive(),
        time.hour(),
        time.minute()
    );
    match file.and_then(Path::parent) {
        Some(folder) => format!("Last changed {when}, for the folder {}", folder.display()),
        None => format!("Last changed {when}"),
    }
}

pub fn no_effect(resource: &str) -> String {
    format!("the resource {resource} has no effect")
}

pub fn too_large(limit: u64) -> String {
    format!("larger than the {limit} bytes that the game reads; move some items to another file")
}

pub fn damaged_work(cause: impl Display) -> String {
    format!("unsaved work is damaged and cannot be restored ({cause})")
}

/// The keys that no menu shows.
pub const DRAWING_KEYS: [(&str, &str); 6] = [
    ("Arrows", "Move the cursor"),
    ("Space", "Add or remove with the tool"),
    ("Shift+Arrows", "Add along the way"),
    ("Ctrl+Arrows", "Remove along the way"),
    ("Ctrl+Shift+Arrows", "Open or close a wall"),
    ("Delete", "Take away what is in the cell"),
];
pub const CHOOSE_SET: &str = "Choose an apple set";
pub const MENUS_KEY: (&str, &str) = ("F10", "The menus, with all the rest");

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
    // Its card in the launcher.
    SUMMARY "summary" = "Draw gardens for Mr Is, and try them out.";
}
