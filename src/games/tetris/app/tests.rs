//! The program with no display, on a clock of the test's own. Every game is seeded, so none scores.

use super::*;
use crate::games::tetris::rules::Cell;
use crate::games::tetris::settings::TABLE;
use crate::gfx::{Look, Rect};
use crate::host::{Request, SessionOptions, Waker};
use crate::input::{Keysym, syms};
use crate::settings::Settings;

struct Bench {
    app: App,
    host: Host,
    wakes: usize,
}

fn launch(options: &str, screen: Size, session: SessionOptions) -> Result<App> {
    let options: Vec<_> = options.split_whitespace().collect();
    let settings = Settings::from_options(&TABLE, &options).unwrap();
    App::start(Launch {
        settings,
        look: Look::plain(),
        session,
        waker: Waker::new().unwrap(),
        screen,
    })
}

fn seeded() -> SessionOptions {
    SessionOptions {
        seed: Some(1),
        ..SessionOptions::default()
    }
}

impl Bench {
    fn new(options: &str) -> Self {
        Self::with(options, seeded())
    }

    fn with(options: &str, session: SessionOptions) -> Self {
        let app = launch(options, Size::new(800, 600), session).unwrap();
        let mut bench = Self {
            app,
            host: Host::at(Instant::now()),
            wakes: 0,
        };
        bench.wait(20);
        bench
    }

    /// Lets time pass as the frame loop would.
    fn wait(&mut self, milliseconds: u64) {
        let end = self.host.now + Duration::from_millis(milliseconds);
        loop {
            self.host.now = match self.app.pace() {
                Pace::At(time) if time <= end => time.max(self.host.now),
                Pace::Every(period) if self.host.now + period <= end => self.host.now + period,
                _ => break,
            };
            self.app.tick(Tick::OnTime, &mut self.host);
            self.wakes += 1;
        }
        self.host.now = end;
    }

    fn send(&mut self, input: Input) {
        self.app.input(&input, &mut self.host);
    }

    fn down(&mut self, key: Keysym) {
        self.send(Input::KeyDown(Key::of(key)));
    }

    fn up(&mut self, key: Keysym) {
        self.send(Input::KeyUp(Key::of(key)));
    }

    fn keys(&mut self, names: &str) {
        for key in names.split(' ').map(|name| Keysym::from_str(name).unwrap()) {
            self.down(key);
            self.up(key);
        }
    }

    fn game(&self) -> Tetris {
        self.app.play.rules().clone()
    }

    fn corner(&self) -> Cell {
        self.game().piece().unwrap().corner
    }

    fn title(&self) -> &str {
        self.app.dialog().map_or("", Dialog::title)
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.app.size());
        self.app.draw(&mut scene);
        scene
    }

    fn dialog_texts(&self) -> String {
        let dialog = self.app.dialog().unwrap();
        let mut scene = Scene::new(dialog.size());
        dialog.draw(&mut scene);
        scene.texts().join("|")
    }
}

#[test]
fn it_wakes_once_for_each_row() {
    let mut bench = Bench::new("");
    let (row, wakes) = (bench.corner().row, bench.wakes);
    bench.wait(8000);
    assert_eq!((bench.corner().row - row, bench.wakes - wakes), (10, 10));
}

#[test]
fn sleeping_through_ticks_plays_the_same_game_as_waking_for_each() {
    for style in ["", "-modern"] {
        let games = ["", "-frames 1"].map(|timing| {
            let mut bench = Bench::new(&format!("LEVEL=12 {style} {timing}"));
            for keys in [
                "Left Left",
                "Up",
                "Right Return",
                "space",
                "Down Right Right",
            ]
            .repeat(4)
            {
                bench.wait(460);
                bench.keys(keys);
            }
            bench.game()
        });
        assert_eq!(games[0], games[1]);
    }
}

#[test]
fn time_in_which_the_process_stood_still_is_not_played() {
    let mut bench = Bench::new("");
    let row = bench.corner().row;
    bench.host.now += Duration::from_secs(3600);
    bench.wait(0);
    assert_eq!(bench.corner().row, row + 1);
}

#[test]
fn a_held_key_repeats_by_the_game_s_clock_alone() {
    let mut bench = Bench::new("-repeatdelay 200 -repeatrate 10");
    bench.down(syms::Right);
    bench.send(Input::KeyDown(Key {
        repeat: true,
        ..Key::of(syms::Right)
    }));
    let columns = [199, 1, 99, 1].map(|milliseconds| {
        bench.wait(milliseconds);
        bench.corner().column
    });
    assert_eq!(columns, [4, 5, 5, 6]);
    bench.down(syms::Left);
    bench.wait(300);
    assert_eq!(bench.corner().column, 3);
    bench.up(syms::Left);
    bench.wait(200);
    bench.up(syms::Right);
    bench.wait(1000);
    assert_eq!(bench.corner().column, 4);
}

#[test]
fn any_release_ends_a_pull_down_unless_the_game_is_modern() {
    for (options, goes_on) in [("", false), ("-modern", true)] {
        let mut bench = Bench::new(options);
        bench.down(syms::space);
        bench.keys("Left");
        assert_eq!(bench.game().is_pulled(), goes_on);
        bench.up(syms::space);
        assert!(!bench.game().is_pulled());
    }
}

#[test]
fn a_pause_hides_the_field_ignores_keys_and_never_wakes() {
    let mut bench = Bench::new("");
    let (game, playing) = (bench.game(), bench.scene().picture());
    bench.keys("p Left Up space Return o n");
    bench.wait(5000);
    assert_eq!(
        (bench.game(), bench.app.pace(), bench.title()),
        (game, Pace::Idle, "")
    );
    assert!(bench.scene().texts().contains(&"Go on"));
    let mut other = Bench::new("");
    other.keys("Left Left p");
    assert!(other.scene().picture() == bench.scene().picture());
    bench.keys("p");
    assert!(bench.scene().picture() == playing);
}

#[test]
fn alt_and_a_button_s_letter_presses_it_even_if_the_letter_is_a_move() {
    let mut bench = Bench::new("R=p");
    let mut key = Key::of(syms::p);
    key.modifiers.alt = true;
    for stage in [Stage::Paused, Stage::Playing] {
        bench.send(Input::KeyDown(key.clone()));
        assert_eq!((bench.app.stage, bench.corner().column), (stage, 3));
    }
    bench.keys("p");
    assert_eq!(bench.corner().column, 4);
}

#[test]
fn the_pause_picture_keeps_within_the_field_and_points_to_the_key_help() {
    let mut bench = Bench::new("NOLACE");
    let outside = |bench: &Bench| {
        let field = Rect::new(278, 9, 160, 184);
        let picture = bench.scene().picture();
        (field.inset(-2).points())
            .filter(|&point| !field.contains(point))
            .map(|point| picture.get(point))
            .collect::<Vec<_>>()
    };
    let rim = outside(&bench);
    bench.keys("p");
    assert!(outside(&bench) == rim);
    assert!(bench.scene().texts().contains(&"F1 lists the keys"));
}

#[test]
fn every_nolace_window_fits_a_pal_screen() {
    let mut bench = Bench::new("NOLACE");
    for (keys, title) in [
        ("o", "Options"),
        ("i", "Info"),
        ("x Escape h", "Hiscore"),
        ("Down p s", "Statistic"),
        ("x Escape", "Quit"),
    ] {
        bench.keys(keys);
        let size = bench.app.dialog().unwrap().size();
        assert_eq!(
            (bench.title(), size.min(Size::new(640, 256))),
            (title, size)
        );
    }
}

#[test]
fn statistic_leaves_out_a_game_that_never_began() {
    let mut bench = Bench::new("NOLOCK");
    bench.keys("Tab l Right Return p s");
    assert_eq!(bench.game().tally().level, 1);
    assert!(bench.dialog_texts().starts_with("2 pieces"));
}

#[test]
fn losing_the_focus_pauses_until_it_returns() {
    let mut bench = Bench::new("");
    bench.down(syms::Left);
    bench.send(Input::FocusLost);
    assert_eq!(
        (bench.app.pace(), bench.app.curtain()),
        (Pace::Idle, Curtain::Pause)
    );
    let before = bench.corner();
    bench.wait(60_000);
    bench.send(Input::FocusGained);
    bench.wait(800);
    assert_eq!(bench.corner(), before + Cell::new(0, 1));
}

#[test]
fn statistic_needs_a_pause_counts_across_games_and_closes_on_any_key() {
    let mut bench = Bench::new("");
    bench.keys("s");
    assert_eq!(bench.title(), "");
    bench.keys("n x p s");
    assert!(bench.dialog_texts().starts_with("4 pieces"));
    bench.keys("x");
    assert_eq!((bench.title(), bench.app.stage), ("", Stage::Paused));
}

#[test]
fn new_game_shows_the_ten_best_and_any_key_starts_play() {
    for key in ["x", "Escape", "Return", "space", "Left", "Up"] {
        let mut bench = Bench::new("LEVEL=3");
        bench.keys("Return");
        bench.wait(600);
        bench.keys("n");
        assert_eq!(
            (bench.title(), bench.app.curtain()),
            ("Hiscore", Curtain::Empty)
        );
        bench.keys(key);
        assert!(bench.app.is_running(), "{key}");
        assert_eq!(
            (bench.game().tally().score, bench.app.shown_hiscore()),
            (0, 3)
        );
    }
}

#[test]
fn the_hiscore_button_shows_the_running_game() {
    let mut bench = Bench::new("LEVEL=7 NAME=Al");
    bench.keys("Return");
    bench.wait(600);
    bench.keys("h");
    assert!(bench.dialog_texts().contains("|1.|Al|7|0|7|2.|...|0|0|0|"));
}

#[test]
fn leaving_options_keeps_the_game_unless_a_rule_changed() {
    let mut bench = Bench::new("");
    bench.keys("Left");
    let (game, with_preview) = (bench.game(), bench.scene().picture());
    bench.keys("o s i");
    assert_eq!(bench.title(), "Info");
    bench.keys("x Escape");
    assert!(bench.app.is_running() && bench.game() == game);
    assert!(bench.scene().picture() != with_preview);
    bench.keys("o Right Right m Return");
    assert_eq!(
        (
            bench.game().tally().level,
            bench.game().is_modern(),
            bench.corner().column
        ),
        (2, true, 3)
    );
}

#[test]
fn nolockname_opens_options_before_each_game() {
    let mut bench = Bench::new("NOLOCK LEVEL=20");
    assert_eq!((bench.title(), bench.app.pace()), ("Options", Pace::Idle));
    bench.keys("B o Return");
    assert_eq!(bench.app.config.options.name, "Bo");
    bench.wait(60_000);
    for (title, key) in [("Hiscore", "x"), ("Game over", "y"), ("Options", "Escape")] {
        assert_eq!(bench.title(), title);
        bench.keys(key);
    }
    assert!(bench.app.is_running());
}

#[test]
fn late_keys_do_nothing_to_a_lost_game_and_declining_another_quits() {
    let mut bench = Bench::new("LEVEL=20");
    while !bench.game().is_over() {
        bench.wait(20);
    }
    let lost = bench.game();
    bench.keys("Left Up Return space p n Escape");
    assert_eq!((bench.game(), bench.title()), (lost, ""));
    bench.wait(1000);
    bench.keys("x n");
    assert_eq!(bench.host.requests, [Request::Quit]);
}

#[test]
fn escape_asks_before_it_quits() {
    let mut bench = Bench::new("");
    bench.keys("Escape o Escape Escape");
    assert!(bench.app.is_running() && bench.host.requests.is_empty());
    bench.keys("Escape y");
    assert_eq!(bench.host.requests, [Request::Quit]);
}

#[test]
fn sounds_are_off_unless_asked_for() {
    for (options, tunes) in [("-modern", 0), ("-modern -sound", 3)] {
        let mut bench = Bench::new(options);
        bench.keys("Up c Return");
        assert_eq!(bench.host.requests.len(), tunes);
    }
}

#[test]
fn the_layout_follows_the_screen_unless_it_is_set() {
    let size =
        |options, height| launch(options, Size::new(640, height), seeded()).map(|app| app.size());
    let (lace, nolace) = (Ok(Size::new(337, 387)), Ok(Size::new(447, 203)));
    assert_eq!(
        (size("", 400), size("", 399)),
        (lace.clone(), nolace.clone())
    );
    assert_eq!(
        (size("USELACE=TRUE", 399), size("NOLACE", 400)),
        (lace, nolace)
    );
    assert!(
        size("", 200)
            .unwrap_err()
            .to_string()
            .contains("the screen is too small")
    );
}

#[test]
fn a_replay_shows_the_recorded_game_and_takes_no_moves() {
    let folder = tempfile::tempdir().unwrap();
    let path = Some(folder.path().join("game"));
    let mut live = Bench::with(
        "-modern",
        SessionOptions {
            record: path.clone(),
            ..seeded()
        },
    );
    live.down(syms::Left);
    live.wait(2000);
    live.keys("Up Return c");
    live.app.finish().unwrap();
    let mut watched = Bench::with(
        "NOLOCK",
        SessionOptions {
            replay: path,
            ..SessionOptions::default()
        },
    );
    watched.keys("Right Return");
    watched.wait(5000);
    assert_eq!(
        (watched.game(), watched.app.curtain()),
        (live.game(), Curtain::EndOfRecording)
    );
    assert_eq!(watched.app.pace(), Pace::Idle);
}
