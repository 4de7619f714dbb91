use std::fs;
use std::time::{Duration, SystemTime};

use super::format::Release4;
use super::*;
use crate::base::Rng;
use crate::scores::testing::{Account, NOW, TestHost};
use crate::scores::{Clock, Commands, DateOrder, Format};

fn points(points: u64) -> Score {
    score(Category::MAIN, points, 3, 61)
}

fn sealed(lines: &[u8], order: &str) -> Vec<u8> {
    let sum: u32 = lines.iter().copied().map(u32::from).sum();
    [lines, format!("+{sum}{order}\n").as_bytes()].concat()
}

fn rows(account: &Account, table: Table) -> Vec<String> {
    let row = |entry: &&Entry| format!("{} {}", entry.value(SCORE), entry.name);
    let store = account.store();
    store
        .tables()
        .table(&Category::MAIN, table)
        .iter()
        .map(row)
        .collect()
}

#[test]
fn the_samples_give_the_originals_listing() {
    let Some(samples) = crate::base::testing::sample("scores") else {
        return;
    };
    let host = TestHost::new(&SPEC).unwrap();
    for (name, format) in [
        ("xmris.score", Release4::Shared),
        ("xmris-player1", Release4::Personal),
    ] {
        let bytes = fs::read(samples.join(name)).unwrap();
        let contents = format.read(&bytes).unwrap();
        assert_eq!(format.write(&contents.entries, contents.order), bytes);
        fs::write(host.shared(name), bytes).unwrap();
    }
    let expected = r#"Roll of honour
    84250  12  21'05" player2
    45600   7  12'34" player1
    30115   5   8'09" player3
    10000   2   3'05" player4
Today's contenders
    30115   5   8'09" player3
     7350   2   2'21" player5
player1's personal best
    45600   7  12'34" 09:05  6 Mar 94
    21050   4   6'42" 17:30 14 Feb 94
     6400   1   1'35" 08:45 28 Nov 93
"#;
    let said = host.account(7001, "player1", b"").run(&Commands::default());
    assert_eq!(said, Ok((expected.into(), String::new())));
}

#[test]
fn a_game_is_written_as_the_original_would() {
    let host = TestHost::new(&SPEC).unwrap();
    let james = host.account(7001, "jj", b"James Jones,room 4");
    assert_eq!(james.listing(), "Nobody ever plays with me.\n");
    assert_eq!(fs::read_dir(host.shared("")).unwrap().count(), 0);
    james.play(points(12_347));
    let line = format!("{NOW} 12345 3 61 James Jones\n");
    let label = format!("{NOW} 12345 3 61 23:00 21 Jul 96\n");
    let file = |name| fs::read(host.shared(name)).unwrap();
    assert_eq!(
        file("xmris.score"),
        sealed(line.repeat(2).as_bytes(), "    ")
    );
    assert_eq!(file("xmris-jj"), sealed(label.as_bytes(), ""));
    assert!(james.listing().contains("James Jones' personal best\n"));
    assert!(!host.shared("xmris.lock").exists());
}

#[test]
fn the_reader_is_as_lenient_as_the_original() {
    let lines = b"1  10004   2 3   Ann Lee\n2 50 1 J\xf6rg\n";
    let bytes = [&sealed(lines, "  YMD")[..], b"00 9 stale\n+12\n"].concat();
    let contents = Release4::Shared.read(&bytes).unwrap();
    assert_eq!(
        (contents.damage, contents.order),
        (None, DateOrder::parse("YMD"))
    );
    let canonical = sealed(b"1 10000 2 3 Ann Lee\n2 50 1 0 J\xf6rg\n", " YMD");
    assert_eq!(
        Release4::Shared.write(&contents.entries, contents.order),
        canonical
    );
    for empty in ["", "+0\n+8182\n", "\n\n"] {
        assert_eq!(
            Release4::Shared.read(empty.as_bytes()),
            Ok(Default::default())
        );
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_kept() {
    let long_name = format!("1 5 1 1 {}", "n".repeat(33));
    let long_line = format!("1 5 1 1 {}n", " ".repeat(62));
    for bad in [
        "1 0 1 1 a",
        "1 5 0 1 a",
        "words",
        "",
        &long_name,
        &long_line,
        "8379800000000 123437000000 5184467440737 no room for seconds",
    ] {
        let bytes = sealed(format!("1 5 1 1 a\n{bad}\n2 5 1 1 b\n").as_bytes(), "");
        let contents = Release4::Personal.read(&bytes).unwrap();
        assert_eq!(contents.damage, Some((2, "not a score line")), "{bad}");
        assert_eq!(contents.entries.len(), 2);
    }
}

#[test]
fn whatever_is_written_reads_back_whole() {
    let mut rng = Rng::new(3);
    for _ in 0..2000 {
        let mut number = || rng.next_u64() >> rng.below(64);
        let mut entry = Entry {
            stamp: Some(number() as i64 & 0xffff_ffff),
            values: vec![number().max(5), number(), number()],
            name: Name::new(format!("{}é", number()).repeat(3)),
            ..Entry::default()
        };
        Release4::Shared.fit(&mut entry);
        let mut bytes = Release4::Shared.write(std::slice::from_ref(&entry), None);
        let contents = Release4::Shared.read(&bytes).unwrap();
        assert_eq!((contents.entries, contents.damage), (vec![entry], None));
        let at = rng.below(bytes.len());
        bytes[at] = rng.next_u64() as u8;
        assert!(Release4::Shared.read(&bytes).is_ok());
    }
}

#[test]
fn equal_scores_and_equal_names_stay_apart() {
    let host = TestHost::new(&SPEC).unwrap();
    fs::write(
        host.shared("xmris.score"),
        sealed(b"5 20000 1 1 Old\n5 20000 1 1 Older\n", ""),
    )
    .unwrap();
    let one = host.account(7001, "js1", b"John Smith");
    let other = host.account(7002, "js2", b"John Smith");
    one.play(points(20_000));
    other.play(points(20_000));
    other.play(points(15_000));
    assert_eq!(rows(&one, Table::Today), ["20000 John Smith"; 2]);
    // The newer ranks higher, and only its own player's entry is renamed.
    let renamed = ["20000 js2", "20000 John Smith", "20000 Old", "20000 Older"];
    assert_eq!(rows(&other.named_by_login(), Table::AllTime), renamed);
    assert_eq!(rows(&one, Table::AllTime), renamed);
}

#[test]
fn older_entries_go_by_name_and_others_keep_their_bytes() {
    let host = TestHost::new(&SPEC).unwrap();
    let lines = b"6 30000 1 1 J\xf6rg\x1b[2J\n5 20000 1 1 ann\n";
    fs::write(host.shared("xmris.score"), sealed(lines, " DMY")).unwrap();
    let ann = host.account(7001, "ann", b"Ann Lee");
    assert!(ann.listing().contains("0'01\" ann\n"));
    assert_eq!(
        fs::read(host.shared("xmris.score")).unwrap(),
        sealed(lines, " DMY")
    );
    // Starting a game renames them, as the manual says.
    drop(ann.store());
    let listing = ann.listing();
    let expected = "Roll of honour\n    30000   1   0'01\" Jörg?[2J\n    20000   1   0'01\" Ann Lee\n\
        Everyone's busy today.\nAnn Lee's personal best\n    20000   1   0'01\" 00:00  1 Jan 70\n";
    assert_eq!(listing, expected);
    let lines = b"6 30000 1 1 J\xf6rg\x1b[2J\n5 20000 1 1 Ann Lee\n";
    assert_eq!(
        fs::read(host.shared("xmris.score")).unwrap(),
        sealed(lines, " DMY")
    );
}

#[test]
fn tables_hold_eleven_and_personal_bests_outlive_the_roll() {
    let host = TestHost::new(&SPEC).unwrap();
    let first = host.account(7000, "first", b"");
    first.play(points(9995));
    assert_eq!(rows(&first, Table::AllTime), [""; 0]);
    first.play(points(10_000));
    assert_eq!(rows(&first, Table::AllTime), ["10000 first"]);
    for number in 1..=11 {
        let account = host.account(7000 + number, &format!("p{number}"), b"");
        account.play(points(10_000 + 5 * u64::from(number)));
    }
    for table in [Table::AllTime, Table::Today] {
        assert_eq!(rows(&first, table)[10..], ["10005 p1"]);
    }
    assert_eq!(rows(&first, Table::Personal).len(), 2);
}

#[test]
fn a_recent_entry_survives_for_players_in_other_time_zones() {
    let host = TestHost::new(&SPEC).unwrap();
    let (recent, stale) = (NOW - 23 * 3600 - 1, NOW - 26 * 3600);
    let lines = format!("{recent} 500 1 1 east\n{stale} 500 1 1 gone\n");
    fs::write(host.shared("xmris.score"), sealed(lines.as_bytes(), "")).unwrap();
    let ann = host.account(7001, "ann", b"");
    ann.play(points(100));
    assert_eq!(rows(&ann, Table::Today), ["100 ann"]);
    let text = fs::read_to_string(host.shared("xmris.score")).unwrap();
    assert!(text.contains("east") && !text.contains("gone"));
}

#[test]
fn a_player_whose_clock_is_wrong_drops_nobody_from_todays_table() {
    const DAYS: i64 = 24 * 3600;
    fn off_by<const SECONDS: i64>() -> Clock {
        let (now, zone) = (NOW + SECONDS, |_| 0);
        Clock { now, zone }
    }
    for clock in [off_by::<{ -2 * DAYS }>, off_by::<{ 2 * DAYS }>] {
        let host = TestHost::new(&SPEC).unwrap();
        let ann = host.account(7001, "ann", b"");
        ann.play(points(500));
        let table = fs::File::open(host.shared("xmris.score")).unwrap();
        let written = SystemTime::UNIX_EPOCH + Duration::from_secs(NOW.unsigned_abs());
        table.set_modified(written).unwrap();
        (host.account(7002, "bob", b"").with_clock(clock)).play(points(900));
        assert_eq!(rows(&ann, Table::Today), ["500 ann"]);
    }
}

#[test]
fn own_gardens_stay_out_of_the_originals_files() {
    let host = TestHost::new(&SPEC).unwrap();
    let ann = host.account(7001, "ann", b"");
    ann.play(score(Category::own("", "a"), 50_000, 2, 5));
    let expected =
        "ann's personal best (own data af63dc4c)\n    50000   2   0'05\" 23:00 21 Jul 96\n";
    assert_eq!(ann.listing(), expected);
    assert_eq!(fs::read_dir(host.shared("")).unwrap().count(), 0);
    assert!(ann.home("data/xmris.personal").exists());
}

#[test]
fn a_resumed_game_replaces_an_entry_whose_stamp_was_raised() {
    let host = TestHost::new(&SPEC).unwrap();
    let [ann, bob] = [(7001, "ann"), (7002, "bob")].map(|it| host.account(it.0, it.1, b""));
    bob.play(points(20_000).recorded(1, "bob's".into()));
    ann.play(points(20_002).recorded(1, "so far".into()));
    assert_eq!(ann.recordings(Table::AllTime), ["so far", ""]);
    // Lower, so that the old entry would stay on top if it were not removed.
    ann.play(points(15_000).recorded(1, "whole".into()));
    for table in [Table::AllTime, Table::Today] {
        assert_eq!(rows(&bob, table), ["20000 bob", "15000 ann"]);
        assert_eq!(ann.recordings(table), ["", "whole"]);
    }
    assert_eq!(ann.recordings(Table::Personal), ["whole"]);
    assert_eq!(ann.kept_recordings(), ["whole"]);
}

#[test]
fn a_recording_follows_the_home_file_into_another_directory() {
    let host = TestHost::new(&SPEC).unwrap();
    let ann = host.account(7001, "ann", b"");
    ann.play(points(200).recorded(1, "best".into()));
    ann.play(points(100).recorded(2, "second".into()));
    fs::rename(host.shared("xmris-ann"), ann.home(".xmris.score")).unwrap();
    let elsewhere = ann.with_directory(ann.home(""));
    drop(elsewhere.store());
    assert_eq!(ann.recordings(Table::Personal), ["best"]);
    assert_eq!(elsewhere.recordings(Table::Personal), ["best", "second"]);
}
