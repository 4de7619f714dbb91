//! The game on a plain grid, sharing nothing with the engine.

use std::collections::HashMap;

use super::{Geometry, Position, Verdict};
use crate::base::Rng;

#[derive(Clone)]
pub struct Grid {
    geometry: Geometry,
    /// Whether each stone is the first player's.
    columns: Vec<Vec<bool>>,
    moves: Vec<usize>,
}

impl Grid {
    pub fn new(geometry: Geometry) -> Self {
        Self {
            geometry,
            columns: vec![Vec::new(); geometry.width()],
            moves: Vec::new(),
        }
    }

    /// A random game, cut off with `empty` cells left or when every move would end it. Where they
    /// can, the players leave each other no win, so that the end is worth searching.
    pub fn random(geometry: Geometry, empty: usize, rng: &mut Rng) -> Self {
        let mut grid = Self::new(geometry);
        while grid.empty() > empty {
            let mut quiet = grid.legal();
            quiet.retain(|&column| !grid.wins(column));
            rng.shuffle(&mut quiet);
            let safe = quiet.iter().find(|&&column| {
                grid.within(column, |next| {
                    next.legal().into_iter().all(|reply| !next.wins(reply))
                })
            });
            let Some(&column) = safe.or(quiet.first()) else {
                break;
            };
            grid.play(column);
        }
        grid
    }

    pub fn position(&self) -> Position {
        Position::new(self.geometry, self.moves.iter().copied()).unwrap()
    }

    pub fn empty(&self) -> usize {
        self.geometry.cells() - self.moves.len()
    }

    pub fn first_to_move(&self) -> bool {
        self.moves.len().is_multiple_of(2)
    }

    pub fn legal(&self) -> Vec<usize> {
        (0..self.columns.len())
            .filter(|&column| self.columns[column].len() < self.geometry.height())
            .collect()
    }

    pub fn play(&mut self, column: usize) {
        let stone = self.first_to_move();
        self.columns[column].push(stone);
        self.moves.push(column);
    }

    fn within<T>(&mut self, column: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(column);
        let seen = look(self);
        self.columns[column].pop();
        self.moves.pop();
        seen
    }

    pub fn wins(&self, column: usize) -> bool {
        let (x, y) = (column as isize, self.columns[column].len() as isize);
        let own = |x: isize, y: isize| {
            self.columns
                .get(x as usize)
                .and_then(|stones| stones.get(y as usize))
                == Some(&self.first_to_move())
        };
        let ray = |dx, dy| {
            (1..)
                .take_while(|step| own(x + step * dx, y + step * dy))
                .count()
        };
        let line = |(dx, dy): (isize, isize)| 1 + ray(dx, dy) + ray(-dx, -dy);
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .into_iter()
            .any(|step| line(step) >= self.geometry.run())
    }

    /// The score of each legal move, where whatever lies beyond `depth` counts as a draw.
    pub fn scores(&self, depth: usize) -> Vec<(usize, i32)> {
        let (mut grid, mut known) = (self.clone(), HashMap::new());
        self.legal()
            .into_iter()
            .map(|column| (column, grid.score(column, depth, &mut known)))
            .collect()
    }

    fn score(
        &mut self,
        column: usize,
        depth: usize,
        known: &mut HashMap<Vec<Vec<bool>>, i32>,
    ) -> i32 {
        if self.wins(column) {
            return (self.empty() as i32 + 1) / 2;
        }
        if depth == 1 {
            return 0;
        }
        -self.within(column, |next| {
            if let Some(&score) = known.get(&next.columns) {
                return score;
            }
            let replies = next.legal().into_iter();
            let score = replies
                .map(|reply| next.score(reply, depth - 1, known))
                .max()
                .unwrap_or(0);
            known.insert(next.columns.clone(), score);
            score
        })
    }

    /// What an exact score means here.
    pub fn verdict(&self, score: i32) -> Verdict {
        let (own_stones, other_stones) = (self.empty().div_ceil(2) as i32, self.empty() as i32 / 2);
        match score {
            0 => Verdict::Draw,
            1.. => Verdict::Win(Some((own_stones - score + 1) as u32)),
            _ => Verdict::Loss(Some((other_stones + score + 1) as u32)),
        }
    }
}
