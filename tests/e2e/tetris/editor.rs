//! The tile editor, by real clicks.

use super::{FLOOR, wait_for_blocks};
use crate::harness::{DATA, Desktop};

#[test]
fn a_tile_set_is_drawn_saved_and_played() {
    let desktop = Desktop::new();
    desktop.home.write("squares.dat", super::SQUARE.repeat(7));
    let app = desktop.start(&["wbtris", "TF=squares"]);
    app.keys("o");
    app.dialog("Options");
    app.keys("e d");
    let editor = app.dialog("Tile editor");
    // Each square loses its top right block.
    for piece in 0..7 {
        editor.click(1, 26 + 108 * piece + 2 * 24, 26 + 24);
    }
    // The name on offer is also that of the file in the current directory, which stays as it is.
    app.keys("alt+s");
    app.dialog("Options");
    // The key that starts a game is ignored for a moment, so it must not be the drop's.
    app.keys("Escape");
    app.wait_for_no_dialog();
    app.keys("Return");
    let hook = [(4, FLOOR - 1), (4, FLOOR), (5, FLOOR)];
    wait_for_blocks(&app, "the first piece to land", |it| it.ends_with(&hook));
    app.close().clean();

    let file = format!("{DATA}/tiles/squares.dat");
    assert_eq!(
        desktop.home.read(&file),
        ["0000\n0100\n0110\n0000\n"; 7].join("\n")
    );
    let check = desktop.home.run(&["check", &file]).clean();
    assert!(check.ends_with("of 3, 3, 3, 3, 3, 3, 3 cells\n"), "{check}");
    let app = desktop.start(&["wbtris", "+resume"]);
    app.keys("Return");
    wait_for_blocks(&app, "the set in the next run", |it| it.ends_with(&hook));
}
