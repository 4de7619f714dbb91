//! X-Wins in the launcher and the installer.

use super::art::{Art, Piece};
use super::engine::Level;
use super::keys::{self, Own};
use super::rules::{Hue, Mode};
use super::settings::Config;
use super::words;
use crate::base::Result;
use crate::gfx::{Look, Point, Rect, Scene};
use crate::host::midend;
use crate::host::midend::Command;
use crate::host::{Card, Control, Showcase, Standing};
use crate::scores::Category;
use crate::settings::{Settings, Value, stock_files};

pub static SHOWCASE: Showcase = Showcase {
    summary: words::SUMMARY,
    genre: "BoardGame",
    files: &[stock_files!["man/xwins.6", "app-defaults/XWins"]],
    card: Some(card),
};

const SIDE: i32 = 35;
/// The foot of a board, in red and yellow stones. Capitals are the winning row.
const BOARD: [&str; 4] = ["    Ry ", "  yRyr ", " rRyry ", "yRyyrry"];

fn card(settings: &Settings, look: &Look) -> Result<Card> {
    let (art, config) = (Art::new(look), Config::new(settings)?);
    let (board, players) = (config.setup.board, &config.setup.players);
    let remark = match players.iter().any(|it| it.mode == Mode::Computer) {
        true if config.level == Level::Perfect => words::CARD_PERFECT,
        true => words::CARD_COMPUTER,
        false => words::CARD_PEOPLE,
    };
    let remark = (remark.with("columns", board.width()))
        .with("rows", board.height())
        .with("depth", config.level.show());
    let keymap = keys::keymap(settings);
    let keys = |commands: &[Own]| keymap.main_keys(commands.iter().copied().map(Command::Own));
    Ok(Card {
        picture: Box::new(move |scene, area| draw(&art, scene, area)),
        controls: [
            Control::keys(keys(&[Own::Aim(-1), Own::Aim(1)]), words::CARD_AIM),
            Control::keys(keys(&[Own::DropAtMarker]), words::DROP).or(midend::words::CLICK),
            Control::keys(keys(&[Own::Help, Own::Back]), words::CARD_HELP),
        ],
        category: Category::MAIN,
        standing: Standing::Remark(remark.text()),
    })
}

fn draw(art: &Art, scene: &mut Scene, area: Rect) {
    scene.fill(area, art.ground);
    for (y, row) in (0..).zip(BOARD) {
        // A column past each side fills the area out.
        for (x, mark) in (-1..).zip(format!(" {row} ").chars()) {
            let hue = match mark.to_ascii_lowercase() {
                'r' => Some(Hue::Red),
                'y' => Some(Hue::Yellow),
                _ => None,
            };
            let halo = mark.is_ascii_uppercase().then_some(Piece::Halo);
            for piece in [Some(Piece::Plate), hue.map(Piece::Stone), halo] {
                let corner = area.corner() + Point::new(x * SIDE + 1, y * SIDE);
                if let Some(piece) = piece {
                    scene.sprite(&art.sprite(piece, SIDE), corner);
                }
            }
        }
    }
}
