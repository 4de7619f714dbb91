//! Our own score format, which `docs/scores.md` describes.

use super::entry::fingerprint;
use super::{Category, Contents, DateOrder, Entry, Format, FormatError, Name, Owner};
use crate::base::files;

const MAGIC: &str = "xarcade-scores ";
/// Version 1 has no logins. It is still written if there are none, so that old releases can read it.
const VERSION: u32 = 2;
const TRAILER: &str = "end ";
/// Stands for a missing date, owner or order.
const NONE: &str = "-";
pub const MAX_VALUES: usize = 16;

/// A file in this format may exceed one page, because the reader can fall back on the spare copy
/// that `file::rewrite` puts after such a table.
pub struct Native;

impl Format for Native {
    fn read(&self, bytes: &[u8]) -> Result<Contents, FormatError> {
        if bytes.trim_ascii().is_empty() {
            return Ok(Contents::default());
        }
        if let Some(version) = version(bytes).filter(|&version| version > VERSION) {
            return Err(FormatError::NewerVersion(version));
        }
        let first = read_copy(bytes);
        if first.damage.is_none() {
            return Ok(first);
        }
        let mut spares = spare_copies(bytes).into_iter().map(read_copy);
        Ok(spares.rfind(|it| it.damage.is_none()).unwrap_or(first))
    }

    fn write(&self, entries: &[Entry], order: Option<DateOrder>) -> Vec<u8> {
        let has_logins = (entries.iter()).any(|it| matches!(it.owner, Owner::Account(..)));
        let version = if has_logins { VERSION } else { 1 };
        let mut bytes = format!("{MAGIC}{version}\norder {}\n", or_none(order)).into_bytes();
        for entry in entries {
            let values: Vec<_> = entry.values.iter().map(u64::to_string).collect();
            let (stamp, owner) = (or_none(entry.stamp), write_owner(&entry.owner));
            let fields = format!("[{}] {stamp} {owner} {} ", entry.category, values.join(","));
            bytes.extend([fields.as_bytes(), entry.name.bytes(), b"\n"].concat());
        }
        bytes.extend(format!("{TRAILER}{:016x}\n", fingerprint(&bytes)).bytes());
        bytes
    }
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or(NONE.into(), |value| value.to_string())
}

/// A login may hold a space but never a colon, so a colon stands for it.
fn write_owner(owner: &Owner) -> String {
    match owner {
        Owner::Account(uid, login) => {
            let login = String::from_utf8_lossy(login.bytes());
            format!("{uid}:{}", login.replace(' ', ":"))
        }
        Owner::ByName(_) | Owner::Uid(_) => or_none(owner.uid()),
    }
}

fn read_owner(text: &str) -> Option<Owner> {
    match text.split_once(':') {
        Some((uid, login)) if (1..=Name::LIMIT).contains(&login.len()) => Some(Owner::Account(
            uid.parse().ok()?,
            Name::new(login.replace(':', " ")),
        )),
        _ if text == NONE => Some(Owner::default()),
        _ => text.parse().ok().map(Owner::Uid),
    }
}

fn is_header(line: &[u8]) -> bool {
    version(line).is_some_and(|it| (1..=VERSION).contains(&it))
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

fn version(bytes: &[u8]) -> Option<u32> {
    let digits = lines(bytes).next()?.strip_prefix(MAGIC.as_bytes())?;
    str::from_utf8(digits).ok()?.trim().parse().ok()
}

/// The stretches that start at each header but the first.
fn spare_copies(bytes: &[u8]) -> Vec<&[u8]> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in lines(bytes) {
        if offset > 0 && line.starts_with(MAGIC.as_bytes()) {
            starts.push(offset);
        }
        offset += line.len();
    }
    starts.push(offset);
    starts.windows(2).map(|at| &bytes[at[0]..at[1]]).collect()
}

fn read_copy(bytes: &[u8]) -> Contents {
    let mut contents = Contents::default();
    let (mut offset, mut number) = (0, 0);
    for whole in lines(bytes) {
        number += 1;
        let line = files::without_line_end(whole);
        if let Some(sum) = line.strip_prefix(TRAILER.as_bytes()) {
            if sum != format!("{:016x}", fingerprint(&bytes[..offset])).as_bytes() {
                contents.damaged(number, "the checksum is wrong");
            }
            return contents;
        } else if let Some(order) = line.strip_prefix(b"order ") {
            contents.order = DateOrder::parse(&String::from_utf8_lossy(order));
        } else if let Some(entry) = read_entry(line) {
            contents.entries.push(entry);
        } else if !is_header(line) {
            contents.damaged(number, "not a score line");
        }
        offset += whole.len();
    }
    contents.damaged(number, "the file ends early");
    contents
}

fn read_entry(line: &[u8]) -> Option<Entry> {
    let mut fields = line.trim_ascii_start().splitn(5, |&byte| byte == b' ');
    let mut text = || str::from_utf8(fields.next()?).ok();
    let category = Category::parse(text()?.strip_prefix('[')?.strip_suffix(']')?)?;
    let stamp = match text()? {
        NONE => None,
        digits => Some(digits.parse().ok()?),
    };
    let owner = read_owner(text()?)?;
    let values = text()?.splitn(MAX_VALUES, ',').map(|it| it.parse().ok());
    Some(Entry {
        category,
        stamp,
        owner,
        values: values.collect::<Option<_>>()?,
        name: Name::new(fields.next().filter(|name| name.len() <= Name::LIMIT)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_read_that_rewriting_would_change() {
        let entries = Native
            .read(b"xarcade-scores 1\n[] - 7 1 Ann\r\r\n")
            .unwrap()
            .entries;
        assert_eq!(entries[0].name.bytes(), b"Ann");
    }
}
