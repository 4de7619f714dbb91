//! The sprites and patterns that the server holds for one surface, each uploaded when first drawn.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use x11rb::protocol::xproto::{ChangeGCAux, ConnectionExt as _, Drawable};

use super::pixmap::{MAX_RECTS, Pixmap};
use super::{Connection, Palette};
use crate::base::Result;
use crate::gfx::{Pattern, Point, Rect, Size, Sprite};

/// Where `area` of a picture lies once the picture is resized. Adjacent areas stay adjacent.
fn stretched(area: Rect, from: Size, to: Size) -> Rect {
    let [left, right] = [area.x, area.right()].map(|x| x * to.width / from.width);
    let [top, bottom] = [area.y, area.bottom()].map(|y| y * to.height / from.height);
    Rect::new(left, top, right - left, bottom - top)
}

pub struct PixmapCache {
    connection: Connection,
    screen: Drawable,
    scale: i32,
    sprites: FxHashMap<Sprite, Pixmap>,
    patterns: FxHashMap<Pattern, Pixmap>,
}

impl PixmapCache {
    pub fn new(connection: &Connection, screen: Drawable, scale: i32) -> Self {
        Self {
            connection: connection.clone(),
            screen,
            scale,
            sprites: FxHashMap::default(),
            patterns: FxHashMap::default(),
        }
    }

    /// The sprite's pixmap. Its context is clipped to the solid pixels.
    pub fn sprite(&mut self, sprite: &Sprite, palette: &Palette) -> Result<&Pixmap> {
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

    fn upload(&self, sprite: &Sprite, palette: &Palette) -> Result<Pixmap> {
        let (size, sprite) = (sprite.size() * self.scale, sprite.at_scale(self.scale));
        let stretch = |run| stretched(run, sprite.size(), size);
        let pixmap = Pixmap::new(&self.connection, self.screen, palette.visual.depth, size)?;
        let mut colours: Vec<_> = sprite
            .runs()
            .chunk_by(|one, other| one.0 == other.0)
            .collect();
        // The colour with most runs is filled as one rectangle, and the others go over it.
        colours.sort_by_key(|runs| runs.len());
        if let Some(commonest) = colours.pop() {
            pixmap.fill(palette.pixel(commonest[0].0), [size.rect()].into_iter())?;
        }
        for runs in colours {
            pixmap.fill(
                palette.pixel(runs[0].0),
                runs.iter().map(|&(_, run)| stretch(run)),
            )?;
        }
        if let Some(mask) = sprite.mask() {
            let mask = mask.iter().map(|&run| stretch(run));
            if mask.len() <= MAX_RECTS {
                pixmap.clip(Point::ORIGIN, mask)?;
            } else {
                let bitmap = Pixmap::bitmap(&self.connection, self.screen, size, mask)?;
                self.connection
                    .change_gc(pixmap.gc(), &ChangeGCAux::new().clip_mask(bitmap.id()))?;
            }
        }
        Ok(pixmap)
    }

    pub fn pattern(&mut self, pattern: &Pattern) -> Result<Drawable> {
        Ok(match self.patterns.entry(pattern.clone()) {
            Entry::Occupied(known) => known.get().id(),
            Entry::Vacant(place) => {
                let set = pattern.runs().iter().map(|&run| run * self.scale);
                place
                    .insert(Pixmap::bitmap(
                        &self.connection,
                        self.screen,
                        pattern.size() * self.scale,
                        set,
                    )?)
                    .id()
            }
        })
    }
}
