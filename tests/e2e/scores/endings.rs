//! A live game of Mr Is that is cut short.

use std::fs::File;

use nix::sys::signal::Signal;

use super::*;
use crate::harness::{App, Desktop, Image};

const GNOME: u32 = 0x0000dd;
const CHERRY: u32 = 0xee0000;

fn count(image: &Image, (column, row): (i32, i32), colour: u32) -> usize {
    let cell = image.crop(36 * column + 3, 36 * row + 36, 32, 32);
    cell.count(colour)
}

/// In the first garden, cherries grow above the corner to the gnome's left.
fn pick_a_cherry(desktop: &Desktop) -> App<'_> {
    let game = desktop.start(&["xmris"]);
    game.keys("space");
    game.wait_for_image("the garden", |it| {
        count(it, (0, 11), CHERRY) > 0 && count(it, (5, 12), GNOME) > 0
    });
    desktop.xdotool("keydown Left");
    game.wait_for_image("the corner", |it| {
        count(it, (0, 12), GNOME) > 0 && count(it, (1, 12), GNOME) == 0
    });
    desktop.xdotool("keyup Left keydown Up");
    game.wait_for_image("a cherry to go", |it| {
        count(it, (0, 11), CHERRY) + count(it, (0, 10), CHERRY) == 0
    });
    game
}

#[track_caller]
fn assert_recorded_once(home: &Home) {
    // On a crowded machine the exit may have left it waiting.
    xmris(home, &["-scores"]).clean();
    let personal = sound_scores(&home.read(&personal_file()));
    assert_eq!(personal.len(), 1);
    assert_eq!(sound_scores(&home.read(TABLE)), personal);
}

#[test]
fn every_way_out_records_the_score_once() {
    let endings: [fn(&App); 5] = [
        |game| game.ask_to_close(),
        |game| game.signal(Signal::SIGTERM),
        |game| game.signal(Signal::SIGHUP),
        |game| game.signal(Signal::SIGINT),
        |game| game.desktop.signal_server(Signal::SIGTERM),
    ];
    let end_by = |end: fn(&App)| {
        let desktop = Desktop::new();
        let game = pick_a_cherry(&desktop);
        end(&game);
        game.wait();
        assert_recorded_once(&desktop.home);
    };
    std::thread::scope(|scope| endings.map(|end| drop(scope.spawn(move || end_by(end)))));
}

#[test]
fn a_lock_held_for_ever_stops_neither_play_nor_the_exit() {
    let desktop = Desktop::new();
    let holder = File::open(desktop.home.write(TABLE, "")).unwrap();
    holder.lock().unwrap();
    let output = pick_a_cherry(&desktop).close();
    assert_eq!(output.status, Some(0));
    assert_eq!(desktop.home.read(TABLE), "");
    holder.unlock().unwrap();
    assert_recorded_once(&desktop.home);
}

#[test]
fn a_score_that_is_lost_is_not_said_to_be_kept() {
    let desktop = Desktop::new();
    for folder in [TABLE, &personal_file(), ".xmris.score"] {
        std::fs::create_dir_all(desktop.home.path(folder)).unwrap();
    }
    desktop
        .home
        .write(DATA, "a file, so that nothing can be made in it");
    let said = pick_a_cherry(&desktop).close().stderr;
    assert!(said.contains("so your score is not saved\n"), "{said}");
    assert!(!said.contains("are kept"), "{said}");
}
