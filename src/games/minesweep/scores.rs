//! Best times, with a table for each field and each set of rules.

use super::rules::{Minefield, Setup, Variant};
use super::settings::{Preset, parse_field, show_field};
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
    Category::stock(&(show_field(field) + suffix))
}

pub fn score(game: &Minefield) -> Score {
    Score::new(category(game.setup()), [game.time()])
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::minesweep::rules::Field;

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
