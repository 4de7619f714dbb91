//! Minesweeper in the launcher and the installer.

use super::art::{Accent, Art, CELL, NumberColours};
use super::commands::{COMMANDS, Own};
use super::rules::Face;
use super::scores::{SPEC, category};
use super::settings;
use super::words;
use crate::base::Result;
use crate::gfx::{Look, Point, Rect, Scene};
use crate::host::midend::{Command, Keymap};
use crate::host::{Card, Control, Showcase, Standing};
use crate::settings::{Settings, stock_files};
use crate::ui::Theme;

pub static SHOWCASE: Showcase = Showcase {
    summary: words::SUMMARY,
    genre: "LogicGame",
    files: &[stock_files!["man/xminesweep.6", "app-defaults/XMinesweep"]],
    card: Some(card),
};

/// `.` is open and `#` is covered. `F` is a flagged mine, `*` a covered one, and `?` a doubt.
const FIELD: [&str; 7] = [
    "##*....F.#*#",
    "#*.......F##",
    "#.F.......*#",
    "#.........?*",
    "*F.....F..##",
    "##..F..F.*##",
    "#*##*##*####",
];

fn card(settings: &Settings, look: &Look) -> Result<Card> {
    let theme = Theme::new(look);
    let setup = settings::setup(settings)?;
    let art = Art::new(look, &theme, NumberColours::new(settings, setup.variant));
    let table = category(setup);
    let keymap = Keymap::new(&COMMANDS, settings);
    let key = |command| keymap.main_keys([Command::Own(command)]);
    Ok(Card {
        picture: Box::new(move |scene, area| {
            scene.fill(area, theme.well);
            draw(&art, scene, area);
        }),
        controls: [
            Control::keys(key(Own::Expose), words::CARD_EXPOSE).or(words::CLICK),
            Control::keys(key(Own::Mark), words::CARD_MARK).or(words::CARD_RIGHT_CLICK),
            Control::keys(key(Own::Hint), words::CARD_HINT),
        ],
        category: table.clone(),
        standing: Standing::of(&SPEC, settings, &table, |best| {
            let time = SPEC.columns[0].text(best.value(0));
            let field = best.category.name().split('-').next().unwrap_or_default();
            words::CARD_BEST
                .with("time", time)
                .with("field", field)
                .text()
        }),
    })
}

fn draw(art: &Art, scene: &mut Scene, area: Rect) {
    let marks = || {
        let rows = (0..).zip(FIELD);
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (x, y, it)))
    };
    for (x, y, mark) in marks() {
        let is_mine_beside = |&(column, row, it): &(i32, i32, char)| {
            "F*".contains(it) && column.abs_diff(x).max(row.abs_diff(y)) == 1
        };
        let face = match mark {
            '.' => Face::Number(marks().filter(is_mine_beside).count() as u8),
            'F' => Face::Marked,
            '?' => Face::Questioned,
            _ => Face::Covered,
        };
        let corner = area.corner() + Point::new(x, y) * CELL - Point::new(2, 3);
        scene.sprite(&art.cell(face, Accent::Plain), corner);
    }
}
