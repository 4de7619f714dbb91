//! X-Wins in the launcher and the installer.

use super::art::{Art, Piece};
use super::keys::{self, Own};
use super::rules::{Hue, Mode};
use super::settings::Config;
use super::words;
use crate::base::Result;
use crate::gfx::{Look, Point, Rect, Scene};
use crate::host::midend::Command;
use crate::host::{Card, Control, Showcase, Standing};
use crate::scores::Category;
use crate::settings::{Catalog, Settings, Value, stock_files};

pub static SHOWCASE: Showcase = Showcase {
    summary: "Get four in a row, against a friend or a perfect player.",
    genre: "BoardGame",
    files: &[
        stock_files!["man/xwins.6", "app-defaults/XWins"],
        words::CATALOGS.stock,
    ],
    card: Some(card),
};

const SIDE: i32 = 35;
/// The foot of a board, in red and yellow stones. Capitals are the winning row.
const BOARD: [&str; 4] = ["    Ry ", "  yRyr ", " rRyry ", "yRyyrry"];

fn card(settings: &Settings, look: &Look) -> Result<Card> {
    let (art, config) = (Art::new(look), Config::new(settings, &Catalog::default())?);
    let (board, players) = (config.setup.board, &config.setup.players);
    let opponent = if players.iter().any(|it| it.mode == Mode::Computer) {
        format!("lookahead {}", config.level.show())
    } else {
        "two players".to_owned()
    };
    let (columns, rows) = (board.width(), board.height());
    let keymap = keys::keymap(settings, &words::load(settings));
    let keys = |commands: &[Own]| keymap.main_keys(commands.iter().copied().map(Command::Own));
    Ok(Card {
        picture: Box::new(move |scene, area| draw(&art, scene, area)),
        controls: [
            Control::keys(keys(&[Own::Aim(-1), Own::Aim(1)]), "Aim"),
            Control::keys(keys(&[Own::DropAtMarker]), "Drop a stone").or("Click"),
            Control::keys(keys(&[Own::Help, Own::Back]), "Help; take back"),
        ],
        category: Category::MAIN,
        standing: Standing::Remark(format!("{columns} x {rows} board, {opponent}")),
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
