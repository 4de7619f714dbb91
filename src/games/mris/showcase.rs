//! Mr Is in the launcher and the installer.

use super::art::{AppleLook, Art, Breed, Figure, Stance, Step};
use super::garden::{Fill, Scheme};
use super::keys::{COMMANDS, Keymap, STEERING, THROW, arrows_steer};
use super::rules::{Facing, Prize, Side};
use super::scores::{GARDEN, SCORE, SPEC};
use super::settings::Config;
use super::view::Renderer;
use super::view::layout::{cell, cells};
use super::words;
use crate::base::Result;
use crate::gfx::{Look, Rect, Scene};
use crate::host::midend::Command;
use crate::host::{Card, Control, Showcase, Standing};
use crate::scores::Category;
use crate::settings::{Settings, stock_files};

pub static SHOWCASE: Showcase = Showcase {
    summary: words::SUMMARY,
    genre: "ArcadeGame",
    files: &[stock_files![
        "man/xmris.6",
        "man/xmsit.6",
        "app-defaults/Xmris",
        "gardens/alphabet.gdn",
        "gardens/digits.gdn",
        "gardens/puzzle.gdn",
    ]],
    card: Some(card),
};

fn card(settings: &Settings, look: &Look) -> Result<Card> {
    let (config, keymap) = (Config::new(settings), Keymap::new(&COMMANDS, settings));
    let renderer = Renderer::new(Art::new(config.variant, config.palette, look.mono), look);
    let mut moves = Control::keys(keymap.main_keys(STEERING), words::CARD_DIG);
    if arrows_steer(&keymap) {
        moves = moves.or(words::ARROWS);
    }
    Ok(Card {
        picture: Box::new(move |scene, area| draw(&renderer, scene, area)),
        controls: [
            moves,
            Control::keys(keymap.main_keys([THROW]), words::CARD_START_THROW),
            Control::keys(keymap.main_keys([Command::Pause]), words::CARD_PAUSE),
        ],
        category: Category::MAIN,
        standing: Standing::of(&SPEC, settings, &Category::MAIN, |best| {
            let score = words::STANDING.with("score", best.value(SCORE));
            score.with("garden", best.value(GARDEN)).text()
        }),
    })
}

/// The gnome leads two monsters under an apple, and has nearly reached the cherries.
fn draw(renderer: &Renderer, scene: &mut Scene, area: Rect) {
    let monster = |facing, step| Figure::Monster(Breed::Normal, facing, step);
    let gnome = Figure::Gnome {
        stance: Stance::Walk(Facing::Right),
        step: Step::First,
        ball: true,
    };
    let figures = [
        (2, 1, monster(Facing::Down(Side::Left), Step::Second)),
        (3, 3, monster(Facing::Right, Step::First)),
        (4, 2, Figure::Apple(AppleLook::Tilted)),
        (1, 2, Figure::Apple(AppleLook::Whole)),
        (2, 4, Figure::Prize(Prize::Cake)),
        (5, 3, gnome),
    ];
    let cherries = [
        (6, 1),
        (7, 1),
        (6, 2),
        (7, 2),
        (6, 3),
        (7, 3),
        (6, 4),
        (7, 4),
    ];
    let tunnels = vec![cell(2, 0).union(cell(2, 5)), cells(2, 5, 3)];
    let shown = cell(1, 1).union(cell(7, 4));
    scene.shifted(area.corner() - shown.corner(), |scene| {
        let colours = renderer.hedge_colours(Scheme::Green);
        renderer.hedge(scene, Fill::Brick, colours, tunnels);
        let cherries = cherries.map(|(column, row)| (column, row, Figure::Cherries));
        for (column, row, figure) in cherries.into_iter().chain(figures) {
            renderer.figure(scene, figure, cell(column, row).corner());
        }
    });
}
