//! WBTRIS in the launcher and the installer.

use super::art::{Art, Faces, LACE, Skin};
use super::commands::{self, Own};
use super::rules::{Action, Kind, Side};
use super::scores::{SPEC, SPRINT, TIME, category};
use super::settings::Config;
use super::tiles::TILES;
use super::view::NIGHT;
use super::words;
use crate::base::Result;
use crate::gfx::{Look, Point, Rect, Scene};
use crate::host::midend::Command;
use crate::host::{Card, Control, Showcase, Standing};
use crate::settings::{Settings, stock_files};
use crate::ui::Theme;

pub static SHOWCASE: Showcase = Showcase {
    summary: words::SUMMARY,
    genre: "BlocksGame",
    files: &[
        stock_files!["man/wbtris.6", "app-defaults/WBTris"],
        TILES.stock,
    ],
    card: Some(card),
};

/// A digit is a block of that kind of piece, and `.` is where the falling one will land.
const WELL: [&str; 9] = [
    "      222     ",
    "       2      ",
    "              ",
    "1             ",
    "1            1",
    "100   ...    1",
    "100  66.55 3 1",
    "444 66002553 1",
    "41111 0022 333",
];

fn card(settings: &Settings, look: &Look) -> Result<Card> {
    let (config, art) = (Config::new(settings), Art::default());
    let (faces, well) = if look.mono {
        (Faces::Mono, Theme::workbench(look).face)
    } else {
        (Faces::Colour, NIGHT)
    };
    let (table, style) = (category(&config.options.setup()), config.options.style);
    let keymap = commands::keymap(settings, style);
    let keys =
        |moves: [Action; 2]| keymap.main_keys(moves.map(|it| Command::Own(Own::of(it, style))));
    let both_ways = |action: fn(Side) -> Action| [Side::Left, Side::Right].map(action);
    Ok(Card {
        picture: Box::new(move |scene, area| draw(&art, Skin { faces, well }, scene, area)),
        controls: [
            Control::keys(keys(both_ways(Action::Shift)), words::CARD_MOVE),
            Control::keys(keys(both_ways(Action::Turn)), words::CARD_TURN),
            Control::keys(
                keys([Action::PullDown, Action::Drop]),
                words::CARD_PULL_DOWN_DROP,
            ),
        ],
        category: table.clone(),
        // The best may come from another table than these rules have.
        standing: Standing::of(&SPEC, settings, &table, |best| match best.category.name() {
            SPRINT => TIME.text(best.value(0)),
            _ => {
                let score = words::CARD_BEST.with("score", best.value(0));
                score.with("level", best.value(2)).text()
            }
        }),
    })
}

fn draw(art: &Art, skin: Skin, scene: &mut Scene, area: Rect) {
    let (cell, blocks) = (LACE, art.blocks(skin, LACE));
    let left = area.centre().x - cell.width * WELL[0].len() as i32 / 2;
    scene.fill(area, skin.well);
    for (down, row) in (0..).zip(WELL) {
        for (x, mark) in (0..).zip(row.chars()) {
            let corner = Point::new(left + x * cell.width, area.y + 4 + down * cell.height);
            match (mark, mark.to_digit(10)) {
                (_, Some(kind)) => blocks.draw(scene, corner, Kind::ALL[kind as usize]),
                ('.', _) => blocks.shadows().draw(scene, corner, Kind::ALL[2]),
                _ => {}
            }
        }
    }
}
