//! Best times, with a table for each field and each set of rules.

use std::time::Duration;

use super::rules::{Field, Setup, Variant};
use super::settings::Preset;
use crate::scores::{Category, Column, Rank, Score, Spec};

const MODERN_SUFFIX: &str = "-modern";

pub static SPEC: Spec = Spec {
    name: "xminesweep",
    columns: &[Column::tenths("tenths", "Time")],
    ranking: &[Rank::Lowest(0)],
    title,
    ..Spec::USUAL
};

/// Such as `30x16-99` or `30x16-99-modern`.
pub fn category(Setup { field, variant }: Setup) -> Category {
    let suffix = if variant == Variant::Modern {
        MODERN_SUFFIX
    } else {
        ""
    };
    Category::stock(&format!(
        "{}x{}-{}{suffix}",
        field.columns(),
        field.rows(),
        field.mines()
    ))
}

pub fn score(setup: Setup, time: Duration) -> Score {
    Score::new(category(setup), [time.as_millis() as u64 / 100])
}

fn title(name: &str) -> String {
    let (shape, rules) = name
        .strip_suffix(MODERN_SUFFIX)
        .map_or((name, ""), |shape| (shape, ", modern rules"));
    let Some(field) = parse_field(shape) else {
        return name.to_owned();
    };
    match Preset::ALL
        .into_iter()
        .find(|preset| preset.field() == field)
    {
        Some(preset) => format!("{}: {field}{rules}", preset.name()),
        None => format!("{field}{rules}"),
    }
}

fn parse_field(shape: &str) -> Option<Field> {
    let (size, mines) = shape.split_once('-')?;
    let (columns, rows) = size.split_once('x')?;
    Field::sized(columns.parse().ok()?, rows.parse().ok()?)
        .ok()?
        .with_count(mines)
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_and_variant_has_its_own_stored_name_and_title() {
        let tiny = Field::sized(3, 4).unwrap();
        for (field, variant, name, heading) in [
            (
                Field::EXPERT,
                Variant::Original,
                "30x16-99",
                "Expert: 30 x 16, 99 mines",
            ),
            (
                tiny,
                Variant::Modern,
                "3x4-1-modern",
                "3 x 4, 1 mine, modern rules",
            ),
        ] {
            assert_eq!(category(Setup { field, variant }).name(), name);
            assert_eq!(title(name), heading);
        }
        assert_eq!(title("0x0-junk"), "0x0-junk");
    }
}
