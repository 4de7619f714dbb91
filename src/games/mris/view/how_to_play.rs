//! The rules on one page, with the game's own sprites.

use super::layout::{BOX, FOOT, HEDGE, WINDOW};
use super::{Stage, figures, gnome_walking, walker};
use crate::games::mris::art::{AppleLook, Breed, Casualty, Figure, Stance, Step, Weight};
use crate::games::mris::garden::{Fill, Scheme};
use crate::games::mris::keys::{Keymap, LISTED, THROW};
use crate::games::mris::rules::{Facing, GAP, Letter, Prize, SIZE, Side};
use crate::gfx::{Point, Rect, Scene};

const PANEL: Rect = HEDGE.inset(8);
const TOPICS: usize = 7;
const ROW_HEIGHT: i32 = PANEL.height / TOPICS as i32;
const MARGIN: i32 = 8;
/// Three figures, side by side.
const PICTURE_WIDTH: i32 = 3 * SIZE;

struct Topic {
    /// Each with its distance from the left of the picture.
    figures: Vec<(i32, Figure)>,
    heading: &'static str,
    points: &'static str,
    text: String,
}

pub fn draw_how_to_play(stage: &Stage, scene: &mut Scene, keys: &Keymap) {
    stage.hedge(
        scene,
        Fill::Brick,
        stage.hedge_colours(Scheme::Green),
        vec![PANEL],
    );
    let top = Rect::new(0, 0, WINDOW.width, SIZE);
    scene.fill(top, stage.paper());
    stage.centred(scene, "How to play", top);
    for (row, topic) in (0..).zip(topics(keys)) {
        let y = PANEL.y + GAP / 2 + row * ROW_HEIGHT;
        let area = Rect::new(PANEL.x + MARGIN, y, PANEL.width - 2 * MARGIN, ROW_HEIGHT);
        if row > 0 {
            scene.rule(area, stage.faint_ink());
        }
        draw_topic(stage, scene, &topic, area);
    }
    scene.centred_text("Any key goes back", FOOT, &stage.small_font, stage.ink());
}

fn draw_topic(stage: &Stage, scene: &mut Scene, topic: &Topic, area: Rect) {
    for &(x, figure) in &topic.figures {
        stage.figure(scene, figure, Point::new(area.x + x, area.centred(BOX).y));
    }
    let (bold, plain, ink) = (&stage.bold_font, &stage.small_font, stage.ink());
    let x = area.x + PICTURE_WIDTH + MARGIN;
    let lines = plain.wrap(&topic.text, area.right() - x);
    let height = bold.height() + plain.height() * lines.len() as i32;
    let y = area.y + (area.height - height).max(0) / 2;
    scene.clipped(area, |scene| {
        scene.text(topic.heading, Point::new(x, y), bold, ink);
        scene.text(
            topic.points,
            Point::new(area.right() - bold.width(topic.points), y),
            bold,
            ink,
        );
        for (row, line) in (0..).zip(&lines) {
            scene.text(
                line,
                Point::new(x, y + bold.height() + row * plain.height()),
                plain,
                ink,
            );
        }
    });
}

fn topics(keys: &Keymap) -> [Topic; TOPICS] {
    let topic = |figures: &[(i32, Figure)], heading, points, text: &str| Topic {
        figures: figures.to_vec(),
        heading,
        points,
        text: text.to_owned(),
    };
    let gnome = |stance, ball| Figure::Gnome {
        stance,
        step: Step::First,
        ball,
    };
    let [up, down, left, right] = [0, 1, 2, 3].map(|way| LISTED[way].0);
    let ways = [left, right, up, down];
    let [left, right, up, down] = ways.map(|way| keys.cap(way));
    let caps = format!("{left} left, {right} right, {up} up, {down} down");
    // The arrows are the spare keys.
    let has_spare = |&way: &_| keys.keys(way).count() > keys.own_keys(way).iter().count();
    let steering = match ways.iter().all(has_spare) {
        true => format!("Arrows, or {caps}.\nA monster's touch costs a life."),
        false => format!("{caps}.\nA monster's touch costs a life."),
    };
    let letter = |index: usize| Figure::Extra(Letter::ALL[index], Weight::Bold);
    [
        topic(
            &[
                (0, walker(Breed::Muncher, Facing::Right, 0)),
                (30, walker(Breed::Normal, Facing::Right, 0)),
                (64, gnome_walking(Facing::Right, 0)),
            ],
            "Dig and run",
            "",
            &steering,
        ),
        topic(
            &[
                (0, gnome_walking(Facing::Right, 0)),
                (32, Figure::Cherries),
                (64, Figure::Cherries),
            ],
            "Cherries",
            "50",
            "Pick them all to win the garden. A run of eight with no break earns 500 more.",
        ),
        topic(
            &[
                (0, gnome(Stance::Walk(Facing::Right), false)),
                (30, Figure::Ball),
                (64, walker(Breed::Normal, Facing::Left, 0)),
            ],
            "The ball",
            "500",
            &format!(
                "{} throws it. It is slow to return. Kill all the monsters to win the garden.",
                keys.cap(THROW)
            ),
        ),
        topic(
            &[
                (0, gnome(Stance::Push(Side::Right), false)),
                (28, Figure::Apple(AppleLook::Tilted)),
                (64, Figure::Apple(AppleLook::Whole)),
                (64, Figure::Squashed(Casualty::Normal, Side::Left)),
            ],
            "Apples",
            "1000 to 9900",
            "Dig under one or push it, to squash many monsters at once. Mind your own head.",
        ),
        topic(
            &[
                (0, Figure::Den),
                (32, Figure::Prize(Prize::Cake)),
                (64, walker(Breed::Drone, Facing::Left, 0)),
            ],
            "The prize",
            "1000 and up",
            "It lies where the monsters came from. It freezes them, but calls out drones.",
        ),
        topic(
            &[
                (-6, letter(0)),
                (8, letter(1)),
                (32, Figure::LetterMonster(Step::First)),
                (32, letter(2)),
                (56, letter(3)),
                (70, letter(4)),
            ],
            "EXTRA",
            "A life",
            "A letter comes with the prize, and at every 5000 points. Kill all five.",
        ),
        topic(
            &[
                (14, Figure::Apple(AppleLook::Split)),
                (50, figures::diamond(0, 0)),
            ],
            "The diamond",
            "8000",
            "A fallen apple may hold one. Take it before it fades, to win the garden.",
        ),
    ]
}
