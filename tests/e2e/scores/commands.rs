//! Listing and maintenance.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::json;

use super::*;
use crate::harness::{Desktop, sample};

/// The tester has games of March 1994, February 1994 and November 1993.
fn veteran(order: &str) -> Home {
    let home = Home::new();
    let shared = format!(
        "818799300 84250 12 1265 Pat Doe\n762944730 45600 7 754 {}\n739803600 10000 2 185 p4\n",
        login()
    );
    home.write(TABLE, sealed(&shared, order));
    let personal = "762944730 45600 7 754 a\n761247000 21050 4 402 b\n754476312 6400 1 95 c\n";
    home.write(&personal_file(), sealed(personal, ""));
    home
}

#[test]
fn the_samples_are_listed_in_the_originals_layout() {
    let Some(samples) = sample("scores") else {
        return;
    };
    let home = Home::new();
    let shared = fs::read_to_string(samples.join("xmris.score")).unwrap();
    home.write(TABLE, &shared);
    home.write(
        &personal_file(),
        fs::read(samples.join("xmris-player1")).unwrap(),
    );
    let expected = r#"Roll of honour
    84250  12  21'05" player2
    45600   7  12'34" player1
    30115   5   8'09" player3
    10000   2   3'05" player4
Everyone's busy today.
LOGIN's personal best
    45600   7  12'34" 09:05  6 Mar 94
    21050   4   6'42" 17:30 14 Feb 94
     6400   1   1'35" 08:45 28 Nov 93
"#;
    let expected = expected.replace("LOGIN", &login()).replace("s's", "s'");
    assert_eq!(xmris(&home, &["-scores"]).clean(), expected);
    assert_eq!(home.read(TABLE), shared);
}

#[test]
fn json_has_every_field() {
    let home = veteran(" DMY");
    let listing: Value =
        serde_json::from_str(&xmris(&home, &["-scores", "-json"]).clean()).unwrap();
    assert_eq!(
        (&listing["version"], &listing["file"]),
        (&json!(1), &json!(home.path(TABLE)))
    );
    let best = json!({
        "rank": 1, "name": "Pat Doe", "uid": null, "stamp": 818_799_300, "date": "1995-12-12",
        "score": 84250, "garden": 12, "seconds": 1265, "recording": null,
    });
    assert_eq!(listing["tables"][0]["entries"][0], best);
}

#[test]
fn a_closed_pipe_ends_a_listing_quietly() {
    let home = veteran("");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Output::of(
        home.command(&["xmris", "-scores", "+display"])
            .stdout(writer),
    )
    .clean();
}

#[test]
fn resources_come_from_the_display_if_there_is_one() {
    let desktop = Desktop::new();
    let (home, other) = (&desktop.home, veteran(""));
    let resource = format!("Xmris.Dir: {}\n", other.path("scores").display());
    home.write("resources", resource);
    desktop.tool("xrdb", &["-nocpp", "resources"]);
    assert!(desktop.run(&["xmris", "-s"]).clean().contains("Pat Doe"));
    let nobody = "Nobody ever plays with me.\n";
    assert_eq!(desktop.run(&["xmris", "-s", "-nodisplay"]).clean(), nobody);

    let output = other.run(&["xmris", "-scores"]);
    assert_eq!((output.status, output.stderr.lines().count()), (Some(0), 1));
    assert!(output.stderr.contains("display") && output.stdout.contains("Pat Doe"));
}

#[test]
fn an_expired_best_gives_way_to_the_next() {
    let home = veteran("");
    let before = home.read(TABLE);
    let rehearsal = xmris(&home, &["-expire", "+1mar94", "-dryrun"]);
    assert_eq!(
        rehearsal.stderr,
        "xmris: would expire 2 entries (1 shared, 1 personal)\n"
    );
    assert_eq!(home.read(TABLE), before);
    let output = xmris(&home, &["-expire", "+1mar94"]);
    assert_eq!(
        output.stderr,
        "xmris: expired 2 entries (1 shared, 1 personal)\n"
    );
    assert!(output.stdout.starts_with("Roll of honour\n"));
    assert_eq!(listed(&home, "all-time"), [84250, 21050, 10000]);
    assert_eq!(listed(&home, "personal"), [21050, 6400]);
    xmris(&home, &["-expire", "+1994-01-01"]);
    assert_eq!(sound_scores(&home.read(TABLE)), [84250, 10000]);
}

#[test]
fn a_date_is_local_midnight() {
    let home = Home::new();
    // 23:30 UTC on 30 June 1996, which summer time makes July.
    home.write(&personal_file(), sealed("836177400 500 1 1 a\n", ""));
    for (zone, said) in [
        ("UTC", "1 entry"),
        ("GMT0BST,M3.5.0/1,M10.5.0", "0 entries"),
    ] {
        let mut command = home.command(&["xmris", "+display", "-expire", "1jul96", "-dryrun"]);
        assert!(
            Output::of(command.env("TZ", zone)).stderr.contains(said),
            "{zone}"
        );
    }
}

#[test]
fn a_refused_date_changes_nothing() {
    let home = veteran("    ");
    let files = || [TABLE, &personal_file()].map(|name| home.read(name));
    let before = files();
    let cases = [
        ("31feb93", "no such day"),
        ("", "empty"),
        ("days", "needs a number"),
        ("5/6/7", "no order is stored"),
    ];
    for (date, why) in cases {
        let output = xmris(&home, &["-expire", date, "-remove", "p4"]);
        assert_eq!((output.status, output.stdout.as_str()), (Some(1), ""));
        assert!(output.stderr.contains(why), "{output:?}");
        assert_eq!(files(), before);
    }
}

#[test]
fn an_order_is_stored_by_the_first_date_that_shows_one_or_by_format() {
    let home = veteran("    ");
    for date in ["11jun90", "1990-06-14", "3/14/90", "14/3/90"] {
        assert_eq!(
            xmris(&home, &["-expire", date]).stderr,
            "xmris: expired 0 entries\n"
        );
    }
    assert!(home.read(TABLE).ends_with(" MDY\n"));
    assert!(
        xmris(&home, &["-expire", "5/6/90"])
            .stderr
            .contains("MDY it is 6 May 1990")
    );
    xmris(&home, &["-format", "DMY"]).clean();
    assert!(
        xmris(&home, &["-expire", "5/6/90"])
            .stderr
            .contains("DMY it is 5 June 1990")
    );
}

#[test]
fn the_owner_expires_and_removes_others() {
    let home = veteran("");
    xmris(&home, &["-expire", "1y", "-user", "Pat Doe"]);
    assert_eq!(listed(&home, "all-time"), [45600, 10000]);
    xmris(&home, &["-expire", "1jul93", "-all"]);
    assert_eq!(listed(&home, "all-time"), [45600]);

    let home = veteran("");
    let theirs = home.write("scores/xmris-p4", sealed("739803600 10000 2 185 a\n", ""));
    let rehearsal = xmris(&home, &["-remove", "p4", "-dryrun"]);
    assert_eq!(
        rehearsal.stderr,
        "xmris: would remove 2 entries (1 shared, 1 personal)\n"
    );
    assert!(theirs.exists() && home.read(TABLE).contains("p4"));
    let cases = [
        ("p4", "Removed 'p4'\n"),
        ("p4", "No entry or personal score table for 'p4'\n"),
        ("Pat Doe", "Removed 'Pat Doe', no personal score table\n"),
        (&login(), "Removed '"),
    ];
    for (name, said) in cases {
        let output = xmris(&home, &["-remove", name]);
        assert!(output.stdout.starts_with(said), "{output:?}");
    }
    assert!(!theirs.exists());
    assert_eq!(
        xmris(&home, &["-scores"]).clean(),
        "Nobody ever plays with me.\n"
    );
}

#[test]
fn a_name_to_remove_cannot_lead_out_of_the_directory() {
    let home = veteran("");
    let kept = home.write("kept", "");
    symlink(home.path(""), home.path("scores/xmris-x")).unwrap();
    xmris(&home, &["-remove", "x/kept"]);
    assert!(kept.exists());
}

#[test]
fn options_that_make_no_sense_are_refused() {
    let home = Home::new();
    let cases: [&[&str]; 6] = [
        &[],
        &["-format", "DDY"],
        &["-scores", "-all"],
        &["-scores", "-dryrun"],
        &["-remove", ""],
        &["-expire", "1", "-all", "-user", "p4"],
    ];
    for arguments in cases {
        assert_eq!(xmris(&home, arguments).status, Some(2), "{arguments:?}");
    }
}
