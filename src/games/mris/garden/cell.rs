//! One cell of a garden's plan, its place, and the character that stands for it in a file.

pub const COLUMNS: usize = 12;
pub const ROWS: usize = 13;
pub const APPLE_SETS: usize = 4;

/// A place on the plan, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Coord {
    pub column: usize,
    pub row: usize,
}

impl Coord {
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// Every place, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS * COLUMNS).map(|index| Self::new(index % COLUMNS, index / COLUMNS))
    }

    pub fn below(self) -> Option<Self> {
        (self.row + 1 < ROWS).then_some(Self::new(self.column, self.row + 1))
    }

    pub fn to_the_right(self) -> Option<Self> {
        (self.column + 1 < COLUMNS).then_some(Self::new(self.column + 1, self.row))
    }
}

/// A path's links. Those up and to the left belong to the neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Links {
    pub down: bool,
    pub right: bool,
}

/// What stands on a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Nothing,
    Cherry,
    Den,
    Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Path(Feature, Links),
    /// Hedge with a cherry in it.
    Cherry,
    /// Hedge where an apple may go. Bit `n` says that apple set `n` puts one here.
    AppleSpot {
        sets: u8,
    },
    /// Hedge where no apple may go.
    Hedge,
}

impl Cell {
    pub fn from_char(symbol: char) -> Option<Self> {
        const FEATURES: [Feature; 4] = [
            Feature::Nothing,
            Feature::Cherry,
            Feature::Den,
            Feature::Player,
        ];
        Some(match symbol {
            'A'..='P' => {
                let code = symbol as u8 - b'A';
                let links = Links {
                    down: code & 1 != 0,
                    right: code & 2 != 0,
                };
                Self::Path(FEATURES[usize::from(code / 4)], links)
            }
            'a'..='p' => Self::AppleSpot {
                sets: symbol as u8 - b'a',
            },
            '.' => Self::AppleSpot { sets: 0 },
            '@' => Self::Cherry,
            '+' => Self::Hedge,
            _ => return None,
        })
    }

    pub fn to_char(self) -> char {
        match self {
            Self::Path(feature, Links { down, right }) => {
                char::from(b'A' + feature as u8 * 4 + u8::from(right) * 2 + u8::from(down))
            }
            Self::AppleSpot { sets: 0 } => '.',
            Self::AppleSpot { sets } => char::from(b'a' + sets),
            Self::Cherry => '@',
            Self::Hedge => '+',
        }
    }

    pub fn is_path(self) -> bool {
        matches!(self, Self::Path(..))
    }

    pub fn is_in_set(self, set: usize) -> bool {
        matches!(self, Self::AppleSpot { sets } if sets >> set & 1 != 0)
    }

    /// Hedge has none.
    pub fn links(self) -> Links {
        match self {
            Self::Path(_, links) => links,
            _ => Links::default(),
        }
    }

    pub fn holds(self, wanted: Feature) -> bool {
        match self {
            Self::Path(feature, _) => feature == wanted,
            Self::Cherry => wanted == Feature::Cherry,
            Self::AppleSpot { .. } | Self::Hedge => wanted == Feature::Nothing,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_prints_as_it_was_read() {
        for symbol in ('A'..='P').chain('b'..='p').chain(['.', '@', '+']) {
            assert_eq!(Cell::from_char(symbol).map(Cell::to_char), Some(symbol));
        }
        assert_eq!(Cell::from_char('a'), Cell::from_char('.'));
        assert_eq!(Cell::from_char('Q'), None);
    }

    #[test]
    fn the_second_letter_links_down_and_the_third_right() {
        let links = |symbol| Cell::from_char(symbol).unwrap().links();
        assert!(links('J').down && !links('J').right);
        assert!(links('O').right && !links('O').down);
    }
}
