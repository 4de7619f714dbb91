//! What the player is told when a file cannot be used.

use super::*;

fn game(seconds: u64) -> Score {
    time("small", seconds).recorded(1, vec![1])
}

fn notices_after(store: &mut Store, score: Score) -> Vec<String> {
    store.submit(score);
    finish(store);
    store.take_notices()
}

#[test]
fn with_no_home_the_shared_entry_is_still_made_and_replaced() {
    let host = TestHost::new(&TIMES).unwrap();
    let mut ann = host.account(7001, "ann", b"");
    ann.0.data = "/dev/null/xarcade".into();
    let mut store = ann.store();
    for seconds in [9, 12] {
        let said = notices_after(&mut store, game(seconds));
        assert_eq!(said, ["Your score could not be saved in every table."]);
    }
    assert!(host.account(7002, "bob", b"").listing().contains("0:12"));
}

#[test]
fn a_lost_score_is_never_said_to_be_kept() {
    let host = TestHost::new(&TIMES).unwrap();
    let mut ann = host.account(7001, "ann", b"");
    ann.0.data = "/dev/null/xarcade".into();
    fs::create_dir(host.shared("times.scores")).unwrap();
    let mut store = ann.store();
    assert_eq!(store.take_notices(), ["A score file cannot be used."]);
    let said = notices_after(&mut store, game(9));
    assert_eq!(said, ["Your score could not be saved."]);
    assert!(!ann.run(&Commands::default()).unwrap().1.contains("kept"));
}

#[test]
fn each_score_that_waits_is_said_to() {
    let host = TestHost::new(&TIMES).unwrap();
    let ann = host.account(7001, "ann", b"");
    let mut store = ann.store();
    fs::create_dir(host.shared("times.scores")).unwrap();
    for seconds in [9, 8] {
        let said = notices_after(&mut store, game(seconds));
        assert_eq!(
            said,
            ["A score file cannot be written. Your score waits for it."]
        );
    }
    let (_, warning) = ann.run(&Commands::default()).unwrap();
    assert!(warning.contains("your scores are kept in your own files"));
}

#[test]
fn a_lost_recording_and_a_damaged_table_are_told() {
    let host = TestHost::new(&TIMES).unwrap();
    let ann = host.account(7001, "ann", b"");
    fs::create_dir(ann.home("data")).unwrap();
    fs::write(ann.home("data/recordings"), "").unwrap();
    fs::write(host.shared("times.scores"), "damaged\n").unwrap();
    let mut store = ann.store();
    let said = store.take_notices();
    assert_eq!(
        said,
        ["A score file is damaged, so entries may be missing."]
    );
    let expected = [
        "A damaged score file was copied, to be repaired.",
        "The recording of your game could not be kept.",
    ];
    assert_eq!(notices_after(&mut store, game(9)), expected);
}

#[test]
fn a_damaged_pending_file_is_reported_until_a_score_sets_it_aside() {
    let sound = include_str!("../../../tests/fixtures/scores/pending-2.json");
    let [no_values, no_category] =
        [("90,4", ""), ("small@", "sm all@")].map(|(from, to)| sound.replace(from, to));
    for text in ["", &sound[..40], &no_values, &no_category] {
        let host = TestHost::new(&TIMES).unwrap();
        let ann = host.account(7001, "ann", b"");
        let [file, later] = ["1.json", "2.json"].map(|it| ann.0.pending().join(it));
        fs::create_dir_all(ann.0.pending()).unwrap();
        fs::write(&file, text).unwrap();
        fs::write(&later, r#"{"version":3}"#).unwrap();
        let warnings = || ann.run(&Commands::default()).unwrap().1;
        assert!(
            warnings().contains("1.json:1: damaged: not a waiting score"),
            "{text}"
        );
        assert!(file.exists());
        ann.play(game(9));
        assert_eq!(warnings(), "");
        let copy = file.with_added_extension("damaged");
        assert_eq!(fs::read_to_string(copy).unwrap(), text);
        assert!(later.exists());
    }
}
