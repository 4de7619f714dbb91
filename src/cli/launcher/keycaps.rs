//! Keys, drawn as they look on a keyboard.

use super::style::Style;
use crate::gfx::{Font, Point, Rect, Scene, Size};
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
        Cap::Words(words) => Legend::Text(words.text().to_owned()),
        Cap::Key(chord) => match arrows.into_iter().find(|it| Chord::plain(it.0) == chord) {
            Some((_, x, y)) => Legend::Arrow(Point::new(x, y)),
            None => Legend::Text(chord.cap()),
        },
    }
}

/// The least that [`draw_control`] needs.
pub fn control_width(style: &Style, control: &Control) -> i32 {
    let caps = (control.caps.iter()).map(|&cap| cap_width(style, &legend(cap)) + GAP);
    style.font.width(control.function.text()) + caps.sum::<i32>() + 2 * GAP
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
    // Where the words leave no room for every way, the last ones go.
    let mut excess = control_width(style, control) - width;
    for (index, &cap) in control.caps.iter().enumerate().rev() {
        match excess > 0 && index > 0 {
            true => excess -= cap_width(style, &legend(cap)) + GAP,
            false => end.x = draw_cap(scene, style, legend(cap), end).x - GAP,
        }
    }
    let room = Size::new(end.x - corner.x, HEIGHT).at(corner);
    let at = corner + Point::new(0, (HEIGHT - style.font.height()) / 2);
    scene.clipped(room, |scene| {
        scene.text(control.function.text(), at, &style.font, style.quiet_text)
    });
}

/// One key with a short legend, which ends at `right`.
pub fn draw_shortcut(scene: &mut Scene, style: &Style, text: String, right: i32, top: i32) {
    draw_cap(scene, style, Legend::Text(text), Point::new(right, top));
}

fn cap_font<'a>(style: &'a Style, legend: &Legend) -> &'a Font {
    match legend {
        Legend::Text(text) if text.chars().count() > 1 => &style.small,
        _ => &style.bold,
    }
}

fn cap_width(style: &Style, legend: &Legend) -> i32 {
    match legend {
        Legend::Text(text) => HEIGHT.max(cap_font(style, legend).width(text) + 10),
        Legend::Arrow(_) => HEIGHT,
    }
}

/// `end` is its top right. Gives the area that it took.
fn draw_cap(scene: &mut Scene, style: &Style, legend: Legend, end: Point) -> Rect {
    let (font, width) = (cap_font(style, &legend), cap_width(style, &legend));
    let area = Rect::new(end.x - width, end.y, width, HEIGHT);
    let Rect { x, y, .. } = area;
    scene.rounded(area, RADIUS, style.edge);
    let face = Rect::new(x + 1, y + 1, width - 2, HEIGHT - 3);
    scene.rounded(face, RADIUS - 1, style.raised);
    match legend {
        Legend::Text(text) => scene.centred_text(&text, face, font, style.text),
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
