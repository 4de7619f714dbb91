//! The notices along the top of the picture.

use std::collections::{BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use super::{MARGIN, PADDING};
use crate::base::report;
use crate::gfx::{Point, Rect, Scene, Size};
use crate::ui::Theme;

/// A longer line is hard to read.
const MAX_NOTICE_WIDTH: i32 = 560;
const BADGE: Size = Size::new(22, 22);
const NOTICE_TIME: Duration = Duration::from_secs(12);
const BRIEF_NOTICE_TIME: Duration = Duration::from_secs(3);
const ANNOUNCEMENT_TIME: Duration = Duration::from_millis(1500);
/// Any more are on stderr alone.
const MAX_NOTICES: usize = 4;
const MAX_NOTICE_LINES: usize = 6;

/// Faults that the player must know of, each said once, and one at a time.
#[derive(Default)]
pub struct Notices {
    /// Each with the time for which it shows.
    waiting: VecDeque<(String, Duration)>,
    /// When the first has been on show long enough.
    expiry: Option<Instant>,
    /// Whether the first is from [`Self::announce`].
    is_announcing: bool,
    said: BTreeSet<String>,
}

impl Notices {
    pub fn is_new(&self, text: &str) -> bool {
        !self.said.contains(text)
    }

    pub fn add(&mut self, text: String, now: Instant) {
        self.show(text, NOTICE_TIME, now);
    }

    /// For one that is about this game or score, and so is said again for the next.
    pub fn add_again(&mut self, text: String, now: Instant) {
        if self.waiting.iter().all(|(waiting, _)| *waiting != text) {
            self.said.remove(&text);
        }
        self.add(text, now);
    }

    /// For one that comes in the middle of play, and hides part of the field.
    pub fn add_brief(&mut self, text: String, now: Instant) {
        self.show(text, BRIEF_NOTICE_TIME, now);
    }

    /// The answer to a key. It shows at once, every time, and replaces the last such answer.
    pub fn announce(&mut self, text: String, now: Instant) {
        if std::mem::replace(&mut self.is_announcing, true) {
            self.waiting.pop_front();
        }
        self.waiting.push_front((text, ANNOUNCEMENT_TIME));
        self.expiry = Some(now + ANNOUNCEMENT_TIME);
    }

    fn show(&mut self, text: String, time: Duration, now: Instant) {
        let shown = report::printable(&text);
        if self.said.insert(text) && self.waiting.len() < MAX_NOTICES {
            self.waiting.push_back((shown, time));
            self.expiry.get_or_insert(now + time);
        }
    }

    pub fn expiry(&self) -> Option<Instant> {
        self.expiry
    }

    pub fn dismiss(&mut self, now: Instant) {
        self.waiting.pop_front();
        self.is_announcing = false;
        self.expiry = self.waiting.front().map(|&(_, time)| now + time);
    }

    /// The first notice's place along the top of `picture`, and its lines.
    pub fn layout(&self, theme: &Theme, picture: Rect) -> Option<(Rect, Vec<String>)> {
        let beside = 2 * PADDING.width + BADGE.width + MARGIN;
        let room = (picture.width - 2 * MARGIN).min(MAX_NOTICE_WIDTH) - beside;
        let mut lines = theme.font.wrap(&self.waiting.front()?.0, room);
        lines.truncate(MAX_NOTICE_LINES);
        let height = lines.len() as i32 * theme.font.height() + 2 * PADDING.height;
        let widths = lines.iter().map(|line| theme.font.width(line));
        let width = widths.fold(0, i32::max).min(room) + beside;
        let area = picture.centred(Size::new(width, height));
        // A menu bar stays within reach.
        let y = picture.y + theme.control_height() + 2 * MARGIN;
        Some((Rect { y, ..area }, lines))
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme, picture: Rect) {
        let Some((area, lines)) = self.layout(theme, picture) else {
            return;
        };
        theme.card(scene, area, theme.well);
        let left = area.x + PADDING.width;
        let badge = Rect::new(left, area.y, BADGE.width, area.height).centred(BADGE);
        scene.rounded(badge, BADGE.width, theme.accent);
        scene.centred_text("!", badge, &theme.bold, theme.on_accent);
        for (row, line) in (0..).zip(lines) {
            let y = area.y + PADDING.height + row * theme.font.height();
            scene.text(
                &line,
                Point::new(badge.right() + MARGIN, y),
                &theme.font,
                theme.text,
            );
        }
    }
}
