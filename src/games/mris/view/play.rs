//! A game in progress, in any of its phases.

use super::field::{Overlay, draw_figures, draw_scenery};
use super::layout::FOOT;
use super::{Header, Renderer, gnome_walking, interlude};
use crate::games::mris::garden::COLUMNS;
use crate::games::mris::rules::{
    FRAMES_PER_PICTURE, Facing, GAP, Game, Phase, spare_life_position, spin_picture,
};
use crate::games::mris::words;
use crate::gfx::{Colour, Point, Scene};

/// `paused_for` counts the frames of a pause, in which the foot is left free for its buttons.
pub fn draw_game(
    renderer: &Renderer,
    scene: &mut Scene,
    game: &Game,
    hedge: [Colour; 2],
    paused_for: Option<u32>,
) {
    let field = game.field();
    let overlay = Overlay {
        paused_for,
        spin: (game.phase() == Phase::Spin).then(|| spin_picture(game.step()) as u8),
    };
    let header = Header {
        score: game.score(),
        garden: field.number,
        extra: &field.extra,
        step: overlay.step((field.frame / FRAMES_PER_PICTURE) as usize),
    };
    renderer.header(scene, &header);
    if paused_for.is_none() {
        scene.backdrop(|scene| draw_spare_lives(renderer, scene, game.lives()));
    }
    if let Phase::Interlude(kind) = game.phase() {
        return interlude::draw(renderer, scene, game, kind);
    }
    draw_scenery(renderer, scene, field, game.fill(), hedge);
    draw_figures(renderer, scene, field, overlay);
    // A game that waits for its first key would otherwise show nothing.
    if game.phase() == Phase::Reveal && paused_for.is_none() {
        renderer.cover_unrevealed(scene, game.step());
    }
}

/// `None` while the account's owner plays.
pub fn guest_note(guest: &str) -> Option<String> {
    (!guest.is_empty()).then(|| words::GUEST.with("name", guest).text())
}

/// From the right of the foot, as many as the spare lives and one more leave room for.
pub fn draw_notes(renderer: &Renderer, scene: &mut Scene, notes: &[&str], lives: u32) {
    let font = &renderer.small_font;
    let mut end = FOOT.right() - 2 * GAP;
    for note in notes {
        let corner = Point::new(end - font.width(note), FOOT.centre().y - font.height() / 2);
        if corner.x >= spare_life_position(lives.min(COLUMNS as u32)).x {
            scene.backdrop(|scene| scene.text(note, corner, font, renderer.ink()));
            end = corner.x - 4 * GAP;
        }
    }
}

fn draw_spare_lives(renderer: &Renderer, scene: &mut Scene, lives: u32) {
    for index in 0..lives.saturating_sub(1).min(COLUMNS as u32) {
        renderer.figure(
            scene,
            gnome_walking(Facing::Right, 0),
            spare_life_position(index),
        );
    }
}
