//! The items of a garden file: read from text so that nothing is lost, and printed again.

use std::fmt::{self, Display};

use super::Comment;
use crate::base::numbers::c_digits;
use crate::games::mris::garden::{
    self, COLUMNS, Cell, Coord, Fault, Feature, Fill, GATE, Items, Links, Piece, Plan, ROWS,
    RawGarden, Scheme, USUAL_DEN, USUAL_PLAYER,
};

const USUAL_APPLES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Garden(Box<Plan>, Option<Comment>),
    Comment(Comment),
    /// An empty name means the built-in gardens.
    Include(String),
    Unreadable(Unreadable),
}

/// Text that the game passes over as faulty. It is saved as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub text: String,
    /// These two are lines of the file as it was read.
    pub first_line: usize,
    pub faulty_line: usize,
    pub cause: Fault,
}

/// What was found in a text.
#[derive(Debug, Default)]
pub struct Reading {
    pub items: Vec<Item>,
    /// What could not be read, or was corrected in reading, each with its line.
    pub faults: Vec<(usize, Fault)>,
}

/// The gate's path, a den and the player, with room for an apple wherever one would stay put.
pub fn blank_plan(fill: Fill, scheme: Scheme) -> Plan {
    let mut plan = Plan::solid(fill, scheme, USUAL_APPLES);
    for coord in Coord::all() {
        let path = |feature, right| Cell::Path(feature, Links { down: false, right });
        let cell = match (coord, coord.below()) {
            (USUAL_DEN, _) => path(Feature::Den, false),
            (USUAL_PLAYER, _) => path(Feature::Player, false),
            (Coord { column, row: 0 }, _) if GATE.contains(&column) => {
                path(Feature::Nothing, column < *GATE.end())
            }
            (_, None | Some(USUAL_DEN | USUAL_PLAYER)) => Cell::Hedge,
            _ => Cell::AppleSpot { sets: 0 },
        };
        plan.set(coord, cell);
    }
    plan
}

impl Item {
    pub fn garden(plan: Plan) -> Self {
        Self::Garden(Box::new(plan), None)
    }

    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Garden(plan, _) => Some(plan),
            _ => None,
        }
    }

    /// The part that is typed: a comment's words, an include's name, or unreadable text.
    pub fn text(&self) -> String {
        match self {
            Self::Garden(_, None) => String::new(),
            Self::Garden(_, Some(comment)) | Self::Comment(comment) => comment.words(),
            Self::Include(name) => name.clone(),
            Self::Unreadable(it) => it.text.clone(),
        }
    }

    pub fn with_text(&self, text: &str) -> Self {
        match self {
            _ if self.text() == text => self.clone(),
            Self::Garden(plan, _) => Self::Garden(plan.clone(), Comment::for_garden(text)),
            Self::Comment(_) => Self::Comment(Comment::new(text)),
            // A file has no way to write a quote in a name.
            Self::Include(_) => Self::Include(text.replace(['"', '\n'], "")),
            Self::Unreadable(it) => Self::Unreadable(Unreadable {
                text: text.to_owned(),
                ..it.clone()
            }),
        }
    }

    /// Gives a garden the comment before it, if a file would. True if it did.
    pub fn adopt_comment(&mut self, before: &Self) -> bool {
        match (self, before) {
            (Self::Garden(_, own @ None), Self::Comment(comment)) if comment.is_for_garden() => {
                *own = Some(comment.clone());
                true
            }
            _ => false,
        }
    }

    /// The text of a file that holds these.
    pub fn print_all(items: &[Self]) -> String {
        let mut text = String::new();
        for (index, item) in items.iter().enumerate() {
            text += &format!("{}{item}", if index == 0 { "" } else { "\n" });
            if index + 1 < items.len()
                && matches!(item, Self::Unreadable(it) if it.ends_in_comment())
            {
                text += "*/\n";
            }
        }
        text
    }
}

impl Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Garden(plan, None) => plan.fmt(out),
            Self::Garden(plan, Some(comment)) => write!(out, "{}\n{plan}", comment.source()),
            Self::Comment(comment) => writeln!(out, "{}", comment.source()),
            Self::Include(name) => writeln!(out, "#include \"{name}\""),
            Self::Unreadable(it) => writeln!(out, "{}", it.text),
        }
    }
}

impl Unreadable {
    /// Whether it leaves a comment open, which would swallow the items after it.
    fn ends_in_comment(&self) -> bool {
        let followed = format!("{}\n#include \"\"", self.text);
        !matches!(
            Items::new(&followed).last(),
            Some(garden::Item::Include { .. })
        )
    }

    /// The garden that its numbers and quoted rows come nearest to. Long rows are cut, and short
    /// or missing ones are made up with apple spaces. `None` if it has no rows.
    pub fn salvaged(&self) -> Option<Plan> {
        let rows = self
            .text
            .lines()
            .flat_map(|line| line.split('"').skip(1).step_by(2));
        let mut rows = rows.peekable();
        rows.peek().filter(|_| self.text.starts_with('{'))?;
        let head = self.text.split('"').next().unwrap_or_default();
        let words = head.split(|it: char| !it.is_ascii_alphanumeric());
        let mut numbers = words
            .map(c_digits)
            .flat_map(|(it, radix)| u32::from_str_radix(it, radix));
        let [fill, colour, apples] = [(); 3].map(|()| numbers.next().unwrap_or(0));
        let raw = RawGarden {
            fill,
            colour,
            apples,
            rows: [(); ROWS].map(|()| format!("{:.<COLUMNS$}", rows.next().unwrap_or_default())),
        };
        Some(raw.read().0)
    }
}

impl Reading {
    pub fn of(text: &str) -> Self {
        Self::from_line(1, text)
    }

    /// Of a part of a file, which starts on this line.
    pub fn from_line(first_line: usize, text: &str) -> Self {
        let (mut reading, mut pieces) = (Self::default(), Items::from_line(first_line, text));
        while let Some(piece) = pieces.next_piece() {
            reading.add(piece);
        }
        reading
    }

    fn add(&mut self, piece: Piece) {
        let mut unreadable = |faulty_line, cause: Fault| {
            self.faults.push((faulty_line, cause.clone()));
            Item::Unreadable(Unreadable {
                text: piece.text.to_owned(),
                first_line: piece.first_line,
                faulty_line,
                cause,
            })
        };
        let item = match piece.item {
            garden::Item::BrokenGarden { line, cause, .. } => unreadable(line, cause),
            garden::Item::Stray { line, cause } => unreadable(line, cause),
            garden::Item::Include { name, .. } => Item::Include(name),
            garden::Item::Comment => comment(piece.text),
            garden::Item::Garden { raw, row_lines, .. } => {
                let (plan, flaws) = raw.read();
                for flaw in flaws {
                    let line = flaw
                        .coord()
                        .map_or(piece.first_line, |it| row_lines[it.row]);
                    self.faults.push((line, flaw.fault()));
                }
                let mut garden = Item::garden(plan);
                self.items.pop_if(|before| garden.adopt_comment(before));
                garden
            }
        };
        self.items.push(item);
        if !piece.trailing_text.is_empty() {
            self.items.push(comment(piece.trailing_text));
        }
    }
}

fn comment(text: &str) -> Item {
    Item::Comment(Comment::parse(text).unwrap_or_else(|| Comment::new(text)))
}

/// What the game reads in a text, but for the files that it includes.
#[cfg(any(test, feature = "internals"))]
pub fn as_the_game_reads(text: &str) -> Vec<String> {
    let meaning = |item| match item {
        garden::Item::Garden { raw, .. } => Some(raw.repair().0.to_string()),
        garden::Item::Include { name, .. } => Some(name),
        _ => None,
    };
    Items::new(text).filter_map(meaning).collect()
}
