//! Adds up the tunes that are playing.

use super::Tune;
use super::synth::{SAMPLE_RATE, Voice};

/// More tunes at once would be noise. A further one is dropped, since cutting one short would click.
const MAX_VOICES: usize = 12;
/// The greatest sample, with room left for a sound server's resampling.
const CEILING: f32 = 0.9;
/// A change of volume from none to full takes 20 ms, or it would click.
const MAX_GAIN_STEP: f32 = 50.0 / SAMPLE_RATE as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VolumeChange {
    Down,
    Up,
}

impl Volume {
    pub const SILENT: Self = Self(0);
    pub const FULL: Self = Self(100);
    const STEP: u8 = 10;

    pub fn new(percent: u8) -> Self {
        Self(percent.min(Self::FULL.0))
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn changed(self, change: VolumeChange) -> Self {
        Self::new(match change {
            VolumeChange::Down => self.0.saturating_sub(Self::STEP),
            VolumeChange::Up => self.0 + Self::STEP,
        })
    }

    /// The square makes the steps sound more nearly equal.
    fn gain(self) -> f32 {
        let share = f32::from(self.0) / 100.0;
        share * share
    }
}

pub struct Mixer {
    voices: Vec<Voice>,
    volume: Volume,
    /// On its way to the volume's.
    gain: f32,
}

impl Mixer {
    pub fn new(volume: Volume) -> Self {
        Self {
            voices: Vec::new(),
            volume,
            gain: volume.gain(),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.voices.is_empty()
    }

    pub fn add(&mut self, tune: Tune) {
        if self.is_idle() {
            self.gain = self.volume.gain();
        }
        if self.voices.len() < MAX_VOICES {
            self.voices.push(Voice::new(tune));
        }
    }

    pub fn set_volume(&mut self, volume: Volume) {
        self.volume = volume;
    }

    /// Starts every tune again.
    pub fn rewind(&mut self) {
        self.voices = self.drain().map(Voice::new).collect();
    }

    /// Stops every tune, and gives them.
    pub fn drain(&mut self) -> impl Iterator<Item = Tune> {
        self.voices.drain(..).map(Voice::into_tune)
    }

    pub fn fill(&mut self, block: &mut [i16]) {
        let wanted_gain = self.volume.gain();
        for place in block {
            let (mut level, mut peak) = (0.0, 0.0);
            for sample in self.voices.iter_mut().filter_map(Voice::next) {
                (level, peak) = (level + sample.level, peak + sample.peak);
            }
            self.gain += (wanted_gain - self.gain).clamp(-MAX_GAIN_STEP, MAX_GAIN_STEP);
            // The limit follows the notes' envelopes and not their waves, so it bends no wave.
            let gain = self.gain.min(CEILING / peak.max(CEILING));
            *place = (level * gain * f32::from(i16::MAX)) as i16;
        }
        self.voices.retain(|voice| !voice.has_ended());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::sound::testing::{assert_smooth, render};
    use crate::host::{Note, Wave};

    fn tone(hertz: u16) -> Tune {
        Tune::new([Note::tone(Wave::Triangle, hertz, 100)])
    }

    fn next(mixer: &mut Mixer, milliseconds: usize) -> Vec<i16> {
        let mut samples = vec![0; milliseconds * SAMPLE_RATE as usize / 1000];
        mixer.fill(&mut samples);
        samples
    }

    fn peak(samples: &[i16]) -> f32 {
        f32::from(samples.iter().map(|it| it.unsigned_abs()).max().unwrap()) / 32768.0
    }

    #[test]
    fn a_tune_starts_at_once_over_one_that_is_playing() {
        let mut mixer = Mixer::new(Volume::FULL);
        mixer.add(tone(440));
        let offset = next(&mut mixer, 40).len();
        mixer.add(tone(660));
        let (first, second) = (render(&tone(440)), render(&tone(660)));
        for (index, mixed) in next(&mut mixer, 100).into_iter().enumerate() {
            let sum = first.get(offset + index).unwrap_or(&0) + second[index];
            assert!(mixed.abs_diff(sum) <= 2, "{mixed} for {sum} at {index}");
        }
        assert!(next(&mut mixer, 1).iter().all(|&it| it == 0) && mixer.is_idle());
    }

    #[test]
    fn any_number_of_tunes_in_step_neither_clip_nor_click() {
        for wave in [Wave::Square, Wave::Triangle, Wave::Noise] {
            let mut mixer = Mixer::new(Volume::FULL);
            (0..100).for_each(|_| mixer.add(Tune::new([Note::slide(wave, 50, 5000, 200)])));
            assert_eq!(mixer.voices.len(), MAX_VOICES);
            let samples = next(&mut mixer, 201);
            assert!((0.7..=CEILING).contains(&peak(&samples)), "{wave:?}");
            // Noise at this level is rough by itself.
            if wave != Wave::Noise {
                assert_smooth(&samples);
            }
        }
    }

    #[test]
    fn half_the_volume_is_a_quarter_of_the_level() {
        let mut mixer = Mixer::new(Volume::FULL);
        mixer.set_volume(Volume::new(50));
        mixer.add(tone(440));
        let ratio = peak(&next(&mut mixer, 100)) / peak(&render(&tone(440)));
        assert!((ratio - 0.25).abs() < 0.001, "{ratio}");
    }

    #[test]
    fn muting_fades_a_tune_that_is_playing() {
        let mut mixer = Mixer::new(Volume::FULL);
        mixer.add(tone(440));
        let before = next(&mut mixer, 23);
        mixer.set_volume(Volume::SILENT);
        assert_smooth(&[before, next(&mut mixer, 21)].concat());
        assert!(peak(&next(&mut mixer, 10)) == 0.0 && !mixer.is_idle());
    }
}
