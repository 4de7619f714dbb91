//! One score table, which the gnome uncovers by zigzagging up through the hedge.

use std::time::Duration;

use super::Content;
use super::trail::Trail;
use crate::games::mris::art::{Figure, Stance, Step};
use crate::games::mris::garden::{COLUMNS, Coord, Fill, Scheme};
use crate::games::mris::rules::{Direction, GAP, REVEAL_PERIOD};
use crate::games::mris::scores::{self, GARDEN, SCORE};
use crate::games::mris::view::layout::{cell, cells};
use crate::games::mris::view::{Stage, gnome_walking};
use crate::gfx::{Point, Rect, Scene};
use crate::scores::{Entry, Table};

const ROTATION: [Table; 3] = [Table::AllTime, Table::Personal, Table::Today];
const HOLD: u32 = 648;
/// While the table is held only the gnome's wave moves, so the steps are taken this many at a time.
const STEPS_PER_WAVE: u32 = 24;
/// The heading and the captions come before the entries.
const FIRST_ENTRY_ROW: usize = 2;
/// Where the score, garden and time end, and the name starts.
const TABS: [i32; 4] = [96, 152, 220, 234];

struct Line {
    figures: [String; 3],
    name: String,
}

pub struct ScoreTable {
    table: Table,
    heading: String,
    lines: Vec<Line>,
    /// The line that the latest game holds.
    latest: Option<usize>,
    trail: Trail,
    step: u32,
}

impl ScoreTable {
    /// The next table in the rotation that has entries.
    pub fn after(last: Option<Table>, content: &Content) -> Self {
        Self::new(
            next_table(last.unwrap_or(Table::Today), 1, content),
            content,
        )
    }

    /// The grandest table that the latest game has entered, if it has entered one.
    pub fn of_latest_game(last: Option<Table>, content: &Content) -> Self {
        let tables = [Table::AllTime, Table::Today, Table::Personal];
        let entered = tables
            .into_iter()
            .find(|&table| latest_in(table, content).is_some());
        entered.map_or_else(
            || Self::after(last, content),
            |table| Self::new(table, content),
        )
    }

    fn new(table: Table, content: &Content) -> Self {
        let entries = content.tables.table(content.category, table);
        let line = |entry: &&Entry| Line {
            figures: [
                entry.value(SCORE).to_string(),
                entry.value(GARDEN).to_string(),
                scores::playing_time(entry),
            ],
            name: entry.name.to_string(),
        };
        Self {
            table,
            heading: scores::heading(table, content.tables.player_name()),
            lines: entries.iter().map(line).collect(),
            latest: latest_in(table, content),
            trail: zigzag(FIRST_ENTRY_ROW + entries.len() - 1),
            step: 0,
        }
    }

    pub fn table(&self) -> Table {
        self.table
    }

    /// Takes in a change to the tables, and carries on from where it was.
    pub fn refresh(&mut self, content: &Content) {
        let table = if self.lines.is_empty() {
            next_table(Table::Today, 1, content)
        } else {
            self.table
        };
        *self = Self {
            step: self.step,
            ..Self::new(table, content)
        };
    }

    /// Shows another table at once: the next for up or right, otherwise the one before.
    pub fn turn(&mut self, way: Direction, content: &Content) {
        let stride = match way {
            Direction::Up | Direction::Right => 1,
            Direction::Down | Direction::Left => ROTATION.len() - 1,
        };
        *self = Self::new(next_table(self.table, stride, content), content);
        self.step = self.trail.steps();
    }

    fn steps_at_a_time(&self) -> u32 {
        if self.step < self.trail.steps() {
            1
        } else {
            STEPS_PER_WAVE
        }
    }

    pub fn period(&self) -> Duration {
        REVEAL_PERIOD * self.steps_at_a_time()
    }

    /// Says whether the screen is over.
    pub fn step(&mut self) -> bool {
        self.step += self.steps_at_a_time();
        self.step >= self.trail.steps() + HOLD
    }

    pub fn draw(&self, stage: &Stage, scene: &mut Scene) {
        let dug: Vec<_> = self.trail.dug(self.step).collect();
        for row in 0..FIRST_ENTRY_ROW + self.lines.len() {
            let whole = cells(0, COLUMNS - 1, row);
            let parts = dug.iter().filter_map(|area| area.intersection(whole));
            if let Some(open) = parts.reduce(Rect::union) {
                scene.clipped(open, |scene| self.draw_row(stage, scene, row));
            }
        }
        stage.hedge(scene, Fill::Hatch, stage.hedge_colours(Scheme::Red), dug);
        let (position, facing) = self.trail.gnome(self.step);
        let gnome = if self.step < self.trail.steps() {
            gnome_walking(facing, self.step / 2)
        } else {
            Figure::Gnome {
                stance: Stance::Cheer,
                step: Step::nth(self.step / STEPS_PER_WAVE),
                ball: true,
            }
        };
        stage.figure(scene, gnome, position);
    }

    fn draw_row(&self, stage: &Stage, scene: &mut Scene, row: usize) {
        let area = cells(1, COLUMNS - 2, row);
        let small = |scene: &mut Scene, text: &str, x: i32| {
            let corner = Point::new(x, area.centre().y - stage.small_font.height() / 2);
            scene.text(text, corner, &stage.small_font, stage.ink());
        };
        match row.checked_sub(FIRST_ENTRY_ROW) {
            None if row == 0 => stage.centred(scene, &self.heading, area),
            None if self.lines.is_empty() => {
                stage.centred(scene, "No scores yet. Be the first!", area)
            }
            None => {
                for (caption, end) in ["Score", "Garden", "Time"].into_iter().zip(TABS) {
                    small(scene, caption, end - stage.small_font.width(caption));
                }
                small(
                    scene,
                    if self.table == Table::Personal {
                        "When"
                    } else {
                        "Who"
                    },
                    TABS[3],
                );
            }
            Some(index) => {
                let line = &self.lines[index];
                for (figure, end) in line.figures.iter().zip(TABS) {
                    stage.text_before(scene, figure, Point::new(end, area.centre().y));
                }
                scene.clipped(area, |scene| small(scene, &line.name, TABS[3]));
                if self.latest == Some(index) {
                    stage.figure(
                        scene,
                        Figure::Cherries,
                        cell(0, row).corner() + Point::new(GAP, 0),
                    );
                }
            }
        }
    }
}

/// The first table with entries, going round from `from` by `stride`; or else the roll of honour.
fn next_table(from: Table, stride: usize, content: &Content) -> Table {
    let start = ROTATION
        .iter()
        .position(|&table| table == from)
        .unwrap_or(0);
    (1..=ROTATION.len())
        .map(|turns| ROTATION[(start + turns * stride) % ROTATION.len()])
        .find(|&table| !content.tables.table(content.category, table).is_empty())
        .unwrap_or(Table::AllTime)
}

fn latest_in(table: Table, content: &Content) -> Option<usize> {
    let placing = content.tables.placing();
    match table {
        Table::AllTime => placing.all_time,
        Table::Today => placing.today,
        Table::Personal => placing.personal,
    }
}

/// To and fro along each row from `last_row` up, ending at the top right.
fn zigzag(last_row: usize) -> Trail {
    let ends = |row: usize| {
        let columns = if row.is_multiple_of(2) {
            [0, COLUMNS - 1]
        } else {
            [COLUMNS - 1, 0]
        };
        columns.map(|column| Coord::new(column, row).position())
    };
    let mut trail = Trail::from(ends(last_row)[0]);
    for corner in (0..=last_row).rev().flat_map(ends) {
        trail.dig_to(corner);
    }
    trail
}
