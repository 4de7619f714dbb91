//! The original's score file.

use super::{LENGTH, NOBODY};
use crate::host::midend::MAX_NAME_LETTERS;
use crate::scores::{Contents, DateOrder, Entry, Format, FormatError, Name};

/// Ten lines of `position/name/score/rows/level`.
pub struct AmigaFormat;

impl AmigaFormat {
    /// Far above what the original writes, and small enough for ten lines to fit one write.
    const MAX_NAME_BYTES: usize = 100;

    /// The numbers are taken from the right, so a slash that the original let into a name is harmless.
    fn entry(line: &[u8]) -> Option<Entry> {
        let number = |field: &[u8]| str::from_utf8(field).ok()?.trim().parse::<u64>().ok();
        let mut fields = line.rsplitn(4, |&byte| byte == b'/');
        let [level, rows, score] = [(); 3].map(|()| fields.next().and_then(number));
        let name = fields.next()?.splitn(2, |&byte| byte == b'/').nth(1)?;
        (name.len() <= Self::MAX_NAME_BYTES).then_some(Entry {
            values: vec![score?, rows?, level?],
            name: Name::new(name),
            ..Entry::default()
        })
    }
}

impl Format for AmigaFormat {
    fn read(&self, bytes: &[u8]) -> Result<Contents, FormatError> {
        let mut contents = Contents::default();
        let has_line_feeds = bytes.trim_ascii_end().contains(&b'\n');
        let line_end = if has_line_feeds { b'\n' } else { b'\r' };
        for (number, line) in (1..).zip(bytes.split(|&byte| byte == line_end)) {
            match Self::entry(line) {
                Some(entry) if entry.value(0) > 0 => contents.entries.push(entry),
                None if !line.trim_ascii().is_empty() => {
                    contents.damaged(number, "expected position/name/score/rows/level")
                }
                _ => {}
            }
        }
        Ok(contents)
    }

    fn write(&self, entries: &[Entry], _: Option<DateOrder>) -> Vec<u8> {
        let vacant = Entry {
            name: Name::new(NOBODY),
            ..Entry::default()
        };
        let line = |(position, entry): (usize, &Entry)| {
            let [score, rows, level] = [0, 1, 2].map(|column| entry.value(column));
            let (before, after) = (format!("{position}/"), format!("/{score}/{rows}/{level}\n"));
            [before.as_bytes(), entry.name.bytes(), after.as_bytes()].concat()
        };
        let places = entries.iter().chain(std::iter::repeat(&vacant));
        (1..=LENGTH).zip(places).flat_map(line).collect()
    }

    /// The original reads Latin-1, and takes any slash for the end of the name.
    fn fit(&self, entry: &mut Entry) {
        let text = entry.name.to_string().replace('/', "|");
        let latin1: Option<Vec<u8>> = text.chars().map(|it| u8::try_from(it).ok()).collect();
        entry.name = Name::new(latin1.unwrap_or_else(|| text.into())).cut(MAX_NAME_LETTERS);
    }

    fn has_dates(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    const FIXTURE: &[u8] = include_bytes!("../../../../tests/fixtures/tetris/WBTRIS.scores");

    fn names(contents: &Contents) -> Vec<String> {
        contents
            .entries
            .iter()
            .map(|it| it.name.to_string())
            .collect()
    }

    #[test]
    fn the_original_format_is_read_and_written_byte_for_byte() {
        let contents = AmigaFormat.read(FIXTURE).unwrap();
        assert_eq!(names(&contents), ["Zoë", "Player Two"]);
        assert_eq!(
            (&*contents.entries[0].values, contents.damage),
            (&[1250, 31, 3][..], None)
        );
        assert_eq!(AmigaFormat.write(&contents.entries, None), FIXTURE);
        assert!(AmigaFormat.write(&[], None).ends_with(b"\n10/.../0/0/0\n"));
    }

    #[test]
    fn a_slash_in_a_name_corrupts_nothing() {
        let contents = AmigaFormat.read(b"1/AC/DC \xe9/5/1/0\n").unwrap();
        assert_eq!(names(&contents), ["AC/DC é"]);
        let mut entry = contents.entries[0].clone();
        AmigaFormat.fit(&mut entry);
        assert!(
            AmigaFormat
                .write(&[entry], None)
                .starts_with(b"1/AC|DC \xe9/5/1/0\n2/")
        );
    }

    #[test]
    fn lines_may_end_in_carriage_returns_alone() {
        let contents = AmigaFormat.read(b"1/A/9/1/0\r2/B/5/1/0\r\n\n").unwrap();
        assert_eq!(names(&contents), ["A", "B"]);
        assert_eq!(contents.damage, None);
    }

    #[test]
    fn a_damaged_file_is_salvaged() {
        let contents = AmigaFormat
            .read(b"\xef\xbb\xbf1/A/9/1/0 \r\n\r\n2/B/x/1/0\n3/C/5/1/0\n\n")
            .unwrap();
        assert_eq!(names(&contents), ["A", "C"]);
        assert_eq!(contents.damage.map(|(line, _)| line), Some(3));
    }

    #[test]
    fn whatever_is_salvaged_from_noise_is_written_whole() {
        let rng = &mut Rng::new(0);
        for _ in 0..500 {
            let mut bytes = FIXTURE.to_vec();
            for _ in 0..4 {
                bytes[rng.below(40)] = *rng.pick(b"/\n\r 09-\xff\0").unwrap();
            }
            let entries = AmigaFormat.read(&bytes).unwrap().entries;
            let again = AmigaFormat
                .read(&AmigaFormat.write(&entries, None))
                .unwrap();
            assert_eq!((again.entries, again.damage), (entries, None));
        }
    }
}
