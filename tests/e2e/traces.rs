//! `xarcade replay --trace`, and Mr Is beside the traces of the original's play logic.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Home, project_file, sample};

const REVEAL_STEPS: u32 = 59;

#[test]
fn every_game_prints_a_numbered_line_for_each_step_and_then_its_outcome() {
    let home = Home::new();
    for game in ["gnobots2", "wbtris", "xminesweep", "xwins"] {
        let file = project_file(&format!("tests/fixtures/saves/{game}.rec"));
        let outcome = home.replay(&file);
        let trace = home.run(&["replay", "--trace", &file]).clean();
        let steps: Vec<_> = trace.strip_suffix(&outcome).unwrap().lines().collect();
        let actions = home.recorded_actions(&file);
        assert_eq!(steps.len(), actions.len(), "{game}");
        for (number, (step, action)) in (1..).zip(steps.iter().zip(actions)) {
            let [shown_number, shown_action, _] = step.splitn(3, " | ").collect::<Vec<_>>()[..]
            else {
                panic!("{step}");
            };
            assert_eq!(shown_number.parse(), Ok(number));
            assert_eq!(serde_json::from_str::<Value>(shown_action).unwrap(), action);
        }
        assert!(
            steps[steps.len() - 1].ends_with(outcome.trim_end()),
            "{game}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let home = Home::new();
    let file = project_file("tests/fixtures/mris/rules-2.rec");
    let mut command = home.command(&["replay", "--trace", &file]);
    let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with("1 | "));
    let ending = child.wait_with_output().unwrap();
    assert!(ending.status.success() && ending.stderr.is_empty());
}

/// The recording of a reference run, from its `garden` and `keys` lines. It states no true outcome.
fn recording(garden: &str, keys: &str, seed: usize) -> String {
    let rows: Vec<_> = garden.split(' ').skip(1).collect();
    let apples = garden.matches('p').count();
    let garden = json!({"fill": 0, "colour": 1, "apples": apples, "rows": rows});
    let mut lines = vec![
        json!({"xarcade-recording": 1, "game": "xmris", "rules": 2, "seed": seed}),
        json!({"gardens": [garden], "first_garden": 1, "random_apples": false}),
        json!([REVEAL_STEPS, "frame"]),
    ];
    for group in keys.split(' ').skip(1) {
        let (held, frames) = group.split_once('*').unwrap_or((group, "1"));
        let bits = ['U', 'D', 'L', 'R'].into_iter().zip([1, 2, 4, 8]);
        let directions: u8 = bits.filter(|it| held.contains(it.0)).map(|it| it.1).sum();
        lines.extend([
            json!([1, {"keys": directions}]),
            json!([1, {"throw": held.contains('T')}]),
            json!([frames.parse::<u32>().unwrap(), "frame"]),
        ]);
    }
    lines.push(json!({"outcome": ""}));
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// The number of a frame's line, and its gnome, ball and apples.
fn without_monsters(line: &str) -> Option<(usize, &str)> {
    let (number, state) = line.split_once(" | ")?;
    Some((number.parse().ok()?, state.rsplit_once('|')?.0))
}

#[test]
fn mr_is_agrees_with_every_run_in_which_the_den_is_shut() {
    let Some(traces) = sample("mris-traces.txt") else {
        return;
    };
    let (home, traces) = (Home::new(), std::fs::read_to_string(traces).unwrap());
    let runs = traces
        .split("\n\n")
        .map(|run| run.lines().collect::<Vec<_>>());
    let runs: Vec<_> = runs.filter(|run| run[0].ends_with(" den=shut")).collect();
    assert!(runs.len() >= 162);
    for (seed, run) in runs.iter().enumerate() {
        home.write("run", recording(run[1], run[2], seed));
        let trace = home.run(&["replay", "--trace", "run"]).stdout;
        let frames: Vec<_> = trace.lines().filter_map(without_monsters).collect();
        assert_eq!(
            frames.len(),
            home.count_recorded("run", "frame") - REVEAL_STEPS as usize
        );
        // A frame that is not listed repeats the one before.
        let mut listed = run.iter().filter_map(|it| without_monsters(it)).peekable();
        let mut expected = "";
        for (number, state) in frames {
            expected = listed
                .next_if(|it| it.0 == number)
                .map_or(expected, |it| it.1);
            assert_eq!(state, expected, "{}, frame {number}", run[0]);
        }
        assert_eq!(listed.next(), None, "{}", run[0]);
    }
}
