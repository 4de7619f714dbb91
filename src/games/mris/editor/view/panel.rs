//! The panel beside the garden: tools, hedges, apples, totals and faults.

use super::garden::{figure_of, quarter};
use super::style::{self, BADGE, MARK, Mark, Style, TEXT_GAP};
use super::{Id, button, space};
use crate::base::Message;
use crate::games::mris::art::{AppleLook, Figure};
use crate::games::mris::editor::commands::Command;
use crate::games::mris::editor::model::{Tool, is_unstable};
use crate::games::mris::editor::state::{AppleView, MouseButton, State};
use crate::games::mris::editor::{captions, words};
use crate::games::mris::garden::{
    APPLE_SETS, COLUMNS, Feature, Fill, Finding, Flaw, MAX_APPLES, Plan, ROWS, Scheme,
};
use crate::games::mris::view::layout::BOX;
use crate::gfx::{Colour, Paint, Point, Rect, Scene, Size, Symbol};
use crate::ui::{self, Form, Theme, Widget};

const MIN_WIDTH: i32 = 252;
const GAP: i32 = 5;
const RADIUS: i32 = 5;
const ICON: Size = Size::new(36, 36);
const SWATCH_HEIGHT: i32 = 30;
const MIN_FAULT_LINES: i32 = 3;
/// Of the sign of an apple set.
const QUARTER: i32 = 5;
const TOTALS: [Message; 5] = [
    words::CHERRIES,
    words::SPACES,
    words::DENS,
    words::UNSTABLE,
    words::PLAYERS,
];
/// Its place among the totals.
const UNSTABLE_TOTAL: usize = 3;
const MOUSE: Size = Size::new(11, 15);
const TICK: Symbol = Symbol(&[(3, 8), (7, 12), (13, 4)]);

pub fn content(theme: &Theme) -> Widget<Id> {
    let (line, small) = (theme.font.height(), theme.small.height());
    let width = width(theme);
    let section = |parts: Vec<_>| ui::column(parts).gap(GAP);
    let count = ui::slider(Id::AppleCount, 0..=MAX_APPLES as i32, 0);
    let sections = [
        section(vec![
            ui::heading(words::TOOLS.text()),
            space(Id::Tools, width, 2 * (ICON.height + small + 9) + GAP),
        ]),
        section(vec![
            ui::heading(words::HEDGE.text()),
            space(Id::Hedges, width, SWATCH_HEIGHT),
        ]),
        section(vec![
            ui::row([ui::heading(words::APPLES.text()), count.stretch()]).gap(3 * GAP),
            space(Id::Sets, width, 2 * small + 2 * GAP),
            space(Id::Views, width, theme.control_height()),
            button(Command::FillSets),
        ]),
        section(vec![
            ui::heading(words::TOTALS.text()),
            space(Id::Totals, width, 3 * line),
        ]),
        space(
            Id::Faults,
            width,
            MIN_FAULT_LINES * fault_pitch(theme) + GAP,
        )
        .stretch(),
    ];
    ui::column(sections).gap(2 * GAP)
}

/// Enough for the longest words of each part.
fn width(theme: &Theme) -> i32 {
    let (font, small) = (&theme.font, &theme.small);
    let tool = small.widest(Tool::ALL.map(|it| captions::name(Command::Tool(it)))) + 2 * GAP;
    let set_name = small.width(&captions::name(Command::Set(0))) + 2 * QUARTER + TEXT_GAP;
    let set = set_name.max(small.width(&captions::out_of(MAX_APPLES, MAX_APPLES))) + GAP;
    let view = font.widest(AppleView::ALL.map(|it| captions::name(Command::View(it)))) + 2 * GAP;
    let count = theme.bold.width(&(COLUMNS * ROWS).to_string());
    let total = font.widest(TOTALS.map(Message::text)) + count + 2 * TEXT_GAP + BADGE.width + GAP;
    let faults = Flaw::ALL
        .map(Flaw::words)
        .into_iter()
        .chain([words::NO_FAULTS]);
    let fault = font.widest(faults.map(Message::text)) + TEXT_GAP + BADGE.width;
    let rows = [(tool, 3), (set, 4), (view, 3), (total, 2)]
        .map(|(width, columns)| (width + GAP) * columns);
    rows.into_iter().fold(MIN_WIDTH.max(fault), i32::max)
}

fn fault_pitch(theme: &Theme) -> i32 {
    theme.font.height().max(BADGE.height) + 1
}

/// Equal parts of `area`, in reading order.
fn grid(area: Rect, columns: i32, rows: i32, gap: i32) -> impl Iterator<Item = Rect> {
    (0..columns * rows).map(move |index| {
        let span = |start, length, part, parts| {
            let [from, to] = [part, part + 1].map(|it| (length + gap) * it / parts);
            (start + from, to - from - gap)
        };
        let (x, width) = span(area.x, area.width, index % columns, columns);
        let (y, height) = span(area.y, area.height, index / columns, rows);
        Rect::new(x, y, width, height)
    })
}

/// Everything that can be clicked.
pub fn parts(form: &Form<Id>, theme: &Theme, state: &State) -> Vec<(Rect, Command)> {
    let hedges = (Fill::ALL.map(Command::Fill).into_iter()).chain(Scheme::ALL.map(Command::Scheme));
    let mut swatches = form.area(Id::Hedges);
    swatches.width -= 2 * GAP;
    let apart = |(area, command): (Rect, _)| match command {
        Command::Scheme(_) => (area.shifted(Point::new(2 * GAP, 0)), command),
        _ => (area, command),
    };
    let mut parts: Vec<_> = grid(form.area(Id::Tools), 3, 2, GAP)
        .zip(Tool::ALL.map(Command::Tool))
        .collect();
    parts.extend(grid(swatches, 7, 1, GAP).zip(hedges).map(apart));
    parts.extend(grid(form.area(Id::Sets), 4, 1, GAP).zip((0..APPLE_SETS).map(Command::Set)));
    parts.extend(grid(form.area(Id::Views), 3, 1, GAP).zip(AppleView::ALL.map(Command::View)));
    let unstable = grid(form.area(Id::Totals), 2, 3, 0).nth(UNSTABLE_TOTAL);
    parts.extend(unstable.map(|area| (area, Command::BarUnstable)));
    let faults = state.document.plan().map(faults).unwrap_or_default();
    let lines = fault_lines(form.area(Id::Faults), theme).zip(faults);
    parts.extend(lines.filter_map(|(line, fault)| Some((line, Command::GoTo(fault.cell?)))));
    parts
}

/// The first of each kind.
fn faults(plan: &Plan) -> Vec<Finding> {
    let mut findings = plan.repaired().1;
    findings.dedup_by_key(|it| it.flaw.words());
    findings
}

fn fault_lines(area: Rect, theme: &Theme) -> impl Iterator<Item = Rect> + use<> {
    let pitch = fault_pitch(theme);
    let lines = 0..(area.height - GAP) / pitch;
    lines.map(move |row| Rect::new(area.x, area.y + GAP + row * pitch, area.width, pitch))
}

pub fn draw(scene: &mut Scene, style: &Style, form: &Form<Id>, state: &State) {
    let (theme, ink, plan) = (&style.theme, style.theme.text, state.document.plan());
    let (fill, scheme) = plan.map_or((Fill::Brick, Scheme::Green), |it| (it.fill, it.scheme));
    let hedge = |fill, scheme| {
        let [pattern, ground] = style.renderer.hedge_colours(scheme);
        Paint::Tile(style.renderer.art.hedge(fill), pattern, ground)
    };
    for (area, command) in parts(form, theme, state) {
        let (name, is_chosen) = (captions::name(command), command.is_chosen(state));
        if matches!(command, Command::GoTo(_) | Command::BarUnstable) {
            continue;
        }
        draw_tile(scene, theme, area, is_chosen);
        match command {
            Command::Tool(tool) => {
                draw_tool(scene, style, area, tool, hedge(fill, scheme), ink);
                for (place, button) in (0..).zip(state.buttons_of(tool).take(3)) {
                    let corner = Point::new(
                        area.right() - MOUSE.width - GAP,
                        area.y + GAP + place * (MOUSE.height + 1),
                    );
                    draw_mouse(scene, theme, MOUSE.at(corner), button, ink);
                }
            }
            Command::Fill(fill) => scene.fill(area.inset(4), hedge(fill, scheme)),
            // In black and white the three hedges look alike.
            Command::Scheme(_) if theme.is_mono() => {
                let initial = String::from_iter(name.chars().next());
                scene.centred_text(&initial, area, &theme.font, ink)
            }
            Command::Scheme(scheme) => scene.fill(area.inset(4), hedge(fill, scheme)),
            Command::Set(set) => draw_set(scene, style, area, set, plan, ink),
            _ => scene.centred_text(&name, area, &theme.font, ink),
        }
    }
    if let Some(plan) = plan {
        draw_totals(scene, style, form.area(Id::Totals), plan);
        draw_faults(scene, style, form.area(Id::Faults), plan);
    }
}

fn draw_tile(scene: &mut Scene, theme: &Theme, area: Rect, is_chosen: bool) {
    theme.raised(scene, area);
    if is_chosen {
        let tint = if theme.is_mono() {
            theme.face
        } else {
            theme.well.mix_legibly(theme.accent, 16, theme.text)
        };
        scene.rounded(area, RADIUS, tint);
        scene.ring(area, RADIUS, 2 + i32::from(theme.is_mono()), theme.accent);
    }
}

fn draw_tool(scene: &mut Scene, style: &Style, area: Rect, tool: Tool, hedge: Paint, ink: Colour) {
    let (theme, renderer, command) = (&style.theme, &style.renderer, Command::Tool(tool));
    let icon = Rect {
        y: area.y + GAP,
        ..area.centred(ICON)
    };
    let is_on_path = matches!(tool, Tool::Den | Tool::Player);
    scene.fill(
        icon,
        if is_on_path {
            renderer.paper().into()
        } else {
            hedge
        },
    );
    let figure = match tool {
        Tool::Path => {
            scene.fill(Rect::new(icon.x + 7, icon.y, 13, 29), renderer.paper());
            scene.fill(
                Rect::new(icon.x + 7, icon.y + 16, ICON.width - 7, 13),
                renderer.paper(),
            );
            None
        }
        Tool::Space => {
            scene.sprite(&style.mark(Mark::Space), icon.centred(MARK).corner());
            None
        }
        Tool::Apple => Some(Figure::Apple(AppleLook::Whole)),
        Tool::Cherry => figure_of(Feature::Cherry),
        Tool::Den => figure_of(Feature::Den),
        Tool::Player => figure_of(Feature::Player),
    };
    scene.outline(icon, theme.edge);
    if let Some(figure) = figure {
        renderer.figure(scene, figure, icon.centred(BOX).corner());
    }
    let label = Rect::new(area.x, icon.bottom(), area.width, theme.small.height() + 2);
    scene.centred_text(&captions::name(command), label, &theme.small, ink);
    scene.text(
        &command.cap(),
        area.corner() + Point::new(GAP + 2, GAP),
        &theme.small,
        ink,
    );
}

/// A mouse with one button picked out, and an arrow in its palm for Shift.
fn draw_mouse(scene: &mut Scene, theme: &Theme, area: Rect, button: MouseButton, ink: Colour) {
    use MouseButton::{Left, Middle, Right, ShiftLeft, ShiftRight};
    const BUTTON_HEIGHT: i32 = 7;
    let (x, width) = match button {
        Left | ShiftLeft => (0, 6),
        Middle => (4, 3),
        Right | ShiftRight => (5, 6),
    };
    let part = |x, y, width, height| Rect::new(area.x + x, area.y + y, width, height);
    scene.rounded(area, RADIUS, theme.well);
    scene.clipped(part(x, 0, width, BUTTON_HEIGHT), |scene| {
        scene.rounded(area, RADIUS, theme.accent)
    });
    scene.ring(area, RADIUS, 1, ink);
    scene.rule(part(0, BUTTON_HEIGHT, MOUSE.width, 1), ink);
    if matches!(button, ShiftLeft | ShiftRight) {
        for (x, y, width) in [(5, 9, 1), (4, 10, 3), (3, 11, 5), (5, 12, 1)] {
            scene.fill(part(x, y, width, 1), ink);
        }
    }
}

fn draw_set(
    scene: &mut Scene,
    style: &Style,
    area: Rect,
    set: usize,
    plan: Option<&Plan>,
    ink: Colour,
) {
    let (theme, inside) = (&style.theme, area.inset(GAP));
    let lines: Vec<_> = grid(inside, 1, 2, 0).collect();
    let name = captions::name(Command::Set(set));
    let line = lines[0].centred(Size::new(
        2 * QUARTER + 6 + theme.small.width(&name),
        lines[0].height,
    ));
    let (sign, rest) = style::split(line, 2 * QUARTER);
    style::text_at_left(scene, &name, rest, &theme.small, ink);
    let corner = sign.centred(Size::new(2 * QUARTER, 2 * QUARTER)).corner();
    for other in 0..APPLE_SETS {
        let dot = Size::new(QUARTER - 1, QUARTER - 1).at(corner + quarter(other) * QUARTER);
        match other == set {
            true => scene.fill(dot, ink),
            false => scene.outline(dot, theme.edge),
        }
    }
    if let Some(plan) = plan {
        let count = plan.apple_set(set).count();
        let (figures, mut ink) = (captions::out_of(count, plan.apples), ink);
        if count != plan.apples {
            scene.rounded(lines[1], RADIUS - 1, style.alert);
            ink = style.alert.best_ink();
        }
        scene.centred_text(&figures, lines[1], &theme.small, ink);
    }
}

fn draw_totals(scene: &mut Scene, style: &Style, area: Rect, plan: &Plan) {
    let [cherries, dens, players] =
        [Feature::Cherry, Feature::Den, Feature::Player].map(|it| plan.coords_with(it).count());
    let spaces = plan.apple_spots().count();
    let unstable = plan
        .apple_spots()
        .filter(|&it| is_unstable(plan, it))
        .count();
    let totals = [
        (cherries, cherries == 0),
        (spaces, spaces < plan.apples),
        (dens, dens == 0),
        (unstable, unstable > 0),
        (players, players != 1),
    ];
    let theme = &style.theme;
    for (index, (cell, (count, warns))) in grid(area, 2, 3, 0).zip(totals).enumerate() {
        let cell = cell.shifted(Point::new(index as i32 % 2 * 2 * GAP, 0));
        let (line, sign) = style::split(cell, cell.width - 2 * GAP - BADGE.width - 6);
        let ink = if warns { style.warning } else { theme.text };
        let room = style::text_at_right(scene, &count.to_string(), line, &theme.bold, ink);
        style::text_at_left(scene, TOTALS[index].text(), room, &theme.font, theme.muted);
        if warns {
            style.badge(
                scene,
                Rect {
                    width: BADGE.width,
                    ..sign
                },
            );
        }
    }
}

fn draw_faults(scene: &mut Scene, style: &Style, area: Rect, plan: &Plan) {
    let (theme, faults) = (&style.theme, faults(plan));
    let lines: Vec<_> = fault_lines(area, theme)
        .map(|it| style::split(it, BADGE.width))
        .collect();
    theme.rule(scene, area.shifted(Point::new(0, -2)));
    for (index, &(sign, line)) in lines.iter().enumerate() {
        let (words, ink) = match faults.get(index..).unwrap_or_default() {
            [] if index > 0 => break,
            [] => {
                scene.symbol(TICK, sign, theme.accent);
                (words::NO_FAULTS.text().to_owned(), theme.text)
            }
            rest @ [_, _, ..] if index + 1 == lines.len() => (
                words::AND_MORE.with("count", rest.len()).text(),
                theme.muted,
            ),
            [fault, ..] => {
                style.badge(scene, sign);
                (fault.flaw.words().text().to_owned(), theme.text)
            }
        };
        style::text_at_left(scene, &words, line, &theme.font, ink);
    }
}
