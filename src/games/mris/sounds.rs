//! What `-sound` plays.

use super::rules::{CHERRIES_IN_A_RUN, Event};
use crate::host::Wave::{Noise, Square, Triangle};
use crate::host::{Note, Tune, Wave};

/// C major from C5, in hertz: one note for each cherry of a run.
const SCALE: [u16; CHERRIES_IN_A_RUN as usize] = [523, 587, 659, 698, 784, 880, 988, 1047];
const DO: u16 = SCALE[0];
const MI: u16 = SCALE[2];
const SOL: u16 = SCALE[4];
const TOP_DO: u16 = SCALE[7];

fn slide(wave: Wave, from: u16, to: u16, milliseconds: u16) -> Tune {
    Tune::new([Note::slide(wave, from, to, milliseconds)])
}

/// The last of a frame's events that has a sound. Later events matter more: a garden is won
/// after its last cherry is taken.
pub fn tune_for(events: &[Event]) -> Option<Tune> {
    events.iter().rev().find_map(|&event| tune(event))
}

fn tune(event: Event) -> Option<Tune> {
    Some(match event {
        Event::Cherry {
            place: CHERRIES_IN_A_RUN,
        } => Tune::melody(
            Triangle,
            &[(TOP_DO, 90), (2 * MI, 60), (2 * SOL, 60), (2 * TOP_DO, 140)],
        ),
        Event::Cherry { place } => Tune::melody(
            Triangle,
            &[(*SCALE.get(usize::from(place).checked_sub(1)?)?, 110)],
        ),
        Event::BallThrown => slide(Square, 300, 900, 90),
        Event::BallCaught | Event::BallReturned => slide(Triangle, 700, 1400, 60),
        Event::BallBurst => slide(Noise, 5000, 1500, 120),
        Event::MonsterShot(_) => Tune::new([
            Note::slide(Square, 1200, 200, 110),
            Note::slide(Noise, 4000, 600, 160),
        ]),
        Event::AppleRocks => Tune::melody(Triangle, &[(196, 70), (175, 70), (196, 70)]),
        Event::AppleFalls => slide(Triangle, 900, 300, 260),
        Event::AppleLands => slide(Triangle, 140, 70, 90),
        Event::AppleSplits => slide(Noise, 2500, 300, 200),
        Event::AppleEaten => Tune::melody(Noise, &[(700, 70), (250, 60), (700, 70), (250, 60)]),
        Event::MonsterSquashed(_) => slide(Square, 260, 50, 180),
        Event::PrizeTaken(_) => {
            Tune::melody(Square, &[(SOL, 70), (TOP_DO, 70), (SOL, 70), (2 * MI, 200)])
        }
        Event::LetterMonsterOut => {
            Tune::melody(Square, &[(DO / 2, 90), (SOL / 2, 90), (DO / 2, 90)])
        }
        Event::LetterWon(_) => Tune::melody(Triangle, &[(MI, 80), (SOL, 80), (2 * MI, 180)]),
        Event::DiamondAppears | Event::DiamondTaken => {
            Tune::melody(Triangle, &[(2093, 50), (3136, 50), (2637, 50), (4186, 150)])
        }
        Event::GnomeCaught | Event::GnomeSquashed => slide(Square, 440, 110, 350).or_bell(),
        Event::Spin => Tune::new(
            [880, 740, 622, 523, 440, 370, 311, 262]
                .map(|hertz| Note::slide(Triangle, hertz, hertz * 3 / 4, 185)),
        ),
        Event::GardenWon(_) => {
            Tune::melody(Square, &[(DO, 110), (MI, 110), (SOL, 110), (TOP_DO, 330)])
        }
        Event::ExtraLife => {
            let notes = [
                (SOL, 90),
                (TOP_DO, 90),
                (2 * MI, 90),
                (2 * SOL, 180),
                (2 * MI, 90),
                (2 * SOL, 400),
            ];
            Tune::melody(Square, &notes).or_bell()
        }
        Event::CherryEaten
        | Event::MonsterReleased
        | Event::Thaw
        | Event::Interlude(_)
        | Event::GardenBegins
        | Event::GameOver => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mris::rules::{Ending, Kind, Letter, Prize};
    use crate::host::sound_testing::{assert_clean, pitch, render};

    #[test]
    fn every_tune_is_clean() {
        use Event::*;
        let cherries = (1..=CHERRIES_IN_A_RUN).map(|place| Cherry { place });
        #[rustfmt::skip]
        let others = [
            BallThrown, BallCaught, BallBurst, MonsterShot(Kind::Normal), AppleRocks, AppleFalls,
            AppleLands, AppleSplits, AppleEaten, MonsterSquashed(Kind::Normal),
            PrizeTaken(Prize::Cake), LetterMonsterOut, LetterWon(Letter::E), DiamondTaken,
            GnomeCaught, Spin, GardenWon(Ending::Cherries), ExtraLife,
        ];
        assert_clean("mris", cherries.chain(others), |it| tune(it).unwrap());
    }

    #[test]
    fn a_run_of_cherries_climbs_a_scale() {
        let first_pitch = |place| pitch(&render(&tune(Event::Cherry { place }).unwrap())[..4000]);
        let pitches: Vec<_> = (1..=CHERRIES_IN_A_RUN).map(first_pitch).collect();
        assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    }

    #[test]
    fn a_silent_event_does_not_hide_a_sound() {
        assert_eq!(
            tune_for(&[Event::ExtraLife, Event::GardenBegins]),
            tune(Event::ExtraLife)
        );
        assert_eq!(tune_for(&[Event::Thaw]), None);
    }
}
