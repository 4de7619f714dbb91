//! The garden as it is drawn on, in the game's own units, with its apples, faults and cursor.

use super::style::{MARK, Mark, Style};
use crate::games::mris::art::{AppleLook, Figure, Role};
use crate::games::mris::editor::model::{Target, is_joined, is_unstable};
use crate::games::mris::editor::state::{AppleView, State};
use crate::games::mris::garden::{APPLE_SETS, Cell, Coord, Feature, Finding, Flaw, Plan};
use crate::games::mris::rules::{
    Direction, Directions, Facing, GAP, Ground, PITCH, Position, SIZE,
};
use crate::games::mris::view::layout::{BOX, HEDGE};
use crate::games::mris::view::{dug_areas, gnome_walking};
use crate::gfx::{Colour, Point, Rect, Scene, Size};

/// So much of each side of a cell's square, which reaches half way across the gaps, is wall.
const WALL: i32 = 4;
const RADIUS: i32 = 5;
const TAG_PADDING: Size = Size::new(5, 1);

/// The cell under a point, or the nearest to it.
pub fn cell_near(at: Point) -> Coord {
    Coord::nearest(Position::new(at.x - SIZE / 2, at.y - SIZE / 2))
}

pub fn target_at(at: Point) -> Option<Target> {
    let coord = cell_near(at);
    let middle = square(coord).inset(WALL);
    let sides = Directions::ALL.filter(|side| match side {
        Direction::Up => at.y < middle.y,
        Direction::Down => at.y >= middle.bottom(),
        Direction::Left => at.x < middle.x,
        Direction::Right => at.x >= middle.right(),
    });
    HEDGE.contains(at).then(|| Target::walls_of(coord, sides))
}

fn square(coord: Coord) -> Rect {
    BOX.at(coord.position().into()).inset(-GAP / 2)
}

pub fn figure_of(feature: Feature) -> Option<Figure> {
    match feature {
        Feature::Nothing => None,
        Feature::Cherry => Some(Figure::Cherries),
        Feature::Den => Some(Figure::Den),
        Feature::Player => Some(gnome_walking(Facing::Right, 0)),
    }
}

fn ground(plan: &Plan) -> Ground {
    let mut ground = Ground::solid();
    for coord in Coord::all().filter(|&it| plan.cell(it).is_path()) {
        ground.open(coord);
        for way in [Direction::Down, Direction::Right] {
            if is_joined(plan, coord, way) {
                ground.link(coord, way);
            }
        }
    }
    ground
}

pub fn draw(scene: &mut Scene, style: &Style, state: &State, plan: &Plan) {
    let renderer = &style.renderer;
    scene.clipped(HEDGE, |scene| {
        let colours = renderer.hedge_colours(plan.scheme);
        renderer.hedge(scene, plan.fill, colours, dug_areas(&ground(plan)));
        scene.backdrop(|scene| {
            Coord::all().for_each(|coord| draw_cell(scene, style, state, plan, coord));
        });
        scene.outline(HEDGE, renderer.art.colour(Role::BorderColor));
        draw_faults(scene, style, &plan.repaired().1);
        draw_cursor(scene, style, state);
    });
}

fn draw_cell(scene: &mut Scene, style: &Style, state: &State, plan: &Plan, coord: Coord) {
    let (cell, area) = (plan.cell(coord), BOX.at(coord.position().into()));
    let mark = |scene: &mut Scene, mark, at| scene.sprite(&style.mark(mark), at);
    let middle = area.centred(MARK).corner();
    let figure = match (cell, state.view) {
        (Cell::Path(feature, _), _) => figure_of(feature),
        (Cell::Cherry, _) => Some(Figure::Cherries),
        (Cell::Hedge, _) => None,
        (Cell::AppleSpot { .. }, AppleView::Spaces) => Some(Figure::Apple(AppleLook::FaintWhole)),
        (_, AppleView::OneSet) if cell.is_in_set(state.set) => {
            Some(Figure::Apple(AppleLook::Whole))
        }
        (Cell::AppleSpot { sets: 0 }, _) => {
            mark(scene, Mark::Space, middle);
            None
        }
        (_, AppleView::OneSet) => {
            mark(scene, Mark::AppleOutline, middle);
            None
        }
        (_, AppleView::AllSets) => {
            for set in 0..APPLE_SETS {
                let look = if cell.is_in_set(set) {
                    Mark::Apple
                } else {
                    Mark::AppleOutline
                };
                mark(scene, look, area.corner() + quarter(set) * MARK.width);
            }
            None
        }
    };
    if let Some(figure) = figure {
        style.renderer.figure(scene, figure, area.corner());
    }
    if matches!(cell, Cell::AppleSpot { .. }) && is_unstable(plan, coord) {
        mark(scene, Mark::Unstable, middle + Point::new(0, SIZE * 3 / 8));
    }
}

/// Which quarter of a cell shows this set: 1 and 2 are above, and 3 and 4 below.
pub fn quarter(set: usize) -> Point {
    Point::new(set as i32 % 2, set as i32 / 2)
}

/// A ring around each cell at fault, and the game's words beside the first of each kind.
fn draw_faults(scene: &mut Scene, style: &Style, findings: &[Finding]) {
    let marked: Vec<_> = findings
        .iter()
        .filter_map(|it| Some((it.flaw, it.cell?)))
        .collect();
    for &(flaw, coord) in &marked {
        let missing = match flaw {
            Flaw::NoCherries => Feature::Cherry,
            Flaw::NoDen => Feature::Den,
            Flaw::NoPlayer => Feature::Player,
            _ => Feature::Nothing,
        };
        if let Some(figure) = figure_of(missing) {
            scene.sprite(
                &style.renderer.art.fading(figure, 0),
                coord.position().into(),
            );
        }
        ring(scene, square(coord), 2, style.alert);
    }
    let (font, ink, mut tags) = (
        &style.theme.small,
        style.alert.best_ink(),
        Vec::<Rect>::new(),
    );
    for kind in marked.chunk_by(|one, next| one.0.words() == next.0.words()) {
        let (words, cell) = (kind[0].0.words().text(), square(kind[0].1));
        let text = font.size(words);
        let size = Size::new(
            text.width + 2 * TAG_PADDING.width,
            text.height + 2 * TAG_PADDING.height,
        );
        let (mut tag, away) = (
            cell.centred(size),
            if cell.y < HEDGE.centre().y { 1 } else { -1 },
        );
        tag.x = tag.x.min(HEDGE.right() - size.width - 1).max(1);
        tag.y += away * (PITCH + size.height) / 2;
        while tags.iter().any(|other| other.intersection(tag).is_some()) {
            tag.y += away * size.height;
        }
        scene.rounded_panel(tag, RADIUS - 1, style.alert, ink);
        scene.centred_text(words, tag, font, ink);
        tags.push(tag);
    }
}

fn draw_cursor(scene: &mut Scene, style: &Style, state: &State) {
    let (area, accent) = (square(state.cursor.coord), style.theme.accent);
    let walls = state
        .tool()
        .map_or(Directions::NONE, |it| state.cursor.walls(it));
    if walls.is_empty() {
        ring(scene, area, style.cursor_thickness, accent);
    }
    for side in walls.iter() {
        let shift = Position::new(0, 0).moved(side, PITCH / 2);
        let size = match side.is_vertical() {
            true => Size::new(PITCH, 2 * WALL),
            false => Size::new(2 * WALL, PITCH),
        };
        let bar = area.centred(size).shifted(shift.into());
        scene.rounded_panel(bar, WALL, accent, accent.best_ink());
    }
}

/// Edged in black or white, so that it shows on any hedge.
fn ring(scene: &mut Scene, area: Rect, thickness: i32, colour: Colour) {
    scene.ring(area.inset(-1), RADIUS + 1, thickness + 2, colour.best_ink());
    scene.ring(area, RADIUS, thickness, colour);
}
