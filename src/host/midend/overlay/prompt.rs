//! The plate that says that a game is ready, paused or over.

use std::cmp::max_by_key;

use super::{MARGIN, PADDING};
use crate::base::{Message, Rules as _};
use crate::gfx::{Font, Rect, Scene, Size};
use crate::host::midend::{Command, Game, Midend, Phase, words};
use crate::scores::Placing;
use crate::ui::Theme;

const RADIUS: i32 = 8;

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
