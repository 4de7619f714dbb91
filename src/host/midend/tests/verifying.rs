//! Replaying another player's recording, which may hold anything.

use std::time::Duration;

use super::recordings::VERSION_1;
use super::*;
use crate::host::midend::verify::{self, Verdict};

fn total(recording: &str, max_time: Duration) -> Result<usize, Verdict> {
    verify::replay::<Toy>(recording.as_bytes(), max_time).map(|dice| dice.total)
}

#[test]
fn the_moves_count_and_not_the_stated_outcome() {
    let boastful = VERSION_1.replace("total 7", "total 700");
    assert_eq!(total(&boastful, Duration::from_secs(600)), Ok(7));
}

#[test]
fn what_no_live_game_leaves_disagrees() {
    for (from, to) in [
        ("dice", "chess"),
        ("\"stop\"", "x"),
        ("1,\"game\"", "2,\"undone\":true,\"game\""),
        (VERSION_1, ""),
    ] {
        let verdict = total(&VERSION_1.replace(from, to), Duration::from_secs(600));
        assert!(matches!(verdict, Err(Verdict::Disagrees(_))), "{to}");
    }
}

#[test]
fn what_is_too_new_or_too_much_work_is_not_checked() {
    for (from, to, seconds, cause) in [
        ("rules\":1", "rules\":3", 600, "rules version 3"),
        ("[2,", "[2000001,", 600, "2000000 actions"),
        ("[2,", "[1000000,", 0, "0 seconds"),
    ] {
        let verdict = total(&VERSION_1.replace(from, to), Duration::from_secs(seconds));
        assert!(
            matches!(&verdict, Err(Verdict::Unchecked(why)) if why.contains(cause)),
            "{verdict:?}"
        );
    }
}
