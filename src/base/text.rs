//! Line breaking, for windows and for listings, and quoting for the shell.

use std::ffi::OsStr;

/// A word as it must be typed in a POSIX shell.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let (quoter, word) = (shlex::Quoter::new(), word.as_ref().to_string_lossy());
    (quoter.allow_nul(true).quote(&word).unwrap_or_default()).into_owned()
}

/// Joins words with spaces into lines of at most `width`, as `measure` gives it. A word that is
/// wider has a line to itself.
pub fn wrap<'a, Width: PartialOrd>(
    words: impl IntoIterator<Item = &'a str>,
    width: Width,
    measure: impl Fn(&str) -> Width,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines
            .last_mut()
            .map(|line| (format!("{line} {word}"), line))
        {
            Some((longer, line)) if measure(&longer) <= width => *line = longer,
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_filled_and_a_long_word_stands_alone() {
        let words = "a bb c unbreakable d".split(' ');
        assert_eq!(wrap(words, 4, str::len), ["a bb", "c", "unbreakable", "d"]);
    }
}
