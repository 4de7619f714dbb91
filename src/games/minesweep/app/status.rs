//! What the controls say about the game.

use super::{Answer, App, Id, Midend, is_practice};
use crate::base::Message;
use crate::base::Rules;
use crate::games::minesweep::commands::Own;
use crate::games::minesweep::rules::{
    Ending, Face, Hint, Minefield, Stage, Tally, Variant, Verdict,
};
use crate::games::minesweep::{dialogs, scores, words};
use crate::host::midend::{Command, Phase};

/// The controls keep room for each of these.
pub const HEADLINES: [Message; 18] = [
    words::READY,
    words::LAYING,
    words::PLAYING,
    words::PAUSED,
    words::REPLAYING,
    words::MAY_NEED_GUESS,
    words::NOW_MARK,
    words::WON,
    words::EXPLODED,
    words::MISSED,
    words::WRONG_MARK,
    words::FIRST_IS_SAFE,
    words::SAFE_BY_NUMBERS,
    words::MINE_BY_NUMBERS,
    words::SAFE_BY_COUNT,
    words::MINE_BY_COUNT,
    words::NOTHING_PROVED,
    words::ID_COPIED,
];
pub const DETAILS: [Message; 7] = [
    words::ORIGINAL_AIM,
    words::STANDARD_AIM,
    words::MODERN_AIM,
    words::ALL_OPEN,
    words::PRACTICE,
    words::HINT_AGAIN,
    words::TOO_TANGLED,
];

pub struct Status {
    pub rules: String,
    pub mines_left: String,
    pub clock: String,
    pub headline: String,
    /// Under the headline. A finished game has its figures there instead.
    pub detail: String,
    pub figures: Vec<(Message, String)>,
}

impl App {
    pub(super) fn update_controls(&mut self, midend: &Midend) {
        for command in [Command::Pause, Command::Own(Own::Hint)] {
            let is_possible = midend.is_possible(self, command);
            self.controls.form.set_enabled(Id::Do(command), is_possible);
        }
        let form = &mut self.controls.form;
        form.set_enabled(Id::Count, midend.phase() != Phase::Watching);
        let pause = match midend.phase() {
            Phase::Paused => words::GO_ON,
            _ => words::PAUSE,
        };
        form.set_text(Id::Do(Command::Pause), pause.text());
    }

    pub(super) fn status(&self, midend: &Midend) -> Status {
        let game = midend.rules();
        let text = |message: Message| message.text().to_owned();
        let (headline, detail) = match self.answer.as_ref().filter(|_| !midend.is_suspended()) {
            Some(Answer::Guess(guess)) => describe_guess(guess.chance, guess.elsewhere),
            Some(Answer::TooTangled) => (text(words::NOTHING_PROVED), text(words::TOO_TANGLED)),
            Some(Answer::Copied(id)) => (text(words::ID_COPIED), id.to_string()),
            Some(Answer::Proved(hint)) => {
                let detail = match hint.verdict {
                    Verdict::Mine if !game.is_cleared() => words::HINT_AGAIN,
                    _ => detail(midend),
                };
                (text(describe(hint, game.face(hint.cell))), text(detail))
            }
            None if game.is_over() => (text(self.headline(midend)), String::new()),
            None => (text(self.headline(midend)), text(detail(midend))),
        };
        let tally = game.tally().filter(|_| detail.is_empty());
        Status {
            rules: text(dialogs::rules_name(game.setup().variant)),
            mines_left: game.mines_left().to_string(),
            clock: match game.is_over() {
                true => scores::show_time(game.time()),
                false => format!("{}:{:02}", game.seconds() / 60, game.seconds() % 60),
            },
            headline,
            detail,
            figures: tally.map_or(Vec::new(), |tally| figures(game, tally)),
        }
    }

    fn headline(&self, midend: &Midend) -> Message {
        let game = midend.rules();
        match game.stage() {
            Stage::Over(Ending::Won) => words::WON,
            Stage::Over(Ending::Exploded) => words::EXPLODED,
            Stage::Over(Ending::Missed) => words::MISSED,
            _ if midend.phase() == Phase::Paused => words::PAUSED,
            _ if midend.phase() == Phase::Watching => words::REPLAYING,
            _ if self.laying.is_some() => words::LAYING,
            _ if game.is_cleared() => words::NOW_MARK,
            _ if game.may_need_guess() => words::MAY_NEED_GUESS,
            Stage::Ready => words::READY,
            Stage::Playing => words::PLAYING,
        }
    }
}

fn detail(midend: &Midend) -> Message {
    let game = midend.rules();
    match game.setup().variant {
        _ if game.is_cleared() => words::ALL_OPEN,
        _ if is_practice(midend) => words::PRACTICE,
        Variant::Modern if game.may_need_guess() => words::STANDARD_AIM,
        variant => dialogs::aim(variant),
    }
}

fn describe(hint: &Hint, face: Face) -> Message {
    match (hint.verdict, hint.uses_mine_count) {
        // The tick hides the mark, which would refuse a click.
        (Verdict::Safe, _) if face == Face::Marked => words::WRONG_MARK,
        (Verdict::Safe, false) if hint.numbers.is_empty() => words::FIRST_IS_SAFE,
        (Verdict::Safe, false) => words::SAFE_BY_NUMBERS,
        (Verdict::Mine, false) => words::MINE_BY_NUMBERS,
        (Verdict::Safe, true) => words::SAFE_BY_COUNT,
        (Verdict::Mine, true) => words::MINE_BY_COUNT,
    }
}

pub fn describe_guess(chance: f64, elsewhere: Option<f64>) -> (String, String) {
    let with = |message: Message, chance: f64| {
        message
            .with("chance", format!("{:.1}", 100.0 * chance))
            .text()
    };
    let others = elsewhere.map(|it| with(words::ELSEWHERE, it));
    let detail = [words::CHANCES.text()].into_iter().chain(others.as_deref());
    let detail = Vec::from_iter(detail).join(" ");
    (with(words::BEST_GUESS, chance), detail)
}

/// The rates count the 3BV that was solved, so that a lost game has them too.
fn figures(game: &Minefield, tally: Tally) -> Vec<(Message, String)> {
    let Tally {
        three_bv,
        solved,
        clicks,
    } = tally;
    let rate = match game.time() {
        0 => "-".to_owned(),
        tenths => format!("{:.2}", 10.0 * solved as f64 / tenths as f64),
    };
    let three_bv = match solved == three_bv {
        true => three_bv.to_string(),
        false => format!("{solved}/{three_bv}"),
    };
    vec![
        (words::TIME, scores::show_time(game.time())),
        (words::THREE_BV, three_bv),
        (words::THREE_BV_RATE, rate),
        (words::CLICKS, clicks.to_string()),
        (
            words::EFFICIENCY,
            dialogs::percent(solved as u64, clicks as u64),
        ),
    ]
}
