//! The hedge's two colours, and their fades.

use crate::gfx::Colour;

/// A thirty-first of a channel's range, once every two frames.
const STEP: u16 = 2114;
/// Frames to go once round the rainbow.
const LAP: u32 = 384;

/// The colours of the pattern's lines and of its ground, on their way to another pair.
#[derive(Clone, Copy, Debug)]
pub struct Fade {
    pub colours: [Colour; 2],
    is_due: bool,
}

impl Fade {
    pub fn at(colours: [Colour; 2]) -> Self {
        Self {
            colours,
            is_due: false,
        }
    }

    /// One frame's progress.
    pub fn towards(&mut self, target: [Colour; 2]) {
        self.is_due = !self.is_due;
        if !self.is_due {
            self.colours = [0, 1].map(|i| step(self.colours[i], target[i]));
        }
    }
}

/// Two complementary colours.
pub fn rainbow(frame: u32) -> [Colour; 2] {
    [0, LAP / 2].map(|ahead| hue(frame % LAP + ahead))
}

fn step(from: Colour, to: Colour) -> Colour {
    let (from, to) = (from.channels(), to.channels());
    let near = |i: usize| to[i].clamp(from[i].saturating_sub(STEP), from[i].saturating_add(STEP));
    Colour::from_channels([0, 1, 2].map(near))
}

fn hue(frame: u32) -> Colour {
    const SIXTH: u32 = LAP / 6;
    let level = |thirds_ahead: u32| {
        let from_peak = ((frame + thirds_ahead * LAP / 3 + LAP / 2) % LAP).abs_diff(LAP / 2);
        ((2 * SIXTH).saturating_sub(from_peak).min(SIXTH) * u32::from(u16::MAX) / SIXTH) as u16
    };
    Colour::from_channels([0, 2, 1].map(level))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fade_crosses_the_whole_range_in_62_frames() {
        let target = [Colour::WHITE, Colour::BLACK];
        let mut fade = Fade::at([Colour::BLACK, Colour::WHITE]);
        for _ in 0..62 {
            assert_ne!(fade.colours, target);
            fade.towards(target);
        }
        assert_eq!(fade.colours, target);
    }

    #[test]
    fn the_rainbows_colours_are_complementary() {
        for frame in 0..LAP {
            let [one, other] = rainbow(frame).map(Colour::channels);
            assert!((0..3).all(|i| one[i].abs_diff(u16::MAX - other[i]) <= 1));
        }
        assert_eq!(hue(LAP / 3).channels(), [0, u16::MAX, 0]);
    }
}
