//! Why a date is refused.

use std::fmt::{self, Display};

use super::DateOrder;

const EXAMPLES: &str = "give an age such as 30days, or a date such as 11jun93 or 1993-06-11";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DateError {
    Empty,
    NotADate,
    NotAMonth(String),
    /// This unit has no number before it.
    NoNumber(&'static str),
    TooLarge,
    /// No order of the three fields gives a year, a month and a day.
    NoReading,
    NoSuchDay {
        year: u32,
        month: u32,
        day: u32,
    },
    /// It has several readings, and the stored order, if any, does not decide among them.
    Ambiguous(Option<DateOrder>),
}

impl Display for DateError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(out, "the date is empty; {EXAMPLES}"),
            Self::NotADate => write!(out, "not a date; {EXAMPLES}"),
            Self::NotAMonth(word) => write!(out, "'{word}' is not a month"),
            Self::NoNumber(unit) => write!(out, "the unit needs a number, as in 2{unit}"),
            Self::TooLarge => out.write_str("the number is too large"),
            Self::NoReading => out.write_str("there is no such day"),
            Self::NoSuchDay { year, month, day } => {
                write!(out, "there is no such day as {year}-{month:02}-{day:02}")
            }
            Self::Ambiguous(stored) => {
                out.write_str("the date is ambiguous and ")?;
                match stored {
                    Some(order) => write!(out, "does not fit the order {order}")?,
                    None => out.write_str("no order is stored")?,
                }
                out.write_str("; write it as in 11jun1993 or 1993-06-11")
            }
        }
    }
}
