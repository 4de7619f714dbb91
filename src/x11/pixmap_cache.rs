//! The sprites and patterns that the server holds for one surface, each uploaded when first drawn,
//! at the size that it is drawn at.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use x11rb::protocol::xproto::{ChangeGCAux, ConnectionExt as _, Drawable};

use super::pixmap::{MAX_RECTS, Pixmap};
use super::{Connection, Palette};
use crate::base::Result;
use crate::gfx::{Pattern, Point, Size, Sprite};

/// The pixels of sprites that the server is asked to hold. Only an extreme `-scale` comes near it.
const MAX_PIXELS: i64 = 4 << 20;

pub struct PixmapCache {
    connection: Connection,
    screen: Drawable,
    sprites: FxHashMap<(Sprite, Size), Pixmap>,
    patterns: FxHashMap<(Pattern, Size), Pixmap>,
}

impl PixmapCache {
    pub fn new(connection: &Connection, screen: Drawable) -> Self {
        Self {
            connection: connection.clone(),
            screen,
            sprites: FxHashMap::default(),
            patterns: FxHashMap::default(),
        }
    }

    pub fn clear(&mut self) {
        self.sprites.clear();
        self.patterns.clear();
    }

    /// Whether a sprite of this size may be uploaded. A larger one is painted from its runs.
    pub fn takes(size: Size) -> bool {
        size.rect().area() <= MAX_PIXELS / 4
    }

    /// The sprite's pixmap. Its context is clipped to the solid pixels.
    pub fn sprite(&mut self, sprite: &Sprite, size: Size, palette: &Palette) -> Result<&Pixmap> {
        let key = (sprite.clone(), size);
        if !self.sprites.contains_key(&key) {
            self.make_room(size);
            let pixmap = self.upload(sprite, size, palette)?;
            self.sprites.insert(key.clone(), pixmap);
        }
        Ok(&self.sprites[&key])
    }

    fn make_room(&mut self, size: Size) {
        self.sprites.retain(|(sprite, _), _| sprite.is_shared());
        let sizes = self.sprites.keys().map(|&(_, size)| size).chain([size]);
        if sizes.map(|size| size.rect().area()).sum::<i64>() > MAX_PIXELS {
            self.sprites.clear();
        }
    }

    pub fn has_sprite(&self, sprite: &Sprite, size: Size) -> bool {
        self.sprites.contains_key(&(sprite.clone(), size))
    }

    fn upload(&self, sprite: &Sprite, size: Size, palette: &Palette) -> Result<Pixmap> {
        let pixmap = Pixmap::new(&self.connection, self.screen, palette.visual.depth, size)?;
        let runs: Vec<_> = sprite.runs_at(size).collect();
        let mut colours: Vec<_> = runs.chunk_by(|one, other| one.0 == other.0).collect();
        // The colour with most runs is filled as one rectangle, and the others go over it.
        colours.sort_by_key(|runs| runs.len());
        if let Some(commonest) = colours.pop() {
            pixmap.fill(palette.pixel(commonest[0].0), [size.rect()].into_iter())?;
        }
        for runs in colours {
            pixmap.fill(palette.pixel(runs[0].0), runs.iter().map(|&(_, run)| run))?;
        }
        match sprite.mask_at(size) {
            None => {}
            Some(mask) if mask.len() <= MAX_RECTS => {
                pixmap.clip(Point::ORIGIN, mask.into_iter())?
            }
            Some(mask) => {
                let bitmap = Pixmap::bitmap(&self.connection, self.screen, size, mask.into_iter())?;
                self.connection
                    .change_gc(pixmap.gc(), &ChangeGCAux::new().clip_mask(bitmap.id()))?;
            }
        }
        Ok(pixmap)
    }

    pub fn pattern(&mut self, pattern: &Pattern, size: Size) -> Result<Drawable> {
        Ok(match self.patterns.entry((pattern.clone(), size)) {
            Entry::Occupied(known) => known.get().id(),
            Entry::Vacant(place) => {
                let set = pattern.runs_at(size);
                let bitmap = Pixmap::bitmap(&self.connection, self.screen, size, set)?;
                place.insert(bitmap).id()
            }
        })
    }
}
