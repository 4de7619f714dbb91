//! The syntax of a garden file: text in, items out. Includes are left to the caller.

use std::ops::RangeInclusive;

use super::Fault;
use super::cell::{COLUMNS, ROWS};
use super::repair::RawGarden;
use crate::base::numbers::c_digits;
use crate::base::{Message, Phrase};
use crate::games::mris::words;

#[derive(Debug)]
pub enum Item {
    Garden {
        raw: Box<RawGarden>,
        lines: RangeInclusive<usize>,
        row_lines: [usize; ROWS],
    },
    /// A garden that is dropped because of what stands on `line`.
    BrokenGarden {
        line: usize,
        lines: RangeInclusive<usize>,
        cause: Fault,
    },
    Include {
        line: usize,
        name: String,
    },
    Comment,
    /// Text between gardens that means nothing.
    Stray {
        line: usize,
        cause: Fault,
    },
}

/// An item with the text that it was read from.
pub struct Piece<'a> {
    pub item: Item,
    pub first_line: usize,
    pub text: &'a str,
    /// What follows it on its last line, which the game ignores.
    pub trailing_text: &'a str,
}

/// The items of a text whose lines end in LF.
pub struct Items<'a> {
    rest: &'a str,
    line: usize,
    /// The line on which the last token ended.
    token_line: usize,
    /// How many braces are open.
    depth: usize,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::from_line(1, text)
    }

    /// Of a part of a file, which starts on this line.
    pub fn from_line(line: usize, text: &'a str) -> Self {
        Self {
            rest: text,
            line,
            token_line: line,
            depth: 0,
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn take_token(&mut self, length: usize) -> &'a str {
        let token = self.take(length);
        self.token_line = self.line;
        token
    }

    fn finish_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n')
    }

    /// Commas count as blanks, so missing and superfluous ones do not matter.
    fn skip_blanks(&mut self) {
        self.take_while(is_blank);
    }

    /// False if the comment is never closed.
    fn skip_comment(&mut self) -> bool {
        let end = self.rest["/*".len()..].find("*/");
        self.take(end.map_or(self.rest.len(), |end| end + "/**/".len()));
        end.is_some()
    }

    /// A garden's outer brace is told from its inner one by the number that follows.
    fn at_garden(&self) -> bool {
        let inside = self.rest.strip_prefix('{').unwrap_or_default();
        let mut after_brace = inside.chars().skip_while(|&c| is_blank(c));
        after_brace.next().is_some_and(|c| c.is_ascii_digit())
    }

    fn at_garden_or_include(&self) -> bool {
        self.at_garden() || self.line > self.token_line && self.rest.starts_with('#')
    }

    fn expected(&self, what: impl Into<Phrase>) -> Fault {
        if self.rest.is_empty() {
            Fault::within(words::EXPECTED_AT_END, what)
        } else if self.rest.starts_with("/*") {
            Fault::new(words::COMMENT_IN_GARDEN)
        } else {
            Fault::within(words::EXPECTED, what)
        }
    }

    fn open(&mut self) -> Result<(), Fault> {
        self.skip_blanks();
        if !self.rest.starts_with('{') || self.depth > 0 && self.at_garden() {
            return Err(self.expected(words::AN_OPENING_BRACE.with("brace", '{')));
        }
        self.depth += 1;
        self.take_token(1);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        self.skip_blanks();
        if !self.rest.starts_with('}') {
            let braces = words::CLOSING_BRACES.with("brace", '}');
            return Err(self.expected(braces.with("rows", ROWS)));
        }
        self.depth -= 1;
        self.take_token(1);
        Ok(())
    }

    fn number(&mut self, what: Message) -> Result<u32, Fault> {
        self.skip_blanks();
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric());
        let word = &self.rest[..end.unwrap_or(self.rest.len())];
        let number = c_integer(word).ok_or_else(|| self.expected(what))?;
        self.take_token(word.len());
        Ok(number)
    }

    /// The text after an opening quote, and whether it is closed on its line.
    fn quoted(&mut self) -> (&'a str, bool) {
        self.take_token(1);
        let text = self.take_while(|c| c != '"' && c != '\n');
        let closed = self.rest.starts_with('"');
        self.take(usize::from(closed));
        (text, closed)
    }

    fn row(&mut self, row: usize) -> Result<String, Fault> {
        self.skip_blanks();
        if !self.rest.starts_with('"') {
            return Err(self.expected(words::A_ROW.with("row", row + 1).with("rows", ROWS)));
        }
        let (text, closed) = self.quoted();
        match text.chars().count() {
            _ if !closed => Err(self.expected(words::A_CLOSING_QUOTE)),
            COLUMNS => Ok(text.to_owned()),
            count => Err(Fault::new(
                words::ROW_LENGTH
                    .with("count", count)
                    .with("columns", COLUMNS),
            )),
        }
    }

    fn raw(&mut self, row_lines: &mut [usize; ROWS]) -> Result<RawGarden, Fault> {
        self.open()?;
        let mut raw = RawGarden {
            fill: self.number(words::A_FILL)?,
            colour: self.number(words::A_COLOUR)?,
            apples: self.number(words::AN_APPLE_COUNT)?,
            rows: Default::default(),
        };
        self.open()?;
        for (row, line) in row_lines.iter_mut().enumerate() {
            raw.rows[row] = self.row(row)?;
            *line = self.line;
        }
        self.close()?;
        self.close()?;
        Ok(raw)
    }

    /// Goes past a broken garden's closing braces. Should they be missing, it stops at the next
    /// garden, which is thus not lost with it.
    fn skip_broken_garden(&mut self) {
        while self.depth > 0 {
            self.skip_blanks();
            let Some(next) = self.rest.chars().next() else {
                break;
            };
            match next {
                _ if self.at_garden_or_include() => break,
                '/' if self.rest.starts_with("/*") => _ = self.skip_comment(),
                '"' => _ = self.quoted(),
                _ => {
                    self.depth = self.depth + usize::from(next == '{') - usize::from(next == '}');
                    self.take_token(next.len_utf8());
                }
            }
        }
    }

    fn garden(&mut self) -> Item {
        let (first, mut row_lines) = (self.line, [0; ROWS]);
        self.depth = 0;
        match self.raw(&mut row_lines) {
            Ok(raw) => Item::Garden {
                raw: Box::new(raw),
                lines: first..=self.line,
                row_lines,
            },
            Err(cause) => {
                let cut_short = self.rest.is_empty() || self.at_garden_or_include();
                let line = if cut_short {
                    self.token_line
                } else {
                    self.line
                };
                self.skip_broken_garden();
                let lines = first..=self.token_line.max(line);
                Item::BrokenGarden { line, lines, cause }
            }
        }
    }

    fn include(&mut self) -> Item {
        let line = self.line;
        let whole = self.rest.split('\n').next().unwrap_or_default();
        let name = (whole["#".len()..].trim_start().strip_prefix("include"))
            .and_then(|rest| rest.trim_start().strip_prefix('"')?.split_once('"'));
        self.take(whole.len() - name.map_or(0, |(_, after)| after.len()));
        match name {
            Some((name, _)) => Item::Include {
                line,
                name: name.to_owned(),
            },
            None => Item::Stray {
                line,
                cause: Fault::within(words::EXPECTED, words::AN_INCLUDE),
            },
        }
    }

    fn comment(&mut self) -> Item {
        let (line, cause) = (self.line, Fault::new(words::OPEN_COMMENT));
        match self.skip_comment() {
            true => Item::Comment,
            false => Item::Stray { line, cause },
        }
    }

    /// One report covers a whole run of meaningless lines.
    fn stray_lines(&mut self) -> Item {
        let line = self.line;
        while !(self.rest.is_empty()
            || self.at_garden()
            || self.rest.starts_with('#')
            || self.rest.starts_with("/*"))
        {
            self.finish_line();
            self.skip_blanks();
        }
        let cause = Fault::within(words::EXPECTED, words::AN_ITEM);
        Item::Stray { line, cause }
    }

    /// What follows an item on its line is ignored, unless it opens a garden or a comment: to
    /// drop either of those would silently lose a garden.
    fn trailing_text(&mut self) -> &'a str {
        self.take_while(|c| c != '\n' && is_blank(c));
        match self.at_garden() || self.rest.starts_with("/*") {
            true => "",
            false => self.finish_line(),
        }
    }

    pub fn next_piece(&mut self) -> Option<Piece<'a>> {
        self.skip_blanks();
        let (start, first_line) = (self.rest, self.line);
        let item = match start.chars().next()? {
            '/' if start.starts_with("/*") => self.comment(),
            '{' => self.garden(),
            '#' => self.include(),
            _ => self.stray_lines(),
        };
        let comma = usize::from(self.rest.starts_with(',') && !matches!(item, Item::Comment));
        let text = start[..start.len() - self.rest.len() + comma].trim_end();
        let trailing_text = match item {
            Item::Include { .. } => self.finish_line(),
            Item::Stray { .. } => "",
            Item::BrokenGarden { .. } if self.depth > 0 => "",
            Item::Garden { .. } | Item::BrokenGarden { .. } | Item::Comment => self.trailing_text(),
        };
        Some(Piece {
            item,
            first_line,
            text,
            trailing_text: trailing_text.trim_matches(is_blank),
        })
    }
}

impl Iterator for Items<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.next_piece().map(|piece| piece.item)
    }
}

/// Files that were joined end to end can have a byte-order mark or a DOS end mark in the middle.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\u{feff}' | '\x1a')
}

/// Decimal, `0x` hexadecimal or `0` octal. One that overflows reads as `u32::MAX`.
fn c_integer(word: &str) -> Option<u32> {
    let (digits, radix) = c_digits(word);
    let valid = !digits.is_empty() && digits.chars().all(|c| c.is_digit(radix));
    valid.then(|| u32::from_str_radix(digits, radix).unwrap_or(u32::MAX))
}
