//! The standard fields, and how any field is written in options, IDs and score files.

use super::rules::Field;
use super::words;
use crate::base::Message;
use crate::settings::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Beginner,
    Intermediate,
    Expert,
    Original,
}

impl Preset {
    pub const ALL: [Self; 4] = [
        Self::Beginner,
        Self::Intermediate,
        Self::Expert,
        Self::Original,
    ];

    pub fn of(field: Field) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.field() == field)
    }

    pub fn field(self) -> Field {
        match self {
            Self::Beginner => Field::BEGINNER,
            Self::Intermediate => Field::INTERMEDIATE,
            Self::Expert => Field::EXPERT,
            Self::Original => Field::ORIGINAL,
        }
    }

    /// For the command line and the listings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Intermediate => "Intermediate",
            Self::Expert => "Expert",
            Self::Original => "Original",
        }
    }

    pub const fn caption(self) -> Message {
        match self {
            Self::Beginner => words::BEGINNER_ITEM,
            Self::Intermediate => words::INTERMEDIATE_ITEM,
            Self::Expert => words::EXPERT_ITEM,
            Self::Original => words::ORIGINAL_FIELD_ITEM,
        }
    }
}

/// As `30x16-99`. Score files hold this form, so it must never change.
pub fn show_field(field: Field) -> String {
    format!("{}x{}-{}", field.columns(), field.rows(), field.mines())
}

pub fn parse_field(text: &str) -> Option<Field> {
    let (size, mines) = text.split_once('-')?;
    let (columns, rows) = size.split_once('x')?;
    let field = Field::sized(columns.parse().ok()?, rows.parse().ok()?).ok()?;
    field.with_count(mines).ok()
}

impl Value for Field {
    fn expected() -> String {
        "beginner, intermediate, expert, original, or a field such as 40x20-150".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        let is_named = |preset: &Preset| preset.name().eq_ignore_ascii_case(text.trim());
        let preset = Preset::ALL.into_iter().find(is_named);
        preset
            .map(Preset::field)
            .or_else(|| parse_field(text.trim()))
    }

    fn show(&self) -> String {
        Preset::of(*self).map_or_else(|| show_field(*self), |it| it.name().to_lowercase())
    }
}
