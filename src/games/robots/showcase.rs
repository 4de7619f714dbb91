//! Robots in the launcher and the installer.

use super::art::{Art, BUBBLE, Flip};
use super::data_files::Content;
use super::keys::{self, Own};
use super::rules::{Action, Direction, RuleSet};
use super::scores::{SPEC, category};
use super::settings::Config;
use super::sheet::{CELL, Frame, Sheet};
use super::view::Bubble;
use super::words;
use crate::base::Result;
use crate::gfx::{Look, Point, Rect, Scene};
use crate::host::midend::Command;
use crate::host::{Card, Control, Showcase, Standing};
use crate::settings::{Settings, stock_files};

pub static SHOWCASE: Showcase = Showcase {
    summary: words::SUMMARY,
    genre: "StrategyGame",
    files: &[
        stock_files!["man/gnobots2.6", "app-defaults/Gnobots2"],
        RuleSet::KIND.stock,
        Sheet::KIND.stock,
    ],
    card: Some(card),
};

const ZOOM: i32 = 2;
/// In the marks of [`Frame::of_mark`].
const ARENA: [&str; 4] = ["    1 2", "1 #    ", " 2 @ #1", "1   1  "];
/// The heap that has just been made.
const SPLAT: Point = Point::new(2, 1);

fn card(settings: &Settings, look: &Look) -> Result<Card> {
    let config = Config::new(settings)?;
    let (art, keymap) = (
        Art::new(&config.theme.content, look),
        keys::keymap(settings),
    );
    let keys = |actions: &[Action]| {
        keymap.main_keys(actions.iter().map(|&it| Command::Own(Own::Move(it))))
    };
    let steps = [
        Direction::Left,
        Direction::Down,
        Direction::Up,
        Direction::Right,
    ];
    let teleports = [Action::Teleport, Action::RandomTeleport];
    let setup = config.setup();
    let table = category(&setup.rules, setup.safety);
    Ok(Card {
        picture: Box::new(move |scene, area| draw(&art, scene, area)),
        controls: [
            Control::keys(keys(&steps.map(Action::Step)), words::CARD_STEP).or(words::CLICK),
            Control::keys(keys(&teleports), words::TELEPORT),
            Control::keys(keys(&[Action::Wait]), words::CARD_WAIT),
        ],
        category: table.clone(),
        standing: Standing::of(&SPEC, settings, &table, |best| {
            let score = words::CARD_BEST.with("score", best.value(0));
            score.with("level", best.value(1)).text()
        }),
    })
}

fn draw(art: &Art, scene: &mut Scene, area: Rect) {
    let side = ZOOM * CELL;
    let corner = area.corner() + Point::new(12, 6);
    scene.fill(area, art.floor(corner));
    for (y, row) in (0..).zip(ARENA) {
        for (x, mark) in (0..).zip(row.chars()) {
            let Some(frame) = Frame::of_mark(mark, x as u32) else {
                continue;
            };
            scene.sprite(&art.enlarged(frame, ZOOM), corner + Point::new(x, y) * side);
        }
    }
    let flip = Flip {
        sideways: false,
        upside_down: false,
    };
    let tail = corner + SPLAT * side + Point::new(CELL, 2);
    let bubble = art.bubble(Bubble::Splat, flip);
    scene.sprite(&bubble, tail - Point::new(BUBBLE.width, BUBBLE.height));
}
