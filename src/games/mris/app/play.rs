//! One game after another: who plays, pausing, and the colour of the hedge.

use super::hands::Hands;
use crate::games::mris::autoplay::Autoplayer;
use crate::games::mris::rules::{Action, Direction, Event, FULL_SPEED, Game, Mood, Phase, Setup};
use crate::games::mris::view::{Fade, Stage, rainbow};
use crate::gfx::Colour;
use crate::host::Session;

pub enum Player {
    /// With the frame ratio that the rules were last told.
    Person(Hands, u32),
    Computer(Autoplayer),
    Recording,
}

impl Player {
    pub fn person() -> Self {
        Self::Person(Hands::default(), FULL_SPEED)
    }
}

pub struct Play {
    pub session: Session<Game>,
    player: Player,
    /// How many frames the pause has lasted.
    pub paused_for: Option<u32>,
    fade: Fade,
    /// Whether the hedge may change colour within a garden.
    fades: bool,
}

impl Play {
    pub fn new(session: Session<Game>, player: Player, stage: &Stage, fades: bool) -> Self {
        let fade = Fade::at(stage.hedge_colours(session.rules().scheme()));
        Self {
            session,
            player,
            paused_for: None,
            fade,
            fades,
        }
    }

    pub fn restart(&mut self, setup: Setup, stage: &Stage) {
        self.session.restart(setup);
        self.paused_for = None;
        self.fade = Fade::at(stage.hedge_colours(self.game().scheme()));
        if let Player::Person(hands, ratio) = &mut self.player {
            hands.start_afresh();
            *ratio = FULL_SPEED;
        }
    }

    pub fn game(&self) -> &Game {
        self.session.rules()
    }

    pub fn hedge_colours(&self) -> [Colour; 2] {
        self.fade.colours
    }

    pub fn is_by_person(&self) -> bool {
        matches!(self.player, Player::Person(..))
    }

    pub fn is_spent_recording(&self) -> bool {
        self.session.is_replay() && self.session.next_recorded().is_none()
    }

    pub fn pause(&mut self) {
        self.paused_for.get_or_insert(0);
    }

    pub fn resume(&mut self) {
        self.paused_for = None;
        if let Player::Person(hands, _) = &mut self.player {
            hands.forget_taps();
        }
    }

    pub fn steer(&mut self, code: u8, way: Direction) {
        if let Player::Person(hands, _) = &mut self.player {
            hands.steer(code, way);
        }
    }

    pub fn throw(&mut self, code: u8) {
        if let Player::Person(hands, _) = &mut self.player {
            self.session.act(hands.throw(code));
        }
    }

    pub fn release(&mut self, code: u8) {
        if let Player::Person(hands, _) = &mut self.player
            && let Some(action) = hands.release(code)
        {
            self.session.act(action);
        }
    }

    pub fn give_up(&mut self) -> Vec<Event> {
        self.resume();
        self.session.act(Action::Quit)
    }

    /// `ratio` scales a person's score. The computer plays the same game on any machine.
    pub fn frame(&mut self, ratio: u32, stage: &Stage) -> Vec<Event> {
        let mut events = Vec::new();
        let actions = match &mut self.player {
            Player::Person(hands, told) => {
                let change =
                    (std::mem::replace(told, ratio) != ratio).then_some(Action::Ratio(ratio));
                change.into_iter().chain(hands.before_frame()).collect()
            }
            Player::Computer(computer) => computer.actions(self.session.rules()),
            Player::Recording => Vec::new(),
        };
        for action in actions.into_iter().chain([Action::Frame]) {
            events.extend(self.session.act(action));
        }
        while let Some((action, more)) = self.session.step() {
            events.extend(more);
            if action == Action::Frame {
                break;
            }
        }
        self.colour_hedge(stage);
        events
    }

    fn colour_hedge(&mut self, stage: &Stage) {
        let game = self.session.rules();
        let own = stage.hedge_colours(game.scheme());
        if !self.fades || game.phase() == Phase::Reveal {
            self.fade = Fade::at(own);
            return;
        }
        self.fade.towards(match game.field().mood() {
            Mood::Plain => own,
            Mood::Frozen => stage.drone_colours().unwrap_or(own),
            Mood::Rainbow(frame) => rainbow(frame),
        });
    }
}
