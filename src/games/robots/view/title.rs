//! The title: the cast, the keys, and how to start.

use super::{ARENA, PanelColours};
use crate::base::Phrase;
use crate::games::robots::art::Art;
use crate::games::robots::data_files;
use crate::games::robots::keys::{self, CONTROLS, Keymap};
use crate::games::robots::rules::{Action, Direction, Robot};
use crate::games::robots::settings::Config;
use crate::games::robots::sheet::{CELL, Frame};
use crate::games::robots::words;
use crate::gfx::{Face, Font, Point, Rect, Scene, Size};

const HEADING: Rect = Rect::new(0, 0, ARENA.width, 88);
const CAST_TOP: i32 = 98;
const CAST_ZOOM: i32 = 3;
/// Longer captions spread the cast further.
const MIN_CAST_SPACING: i32 = 150;
/// The least room beside a text.
const MARGIN: i32 = 8;
const PANEL: Rect = Rect::new(0, 346, ARENA.width, 134);
const SMALLEST_KEY_CAP: Size = Size::new(32, 24);
const KEY_GAP: i32 = 4;
const OTHER_WAYS_X: i32 = 556;

pub fn draw(scene: &mut Scene, art: &Art, config: &Config, keymap: &Keymap, ticks: u32) {
    let colours = PanelColours::on(art);
    scene.backdrop(|scene| {
        for (band, edge) in [(HEADING, HEADING.bottom()), (PANEL, PANEL.y)] {
            scene.fill(band, colours.ground);
            scene.rule(line(edge), colours.edge);
        }
        let (large, regular) = (art.font(Face::Large), art.font(Face::Regular));
        scene.centred_text(
            "ROBOTS II",
            line(HEADING.y + 35),
            &large.magnified(3),
            colours.accent,
        );
        let write = |scene: &mut Scene, text: &str, y, font: &Font, ink| {
            let font = font.fitting([text], ARENA.width - 2 * MARGIN);
            scene.centred_text(text, line(y), &font, ink);
        };
        write(
            scene,
            words::MOTTO.text(),
            HEADING.y + 71,
            &regular,
            colours.text,
        );
        draw_keys(scene, art, keymap, &colours);
        draw_other_ways(scene, &regular, &colours);
        let game = data_files::title(&config.game.name);
        let start = words::HOW_TO_START.with("game", game).text();
        write(scene, &start, PANEL.bottom() - 22, &large, colours.accent);
    });
    draw_cast(scene, art, config, ticks);
}

/// The arena's width, at the height of a line's middle.
fn line(y: i32) -> Rect {
    Rect::new(0, y, ARENA.width, 0)
}

/// Level with the middle row of keys.
fn draw_other_ways(scene: &mut Scene, font: &Font, colours: &PanelColours) {
    let lines = font.wrap(
        words::OTHER_WAYS.text(),
        ARENA.width - OTHER_WAYS_X - MARGIN,
    );
    let top = PANEL.y + 51 - lines.len() as i32 * font.height() / 2;
    for (row, text) in (0..).zip(lines) {
        let corner = Point::new(OTHER_WAYS_X, top + row * font.height());
        scene.text(&text, corner, font, colours.quiet_text);
    }
}

fn draw_cast(scene: &mut Scene, art: &Art, config: &Config, ticks: u32) {
    let figures = config.game.content.figures();
    let mut cast = vec![(
        Frame::player(ticks),
        words::PLAYER,
        words::PLAYER_AIM.text().to_owned(),
    )];
    for (robot, name) in [
        (Robot::Slow, words::SLOW_ROBOT),
        (Robot::Fast, words::FAST_ROBOT),
    ] {
        if figures.robots_on(u32::MAX, robot) > 0 {
            let points = figures.breed(robot).score.into();
            let worth = Phrase::counted(points, [words::WORTH_ONE, words::WORTH]).text();
            cast.push((Frame::robot(robot, ticks), name, worth));
        }
    }
    let heaps = if figures.moveable_heaps {
        words::MOVEABLE_HEAP
    } else {
        words::FIXED_HEAP
    };
    cast.push((Frame::HEAP, words::HEAP, heaps.text().to_owned()));

    let (count, side) = (cast.len() as i32, CELL * CAST_ZOOM);
    let room = ARENA.width / count - MARGIN;
    let bold = art
        .font(Face::Bold)
        .fitting(cast.iter().map(|it| it.1.text()), room);
    let regular = art
        .font(Face::Regular)
        .fitting(cast.iter().map(|it| &*it.2), room);
    let widths = cast
        .iter()
        .map(|it| bold.width(it.1.text()).max(regular.width(&it.2)));
    let spacing = widths
        .map(|it| it + MARGIN)
        .fold(MIN_CAST_SPACING, i32::max);
    let left = (ARENA.width - spacing * (count - 1)) / 2;
    for (index, (frame, name, remark)) in (0..).zip(cast) {
        let x = left + index * spacing;
        scene.sprite(
            &art.enlarged(frame, CAST_ZOOM),
            Point::new(x - side / 2, CAST_TOP),
        );
        let caption = |below| Rect::new(x, CAST_TOP + side + below, 0, 0);
        scene.centred_text(name.text(), caption(14), &bold, art.ink);
        scene.centred_text(&remark, caption(31), &regular, art.ink);
    }
}

/// The steps as a block of three by three, and beside it the other moves.
fn draw_keys(scene: &mut Scene, art: &Art, keymap: &Keymap, colours: &PanelColours) {
    const MIDDLE_GAP: i32 = 48;
    const CAPTION_GAP: i32 = 10;
    let (bold, regular) = (art.font(Face::Bold), art.font(Face::Regular));
    let labels: [_; CONTROLS.len()] = std::array::from_fn(|it| keymap.cap(keys::command(it)));
    let (steps, others) = labels.split_at(Direction::ALL.len());
    let [step_pitch, other_pitch] = [steps, others].map(|labels| {
        let widths = labels.iter().map(|it| bold.width(it) + 3 * KEY_GAP);
        widths.fold(SMALLEST_KEY_CAP.width, i32::max) + KEY_GAP
    });
    let steps_caption = words::STEP_KEYS.text();
    let indent = regular.width(steps_caption) + CAPTION_GAP;
    let centred = (OTHER_WAYS_X - 3 * step_pitch - other_pitch - MIDDLE_GAP) / 2 - MIDDLE_GAP;
    let steps_left = centred.max(MARGIN + indent);
    let others_left = steps_left + 3 * step_pitch + MIDDLE_GAP;
    let captions_left = others_left + other_pitch - KEY_GAP + CAPTION_GAP;
    let captions = CONTROLS[steps.len()..].iter().map(|it| it.1.text());
    let font = regular.fitting(captions, OTHER_WAYS_X - MARGIN - captions_left);
    let cap = |x, pitch, row| {
        let y = PANEL.y + 12 + row * (SMALLEST_KEY_CAP.height + KEY_GAP);
        Rect::new(x, y, pitch - KEY_GAP, SMALLEST_KEY_CAP.height)
    };
    let caption = |scene: &mut Scene, text, x, cap: Rect| {
        let y = cap.centred(font.size(text)).y;
        scene.text(text, Point::new(x, y), &font, colours.quiet_text);
    };
    for (control, ((action, name), label)) in (0..).zip(CONTROLS.into_iter().zip(&labels)) {
        let area = if let Action::Step(_) = action {
            cap(
                steps_left + control % 3 * step_pitch,
                step_pitch,
                control / 3,
            )
        } else {
            let area = cap(others_left, other_pitch, control % 3);
            caption(scene, name.text(), captions_left, area);
            area
        };
        scene.outline(area, colours.edge);
        scene.fill(
            Rect::new(area.x, area.bottom() - 2, area.width, 1),
            colours.edge,
        );
        scene.centred_text(label, area, &bold, colours.text);
    }
    caption(
        scene,
        steps_caption,
        steps_left - indent,
        cap(steps_left, step_pitch, 1),
    );
}
