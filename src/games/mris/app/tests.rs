//! The whole program, with no display.

use super::*;
use crate::games::mris::PROGRAM;
use crate::games::mris::rules::{Interlude, Mood, Position};
use crate::gfx::Look;
use crate::host::{Request, testing};
use crate::input::{Keysym, syms};
use crate::scores::{Category, Table};

const START: Position = Position::new(183, 468);

type Rig = testing::Rig<App>;

impl Rig {
    fn new(options: &[&str]) -> Self {
        Self::with(Look::plain(), options)
    }

    fn with(look: Look, options: &[&str]) -> Self {
        Self::launch(&PROGRAM, options, |launch| {
            App::new(Launch { look, ..launch })
        })
    }

    /// On the first frame of play.
    fn playing(options: &[&str]) -> Self {
        let mut rig = Self::new(options);
        rig.tap(&[syms::space, syms::space]);
        rig.run(1);
        assert_eq!(rig.game().phase(), Phase::Play);
        rig
    }

    fn tap(&mut self, symbols: &[Keysym]) {
        for &symbol in symbols {
            self.hold(symbol, 0);
        }
    }

    fn hold(&mut self, symbol: Keysym, ticks: u32) {
        self.send(Input::KeyDown(Key::of(symbol)));
        self.run(ticks);
        self.send(Input::KeyUp(Key::of(symbol)));
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick(Tick::OnTime, 1);
        }
    }

    fn tick(&mut self, tick: Tick, periods: u32) {
        let Pace::Every(period) = self.app.pace() else {
            panic!("nothing is moving");
        };
        self.host.now += period * periods;
        self.app.tick(tick, &mut self.host);
    }

    #[track_caller]
    fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..60_000 {
            if done(self) {
                return;
            }
            self.run(1);
        }
        panic!("it never happened");
    }

    /// Two cherries, on the way up from the bottom row of garden 1.
    fn score_100(&mut self) {
        self.hold(syms::x, 18);
        self.hold(syms::apostrophe, 18);
        assert_eq!(self.game().score(), 100);
    }

    fn give_up(&mut self) {
        self.tap(&[syms::p, syms::q]);
        self.run_until(|it| !it.app.is_playing);
    }

    fn game(&self) -> &crate::games::mris::rules::Game {
        self.app.play.game()
    }

    fn gnome(&self) -> Position {
        self.game().field().gnome.position()
    }

    fn mentions(&self, text: &str) -> bool {
        self.scene()
            .texts()
            .iter()
            .any(|shown| shown.contains(text))
    }

    fn scores(&mut self, table: Table) -> Vec<u64> {
        let store = &mut self.app.lobby.as_mut().unwrap().store;
        crate::scores::testing::finish(store);
        let entries = store.tables().table(&Category::MAIN, table);
        entries
            .iter()
            .map(|entry| entry.value(scores::SCORE))
            .collect()
    }
}

#[test]
fn the_demonstration_goes_round_by_itself() {
    let mut rig = Rig::new(&["-seed", "1"]);
    for text in [
        "Nathan Sidwell",
        "pick a garden",
        "Roll of honour",
        "Nathan Sidwell",
    ] {
        assert!(!rig.mentions(text));
        rig.run_until(|it| it.mentions(text));
    }
}

#[test]
fn the_sprite_sheet_joins_the_cycle_and_stays() {
    let mut rig = Rig::new(&["-sprites"]);
    rig.tap(&[syms::p, syms::p]);
    rig.run(3000);
    let before = rig.scene();
    rig.tap(&[syms::space]);
    assert!(rig.mentions("changes the hedge"));
    assert_ne!(rig.scene().fading(), before.fading());
    rig.tap(&[syms::z]);
    assert_ne!(rig.scene().front_items(), before.front_items());
}

#[test]
fn a_garden_is_chosen_by_ones_and_tens_and_scores_nothing() {
    let mut rig = Rig::new(&[]);
    rig.tap(&[
        syms::p,
        syms::p,
        syms::slash,
        syms::Up,
        syms::Up,
        syms::x,
        syms::z,
        syms::Down,
    ]);
    assert!(rig.mentions("Garden 11") && rig.mentions("for no score"));
    rig.tap(&[syms::space, syms::space]);
    rig.run(1);
    rig.hold(syms::x, 18);
    rig.hold(syms::apostrophe, 18);
    assert_eq!(rig.game().field().ground.cherries_left(), 38);
    assert_eq!((rig.game().field().number, rig.game().score()), (11, 0));
}

#[test]
fn a_garden_that_merely_came_up_is_not_started_in() {
    for seed in ["1", "2", "3"] {
        let mut rig = Rig::new(&["-seed", seed]);
        rig.tap(&[syms::p, syms::p, syms::space]);
        assert_eq!(rig.game().field().number, 1);
    }
}

#[test]
fn the_title_letters_get_home_in_every_digit_and_puzzle() {
    for (name, count) in [("digits", 10), ("puzzle", 8)] {
        for garden in 0..count {
            let mut rig = Rig::new(&["-gardens", name, "-seed", "4"]);
            rig.tap(&[syms::p, syms::p, syms::Down]);
            rig.tap(&vec![syms::Right; garden]);
            rig.run_until(|it| it.app.demo().unwrap().shows_scores());
        }
    }
}

#[test]
fn new_keys_take_over_and_lead_to_the_key_list() {
    let mut rig = Rig::new(&[]);
    rig.tap(&[syms::k]);
    assert_eq!(rig.app.pace(), Pace::Idle);
    rig.tap(&[syms::w, syms::w]);
    assert!(rig.mentions("w is taken by Up"));
    rig.tap(&[
        syms::q,
        syms::a,
        syms::d,
        syms::Return,
        syms::Return,
        syms::Escape,
    ]);
    rig.tap(&[syms::Return, syms::Return]);
    rig.run_until(|it| it.mentions("Press Return to start"));
    rig.tap(&[syms::Return, syms::Return]);
    rig.run(1);
    rig.hold(syms::x, 9);
    rig.hold(syms::d, 9);
    assert_eq!(rig.gnome(), START + Position::new(36, 0));
    assert_eq!(rig.host.requests, []);
}

#[test]
fn a_game_pauses_in_four_ways_and_only_the_throw_key_resumes_it() {
    let key = |symbol| Input::KeyDown(Key::of(symbol));
    for input in [key(syms::p), key(syms::i), Input::FocusLost, Input::Hidden] {
        let mut rig = Rig::playing(&[]);
        let iconizes = input == key(syms::i);
        rig.send(input);
        rig.send(Input::FocusGained);
        let before = rig.game().clone();
        rig.hold(syms::x, 30);
        assert!(*rig.game() == before && rig.mentions("space to continue, q to quit"));
        assert_eq!(rig.host.requests.contains(&Request::Iconify), iconizes);
        rig.hold(syms::space, 2);
        assert_eq!((rig.game().step(), rig.gnome()), (2, START));
        assert!(rig.game().field().ball.is_held());
    }
}

#[test]
fn a_direction_held_from_before_the_game_steers_in_it() {
    let mut rig = Rig::new(&[]);
    rig.tap(&[syms::z]);
    rig.send(Input::KeyDown(Key::of(syms::x)));
    rig.tap(&[syms::space, syms::space]);
    rig.run(1 + 9);
    assert_eq!(rig.gnome(), START + Position::new(36, 0));
}

#[test]
fn the_quit_key_ends_only_a_paused_game_and_then_the_program() {
    let mut rig = Rig::playing(&[]);
    rig.tap(&[syms::q]);
    rig.score_100();
    rig.give_up();
    rig.run_until(|it| it.mentions("Today's contenders"));
    assert_eq!(rig.host.requests, []);
    rig.tap(&[syms::q]);
    assert_eq!(rig.host.requests, [Request::Quit]);
    rig.app.finish().unwrap();
    assert_eq!(rig.scores(Table::Personal), [100]);
}

#[test]
fn the_screen_after_a_game_says_that_it_is_over() {
    let mut rig = Rig::playing(&[]);
    rig.give_up();
    assert!(rig.mentions("Game over: space to play again, q to leave"));
    rig.tap(&[syms::p; 4]);
    assert!(rig.app.demo().unwrap().shows_scores() && !rig.mentions("Game over"));
}

#[test]
fn direction_keys_turn_the_score_tables_and_skip_empty_ones() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.give_up();
    for (key, heading) in [
        (syms::Up, "personal best"),
        (syms::Right, "Today's"),
        (syms::Left, "personal"),
    ] {
        rig.tap(&[key]);
        assert!(rig.mentions(heading), "{heading}");
    }
}

#[test]
fn ending_the_program_keeps_the_score_of_a_live_game_only() {
    for (options, kept) in [(&[][..], &[100][..]), (&["-seed", "1"], &[])] {
        let mut rig = Rig::playing(options);
        rig.score_100();
        rig.app.finish().unwrap();
        assert_eq!(rig.scores(Table::Today), kept);
    }
}

#[test]
fn a_players_own_gardens_have_only_a_personal_table() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("digits.gdn");
    std::fs::write(&file, garden::canonical(&garden::default_gardens()[..1])).unwrap();
    let mut rig = Rig::playing(&["-gardens", file.to_str().unwrap()]);
    rig.score_100();
    rig.give_up();
    assert_eq!(rig.scores(Table::Today), [0; 0]);
    rig.run_until(|it| it.mentions("personal best"));
}

#[test]
fn slow_frames_scale_the_score_and_the_recording_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let mut rig = Rig::new(&["-record", path.to_str().unwrap()]);
    rig.tap(&[syms::p]);
    for _ in 0..136 {
        rig.tick(Tick::Late, 4);
    }
    assert_eq!(
        (rig.app.ratio_line(), rig.app.meter.load_line()),
        (326, 136)
    );
    rig.tap(&[syms::space, syms::space]);
    rig.run(1);
    assert_eq!(rig.app.meter.load_line(), 0);
    rig.hold(syms::x, 18);
    rig.hold(syms::apostrophe, 18);
    assert_eq!(rig.game().score(), 50);
    rig.app.finish().unwrap();

    let mut watcher = Rig::new(&["-replay", path.to_str().unwrap()]);
    watcher.tap(&[syms::z, syms::space]);
    watcher.run_until(|it| it.app.pace() == Pace::Idle);
    assert!(watcher.game() == rig.game() && watcher.mentions("End of the recording"));
    assert_eq!(watcher.app.ratio_line(), 326);
}

#[test]
fn the_computer_plays_through_focus_loss_and_starts_again() {
    let mut rig = Rig::new(&["-autoplay", "-seed", "1"]);
    rig.send(Input::FocusLost);
    rig.run_until(|it| it.game().phase() == Phase::Interlude(Interlude::History));
    assert!(rig.mentions("Garden 2") && rig.mentions("The story so far"));
    rig.app.play.give_up();
    rig.app.react(&[Event::GameOver], &mut rig.host);
    assert_eq!((rig.game().score(), rig.game().phase()), (0, Phase::Reveal));
    assert!(rig.app.lobby.is_none());
}

#[test]
fn the_freeze_fades_only_the_hedge_of_mris_and_only_where_colours_may_change() {
    for (gender, fades, changes) in [
        ("-mris", true, true),
        ("-msit", true, false),
        ("-mris", false, false),
    ] {
        let mut rig = Rig::with(
            Look {
                fades,
                ..Look::plain()
            },
            &["-autoplay", "-seed", "1", gender],
        );
        rig.run_until(|it| it.game().field().mood() == Mood::Frozen);
        let own = rig.app.stage.hedge_colours(rig.game().scheme());
        rig.run(4);
        assert_eq!(rig.scene().fading() != own, changes);
        rig.run_until(|it| it.game().field().mood() == Mood::Plain && it.scene().fading() == own);
    }
}

#[test]
fn there_is_sound_only_when_it_is_asked_for() {
    for (options, tunes) in [(&[][..], 0), (&["-sound"], 2)] {
        let mut rig = Rig::playing(options);
        rig.score_100();
        assert_eq!(rig.host.requests.len(), tunes);
    }
}

#[test]
fn a_bound_function_key_is_the_games() {
    let rig = Rig::new(&["-xrm", "*Throw: F1"]);
    assert!(rig.app.claims(&Key::of(syms::F1)) && !rig.app.claims(&Key::of(syms::F11)));
    assert_eq!(rig.app.key_help()[2].keys, "z, Left");
    assert!(!rig.mentions("F1 for help") && Rig::new(&[]).mentions("F1 for help"));
}
