//! Keeps the controls above the field in step with the game.

use super::{Answer, App, Command, Id};
use crate::games::minesweep::rules::{Ending, Face, Hint, Stage, Verdict};
use crate::games::minesweep::settings::Preset;

impl App {
    pub(super) fn update_controls(&mut self) {
        let (game, status, is_modern) = (self.session.rules(), self.status(), self.is_modern());
        let (form, field) = (&mut self.controls, game.setup().field);
        form.set_text(Id::Clock, &format!("Time: {:05}", game.seconds()));
        form.set_text(Id::MinesLeft, &format!("Mines Left: {}", game.mines_left()));
        form.set_text(Id::Status, status);

        let is_on = !matches!(game.stage(), Stage::Over(_));
        form.set_enabled(Id::Do(Command::Pause), is_on);
        form.set_enabled(
            Id::Do(Command::Hint),
            is_on && !self.round.is_paused && !self.session.is_replay(),
        );
        form.set_text(
            Id::Do(Command::Pause),
            if self.round.is_paused {
                "Go _on"
            } else {
                "_Pause"
            },
        );
        form.set_on(Id::Do(Command::Pause), self.round.is_paused);
        form.set_on(Id::Do(Command::Modern), is_modern);
        form.set_on(Id::Do(Command::Sound), self.has_sound);
        for preset in Preset::ALL {
            form.set_on(Id::Do(Command::Preset(preset)), preset.field() == field);
        }
        form.set_on(
            Id::Do(Command::CustomField),
            Preset::ALL.iter().all(|preset| preset.field() != field),
        );
    }

    fn status(&self) -> &'static str {
        match (self.session.rules().stage(), &self.round.answer) {
            (Stage::Over(Ending::Won), _) => "You Won!!",
            (Stage::Over(Ending::Exploded), _) => "You just exploded!",
            (Stage::Over(Ending::Missed), _) => "You missed some.",
            _ if self.round.is_paused => "Paused",
            (_, Some(Answer::Proved(hint))) => describe(hint, self.session.rules().face(hint.cell)),
            (_, Some(Answer::NothingProved)) => "No cell can be proved",
            _ if self.session.next_recorded().is_some() => "Replaying",
            _ if self.session.is_replay() => "The recording ends here",
            _ if self.round.may_need_guess => "This field may need a guess",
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
