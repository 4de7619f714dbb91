//! A game in progress.

use super::effects::MARKER_TICKS;
use super::{ARENA, Bubble, Effects, PanelColours};
use crate::games::robots::art::{Art, BUBBLE, Flip, Square};
use crate::games::robots::rules::{Cell, Direction, Phase, Robots, Safety, Thing};
use crate::games::robots::settings::Config;
use crate::games::robots::sheet::{CELL, Frame};
use crate::gfx::{Colour, Face, Point, Rect, Scene, Size};

const SAFE_GREEN: Colour = Colour::hex(0x78f0a0);

pub fn area_of(cell: Cell) -> Rect {
    Rect::new(cell.x(), cell.y(), 1, 1) * CELL
}

fn square_of(cell: Cell) -> Square {
    Square::at(cell.x(), cell.y())
}

/// The step that a click at `point` asks for.
pub fn direction_to(point: Point, player: Cell) -> Direction {
    let area = area_of(player);
    if area.contains(point) {
        return Direction::Still;
    }
    let Point { x, y } = point - area.centre();
    Direction::nearest(x, y)
}

pub fn draw(
    scene: &mut Scene,
    game: &Robots,
    effects: &Effects,
    art: &Art,
    config: &Config,
    ticks: u32,
) {
    let (arena, player) = (game.arena(), game.arena().player());
    for (cell, thing) in arena.things().filter(|&(cell, _)| cell != player) {
        let frame = match thing {
            Thing::Robot(robot) => Frame::robot(robot, ticks),
            Thing::Heap => Frame::HEAP,
        };
        scene.sprite(
            &art.on_floor(frame, square_of(cell)),
            area_of(cell).corner(),
        );
    }
    if config.hints {
        for cell in safe_cells(game) {
            let colour = if art.mono { art.ink } else { SAFE_GREEN };
            scene.outline(area_of(cell).inset(1), colour);
        }
    }
    let frame = if arena.is_player_caught() {
        Frame::DEAD
    } else {
        Frame::player(effects.idle_ticks)
    };
    scene.sprite(
        &art.player(frame, square_of(player)),
        area_of(player).corner(),
    );

    if let Some(ticks_left) = effects.marker {
        draw_marker(scene, area_of(player), ticks_left, art);
    }
    match effects.bubble {
        Some((Bubble::Splat, _)) if !config.splats => {}
        Some((bubble, cell)) => {
            let (corner, flip) = place_bubble(cell);
            scene.sprite(&art.bubble(bubble, flip), corner);
        }
        None => {}
    }
    if let Some((notice, _)) = effects.notice {
        draw_notice(scene, notice.text(), area_of(player), art);
    }
}

/// A game without safe moves gets no hints, since it has a score table of its own.
fn safe_cells(game: &Robots) -> impl Iterator<Item = Cell> {
    let is_offered = game.setup().safety != Safety::Off && game.phase() == Phase::PlayersTurn;
    let steps = Direction::ALL.into_iter();
    let safe = steps.filter(move |&step| is_offered && game.is_safe(step));
    safe.filter_map(|step| game.arena().player().neighbour(step))
}

/// Four corners that close in on the player.
fn draw_marker(scene: &mut Scene, player: Rect, ticks_left: u8, art: &Art) {
    const MARGINS: [i32; MARKER_TICKS as usize + 1] = [3, 8, 18, 34, 56];
    let margin = MARGINS[usize::from(ticks_left)];
    let (frame, arm) = (player.inset(-margin), 6 + margin / 4);
    let bars = [Size::new(arm, 2), Size::new(2, arm)].map(|bar| {
        let (right, bottom) = (frame.width - bar.width, frame.height - bar.height);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        corners.map(|(x, y)| bar.at(frame.corner() + Point::new(x, y)))
    });
    let colour = PanelColours::on(art).accent;
    for (halo, paint) in [(1, colour.contrast()), (0, colour)] {
        for bar in bars.as_flattened() {
            scene.fill(bar.inset(-halo), paint);
        }
    }
}

/// Above and left of the cell, or on the other side where there is no room.
fn place_bubble(cell: Cell) -> (Point, Flip) {
    const OVERLAP: i32 = 3;
    let cell = area_of(cell).inset(OVERLAP);
    let (left, top) = (cell.x - BUBBLE.width, cell.y - BUBBLE.height);
    let flip = Flip {
        sideways: left < 0,
        upside_down: top < 0,
    };
    let x = if flip.sideways { cell.right() } else { left };
    let y = if flip.upside_down { cell.bottom() } else { top };
    (Point::new(x, y), flip)
}

/// At the bottom, unless the player is near there.
fn draw_notice(scene: &mut Scene, text: &str, player: Rect, art: &Art) {
    const MARGIN: i32 = 12;
    let font = art
        .font(Face::Bold)
        .fitting([text], ARENA.width - 2 * MARGIN);
    let colours = PanelColours::on(art);
    let size = Size::new(font.width(text) + 2 * MARGIN, font.height() + MARGIN);
    let mut area = ARENA.rect().centred(size);
    area.y = if player.y > ARENA.height * 2 / 3 {
        MARGIN
    } else {
        ARENA.height - MARGIN - size.height
    };
    scene.fill(area, colours.ground);
    scene.outline(area, colours.edge);
    scene.centred_text(text, area, &font, colours.text);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rules;
    use crate::games::robots::game_types::stock_rules;
    use crate::games::robots::rules::Setup;

    #[test]
    fn a_bubble_is_above_and_left_unless_that_leaves_the_arena() {
        let (corner, flip) = place_bubble(Cell::START);
        assert_eq!(corner, Point::new(22 * 16 + 3 - 86, 15 * 16 + 3 - 34));
        assert!(!flip.sideways && !flip.upside_down);
        for cell in Cell::all_from(0) {
            let area = BUBBLE.at(place_bubble(cell).0);
            assert_eq!(area.intersection(ARENA.rect()), Some(area));
        }
    }

    #[test]
    fn a_click_on_the_player_stands_still() {
        let player = area_of(Cell::START);
        let direction = |point| direction_to(point, Cell::START);
        assert!(player.points().all(|at| direction(at) == Direction::Still));
        assert_eq!(
            direction(Point::new(player.right(), player.y + 8)),
            Direction::Right
        );
        assert_eq!(direction(Point::ORIGIN), Direction::UpLeft);
    }

    #[test]
    fn hints_mark_the_safe_cells_in_the_safe_modes_only() {
        let hints = |safety| {
            let (name, rules) = (String::new(), stock_rules("robots2"));
            let game = Robots::new(
                &Setup {
                    name,
                    rules,
                    safety,
                },
                1,
            )
            .with_picture(&[" @1"]);
            safe_cells(&game)
                .map(|it| (it.x(), it.y()))
                .collect::<Vec<_>>()
        };
        assert_eq!(hints(Safety::Safe), [(0, 0), (0, 1)]);
        assert_eq!(hints(Safety::Off), []);
    }
}
