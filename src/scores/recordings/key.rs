//! The name of a recording's file, which ties an entry to the game that made it.

use std::fmt::{self, Display};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::scores::entry::fingerprint;
use crate::scores::{Category, Entry};

const EXTENSION: &str = ".rec";
const NO_LINE: &str = "-";

/// Written as `STAMP_VALUES_GAME_TABLE_LINE_CATEGORY.rec`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub stamp: i64,
    pub values: Vec<u64>,
    pub game: u64,
    pub table: TableId,
    pub line: Option<Line>,
    pub category: Category,
}

/// A hash of a shared file's path. The default stands for a category with no shared table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableId(u32);

/// Identifies the entry in a shared file that has neither stamps nor owners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// A hash of the name.
    pub name: u32,
    /// How many identical lines were there already that none of the player's games accounts for.
    pub foreign_copies: usize,
}

impl TableId {
    pub fn of(path: &Path) -> Self {
        Self(short_hash(path.as_os_str().as_bytes()))
    }
}

impl Line {
    pub fn name_of(entry: &Entry) -> u32 {
        short_hash(entry.name.to_string().as_bytes())
    }

    fn parse(text: &str) -> Option<Self> {
        let (name, copies) = text.split_once('+')?;
        Some(Self {
            name: u32::from_str_radix(name, 16).ok()?,
            foreign_copies: copies.parse::<u16>().ok()?.into(),
        })
    }
}

impl Key {
    /// The entry as far as the key gives it: with no name or owner.
    pub fn entry(&self) -> Entry {
        Entry {
            category: self.category.clone(),
            stamp: Some(self.stamp),
            values: self.values.clone(),
            ..Entry::default()
        }
    }

    /// `None` for any name that `to_string` would not give.
    pub fn parse(name: &str) -> Option<Self> {
        let mut fields = name.strip_suffix(EXTENSION)?.splitn(6, '_');
        let key = Self {
            stamp: fields.next()?.parse().ok()?,
            values: (fields.next()?.split(',').map(|it| it.parse().ok())).collect::<Option<_>>()?,
            game: u64::from_str_radix(fields.next()?, 16).ok()?,
            table: TableId(u32::from_str_radix(fields.next()?, 16).ok()?),
            line: Line::parse(fields.next()?),
            category: Category::parse(fields.next()?)?,
        };
        (key.to_string() == name).then_some(key)
    }
}

impl Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let values: Vec<_> = self.values.iter().map(u64::to_string).collect();
        write!(out, "{}_{}_", self.stamp, values.join(","))?;
        write!(out, "{:016x}_{:08x}_", self.game, self.table.0)?;
        match self.line {
            Some(line) => write!(out, "{:08x}+{}", line.name, line.foreign_copies)?,
            None => out.write_str(NO_LINE)?,
        }
        write!(out, "_{}{EXTENSION}", self.category)
    }
}

fn short_hash(bytes: &[u8]) -> u32 {
    let hash = fingerprint(bytes);
    (hash ^ (hash >> 32)) as u32
}
