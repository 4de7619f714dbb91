//! gnobots2, by keys and by mouse. What a game received is read back from its recording.

use nix::sys::signal::Signal;

use crate::harness::{App, Desktop, Home, project_file, sample, wait_until};

const ARENA_COLOUR: u32 = 0x28344e;
const AIEEE_YELLOW: u32 = 0xffe850;
const HINT_GREEN: u32 = 0x78f0a0;
/// The middle of the player's first cell, in the window.
const START: (i32, i32) = (22 * 16 + 8, 32 + 15 * 16 + 8);
const BUTTON_ROW: i32 = 16;
const SAFE_TELEPORT_BUTTON: i32 = 460;
const RANDOM_TELEPORT_BUTTON: i32 = 590;
const WAIT_BUTTON: i32 = 690;
const FIXTURE: &str = "tests/fixtures/robots/four-levels.rec";

/// Our robots2.cfg with these lines added, which override its own.
pub fn edited_rules(lines: &str) -> String {
    std::fs::read_to_string(project_file("robot-configs/robots2.cfg")).unwrap() + lines
}

/// A recorded game against one slow robot, which is far away under this seed.
fn start_quiet_game<'a>(desktop: &'a Desktop, options: &[&str]) -> App<'a> {
    let rules = edited_rules("initial_type1=1\ninitial_type2=0\n");
    desktop.home.write("share/gnobots2/quiet.cfg", rules);
    let fixed = [
        "gnobots2", "-game", "quiet", "-seed", "1", "-record", "game.rec",
    ];
    desktop.start(&[&fixed, options].concat())
}

/// Quits, and gives the moves of the game.
fn moves(app: App, home: &Home) -> Vec<String> {
    app.keys("ctrl+q");
    app.wait().clean();
    home.replay("game.rec");
    let moves = home.recorded_actions("game.rec").into_iter().map(|action| {
        let name = action.get("step").unwrap_or(&action);
        name.as_str().unwrap().to_owned()
    });
    moves.filter(|name| name != "tick").collect()
}

#[test]
fn each_key_set_steers() {
    let sets = [
        ("standard", "y k u h period l b j n t r w"),
        ("set1", "q w e a s d z x c t r Return"),
        (
            "set2",
            "KP_7 KP_8 KP_9 KP_4 KP_5 KP_6 KP_1 KP_2 KP_3 KP_Add KP_Subtract KP_Enter",
        ),
    ];
    let expected = "up-left up up-right left still right down-left down down-right \
                    teleport random-teleport wait";
    let desktop = Desktop::new();
    for (set, keys) in sets {
        let app = start_quiet_game(&desktop, &["-keys", set]);
        app.keys(&format!("space {keys}"));
        assert_eq!(moves(app, &desktop.home).join(" "), expected, "{set}");
    }
}

#[test]
fn caps_lock_and_num_lock_make_no_difference() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &[]);
    // By key code, which xdotool sends as it is: h, then the keypad's 6.
    app.keys("space 43 85 Caps_Lock Num_Lock 43 85");
    assert_eq!(
        moves(app, &desktop.home),
        ["left", "right", "left", "right"]
    );
}

#[test]
fn the_mouse_steps_teleports_and_waits() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &[]);
    let (x, y) = START;
    // The click that starts the game is elsewhere, or the next would be taken for its double.
    for (x, y) in [(x, y - 150), (x, y), (x - 200, y + 20), (x + 150, y - 150)] {
        app.click(1, x, y);
    }
    // There is one safe teleport in stock, so the second click finds the button disabled.
    for x in [
        SAFE_TELEPORT_BUTTON,
        SAFE_TELEPORT_BUTTON,
        RANDOM_TELEPORT_BUTTON,
        WAIT_BUTTON,
    ] {
        app.click(1, x, BUTTON_ROW);
    }
    let expected = [
        "still",
        "left",
        "up-right",
        "teleport",
        "random-teleport",
        "wait",
    ];
    assert_eq!(moves(app, &desktop.home), expected);
}

#[test]
fn the_menus_start_a_game_and_move() {
    let desktop = Desktop::with_openbox();
    let app = start_quiet_game(&desktop, &[]);
    app.focus();
    app.keys("alt+g n alt+m Down Return alt+g e");
    app.dialog("End this game?");
    app.keys("Return");
    assert_eq!(moves(app, &desktop.home), ["up", "resign"]);
}

#[test]
fn shift_runs() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &["-hints"]);
    app.keys("space shift+h");
    app.wait_for_image("the player's hints, five cells to the left", |image| {
        image
            .crop(0, 0, START.0 - 5 * 16, image.height)
            .count(HINT_GREEN)
            > 0
    });
    let moves = moves(app, &desktop.home);
    assert!(
        moves.len() >= 4 && moves.iter().all(|it| it == "left"),
        "{moves:?}"
    );
}

#[test]
fn a_rebound_key_and_a_theme_are_kept_after_a_restart() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &[]);
    app.keys("ctrl+p");
    app.dialog("Preferences");
    app.keys("g t Home alt+k Tab i Return");
    app.wait_for_no_dialog();
    app.close().clean();
    assert_eq!(
        desktop.home.read(".config/xarcade/gnobots2.toml"),
        "version = 1\ntheme = \"garden\"\nupLeftKey = \"i\"\n"
    );

    let app = start_quiet_game(&desktop, &[]);
    assert!(app.image().count(0x25542f) > 50_000);
    app.keys("space y i k");
    assert_eq!(moves(app, &desktop.home), ["up-left", "up"]);
}

#[test]
fn a_stock_game_enters_its_table() {
    let desktop = Desktop::new();
    let app = desktop.start(&["gnobots2", "-game", "nightmare", "+supersafe"]);
    let listing = || {
        desktop
            .home
            .run(&["gnobots2", "-scores", "+display"])
            .clean()
    };
    // Waiting from the start is fatal, but more often than not some robots crash first.
    wait_until("a score", || {
        app.keys("space w");
        listing().contains("nightmare-safe")
    });
    assert!(
        desktop
            .home
            .read("scores/gnobots2.scores")
            .contains("nightmare-safe")
    );
    app.close().clean();
}

#[test]
fn an_edited_stock_game_keeps_its_score_out_of_the_shared_table() {
    let desktop = Desktop::new();
    let crowded = edited_rules("initial_type1=600\n");
    desktop.home.write("share/gnobots2/robots2.cfg", crowded);
    let app = desktop.start(&["gnobots2", "-game", "robots2"]);
    app.keys("space w");
    app.wait_for_image("death", |image| image.count(AIEEE_YELLOW) > 0);
    app.signal(Signal::SIGTERM);
    app.wait();
    let listing = desktop
        .home
        .run(&["gnobots2", "-scores", "+display"])
        .clean();
    assert!(
        listing.contains("robots2-super-safe (own rules)"),
        "{listing}"
    );
    assert!(
        !desktop
            .home
            .read("scores/gnobots2.scores")
            .contains("super-safe")
    );
}

#[test]
fn rules_that_were_given_by_path_are_listed_by_their_files_name() {
    let desktop = Desktop::new();
    desktop
        .home
        .write("crowd.cfg", edited_rules("initial_type1=600\n"));
    let app = desktop.start(&["gnobots2", "-game", "./crowd.cfg"]);
    app.keys("space w");
    app.wait_for_image("death", |image| image.count(AIEEE_YELLOW) > 0);
    app.close().clean();
    let listing = desktop
        .home
        .run(&["gnobots2", "-scores", "+display"])
        .clean();
    assert!(
        listing.contains(": crowd-super-safe (own rules)\n"),
        "{listing}"
    );
    // Scripts know the table by its title.
    let json = desktop
        .home
        .run(&["scores", "--game", "gnobots2", "--json"]);
    let json = json.clean();
    assert!(
        json.contains(r#""title": "super-safe, own data "#),
        "{json}"
    );
    assert!(json.contains(r#""label": "crowd-super-safe (own rules)""#));

    desktop.home.write(
        "share/gnobots2/crowd.cfg",
        edited_rules("initial_type1=9\n"),
    );
    let listing = desktop.home.run(&["gnobots2", "-scores", "+display"]);
    assert!(listing.clean().contains("(own rules, since changed)"));
}

#[test]
fn the_title_chooses_the_game_type() {
    let desktop = Desktop::new();
    let app = desktop.start(&["gnobots2", "-seed", "1", "-record", "game.rec"]);
    app.keys("Down Down space r");
    assert_eq!(moves(app, &desktop.home), ["random-teleport"]);
    assert!(desktop.home.read("game.rec").contains("\"robots2\""));
}

#[test]
fn an_undone_death_is_gone_from_the_game() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &[]);
    app.keys("space h w");
    app.wait_for_image("death", |image| image.count(AIEEE_YELLOW) > 0);
    app.keys("ctrl+z ctrl+z ctrl+y j");
    assert_eq!(moves(app, &desktop.home), ["left", "down"]);
}

#[test]
fn a_game_with_an_undo_enters_no_table() {
    let desktop = Desktop::new();
    // Few enough to leave a safe teleport somewhere to land.
    let crowded = edited_rules("initial_type1=300\n");
    desktop.home.write("crowd.cfg", crowded);
    let app = desktop.start(&["gnobots2", "-game", "./crowd.cfg"]);
    app.keys("space t ctrl+z");
    wait_until("death", || {
        app.keys("w");
        app.image().count(AIEEE_YELLOW) > 0
    });
    app.close().clean();
    let listing = desktop.home.run(&["gnobots2", "-scores", "+display"]);
    assert_eq!(listing.clean(), "No scores yet.\n");
}

#[test]
fn the_arena_is_a_chequerboard() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &[]);
    app.keys("space");
    app.wait_for_image("alternate cells", |image| {
        let cell = |x, y| image.at(START.0 + 16 * x, START.1 + 16 * y);
        cell(5, 5) != cell(6, 5) && [cell(6, 6), cell(7, 5)] == [cell(5, 5); 2]
    });
    app.close().clean();
}

#[test]
fn tab_and_return_press_the_button_that_shows_the_focus() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &[]);
    app.keys("space h Tab Tab Return");
    assert_eq!(moves(app, &desktop.home), ["left", "random-teleport"]);
}

#[test]
fn gnomes_themes_and_rules_are_found_by_name() {
    let desktop = Desktop::new();
    let sheet = std::fs::read(project_file("themes/garden.png")).unwrap();
    desktop
        .home
        .write("share/gnome-robots/themes/lawn.png", sheet);
    desktop
        .home
        .write("share/gnome-robots/themes/ufo.svg", "<svg/>");
    desktop
        .home
        .write("share/gnome-robots/games/mild.cfg", edited_rules(""));
    let app = desktop.start(&["gnobots2", "-game", "mild", "-theme", "lawn"]);
    app.wait_for_image("the theme", |image| image.count(0x25542f) > 50_000);
    app.keys("ctrl+p Escape");
    app.close().clean();
}

#[test]
fn a_misspelt_key_is_a_warning_unless_the_file_needs_it() {
    let home = Home::new();
    home.write(
        "a.cfg",
        "safe_score_boundry=500\n".to_owned() + &edited_rules(""),
    );
    let output = home.run(&["check", "a.cfg"]);
    let warning = "a.cfg:1: unknown key safe_score_boundry; did you mean safe_score_boundary?";
    assert!(
        output.status == Some(0) && output.stderr.contains(warning),
        "{}",
        output.stderr
    );
    home.write(
        "b.cfg",
        edited_rules("").replace("initial_type1=", "intial_type1="),
    );
    let output = home.run(&["check", "b.cfg"]);
    assert!(output.status == Some(1) && output.stderr.contains("did you mean initial_type1?"));
}

#[test]
fn a_sound_reaches_the_player_program() {
    let desktop = Desktop::new();
    desktop.home.record_sound();
    let app = start_quiet_game(&desktop, &[]);
    wait_until("the teleport's sound", || {
        app.keys("ctrl+n t");
        desktop.home.samples_played().iter().any(|&it| it != 0)
    });
    app.close().clean();
}

#[test]
fn the_stored_recording_still_plays() {
    let outcome = Home::new().replay(&project_file(FIXTURE));
    assert!(
        outcome.contains("caught on level 4 with score 810"),
        "{outcome}"
    );
}

#[test]
fn a_recording_can_be_watched() {
    let desktop = Desktop::new();
    let app = start_quiet_game(&desktop, &[]);
    app.keys("space w");
    app.wait_for_image("death", |image| image.count(AIEEE_YELLOW) > 0);
    app.close().clean();
    // The recording holds its rules.
    std::fs::remove_file(desktop.home.path("share/gnobots2/quiet.cfg")).unwrap();
    let app = desktop.start(&["gnobots2", "-replay", "game.rec"]);
    app.wait_for_image("death again", |image| image.count(AIEEE_YELLOW) > 0);
    app.close().clean();
}

#[test]
fn faulty_games_are_reported_and_the_others_load() {
    let desktop = Desktop::new();
    desktop
        .home
        .write("share/gnobots2/bad.cfg", "\ninitial_type1=lots\n");
    let app = start_quiet_game(&desktop, &[]);
    let fault = "bad.cfg:2: initial_type1 must be a whole number";
    assert!(app.close().stderr.contains(fault));
    let refused = desktop.run(&["gnobots2", "-game", "bad"]);
    assert!(refused.status == Some(1) && refused.stderr.contains(fault));
}

#[test]
fn check_covers_rules_and_sheets() {
    let home = Home::new();
    home.write("a.cfg", edited_rules(""));
    home.write(
        "cut.png",
        &std::fs::read(project_file("themes/reef.png")).unwrap()[..300],
    );
    let output = home.run(&[
        "check",
        "a.cfg",
        "cut.png",
        &project_file("themes/reef.png"),
    ]);
    assert_eq!(output.status, Some(1));
    assert!(
        output
            .stdout
            .contains("a.cfg: 1 game, with 8+2 robots on level 1\n")
    );
    assert!(
        output
            .stdout
            .contains("reef.png: 14 frames of 16 x 16, arena #0D3A5C\n")
    );
    assert!(output.stderr.contains("cut.png: a broken PNG image"));

    let printed = home.run(&["check", "--print", "a.cfg"]).clean();
    home.write("b.cfg", &printed);
    assert_eq!(home.run(&["check", "--print", "b.cfg"]).clean(), printed);
    assert_eq!(printed.lines().count(), 18);
}

#[test]
fn sheets_show_on_every_kind_of_display() {
    let mut themes = vec![(project_file("themes/robots.png"), ARENA_COLOUR)];
    for (name, arena) in [("robots", 0x708090), ("cows", 0x32cd32), ("mice", 0x7590ae)] {
        let path = sample(&format!("robots/{name}.png"));
        themes.extend(path.map(|path| (path.display().to_string(), arena)));
    }
    let eight_bit = Desktop::with(&["-screen", "0", "800x600x8", "-cc", "3"]);
    for desktop in [Desktop::new(), eight_bit] {
        for (theme, arena) in &themes {
            let app = desktop.start(&["gnobots2", "-theme", theme]);
            app.wait_for_image(theme, |image| {
                image.count(*arena) > 50_000 && image.colours().len() > 20
            });
            app.close().clean();
            let app = desktop.start(&["gnobots2", "-theme", theme, "-mono"]);
            assert_eq!(app.image().colours(), [0, 0xffffff].into());
            app.close().clean();
        }
    }
}

#[test]
fn larger_frames_show_their_detail_when_zoomed() {
    const STRIPES: [[u8; 3]; 2] = [[0xfe, 0, 0], [0, 0, 0xfe]];
    const BLEND: u32 = 0x7f007f;
    // Stripes one pixel wide, under a row of the arena's black.
    let pixels = (0..448 * 32).flat_map(|at| if at < 448 { [0; 3] } else { STRIPES[at % 2] });
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 448, 32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().unwrap();
    writer
        .write_image_data(&pixels.collect::<Vec<_>>())
        .unwrap();
    writer.finish().unwrap();

    let desktop = Desktop::sized(2200, 1700);
    desktop.home.write("striped.png", file);
    for (scale, blend, has_stripes) in [(1, 16 * 15, false), (2, 0, true), (3, 0, true)] {
        let options = ["-theme", "./striped.png", "-scale", &scale.to_string()];
        let app = start_quiet_game(&desktop, &options);
        app.keys("space period");
        app.wait_for_image("the player's stripes", |image| {
            let [x, y] = [START.0, START.1].map(|middle| (middle - 8) * scale);
            let player = image.crop(x, y, 16 * scale, 16 * scale);
            // At scale 3 either colour may get the wider stripes.
            let narrower = player.count(0xfe0000).min(player.count(0x0000fe));
            (player.count(BLEND), narrower >= 16 * 15 * scale as usize) == (blend, has_stripes)
        });
        app.close().clean();
    }
}
