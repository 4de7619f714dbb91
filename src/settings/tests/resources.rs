use super::standard::*;
use super::*;

#[test]
fn each_source_outranks_those_before_it() {
    let mut home = Home::new();
    let level = |home: &Home| home.settings(&[]).get(&LEVEL);
    let files = [
        "prefix/share/X11/app-defaults/Game",
        "Game",
        ".Xresources",
        ".Xdefaults",
    ];
    for (number, file) in (10..).zip(files) {
        home.write(file, format!("Game.level: {number}"));
        assert_eq!(level(&home), number);
    }
    home.resource_manager = Some("");
    assert_eq!(
        level(&home),
        11,
        "the property replaces both files in the home"
    );
    home.resource_manager = Some("Game.level: 14");
    assert_eq!(level(&home), 14);
    home.screen_resources = Some("Game.level: 15");
    assert_eq!(level(&home), 15);
    home.write(".Xdefaults-box", "Game.level: 16");
    assert_eq!(level(&home), 16);
    home.write("named", "Game.level: 17");
    home.set("XENVIRONMENT", "~/named");
    assert_eq!(level(&home), 17);
    let level = |options| home.settings(options).get(&LEVEL);
    assert_eq!(
        level(&["-xrm", "Game.level: 1", "-xrm", "Game.level: 18"]),
        18
    );
    assert_eq!(
        level(&["-xrm", "*level: 1"]),
        17,
        "the more specific entry wins"
    );
    assert_eq!(level(&["-level", "19", "-xrm", "game.level: 1"]), 19);
}

#[test]
fn search_paths_substitute_and_take_their_first_hit() {
    let mut home = Home::with_resources("*customization: -color");
    home.set("LANG", "fr_FR");
    home.set("XFILESEARCHPATH", "~/none/%N:~/%l/%t%c/%T/%N%C%S:%D");
    home.write("de/ATutf8/app-defaults/Game-color", "*level: 5");
    home.write(
        "prefix/share/X11/app-defaults/Game",
        "*level: 6\n*player: Bo",
    );
    assert_eq!(home.settings(&[]).get(&LEVEL), 6);
    let german = home.settings(&["-xnllanguage", "de_AT.utf8"]);
    assert_eq!((german.get(&LEVEL), &*german.get(&PLAYER)), (5, "Ann"));

    home.write("Game", "*level: 7");
    home.write("res/fr/Game", "*level: 8");
    home.write("mine/Game.ad", "*level: 9");
    assert_eq!(home.settings(&[]).get(&LEVEL), 7);
    home.set("XAPPLRESDIR", "~/res");
    assert_eq!(home.settings(&[]).get(&LEVEL), 8);
    home.set("XUSERFILESEARCHPATH", "~/mine/%N.ad");
    assert_eq!(home.settings(&[]).get(&LEVEL), 9);
}

#[test]
fn the_instance_name_changes_and_the_class_stays() {
    let mut home = Home::with_resources("game.level: 1\nenv.level: 2\nx+y.level: 4\nGame.level: 5");
    assert_eq!(home.settings(&[]).get(&LEVEL), 1);
    home.set("RESOURCE_NAME", "env");
    assert_eq!(home.settings(&[]).get(&LEVEL), 2);
    assert_eq!(home.settings(&["-name", "x+y"]).get(&LEVEL), 4);
    assert_eq!(home.settings(&["-name", "other"]).get(&LEVEL), 5);
}

#[test]
fn values_are_trimmed_and_decoded() {
    let home = Home::new();
    let text = b"*Level: 9 \r\n*player: Zo\xeb\t\r\n*Monochrome: on\r\n*dir: ~/s\r\n*depth:\r\nXft.dpi: 143.9";
    home.write(".Xdefaults", text);
    let settings = home.settings(&[]);
    assert_eq!((settings.get(&LEVEL), &*settings.get(&PLAYER)), (9, "Zoë"));
    assert_eq!((settings.get(&MONO), settings.get(&DEPTH)), (true, None));
    assert_eq!(settings.get(&DIR), Some(home.path("s")));
    assert_eq!(settings.dpi(), Some(144));
}

#[test]
fn a_bad_resource_warns_and_takes_the_default() {
    let home = Home::with_resources("\n*level: 99\n*throw: Space\n*background: nope\n*seed: 1");
    let (settings, warnings) = home.try_resolve(&["-xrm", "junk"]).unwrap();
    assert_eq!(
        warnings,
        [
            "-xrm: expected \"name: value\", not \"junk\"",
            "~/.Xdefaults:2: level: expected a whole number from 0 to 20, not \"99\"; using the default",
            "~/.Xdefaults:3: throw: expected a keysym name, such as space, Up or Ctrl+z; several with commas between; or none, not \"Space\"; using the default",
            "~/.Xdefaults:4: background: expected a colour that the X server knows, not \"nope\"; using the default",
        ]
    );
    assert_eq!(
        (settings.get(&LEVEL), settings.get(&THROW)),
        (3, Some(syms::space.into()))
    );
    assert_eq!(
        settings.palette_colour("Background"),
        Some(Colour::hex(0xeeeeee))
    );
    assert_eq!(settings.get(&SEED), None);
}

#[test]
fn a_fifo_is_refused_without_blocking() {
    let home = Home::new();
    nix::unistd::mkfifo(&home.path(".Xdefaults"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    assert_eq!(home.warnings(&[]), ["~/.Xdefaults: not a regular file"]);
}

#[test]
fn clashing_keys_and_invisible_text_warn() {
    let warnings =
        Home::with_resources("*throw: P\n*mris*Foreground: #000001\n*background: #000001")
            .warnings(&[]);
    assert_eq!(
        warnings[0],
        "~/.Xdefaults:1: throw and pause share the key p"
    );
    assert!(
        warnings[1].starts_with("~/.Xdefaults:2: the foreground is the same as the background")
    );
    assert_eq!(
        Home::new()
            .warnings(&["-fg", "gold", "-bg", "#ffd700"])
            .len(),
        1
    );
}

#[test]
fn palette_colours_follow_the_variant() {
    let home = Home::with_resources(
        "Game*Background: #111\nGame*mris.Background: #222\nGame*msit.Swap.background: gold\n\
         Game*CherryRed: #333\nGame*swap.cherry: #444",
    );
    let colour = |options, class| {
        home.settings(options)
            .palette_colour(class)
            .map(Colour::bytes)
    };
    assert_eq!(colour(&[], "Background"), Some([0x20; 3]));
    assert_eq!(colour(&["-swap"], "Background"), Some([0x10; 3]));
    assert_eq!(
        colour(&["-swap", "-msit"], "Background"),
        Some(GOLD.bytes())
    );
    assert_eq!(colour(&["-bg", "gold"], "Background"), Some(GOLD.bytes()));
    assert_eq!(colour(&[], "Cherry"), Some([0x30; 3]));
    assert_eq!(colour(&["-rv"], "Cherry"), Some([0x40; 3]));
    assert_eq!(colour(&[], "Stalk"), None);
    assert_eq!(colour(&["-rv"], "Stalk"), Some([0, 0, 5]));
}

#[test]
fn byte_order_marks_before_a_value_are_trimmed_with_its_blanks() {
    let title = |value| {
        Home::with_resources(&format!("Game.title: {value}"))
            .settings(&[])
            .get(&TITLE)
    };
    assert_eq!(
        title("\u{feff} \u{feff}\u{feff}\u{feff} Mine"),
        title("Mine")
    );
    assert_eq!(title("\u{feff}"), title(""));
}
