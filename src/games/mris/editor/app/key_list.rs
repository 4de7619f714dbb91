//! The list of keys that F1 opens.

use crate::base::Message;
use crate::games::mris::editor::commands::Command;
use crate::games::mris::editor::model::Tool;
use crate::games::mris::editor::{captions, words};
use crate::games::mris::garden::APPLE_SETS;
use crate::games::mris::words::ARROWS;
use crate::gfx::Size;
use crate::host::midend::{KeyHelp, KeyHelpId, key_help_form};
use crate::input::words::{CONTROL, DELETE, SHIFT, SPACE};
use crate::ui::{self, Form, Theme};

/// The keys that no menu shows.
const DRAWING_KEYS: [(&[Message], Message); 6] = [
    (&[ARROWS], words::ARROWS_HELP),
    (&[SPACE], words::SPACE_HELP),
    (&[SHIFT, ARROWS], words::ADD_HELP),
    (&[CONTROL, ARROWS], words::REMOVE_HELP),
    (&[CONTROL, SHIFT, ARROWS], words::WALL_HELP),
    (&[DELETE], words::DELETE_HELP),
];

const LISTED: [Command; 12] = {
    use Command::*;
    [
        NextView,
        FillSets,
        Try,
        LetComputerTry,
        NextFault,
        EditText,
        AddGarden,
        Previous,
        Next,
        Undo,
        Redo,
        Save,
    ]
};

pub fn form(theme: &Theme, room: Size) -> Form<KeyHelpId> {
    let drawing = |(chord, function): (&[Message], Message)| {
        let keys: Vec<_> = chord.iter().map(|it| it.text()).collect();
        KeyHelp::new(&keys.join("+"), function.text())
    };
    let line = |function: &str, commands: &[Command]| KeyHelp {
        caps: commands.iter().map(|it| it.cap()).collect(),
        function: function.trim_end_matches('.').to_owned(),
    };
    let sets: Vec<_> = (0..APPLE_SETS).map(Command::Set).collect();
    let mut lines = Vec::from(DRAWING_KEYS.map(drawing));
    lines.extend(Tool::ALL.map(|it| line(captions::tool_title(it).text(), &[Command::Tool(it)])));
    lines.push(line(words::SET_HELP.text(), &sets));
    lines.extend(LISTED.map(|it| line(&captions::name(it), &[it])));
    lines.push(KeyHelp::new("F10", words::MENUS_HELP.text()));
    let button = || ui::buttons([ui::default_button(KeyHelpId::Close, ui::words::OK.text())]);
    key_help_form(theme, words::KEYS_TITLE.text(), &lines, button, room)
}
