//! What the other side's messages may do to the match. It knows no socket and no clock.
//!
//! Each side keeps the whole match and checks every step by its own rules. Only one side may take
//! a step at any time: the one to move, or the one who has been asked.

use super::Account;
use super::protocol::{Fault, Hello, Message, Request, Standing, Step};
use crate::base::Rules;
use crate::games::connect::engine::Geometry;
use crate::games::connect::rules::{Beginner, Hue, Match, Mode, Player, Remote, Setup};

/// How this program came to the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

/// A request that is yet to be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// We have asked.
    Awaited(Request),
    /// The other player has asked.
    Wanted(Request),
}

/// What a message calls for.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Reply(Message),
    Take(Step),
    /// Our request has been refused.
    Refused,
    /// Play can go on after these steps, which are those of a new match if there is a setup.
    Joined(Option<Setup>, Vec<Step>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Absent,
    AwaitingHello { is_caller: bool },
    Present,
}

pub struct Peer {
    pub own: Account,
    pub other: Account,
    pub role: Role,
    state: State,
    has_met: bool,
    /// A request of ours is kept after a disconnection, since its answer may have been lost.
    consent: Option<Consent>,
}

impl Peer {
    pub fn new(own: Account, other: Account, role: Role) -> Self {
        Self {
            own,
            other,
            role,
            state: State::Absent,
            has_met: false,
            consent: None,
        }
    }

    /// A new match, in which the host is player 1.
    pub fn setup(&self, board: Geometry, beginner: Beginner) -> Setup {
        let hue = match self.role {
            Role::Host => Hue::Yellow,
            Role::Guest => Hue::Red,
        };
        self.setup_against(hue, board, beginner)
    }

    /// The other player has `hue`.
    fn setup_against(&self, hue: Hue, board: Geometry, beginner: Beginner) -> Setup {
        let player = |seat| {
            let account = if seat == hue { &self.other } else { &self.own };
            Player {
                name: account.login.clone().into(),
                mode: Mode::Human,
            }
        };
        let login = self.other.login.clone();
        Setup {
            board,
            players: [Hue::Red, Hue::Yellow].map(player),
            beginner,
            remote: Some(Remote { login, hue }),
        }
    }

    pub fn is_present(&self) -> bool {
        self.state == State::Present
    }

    /// While the other player is absent, whether it is for them to join us.
    pub fn is_inviting(&self) -> bool {
        self.role == Role::Host || self.has_met
    }

    pub fn consent(&self) -> Option<Consent> {
        self.consent.filter(|_| self.is_present())
    }

    /// Whether we may move or ask, as far as the other side goes.
    pub fn is_ready(&self) -> bool {
        self.is_present() && !matches!(self.consent, Some(Consent::Awaited(_)))
    }

    /// Gives our first message. Here and below, `steps` are those that have led to `game`.
    pub fn connect(&mut self, is_caller: bool, game: &Match, steps: &[Step]) -> Message {
        self.state = State::AwaitingHello { is_caller };
        Message::Hello(self.hello(game, steps))
    }

    pub fn disconnect(&mut self) {
        self.state = State::Absent;
    }

    pub fn ask(&mut self, request: Request, after: usize) -> Message {
        self.consent = Some(Consent::Awaited(request));
        Message::Ask { after, request }
    }

    /// Takes the other player's request, which must then be answered.
    pub fn take_request(&mut self) -> Option<Request> {
        let Some(Consent::Wanted(request)) = self.consent() else {
            return None;
        };
        self.consent = None;
        Some(request)
    }

    fn hello(&self, game: &Match, steps: &[Step]) -> Hello {
        let hue = game.remote().map_or(Hue::Red, |it| it.hue.other());
        let standing = match (steps.is_empty(), self.has_met, hue) {
            (false, true, _) => Standing::Playing,
            (true, _, Hue::Red) => Standing::Inviting,
            (false, false, _) | (true, true, Hue::Yellow) => Standing::Saved,
            (true, false, Hue::Yellow) => Standing::Joining,
        };
        Hello {
            standing,
            hue,
            board: game.setup().board,
            beginner: game.setup().beginner,
            steps: steps.to_vec(),
        }
    }

    /// After a fault the connection must be closed. The match is as it was.
    pub fn receive(
        &mut self,
        message: Message,
        game: &Match,
        steps: &[Step],
    ) -> Result<Effect, Fault> {
        let is_caller = match self.state {
            State::Present => return self.receive_in_play(message, game, steps.len()),
            State::AwaitingHello { is_caller } => is_caller,
            State::Absent => return Ok(Effect::None),
        };
        let Message::Hello(theirs) = message else {
            return Err(Fault::OutOfTurn);
        };
        let ours = self.hello(game, steps);
        let rank = |it: &Hello, is_caller: bool| {
            (it.standing, it.steps.len(), it.hue == Hue::Red, !is_caller)
        };
        let effect = match rank(&ours, is_caller) > rank(&theirs, !is_caller) {
            true => Effect::Joined(None, Vec::new()),
            false => self.follow(&ours, theirs, game)?,
        };
        (self.state, self.has_met, self.consent) = (State::Present, true, None);
        Ok(effect)
    }

    /// Adopts the other side's match. If we have stayed in ours, it may only add what a broken
    /// connection could have lost: their moves, and a request of ours that they granted.
    fn follow(&self, ours: &Hello, theirs: Hello, game: &Match) -> Result<Effect, Fault> {
        let is_alike = (ours.hue.other(), ours.board, ours.beginner)
            == (theirs.hue, theirs.board, theirs.beginner);
        let has_stayed = ours.standing == Standing::Playing;
        let (setup, steps) = match theirs.steps.strip_prefix(&ours.steps[..]) {
            Some(rest) if is_alike => (None, rest.to_vec()),
            _ if has_stayed => return Err(Fault::OtherMatch),
            _ => {
                let setup = self.setup_against(theirs.hue, theirs.board, theirs.beginner);
                (Some(setup), theirs.steps)
            }
        };
        let mut trial = (setup.as_ref()).map_or_else(|| game.clone(), |it| Match::new(it, 0));
        let mut awaited = self.consent;
        for &step in &steps {
            let is_theirs = match step {
                Step::Drop(_) => !trial.is_played_here(trial.stones()),
                _ => matches!(awaited.take(), Some(Consent::Awaited(it)) if step == it.into()),
            };
            if has_stayed && !is_theirs {
                return Err(Fault::OtherMatch);
            }
            if trial.apply(&step.action()).is_empty() {
                return Err(Fault::IllegalMove);
            }
        }
        Ok(Effect::Joined(setup, steps))
    }

    fn receive_in_play(
        &mut self,
        message: Message,
        game: &Match,
        steps: usize,
    ) -> Result<Effect, Fault> {
        use Consent::{Awaited, Wanted};
        Ok(match (message, self.consent) {
            (Message::Drop(column), None | Some(Awaited(_))) => {
                if game.is_over() || game.is_played_here(game.stones()) {
                    return Err(Fault::OutOfTurn);
                }
                game.board().landing(column).ok_or(Fault::IllegalMove)?;
                Effect::Take(Step::Drop(column))
            }
            (Message::Ask { after, request }, None) if after == steps => {
                if matches!(request, Request::GoTo(stones) if stones >= game.stones()) {
                    return Err(Fault::IllegalMove);
                }
                self.consent = Some(Wanted(request));
                Effect::None
            }
            // They asked before they had received our latest move or request.
            (Message::Ask { .. }, None | Some(Awaited(_))) => Effect::Reply(Message::Refuse),
            (Message::Agree, Some(Awaited(request))) => {
                self.consent = None;
                Effect::Take(request.into())
            }
            (Message::Refuse, Some(Awaited(_))) => {
                self.consent = None;
                Effect::Refused
            }
            (Message::Withdraw, Some(Wanted(_))) => {
                self.consent = None;
                Effect::Reply(Message::Refuse)
            }
            (Message::Withdraw, _) => Effect::None,
            _ => return Err(Fault::OutOfTurn),
        })
    }
}
