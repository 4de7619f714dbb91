//! Short tunes, and the samples that they become.

use crate::base::Rng;

pub const SAMPLE_RATE: u32 = 22_050;
const LOUDNESS: f32 = 7000.0;
/// Each note rises and falls over this many samples, or its ends would click.
const RAMP: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Square,
    Triangle,
    /// Hiss, whose pitch is how often it changes.
    Noise,
}

/// A tone that slides from one pitch to another, in hertz, and dies away a little.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    wave: Wave,
    from: u16,
    to: u16,
    milliseconds: u16,
}

impl Note {
    pub const fn tone(wave: Wave, hertz: u16, milliseconds: u16) -> Self {
        Self::slide(wave, hertz, hertz, milliseconds)
    }

    pub const fn slide(wave: Wave, from: u16, to: u16, milliseconds: u16) -> Self {
        Self {
            wave,
            from,
            to,
            milliseconds,
        }
    }

    fn samples(self) -> impl Iterator<Item = i16> {
        let count = SAMPLE_RATE * u32::from(self.milliseconds) / 1000;
        let mut cycles = 0.0_f32;
        (0..count).map(move |index| {
            let progress = index as f32 / count as f32;
            let hertz = f32::from(self.from) * (1.0 - progress) + f32::from(self.to) * progress;
            cycles += hertz / SAMPLE_RATE as f32;
            let level = match self.wave {
                Wave::Square => 0.6_f32.copysign(cycles.fract() - 0.5),
                Wave::Triangle => 4.0 * (cycles.fract() - 0.5).abs() - 1.0,
                Wave::Noise => Rng::new(cycles as u64).below(201) as f32 / 100.0 - 1.0,
            };
            let ramp = (index.min(count - 1 - index) as f32 / RAMP).min(1.0);
            (level * ramp * (1.0 - progress / 2.0) * LOUDNESS) as i16
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    notes: Vec<Note>,
    /// Whether the X bell stands in where there is no player program.
    pub bell_fallback: bool,
}

impl Tune {
    /// A tune that is silent where there is no player program.
    pub fn new(notes: impl IntoIterator<Item = Note>) -> Self {
        Self {
            notes: notes.into_iter().collect(),
            bell_fallback: false,
        }
    }

    /// From pairs of hertz and milliseconds.
    pub fn melody(wave: Wave, notes: &[(u16, u16)]) -> Self {
        Self::new(
            notes
                .iter()
                .map(|&(hertz, length)| Note::tone(wave, hertz, length)),
        )
    }

    pub fn or_bell(self) -> Self {
        Self {
            bell_fallback: true,
            ..self
        }
    }

    /// Signed 16-bit little-endian mono samples.
    pub fn pcm(&self) -> Vec<u8> {
        self.notes
            .iter()
            .flat_map(|note| note.samples())
            .flat_map(i16::to_le_bytes)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_length_and_pitch() {
        let samples: Vec<i16> = Note::tone(Wave::Square, 440, 1000).samples().collect();
        let rises = samples
            .windows(2)
            .filter(|pair| pair[0] < 0 && pair[1] > 0)
            .count();
        assert_eq!(samples.len(), SAMPLE_RATE as usize);
        assert!(rises.abs_diff(440) <= 1, "{rises}");
    }
}
