//! What the store tells the player: in full on stderr, and briefly in the window.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::words;
use crate::base::Message;

#[derive(Clone, Debug)]
pub enum Notice {
    /// `copy` is set if the file is about to be repaired.
    Damaged {
        damage: Damage,
        copy: Option<PathBuf>,
    },
    /// A score file cannot be read, or cannot be brought up to date.
    Unusable {
        error: FileError,
        remedy: Remedy,
        scores: NewScores,
    },
    /// The file that says whose each entry is cannot be written.
    NoOwners(FileError),
    /// The file of shared recordings cannot be written.
    NotShared(FileError),
    /// A score is missing from a table, and cannot wait in this folder either.
    Unsaved { folder: PathBuf, partly_saved: bool },
    /// A score has its entry, but its recording is not in this folder.
    NoRecording { folder: PathBuf },
}

#[derive(Clone, Debug)]
pub struct Damage {
    pub path: PathBuf,
    pub line: usize,
    pub cause: &'static str,
    /// How many entries were read in spite of it.
    pub salvaged: usize,
}

/// What would make a file usable.
#[derive(Clone, Copy, Debug)]
pub enum Remedy {
    /// The message gives the error alone.
    None,
    Wait,
    Install,
}

/// What became of the scores that were to be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewScores {
    None,
    /// They are in pending files.
    Waiting,
    /// A [`Notice::Unsaved`] follows.
    Unsaved,
}

/// Notices with the same topic count as repeats, however their causes differ.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Fault(PathBuf),
    Repair(PathBuf),
}

impl Notice {
    pub(super) fn topic(&self) -> Topic {
        match self {
            Self::Damaged { damage, copy } if copy.is_some() => Topic::Repair(damage.path.clone()),
            _ => Topic::Fault(self.path().to_owned()),
        }
    }

    fn path(&self) -> &Path {
        match self {
            Self::Damaged { damage, .. } => &damage.path,
            Self::Unusable { error, .. } | Self::NoOwners(error) | Self::NotShared(error) => {
                &error.path
            }
            Self::Unsaved { folder, .. } | Self::NoRecording { folder } => folder,
        }
    }

    /// Whether it says what became of a score, and so is news again for each new one.
    pub(super) fn concerns_a_score(&self) -> bool {
        match self {
            Self::Damaged { .. } | Self::NoOwners(_) | Self::NotShared(_) => false,
            Self::Unusable { scores, .. } => *scores != NewScores::None,
            Self::Unsaved { .. } | Self::NoRecording { .. } => true,
        }
    }

    /// The text for the window, if it belongs there.
    pub(super) fn sentence(&self) -> Option<Message> {
        Some(match self {
            Self::Damaged { copy: None, .. } => words::DAMAGED,
            Self::Damaged { .. } => words::COPIED,
            Self::Unusable { scores, .. } => match scores {
                NewScores::None => words::UNUSABLE,
                NewScores::Waiting => words::WAITING,
                NewScores::Unsaved => return None,
            },
            Self::NoOwners(_) | Self::NotShared(_) => return None,
            Self::Unsaved { partly_saved, .. } if *partly_saved => words::PARTLY_SAVED,
            Self::Unsaved { .. } => words::UNSAVED,
            Self::NoRecording { .. } => words::NO_RECORDING,
        })
    }
}

impl Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let path = self.path().display();
        match self {
            Self::Damaged { damage, copy } => {
                let (line, cause, count) = (damage.line, damage.cause, damage.salvaged);
                write!(out, "{path}:{line}: damaged: {cause}; ")?;
                write!(out, "salvaged {count} of its lines and ")?;
                match copy {
                    Some(copy) => write!(out, "kept a copy as {}", copy.display()),
                    None => out.write_str("left the file as it is"),
                }
            }
            Self::Unusable {
                error,
                remedy,
                scores,
            } => {
                let until = match remedy {
                    Remedy::None => return error.fmt(out),
                    Remedy::Wait => "it can be used",
                    Remedy::Install => {
                        "root runs 'xarcade install --shared-scores GROUP' or frees the table"
                    }
                };
                let meanwhile = match scores {
                    NewScores::Waiting => "your scores are kept in your own files",
                    NewScores::None | NewScores::Unsaved => "no score enters this table",
                };
                write!(out, "{error}; {meanwhile} until {until}")
            }
            Self::NoOwners(error) => {
                write!(out, "{error}; until it can be used, entries go by name")
            }
            Self::NotShared(error) => write!(out, "{error}; others cannot watch your game"),
            Self::Unsaved { partly_saved, .. } => {
                let extent = if *partly_saved { " in every table" } else { "" };
                write!(out, "{path}: cannot be written, ")?;
                write!(out, "so your score is not saved{extent}")
            }
            Self::NoRecording { .. } => {
                write!(out, "{path}: the game's recording cannot be kept here")
            }
        }
    }
}
