//! The layers of docs/architecture.md, held by reading the source.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::project_file;

/// Each module, and the modules that it may name.
const LAYERS: [(&str, &[&str]); 9] = [
    ("base", &[]),
    ("gfx", &["base"]),
    ("input", &["base", "gfx"]),
    ("settings", &["base", "gfx", "input"]),
    ("scores", &["base", "settings"]),
    ("ui", &["base", "gfx", "input"]),
    ("x11", &["base", "gfx", "input", "settings"]),
    (
        "host",
        &["base", "gfx", "input", "settings", "scores", "ui", "x11"],
    ),
    (
        "games",
        &["base", "gfx", "input", "settings", "scores", "host", "ui"],
    ),
];

/// Every Rust file at or under `path`, with its code: no comments and no unit tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let is_test = path
        .iter()
        .rev()
        .take(2)
        .any(|part| part == "tests" || part.to_string_lossy().ends_with("tests.rs"));
    if is_test || path.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    vec![(
        path.to_owned(),
        code.lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect(),
    )]
}

fn under(folder: &str) -> Vec<(PathBuf, String)> {
    let found = sources(Path::new(&project_file(&format!("src/{folder}"))));
    assert!(!found.is_empty(), "src/{folder} holds no source");
    found
}

/// The word after each `prefix`, or the first word of each item where a `{...}` group follows.
fn words_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let first_word = |text: &'a str| {
        let mut words = text
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap()
    };
    let mut words = Vec::new();
    for (start, _) in code.match_indices(prefix) {
        let rest = &code[start + prefix.len()..];
        words.push(first_word(rest));
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (..=0, _) => break,
                (1, '{' | ',') => words.push(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

#[test]
fn grouped_imports_are_seen() {
    let code = "use a::{b::{c, d}, e,}; a::f(g, h);";
    assert_eq!(words_after("a::", code), ["b", "e", "f"]);
}

fn game_folders() -> Vec<String> {
    let entries = fs::read_dir(project_file("src/games"))
        .unwrap()
        .map(Result::unwrap);
    entries
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect()
}

#[test]
fn each_layer_names_only_those_below_it() {
    for (layer, allowed) in LAYERS {
        for (path, code) in under(layer) {
            for named in words_after("crate::", &code) {
                assert!(
                    named == layer || allowed.contains(&named),
                    "{} names crate::{named}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn only_x11_names_x11rb() {
    for (path, code) in under("") {
        assert!(
            !code.contains("x11rb") || path.parent().unwrap().ends_with("src/x11"),
            "{}",
            path.display()
        );
    }
}

#[test]
fn only_base_os_knows_which_system_it_is_on() {
    for (path, code) in under("") {
        for word in [
            "target_os",
            "target_env",
            "/proc/",
            "linux",
            "prctl",
            "ppoll",
            "F_OFD_",
        ] {
            assert!(
                !code.contains(word) || path.starts_with(project_file("src/base/os")),
                "{} names {word}",
                path.display()
            );
        }
    }
}

#[test]
fn games_do_not_know_each_other_and_the_core_knows_only_their_list() {
    let games = game_folders();
    for (path, code) in under("") {
        for game in words_after("games::", &code)
            .into_iter()
            .filter(|word| games.iter().any(|game| game == word))
        {
            let is_its_own = path.starts_with(project_file(&format!("src/games/{game}")));
            let is_for_benchmarks = path
                .iter()
                .any(|part| part == "internals.rs" || part == "internals");
            assert!(
                is_its_own || is_for_benchmarks,
                "{} names {game}",
                path.display()
            );
        }
    }
}

#[test]
fn rules_know_no_display_clock_or_file() {
    for game in game_folders() {
        for (path, code) in under(&format!("games/{game}/rules")) {
            for named in words_after("crate::", &code) {
                assert!(
                    ["base", "games"].contains(&named),
                    "{} names crate::{named}",
                    path.display()
                );
            }
            for named in words_after(&format!("games::{game}::"), &code) {
                assert!(
                    ["rules", "garden", "engine"].contains(&named),
                    "{} names {named}",
                    path.display()
                );
            }
            for impure in [
                "fs::",
                "files::",
                "Instant",
                "SystemTime",
                "f32",
                "f64",
                "fresh_seed",
            ] {
                assert!(!code.contains(impure), "{} uses {impure}", path.display());
            }
        }
    }
}
