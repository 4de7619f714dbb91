//! The store as games with our own format use it.

mod notices;
mod recordings;
mod sharing;

use std::fs::{self, File};
use std::sync::{Arc, Barrier, mpsc};
use std::thread;

use super::native::Native;
use super::testing::{Account, NOW, TestHost, finish};
use super::transaction::{Purpose, Transaction};
use super::*;
use crate::base::Rng;

static TIMES: Spec = Spec {
    name: "times",
    columns: &[Column::seconds("seconds", crate::scores::words::TIME)],
    ranking: &[Rank::Lowest(0)],
    ..Spec::USUAL
};

static TYPED: Spec = Spec {
    name: "typed",
    columns: &[
        Column::count("score", crate::scores::words::SCORE),
        Column::count("rows", crate::base::Message::new("rows", "Rows")),
    ],
    ranking: &[Rank::Highest(0), Rank::Highest(1)],
    length: 3,
    tables: &[Table::AllTime],
    places: Places::Many,
    names: Names::Typed,
    ..Spec::USUAL
};

/// Lines of `SCORE ROWS NAME`.
struct Dateless;

impl Format for Dateless {
    fn read(&self, bytes: &[u8]) -> Result<Contents, FormatError> {
        let entry = |line: &str| Entry {
            values: line.split(' ').flat_map(str::parse).collect(),
            name: Name::new(line.rsplit(' ').next().unwrap()),
            ..Entry::default()
        };
        let text = String::from_utf8_lossy(bytes);
        Ok(Contents {
            entries: text.trim().lines().map(entry).collect(),
            ..Contents::default()
        })
    }

    fn write(&self, entries: &[Entry], _: Option<DateOrder>) -> Vec<u8> {
        let line = |it: &Entry| format!("{} {} {}\n", it.value(0), it.value(1), it.name);
        entries.iter().map(line).collect::<String>().into()
    }

    fn has_dates(&self) -> bool {
        false
    }
}

fn time(field: &str, seconds: u64) -> Score {
    Score::new(Category::stock(field), [seconds])
}

fn rows(tables: &Tables, category: &Category, table: Table) -> Vec<String> {
    let row = |entry: &&Entry| format!("{} {}", entry.value(0), entry.name);
    tables.table(category, table).iter().map(row).collect()
}

fn expire(date: &str, whose: Whose) -> Commands {
    Commands {
        expire: Some((date.into(), whose)),
        ..Commands::default()
    }
}

#[test]
fn each_category_keeps_each_players_best() {
    let host = TestHost::new(&TIMES).unwrap();
    let (ann, bob) = (
        host.account(7001, "ann", b""),
        host.account(7002, "bob", b""),
    );
    for seconds in [90, 75, 80] {
        ann.play(time("small", seconds));
    }
    bob.play(time("small", 75));
    bob.play(time("large", 600));
    assert_eq!(
        ann.listing(),
        "Best of all time: large\n         Time  Date        Name\n  1.    10:00  1996-07-21  bob\n\
         \nBest of all time: small\n         Time  Date        Name\n  1.     1:15  1996-07-21  ann\n  \
         2.     1:15  1996-07-21  bob\n\
         \nPersonal best: small\n         Time  Date        Name\n  1.     1:15  1996-07-21  ann\n  \
         2.     1:20  1996-07-21  ann\n  3.     1:30  1996-07-21  ann\n"
    );
}

#[test]
fn own_data_has_a_personal_table_only() {
    let host = TestHost::new(&TIMES).unwrap();
    let ann = host.account(7001, "ann", b"");
    let own = Category::own("small", "my field");
    ann.play(Score::new(own.clone(), [5]));
    assert_eq!(rows(ann.store().tables(), &own, Table::Personal), ["5 ann"]);
    assert!(ann.listing().starts_with("Personal best: small, own data "));
    assert!(!host.shared("times.scores").exists());
}

#[test]
fn a_typed_name_gives_no_claim_to_an_entry() {
    let host = TestHost::new(&TYPED).unwrap();
    let (ann, bob) = (
        host.account(7001, "ann", b""),
        host.account(7002, "bob", b""),
    );
    ann.play(Score::new(Category::MAIN, [50, 1]).by("bob"));
    ann.play(Score::new(Category::MAIN, [50, 2]).by("a/b\n"));
    ann.play(Score::new(Category::MAIN, [0, 2]));
    bob.play(Score::new(Category::MAIN, [70, 1]).by("ann"));
    let table = || rows(ann.store().tables(), &Category::MAIN, Table::AllTime);
    assert_eq!(table(), ["70 ann", "50 a/b", "50 bob"]);
    bob.run(&expire("-1h", Whose::Mine)).unwrap();
    assert_eq!(table(), ["50 a/b", "50 bob"]);
}

#[test]
fn a_named_file_stands_in_for_the_main_table() {
    let host = TestHost::new(&TYPED).unwrap();
    let mut ann = host.account(7001, "ann", b"");
    let file = ann.home("named");
    ann.0.named = Some((file.clone(), &Dateless));
    fs::write(&file, "0000900 1 old\n0000050 1 old\n").unwrap();
    let mut store = ann.store();
    let placing = store.submit(Score::new(Category::MAIN, [50, 1]));
    finish(&mut store);
    assert_eq!(
        (placing.all_time, store.tables().placing()),
        (Some(2), placing)
    );
    ann.play(Score::new(Category::stock("modern"), [7]));
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        "900 1 old\n50 1 old\n50 1 ann\n"
    );
    assert!(ann.listing().contains("Best of all time: modern"));
    let refusal = ann.run(&expire("0", Whose::Mine)).unwrap_err();
    assert!(refusal.to_string().contains("has no dates"));
}

#[test]
fn a_score_shows_at_once_and_outlasts_a_held_lock() {
    let host = TestHost::new(&TIMES).unwrap();
    let (ann, small) = (host.account(7001, "ann", b""), Category::stock("small"));
    host.account(7002, "bob", b"").play(time("small", 10));
    let before = fs::read(host.shared("times.scores")).unwrap();
    let holder = File::open(host.shared("times.scores")).unwrap();
    holder.lock().unwrap();

    let (locations, (woken, wakes)) = (ann.0.clone(), mpsc::channel());
    let mut store = Store::start(
        &TIMES,
        locations.clock,
        move || locations.clone(),
        move || woken.send(()).unwrap(),
    );
    wakes.recv().unwrap();
    assert_eq!(store.submit(time("small", 20)).all_time, Some(1));
    wakes.recv().unwrap();
    assert!(store.poll());
    assert_eq!(
        rows(store.tables(), &small, Table::AllTime),
        ["10 bob", "20 ann"]
    );
    assert_eq!(fs::read(host.shared("times.scores")).unwrap(), before);

    holder.unlock().unwrap();
    ann.listing();
    let bob = host.account(7002, "bob", b"").store();
    assert_eq!(
        rows(bob.tables(), &small, Table::AllTime),
        ["10 bob", "20 ann"]
    );
    assert_eq!(
        rows(ann.store().tables(), &small, Table::Personal),
        ["20 ann"]
    );
    assert_eq!(
        fs::read_dir(ann.home("data/pending/times"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn submitting_does_not_wait_for_the_user_database() {
    let host = TestHost::new(&TIMES).unwrap();
    host.account(7002, "bob", b"").play(time("small", 10));
    let locations = host.account(7001, "ann", b"").0;
    let (clock, gate) = (locations.clock, Arc::new(Barrier::new(2)));
    let gate_there = Arc::clone(&gate);
    let locate = move || {
        gate_there.wait();
        locations.clone()
    };
    let mut store = Store::start(&TIMES, clock, locate, || ());
    assert_eq!(store.submit(time("small", 20)).all_time, Some(0));
    gate.wait();
    finish(&mut store);
    assert_eq!(store.tables().placing().all_time, Some(1));
    let all_time = rows(store.tables(), &Category::stock("small"), Table::AllTime);
    assert_eq!(all_time, ["10 bob", "20 ann"]);
}

#[test]
fn one_player_cannot_fill_the_shared_file_with_categories() {
    let mut tables = TestHost::new(&TIMES)
        .unwrap()
        .account(7001, "ann", b"")
        .store()
        .tables()
        .clone();
    for field in 0..120 {
        tables = tables.with(time(&field.to_string(), 5));
    }
    assert_eq!((tables.shared.len(), tables.personal.len()), (100, 120));
}

#[test]
fn peeking_writes_nothing() {
    let host = TestHost::new(&TIMES).unwrap();
    let ann = host.account(7001, "ann", b"");
    let entry = Tables::new(&TIMES).with(time("small", 9)).latest.unwrap();
    let score = pending::Pending {
        entry: entry.clone(),
        game: None,
        path: None,
    };
    score.save(&ann.0, b"").unwrap();
    let outcome = Transaction::begin(&ann.0, Purpose::Peek).commit();
    assert_eq!(outcome.tables.best(&entry.category).unwrap().values, [9]);
    assert!(!host.shared("times.scores").exists() && !ann.home("data/times.personal").exists());
}

#[test]
fn simultaneous_players_lose_nothing() {
    let host = TestHost::new(&TIMES).unwrap();
    let account = |number: u32| host.account(7000 + number, &format!("p{number}"), b"");
    let accounts: Vec<_> = (0..16).map(account).collect();
    thread::scope(|scope| {
        for (number, account) in accounts.iter().enumerate() {
            scope.spawn(move || account.play(time(["a", "b"][number % 2], 7)));
        }
    });
    // Whoever timed out merges now.
    accounts.iter().for_each(|account| drop(account.listing()));
    assert_eq!(accounts[0].store().tables().shared.len(), accounts.len());
}

#[test]
fn version_1_of_our_format_stays_readable() {
    let bytes = include_bytes!("../../../tests/fixtures/scores/version-1.scores");
    let contents = Native.read(bytes).unwrap();
    assert_eq!(
        (contents.damage, contents.order),
        (None, DateOrder::parse("DMY"))
    );
    let first = Entry {
        category: Category::stock("small"),
        stamp: Some(NOW),
        values: vec![75, 3],
        name: Name::new("Zoë Smith"),
        owner: Owner::Uid(7001),
    };
    assert_eq!((&contents.entries[0], contents.entries.len()), (&first, 3));
    assert_eq!(Native.write(&contents.entries, contents.order), bytes);
}

#[test]
fn a_newer_format_is_left_alone() {
    let host = TestHost::new(&TIMES).unwrap();
    let ann = host.account(7001, "ann", b"");
    fs::write(host.shared("times.scores"), "xarcade-scores 3\n").unwrap();
    ann.play(time("small", 9));
    assert_eq!(
        fs::read(host.shared("times.scores")).unwrap(),
        b"xarcade-scores 3\n"
    );
    assert!(
        ann.run(&Commands::default())
            .unwrap()
            .1
            .contains("needs a newer xarcade")
    );
}

fn random_entries(rng: &mut Rng, most: usize) -> Vec<Entry> {
    let count = rng.below(most);
    let entry = |_| Entry {
        category: Category::stock(&rng.below(9).to_string()),
        stamp: Some(rng.next_u64() as i64),
        values: vec![rng.next_u64()],
        name: Name::tidied(&rng.next_u64().to_le_bytes()),
        owner: match rng.below(3) {
            0 => Owner::default(),
            1 => Owner::Uid(rng.below(5) as u32),
            _ => Owner::Account(rng.below(5) as u32, Name::new("a login")),
        },
    };
    (0..count).map(entry).collect()
}

/// A kill can fall between the two writes, or between two pages of either.
#[test]
fn a_rewrite_stopped_anywhere_leaves_the_old_table_or_the_new() {
    let mut rng = Rng::new(1);
    for _ in 0..60 {
        let [old, new] = [(); 2].map(|()| random_entries(&mut rng, 250));
        let mut disk = Native.write(&old, None);
        let (extension, table) = file::plan(disk.len(), &Native.write(&new, None));
        let check = |disk: &[u8]| {
            let read = Native.read(disk).unwrap();
            assert!(read.damage.is_none() && (read.entries == old || read.entries == new));
        };
        for part in extension.chunks(1500) {
            disk.extend(part);
            check(&disk);
        }
        for (page, part) in table.chunks(4096).enumerate() {
            disk[page * 4096..][..part.len()].copy_from_slice(part);
            check(&disk);
        }
        assert_eq!(Native.read(&disk).unwrap().entries, new);
    }
}

#[test]
fn a_changed_byte_is_noticed_and_costs_two_entries_at_most() {
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let entries = random_entries(&mut rng, 8);
        let mut bytes = Native.write(&entries, None);
        let at = rng.below(bytes.len());
        bytes[at] = rng.next_u64() as u8;
        if let Ok(read) = Native.read(&bytes) {
            assert!(read.damage.is_some() || read.entries == entries);
            assert!(read.entries.len() + 2 >= entries.len());
        }
    }
}
