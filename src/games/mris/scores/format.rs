//! The score files of release 4: `STAMP SCORE GARDEN SECONDS NAME` lines and a `+SUM` trailer.

use super::{GARDEN, SCORE, SECONDS};
use crate::base::files;
use crate::scores::{Contents, DateOrder, Entry, Format, FormatError, Name};

/// In bytes. The original takes a file with a longer name or line for corrupt, and empties it.
const MAX_NAME_BYTES: usize = 32;
const MAX_LINE_BYTES: usize = 71;
/// The largest value of each column. With these, a line stays within that limit.
const MAX_VALUES: [u64; 3] = [999_999_995, 99_999, 9_999_999];
const SCORE_STEP: u64 = 5;

pub enum Release4 {
    /// Its trailer also holds the date order.
    Shared,
    Personal,
}

impl Format for Release4 {
    fn read(&self, bytes: &[u8]) -> Result<Contents, FormatError> {
        let mut contents = Contents::default();
        if bytes.trim_ascii().is_empty() {
            return Ok(contents);
        }
        let (mut sum, mut number) = (0, 0);
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            number += 1;
            // Whatever follows the trailer is left over from a longer table.
            if let Some(trailer) = line.strip_prefix(b"+") {
                let (stated, order) = read_trailer(trailer);
                contents.order = order;
                if stated != sum {
                    contents.damaged(number, "the checksum is wrong");
                }
                return Ok(contents);
            }
            sum += checksum(line);
            match read_entry(line) {
                Some(entry) => contents.entries.push(entry),
                None => contents.damaged(number, "not a score line"),
            }
        }
        contents.damaged(number, "the checksum line is missing");
        Ok(contents)
    }

    fn write(&self, entries: &[Entry], order: Option<DateOrder>) -> Vec<u8> {
        let mut bytes = Vec::new();
        for entry in entries {
            let [score, garden, seconds] = [SCORE, GARDEN, SECONDS].map(|it| entry.value(it));
            let stamp = entry.stamp.unwrap_or(0);
            bytes.extend(format!("{stamp} {score} {garden} {seconds} ").bytes());
            bytes.extend(entry.name.bytes());
            bytes.push(b'\n');
        }
        let sum = checksum(&bytes);
        let trailer = match (self, order) {
            (Self::Shared, Some(order)) => format!("+{sum} {order}\n"),
            (Self::Shared, None) => format!("+{sum}    \n"),
            (Self::Personal, _) => format!("+{sum}\n"),
        };
        bytes.extend(trailer.bytes());
        bytes
    }

    fn fit(&self, entry: &mut Entry) {
        let [score, garden, seconds] =
            [SCORE, GARDEN, SECONDS].map(|column| entry.value(column).min(MAX_VALUES[column]));
        entry.values = vec![score - score % SCORE_STEP, garden.max(1), seconds];
        entry.name = entry.name.cut(MAX_NAME_BYTES);
    }
}

fn checksum(bytes: &[u8]) -> u64 {
    bytes.iter().copied().map(u64::from).sum()
}

/// The stated sum, which is 0 if there is none, and the date order.
fn read_trailer(mut rest: &[u8]) -> (u64, Option<DateOrder>) {
    let sum = take_number(&mut rest).unwrap_or(0);
    let order = str::from_utf8(rest.trim_ascii()).ok();
    (sum, order.and_then(DateOrder::parse))
}

fn read_entry(line: &[u8]) -> Option<Entry> {
    let mut rest = files::without_line_end(line.strip_suffix(b"\n")?);
    let stamp = take_number(&mut rest)?.try_into().ok()?;
    let score = take_number(&mut rest).filter(|&score| score >= SCORE_STEP)?;
    let garden = take_number(&mut rest).filter(|&garden| garden > 0)?;
    let seconds = take_number(&mut rest).unwrap_or(0);
    let name = skip_spaces(rest);
    // Rewriting fills in missing seconds and may change the name, and the line must still fit.
    let longest = format!("{stamp} {score} {garden} {seconds} \n").len() + MAX_NAME_BYTES;
    (line.len().max(longest) <= MAX_LINE_BYTES && name.len() <= MAX_NAME_BYTES).then(|| Entry {
        stamp: Some(stamp),
        values: vec![score - score % SCORE_STEP, garden, seconds],
        name: Name::new(name),
        ..Entry::default()
    })
}

fn take_number(rest: &mut &[u8]) -> Option<u64> {
    let text = skip_spaces(rest);
    let (digits, after) = text.split_at(text.iter().take_while(|it| it.is_ascii_digit()).count());
    let number = str::from_utf8(digits).ok()?.parse().ok()?;
    *rest = after;
    Some(number)
}

fn skip_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b' ').count()..]
}
