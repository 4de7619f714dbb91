//! Colours, with the 16-bit channels that X uses.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Colour {
    pub red: u16,
    pub green: u16,
    pub blue: u16,
}

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    /// `0xRRGGBB`, widened as X widens `#RRGGBB`: the low bytes are zero.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::from_bytes([red, green, blue])
    }

    pub const fn from_bytes([red, green, blue]: [u8; 3]) -> Self {
        Self {
            red: (red as u16) << 8,
            green: (green as u16) << 8,
            blue: (blue as u16) << 8,
        }
    }

    pub fn from_channels([red, green, blue]: [u16; 3]) -> Self {
        Self { red, green, blue }
    }

    pub fn channels(self) -> [u16; 3] {
        [self.red, self.green, self.blue]
    }

    pub fn bytes(self) -> [u8; 3] {
        self.channels().map(|channel| (channel >> 8) as u8)
    }

    /// Brightness as the eye sees it, and as a grey visual shows it.
    pub fn luminance(self) -> u16 {
        let [red, green, blue] = self.channels().map(u32::from);
        ((30 * red + 59 * green + 11 * blue) / 100) as u16
    }

    pub fn is_light(self) -> bool {
        self.luminance() >= 0x8000
    }

    /// Black or white, whichever stands out against it.
    pub fn contrast(self) -> Self {
        if self.is_light() {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    /// The colour `percent` of the way to `other`.
    pub fn mix(self, other: Self, percent: u8) -> Self {
        let share = u32::from(percent.min(100));
        let (from, to) = (self.channels(), other.channels());
        let blend =
            |i: usize| (u32::from(from[i]) * (100 - share) + u32::from(to[i]) * share) / 100;
        Self::from_channels([0, 1, 2].map(|i| blend(i) as u16))
    }

    /// How different two colours look, in the colour space of the original xmris, whose figures
    /// `-colours` prints.
    pub fn distance(self, other: Self) -> u64 {
        let axes = self.point().into_iter().zip(other.point());
        axes.map(|(a, b)| a.abs_diff(b).pow(2) / 4).sum()
    }

    fn point(self) -> [i64; 3] {
        let [red, green, blue] = self.channels().map(i64::from);
        [
            (blue - red) * 28378 / 65536,
            (green - (red + blue) / 2) / 2,
            (3 * red + 4 * green + blue) / 8,
        ]
    }
}

/// `#RRRRGGGGBBBB`.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:04X}{:04X}{:04X}", self.red, self.green, self.blue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distance_is_the_originals() {
        assert_eq!(Colour::hex(0xee0000).distance(Colour::BLACK), 362_513_713);
    }
}
