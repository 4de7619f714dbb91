//! The score tables: three for each game type, by safety mode.

use super::rules::{Robots, Safety, Setup};
use super::{cfg, game_types};
use crate::scores::{Category, Column, Score, Spec};

pub static SPEC: Spec = Spec {
    name: "gnobots2",
    columns: &[
        Column::count("score", "Score"),
        Column::count("level", "Level"),
    ],
    ..Spec::USUAL
};

/// Stock rules are known by their figures, whatever their file is called.
pub fn category(setup: &Setup) -> Category {
    let mode = match setup.safety {
        Safety::Off => "",
        Safety::Safe => "-safe",
        Safety::SuperSafe => "-super-safe",
    };
    match game_types::stock_games().find(|stock| stock.content == setup.rules) {
        Some(stock) => Category::stock(&(stock.name + mode)),
        // The mode is in the content too, since a long name is cut short.
        None => Category::own(
            &(setup.name.clone() + mode),
            cfg::print(&setup.rules) + mode,
        ),
    }
}

pub fn score(game: &Robots) -> Score {
    Score::new(category(game.setup()), [game.score(), game.level().into()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robots::game_types::stock_rules;
    use crate::games::robots::rules::RuleSet;

    fn table(name: &str, rules: RuleSet, safety: Safety) -> Category {
        let name = name.to_owned();
        category(&Setup {
            name,
            rules,
            safety,
        })
    }

    #[test]
    fn each_safety_mode_has_its_table() {
        let modes = [Safety::Off, Safety::Safe, Safety::SuperSafe];
        let tables = modes.map(|safety| table("copy", stock_rules("robots2"), safety));
        assert_eq!(
            tables,
            ["robots2", "robots2-safe", "robots2-super-safe"].map(Category::stock)
        );
    }

    #[test]
    fn an_edited_stock_game_has_a_table_of_its_own() {
        let mut figures = *stock_rules("robots2").figures();
        figures.type1.score += 1;
        assert!(!table("robots2", figures.try_into().unwrap(), Safety::Off).is_stock());
    }
}
