//! `GAME.recordings`, the one file that holds the recordings of a game's shared entries.
//!
//! It starts with an index of fixed size. A recording is written into free space first, and its
//! line of the index afterwards, by one write within a page. So a kill costs nothing that was there,
//! and a reader needs no lock: the checksum shows if the space has been used again meanwhile.
//! A writer must hold the lock on the game's table.

use std::fs::File;
use std::io::{ErrorKind, Result as IoResult};
use std::os::unix::fs::FileExt;

use crate::scores::error::Cause;
use crate::scores::file::{FileLocation, check_size_limit};
use crate::scores::lock::Access;
use crate::scores::{Entry, FormatError};

const MAGIC: &str = "xarcade-recordings ";
const VERSION: u32 = 1;
/// Each line of the index has this length. A free one is all zeros.
const LINE_BYTES: usize = 64;
/// With the header, which is the first.
const LINES: usize = 2048;
pub const INDEX_BYTES: u64 = (LINES * LINE_BYTES) as u64;
const MAX_BYTES: u64 = 64 << 20;
pub const MAX_RECORDING_BYTES: u64 = 2 << 20;

/// Which entry a recording belongs to. The uid is part of it, so that a player who forges an entry
/// with another's id still cannot name the other's recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub entry: u64,
    pub uid: u32,
}

impl Label {
    pub fn new(entry: &Entry, uid: u32) -> Self {
        let entry = entry.id();
        Self { entry, uid }
    }
}

#[derive(Clone, Copy)]
struct Slot {
    /// Its place in the index.
    line: usize,
    label: Label,
    offset: u64,
    length: u64,
    checksum: u32,
}

pub struct Archive {
    file: File,
    slots: Vec<Slot>,
}

impl Archive {
    /// A line of the index that makes no sense counts as free.
    pub fn open(location: &FileLocation, access: Access) -> Result<Self, Cause> {
        let file = location.open(access)?;
        let mut index = vec![0; file.metadata()?.len().min(INDEX_BYTES) as usize];
        file.read_exact_at(&mut index, 0)?;
        let mut lines = index.chunks(LINE_BYTES).enumerate();
        let header = lines.next().map(|(_, it)| String::from_utf8_lossy(it));
        let version = |text: &str| text.strip_prefix(MAGIC)?.trim().parse().ok();
        match header.as_deref().map(version) {
            None | Some(Some(VERSION)) => {}
            Some(Some(newer @ 2..)) => return Err(Cause::Format(FormatError::NewerVersion(newer))),
            Some(_) => return Err(Cause::NotRecordings),
        }
        let slots = lines.filter_map(|(line, it)| Slot::parse(line, it));
        let slots = slots.collect();
        let archive = Self { file, slots };
        if access == Access::Write {
            check_size_limit(INDEX_BYTES)?;
            if index.is_empty() {
                archive.write_line(0, &format!("{MAGIC}{VERSION}"))?;
            }
        }
        Ok(archive)
    }

    #[cfg(feature = "internals")]
    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.slots.iter().map(|slot| slot.label)
    }

    fn slot(&self, label: Label) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.label == label)
    }

    pub fn length(&self, label: Label) -> Option<u64> {
        Some(self.slot(label)?.length)
    }

    pub fn read(&self, label: Label) -> Result<Option<Vec<u8>>, Cause> {
        let Some(slot) = self.slot(label) else {
            return Ok(None);
        };
        let mut bytes = vec![0; slot.length as usize];
        match self.file.read_exact_at(&mut bytes, slot.offset) {
            Ok(()) if crc32fast::hash(&bytes) == slot.checksum => Ok(Some(bytes)),
            Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(error.into()),
            _ => Err(Cause::DamagedRecording),
        }
    }

    /// The whole file, for a copy. `None` if it holds no recording.
    pub fn bytes(&self) -> IoResult<Option<Vec<u8>>> {
        let Some(end) = self.slots.iter().map(Slot::end).max() else {
            return Ok(None);
        };
        let mut bytes = vec![0; end.min(self.file.metadata()?.len()) as usize];
        self.file.read_exact_at(&mut bytes, 0)?;
        Ok(Some(bytes))
    }

    /// False if there is no room. Nothing is ever displaced.
    pub fn add(&mut self, label: Label, bytes: &[u8]) -> Result<bool, Cause> {
        let length = bytes.len() as u64;
        let line = (1..LINES).find(|&line| self.slots.iter().all(|it| it.line != line));
        let slot = line.map(|line| Slot {
            line,
            label,
            offset: self.first_gap(length),
            length,
            checksum: crc32fast::hash(bytes),
        });
        let Some(slot) = slot.filter(Slot::is_within_limits) else {
            return Ok(false);
        };
        check_size_limit(slot.end())?;
        let write = || {
            self.file.write_all_at(bytes, slot.offset)?;
            self.file.sync_data()?;
            self.write_line(slot.line, &slot.text())?;
            self.file.sync_data()
        };
        // On a full disk, the room is better left to the table.
        write().inspect_err(|_| drop(self.truncate()))?;
        self.slots.push(slot);
        Ok(true)
    }

    pub fn retain(&mut self, stays: impl Fn(Label) -> bool) -> IoResult<()> {
        for slot in self.slots.iter().filter(|slot| !stays(slot.label)) {
            (self.file).write_all_at(&[0; LINE_BYTES], (slot.line * LINE_BYTES) as u64)?;
        }
        self.slots.retain(|slot| stays(slot.label));
        self.truncate()
    }

    /// Gives back the space after the last recording.
    fn truncate(&self) -> IoResult<()> {
        let end = self.slots.iter().map(Slot::end).max();
        match end.unwrap_or(LINE_BYTES as u64) {
            end if end < self.file.metadata()?.len() => self.file.set_len(end),
            _ => Ok(()),
        }
    }

    fn first_gap(&self, length: u64) -> u64 {
        let mut slots = self.slots.clone();
        slots.sort_by_key(|slot| slot.offset);
        let mut start = INDEX_BYTES;
        for slot in slots {
            if start + length <= slot.offset {
                break;
            }
            start = start.max(slot.end());
        }
        start
    }

    fn write_line(&self, line: usize, text: &str) -> IoResult<()> {
        let text = format!("{text:width$}\n", width = LINE_BYTES - 1);
        (self.file).write_all_at(text.as_bytes(), (line * LINE_BYTES) as u64)
    }
}

impl Slot {
    fn text(&self) -> String {
        let (Label { entry, uid }, offset, length) = (self.label, self.offset, self.length);
        format!("{entry:016x} {uid} {offset} {length} {:08x}", self.checksum)
    }

    fn parse(line: usize, bytes: &[u8]) -> Option<Self> {
        let mut fields = str::from_utf8(bytes).ok()?.split_ascii_whitespace();
        let label = Label {
            entry: u64::from_str_radix(fields.next()?, 16).ok()?,
            uid: fields.next()?.parse().ok()?,
        };
        let slot = Self {
            line,
            label,
            offset: fields.next()?.parse::<u32>().ok()?.into(),
            length: fields.next()?.parse::<u32>().ok()?.into(),
            checksum: u32::from_str_radix(fields.next()?, 16).ok()?,
        };
        slot.is_within_limits().then_some(slot)
    }

    fn is_within_limits(&self) -> bool {
        self.offset >= INDEX_BYTES && self.length <= MAX_RECORDING_BYTES && self.end() <= MAX_BYTES
    }

    fn end(&self) -> u64 {
        self.offset + self.length
    }
}
