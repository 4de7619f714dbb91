//! The two ways to get a binary without a checkout: the published crate, and `cargo install --git`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::harness::{App, BINARY, Desktop, GAMES, Output, project_file, wait_until};

/// Cargo adds these to a package, and refuses to pack them again.
const ADDED_BY_CARGO: [&str; 2] = ["Cargo.toml.orig", ".cargo_vcs_info.json"];

/// A folder that is kept from run to run, so that the dependencies are compiled once.
fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("package")
        .join(name)
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = Output::of(command);
    assert_eq!(output.status, Some(0), "{command:?}: {}", output.stderr);
    output.stdout
}

/// Free of the tester's settings, and of the repository of any hook that runs the tests.
fn git(folder: impl AsRef<Path>, words: &str) -> Command {
    let mut command = Command::new("git");
    command
        .env_clear()
        .env("PATH", env::var_os("PATH").unwrap());
    command.current_dir(folder).args(words.split(' '));
    command
}

/// A repository of the tracked files as they are now, or of all files in a tree with no git.
fn commit_sources(repository: &Path) {
    let project = project_file("");
    fs::create_dir(repository).unwrap();
    succeed(&mut git(repository, "init -q"));
    let mut names = Output::of(&mut git(&project, "ls-files -z")).stdout;
    if names.is_empty() {
        let mut all = git(
            &project,
            "--work-tree . ls-files -z -o --exclude-standard -x /target",
        );
        names = succeed(all.env("GIT_DIR", repository.join(".git")));
    }
    for name in names.split('\0').filter(|it| !ADDED_BY_CARGO.contains(it)) {
        let (source, copy) = (Path::new(&project).join(name), repository.join(name));
        if source.is_file() {
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(source, copy).unwrap();
        }
    }
    succeed(&mut git(repository, "add -A"));
    succeed(&mut git(
        repository,
        "-c user.name=test -c user.email= commit -q -m Test",
    ));
}

/// A Cargo home with the tester's downloads and settings, which keeps our clones out of theirs.
fn make_cargo_home() {
    let usual = || env::home_dir().unwrap().join(".cargo");
    let theirs = env::var_os("CARGO_HOME").map_or_else(usual, PathBuf::from);
    let _ = fs::remove_dir_all(kept("home"));
    fs::create_dir_all(kept("home")).unwrap();
    for name in ["registry", "config.toml", "config"] {
        if theirs.join(name).exists() {
            std::os::unix::fs::symlink(theirs.join(name), kept("home").join(name)).unwrap();
        }
    }
}

/// As cheap as a build can be. It runs in the project, where any vendoring settings apply.
fn cargo(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(project_file(""));
    command.args(["--config", "profile.dev.opt-level=0"]);
    command.args(["--config", "profile.dev.package.'*'.opt-level=0"]);
    command
        .env("CARGO_HOME", kept("home"))
        .env("CARGO_TARGET_DIR", kept("target"));
    command.env("CARGO_INCREMENTAL", "0").args(words.split(' '));
    command
}

fn install(source: &[&str], root: &Path) -> PathBuf {
    succeed(
        cargo("install --debug --offline --locked --root")
            .arg(root)
            .args(source),
    );
    // Each run has a new path, so its own crate would only pile up.
    for entry in fs::read_dir(kept("target/debug/deps")).unwrap().flatten() {
        if entry.file_name().to_string_lossy().contains("xarcade-") {
            fs::remove_file(entry.path()).unwrap();
        }
    }
    root.join("bin/xarcade")
}

fn install_from_package(repository: &Path, root: &Path) -> PathBuf {
    let mut package = cargo("package --no-verify --offline --locked --manifest-path");
    succeed(package.arg(repository.join("Cargo.toml")));
    let name = concat!("xarcade-", env!("CARGO_PKG_VERSION"));
    let archive = kept("target/package").join(format!("{name}.crate"));
    fs::create_dir(root).unwrap();
    succeed(Command::new("tar").current_dir(root).arg("xf").arg(archive));
    let binary = install(&["--path", root.join(name).to_str().unwrap()], root);
    fs::remove_dir_all(root.join(name)).unwrap();
    binary
}

fn install_from_git(repository: &Path, root: &Path) -> PathBuf {
    let url = format!("file://{}", repository.display());
    // Offline, Cargo will not clone even a local repository. This clones it and then stops.
    Output::of(
        cargo("install no-such-package --root")
            .arg(root)
            .args(["--git", &url]),
    );
    let binary = install(&["--git", &url], root);
    fs::remove_dir_all(kept("home/git")).unwrap();
    binary
}

fn assert_plays_every_game(binary: &Path) {
    let desktop = Desktop::new();
    let command = |words: &[&str]| {
        let mut command = desktop.home.program(binary);
        command.args(words).env("DISPLAY", &desktop.name);
        command
    };
    // Keys that make a move, and the move's name in a recording.
    let moves = [
        ("space z z", "keys"),
        ("Right space", "expose"),
        ("Left Left", "shift"),
        ("ctrl+n Left Right", "step"),
        ("Return 4", "drop"),
    ];
    for ((name, _), (keys, action)) in GAMES.into_iter().zip(moves) {
        // Mr Is records held keys at its next frame, which a loaded machine may not reach in time.
        wait_until(&format!("a move in {name}"), || {
            let game = App::start(&desktop, command(&[name, "-seed", "1", "-record", name]));
            game.keys(&format!("--delay 200 {keys}"));
            game.close().clean();
            desktop.home.count_recorded(name, action) > 0
        });
        Output::of(&mut command(&["replay", name])).clean();
    }
    Output::of(&mut command(&["-frames", "1"])).clean();
    Output::of(&mut command(&["install", "--prefix", "p"])).clean();
}

/// The same check with no packaging, which tells a fault of the games from one of the package.
#[test]
fn the_built_binary_plays_all_five_games() {
    assert_plays_every_game(Path::new(BINARY));
}

#[test]
fn the_package_and_a_git_install_each_play_all_five_games() {
    let scratch = tempfile::tempdir().unwrap();
    let repository = scratch.path().join("repository");
    commit_sources(&repository);
    make_cargo_home();
    let binaries = [
        install_from_git(&repository, &scratch.path().join("git")),
        install_from_package(&repository, &scratch.path().join("package")),
    ];
    fs::remove_dir_all(repository).unwrap();
    binaries.iter().for_each(|it| assert_plays_every_game(it));
}
