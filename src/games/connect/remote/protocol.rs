//! What the two programs say to each other: a greeting with the version, then JSON, one value a
//! line. An empty line shows that the sender is alive. `docs/games/connect-remote.md` describes it.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::games::connect::engine::Geometry;
use crate::games::connect::rules::{Action, Beginner, Hue, stored_geometry};

const GREETING: &str = "xwins-peer ";
const VERSION: u32 = 1;
/// Room for a [`Hello`] with 10,000 steps, which is over 200 games on the standard board.
pub const MAX_LINE_BYTES: usize = 128 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// The first from each side.
    Hello(Hello),
    Drop(usize),
    /// The sender makes no move until it has the answer.
    Ask {
        /// The steps of the match so far, by which a request that has crossed a move is known.
        after: usize,
        request: Request,
    },
    Agree,
    Refuse,
    /// Calls for a `Refuse`, unless the answer is on its way.
    Withdraw,
}

/// The match as the sender has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub standing: Standing,
    /// The sender's. Red is player 1.
    pub hue: Hue,
    #[serde(with = "stored_geometry")]
    pub board: Geometry,
    pub beginner: Beginner,
    pub steps: Vec<Step>,
}

/// Where a side's match comes from. Of two, the later in this list is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// It has none, and has come to join.
    Joining,
    Saved,
    /// A new one, to which it invites.
    Inviting,
    /// It has stayed in a match that the other side left.
    Playing,
}

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    GoTo(usize),
    NewGame,
}

/// The only actions that a match between two displays has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Drop(usize),
    GoTo(usize),
    NewGame,
}

impl Step {
    pub fn of(action: &Action) -> Option<Self> {
        match *action {
            Action::Drop(column) => Some(Self::Drop(column)),
            Action::GoTo(stones) => Some(Self::GoTo(stones)),
            Action::NewGame => Some(Self::NewGame),
            Action::Place(_) | Action::Back | Action::Swap | Action::Configure(_) => None,
        }
    }

    pub fn action(self) -> Action {
        match self {
            Self::Drop(column) => Action::Drop(column),
            Self::GoTo(stones) => Action::GoTo(stones),
            Self::NewGame => Action::NewGame,
        }
    }
}

impl From<Request> for Step {
    fn from(request: Request) -> Self {
        match request {
            Request::GoTo(stones) => Self::GoTo(stones),
            Request::NewGame => Self::NewGame,
        }
    }
}

/// Why a connection has ended. It holds none of the other side's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Left,
    Stalled,
    Flooded,
    OtherVersion(u32),
    TooLong,
    Unreadable,
    OutOfTurn,
    IllegalMove,
    OtherMatch,
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Left => write!(out, "has left"),
            Self::Stalled => write!(out, "has stopped answering"),
            Self::Flooded => write!(out, "sent too many messages"),
            Self::OtherVersion(it) => write!(out, "speaks version {it}, and this one {VERSION}"),
            Self::TooLong => write!(out, "sent a line of more than {MAX_LINE_BYTES} bytes"),
            Self::Unreadable => write!(out, "sent a line that is no message"),
            Self::OutOfTurn => write!(out, "sent a message out of turn"),
            Self::IllegalMove => write!(out, "sent a move that the rules forbid"),
            Self::OtherMatch => write!(out, "has a match that does not agree with this one"),
        }
    }
}

pub fn greeting() -> Vec<u8> {
    format!("{GREETING}{VERSION}\n").into_bytes()
}

impl Message {
    pub fn to_line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a message is plain data");
        line.push(b'\n');
        line
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Greeting,
    Empty,
    Message(Message),
}

/// Turns the bytes of one connection into lines.
#[derive(Default)]
pub struct Decoder {
    line: Vec<u8>,
    is_greeted: bool,
}

impl Decoder {
    /// Gives a line if this byte ends one.
    pub fn push(&mut self, byte: u8) -> Result<Option<Line>, Fault> {
        if byte != b'\n' {
            self.line.push(byte);
            let is_too_long = self.line.len() > MAX_LINE_BYTES;
            return if is_too_long {
                Err(Fault::TooLong)
            } else {
                Ok(None)
            };
        }
        let line = std::mem::take(&mut self.line);
        let line = str::from_utf8(&line).map_err(|_| Fault::Unreadable)?.trim();
        Ok(Some(if !std::mem::replace(&mut self.is_greeted, true) {
            match line.strip_prefix(GREETING).and_then(|it| it.parse().ok()) {
                Some(VERSION) => Line::Greeting,
                Some(other) => return Err(Fault::OtherVersion(other)),
                None => return Err(Fault::Unreadable),
            }
        } else if line.is_empty() {
            Line::Empty
        } else {
            Line::Message(serde_json::from_str(line).map_err(|_| Fault::Unreadable)?)
        }))
    }
}
