//! Turns pixels into rectangles. Pictures reach the server as rectangles: that is smaller than an
//! image, the same at every scale, and needs no knowledge of the server's pixel formats.

use super::{Point, Rect, Size};

/// Rectangles that exactly cover the pixels that have a value, each of one value.
pub fn cover<T: Copy + PartialEq>(
    size: Size,
    value: impl Fn(Point) -> Option<T>,
) -> Vec<(T, Rect)> {
    let mut runs: Vec<(T, Rect)> = Vec::new();
    // For each column, the last run that started in it.
    let mut above: Vec<Option<usize>> = vec![None; size.width.max(0) as usize];
    for y in 0..size.height {
        let mut x = 0;
        while x < size.width {
            let here = value(Point::new(x, y));
            let end = (x + 1..size.width).find(|&x| value(Point::new(x, y)) != here);
            let width = end.unwrap_or(size.width) - x;
            if let Some(here) = here {
                match above[x as usize].map(|index| &mut runs[index]) {
                    Some((kind, run))
                        if *kind == here && run.width == width && run.bottom() == y =>
                    {
                        run.height += 1
                    }
                    _ => {
                        above[x as usize] = Some(runs.len());
                        runs.push((here, Rect::new(x, y, width, 1)));
                    }
                }
            }
            x += width;
        }
    }
    runs
}

/// Rectangles that exactly cover the pixels that are set.
pub fn shape(size: Size, is_set: impl Fn(Point) -> bool) -> Vec<Rect> {
    let runs = cover(size, |point| is_set(point).then_some(()));
    runs.into_iter().map(|((), run)| run).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    #[test]
    fn runs_cover_each_pixel_exactly_once() {
        let size = Size::new(9, 7);
        for seed in 0..50 {
            let mut rng = Rng::new(seed);
            let pixels: Vec<_> = (0..63).map(|_| rng.below(3).checked_sub(1)).collect();
            let value = |point: Point| pixels[(point.y * 9 + point.x) as usize];
            let runs = cover(size, value);
            for point in size.rect().points() {
                let found = runs.iter().filter(|(_, run)| run.contains(point));
                assert!(found.map(|(kind, _)| *kind).eq(value(point)));
            }
        }
    }
}
