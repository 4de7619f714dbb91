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
const POINTER: Size = Size::new(15, 15);

/// Which sides of a bubble are exchanged. With neither, its tail is at the bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub sideways: bool,
    pub upside_down: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Name {
    Enlarged(Frame, i32),
    Player(Frame),
    OnFloor(Frame),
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
    /// The floor's dots, and the corner that they were laid out from.
    dots: RefCell<Option<(Point, Pattern)>>,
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
            dots: RefCell::default(),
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
    pub fn on_floor(&self, frame: Frame) -> Sprite {
        self.sprites.get(Name::OnFloor(frame), || {
            let detail = self.detail(frame).map(|it| self.with_floor(&it));
            Sprite::with_detail(&self.with_floor(&self.picture(frame)), detail.as_ref())
        })
    }

    /// In mono one small drawing in a crowd is much like another, so the player is in negative.
    pub fn player(&self, frame: Frame) -> Sprite {
        if !self.mono {
            return self.on_floor(frame);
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

    fn with_floor(&self, figure: &Picture) -> Picture {
        let floor = Picture::from_fn(Size::new(CELL, CELL), |at| {
            Some(if self.has_dot(at) {
                self.dot_colour()
            } else {
                self.arena
            })
        });
        floor.resized(figure.size()).overlaid(figure, Point::ORIGIN)
    }

    /// The floor of a grid that has a cell at `corner`, measured from the scene's own corner.
    pub fn floor(&self, corner: Point) -> Paint {
        let mut known = self.dots.borrow_mut();
        known.take_if(|(from, _)| *from != corner);
        let (_, dots) = known.get_or_insert_with(|| {
            let tile = Size::new(CELL, CELL);
            (
                corner,
                Pattern::from_fn(tile, |at| self.has_dot(at - corner)),
            )
        });
        Paint::Tile(dots.clone(), self.dot_colour(), self.arena)
    }

    /// The floor has a faint dot where cells meet, to help the eye along a diagonal. `at` is
    /// measured from the corner of any cell.
    fn has_dot(&self, at: Point) -> bool {
        let size = if self.mono { 1 } else { 2 };
        [at.x, at.y]
            .iter()
            .all(|along| (along + 1).rem_euclid(CELL) < size)
    }

    fn dot_colour(&self) -> Colour {
        self.arena.mix(self.ink, if self.mono { 100 } else { 12 })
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
    use crate::games::robots::themes::Theme;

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
        let (drawing, player) = (art.picture(Frame::STANDING), art.player(Frame::STANDING));
        assert!(player.is_opaque_at(player.size()));
        for &(colour, run) in player.runs() {
            let is_line = |at| drawing.get(at) == Some(art.ink);
            assert!(run.points().all(|at| is_line(at) == (colour == art.arena)));
        }
    }
}
