//! Values that only terminals understand, which people set for all programs at once.

use super::database::Entry;

/// Whether this is a fontconfig pattern, such as `xft:Hack:size=9`. No core font's name has a colon.
pub(super) fn is_font_pattern(name: &str) -> bool {
    name.contains(':')
}

/// `rgba:r/g/b/a`, `[90]#rrggbb` or `#rrggbbaa`.
fn is_translucent(colour: &str) -> bool {
    let has_alpha = |digits: &str| digits.len() == 8 && u32::from_str_radix(digits, 16).is_ok();
    colour.starts_with("rgba:")
        || colour.starts_with('[')
        || colour.strip_prefix('#').is_some_and(has_alpha)
}

/// Whether the entry names no program, and has a value of this kind.
pub(super) fn is_meant_for_them(entry: &Entry) -> bool {
    let value = || entry.written().shown().to_ascii_lowercase();
    entry.pattern.is_wildcard()
        && match &*entry.pattern.last_word().to_ascii_lowercase() {
            b"font" => is_font_pattern(&value()),
            b"foreground" | b"background" | b"bordercolor" => is_translucent(&value()),
            _ => false,
        }
}
