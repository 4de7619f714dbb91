//! Colours as Xlib writes them. The server knows their names, but not the numeric forms.

use super::value::{Kind, Value};
use crate::gfx::Colour;

/// Far longer than any name in the X colour database.
const MAX_NAME_BYTES: usize = 100;

impl Value for Colour {
    const KIND: Kind = Kind::Colour;

    fn expected() -> String {
        "a colour name, #rrggbb or rgb:r/g/b".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let channels: Option<Vec<u16>> = match text.strip_prefix('#') {
            Some(digits) if digits.is_empty() || digits.len() % 3 != 0 => None,
            Some(digits) => (digits.as_bytes().chunks(digits.len() / 3).map(shifted)).collect(),
            None => match text.split_once(':')? {
                ("rgb", channels) => channels.split('/').map(scaled).collect(),
                ("rgbi", channels) => channels.split('/').map(intensity).collect(),
                _ => None,
            },
        };
        Some(Self::from_channels(channels?.try_into().ok()?))
    }

    fn show(&self) -> String {
        let Self { red, green, blue } = *self;
        match (red | green | blue) & 0xff {
            0 => format!("#{:02X}{:02X}{:02X}", red >> 8, green >> 8, blue >> 8),
            _ => format!("#{red:04X}{green:04X}{blue:04X}"),
        }
    }
}

/// After `#`, the digits are the channel's top bits: `f` is 0xf000.
fn shifted(digits: &[u8]) -> Option<u16> {
    if !(1..=4).contains(&digits.len()) || !digits.iter().all(u8::is_ascii_hexdigit) {
        return None;
    }
    let value = u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
    Some(value << (16 - 4 * digits.len()))
}

/// After `rgb:`, they are a fraction of full brightness: `f` is 0xffff.
fn scaled(digits: &str) -> Option<u16> {
    let value = u32::from(shifted(digits.as_bytes())?);
    let full = u32::from(u16::MAX << (16 - 4 * digits.len()));
    u16::try_from(value * 0xffff / full).ok()
}

/// After `rgbi:`, a number from 0 to 1 is an amount of light. The power of 7/16 comes within 4% of
/// Xlib's tables, and square roots spare us loading the maths library.
fn intensity(number: &str) -> Option<u16> {
    let light: f32 = number.parse().ok().filter(|it| (0.0..=1.0).contains(it))?;
    let quarter = light.sqrt().sqrt();
    let level = quarter * quarter.sqrt() * quarter.sqrt().sqrt();
    Some((level * f32::from(u16::MAX)) as u16)
}

/// Whether this is a colour name, which the server must look up.
pub(super) fn is_name(text: &str) -> bool {
    let text = text.trim();
    (1..=MAX_NAME_BYTES).contains(&text.len()) && !text.contains(['#', ':'])
}
