//! The recordings that are shared with entries, and their bounds.

use super::*;

const MIB: usize = 1 << 20;
const ARCHIVE: &str = "times.recordings";

fn game(id: u64, field: &str, seconds: u64, recording: impl Into<Vec<u8>>) -> Score {
    time(field, seconds).recorded(id, recording.into())
}

/// The recording of each shared entry, as a player who has none finds it.
fn shared(host: &TestHost) -> Vec<Option<String>> {
    let store = host.account(7999, "onlooker", b"").store();
    let read = |entry| store.tables().shared_recording(entry).read().unwrap();
    let recordings = store.tables().shared_entries().iter().map(read);
    (recordings.map(|it| String::from_utf8(it?).ok())).collect()
}

fn some<const N: usize>(texts: [&str; N]) -> [Option<String>; N] {
    texts.map(|it| Some(it.to_owned()))
}

#[test]
fn a_recording_comes_and_goes_with_its_entry() {
    let host = TestHost::new(&TIMES).unwrap();
    let [ann, bob] = [(7001, "ann"), (7002, "bob")].map(|it| host.account(it.0, it.1, b""));
    ann.play(game(1, "small", 90, "first try"));
    // The same stamp and time as Ann's cannot touch her recording.
    bob.play(game(1, "small", 90, "Bob's"));
    assert_eq!(shared(&host), some(["first try", "Bob's"]));
    ann.play(game(2, "small", 95, "worse"));
    ann.play(game(3, "small", 80, "better"));
    assert_eq!(shared(&host), some(["better", "Bob's"]));
    let file = fs::read_to_string(host.shared(ARCHIVE)).unwrap();
    let index = file.lines().filter(|line| line.contains(" 7001 "));
    assert_eq!(index.count(), 1);
}

#[test]
fn one_player_has_a_bounded_share_and_displaces_nobody() {
    let host = TestHost::new(&TIMES).unwrap();
    let [ann, bob] = [(7001, "ann"), (7002, "bob")].map(|it| host.account(it.0, it.1, b""));
    ann.play(game(1, "a", 90, "Ann's"));
    bob.play(game(1, "b", 1, "x".repeat(2 * MIB + 1)));
    for (id, field) in (2..).zip(["c", "d", "e", "f"]) {
        bob.play(game(id, field, 1, "x".repeat(2 * MIB)));
    }
    let lengths: Vec<_> = (shared(&host).iter())
        .map(|it| it.as_ref().map_or(0, String::len))
        .collect();
    assert_eq!(lengths, [5, 0, 2 * MIB, 2 * MIB, 0, 0]);
    assert!(host.shared(ARCHIVE).metadata().unwrap().len() < 5 * MIB as u64);
}

#[test]
fn a_file_of_recordings_that_cannot_be_used_costs_no_score_and_is_left_alone() {
    for content in ["rubbish", "xarcade-recordings 2\n"] {
        let host = TestHost::new(&TIMES).unwrap();
        fs::write(host.shared(ARCHIVE), content).unwrap();
        let ann = host.account(7001, "ann", b"");
        ann.play(game(1, "small", 90, "Ann's"));
        assert!(ann.listing().starts_with("Best of all time: small"));
        assert_eq!(fs::read_to_string(host.shared(ARCHIVE)).unwrap(), content);
    }
}

#[test]
fn version_2_of_our_format_and_version_1_of_the_recordings_stay_readable() {
    let host = TestHost::new(&TIMES).unwrap();
    let table = include_bytes!("../../../tests/fixtures/scores/version-2.scores");
    let contents = Native.read(table).unwrap();
    let owners: Vec<_> = contents.entries.iter().map(|it| it.owner.clone()).collect();
    let logins = [(7001, "zoe"), (7002, "ann lee")].map(|it| Owner::Account(it.0, Name::new(it.1)));
    assert_eq!(owners, [&logins[..], &[Owner::Uid(7003)]].concat());
    assert_eq!(Native.write(&contents.entries, contents.order), table);

    // The fixture leaves out the index's unused lines, which are zeros.
    let mut archive = include_bytes!("../../../tests/fixtures/scores/recordings-1.index").to_vec();
    archive.resize(128 << 10, 0);
    archive.extend(b"Zoe's gameAnn's game, altered");
    fs::write(host.shared("times.scores"), table).unwrap();
    fs::write(host.shared(ARCHIVE), archive).unwrap();
    let store = host.account(7999, "onlooker", b"").store();
    let read = |at: usize| {
        let tables = store.tables();
        tables.shared_recording(&tables.shared_entries()[at]).read()
    };
    assert_eq!(read(0), Ok(Some(b"Zoe's game".into())));
    assert!(read(1).unwrap_err().to_string().contains("damaged"));
    assert_eq!(read(2), Ok(None));
}
