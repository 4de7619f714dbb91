//! Whether one colour can be read on another, by the contrast ratio of the WCAG.

use super::Colour;

/// The WCAG's least for text, with a margin for displays of 8 bits a channel.
const MIN_RATIO: f32 = 4.55;

/// The light that each sRGB level gives. `powf` would have every start load the C maths library.
const LINEAR: [f32; 256] = {
    let (mut table, mut index) = ([0.0; 256], 0);
    while index < table.len() {
        let level = index as f32 / 255.0;
        let base = (level + 0.055) / 1.055;
        // The power 2.4 is the square times its fifth root, which Newton's method finds.
        let (square, mut root, mut steps) = (base * base, 1.0, 0);
        while steps < 12 {
            root = (4.0 * root + square / (root * root * root * root)) / 5.0;
            steps += 1;
        }
        table[index] = if level <= 0.04045 {
            level / 12.92
        } else {
            square * root
        };
        index += 1;
    }
    table
};

impl Colour {
    /// From 1 for the same colour to 21 for black and white.
    pub fn contrast_ratio(self, other: Self) -> f32 {
        let [one, other] = [self, other].map(|it| it.relative_luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    fn relative_luminance(self) -> f32 {
        let [red, green, blue] = self.bytes().map(|it| LINEAR[usize::from(it)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn is_legible_on(self, ground: Self) -> bool {
        self.contrast_ratio(ground) >= MIN_RATIO
    }

    /// Black or white, whichever reads better on it. One of them is always legible.
    pub fn best_ink(self) -> Self {
        if self.contrast_ratio(Self::BLACK) >= self.contrast_ratio(Self::WHITE) {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    /// This colour, made only as much darker or lighter as it must be to be read on `ground`.
    pub fn legible_on(self, ground: Self) -> Self {
        let best = ground.best_ink();
        let mut shades = (0..100).map(|percent| self.mix(best, percent));
        shades.find(|it| it.is_legible_on(ground)).unwrap_or(best)
    }

    /// A ground `percent` of the way to `other`, or as far as `ink` can still be read on it.
    pub fn mix_legibly(self, other: Self, percent: u8, ink: Self) -> Self {
        let mut shades = (1..=percent).rev().map(|share| self.mix(other, share));
        shades.find(|&it| ink.is_legible_on(it)).unwrap_or(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_are_the_published_ones() {
        for (colour, ratio) in [(0x000000, 21.0), (0x767676, 4.54), (0x0000ff, 8.59)] {
            let found = Colour::hex(colour).contrast_ratio(Colour::WHITE);
            assert!((found - ratio).abs() < 0.01, "{colour:06x}: {found}");
        }
    }
}
