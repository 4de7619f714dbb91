//! Client-side pixels, which can be cropped and turned before they become a sprite.

use super::{Colour, Point, Rect, Size};

/// A grid of pixels, each a colour or transparent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    pixels: Vec<Option<Colour>>,
}

impl Picture {
    pub fn from_fn(size: Size, pixel: impl FnMut(Point) -> Option<Colour>) -> Self {
        // Every sprite starts here, and `collect` would grow the vector step by step.
        let mut pixels = Vec::with_capacity((size.width * size.height).max(0) as usize);
        size.rect()
            .points()
            .map(pixel)
            .for_each(|it| pixels.push(it));
        Self { size, pixels }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` where the picture is transparent, and outside it.
    pub fn get(&self, point: Point) -> Option<Colour> {
        let inside = self.size.rect().contains(point);
        inside.then(|| self.pixels[(point.y * self.size.width + point.x) as usize])?
    }

    /// The part within `area`, which may reach outside to add a transparent margin.
    pub fn cropped(&self, area: Rect) -> Self {
        Self::from_fn(area.size(), |point| self.get(point + area.corner()))
    }

    /// Left and right exchanged.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.size, |Point { x, y }| {
            self.get(Point::new(self.size.width - 1 - x, y))
        })
    }

    /// Turned clockwise by a number of quarter turns.
    pub fn turned(&self, quarters: u8) -> Self {
        (0..quarters % 4).fold(self.clone(), |picture, _| {
            let Size { width, height } = picture.size;
            Self::from_fn(Size::new(height, width), |Point { x, y }| {
                picture.get(Point::new(y, height - 1 - x))
            })
        })
    }

    /// Stretched or shrunk to `size`, by nearest pixel.
    pub fn resized(&self, size: Size) -> Self {
        Self::from_fn(size, |Point { x, y }| {
            self.get(Point::new(
                x * self.size.width / size.width,
                y * self.size.height / size.height,
            ))
        })
    }

    /// With `colour` on each transparent pixel beside, above or below a solid one.
    pub fn haloed(&self, colour: Colour) -> Self {
        const SIDES: [Point; 4] = [
            Point::new(1, 0),
            Point::new(-1, 0),
            Point::new(0, 1),
            Point::new(0, -1),
        ];
        let touches = |point| SIDES.iter().any(|&side| self.get(point + side).is_some());
        Self::from_fn(self.size, |point| {
            self.get(point).or_else(|| touches(point).then_some(colour))
        })
    }

    /// With `top` laid over it, its corner at `at`.
    pub fn overlaid(&self, top: &Self, at: Point) -> Self {
        Self::from_fn(self.size, |point| top.get(point - at).or(self.get(point)))
    }

    /// With each solid pixel replaced, or made transparent.
    pub fn map(&self, mut change: impl FnMut(Point, Colour) -> Option<Colour>) -> Self {
        Self::from_fn(self.size, |point| change(point, self.get(point)?))
    }

    /// The picture as an RGBA PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let rgba = |pixel: &Option<Colour>| {
            let [red, green, blue] = pixel.unwrap_or_default().bytes();
            [red, green, blue, if pixel.is_some() { u8::MAX } else { 0 }]
        };
        let mut file = Vec::new();
        let mut writer = png_writer(&mut file, self.size)?;
        writer.write_image_data(&self.pixels.iter().flat_map(rgba).collect::<Vec<_>>())?;
        writer.finish()?;
        Ok(file)
    }
}

/// Starts an RGBA PNG file.
pub fn png_writer(
    file: &mut Vec<u8>,
    size: Size,
) -> Result<png::Writer<&mut Vec<u8>>, png::EncodingError> {
    let mut encoder = png::Encoder::new(file, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dot(size: Size, at: Point) -> Picture {
        Picture::from_fn(size, |point| (point == at).then_some(Colour::BLACK))
    }

    #[test]
    fn a_quarter_turn_is_clockwise() {
        let turned = dot(Size::new(3, 2), Point::ORIGIN).turned(1);
        assert_eq!(turned, dot(Size::new(2, 3), Point::new(1, 0)));
    }

    #[test]
    fn a_halo_touches_sides_and_not_corners() {
        let haloed = dot(Size::new(3, 3), Point::new(1, 1)).haloed(Colour::WHITE);
        assert_eq!(haloed.get(Point::new(1, 0)), Some(Colour::WHITE));
        assert_eq!(haloed.get(Point::ORIGIN), None);
    }
}
