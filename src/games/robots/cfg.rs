//! Reads and prints `.cfg` files: the `key=integer` lines of 1999, and GNOME's later TOML.
//!
//! One reader takes both. A TOML parser could not: the original's own files repeat keys.

use std::path::Path;

use super::rules::{Figures, RuleSet};
use crate::base::{Failure, Result};

/// The stock files are under 1 kB.
pub const MAX_BYTES: u64 = 1 << 20;
/// How much of a bad key or value a message repeats.
const MAX_QUOTED: usize = 40;
/// Enough for any number, even in binary. The TOML parser needs some 250 bytes per byte of input.
const MAX_NUMBER_BYTES: usize = 80;
const HEAPS_KEY: &str = "moveable_heaps";
/// GNOME dropped this key in 2026.
const OPTIONAL_KEY: &str = "safe_score_boundary";
/// GNOME's TOML files hold the game's title in this key.
const TITLE_KEY: &str = "name";
/// A file of some other kind would otherwise draw a warning on every line.
const MAX_WARNINGS: usize = 20;
/// How many letters may be wrong in a key that is taken for a misspelling.
const MAX_TYPOS: usize = 3;

type Field = fn(&mut Figures) -> &mut u32;

/// Every key but [`HEAPS_KEY`], in the order that they are printed.
const NUMBERS: [(&str, Field); 17] = [
    ("initial_type1", |it| &mut it.type1.initial),
    ("initial_type2", |it| &mut it.type2.initial),
    ("increment_type1", |it| &mut it.type1.increment),
    ("increment_type2", |it| &mut it.type2.increment),
    ("maximum_type1", |it| &mut it.type1.maximum),
    ("maximum_type2", |it| &mut it.type2.maximum),
    ("score_type1", |it| &mut it.type1.score),
    ("score_type2", |it| &mut it.type2.score),
    ("score_type1_waiting", |it| &mut it.type1.score_waiting),
    ("score_type2_waiting", |it| &mut it.type2.score_waiting),
    ("score_type1_splatted", |it| &mut it.type1.score_splatted),
    ("score_type2_splatted", |it| &mut it.type2.score_splatted),
    ("num_robots_per_safe", |it| &mut it.num_robots_per_safe),
    (OPTIONAL_KEY, |it| &mut it.safe_score_boundary),
    ("initial_safe_teleports", |it| {
        &mut it.initial_safe_teleports
    }),
    ("free_safe_teleports", |it| &mut it.free_safe_teleports),
    ("max_safe_teleports", |it| &mut it.max_safe_teleports),
];

/// `path` only names the text in messages. `warn` hears of each unknown key.
pub fn parse(text: &str, path: &Path, mut warn: impl FnMut(Failure)) -> Result<RuleSet> {
    let mut figures = Figures::default();
    // The line that last set each key, and the last that came close to naming it.
    let (mut set, mut garbled) = ([None; NUMBERS.len() + 1], [None; NUMBERS.len() + 1]);
    let (mut last_line, mut unknown) = (1, Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        last_line = number;
        let (key, value) = line.split_once('=').unwrap_or(("", ""));
        let key = key.trim().trim_matches(['"', '\'']);
        let Some(index) = keys().position(|known| known == key) else {
            if let Some(index) = keys().position(|known| resembles(line, known)) {
                garbled[index] = Some(number);
            }
            let is_key = !key.is_empty() && !key.contains(['#', ';']) && key != TITLE_KEY;
            if is_key && unknown.len() < MAX_WARNINGS {
                unknown.push((number, key));
            }
            continue;
        };
        let stored = match NUMBERS.get(index) {
            Some((_, field)) => count(value).map(|count| *field(&mut figures) = count),
            None => switch(value).map(|on| figures.moveable_heaps = on),
        };
        stored.ok_or_else(|| Failure::at_line(path, number, bad_value(key, value)))?;
        set[index] = Some(number);
    }

    let mut missing = Vec::new();
    for (index, key) in keys().enumerate().filter(|&(at, _)| set[at].is_none()) {
        if let Some(line) = garbled[index] {
            let cause = format!("write this line as {key}=VALUE, in lower case");
            return Err(Failure::at_line(path, line, cause));
        }
        missing.extend((key != OPTIONAL_KEY).then_some(key));
    }
    let is_unset = |key| keys().zip(set).any(|it| it == (key, None));
    let mut misspelling = None;
    for (line, key) in unknown {
        let meant = meant_by(key, is_unset);
        let fault = Failure::at_line(path, line, unknown_key(key, meant));
        match meant {
            Some(meant) if missing.contains(&meant) && misspelling.is_none() => {
                misspelling = Some(fault);
            }
            _ if missing.len() == NUMBERS.len() => {}
            _ => warn(fault),
        }
    }
    if let Some(fault) = misspelling {
        return Err(fault);
    }
    if !missing.is_empty() {
        return Err(Failure::at_line(path, last_line, lacking(&missing)));
    }
    let initial_type1 = set[0].unwrap_or(last_line);
    RuleSet::try_from(figures).map_err(|why| Failure::at_line(path, initial_type1, why))
}

/// The canonical form, which the 1999 program reads and which is also TOML.
pub fn print(rules: &RuleSet) -> String {
    let mut figures = *rules.figures();
    let heaps = (HEAPS_KEY, u32::from(figures.moveable_heaps));
    let numbers = NUMBERS.map(|(key, field)| (key, *field(&mut figures)));
    let entries = numbers.into_iter().chain([heaps]);
    entries
        .map(|(key, value)| format!("{key}={value}\n"))
        .collect()
}

fn keys() -> impl Iterator<Item = &'static str> {
    NUMBERS.iter().map(|(key, _)| *key).chain([HEAPS_KEY])
}

/// Whether a line that sets no key was probably meant to set this one.
fn resembles(line: &str, key: &str) -> bool {
    let mut words = line
        .trim()
        .split(|c: char| !c.is_alphanumeric() && c != '_');
    words
        .next()
        .is_some_and(|word| word.eq_ignore_ascii_case(key))
}

/// The known key that is nearest to an unknown one. Of two as near, it is one that the file lacks.
fn meant_by(unknown: &str, is_unset: impl Fn(&'static str) -> bool) -> Option<&'static str> {
    let unknown = quoted(unknown).to_lowercase();
    let distances = keys().map(|key| (strsim::osa_distance(&unknown, key), !is_unset(key), key));
    let (typos, _, key) = distances.min()?;
    (typos <= MAX_TYPOS).then_some(key)
}

fn unknown_key(key: &str, meant: Option<&str>) -> String {
    match meant {
        Some(meant) => format!("unknown key {}; did you mean {meant}?", quoted(key)),
        None => format!("unknown key {}; the line is ignored", quoted(key)),
    }
}

fn quoted(text: &str) -> String {
    text.trim().chars().take(MAX_QUOTED).collect()
}

/// A value without the remark that may follow it. `None` where more digits follow, as in `1 000`.
fn first_word(value: &str) -> Option<&str> {
    let mut words = value.split(['#', ';']).next()?.split_whitespace();
    let word = words.next()?;
    let more_digits = words
        .next()
        .is_some_and(|next| next.starts_with(char::is_numeric));
    (!more_digits).then(|| word.trim_matches(['"', '\'']))
}

fn count(value: &str) -> Option<u32> {
    let word = first_word(value).filter(|word| word.len() <= MAX_NUMBER_BYTES)?;
    // TOML has further spellings, such as `1_000` and `0x10`.
    let as_toml = || word.parse::<toml::Value>().ok()?.as_integer();
    word.parse::<i64>().ok().or_else(as_toml)?.try_into().ok()
}

fn switch(value: &str) -> Option<bool> {
    let word = first_word(value)?;
    let as_number = || Some(word.parse::<i64>().ok()? != 0);
    word.to_ascii_lowercase().parse().ok().or_else(as_number)
}

fn bad_value(key: &str, value: &str) -> String {
    let value = quoted(value);
    match key {
        HEAPS_KEY => format!("{key} must be 0, 1, true or false, not \"{value}\""),
        _ => format!(
            "{key} must be a whole number from 0 to {}, not \"{value}\"",
            u32::MAX
        ),
    }
}

fn lacking(missing: &[&str]) -> String {
    if missing.len() == NUMBERS.len() {
        "no robot rules here: expected lines such as initial_type1=10".to_owned()
    } else {
        format!("the file ends without setting {}", missing.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::base::testing::sample;
    use crate::games::robots::data_files::Content;
    use crate::games::robots::game_types::stock_rules;
    use crate::settings::DataFile;

    fn robots2() -> String {
        print(&stock_rules("robots2"))
    }

    fn parsed(text: &str) -> Result<Figures> {
        parse(text, Path::new("a.cfg"), drop).map(|rules| *rules.figures())
    }

    fn fault(text: &str) -> String {
        parsed(text).unwrap_err().to_string()
    }

    #[test]
    fn files_of_1999_and_2025_match_our_stock_games() {
        for name in ["classic_robots", "nightmare", "robots2", "robots2_easy"] {
            let Some(file) = sample(&format!("robots/{name}.cfg")).map(DataFile::OnDisk) else {
                return;
            };
            assert_eq!(
                RuleSet::load(&file, |it| panic!("{it}")),
                Ok(stock_rules(name)),
                "{name}"
            );
        }
    }

    #[test]
    fn the_last_duplicate_wins_and_remarks_are_ignored() {
        let lines = [
            ("score_type1=77", 77),
            ("score_type1=  077 points each", 77),
            ("\tscore_type1 = +77# TOML", 77),
            ("\"score_type1\" = 1_000", 1000),
            ("score_type1=0x10", 16),
            (
                "# score_type1=77\nSCORE_TYPE1=5\nname=\"x\"\n[table]\nother=?",
                10,
            ),
        ];
        for (line, score) in lines {
            assert_eq!(parsed(&(robots2() + line)).unwrap().type1.score, score);
        }
    }

    #[test]
    fn heaps_take_numbers_and_booleans() {
        for (value, on) in [("0", false), ("-1", true), ("false", false), ("TRUE", true)] {
            let text = format!("{}moveable_heaps={value}", robots2());
            assert_eq!(parsed(&text).unwrap().moveable_heaps, on);
        }
    }

    #[test]
    fn only_the_score_boundary_may_be_absent() {
        let text = robots2().replace("safe_score_boundary=0\n", "");
        assert_eq!(parsed(&text), parsed(&robots2()));
        assert_eq!(
            fault(&robots2().replace("moveable_heaps=1\n", "")),
            "a.cfg:17: the file ends without setting moveable_heaps"
        );
        assert!(fault("").starts_with("a.cfg:1: no robot rules here"));
    }

    #[test]
    fn a_garbled_key_is_not_taken_for_an_absent_one() {
        for line in ["Safe_Score_Boundary=9", "safe_score_boundary: 9"] {
            let text = robots2().replace("safe_score_boundary=0", line);
            assert!(fault(&text).starts_with("a.cfg:14: write this line as safe_score_boundary="));
        }
    }

    #[test]
    fn an_unknown_key_is_a_warning_on_its_line_with_the_key_that_was_meant() {
        let text = robots2().replace("boundary=0", "boundry=500")
            + "colour = red\n# a=b\nname=\"x\"\nSCORE_TYPE1=5\n";
        let mut warnings = Vec::new();
        let rules = parse(&text, Path::new("a.cfg"), |it| {
            warnings.push(it.to_string())
        });
        assert_eq!(rules, Ok(stock_rules("robots2")));
        assert_eq!(
            warnings,
            [
                "a.cfg:14: unknown key safe_score_boundry; did you mean safe_score_boundary?",
                "a.cfg:19: unknown key colour; the line is ignored",
                "a.cfg:22: unknown key SCORE_TYPE1; did you mean score_type1?",
            ]
        );
    }

    #[test]
    fn any_needed_key_that_lacks_a_letter_is_blamed_on_its_own_line() {
        for (line, key) in (1..).zip(keys()).filter(|it| it.1 != OPTIONAL_KEY) {
            for gap in 0..key.len() {
                let typo = format!("{}{}", &key[..gap], &key[gap + 1..]);
                assert_eq!(
                    fault(&robots2().replace(&format!("{key}="), &format!("{typo}="))),
                    format!("a.cfg:{line}: unknown key {typo}; did you mean {key}?")
                );
            }
        }
    }

    #[test]
    fn warnings_are_limited() {
        let (text, mut count) = (robots2() + &"a=1\n".repeat(1000), 0);
        assert!(parse(&text, Path::new("a.cfg"), |_| count += 1).is_ok());
        assert_eq!(count, MAX_WARNINGS);
    }

    #[test]
    fn a_bad_value_is_reported_by_line() {
        for value in [
            "",
            "ten",
            "-1",
            "1.5",
            "1,000",
            "1 000",
            "1e3",
            "4294967296",
            "true",
        ] {
            let fault = fault(&format!("{}score_type2={value}", robots2()));
            assert!(
                fault.starts_with("a.cfg:19: score_type2 must be"),
                "{fault}"
            );
        }
    }

    #[test]
    fn an_empty_or_overfull_first_level_is_reported() {
        let empty = robots2() + "maximum_type1=0\ninitial_type2=0";
        assert!(fault(&empty).starts_with("a.cfg:1: level 1 has no robots"));
        assert!(parsed(&(robots2() + "initial_type1=673")).is_ok());
        let overfull = robots2() + "initial_type1=674";
        assert!(fault(&overfull).starts_with("a.cfg:19: level 1 has 676 robots"));
    }

    #[test]
    fn whatever_survives_damage_prints_and_reads_back() {
        let (mut rng, mut accepted) = (Rng::new(3), 0);
        let marks: Vec<char> = "0199=# \n-_\"[{é".chars().collect();
        for _ in 0..500 {
            let mut text: Vec<char> = robots2().chars().collect();
            text.insert(rng.below(text.len()), marks[rng.below(marks.len())]);
            if let Ok(figures) = parsed(&String::from_iter(text)) {
                assert_eq!(parsed(&print(&figures.try_into().unwrap())), Ok(figures));
                accepted += 1;
            }
        }
        assert!(accepted > 20);
    }
}
