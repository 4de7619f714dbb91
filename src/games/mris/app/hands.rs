//! The keys that a person is holding, as the actions that tell the rules of them.

use crate::games::mris::rules::{Action, Direction, Directions};

/// A key that is pressed and released between two frames still counts for one.
#[derive(Debug, Default)]
pub struct Hands {
    /// By key code, since two keys can steer the same way.
    steering: Vec<(u8, Direction)>,
    tapped: Directions,
    told: Directions,
    /// The code of the throw key, while it is down.
    throwing: Option<u8>,
}

impl Hands {
    pub fn steer(&mut self, code: u8, way: Direction) {
        self.steering.push((code, way));
        self.tapped = self.tapped.without(way.opposite()).with(way);
    }

    pub fn throw(&mut self, code: u8) -> Action {
        self.throwing = Some(code);
        Action::Throw(true)
    }

    pub fn release(&mut self, code: u8) -> Option<Action> {
        self.steering.retain(|&(held, _)| held != code);
        let released = self.throwing.take_if(|held| *held == code);
        released.map(|_| Action::Throw(false))
    }

    /// Forgets taps that no frame has seen, as a pause ends.
    pub fn forget_taps(&mut self) {
        self.tapped = Directions::NONE;
    }

    /// A new game knows of no keys, so it is told of those that are still held.
    pub fn start_afresh(&mut self) {
        let steering = std::mem::take(&mut self.steering);
        *self = Self {
            steering,
            ..Self::default()
        };
    }

    /// What has changed since the last frame.
    pub fn before_frame(&mut self) -> Option<Action> {
        let tapped = std::mem::take(&mut self.tapped);
        let keys = self
            .steering
            .iter()
            .fold(tapped, |keys, &(_, way)| keys.with(way));
        (std::mem::replace(&mut self.told, keys) != keys).then_some(Action::Keys(keys))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Direction = Direction::Left;

    #[test]
    fn a_tap_between_frames_lasts_for_one() {
        let mut hands = Hands::default();
        hands.steer(1, LEFT);
        hands.release(1);
        assert_eq!(hands.before_frame(), Some(Action::Keys(LEFT.into())));
        assert_eq!(hands.before_frame(), Some(Action::Keys(Directions::NONE)));
        assert_eq!(hands.before_frame(), None);
    }

    #[test]
    fn a_way_is_held_while_either_of_its_keys_is() {
        let mut hands = Hands::default();
        hands.steer(1, LEFT);
        hands.steer(2, LEFT);
        hands.before_frame();
        hands.release(1);
        assert_eq!(hands.before_frame(), None);
    }
}
