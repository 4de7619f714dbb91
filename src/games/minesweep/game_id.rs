//! A short name for one field of mines, such as `9x9-10-s3skq`.
//!
//! The field is followed by a letter for the rules and one number in Crockford's base 32. That
//! holds the seed, the first click and a check, so that a mistyped ID is not some other field.
//! People keep these, so the form must never change.

use std::fmt;

use super::presets::{parse_field, show_field};
use super::rules::{Minefield, Repeat, Setup, Variant};
use crate::settings::Value;

/// With these, an expert field needs eleven digits.
pub const SEED_BITS: u32 = 36;
/// The longest ID, which a seed of 64 bits gives on the largest field.
pub const MAX_LETTERS: usize = 34;

const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CHECKS: u128 = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(Setup);

impl GameId {
    /// Nothing until the mines are laid.
    pub fn of(game: &Minefield) -> Option<Self> {
        game.again().map(Self)
    }

    pub fn setup(self) -> Setup {
        self.0
    }

    fn prefix(self) -> String {
        format!("{}-{}", show_field(self.0.field), letter(self.0.variant))
    }

    fn code(self) -> u128 {
        let Setup { field, repeat, .. } = self.0;
        let start = repeat.and_then(|it| field.index(it.start?)).unwrap_or(0);
        let seed = repeat.map_or(0, |it| it.seed);
        let number = u128::from(seed) * field.area() as u128 + start as u128;
        let check = crc32fast::hash(format!("{}{number}", self.prefix()).as_bytes());
        number * CHECKS + u128::from(check) % CHECKS
    }
}

fn letter(variant: Variant) -> char {
    match variant {
        Variant::Original => 'o',
        Variant::Standard => 's',
        Variant::Modern => 'm',
    }
}

/// The letters that look like digits are taken for them.
fn digit(letter: char) -> Option<u128> {
    let letter = match letter {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    let place = DIGITS.iter().position(|&it| char::from(it) == letter);
    place.map(|place| place as u128)
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let number = self.code();
        let places = (0..=number.max(1).ilog(32)).rev();
        let digits = places.map(|place| char::from(DIGITS[(number >> (5 * place)) as usize % 32]));
        write!(out, "{}{}", self.prefix(), String::from_iter(digits))
    }
}

impl Value for GameId {
    fn expected() -> String {
        "a game ID, exactly as the Field menu gives it".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let (field, rest) = text.rsplit_once('-')?;
        let field = parse_field(field)?;
        let mut variants = Variant::ALL.into_iter();
        let (variant, digits) =
            variants.find_map(|it| Some((it, rest.strip_prefix(letter(it))?)))?;
        let append = |number: u128, it| Some(number.checked_mul(32)? + digit(it)?);
        let number = digits.chars().try_fold(0, append)?;
        let (payload, area) = (number / CHECKS, field.area() as u128);
        let repeat = Repeat {
            seed: (payload / area).try_into().ok()?,
            start: (variant != Variant::Original).then(|| field.cell((payload % area) as usize)),
        };
        let id = Self(Setup {
            repeat: Some(repeat),
            ..Setup::new(field, variant)
        });
        (id.code() == number).then_some(id)
    }

    fn show(&self) -> String {
        self.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Rng, Rules};
    use crate::games::minesweep::rules::{Action, Field};

    fn id(field: Field, variant: Variant, seed: u64, start: usize) -> GameId {
        let mut game = Minefield::new(&Setup::new(field, variant), seed);
        game.apply(&Action::Expose(field.cell(start)));
        GameId::of(&game).unwrap()
    }

    #[test]
    fn every_id_reads_back_as_people_type_it() {
        let mut rng = Rng::new(1);
        for variant in Variant::ALL.into_iter().cycle().take(300) {
            let field = Field::sized(4 + rng.below(20), 4 + rng.below(20)).unwrap();
            let seed = rng.next_u64() >> rng.below(64);
            let id = id(field, variant, seed, rng.below(field.area()));
            let text = id.to_string();
            let (start, end) = text.split_at(text.rfind('-').unwrap());
            let typed = format!(" {start}{}\r\n", end.replace('1', "l").replace('0', "o"));
            assert_eq!(GameId::parse(&typed.to_uppercase()), Some(id), "{text}");
        }
    }

    #[test]
    fn an_id_is_short() {
        let usual = id(Field::EXPERT, Variant::Standard, (1 << SEED_BITS) - 1, 479);
        assert_eq!(usual.to_string().len(), 21);
        let largest = Field::sized(500, 500).unwrap().with_mines(83_333).unwrap();
        let longest = id(largest, Variant::Standard, u64::MAX, 0);
        assert_eq!(longest.to_string().len(), MAX_LETTERS);
    }

    #[test]
    fn a_slip_is_refused() {
        let text = id(Field::EXPERT, Variant::Standard, 0x9_8765_4321, 100).to_string();
        for place in 0..text.len() {
            let (before, after) = (&text[..place], &text[place + 1..]);
            for slip in ["", "7", "m", "é"].map(|it| format!("{before}{it}{after}")) {
                assert!(slip == text || GameId::parse(&slip).is_none(), "{slip}");
            }
        }
        for junk in ["", "-", "30x16-99", "30x16-99-s", &(text + &"z".repeat(30))] {
            assert_eq!(GameId::parse(junk), None);
        }
    }
}
