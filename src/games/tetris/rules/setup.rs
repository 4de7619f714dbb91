//! What a game starts from, and the speeds and points that follow from it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::shape::{PerKind, Shape, TileSet};

/// The rules' unit of time: one frame of a PAL Amiga.
pub const TICK: Duration = Duration::from_millis(20);
pub const TICKS_PER_SECOND: u32 = 1000 / TICK.as_millis() as u32;
const LINES_PER_LEVEL: u32 = 10;
const MARATHON_LINES: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    Original,
    /// With a bag, shadow, hold, wall kicks, lock delay, instant drop and a longer preview.
    Modern,
    Marathon,
    Sprint,
    Ultra,
}

impl Style {
    pub const ALL: [Self; 5] = [
        Self::Original,
        Self::Modern,
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
    ];

    /// Whether it is one of the modes that are played by today's common rules.
    pub fn is_guideline(self) -> bool {
        !matches!(self, Self::Original | Self::Modern)
    }

    /// How many of the coming pieces are known.
    pub fn previews(self) -> usize {
        match self {
            Self::Original => 1,
            Self::Modern => 3,
            Self::Marathon | Self::Sprint | Self::Ultra => 5,
        }
    }

    /// The lines that complete a game.
    pub fn goal(self) -> Option<u32> {
        match self {
            Self::Marathon => Some(MARATHON_LINES),
            Self::Sprint => Some(40),
            Self::Original | Self::Modern | Self::Ultra => None,
        }
    }

    /// The ticks that complete a game.
    pub fn time_limit(self) -> Option<u32> {
        (self == Self::Ultra).then_some(120 * TICKS_PER_SECOND)
    }

    pub fn has_levels(self) -> bool {
        !matches!(self, Self::Sprint | Self::Ultra)
    }
}

/// A position on one of the two sliders in Options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct SliderValue(u8);

impl SliderValue {
    pub const MAX: u8 = 20;

    pub fn clamped(value: u8) -> Self {
        Self(value.min(Self::MAX))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for SliderValue {
    type Error = String;

    fn try_from(value: u8) -> Result<Self, String> {
        match value {
            0..=Self::MAX => Ok(Self(value)),
            _ => Err(format!("{value} is above the limit of {}", Self::MAX)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Setup {
    pub style: Style,
    pub start_level: SliderValue,
    pub pull_down_speed: SliderValue,
    pub tiles: TileSet,
    /// The clockwise quarter turns that each kind kept from the game before.
    pub turns: PerKind<u8>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            style: Style::Original,
            start_level: SliderValue(0),
            pull_down_speed: SliderValue(SliderValue::MAX),
            tiles: Shape::STANDARD,
            turns: PerKind::default(),
        }
    }
}

impl Setup {
    /// This setup, with the default in each field that its style ignores.
    pub fn essential(self) -> Self {
        let usual = Self {
            style: self.style,
            ..Self::default()
        };
        match self.style {
            Style::Original | Style::Modern => self,
            Style::Marathon => Self {
                start_level: self.start_level,
                ..usual
            },
            Style::Sprint | Style::Ultra => usual,
        }
    }

    pub(super) fn level(&self, lines: u32) -> u32 {
        let start = u32::from(self.start_level.0);
        match self.style {
            Style::Original | Style::Modern => start + lines / LINES_PER_LEVEL,
            Style::Marathon => start.max(1 + lines.min(MARATHON_LINES - 1) / LINES_PER_LEVEL),
            Style::Sprint | Style::Ultra => 1,
        }
    }

    /// The ticks between rows while a piece is pulled down. May be zero.
    pub(super) fn pull_down_delay(&self) -> u32 {
        u32::from(SliderValue::MAX - self.pull_down_speed.0) / 2
    }
}

/// The ticks between rows while a piece falls freely. Zero from level 20.
pub(super) fn fall_delay(level: u32) -> u32 {
    2 * u32::from(SliderValue::MAX).saturating_sub(level)
}

/// The points for clearing `rows` at once, at the level reached by clearing them.
pub(super) fn points_for_rows(rows: u32, level: u32) -> u32 {
    let each = if level == 0 { 5 } else { 10 * level };
    each.saturating_mul(rows * rows)
}
