//! The Super Rotation System: each piece's box, and the places that a turn tries.

use crate::games::tetris::rules::{Cell, Kind, Piece, Side};

/// To the right and upwards, as the tables are published. A row for each clockwise turn, from the
/// spawn state on.
type Offsets = [[(i8, i8); 5]; 4];

const COMMON: Offsets = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const OF_I: Offsets = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
pub const LAST_KICK: usize = 4;

/// Clockwise quarter turns from the spawn state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facing(u8);

impl Facing {
    pub fn turned(self, side: Side) -> Self {
        Self(self.0.wrapping_add_signed(side.sign()) % 4)
    }

    /// The corners of a T's box, starting with the two on the side that it points to.
    pub fn corners(self) -> [Cell; 4] {
        let mut corners = [(0, 0), (2, 0), (2, 2), (0, 2)].map(|(x, y)| Cell::new(x, y));
        corners.rotate_left(self.0.into());
        corners
    }
}

pub fn box_side(kind: Kind) -> i8 {
    match kind {
        Kind::O => 2,
        Kind::I => 4,
        _ => 3,
    }
}

/// Where the piece may be after the turn, in the order to try.
pub fn places(piece: Piece, facing: Facing, side: Side) -> [Piece; 5] {
    let quarters = side.sign().cast_unsigned();
    let shape = piece.shape.turned_within(box_side(piece.kind), quarters);
    let table = if piece.kind == Kind::I { OF_I } else { COMMON };
    // An anticlockwise turn undoes a clockwise one, so it takes that one's offsets negated.
    let from = match side {
        Side::Right => facing,
        Side::Left => facing.turned(side),
    };
    table[usize::from(from.0)].map(|(right, up)| {
        Piece { shape, ..piece }.moved(Cell::new(right * side.sign(), -up * side.sign()))
    })
}
