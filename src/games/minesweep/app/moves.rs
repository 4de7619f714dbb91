//! Makes moves, with the time that goes before each and the mines that go before the first.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::{App, Midend, TENTH};
use crate::games::minesweep::rules::{Action, Stage};
use crate::host::midend::Game;

/// A first move that waits for the generator's thread.
pub struct Laying {
    pub action: Action,
    prepared: Receiver<Action>,
}

impl App {
    pub(super) fn make_move(&mut self, action: Action, midend: &mut Midend) {
        if self.laying.is_some() {
            return;
        }
        self.record_time(midend);
        // Taking help counts as a loss in the statistics. Otherwise a hint could rescue any streak.
        if matches!(action, Action::Hint | Action::Cheat) && midend.may_score() {
            self.game_ended(&midend.rules().clone(), midend);
        }
        let Some(work) = midend.rules().slow_work(&action) else {
            return self.perform(action, midend);
        };
        match self.waker.spawn("generator", work) {
            Ok(prepared) => self.laying = Some(Laying { action, prepared }),
            // The system has refused the thread, so the move does the work itself.
            Err(_) => self.perform(action, midend),
        }
    }

    /// Opens a repeated field, and finishes a move whose mines are ready.
    pub(super) fn make_due_move(&mut self, midend: &mut Midend) {
        if !midend.is_running() {
            return;
        }
        if midend.rules().due_opening().is_some() {
            self.make_move(Action::Open, midend);
        }
        if let Some(laying) = self.laying.take() {
            match laying.prepared.try_recv() {
                Err(TryRecvError::Empty) => return self.laying = Some(laying),
                Err(TryRecvError::Disconnected) => {}
                Ok(prepared) => drop(midend.act(&prepared)),
            }
            self.perform(laying.action, midend);
        }
    }

    pub(super) fn count_seconds(&mut self, midend: &mut Midend) {
        while self.stopwatch.take_second(midend.now()) {
            midend.act(&Action::Tick);
        }
    }

    /// Tells the rules the time to a tenth, so that the recording holds what the table shows.
    pub(super) fn record_time(&mut self, midend: &mut Midend) {
        self.count_seconds(midend);
        let tenths = (self.stopwatch.part(midend.now()).as_millis() / TENTH.as_millis()) as u8;
        let game = midend.rules();
        if game.stage() == Stage::Playing && game.tenths().is_some_and(|it| it < tenths) {
            midend.act(&Action::Tenths(tenths));
        }
    }
}
