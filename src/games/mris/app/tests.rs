//! The whole program, with no display.

use std::time::Instant;

use tempfile::TempDir;

use super::*;
use crate::games::mris::rules::{Interlude, Mood, Position};
use crate::games::mris::settings::TABLE;
use crate::gfx::Look;
use crate::host::{Request, SessionOptions, Waker};
use crate::input::{Keysym, syms};
use crate::scores::{Category, Table};
use crate::settings::{CommandLine, Environment, standard};

const START: Position = Position::new(183, 468);

struct Bench {
    app: App,
    host: Host,
    /// After the program, which writes to it as it ends.
    _home: TempDir,
}

impl Bench {
    fn new(options: &[&str]) -> Self {
        Self::with(Look::plain(), options)
    }

    fn with(look: Look, options: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().to_str().unwrap();
        let command = CommandLine::parse(&TABLE, "xmris", [&["-dir", folder], options].concat());
        let settings = command
            .unwrap()
            .resolve(Environment::with([("HOME", folder)]), None)
            .unwrap();
        let session = SessionOptions {
            seed: settings.get(&standard::SEED),
            record: settings.get(&standard::RECORD),
            replay: settings.get(&standard::REPLAY),
        };
        let waker = Waker::new().unwrap();
        let app = App::new(Launch {
            settings,
            look,
            session,
            waker,
            screen: WINDOW,
        })
        .unwrap();
        Self {
            app,
            host: Host::at(Instant::now()),
            _home: home,
        }
    }

    /// On the first frame of play.
    fn playing(options: &[&str]) -> Self {
        let mut bench = Self::new(options);
        bench.tap(&[syms::space, syms::space]);
        bench.run(1);
        assert_eq!(bench.game().phase(), Phase::Play);
        bench
    }

    fn input(&mut self, input: Input) {
        self.app.input(&input, &mut self.host);
    }

    fn tap(&mut self, symbols: &[Keysym]) {
        for &symbol in symbols {
            self.hold(symbol, 0);
        }
    }

    fn hold(&mut self, symbol: Keysym, ticks: u32) {
        self.input(Input::KeyDown(Key::of(symbol)));
        self.run(ticks);
        self.input(Input::KeyUp(Key::of(symbol)));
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

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(WINDOW);
        self.app.draw(&mut scene);
        scene
    }

    fn shows(&self, text: &str) -> bool {
        self.scene()
            .texts()
            .iter()
            .any(|shown| shown.contains(text))
    }

    fn scores(&mut self, table: Table) -> Vec<u64> {
        let store = &mut self.app.lobby.as_mut().unwrap().store;
        crate::scores::testing::finish(store);
        let entries = store.board().table(&Category::MAIN, table);
        entries
            .iter()
            .map(|entry| entry.value(scores::SCORE))
            .collect()
    }
}

#[test]
fn the_demonstration_goes_round_by_itself() {
    let mut bench = Bench::new(&["-seed", "1"]);
    for text in [
        "Nathan Sidwell",
        "pick a garden",
        "Roll of honour",
        "Nathan Sidwell",
    ] {
        assert!(!bench.shows(text));
        bench.run_until(|it| it.shows(text));
    }
}

#[test]
fn the_sprite_sheet_joins_the_cycle_and_stays() {
    let mut bench = Bench::new(&["-sprites"]);
    bench.tap(&[syms::p, syms::p]);
    bench.run(3000);
    let before = bench.scene();
    bench.tap(&[syms::space]);
    assert!(bench.shows("changes the hedge"));
    assert_ne!(bench.scene().fading(), before.fading());
    bench.tap(&[syms::z]);
    assert_ne!(bench.scene().front_items(), before.front_items());
}

#[test]
fn a_garden_is_chosen_by_ones_and_tens_and_scores_nothing() {
    let mut bench = Bench::new(&[]);
    bench.tap(&[
        syms::p,
        syms::p,
        syms::slash,
        syms::Up,
        syms::Up,
        syms::x,
        syms::z,
        syms::Down,
    ]);
    assert!(bench.shows("Garden 11") && bench.shows("for no score"));
    bench.tap(&[syms::space, syms::space]);
    bench.run(1);
    bench.hold(syms::x, 18);
    bench.hold(syms::apostrophe, 18);
    assert_eq!(bench.game().field().ground.cherries_left(), 38);
    assert_eq!((bench.game().field().number, bench.game().score()), (11, 0));
}

#[test]
fn a_garden_that_merely_came_up_is_not_started_in() {
    for seed in ["1", "2", "3"] {
        let mut bench = Bench::new(&["-seed", seed]);
        bench.tap(&[syms::p, syms::p, syms::space]);
        assert_eq!(bench.game().field().number, 1);
    }
}

#[test]
fn the_title_letters_get_home_in_every_digit_and_puzzle() {
    for (name, count) in [("digits", 10), ("puzzle", 8)] {
        for garden in 0..count {
            let mut bench = Bench::new(&["-gardens", name, "-seed", "4"]);
            bench.tap(&[syms::p, syms::p, syms::Down]);
            bench.tap(&vec![syms::Right; garden]);
            bench.run_until(|it| it.app.demo().unwrap().shows_scores());
        }
    }
}

#[test]
fn new_keys_take_over_and_lead_to_the_key_list() {
    let mut bench = Bench::new(&[]);
    bench.tap(&[syms::k]);
    assert_eq!(bench.app.pace(), Pace::Idle);
    bench.tap(&[syms::w, syms::w]);
    assert!(bench.shows("w is taken by Up"));
    bench.tap(&[
        syms::q,
        syms::a,
        syms::d,
        syms::Return,
        syms::Return,
        syms::Escape,
    ]);
    bench.tap(&[syms::Return, syms::Return]);
    bench.run_until(|it| it.shows("Press Return to start"));
    bench.tap(&[syms::Return, syms::Return]);
    bench.run(1);
    bench.hold(syms::x, 9);
    bench.hold(syms::d, 9);
    assert_eq!(bench.gnome(), START + Position::new(36, 0));
    assert_eq!(bench.host.requests, []);
}

#[test]
fn a_game_pauses_in_four_ways_and_only_the_throw_key_resumes_it() {
    let key = |symbol| Input::KeyDown(Key::of(symbol));
    for input in [key(syms::p), key(syms::i), Input::FocusLost, Input::Hidden] {
        let mut bench = Bench::playing(&[]);
        let iconizes = input == key(syms::i);
        bench.input(input);
        bench.input(Input::FocusGained);
        let before = bench.game().clone();
        bench.hold(syms::x, 30);
        assert!(*bench.game() == before && bench.shows("space to continue, q to quit"));
        assert_eq!(bench.host.requests.contains(&Request::Iconify), iconizes);
        bench.hold(syms::space, 2);
        assert_eq!((bench.game().step(), bench.gnome()), (2, START));
        assert!(bench.game().field().ball.is_held());
    }
}

#[test]
fn a_direction_held_from_before_the_game_steers_in_it() {
    let mut bench = Bench::new(&[]);
    bench.tap(&[syms::z]);
    bench.input(Input::KeyDown(Key::of(syms::x)));
    bench.tap(&[syms::space, syms::space]);
    bench.run(1 + 9);
    assert_eq!(bench.gnome(), START + Position::new(36, 0));
}

#[test]
fn the_quit_key_ends_only_a_paused_game_and_then_the_program() {
    let mut bench = Bench::playing(&[]);
    bench.tap(&[syms::q]);
    bench.score_100();
    bench.give_up();
    bench.run_until(|it| it.shows("Today's contenders"));
    assert_eq!(bench.host.requests, []);
    bench.tap(&[syms::q]);
    assert_eq!(bench.host.requests, [Request::Quit]);
    bench.app.finish().unwrap();
    assert_eq!(bench.scores(Table::Personal), [100]);
}

#[test]
fn the_screen_after_a_game_says_that_it_is_over() {
    let mut bench = Bench::playing(&[]);
    bench.give_up();
    assert!(bench.shows("Game over: space to play again, q to leave"));
    bench.tap(&[syms::p; 4]);
    assert!(bench.app.demo().unwrap().shows_scores() && !bench.shows("Game over"));
}

#[test]
fn direction_keys_turn_the_score_tables_and_skip_empty_ones() {
    let mut bench = Bench::playing(&[]);
    bench.score_100();
    bench.give_up();
    for (key, heading) in [
        (syms::Up, "personal best"),
        (syms::Right, "Today's"),
        (syms::Left, "personal"),
    ] {
        bench.tap(&[key]);
        assert!(bench.shows(heading), "{heading}");
    }
}

#[test]
fn ending_the_program_keeps_the_score_of_a_live_game_only() {
    for (options, kept) in [(&[][..], &[100][..]), (&["-seed", "1"], &[])] {
        let mut bench = Bench::playing(options);
        bench.score_100();
        bench.app.finish().unwrap();
        assert_eq!(bench.scores(Table::Today), kept);
    }
}

#[test]
fn a_players_own_gardens_have_only_a_personal_table() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("digits.gdn");
    std::fs::write(&file, garden::canonical(&garden::default_gardens()[..1])).unwrap();
    let mut bench = Bench::playing(&["-gardens", file.to_str().unwrap()]);
    bench.score_100();
    bench.give_up();
    assert_eq!(bench.scores(Table::Today), [0; 0]);
    bench.run_until(|it| it.shows("personal best"));
}

#[test]
fn slow_frames_scale_the_score_and_the_recording_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let mut bench = Bench::new(&["-record", path.to_str().unwrap()]);
    bench.tap(&[syms::p]);
    for _ in 0..136 {
        bench.tick(Tick::Late, 4);
    }
    assert_eq!(
        (bench.app.ratio_line(), bench.app.meter.load_line()),
        (326, 136)
    );
    bench.tap(&[syms::space, syms::space]);
    bench.run(1);
    assert_eq!(bench.app.meter.load_line(), 0);
    bench.hold(syms::x, 18);
    bench.hold(syms::apostrophe, 18);
    assert_eq!(bench.game().score(), 50);
    bench.app.finish().unwrap();

    let mut watcher = Bench::new(&["-replay", path.to_str().unwrap()]);
    watcher.tap(&[syms::z, syms::space]);
    watcher.run_until(|it| it.app.pace() == Pace::Idle);
    assert!(watcher.game() == bench.game() && watcher.shows("End of the recording"));
    assert_eq!(watcher.app.ratio_line(), 326);
}

#[test]
fn the_computer_plays_through_focus_loss_and_starts_again() {
    let mut bench = Bench::new(&["-autoplay", "-seed", "1"]);
    bench.input(Input::FocusLost);
    bench.run_until(|it| it.game().phase() == Phase::Interlude(Interlude::History));
    assert!(bench.shows("Garden 2") && bench.shows("The story so far"));
    bench.app.play.give_up();
    bench.app.react(&[Event::GameOver], &mut bench.host);
    assert_eq!(
        (bench.game().score(), bench.game().phase()),
        (0, Phase::Reveal)
    );
    assert!(bench.app.lobby.is_none());
}

#[test]
fn the_freeze_fades_only_the_hedge_of_mris_and_only_where_colours_may_change() {
    for (gender, fades, changes) in [
        ("-mris", true, true),
        ("-msit", true, false),
        ("-mris", false, false),
    ] {
        let mut bench = Bench::with(
            Look {
                fades,
                ..Look::plain()
            },
            &["-autoplay", "-seed", "1", gender],
        );
        bench.run_until(|it| it.game().field().mood() == Mood::Frozen);
        let own = bench.app.stage.hedge_colours(bench.game().scheme());
        bench.run(4);
        assert_eq!(bench.scene().fading() != own, changes);
        bench.run_until(|it| it.game().field().mood() == Mood::Plain && it.scene().fading() == own);
    }
}

#[test]
fn there_is_sound_only_when_it_is_asked_for() {
    for (options, tunes) in [(&[][..], 0), (&["-sound"], 2)] {
        let mut bench = Bench::playing(options);
        bench.score_100();
        assert_eq!(bench.host.requests.len(), tunes);
    }
}

#[test]
fn a_bound_function_key_is_the_games() {
    let bench = Bench::new(&["-xrm", "*Throw: F1"]);
    assert!(bench.app.claims(&Key::of(syms::F1)) && !bench.app.claims(&Key::of(syms::F11)));
    assert_eq!(bench.app.key_help()[2].keys, "z, Left");
    assert!(!bench.shows("F1 for help") && Bench::new(&[]).shows("F1 for help"));
}
