//! Best times, with a table for each field and each set of rules.

use super::rules::{Field, Minefield, Setup, Variant};
use super::settings::{Preset, parse_field, show_field};
use crate::scores::{self, Category, Column, Rank, Score, Spec};

pub static SPEC: Spec = Spec {
    name: "xminesweep",
    columns: &[Column::tenths("tenths", scores::words::TIME)],
    ranking: &[Rank::Lowest(0)],
    title,
    ..Spec::USUAL
};

/// Score files hold these, so they must never change.
fn suffix(variant: Variant) -> &'static str {
    match variant {
        Variant::Original => "",
        Variant::Standard => "-standard",
        Variant::Modern => "-modern",
    }
}

/// Such as `30x16-99` or `30x16-99-modern`.
pub fn category(setup: Setup) -> Category {
    Category::stock(&(show_field(setup.field) + suffix(setup.variant)))
}

/// The setup whose [`category`] has this name.
pub fn setup_named(name: &str) -> Option<Setup> {
    Variant::ALL.into_iter().find_map(|variant| {
        let field = parse_field(name.strip_suffix(suffix(variant))?)?;
        Some(Setup::new(field, variant))
    })
}

pub fn score(game: &Minefield) -> Score {
    Score::new(category(game.setup()), [game.time()])
}

pub fn show_time(tenths: u64) -> String {
    SPEC.columns[0].text(tenths)
}

/// Such as `Expert: 30 x 16, 99 mines`.
pub fn field_title(field: Field) -> String {
    Preset::of(field).map_or_else(|| field.to_string(), |it| format!("{}: {field}", it.name()))
}

fn title(name: &str) -> String {
    let Some(Setup { field, variant, .. }) = setup_named(name) else {
        return name.to_owned();
    };
    match suffix(variant).strip_prefix('-') {
        Some(rules) => format!("{}, {rules} rules", field_title(field)),
        None => field_title(field),
    }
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
                Field::BEGINNER,
                Variant::Standard,
                "9x9-10-standard",
                "Beginner: 9 x 9, 10 mines, standard rules",
            ),
            (
                tiny,
                Variant::Modern,
                "3x4-1-modern",
                "3 x 4, 1 mine, modern rules",
            ),
        ] {
            assert_eq!(category(Setup::new(field, variant)).name(), name);
            assert_eq!(title(name), heading);
        }
        assert_eq!(title("0x0-junk"), "0x0-junk");
    }
}
