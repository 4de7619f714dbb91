//! xarcade's own commands, and how a game is picked.

use crate::harness::Home;

#[test]
fn help_and_version_need_no_display() {
    let home = Home::new();
    assert!(home.run(&["--help"]).clean().contains("replay"));
    assert!(home.run(&["--version"]).clean().starts_with("xarcade "));
}

#[test]
fn an_unknown_command_is_a_usage_error() {
    let output = Home::new().run(&["pacman"]);
    assert_eq!(output.status, Some(2));
    assert!(output.stderr.starts_with("xarcade: ") && output.stderr.contains("pacman"));
}

#[test]
fn check_names_the_kinds_of_file_that_it_knows() {
    let output = Home::new().run(&["check", "notes.txt"]);
    assert_eq!(output.status, Some(1));
    assert!(output.stderr.contains("notes.txt: unknown kind of file"));
}
