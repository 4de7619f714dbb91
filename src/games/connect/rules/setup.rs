//! Who plays, and on what. Recordings store all of it.

use serde::{Deserialize, Serialize};

use super::Hue;
use crate::base::report;
use crate::games::connect::engine::Geometry;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "stored_geometry")]
    pub board: Geometry,
    /// Player 1, then player 2.
    pub players: [Player; 2],
    pub beginner: Beginner,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remote: Option<Remote>,
}

/// Which player is another user, at a display of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remote {
    pub login: String,
    pub hue: Hue,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Human,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Beginner {
    Player1,
    Player2,
    Winner,
    Loser,
    Alternate,
}

/// Short and printable, whatever it was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// Two such names fit side by side under the board.
    pub const MAX_LETTERS: usize = 16;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let short: String = text.trim().chars().take(Self::MAX_LETTERS).collect();
        Self(report::printable(short.trim_end()))
    }
}

pub mod stored_geometry {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::{Deserialize, Geometry, Serialize};

    #[derive(Serialize, Deserialize)]
    struct Stored {
        columns: usize,
        rows: usize,
        run: usize,
    }

    pub fn serialize<S: Serializer>(board: &Geometry, out: S) -> Result<S::Ok, S::Error> {
        let (columns, rows, run) = (board.width(), board.height(), board.run());
        Stored { columns, rows, run }.serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Geometry, D::Error> {
        let Stored { columns, rows, run } = Stored::deserialize(from)?;
        Geometry::new(columns, rows, run).map_err(D::Error::custom)
    }
}
