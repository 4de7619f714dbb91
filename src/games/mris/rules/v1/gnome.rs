//! The gnome acts once on each change of the keys, and does not read them on the frame after a push.

use super::pushing::clear_way;
use crate::games::mris::rules::apple::{Passage, Pusher};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::{Direction, Directions, PITCH, STEP};
use crate::games::mris::rules::gnome::Pose;
use crate::games::mris::rules::steering::way_to_corner;
use crate::games::mris::rules::walker::Walker;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steering {
    moving: bool,
    /// The turn to take at the next centre.
    turn: Option<Direction>,
    /// The keys that he last acted on. `None` makes him look again.
    obeyed: Option<Directions>,
}

impl Steering {
    pub fn move_gnome(&mut self, field: &mut Field, keys: Directions) {
        if std::mem::take(&mut field.gnome.has_pushed) {
            return field.gnome.animate();
        }
        let Some(way) = self.steer(&mut field.gnome.walker, keys) else {
            field.gnome.pose = Pose::Walking;
            return;
        };
        let walker = field.gnome.walker;
        match clear_way(field, &walker, way, Pusher::Digger) {
            Passage::Blocked => (self.moving, self.obeyed) = (false, None),
            cleared => field.step_gnome(cleared == Passage::Pushed),
        }
    }

    /// Decides this frame's step. Turning round, or turning from rest, takes the frame instead.
    fn steer(&mut self, walker: &mut Walker, keys: Directions) -> Option<Direction> {
        let (heading, was_moving) = (walker.heading(), self.moving);
        let way = if self.obeyed.replace(keys) == Some(keys) {
            was_moving.then(|| (self.turn.take_if(|_| walker.is_centred())).unwrap_or(heading))
        } else {
            self.interpret(walker, keys)
        };
        self.moving = way.is_some();
        let way = way?;
        walker.face(way);
        (way == heading || was_moving && way != heading.opposite()).then_some(way)
    }

    fn interpret(&mut self, walker: &Walker, held: Directions) -> Option<Direction> {
        let heading = walker.heading();
        let keys = held.filter(|key| !held.contains(key.opposite()) && !walker.is_at_edge(key));
        let cross = keys.and(heading.across()).first();
        self.turn = cross.filter(|_| !walker.is_centred());
        if self.turn.is_some() {
            return Some(way_to_corner(walker, self.moving));
        }
        if keys.is_empty() && self.moving && walker.offset.along(heading) == PITCH - STEP {
            self.obeyed = None;
            return Some(heading);
        }
        cross.or(keys.first())
    }
}
