//! Short tunes, as the games write them.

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
    pub(super) wave: Wave,
    pub(super) from: u16,
    pub(super) to: u16,
    pub(super) milliseconds: u16,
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    pub(super) notes: Vec<Note>,
    /// Whether the X bell stands in where no player program works.
    pub bell_fallback: bool,
}

impl Tune {
    /// A tune that is silent where no player program works.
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
}
