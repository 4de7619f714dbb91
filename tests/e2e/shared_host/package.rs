//! The Debian package, from its making to its purge.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::machine::{Machine, User};
use super::*;
use crate::harness::{BINARY, Desktop, SCORE_DIRECTORY, project_file, wait_until};

/// Gives the package's path. Compressing it well would take most of the test's time.
fn build(folder: &Path, version: &str) -> String {
    let mut command = Command::new(project_file("scripts/deb"));
    command.args(["--binary", BINARY, "--version", version, "--output"]);
    command.arg(folder).env("DPKG_DEB_COMPRESSOR_TYPE", "gzip");
    command.env("DPKG_DEB_COMPRESSOR_LEVEL", "1");
    let output = Output::of(command.env("CARGO_NET_OFFLINE", "true"));
    assert_eq!(output.status, Some(0), "{}", output.stderr);
    output.stdout.trim().to_owned()
}

fn has_debian_tools() -> bool {
    let is_debian = Path::new("/etc/debian_version").exists();
    if !is_debian {
        crate::harness::skip("it needs Debian's tools");
    }
    is_debian
}

#[test]
fn the_package_is_setgid_games_has_its_documents_and_passes_lintian() {
    if !has_debian_tools() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let package = build(folder.path(), "1.0");
    let listing = Output::of(Command::new("dpkg-deb").args(["-c", &package])).clean();
    let special: Vec<_> = (listing.lines())
        .filter(|line| !line.contains(" root/root ") || line[..10].contains(['s', 'S']))
        .collect();
    assert!(
        matches!(special[..], [it] if it.starts_with("-rwxr-sr-x root/games ")
            && it.ends_with(" ./usr/games/xarcade")),
        "{special:?}"
    );
    for path in [
        "games/xmred -> xarcade",
        "share/doc/xarcade/shared-host.md",
        "share/doc/xarcade/games/tetris.md",
        "share/doc/xarcade/copyright",
        "share/doc/xarcade/crate-licences.gz",
        "share/zsh/vendor-completions/_xarcade",
    ] {
        assert!(listing.contains(&format!(" ./usr/{path}\n")), "{path}");
    }
    assert!(!listing.contains("manifest") && !listing.contains("./var"));
    let mut lintian = Command::new("lintian");
    let verdict = Output::of(lintian.args(["--allow-root", "--fail-on", "error", &package]));
    assert_eq!(verdict.status, Some(0), "{verdict:?}");
}

/// Leaving enters the score so far.
fn play_tetris(desktop: &Desktop, user: &User) {
    let words = format!("wbtris +resume LEVEL=1 NAME={} -record game", user.login);
    let app = user.start(desktop, &words);
    crate::tetris::land_a_piece(&app);
    app.close().clean();
}

/// No mine is laid beside the first cell exposed, which leaves none but mines covered.
fn win_minesweeper(desktop: &Desktop, user: &User) {
    let app = user.start(
        desktop,
        "xminesweep -modern -ncW 4 -ncH 3 -mines 3 -record won",
    );
    app.keys("q space");
    wait_until("the win", || user.path("won").exists());
    app.close().clean();
}

/// Copies and then watches the first entry in the tetris table, and gives the copy.
fn watch_the_champion(desktop: &Desktop, user: &User) -> String {
    let app = user.start(desktop, "wbtris");
    let height = app.image().height;
    app.keys("p h");
    app.dialog("");
    // Other threads read the tables and replay the entries.
    app.wait_until_still();
    app.keys("Down alt+c");
    app.dialog("Save a copy");
    app.keys("c o p y Return");
    wait_until("the copy", || user.path("copy").exists());
    app.keys("Return alt+w");
    app.wait_for_image("the viewer's bar", |image| image.height > height);
    app.close().clean();
    fs::read_to_string(user.path("copy")).unwrap()
}

/// `LOGIN VERDICT` for each entry of every game, sorted, and the exit status.
fn verdicts(user: &User) -> (Vec<String>, Option<i32>) {
    let output = user.run("xarcade scores verify --json");
    let report: Value = serde_json::from_str(&output.stdout).unwrap();
    let games = report["games"].as_array().unwrap().iter();
    let entries = games.flat_map(|it| it["entries"].as_array().unwrap());
    let line = |it: &Value| format!("{} {}", it["login"], it["verdict"]).replace('"', "");
    let mut lines: Vec<_> = entries.map(line).collect();
    lines.sort();
    (lines, output.status)
}

#[test]
fn three_users_play_watch_and_cheat_from_installation_to_purge() {
    let Some(machine) = has_debian_tools().then(Machine::new).flatten() else {
        return;
    };
    let (root, folder) = (machine.root(), tempfile::tempdir().unwrap());
    let dpkg = |words: &str| root.succeed(&format!("dpkg --no-triggers {words}"));
    // An installation of the tester's own would come first on the path.
    root.succeed("mount -t tmpfs none /usr/local/bin");
    dpkg(&format!("-i {}", build(folder.path(), "1.0")));
    root.run("xarcade scores doctor --quiet").clean();

    let [ann, bob, cy] = ["ann", "bob", "cy"].map(|login| machine.add_user(login, "-U"));
    let desktop = Desktop::new();
    play_tetris(&desktop, &ann);
    assert!(bob.run("cat ../ann/game").stderr.contains("denied"));
    let anns_game = fs::read_to_string(ann.path("game")).unwrap();
    assert_eq!(watch_the_champion(&desktop, &bob), anns_game);
    win_minesweeper(&desktop, &bob);
    play_tetris(&desktop, &cy);
    let honest = ["ann verified", "bob verified", "cy verified"];
    assert_eq!(verdicts(&bob), (honest.map(String::from).into(), Some(0)));
    let writable = format!("find {SCORE_DIRECTORY} -writable -o -user cy");
    assert_eq!(cy.run(&writable).clean(), "");

    cy.hand_in("wbtris.scores", 999_999, Some(&anns_game));
    cy.enter("wbtris.scores", [888_888]);
    let (found, status) = verdicts(&ann);
    assert_eq!(
        found[2..],
        ["cy disagrees", "cy no-recording", "cy verified"]
    );
    assert_eq!(status, Some(1));
    let for_cron = root.run("xarcade scores verify --quiet");
    assert_eq!(
        (for_cron.stdout.len(), for_cron.stderr.lines().count()),
        (0, 1)
    );
    for_cron.assert_fails("score 999999");
    root.run("xarcade scores remove cy --quiet").clean();
    assert_eq!(verdicts(&ann).0, honest[..2]);

    let scores = machine.score_files();
    root.succeed(&format!("rm {SCORE_DIRECTORY}/gnobots2.recordings"));
    dpkg(&format!("-i {}", build(folder.path(), "1.1")));
    assert_eq!(root.succeed("dpkg-query -W xarcade"), "xarcade\t1.1\n");
    assert_eq!(machine.score_files(), scores);
    root.run("xarcade scores doctor --quiet").clean();
    dpkg("--remove xarcade");
    assert!(!machine.path("/usr/games/wbtris").is_symlink());
    assert_eq!(machine.score_files(), scores);
    fs::write(machine.score_file("xmris-ann"), "").unwrap();
    fs::write(machine.score_file("nethack.log"), "").unwrap();
    dpkg("--purge xarcade");
    let left = root.succeed(&format!("ls -A {SCORE_DIRECTORY}"));
    assert_eq!(left, "nethack.log\n");
}
