//! Reviews, the analysis, and positions that are given, copied or pasted.

use super::{CELL, PEOPLE, WHITE, has_halo, middle, outcome, stones};
use crate::harness::{App, Desktop, Image};
use crate::paste::offer;

/// The faces of the labels under the columns.
const WIN: u32 = 0x7ce08a;
const LOSS: u32 = 0xffa094;

fn has_label(image: &Image, column: i32, face: u32) -> bool {
    let (x, y) = middle(image, column, 0);
    image.crop(x - 20, y + CELL / 2, 40, 30).count(face) > 0
}

fn has_cross(image: &Image, column: i32, row: i32) -> bool {
    let (x, y) = middle(image, column, row);
    let corners = [(-8, -8), (-8, 8), (8, -8), (8, 8)];
    corners.map(|(dx, dy)| image.at(x + dx, y + dy)) == [WHITE; 4]
}

/// Each player has three stones in a column. Red overlooks the fourth, and the computer does not.
fn lose_and_review(desktop: &Desktop) -> App<'_> {
    let app = desktop.start(&["xwins", "-position", "121212", "-record", "game"]);
    app.keys("7");
    app.wait_for_image("the computer's row", |it| has_halo(it, 1, 0));
    app.keys("r");
    app.wait_for_image("the mistake, and the move that would have won", |it| {
        has_cross(it, 6, 0) && has_halo(it, 0, 3) && !has_halo(it, 1, 0)
    });
    app
}

#[test]
fn a_review_marks_the_losing_move_and_leaves_the_tally() {
    let desktop = Desktop::new();
    let app = lose_and_review(&desktop);
    app.wait_for_image("what each move was worth", |it| {
        has_label(it, 0, WIN) && has_label(it, 6, LOSS)
    });
    app.keys("b b b");
    app.wait_for_image("an earlier position", |it| {
        !has_cross(it, 6, 0) && !has_halo(it, 0, 3)
    });
    assert!(outcome(&desktop, app).contains("yellow won, stones 8; tally: red 0, yellow 1"));
}

#[test]
fn play_goes_on_from_the_mistake() {
    let desktop = Desktop::new();
    let app = lose_and_review(&desktop);
    app.keys("1");
    app.wait_for_image("red's row", |it| (0..4).all(|row| has_halo(it, 0, row)));
    assert!(outcome(&desktop, app).contains("red won, stones 7; tally: red 1, yellow 0"));
}

#[test]
fn the_analysis_solves_whatever_the_search_depth() {
    let desktop = Desktop::new();
    let options = [
        "-lookahead",
        "1",
        "-analysis",
        "-position",
        "444443265555663",
    ];
    let app = desktop.start(&[&PEOPLE[..], &options].concat());
    // Each of these is decided more than ten moves on.
    app.wait_for_image("the labels", |it| {
        [0, 3, 4, 6]
            .iter()
            .all(|&column| has_label(it, column, LOSS))
            && [2, 5].iter().all(|&column| has_label(it, column, WIN))
    });
    app.close().clean();
}

#[test]
fn a_position_is_pasted_and_copied() {
    let desktop = Desktop::new();
    let app = desktop.start(&PEOPLE);
    let _owner = offer(&desktop, "CLIPBOARD", "4453\n");
    app.keys("ctrl+v");
    app.wait_for_image("the position", |it| stones(it) == [2, 2]);
    app.keys("7 ctrl+c");
    app.wait_until_idle();
    assert_eq!(
        desktop.tool("xclip", &["-o", "-selection", "clipboard"]),
        "44537"
    );
}
