//! The keys that a person is holding, frame by frame.

use crate::games::mris::rules::{Direction, Directions};

/// A key that is pressed and released between two frames still counts for one.
#[derive(Debug, Default)]
pub struct HeldKeys {
    /// By key code, since two keys can steer the same way.
    steering: Vec<(u8, Direction)>,
    tapped: Directions,
    /// The code of the throw key, while it is down.
    pub throwing: Option<u8>,
}

impl HeldKeys {
    pub fn steer(&mut self, code: u8, way: Direction) {
        self.steering.push((code, way));
        self.tapped = self.tapped.without(way.opposite()).with(way);
    }

    pub fn release(&mut self, code: u8) {
        self.steering.retain(|&(held, _)| held != code);
        self.throwing.take_if(|held| *held == code);
    }

    /// Forgets taps that no frame has seen, as the clock starts.
    pub fn forget_taps(&mut self) {
        self.tapped = Directions::NONE;
    }

    /// The directions for the next frame.
    pub fn take_directions(&mut self) -> Directions {
        let tapped = std::mem::take(&mut self.tapped);
        (self.steering.iter()).fold(tapped, |keys, &(_, way)| keys.with(way))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Direction = Direction::Left;

    #[test]
    fn a_tap_between_frames_lasts_for_one() {
        let mut keys = HeldKeys::default();
        keys.steer(1, LEFT);
        keys.release(1);
        assert_eq!(keys.take_directions(), LEFT.into());
        assert_eq!(keys.take_directions(), Directions::NONE);
    }

    #[test]
    fn a_way_is_held_while_either_of_its_keys_is() {
        let mut keys = HeldKeys::default();
        keys.steer(1, LEFT);
        keys.steer(2, LEFT);
        keys.take_directions();
        keys.release(1);
        assert_eq!(keys.take_directions(), LEFT.into());
    }
}
