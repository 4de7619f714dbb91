//! The Options window. However it is left, its choices are taken, as the manual has it.

mod form;
mod tile_sets;

use super::tile_editor::{Outcome, TileEditor};
use super::{App, Midend};
use crate::base::Message;
use crate::games::tetris::art::Skin;
use crate::games::tetris::commands;
use crate::games::tetris::rules::{SliderValue, Style};
use crate::games::tetris::settings::{Blocks, Options, tidy_name};
use crate::games::tetris::view::{self, Height};
use crate::games::tetris::{dialogs, words};
use crate::host::Pace;
use crate::host::midend::{After, Command, Modal};
use crate::input::Input;
use crate::ui::{self, Dialog, Event, Form};
use tile_sets::TileSets;

const BLOCKS: [(Blocks, Message); 3] = [
    (Blocks::Auto, words::AUTO_BLOCKS),
    (Blocks::Workbench, words::WORKBENCH_BLOCKS),
    (Blocks::Colour, words::COLOUR_BLOCKS),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Id {
    Pages,
    StartLevel,
    PullDownSpeed,
    Name,
    NameOption,
    ShowNext,
    Rules,
    TileSet,
    EditTiles,
    Blocks,
    ShiftDelay,
    ShiftRate,
    Keys,
    Sound,
    Info,
    Ok,
}

pub struct OptionsDialog {
    form: Form<Id>,
    /// Only what the player touches is changed, so a value beyond a slider's end is kept.
    draft: Options,
    sets: TileSets,
    height: Height,
    /// The rules were changed to suit a new tile set, and the player has not chosen others since.
    has_changed_rules: bool,
    /// It takes the window's place while it is open.
    editor: Option<TileEditor>,
}

impl OptionsDialog {
    pub fn new(draft: Options, height: Height, midend: &Midend) -> Self {
        let mut dialog = Self {
            form: Form::strip(&midend.theme, ui::spring()),
            sets: TileSets::new(&draft, &midend.settings),
            draft,
            height,
            has_changed_rules: false,
            editor: None,
        };
        let first = match dialog.draft.style.has_levels() {
            _ if !dialog.draft.lock_name => Id::Name,
            true => Id::StartLevel,
            false => Id::Rules,
        };
        dialog.refresh(first, midend);
        dialog
    }

    fn skin(&self, midend: &Midend) -> Skin {
        let faces = self.draft.blocks.faces(&midend.look, self.draft.style);
        view::skin(&midend.look, faces)
    }

    /// Makes the form anew, since the rules, the set and the blocks each change other parts of it.
    fn refresh(&mut self, focus: Id, midend: &Midend) {
        let page = self.form.selected(Id::Pages);
        self.form = self.make_form(midend);
        self.form.set_selected(Id::Pages, page);
        self.form.focus_on(focus);
    }

    fn change(&mut self, id: Id, midend: &mut Midend) {
        let Self { form, draft, .. } = self;
        let (number, index) = (form.number(id), form.selected(id));
        match id {
            Id::StartLevel => draft.start_level = SliderValue::clamped(number as u8),
            Id::PullDownSpeed => draft.pull_down_speed = SliderValue::clamped(number as u8),
            Id::Name => draft.name = tidy_name(&form.text(id)),
            Id::NameOption => draft.lock_name = index == 0,
            Id::ShowNext => draft.show_next = form.is_on(id),
            Id::Rules => (draft.style, self.has_changed_rules) = (Style::ALL[index], false),
            Id::TileSet => self.sets.select(index, draft, &midend.settings),
            Id::Blocks => draft.blocks = BLOCKS[index].0,
            Id::ShiftDelay => draft.auto_shift().delay = number as u16,
            Id::ShiftRate => draft.auto_shift().rate = number as u16,
            Id::Sound => midend.set_sound(form.is_on(id)),
            Id::Pages | Id::EditTiles | Id::Keys | Id::Info | Id::Ok => {}
        }
        if matches!(id, Id::Rules | Id::TileSet | Id::Blocks) {
            self.refresh(id, midend);
        }
    }

    /// A set that has just been saved is chosen, with rules that can play it.
    fn close_editor(&mut self, outcome: Outcome, midend: &Midend) {
        self.editor = None;
        if let Outcome::Saved(file, tiles) = outcome {
            (self.draft.tile_file, self.draft.tiles) = (Some(file), tiles);
            if self.draft.style.is_guideline() {
                (self.draft.style, self.has_changed_rules) = (Style::Modern, true);
            }
            self.sets = TileSets::new(&self.draft, &midend.settings);
            self.refresh(Id::Ok, midend);
        }
    }
}

impl Modal<App> for OptionsDialog {
    fn window(&self) -> &dyn Dialog {
        self.editor.as_ref().map_or(&self.form, TileEditor::window)
    }

    fn input(&mut self, input: &Input, app: &mut App, midend: &mut Midend) -> After {
        if let Some(editor) = &mut self.editor {
            if let Some(outcome) = editor.input(input, midend) {
                self.close_editor(outcome, midend);
            }
            return After::Stay;
        }
        match self.form.input(input) {
            Some(Event::Changed(id)) => self.change(id, midend),
            Some(Event::Pressed(Id::Info)) => {
                midend.show(dialogs::info(&midend.theme, app.view.skin()));
            }
            Some(Event::Pressed(Id::EditTiles)) => {
                let editor = TileEditor::new(&self.draft, self.skin(midend), self.height, midend);
                self.editor = Some(editor);
            }
            Some(Event::Pressed(Id::Keys)) => {
                midend.set_keymap(commands::for_style(midend.keymap(), self.draft.style));
                midend.run(Command::KeyPage);
            }
            Some(Event::Pressed(_) | Event::Closed) => {
                app.adopt(self.draft.clone(), midend);
                return After::Close;
            }
            Some(Event::Handled) | None => {}
        }
        After::Stay
    }

    fn pace(&self) -> Pace {
        self.editor.as_ref().map_or(Pace::Idle, TileEditor::pace)
    }

    fn tick(&mut self) {
        self.editor.iter_mut().for_each(TileEditor::turn);
    }
}
