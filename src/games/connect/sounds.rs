//! The sounds, which play under `-sound`.

use super::rules::{Ending, Match};
use crate::host::Wave::{Noise, Square, Triangle};
use crate::host::{Note, Tune};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A stone lands in this row. The higher it lies, the higher the note.
    Landing(usize),
    Refused,
    Back,
    Victory,
    Defeat,
    Draw,
}

impl Sound {
    /// What the last stone sounds like when it lands.
    pub fn of_landing(game: &Match, row: usize) -> Self {
        match game.ending() {
            None => Self::Landing(row),
            Some(Ending::Drawn) => Self::Draw,
            Some(Ending::Won(_)) if game.is_played_here(game.stones() - 1) => Self::Victory,
            Some(Ending::Won(_)) if game.has_person() => Self::Defeat,
            Some(Ending::Won(_)) => Self::Victory,
        }
    }

    pub fn tune(self) -> Tune {
        let knock = |hertz| {
            [
                Note::tone(Noise, 5000, 8),
                Note::slide(Triangle, hertz, hertz / 2, 60),
            ]
        };
        let after_knock = |notes: &[(u16, u16)]| {
            let notes = notes
                .iter()
                .map(|&(hertz, length)| Note::tone(Triangle, hertz, length));
            Tune::new(knock(400).into_iter().chain(notes))
        };
        match self {
            Self::Landing(row) => Tune::new(knock(360 + 30 * row as u16)),
            Self::Refused => Tune::new([Note::tone(Square, 131, 110)]).or_bell(),
            Self::Back => Tune::new([Note::slide(Triangle, 260, 620, 90)]),
            Self::Victory => after_knock(&[(440, 90), (554, 90), (659, 90), (880, 320)]),
            Self::Defeat => after_knock(&[(440, 140), (392, 140), (349, 140), (294, 360)]),
            Self::Draw => after_knock(&[(440, 130), (494, 130), (440, 260)]),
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
        let sounds = [Landing(0), Landing(5), Refused, Back, Victory, Defeat, Draw];
        assert_clean("connect", sounds, Sound::tune);
    }
}
