//! Paints a scene's items onto a pixmap, in as few bytes as the core protocol allows.

use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt as _, Drawable, FillStyle, GX, GcontextWrapper, Pixmap,
};

use super::stock::{Stock, fill_rects, new_context};
use super::{Link, Palette};
use crate::base::Result;
use crate::gfx::damage::Damage;
use crate::gfx::scene::{Item, Mark};
use crate::gfx::{Colour, Paint, Point, Rect, Scene, Sprite};

/// The part of a graphics context that a paint sets.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ink {
    function: GX,
    style: FillStyle,
    foreground: u32,
    background: Option<u32>,
    stipple: Option<Pixmap>,
}

pub struct Brush {
    link: Link,
    context: GcontextWrapper<Link>,
    stock: Stock,
    scale: i32,
    ink: Option<Ink>,
    /// Rectangles in `ink` that are yet to be sent, so that they go as one request.
    wet: Vec<Rect>,
}

/// One pass over one pixmap.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub target: Drawable,
    pub damage: &'a Damage,
    pub scene: &'a Scene,
    pub palette: &'a Palette,
}

impl Brush {
    pub fn new(link: &Link, window: Drawable, scale: i32) -> Result<Self> {
        let (context, stock) = (new_context(link, window)?, Stock::new(link, window, scale));
        Ok(Self {
            link: link.clone(),
            context,
            stock,
            scale,
            ink: None,
            wet: Vec::new(),
        })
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
        let of_sprites = items.flat_map(|item| match &item.mark {
            Mark::Sprite(sprite, _) if !self.stock.has_sprite(sprite) => {
                sprite.at_scale(self.scale).runs()
            }
            _ => &[],
        });
        of_paints
            .chain(of_sprites.map(|(colour, _)| *colour))
            .chain([scene.background()])
    }

    /// Paints the damaged parts of `items`.
    pub fn paint<'a>(&mut self, job: Job, items: impl IntoIterator<Item = &'a Item>) -> Result<()> {
        for item in items {
            for part in job.damage.within(item.area) {
                match &item.mark {
                    Mark::Fill(paint) => self.fill(job, paint, [part].into_iter())?,
                    Mark::Text(text) => {
                        let ink = text
                            .font
                            .ink(&text.text, text.corner)
                            .filter_map(|run| run.intersection(part));
                        self.fill(job, &text.paint, ink)?;
                    }
                    Mark::Sprite(sprite, corner) => self.stamp(job, sprite, *corner, part)?,
                }
            }
        }
        self.dry(job.target)
    }

    fn stamp(&mut self, job: Job, sprite: &Sprite, corner: Point, part: Rect) -> Result<()> {
        self.dry(job.target)?;
        let origin = corner * self.scale;
        let sheet = self.stock.sprite(sprite, job.palette)?;
        if sprite.at_scale(self.scale).mask().is_some() {
            self.link.change_gc(
                sheet.context(),
                &ChangeGCAux::new()
                    .clip_x_origin(origin.x)
                    .clip_y_origin(origin.y),
            )?;
        }
        sheet.copy(part.shifted(corner * -1) * self.scale, job.target, origin)
    }

    fn fill(&mut self, job: Job, paint: &Paint, areas: impl Iterator<Item = Rect>) -> Result<()> {
        let ink = self.ink_for(job, paint)?;
        if self.ink != Some(ink) {
            self.dry(job.target)?;
            let old = self.ink.replace(ink);
            let change = ChangeGCAux::new()
                .function(
                    Some(ink.function).filter(|&new| old.is_none_or(|old| old.function != new)),
                )
                .fill_style(Some(ink.style).filter(|&new| old.is_none_or(|old| old.style != new)))
                .foreground(ink.foreground)
                .background(ink.background)
                .stipple(ink.stipple);
            self.link.change_gc(self.context.gcontext(), &change)?;
        }
        self.wet.extend(areas.map(|area| area * self.scale));
        Ok(())
    }

    fn ink_for(&mut self, job: Job, paint: &Paint) -> Result<Ink> {
        let pixel = |colour: &Colour| job.palette.pixel(*colour);
        let solid = |foreground| Ink {
            function: GX::COPY,
            style: FillStyle::SOLID,
            foreground,
            background: None,
            stipple: None,
        };
        let (pattern, set, clear) = match paint {
            Paint::Solid(colour) => return Ok(solid(pixel(colour))),
            Paint::Xor(one, other) => {
                return Ok(Ink {
                    function: GX::XOR,
                    ..solid(pixel(one) ^ pixel(other))
                });
            }
            Paint::Stipple(pattern, set) => (pattern, pixel(set), None),
            Paint::Tile(pattern, set, clear) => (pattern, pixel(set), Some(pixel(clear))),
            Paint::Fading(pattern) => {
                let [set, clear] = job
                    .palette
                    .fading_cells()
                    .unwrap_or_else(|| job.scene.fading().each_ref().map(pixel));
                (pattern, set, Some(clear))
            }
        };
        let style = if clear.is_some() {
            FillStyle::OPAQUE_STIPPLED
        } else {
            FillStyle::STIPPLED
        };
        Ok(Ink {
            style,
            background: clear,
            stipple: Some(self.stock.pattern(pattern)?),
            ..solid(set)
        })
    }

    fn dry(&mut self, target: Drawable) -> Result<()> {
        fill_rects(
            &self.link,
            target,
            self.context.gcontext(),
            self.wet.drain(..),
        )
    }
}
