//! Phases: the reveal, the wind-down, death and the end of the game.

use super::*;
use crate::games::mris::garden::Scheme;

pub const DIAMOND: Phase = Phase::Interlude(Interlude::Diamond);
pub const EXTRA_LIFE: Phase = Phase::Interlude(Interlude::ExtraLife);
pub const HISTORY: Phase = Phase::Interlude(Interlude::History);

impl Scene {
    pub fn clear_cherries(&mut self) {
        self.field.ground.take_cherry(coord(11, 0));
    }

    pub fn win_letters(&mut self) {
        for letter in Letter::ALL {
            self.field.extra.win(letter);
        }
    }

    fn put_diamond_under_gnome(&mut self) {
        self.field.diamond = Some(Diamond::at(coord(5, 12)));
    }

    /// The phases that follow this one, as far as play or the end of the game.
    pub fn phases(&mut self) -> Vec<Phase> {
        let mut phases = Vec::new();
        while !matches!(phases.last(), Some(Phase::Play | Phase::Over)) {
            let phase = self.phase;
            self.until(|scene| scene.phase != phase);
            phases.push(self.phase);
        }
        phases
    }
}

#[test]
fn the_reveal_takes_59_quick_steps() {
    let mut scene = Scene::new();
    scene.phase = Phase::Reveal;
    assert_eq!(scene.period().as_micros(), 9259);
    assert_eq!(scene.until_phase(Phase::Play), 59);
    assert_eq!(scene.period().as_micros(), 37037);
    assert_eq!(
        revealed(1),
        (Position::new(213, 264), Position::new(221, 272))
    );
    assert_eq!(revealed(59).0.y, 32);
}

#[test]
fn the_throw_key_skips_the_reveal_the_spin_and_interludes_without_throwing() {
    for phase in [Phase::Reveal, Phase::Spin, DIAMOND, EXTRA_LIFE, HISTORY] {
        let mut scene = Scene::new();
        scene.tunnel(coord(5, 12), Right, 3);
        scene.phase = phase;
        scene.act(Action::Throw(true));
        // The spin heeds it only at the end of one of its steps.
        let frames = if phase == Phase::Spin { 5 } else { 1 };
        assert_eq!(scene.until(|it| it.phase != phase), frames);
        scene.run(3);
        assert!(scene.field.ball.is_held());
    }
}

#[test]
fn for_54_frames_monsters_stand_and_the_gnome_cheers_unhurt() {
    let mut scene = Scene::new();
    scene.tunnel(coord(5, 12), Up, 3);
    scene.apple(at(5, 9));
    let id = scene.monster(Kind::Normal, at(5, 0), Right);
    scene.clear_cherries();
    scene.run(1);
    let stood = scene.get(id).position();
    scene.hold(&[Right], 30);
    assert_eq!(scene.get(id).position(), stood);
    assert_eq!(
        (scene.field.gnome.pose, scene.gnome()),
        (Pose::Cheering, at(5, 12))
    );
    assert_eq!(30 + scene.until_phase(Phase::Reveal), 54);
}

#[test]
fn the_wind_down_bursts_a_flying_ball_and_waits_for_it() {
    for (press, frames) in [(false, 28 + 54), (true, 1 + 54)] {
        let mut scene = Scene::new();
        scene.tunnel(coord(6, 12), Right, 5);
        scene.clear_cherries();
        scene.tap_throw();
        scene.act(Action::Throw(press));
        assert_eq!(scene.until_phase(Phase::Reveal), frames);
    }
}

#[test]
fn a_ball_that_is_waiting_is_in_hand_on_frame_28() {
    let mut scene = Scene::new();
    scene.shoot(Kind::Normal);
    scene.run(40);
    scene.clear_cherries();
    scene.run(1);
    assert_eq!(scene.until(|it| it.field.ball.is_held()), 28);
}

#[test]
fn an_early_press_ends_the_wind_down_once_all_has_settled_and_is_used_up() {
    let mut scene = Scene::new();
    scene.field.award(500, at(3, 3));
    scene.run(30);
    scene.clear_cherries();
    scene.run(1);
    scene.tap_throw();
    assert_eq!(30 + 2 + scene.until_phase(Phase::Reveal), 55);
    assert_eq!(scene.until_phase(Phase::Play), 59);
}

#[test]
fn after_a_death_the_same_press_skips_the_spin_after_its_first_step() {
    let mut scene = Scene::new();
    scene.die();
    scene.tap_throw();
    assert_eq!(
        (scene.phase, scene.until_phase(Phase::Play)),
        (Phase::Spin, 5)
    );
}

#[test]
fn a_sinking_apple_is_settled_and_one_that_has_just_gone_is_not() {
    for (position, frames) in [(at(2, 2).moved(Down, 4), 1), (at(2, 12), 28)] {
        let mut scene = Scene::new();
        scene.apple(position);
        scene.clear_cherries();
        scene.run(1);
        scene.act(Action::Throw(true));
        assert_eq!(scene.until_phase(Phase::Reveal), frames);
    }
}

#[test]
fn killing_the_last_monster_wins_the_garden() {
    let mut scene = Scene::new();
    scene.field.monsters.clear();
    scene.shoot(Kind::Normal);
    assert_eq!(
        scene.phases(),
        [Phase::WindDown, Phase::Reveal, Phase::Play]
    );
    assert_eq!(scene.history()[0].ending, Ending::Monsters);
    assert_eq!((scene.score(), scene.field.number), (500, 2));
}

#[test]
fn a_death_costs_a_life_on_frame_85_of_the_spin_and_keeps_the_garden() {
    let mut scene = Scene::new();
    scene.apple(at(2, 2));
    scene.field.extra.win(Letter::X);
    scene.take_prize();
    scene.die();
    scene.until_phase(Phase::Spin);
    assert_eq!(scene.until(|it| it.lives() == 2), 85);
    let field = &scene.field;
    assert_eq!((scene.phase, scene.gnome()), (Phase::Play, at(5, 12)));
    assert!(field.ground.is_open(coord(6, 12)) && field.apples.len() == 1);
    assert!(field.monsters.is_empty() && field.freeze.is_none());
    assert!(field.extra.is_won(Letter::X) && field.extra.occupied().is_some());
    assert_eq!([0, 5, 39, 40, 84].map(spin_picture), [0, 1, 7, 0, 7]);
}

#[test]
fn survivors_go_back_to_the_den_and_the_prize_returns() {
    let mut scene = Scene::new();
    for kind in [Kind::Normal, Kind::Normal, Kind::Muncher] {
        scene.dummy(kind, at(0, 0));
    }
    scene.die();
    scene.until_phase(Phase::Play);
    assert_eq!(scene.field.den.waiting(), 4);
    scene.until(|it| {
        let mut dens = it.field.dens();
        dens.any(|(_, picture)| picture == DenPicture::Prize(Prize::Cake))
    });
    let releases = scene
        .events
        .iter()
        .filter(|&&it| it == Event::MonsterReleased);
    assert_eq!(releases.count(), 4);
}

#[test]
fn the_third_death_ends_the_game() {
    let mut scene = Scene::new();
    for last in [Phase::Play, Phase::Play, Phase::Over] {
        scene.die();
        assert_eq!(scene.phases(), [Phase::Spin, last]);
    }
    assert!(scene.saw(Event::GameOver));
    assert_eq!(scene.outcome(), "score 0, garden 1, 0'00\", game over");
}

#[test]
fn dying_as_the_garden_is_won_ends_it_on_the_next_lifes_first_frame() {
    let mut scene = Scene::new();
    scene.clear_cherries();
    scene.die();
    assert_eq!(scene.phases(), [Phase::Spin, Phase::Play]);
    assert_eq!(scene.until_phase(Phase::WindDown), 1);
    assert_eq!(scene.phases(), [Phase::Reveal, Phase::Play]);
    assert_eq!((scene.lives(), scene.field.number), (2, 2));
}

#[test]
fn a_diamond_taken_in_dying_pays_but_does_not_end_the_garden() {
    let mut scene = Scene::new();
    scene.put_diamond_under_gnome();
    scene.die();
    assert_eq!(scene.phases(), [Phase::Spin, Phase::Play]);
    scene.run(5);
    assert_eq!((scene.score(), scene.phase), (8000, Phase::Play));
}

#[test]
fn on_the_last_life_the_diamond_has_its_interlude_and_the_game_ends() {
    let mut scene = Scene::new();
    scene.lives = 1;
    scene.put_diamond_under_gnome();
    scene.die();
    assert_eq!(scene.phases(), [Phase::Spin, DIAMOND, Phase::Over]);
}

#[test]
fn the_fifth_letter_saves_the_last_life() {
    let mut scene = Scene::new();
    scene.lives = 1;
    scene.win_letters();
    scene.die();
    scene.until_phase(EXTRA_LIFE);
    assert!(ExtraLifeScene::at(0, scene.lives()).faded);
    assert_eq!(scene.phases(), [Phase::Reveal, Phase::Play]);
    assert_eq!((scene.lives(), scene.field.number), (1, 2));
    assert!(!scene.field.extra.is_won(Letter::E));
}

#[test]
fn with_the_diamond_and_extra_together_the_life_comes_a_garden_late() {
    use Phase::{Play, Reveal, WindDown};
    let mut scene = Scene::new();
    scene.put_diamond_under_gnome();
    scene.run(1);
    scene.win_letters();
    assert_eq!(scene.phases(), [WindDown, DIAMOND, Reveal, Play]);
    assert_eq!(scene.until_phase(WindDown), 1);
    assert_eq!(scene.phases(), [EXTRA_LIFE, Reveal, Play]);
    assert_eq!((scene.lives(), scene.field.number), (4, 3));
}

#[test]
fn garden_11_is_garden_1_in_blue() {
    let setup = Setup::new(default_gardens()).unwrap();
    assert_eq!(setup.garden(11), setup.garden(1));
    let schemes = [1, 11, 21].map(|garden| setup.scheme(garden));
    assert_eq!(schemes, [Scheme::Green, Scheme::Blue, Scheme::Red]);
}

#[test]
fn quitting_plays_the_spin_and_ends_the_game_with_its_score() {
    let mut scene = Scene::new();
    scene.take_prize();
    scene.win_letters();
    scene.act(Action::Quit);
    assert_eq!(scene.phase, Phase::Spin);
    assert_eq!(scene.until_phase(Phase::Over), 85);
    assert_eq!((scene.score(), scene.lives()), (1000, 0));
}

#[test]
fn playing_time_counts_slow_frames_at_their_real_length() {
    let mut scene = Scene::new();
    scene.run(27 * 2 + 1);
    scene.act(Action::Ratio(2048));
    scene.run(27 * 2);
    assert_eq!(scene.playing_time().as_secs(), 6);
}

#[test]
fn the_clock_runs_only_in_play() {
    let mut scene = Scene::new();
    scene.phase = Phase::Reveal;
    scene.until_phase(Phase::Play);
    scene.run(200);
    scene.die();
    scene.until_phase(Phase::Play);
    scene.run(78);
    scene.clear_cherries();
    scene.until_phase(Phase::Play);
    assert_eq!(scene.playing_time(), 280 * FRAME_PERIOD);
    assert_eq!(scene.history()[0].seconds, 10);
}
