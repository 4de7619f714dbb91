//! What the midend says over the game's picture: the prompt, notices and the offer to resume.

use std::cmp::max_by_key;
use std::collections::{BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use super::commands::Command;
use super::{Game, Midend, Phase, words};
use crate::base::Message;
use crate::base::{Rules as _, report};
use crate::gfx::{Font, Point, Rect, Scene, Size};
use crate::scores::Placing;
use crate::ui::{self, Form, Theme};

const PADDING: Size = Size::new(16, 10);
const RADIUS: i32 = 8;
/// A longer line is hard to read.
const MAX_NOTICE_WIDTH: i32 = 560;
const MARGIN: i32 = 10;
const BADGE: Size = Size::new(22, 22);
const NOTICE_TIME: Duration = Duration::from_secs(12);
const BRIEF_NOTICE_TIME: Duration = Duration::from_secs(3);
const ANNOUNCEMENT_TIME: Duration = Duration::from_millis(1500);
/// Any more are on stderr alone.
const MAX_NOTICES: usize = 4;
const MAX_NOTICE_LINES: usize = 6;

/// How the game stands, and what to do next.
pub struct Prompt {
    pub headline: String,
    pub advice: String,
}

impl Prompt {
    /// A plate in the middle of `area`. A low area gets one line, and a small one no advice.
    pub fn draw(&self, scene: &mut Scene, theme: &Theme, area: Rect) {
        let lines = self.lines(theme, area.size());
        let text = area.centred(extent(&lines));
        let plate = Size::new(
            text.width + 2 * PADDING.width,
            text.height + 2 * PADDING.height,
        );
        scene.clipped(area, |scene| {
            let plate = area.centred(plate.min(area.size()));
            scene.rounded_panel(plate, RADIUS, theme.accent, theme.face);
            let mut place = text;
            for (line, font) in &lines {
                place.height = font.height();
                scene.centred_text(line, place, font, theme.on_accent);
                place.y = place.bottom();
            }
        });
    }

    /// The most spacious wording that fits.
    fn lines<'a>(&self, theme: &'a Theme, room: Size) -> Vec<Line<'a>> {
        let wrapped = |text: &str, font: &'a Font| -> Vec<Line> {
            let lines = font.wrap(text, room.width - MARGIN).into_iter();
            (lines.filter(|it| !it.is_empty()).map(|it| (it, font))).collect()
        };
        let joined = match self.headline.ends_with(['.', '!']) || self.advice.is_empty() {
            true => format!("{} {}", self.headline, self.advice),
            false => format!("{}. {}", self.headline, self.advice),
        };
        let largest = max_by_key(&theme.large, &theme.bold, |it| it.height());
        let headline = wrapped(&self.headline, &theme.bold);
        let advice = wrapped(&self.advice, &theme.font);
        let layouts = [
            (
                [wrapped(&self.headline, largest), advice.clone()].concat(),
                2 * PADDING.height,
            ),
            ([headline.clone(), advice].concat(), 0),
            (wrapped(joined.trim_end(), &theme.bold), 0),
            (wrapped(joined.trim_end(), &theme.font), 0),
        ];
        let fits = |(lines, padding): &(Vec<Line>, i32)| {
            let Size { width, height } = extent(lines);
            width <= room.width && height + padding <= room.height
        };
        layouts.into_iter().find(fits).map_or(headline, |it| it.0)
    }
}

type Line<'a> = (String, &'a Font);

fn extent(lines: &[Line]) -> Size {
    let widths = lines.iter().map(|(line, font)| font.width(line));
    let heights = lines.iter().map(|(_, font)| font.height());
    Size::new(widths.fold(0, i32::max), heights.sum())
}

impl<G: Game> Midend<G> {
    /// What is said in the game's prompt area, if anything is.
    pub fn prompt(&self, game: &G) -> Option<Prompt> {
        let text = |message: Message| message.text().to_owned();
        let naming = |message: Message, command| match self.keymap.cap(command) {
            key if key.is_empty() => String::new(),
            key => message.with("key", key).text(),
        };
        let (headline, advice) = match self.phase() {
            _ if self.offer.is_some() => return None,
            Phase::Ready if !self.has_dialog() => (text(words::READY), text(words::ANY_KEY_STARTS)),
            Phase::Paused => (
                text(words::GAME_PAUSED),
                naming(words::KEY_GOES_ON, Command::Pause),
            ),
            Phase::Playing if self.is_suspended() => {
                let advice = (!self.has_dialog()).then(|| text(words::CLICK_GOES_ON));
                (text(words::GAME_PAUSED), advice.unwrap_or_default())
            }
            Phase::Over => {
                let parts = [game.result(self), self.placing_text()]
                    .into_iter()
                    .flatten();
                let headline = parts.collect::<Vec<_>>().join(" ");
                (headline, naming(words::KEY_PLAYS_AGAIN, Command::NewGame))
            }
            Phase::Watching if self.rules().is_over() => {
                let (headline, advice) = (game.result(self)?, String::new());
                return Some(Prompt { headline, advice });
            }
            Phase::Title | Phase::Ready | Phase::Playing | Phase::Watching => return None,
        };
        let advice = game.advice(self).unwrap_or(advice);
        Some(match headline.is_empty() {
            true => Prompt {
                headline: advice,
                advice: headline,
            },
            false => Prompt { headline, advice },
        })
    }

    /// The best that can be said of where the finished game stands in the tables.
    pub fn placing_text(&self) -> Option<String> {
        let Placing {
            all_time, personal, ..
        } = self.placing()?;
        let (message, index): (Message, _) = match (all_time, personal) {
            (Some(0), _) => (words::BEST_OF_ALL, 0),
            (_, Some(0)) => (words::PERSONAL_BEST, 0),
            (Some(index), _) => (words::PLACE_OF_ALL, index),
            (None, index) => (words::PERSONAL_PLACE, index?),
        };
        Some(message.with("place", index + 1).text())
    }
}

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Continue,
    NewGame,
}

/// Asks whether to go on with the saved game, which is on show behind it.
pub struct Offer {
    pub form: Form<Answer>,
    area: Rect,
}

impl Offer {
    pub fn new(theme: &Theme) -> Self {
        let content = ui::column([
            ui::heading(words::OFFER.text()),
            ui::even_row([
                ui::default_button(Answer::Continue, words::CONTINUE.text()),
                ui::button(Answer::NewGame, words::NEW_GAME.text()),
            ]),
        ]);
        let mut form = Form::strip(theme, content.gap(MARGIN).padded(PADDING.width));
        form.focus_on(Answer::Continue);
        Self {
            form,
            area: Rect::default(),
        }
    }

    /// Low in the picture, where it hides least.
    pub fn place(&mut self, picture: Size) {
        let size = self.form.natural_size();
        let y = (picture.height - size.height - 2 * MARGIN).max(0);
        self.area = Rect {
            y,
            ..picture.rect().centred(size)
        };
        self.form.place(self.area, picture);
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        theme.card(scene, self.area, theme.face);
        self.form.draw(scene);
    }
}
