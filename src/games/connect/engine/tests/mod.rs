//! The engine through its facade, against a plain minimax and published results.

mod exact;
mod levels;
mod minimax;

use super::*;

fn geometry(width: usize, height: usize, run: usize) -> Geometry {
    Geometry::new(width, height, run).unwrap()
}

fn standard(moves: &str) -> Position {
    Position::parse(Geometry::STANDARD, moves).unwrap()
}

/// An engine with no book and a small table.
fn engine(threads: usize) -> Engine {
    Engine::new(Options {
        threads,
        table_bytes: 4 << 20,
        book: false,
    })
}

fn unlimited() -> Control {
    Control::new(None)
}

impl Engine {
    /// For each column, what is proved of playing there, or `None` if it is full.
    #[cfg(any(test, feature = "internals"))]
    fn analyse(
        &mut self,
        position: &Position,
        level: Level,
        control: &Control,
    ) -> Vec<Option<Verdict>> {
        let geometry = position.geometry();
        let query = Query {
            position,
            level,
            columns: (0..geometry.width()).collect(),
            scope: Scope::Every,
        };
        let mut verdicts = vec![None; geometry.width()];
        for candidate in
            with_word!(geometry, W => self.examine::<W>(&query, control.budget(), &mut |_| ()))
        {
            verdicts[candidate.column] = Some(candidate.bounds.verdict(position.empty()));
        }
        verdicts
    }
}

#[test]
fn geometries_have_limits() {
    let refusal = |width, height, run| Geometry::new(width, height, run).unwrap_err().to_string();
    assert_eq!(refusal(2, 6, 3), "the width must be from 3 to 20");
    assert_eq!(refusal(7, 21, 4), "the height must be from 3 to 20");
    assert_eq!(
        refusal(7, 6, 8),
        "the run must be from 3 to 7 on this board"
    );
    assert_eq!(
        refusal(20, 20, 11),
        "the run must be from 3 to 10 on this board"
    );
    assert_eq!(Geometry::STANDARD.lines().count(), 69);
}

#[test]
fn only_unfinished_games_are_positions() {
    let refusal = |geometry, moves| Position::parse(geometry, moves).unwrap_err().to_string();
    assert_eq!(
        refusal(Geometry::STANDARD, "48"),
        "move 2 is not a column of this board"
    );
    assert_eq!(
        refusal(Geometry::STANDARD, "0"),
        "move 1 is not a column of this board"
    );
    assert_eq!(
        refusal(Geometry::STANDARD, "1111111"),
        "move 7 is in a full column"
    );
    assert_eq!(
        refusal(Geometry::STANDARD, "12121213"),
        "move 7 wins, so the game is over"
    );
    assert_eq!(
        refusal(geometry(4, 3, 4), "1112223334441"),
        "move 12 fills the board, so the game is over"
    );
    let wide = Position::parse(geometry(20, 20, 10), "19aK").unwrap();
    assert_eq!(
        (wide.moves(), wide.to_string().as_str()),
        (&[0, 8, 9, 19][..], "19ak")
    );
}
