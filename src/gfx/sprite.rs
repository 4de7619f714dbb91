//! Pictures and patterns in the form that the server keeps. Both are cheap to clone and compare
//! by content, so each is uploaded once.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Colour, Picture, Point, Rect, Size, runs};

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

    /// The version to stretch over this sprite's area at a scale.
    pub fn at_scale(&self, scale: i32) -> &Self {
        let detail = self.0.content().detail.as_ref();
        detail.filter(|_| scale > 1).unwrap_or(self)
    }

    pub fn size(&self) -> Size {
        self.0.content().size
    }

    /// The solid pixels as rectangles, those of one colour together.
    pub fn runs(&self) -> &[(Colour, Rect)] {
        &self.0.content().runs
    }

    /// The solid pixels, unless all are.
    pub fn mask(&self) -> Option<&[Rect]> {
        self.0.content().mask.as_deref()
    }

    /// Whether anything else still holds this sprite.
    pub fn is_shared(&self) -> bool {
        Rc::strong_count(&self.0.0) > 1
    }
}

/// A one-bit tile, repeated from the scene's top left corner.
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

    /// The set pixels of one tile.
    pub fn runs(&self) -> &[Rect] {
        &self.0.content().1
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
