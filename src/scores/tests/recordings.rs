//! Kept recordings, and the replacing of a game's entry.

use std::path::Path;

use super::*;
use crate::scores::recordings::MAX_BYTES;

/// The recording says which game and score it is.
fn game(id: u64, points: u64) -> Score {
    Score::new(Category::MAIN, [points, 1]).recorded(id, format!("{id}:{points}").into())
}

fn main_rows(account: &Account, table: Table) -> Vec<String> {
    rows(account.store().tables(), &Category::MAIN, table)
}

fn with_named_file(host: &TestHost, lines: &str) -> Account {
    let mut ann = host.account(7001, "ann", b"");
    fs::write(ann.home("named"), lines).unwrap();
    ann.0.named = Some((ann.home("named"), &Dateless));
    ann
}

fn named_file(account: &Account) -> String {
    fs::read_to_string(account.home("named")).unwrap()
}

fn count(folder: &Path) -> usize {
    fs::read_dir(folder).map_or(0, Iterator::count)
}

#[test]
fn a_player_finds_their_own_recordings_in_every_table() {
    let host = TestHost::new(&TYPED).unwrap();
    let [ann, bob] = [(7001, "ann"), (7002, "bob")].map(|it| host.account(it.0, it.1, b""));
    ann.play(game(1, 50));
    bob.play(game(2, 50).by("ann"));
    ann.play(game(3, 50));
    assert_eq!(ann.recordings(Table::Personal), ["1:50", "3:50"]);
    assert_eq!(ann.recordings(Table::AllTime), ["1:50", "", "3:50"]);
    assert_eq!(bob.recordings(Table::AllTime), ["", "2:50", ""]);

    let json = Commands {
        json: true,
        ..Commands::default()
    };
    let listing: serde_json::Value = serde_json::from_str(&bob.run(&json).unwrap().0).unwrap();
    let path = |rank: usize| listing["tables"][0]["entries"][rank]["recording"].as_str();
    assert_eq!(path(0), None);
    assert_eq!(fs::read(path(1).unwrap()).unwrap(), b"2:50");
}

#[test]
fn a_game_replaces_its_entry_at_once_and_nobody_elses() {
    let host = TestHost::new(&TYPED).unwrap();
    let [ann, bob] = [(7001, "ann"), (7002, "bob")].map(|it| host.account(it.0, it.1, b""));
    bob.play(game(1, 50));
    ann.play(game(1, 50));
    let mut store = ann.store();
    assert_eq!(store.submit(game(1, 70)).all_time, Some(0));
    assert_eq!(store.submit(game(1, 70).by("Zoë")).personal, Some(0));
    for _ in 0..2 {
        let table = |table| rows(store.tables(), &Category::MAIN, table);
        assert_eq!(table(Table::AllTime), ["70 Zoë", "50 bob"]);
        assert_eq!(table(Table::Personal), ["70 Zoë"]);
        finish(&mut store);
    }
    assert_eq!(store.take_notices(), [""; 0]);
    assert_eq!(main_rows(&bob, Table::AllTime), ["70 Zoë", "50 bob"]);
    assert_eq!(ann.kept_recordings(), ["1:70"]);
}

#[test]
fn a_worse_result_gives_the_shared_place_back_to_the_best() {
    let host = TestHost::new(&TIMES).unwrap();
    let ann = host.account(7001, "ann", b"");
    for (id, seconds) in [(1, 50), (2, 20), (2, 90)] {
        ann.play(game(id, seconds));
    }
    assert_eq!(ann.recordings(Table::AllTime), ["1:50"]);
    assert_eq!(ann.recordings(Table::Personal), ["1:50", "2:90"]);
}

#[test]
fn a_dateless_table_loses_only_the_games_own_line() {
    let host = TestHost::new(&TYPED).unwrap();
    let ann = with_named_file(&host, "50 1 ann\n");
    ann.play(game(1, 50));
    ann.play(game(2, 50));
    assert_eq!(named_file(&ann), "50 1 ann\n".repeat(3));
    ann.play(game(1, 60));
    ann.play(game(2, 50).by("bob"));
    assert_eq!(named_file(&ann), "60 1 ann\n50 1 ann\n50 1 bob\n");
    assert_eq!(ann.recordings(Table::AllTime), ["1:60", "", "2:50"]);
}

#[test]
fn a_waiting_score_is_replaced_too() {
    let host = TestHost::new(&TYPED).unwrap();
    let ann = host.account(7001, "ann", b"");
    ann.play(game(1, 10));
    let (table, aside) = (host.shared("typed.scores"), host.shared("aside"));
    fs::rename(&table, &aside).unwrap();
    fs::create_dir(&table).unwrap();
    ann.play(game(1, 20));
    ann.play(game(1, 30));
    assert_eq!(count(&ann.0.pending()), 1);
    fs::remove_dir(&table).unwrap();
    fs::rename(&aside, &table).unwrap();
    assert_eq!(ann.recordings(Table::AllTime), ["1:30"]);
    assert_eq!(ann.kept_recordings(), ["1:30"]);
    assert_eq!(count(&ann.0.pending()), 0);
}

/// Rebuilds each state that a kill can leave, from the files before and after a replacement.
#[test]
fn a_replacement_stopped_after_any_write_is_finished_by_the_next_run() {
    for (points, name) in [(70, "ann"), (50, "ann"), (50, "bob")] {
        for files_written in 0..=2 {
            let host = TestHost::new(&TYPED).unwrap();
            let ann = with_named_file(&host, "50 1 ann\n");
            ann.play(game(1, 50));
            let entry = ann.store().tables().with(game(1, points).by(name)).latest;
            let (entry, game, path) = (entry.unwrap(), Some(1), None);
            let score = pending::Pending { entry, game, path };
            score.save(&ann.0, b"new").unwrap();

            let list = |folder| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
            let tables = [ann.home("named"), ann.home("data/typed.personal")];
            let mut undone: Vec<_> = tables.into_iter().skip(files_written).collect();
            undone.extend(list(ann.0.pending()).filter(|it| it.extension().unwrap() == "json"));
            // A key that stays the same has been overwritten by then.
            undone.extend(list(ann.0.recordings()).filter(|_| (points, name) != (50, "ann")));
            let before: Vec<_> = undone.iter().map(|it| fs::read(it).unwrap()).collect();
            ann.listing();
            let finished = named_file(&ann);
            assert_eq!(finished.lines().count(), 2);
            for (path, bytes) in undone.iter().zip(before) {
                fs::write(path, bytes).unwrap();
            }

            assert_eq!(ann.recordings(Table::Personal), ["new"]);
            assert_eq!(named_file(&ann), finished);
            assert_eq!(ann.kept_recordings(), ["new"]);
        }
    }
}

#[test]
fn a_recording_goes_when_its_entry_has_left_every_table() {
    let host = TestHost::new(&TYPED).unwrap();
    let ann = host.account(7001, "ann", b"");
    for id in [2, 3, 4, 5, 1] {
        ann.play(game(id, 10 * id));
    }
    assert_eq!(ann.kept_recordings(), ["3:30", "4:40", "5:50"]);
    fs::remove_file(ann.home("data/typed.personal")).unwrap();
    assert_eq!(ann.recordings(Table::AllTime), ["5:50", "4:40", "3:30"]);
    ann.run(&expire("-1h", Whose::Mine)).unwrap();
    assert_eq!(count(&ann.0.recordings()), 0);
}

#[test]
fn no_recording_goes_for_an_unreadable_table_or_another_directory() {
    let host = TestHost::new(&TYPED).unwrap();
    let ann = host.account(7001, "ann", b"");
    ann.play(game(1, 10));
    let elsewhere = ann.with_directory(ann.home(""));
    for id in 2..=4 {
        elsewhere.play(game(id, 10 * id));
    }
    let table = host.shared("typed.scores");
    let sound = fs::read(&table).unwrap();
    for unreadable in ["xarcade-scores 9\n", "damaged\n"] {
        fs::write(&table, unreadable).unwrap();
        ann.listing();
    }
    fs::write(&table, sound).unwrap();
    assert_eq!(ann.recordings(Table::AllTime), ["1:10"]);
}

#[test]
fn beyond_the_limit_the_worst_recording_goes_but_its_entry_can_be_replaced() {
    let host = TestHost::new(&TYPED).unwrap();
    let ann = host.account(7001, "ann", b"");
    ann.play(game(1, 30));
    ann.play(game(2, 10));
    for item in fs::read_dir(ann.0.recordings()).unwrap() {
        let file = File::options().write(true).open(item.unwrap().path());
        file.unwrap().set_len(MAX_BYTES / 2).unwrap();
    }
    ann.play(game(3, 20));
    let store = ann.store();
    let entries = store.tables().table(&Category::MAIN, Table::Personal);
    let kept = entries
        .iter()
        .map(|it| store.tables().recording(it).is_some());
    assert_eq!(kept.collect::<Vec<_>>(), [true, true, false]);
    ann.play(game(2, 40));
    assert_eq!(
        main_rows(&ann, Table::AllTime),
        ["40 ann", "30 ann", "20 ann"]
    );
}

#[test]
fn both_versions_of_a_pending_file_stay_readable() {
    let host = TestHost::new(&TYPED).unwrap();
    let (ann, own) = (host.account(7001, "ann", b""), Category::own("small", "a"));
    let versions = [
        include_str!("../../../tests/fixtures/scores/pending-1.json"),
        include_str!("../../../tests/fixtures/scores/pending-2.json"),
    ];
    fs::create_dir_all(ann.0.pending()).unwrap();
    for (index, text) in versions.iter().enumerate() {
        fs::write(ann.0.pending().join(format!("{index}.json")), text).unwrap();
    }
    let personal = || rows(ann.store().tables(), &own, Table::Personal);
    assert_eq!(personal(), ["90 Zoë", "75 Zoë"]);
    ann.play(Score::new(own.clone(), [95, 4]).recorded(u64::MAX, vec![1]));
    assert_eq!(personal(), ["95 ann", "75 Zoë"]);
}

#[test]
fn the_name_of_a_recording_stays_readable() {
    let name = "837990000_75,3_00000000000000ff_0a1b2c3d_00c0ffee+2_a_b@af63dc4c8601ec8c.rec";
    let key = crate::scores::recordings::Key::parse(name).unwrap();
    assert_eq!(
        (key.stamp, key.game, &*key.values),
        (NOW, 255, &[75, 3][..])
    );
    assert_eq!(key.category, Category::own("a_b", "a"));
}
