//! Crowds and kills.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::set_id::{Host, Install, set_id_works};
use super::*;

const CROWD: u64 = 64;

/// Starts them all against a held lock, so that they do meet, and runs any that timed out again.
fn submit_at_once(table: &Path, mut players: Vec<(Command, PathBuf)>) {
    while !players.is_empty() {
        let gate = File::open(table).unwrap();
        gate.lock().unwrap();
        let start = |(command, _): &mut (Command, _)| {
            let quiet = command.stdout(Stdio::null()).stderr(Stdio::null());
            quiet.spawn().unwrap()
        };
        let children: Vec<_> = players.iter_mut().map(start).collect();
        gate.unlock().unwrap();
        for mut child in children {
            assert!(child.wait().unwrap().success());
        }
        let before = players.len();
        players.retain(|(_, waiting)| waiting.exists());
        assert!(players.len() < before, "nobody could write the table");
    }
}

#[test]
fn a_crowd_of_players_loses_no_entry() {
    if !set_id_works() {
        return;
    }
    let host = Host::new(Install::Setgid);
    let players: Vec<_> = (0..CROWD as u32)
        .map(|it| host.player(61_100 + it))
        .collect();
    for round in 1..=20 {
        // Multiplying by an odd number shuffles who is best.
        let points = |index: u64| 10_000 * round + 5 * (index * (2 * round + 1) % CROWD);
        let entrants = (0..).zip(&players).map(|(index, player)| {
            (
                player.command(&["xmris", "-scores", "+display"]),
                player.hand_in(points(index)),
            )
        });
        submit_at_once(&host.file("xmris.score"), entrants.collect());
        let best = (0..CROWD).rev().take(11).map(|it| 10_000 * round + 5 * it);
        let file = fs::read_to_string(host.file("xmris.score")).unwrap();
        assert_eq!(sound_scores(&file)[..11], best.collect::<Vec<_>>());
        let recordings = shared_recordings(&host.file("xmris.recordings"));
        let has_recording = |it: u64| recordings.contains(&(61_100 + it as u32, points(it)));
        let listed = sound_scores(&file);
        assert!((0..CROWD).all(|it| has_recording(it) == listed.contains(&points(it))));
        for (index, player) in (0..).zip(&players) {
            assert_eq!(
                sound_scores(&player.home.read(".xmris.score"))[0],
                points(index)
            );
        }
    }
}

/// Each has a category of its own, so every single entry belongs in the table.
#[test]
fn a_crowd_loses_no_entry_from_a_table_in_our_format() {
    let host = Home::new();
    let (table, directory) = (
        host.write("scores/gnobots2.scores", ""),
        host.path("scores"),
    );
    let arguments = [
        "gnobots2",
        "-json",
        "+display",
        "-dir",
        directory.to_str().unwrap(),
    ];
    let homes: Vec<_> = (0..CROWD).map(|_| Home::new()).collect();
    for round in 1..=3 {
        let entrants = homes.iter().enumerate().map(|(index, home)| {
            let category = format!("a-long-name-so-that-the-file-outgrows-one-page-{index}");
            (
                home.command(&arguments),
                hand_in(home, &table, &category, round),
            )
        });
        submit_at_once(&table, entrants.collect());
        let scores = column(&host.run(&arguments).clean(), "all-time", "score");
        assert_eq!(scores, [round; CROWD as usize]);
    }
}

#[test]
fn kills_at_random_moments_damage_nothing() {
    let home = Home::new();
    let rivals: String = (0..10)
        .map(|it| format!("{it} 10000 1 1 rival {it}\n"))
        .collect();
    home.write(TABLE, sealed(&rivals, ""));
    let start = |points| {
        hand_in_recorded(&home, &home.path(TABLE), "xmris", points, points);
        let mut command = home.command(&["xmris", "-scores", "+display"]);
        command.stdout(Stdio::null()).stderr(Stdio::piped());
        command.spawn().unwrap()
    };
    let began = Instant::now();
    start(10_005).wait().unwrap();
    // Follows the length of a run on this machine, so that kills fall all through one.
    let mut span = began.elapsed();
    let mut points = 10_005;
    for kill in 0..500 {
        points += 5;
        let mut child = start(points);
        thread::sleep(span * (kill * 61 % 100) / 100);
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        span = span.mul_f64(if output.status.success() { 0.9 } else { 1.02 });
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let shared = sound_scores(&home.read(TABLE));
        assert_eq!(shared.iter().filter(|&&score| score == 10_000).count(), 10);
        assert!(!sound_scores(&home.read(&personal_file())).is_empty());
        let recordings = shared_recordings(&home.path("scores/xmris.recordings"));
        assert!(recordings.contains(&(getuid().as_raw(), shared[0])));
        assert!(recordings.len() <= 2, "{recordings:?}");
        // Spares the next run its three seconds' wait.
        let _ = fs::remove_file(home.path("scores/xmris.lock"));
    }
    let listing = xmris(&home, &["-json"]).clean();
    let latest: Vec<_> = (0..11).map(|it| points - 5 * it).collect();
    assert_eq!(column(&listing, "personal", "score"), latest);
    assert_eq!(column(&listing, "all-time", "uid")[0], getuid().as_raw());
}

#[test]
fn a_game_that_is_killed_while_replacing_its_entry_keeps_exactly_one() {
    let cases = [
        ("xmris", TABLE, sealed("5 5000000 1 1 rival\n", "")),
        ("wbtris", "WBTRIS.scores", "1/rival/5000000/1/1\n".into()),
    ];
    for (game, table, rival) in cases {
        let home = Home::new();
        let table = home.write(table, rival);
        let arguments = [game, "-json", "+display"];
        let mut span = Duration::from_millis(10);
        for kill in 0..150 {
            let points = 10_000 + 5 * u64::from(kill);
            hand_in_recorded(&home, &table, game, 7, points);
            let mut command = home.command(&arguments);
            let mut child = command.stdout(Stdio::null()).spawn().unwrap();
            thread::sleep(span * (kill * 61 % 100) / 100);
            child.kill().unwrap();
            let finished = child.wait().unwrap().success();
            span = span.mul_f64(if finished { 0.9 } else { 1.05 });
            let _ = fs::remove_file(home.path("scores/xmris.lock"));
            // Otherwise the next score arrives on top of the unfinished work.
            if kill % 3 == 0 {
                let listing = home.run(&arguments).clean();
                assert_eq!(column(&listing, "all-time", "score"), [5_000_000, points]);
                assert_eq!(column(&listing, "personal", "score"), [points]);
                let path = column(&listing, "all-time", "recording").remove(1);
                let path = Path::new(path.as_str().unwrap());
                assert_eq!(fs::read_to_string(path).unwrap(), points.to_string());
                assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
            }
        }
    }
}
