//! The ten best.

mod format;

use std::path::PathBuf;

use format::AmigaFormat;

use super::rules::{Setup, Shape, Style, Tally};
use super::tiles;
use crate::scores::{
    Category, Column, Entry, NamedTable, Names, Places, Rank, Score, Spec, Table, Tables,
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
    named_table: Some(NamedTable {
        path: original_file,
        format: &AmigaFormat,
    }),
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

pub fn score(setup: &Setup, tally: Tally) -> Score {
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

pub fn top_score(tables: &Tables, setup: &Setup) -> u64 {
    entries(tables, &category(setup))
        .first()
        .map_or(0, |entry| entry.value(0))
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
            tables = tables.with(score(&Setup::default(), tally).by(name));
        }
        let entries = tables.table(&Category::MAIN, Table::AllTime);
        let names: Vec<_> = entries.iter().map(|it| it.name.to_string()).collect();
        assert_eq!(names, ["many", "late", "few"]);
        assert_eq!(tables.placing().all_time, Some(1));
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
