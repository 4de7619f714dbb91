//! One score table, whose lines the gnome uncovers by zigzagging up it.

use std::time::Duration;

use super::Content;
use super::trail::Trail;
use crate::games::mris::art::{Figure, Role, Stance, Step};
use crate::games::mris::garden::{Fill, Scheme};
use crate::games::mris::rules::{Direction, GAP, Position, REVEAL_PERIOD, SIZE};
use crate::games::mris::scores::{self, GARDEN, SCORE, SECONDS, SPEC};
use crate::games::mris::view::layout::HEDGE;
use crate::games::mris::view::{Renderer, fitted, gnome_walking};
use crate::games::mris::words;
use crate::gfx::{Colour, Font, Point, Rect, Scene, Size, Symbol};
use crate::scores::{Entry, Name, Table};

const ROTATION: [Table; 3] = [Table::AllTime, Table::Personal, Table::Today];
const HOLD: u32 = 648;
/// The steps are taken this many at a time while the gnome runs.
const STEPS_PER_STRIDE: u32 = 3;
/// And this many while the table is held, when only his wave moves.
const STEPS_PER_WAVE: u32 = 24;
const STRIDE_PERIOD: Duration = Duration::from_micros(18_518);

const PANEL: Rect = HEDGE.inset(12);
const HEADLINE: Rect = Rect::new(PANEL.x, PANEL.y + 8, PANEL.width, 56);
const HEADING: Rect = Rect::new(PANEL.x + 10, HEADLINE.bottom() + 6, PANEL.width - 20, 30);
const CAPTIONS: Rect = Rect::new(HEADING.x, HEADING.bottom() + 2, HEADING.width, 24);
const LINE_HEIGHT: i32 = 28;
const MEDAL: Size = Size::new(22, 22);
/// Gold, silver and bronze, as near as the palette has them.
const MEDALS: [Role; 3] = [Role::Apple1, Role::Gem2, Role::BrollyHandle];
const BACK: Symbol = Symbol(&[(10, 4), (6, 8), (10, 12)]);
const FORWARD: Symbol = Symbol(&[(6, 4), (10, 8), (6, 12)]);
/// At the ends of the heading, each with the key that does the same.
const ARROWS: [(Rect, Symbol, Direction); 2] = [
    (
        Rect {
            width: SIZE,
            ..HEADING
        },
        BACK,
        Direction::Left,
    ),
    (
        Rect {
            x: HEADING.right() - SIZE,
            width: SIZE,
            ..HEADING
        },
        FORWARD,
        Direction::Right,
    ),
];
const NAME_START: i32 = 62;
/// Where the last column ends.
const FIGURES_END: i32 = 404;
/// The garden and the time each have a column as wide as its caption, within these limits.
const MIN_COLUMN_WIDTH: i32 = 58;
const MAX_COLUMN_WIDTH: i32 = 84;
/// Where the gnome ends up, beside the headline.
const PERCH: Position = Position::new(52, HEADLINE.y + 12);

struct Line {
    figures: [String; 3],
    name: String,
}

pub struct ScoreTable {
    table: Table,
    heading: String,
    /// Whether the direction keys lead to another table.
    has_others: bool,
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
        let mut screen = entered.map_or_else(
            || Self::after(last, content),
            |table| Self::new(table, content),
        );
        // The player is waiting to read it.
        screen.step = screen.trail.steps();
        screen
    }

    fn new(table: Table, content: &Content) -> Self {
        let entries = content.entries(table);
        let names = content.tables.shown_names();
        let line = |entry: &&Entry| Line {
            figures: [
                entry.value(SCORE).to_string(),
                entry.value(GARDEN).to_string(),
                scores::playing_time(entry),
            ],
            name: names.of(entry, table),
        };
        let guest = Some(Name::new(content.guest)).filter(|_| !content.guest.is_empty());
        Self {
            table,
            heading: scores::heading(
                table,
                guest.as_ref().unwrap_or(content.tables.player_name()),
            )
            .text(),
            has_others: next_table(table, 1, content) != table,
            lines: entries.iter().map(line).collect(),
            latest: latest_in(table, content),
            trail: zigzag(entries.len()),
            step: 0,
        }
    }

    pub fn table(&self) -> Table {
        self.table
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes in a change to the tables, and carries on from where it was.
    pub fn refresh(&mut self, content: &Content) {
        let table = if self.is_empty() {
            next_table(Table::Today, 1, content)
        } else {
            self.table
        };
        let (step, held) = (self.step, self.step.checked_sub(self.trail.steps()));
        *self = Self::new(table, content);
        self.step = held.map_or(step, |held| self.trail.steps() + held);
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

    /// The direction key that a click here stands for.
    pub fn arrow_at(&self, point: Point) -> Option<Direction> {
        let arrow = ARROWS.into_iter().find(|it| it.0.contains(point))?;
        self.has_others.then_some(arrow.2)
    }

    fn is_held(&self) -> bool {
        self.step >= self.trail.steps()
    }

    pub fn period(&self) -> Duration {
        match self.is_held() {
            true => REVEAL_PERIOD * STEPS_PER_WAVE,
            false => STRIDE_PERIOD,
        }
    }

    /// Says whether the screen is over.
    pub fn step(&mut self) -> bool {
        self.step += if self.is_held() {
            STEPS_PER_WAVE
        } else {
            STEPS_PER_STRIDE
        };
        self.step >= self.trail.steps() + HOLD
    }

    /// `remark` goes under the headline, unless it is empty.
    pub fn draw(&self, renderer: &Renderer, scene: &mut Scene, headline: &str, remark: &str) {
        renderer.hedge(
            scene,
            Fill::Brick,
            renderer.hedge_colours(Scheme::Red),
            vec![PANEL],
        );
        scene.backdrop(|scene| {
            draw_headline(renderer, scene, headline, remark);
            self.draw_heading(renderer, scene);
            (0..SPEC.length).for_each(|index| self.draw_place(renderer, scene, index));
        });
        let passed: Vec<_> = self.trail.dug(self.step).collect();
        for index in 0..self.lines.len() {
            let area = line_area(index);
            let along = passed.iter().filter(|it| it.centre().y == area.centre().y);
            let uncovered = along.copied().reduce(Rect::union).unwrap_or_default();
            scene.clipped(uncovered, |scene| self.draw_line(renderer, scene, index));
        }
        if self.is_empty() {
            renderer.centred(
                scene,
                words::NO_SCORES.text(),
                line_area(0),
                &renderer.small_font,
            );
        }
        let (position, facing) = self.trail.gnome(self.step);
        let gnome = match self.is_held() {
            true => Figure::Gnome {
                stance: Stance::Cheer,
                step: Step::nth(self.step / STEPS_PER_WAVE),
                ball: true,
            },
            false => gnome_walking(facing, self.step / STEPS_PER_STRIDE),
        };
        renderer.figure(scene, gnome, position);
    }

    fn draw_heading(&self, renderer: &Renderer, scene: &mut Scene) {
        let ink = renderer.accent().contrast();
        scene.rounded(HEADING, 2 * GAP, renderer.accent());
        let room = HEADING.centred(Size::new(HEADING.width - 2 * SIZE, HEADING.height));
        let (heading, font) = fitted(&self.heading, &renderer.font, room.width);
        scene.centred_text(&heading, room, &font, ink);
        for (area, symbol, _) in ARROWS.into_iter().filter(|_| self.has_others) {
            scene.symbol(symbol, area, ink);
        }
        let who = if self.table == Table::Personal {
            words::WHEN_COLUMN
        } else {
            words::WHO_COLUMN
        };
        draw_cells(
            renderer,
            scene,
            CAPTIONS,
            (who.text(), captions()),
            &renderer.small_font,
            renderer.ink(),
        );
    }

    /// The ground of the latest game's line.
    fn highlight(&self, renderer: &Renderer, index: usize) -> Option<Colour> {
        (self.latest == Some(index)).then(|| renderer.art.colour(Role::Apple1))
    }

    /// A line's rule and rank, which show whether or not anybody holds it.
    fn draw_place(&self, renderer: &Renderer, scene: &mut Scene, index: usize) {
        let area = line_area(index);
        let mut ink = renderer.ink();
        match self.highlight(renderer, index) {
            Some(ground) => {
                scene.rounded(area, GAP, ground);
                ink = ground.contrast();
            }
            None => scene.rule(area, renderer.faint_ink()),
        }
        let disc = Rect {
            width: SIZE,
            ..area
        }
        .centred(MEDAL);
        if let Some(&medal) = MEDALS.get(index).filter(|_| index < self.lines.len()) {
            let colour = renderer.art.colour(medal);
            ink = colour.contrast();
            scene.rounded_panel(disc, MEDAL.width, colour, ink);
        }
        scene.centred_text(&(index + 1).to_string(), disc, &renderer.small_font, ink);
    }

    fn draw_line(&self, renderer: &Renderer, scene: &mut Scene, index: usize) {
        let Line { figures, name } = &self.lines[index];
        let ink = (self.highlight(renderer, index)).map_or(renderer.ink(), Colour::contrast);
        let cells = (name.as_str(), figures.each_ref().map(String::as_str));
        draw_cells(
            renderer,
            scene,
            line_area(index),
            cells,
            &renderer.bold_font,
            ink,
        );
    }
}

fn draw_headline(renderer: &Renderer, scene: &mut Scene, headline: &str, remark: &str) {
    let remark_height = if remark.is_empty() {
        0
    } else {
        renderer.small_font.height()
    };
    let height = HEADLINE.height - remark_height;
    let top = Rect { height, ..HEADLINE };
    let between_figures = Size::new(HEDGE.width - 2 * (PERCH.x + SIZE + GAP), height);
    renderer.centred(
        scene,
        headline,
        top.centred(between_figures),
        &renderer.headline_font,
    );
    let below = Rect::new(top.x, top.bottom(), top.width, remark_height);
    renderer.centred(scene, remark, below, &renderer.small_font);
    let opposite = Point::new(HEDGE.right() - PERCH.x - SIZE, PERCH.y);
    renderer.figure(scene, Figure::Cherries, opposite);
}

fn captions() -> [&'static str; 3] {
    [SCORE, GARDEN, SECONDS].map(|column| SPEC.columns[column].heading.text())
}

/// A name gives way to a long score.
fn draw_cells(
    renderer: &Renderer,
    scene: &mut Scene,
    area: Rect,
    (name, figures): (&str, [&str; 3]),
    score_font: &Font,
    ink: Colour,
) {
    let plain = &renderer.small_font;
    let [_, garden, time] =
        captions().map(|it| (plain.width(it) + 2 * GAP).clamp(MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH));
    let ends = [garden + time, time, 0].map(|after| FIGURES_END - after);
    let widths = [ends[0] - NAME_START, garden, time];
    let corner = |x, font: &Font| Point::new(x, area.centre().y - font.height() / 2);
    for (column, font) in [score_font, plain, plain].into_iter().enumerate() {
        let (figure, font) = fitted(figures[column], font, widths[column]);
        scene.text(
            &figure,
            corner(ends[column] - font.width(&figure), &font),
            &font,
            ink,
        );
    }
    let name = plain.shortened(name, widths[0] - score_font.width(figures[0]) - 2 * GAP);
    scene.text(&name, corner(NAME_START, plain), plain, ink);
}

fn line_area(index: usize) -> Rect {
    let y = CAPTIONS.bottom() + LINE_HEIGHT * index as i32;
    Rect::new(CAPTIONS.x, y, CAPTIONS.width, LINE_HEIGHT)
}

/// The first table with entries, going round from `from` by `stride`; or else the grandest.
fn next_table(from: Table, stride: usize, content: &Content) -> Table {
    let start = ROTATION
        .iter()
        .position(|&table| table == from)
        .unwrap_or(0);
    (1..=ROTATION.len())
        .map(|turns| ROTATION[(start + turns * stride) % ROTATION.len()])
        .find(|&table| !content.entries(table).is_empty())
        .unwrap_or(content.tables.kinds(content.category)[0])
}

fn latest_in(table: Table, content: &Content) -> Option<usize> {
    let placing = content.tables.placing_in(&content.category_of(table));
    placing.within(table).filter(|_| content.marks_latest)
}

/// To and fro along each line from the last up, and then to the perch.
fn zigzag(lines: usize) -> Trail {
    let ends = |index: usize| {
        let area = line_area(index);
        let mut ends =
            [area.x, area.right() - SIZE + 2].map(|x| Position::new(x, area.centre().y - SIZE / 2));
        if index.is_multiple_of(2) {
            ends.reverse();
        }
        ends
    };
    let mut trail = Trail::from(lines.checked_sub(1).map_or(PERCH, |last| ends(last)[0]));
    for [start, end] in (0..lines).rev().map(ends) {
        trail.climb_to(start);
        trail.dig_to(end);
    }
    trail.climb_to(PERCH);
    trail
}
