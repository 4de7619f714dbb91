//! Play by keyboard.

use std::time::Duration;

use super::{App, Command};
use crate::games::minesweep::rules::{Action, Cell};
use crate::host::{Context, KeyHelp};
use crate::input::{Bindings, Key, syms};

/// The two presses of the cheat must come this close together.
const DOUBLE_PRESS: Duration = Duration::from_millis(600);
/// How far a direction goes with Shift.
const STRIDE: isize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// Columns and rows.
    Step(isize, isize),
    Page(isize),
    Edge(isize),
    Expose,
    Mark,
    Question,
    Dismiss,
    Do(Command),
}

pub fn bindings() -> Bindings<Function> {
    use Function::{Dismiss, Do, Edge, Expose, Mark, Page, Question, Step};
    let table: [(&[_], _); 17] = [
        (&[syms::Left, syms::KP_Left], Step(-1, 0)),
        (&[syms::Right, syms::KP_Right], Step(1, 0)),
        (&[syms::Up, syms::KP_Up], Step(0, -1)),
        (&[syms::Down, syms::KP_Down], Step(0, 1)),
        (&[syms::Prior, syms::KP_Prior], Page(-1)),
        (&[syms::Next, syms::KP_Next], Page(1)),
        (&[syms::Home, syms::KP_Home], Edge(-1)),
        (&[syms::End, syms::KP_End], Edge(1)),
        (&[syms::space, syms::Return, syms::KP_Enter], Expose),
        (&[syms::f, syms::m], Mark),
        (&[syms::q, syms::question], Question),
        (&[syms::Escape], Dismiss),
        (&[syms::h], Do(Command::Hint)),
        (&[syms::p, syms::Pause], Do(Command::Pause)),
        (&[syms::b], Do(Command::BestTimes)),
        (&[syms::F1], Do(Command::Keys)),
        (&[syms::F2], Do(Command::Restart)),
    ];
    Bindings::new(
        table
            .into_iter()
            .flat_map(|(keys, function)| keys.iter().map(move |&key| (key, function))),
    )
}

impl App {
    pub(super) fn key(&mut self, key: &Key, host: &mut Context) {
        if key.modifiers.control {
            return self.control_key(key, host);
        }
        let Some(function) = self.bindings.function(key).filter(|_| !key.modifiers.alt) else {
            return;
        };
        let field = self.session.setup().field;
        let stride = if key.modifiers.shift { STRIDE } else { 1 };
        match function {
            Function::Do(command) if !key.repeat => self.command(command, host),
            Function::Expose if self.round.is_paused && !key.repeat => self.round.is_paused = false,
            _ if self.round.is_paused => {}
            Function::Step(across, down) => self.move_cursor(across * stride, down * stride),
            Function::Page(down) => {
                self.move_cursor(0, down * self.view.viewport.rows_shown() as isize)
            }
            Function::Edge(across) => self.move_cursor(across * field.columns() as isize, 0),
            Function::Do(_) => {}
            _ if key.repeat => {}
            Function::Expose => self.act_at_cursor(Action::Expose, host),
            Function::Mark => self.act_at_cursor(Action::Mark, host),
            Function::Question => self.act_at_cursor(Action::Question, host),
            Function::Dismiss => (self.shows_cursor, self.round.answer) = (false, None),
        }
    }

    fn control_key(&mut self, key: &Key, host: &mut Context) {
        if key.is(syms::c) && key.modifiers.shift && self.is_aiming(host) {
            match self.cheat_pressed.take() {
                Some(first) if host.now - first <= DOUBLE_PRESS => self.act(Action::Cheat, host),
                _ => self.cheat_pressed = Some(host.now),
            }
        } else if key.is(syms::q) {
            self.command(Command::Quit, host);
        } else if key.is(syms::n) && !key.repeat {
            self.command(Command::Restart, host);
        }
    }

    /// The cheat needs the pointer over a cell. For play by keys, the cursor stands in for it.
    fn is_aiming(&self, host: &Context) -> bool {
        let is_over_field = |at| self.view.viewport.contains(at);
        !self.round.is_paused
            && (self.shows_cursor || host.pointer_at_key.is_some_and(is_over_field))
    }

    fn move_cursor(&mut self, across: isize, down: isize) {
        let field = self.session.setup().field;
        let Cell { column, row } = self.cursor_cell();
        self.put_cursor(Cell {
            column: column
                .saturating_add_signed(across)
                .min(field.columns() - 1),
            row: row.saturating_add_signed(down).min(field.rows() - 1),
        });
        self.shows_cursor = true;
    }

    pub(super) fn put_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.view.viewport.reveal(cell);
    }

    /// The cursor comes along when the field has been scrolled away from it.
    fn cursor_cell(&self) -> Cell {
        let viewport = &self.view.viewport;
        if viewport.contains(viewport.area_of(self.cursor).centre()) {
            self.cursor
        } else {
            viewport.middle_cell()
        }
    }

    fn act_at_cursor(&mut self, action: fn(Cell) -> Action, host: &mut Context) {
        self.move_cursor(0, 0);
        self.act(action(self.cursor), host);
    }

    pub(super) fn keys_and_buttons(&self) -> Vec<KeyHelp> {
        let (mark, middle) = if self.is_modern() {
            (
                "Mark a mine",
                "Question a cell; on a number, expose around it",
            )
        } else {
            ("Mark a mine; mark them all to win", "Question a cell")
        };
        let lines = [
            (
                "Left button, Space, Return",
                "Expose a cell; on a number, the cells around it",
            ),
            ("Right button, F, M", mark),
            ("Middle button", middle),
            ("Q, ?", "Question a cell"),
            ("Arrows", "Move the cursor; with Shift, five cells"),
            ("Home, End, Page Up, Page Down", "Move it further"),
            ("H", "Hint; the game then sets no best time"),
            ("P, Pause", "Pause, or go on"),
            ("B", "Best times"),
            ("F2, Ctrl+N", "Restart"),
            ("Tab, F10", "The controls, the menus"),
            ("Ctrl+Q", "Quit"),
        ];
        lines
            .map(|(keys, function)| KeyHelp::new(keys, function))
            .into()
    }
}
