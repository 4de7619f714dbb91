//! Makes a book of moves, by playing Perfect against every reply until the search is quick.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::path::Path;

use super::super::board::Layout;
use super::super::lookahead::{Lookahead, Scope};
use super::super::perfect::{self, ORDERING_DEPTH, Prover};
use super::super::{Control, Engine, Geometry, Options, Outcome, Position};
use super::journal::{Entry, Journal};
use super::{Keys, MoveBook, check_size, encode, write};
use crate::base::{Failure, Result};

/// A position that takes more nodes is listed. This is a tiny part of a move's time, which
/// leaves room for the harder positions that may follow an easy one, and for slow machines.
const QUICK_NODES: u64 = 20_000;
/// A position with fewer stones is listed, however easy, unless it is won. The proof of a win
/// covers all that follows, but in a drawn or lost game any mistake needs a new proof.
const EARLY_STONES: usize = 14;

/// In the journal, `column outcome nodes`, such as `4 Win 31415`.
#[derive(Clone, Copy)]
struct Solved {
    column: usize,
    outcome: Outcome,
    /// What it took the solver, from an empty table.
    nodes: u64,
}

impl Display for Solved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {:?} {}", self.column + 1, self.outcome, self.nodes)
    }
}

impl Entry for Solved {
    const KIND: &str = "journal";

    fn parse(position: &Position, words: &[&str]) -> Option<Self> {
        let [column, outcome, nodes] = *words else {
            return None;
        };
        let column = column.parse::<usize>().ok()?.checked_sub(1)?;
        Some(Self {
            column: (column < position.geometry().width()).then_some(column)?,
            outcome: Outcome::ALL
                .into_iter()
                .find(|known| format!("{known:?}") == outcome)?,
            nodes: nodes.parse().ok()?,
        })
    }
}

/// Writes the book of moves to `path`. Keeps a journal beside it, and resumes from one that
/// is there. `progress` gets a line for each number of stones that is done.
pub fn make_book(
    geometry: Geometry,
    options: Options,
    path: &Path,
    mut progress: impl FnMut(String),
) -> Result<()> {
    check_size(geometry)?;
    let mut maker = Maker {
        engine: Engine::new(options),
        journal: Journal::open(path, geometry)?,
        entries: Vec::new(),
        seen: HashSet::new(),
    };
    let start = Position::new(geometry, []).map_err(Failure::new)?;
    let (mut next, mut positions) = (maker.new_replies(&start), vec![start]);
    for stones in 0..geometry.cells() {
        let (listed, mut after_next) = (maker.entries.len(), Vec::new());
        for position in &positions {
            after_next.extend(maker.consider(position)?);
        }
        if !positions.is_empty() {
            progress(format!(
                "{stones} stones: {} positions, {} listed",
                positions.len(),
                maker.entries.len() - listed
            ));
        }
        (positions, next) = (next, after_next);
    }
    write(path, &encode(MoveBook::KIND, geometry, maker.entries))
}

struct Maker {
    engine: Engine,
    journal: Journal<Solved>,
    entries: Vec<u64>,
    seen: HashSet<u64>,
}

impl Maker {
    /// If the position belongs in the book, adds it and returns those that Perfect may meet next.
    fn consider(&mut self, position: &Position) -> Result<Vec<Position>> {
        let Solved {
            column,
            outcome,
            nodes,
        } = match self.journal.get(position) {
            Some(solved) => solved,
            None => self.solve(position)?,
        };
        let is_early_and_not_won = outcome != Outcome::Win && position.moves().len() < EARLY_STONES;
        if nodes <= QUICK_NODES && !is_early_and_not_won {
            return Ok(Vec::new());
        }
        self.entries.push(Keys::of(position).entry(column, outcome));
        Ok(position
            .then(column)
            .map(|after| self.new_replies(&after))
            .unwrap_or_default())
    }

    fn new_replies(&mut self, position: &Position) -> Vec<Position> {
        position
            .successors()
            .filter(|reply| self.seen.insert(Keys::of(reply).listed()))
            .collect()
    }

    /// Takes the same steps as Perfect does in a game, so that the nodes tell how long that takes.
    fn solve(&mut self, position: &Position) -> Result<Solved> {
        let layout = &Layout::<u64>::new(position.geometry());
        let board = position.board(layout);
        let columns: Vec<_> = (0..position.geometry().width()).collect();
        let lookahead = Lookahead {
            layout,
            board,
            threads: 1,
            scope: Scope::Best,
        };
        let mut candidates = lookahead.rank(&columns, ORDERING_DEPTH, Control::new(None).budget());
        let control = Control::new(None);
        self.engine.clear_table();
        let mut prover = Prover {
            solver: self.engine.solver(layout),
            board,
            candidates: &mut candidates,
        };
        prover
            .prove_result(control.budget())
            .map_err(|_| Failure::new("the search was cut short"))?;
        let outcome = Outcome::of(perfect::position_bounds(&candidates).lower);
        let solved = Solved {
            column: perfect::choose(&candidates),
            outcome,
            nodes: control.progress().nodes,
        };
        self.journal.add(position, solved)?;
        Ok(solved)
    }
}
