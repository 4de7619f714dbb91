//! Pictures and patterns in the form that the server keeps. Both are cheap to clone and compare
//! by content, so each is uploaded once.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::zoom::stretched;
use super::{Colour, Picture, Point, Rect, Size, Zoom, runs};

/// Shared content that is compared and hashed by a digest taken once.
#[derive(Debug)]
struct Digested<T>(Rc<(u64, T)>);

impl<T: Hash> Digested<T> {
    fn new(content: T) -> Self {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        Self(Rc::new((hasher.finish(), content)))
    }

    fn content(&self) -> &T {
        &self.0.1
    }
}

impl<T> Clone for Digested<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Digested<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.0 == other.0.0
    }
}

impl<T> Eq for Digested<T> {}

impl<T> Hash for Digested<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.0.hash(hasher);
    }
}

/// A picture that can be drawn into a scene.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(Digested<SpriteShape>);

#[derive(Debug, Hash)]
struct SpriteShape {
    size: Size,
    /// Sorted by colour.
    runs: Box<[(Colour, Rect)]>,
    mask: Option<Box<[Rect]>>,
    detail: Option<Sprite>,
}

impl From<Picture> for Sprite {
    fn from(picture: Picture) -> Self {
        Self::new(&picture)
    }
}

impl Sprite {
    pub fn new(picture: &Picture) -> Self {
        Self::with_detail(picture, None)
    }

    /// `detail` is the same picture in more pixels. It is shown when the window is zoomed.
    pub fn with_detail(picture: &Picture, detail: Option<&Picture>) -> Self {
        let size = picture.size();
        let mut runs = runs::cover(size, |point| picture.get(point));
        runs.sort_by_key(|(colour, _)| *colour);
        let mask = runs::shape(size, |point| picture.get(point).is_some());
        let mask = (mask != [size.rect()]).then(|| mask.into());
        Self(Digested::new(SpriteShape {
            size,
            runs: runs.into(),
            mask,
            detail: detail.map(Self::new),
        }))
    }

    /// The version to stretch over so many pixels.
    fn version_for(&self, size: Size) -> &SpriteShape {
        let shape = self.0.content();
        let detail = shape
            .detail
            .as_ref()
            .filter(|_| size.width > shape.size.width);
        detail.map_or(shape, |detail| detail.0.content())
    }

    /// [`Self::runs`] of the sprite stretched to `size`.
    pub fn runs_at(&self, size: Size) -> impl Iterator<Item = (Colour, Rect)> {
        let shape = self.version_for(size);
        let runs = shape.runs.iter();
        runs.map(move |&(colour, run)| (colour, stretched(run, shape.size, size)))
    }

    /// The solid pixels of the sprite stretched to `size`, unless all are.
    pub fn mask_at(&self, size: Size) -> Option<Vec<Rect>> {
        let shape = self.version_for(size);
        let runs = shape.mask.as_ref()?.iter();
        let runs = runs.map(|&run| stretched(run, shape.size, size));
        Some(runs.filter(|run| !run.is_empty()).collect())
    }

    pub fn is_opaque_at(&self, size: Size) -> bool {
        self.version_for(size).mask.is_none()
    }

    pub fn size(&self) -> Size {
        self.0.content().size
    }

    /// The solid pixels as rectangles, those of one colour together.
    pub fn runs(&self) -> &[(Colour, Rect)] {
        &self.0.content().runs
    }

    /// Whether anything else still holds this sprite.
    pub fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0.0) > 1
    }
}

/// A one-bit tile, repeated from the top left corner of the window, or of its field.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(Digested<(Size, Vec<Rect>)>);

impl Pattern {
    pub fn from_fn(size: Size, is_set: impl Fn(Point) -> bool) -> Self {
        Self(Digested::new((size, runs::shape(size, is_set))))
    }

    /// Every other pixel: grey in mono, and the stipple over a disabled widget.
    pub fn chequer() -> Self {
        thread_local!(static CHEQUER: Pattern = Pattern::from_fn(Size::new(2, 2), |at| at.x == at.y));
        CHEQUER.with(Self::clone)
    }

    pub fn size(&self) -> Size {
        self.0.content().0
    }

    /// The pixels that one tile takes. A fine pattern keeps to a whole zoom, or it would be blotchy.
    pub fn size_at(&self, zoom: Zoom) -> Size {
        const FINE: Size = Size::new(4, 4);
        let is_fine = self.size().max(FINE) == FINE;
        let zoom = if is_fine { zoom.floor_for(1) } else { zoom };
        zoom.size(self.size()).max(Size::new(1, 1))
    }

    /// The set pixels of one tile that is stretched to `size`.
    pub fn runs_at(&self, size: Size) -> impl Iterator<Item = Rect> {
        let (from, runs) = self.0.content();
        runs.iter().map(move |&run| stretched(run, *from, size))
    }
}

/// Sprites made when first drawn, so that start-up pays only for what it shows.
#[derive(Debug)]
pub struct SpriteCache<Name>(RefCell<FxHashMap<Name, Sprite>>);

impl<Name> Default for SpriteCache<Name> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<Name: Hash + Eq> SpriteCache<Name> {
    pub fn get<Made: Into<Sprite>>(&self, name: Name, make: impl FnOnce() -> Made) -> Sprite {
        if let Some(sprite) = self.0.borrow().get(&name) {
            return sprite.clone();
        }
        let sprite: Sprite = make().into();
        self.0.borrow_mut().insert(name, sprite.clone());
        sprite
    }
}
