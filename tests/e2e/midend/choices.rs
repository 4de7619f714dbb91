//! Keys and window sizes that the player chooses.

use super::games::{Game, RECORD, WBTRIS};
use crate::harness::{App, Desktop};

test_each_game!(the_size_of_the_window_is_remembered);

fn the_size_of_the_window_is_remembered(game: &Game) {
    let desktop = Desktop::new();
    let start = |more: &[&str]| game.start(&desktop, &[&["-scale", "auto"], more].concat());
    let size_of = |app: App| {
        let image = app.image();
        app.close().clean();
        (image.width, image.height)
    };
    let exact = size_of(start(&["-scale", "1"]));
    let app = start(&[]);
    desktop.xdotool(&format!(
        "windowmove {0} 0 0 windowsize {0} 1111 950",
        app.id
    ));
    app.wait_until_idle();
    assert_eq!(size_of(app), (1111, 950));

    assert_eq!(size_of(start(&["-geometry", "1000x900"])), (1000, 900));
    assert_eq!(size_of(start(&["-scale", "1"])), exact);
    assert_eq!(size_of(start(&[])), (1111, 950));
}

#[test]
fn a_command_takes_several_keys() {
    let desktop = Desktop::new();
    for (keys, turns) in [("Up", 1), ("x", 2), ("Up,x", 3)] {
        let app = WBTRIS.start(&desktop, &["+resume", "-rotateright", keys]);
        app.keys("Left Up x x");
        app.close().clean();
        assert_eq!(desktop.home.count_recorded(RECORD, "turn"), turns, "{keys}");
    }
}
