//! The list of a file's items, with a thumbnail of each garden.

use std::cell::RefCell;

use super::style::{self, BADGE, Style, TEXT_GAP};
use crate::games::mris::art::Role;
use crate::games::mris::editor::model::{Document, Item, is_joined};
use crate::games::mris::editor::settings::{LIST_GAP, THUMBNAIL_BORDER, THUMBNAIL_BORDER_COLOUR};
use crate::games::mris::editor::state::State;
use crate::games::mris::editor::{captions, words};
use crate::games::mris::garden::{COLUMNS, Coord, Feature, MAX_GARDENS, Plan, ROWS};
use crate::games::mris::rules::Direction;
use crate::games::mris::words::GARDEN;
use crate::gfx::{Colour, Picture, Point, Rect, Scene, Size, Sprite};
use crate::settings::Settings;
use crate::ui::{Axis, ScrollBar, Theme};

/// Of a thumbnail's cell, with the wall after it.
const CELL: i32 = 4;
const THUMBNAIL: Size = Size::new(COLUMNS as i32 * CELL + 1, ROWS as i32 * CELL + 1);
const MIN_WIDTH: i32 = 196;
const RIM: i32 = 4;
const PADDING: i32 = 4;
/// Several screenfuls.
const MAX_THUMBNAILS: usize = 64;

#[derive(Clone)]
struct Thumbnail {
    sprite: Sprite,
    is_faulty: bool,
}

pub struct List {
    pub area: Rect,
    /// How far it is scrolled.
    offset: i32,
    gap: i32,
    border: i32,
    border_colour: Option<Colour>,
    /// The most recently used is last.
    thumbnails: RefCell<Vec<(Plan, Thumbnail)>>,
}

/// Enough for each kind of title, between a thumbnail and a fault's badge.
pub fn width(theme: &Theme) -> i32 {
    let titles = [
        GARDEN.with("number", MAX_GARDENS),
        words::LINE.with("number", 999),
        words::COMMENT.into(),
        words::INCLUDE.into(),
    ];
    let title = theme.bold.widest(titles.map(|it| it.text()));
    let row = THUMBNAIL.width + TEXT_GAP + title + BADGE.width + 3 * PADDING;
    MIN_WIDTH.max(row + 2 * RIM + ScrollBar::THICKNESS)
}

impl List {
    pub fn new(settings: &Settings, area: Rect) -> Self {
        Self {
            area,
            offset: 0,
            gap: settings.get(&LIST_GAP),
            border: settings.get(&THUMBNAIL_BORDER),
            border_colour: settings.get(&THUMBNAIL_BORDER_COLOUR),
            thumbnails: RefCell::default(),
        }
    }

    /// From the top of one row to the top of the next.
    pub fn pitch(&self) -> i32 {
        THUMBNAIL.height + 2 * (self.border + PADDING) + self.gap
    }

    fn inside(&self) -> Rect {
        self.area.inset(RIM)
    }

    fn length(&self, document: &Document) -> i32 {
        document.items().len() as i32 * self.pitch() - self.gap
    }

    pub fn scroll_bar(&self, document: &Document) -> Option<ScrollBar> {
        let (inside, whole) = (self.inside(), self.length(document));
        let area = Rect::new(
            inside.right() - ScrollBar::THICKNESS + 2,
            inside.y,
            ScrollBar::THICKNESS,
            inside.height,
        );
        // Counted more coarsely in a very long list, whose products would overflow.
        let unit = self.scroll_unit(document);
        (whole > inside.height).then_some(ScrollBar {
            area,
            axis: Axis::Down,
            whole: whole / unit,
            shown: inside.height / unit,
            offset: self.offset / unit,
        })
    }

    fn scroll_unit(&self, document: &Document) -> i32 {
        1 + self.length(document) / i32::from(u16::MAX)
    }

    /// To where the scroll bar's thumb, held at `grip`, has been dragged.
    pub fn drag_thumb(&mut self, grip: i32, at: Point, document: &Document) {
        if let Some(bar) = self.scroll_bar(document) {
            self.offset = bar.dragged(grip, at) * self.scroll_unit(document);
        }
    }

    /// As far as the list goes.
    pub fn scroll_by(&mut self, distance: i32, document: &Document) {
        let hidden = self.length(document) - self.inside().height;
        self.offset = (self.offset + distance).min(hidden).max(0);
    }

    pub fn show_selected(&mut self, document: &Document) {
        let top = document.selected() as i32 * self.pitch();
        let least = top + self.pitch() - self.gap - self.inside().height;
        self.offset = self.offset.max(least).min(top);
    }

    /// It may be beyond the last item.
    pub fn index_at(&self, y: i32) -> usize {
        ((y - self.inside().y + self.offset) / self.pitch()).max(0) as usize
    }

    pub fn row(&self, index: usize, document: &Document) -> Rect {
        let (inside, bar) = (self.inside(), self.scroll_bar(document));
        let right = bar.map_or(inside.right(), |it| it.area.x);
        let top = inside.y + index as i32 * self.pitch() - self.offset;
        Rect::new(inside.x, top, right - inside.x, self.pitch() - self.gap)
    }

    pub(super) fn draw(&self, scene: &mut Scene, style: &Style, state: &State) {
        let (theme, document) = (&style.theme, &state.document);
        theme.sunken(scene, self.area, theme.well);
        scene.clipped(self.area.inset(2), |scene| {
            let last = self.index_at(self.area.bottom());
            for index in self.index_at(self.area.y)..document.items().len().min(last + 1) {
                self.draw_row(scene, style, document, index);
            }
            if let Some(index) = state.drop_before {
                let row = self.row(index, document);
                let line = Rect::new(row.x, row.y - self.gap / 2 - 2, row.width, 4);
                scene.rounded(line, 2, theme.text);
            }
        });
        if let Some(bar) = self.scroll_bar(document) {
            bar.draw(scene, theme);
        }
    }

    fn draw_row(&self, scene: &mut Scene, style: &Style, document: &Document, index: usize) {
        let (theme, row, item) = (
            &style.theme,
            self.row(index, document),
            &document.items()[index],
        );
        let (mut ink, mut faint) = (theme.text, theme.muted);
        if index == document.selected() {
            theme.highlight(scene, row);
            (ink, faint) = (theme.on_accent, theme.on_accent);
        }
        let (frame, text) = style::split(row.inset(PADDING), THUMBNAIL.width + 2 * self.border);
        let picture = frame.inset(self.border);
        scene.fill(frame, self.border_colour.unwrap_or(theme.edge));
        let mut sign = |sign| {
            scene.fill(picture, theme.face);
            scene.centred_text(sign, picture, &theme.large, theme.muted);
        };
        let (title, detail, is_faulty) = match item {
            Item::Garden(plan, _) => {
                let (thumbnail, number) =
                    (self.thumbnail(style, plan), document.garden_number(index));
                scene.sprite(&thumbnail.sprite, picture.corner());
                (
                    GARDEN.with("number", number).text(),
                    item.text(),
                    thumbnail.is_faulty || number > MAX_GARDENS,
                )
            }
            Item::Comment(_) => {
                sign("/* */");
                (words::COMMENT.text().to_owned(), item.text(), false)
            }
            Item::Include(name) => {
                sign("#");
                (
                    words::INCLUDE.text().to_owned(),
                    captions::included(name).to_owned(),
                    false,
                )
            }
            Item::Unreadable(it) => {
                sign("?");
                (
                    words::LINE.with("number", it.faulty_line).text(),
                    it.cause.text(),
                    true,
                )
            }
        };
        let head = Rect {
            height: theme.bold.height() + PADDING,
            ..text
        };
        let (name, corner) = style::split(head, head.width - BADGE.width - PADDING);
        style::text_at_left(scene, &title, name, &theme.bold, ink);
        if is_faulty {
            style.badge(scene, corner.shifted(Point::new(-PADDING / 2, 0)));
        }
        let below = Rect::new(text.x, head.bottom(), text.width, text.height - head.height);
        style::paragraph(scene, &detail, below, &theme.small, faint);
    }

    fn thumbnail(&self, style: &Style, plan: &Plan) -> Thumbnail {
        let mut known = self.thumbnails.borrow_mut();
        let thumbnail = match known.iter().rposition(|(other, _)| other == plan) {
            Some(index) => known.remove(index).1,
            None => Thumbnail {
                sprite: picture(style, plan).into(),
                is_faulty: !plan.repaired().1.is_empty(),
            },
        };
        if known.len() == MAX_THUMBNAILS {
            known.remove(0);
        }
        known.push((plan.clone(), thumbnail.clone()));
        thumbnail
    }
}

fn picture(style: &Style, plan: &Plan) -> Picture {
    let (renderer, is_mono) = (&style.renderer, style.theme.is_mono());
    let ([pattern, ground], path) = (renderer.hedge_colours(plan.scheme), renderer.paper());
    let hedge = if is_mono { pattern } else { ground };
    let features = [
        (Feature::Cherry, renderer.art.colour(Role::Cherry)),
        (Feature::Den, renderer.ink()),
        (Feature::Player, renderer.art.colour(Role::Player)),
    ];
    let pixel = |x: i32, y: i32| {
        let coord = Coord::new((x / CELL) as usize, (y / CELL) as usize);
        let (cell, [x, y]) = (plan.cell(coord), [x % CELL, y % CELL]);
        let across = x < CELL - 1 || is_joined(plan, coord, Direction::Right);
        let down = y < CELL - 1 || is_joined(plan, coord, Direction::Down);
        let is_open = cell.is_path() && across && down;
        match features.iter().find(|(feature, _)| cell.holds(*feature)) {
            Some(_) if is_mono && [x, y] == [1, 1] && is_open => hedge,
            Some(_) if is_mono && [x, y] == [1, 1] => path,
            Some(&(_, colour)) if !is_mono && x.max(y) < CELL - 1 => colour,
            _ if is_open => path,
            _ => hedge,
        }
    };
    Picture::from_fn(THUMBNAIL, |Point { x, y }| {
        Some(if x.min(y) == 0 {
            hedge
        } else {
            pixel(x - 1, y - 1)
        })
    })
}
