//! The title's list of the five stock game types.

use super::{ARENA, PanelColours};
use crate::base::Message;
use crate::games::robots::art::Art;
use crate::games::robots::data_files;
use crate::games::robots::game_types::{GameType, SUMMARIES};
use crate::gfx::{Face, Point, Rect, Scene};

const FIRST_ROW: Rect = Rect::new(40, 196, ARENA.width - 80, 26);
const ROW_PITCH: i32 = 28;
/// From a row's left edge.
const NUMBER_X: i32 = 14;
const NAME_X: i32 = 38;
const SUMMARY_X: i32 = 248;
const RIGHT_MARGIN: i32 = 6;
const RADIUS: i32 = 5;

fn row(index: usize) -> Rect {
    FIRST_ROW.shifted(Point::new(0, index as i32 * ROW_PITCH))
}

pub fn row_at(point: Point) -> Option<usize> {
    // The gap below a row belongs to it, so that no click starts another game than was meant.
    (0..SUMMARIES.len()).find(|&index| {
        Rect {
            height: ROW_PITCH,
            ..row(index)
        }
        .contains(point)
    })
}

pub fn draw(scene: &mut Scene, art: &Art, games: &[GameType], chosen: Option<usize>) {
    let colours = PanelColours::on(art);
    let (bold, regular) = (art.font(Face::Bold), art.font(Face::Regular));
    let summaries = SUMMARIES.map(Message::text);
    let summary_font = regular.fitting(summaries, FIRST_ROW.width - SUMMARY_X - RIGHT_MARGIN);
    scene.backdrop(|scene| {
        for (index, (game, summary)) in games.iter().zip(summaries).enumerate() {
            let (ground, text, quiet_text) = match chosen == Some(index) {
                true => (colours.accent, colours.ground, colours.ground),
                false => (colours.ground, colours.text, colours.quiet_text),
            };
            let area = row(index);
            scene.rounded(area, RADIUS, ground);
            for (words, x, font, ink) in [
                (&*(index + 1).to_string(), NUMBER_X, &regular, quiet_text),
                (&data_files::title(&game.name), NAME_X, &bold, text),
                (summary, SUMMARY_X, &summary_font, quiet_text),
            ] {
                let y = area.centred(font.size(words)).y;
                scene.text(words, Point::new(area.x + x, y), font, ink);
            }
        }
    });
}
