//! The middle of the window: the selected item under its title, or the game that tries it.

use super::garden;
use super::style::{self, BADGE, Style, TEXT_GAP};
use crate::games::mris::editor::model::{Item, Unreadable};
use crate::games::mris::editor::state::State;
use crate::games::mris::editor::trial::Trial;
use crate::games::mris::editor::{captions, words};
use crate::games::mris::view::draw_game;
use crate::games::mris::view::layout::{FOOT, HEDGE, WINDOW};
use crate::gfx::{Face, Font, Placement, Point, Rect, Scene};
use crate::ui::Theme;

const PADDING: i32 = 14;
/// Between the garden and the words above and below it.
const GAP: i32 = 5;

/// Where a click edits the selected item's text.
pub fn text_area(placement: Placement, state: &State) -> Rect {
    placement.over_field(match state.document.plan() {
        _ if state.trial.is_some() => Rect::default(),
        Some(_) => FOOT,
        None => HEDGE.union(FOOT),
    })
}

pub fn draw(scene: &mut Scene, style: &Style, state: &State) {
    if let Some(trial) = &state.trial {
        return scene.field(|scene| draw_trial(scene, style, trial));
    }
    let (theme, document, placement) = (&style.theme, &state.document, scene.placement());
    let body = placement.over_field(HEDGE);
    let head = Rect::new(
        body.x,
        body.y - GAP - theme.large.height(),
        body.width,
        theme.large.height(),
    );
    let foot = placement.over_field(FOOT).shifted(Point::new(0, GAP));
    let Some(item) = document.item() else {
        theme.sunken(scene, body, theme.well);
        let advice = words::EMPTY_DOCUMENT.text();
        let font = theme.font.fitting([advice], body.width);
        return scene.centred_text(advice, body, &font, theme.muted);
    };
    let (text, advice) = (item.text(), words::EDIT_ADVICE.text());
    let (title, remark) = match item {
        Item::Garden(plan, comment) => {
            scene.field(|scene| garden::draw(scene, style, state, plan));
            let number = document.garden_number(document.selected());
            let title = captions::garden_of(number, document.garden_count());
            (
                title,
                comment.as_ref().map_or(words::NO_COMMENT.text(), |_| &text),
            )
        }
        Item::Comment(_) => {
            draw_page(scene, theme, body, &text);
            (words::COMMENT.text().to_owned(), advice)
        }
        Item::Include(name) => {
            let name = captions::included(name);
            draw_page(
                scene,
                theme,
                body,
                &format!("{name}\n\n{}", words::INCLUDE_ADVICE.text()),
            );
            (words::INCLUDE.text().to_owned(), advice)
        }
        Item::Unreadable(unreadable) => {
            draw_unreadable(scene, style, body, unreadable);
            (words::UNREADABLE.text().to_owned(), advice)
        }
    };
    let figures = state.computer_trial().map(captions::computer_figures);
    let figures = figures.map(|it| it.text()).unwrap_or_default();
    let font = theme.font.fitting(
        [figures.as_str()],
        head.width - theme.large.width(&title) - TEXT_GAP,
    );
    let room = style::text_at_right(scene, &figures, head, &font, theme.text);
    style::text_at_left(scene, &title, room, &theme.large, theme.text);
    let font = if foot.height >= 2 * theme.font.height() {
        &theme.font
    } else {
        &theme.small
    };
    style::paragraph(scene, remark, foot, font, theme.muted);
}

fn draw_trial(scene: &mut Scene, style: &Style, trial: &Trial) {
    let (renderer, game) = (&style.renderer, &trial.game);
    renderer.clear(scene);
    draw_game(
        renderer,
        scene,
        game,
        renderer.hedge_colours(game.scheme()),
        None,
    );
    scene.outline(WINDOW.rect(), style.theme.edge);
}

fn draw_page(scene: &mut Scene, theme: &Theme, area: Rect, text: &str) {
    let (inside, font) = (area.inset(PADDING), &theme.font);
    theme.sunken(scene, area, theme.well);
    let lines = text
        .split('\n')
        .flat_map(|line| font.wrap(line, inside.width));
    for (row, line) in (0..inside.height / font.height()).zip(lines) {
        let corner = inside.corner() + Point::new(0, row * font.height());
        scene.text(
            &font.shortened(&line, inside.width),
            corner,
            font,
            theme.text,
        );
    }
}

/// The cause, over the numbered lines around the faulty one.
fn draw_unreadable(scene: &mut Scene, style: &Style, area: Rect, it: &Unreadable) {
    let (theme, inside) = (&style.theme, area.inset(PADDING));
    theme.sunken(scene, area, theme.well);
    let mut line = Rect {
        height: theme.row_height(),
        ..inside
    };
    let (sign, rest) = style::split(line, BADGE.width);
    style.badge(scene, sign);
    let cause = theme.font.wrap(&it.cause.text(), rest.width);
    for (row, words) in (0..).zip(&cause) {
        line.y = rest.y + row * theme.font.height();
        style::text_at_left(
            scene,
            words,
            Rect { y: line.y, ..rest },
            &theme.font,
            theme.text,
        );
    }

    // The cells of a garden line up only in letters of one width.
    let font = Font::pixel(Face::Large);
    (line.y, line.height) = (line.bottom() + PADDING, font.height() + 2);
    let shown = ((inside.bottom() - line.y) / line.height).max(0) as usize;
    let skipped = (it.faulty_line - it.first_line + 2).saturating_sub(shown);
    for (number, text) in (it.first_line..)
        .zip(it.text.lines())
        .skip(skipped)
        .take(shown)
    {
        let mut ink = theme.text;
        if number == it.faulty_line {
            scene.rounded(line, 3, style.alert);
            ink = style.alert.best_ink();
        }
        style::text_at_left(scene, &format!("{number:4}  {text}"), line, &font, ink);
        line.y += line.height;
    }
}
