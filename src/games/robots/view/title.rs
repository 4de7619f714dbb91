//! The title: the cast, the keys, and how to start.

use super::{ARENA, PanelColours};
use crate::games::robots::art::Art;
use crate::games::robots::data_files;
use crate::games::robots::keys::{self, CONTROLS, Keymap};
use crate::games::robots::rules::{Action, Robot};
use crate::games::robots::settings::Config;
use crate::games::robots::sheet::{CELL, Frame};
use crate::gfx::{Face, Point, Rect, Scene, Size};

const HEADING: Rect = Rect::new(0, 0, ARENA.width, 88);
const CAST_TOP: i32 = 98;
const CAST_ZOOM: i32 = 3;
const CAST_SPACING: i32 = 150;
const PANEL: Rect = Rect::new(0, 346, ARENA.width, 134);
const SMALLEST_KEY_CAP: Size = Size::new(32, 24);
const KEY_GAP: i32 = 4;
const OTHER_WAYS: [&str; 3] = [
    "The mouse and the",
    "arrow keys work too.",
    "F1 lists every key.",
];
const OTHER_WAYS_X: i32 = 556;

pub fn draw(scene: &mut Scene, art: &Art, config: &Config, keymap: &Keymap, ticks: u32) {
    let colours = PanelColours::on(art);
    scene.backdrop(|scene| {
        for (band, edge) in [(HEADING, HEADING.bottom()), (PANEL, PANEL.y)] {
            scene.fill(band, colours.ground);
            scene.rule(line(edge), colours.edge);
        }
        let (large, regular) = (art.font(Face::Large), art.font(Face::Regular));
        let remark = "They come straight for you. Make them crash into each other.";
        scene.centred_text(
            "ROBOTS II",
            line(HEADING.y + 35),
            &large.magnified(3),
            colours.accent,
        );
        scene.centred_text(remark, line(HEADING.y + 71), &regular, colours.text);
        draw_keys(scene, art, keymap, &colours);
        for (row, text) in (0..).zip(OTHER_WAYS) {
            let y = PANEL.y + 24 + row * regular.height();
            scene.text(
                text,
                Point::new(OTHER_WAYS_X, y),
                &regular,
                colours.quiet_text,
            );
        }
        let game = data_files::title(&config.game.name);
        let start = format!("Click or press Space to play {game}");
        scene.centred_text(&start, line(PANEL.bottom() - 22), &large, colours.accent);
    });
    draw_cast(scene, art, config, ticks);
}

/// The arena's width, at the height of a line's middle.
fn line(y: i32) -> Rect {
    Rect::new(0, y, ARENA.width, 0)
}

fn draw_cast(scene: &mut Scene, art: &Art, config: &Config, ticks: u32) {
    let figures = config.game.content.figures();
    let mut cast = vec![(Frame::player(ticks), "You", "Stay alive".to_owned())];
    for (robot, name) in [
        (Robot::Slow, "One step a turn"),
        (Robot::Fast, "Two steps a turn"),
    ] {
        if figures.robots_on(u32::MAX, robot) > 0 {
            let worth = format!("{} points", figures.breed(robot).score);
            cast.push((Frame::robot(robot, ticks), name, worth));
        }
    }
    let heaps = if figures.moveable_heaps {
        "Push it at them"
    } else {
        "Hide behind it"
    };
    cast.push((Frame::HEAP, "Heap", heaps.to_owned()));

    let (bold, regular) = (art.font(Face::Bold), art.font(Face::Regular));
    let side = CELL * CAST_ZOOM;
    let left = (ARENA.width - CAST_SPACING * (cast.len() as i32 - 1)) / 2;
    for (index, (frame, name, remark)) in (0..).zip(cast) {
        let x = left + index * CAST_SPACING;
        scene.sprite(
            &art.enlarged(frame, CAST_ZOOM),
            Point::new(x - side / 2, CAST_TOP),
        );
        let caption = |below| Rect::new(x, CAST_TOP + side + below, 0, 0);
        scene.centred_text(name, caption(14), &bold, art.ink);
        scene.centred_text(&remark, caption(31), &regular, art.ink);
    }
}

/// The steps as a block of three by three, and beside it the other moves.
fn draw_keys(scene: &mut Scene, art: &Art, keymap: &Keymap, colours: &PanelColours) {
    const MIDDLE_GAP: i32 = 48;
    const CAPTION_GAP: i32 = 10;
    let (bold, regular) = (art.font(Face::Bold), art.font(Face::Regular));
    let labels: [_; CONTROLS.len()] = std::array::from_fn(|it| keymap.cap(keys::command(it)));
    let widest = labels.iter().map(|it| bold.width(it)).max().unwrap_or(0);
    let cap_size = SMALLEST_KEY_CAP.max(Size::new(widest + 3 * KEY_GAP, 0));
    let pitch = Point::new(cap_size.width + KEY_GAP, cap_size.height + KEY_GAP);
    let steps_left = (OTHER_WAYS_X - 4 * pitch.x - MIDDLE_GAP) / 2 - MIDDLE_GAP;
    let cap = |left, column, row| {
        cap_size.at(Point::new(
            left + column * pitch.x,
            PANEL.y + 12 + row * pitch.y,
        ))
    };
    let caption = |scene: &mut Scene, text, x, cap: Rect| {
        let y = cap.centred(regular.size(text)).y;
        scene.text(text, Point::new(x, y), &regular, colours.quiet_text);
    };
    for (control, ((action, name), label)) in (0..).zip(CONTROLS.into_iter().zip(labels)) {
        let area = if let Action::Step(_) = action {
            cap(steps_left, control % 3, control / 3)
        } else {
            let area = cap(steps_left + MIDDLE_GAP, 3, control % 3);
            caption(scene, name.text(), area.right() + CAPTION_GAP, area);
            area
        };
        scene.outline(area, colours.edge);
        scene.fill(
            Rect::new(area.x, area.bottom() - 2, area.width, 1),
            colours.edge,
        );
        scene.centred_text(&label, area, &bold, colours.text);
    }
    let x = steps_left - CAPTION_GAP - regular.width("Move");
    caption(scene, "Move", x, cap(steps_left, 0, 1));
}
