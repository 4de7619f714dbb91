//! A route that the gnome follows across a screen, digging as he goes.

use crate::games::mris::rules::{Direction, Facing, Position, STEP};
use crate::games::mris::view::layout::BOX;
use crate::gfx::Rect;

/// A straight stretch.
struct Leg {
    from: Position,
    facing: Facing,
    steps: u32,
    digs: bool,
}

impl Leg {
    fn after(&self, steps: u32) -> Position {
        self.from
            .moved(self.facing.heading(), STEP * steps.min(self.steps) as i32)
    }
}

pub struct Trail {
    legs: Vec<Leg>,
    end: Position,
    facing: Facing,
}

impl Trail {
    pub fn from(start: Position) -> Self {
        Self {
            legs: Vec::new(),
            end: start,
            facing: Facing::Right,
        }
    }

    pub fn dig_to(&mut self, goal: Position) {
        self.extend(goal, true);
    }

    /// Goes over the hedge and leaves it whole.
    pub fn climb_to(&mut self, goal: Position) {
        self.extend(goal, false);
    }

    /// Across, and then up or down. The distances must be whole steps.
    fn extend(&mut self, goal: Position, digs: bool) {
        let Position { x, y } = goal - self.end;
        for (way, distance) in [(Direction::of_x(x), x), (Direction::of_y(y), y)] {
            if distance != 0 {
                self.facing = self.facing.turned(way);
                let steps = (distance / STEP).unsigned_abs();
                let leg = Leg {
                    from: self.end,
                    facing: self.facing,
                    steps,
                    digs,
                };
                self.end = leg.after(steps);
                self.legs.push(leg);
            }
        }
    }

    pub fn steps(&self) -> u32 {
        self.legs.iter().map(|leg| leg.steps).sum()
    }

    /// The legs begun after `steps`, each with the steps taken since it began.
    fn walked(&self, steps: u32) -> impl Iterator<Item = (&Leg, u32)> {
        self.legs.iter().scan(Some(steps), |left, leg| {
            let here = (*left)?;
            *left = here.checked_sub(leg.steps);
            Some((leg, here))
        })
    }

    pub fn gnome(&self, steps: u32) -> (Position, Facing) {
        let last = self.walked(steps).last();
        last.map_or((self.end, self.facing), |(leg, steps)| {
            (leg.after(steps), leg.facing)
        })
    }

    pub fn dug(&self, steps: u32) -> impl Iterator<Item = Rect> {
        let digging = self.walked(steps).filter(|(leg, _)| leg.digs);
        digging.map(|(leg, steps)| {
            BOX.at(leg.from.into())
                .union(BOX.at(leg.after(steps).into()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_has_been_dug_so_far_is_open() {
        let mut trail = Trail::from(Position::new(0, 0));
        trail.dig_to(Position::new(8, 0));
        trail.climb_to(Position::new(48, 0));
        trail.dig_to(Position::new(48, 40));
        assert_eq!(trail.steps(), 22);
        assert!(trail.dug(1).eq([Rect::new(0, 0, 36, 32)]));
        assert!(
            trail
                .dug(14)
                .eq([Rect::new(0, 0, 40, 32), Rect::new(48, 0, 32, 40)])
        );
        assert_eq!(trail.gnome(99).0, Position::new(48, 40));
    }
}
