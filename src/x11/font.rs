//! Copies a server font to our side, so that `-fn` text scales and clips like any other.

use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt as _, ImageFormat, ImageOrder, QueryFontReply,
};

use super::Display;
use super::display::{MAX_NAME_BYTES, unless_refused};
use super::pixmap::Pixmap;
use crate::base::Result;
use crate::gfx::{Font, Glyph, Point, Rect, Size};

/// A larger font would not fit any window, and its glyphs would be megabytes to fetch.
const MAX_CELL_SIDE: i32 = 100;
const COLUMNS: i32 = 16;

impl Display {
    /// The Latin-1 part of the named font, or `None` if the server has no such font of a usable size.
    pub fn load_font(&self, name: &str) -> Result<Option<Font>> {
        let (connection, id) = (&self.connection, self.connection.generate_id()?);
        connection
            .open_font(id, &name.as_bytes()[..name.len().min(MAX_NAME_BYTES)])?
            .ignore_error();
        let Some(metrics) = unless_refused(connection.query_font(id)?.reply())? else {
            return Ok(None);
        };
        let left = i32::from(metrics.min_bounds.left_side_bearing.min(0));
        let right = i32::from(
            metrics
                .max_bounds
                .right_side_bearing
                .max(metrics.max_bounds.character_width),
        );
        let cell = Rect::new(
            left,
            0,
            right - left,
            i32::from(metrics.font_ascent) + i32::from(metrics.font_descent),
        );
        if cell.is_empty() || cell.width.max(cell.height) > MAX_CELL_SIDE {
            connection.close_font(id)?;
            return Ok(None);
        }

        let corner = move |code: u8| {
            Point::new(
                i32::from(code) % COLUMNS * cell.width,
                i32::from(code) / COLUMNS * cell.height,
            )
        };
        let size = cell.size() * COLUMNS;
        let pixmap = Pixmap::bitmap(connection, self.screen().root, size, [].into_iter())?;
        connection.change_gc(pixmap.gc(), &ChangeGCAux::new().font(id))?;
        for code in b' '..=u8::MAX {
            let pen = corner(code) + Point::new(-left, metrics.font_ascent.into());
            connection.poly_text8(
                pixmap.id(),
                pixmap.gc(),
                pen.x as i16,
                pen.y as i16,
                &[1, 0, code],
            )?;
        }
        connection.close_font(id)?;
        let image = connection.get_image(
            ImageFormat::XY_PIXMAP,
            pixmap.id(),
            0,
            0,
            size.width as u16,
            size.height as u16,
            1,
        )?;
        let is_set = self.bitmap_reader(image.reply()?.data, size);
        let advances: Vec<i32> = (0..=u8::MAX).map(|code| advance(&metrics, code)).collect();
        let glyph = move |code: u8| {
            Glyph::new(advances[usize::from(code)], cell, |point| {
                is_set(corner(code) + point)
            })
        };
        Ok(Some(Font::new(cell.height, glyph)))
    }

    /// Reads one plane of an image in this server's bit and byte order.
    pub(super) fn bitmap_reader(
        &self,
        data: Vec<u8>,
        size: Size,
    ) -> impl Fn(Point) -> bool + use<> {
        let setup = self.connection.setup();
        let is_high_bit_first = setup.bitmap_format_bit_order == ImageOrder::MSB_FIRST;
        let is_swapped = setup.bitmap_format_bit_order != setup.image_byte_order;
        let swap = if is_swapped {
            usize::from(setup.bitmap_format_scanline_unit / 8).saturating_sub(1)
        } else {
            0
        };
        let stride = data.len() / size.height as usize;
        move |Point { x, y }| {
            let bit = if is_high_bit_first { 7 - x % 8 } else { x % 8 };
            data.get(y as usize * stride + ((x as usize / 8) ^ swap))
                .is_some_and(|byte| byte >> bit & 1 == 1)
        }
    }
}

fn advance(metrics: &QueryFontReply, code: u8) -> i32 {
    let index = u16::from(code).checked_sub(metrics.min_char_or_byte2);
    let own = index.and_then(|index| metrics.char_infos.get(usize::from(index)));
    own.filter(|own| own.character_width > 0)
        .unwrap_or(&metrics.max_bounds)
        .character_width
        .into()
}
