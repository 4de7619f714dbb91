//! The dates that `-expire` takes.

mod error;

use std::fmt::{self, Display};

use chrono::NaiveDate;

use super::clock::{Clock, DAY, HOUR};
use error::DateError;

/// In the order in which an abbreviation is matched.
const UNITS: [(&str, i64); 7] = [
    ("years", DAY * 1461 / 4),
    ("months", DAY * 61 / 2),
    ("weeks", 7 * DAY),
    ("days", DAY),
    ("hours", HOUR),
    ("minutes", 60),
    ("seconds", 1),
];
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// A permutation of `DMY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateOrder(&'static str);

impl DateOrder {
    pub(super) const WORDS: [&str; 6] = ["DMY", "DYM", "MDY", "MYD", "YDM", "YMD"];
    const ISO: Self = Self("YMD");

    fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.into_iter().map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::all().find(|order| order.0 == text)
    }

    fn agreement(self, other: Self) -> usize {
        let pairs = self.0.bytes().zip(other.0.bytes());
        pairs.filter(|(a, b)| a == b).count()
    }

    /// The year, month and day, if the fields are in range when read in this order.
    fn read(self, fields: [Field; 3]) -> Option<(u32, u32, u32)> {
        let field = |part| self.0.find(part).map(|position| fields[position]);
        let year = match field('Y')? {
            Field::Number(year @ 0..90) => 2000 + year,
            Field::Number(year @ 90..100) => 1900 + year,
            Field::Number(year @ 100..10_000) => year,
            _ => return None,
        };
        match (field('M')?, field('D')?) {
            (Field::Month(month) | Field::Number(month @ 1..=12), Field::Number(day @ 1..=31)) => {
                Some((year, month, day))
            }
            _ => None,
        }
    }
}

impl Display for DateOrder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

#[derive(Clone, Copy)]
enum Field {
    Number(u32),
    Month(u32),
}

/// The stamps to expire: those strictly before or after a Unix time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutoff {
    Before(i64),
    After(i64),
}

impl Cutoff {
    pub fn includes(self, stamp: i64) -> bool {
        match self {
            Self::Before(moment) => stamp < moment,
            Self::After(moment) => stamp > moment,
        }
    }
}

/// How a date depends on the stored order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordered {
    Regardless,
    /// All in numbers, and only one order fits them.
    Shows(DateOrder),
    /// Ambiguous, and read as this day because of the stored order.
    Assumed(NaiveDate),
}

pub fn parse(
    text: &str,
    stored: Option<DateOrder>,
    clock: Clock,
) -> Result<(Cutoff, Ordered), DateError> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if unsigned.is_empty() {
        return Err(DateError::Empty);
    }
    if let Some(age) = age(unsigned) {
        let moment = clock.now.saturating_sub(age?);
        let younger = text.starts_with('-');
        let side = if younger {
            Cutoff::After
        } else {
            Cutoff::Before
        };
        return Ok((side(moment), Ordered::Regardless));
    }
    let (date, ordered) = date(unsigned, stored)?;
    let later = text.starts_with('+');
    let side = if later { Cutoff::After } else { Cutoff::Before };
    Ok((side(clock.start_of(date)), ordered))
}

/// Seconds, if the text is a number and perhaps a unit.
fn age(text: &str) -> Option<Result<i64, DateError>> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &text[..text.len() - unit.len()];
    let unit = if unit.is_empty() { "days" } else { unit };
    let (name, seconds) = UNITS.iter().find(|(name, _)| name.starts_with(unit))?;
    if number.is_empty() {
        return Some(Err(DateError::NoNumber(name)));
    }
    let age = number.parse().ok().and_then(|n| seconds.checked_mul(n));
    Some(age.ok_or(DateError::TooLarge))
}

fn date(text: &str, stored: Option<DateOrder>) -> Result<(NaiveDate, Ordered), DateError> {
    let words = words(text).ok_or(DateError::NotADate)?;
    let fields = [field(words[0])?, field(words[1])?, field(words[2])?];
    let iso = words[0].len() == 4 && text == words.join("-") && is_numeric(fields);
    let readings: Vec<_> = DateOrder::all()
        .filter(|&order| !iso || order == DateOrder::ISO)
        .filter_map(|order| Some((order, order.read(fields)?)))
        .collect();
    match readings[..] {
        [] => Err(DateError::NoReading),
        [(order, day)] if is_numeric(fields) && !iso => {
            Ok((calendar_date(day)?, Ordered::Shows(order)))
        }
        [(_, day)] => Ok((calendar_date(day)?, Ordered::Regardless)),
        // The day equals the month, as in 3/3/93.
        [(_, day), (_, same)] if day == same => Ok((calendar_date(day)?, Ordered::Regardless)),
        _ => {
            let stored = stored.ok_or(DateError::Ambiguous(None))?;
            let agreements = readings.iter().map(|(order, _)| order.agreement(stored));
            let most = agreements.max();
            let mut closest = readings
                .iter()
                .filter(|(order, _)| Some(order.agreement(stored)) == most);
            match (closest.next(), closest.next()) {
                (Some(&(_, day)), None) => {
                    calendar_date(day).map(|date| (date, Ordered::Assumed(date)))
                }
                _ => Err(DateError::Ambiguous(Some(stored))),
            }
        }
    }
}

fn is_numeric(fields: [Field; 3]) -> bool {
    fields.iter().all(|it| matches!(it, Field::Number(_)))
}

fn calendar_date((year, month, day): (u32, u32, u32)) -> Result<NaiveDate, DateError> {
    NaiveDate::from_ymd_opt(year.cast_signed(), month, day).ok_or(DateError::NoSuchDay {
        year,
        month,
        day,
    })
}

/// Three runs of digits or of letters, with at most one other character between two.
fn words(text: &str) -> Option<[&str; 3]> {
    let mut words = [""; 3];
    let mut rest = text;
    for (index, word) in words.iter_mut().enumerate() {
        if index > 0 {
            let separator = |c: char| !c.is_alphanumeric();
            rest = rest.strip_prefix(separator).unwrap_or(rest);
        }
        let digits = rest.starts_with(|c: char| c.is_ascii_digit());
        let alike = |c: char| c.is_ascii_alphanumeric() && c.is_ascii_digit() == digits;
        (*word, rest) = rest.split_at(rest.find(|c| !alike(c)).unwrap_or(rest.len()));
    }
    (rest.is_empty() && !words.contains(&"")).then_some(words)
}

fn field(word: &str) -> Result<Field, DateError> {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(Field::Number(word.parse().unwrap_or(u32::MAX)));
    }
    let prefix = word.to_ascii_lowercase();
    let mut months = (1..).zip(MONTHS.split(' '));
    match months.find(|(_, name)| name.starts_with(&prefix)) {
        Some((month, _)) => Ok(Field::Month(month)),
        None => Err(DateError::NotAMonth(word.into())),
    }
}

#[cfg(test)]
mod tests;
