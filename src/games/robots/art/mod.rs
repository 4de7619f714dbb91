//! Sprites for one theme on one display, and the bubbles and pointers that all themes share.

use std::cell::RefCell;

use super::rules::Direction;
use super::sheet::{CELL, Frame, Sheet};
use super::view::Bubble;
use crate::gfx::{
    Colour, Face, Font, Look, Paint, Pattern, Picture, Point, Size, Sprite, SpriteCache, Xpm,
};
use crate::host::Cursor;

pub const BUBBLE: Size = Size::new(86, 34);
/// The part of a bubble's height that is tail.
const TAIL: i32 = 7;
const TINT_PERCENT: u8 = 6;
const POINTER: Size = Size::new(15, 15);

/// Which sides of a bubble are exchanged. With neither, its tail is at the bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub sideways: bool,
    pub upside_down: bool,
}

/// The floor is a chequerboard, on which distances can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    Plain,
    Tinted,
}

impl Square {
    pub fn at(column: i32, row: i32) -> Self {
        if (column + row) % 2 == 0 {
            Self::Plain
        } else {
            Self::Tinted
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Name {
    Enlarged(Frame, i32),
    Player(Frame),
    OnFloor(Frame, Square),
    Bubble(Bubble, Flip),
    Pointer((i32, i32)),
}

pub struct Art {
    sheet: Sheet,
    look: Look,
    pub mono: bool,
    pub arena: Colour,
    /// Black or white, whichever shows on the arena.
    pub ink: Colour,
    sprites: SpriteCache<Name>,
    /// The floor's pattern, and the corner that it was laid out from.
    floor: RefCell<Option<(Point, Pattern)>>,
}

impl Art {
    pub fn new(sheet: &Sheet, look: &Look) -> Self {
        let (_, paper) = look.colours(Colour::BLACK, Colour::WHITE);
        let arena = if look.mono { paper } else { sheet.arena };
        Self {
            sheet: sheet.clone(),
            look: look.clone(),
            mono: look.mono,
            arena,
            ink: arena.best_ink(),
            sprites: SpriteCache::default(),
            floor: RefCell::default(),
        }
    }

    /// The arena has fixed places, so `-fn` does not reach it.
    pub fn font(&self, face: Face) -> Font {
        self.look.built_in(face)
    }

    pub fn enlarged(&self, frame: Frame, factor: i32) -> Sprite {
        self.sprites.get(Name::Enlarged(frame, factor), || {
            let picture = self.detail(frame).unwrap_or_else(|| self.picture(frame));
            picture.resized(Size::new(CELL, CELL) * factor)
        })
    }

    /// A frame with its cell's floor. It needs no mask, which makes a crowd cheaper to animate.
    pub fn on_floor(&self, frame: Frame, square: Square) -> Sprite {
        self.sprites.get(Name::OnFloor(frame, square), || {
            let detail = self.detail(frame).map(|it| self.with_floor(&it, square));
            let picture = self.with_floor(&self.picture(frame), square);
            Sprite::with_detail(&picture, detail.as_ref())
        })
    }

    /// In mono one small drawing in a crowd is much like another, so the player is in negative.
    pub fn player(&self, frame: Frame, square: Square) -> Sprite {
        if !self.mono {
            return self.on_floor(frame, square);
        }
        self.sprites.get(Name::Player(frame), || {
            let negative = self.sheet.in_mono(frame, self.arena, self.ink);
            Picture::from_fn(negative.size(), |at| negative.get(at).or(Some(self.ink)))
        })
    }

    fn picture(&self, frame: Frame) -> Picture {
        if self.mono {
            self.sheet.in_mono(frame, self.ink, self.arena)
        } else {
            self.sheet.in_colour(frame)
        }
    }

    /// Mono has none, since its finer lines would be too faint.
    fn detail(&self, frame: Frame) -> Option<Picture> {
        self.sheet.in_detail(frame).filter(|_| !self.mono)
    }

    fn with_floor(&self, figure: &Picture, square: Square) -> Picture {
        let offset = Point::new(if square == Square::Tinted { CELL } else { 0 }, 0);
        let floor = Picture::from_fn(Size::new(CELL, CELL), |at| {
            Some(if self.is_tinted(at + offset) {
                self.tint()
            } else {
                self.arena
            })
        });
        floor.resized(figure.size()).overlaid(figure, Point::ORIGIN)
    }

    /// The floor of a grid that has a cell at `corner`, measured from the scene's own corner.
    pub fn floor(&self, corner: Point) -> Paint {
        let mut known = self.floor.borrow_mut();
        known.take_if(|(from, _)| *from != corner);
        let (_, pattern) = known.get_or_insert_with(|| {
            let tile = Size::new(CELL, CELL) * 2;
            (
                corner,
                Pattern::from_fn(tile, |at| self.is_tinted(at - corner)),
            )
        });
        Paint::Tile(pattern.clone(), self.tint(), self.arena)
    }

    /// `at` is measured from the grid's corner. Mono has no tints, and puts a dot where cells meet.
    fn is_tinted(&self, at: Point) -> bool {
        match self.mono {
            true => [at.x, at.y].iter().all(|along| (along + 1) % CELL == 0),
            false => Square::at(at.x.div_euclid(CELL), at.y.div_euclid(CELL)) == Square::Tinted,
        }
    }

    fn tint(&self) -> Colour {
        self.arena
            .mix(self.ink, if self.mono { 100 } else { TINT_PERCENT })
    }

    pub fn bubble(&self, bubble: Bubble, flip: Flip) -> Sprite {
        self.sprites.get(Name::Bubble(bubble, flip), || {
            let text = match bubble {
                Bubble::Yahoo => include_str!("yahoo.xpm"),
                Bubble::Aieee => include_str!("aieee.xpm"),
                Bubble::Splat => include_str!("splat.xpm"),
            };
            let both = Xpm::built_in(text).picture(self.mono);
            let word = both.cropped(BUBBLE.at(Point::new(0, BUBBLE.height)));
            let mut shape = both.cropped(BUBBLE.rect());
            if flip.upside_down {
                shape = shape.turned(2);
            }
            if flip.sideways != flip.upside_down {
                shape = shape.mirrored();
            }
            shape.overlaid(
                &word,
                Point::new(0, if flip.upside_down { TAIL } else { 0 }),
            )
        })
    }

    /// The pointer that shows where a click would step.
    pub fn pointer(&self, direction: Direction) -> Cursor {
        let sprite = self.sprites.get(Name::Pointer(direction.offset()), || {
            let (row, quarter_turns) = match direction {
                Direction::Right => (0, 0),
                Direction::Down => (0, 1),
                Direction::Left => (0, 2),
                Direction::Up => (0, 3),
                Direction::DownRight => (1, 0),
                Direction::DownLeft => (1, 1),
                Direction::UpLeft => (1, 2),
                Direction::UpRight => (1, 3),
                Direction::Still => (2, 0),
            };
            let all = Xpm::built_in(include_str!("pointers.xpm")).picture(true);
            let area = POINTER.at(Point::new(0, row * POINTER.height));
            all.cropped(area).turned(quarter_turns)
        });
        Cursor::Shape(sprite, POINTER.rect().centre())
    }
}

pub fn icon() -> Picture {
    Xpm::built_in(include_str!("icon.xpm")).picture(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robots::rules::Robot;
    use crate::games::robots::themes::Theme;

    #[test]
    fn in_every_stock_theme_both_robots_stand_out_from_the_floor_by_brightness_alone() {
        for theme in ["robots", "garden", "haunted", "reef"] {
            let art = Art::new(&Theme::stock(theme).unwrap().content, &Look::plain());
            for robot in Robot::ALL {
                let picture = art.picture(Frame::robot(robot, 0));
                let points = picture.size().rect().points();
                let pixels: Vec<_> = points.filter_map(|at| picture.get(at)).collect();
                let stands_out = |colour: &&Colour| {
                    [art.arena, art.tint()]
                        .iter()
                        .all(|floor| floor.contrast_ratio(**colour) >= 3.0)
                };
                let (clear, all) = (pixels.iter().filter(stands_out).count(), pixels.len());
                assert!(3 * clear >= all, "{theme} {robot:?}: {clear} of {all}");
            }
        }
    }

    #[test]
    fn in_mono_the_players_outline_shows_on_an_inked_square() {
        let sheet = Theme::stock("robots").unwrap().content;
        let art = Art::new(
            &sheet,
            &Look {
                mono: true,
                ..Look::plain()
            },
        );
        let (drawing, player) = (
            art.picture(Frame::STANDING),
            art.player(Frame::STANDING, Square::Plain),
        );
        assert!(player.is_opaque_at(player.size()));
        for &(colour, run) in player.runs() {
            let is_line = |at| drawing.get(at) == Some(art.ink);
            assert!(run.points().all(|at| is_line(at) == (colour == art.arena)));
        }
    }
}
