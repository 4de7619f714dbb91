//! The ten best, and the original's score file.

use std::path::PathBuf;

use super::rules::{Setup, Shape, Style, Tally};
use super::settings::MOST_NAME_LENGTH;
use super::tiles;
use crate::scores::{
    Board, Category, Column, Contents, DateOrder, Entry, Format, Name, Names, Original, Places,
    Rank, Score, Spec, Table,
};

const LENGTH: usize = 10;
/// The name in a place that nobody holds.
const NOBODY: &str = "...";
const MODERN: &str = "modern";
const FILE_VARIABLE: &str = "WBTRIS";
const FILE_HERE: &str = "WBTRIS.scores";

pub static SPEC: Spec = Spec {
    name: "wbtris",
    columns: &[
        Column::count("score", "Score"),
        Column::count("rows", "Rows"),
        Column::count("level", "Level"),
    ],
    ranking: &[Rank::Highest(0), Rank::Highest(1)],
    length: LENGTH,
    places: Places::Many,
    names: Names::Typed,
    original: Original::Named {
        path: original_file,
        format: &AmigaFormat,
    },
    ..Spec::USUAL
};

fn original_file() -> Option<PathBuf> {
    let named = std::env::var_os(FILE_VARIABLE).filter(|name| !name.is_empty());
    named
        .map(PathBuf::from)
        .or_else(|| Some(PathBuf::from(FILE_HERE)).filter(|it| it.exists()))
}

/// Only the standard pieces have shared tables, whatever file they came from.
pub fn category(setup: &Setup) -> Category {
    let name = match setup.style {
        Style::Original => "",
        Style::Modern => MODERN,
    };
    if setup.tiles == Shape::STANDARD {
        Category::stock(name)
    } else {
        Category::own(name, tiles::print(&setup.tiles))
    }
}

pub fn score(setup: &Setup, tally: Tally, name: &str) -> Score {
    Score::new(
        category(setup),
        [tally.score, tally.lines, tally.level].map(u64::from),
    )
    .by(name)
}

fn entries<'a>(board: &'a Board, category: &Category) -> Vec<&'a Entry> {
    board.table(
        category,
        if category.is_stock() {
            Table::AllTime
        } else {
            Table::Personal
        },
    )
}

pub fn top_score(board: &Board, setup: &Setup) -> u64 {
    entries(board, &category(setup))
        .first()
        .map_or(0, |entry| entry.value(0))
}

/// What the hiscore window shows.
#[derive(Debug)]
pub struct TenBest {
    pub heading: &'static str,
    /// Position, name, score, rows and level.
    pub rows: Vec<Vec<String>>,
    /// The place of the board's latest score.
    pub latest: Option<usize>,
}

impl TenBest {
    pub fn of(board: &Board, setup: &Setup) -> Self {
        let category = category(setup);
        let entries = entries(board, &category);
        let row = |index: usize| {
            let entry = entries.get(index);
            let name = entry.map_or(NOBODY.to_owned(), |it| it.name.to_string());
            let values = (0..SPEC.columns.len())
                .map(|column| entry.map_or(0, |it| it.value(column)).to_string());
            [format!("{}.", index + 1), name]
                .into_iter()
                .chain(values)
                .collect()
        };
        let placing = board.placing();
        Self {
            heading: match (category.is_stock(), setup.style) {
                (true, Style::Original) => "The ten best",
                (true, Style::Modern) => "The ten best modern games",
                (false, Style::Original) => "Your ten best with these tiles",
                (false, Style::Modern) => "Your ten best modern games with these tiles",
            },
            rows: (0..LENGTH).map(row).collect(),
            latest: if category.is_stock() {
                placing.all_time
            } else {
                placing.personal
            },
        }
    }
}

/// Ten lines of `position/name/score/rows/level`.
struct AmigaFormat;

impl AmigaFormat {
    /// Far above what the original writes, and small enough for ten lines to fit one write.
    const MOST_NAME_BYTES: usize = 100;

    /// The numbers are taken from the right, so a slash that the original let into a name is harmless.
    fn entry(line: &[u8]) -> Option<Entry> {
        let number = |field: &[u8]| str::from_utf8(field).ok()?.trim().parse::<u64>().ok();
        let mut fields = line.rsplitn(4, |&byte| byte == b'/');
        let [level, rows, score] = [(); 3].map(|()| fields.next().and_then(number));
        let name = fields.next()?.splitn(2, |&byte| byte == b'/').nth(1)?;
        (name.len() <= Self::MOST_NAME_BYTES).then_some(Entry {
            values: vec![score?, rows?, level?],
            name: Name::new(name),
            ..Entry::default()
        })
    }
}

impl Format for AmigaFormat {
    fn read(&self, bytes: &[u8]) -> Result<Contents, String> {
        let mut contents = Contents::default();
        let has_line_feeds = bytes.trim_ascii_end().contains(&b'\n');
        let line_end = if has_line_feeds { b'\n' } else { b'\r' };
        for (number, line) in (1..).zip(bytes.split(|&byte| byte == line_end)) {
            match Self::entry(line) {
                Some(entry) if entry.value(0) > 0 => contents.entries.push(entry),
                None if !line.trim_ascii().is_empty() => {
                    contents.damaged(number, "expected position/name/score/rows/level")
                }
                _ => {}
            }
        }
        Ok(contents)
    }

    fn write(&self, entries: &[Entry], _: Option<DateOrder>) -> Vec<u8> {
        let vacant = Entry {
            name: Name::new(NOBODY),
            ..Entry::default()
        };
        let line = |(position, entry): (usize, &Entry)| {
            let [score, rows, level] = [0, 1, 2].map(|column| entry.value(column));
            let (before, after) = (format!("{position}/"), format!("/{score}/{rows}/{level}\n"));
            [before.as_bytes(), entry.name.bytes(), after.as_bytes()].concat()
        };
        let places = entries.iter().chain(std::iter::repeat(&vacant));
        (1..=LENGTH).zip(places).flat_map(line).collect()
    }

    /// The original reads Latin-1, and takes any slash for the end of the name.
    fn fit(&self, entry: &mut Entry) {
        let text = entry.name.to_string().replace('/', "|");
        let latin1: Option<Vec<u8>> = text.chars().map(|it| u8::try_from(it).ok()).collect();
        entry.name = Name::new(latin1.unwrap_or_else(|| text.into())).cut(MOST_NAME_LENGTH);
    }

    fn has_dates(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    const FIXTURE: &[u8] = include_bytes!("../../../tests/fixtures/tetris/WBTRIS.scores");

    fn names(contents: &Contents) -> Vec<String> {
        contents
            .entries
            .iter()
            .map(|it| it.name.to_string())
            .collect()
    }

    #[test]
    fn the_original_format_is_read_and_written_byte_for_byte() {
        let contents = AmigaFormat.read(FIXTURE).unwrap();
        assert_eq!(names(&contents), ["Zoë", "Player Two"]);
        assert_eq!(
            (&*contents.entries[0].values, contents.damage),
            (&[1250, 31, 3][..], None)
        );
        assert_eq!(AmigaFormat.write(&contents.entries, None), FIXTURE);
        assert!(AmigaFormat.write(&[], None).ends_with(b"\n10/.../0/0/0\n"));
    }

    #[test]
    fn a_slash_in_a_name_corrupts_nothing() {
        let contents = AmigaFormat.read(b"1/AC/DC \xe9/5/1/0\n").unwrap();
        assert_eq!(names(&contents), ["AC/DC é"]);
        let mut entry = contents.entries[0].clone();
        AmigaFormat.fit(&mut entry);
        assert!(
            AmigaFormat
                .write(&[entry], None)
                .starts_with(b"1/AC|DC \xe9/5/1/0\n2/")
        );
    }

    #[test]
    fn lines_may_end_in_carriage_returns_alone() {
        let contents = AmigaFormat.read(b"1/A/9/1/0\r2/B/5/1/0\r\n\n").unwrap();
        assert_eq!(names(&contents), ["A", "B"]);
        assert_eq!(contents.damage, None);
    }

    #[test]
    fn a_damaged_file_is_salvaged() {
        let contents = AmigaFormat
            .read(b"\xef\xbb\xbf1/A/9/1/0 \r\n\r\n2/B/x/1/0\n3/C/5/1/0\n\n")
            .unwrap();
        assert_eq!(names(&contents), ["A", "C"]);
        assert_eq!(contents.damage.map(|(line, _)| line), Some(3));
    }

    #[test]
    fn whatever_is_salvaged_from_noise_is_written_whole() {
        let rng = &mut Rng::new(0);
        for _ in 0..500 {
            let mut bytes = FIXTURE.to_vec();
            for _ in 0..4 {
                bytes[rng.below(40)] = *rng.pick(b"/\n\r 09-\xff\0").unwrap();
            }
            let entries = AmigaFormat.read(&bytes).unwrap().entries;
            let again = AmigaFormat
                .read(&AmigaFormat.write(&entries, None))
                .unwrap();
            assert_eq!((again.entries, again.damage), (entries, None));
        }
    }

    #[test]
    fn rows_settle_equal_scores_and_a_full_tie_goes_below() {
        let setup = Setup::default();
        let games = [("few", 1, 0), ("many", 2, 0), ("late", 2, 1)];
        let board = games
            .into_iter()
            .fold(Board::new(&SPEC), |board, (name, lines, level)| {
                board.with(score(
                    &setup,
                    Tally {
                        score: 50,
                        lines,
                        level,
                    },
                    name,
                ))
            });
        let best = TenBest::of(&board, &setup);
        let names: Vec<_> = best.rows.iter().map(|row| &*row[1]).collect();
        assert_eq!(
            (&names[..4], best.latest),
            (&["many", "late", "few", "..."][..], Some(1))
        );
    }

    #[test]
    fn modern_games_and_other_tiles_have_tables_of_their_own() {
        let mut setup = Setup::default();
        assert_eq!(category(&setup), Category::MAIN);
        setup.style = Style::Modern;
        assert_eq!(category(&setup), Category::stock("modern"));
        setup.tiles.0.swap(0, 1);
        assert!(!category(&setup).is_stock());
    }
}
