//! What can be asked of the editor: each command's keys, and its place in the menus.

use super::model::Tool;
use super::state::{AppleView, State};
use super::words;
use crate::base::Message;
use crate::games::mris::garden::{Coord, Fill, Scheme};
use crate::host::ZoomChange;
use crate::input::{Chord, Key, Keys, Modifiers, keysym_named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewFile,
    Open,
    InsertFile,
    Restore,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    AddGarden,
    AddComment,
    AddInclude,
    EditText,
    Previous,
    Next,
    First,
    Last,
    MoveUp,
    MoveDown,
    Try,
    LetComputerTry,
    FillSets,
    BarUnstable,
    MoreApples,
    FewerApples,
    NextFill,
    NextScheme,
    NextFault,
    Repair,
    Clear,
    Tool(Tool),
    Set(usize),
    View(AppleView),
    NextView,
    Fill(Fill),
    Scheme(Scheme),
    GoTo(Coord),
    Zoom(ZoomChange),
    FullScreen,
    KeyHelp,
}

/// Each menu's title, and its commands in groups.
pub const MENUS: [(Message, &[&[Command]]); 7] = {
    use super::model::Tool as T;
    use Command::*;
    [
        (
            words::FILE_MENU,
            &[
                &[NewFile, Open, InsertFile, Restore],
                &[Save, SaveAs],
                &[Quit],
            ],
        ),
        (
            words::EDIT_MENU,
            &[
                &[Undo, Redo],
                &[Cut, Copy, Paste, Duplicate, Delete],
                &[EditText],
            ],
        ),
        (
            words::LIST_MENU,
            &[
                &[AddGarden, AddComment, AddInclude],
                &[Previous, Next, First, Last],
                &[MoveUp, MoveDown],
            ],
        ),
        (
            words::GARDEN_MENU,
            &[
                &[Try, LetComputerTry],
                &[FillSets, BarUnstable, MoreApples, FewerApples],
                &[NextFill, NextScheme],
                &[NextFault, Repair, Clear],
            ],
        ),
        (
            words::TOOLS_MENU,
            &[
                &[
                    Tool(T::Path),
                    Tool(T::Cherry),
                    Tool(T::Apple),
                    Tool(T::Space),
                    Tool(T::Den),
                    Tool(T::Player),
                ],
                &[Set(0), Set(1), Set(2), Set(3)],
            ],
        ),
        (
            words::VIEW_MENU,
            &[
                &[
                    View(AppleView::AllSets),
                    View(AppleView::OneSet),
                    View(AppleView::Spaces),
                    NextView,
                ],
                &[
                    Zoom(ZoomChange::In),
                    Zoom(ZoomChange::Out),
                    Zoom(ZoomChange::Reset),
                    FullScreen,
                ],
            ],
        ),
        (words::HELP_MENU, &[&[KeyHelp]]),
    ]
};

impl Command {
    pub fn in_menus() -> impl Iterator<Item = Self> {
        MENUS.into_iter().flat_map(|(_, groups)| groups.concat())
    }

    /// The usual key comes first.
    fn key_names(self) -> &'static str {
        match self {
            Self::NewFile => "Ctrl+n",
            Self::Open => "Ctrl+o",
            Self::InsertFile => "Ctrl+i",
            Self::Save => "Ctrl+s",
            Self::SaveAs => "Ctrl+Shift+s",
            Self::Quit => "Ctrl+q,Ctrl+w",
            Self::Undo => "Ctrl+z",
            Self::Redo => "Ctrl+y,Ctrl+Shift+z",
            Self::Cut => "Ctrl+x,Shift+Delete",
            Self::Copy => "Ctrl+c,Ctrl+Insert",
            Self::Paste => "Ctrl+v,Shift+Insert",
            Self::Duplicate => "Ctrl+d",
            Self::Delete => "Ctrl+Delete",
            Self::AddGarden => "Ctrl+g,Insert",
            Self::EditText => "Return,KP_Enter,F2",
            Self::Previous => "Prior",
            Self::Next => "Next",
            Self::First => "Home",
            Self::Last => "End",
            Self::MoveUp => "Ctrl+Prior",
            Self::MoveDown => "Ctrl+Next",
            Self::Try => "F5",
            Self::LetComputerTry => "F6",
            Self::FillSets => "Ctrl+f",
            Self::BarUnstable => "u",
            Self::MoreApples => "plus,equal,KP_Add",
            Self::FewerApples => "minus,KP_Subtract",
            Self::NextFill => "h",
            Self::NextScheme => "o",
            Self::NextFault => "F8",
            Self::Repair => "Ctrl+r",
            Self::Tool(tool) => ["p", "c", "a", "s", "d", "g"][tool as usize],
            Self::Set(set) => ["1", "2", "3", "4"][set],
            Self::NextView => "v",
            Self::Zoom(ZoomChange::In) => "Ctrl+plus,Ctrl+equal,Ctrl+KP_Add",
            Self::Zoom(ZoomChange::Out) => "Ctrl+minus,Ctrl+KP_Subtract",
            Self::Zoom(ZoomChange::Reset | ZoomChange::Whole) => "Ctrl+0,Ctrl+KP_0",
            Self::FullScreen => "F11",
            Self::KeyHelp => "F1",
            Self::Restore | Self::AddComment | Self::AddInclude | Self::Clear => "none",
            Self::View(_) | Self::Fill(_) | Self::Scheme(_) | Self::GoTo(_) => "none",
        }
    }

    fn keys(self) -> impl Iterator<Item = Chord> {
        let keys = Keys::parse(self.key_names(), keysym_named);
        keys.unwrap_or_default().iter()
    }

    /// The legend of its usual key. Empty if it has none.
    pub fn cap(self) -> String {
        self.keys().next().map(Chord::cap).unwrap_or_default()
    }

    /// Shift counts only where it is bound, since some layouts need it to type the key at all.
    pub fn of_key(key: &Key) -> Option<Self> {
        let unshifted = Modifiers {
            shift: false,
            ..key.modifiers
        };
        let mut chords = [key.modifiers, unshifted]
            .into_iter()
            .flat_map(|modifiers| {
                (key.names.iter()).map(move |&symbol| Chord { symbol, modifiers })
            });
        chords.find_map(|chord| Self::in_menus().find(|it| it.keys().any(|own| own.is(chord))))
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(
            self,
            Undo | Redo | Previous | Next | MoveUp | MoveDown | MoreApples | FewerApples
        )
    }

    pub fn is_possible(self, State { document, .. }: &State) -> bool {
        use Command::*;
        match self {
            Undo => document.can_undo(),
            Redo => document.can_redo(),
            Cut | Copy | Duplicate | Delete | EditText => document.item().is_some(),
            Previous | First | MoveUp => document.selected() > 0,
            Next | Last | MoveDown => document.selected() + 1 < document.items().len(),
            Try | LetComputerTry | FillSets | BarUnstable | MoreApples | FewerApples | NextFill
            | NextScheme | NextFault | Repair | Clear | Fill(_) | Scheme(_) | GoTo(_) => {
                document.plan().is_some()
            }
            _ => true,
        }
    }

    /// Whether it picks what is already picked.
    pub fn is_chosen(self, state: &State) -> bool {
        let plan = state.document.plan();
        match self {
            Self::Tool(tool) => state.tool() == Some(tool),
            Self::Set(set) => state.set == set,
            Self::View(view) => state.view == view,
            Self::Fill(fill) => plan.is_some_and(|it| it.fill == fill),
            Self::Scheme(scheme) => plan.is_some_and(|it| it.scheme == scheme),
            _ => false,
        }
    }
}
