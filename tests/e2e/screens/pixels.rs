//! What is drawn and what is hit, to the pixel, at whole zooms and at fractions.

use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, MOTION_NOTIFY_EVENT};

use super::{Area, assert_same, bounds, set_monitor, without_load_lines};
use crate::harness::{App, Desktop, Image, project_file};

const FRACTIONS: [&str; 2] = ["1.37", "2.6"];
const GARDEN: [&str; 6] = ["xmris", "-autoplay", "-seed", "1", "-frames", "3"];
const MRIS_WIDTH: i32 = 434;
const MRIS_HEIGHT: i32 = 537;

/// The garden of a Mr Is that is centred at a whole zoom, without the lines of text.
fn garden(image: &Image, zoom: i32) -> Image {
    let left = (image.width - MRIS_WIDTH * zoom) / 2;
    let top = (image.height - MRIS_HEIGHT * zoom) / 2;
    image.crop(left, top + 60 * zoom, MRIS_WIDTH * zoom, 440 * zoom)
}

#[test]
fn scale_2_doubles_each_pixel_of_the_garden() {
    let desktop = Desktop::sized(1920, 1200);
    let plain = desktop.screenshot(&GARDEN);
    let doubled = desktop.screenshot(&[&GARDEN[..], &["-scale", "2"]].concat());
    assert_eq!((doubled.width, doubled.height), (868, 1074));
    assert_same(&garden(&doubled, 2), &garden(&plain, 1).magnified(2), "2");
}

#[test]
fn zooms_stay_whole_without_render_in_mono_and_on_8_bits() {
    let kinds: [(&[&str], &[&str]); 3] = [
        (&["1280x1024x24", "-extension", "RENDER"], &[]),
        (&["1280x1024x24"], &["-mono"]),
        (&["1280x1024x8"], &[]),
    ];
    for (server, options) in kinds {
        let desktop = Desktop::with(&[&["-screen", "0"], server].concat());
        let shot = |size: &[&str]| desktop.screenshot(&[&GARDEN, options, size].concat());
        let (plain, what) = (garden(&shot(&[]), 1), format!("{server:?} {options:?}"));
        let roomy = shot(&["-scale", "auto", "-geometry", "700x861"]);
        assert_same(&garden(&roomy, 1), &plain, &what);
        let rounded = shot(&["-scale", "1.7"]);
        assert_same(&garden(&rounded, 2), &plain.magnified(2), &what);
    }
}

/// On a screen that holds the window, a screenshot shows what the frames' partial redraws have left.
/// On a smaller one, it is painted afresh, tile by tile.
fn assert_partial_redraws_equal_tiles(zoom: &str) {
    let (large, small) = (Desktop::sized(2000, 1600), Desktop::sized(640, 480));
    // The same monitor gives the same layout.
    set_monitor(&large, "*small", Area::new(0, 0, 640, 480));
    for desktop in [&large, &small] {
        desktop.xdotool("mousemove 0 0");
        std::os::unix::fs::symlink(project_file("tests/fixtures"), desktop.home.path("in"))
            .unwrap();
    }
    let games = [
        "xmris -frames 100 -autoplay -seed 1",
        "xminesweep -frames 25 -replay in/recordings/minesweep-modern.rec -geometry 1200x900",
        "wbtris -frames 60 -replay in/saves/wbtris.rec",
        "gnobots2 -frames 25 -replay in/robots/four-levels.rec",
        "xwins -frames 25 -replay in/recordings/xwins-match.rec",
    ];
    let runs = games.map(|game| {
        let mut arguments = Vec::from_iter(game.split(' '));
        let file = format!("{}.png", arguments[0]);
        arguments.extend(["-scale", zoom, "-screenshot", &file]);
        let pair = [&large, &small].map(|desktop| {
            let app = App::spawn(desktop, desktop.command(&arguments));
            (app, desktop.home.path(&file))
        });
        (game, pair)
    });
    for (game, pair) in runs {
        let [partial, tiled] = pair.map(|(app, file)| {
            app.wait().clean();
            without_load_lines(&Image::of_png(&file))
        });
        assert!(tiled.width > 640 || tiled.height > 480, "{game}: {tiled:?}");
        assert_same(&partial, &tiled, game);
    }
}

#[test]
fn partial_redraws_equal_a_full_one_at_1_37() {
    assert_partial_redraws_equal_tiles(FRACTIONS[0]);
}

#[test]
fn partial_redraws_equal_a_full_one_at_2_6() {
    assert_partial_redraws_equal_tiles(FRACTIONS[1]);
}

/// A cell's side in pixels: the zoom is rounded to make it whole.
fn pitch(units: i32, zoom: &str) -> i32 {
    (units as f32 * zoom.parse::<f32>().unwrap()).round() as i32
}

fn point_at(app: &App, x: i32, y: i32) {
    let window = Area::of(app);
    let at = [window.x + x, window.y + y].map(|it| it as i16);
    app.desktop.fake_input(MOTION_NOTIFY_EVENT, 0, at);
}

fn click(app: &App, button: u8, x: i32, y: i32) {
    point_at(app, x, y);
    for event in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
        app.desktop.fake_input(event, button, [0, 0]);
    }
}

/// Closes a game, and gives the value of each of its recorded actions that has this name.
fn recorded(app: App, action: &str) -> Vec<serde_json::Value> {
    let home = &app.desktop.home;
    app.wait_until_idle();
    app.close().clean();
    let actions = home.recorded_actions("game.rec");
    (actions.iter().filter_map(|it| it.get(action).cloned())).collect()
}

#[test]
fn clicks_hit_the_corners_of_minesweeper_cells() {
    const COVER: u32 = 0x729ad8;
    const GAME: &str = "xminesweep -seed 1 -ncW 20 -ncH 10 -mines 30 -record game.rec -scale";
    let desktop = Desktop::sized(1920, 1200);
    for zoom in FRACTIONS {
        let app = desktop.start(&Vec::from_iter(GAME.split(' ').chain([zoom])));
        let (before, pitch) = (app.image(), pitch(21, zoom));
        let whole = Area::new(0, 0, before.width, before.height);
        let covers = bounds(whole, |x, y| before.at(x, y) == COVER).unwrap();

        // Pressing the first cell shows which pixels are drawn as that cell.
        point_at(&app, covers.x + pitch / 2, covers.y + pitch / 2);
        desktop.fake_input(BUTTON_PRESS_EVENT, 1, [0, 0]);
        let around = Area::new(covers.x - 8, covers.y - 8, 2 * pitch, 2 * pitch);
        let changed = |image: &Image| bounds(around, |x, y| image.at(x, y) != before.at(x, y));
        let pressed = app.wait_for_image("a pressed cell", |image| changed(image).is_some());
        let first = changed(&pressed).unwrap();
        assert!(first.width.min(first.height) >= pitch - 3, "{first:?}");
        point_at(&app, 0, 0);
        desktop.fake_input(BUTTON_RELEASE_EVENT, 1, [0, 0]);

        let mut expected = Vec::new();
        for (column, row) in [(0, 0), (1, 1), (7, 4), (12, 5), (19, 9)] {
            let (x, y) = (first.x + column * pitch, first.y + row * pitch);
            click(&app, 3, x, y);
            // The last row and column have no grid line.
            let right = (x + first.width).min(covers.x + covers.width);
            let bottom = (y + first.height).min(covers.y + covers.height);
            click(&app, 3, right - 1, bottom - 1);
            expected.extend([(column, row); 2]);
            if column > 0 {
                // A grid line belongs to the cell before it.
                click(&app, 3, x - 1, y - 1);
                expected.push((column - 1, row - 1));
            }
        }
        let cell = |(column, row)| serde_json::json!([column, row]);
        let expected: Vec<_> = expected.into_iter().map(cell).collect();
        assert_eq!(recorded(app, "mark"), expected, "{zoom}");
    }
}

#[test]
fn clicks_hit_the_edges_of_x_wins_columns() {
    const GAME: &str = "xwins +welcome -player2 human -seed 1 -record game.rec -scale";
    let desktop = Desktop::sized(2400, 2100);
    for zoom in FRACTIONS {
        let app = desktop.start(&Vec::from_iter(GAME.split(' ').chain([zoom])));
        let (window, pitch) = (Area::of(&app), pitch(64, zoom));
        // The board is centred beside the panel, which fixes its edges to within a pixel.
        let left = (window.width - crate::connect::PANEL * pitch / 64 - 7 * pitch) / 2;
        let columns = [0, 3, 6];
        for column in columns {
            for x in [1, pitch - 2] {
                click(&app, 1, left + column * pitch + x, window.height / 2);
            }
        }
        let expected = columns.map(|column| [column; 2]).concat();
        assert_eq!(recorded(app, "drop"), expected, "{zoom}");
    }
}
