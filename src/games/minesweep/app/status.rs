//! Keeps the controls above the field in step with the game.

use super::{Answer, App, Id, Midend};
use crate::games::minesweep::commands::Own;
use crate::games::minesweep::rules::{Ending, Face, Hint, Stage, Verdict};
use crate::host::midend::{Command, Phase};

impl App {
    pub(super) fn update_controls(&mut self, midend: &Midend) {
        for command in [Command::Pause, Command::Own(Own::Hint)] {
            let is_possible = midend.is_possible(self, command);
            self.controls.set_enabled(Id::Do(command), is_possible);
        }
        let (game, status, form) = (midend.rules(), self.status(midend), &mut self.controls);
        form.set_text(Id::Clock, &format!("Time: {:05}", game.seconds()));
        form.set_text(Id::MinesLeft, &format!("Mines Left: {}", game.mines_left()));
        form.set_text(Id::Status, status);
        form.set_enabled(Id::Count, midend.phase() != Phase::Watching);
        let pause = match midend.phase() {
            Phase::Paused => "Go _on",
            _ => "_Pause",
        };
        form.set_text(Id::Do(Command::Pause), pause);
    }

    fn status(&self, midend: &Midend) -> &'static str {
        let game = midend.rules();
        match (game.stage(), &self.answer) {
            (Stage::Over(Ending::Won), _) => "You Won!!",
            (Stage::Over(Ending::Exploded), _) => "You just exploded!",
            (Stage::Over(Ending::Missed), _) => "You missed some.",
            _ if midend.phase() == Phase::Paused => "Paused",
            (_, Some(Answer::Proved(hint))) => describe(hint, game.face(hint.cell)),
            (_, Some(Answer::NothingProved)) => "No cell can be proved",
            _ if midend.phase() == Phase::Watching => "Replaying",
            _ if self.may_need_guess => "This field may need a guess",
            (Stage::Ready, None) => "Ready - Click to begin",
            (Stage::Playing, None) => "Playing",
        }
    }
}

fn describe(hint: &Hint, face: Face) -> &'static str {
    match (hint.verdict, hint.uses_mine_count) {
        // The tick hides the mark, which would refuse a click.
        (Verdict::Safe, _) if face == Face::Marked => "Safe: your mark is wrong",
        (Verdict::Safe, false) if hint.numbers.is_empty() => "Any first cell is safe",
        (Verdict::Safe, false) => "Safe, by the lit numbers",
        (Verdict::Mine, false) => "A mine, by the lit numbers",
        (Verdict::Safe, true) => "Safe, by counting mines",
        (Verdict::Mine, true) => "A mine, by counting mines",
    }
}
