//! The six sounds.

use super::rules::Event;
use crate::host::Wave::{Noise, Square, Triangle};
use crate::host::{Note, Tune};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Refused,
    Teleport,
    Splat,
    Death,
    Cleared,
    Victory,
}

impl Sound {
    pub fn of(event: Event, splats: bool) -> Option<Self> {
        Some(match event {
            Event::Refused(_) => Self::Refused,
            Event::Teleported => Self::Teleport,
            Event::Splatted(_) if splats => Self::Splat,
            Event::Died => Self::Death,
            Event::Cleared => Self::Cleared,
            Event::Conquered => Self::Victory,
            _ => return None,
        })
    }

    pub fn tune(self) -> Tune {
        match self {
            Self::Refused => {
                Tune::new([Note::tone(Square, 196, 60), Note::tone(Square, 147, 90)]).or_bell()
            }
            Self::Teleport => Tune::new([
                Note::slide(Triangle, 300, 1200, 70),
                Note::slide(Triangle, 600, 1800, 70),
                Note::slide(Triangle, 2000, 700, 110),
            ]),
            Self::Splat => Tune::new([
                Note::slide(Square, 220, 70, 50),
                Note::slide(Noise, 3000, 400, 170),
            ]),
            Self::Death => Tune::new([
                Note::slide(Square, 700, 990, 90),
                Note::slide(Square, 990, 110, 480),
                Note::slide(Noise, 900, 120, 260),
            ]),
            Self::Cleared => {
                Tune::melody(Triangle, &[(523, 80), (659, 80), (784, 80), (1047, 240)])
            }
            Self::Victory => Tune::melody(
                Triangle,
                &[
                    (587, 110),
                    (784, 110),
                    (988, 110),
                    (1175, 220),
                    (1047, 110),
                    (1319, 110),
                    (1568, 440),
                ],
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::sound_testing::assert_clean;

    #[test]
    fn every_tune_is_clean() {
        use Sound::*;
        let sounds = [Refused, Teleport, Splat, Death, Cleared, Victory];
        assert_clean("robots", sounds, Sound::tune);
    }
}
