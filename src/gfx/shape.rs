//! Rounded rectangles, small symbols, and the round corners of pixel art.

use super::{Mask, Point, Rect, Size, Stencil};

/// A line through points on a grid of 16 by 16, which is 2 thick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub &'static [(u8, u8)]);

impl Symbol {
    pub const SIDE: i32 = 16;

    pub(super) fn mask(self, size: Size) -> Mask {
        let unit = size.width as f32 / Self::SIDE as f32;
        Mask::from_depth(size, |x, y| {
            let distance = |ends: &[(u8, u8)]| {
                let [(ax, ay), (bx, by)] = [ends[0], ends[1]]
                    .map(|end| (f32::from(end.0) * unit - x, f32::from(end.1) * unit - y));
                let (dx, dy) = (bx - ax, by - ay);
                let along = (-(ax * dx + ay * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                length(ax + along * dx, ay + along * dy)
            };
            unit - self.0.windows(2).map(distance).fold(f32::MAX, f32::min)
        })
    }
}

/// `f32::hypot` would have every start load the C maths library.
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// A quarter of a disc, or of a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corner {
    radius: i32,
    line: Option<i32>,
    /// Of the disc, in the corner's own square.
    centre: Point,
}

impl Corner {
    pub(super) fn mask(self) -> Mask {
        Mask::from_depth(Size::new(self.radius, self.radius), |x, y| {
            let from_centre = length(x - self.centre.x as f32, y - self.centre.y as f32);
            let depth = self.radius as f32 - from_centre;
            (self.line).map_or(depth, |line| depth.min(line as f32 - depth))
        })
    }
}

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Filled, or else only a `line` so thick around the inside.
    Rounded {
        radius: i32,
        line: Option<i32>,
    },
    Symbol(Symbol),
    /// Three steps that fill one corner of a square, and so round it as pixel art does.
    Steps {
        /// The signs of the way from that corner into the square.
        inwards: Point,
    },
}

impl Shape {
    /// What draws it in `area`: whole pixels, and stencils with their pens.
    pub fn parts(self, area: Rect) -> (Vec<Rect>, Vec<(Stencil, Point)>) {
        match self {
            Self::Rounded { radius, line } => rounded(area, radius, line),
            Self::Symbol(symbol) => {
                let side = area.width.min(Stencil::MAX_SIDE);
                let stencil = Stencil::Symbol(symbol, Size::new(side, side));
                (Vec::new(), vec![(stencil, area.corner())])
            }
            Self::Steps { inwards } => (steps(area, inwards).to_vec(), Vec::new()),
        }
    }
}

fn steps(area: Rect, inwards: Point) -> [Rect; 3] {
    let quarters = |side: i32, count: i32| ((side * count + 2) / 4).max(1);
    [(4, 1), (2, 2), (1, 4)].map(|(across, down)| {
        let size = Size::new(quarters(area.width, across), quarters(area.height, down));
        let x = if inwards.x > 0 {
            area.x
        } else {
            area.right() - size.width
        };
        let y = if inwards.y > 0 {
            area.y
        } else {
            area.bottom() - size.height
        };
        size.at(Point::new(x, y))
    })
}

fn rounded(area: Rect, radius: i32, line: Option<i32>) -> (Vec<Rect>, Vec<(Stencil, Point)>) {
    let most = (area.width.min(area.height) / 2).min(Stencil::MAX_SIDE);
    let radius = radius.max(line.unwrap_or(0)).min(most);
    let (middle, depth) = (area.inset(radius), line.unwrap_or(radius));
    let mut solid = vec![
        Rect::new(middle.x, area.y, middle.width, depth),
        Rect::new(middle.x, area.bottom() - depth, middle.width, depth),
    ];
    match line {
        None => solid.push(Rect::new(area.x, middle.y, area.width, middle.height)),
        Some(line) => solid.extend(
            [area.x, area.right() - line].map(|x| Rect::new(x, middle.y, line, middle.height)),
        ),
    }
    let corner = |(x, centre_x), (y, centre_y)| {
        let centre = Point::new(centre_x, centre_y);
        let corner = Corner {
            radius,
            line,
            centre,
        };
        (Stencil::Corner(corner), Point::new(x, y))
    };
    let columns = [(area.x, radius), (middle.right(), 0)];
    let rows = [(area.y, radius), (middle.bottom(), 0)];
    let corners = rows.map(|row| columns.map(|column| corner(column, row)));
    (solid, corners.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn covered(shape: Shape, area: Rect) -> f32 {
        let (solid, stencils) = shape.parts(area);
        let shades = stencils.iter().flat_map(|it| it.0.mask().coverage);
        let whole: i64 = solid.iter().map(|it| it.area()).sum();
        whole as f32 + shades.map(f32::from).sum::<f32>() / 255.0
    }

    #[test]
    fn rounded_shapes_cover_what_geometry_says() {
        let area = Rect::new(3, 5, 40, 21);
        let exact = |inset: i32, radius: f32| {
            area.inset(inset).area() as f32 - (4.0 - std::f32::consts::PI) * radius * radius
        };
        for (radius, line, expected) in [
            (6, None, exact(0, 6.0)),
            (99, None, exact(0, 10.0)),
            (6, Some(2), exact(0, 6.0) - exact(2, 4.0)),
        ] {
            let found = covered(Shape::Rounded { radius, line }, area);
            assert!((found - expected).abs() < 1.0, "{found} for {expected}");
        }
    }
}
