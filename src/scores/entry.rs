//! A game's score, and the line of a table that it becomes.

use super::player::Player;
use super::{Category, Name, Names, Owner, Spec};

/// The result of a game, finished or not.
#[derive(Clone, Debug)]
pub struct Score {
    pub(super) category: Category,
    pub(super) values: Vec<u64>,
    pub(super) name: Option<Name>,
    pub(super) game: Option<u64>,
    pub(super) recording: Vec<u8>,
}

impl Score {
    /// `values` go with the columns of the game's spec.
    pub fn new(category: Category, values: impl Into<Vec<u64>>) -> Self {
        Self {
            category,
            values: values.into(),
            name: None,
            game: None,
            recording: Vec::new(),
        }
    }

    /// Gives the name that the player typed. A blank one leaves the account's.
    pub fn by(self, name: &str) -> Self {
        let name = Some(Name::tidied(name.as_bytes())).filter(|name| !name.bytes().is_empty());
        Self { name, ..self }
    }

    /// Gives the recording that is kept with the entry. `game` identifies one game across resumes:
    /// submitting the score replaces any entry that the same game already has.
    pub fn recorded(self, game: u64, recording: Vec<u8>) -> Self {
        Self {
            game: Some(game),
            recording,
            ..self
        }
    }
}

/// A score, and the Unix time at which it was submitted.
pub(super) struct Submission {
    pub score: Score,
    pub stamp: i64,
}

impl Submission {
    pub fn entry(&self, spec: &Spec, player: &Player) -> Entry {
        let typed = self
            .score
            .name
            .as_ref()
            .filter(|_| spec.names == Names::Typed);
        Entry {
            category: self.score.category.clone(),
            stamp: Some(self.stamp),
            values: self.score.values.clone(),
            name: typed.unwrap_or(&player.name).clone(),
            owner: player.owner(),
        }
    }

    pub fn without_recording(&self) -> Self {
        let score = Score {
            name: self.score.name.clone(),
            game: self.score.game,
            ..Score::new(self.score.category.clone(), self.score.values.clone())
        };
        Self { score, ..*self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub category: Category,
    /// Unix time at the end of the game; `None` in a format without dates.
    pub stamp: Option<i64>,
    pub values: Vec<u64>,
    pub name: Name,
    pub owner: Owner,
}

impl Entry {
    /// Zero for a column that the entry lacks.
    pub fn value(&self, column: usize) -> u64 {
        self.values.get(column).copied().unwrap_or(0)
    }

    pub(super) fn same_player(&self, other: &Self) -> bool {
        match (&self.owner, &other.owner) {
            (Owner::ByName(one), Owner::ByName(another)) => {
                self.name == other.name && (one == another || one.is_empty() || another.is_empty())
            }
            (one, another) => one == another,
        }
    }

    /// The fields that stay the same when the entry is renamed, or copied to another table.
    pub fn identity(&self) -> (&Category, Option<i64>, &[u64]) {
        (&self.category, self.stamp, &self.values)
    }

    /// A hash of the [`identity`](Self::identity). It is stored in files, so it must never change.
    pub(super) fn id(&self) -> u64 {
        let values: Vec<_> = self.values.iter().map(u64::to_string).collect();
        let stamp = self.stamp.unwrap_or_default();
        fingerprint(format!("[{}] {stamp} {}", self.category, values.join(",")).as_bytes())
    }

    /// Whether this may be `submitted`, after a file raised its stamp or dropped stamp and owner.
    pub(super) fn is_stored_form_of(&self, submitted: &Self) -> bool {
        (&self.category, &self.values) == (&submitted.category, &submitted.values)
            && (self.owner.uid().is_none() || self.owner == submitted.owner)
            && (self.stamp.is_none() || self.stamp >= submitted.stamp)
    }
}

/// 64-bit FNV-1a. It is stored in files, so it must never change.
pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(BASIS, mix)
}
