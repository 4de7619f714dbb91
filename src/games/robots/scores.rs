//! The score tables: three for each game type, by safety mode.

use std::path::Path;

use super::data_files::Collection;
use super::game_types;
use super::rules::{Robots, RuleSet, Safety, Setup};
use super::{cfg, data_files};
use crate::base::report;
use crate::host::midend::Recording;
use crate::scores::{self, Category, Column, Score, Spec};
use crate::settings::Environment;

pub static SPEC: Spec = Spec {
    name: "gnobots2",
    columns: &[
        Column::count("score", scores::words::SCORE),
        Column::count("level", scores::words::LEVEL),
    ],
    own_label,
    in_window,
    ..Spec::USUAL
};

/// Each safety mode, with what it adds to a table's name and to its title.
const MODES: [(Safety, &str, &str); 3] = [
    (Safety::Off, "", ""),
    (Safety::Safe, "-safe", ", safe moves"),
    (Safety::SuperSafe, "-super-safe", ", super safe moves"),
];

fn suffix(safety: Safety) -> &'static str {
    MODES.iter().find(|it| it.0 == safety).map_or("", |it| it.1)
}

/// A rule set is identified by its content, not by the name of its file.
pub fn category(rules: &RuleSet, safety: Safety) -> Category {
    let mode = suffix(safety);
    match game_types::stock_games().find(|stock| stock.content == *rules) {
        Some(stock) => Category::stock(&(stock.name + mode)),
        None => Category::own(mode.trim_start_matches('-'), cfg::print(rules)),
    }
}

pub fn score(game: &Robots) -> Score {
    let Setup { rules, safety, .. } = game.setup();
    Score::new(
        category(rules, *safety),
        [game.score(), game.level().into()],
    )
}

/// Named after the file that holds the rules now, or else the one that held them when it was played.
fn own_label(table: &Category, recording: Option<&Path>) -> Option<String> {
    let games = Collection::gather(&Environment::of_process()).items;
    let mode = MODES
        .iter()
        .find(|it| it.1.trim_start_matches('-') == table.name())?;
    let (name, remark) = match games
        .iter()
        .find(|it| category(&it.content, mode.0) == *table)
    {
        Some(game) => (game.name.clone(), ""),
        None => {
            let recorded = Recording::read(recording?).ok()?.load::<Robots>().ok()?;
            let name = recorded.log.setup.name;
            let is_taken = games.iter().any(|game| game.name == name);
            (name, if is_taken { ", since changed" } else { "" })
        }
    };
    Some(label(&name, mode.0, remark))
}

/// The heading for the player's own rules of that name.
pub fn label(name: &str, safety: Safety, remark: &str) -> String {
    let (name, mode) = (report::printable(name), suffix(safety));
    format!("{name}{mode} (own rules{remark})")
}

fn in_window(_: &Category, heading: &str) -> String {
    // The longest suffix first, since it ends in the other.
    let modes = MODES.iter().rev().filter(|mode| mode.0 != Safety::Off);
    modes.fold(data_files::title(heading), |text, mode| {
        text.replace(mode.1, mode.2)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robots::game_types::stock_rules;

    #[test]
    fn each_safety_mode_has_its_table() {
        let modes = [Safety::Off, Safety::Safe, Safety::SuperSafe];
        let tables = modes.map(|safety| category(&stock_rules("robots2"), safety));
        assert_eq!(
            tables,
            ["robots2", "robots2-safe", "robots2-super-safe"].map(Category::stock)
        );
    }

    #[test]
    fn an_edited_stock_game_has_a_table_of_its_own() {
        let mut figures = *stock_rules("robots2").figures();
        figures.type1.score += 1;
        assert!(!category(&figures.try_into().unwrap(), Safety::Off).is_stock());
    }
}
