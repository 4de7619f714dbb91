//! A palette's defaults as resource lines: one for each distinct value of each colour.

use super::resource_line;
use crate::gfx::Colour;
use crate::settings::environment::without_repeats;
use crate::settings::palette::{Palette, PaletteColour};
use crate::settings::value::Value;

type Variant = &'static [&'static str];

/// The text of `-help -colours`.
pub(super) fn listing(class: &str, palette: &Palette) -> String {
    let words_at = |depth| {
        without_repeats(
            palette
                .variants
                .iter()
                .filter_map(|it| it.get(depth).copied()),
        )
    };
    let levels = (0..).map(words_at).take_while(|words| !words.is_empty());
    let path: String = levels
        .map(|words| format!("{{{}}}.", words.join(",")))
        .collect();
    let mut text = format!("!Colour resources\n!{class}*{path}<name>:<color>\n");
    for colour in (palette.colours)() {
        text.extend(lines(class, palette, &colour));
    }
    text
}

pub(super) fn lines(class: &str, palette: &Palette, colour: &PaletteColour) -> Vec<String> {
    let mut lines = Vec::new();
    for value in without_repeats(colour.defaults.iter().flatten()) {
        let uses = |(variant, default): (&Variant, &Option<Colour>)| {
            (*default == Some(*value)).then_some(*variant)
        };
        let variants = palette.variants.iter().zip(&colour.defaults);
        let users: Vec<Variant> = variants.filter_map(uses).collect();
        for prefix in prefixes(&users, palette.variants) {
            let pattern = format!("{class}*{prefix}{}", colour.class);
            lines.push(resource_line(&pattern, value.show()));
        }
    }
    lines
}

/// The shortest patterns that reach these variants. The empty one reaches all, and relies on the
/// other values' patterns being more specific.
fn prefixes(users: &[Variant], all: &[Variant]) -> Vec<String> {
    let are_exactly = |test: &dyn Fn(Variant) -> bool| {
        users.len() > 1 && all.iter().all(|it| test(it) == users.contains(it))
    };
    let (first, last) = (users[0][0], users[0][users[0].len() - 1]);
    if users.len() * 2 > all.len() || are_exactly(&|it| it.len() == 1) {
        vec![String::new()]
    } else if are_exactly(&|it| it.first() == Some(&first)) {
        vec![format!("{first}*")]
    } else if are_exactly(&|it| it.last() == Some(&last)) {
        vec![format!("{last}.")]
    } else {
        users.iter().map(|it| it.join(".") + ".").collect()
    }
}
