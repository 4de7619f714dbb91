//! Tells which entries of a file meant for `xrdb` would depend on its C preprocessor. Nothing is
//! expanded or evaluated.

use rustc_hash::FxHashSet;

/// Those of `xrdb`'s own macros that can stand for a value.
const PREDEFINED: [&[u8]; 9] = [
    b"HOST",
    b"SERVERHOST",
    b"CLIENTHOST",
    b"WIDTH",
    b"HEIGHT",
    b"X_RESOLUTION",
    b"Y_RESOLUTION",
    b"PLANES",
    b"CLASS",
];

/// What the directives so far have said, in a file and those that it includes.
#[derive(Default)]
pub struct Directives {
    open_conditions: usize,
    macros: FxHashSet<Box<[u8]>>,
}

impl Directives {
    /// Takes the text after a `#`.
    pub fn note(&mut self, directive: &[u8]) {
        let mut words = words(directive);
        match (words.next().unwrap_or_default(), words.next()) {
            (b"if" | b"ifdef" | b"ifndef", _) => self.open_conditions += 1,
            (b"endif", _) => self.open_conditions = self.open_conditions.saturating_sub(1),
            (b"define", Some(name)) => drop(self.macros.insert(name.into())),
            (b"undef", Some(name)) if self.open_conditions == 0 => drop(self.macros.remove(name)),
            _ => {}
        }
    }

    /// Whether an entry here, with this value, is conditional or uses a macro.
    pub fn affect(&self, value: &[u8]) -> bool {
        let is_macro = |word| self.macros.contains(word) || PREDEFINED.contains(&word);
        self.open_conditions > 0 || words(value).any(is_macro)
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    words.filter(|word| !word.is_empty())
}

/// Turns each `/* */` into blanks, keeping the line numbers. A `/*` that is in quotes or is never
/// closed, as in `! see ~/themes/*`, opens no comment.
pub fn blank_comments(text: &mut [u8]) {
    let mut at = 0;
    while at < text.len() {
        match &text[at..] {
            [b'"', rest @ ..] => {
                let mut line = rest.iter().take_while(|&&byte| byte != b'\n');
                at += line.position(|&byte| byte == b'"').map_or(1, |end| end + 2);
            }
            [b'/', b'*', rest @ ..] => {
                let Some(length) = rest.windows(2).position(|pair| pair == b"*/") else {
                    return;
                };
                let comment = text[at..at + length + 4].iter_mut();
                (comment.filter(|byte| **byte != b'\n')).for_each(|byte| *byte = b' ');
                at += length + 4;
            }
            _ => at += 1,
        }
    }
}
