//! The two players and the tally under the board, and the result over it.

use super::View;
use super::frame::RADIUS;
use crate::games::connect::art::Piece;
use crate::games::connect::rules::{Ending, Hue};
use crate::games::connect::words;
use crate::gfx::{Point, Rect, Scene, Size};

const TOKEN: i32 = 26;
const GAP: i32 = 6;

#[derive(Clone, Copy)]
enum Edge {
    Left,
    Right,
}

impl View<'_> {
    pub(super) fn draw_scoreboard(&self, scene: &mut Scene) {
        let draws = words::DRAWS.with("count", self.count(Ending::Drawn)).text();
        let ink = self.art.muted();
        scene.centred_text(&draws, self.layout.scoreboard(), &self.theme.font, ink);
        for (hue, edge) in self.game.hues().into_iter().zip([Edge::Left, Edge::Right]) {
            self.draw_player(scene, hue, edge);
        }
    }

    /// The winner's name, in the winner's colour and between two of the winner's stones.
    pub(super) fn draw_banner(&self, scene: &mut Scene, ending: Ending) {
        let (art, room) = (self.art, self.layout.banner());
        let (text, face) = match ending {
            Ending::Won(hue) => (words::about(words::WINS, self.game, hue), art.colour(hue)),
            Ending::Drawn => (words::BANNER_DRAWN.text().to_owned(), art.ink),
        };
        let height = room.height * 5 / 6;
        let mut fonts = (1..=4)
            .rev()
            .map(|it| self.theme.large.with_height(height * it / 5));
        let font = fonts.find(|it| it.width(&text) + 3 * height <= room.width);
        let font = font.unwrap_or_else(|| self.theme.small.clone());
        let plate = room.centred(Size::new(
            font.width(&text) + height,
            height.max(font.height()),
        ));
        scene.rounded(plate, plate.height / 2, face);
        scene.centred_text(&text, plate, &font, art.ground.legible_on(face));
        if let Ending::Won(hue) = ending {
            for x in [plate.x - height, plate.right()] {
                self.put_over(
                    scene,
                    Piece::Stone(hue),
                    Rect::new(x, plate.y, height, height),
                );
            }
        }
    }

    fn count(&self, ending: Ending) -> u32 {
        let is_still_falling = self.game.ending() == Some(ending) && self.shown_ending().is_none();
        self.game.tally().count(ending) - u32::from(is_still_falling)
    }

    /// From the edge inwards: a stone, the name and the games won. Whoever is to move is underlined.
    fn draw_player(&self, scene: &mut Scene, hue: Hue, edge: Edge) {
        let (area, bold, large) = (
            self.layout.scoreboard(),
            &self.theme.bold,
            self.theme.large.clone(),
        );
        let mut used = 0;
        let mut place = |size: Size| {
            let x = match edge {
                Edge::Left => area.x + used,
                Edge::Right => area.right() - used - size.width,
            };
            used += size.width + GAP;
            size.at(Point::new(x, area.centred(size).y))
        };
        let name = words::name(self.game, hue);
        let wins = self.count(Ending::Won(hue)).to_string();
        let token = place(Size::new(TOKEN, TOKEN));
        let label = place(bold.size(&name));
        let number = place(Size::new(
            large.width(&wins) + 2 * GAP,
            large.height() + GAP,
        ));
        self.put_over(scene, Piece::Stone(hue), token);
        scene.text(&name, label.corner(), bold, self.art.ink);
        let face = self.art.colour(hue);
        scene.rounded(number, RADIUS, face);
        scene.centred_text(&wins, number, &large, self.art.ground.legible_on(face));
        if self.game.turn() == Some(hue) {
            scene.fill(
                Rect::new(label.x, label.bottom() + 2, label.width, 2),
                self.art.colour(hue),
            );
        }
    }
}
