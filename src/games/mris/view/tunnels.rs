//! Dug ground, with its corners rounded.

use std::cell::RefCell;

use crate::gfx::{Colour, Paint, Point, Rect, Scene};

const CORNER_RADIUS: i32 = 4;

/// A corner to round: its point, and the signs of the quadrant that is the odd one out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Corner {
    at: Point,
    towards: Point,
    /// The quadrant is tunnel, which the hedge fills in. Otherwise it is hedge, which is cut off.
    dug: bool,
}

/// Remembers the last ground's corners, since on most frames nobody digs.
#[derive(Debug, Default)]
pub struct Tunnels(RefCell<(Vec<Rect>, Vec<Corner>)>);

impl Tunnels {
    /// The rectangles may overlap. Keeping them short keeps small what a step of digging repaints.
    pub fn draw(&self, scene: &mut Scene, dug: Vec<Rect>, hedge: &Paint, path: Colour) {
        let (known, corners) = &mut *self.0.borrow_mut();
        if *known != dug {
            *corners = find_corners(&dug);
            *known = dug;
        }
        for &area in known.iter() {
            scene.fill(area, path);
        }
        for &Corner { at, towards, dug } in corners.iter() {
            let paint = if dug { hedge.clone() } else { path.into() };
            scene.steps(at, towards * CORNER_RADIUS, paint);
        }
    }
}

/// Works on the grid that the rectangles' edges make, whose cells are wholly dug or wholly not.
fn find_corners(dug: &[Rect]) -> Vec<Corner> {
    let edges = |of: fn(&Rect) -> [i32; 2]| {
        let mut edges: Vec<i32> = dug.iter().flat_map(of).collect();
        edges.sort_unstable();
        edges.dedup();
        edges
    };
    let xs = edges(|area| [area.x, area.right()]);
    let ys = edges(|area| [area.y, area.bottom()]);
    // Cell n lies just before edge n, so there is an undug margin all round.
    let after = |edges: &[i32], edge| edges.partition_point(|&other| other <= edge);
    let stride = xs.len() + 1;
    let mut grid = vec![false; stride * (ys.len() + 1)];
    for area in dug {
        let (left, right) = (after(&xs, area.x), after(&xs, area.right()));
        for row in after(&ys, area.y)..after(&ys, area.bottom()) {
            grid[row * stride..][left..right].fill(true);
        }
    }
    let mut corners = Vec::new();
    for (row, &y) in ys.iter().enumerate() {
        for (column, &x) in xs.iter().enumerate() {
            let quadrant = |right, below| grid[(row + below) * stride + column + right];
            for (right, below) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let dug = quadrant(right, below);
                let juts = dug != quadrant(1 - right, below) && dug != quadrant(right, 1 - below);
                // Where two tunnels meet only at a point, the hedge between them stays whole.
                if juts && (dug || quadrant(1 - right, 1 - below)) {
                    let towards = Point::new(2 * right as i32 - 1, 2 * below as i32 - 1);
                    let at = Point::new(x, y);
                    corners.push(Corner { at, towards, dug });
                }
            }
        }
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;

    #[test]
    fn inner_and_outer_corners_are_rounded_and_joins_are_not() {
        let mut scene = Scene::new(Size::new(80, 80));
        let bend = vec![
            Rect::new(4, 4, 36, 32),
            Rect::new(40, 4, 32, 32),
            Rect::new(4, 4, 32, 68),
        ];
        assert_eq!(find_corners(&bend).len(), 6);
        Tunnels::default().draw(&mut scene, bend, &Colour::BLACK.into(), Colour::WHITE);
        let picture = scene.picture();
        let dug = |x, y| picture.get(Point::new(x, y)) == Some(Colour::WHITE);
        assert!(!dug(4, 4) && !dug(7, 4) && dug(8, 4) && dug(6, 5));
        assert!(dug(36, 36) && dug(39, 36) && !dug(40, 36) && !dug(38, 37));
        assert!(dug(39, 4) && dug(40, 4));
    }
}
