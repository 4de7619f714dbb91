//! Lets a test with no display see what a game drew.

use super::scene::{Item, Mark};
use super::{Colour, Paint, Pattern, Picture, Point, Rect, Scene};

impl Scene {
    /// The backdrop's items, and then those in front.
    pub(super) fn all_items(&self) -> impl DoubleEndedIterator<Item = &Item> {
        self.backdrop_items().iter().chain(self.front_items())
    }

    /// Every text in the scene, in the order drawn.
    pub fn texts(&self) -> Vec<&str> {
        let items = self.all_items();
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
        Some(self.all_items().rfind(is_it)?.area)
    }

    pub fn picture(&self) -> Picture {
        let size = self.placement().window;
        let index = |point: Point| (point.y * size.width + point.x) as usize;
        let mut pixels = vec![self.background(); size.rect().area() as usize];
        for item in self.all_items() {
            let fill = |area: Rect, paint: &Paint| {
                for point in area.intersection(item.area).unwrap_or_default().points() {
                    pixels[index(point)] = self.painted(item, paint, point, pixels[index(point)]);
                }
            };
            item.for_each_run(fill);
        }
        Picture::from_fn(size, |point| Some(pixels[index(point)]))
    }

    pub(super) fn painted(
        &self,
        item: &Item,
        paint: &Paint,
        point: Point,
        under: Colour,
    ) -> Colour {
        let tiled = |pattern: &Pattern, set, clear| {
            let (size, at) = (
                pattern.size_at(item.transform.zoom),
                point - item.transform.origin,
            );
            let within = Point::new(at.x.rem_euclid(size.width), at.y.rem_euclid(size.height));
            match pattern.runs_at(size).any(|run| run.contains(within)) {
                true => set,
                false => clear,
            }
        };
        match paint {
            Paint::Solid(colour) => *colour,
            Paint::Stipple(pattern, colour) => tiled(pattern, *colour, under),
            Paint::Tile(pattern, set, clear) => tiled(pattern, *set, *clear),
            Paint::Fading(pattern) => tiled(pattern, self.fading()[0], self.fading()[1]),
            Paint::Xor(one, other) => Colour::from_channels(
                [0, 1, 2].map(|i| under.channels()[i] ^ one.channels()[i] ^ other.channels()[i]),
            ),
        }
    }
}

impl Item {
    /// The rectangles that it paints, before they are clipped to its area.
    pub(super) fn for_each_run(&self, mut fill: impl FnMut(Rect, &Paint)) {
        match &self.mark {
            Mark::Fill(paint) => fill(self.area, paint),
            Mark::Text(text) => {
                (text.runs(self.transform.zoom)).for_each(|run| fill(run, &text.paint))
            }
            Mark::Shape(shape, area, paint) => {
                let (solid, stencils) = shape.parts(*area);
                let ink = stencils.iter().flat_map(|(it, pen)| it.mask().ink(*pen));
                ink.chain(solid).for_each(|run| fill(run, paint))
            }
            Mark::Sprite(sprite, area) => sprite
                .runs_at(area.size())
                .for_each(|(colour, run)| fill(run.shifted(area.corner()), &colour.into())),
        }
    }
}
