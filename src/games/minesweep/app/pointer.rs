//! Play by mouse.

use super::{App, Midend};
use crate::base::Rules;
use crate::games::minesweep::art::CELL;
use crate::games::minesweep::rules::{Action, Cell, Face, Minefield, Variant};
use crate::gfx::Point;
use crate::host::midend::Phase;
use crate::input::{Button, Click, Scroll};
use crate::ui::Axis;

const CELLS_PER_NOTCH: i32 = 3;

/// What the buttons that are down will do.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    /// It acts on release. By the original rules the pointer must be on the same cell by then, and
    /// by the others the press slides with it.
    Press {
        cell: Cell,
        is_fast: bool,
        is_inside: bool,
    },
    /// The right button is down and has done its work. The left may yet make a chord of it.
    RightHeld,
    /// A scroll bar, and where its thumb is held.
    Drag(Axis, i32),
}

impl App {
    pub(super) fn button_down(&mut self, click: &Click, midend: &mut Midend) {
        let viewport = self.view.viewport;
        if midend.phase() == Phase::Paused {
            if viewport.contains(click.at) {
                midend.go_on();
            }
        } else if let Some(bar) = viewport
            .scroll_bars()
            .find(|bar| bar.area.contains(click.at))
        {
            self.gesture = Some(Gesture::Drag(bar.axis, bar.grip(click.at)));
            self.motion(click.at, midend);
        } else if let Some(cell) = viewport
            .cell_at(click.at)
            .filter(|_| midend.phase() != Phase::Watching)
        {
            (self.cursor, self.shows_cursor) = (cell, false);
            self.press(cell, click, midend);
        }
    }

    fn press(&mut self, cell: Cell, click: &Click, midend: &mut Midend) {
        let press = |is_fast| {
            Some(Gesture::Press {
                cell,
                is_fast,
                is_inside: true,
            })
        };
        let has_chords = midend.rules().setup().variant != Variant::Original;
        let may_chord = has_chords && matches!(midend.rules().face(cell), Face::Number(_));
        match (click.button, self.gesture.take()) {
            (Button::Left, Some(Gesture::RightHeld))
            | (Button::Right, Some(Gesture::Press { .. }))
                if has_chords =>
            {
                self.gesture = press(true);
            }
            (Button::Left, _) => self.gesture = press(click.modifiers.shift),
            (Button::Middle, _) if may_chord => self.gesture = press(true),
            (Button::Middle, _) => self.make_move(Action::Question(cell), midend),
            (Button::Right, _) => {
                self.gesture = Some(Gesture::RightHeld);
                if !may_chord {
                    self.make_move(Action::Mark(cell), midend);
                }
            }
        }
    }

    pub(super) fn motion(&mut self, at: Point, midend: &Midend) {
        let slides = midend.rules().setup().variant != Variant::Original;
        let viewport = &mut self.view.viewport;
        match &mut self.gesture {
            Some(Gesture::Press {
                cell, is_inside, ..
            }) => {
                let under = viewport.cell_at(at);
                *cell = under.filter(|_| slides).unwrap_or(*cell);
                (*is_inside, self.cursor) = (under == Some(*cell), *cell);
            }
            Some(Gesture::Drag(axis, grip)) => {
                let distance = viewport
                    .scroll_bar(*axis)
                    .map_or(0, |bar| bar.dragged(*grip, at) - bar.offset);
                viewport.scroll_by(along(*axis) * distance);
            }
            Some(Gesture::RightHeld) | None => {}
        }
    }

    pub(super) fn button_up(&mut self, click: &Click, midend: &mut Midend) {
        self.motion(click.at, midend);
        // In quick play the right button may still be coming up from the last mark.
        let is_left_held = matches!(self.gesture, Some(Gesture::Press { is_fast: false, .. }));
        if is_left_held && click.button != Button::Left {
            return;
        }
        if let Some(Gesture::Press {
            cell,
            is_fast,
            is_inside: true,
        }) = self.gesture.take()
        {
            self.make_move(
                if is_fast {
                    Action::FastExpose(cell)
                } else {
                    Action::Expose(cell)
                },
                midend,
            );
        }
    }

    pub(super) fn wheel(&mut self, scroll: Scroll) {
        let viewport = &mut self.view.viewport;
        let is_tall = viewport.scroll_bar(Axis::Down).is_some();
        let axis = if is_tall && matches!(scroll, Scroll::Up | Scroll::Down) {
            Axis::Down
        } else {
            Axis::Across
        };
        let notches = if matches!(scroll, Scroll::Up | Scroll::Left) {
            -1
        } else {
            1
        };
        viewport.scroll_by(along(axis) * (notches * CELLS_PER_NOTCH * CELL));
    }

    /// The cells that a release would try to open.
    pub(super) fn pressed_cells(&self, game: &Minefield) -> Vec<Cell> {
        if let Some(&Action::Expose(cell)) = self.laying.as_ref().map(|it| &it.action) {
            return vec![cell];
        }
        match self.gesture.filter(|_| !game.is_over()) {
            Some(Gesture::Press {
                cell,
                is_fast,
                is_inside: true,
            }) => match game.face(cell) {
                Face::Number(_) => game.setup().field.around(cell, 1).collect(),
                _ if is_fast => Vec::new(),
                _ => vec![cell],
            },
            _ => Vec::new(),
        }
    }
}

fn along(axis: Axis) -> Point {
    match axis {
        Axis::Across => Point::new(1, 0),
        Axis::Down => Point::new(0, 1),
    }
}
