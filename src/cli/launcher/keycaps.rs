//! Keys, drawn as they look on a keyboard.

use super::style::Style;
use crate::gfx::{Point, Rect, Scene, Size};
use crate::host::{Cap, Control};
use crate::input::{Chord, syms};

pub const HEIGHT: i32 = 17;
const GAP: i32 = 2;
const RADIUS: i32 = 3;

enum Legend {
    Text(String),
    /// The way that it points.
    Arrow(Point),
}

fn legend(cap: Cap) -> Legend {
    let arrows = [
        (syms::Left, -1, 0),
        (syms::Right, 1, 0),
        (syms::Up, 0, -1),
        (syms::Down, 0, 1),
    ];
    match cap {
        Cap::Words(words) => Legend::Text(words.to_owned()),
        Cap::Key(chord) => match arrows.into_iter().find(|it| Chord::plain(it.0) == chord) {
            Some((_, x, y)) => Legend::Arrow(Point::new(x, y)),
            None => Legend::Text(chord.cap()),
        },
    }
}

/// A line from `corner`: what the keys do on the left, and the keys on the right.
pub fn draw_control(
    scene: &mut Scene,
    style: &Style,
    control: &Control,
    corner: Point,
    width: i32,
) {
    let mut end = corner + Point::new(width, 0);
    for &cap in control.caps.iter().rev() {
        end.x = draw_cap(scene, style, legend(cap), end).x - GAP;
    }
    let room = Size::new(end.x - corner.x, HEIGHT).at(corner);
    let at = corner + Point::new(0, (HEIGHT - style.font.height()) / 2);
    scene.clipped(room, |scene| {
        scene.text(control.function, at, &style.font, style.quiet_text)
    });
}

/// One key with a short legend, which ends at `right`.
pub fn draw_shortcut(scene: &mut Scene, style: &Style, text: String, right: i32, top: i32) {
    draw_cap(scene, style, Legend::Text(text), Point::new(right, top));
}

/// `end` is its top right. Gives the area that it took.
fn draw_cap(scene: &mut Scene, style: &Style, legend: Legend, end: Point) -> Rect {
    let font = match &legend {
        Legend::Text(text) if text.len() > 1 => style.small.clone(),
        _ => style.bold.clone(),
    };
    let width = match &legend {
        Legend::Text(text) => HEIGHT.max(font.width(text) + 10),
        Legend::Arrow(_) => HEIGHT,
    };
    let area = Rect::new(end.x - width, end.y, width, HEIGHT);
    let Rect { x, y, .. } = area;
    scene.rounded(area, RADIUS, style.edge);
    let face = Rect::new(x + 1, y + 1, width - 2, HEIGHT - 3);
    scene.rounded(face, RADIUS - 1, style.raised);
    match legend {
        Legend::Text(text) => scene.centred_text(&text, face, &font, style.text),
        Legend::Arrow(way) => draw_arrow(scene, style, face.centre(), way),
    }
    area
}

fn draw_arrow(scene: &mut Scene, style: &Style, centre: Point, way: Point) {
    let (across, dot) = (Point::new(way.y, way.x), Size::new(1, 1));
    for (back, reach) in (0..).zip([0, 1, 2, 3, 1, 1, 1]) {
        let middle = centre + way * (3 - back);
        let line = dot
            .at(middle - across * reach)
            .union(dot.at(middle + across * reach));
        scene.fill(line, style.text);
    }
}
