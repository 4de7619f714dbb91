//! The drawing interface: one frame's picture, as a list of things to paint.
//!
//! Things are drawn in units and kept in the window's pixels, so that working out and repainting
//! what changed involves no rounding.

use super::{
    Colour, Font, Pattern, Placement, Point, Rect, Shape, Size, Sprite, Stencil, Symbol, Transform,
    Zoom,
};

/// What a rectangle or text is filled with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Solid(Colour),
    /// The pattern's set pixels in the colour; the rest show through.
    Stipple(Pattern, Colour),
    /// The pattern's set pixels in the first colour and the rest in the second.
    Tile(Pattern, Colour, Colour),
    /// Like `Tile`, in the two colours of [`Scene::set_fading`]. On a visual with writable cells,
    /// changing those colours redraws nothing.
    Fading(Pattern),
    /// Exchanges the two colours in what is already there, by xor.
    Xor(Colour, Colour),
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    /// Nothing is painted outside this.
    pub area: Rect,
    pub mark: Mark,
    /// What it was drawn under, which its letters and patterns follow.
    pub transform: Transform,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Fill(Paint),
    /// Stretched over the area.
    Sprite(Sprite, Rect),
    Text(Box<Text>),
    /// Over the area.
    Shape(Shape, Rect, Paint),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub text: String,
    pub corner: Point,
    pub font: Font,
    pub paint: Paint,
}

impl Text {
    /// The letters' pixels, with no blending.
    pub fn runs(&self, zoom: Zoom) -> impl Iterator<Item = Rect> {
        let origin = self.corner;
        let runs = self.font.ink(&self.text, Transform { zoom, origin });
        runs.into_iter()
    }

    /// The smooth letters and their pens, if the font has such.
    pub fn stencils(&self, zoom: Zoom) -> Option<Vec<(Stencil, Point)>> {
        let origin = self.corner;
        self.font.stencils(&self.text, Transform { zoom, origin })
    }
}

impl Item {
    pub fn paint(&self) -> Option<&Paint> {
        match &self.mark {
            Mark::Fill(paint) | Mark::Shape(.., paint) => Some(paint),
            Mark::Text(text) => Some(&text.paint),
            Mark::Sprite(..) => None,
        }
    }
}

/// Later items cover earlier ones. Everything is clipped to the scene.
#[derive(Debug, Default)]
pub struct Scene {
    placement: Placement,
    background: Colour,
    fading: [Colour; 2],
    backdrop: Vec<Item>,
    front: Vec<Item>,
    transform: Transform,
    /// In pixels.
    clip: Rect,
    /// In units.
    offset: Point,
}

impl Scene {
    #[cfg(test)]
    pub fn new(size: Size) -> Self {
        Self::placed(Placement::plain(size))
    }

    #[cfg(test)]
    pub fn placed(placement: Placement) -> Self {
        let mut scene = Self::default();
        scene.restart(placement);
        scene
    }

    /// Empties the scene for the next frame, keeping its memory.
    pub fn restart(&mut self, placement: Placement) {
        self.backdrop.clear();
        self.front.clear();
        (self.transform, self.clip) = (placement.controls, placement.window.rect());
        self.placement = placement;
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The window, in the controls' units.
    pub fn size(&self) -> Size {
        self.placement.size()
    }

    /// Of what is being drawn now.
    pub fn zoom(&self) -> Zoom {
        self.transform.zoom
    }

    /// Lets `draw` draw in the field, in its units. All else is drawn in the controls' units.
    pub fn field(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.transform, self.placement.field);
        self.clipped(self.placement.visible.rect(), draw);
        self.transform = outer;
    }

    /// Lets `draw` draw a picture of `size` at a zoom of its own, in the middle of `area`.
    pub fn zoomed(&mut self, area: Rect, size: Size, zoom: Zoom, draw: impl FnOnce(&mut Self)) {
        let origin = self.pixels(area).centred(zoom.size(size)).corner();
        self.clipped(area, |scene| {
            let outer = (scene.transform, scene.offset);
            (scene.transform, scene.offset) = (Transform { zoom, origin }, Point::ORIGIN);
            draw(scene);
            (scene.transform, scene.offset) = outer;
        });
    }

    /// The colour under everything.
    pub fn set_background(&mut self, colour: Colour) {
        self.background = colour;
    }

    /// The colours of the set and the clear pixels of [`Paint::Fading`].
    pub fn set_fading(&mut self, set: Colour, clear: Colour) {
        self.fading = [set, clear];
    }

    pub fn fill(&mut self, area: Rect, paint: impl Into<Paint>) {
        self.push(self.pixels(area), Mark::Fill(paint.into()));
    }

    /// One unit, which is of the same size anywhere.
    pub fn dot(&mut self, at: Point, colour: Colour) {
        let (corner, side) = (
            self.transform.point(at + self.offset),
            self.zoom().of(1).max(1),
        );
        self.push(Size::new(side, side).at(corner), Mark::Fill(colour.into()));
    }

    /// A line one unit thick, just inside `area`. All four sides are alike at any zoom.
    pub fn outline(&mut self, area: Rect, paint: impl Into<Paint>) {
        let (area, paint, line) = (self.pixels(area), paint.into(), self.zoom().of(1).max(1));
        let (inner, Rect { x, y, width, .. }) = (area.inset(line), area);
        for side in [
            Rect::new(x, y, width, line),
            Rect::new(x, inner.bottom(), width, line),
            Rect::new(x, inner.y, line, inner.height),
            Rect::new(inner.right(), inner.y, line, inner.height),
        ] {
            self.push(side, Mark::Fill(paint.clone()));
        }
    }

    /// A line one unit thick along the top of `area`, as thick as any other at any zoom.
    pub fn rule(&mut self, area: Rect, colour: Colour) {
        let (area, height) = (self.pixels(area), self.zoom().of(1).max(1));
        self.push(Rect { height, ..area }, Mark::Fill(colour.into()));
    }

    /// A rectangle with smooth round corners. A large `radius` makes a pill or a disc.
    pub fn rounded(&mut self, area: Rect, radius: i32, colour: Colour) {
        let (radius, line) = (self.zoom().of(radius), None);
        self.shape(Shape::Rounded { radius, line }, self.pixels(area), colour);
    }

    /// A line just inside the edge of [`rounded`](Self::rounded).
    pub fn ring(&mut self, area: Rect, radius: i32, thickness: i32, colour: Colour) {
        let [radius, line] = [radius, thickness].map(|it| self.zoom().of(it).max(1));
        let line = Some(line);
        self.shape(Shape::Rounded { radius, line }, self.pixels(area), colour);
    }

    /// [`rounded`](Self::rounded), with a thin line around it.
    pub fn rounded_panel(&mut self, area: Rect, radius: i32, fill: Colour, edge: Colour) {
        self.rounded(area, radius, edge);
        let rim = self.zoom().of(1).max(1);
        let (radius, line) = ((self.zoom().of(radius) - rim).max(0), None);
        let inside = self.pixels(area).inset(rim);
        self.shape(Shape::Rounded { radius, line }, inside, fill);
    }

    /// A symbol in the middle of `area`.
    pub fn symbol(&mut self, symbol: Symbol, area: Rect, colour: Colour) {
        let size = self.zoom().size(Size::new(Symbol::SIDE, Symbol::SIDE));
        let place = self.pixels(area).centred(size);
        self.shape(Shape::Symbol(symbol), place, colour);
    }

    /// Fills in the right angle at `corner` with steps. `reach` is to the opposite corner of their square.
    pub fn steps(&mut self, corner: Point, reach: Point, paint: impl Into<Paint>) {
        let (x, y) = (corner.x + reach.x.min(0), corner.y + reach.y.min(0));
        let area = self.pixels(Rect::new(x, y, reach.x.abs(), reach.y.abs()));
        let inwards = Point::new(reach.x.signum(), reach.y.signum());
        self.shape(Shape::Steps { inwards }, area, paint);
    }

    fn shape(&mut self, shape: Shape, pixels: Rect, paint: impl Into<Paint>) {
        self.push(pixels, Mark::Shape(shape, pixels, paint.into()));
    }

    pub fn sprite(&mut self, sprite: &Sprite, corner: Point) {
        self.sprite_over(sprite, sprite.size().at(corner));
    }

    /// Stretches a sprite over `area`. A game may thus make one at the screen's own resolution.
    pub fn sprite_over(&mut self, sprite: &Sprite, area: Rect) {
        let mut place = self.pixels(area);
        // A tile must meet its neighbours exactly. A figure must keep its shape as it moves.
        if !sprite.is_opaque_at(place.size()) {
            place = self.zoom().covering(area.size()).at(place.corner());
        }
        self.push(place, Mark::Sprite(sprite.clone(), place));
    }

    /// One line of text with its top left at `corner`.
    pub fn text(&mut self, text: &str, corner: Point, font: &Font, paint: impl Into<Paint>) {
        let corner = self.transform.point(corner + self.offset);
        let line = self.zoom().covering(font.size(text)).at(corner);
        if line.is_empty() {
            return;
        }
        let area = line.inset(-self.zoom().of(font.overhang()));
        let text = Text {
            text: text.to_owned(),
            corner,
            font: font.clone(),
            paint: paint.into(),
        };
        self.push(area, Mark::Text(Box::new(text)));
    }

    /// One line of text in the middle of `area`.
    pub fn centred_text(&mut self, text: &str, area: Rect, font: &Font, paint: impl Into<Paint>) {
        self.text(text, area.centred(font.size(text)).corner(), font, paint);
    }

    /// Keeps what `draw` draws within `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(self.pixels(area)).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }

    /// Moves what `draw` draws by `offset`.
    pub fn shifted(&mut self, offset: Point, draw: impl FnOnce(&mut Self)) {
        let outer = self.offset;
        self.offset = outer + offset;
        draw(self);
        self.offset = outer;
    }

    /// Puts what `draw` draws under everything else. The server keeps the backdrop painted, so
    /// detailed scenery costs nothing when a sprite passes over it.
    pub fn backdrop(&mut self, draw: impl FnOnce(&mut Self)) {
        std::mem::swap(&mut self.backdrop, &mut self.front);
        draw(self);
        std::mem::swap(&mut self.backdrop, &mut self.front);
    }

    fn pixels(&self, area: Rect) -> Rect {
        self.transform.rect(area.shifted(self.offset))
    }

    fn push(&mut self, area: Rect, mark: Mark) {
        if let Some(area) = area.intersection(self.clip) {
            let transform = self.transform;
            self.front.push(Item {
                area,
                mark,
                transform,
            });
        }
    }

    pub fn background_item(&self) -> Item {
        Item {
            area: self.placement.window.rect(),
            mark: Mark::Fill(self.background.into()),
            transform: Transform::default(),
        }
    }

    pub fn background(&self) -> Colour {
        self.background
    }

    pub fn fading(&self) -> [Colour; 2] {
        self.fading
    }

    pub fn backdrop_items(&self) -> &[Item] {
        &self.backdrop
    }

    pub fn front_items(&self) -> &[Item] {
        &self.front
    }
}
