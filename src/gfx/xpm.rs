//! The built-in art: XPM files with one character a pixel.
//!
//! A colour line reads `"r s Cherry c #EE0000 m black"`. `s` names the colour for the game to
//! replace, `c` is `#RRGGBB`, `black`, `white` or `None`, and `m` is the mono rendering: `black`,
//! `white`, `None`, or the dithers `grey25` (darkest), `grey50` and `grey75`. Without `m`, mono
//! takes the shade nearest in brightness.

use super::{Colour, Picture, Point, Rect, Size};

#[derive(Debug)]
pub struct Xpm<'text> {
    size: Size,
    entries: Vec<ColourEntry<'text>>,
    rows: Vec<&'text [u8]>,
}

#[derive(Debug)]
struct ColourEntry<'text> {
    key: u8,
    symbol: Option<&'text str>,
    colour: Option<Colour>,
    mono: Option<Shade>,
}

/// How many pixels in four are white.
#[derive(Clone, Copy, Debug)]
struct Shade(u8);

impl Shade {
    fn of(colour: Colour) -> Self {
        Self((u32::from(colour.luminance()) * 5 / 0x10000) as u8)
    }

    fn at(self, point: Point) -> Colour {
        const ORDER: [[u8; 2]; 2] = [[0, 2], [3, 1]];
        let white = ORDER[point.y as usize % 2][point.x as usize % 2] < self.0;
        if white { Colour::WHITE } else { Colour::BLACK }
    }
}

impl<'text> Xpm<'text> {
    /// For art compiled into the binary, which each game's tests load.
    ///
    /// # Panics
    /// If the text is not such an XPM file.
    pub fn built_in(text: &'text str) -> Self {
        Self::parse(text).unwrap_or_else(|fault| panic!("faulty built-in art: {fault}"))
    }

    fn parse(text: &'text str) -> Result<Self, String> {
        let mut strings = text
            .lines()
            .filter_map(|line| Some(line.trim_start().strip_prefix('"')?.rsplit_once('"')?.0));
        let header = strings.next().unwrap_or_default();
        let numbers: Vec<usize> = header
            .split_whitespace()
            .map_while(|word| word.parse().ok())
            .collect();
        let [width, height, colours, 1] = numbers[..] else {
            return Err(format!("bad header '{header}'"));
        };
        let entries = strings
            .by_ref()
            .take(colours)
            .map(|line| ColourEntry::parse(line).ok_or(format!("bad colour '{line}'")));
        let entries = entries.collect::<Result<Vec<_>, _>>()?;
        let rows: Vec<&[u8]> = strings.map(str::as_bytes).collect();
        if rows.len() != height {
            return Err(format!(
                "{} rows where '{header}' promises {height}",
                rows.len()
            ));
        }
        let mut known = [false; 256];
        entries
            .iter()
            .for_each(|entry| known[usize::from(entry.key)] = true);
        match rows
            .iter()
            .position(|row| row.len() != width || !row.iter().all(|&key| known[usize::from(key)]))
        {
            Some(row) => Err(format!(
                "row {row} of '{header}' has the wrong length or an unknown colour"
            )),
            None => Ok(Self {
                size: Size::new(width as i32, height as i32),
                entries,
                rows,
            }),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The part within `area`, in colour. `resolve` may replace each colour that has a symbol.
    pub fn in_colour(&self, area: Rect, resolve: impl Fn(&str) -> Option<Colour>) -> Picture {
        let colours = self.by_key(|entry| entry.symbol.and_then(&resolve).or(entry.colour));
        Picture::from_fn(area.size(), |point| {
            colours[self.key_at(point + area.corner())?]
        })
    }

    /// The part within `area`, in black and white. `resolve` may replace a symbol's shade by the
    /// one nearest to a colour, as for an edge that follows reverse video.
    pub fn in_mono(&self, area: Rect, resolve: impl Fn(&str) -> Option<Colour>) -> Picture {
        let shades = self.by_key(|entry| {
            entry
                .symbol
                .and_then(&resolve)
                .map(Shade::of)
                .or(entry.mono)
        });
        Picture::from_fn(area.size(), |point| {
            Some(shades[self.key_at(point + area.corner())?]?.at(point))
        })
    }

    /// The whole picture in its own colours, or in mono.
    pub fn picture(&self, mono: bool) -> Picture {
        let render = if mono { Self::in_mono } else { Self::in_colour };
        render(self, self.size.rect(), |_: &str| None)
    }

    fn by_key<T: Copy>(&self, value: impl Fn(&ColourEntry) -> Option<T>) -> [Option<T>; 256] {
        let mut values = [None; 256];
        for entry in &self.entries {
            values[usize::from(entry.key)] = value(entry);
        }
        values
    }

    fn key_at(&self, point: Point) -> Option<usize> {
        Some(usize::from(
            *self.rows.get(point.y as usize)?.get(point.x as usize)?,
        ))
    }
}

impl<'text> ColourEntry<'text> {
    fn parse(line: &'text str) -> Option<Self> {
        let words: Vec<&str> = line.get(1..)?.split_whitespace().collect();
        let field = |name| {
            words
                .as_chunks()
                .0
                .iter()
                .find(|[key, _]| *key == name)
                .map(|[_, value]| *value)
        };
        let colour = match field("c")? {
            "None" => None,
            "black" => Some(Colour::BLACK),
            "white" => Some(Colour::WHITE),
            hex => Some(Colour::hex(
                u32::from_str_radix(hex.strip_prefix('#')?, 16).ok()?,
            )),
        };
        let mono = match field("m") {
            None => colour.map(Shade::of),
            Some("None") => None,
            Some(name) => {
                let shades = ["black", "grey25", "grey50", "grey75", "white"];
                Some(Shade(shades.iter().position(|shade| *shade == name)? as u8))
            }
        };
        Some(Self {
            key: line.as_bytes()[0],
            symbol: field("s"),
            colour,
            mono,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ART: &str =
        "/* XPM */\n\"3 1 2 1\",\n\". c None\",\n\"r s Cherry c #EE0000 m grey50\",\n\"rr.\"};";

    #[test]
    fn symbols_resolve_and_mono_dithers() {
        let art = Xpm::built_in(ART);
        let row = |picture: Picture| [0, 1, 2].map(|x| picture.get(Point::new(x, 0)));
        let (red, blue) = (Some(Colour::hex(0xee0000)), Some(Colour::hex(0x0000ff)));
        assert_eq!(row(art.picture(false)), [red, red, None]);
        assert_eq!(
            row(art.in_colour(art.size().rect(), |_| blue)),
            [blue, blue, None]
        );
        assert_eq!(
            row(art.picture(true)),
            [Some(Colour::WHITE), Some(Colour::BLACK), None]
        );
    }

    #[test]
    fn a_faulty_row_is_named() {
        assert!(
            Xpm::parse(&ART.replace("rr.", "rx."))
                .unwrap_err()
                .starts_with("row 0")
        );
    }
}
