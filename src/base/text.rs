//! Line breaking, for windows and for listings.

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
