//! Mr Is less its window, for timing the midend.

use std::path::Path;
use std::time::{Duration, Instant};

pub use crate::games::mris::bench::long_game;

use crate::games::mris::PROGRAM;
use crate::gfx::{Look, Placement, Point, Size};
use crate::host::midend::Saves;
use crate::host::{App, Context, Launch, Waker};
use crate::input::{Button, Click, Input};
use crate::settings::{CommandLine, Environment, Settings};

/// The time that `xmris -resume` takes to be ready to draw. A saved game must wait in `home`.
pub fn time_resume(home: &Path) -> Duration {
    let saves = Saves::new(&settings(home, &[]));
    assert!(saves.has_waiting_game(), "there is no saved game");
    let began = Instant::now();
    let app = start(home, &["-resume"]);
    let time = began.elapsed();
    assert!(!saves.has_waiting_game(), "the game was not taken up");
    drop(app);
    assert!(saves.has_waiting_game(), "the game was set aside");
    time
}

/// The time to open a replay, and then that of a seek to each pixel of its seek bar.
pub fn time_seeks(home: &Path, recording: &Path) -> (Duration, Vec<Duration>) {
    let began = Instant::now();
    let mut app = start(
        home,
        &["-replay", recording.to_str().expect("a UTF-8 path")],
    );
    let opening = began.elapsed();
    let (layout, mut context) = (app.layout(), Context::at(Instant::now()));
    let size =
        Size::new(layout.field.width, layout.field.height + layout.bottom).max(layout.min_size);
    app.input(&Input::Resized(Placement::plain(size)), &mut context);

    // The seek bar is in the first row under the game's own picture.
    let y = layout.field.height + 15;
    let press = Click {
        button: Button::Left,
        at: Point::new(size.width / 3, y),
        modifiers: Default::default(),
    };
    assert!(app.alarm().is_some(), "the replay does not play");
    app.input(&Input::ButtonDown(press), &mut context);
    assert!(app.alarm().is_none(), "the press missed the seek bar");
    let seek = |x| {
        let began = Instant::now();
        app.input(&Input::Motion(Point::new(x, y)), &mut context);
        began.elapsed()
    };
    (opening, (0..size.width).rev().map(seek).collect())
}

fn settings(home: &Path, options: &[&str]) -> Settings {
    let home = home.to_str().expect("a UTF-8 path");
    let words = ["-dir", home].into_iter().chain(options.iter().copied());
    CommandLine::parse(PROGRAM.table, PROGRAM.table.name, words)
        .and_then(|command| command.resolve(Environment::with([("HOME", home)]), None))
        .expect("valid options")
}

fn start(home: &Path, options: &[&str]) -> Box<dyn App> {
    let launch = Launch {
        title: PROGRAM.title,
        settings: settings(home, options),
        look: Look::plain(),
        now: Instant::now(),
        waker: Waker::new().expect("a socket"),
        screen: Size::new(1280, 1024),
        dialog_height: 900,
    };
    (PROGRAM.start)(launch).expect("the game starts")
}
