//! Paints a scene's items onto a pixmap, in as few bytes as the core protocol allows.

use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt as _, Drawable, FillStyle, GX, GcontextWrapper,
};

use super::glyphs::Glyphs;
use super::pixmap::{fill_rects, new_gc};
use super::pixmap_cache::PixmapCache;
use super::{Connection, Palette};
use crate::base::Result;
use crate::gfx::damage::Damage;
use crate::gfx::scene::{Item, Mark};
use crate::gfx::{Colour, Paint, Point, Rect, Scene, Sprite, Stencil, Transform};

/// The part of a graphics context that a paint sets.
#[derive(Clone, Copy, PartialEq, Eq)]
struct GcState {
    function: GX,
    style: FillStyle,
    foreground: u32,
    background: Option<u32>,
    /// The bitmap, and the corner that it is repeated from.
    stipple: Option<(u32, Point)>,
}

pub struct Painter {
    connection: Connection,
    gc: GcontextWrapper<Connection>,
    cache: PixmapCache,
    /// Made when first needed.
    glyphs: Option<Glyphs>,
    state: Option<GcState>,
    /// Rectangles to fill with `state`, gathered so that they go as one request.
    pending: Vec<Rect>,
}

/// One pass over one pixmap.
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    pub target: Drawable,
    /// Where the window's corner lies on the pixmap.
    pub offset: Point,
    pub damage: &'a Damage,
    pub scene: &'a Scene,
    pub palette: &'a Palette,
}

impl Painter {
    pub fn new(connection: &Connection, window: Drawable) -> Result<Self> {
        Ok(Self {
            connection: connection.clone(),
            gc: new_gc(connection, window)?,
            cache: PixmapCache::new(connection, window),
            glyphs: None,
            state: None,
            pending: Vec::new(),
        })
    }

    /// For when the zoom has changed, and they are all of the wrong size.
    pub fn forget_pixmaps(&mut self) {
        self.cache.clear();
        self.glyphs = None;
        self.state = None;
    }

    /// The colours that painting the scene will need pixels for.
    pub fn colours<'a>(
        &'a self,
        scene: &'a Scene,
        has_cells: bool,
    ) -> impl Iterator<Item = Colour> {
        let items = scene.backdrop_items().iter().chain(scene.front_items());
        let of_paints = items
            .clone()
            .filter_map(Item::paint)
            .flat_map(move |paint| match *paint {
                Paint::Solid(colour) | Paint::Stipple(_, colour) => [colour; 2],
                Paint::Tile(_, one, other) | Paint::Xor(one, other) => [one, other],
                Paint::Fading(_) if has_cells => [Colour::BLACK; 2],
                Paint::Fading(_) => scene.fading(),
            });
        let new_sprites = items.filter_map(|item| match &item.mark {
            Mark::Sprite(sprite, area) if !self.cache.has_sprite(sprite, area.size()) => {
                Some(sprite.runs_at(area.size()))
            }
            _ => None,
        });
        of_paints
            .chain(new_sprites.flatten().map(|(colour, _)| colour))
            .chain([scene.background()])
    }

    /// Paints the damaged parts of `items`.
    pub fn paint<'a>(
        &mut self,
        pass: Pass,
        items: impl IntoIterator<Item = &'a Item>,
    ) -> Result<()> {
        if pass.damage.rects().is_empty() {
            return Ok(());
        }
        for item in items {
            for part in pass.damage.within(item.area) {
                match &item.mark {
                    Mark::Fill(paint) => self.fill(pass, item.transform, paint, [part])?,
                    Mark::Text(text) => match text.stencils(item.transform.zoom) {
                        Some(letters) => self.blend(pass, item, &text.paint, letters, part)?,
                        None => {
                            let runs = text.runs(item.transform.zoom);
                            let runs = runs.filter_map(|run| run.intersection(part));
                            self.fill(pass, item.transform, &text.paint, runs)?;
                        }
                    },
                    Mark::Shape(shape, area, paint) => {
                        let (solid, stencils) = shape.parts(*area);
                        let solid = solid.into_iter().filter_map(|it| it.intersection(part));
                        self.fill(pass, item.transform, paint, solid)?;
                        self.blend(pass, item, paint, stencils, part)?;
                    }
                    Mark::Sprite(sprite, area) => self.draw_sprite(pass, sprite, *area, part)?,
                }
            }
        }
        self.glyphs.iter_mut().for_each(Glyphs::finish);
        self.flush(pass.target)
    }

    /// Where nothing can be blended, the stencils have hard edges.
    fn blend(
        &mut self,
        pass: Pass,
        item: &Item,
        paint: &Paint,
        stencils: Vec<(Stencil, Point)>,
        part: Rect,
    ) -> Result<()> {
        let (Some(formats), &Paint::Solid(colour)) = (pass.palette.formats, paint) else {
            let runs = stencils.iter().flat_map(|(it, pen)| it.mask().ink(*pen));
            let runs = runs.filter_map(|run| run.intersection(part));
            return self.fill(pass, item.transform, paint, runs);
        };
        self.flush(pass.target)?;
        let glyphs = match &mut self.glyphs {
            Some(glyphs) => glyphs,
            none => none.insert(Glyphs::new(&self.connection, formats)?),
        };
        let stencils = stencils
            .into_iter()
            .map(|(it, pen)| (it, pen + pass.offset));
        glyphs.draw(pass.target, part.shifted(pass.offset), colour, stencils)
    }

    fn draw_sprite(&mut self, pass: Pass, sprite: &Sprite, area: Rect, part: Rect) -> Result<()> {
        if !PixmapCache::takes(area.size()) {
            for (colour, run) in sprite.runs_at(area.size()) {
                let run = run.shifted(area.corner()).intersection(part);
                self.fill(pass, Transform::default(), &colour.into(), run)?;
            }
            return Ok(());
        }
        self.flush(pass.target)?;
        let origin = area.corner() + pass.offset;
        let pixmap = self.cache.sprite(sprite, area.size(), pass.palette)?;
        if !sprite.is_opaque_at(area.size()) {
            self.connection.change_gc(
                pixmap.gc(),
                &ChangeGCAux::new()
                    .clip_x_origin(origin.x)
                    .clip_y_origin(origin.y),
            )?;
        }
        pixmap.copy(part.shifted(area.corner() * -1), pass.target, origin)
    }

    fn fill(
        &mut self,
        pass: Pass,
        transform: Transform,
        paint: &Paint,
        areas: impl IntoIterator<Item = Rect>,
    ) -> Result<()> {
        let state = self.state_for(pass, transform, paint)?;
        if self.state != Some(state) {
            self.flush(pass.target)?;
            let old = self.state.replace(state);
            let change = ChangeGCAux::new()
                .function(
                    Some(state.function).filter(|&new| old.is_none_or(|old| old.function != new)),
                )
                .fill_style(Some(state.style).filter(|&new| old.is_none_or(|old| old.style != new)))
                .foreground(state.foreground)
                .background(state.background)
                .stipple(state.stipple.map(|(bitmap, _)| bitmap))
                .tile_stipple_x_origin(state.stipple.map(|(_, corner)| corner.x))
                .tile_stipple_y_origin(state.stipple.map(|(_, corner)| corner.y));
            self.connection.change_gc(self.gc.gcontext(), &change)?;
        }
        (self.pending).extend(areas.into_iter().map(|area| area.shifted(pass.offset)));
        Ok(())
    }

    fn state_for(&mut self, pass: Pass, transform: Transform, paint: &Paint) -> Result<GcState> {
        let pixel = |colour: &Colour| pass.palette.pixel(*colour);
        let solid = |foreground| GcState {
            function: GX::COPY,
            style: FillStyle::SOLID,
            foreground,
            background: None,
            stipple: None,
        };
        let (pattern, set, clear) = match paint {
            Paint::Solid(colour) => return Ok(solid(pixel(colour))),
            Paint::Xor(one, other) => {
                return Ok(GcState {
                    function: GX::XOR,
                    ..solid(pixel(one) ^ pixel(other))
                });
            }
            Paint::Stipple(pattern, set) => (pattern, pixel(set), None),
            Paint::Tile(pattern, set, clear) => (pattern, pixel(set), Some(pixel(clear))),
            Paint::Fading(pattern) => {
                let [set, clear] = pass
                    .palette
                    .fading_cells()
                    .unwrap_or_else(|| pass.scene.fading().each_ref().map(pixel));
                (pattern, set, Some(clear))
            }
        };
        let style = if clear.is_some() {
            FillStyle::OPAQUE_STIPPLED
        } else {
            FillStyle::STIPPLED
        };
        let bitmap = self
            .cache
            .pattern(pattern, pattern.size_at(transform.zoom))?;
        Ok(GcState {
            style,
            background: clear,
            stipple: Some((bitmap, transform.origin + pass.offset)),
            ..solid(set)
        })
    }

    fn flush(&mut self, target: Drawable) -> Result<()> {
        fill_rects(
            &self.connection,
            target,
            self.gc.gcontext(),
            self.pending.drain(..),
        )
    }
}
