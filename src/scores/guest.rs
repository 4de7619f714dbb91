//! A guest's name within that of a category, which has room for 64 plain letters.

use crate::base::report;

/// In place of a fingerprint, in a guest's category on stock data.
pub const STOCK_DATA: u64 = 0;

const PREFIX: &str = "guest:";
/// Begins a name that is spelt in [`DIGITS`], three to a character.
const SPELT: char = '+';
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Names that differ only in case are one guest's.
pub fn encode(name: &str) -> String {
    let name = name.to_lowercase();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " -.".contains(c);
    if name.chars().all(is_plain) {
        return format!("{PREFIX}{}", name.replace(' ', "_"));
    }
    let digits = |c: char| [12, 6, 0].map(|shift| char::from(DIGITS[(c as usize >> shift) % 64]));
    let spelling: String = name.chars().flat_map(digits).collect();
    format!("{PREFIX}{SPELT}{spelling}")
}

/// The name, with a capital for each word. `None` if the category is no guest's.
pub fn decode(category: &str) -> Option<String> {
    let text = category.strip_prefix(PREFIX)?;
    let name = match text.strip_prefix(SPELT) {
        Some(spelling) => spelling.as_bytes().chunks(3).map(character).collect(),
        None => text.replace('_', " "),
    };
    let words = name.split_inclusive([' ', '-']).map(capitalised);
    Some(report::printable(&words.collect::<String>()))
}

fn character(digits: &[u8]) -> char {
    let add = |code: u32, digit| Some(code * 64 + DIGITS.iter().position(|it| it == digit)? as u32);
    let code = digits.iter().try_fold(0, add);
    code.and_then(char::from_u32).unwrap_or('?')
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use crate::scores::Category;

    #[test]
    fn a_name_in_any_script_comes_back_from_a_file() {
        let longest = "語".repeat(16);
        for name in ["Al", "Mary-Jo B.", "Zoë", "Иван", "A_b+@]", "🍒", &longest] {
            let stored = Category::MAIN.for_guest(name).to_string();
            assert_eq!(Category::parse(&stored).unwrap().guest().unwrap(), name);
        }
    }

    #[test]
    fn the_stored_spelling_stays_and_ignores_case() {
        let stored = |name| Category::MAIN.for_guest(name).to_string();
        assert_eq!(stored("AL b"), "guest:al_b@0000000000000000");
        assert_eq!(stored("ZOË"), "guest:+AB6ABvADr@0000000000000000");
    }

    #[test]
    fn a_damaged_name_is_shown_harmlessly() {
        let category = Category::parse("guest:+AAb:::NgA@0").unwrap();
        assert_eq!(category.guest().unwrap(), "???");
    }
}
