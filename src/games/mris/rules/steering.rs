//! How the keys that are held set the gnome's course.
//!
//! The keys are read when they change, again on the next frame, and after he has been stopped.
//! Between readings he keeps his course, whatever is held.

use super::geometry::{Direction, Directions, PITCH, STEP};
use super::walker::Walker;

/// From rest within this of a centre, a cross key takes him to that centre.
const NEAR_A_CENTRE: i32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Steering {
    moving: bool,
    /// The turn to take at the next centre.
    turn: Option<Direction>,
    /// The keys of the last reading.
    noted: Directions,
    /// The way in which an apple or the edge of the board has stopped him.
    barred: Option<Direction>,
    owes_second_look: bool,
    /// With no key held, he takes the last step to the next cell in this frame.
    finishing: bool,
}

impl Steering {
    /// Reads the keys if that is due, and turns him. Says whether he may step in this frame:
    /// turning round, or turning from rest, takes the frame instead.
    pub fn steer(&mut self, held: Directions, walker: &mut Walker) -> bool {
        let (was_moving, heading) = (self.moving, walker.heading());
        self.finishing = false;
        if held != self.noted || self.barred.is_some() || self.owes_second_look {
            self.read(held, walker);
        }
        let way = walker.heading();
        self.moving && (way == heading || was_moving && way != heading.opposite())
    }

    fn read(&mut self, held: Directions, walker: &mut Walker) {
        let heading = walker.heading();
        let finishing = held.is_empty() && walker.offset.along(heading) == PITCH - STEP;
        let wanted = if finishing { heading.into() } else { held };
        let unbarred = wanted.filter(|key| Some(key) != self.barred);
        let keys = if unbarred.is_empty() { held } else { unbarred };
        let keys = keys.filter(|key| !walker.is_at_edge(key));
        let keys = keys.filter(|key| !keys.contains(key.opposite()));

        let cross = keys.and(heading.across()).first();
        let way = match cross {
            Some(_) if !walker.is_centred() => Some(way_to_corner(walker, self.moving)),
            _ => cross.or(keys.first()),
        };
        self.turn = cross.filter(|_| !walker.is_centred());
        self.moving = way.is_some();
        self.finishing = finishing && self.moving;
        walker.face(way.unwrap_or(heading));

        (self.barred, self.owes_second_look) = match (way, self.barred) {
            _ if way.is_none() || self.owes_second_look || way == self.barred => (None, false),
            (Some(way), Some(barred)) if way == barred.opposite() => (Some(barred), false),
            _ => (None, true),
        };
        if !self.finishing {
            self.noted = held;
        }
    }

    /// Brings him to rest against something that lies `way`.
    pub fn bar(&mut self, way: Direction) {
        self.moving = false;
        self.barred = Some(way);
    }

    /// At a centre, takes the queued turn, or stops him if he has come as far as he is going.
    pub fn end_frame(&mut self, walker: &mut Walker) {
        if !self.moving || !walker.is_centred() {
            return;
        }
        if let Some(turn) = self.turn.take() {
            walker.face(turn);
        } else if walker.is_at_edge(walker.heading()) {
            self.bar(walker.heading());
        } else if self.finishing {
            self.moving = false;
        }
    }
}

/// The way to the centre at which a walker between two will turn.
pub(super) fn way_to_corner(walker: &Walker, moving: bool) -> Direction {
    match (walker.outward().filter(|_| !moving), walker.offset.length()) {
        (Some(outward), offset) if offset <= NEAR_A_CENTRE => outward.opposite(),
        (Some(outward), offset) if offset >= PITCH - NEAR_A_CENTRE => outward,
        _ => walker.heading(),
    }
}
