//! Options, resources and preferences, as the real binary reads them.

use crate::harness::{BINARY, Desktop, Home, Output, sample};

/// The games that `xarcade --help` lists, so that a new one is covered too.
fn games() -> Vec<String> {
    let help = Home::new().run(&["--help"]).clean();
    let lines = help.lines().skip_while(|line| !line.starts_with("Games"));
    let names = lines.filter_map(|line| line.strip_prefix("  ")?.split([' ', ',']).next());
    let games: Vec<_> = names.map(str::to_owned).collect();
    assert!(games.iter().any(|game| game == "xmris"), "{help}");
    games
}

/// The origin comment and the value that a `-resources` listing has for one resource.
#[track_caller]
fn listed<'a>(listing: &'a str, resource: &str) -> (&'a str, &'a str) {
    let lines: Vec<_> = listing.lines().collect();
    let found = lines.windows(2).find_map(|pair| {
        let value = pair[1].strip_prefix(resource)?.strip_prefix(':')?;
        Some((pair[0].strip_prefix("! ")?, value.trim()))
    });
    found.unwrap_or_else(|| panic!("no {resource} in {listing}"))
}

fn xrdb(desktop: &Desktop, option: &str, text: &str) {
    desktop.home.write("for-xrdb", text);
    desktop.tool("xrdb", &["-nocpp", option, "for-xrdb"]);
}

#[test]
fn every_game_answers_help_and_version_with_no_display() {
    let home = Home::new();
    for game in games().iter().map(String::as_str) {
        let help = home.run(&[game, "-help"]);
        assert_eq!((help.status, &*help.stdout), (Some(0), ""));
        assert!(help.stderr.starts_with(&format!("{game} [-option ...]")));
        assert!(help.stderr.contains("\n-geometry "));
        // The editor has no rules.
        assert_eq!(help.stderr.contains("\n-seed "), game != "xmred");
        assert_eq!(home.run(&[game, "--help"]).stderr, help.stderr);
        assert!(home.run(&[game, "-version"]).clean().starts_with(game));
    }
}

#[test]
fn every_game_refuses_a_bad_option_before_it_needs_a_display() {
    for game in games().iter().map(String::as_str) {
        let output = Home::new().run(&[game, "-scale", "big"]);
        assert_eq!(output.status, Some(2));
        assert!(
            output
                .stderr
                .starts_with(&format!("{game}: -scale: expected auto"))
        );
    }
}

#[test]
fn every_games_listing_reads_back_as_a_resource_file() {
    let entries = |listing: &str| -> Vec<String> {
        let lines = listing.lines().filter(|line| !line.starts_with('!'));
        lines.map(str::to_owned).collect()
    };
    for game in games().iter().map(String::as_str) {
        let home = Home::new();
        let first = home
            .run(&[game, "-resources", "+display", "-scale", "3"])
            .clean();
        home.write(".Xresources", &first);
        let second = home.run(&[game, "-resources", "+display"]).clean();
        assert_eq!(entries(&first), entries(&second));
        assert!(
            entries(&second)
                .iter()
                .any(|entry| entry.contains(".scale:") && entry.ends_with(" 3"))
        );
        assert!(second.contains("/.Xresources:"));
    }
}

#[test]
fn each_source_outranks_those_before_it() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let expect = |options: &[&str], origin: &str, value: &str| {
        let listing = desktop
            .run(&[&["xmris", "-resources"], options].concat())
            .clean();
        let found = listed(&listing, "Xmris.title");
        assert!(
            found.0.contains(origin) && found.1 == value,
            "{found:?} is not from {origin}"
        );
    };
    let in_file = |file: &str| {
        home.write(file, format!("! a comment\nXmris.title: {file}\n"));
        expect(&[], &format!("/{file}:2"), file);
    };
    for file in [".test-defaults", "Xmris", ".Xresources", ".Xdefaults"] {
        in_file(file);
    }
    xrdb(&desktop, "-global", "Xmris.title: global");
    expect(&[], "RESOURCE_MANAGER:1", "global");
    xrdb(&desktop, "-screen", "Xmris.title: screen");
    expect(&[], "SCREEN_RESOURCES:1", "screen");
    expect(&["+display"], "/.Xdefaults:2", ".Xdefaults");
    let host = nix::unistd::gethostname().unwrap();
    in_file(&format!(".Xdefaults-{}", host.display()));
    home.write(".config/xarcade/xmris.toml", "title = 'saved'");
    expect(&[], "xmris.toml, which hides \".Xdefaults-", "saved");
    expect(&["-xrm", "Xmris.title: xrm"], "-xrm:1", "xrm");
    expect(
        &["-title", "T", "-xrm", "xmris.title: xrm"],
        "option -title",
        "T",
    );
}

#[test]
fn toolkit_options_and_resources_reach_the_window() {
    let desktop = Desktop::new();
    xrdb(
        &desktop,
        "-load",
        "other.title: Mine\nxmris.title: No\nXmris.borderWidth: 3",
    );
    let app = desktop.start(&["xmris", "-name", "other", "-geom", "600x700-10+20"]);
    assert_eq!(app.title(), "Mine");
    assert_eq!(desktop.property(app.id, "WM_CLASS"), b"other\0Xmris\0");
    let shape = app.geometry();
    assert_eq!(
        (shape.width, shape.height, shape.border_width),
        (600, 700, 3)
    );
    assert_eq!((shape.x, shape.y), (1280 - 600 - 2 * 3 - 10, 20));
    app.close().clean();
}

#[test]
fn the_server_names_the_colours_of_each_variant() {
    let desktop = Desktop::new();
    let resources = "Xmris*mris.Background: navajo white\nXmris*swap.Background: rgb:12/34/56";
    xrdb(&desktop, "-load", resources);
    for (options, colour) in [
        (&["xmris"][..], 0xffdead),
        (&["xmris", "-msit", "-swap"], 0x123456),
        (&["xmris", "-bg", "gold"], 0xffd700),
    ] {
        let app = desktop.start(options);
        app.wait_for_image("the background", |image| image.count(colour) > 10_000);
        app.close().clean();
    }
    let unknown = desktop.run(&["xmris", "-bg", "no such colour"]);
    assert_eq!(unknown.status, Some(2));
}

#[test]
fn bad_resources_warn_and_the_game_goes_on() {
    let desktop = Desktop::new();
    let resources = "Xmris.Up: up\nXmris.Quit: p\nXmris*Ball: nope\nXmris.Trow: a\n";
    desktop.home.write(".Xdefaults", resources);
    let played = desktop.start(&["xmris"]).close();
    assert_eq!(played.status, Some(0));
    for warning in [
        ".Xdefaults:1: up: expected a keysym name",
        ".Xdefaults:2: pause and quit share the key p",
        ".Xdefaults:3: ball: expected a colour that the X server knows",
    ] {
        assert!(played.stderr.contains(warning), "{}", played.stderr);
    }
    let listing = desktop.run(&["xmris", "-resources"]);
    assert!(
        listing
            .stderr
            .contains(".Xdefaults:4: Xmris.Trow matches no setting")
    );
    assert_eq!(
        listed(&listing.stdout, "Xmris.up"),
        ("default", "apostrophe")
    );
}

#[test]
fn the_colour_listing_loads_in_xrdb_and_gives_every_default() {
    let desktop = Desktop::new();
    let colours = |options: &[&str]| {
        let listing = desktop
            .run(&[&["xmris", "-resources"], options].concat())
            .clean();
        let is_colour =
            |line: &&str| line.starts_with("Xmris.mris.") || line.starts_with("Xmris.msit.");
        let names = listing
            .lines()
            .filter(is_colour)
            .map(|line| line.split(':').next().unwrap());
        let (origins, values): (Vec<_>, Vec<_>) = names.map(|name| listed(&listing, name)).unzip();
        (origins.contains(&"default"), values.join(" "))
    };
    let variants: [&[&str]; 4] = [&[], &["-swap"], &["-msit"], &["-msit", "-swap"]];
    let defaults = variants.map(colours);
    let listing = desktop.run(&["xmris", "-help", "-colours"]).stderr;
    assert!(listing.contains("\nXmris*swap.RedBack:              #FFBBBB\n"));
    xrdb(&desktop, "-load", &listing);
    assert_eq!(
        variants.map(colours),
        defaults.map(|(_, values)| (false, values))
    );
}

#[test]
fn an_installed_binary_finds_the_app_defaults_beside_it() {
    let home = Home::new();
    home.write("opt/share/X11/app-defaults/Xmris", "Xmris.title: Installed");
    home.write("opt/bin/.keep", "");
    let binary = home.path("opt/bin/xmris");
    // By another process: a file that this one had open for writing could be too busy to run.
    Output::of(home.program("cp").arg(BINARY).arg(&binary)).clean();
    let mut command = home.program(binary);
    command
        .args(["-resources", "+display"])
        .env_remove("XFILESEARCHPATH");
    assert_eq!(
        listed(&Output::of(&mut command).clean(), "Xmris.title").1,
        "Installed"
    );
}

#[test]
fn the_resource_command_tells_its_outcomes_apart() {
    let home = Home::new();
    home.write("file", "*b: x \r\n#include \"file\"\n");
    let ask = |file, name, class| home.run(&["resource", file, name, class]);
    let found = ask("file", "a.b", "A.B");
    assert_eq!((found.status, &*found.stdout), (Some(0), "x \r\n"));
    assert_eq!(
        found.stderr,
        "xarcade: file:2: not including file: it includes itself\n"
    );
    let absent = ask("file", "a.c", "A.C");
    assert_eq!((absent.status, &*absent.stdout), (Some(1), ""));
    let missing = ask("missing", "a.b", "A.B");
    assert!(missing.status == Some(1) && missing.stderr.starts_with("xarcade: missing: "));
    assert_eq!(ask("file", "a.b", "A").status, Some(2));
}

#[test]
fn the_resource_command_agrees_with_xlib_on_the_samples() {
    let Some(cases) = sample("xrm-cases.jsonl") else {
        return;
    };
    let home = Home::new();
    for line in std::fs::read_to_string(cases).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let [text, name, class] = ["db", "name", "class"].map(|key| case[key].as_str().unwrap());
        home.write("file", text);
        let output = home.run(&["resource", "file", name, class]);
        let found = (output.status == Some(0)).then_some(output.stdout);
        assert_eq!(
            found,
            case["value"].as_str().map(|value| format!("{value}\n")),
            "{line}"
        );
    }
}

#[test]
fn a_listed_file_name_keeps_every_byte() {
    let home = Home::new();
    home.write(
        ".Xresources",
        b"xmris.gardens: caf\xe9\nxmris.dir: hard\xc2\xa0\n",
    );
    let listing = home.run(&["xmris", "+display", "-resources"]).clean();
    assert!(listing.contains(" caf\\351\n"), "{listing}");
    assert!(listing.contains(" hard\u{a0}\n"), "{listing}");
}
