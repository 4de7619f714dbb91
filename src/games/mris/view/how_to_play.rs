//! The rules on one page, with the game's own sprites.

use super::layout::{BOX, FOOT, HEDGE, WINDOW};
use super::{Renderer, figures, gnome_walking, walker};
use crate::games::mris::art::{AppleLook, Breed, Casualty, Figure, Stance, Step, Weight};
use crate::games::mris::garden::{Fill, Scheme};
use crate::games::mris::keys::{Keymap, STEERING, THROW, arrows_steer};
use crate::games::mris::rules::{Facing, GAP, Letter, Prize, SIZE, Side};
use crate::games::mris::words;
use crate::gfx::{Font, Point, Rect, Scene};

const PANEL: Rect = HEDGE.inset(8);
const TOPICS: usize = 7;

const MARGIN: i32 = 8;
/// Three figures, side by side.
const PICTURE_WIDTH: i32 = 3 * SIZE;
const TEXT_WIDTH: i32 = PANEL.width - 3 * MARGIN - PICTURE_WIDTH;

struct Topic {
    /// Each with its distance from the left of the picture.
    figures: Vec<(i32, Figure)>,
    heading: &'static str,
    points: &'static str,
    text: String,
}

pub fn draw_how_to_play(renderer: &Renderer, scene: &mut Scene, keys: &Keymap) {
    renderer.hedge(
        scene,
        Fill::Brick,
        renderer.hedge_colours(Scheme::Green),
        vec![PANEL],
    );
    let top = Rect::new(0, 0, WINDOW.width, SIZE);
    scene.fill(top, renderer.paper());
    renderer.centred(scene, words::HOW_TO_PLAY.text(), top, &renderer.font);
    let topics = topics(keys);
    // The room that the words leave is shared equally.
    let padding = |font: &Font| {
        let filled: i32 = topics.iter().map(|it| it.height(renderer, font)).sum();
        (PANEL.height - filled) / TOPICS as i32
    };
    let [usual, tiny] = renderer.body_fonts();
    let font = if padding(usual) >= GAP { usual } else { tiny };
    let (padding, mut y) = (padding(font), PANEL.y + GAP / 2);
    for (row, topic) in topics.iter().enumerate() {
        let height = topic.height(renderer, font) + padding;
        let area = Rect::new(PANEL.x + MARGIN, y, PANEL.width - 2 * MARGIN, height);
        if row > 0 {
            scene.rule(area, renderer.faint_ink());
        }
        topic.draw(renderer, scene, area, font);
        y = area.bottom();
    }
    renderer.centred(
        scene,
        words::ANY_KEY_GOES_BACK.text(),
        FOOT,
        &renderer.small_font,
    );
}

impl Topic {
    fn height(&self, renderer: &Renderer, font: &Font) -> i32 {
        let lines = font.wrap(&self.text, TEXT_WIDTH).len() as i32;
        renderer.bold_font.height() + font.height() * lines
    }

    fn draw(&self, renderer: &Renderer, scene: &mut Scene, area: Rect, font: &Font) {
        for &(x, figure) in &self.figures {
            renderer.figure(scene, figure, Point::new(area.x + x, area.centred(BOX).y));
        }
        let (bold, x) = (&renderer.bold_font, area.right() - TEXT_WIDTH);
        let y = area.y + (area.height - self.height(renderer, font)).max(0) / 2;
        let head = Rect::new(x, y, TEXT_WIDTH, bold.height());
        let width = TEXT_WIDTH - bold.width(self.points) - MARGIN;
        scene.clipped(area, |scene| {
            renderer.text_at_left(scene, self.heading, Rect { width, ..head }, bold);
            renderer.text_at_right(scene, self.points, head, bold);
            for (row, line) in (0..).zip(font.wrap(&self.text, TEXT_WIDTH)) {
                let corner = Point::new(x, head.bottom() + row * font.height());
                scene.text(&line, corner, font, renderer.ink());
            }
        });
    }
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
    let [left, right, up, down] = STEERING.map(|way| keys.cap(way));
    let steering = match arrows_steer(keys) {
        true => words::DIG_TEXT_ARROWS,
        false => words::DIG_TEXT,
    };
    let steering = steering.with("left", left).with("right", right);
    let steering = steering.with("up", up).with("down", down).text();
    let letter = |index: usize| Figure::Extra(Letter::ALL[index], Weight::Bold);
    [
        topic(
            &[
                (0, walker(Breed::Muncher, Facing::Right, 0)),
                (30, walker(Breed::Normal, Facing::Right, 0)),
                (64, gnome_walking(Facing::Right, 0)),
            ],
            words::DIG_TOPIC.text(),
            "",
            &steering,
        ),
        topic(
            &[
                (0, gnome_walking(Facing::Right, 0)),
                (32, Figure::Cherries),
                (64, Figure::Cherries),
            ],
            words::CHERRIES_TOPIC.text(),
            "50",
            words::CHERRIES_TEXT.text(),
        ),
        topic(
            &[
                (0, gnome(Stance::Walk(Facing::Right), false)),
                (30, Figure::Ball),
                (64, walker(Breed::Normal, Facing::Left, 0)),
            ],
            words::BALL_TOPIC.text(),
            "500",
            &words::BALL_TEXT.with("key", keys.cap(THROW)).text(),
        ),
        topic(
            &[
                (0, gnome(Stance::Push(Side::Right), false)),
                (28, Figure::Apple(AppleLook::Tilted)),
                (64, Figure::Apple(AppleLook::Whole)),
                (64, Figure::Squashed(Casualty::Normal, Side::Left)),
            ],
            words::APPLES_TOPIC.text(),
            words::APPLES_POINTS.text(),
            words::APPLES_TEXT.text(),
        ),
        topic(
            &[
                (0, Figure::Den),
                (32, Figure::Prize(Prize::Cake)),
                (64, walker(Breed::Drone, Facing::Left, 0)),
            ],
            words::PRIZE_TOPIC.text(),
            words::PRIZE_POINTS.text(),
            words::PRIZE_TEXT.text(),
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
            words::EXTRA_POINTS.text(),
            words::EXTRA_TEXT.text(),
        ),
        topic(
            &[
                (14, Figure::Apple(AppleLook::Split)),
                (50, figures::diamond(0, 0)),
            ],
            words::DIAMOND_TOPIC.text(),
            "8000",
            words::DIAMOND_TEXT.text(),
        ),
    ]
}
