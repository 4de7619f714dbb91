//! The whole program, with no display.

mod guests;
mod options;
mod screens;

use super::*;
use crate::games::mris::rules::{FadeTarget, Interlude, Phase as GamePhase, Position};
use crate::games::mris::settings::TABLE;
use crate::host::midend::testing::{self, Home};
use crate::host::{App as _, Request};
use crate::input::Keysym;
use crate::scores::Table;

const START: Position = Position::new(183, 468);

type Rig = testing::Rig<App>;

impl Rig {
    fn new(options: &[&str]) -> Self {
        Self::at(&Home::new(), options)
    }

    fn at(home: &Home, options: &[&str]) -> Self {
        home.launch(&TABLE, options).unwrap()
    }

    /// Starts a game and waits for its first frame of play.
    fn start(&mut self, throw: Keysym) {
        self.tap(&[throw]);
        self.run_until(|it| it.rules().phase() == GamePhase::Play);
        self.context.now += Duration::from_secs(1);
    }

    /// On the first frame of play.
    fn playing(options: &[&str]) -> Self {
        let mut rig = Self::new(options);
        rig.start(syms::space);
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
        let Pace::Every(period) = self.pace() else {
            panic!("nothing is moving");
        };
        self.context.now += period * periods;
        self.driver.tick(tick, &mut self.context);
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
        assert_eq!(self.rules().score(), 100);
    }

    fn give_up(&mut self) {
        self.tap(&[syms::p, syms::q]);
        self.run_until(|it| it.phase() == Phase::Over);
        self.sync();
        self.wait(3000);
    }

    fn gnome(&self) -> Position {
        self.rules().field().gnome.position()
    }

    fn points(&mut self, table: Table) -> Vec<u64> {
        self.scores(&Category::MAIN, table)
    }
}

#[test]
fn the_demonstration_goes_round_by_itself() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.give_up();
    let mut rig = Rig::at(&rig.close(), &["-seed", "1"]);
    rig.sync();
    for text in [
        "Nathan Sidwell",
        "pick a garden",
        "High scores",
        "Nathan Sidwell",
    ] {
        assert!(!rig.mentions(text));
        rig.run_until(|it| it.mentions(text));
    }
}

#[test]
fn with_no_scores_the_garden_is_followed_by_the_title() {
    let mut rig = Rig::new(&["-seed", "1"]);
    rig.run_until(|it| it.mentions("pick a garden"));
    rig.run_until(|it| !it.mentions("pick a garden"));
    assert!(rig.shows("Muncher") && !rig.mentions("High scores"));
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

/// The garden on show after these keys, from garden 1.
fn picked(set: &str, keys: &[Keysym]) -> Rig {
    let mut rig = Rig::new(&["-gardens", set]);
    rig.tap(&[syms::p, syms::p]);
    while !rig.scene().texts().contains(&"Garden 1") {
        rig.tap(&[syms::Right]);
    }
    rig.tap(keys);
    rig
}

#[test]
fn a_garden_is_chosen_by_ones_and_tens_that_wrap() {
    use syms::{Down, Left, Right, Up};
    for (set, keys, number) in [
        ("digits", [Left].as_slice(), 10),
        ("digits", &[Left, Right], 1),
        ("digits", &[Right, Up, Up, Down], 2),
        ("alphabet", &[Up], 11),
        ("alphabet", &[Down], 17),
    ] {
        let mut rig = picked(set, keys);
        rig.start(syms::space);
        assert_eq!(rig.rules().field().number, number, "{set} {keys:?}");
    }
}

#[test]
fn a_chosen_garden_scores_nothing() {
    let mut rig = picked("digits", &[syms::x]);
    assert!(rig.mentions("Garden 2") && rig.mentions("for no score"));
    rig.start(syms::space);
    rig.hold(syms::x, 18);
    rig.hold(syms::apostrophe, 18);
    assert!(rig.rules().field().ground.cherries_left() < 40);
    assert_eq!(rig.rules().score(), 0);
}

#[test]
fn a_garden_that_merely_came_up_is_not_started_in() {
    for seed in ["1", "2", "3"] {
        let mut rig = Rig::new(&["-seed", seed]);
        rig.tap(&[syms::p, syms::p, syms::space]);
        assert_eq!(rig.rules().field().number, 1);
    }
}

#[test]
fn the_title_letters_get_home_in_every_digit_and_puzzle() {
    for (name, count) in [("digits", 10), ("puzzle", 8)] {
        for garden in 0..count {
            let mut rig = Rig::new(&["-gardens", name, "-seed", "4"]);
            rig.tap(&[syms::p, syms::p]);
            rig.tap(&vec![syms::Right; garden]);
            // With no scores, the title and its cast come next.
            rig.run_until(|it| it.shows("Muncher"));
        }
    }
}

#[test]
fn new_keys_take_over_and_lead_to_the_key_list() {
    let mut rig = Rig::new(&[]);
    rig.tap(&[syms::k]);
    assert_eq!(rig.pace(), Pace::Idle);
    rig.tap(&[syms::w, syms::w]);
    assert!(rig.mentions("W is taken by Up"));
    rig.tap(&[
        syms::q,
        syms::a,
        syms::d,
        syms::Return,
        syms::Return,
        syms::F5,
    ]);
    rig.tap(&[syms::Return, syms::Return]);
    rig.run_until(|it| it.mentions("Press Return to start"));
    rig.start(syms::Return);
    rig.hold(syms::x, 9);
    rig.hold(syms::d, 9);
    assert_eq!(rig.gnome(), START + Position::new(36, 0));
    assert_eq!(rig.context.requests, []);
}

#[test]
fn a_game_pauses_in_four_ways_and_only_the_throw_key_resumes_it() {
    let key = |symbol| Input::KeyDown(Key::of(symbol));
    for input in [key(syms::p), key(syms::i), Input::FocusLost, Input::Hidden] {
        let mut rig = Rig::playing(&[]);
        let iconizes = input == key(syms::i);
        rig.send(input);
        rig.send(Input::FocusGained);
        let before = rig.rules().clone();
        rig.hold(syms::x, 30);
        assert!(*rig.rules() == before && rig.mentions("Paused Space Go on Q Give up"));
        assert_eq!(rig.context.requests.contains(&Request::Iconify), iconizes);
        rig.hold(syms::space, 2);
        assert_eq!((rig.rules().step(), rig.gnome()), (2, START));
        assert!(rig.rules().field().ball.is_held());
    }
}

#[test]
fn a_direction_held_from_before_the_game_steers_in_it() {
    let mut rig = Rig::new(&[]);
    rig.tap(&[syms::z]);
    rig.send(Input::KeyDown(Key::of(syms::x)));
    rig.start(syms::space);
    rig.run(9);
    assert_eq!(rig.gnome(), START + Position::new(36, 0));
}

#[test]
fn the_quit_key_ends_only_a_paused_game_and_then_the_program() {
    let mut rig = Rig::playing(&[]);
    rig.tap(&[syms::q]);
    rig.score_100();
    rig.give_up();
    rig.run_until(|it| it.mentions("Today's contenders"));
    assert_eq!(rig.context.requests, []);
    rig.tap(&[syms::q]);
    assert_eq!(rig.context.requests, [Request::Quit]);
    let mut next = Rig::at(&rig.close(), &[]);
    assert_eq!(
        (next.phase(), next.points(Table::Personal)),
        (Phase::Title, vec![100])
    );
}

#[test]
fn the_screen_after_a_game_says_that_it_is_over() {
    let mut rig = Rig::playing(&[]);
    rig.give_up();
    assert!(rig.mentions("Game over"));
    rig.start(syms::space);
    rig.score_100();
    rig.give_up();
    rig.tap(&[syms::p; 4]);
    assert!(rig.game().demo.shows_scores() && !rig.mentions("Game over"));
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
        assert_eq!(Rig::at(&rig.close(), &[]).points(Table::Today), kept);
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
    assert_eq!(rig.points(Table::Today), [0; 0]);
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
        (
            rig.game().ratio_line(rig.midend()),
            rig.game().meter.load_line()
        ),
        (326, 136)
    );
    rig.start(syms::space);
    assert_eq!(rig.game().meter.load_line(), 0);
    rig.hold(syms::x, 18);
    rig.hold(syms::apostrophe, 18);
    assert_eq!(rig.rules().score(), 50);
    let game = rig.rules().clone();
    rig.close();

    let mut watcher = Rig::new(&["-replay", path.to_str().unwrap()]);
    watcher.tap(&[syms::z]);
    watcher.wait(9000);
    assert!(*watcher.rules() == game);
    assert_eq!(watcher.game().ratio_line(watcher.midend()), 326);
}

#[test]
fn the_computer_plays_through_focus_loss_and_starts_again() {
    let mut rig = Rig::new(&["-autoplay", "-seed", "1"]);
    rig.send(Input::FocusLost);
    rig.run_until(|it| it.rules().phase() == GamePhase::Interlude(Interlude::History));
    assert!(rig.mentions("Garden 2") && rig.mentions("The story so far"));
    rig.call(|app, midend| app.perform(Action::Quit, midend));
    assert_eq!(
        (rig.rules().score(), rig.rules().phase()),
        (0, GamePhase::Reveal)
    );
    assert_eq!(rig.points(Table::Personal), [0; 0]);
}

#[test]
fn the_freeze_fades_only_the_hedge_of_mris_and_only_where_colours_may_change() {
    for (gender, fades, changes) in [
        ("-mris", true, true),
        ("-msit", true, false),
        ("-mris", false, false),
    ] {
        let mut home = Home::new();
        home.look.fades = fades;
        let mut rig = Rig::at(&home, &["-autoplay", "-seed", "1", gender]);
        rig.run_until(|it| it.rules().field().fade_target() == FadeTarget::Frozen);
        let own = rig.game().stage.hedge_colours(rig.rules().scheme());
        rig.run(4);
        assert_eq!(rig.scene().fading() != own, changes);
        rig.run_until(|it| {
            it.rules().field().fade_target() == FadeTarget::Own && it.scene().fading() == own
        });
    }
}

#[test]
fn there_is_sound_only_when_it_is_asked_for() {
    for (options, tunes) in [(&[][..], 0), (&["-sound"], 2)] {
        let mut rig = Rig::playing(options);
        rig.score_100();
        assert_eq!(rig.context.requests.len(), tunes);
    }
}

#[test]
fn a_bound_function_key_is_the_games() {
    let mut rig = Rig::new(&["-xrm", "*Throw: F1"]);
    let mut usual = Rig::new(&[]);
    for rig in [&mut rig, &mut usual] {
        rig.keys("p");
        rig.run_until(|it| it.mentions("Nathan Sidwell"));
    }
    assert!(!rig.mentions("F1 for help") && usual.mentions("F1 for help"));
    rig.keys("F1");
    assert_eq!((rig.phase(), rig.dialog_title()), (Phase::Playing, ""));
}

#[test]
fn the_key_screen_can_be_cancelled_and_is_forgotten_at_exit() {
    let mut rig = Rig::new(&[]);
    rig.keys("k w Escape");
    rig.run_until(|it| it.mentions("Up ' or Up"));
    rig.keys("k w space space space space space space space space");
    rig.run_until(|it| it.mentions("Up W or Up"));
    assert_eq!(rig.close().read(".config/xarcade/xmris.toml"), "");
}

#[test]
fn throwing_at_the_last_life_starts_no_new_game_and_the_garden_stays_on_view() {
    let mut rig = Rig::playing(&[]);
    while rig.phase() != Phase::Over {
        rig.hold(syms::space, 0);
        rig.wait(200);
    }
    rig.keys("space");
    assert!(rig.phase() == Phase::Over && !rig.game().shows_demo(rig.midend()));
    rig.wait(3000);
    rig.keys("space");
    assert_eq!(rig.phase(), Phase::Playing);
}

#[test]
fn a_resumed_game_waits_for_a_key_and_holds_none_from_before() {
    let mut rig = Rig::playing(&[]);
    rig.down(syms::x);
    rig.run(9);
    let (game, gnome) = (rig.rules().clone(), rig.gnome());
    let mut rig = Rig::at(&rig.close(), &["-resume"]);
    assert!(*rig.rules() == game && rig.pace() == Pace::Idle);
    rig.hold(syms::space, 9);
    assert!(rig.gnome() == gnome && rig.rules().field().ball.is_held());
}

#[test]
fn quitting_at_the_offer_keeps_the_game_and_giving_up_does_not() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    let mut rig = Rig::at(&rig.close(), &[]);
    rig.keys("q");
    assert_eq!(rig.take_requests(), [Request::Quit]);
    let home = rig.close();
    assert_eq!(
        Rig::at(&home, &["-gardens", "puzzle"]).phase(),
        Phase::Title
    );
    let mut rig = Rig::at(&home, &[]);
    rig.keys("space p q");
    let mut rig = Rig::at(&rig.close(), &[]);
    assert_eq!(
        (rig.phase(), rig.points(Table::Personal)),
        (Phase::Title, vec![100])
    );
}

#[test]
fn a_replay_shows_the_cast_that_played() {
    let mut rig = Rig::playing(&["-msit", "-record", "~/game"]);
    rig.score_100();
    let watcher = Rig::at(&rig.close(), &["-replay", "~/game"]);
    assert_eq!(watcher.game().stage().art.variant().gender, Gender::Msit);
}

#[test]
fn a_jump_into_the_freeze_shows_its_colours() {
    let mut home = Home::new();
    home.look.fades = true;
    let mut rig = Rig::at(&home, &["-autoplay", "-seed", "1", "-record", "~/game"]);
    rig.run_until(|it| it.rules().field().fade_target() == FadeTarget::Frozen);
    let mut watcher = Rig::at(&rig.close(), &["-replay", "~/game"]);
    watcher.keys("End");
    let frozen = watcher.game().stage.drone_colours();
    assert_eq!(Some(watcher.scene().fading()), frozen);
}

#[test]
fn a_faulty_garden_is_said_in_the_window() {
    assert!(Rig::new(&["-gardens", "nowhere"]).mentions("nowhere"));
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    for home in Home::in_awkward_looks() {
        // `-fg` names the colour of Mr Is's text, so it stays as it is.
        let options = match (home.look.foreground, home.look.background) {
            (Some(_), _) => continue,
            (None, Some(ground)) => format!("-bg {ground}"),
            (None, None) => (if home.look.reverse { "-swap" } else { "" }).to_owned(),
        };
        let mut rig = Rig::at(&home, &options.split_whitespace().collect::<Vec<_>>());
        for _ in 0..6 {
            rig.run(150);
            rig.assert_legible();
        }
        rig.start(syms::space);
        rig.assert_legible();
        rig.score_100();
        for keys in ["p", "h", "h space"] {
            rig.keys(keys);
            rig.assert_legible();
        }
        rig.give_up();
        rig.assert_legible();
    }
}
