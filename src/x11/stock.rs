//! The sprites and patterns that the server holds for one surface, each uploaded when first drawn.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use x11rb::protocol::xproto::{
    ChangeGCAux, ClipOrdering, ConnectionExt as _, CreateGCAux, Drawable, Gcontext,
    GcontextWrapper, Pixmap, PixmapWrapper,
};

use super::{Link, Palette, rectangle};
use crate::base::Result;
use crate::gfx::{Pattern, Point, Rect, Size, Sprite};

/// Keeps a request under the 256 kB that every server takes.
const MAX_RECTS: usize = 30_000;

/// A pixmap, with a context for drawing on it or copying from it.
pub struct Sheet {
    link: Link,
    pixmap: PixmapWrapper<Link>,
    context: GcontextWrapper<Link>,
}

impl Sheet {
    pub fn new(link: &Link, screen: Drawable, depth: u8, size: Size) -> Result<Self> {
        let size = size.max(Size::new(1, 1));
        let pixmap = PixmapWrapper::create_pixmap(
            link.clone(),
            depth,
            screen,
            size.width as u16,
            size.height as u16,
        )?;
        let context = new_context(link, pixmap.pixmap())?;
        Ok(Self {
            link: link.clone(),
            pixmap,
            context,
        })
    }

    /// A one-bit pixmap with `set` set.
    pub fn bitmap(
        link: &Link,
        screen: Drawable,
        size: Size,
        set: impl Iterator<Item = Rect>,
    ) -> Result<Self> {
        let sheet = Self::new(link, screen, 1, size)?;
        sheet.fill(0, [size.rect()].into_iter())?;
        sheet.fill(1, set)?;
        Ok(sheet)
    }

    pub fn pixmap(&self) -> Pixmap {
        self.pixmap.pixmap()
    }

    pub fn context(&self) -> Gcontext {
        self.context.gcontext()
    }

    pub fn fill(&self, pixel: u32, areas: impl Iterator<Item = Rect>) -> Result<()> {
        self.link
            .change_gc(self.context(), &ChangeGCAux::new().foreground(pixel))?;
        fill_rects(&self.link, self.pixmap(), self.context(), areas)
    }

    /// From now on, copies through this sheet's context reach only these areas.
    pub fn clip(&self, origin: Point, areas: impl Iterator<Item = Rect>) -> Result<()> {
        let areas: Vec<_> = areas.map(rectangle).collect();
        self.link.set_clip_rectangles(
            ClipOrdering::UNSORTED,
            self.context(),
            origin.x as i16,
            origin.y as i16,
            &areas,
        )?;
        Ok(())
    }

    /// Copies `area` of the sheet to `target`, with the sheet's corner at `origin`.
    pub fn copy(&self, area: Rect, target: Drawable, origin: Point) -> Result<()> {
        let (from, to) = (rectangle(area), rectangle(area.shifted(origin)));
        self.link.copy_area(
            self.pixmap(),
            target,
            self.context(),
            from.x,
            from.y,
            to.x,
            to.y,
            from.width,
            from.height,
        )?;
        Ok(())
    }
}

pub fn new_context(link: &Link, drawable: Drawable) -> Result<GcontextWrapper<Link>> {
    // Otherwise the server answers every copy with an event.
    Ok(GcontextWrapper::create_gc(
        link.clone(),
        drawable,
        &CreateGCAux::new().graphics_exposures(0),
    )?)
}

pub fn fill_rects(
    link: &Link,
    target: Drawable,
    context: Gcontext,
    areas: impl Iterator<Item = Rect>,
) -> Result<()> {
    for areas in areas.map(rectangle).collect::<Vec<_>>().chunks(MAX_RECTS) {
        link.poly_fill_rectangle(target, context, areas)?;
    }
    Ok(())
}

/// Where `area` of a picture lies once the picture is resized. Areas that touched still do.
fn stretched(area: Rect, from: Size, to: Size) -> Rect {
    let [left, right] = [area.x, area.right()].map(|x| x * to.width / from.width);
    let [top, bottom] = [area.y, area.bottom()].map(|y| y * to.height / from.height);
    Rect::new(left, top, right - left, bottom - top)
}

pub struct Stock {
    link: Link,
    screen: Drawable,
    scale: i32,
    sprites: FxHashMap<Sprite, Sheet>,
    patterns: FxHashMap<Pattern, Sheet>,
}

impl Stock {
    pub fn new(link: &Link, screen: Drawable, scale: i32) -> Self {
        Self {
            link: link.clone(),
            screen,
            scale,
            sprites: FxHashMap::default(),
            patterns: FxHashMap::default(),
        }
    }

    /// The sprite's pixmap. Its context is clipped to the solid pixels.
    pub fn sprite(&mut self, sprite: &Sprite, palette: &Palette) -> Result<&Sheet> {
        if !self.sprites.contains_key(sprite) {
            self.sprites.retain(|sprite, _| sprite.is_shared());
            self.sprites
                .insert(sprite.clone(), self.upload(sprite, palette)?);
        }
        Ok(&self.sprites[sprite])
    }

    pub fn has_sprite(&self, sprite: &Sprite) -> bool {
        self.sprites.contains_key(sprite)
    }

    fn upload(&self, sprite: &Sprite, palette: &Palette) -> Result<Sheet> {
        let (size, sprite) = (sprite.size() * self.scale, sprite.at_scale(self.scale));
        let stretch = |run| stretched(run, sprite.size(), size);
        let sheet = Sheet::new(&self.link, self.screen, palette.visual.depth, size)?;
        let mut colours: Vec<_> = sprite
            .runs()
            .chunk_by(|one, other| one.0 == other.0)
            .collect();
        // The colour with most pieces goes down as one rectangle, under the rest.
        colours.sort_by_key(|runs| runs.len());
        if let Some(commonest) = colours.pop() {
            sheet.fill(palette.pixel(commonest[0].0), [size.rect()].into_iter())?;
        }
        for runs in colours {
            sheet.fill(
                palette.pixel(runs[0].0),
                runs.iter().map(|&(_, run)| stretch(run)),
            )?;
        }
        if let Some(mask) = sprite.mask() {
            let mask = mask.iter().map(|&run| stretch(run));
            if mask.len() <= MAX_RECTS {
                sheet.clip(Point::ORIGIN, mask)?;
            } else {
                let bitmap = Sheet::bitmap(&self.link, self.screen, size, mask)?;
                self.link.change_gc(
                    sheet.context(),
                    &ChangeGCAux::new().clip_mask(bitmap.pixmap()),
                )?;
            }
        }
        Ok(sheet)
    }

    pub fn pattern(&mut self, pattern: &Pattern) -> Result<Pixmap> {
        Ok(match self.patterns.entry(pattern.clone()) {
            Entry::Occupied(known) => known.get().pixmap(),
            Entry::Vacant(place) => {
                let set = pattern.runs().iter().map(|&run| run * self.scale);
                place
                    .insert(Sheet::bitmap(
                        &self.link,
                        self.screen,
                        pattern.size() * self.scale,
                        set,
                    )?)
                    .pixmap()
            }
        })
    }
}
