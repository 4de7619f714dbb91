//! An open menu, or the list of a drop-down choice. It is drawn within its form's window.

use super::ScrollBar;
use super::caption::Caption;
use super::controls::{PADDING, Step};
use super::theme::{TICK, Theme};
use crate::gfx::{Point, Rect, Scene, Size};
use crate::input::Key;

const RIM: i32 = 4;
const TICK_COLUMN: i32 = 24;
const SHORTCUT_GAP: i32 = 28;
const SEPARATOR_HEIGHT: i32 = 9;

/// An entry with no caption is a separator.
#[derive(Clone, Debug)]
pub struct Entry {
    pub caption: Caption,
    pub shortcut: String,
    pub is_ticked: bool,
    pub is_enabled: bool,
}

impl Entry {
    pub fn new(caption: Caption, shortcut: &str) -> Self {
        Self {
            caption,
            shortcut: shortcut.to_owned(),
            is_ticked: false,
            is_enabled: true,
        }
    }

    fn is_separator(&self) -> bool {
        self.caption.text().is_empty()
    }

    fn can_be_picked(&self) -> bool {
        self.is_enabled && !self.is_separator()
    }
}

pub struct Popup {
    /// The node that it hangs from.
    pub owner: usize,
    pub highlighted: Option<usize>,
    entries: Vec<Entry>,
    area: Rect,
    row_height: i32,
    indent: i32,
    first: usize,
    /// Where the pointer holds the scroll bar's thumb.
    grip: Option<i32>,
    /// False until the pointer moves or presses again, so that the click that opens a list does
    /// not also pick the entry that has come to lie under it.
    pub is_armed: bool,
}

impl Popup {
    /// Opens below `anchor`, or as near as the window allows.
    pub fn new(
        owner: usize,
        entries: Vec<Entry>,
        indented: bool,
        anchor: Rect,
        window: Size,
        theme: &Theme,
    ) -> Self {
        let indent = if indented { TICK_COLUMN } else { PADDING - RIM };
        let entry_width = |entry: &Entry| {
            let gap = if entry.shortcut.is_empty() {
                0
            } else {
                SHORTCUT_GAP
            };
            theme.font.width(entry.caption.text()) + gap + theme.font.width(&entry.shortcut)
        };
        let width = entries.iter().map(entry_width).fold(0, i32::max) + indent + PADDING + 2 * RIM;
        let row_height = theme.row_height();
        let mut popup = Self {
            owner,
            highlighted: None,
            entries,
            area: anchor,
            row_height,
            indent,
            first: 0,
            grip: None,
            is_armed: false,
        };
        let height = popup
            .entries
            .iter()
            .map(|entry| popup.height_of(entry))
            .sum::<i32>()
            + 2 * RIM;
        let bar = if height > window.height {
            ScrollBar::THICKNESS
        } else {
            0
        };
        let size = Size::new(anchor.width.max(width + bar), height).min(window);
        let x = anchor.x.min(window.width - size.width);
        popup.area = size.at(Point::new(
            x,
            anchor.bottom().min(window.height - size.height),
        ));
        popup
    }

    pub fn contains(&self, at: Point) -> bool {
        self.area.contains(at)
    }

    fn height_of(&self, entry: &Entry) -> i32 {
        if entry.is_separator() {
            SEPARATOR_HEIGHT
        } else {
            self.row_height
        }
    }

    /// How many entries fit when it is scrolled to the end.
    fn shown(&self) -> usize {
        let mut room = self.area.inset(RIM).height;
        let fits = |entry: &&Entry| {
            room -= self.height_of(entry);
            room >= 0
        };
        self.entries.iter().rev().take_while(fits).count()
    }

    fn scroll_bar(&self) -> Option<ScrollBar> {
        ScrollBar::beside(
            self.area.inset(RIM),
            self.entries.len(),
            self.shown(),
            self.first,
        )
    }

    /// The entries on show, and their places.
    fn lines(&self) -> impl Iterator<Item = (usize, Rect)> {
        let inside = self.area.inset(RIM);
        let width = inside.width - self.scroll_bar().map_or(0, |bar| bar.area.width);
        (self.first..self.entries.len()).scan(inside.y, move |y, index| {
            let line = Rect::new(inside.x, *y, width, self.height_of(&self.entries[index]));
            *y = line.bottom();
            (line.bottom() <= inside.bottom()).then_some((index, line))
        })
    }

    pub fn press(&mut self, at: Point) {
        self.grip = self
            .scroll_bar()
            .filter(|bar| bar.area.contains(at))
            .map(|bar| bar.grip(at));
        self.point(at);
    }

    pub fn point(&mut self, at: Point) {
        self.is_armed = true;
        if let Some((bar, grip)) = self.scroll_bar().zip(self.grip) {
            self.first = bar.dragged(grip, at) as usize;
        } else {
            let under = self
                .lines()
                .find(|(_, line)| line.contains(at))
                .map(|(index, _)| index);
            self.highlighted = under.filter(|&index| self.entries[index].can_be_picked());
        }
    }

    /// The entry that a release here picks.
    pub fn release(&mut self, at: Point) -> Option<usize> {
        if self.grip.take().is_some() || !self.is_armed || !self.contains(at) {
            return None;
        }
        self.point(at);
        self.highlighted
    }

    pub fn scroll(&mut self, notches: i32) {
        let hidden = self.entries.len() - self.shown();
        self.first = self
            .first
            .saturating_add_signed(notches as isize)
            .min(hidden);
    }

    pub fn highlight(&mut self, index: usize) {
        self.highlighted = Some(index);
        self.first = self.first.min(index);
        while self.first < index && self.lines().all(|(shown, _)| shown != index) {
            self.first += 1;
        }
    }

    /// Moves the highlight, going round at the ends.
    pub fn step(&mut self, step: Step) {
        let usable =
            || (0..self.entries.len()).filter(|&index| self.entries[index].can_be_picked());
        let next = match (step, self.highlighted) {
            (Step::Down, Some(now)) => usable().find(|&index| index > now).or(usable().next()),
            (Step::Up, Some(now)) => usable()
                .rfind(|&index| index < now)
                .or(usable().next_back()),
            (Step::Down | Step::Home | Step::PageUp, _) => usable().next(),
            (Step::Up | Step::End | Step::PageDown, _) => usable().next_back(),
            (Step::Left | Step::Right, _) => None,
        };
        if let Some(index) = next {
            self.highlight(index);
        }
    }

    pub fn mnemonic(&self, key: &Key) -> Option<usize> {
        self.entries
            .iter()
            .position(|entry| entry.can_be_picked() && entry.caption.answers_to(key))
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        theme.card(scene, self.area, theme.well);
        for (index, line) in self.lines() {
            let entry = &self.entries[index];
            if entry.is_separator() {
                theme.rule(scene, line.centred(Size::new(line.width - 2 * RIM, 1)));
            } else if entry.is_enabled {
                self.draw_entry(scene, index, line, theme);
            } else {
                self.draw_entry(scene, index, line, &theme.faded());
                theme.ghost(scene, line);
            }
        }
        if let Some(bar) = self.scroll_bar() {
            bar.draw(scene, theme);
        }
    }

    fn draw_entry(&self, scene: &mut Scene, index: usize, line: Rect, theme: &Theme) {
        let (entry, font) = (&self.entries[index], &theme.font);
        let (mut ink, mut faint) = (theme.text, theme.muted);
        if self.highlighted == Some(index) {
            theme.highlight(scene, line);
            (ink, faint) = (theme.on_accent, theme.on_accent);
        }
        if entry.is_ticked {
            let width = TICK_COLUMN;
            scene.symbol(TICK, Rect { width, ..line }, ink);
        }
        entry.caption.draw(
            scene,
            Rect {
                x: line.x + self.indent,
                ..line
            },
            font,
            ink,
        );
        let x = line.right() - PADDING - font.width(&entry.shortcut);
        Caption::plain(&entry.shortcut).draw(scene, Rect { x, ..line }, font, faint);
    }
}
