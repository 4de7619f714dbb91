//! The modes, by real keys.

use super::scores;
use crate::harness::{DATA, Desktop, project_file, wait_until};

/// The time as `-scores` shows it.
fn time(hundredths: usize) -> String {
    let seconds = hundredths / 100;
    format!(
        "{}:{:02}.{:02}",
        seconds / 60,
        seconds % 60,
        hundredths % 100
    )
}

/// A game under `-seed` enters no table, so the pieces are known from a save one tick old.
#[test]
fn a_whole_sprint_is_found_in_the_scores_and_watched() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let model = std::fs::read_to_string(project_file("tests/fixtures/tetris/sprint.recording"));
    let model = model.unwrap();
    let start: String = model.split_inclusive('\n').take(2).collect();
    home.write("model", &model);
    let end = r#"{"outcome":"unfinished: score 0, lines 0, level 1, blocks 0"}"#;
    home.write(
        &format!("{DATA}/saves/wbtris/1.rec"),
        format!("{start}[1,\"tick\"]\n{end}\n"),
    );
    let moves = home.recorded_actions("model");
    let keys = moves
        .iter()
        .filter_map(|action| match action.to_string().as_str() {
            r#"{"turn":"right"}"# => Some("x"),
            r#"{"shift":"left"}"# => Some("Left"),
            r#"{"shift":"right"}"# => Some("Right"),
            r#""drop""# => Some("space"),
            _ => None,
        });
    // On a busy machine, a late release must not pass for a held key.
    let options = "wbtris -mode sprint -resume -das 60000 NAME=Ann -record game";
    let app = desktop.start(&Vec::from_iter(options.split(' ')));
    let height = app.image().height;
    app.keys(&Vec::from_iter(keys).join(" "));
    wait_until("the sprint's end", || {
        home.read("game").contains("game over")
    });
    wait_until("the entry", || scores(home).contains("Ann"));

    let listing = scores(home);
    let lines = Vec::from_iter(
        listing
            .lines()
            .map(|it| Vec::from_iter(it.split_whitespace())),
    );
    let [ticks, pieces] = ["tick", "drop"].map(|it| home.count_recorded("game", it));
    assert_eq!(lines[0].join(" "), "Best of all time: sprint");
    assert_eq!(lines[1], ["Time", "Pieces", "Date", "Name"]);
    assert_eq!(lines[2][1..3], [time(2 * ticks), pieces.to_string()]);
    let outcome = home.replay("game");
    assert!(outcome.contains("lines 40, level 1"), "{outcome}");
    let verdicts = home.run(&["scores", "verify", "--game", "wbtris"]);
    assert_eq!(verdicts.clean(), "wbtris: 1 verified\n");

    let final_well = app.image().crop(122, 40, 180, 200);
    app.keys("h");
    app.dialog("Scores");
    app.wait_until_still();
    app.keys("alt+w");
    let playing = |image: &crate::harness::Image| image.crop(122, 40, 180, 200) != final_well;
    app.wait_for_image("the replay", |it| it.height > height && playing(it));
    app.keys("End");
    app.wait_for_image("its end", |it| it.height > height && !playing(it));
    app.close().clean();
}

#[test]
fn a_marathon_and_an_ultra_are_verified_by_their_shared_recordings() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    home.write("shared/wbtris.scores", "");
    for mode in ["marathon", "ultra"] {
        let app = desktop.start(&["wbtris", "-mode", mode, "+resume", "-dir", "shared"]);
        app.keys("space c Left space x space");
        app.close().clean();
    }
    std::fs::remove_dir_all(home.path(DATA)).unwrap();
    let verdicts = home.run(&["scores", "verify", "--game", "wbtris", "--dir", "shared"]);
    assert_eq!(verdicts.clean(), "wbtris: 2 verified\n");
}
