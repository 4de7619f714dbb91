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

pub fn score(setup: &Setup, tally: Tally, name: &str) -> Score {
    Score::new(
        category(setup),
        [tally.score, tally.lines, tally.level].map(u64::from),
    )
    .by(name)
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

/// What the hiscore window shows.
#[derive(Debug)]
pub struct TenBest {
    pub heading: &'static str,
    /// Position, name, score, rows and level.
    pub rows: Vec<Vec<String>>,
    /// The place of the score that was submitted last.
    pub latest: Option<usize>,
}

impl TenBest {
    pub fn of(tables: &Tables, setup: &Setup) -> Self {
        let category = category(setup);
        let entries = entries(tables, &category);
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
        let placing = tables.placing();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_decide_equal_scores_and_a_full_tie_goes_below() {
        let setup = Setup::default();
        let games = [("few", 1, 0), ("many", 2, 0), ("late", 2, 1)];
        let tables = games
            .into_iter()
            .fold(Tables::new(&SPEC), |tables, (name, lines, level)| {
                tables.with(score(
                    &setup,
                    Tally {
                        score: 50,
                        lines,
                        level,
                    },
                    name,
                ))
            });
        let best = TenBest::of(&tables, &setup);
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
