//! The drawing interface: one frame's picture, as a list of things to paint.

use super::{Colour, Font, Pattern, Point, Rect, Size, Sprite};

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
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Fill(Paint),
    Sprite(Sprite, Point),
    Text(Box<Text>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub text: String,
    pub corner: Point,
    pub font: Font,
    pub paint: Paint,
}

impl Item {
    pub fn paint(&self) -> Option<&Paint> {
        match &self.mark {
            Mark::Fill(paint) => Some(paint),
            Mark::Text(text) => Some(&text.paint),
            Mark::Sprite(..) => None,
        }
    }
}

/// Later items cover earlier ones. Everything is clipped to the scene.
#[derive(Debug, Default)]
pub struct Scene {
    size: Size,
    background: Colour,
    fading: [Colour; 2],
    backdrop: Vec<Item>,
    front: Vec<Item>,
    clip: Rect,
    offset: Point,
}

impl Scene {
    #[cfg(test)]
    pub fn new(size: Size) -> Self {
        let mut scene = Self::default();
        scene.restart(size);
        scene
    }

    /// Empties the scene for the next frame, keeping its memory.
    pub fn restart(&mut self, size: Size) {
        self.backdrop.clear();
        self.front.clear();
        (self.size, self.clip) = (size, size.rect());
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The colour under everything, and around the picture in a window that is larger.
    pub fn set_background(&mut self, colour: Colour) {
        self.background = colour;
    }

    /// The colours of the set and the clear pixels of [`Paint::Fading`].
    pub fn set_fading(&mut self, set: Colour, clear: Colour) {
        self.fading = [set, clear];
    }

    pub fn fill(&mut self, area: Rect, paint: impl Into<Paint>) {
        self.push(area, Mark::Fill(paint.into()));
    }

    /// `insets` says how far each line of a corner is set in, from the top or the bottom.
    pub fn fill_rounded(&mut self, area: Rect, insets: &[i32], paint: impl Into<Paint>) {
        let (paint, depth) = (paint.into(), insets.len() as i32);
        for (line, inset) in (0..).zip(insets) {
            for y in [area.y + line, area.bottom() - 1 - line] {
                self.fill(
                    Rect::new(area.x + inset, y, area.width - 2 * inset, 1),
                    paint.clone(),
                );
            }
        }
        let middle = Rect::new(area.x, area.y + depth, area.width, area.height - 2 * depth);
        self.fill(middle, paint);
    }

    /// A line one pixel thick, just inside `area`.
    pub fn outline(&mut self, area: Rect, paint: impl Into<Paint>) {
        let (
            Rect {
                x,
                y,
                width,
                height,
            },
            paint,
        ) = (area, paint.into());
        self.fill(Rect::new(x, y, width, 1), paint.clone());
        self.fill(Rect::new(x, area.bottom() - 1, width, 1), paint.clone());
        self.fill(Rect::new(x, y + 1, 1, height - 2), paint.clone());
        self.fill(Rect::new(area.right() - 1, y + 1, 1, height - 2), paint);
    }

    pub fn sprite(&mut self, sprite: &Sprite, corner: Point) {
        self.push(
            sprite.size().at(corner),
            Mark::Sprite(sprite.clone(), corner + self.offset),
        );
    }

    /// One line of text with its top left at `corner`.
    pub fn text(&mut self, text: &str, corner: Point, font: &Font, paint: impl Into<Paint>) {
        let area = font.size(text).at(corner);
        let text = Text {
            text: text.to_owned(),
            corner: corner + self.offset,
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
        self.clip = outer
            .intersection(area.shifted(self.offset))
            .unwrap_or_default();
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

    fn push(&mut self, area: Rect, mark: Mark) {
        if let Some(area) = area.shifted(self.offset).intersection(self.clip) {
            self.front.push(Item { area, mark });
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

/// Lets a test with no display see what a game drew.
#[cfg(test)]
impl Scene {
    /// Every text in the scene, in the order drawn.
    pub fn texts(&self) -> Vec<&str> {
        let items = self.backdrop.iter().chain(&self.front);
        items
            .filter_map(|item| {
                if let Mark::Text(text) = &item.mark {
                    Some(&*text.text)
                } else {
                    None
                }
            })
            .collect()
    }

    /// Where the last text that is exactly this was drawn.
    pub fn area_of_text(&self, wanted: &str) -> Option<Rect> {
        let is_it = |item: &&Item| matches!(&item.mark, Mark::Text(text) if text.text == wanted);
        Some(self.backdrop.iter().chain(&self.front).rfind(is_it)?.area)
    }

    pub fn picture(&self) -> super::Picture {
        let index = |point: Point| (point.y * self.size.width + point.x) as usize;
        let mut pixels = vec![self.background; self.size.rect().area() as usize];
        for item in self.backdrop.iter().chain(&self.front) {
            let mut fill = |area: Rect, paint: &Paint| {
                for point in area.intersection(item.area).unwrap_or_default().points() {
                    pixels[index(point)] = self.painted(paint, point, pixels[index(point)]);
                }
            };
            match &item.mark {
                Mark::Fill(paint) => fill(item.area, paint),
                Mark::Text(text) => text
                    .font
                    .ink(&text.text, text.corner)
                    .for_each(|run| fill(run, &text.paint)),
                Mark::Sprite(sprite, at) => {
                    sprite
                        .runs()
                        .iter()
                        .for_each(|&(colour, run)| fill(run.shifted(*at), &colour.into()));
                }
            }
        }
        super::Picture::from_fn(self.size, |point| Some(pixels[index(point)]))
    }

    fn painted(&self, paint: &Paint, point: Point, under: Colour) -> Colour {
        let tiled = |pattern: &Pattern, set, clear| {
            let within = Point::new(
                point.x % pattern.size().width,
                point.y % pattern.size().height,
            );
            if pattern.runs().iter().any(|run| run.contains(within)) {
                set
            } else {
                clear
            }
        };
        match paint {
            Paint::Solid(colour) => *colour,
            Paint::Stipple(pattern, colour) => tiled(pattern, *colour, under),
            Paint::Tile(pattern, set, clear) => tiled(pattern, *set, *clear),
            Paint::Fading(pattern) => tiled(pattern, self.fading[0], self.fading[1]),
            Paint::Xor(one, other) => Colour::from_channels(
                [0, 1, 2].map(|i| under.channels()[i] ^ one.channels()[i] ^ other.channels()[i]),
            ),
        }
    }
}
