//! A simple computer player, for tests that need a long game.

use super::{Action, COLUMNS, Cell, ROWS, Side, Tetris};
use crate::base::Rules;

/// The turns, steps and drop that leave the tidiest field.
pub fn moves(game: &Tetris) -> Vec<Action> {
    let candidates = (0..4).flat_map(|turns| {
        (-5..=5_i8).map(move |steps| {
            let side = if steps < 0 { Side::Left } else { Side::Right };
            let mut moves = vec![Action::Turn(Side::Right); turns];
            moves.extend(vec![Action::Shift(side); steps.unsigned_abs().into()]);
            moves.push(Action::Drop);
            moves
        })
    });
    let cost = |moves: &Vec<Action>| {
        let mut after = game.clone();
        moves.iter().for_each(|it| drop(after.apply(it)));
        (untidiness(&after), moves.len())
    };
    candidates.min_by_key(cost).unwrap()
}

fn untidiness(game: &Tetris) -> i32 {
    let heights = Vec::from_iter((0..COLUMNS).map(|column| {
        let top = (0..ROWS).find(|&row| !game.field.is_free(Cell::new(column, row)));
        i32::from(ROWS - top.unwrap_or(ROWS))
    }));
    let total: i32 = heights.iter().sum();
    let holes = total - game.field.blocks().count() as i32;
    let bumps: i32 = heights.windows(2).map(|it| (it[0] - it[1]).abs()).sum();
    3 * total + 5 * holes + bumps
}
