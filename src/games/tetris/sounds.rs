//! The tunes. The original is silent, so they are off unless asked for.

use super::rules::{Event, Tetris};
use crate::host::Wave::{Noise, Square, Triangle};
use crate::host::{Note, Tune};

/// A major chord, of which more is heard the more rows go at once.
const CHORD: [u16; 5] = [523, 659, 784, 1047, 1319];

/// One tune for what happened in one moment. The most important event comes last.
pub fn tune(events: &[Event], game: &Tetris) -> Option<Tune> {
    Some(tune_of(*events.last()?, game.is_complete()))
}

fn tune_of(event: Event, is_complete: bool) -> Tune {
    match event {
        Event::Turned => Tune::new([Note::slide(Triangle, 520, 700, 30)]),
        Event::Held => Tune::new([Note::slide(Triangle, 600, 380, 70)]),
        Event::Locked { rows: 0 } => Tune::new([
            Note::tone(Noise, 1800, 12),
            Note::slide(Triangle, 150, 70, 60),
        ]),
        Event::Locked { rows } => {
            let chord = CHORD.into_iter().take(1 + rows as usize);
            Tune::new(chord.map(|hertz| Note::tone(Square, hertz, 55))).or_bell()
        }
        Event::LevelUp => {
            Tune::new([523, 784, 659, 1047, 784, 1568].map(|hertz| Note::tone(Square, hertz, 70)))
                .or_bell()
        }
        Event::GameOver if is_complete => {
            let rise = CHORD.map(|hertz| Note::tone(Square, hertz, 90));
            Tune::new(rise.into_iter().chain([Note::tone(Square, 1568, 400)])).or_bell()
        }
        Event::GameOver => Tune::new([
            Note::tone(Triangle, 392, 160),
            Note::tone(Triangle, 311, 160),
            Note::tone(Triangle, 262, 160),
            Note::slide(Triangle, 196, 98, 450),
        ])
        .or_bell(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::sound_testing::assert_clean;

    #[test]
    fn every_tune_is_clean() {
        use Event::*;
        let locks = (0..=4).map(|rows| Locked { rows });
        let events = locks.chain([Turned, Held, LevelUp, GameOver]);
        assert_clean("tetris", events, |it| tune_of(it, false));
        assert_clean("tetris-complete", [GameOver], |it| tune_of(it, true));
    }
}
