//! The ten best.

mod format;

use std::path::PathBuf;

use format::AmigaFormat;

use super::rules::{Setup, Shape, Style, TICKS_PER_SECOND, Tally, Tetris};
use super::{tiles, words};
use crate::base::Message;
use crate::scores::{
    self, Category, CategoryColumns, Column, Entry, NamedTable, Names, Places, Rank, Score, Spec,
    Table, Tables,
};

const LENGTH: usize = 10;
/// The name in a place that nobody holds.
const NOBODY: &str = "...";
pub const SPRINT: &str = "sprint";
pub const TIME: Column = Column::hundredths("hundredths", scores::words::TIME);
const FILE_VARIABLE: &str = "WBTRIS";
const FILE_HERE: &str = "WBTRIS.scores";

pub static SPEC: Spec = Spec {
    name: "wbtris",
    columns: &[
        Column::count("score", scores::words::SCORE),
        Column::count("rows", words::ROWS_COLUMN),
        Column::count("level", scores::words::LEVEL),
    ],
    ranking: &[Rank::Highest(0), Rank::Highest(1)],
    category_columns: &[CategoryColumns {
        category: SPRINT,
        columns: &[TIME, Column::count("pieces", words::PIECES_COLUMN)],
        ranking: &[Rank::Lowest(0), Rank::Lowest(1)],
    }],
    length: LENGTH,
    places: Places::Many,
    names: Names::Typed,
    named_table: Some(NamedTable {
        path: original_file,
        format: &AmigaFormat,
    }),
    in_window,
    ..Spec::USUAL
};

fn original_file() -> Option<PathBuf> {
    let named = std::env::var_os(FILE_VARIABLE).filter(|name| !name.is_empty());
    named
        .map(PathBuf::from)
        .or_else(|| Some(PathBuf::from(FILE_HERE)).filter(|it| it.exists()))
}

/// The original rules have the table with no name. Score files hold the others' names.
const TABLES: [(Style, &str, Message); 4] = [
    (Style::Modern, "modern", words::MODERN_TABLE),
    (Style::Marathon, "marathon", words::MARATHON_TABLE),
    (Style::Sprint, SPRINT, words::SPRINT_TABLE),
    (Style::Ultra, "ultra", words::ULTRA_TABLE),
];

fn in_window(table: &Category, heading: &str) -> String {
    let known = TABLES.iter().find(|it| it.1 == table.name());
    known.map_or(heading, |it| it.2.text()).to_owned()
}

/// Only the standard pieces have shared tables, whatever file they came from.
pub fn category(setup: &Setup) -> Category {
    let table = TABLES.iter().find(|it| it.0 == setup.style);
    let name = table.map_or("", |it| it.1);
    if setup.tiles == Shape::STANDARD {
        Category::stock(name)
    } else {
        Category::own(name, tiles::print(&setup.tiles))
    }
}

pub fn hundredths(game: &Tetris) -> u64 {
    u64::from(game.ticks()) * 100 / u64::from(TICKS_PER_SECOND)
}

/// The figure that a game is ranked by, if it has one. A sprint must be finished.
pub fn result(game: &Tetris) -> Option<u64> {
    match game.style() {
        Style::Sprint => game.is_complete().then(|| hundredths(game)),
        _ => Some(game.tally().score.into()).filter(|&score| score > 0),
    }
}

/// The best of some [`result`]s.
pub fn best(style: Style, results: impl IntoIterator<Item = Option<u64>>) -> Option<u64> {
    let results = results.into_iter().flatten();
    match style {
        Style::Sprint => results.min(),
        _ => results.max(),
    }
}

pub fn score(game: &Tetris) -> Option<Score> {
    let (result, setup) = (result(game)?, game.setup());
    Some(match setup.style {
        Style::Sprint => Score::new(category(setup), [result, game.pieces().into()]),
        _ => in_points(setup, game.tally()),
    })
}

fn in_points(setup: &Setup, tally: Tally) -> Score {
    Score::new(
        category(setup),
        [tally.score, tally.lines, tally.level].map(u64::from),
    )
}

fn entries<'a>(tables: &'a Tables, category: &Category) -> Vec<&'a Entry> {
    tables.table(
        category,
        if category.is_stock() {
            Table::AllTime
        } else {
            Table::Personal
        },
    )
}

pub fn top_result(tables: &Tables, setup: &Setup) -> Option<u64> {
    Some(entries(tables, &category(setup)).first()?.value(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_decide_between_equal_scores_and_a_full_tie_goes_below() {
        let mut tables = Tables::new(&SPEC);
        for (name, lines, level) in [("few", 1, 0), ("many", 2, 0), ("late", 2, 1)] {
            let tally = Tally {
                score: 50,
                lines,
                level,
            };
            tables = tables.with(in_points(&Setup::default(), tally).by(name));
        }
        let entries = tables.table(&Category::MAIN, Table::AllTime);
        let names: Vec<_> = entries.iter().map(|it| it.name.to_string()).collect();
        assert_eq!(names, ["many", "late", "few"]);
        assert_eq!(tables.placing().all_time, Some(1));
    }

    #[test]
    fn the_quickest_sprint_comes_first_and_is_shown_as_a_time() {
        let (mut tables, sprint) = (Tables::new(&SPEC), Category::stock(SPRINT));
        for values in [[9000, 100], [6234, 104], [6234, 101]] {
            tables = tables.with(Score::new(sprint.clone(), values));
        }
        let rows = tables.rows(&sprint, Table::AllTime);
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row[2..4].join(" "))),
            ["1:02.34 101", "1:02.34 104", "1:30.00 100"]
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
