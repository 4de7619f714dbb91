//! The dates that `-expire` takes.

use std::fmt::{self, Display};

use chrono::NaiveDate;

use super::clock::{Clock, DAY, HOUR};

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
const EXAMPLES: &str = "give an age such as 30days, or a date such as 11jun93 or 1993-06-11";

/// A permutation of `DMY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateOrder(&'static str);

impl DateOrder {
    const ISO: Self = Self("YMD");

    fn all() -> impl Iterator<Item = Self> {
        let orders = ["DMY", "DYM", "MDY", "MYD", "YDM", "YMD"];
        orders.into_iter().map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::all().find(|order| order.0 == text)
    }

    fn agreement(self, other: Self) -> usize {
        let pairs = self.0.bytes().zip(other.0.bytes());
        pairs.filter(|(a, b)| a == b).count()
    }

    /// The year, month and day, if each field can play the part that this order gives it.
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

/// The stamps that go, strictly to one side of a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutoff {
    Before(i64),
    After(i64),
}

impl Cutoff {
    pub fn takes(self, stamp: i64) -> bool {
        match self {
            Self::Before(moment) => stamp < moment,
            Self::After(moment) => stamp > moment,
        }
    }
}

/// What a date has to do with the stored order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ordered {
    Regardless,
    /// All in numbers, and only one order fits them.
    Shows(DateOrder),
    /// Ambiguous, and settled by the stored order as this day.
    Assumed(NaiveDate),
}

/// The error says why the date is refused.
pub fn parse(
    text: &str,
    stored: Option<DateOrder>,
    clock: Clock,
) -> Result<(Cutoff, Ordered), String> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if unsigned.is_empty() {
        return Err(format!("the date is empty; {EXAMPLES}"));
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
fn age(text: &str) -> Option<Result<i64, String>> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &text[..text.len() - unit.len()];
    let unit = if unit.is_empty() { "days" } else { unit };
    let (name, seconds) = UNITS.iter().find(|(name, _)| name.starts_with(unit))?;
    if number.is_empty() {
        return Some(Err(format!("the unit needs a number, as in 2{name}")));
    }
    let age = number.parse().ok().and_then(|n| seconds.checked_mul(n));
    Some(age.ok_or_else(|| "the number is too large".into()))
}

fn date(text: &str, stored: Option<DateOrder>) -> Result<(NaiveDate, Ordered), String> {
    let words = words(text).ok_or_else(|| format!("not a date; {EXAMPLES}"))?;
    let fields = [field(words[0])?, field(words[1])?, field(words[2])?];
    let iso = words[0].len() == 4 && text == words.join("-") && is_numeric(fields);
    let readings: Vec<_> = DateOrder::all()
        .filter(|&order| !iso || order == DateOrder::ISO)
        .filter_map(|order| Some((order, order.read(fields)?)))
        .collect();
    match readings[..] {
        [] => Err("there is no such day".into()),
        [(order, day)] if is_numeric(fields) && !iso => Ok((real(day)?, Ordered::Shows(order))),
        [(_, day)] => Ok((real(day)?, Ordered::Regardless)),
        // The day equals the month, as in 3/3/93.
        [(_, day), (_, same)] if day == same => Ok((real(day)?, Ordered::Regardless)),
        _ => {
            let ambiguous = |why: &str| {
                format!("the date is ambiguous and {why}; write it as in 11jun1993 or 1993-06-11")
            };
            let stored = stored.ok_or_else(|| ambiguous("no order is stored"))?;
            let agreements = readings.iter().map(|(order, _)| order.agreement(stored));
            let most = agreements.max();
            let mut closest = readings
                .iter()
                .filter(|(order, _)| Some(order.agreement(stored)) == most);
            match (closest.next(), closest.next()) {
                (Some(&(_, day)), None) => real(day).map(|date| (date, Ordered::Assumed(date))),
                _ => Err(ambiguous(&format!("does not fit the order {stored}"))),
            }
        }
    }
}

fn is_numeric(fields: [Field; 3]) -> bool {
    fields.iter().all(|it| matches!(it, Field::Number(_)))
}

fn real((year, month, day): (u32, u32, u32)) -> Result<NaiveDate, String> {
    NaiveDate::from_ymd_opt(year.cast_signed(), month, day)
        .ok_or_else(|| format!("there is no such day as {year}-{month:02}-{day:02}"))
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

fn field(word: &str) -> Result<Field, String> {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(Field::Number(word.parse().unwrap_or(u32::MAX)));
    }
    let prefix = word.to_ascii_lowercase();
    let mut months = (1..).zip(MONTHS.split(' '));
    match months.find(|(_, name)| name.starts_with(&prefix)) {
        Some((month, _)) => Ok(Field::Month(month)),
        None => Err(format!("'{word}' is not a month")),
    }
}

#[cfg(test)]
mod tests;
