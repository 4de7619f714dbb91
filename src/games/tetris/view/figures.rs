//! The figures and words beside the well.

use super::Picture;
use super::effects;
use crate::base::Message;
use crate::base::Rules;
use crate::games::tetris::rules::{Clear, Spin, Style, TICKS_PER_SECOND, Tetris};
use crate::games::tetris::{scores, words};

pub fn count(style: Style) -> i32 {
    if style.is_guideline() { 6 } else { 4 }
}

/// The ticks between two readings of the clock, if one is on show.
pub fn clock_step(style: Style) -> Option<u32> {
    match style {
        Style::Original | Style::Modern => None,
        Style::Marathon => Some(TICKS_PER_SECOND),
        Style::Sprint | Style::Ultra => Some(TICKS_PER_SECOND / 10),
    }
}

pub fn figures(picture: &Picture) -> Vec<(Message, String)> {
    let (game, best) = (picture.game, picture.best);
    let (tally, style) = (game.tally(), game.style());
    let mut figures = vec![
        match style {
            Style::Sprint => (
                words::BEST_TIME,
                best.map_or("-".to_owned(), |it| scores::TIME.text(it)),
            ),
            _ => (words::HISCORE, best.unwrap_or(0).to_string()),
        },
        (words::SCORE, tally.score.to_string()),
        match style.has_levels() {
            true => (words::LEVEL, tally.level.to_string()),
            false => (words::PIECES, game.pieces().to_string()),
        },
        match style.goal().map(|it| it.saturating_sub(tally.lines)) {
            Some(lines) => (words::LINES_TO_GO, lines.to_string()),
            None => (words::LINES, tally.lines.to_string()),
        },
    ];
    if let Some(step) = clock_step(style) {
        // The pace changes with the clock, and not at every frame of an effect.
        let ticks = match game.is_over() {
            true => game.ticks(),
            false => game.ticks() / step * step,
        };
        let pace = u64::from(game.pieces()) * u64::from(100 * TICKS_PER_SECOND)
            / u64::from(ticks.max(TICKS_PER_SECOND));
        let clock = style.time_limit().map_or(words::TIME, |_| words::TIME_LEFT);
        figures.push((clock, time(game, ticks)));
        figures.push((words::PACE, format!("{}.{:02}", pace / 100, pace % 100)));
    }
    figures
}

/// An ultra counts down.
fn time(game: &Tetris, ticks: u32) -> String {
    let ticks = (game.style().time_limit()).map_or(ticks, |limit| limit - ticks);
    let (seconds, tenths) = (ticks / TICKS_PER_SECOND, ticks * 10 / TICKS_PER_SECOND % 10);
    match game.style() {
        Style::Sprint if game.is_over() => scores::TIME.text(scores::hundredths(game)),
        Style::Marathon => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}.{tenths}", seconds / 60, seconds % 60),
    }
}

/// What has just been achieved, a phrase at a time.
pub fn callout(game: &Tetris) -> Vec<String> {
    let mut phrases = effects::recent_clear(game).map_or(Vec::new(), names);
    if effects::is_level_new(game) {
        phrases.push(words::NEW_LEVEL.with("level", game.tally().level).text());
    }
    phrases
}

fn names(clear: Clear) -> Vec<String> {
    const ROWS: [Message; 4] = [
        words::SINGLE,
        words::DOUBLE,
        words::TRIPLE,
        words::FOUR_ROWS,
    ];
    let names = [
        clear.is_back_to_back.then_some(words::BACK_TO_BACK),
        clear.spin.map(|spin| match spin {
            Spin::Mini => words::MINI_T_SPIN,
            Spin::Full => words::T_SPIN,
        }),
        clear.rows.checked_sub(1).map(|it| ROWS[it as usize]),
        (clear.combo > 0).then_some(words::COMBO),
        clear.empties_field.then_some(words::ALL_CLEAR),
    ];
    let text = |name: Message| name.with("count", clear.combo).text();
    names.into_iter().flatten().map(text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_of_a_special_clear_is_named() {
        let name = |rows, spin, is_back_to_back, combo, empties_field| {
            let clear = Clear {
                rows,
                spin,
                is_back_to_back,
                combo,
                empties_field,
            };
            names(clear).join(", ")
        };
        assert_eq!(name(0, Some(Spin::Mini), false, 0, false), "Mini T-spin");
        assert_eq!(name(3, Some(Spin::Full), false, 0, false), "T-spin, Triple");
        assert_eq!(
            name(4, None, true, 2, true),
            "Back-to-back, Tetris, Combo 2, All clear"
        );
    }
}
