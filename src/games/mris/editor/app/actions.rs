//! What each command does.

use super::Editor;
use super::files::{Next, Purpose};
use crate::base::files::unix_lines;
use crate::base::{Failure, Rng};
use crate::games::mris::editor::commands::Command;
use crate::games::mris::editor::computer_trial::ComputerTrial;
use crate::games::mris::editor::model::{
    Comment, Item, Reading, Target, bar_unstable_spaces, blank_plan, fill_sets,
};
use crate::games::mris::editor::state::{AppleView, MouseButton};
use crate::games::mris::editor::trial::{Outcome, Trial};
use crate::games::mris::editor::words;
use crate::games::mris::garden::{Fill, MAX_APPLES, MAX_BYTES, Plan, Scheme};
use crate::host::Context;
use crate::input::Selection;

impl Editor {
    pub(super) fn run(&mut self, command: Command, context: &mut Context) {
        if !command.is_possible(&self.state) {
            return;
        }
        let was_trying = self.state.trial.is_some();
        if !matches!(command, Command::Zoom(_) | Command::FullScreen) {
            self.end_trial(Outcome::GivenUp);
        }
        self.end_step();
        let (selected, state) = (self.state.document.selected(), &mut self.state);
        let document = &mut state.document;
        match command {
            Command::NewFile => self.go_on_once_saved(Next::NewFile, context),
            Command::Open => self.go_on_once_saved(Next::Open, context),
            Command::Restore => self.go_on_once_saved(Next::Restore, context),
            Command::Quit => self.go_on_once_saved(Next::Quit, context),
            Command::InsertFile => self.choose_file(Purpose::Insert),
            Command::Save => self.save(None, context),
            Command::SaveAs => self.choose_file(Purpose::Save(None)),
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Cut => {
                context.copy(Item::print_all(&document.items()[selected..=selected]));
                document.delete();
                self.say(words::WAS_CUT);
            }
            Command::Copy => {
                context.copy(Item::print_all(&document.items()[selected..=selected]));
                self.say(words::WAS_COPIED);
            }
            Command::Paste => context.paste(Selection::Clipboard, MAX_BYTES as usize),
            Command::Duplicate => document.insert(Vec::from_iter(document.item().cloned())),
            Command::Delete => document.delete(),
            Command::AddGarden => document.insert(vec![Item::garden(self.blank.clone())]),
            Command::AddComment => self.add_and_edit(Item::Comment(Comment::new(""))),
            Command::AddInclude => self.add_and_edit(Item::Include(String::new())),
            Command::EditText => self.edit_text(),
            Command::Previous => document.select(selected - 1),
            Command::Next => document.select(selected + 1),
            Command::First => document.select(0),
            Command::Last => document.select(usize::MAX),
            Command::MoveUp => document.move_to(selected - 1),
            Command::MoveDown => document.move_to(selected + 1),
            Command::Try if was_trying => {}
            Command::Try => {
                state.trial = document.plan().map(|it| Trial::new(it, Rng::fresh_seed()))
            }
            Command::LetComputerTry => self.let_computer_try(),
            Command::FillSets => {
                document.change_plan(|it| fill_sets(it, &mut Rng::new(Rng::fresh_seed())))
            }
            Command::BarUnstable => document.change_plan(bar_unstable_spaces),
            Command::MoreApples => {
                document.change_plan(|it| it.apples = MAX_APPLES.min(it.apples + 1))
            }
            Command::FewerApples => {
                document.change_plan(|it| it.apples = it.apples.saturating_sub(1))
            }
            Command::NextFill => document.change_plan(|it| it.fill = after(Fill::ALL, it.fill)),
            Command::NextScheme => {
                document.change_plan(|it| it.scheme = after(Scheme::ALL, it.scheme))
            }
            Command::Fill(fill) => document.change_plan(|it| it.fill = fill),
            Command::Scheme(scheme) => document.change_plan(|it| it.scheme = scheme),
            Command::NextFault => self.go_to_next_fault(),
            Command::GoTo(coord) => state.cursor = Target::cell(coord),
            Command::Repair => self.repair(),
            Command::Clear => {
                let blank = document.plan().map(|it| blank_plan(it.fill, it.scheme));
                document.replace(Vec::from_iter(blank.map(Item::garden)));
            }
            Command::Tool(tool) => state.bind(MouseButton::Left, tool),
            Command::Set(set) => state.set = set,
            Command::View(view) => state.view = view,
            Command::NextView => state.view = after(AppleView::ALL, state.view),
            Command::Zoom(change) => context.zoom(change),
            Command::FullScreen => context.toggle_full_screen(),
            Command::KeyHelp => self.show_keys(),
        }
        // What is typed into a new item is one step with adding it.
        if self.modal.is_none() {
            self.end_step();
        }
        self.window.list.show_selected(&self.state.document);
    }

    fn add_and_edit(&mut self, item: Item) {
        self.state.document.insert(vec![item]);
        self.edit_text();
    }

    pub(super) fn paste(&mut self, text: &str) {
        let reading = Reading::of(&unix_lines(text));
        let is_other_text =
            |item: &Item| matches!(item, Item::Unreadable(it) if !it.text.starts_with('{'));
        match reading.items.iter().all(is_other_text) {
            true => self.say(words::NOTHING_TO_PASTE),
            false => self.insert(reading),
        }
    }

    pub(super) fn insert(&mut self, Reading { items, faults }: Reading) {
        self.state.document.insert(items);
        self.end_step();
        self.window.list.show_selected(&self.state.document);
        self.show_faults(&faults);
    }

    fn let_computer_try(&mut self) {
        let start = |plan| ComputerTrial::start(plan, self.waker.clone());
        match self.state.document.plan().map(start).transpose() {
            Ok(trial) => self.state.computer = trial,
            Err(error) => self.show_failure(&Failure::new(error)),
        }
    }

    fn go_to_next_fault(&mut self) {
        let findings = self.state.document.plan().map(|it| it.repaired().1);
        let cells = findings.into_iter().flatten().filter_map(|it| it.cell);
        match cells.min_by_key(|&it| (it <= self.state.cursor.coord, it)) {
            Some(coord) => self.state.cursor = Target::cell(coord),
            None => self.say(words::NO_MARKED_FAULT),
        }
    }

    fn repair(&mut self) {
        let (before, document) = (self.state.document.revision(), &mut self.state.document);
        document.change_plan(|plan| *plan = Plan::clone(&plan.repaired().0));
        if document.revision() == before {
            self.say(words::NOTHING_TO_REPAIR);
        }
    }
}

/// Going round at the end.
fn after<T: Copy + PartialEq, const N: usize>(all: [T; N], now: T) -> T {
    let place = all.iter().position(|&it| it == now);
    all[place.map_or(0, |it| (it + 1) % N)]
}
