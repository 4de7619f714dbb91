//! A garden and everything in it.

use super::layout::{BOX, GATE, HEDGE};
use super::{Renderer, figures};
use crate::games::mris::art::{Figure, Stance, Step};
use crate::games::mris::garden::{Coord, Fill};
use crate::games::mris::rules::{
    DenPicture, Direction, Facing, Field, GAP, Ground, Kind, PITCH, PopUp, Pose, SIZE,
};
use crate::gfx::{Colour, Point, Rect, Scene};

/// In a pause, figures change picture this often, and the gnome sits down after so long.
const PAUSED_PICTURE_FRAMES: u32 = 24;
const FRAMES_BEFORE_REST: u32 = 18;
const DIGIT_WIDTH: i32 = 8;

/// Animation that the field does not hold: a pause, or the death spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    /// How many frames a pause has lasted.
    pub paused_for: Option<u32>,
    /// The picture of the death spin.
    pub spin: Option<u8>,
}

impl Overlay {
    const ORDINARY: Self = Self {
        paused_for: None,
        spin: None,
    };

    pub fn step(self, picture: usize) -> Step {
        Step::nth(picture as u32 + self.paused_for.unwrap_or(0) / PAUSED_PICTURE_FRAMES)
    }
}

/// A field as it stands, with no pause or spin.
pub fn draw_field(
    renderer: &Renderer,
    scene: &mut Scene,
    field: &Field,
    fill: Fill,
    colours: [Colour; 2],
) {
    draw_scenery(renderer, scene, field, fill, colours);
    draw_figures(renderer, scene, field, Overlay::ORDINARY);
}

pub fn draw_scenery(
    renderer: &Renderer,
    scene: &mut Scene,
    field: &Field,
    fill: Fill,
    colours: [Colour; 2],
) {
    renderer.hedge(scene, fill, colours, dug_areas(&field.ground));
    scene.backdrop(|scene| {
        let cherries = renderer.art.sprite(Figure::Cherries);
        for coord in Coord::all().filter(|&coord| field.ground.has_cherry(coord)) {
            scene.sprite(&cherries, coord.position().into());
        }
        for (coord, picture) in field.dens() {
            let figure = match picture {
                DenPicture::Den => Figure::Den,
                DenPicture::Monster => figures::monster(Kind::Normal, Facing::Right, Step::First),
                DenPicture::Prize(prize) => Figure::Prize(prize),
            };
            renderer.figure(scene, figure, coord.position());
        }
    });
}

/// Each open cell stretched along each axis, the posts inside rings, and the holes.
pub fn dug_areas(ground: &Ground) -> Vec<Rect> {
    let mut dug = Vec::with_capacity(Coord::all().count());
    dug.push(GATE);
    for coord in Coord::all().filter(|&coord| ground.is_open(coord)) {
        let Point { x, y } = coord.position().into();
        // A link needs only the wall opened, and that from one side.
        let [up, down, left, right] =
            Direction::ALL.map(|way| match (ground.reach(coord, way), way) {
                (PITCH, Direction::Down | Direction::Right) => GAP,
                (PITCH, _) => 0,
                (reach, _) => reach,
            });
        if left + right > 0 || up + down == 0 {
            dug.push(Rect::new(x - left, y, left + SIZE + right, SIZE));
        }
        if up + down > 0 {
            dug.push(Rect::new(x, y - up, SIZE, up + SIZE + down));
        }
        if ground.post_is_dug(coord) {
            dug.push(Rect::new(x + SIZE, y + SIZE, GAP, GAP));
        }
    }
    let holes = ground.holes().iter();
    dug.extend(holes.map(|above| Rect::new(above.x, above.y + SIZE, SIZE, GAP)));
    dug
}

pub fn draw_figures(renderer: &Renderer, scene: &mut Scene, field: &Field, overlay: Overlay) {
    if let Some(diamond) = field.diamond {
        let figure = figures::diamond(diamond.picture(), field.frame);
        if diamond.is_fading() {
            renderer.faded(scene, figure, diamond.position(), field.frame);
        } else {
            renderer.figure(scene, figure, diamond.position());
        }
    }
    for apple in &field.apples {
        renderer.figure(scene, figures::apple(apple), apple.position);
        if let Some(&victim) = apple.victims.last() {
            renderer.figure(scene, figures::victim(victim), apple.position);
        }
    }
    draw_monsters(renderer, scene, field, overlay);
    draw_gnome(renderer, scene, field, overlay);
    if let Some(centre) = field.ball.centre() {
        renderer.ball(scene, centre);
    }
    if let Some(fragments) = field.fragments() {
        renderer.fragments(scene, fragments);
    }
    for pop_up in &field.pop_ups {
        draw_pop_up(renderer, scene, pop_up);
    }
}

fn draw_monsters(renderer: &Renderer, scene: &mut Scene, field: &Field, overlay: Overlay) {
    for monster in &field.monsters {
        let (step, at) = (overlay.step(monster.picture()), monster.position());
        if monster.is_eating() {
            renderer.figure(scene, Figure::Eating(step), at);
            continue;
        }
        renderer.figure(
            scene,
            figures::monster(monster.kind, monster.walker.facing, step),
            at,
        );
        if let Kind::Letter(letter) = monster.kind {
            renderer.figure(scene, figures::extra_letter(letter, &field.extra), at);
        }
    }
}

fn draw_gnome(renderer: &Renderer, scene: &mut Scene, field: &Field, overlay: Overlay) {
    let (gnome, ball) = (&field.gnome, field.ball.is_held());
    if let Some(picture) = overlay.spin {
        return renderer.figure(scene, Figure::Spin(picture), gnome.position());
    }
    let (facing, step) = (gnome.walker.facing, overlay.step(gnome.picture()));
    let rests = overlay.paused_for >= Some(FRAMES_BEFORE_REST)
        && matches!(gnome.pose, Pose::Walking | Pose::Pushing);
    if (rests || gnome.pose == Pose::Cheering) && gnome.needs_seat(&field.ground) {
        renderer.figure(scene, Figure::Seat, gnome.position());
    }
    let figure = if rests {
        let stance = Stance::Rest(facing.side());
        Figure::Gnome { stance, step, ball }
    } else {
        figures::gnome(gnome.pose, facing, step, ball)
    };
    renderer.figure(scene, figure, gnome.position());
}

fn draw_pop_up(renderer: &Renderer, scene: &mut Scene, pop_up: &PopUp) {
    let digits = pop_up.points.to_string();
    let width = DIGIT_WIDTH * digits.len() as i32;
    let left = (pop_up.centre.x - width / 2).clamp(HEDGE.x, HEDGE.right() - width);
    for (index, digit) in (0..).zip(digits.bytes()) {
        let middle = Point::new(
            left + index * DIGIT_WIDTH + DIGIT_WIDTH / 2,
            pop_up.centre.y,
        );
        renderer.figure(
            scene,
            Figure::Digit(digit - b'0'),
            middle - BOX.rect().centre(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::games::mris::garden::default_gardens;
    use crate::games::mris::rules::{Directions, Position, Walker};

    #[test]
    fn what_is_drawn_as_dug_is_what_the_rules_call_dug() {
        let mut rng = Rng::new(5);
        for garden in default_gardens() {
            let (mut ground, mut digger) = (Ground::of(&garden), Walker::at(garden.player()));
            for _ in 0..60 {
                let ways = Directions::ALL.filter(|way| {
                    digger.is_centred() || way.is_vertical() == digger.heading().is_vertical()
                });
                let way = ways.pick(&mut rng).unwrap();
                for _ in 0..1 + rng.below(30) {
                    if digger.dig(&mut ground, way) && rng.chance(1, 2) {
                        break;
                    }
                }
            }
            let dug = dug_areas(&ground);
            for (x, y) in (3..431)
                .step_by(4)
                .flat_map(|x| (40..500).step_by(4).map(move |y| (x, y)))
            {
                let drawn = dug.iter().any(|area| area.contains(Point::new(x, y)));
                assert_eq!(drawn, ground.is_dug(Position::new(x, y)), "({x}, {y})");
            }
        }
    }
}
