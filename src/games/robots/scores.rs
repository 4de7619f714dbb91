//! The score tables: three for each game type, by safety mode.

use std::path::Path;

use super::data_files::Collection;
use super::game_types;
use super::rules::{Robots, RuleSet, Safety, Setup};
use super::{cfg, data_files, words};
use crate::base::{Message, report};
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

/// Each safety mode, with what it adds to a table's name and to its title in a window.
const MODES: [(Safety, &str, Option<Message>); 3] = [
    (Safety::Off, "", None),
    (Safety::Safe, "-safe", Some(words::SAFE_TABLE)),
    (
        Safety::SuperSafe,
        "-super-safe",
        Some(words::SUPER_SAFE_TABLE),
    ),
];

/// What follows the name of a player's own rules, in a listing and in a window.
pub type Remark = (&'static str, Message);
pub const OWN: Remark = (" (own rules)", words::OWN_TABLE);
const CHANGED: Remark = (" (own rules, since changed)", words::CHANGED_TABLE);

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
        Some(game) => (game.name.clone(), OWN),
        None => {
            let recorded = Recording::read(recording?).ok()?.load::<Robots>().ok()?;
            let name = recorded.log.setup.name;
            let is_taken = games.iter().any(|game| game.name == name);
            (name, if is_taken { CHANGED } else { OWN })
        }
    };
    Some(label(&name, mode.0, remark))
}

/// The heading for the player's own rules of that name.
pub fn label(name: &str, safety: Safety, (remark, _): Remark) -> String {
    let (name, mode) = (report::printable(name), suffix(safety));
    format!("{name}{mode}{remark}")
}

fn in_window(table: &Category, heading: &str) -> String {
    let unmarked = |(remark, message): Remark| Some((heading.strip_suffix(remark)?, message));
    if let Some((name, remark)) = [OWN, CHANGED].into_iter().find_map(unmarked) {
        return remark.with("table", in_window(table, name)).text();
    }
    // The longest suffix first, since it ends in the other.
    let is_mode = |it: &&(_, &str, _)| table.name().ends_with(it.1.trim_start_matches('-'));
    match MODES.iter().rev().find(is_mode) {
        Some(&(_, suffix, Some(message))) => {
            // Own rules whose name is lost have only their mode for a heading.
            let name = heading.strip_suffix(suffix).unwrap_or(super::PROGRAM.title);
            message.with("game", data_files::title(name)).text()
        }
        _ => data_files::title(heading),
    }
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
    fn a_window_spells_out_a_tables_mode_and_remark() {
        let own = |mode| Category::own(mode, "rules");
        for (table, heading, worded) in [
            (
                Category::stock("robots2_easy"),
                "robots2_easy",
                "robots2 easy",
            ),
            (
                Category::stock("robots2-safe"),
                "robots2-safe",
                "robots2, safe moves",
            ),
            (own(""), "not-safe (own rules)", "not-safe (own rules)"),
            (
                own("safe"),
                &label("mine", Safety::Safe, CHANGED),
                "mine, safe moves (own rules, since changed)",
            ),
            (
                own("super-safe"),
                "super-safe",
                "Robots II, super safe moves",
            ),
        ] {
            assert_eq!(in_window(&table, heading), worded);
        }
    }

    #[test]
    fn an_edited_stock_game_has_a_table_of_its_own() {
        let mut figures = *stock_rules("robots2").figures();
        figures.type1.score += 1;
        assert!(!category(&figures.try_into().unwrap(), Safety::Off).is_stock());
    }
}
