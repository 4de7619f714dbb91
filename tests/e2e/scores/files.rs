//! Moved, damaged, hostile and locked files.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, symlink};
use std::thread;
use std::time::Duration;

use nix::fcntl::{FcntlArg, fcntl};
use nix::libc;
use nix::sys::stat::Mode;

use super::*;
use crate::harness::BINARY;

fn with_rival() -> Home {
    let home = Home::new();
    home.write(TABLE, sealed("5 20000 1 1 rival\n", " DMY"));
    home
}

#[test]
fn a_table_is_rewritten_in_place() {
    let home = Home::new();
    let stale = "0 9 stale\n+1\n".repeat(20);
    let table = home.write(TABLE, sealed("5 20000 1 1 rival\n", " DMY") + &stale);
    let inode = fs::metadata(&table).unwrap().ino();
    let waiting = play(&home, 30_000);
    xmris(&home, &["-scores"]).clean();
    assert_eq!(sound_scores(&home.read(TABLE)), [30_000, 20_000, 30_000]);
    assert!(home.read(TABLE).ends_with(" DMY\n") && !waiting.exists());
    assert_eq!(fs::metadata(&table).unwrap().ino(), inode);
    let mode = |name| fs::metadata(home.path(name)).unwrap().mode();
    assert_eq!(mode("scores/xmris.owners"), mode(TABLE));
    let uids = column(&xmris(&home, &["-json"]).clean(), "all-time", "uid");
    assert_eq!(uids, [json!(getuid().as_raw()), json!(null)]);
}

#[test]
fn the_home_file_is_merged_into_the_score_directory() {
    let home = with_rival();
    home.write(
        &personal_file(),
        sealed("2 70000 1 1 there\n1 500 1 1 both\n", ""),
    );
    let at_home = home.write(
        ".xmris.score",
        sealed("3 900 1 1 home\n1 500 1 1 both\n", ""),
    );
    xmris(&home, &["-scores"]).clean();
    assert_eq!(
        sound_scores(&home.read(&personal_file())),
        [70_000, 900, 500]
    );
    assert!(!at_home.exists());
}

#[test]
fn an_unusable_directory_warns_once_and_the_score_stays_at_home() {
    let home = Home::new();
    let missing = home.path("missing");
    hand_in(&home, &missing.join("xmris.score"), "", 30_000);
    let list = || xmris(&home, &["-scores", "-dir", missing.to_str().unwrap()]);
    let output = list();
    assert_eq!((output.status, output.stderr.lines().count()), (Some(0), 1));
    assert_eq!(sound_scores(&home.read(".xmris.score")), [30_000]);
    fs::create_dir(&missing).unwrap();
    list().clean();
    assert_eq!(sound_scores(&home.read("missing/xmris.score")), [30_000; 2]);
}

#[test]
fn a_damaged_table_is_listed_untouched_then_copied_and_mended() {
    let home = Home::new();
    let damaged = "5 20000 1 1 rival\n\0\0\x1b[2J\n4 15000 1 1 \x1b]0;x\x07\n+7 DMY\n";
    home.write(TABLE, damaged);
    play(&home, 30_000);
    let output = xmris(&home, &["-scores"]);
    assert!(
        output.stderr.contains("xmris.score:2: damaged"),
        "{output:?}"
    );
    assert!(output.stdout.contains("rival") && output.stdout.contains("?]0;x?"));
    assert_eq!(home.read(TABLE), damaged);

    let said = xmris(&home, &["-format", "DMY"]).stderr;
    let (_, copy) = said.trim().split_once("kept a copy as ").expect(&said);
    assert_eq!(fs::read_to_string(copy).unwrap(), damaged);
    assert_eq!(
        sound_scores(&home.read(TABLE)),
        [30_000, 20_000, 15_000, 30_000]
    );
    xmris(&home, &["-scores"]).clean();
}

#[test]
fn what_is_no_table_is_refused_and_left_alone() {
    type Maker = fn(&Home);
    let cases: [(&str, Maker); 5] = [
        ("limit", |home| {
            drop(home.write(TABLE, "1 5 1\n".repeat(40_001)))
        }),
        ("limit", |home| {
            File::create(home.path(TABLE))
                .unwrap()
                .set_len(1 << 33)
                .unwrap()
        }),
        ("regular", |home| {
            nix::unistd::mkfifo(&home.path(TABLE), Mode::S_IRWXU).unwrap()
        }),
        ("regular", |home| fs::create_dir(home.path(TABLE)).unwrap()),
        ("link", |home| {
            symlink(home.path("target"), home.path(TABLE)).unwrap()
        }),
    ];
    for (why, make) in cases {
        let home = Home::new();
        home.write("target", "");
        make(&home);
        let waiting = play(&home, 500);
        let output = xmris(&home, &["-scores"]);
        assert!(
            output.status == Some(0) && output.stderr.contains(why),
            "{output:?}"
        );
        assert_eq!(sound_scores(&home.read(".xmris.score")), [500]);
        assert_eq!(xmris(&home, &["-format", "DMY"]).status, Some(1));
        assert!(waiting.exists() && home.read("target").is_empty());
    }
}

#[test]
fn a_table_with_no_room_to_grow_stays_as_it_was() {
    let home = with_rival();
    let (before, waiting) = (home.read(TABLE), play(&home, 30_000));
    let mut shell = home.program("sh");
    shell.args(["-c", "ulimit -f 0; exec \"$0\" xmris -scores +display"]);
    let output = Output::of(shell.arg(BINARY));
    assert!(
        output.status == Some(0) && output.stderr.contains("too large"),
        "{output:?}"
    );
    assert!(home.read(TABLE) == before && waiting.exists());
    assert_eq!(listed(&home, "all-time"), [30_000, 20_000]);
}

fn lock_records(file: &File) {
    let whole = libc::flock {
        l_type: libc::F_WRLCK as _,
        l_whence: libc::SEEK_SET as _,
        l_start: 0,
        l_len: 0,
        l_pid: 0,
    };
    fcntl(file, FcntlArg::F_SETLK(&whole)).unwrap();
}

#[test]
fn nothing_is_written_under_either_of_the_originals_locks() {
    let holders: [fn(&File); 2] = [|file| file.lock().unwrap(), lock_records];
    let try_under = |hold: fn(&File)| {
        let home = with_rival();
        let (before, waiting) = (home.read(TABLE), play(&home, 30_000));
        let file = File::options().write(true).open(home.path(TABLE)).unwrap();
        hold(&file);
        let output = xmris(&home, &["-scores"]);
        assert!(output.stderr.contains("locked") && output.stdout.contains("rival"));
        file.unlock().unwrap();
        drop(file);
        assert!(home.read(TABLE) == before && waiting.exists());
        xmris(&home, &["-scores"]).clean();
        assert_eq!(sound_scores(&home.read(TABLE)), [30_000, 20_000, 30_000]);
        assert_eq!(listed(&home, "personal"), [30_000]);
    };
    thread::scope(|scope| holders.map(|hold| drop(scope.spawn(move || try_under(hold)))));
}

#[test]
fn a_young_lock_file_is_waited_for_until_it_is_stale() {
    let home = with_rival();
    play(&home, 30_000);
    let lock = home.write("scores/xmris.lock", "");
    let modified = |path: &Path| fs::metadata(path).unwrap().modified().unwrap();
    let locked = modified(&lock);
    xmris(&home, &["-scores"]).clean();
    // File times are coarse, hence a little under three seconds.
    assert!(modified(&home.path(TABLE)) >= locked + Duration::from_millis(2900));
    assert!(!lock.exists());
}
