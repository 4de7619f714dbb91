//! A comment of a garden file. It keeps its own layout until its words are changed.

const OPENING: &str = "/*";
/// Of a comment that belongs to the garden after it.
const GARDEN_OPENING: &str = "/*!";
const CLOSING: &str = "*/";

/// With its delimiters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    /// `None` unless `source` is exactly one comment.
    pub fn parse(source: &str) -> Option<Self> {
        let inside = source.strip_prefix(OPENING)?.strip_suffix(CLOSING)?;
        (!inside.contains(CLOSING)).then(|| Self(source.to_owned()))
    }

    pub fn new(words: &str) -> Self {
        Self::laid_out(OPENING, words)
    }

    /// `None` if there are no words.
    pub fn for_garden(words: &str) -> Option<Self> {
        (!words.trim().is_empty()).then(|| Self::laid_out(GARDEN_OPENING, words))
    }

    fn laid_out(opening: &str, words: &str) -> Self {
        // Those two marks together would end the comment early.
        let words = words.replace(CLOSING, "* /");
        let line = |line| format!(" * {line}").trim_end().to_owned() + "\n";
        let lines: String = words.trim_end().lines().map(line).collect();
        Self(format!("{opening}\n{lines} {CLOSING}"))
    }

    pub fn is_for_garden(&self) -> bool {
        self.0.starts_with(GARDEN_OPENING)
    }

    pub fn source(&self) -> &str {
        &self.0
    }

    /// Without the delimiters, and without the stars that start its lines.
    pub fn words(&self) -> String {
        let inside = &self.0[OPENING.len()..self.0.len() - CLOSING.len()];
        let lines = inside
            .strip_prefix('!')
            .unwrap_or(inside)
            .lines()
            .map(|line| match line.trim().strip_prefix('*') {
                Some(rest) => rest.strip_prefix(' ').unwrap_or(rest),
                None => line.trim(),
            });
        let words = lines.collect::<Vec<_>>().join("\n");
        words.trim_matches('\n').to_owned()
    }
}
