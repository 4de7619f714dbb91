//! `xarcade scores doctor`. Each fault must be gone once its command has been run.

use std::fs::File;

use super::machine::Machine;
use super::*;
use crate::harness::SCORE_DIRECTORY;

/// What breaks a set-up, from within the score directory, and what the doctor then says.
const FAULTS: [(&str, &str); 17] = [
    ("chmod g-s $BINARY", "no setgid bit"),
    ("chgrp root $BINARY; chmod g+s $BINARY", "setgid root"),
    ("chmod u+s $BINARY", "setuid root"),
    ("mount --bind -o nosuid /usr/local /usr/local", "nosuid"),
    ("mount --bind -o ro $PWD $PWD", "read-only"),
    ("gpasswd -a ann games", "ann is in the group games"),
    ("chmod 777 .", "mode 777"),
    ("chmod g-s $BINARY; chmod 777 .", "no setgid bit"),
    ("chmod 700 ..", "cannot enter"),
    ("chmod 644 wbtris.scores", "mode 644"),
    ("chown ann xmris.owners", "ann:games"),
    ("rm wbtris.recordings", "missing"),
    ("ln xmris.score spare", "hard link"),
    ("ln -sf spare gnobots2.scores", "not a plain file"),
    (
        "echo rubbish >> wbtris.scores; sed -i 2irubbish wbtris.scores",
        "damaged",
    ),
    ("echo rubbish > xmris.recordings", "recordings"),
    ("touch -d yesterday xmris.lock", "left behind"),
];

#[test]
fn each_fault_is_named_and_its_command_mends_it() {
    let Some(machine) = Machine::installed() else {
        return;
    };
    let (root, ann) = (machine.root(), machine.add_user("ann", "-U"));
    ann.enter("wbtris.scores", [500]);
    for (damage, cause) in FAULTS {
        root.succeed(&format!(
            "cd {SCORE_DIRECTORY}; BINARY=/usr/local/bin/xarcade; {damage}"
        ));
        let output = root.run("xarcade scores doctor --json");
        let report: Value = serde_json::from_str(&output.stdout).unwrap();
        let faults = report["faults"].as_array().unwrap();
        let is_named = |it: &Value| it["cause"].as_str().unwrap().contains(cause);
        assert!(faults.iter().any(is_named), "{damage}: {report}");
        assert_eq!(output.status, Some(1));
        for fault in faults {
            root.succeed(fault["remedy"].as_str().unwrap());
        }
        let after = root.run("xarcade scores doctor");
        assert_eq!(after.status, Some(0), "{damage}: {after:?}");
    }
    ann.enter("wbtris.scores", [600]);
    let listing = root.run("xarcade scores --json");
    assert_eq!(column(listing, "wbtris", "all-time", "score"), [600, 500]);
}

#[test]
fn a_lock_that_is_kept_is_named() {
    let Some(machine) = Machine::installed() else {
        return;
    };
    let table = File::open(machine.score_file("gnobots2.scores")).unwrap();
    table.lock().unwrap();
    let output = machine.root().run("xarcade scores doctor --quiet");
    output.assert_fails("gnobots2.scores: locked by");
}
