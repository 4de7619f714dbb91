//! When each command is allowed, and what it does.

use std::cmp::Ordering;
use std::time::Duration;

use super::requester::{Reply, Requester};
use super::{App, Midend};
use crate::base::Rules;
use crate::games::connect::keys::Own;
use crate::games::connect::remote::Peer;
use crate::games::connect::rules::{Action, Mode, notation};
use crate::games::connect::settings::ANALYSIS;
use crate::games::connect::sounds::Sound;
use crate::host::midend::{Game as _, Phase};
use crate::input::Selection;

/// How long the status line says that the position has been copied.
const COPIED_TIME: Duration = Duration::from_secs(2);

impl App {
    /// Whether a stone can be played in the position on show.
    pub(super) fn is_persons_turn(&self, midend: &Midend) -> bool {
        let game = self.shown(midend);
        (midend.phase() == Phase::Playing || self.looked_at.is_some())
            && !game.is_over()
            && game.is_played_here(game.stones())
            && self.peer().is_none_or(Peer::is_ready)
    }

    /// Against another user, Help and the analysis are off until the game has ended.
    pub(super) fn may_be_helped(&self, midend: &Midend) -> bool {
        self.remote.is_none() || midend.rules().is_over()
    }

    pub(super) fn is_allowed(&self, command: Own, midend: &Midend) -> bool {
        match command {
            _ if midend.is_offering() => false,
            Own::Back => {
                let may_ask = self.only_looks(midend) || self.peer().is_none_or(Peer::is_ready);
                may_ask && self.stones_after_back(midend).is_some()
            }
            Own::Forward => self.stones_after_forward(midend).is_some(),
            Own::Help => self.is_persons_turn(midend) && self.may_be_helped(midend),
            Own::Analysis => self.may_be_helped(midend),
            Own::Review => midend.rules().is_over(),
            // In a review it would let the computer play over the rest of the line.
            Own::Swap => self.remote.is_none() && self.review.is_none(),
            Own::Preferences | Own::Paste => self.remote.is_none(),
            _ => true,
        }
    }

    pub(super) fn carry_out(&mut self, command: Own, midend: &mut Midend) {
        match command {
            Own::Aim(step) => self.aim(self.marker.saturating_add_signed(step)),
            // Return and Space also answer a requester. The player may have meant to drop a stone
            // just as a request appeared, so the first press only gives it the focus.
            Own::DropAtMarker => match &mut self.requester {
                Some(requester) if requester.consent.is_some() => requester.take_keyboard(),
                Some(_) => self.reply(Reply::Close, midend),
                None => self.drop_into(self.marker, midend),
            },
            Own::DropInto(column) => self.drop_into(column, midend),
            Own::Back => self.go_back(midend),
            Own::Forward => self.go_forward(midend),
            Own::Help => (self.findings.wants_help, self.findings.hint) = (true, None),
            Own::Swap => {
                self.go_on_from_here(midend);
                self.perform(Action::Swap, midend);
            }
            Own::Preferences => self.open_preferences(midend),
            Own::Analysis => {
                self.is_analysing = !self.is_analysing;
                midend.preferences().set(&ANALYSIS, self.is_analysing);
            }
            Own::Review => self.toggle_review(midend),
            Own::PreviousMistake => self.go_to_mistake(Ordering::Less, midend),
            Own::NextMistake => self.go_to_mistake(Ordering::Greater, midend),
            Own::Copy => {
                midend.copy(self.moves_shown(midend));
                self.copied_until = Some(midend.now() + COPIED_TIME);
            }
            Own::Paste => midend.paste(Selection::Clipboard, notation::MAX_BYTES),
            Own::TwoDisplays => self.open_two_displays(midend),
        }
    }

    pub(super) fn tell(&mut self, text: String, midend: &Midend) {
        self.requester = Some(Requester::new(text, None, self.controls.layout, midend));
    }

    pub(super) fn is_telling(&self) -> bool {
        self.requester
            .as_ref()
            .is_some_and(|it| it.consent.is_none())
    }

    pub(super) fn reply(&mut self, reply: Reply, midend: &mut Midend) {
        if self.requester.take().is_some_and(|it| it.consent.is_some()) {
            self.answer(reply, midend);
        }
        self.restart_hint(midend);
    }

    pub(super) fn aim(&mut self, column: usize) {
        self.marker = column.min(self.controls.layout.geometry.width() - 1);
    }

    /// On a computer's turn, this lets it go on. Where two computers play, it also pauses them.
    pub(super) fn drop_into(&mut self, column: usize, midend: &mut Midend) {
        let game = self.shown(midend);
        let is_legal = self.is_persons_turn(midend) && game.board().landing(column).is_some();
        let (stones, mode) = (game.stones(), game.mode_to_move());
        match (self.looked_at.is_some(), midend.phase()) {
            (true, _) if self.remote.is_some() => {
                self.ask_to_go_on_from(stones, is_legal.then_some(column), midend);
            }
            (true, _) if mode == Some(Mode::Computer) => self.go_on_from_here(midend),
            (false, Phase::Paused) => midend.go_on(),
            (false, Phase::Playing) if !midend.rules().has_person() => midend.pause(),
            _ if is_legal => {
                self.aim(column);
                self.go_on_from_here(midend);
                self.send_drop(column, midend);
                self.perform(Action::Drop(column), midend);
            }
            _ => midend.play(Sound::Refused.tune()),
        }
    }

    /// The next game of the match, so the tally goes on.
    pub(super) fn next_game(&mut self, midend: &mut Midend) {
        midend.end_for_good();
        self.perform(Action::NewGame, midend);
        midend.go_on();
    }
}
