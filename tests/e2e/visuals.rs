//! Every visual class and depth, and colormaps with little or no room.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt as _;

use crate::harness::{Desktop, GAMES, Image, Output};

/// Far enough in for the garden to be revealed.
const GARDEN: [&str; 8] = [
    "xmris",
    "-autoplay",
    "-seed",
    "1",
    "-frames",
    "70",
    "-screenshot",
    "shot.png",
];

fn eight_bit() -> Desktop {
    Desktop::with(&["-screen", "0", "1024x768x8"])
}

fn garden(desktop: &Desktop, options: &[&str]) -> (Image, Output) {
    let output = desktop.run(&[&GARDEN, options].concat());
    assert!(
        output.status == Some(0) && !output.stderr.contains("refused"),
        "{options:?}: {output:?}"
    );
    // The bottom row holds the load lines, which depend on how busy the machine is.
    let image = Image::of_png(&desktop.home.path("shot.png"));
    (image.crop(0, 0, image.width, image.height - 1), output)
}

fn brightness(colour: u32) -> u32 {
    (30 * (colour >> 16) + 59 * (colour >> 8 & 0xff) + 11 * (colour & 0xff)) / 100
}

#[track_caller]
fn assert_alike(image: &Image, reference: &Image, tolerance: u32, what: &str) {
    for (x, y) in (0..image.height).flat_map(|y| (0..image.width).map(move |x| (x, y))) {
        let (ours, theirs) = (image.at(x, y), reference.at(x, y));
        assert!(
            brightness(ours).abs_diff(brightness(theirs)) <= tolerance,
            "{what}: ({x}, {y}) is {ours:06x}, not {theirs:06x}"
        );
    }
}

fn reference() -> Image {
    garden(&Desktop::new(), &[]).0
}

#[test]
fn each_class_shows_the_same_garden() {
    let (reference, desktop) = (reference(), eight_bit());
    for (class, name, tolerance) in [
        ("pseudocolour", "PseudoColor", 1),
        ("GreyScale", "GrayScale", 3),
        ("STATICGRAY", "StaticGray", 3),
        ("StaticColor", "StaticColor", 24),
    ] {
        let (image, output) = garden(&desktop, &["-visual", class, "-colours"]);
        assert!(
            output.stdout.starts_with(&format!("Using {name} visual")),
            "{}",
            output.stdout
        );
        assert_eq!(
            output.stdout.contains("Dynamic: "),
            matches!(name, "PseudoColor" | "GrayScale")
        );
        assert_alike(&image, &reference, tolerance, class);
    }
    let direct = Desktop::with(&["-screen", "0", "800x600x24", "-cc", "5"]);
    let (image, output) = garden(&direct, &["-colours"]);
    assert!(
        output
            .stdout
            .starts_with("Using DirectColor visual with shared")
            && output.stdout.contains("Dynamic: ")
    );
    assert_alike(&image, &reference, 1, "DirectColor");
}

#[test]
fn each_depth_shows_the_same_garden() {
    let reference = reference();
    for (depth, tolerance) in [("15", 8), ("16", 8), ("30", 1)] {
        let desktop = Desktop::with(&["-screen", "0", &format!("800x600x{depth}")]);
        assert_alike(
            &garden(&desktop, &["-depth", depth]).0,
            &reference,
            tolerance,
            depth,
        );
    }
    assert_eq!(garden(&Desktop::new(), &["-depth", "32"]).0, reference);
}

#[test]
fn every_game_runs_on_every_class_and_in_mono() {
    let desktop = eight_bit();
    for (name, _) in GAMES {
        for class in [
            "StaticGray",
            "GrayScale",
            "StaticColor",
            "PseudoColor",
            "TrueColor",
            "DirectColor",
        ] {
            desktop
                .run(&[name, "-visual", class, "-private", "-frames", "1"])
                .clean();
        }
        assert_eq!(
            desktop
                .screenshot(&[name, "-mono", "-frames", "3"])
                .colours(),
            [0, 0xffffff].into(),
            "{name}"
        );
    }
}

#[test]
fn a_colormap_under_16_entries_means_mono() {
    let desktop = eight_bit();
    let (image, output) = garden(&desktop, &["-visual", "TrueColor", "-colours"]);
    assert_eq!(output.stdout.lines().count(), 3);
    assert_eq!(image, garden(&desktop, &["-mono"]).0);
}

#[test]
fn mono_is_not_distinct_0() {
    let desktop = Desktop::with(&[
        "-screen",
        "0",
        "800x600x8",
        "-blackpixel",
        "1",
        "-whitepixel",
        "0",
    ]);
    let (mono, none) = (
        garden(&desktop, &["-mono"]).0,
        garden(&desktop, &["-distinct", "0", "-static"]).0,
    );
    assert_eq!(mono.colours(), [0, 0xffffff].into());
    assert_eq!(none.colours(), mono.colours());
    assert_ne!(mono, none);
}

#[test]
fn distinct_limits_the_colours_and_warns_of_each_substitute() {
    let (image, output) = garden(&Desktop::new(), &["-distinct", "5", "-colours"]);
    assert!(image.colours().len() <= 7);
    assert!(output.stdout.contains("\n5 new colours and "));
    assert!(
        output.stderr.lines().count() > 5
            && output
                .stderr
                .lines()
                .all(|line| line.starts_with("No color "))
    );
}

#[test]
fn a_full_colormap_gives_substitutes_unless_private() {
    let desktop = eight_bit();
    let (connection, mut taken) = (&desktop.connection, Vec::new());
    let colormap = connection.setup().roots[0].default_colormap;
    while let Ok(reply) = connection
        .alloc_color_cells(false, colormap, 1, 0)
        .unwrap()
        .reply()
    {
        taken.extend(reply.pixels);
    }
    for (name, _) in GAMES {
        let output = desktop.run(&[name, "-frames", "1"]);
        assert!(
            output.status == Some(0) && !output.stderr.contains("refused"),
            "{output:?}"
        );
        assert!(
            output.stderr.contains("No color") || output.stderr.contains("colormap is full"),
            "{name}"
        );
    }
    connection
        .free_colors(colormap, 0, &taken[..8])
        .unwrap()
        .check()
        .unwrap();
    let (image, output) = garden(&desktop, &[]);
    assert!(output.stderr.starts_with("No color ") && image.colours().len() > 5);

    let (image, output) = garden(&desktop, &["-private"]);
    assert_alike(&image, &reference(), 1, "private");
    output.clean();
}

#[test]
fn a_visual_that_the_screen_lacks_is_refused_with_those_it_has() {
    let output = Desktop::new().run(&["xmris", "-visual", "PseudoColor"]);
    assert_eq!(output.status, Some(1));
    assert!(
        output.stderr.contains("no PseudoColor visual")
            && output.stderr.contains("TrueColor at depth 24")
    );
}

/// The first words of minesweeper's menu bar, in one colour on another.
fn menu_bar(desktop: &Desktop, options: &[&str]) -> Image {
    let usual = ["xminesweep", "-scale", "1"];
    let image = desktop.screenshot(&[&usual, options].concat());
    image.crop(4, 2, 120, 17)
}

#[test]
fn text_is_smooth_at_each_depth_that_can_blend() {
    let reference = menu_bar(&Desktop::new(), &[]);
    assert!(reference.colours().len() > 30);
    for (depth, tolerance) in [("15", 14), ("16", 14), ("30", 2)] {
        let desktop = Desktop::with(&["-screen", "0", &format!("1280x1024x{depth}")]);
        assert_alike(&menu_bar(&desktop, &[]), &reference, tolerance, depth);
    }
    assert_eq!(menu_bar(&Desktop::new(), &["-depth", "32"]), reference);
}

#[test]
fn text_is_a_bitmap_without_render_on_8_bits_in_mono_and_for_a_core_font() {
    let plain = Desktop::with(&["-screen", "0", "1280x1024x24", "-extension", "RENDER"]);
    let in_black = ["-fg", "black", "-bg", "white"];
    let reference = menu_bar(&plain, &in_black);
    assert_eq!(reference.colours(), [0, 0xffffff].into());
    assert_eq!(menu_bar(&eight_bit(), &in_black), reference);
    assert_eq!(menu_bar(&Desktop::new(), &["-mono"]), reference);

    let core = menu_bar(
        &Desktop::new(),
        &[&in_black[..], &["-fn", "fixed"]].concat(),
    );
    assert!(core.colours() == reference.colours() && core != reference);
}
