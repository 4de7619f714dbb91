//! Play by keyboard.

use std::time::Duration;

use super::{App, Midend};
use crate::games::minesweep::rules::{Action, Cell};

/// The two presses of the cheat must come this close together.
const DOUBLE_PRESS: Duration = Duration::from_millis(600);

impl App {
    /// It needs the pointer over a cell. For play by keys, the cursor stands in for that.
    pub(super) fn press_cheat(&mut self, midend: &mut Midend) {
        let is_over_field = |at| self.view.viewport.contains(at);
        if self.shows_cursor || midend.pointer().is_some_and(is_over_field) {
            match self.cheat_pressed.take() {
                Some(first) if midend.now() - first <= DOUBLE_PRESS => {
                    self.make_move(Action::Cheat, midend)
                }
                _ => self.cheat_pressed = Some(midend.now()),
            }
        }
    }

    pub(super) fn move_cursor(&mut self, across: isize, down: isize) {
        let field = self.view.viewport.field();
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

    pub(super) fn act_at_cursor(&mut self, action: fn(Cell) -> Action, midend: &mut Midend) {
        self.move_cursor(0, 0);
        self.make_move(action(self.cursor), midend);
    }
}
