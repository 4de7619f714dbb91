//! Listing and maintenance, among accounts that come and go.

use std::fs;

use super::machine::Machine;
use super::*;
use crate::harness::SCORE_DIRECTORY;
use crate::scores::sealed;

const MRIS: &str = "xmris.score";
const TETRIS: &str = "wbtris.scores";
const ROBOTS: &str = "gnobots2.scores";

macro_rules! machine {
    () => {
        match Machine::installed() {
            Some(machine) => machine,
            None => return,
        }
    };
}

fn all_time(machine: &Machine, game: &str, key: &str) -> Vec<Value> {
    let listing = machine.root().run("xarcade scores --json");
    column(listing, game, "all-time", key)
}

#[test]
fn only_the_owner_stores_a_date_order() {
    let machine = machine!();
    let (root, ann) = (machine.root(), machine.add_user("ann", "-U"));
    ann.enter(MRIS, [30_000]);
    ann.succeed("xmris +display -expire 93/1/13; xarcade scores expire 93/1/13");
    ann.run("xarcade scores format YMD")
        .assert_fails("Not owner");
    let ambiguous = "xmris +display -expire 30/11/26 -all";
    root.run(ambiguous).assert_fails("no order is stored");
    root.run("xarcade scores expire 30/11/26 --all")
        .assert_fails("no order");
    root.run("xarcade scores format DMY --quiet").clean();
    let output = root.run("xarcade scores expire 3/11/06 --all");
    assert!(output.stderr.contains("3 November 2006"), "{output:?}");
    assert_eq!(all_time(&machine, "xmris", "score"), [30_000]);
}

#[test]
fn a_dry_run_lists_what_would_go_and_a_real_one_can_be_undone() {
    let machine = machine!();
    let root = machine.root();
    for (login, points) in [("ann", 30_000), ("bob", 20_000)] {
        let user = machine.add_user(login, "-U");
        user.enter(MRIS, [points]);
        user.enter(ROBOTS, [points + 5]);
    }
    let everything = || root.run("xarcade scores; xmris +display -json").clean();
    let (files, listing) = (machine.score_files(), everything());
    for command in [
        "xarcade scores remove ann --dry-run",
        "xmris +display -remove ann -dryrun",
    ] {
        let text = root.succeed(command);
        assert!(
            text.contains("score 30000,") && !text.contains("score 2000"),
            "{text}"
        );
    }
    assert_eq!(machine.score_files(), files);

    let personal = fs::read(machine.score_file("xmris-ann")).unwrap();
    for (command, left) in [
        ("xarcade scores remove ann", 1),
        ("xarcade scores expire -1d --all", 0),
        ("xarcade scores expire -1d --user bob", 1),
        ("gnobots2 +display -expire -1d -all", 0),
    ] {
        let text = root.succeed(&format!("{command} 2>&1"));
        assert_eq!(all_time(&machine, "gnobots2", "score").len(), left);
        for (_, undo) in text
            .lines()
            .filter_map(|it| it.split_once("to restore it: "))
        {
            root.succeed(undo);
        }
        assert_eq!(everything(), listing, "{command}");
        assert_eq!(fs::read(machine.score_file("xmris-ann")).unwrap(), personal);
        root.run("xarcade scores doctor --quiet").clean();
    }
}

#[test]
fn a_restored_entry_has_its_recording_and_damage_to_that_is_reported() {
    let machine = machine!();
    let root = machine.root();
    let hand_in = |login, points| {
        let user = machine.add_user(login, "-U");
        user.hand_in(TETRIS, points, Some("no game at all"));
        user.run("wbtris +display -scores").clean();
    };
    let verdicts = || root.run("xarcade scores verify --quiet").stderr;
    hand_in("ann", 500);
    let before = verdicts();
    assert!(before.contains("DISAGREES"), "{before}");
    let text = root.succeed("xarcade scores remove ann --game wbtris");
    hand_in("bob", 400);
    root.succeed(text.split_once("to restore it: ").unwrap().1);
    assert_eq!(verdicts(), before);

    root.succeed(&format!(
        "truncate -s -1 {SCORE_DIRECTORY}/wbtris.recordings"
    ));
    assert!(verdicts().contains("damaged or cut short"));
}

#[test]
fn a_player_who_fills_a_table_costs_nobody_their_best() {
    let machine = machine!();
    machine.add_user("ann", "-U").enter(TETRIS, [500, 400]);
    machine.add_user("cy", "-U").enter(TETRIS, 9000..9012);
    assert_eq!(all_time(&machine, "wbtris", "login"), ["cy"; 10]);
    machine.root().succeed("xarcade scores remove cy");
    assert_eq!(all_time(&machine, "wbtris", "score"), [500]);
}

#[test]
fn players_of_one_name_are_told_apart_even_when_their_accounts_are_gone() {
    let machine = machine!();
    let root = machine.root();
    for (login, uid) in [("ann", 61_001), ("alee", 61_002), ("lee", 61_003)] {
        let user = machine.add_user(login, &format!("-U -u {uid} -c 'Ann Lee,Room 4,,'"));
        user.enter(MRIS, [uid]);
        user.enter(ROBOTS, [uid]);
    }
    for game in ["xmris", "gnobots2"] {
        let listing = root.succeed(&format!("{game} +display -scores"));
        assert!(listing.contains(" Ann Lee (alee)\n"), "{listing}");
        let by_name = root.run(&format!("{game} +display -remove 'Ann Lee'"));
        by_name.assert_fails("several players");
    }
    root.run("xarcade scores remove 'Ann Lee'")
        .assert_fails("several");
    root.run("xarcade scores remove amn")
        .assert_fails("no player");
    let mistyped = root.run("xmris +display -expire 1d -user amn");
    assert!(mistyped.status == Some(0) && mistyped.stderr.contains("no player"));

    root.succeed("userdel ann; userdel alee; userdel lee");
    for (who, left) in [
        ("alee", &["lee", "ann"][..]),
        ("61003", &["ann"]),
        ("'Ann Lee'", &[]),
    ] {
        root.succeed(&format!("xarcade scores remove {who}"));
        assert_eq!(all_time(&machine, "xmris", "login"), left);
        assert_eq!(all_time(&machine, "gnobots2", "login"), left);
    }
}

#[test]
fn an_entry_of_the_original_belongs_to_the_player_whose_file_holds_it() {
    let machine = machine!();
    let [ann, alee] = ["ann", "alee"].map(|it| machine.add_user(it, "-U -c 'Ann Lee'"));
    let table = sealed("762944730 45600 7 754 Ann Lee\n", "");
    fs::write(machine.score_file(MRIS), table).unwrap();
    let personal = sealed("762944730 45600 7 754 09:05  6 Mar 94\n", "");
    fs::write(machine.score_file("xmris-ann"), personal).unwrap();
    let share = format!("cd {SCORE_DIRECTORY}; chgrp games xmris-*; chmod 664 xmris-*");
    machine.root().succeed(&share);
    alee.succeed("xmris +display -expire 1d");
    assert_eq!(all_time(&machine, "xmris", "score"), [45_600]);
    ann.succeed("xmris +display -expire 1d");
    assert!(all_time(&machine, "xmris", "score").is_empty());
}

#[test]
fn a_listing_writes_nothing_and_a_new_login_owns_nothing_old() {
    let machine = machine!();
    let ann = machine.add_user("ann", "-U -u 61001 -c 'Alice,Room 4,,'");
    ann.enter(MRIS, [30_000]);
    ann.enter(ROBOTS, [30_000]);
    machine.root().succeed("userdel ann");
    let bob = machine.add_user("bob", "-U -u 61001 -c '& Roe'");
    let files = machine.score_files();
    for user in [&bob, &machine.root()] {
        let listings = "xmris +display -scores; gnobots2 +display -scores; xarcade scores
                        xarcade scores verify";
        user.run(listings).clean();
        let diagnosis = user.run("xarcade scores doctor --quiet");
        diagnosis.assert_fails("xmris-ann: has bob:");
        assert_eq!(user.succeed("ls -A"), "");
    }
    bob.succeed("xarcade scores expire -1d; xmris +display -scores -username");
    assert_eq!(machine.score_files(), files);
    for (game, table) in [("xmris", MRIS), ("gnobots2", ROBOTS)] {
        bob.enter(table, [20_000]);
        assert_eq!(all_time(&machine, game, "name"), ["Alice", "Bob Roe"]);
    }
}

#[test]
fn an_entry_in_a_file_that_cannot_be_written_is_not_said_to_be_gone() {
    let machine = machine!();
    let ann = machine.add_user("ann", "-U");
    ann.enter(ROBOTS, [500]);
    ann.succeed("chmod 444 .local/share/xarcade/gnobots2.personal");
    for command in ["gnobots2 +display -expire -1d", "xarcade scores expire -1d"] {
        let output = ann.run(command);
        assert!(!format!("{output:?}").contains("expired"), "{output:?}");
        output.assert_fails("nothing was changed");
    }
    assert_eq!(all_time(&machine, "gnobots2", "score"), [500]);
}
