//! People's `~/.Xresources`, written for terminals and for `xrdb`, in every program.

use crate::harness::{Desktop, Image, sample};

/// The launcher is first.
const PROGRAMS: [&[&str]; 6] = [
    &[],
    &["xmris", "-seed", "1"],
    &["xminesweep", "-seed", "1"],
    &["wbtris", "-seed", "1"],
    &["gnobots2", "-seed", "1"],
    &["xwins", "-seed", "1"],
];

/// The first paint, and the warnings.
fn start(desktop: &Desktop, program: &[&str], resources: &str) -> (Image, String) {
    desktop.home.write(".Xresources", resources);
    let output = desktop.run(&[program, &["-scale", "1", "-screenshot", "shot.png"]].concat());
    assert_eq!(output.status, Some(0), "{program:?}: {}", output.stderr);
    (Image::of_png(&desktop.home.path("shot.png")), output.stderr)
}

#[test]
fn what_cannot_be_applied_leaves_every_program_as_it_was() {
    let desktop = Desktop::new();
    let resources = "#define BG #002b36\n*background: BG\n#ifdef COLOR\n#else\n*mono: yes\n#endif\n\
                     /*\n*reverseVideo: yes\n*/\n*font: xft:Hack:size=9\n*foreground: rgba:f/f/f/8";
    for program in PROGRAMS {
        let (plain, _) = start(&desktop, program, "");
        let (image, warnings) = start(&desktop, program, resources);
        assert_eq!(image.colours(), plain.colours(), "{program:?}");
        assert_eq!(warnings.lines().count(), 1, "{warnings}");
        assert!(warnings.contains(".Xresources:2: this file needs xrdb"));
    }
}

#[test]
fn a_lone_colour_gives_every_program_its_dark_look() {
    let desktop = Desktop::new();
    for program in PROGRAMS {
        for lone in ["*background: gray10", "*foreground: gray95"] {
            let (image, warnings) = start(&desktop, program, lone);
            let (reversed, _) = start(&desktop, program, &format!("{lone}\n*reverseVideo: on"));
            assert_eq!(warnings, "");
            assert_eq!(image.colours(), reversed.colours(), "{program:?}, {lone}");
        }
    }
}

#[test]
fn a_font_that_the_server_lacks_is_traced_to_its_line() {
    let (_, warnings) = start(&Desktop::new(), &["xwins"], "\nXWins*font: no-such-font");
    assert!(warnings.contains(".Xresources:2: font: "), "{warnings}");
}

#[test]
fn the_samples_give_mr_is_the_right_colours() {
    let Some(folder) = sample("resources") else {
        return;
    };
    let desktop = Desktop::new();
    for (name, ground, needs_xrdb) in [
        ("background-only", Some(0), false),
        ("foreground-only", Some(0), false),
        ("urxvt-alpha", Some(0), false),
        ("dark-theme", Some(0x282828), false),
        ("solarized", Some(0x002b36), false),
        ("xft-font", None, false),
        ("c-comment-direct", None, false),
        ("define-direct", None, true),
        ("ifdef-direct", None, true),
    ] {
        let text = std::fs::read_to_string(folder.join(name).with_extension("ad")).unwrap();
        let (image, warnings) = start(&desktop, &["xmris"], &text);
        assert!(image.count(ground.unwrap_or(0xffffff)) > 50_000, "{name}");
        assert_eq!(warnings.lines().count(), usize::from(needs_xrdb), "{name}");
        let listing = desktop.run(&["xmris", "-resources"]).stdout;
        assert_eq!(listing.contains("mris.swap."), ground.is_some(), "{name}");
        let is_applied = |line: &str| line.starts_with("! ") && line.contains(".Xresources");
        assert_eq!(listing.lines().any(is_applied), ground.is_some(), "{name}");
    }
}
