//! From the units that a picture is laid out in to the window's pixels.

use std::cmp::Ordering;

use super::{Point, Rect, Size};

/// So many pixels to so many units. It is a fraction, so that a cell can be a whole number of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Zoom {
    pixels: i32,
    units: i32,
}

impl Zoom {
    pub const ONE: Self = Self::new(1, 1);

    pub const fn new(pixels: i32, units: i32) -> Self {
        let pixels = if pixels < 1 { 1 } else { pixels };
        let (mut divisor, mut rest) = (pixels, units);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self {
            pixels: pixels / divisor,
            units: units / divisor,
        }
    }

    /// The greatest at which `size` fits in `room`.
    pub fn fitting(size: Size, room: Size) -> Self {
        let size = size.max(Size::new(1, 1));
        Self::new(room.width, size.width).min(Self::new(room.height, size.height))
    }

    pub fn factor(self) -> f32 {
        self.pixels as f32 / self.units as f32
    }

    /// A length or a coordinate, to the nearest pixel.
    pub fn of(self, length: i32) -> i32 {
        let (pixels, units) = (i64::from(self.pixels), i64::from(self.units));
        (2 * i64::from(length) * pixels + units).div_euclid(2 * units) as i32
    }

    pub fn size(self, size: Size) -> Size {
        Size::new(self.of(size.width), self.of(size.height))
    }

    /// Rounded up, so that it covers `size` wherever that lies.
    pub fn covering(self, size: Size) -> Size {
        let (pixels, units) = (i64::from(self.pixels), i64::from(self.units));
        let up = |length| ((i64::from(length) * pixels + units - 1) / units) as i32;
        Size::new(up(size.width), up(size.height))
    }

    /// The unit that a pixel belongs to.
    pub fn unit_at(self, pixel: i32) -> i32 {
        let (pixels, units) = (i64::from(self.pixels), i64::from(self.units));
        (2 * units * i64::from(pixel) + units - 1).div_euclid(2 * pixels) as i32
    }

    /// As many units as fit in these pixels.
    pub fn units_in(self, size: Size) -> Size {
        Size::new(self.unit_at(size.width), self.unit_at(size.height))
    }

    /// The greatest zoom, no greater than this, at which `length` is a whole number of pixels.
    pub fn floor_for(self, length: i32) -> Self {
        let pixels = i64::from(length) * i64::from(self.pixels) / i64::from(self.units);
        Self::new(pixels as i32, length)
    }

    /// The nearest zoom at which `length` is a whole number of pixels.
    pub fn round_for(self, length: i32) -> Self {
        Self::new(self.of(length), length)
    }
}

impl Default for Zoom {
    fn default() -> Self {
        Self::ONE
    }
}

impl Ord for Zoom {
    fn cmp(&self, other: &Self) -> Ordering {
        let product = |one: &Self, other: &Self| i64::from(one.pixels) * i64::from(other.units);
        product(self, other).cmp(&product(other, self))
    }
}

impl PartialOrd for Zoom {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A zoom, and the pixel that the units are counted from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Transform {
    pub zoom: Zoom,
    pub origin: Point,
}

impl Transform {
    pub fn point(self, point: Point) -> Point {
        self.origin + Point::new(self.zoom.of(point.x), self.zoom.of(point.y))
    }

    /// Areas that touch still touch, and a thin line does not vanish.
    pub fn rect(self, area: Rect) -> Rect {
        if area.is_empty() {
            return Rect::default();
        }
        let corner = self.point(area.corner());
        let extent = self.point(Point::new(area.right(), area.bottom())) - corner;
        Size::new(extent.x.max(1), extent.y.max(1)).at(corner)
    }

    /// The unit under a pixel.
    pub fn unit_at(self, pixel: Point) -> Point {
        let Point { x, y } = pixel - self.origin;
        Point::new(self.zoom.unit_at(x), self.zoom.unit_at(y))
    }
}

/// Where `area` of a picture lies once the picture is resized. Areas that touch still touch.
pub fn stretched(area: Rect, from: Size, to: Size) -> Rect {
    let (across, down) = (
        Zoom::new(to.width, from.width),
        Zoom::new(to.height, from.height),
    );
    let [left, right] = [area.x, area.right()].map(|x| across.of(x));
    let [top, bottom] = [area.y, area.bottom()].map(|y| down.of(y));
    Rect::new(left, top, right - left, bottom - top)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_lies_in_the_unit_that_it_is_said_to() {
        for hundredths in 50..400 {
            let zoom = Zoom::new(hundredths, 100);
            for pixel in -40..200 {
                let unit = zoom.unit_at(pixel);
                assert!((zoom.of(unit)..zoom.of(unit + 1)).contains(&pixel));
            }
        }
    }

    #[test]
    fn cells_are_all_alike_at_a_zoom_that_is_made_for_them() {
        let zoom = Zoom::new(137, 100);
        assert_eq!(zoom.floor_for(21), Zoom::new(4, 3));
        let zoom = zoom.round_for(21);
        let edges: Vec<_> = (0..50).map(|cell| zoom.of(5 + cell * 21)).collect();
        assert!(edges.windows(2).all(|pair| pair[1] - pair[0] == 29));
    }
}
