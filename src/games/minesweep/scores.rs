//! Best times, with a table for each field and each set of rules.

use super::presets::{Preset, parse_field, show_field};
use super::rules::{Field, Minefield, Setup, Variant};
use super::words;
use crate::scores::{self, Category, Column, Rank, Score, Spec};

pub static SPEC: Spec = Spec {
    name: "xminesweep",
    columns: &[Column::tenths("tenths", scores::words::TIME)],
    ranking: &[Rank::Lowest(0)],
    title,
    in_window,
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

/// Such as `Expert: 30 x 16, 99 mines`, for the listings.
fn title(name: &str) -> String {
    let Some(Setup { field, variant, .. }) = setup_named(name) else {
        return name.to_owned();
    };
    let preset = Preset::of(field).map_or(String::new(), |it| format!("{}: ", it.name()));
    match suffix(variant).strip_prefix('-') {
        Some(rules) => format!("{preset}{field}, {rules} rules"),
        None => format!("{preset}{field}"),
    }
}

fn in_window(table: &Category, heading: &str) -> String {
    let Some(Setup { field, variant, .. }) = setup_named(table.name()) else {
        return heading.to_owned();
    };
    let message = match variant {
        Variant::Original => return field_title(field),
        Variant::Standard => words::STANDARD_TABLE,
        Variant::Modern => words::MODERN_TABLE,
    };
    message.with("field", field_title(field)).text()
}

/// Such as `30 x 16, 99 mines`, for a window.
pub fn describe_field(field: Field) -> String {
    let message = match field.mines() {
        1 => words::FIELD_OF_ONE,
        _ => words::FIELD,
    };
    let size = message
        .with("columns", field.columns())
        .with("rows", field.rows());
    size.with("mines", field.mines()).text()
}

/// With the name of its preset in front, if it is one.
pub fn field_title(field: Field) -> String {
    match Preset::of(field) {
        Some(preset) => format!("{}: {}", preset.caption().plain(), describe_field(field)),
        None => describe_field(field),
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
            assert_eq!(in_window(&Category::stock(name), ""), heading);
        }
        assert_eq!(title("0x0-junk"), "0x0-junk");
    }
}
