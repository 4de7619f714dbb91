//! The three scenes between gardens. Each is played on the plain background.

use super::layout::{HEDGE, cell, cells};
use super::{Renderer, figures};
use crate::base::Message;
use crate::games::mris::art::{Figure, Step, Weight};
use crate::games::mris::rules::{
    Actor, Diamond, DiamondScene, Ending, ExtraLifeScene, FRAMES_PER_PICTURE, Facing, GAP, Game,
    HistoryLine, Interlude, Kind, Pose,
};
use crate::games::mris::scores::minutes_and_seconds;
use crate::games::mris::words;
use crate::gfx::{Point, Rect, Scene};

pub fn draw(renderer: &Renderer, scene: &mut Scene, game: &Game, kind: Interlude) {
    match kind {
        Interlude::Diamond => diamond(renderer, scene, game.step()),
        Interlude::ExtraLife => extra_life(renderer, scene, game.step(), game.lives()),
        Interlude::History => history(renderer, scene, game),
    }
    renderer.borders(scene);
}

fn headline(renderer: &Renderer, scene: &mut Scene, message: Message, row: usize) {
    renderer.centred(
        scene,
        message.text(),
        cells(0, 11, row),
        &renderer.headline_font,
    );
}

fn gnome(actor: Actor, pose: Pose, ball: bool) -> Figure {
    figures::gnome(pose, Facing::Right, figures::step(actor.picture), ball)
}

fn diamond(renderer: &Renderer, scene: &mut Scene, step: u32) {
    let now = DiamondScene::at(step);
    headline(renderer, scene, words::FOUND_DIAMOND, 4);
    renderer.figure(
        scene,
        figures::diamond(Diamond::sparkle(step), step),
        now.diamond,
    );
    renderer.figure(scene, gnome(now.gnome, now.pose, true), now.gnome.position);
}

fn extra_life(renderer: &Renderer, scene: &mut Scene, step: u32, lives: u32) {
    let now = ExtraLifeScene::at(step, lives);
    // The title letters finish the sentence, which waits until they have dropped through its place.
    let title = cells(4, 7, 2);
    if now.letters.iter().all(|(outline, solid)| solid == outline) {
        headline(renderer, scene, words::CONGRATULATIONS, 0);
        renderer.centred(
            scene,
            words::EXTRA_LIFE.text(),
            cells(0, 11, 1),
            &renderer.font,
        );
    }
    renderer.title_outlines(scene, title.corner());
    scene.clipped(HEDGE, |scene| {
        for (letter, (_, solid)) in renderer.title_letters().into_iter().zip(now.letters) {
            renderer.figure(scene, Figure::Title(letter, Weight::Bold), solid);
        }
    });
    if let Some(Actor { position, picture }) = now.monster {
        renderer.figure(
            scene,
            figures::monster(Kind::Normal, Facing::Left, figures::step(picture)),
            position,
        );
    }
    let thrower = gnome(now.gnome, now.pose, now.holds_ball);
    if now.faded {
        renderer.faded(scene, thrower, now.gnome.position, step);
    } else {
        renderer.figure(scene, thrower, now.gnome.position);
    }
    if let Some(centre) = now.ball {
        renderer.ball(scene, centre);
    }
    if let Some(fragments) = now.fragments {
        renderer.fragments(scene, fragments);
    }
    if let Some(newcomer) = now.new_gnome {
        renderer.figure(
            scene,
            gnome(newcomer, Pose::Walking, true),
            newcomer.position,
        );
    }
}

fn history(renderer: &Renderer, scene: &mut Scene, game: &Game) {
    let step = Step::nth(game.step() / FRAMES_PER_PICTURE);
    headline(renderer, scene, words::HISTORY, 0);
    for (line, record) in game.history().iter().enumerate() {
        let row = line + 1;
        scene.backdrop(|scene| scene.rule(cells(1, 10, row).inset(-GAP / 2), renderer.faint_ink()));
        let garden = words::GARDEN.with("number", record.garden).text();
        let time = minutes_and_seconds(record.seconds.into());
        for (text, area, indent) in [
            (garden, cells(1, 4, row), 3 * GAP),
            (time, cells(8, 11, row), 6 * GAP),
        ] {
            let area = Rect::new(area.x + indent, area.y, area.width - indent, area.height);
            renderer.text_at_left(scene, &text, area, &renderer.font);
        }
        let ending = match record.ending {
            Ending::Diamond => figures::diamond(Diamond::sparkle(game.step()), game.step()),
            Ending::Extra => figures::gnome(Pose::Cheering, Facing::Right, step, true),
            Ending::Monsters => figures::monster(Kind::Normal, Facing::Right, step),
            Ending::Cherries => Figure::Cherries,
        };
        let icons = HistoryLine::at(game.step(), line, game.history().len());
        let icon_at = |column, y| Point::new(cell(column, row).x, y);
        scene.clipped(HEDGE, |scene| {
            renderer.figure(scene, ending, icon_at(5, icons.ending_y));
            if let Some(prize) = record.prize {
                renderer.figure(scene, Figure::Prize(prize), icon_at(7, icons.prize_y));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mris::art::{Art, Palette, Variant};
    use crate::games::mris::view::layout::{FOOT, WINDOW};
    use crate::gfx::Look;
    use crate::gfx::scene::{Item, Mark};

    fn renderer() -> Renderer {
        let variant = Variant::ALL[0];
        Renderer::new(
            Art::new(variant, Palette::defaults(variant), false),
            &Look::plain(),
        )
    }

    fn places(renderer: &Renderer, scene: &Scene, figure: Figure) -> Vec<Point> {
        let wanted = renderer.art.sprite(figure);
        let place = |mark: &Mark| match mark {
            Mark::Sprite(sprite, at) if *sprite == wanted => Some(at.corner()),
            _ => None,
        };
        scene
            .front_items()
            .iter()
            .filter_map(|item| place(&item.mark))
            .collect()
    }

    #[test]
    fn the_diamond_starts_in_column_6_of_row_6() {
        let (renderer, mut scene) = (renderer(), Scene::new(WINDOW));
        diamond(&renderer, &mut scene, 0);
        let gem = places(&renderer, &scene, figures::diamond(0, 0));
        assert_eq!(gem, [cell(6, 6).corner()]);
    }

    #[test]
    fn the_title_letters_end_the_sentence_that_awards_the_extra_life() {
        let renderer = renderer();
        let first_letter = Figure::Title(renderer.title_letters()[0], Weight::Bold);
        for step in 0..=30 {
            let mut scene = Scene::new(WINDOW);
            extra_life(&renderer, &mut scene, step, 3);
            let letter = places(&renderer, &scene, first_letter).pop();
            let is_text = |item: &&Item| matches!(item.mark, Mark::Text(_));
            let lines: Vec<_> = scene.front_items().iter().filter(is_text).collect();
            assert!(step < 30 || lines.len() == 2);
            for line in lines {
                assert!(line.area.bottom() <= letter.unwrap().y, "step {step}");
            }
        }
    }

    #[test]
    fn the_new_gnome_ends_among_the_spare_lives() {
        let (renderer, mut scene) = (renderer(), Scene::new(WINDOW));
        extra_life(&renderer, &mut scene, 140, 3);
        assert_eq!(scene.texts(), ["Congratulations", "You win extra"]);
        let gnomes = places(&renderer, &scene, figures::gnome_walking(Facing::Right, 0));
        assert_eq!(gnomes, [Point::new(cell(2, 0).x, FOOT.y)]);
    }
}
