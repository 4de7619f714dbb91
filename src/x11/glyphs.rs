//! Blends smooth letters and shapes onto a pixmap, from a RENDER glyph set.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use x11rb::connection::RequestConnection as _;
use x11rb::protocol::render::{
    self, Color, ConnectionExt as _, CreatePictureAux, Glyphinfo, GlyphsetWrapper, PictOp,
    PictType, Pictformat, PictureWrapper, QueryPictFormatsReply,
};
use x11rb::protocol::xproto::{Drawable, Visualid};

use super::display::unless_refused;
use super::{Connection, rectangle};
use crate::base::Result;
use crate::gfx::{Colour, Point, Rect, Stencil};

/// The first version with solid fills.
const VERSION: (u32, u32) = (0, 10);
/// Beyond this the set is begun afresh, which bounds the server's memory.
const MAX_BYTES: usize = 4 << 20;
/// Glyphs are numbered in 16 bits. No line has as many different ones as are then left.
const MAX_GLYPHS: usize = 30_000;
/// The most glyphs that one element of a request can name.
const MAX_RUN: u8 = 254;

/// The picture formats that glyphs need on one visual.
#[derive(Clone, Copy)]
pub struct Formats {
    mask: Pictformat,
    target: Pictformat,
}

/// The server's picture formats. It has none if it lacks RENDER or has too old a one.
pub struct PictureFormats(Option<QueryPictFormatsReply>);

impl PictureFormats {
    /// Asks now and waits later, so that the question shares a round trip with others.
    pub fn ask(connection: &Connection) -> Result<impl FnOnce() -> Result<Self>> {
        let cookies = match connection.extension_information(render::X11_EXTENSION_NAME)? {
            Some(_) => Some((
                connection.render_query_version(VERSION.0, VERSION.1)?,
                connection.render_query_pict_formats()?,
            )),
            None => None,
        };
        Ok(|| {
            let Some((version, formats)) = cookies else {
                return Ok(Self(None));
            };
            let is_recent = unless_refused(version.reply())?
                .is_some_and(|it| (it.major_version, it.minor_version) >= VERSION);
            Ok(Self(unless_refused(formats.reply())?.filter(|_| is_recent)))
        })
    }

    pub fn of(&self, visual: Visualid) -> Option<Formats> {
        let reply = self.0.as_ref()?;
        let mask = reply.formats.iter().find(|format| {
            format.type_ == PictType::DIRECT && format.depth == 8 && format.direct.alpha_mask == 255
        })?;
        let depths = reply.screens.iter().flat_map(|screen| &screen.depths);
        let mut visuals = depths.flat_map(|depth| &depth.visuals);
        Some(Formats {
            mask: mask.id,
            target: visuals.find(|it| it.visual == visual)?.format,
        })
    }
}

/// A glyph that the server holds.
#[derive(Clone, Copy)]
struct Uploaded {
    id: u16,
    /// From the pen.
    area: Rect,
    advance: i32,
}

pub struct Glyphs {
    connection: Connection,
    formats: Formats,
    set: GlyphsetWrapper<Connection>,
    uploaded: FxHashMap<Stencil, Uploaded>,
    bytes: usize,
    source: Option<(Colour, PictureWrapper<Connection>)>,
    target: Option<Target>,
}

struct Target {
    picture: PictureWrapper<Connection>,
    clip: Option<Rect>,
}

impl Glyphs {
    pub fn new(connection: &Connection, formats: Formats) -> Result<Self> {
        Ok(Self {
            connection: connection.clone(),
            formats,
            set: GlyphsetWrapper::create_glyph_set(connection.clone(), formats.mask)?,
            uploaded: FxHashMap::default(),
            bytes: 0,
            source: None,
            target: None,
        })
    }

    /// Lets go of the pixmap that was drawn on, so that it can be freed or another be used.
    pub fn finish(&mut self) {
        self.target = None;
    }

    /// Draws what falls within `part` of each stencil at its pen.
    pub fn draw(
        &mut self,
        target: Drawable,
        part: Rect,
        colour: Colour,
        stencils: impl Iterator<Item = (Stencil, Point)>,
    ) -> Result<()> {
        if self.bytes > MAX_BYTES || self.uploaded.len() > MAX_GLYPHS {
            *self = Self::new(&self.connection, self.formats)?;
        }
        let (mut upload, mut elements) = (Upload::default(), Elements::default());
        let mut bounds = None;
        for (stencil, pen) in stencils {
            let glyph = self.glyph(stencil, &mut upload)?;
            let ink = glyph.area.shifted(pen);
            if ink.intersection(part).is_some() {
                bounds = Some(ink.union(bounds.unwrap_or(ink)));
                elements.push(glyph, pen);
            } else if ink.is_empty() && elements.continues_at(pen) {
                // A space costs less than starting another element.
                elements.push(glyph, pen);
            }
        }
        upload.send(&self.connection, &self.set)?;
        let Some(bounds) = bounds else {
            return Ok(());
        };
        let (source, target) = (self.source(colour)?, self.target(target, bounds, part)?);
        let (set, bytes) = (self.set.glyphset(), &elements.bytes);
        (self.connection).render_composite_glyphs16(
            PictOp::OVER,
            source,
            target,
            x11rb::NONE,
            set,
            0,
            0,
            bytes,
        )?;
        Ok(())
    }

    fn glyph(&mut self, stencil: Stencil, upload: &mut Upload) -> Result<Uploaded> {
        let id = self.uploaded.len() as u16;
        let place = match self.uploaded.entry(stencil) {
            Entry::Occupied(known) => return Ok(*known.get()),
            Entry::Vacant(place) => place,
        };
        let mask = stencil.mask();
        if upload.images.len() + mask.coverage.len() > Stencil::MAX_SIDE.pow(2) as usize {
            upload.send(&self.connection, &self.set)?;
        }
        let (area, advance) = (mask.area, mask.advance);
        let glyph = *place.insert(Uploaded { id, area, advance });
        upload.push(glyph, &mask.coverage);
        self.bytes += mask.coverage.len();
        Ok(glyph)
    }

    fn source(&mut self, colour: Colour) -> Result<render::Picture> {
        let kept = self.source.take().filter(|(old, _)| *old == colour);
        let Colour { red, green, blue } = colour;
        let fill = Color {
            red,
            green,
            blue,
            alpha: u16::MAX,
        };
        let picture = match kept {
            Some((_, picture)) => picture,
            None => PictureWrapper::create_solid_fill(self.connection.clone(), fill)?,
        };
        Ok(self.source.insert((colour, picture)).1.picture())
    }

    /// The pixmap's picture, clipped so that of `ink` just what is in `part` shows.
    fn target(&mut self, pixmap: Drawable, ink: Rect, part: Rect) -> Result<render::Picture> {
        let target = match &mut self.target {
            Some(target) => target,
            empty => {
                let (format, values) = (self.formats.target, CreatePictureAux::new());
                let connection = self.connection.clone();
                empty.insert(Target {
                    picture: PictureWrapper::create_picture(connection, pixmap, format, &values)?,
                    clip: None,
                })
            }
        };
        let picture = target.picture.picture();
        if ink.intersection(target.clip.unwrap_or(ink)) != ink.intersection(part) {
            target.clip = Some(part);
            (self.connection).render_set_picture_clip_rectangles(
                picture,
                0,
                0,
                &[rectangle(part)],
            )?;
        }
        Ok(picture)
    }
}

/// New glyphs, gathered so that they go as one request.
#[derive(Default)]
struct Upload {
    ids: Vec<u32>,
    metrics: Vec<Glyphinfo>,
    images: Vec<u8>,
}

impl Upload {
    fn push(&mut self, Uploaded { id, area, advance }: Uploaded, coverage: &[u8]) {
        self.ids.push(id.into());
        self.metrics.push(Glyphinfo {
            width: area.width as u16,
            height: area.height as u16,
            x: -area.x as i16,
            y: -area.y as i16,
            x_off: advance as i16,
            y_off: 0,
        });
        for row in coverage.chunks(area.width.max(1) as usize) {
            self.images.extend(row);
            pad(&mut self.images);
        }
    }

    fn send(&mut self, connection: &Connection, set: &GlyphsetWrapper<Connection>) -> Result<()> {
        let Self {
            ids,
            metrics,
            images,
        } = std::mem::take(self);
        if !ids.is_empty() {
            connection.render_add_glyphs(set.glyphset(), &ids, &metrics, &images)?;
        }
        Ok(())
    }
}

/// The body of a CompositeGlyphs16 request: runs of glyphs, each after a move of the pen.
#[derive(Default)]
struct Elements {
    bytes: Vec<u8>,
    pen: Point,
    /// Where the last run's length is in `bytes`.
    run: Option<usize>,
}

impl Elements {
    fn continues_at(&self, pen: Point) -> bool {
        pen == self.pen && self.run.is_some_and(|run| self.bytes[run] < MAX_RUN)
    }

    fn push(&mut self, glyph: Uploaded, pen: Point) {
        match self.run.filter(|_| self.continues_at(pen)) {
            Some(run) => self.bytes[run] += 1,
            None => {
                pad(&mut self.bytes);
                self.run = Some(self.bytes.len());
                self.bytes.extend([1, 0, 0, 0]);
                let Point { x, y } = pen - self.pen;
                (self.bytes).extend([x, y].map(|it| (it as i16).to_ne_bytes()).concat());
            }
        }
        self.bytes.extend(glyph.id.to_ne_bytes());
        self.pen = pen + Point::new(glyph.advance, 0);
    }
}

fn pad(bytes: &mut Vec<u8>) {
    bytes.resize(bytes.len().next_multiple_of(4), 0);
}
