//! The banner and the cards.

use super::layout::{self, CONTROL_PITCH, CONTROLS_TOP, CardAreas, Grid, LINE, PADDING};
use super::style::{ART_ZOOM, Style};
use super::{keycaps, words};
use crate::games::EDITOR;
use crate::gfx::{Colour, Point, Rect, Scene, Size, Zoom};
use crate::host::midend;
use crate::host::{Card, Control, Program, Standing};
use crate::input::{Chord, Keysym, syms};

/// The joystick and the logo.
const BANNER_ART: Size = Size::new(Card::PICTURE.width, 161);
/// The words under them, whose keys line up with the first line.
const BANNER_WORDS: Size = Size::new(182, 121);
const HINTS_TOP: i32 = 25;
const RADIUS: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Chosen,
    Pressed,
}

pub fn draw_banner(scene: &mut Scene, style: &Style, grid: &Grid) {
    let area = grid.banner();
    let art = Rect {
        height: area.height - BANNER_WORDS.height,
        ..area
    };
    // Every dot of the art is then of one size.
    let zoom = Zoom::fitting(BANNER_ART, scene.zoom().covering(art.size())).floor_for(ART_ZOOM);
    let band = |top, height| Rect::new(0, top, BANNER_ART.width, height);
    let hint =
        |keys: &[Keysym], function| Control::keys(keys.iter().copied().map(Chord::plain), function);
    let hints = [
        hint(
            &[syms::Left, syms::Right, syms::Up, syms::Down],
            words::CHOOSE,
        ),
        hint(&[syms::Return], words::PLAY).or(midend::words::CLICK),
        hint(&[syms::s], words::SCORES_AND_REPLAYS),
        hint(&[syms::F1], words::KEYS_IN_ANY_GAME),
        hint(&[syms::Escape], words::QUIT),
    ];
    let widths = hints.iter().map(|hint| keycaps::control_width(style, hint));
    let width = widths.fold(BANNER_WORDS.width, i32::max).min(area.width);
    let size = Size::new(width, BANNER_WORDS.height);
    let words = size.at(Point::new(area.centred(size).x, art.bottom()));
    scene.backdrop(|scene| {
        scene.zoomed(art, BANNER_ART, zoom, |scene| {
            for (sprite, place) in [
                (&style.joystick, band(0, 112)),
                (&style.logo, band(113, 48)),
            ] {
                scene.sprite(sprite, place.centred(sprite.size()).corner());
            }
        });
        let line = Rect::new(area.x, words.y + 3, area.width, LINE);
        scene.centred_text(words::SUMMARY.text(), line, &style.font, style.quiet_text);
        for (row, hint) in (0..).zip(&hints) {
            let corner = words.corner() + Point::new(0, HINTS_TOP + row * CONTROL_PITCH);
            keycaps::draw_control(scene, style, hint, corner, words.width);
        }
    });
}

pub fn draw_card(
    scene: &mut Scene,
    style: &Style,
    grid: &Grid,
    index: usize,
    program: &Program,
    card: &Card,
    emphasis: Emphasis,
) {
    let CardAreas {
        whole: area,
        picture,
        text,
        foot,
    } = grid.card(index);
    scene.backdrop(|scene| {
        scene.fill(area, style.card);
        scene.fill(
            Rect::new(area.x, picture.bottom(), area.width, 1),
            style.edge,
        );
        scene.clipped(text, |scene| draw_text(scene, style, text, program, card));
        let (number, top) = ((index + 1).to_string(), text.y + layout::TITLE_TOP - 1);
        keycaps::draw_shortcut(scene, style, number, text.right(), top);
    });
    scene.zoomed(picture, Card::PICTURE, grid.zoom, |scene| {
        (card.picture)(scene, Card::PICTURE.rect())
    });
    draw_foot(scene, style, foot, &card.standing, emphasis);
    let (thickness, colour) = match emphasis {
        Emphasis::Plain => (1, style.edge),
        Emphasis::Chosen => (3, style.accent),
        Emphasis::Pressed => (5, style.text),
    };
    // The first trims the picture's square corners.
    for (thickness, colour) in [(PADDING / 2, style.ground), (thickness, colour)] {
        scene.ring(
            area.inset(-thickness),
            RADIUS + thickness,
            thickness,
            colour,
        );
    }
}

/// On the title's line of its game's card, before the number.
pub fn editor_button(style: &Style, grid: &Grid) -> Rect {
    let text = grid.card(EDITOR.card).text;
    let width = style.font.width(EDITOR.caption.text()) + keycaps::HEIGHT + PADDING / 2;
    let right = text.right() - keycaps::HEIGHT - PADDING;
    Rect::new(
        right - width,
        text.y + layout::TITLE_TOP - 1,
        width,
        keycaps::HEIGHT,
    )
}

pub fn draw_editor_button(scene: &mut Scene, style: &Style, grid: &Grid) {
    let area = editor_button(style, grid);
    let corner = Point::new(
        area.x,
        area.centred(style.font.size(EDITOR.caption.text())).y,
    );
    scene.text(EDITOR.caption.text(), corner, &style.font, style.accent);
    keycaps::draw_shortcut(scene, style, "E".to_owned(), area.right(), area.y);
}

/// A ribbon along the foot of a card's picture.
pub fn draw_saved_mark(scene: &mut Scene, style: &Style, picture: Rect) {
    let size = Size::new(picture.width, style.bold.height() + PADDING / 2);
    let ribbon = size.at(Point::new(picture.x, picture.bottom() - size.height));
    scene.fill(ribbon, style.accent);
    scene.centred_text(words::SAVED.text(), ribbon, &style.bold, style.ground);
}

fn draw_text(scene: &mut Scene, style: &Style, area: Rect, program: &Program, card: &Card) {
    let at = |top| area.corner() + Point::new(0, top);
    scene.text(
        program.title,
        at(layout::TITLE_TOP),
        &style.large,
        style.text,
    );
    let lines = style.font.wrap(program.showcase.summary.text(), area.width);
    for (row, line) in (0..).zip(lines.iter().take(layout::SUMMARY_LINES)) {
        scene.text(
            line,
            at(layout::SUMMARY_TOP + row * LINE),
            &style.font,
            style.text,
        );
    }
    let bound = card.controls.iter().filter(|it| !it.caps.is_empty());
    for (row, control) in (0..).zip(bound) {
        keycaps::draw_control(
            scene,
            style,
            control,
            at(CONTROLS_TOP + row * CONTROL_PITCH),
            area.width,
        );
    }
}

fn draw_foot(
    scene: &mut Scene,
    style: &Style,
    area: Rect,
    standing: &Standing,
    emphasis: Emphasis,
) {
    let [ground, quiet, loud]: [Colour; 3] = match emphasis {
        Emphasis::Plain => [style.raised, style.quiet_text, style.accent],
        Emphasis::Chosen => [style.accent, style.ground, style.ground],
        Emphasis::Pressed => [style.text, style.ground, style.ground],
    };
    scene.fill(area, ground);
    if style.is_mono {
        scene.fill(Rect { height: 1, ..area }, style.edge);
    }
    let (label, best) = match standing {
        Standing::Unplayed => (words::UNPLAYED.text(), ""),
        Standing::Best(best) => (words::YOUR_BEST.text(), best.as_str()),
        Standing::Remark(remark) => (remark.as_str(), ""),
    };
    let at = Point::new(area.x + PADDING, area.centred(style.font.size(label)).y + 1);
    scene.clipped(area, |scene| {
        scene.text(label, at, &style.font, quiet);
        scene.text(
            best,
            at + Point::new(style.font.width(&format!("{label} ")), 0),
            &style.bold,
            loud,
        );
    });
    if emphasis != Emphasis::Plain {
        let (right, top) = (
            area.right() - PADDING,
            area.centre().y - keycaps::HEIGHT / 2,
        );
        keycaps::draw_shortcut(scene, style, "S".to_owned(), right, top);
    }
}
