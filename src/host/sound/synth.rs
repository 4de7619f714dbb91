//! Turns a tune into samples.

use std::f64::consts::TAU;

use super::{Note, Tune, Wave};
use crate::base::Rng;

/// What sound servers run at, so that they need not resample.
pub const SAMPLE_RATE: u32 = 48_000;
/// The root mean square at which every note starts, whatever its wave.
const LOUDNESS: f64 = 0.22;
/// Each note rises and falls over these many samples, or its ends would click.
const ATTACK: f64 = 0.003 * SAMPLE_RATE as f64;
const RELEASE: f64 = 0.006 * SAMPLE_RATE as f64;
/// Harmonics fade out between these pitches, so that none aliases, or clicks in during a slide.
const FADE_HERTZ: f64 = 5_000.0;
const CUTOFF_HERTZ: f64 = 10_000.0;
/// The seconds in which noise goes from one level to the other.
const NOISE_EDGE: f64 = 0.0002;

#[derive(Clone, Copy)]
pub struct Sample {
    pub level: f32,
    /// The most that the note's level can be at this moment.
    pub peak: f32,
}

/// A tune that is being played.
pub struct Voice {
    tune: Tune,
    note: usize,
    /// Samples and cycles since the note began.
    elapsed: u32,
    cycles: f64,
}

impl Voice {
    pub fn new(tune: Tune) -> Self {
        Self {
            tune,
            note: 0,
            elapsed: 0,
            cycles: 0.0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.note == self.tune.notes.len()
    }

    pub fn into_tune(self) -> Tune {
        self.tune
    }
}

impl Iterator for Voice {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let &Note {
            wave,
            from,
            to,
            milliseconds,
        } = self.tune.notes.get(self.note)?;
        let length = (SAMPLE_RATE / 1000 * u32::from(milliseconds)).max(1);
        let [elapsed, left] = [self.elapsed, length - 1 - self.elapsed].map(f64::from);
        let progress = elapsed / f64::from(length);
        let hertz = f64::from(from) * (1.0 - progress) + f64::from(to) * progress;
        let envelope = ease(elapsed / ATTACK) * ease(left / RELEASE) * (1.0 - progress / 2.0);
        let balance = match wave {
            // The ear finds high notes louder, by up to 4 dB.
            Wave::Square | Wave::Triangle => (900.0 / hertz).sqrt().clamp(0.65, 1.0),
            Wave::Noise => 0.95,
        };
        let (level, peak, rms) = match wave {
            Wave::Square => (odd_harmonics(self.cycles, hertz, |n| 1.0 / n), 1.0, 0.78),
            Wave::Triangle => {
                let weight = |n: f64| if n as u32 % 4 == 1 { 1.0 } else { -1.0 } / (n * n);
                (odd_harmonics(self.cycles, hertz, weight), 1.24, 0.71)
            }
            Wave::Noise => (noise(self.cycles, hertz), 1.0, 1.0),
        };
        let scale = envelope * balance * LOUDNESS / rms;
        self.elapsed += 1;
        self.cycles += hertz / f64::from(SAMPLE_RATE);
        if self.elapsed == length {
            (self.note, self.elapsed, self.cycles) = (self.note + 1, 0, 0.0);
        }
        Some(Sample {
            level: (level * scale) as f32,
            peak: (peak * scale) as f32,
        })
    }
}

/// Goes from 0 to 1 as `x` does, with no corner at either end.
fn ease(x: f64) -> f64 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

fn odd_harmonics(cycles: f64, hertz: f64, weight: impl Fn(f64) -> f64) -> f64 {
    let first = sine(cycles);
    // sin (n + 2)x = 2 cos 2x sin nx - sin (n - 2)x
    let factor = 2.0 - 4.0 * first * first;
    let (mut previous, mut current, mut sum) = (-first, first, 0.0);
    let numbers = (1..1000).step_by(2).map(f64::from);
    for n in numbers.take_while(|n| n * hertz < CUTOFF_HERTZ) {
        let fade = ease((CUTOFF_HERTZ - n * hertz) / (CUTOFF_HERTZ - FADE_HERTZ));
        sum += current * weight(n) * fade;
        (previous, current) = (current, factor * current - previous);
    }
    sum
}

/// By its series: `f64::sin` would load the C maths library into every game, with or without sound.
fn sine(cycles: f64) -> f64 {
    let x = (0.5 - (cycles - cycles as u64 as f64)) * TAU;
    let terms = (1..=10).rev().map(|n| f64::from(2 * n * (2 * n + 1)));
    x * terms.fold(1.0, |sum, divisor| 1.0 - sum * x * x / divisor)
}

/// One of two levels, drawn anew for each cycle.
fn noise(cycles: f64, hertz: f64) -> f64 {
    let whole = cycles as u64;
    let [from, to] = [whole, whole + 1].map(|it| Rng::new(it).below(2) as f64 * 2.0 - 1.0);
    from + (to - from) * ease((cycles - whole as f64) / (hertz * NOISE_EDGE).clamp(1e-6, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::sound::testing::{pitch, render};

    #[test]
    fn a_tone_has_its_length_and_pitch() {
        for wave in [Wave::Square, Wave::Triangle] {
            let samples = render(&Tune::new([Note::tone(wave, 440, 500)]));
            assert_eq!(samples.len(), SAMPLE_RATE as usize / 2);
            assert!(pitch(&samples).abs_diff(440) <= 4, "{}", pitch(&samples));
        }
    }

    #[test]
    fn no_sample_passes_the_peak_that_it_declares() {
        for wave in [Wave::Square, Wave::Triangle, Wave::Noise] {
            let mut voice = Voice::new(Tune::new([Note::slide(wave, 0, 12_000, 2000)]));
            assert!(
                voice.all(|it| it.level.abs() <= it.peak * 1.0001),
                "{wave:?}"
            );
        }
    }

    #[test]
    fn the_series_is_a_sine() {
        for cycles in (0..300).map(|it| f64::from(it) / 97.0) {
            assert!((sine(cycles) - (cycles * TAU).sin()).abs() < 1e-9);
        }
    }
}
