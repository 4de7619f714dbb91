//! `xarcade solve`.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Stdio;

use nix::fcntl::{FcntlArg, OFlag, fcntl};

use crate::harness::{Home, Output, sample, wait_for, wait_until};

fn solve(options: &[&str], input: impl AsRef<[u8]>) -> Output {
    let home = Home::new();
    let input = File::open(home.write("input", input)).unwrap();
    Output::of(home.command(&["solve"]).args(options).stdin(input))
}

fn nodes(options: &[&str], input: &str) -> u64 {
    let stats = solve(&[options, &["--stats", "--threads", "1"]].concat(), input).stderr;
    let fields: Vec<_> = stats.trim_end().split(", ").collect();
    assert_eq!(fields[0], format!("positions {}", input.lines().count()));
    assert!(fields[2].starts_with("search time "));
    fields[1].strip_prefix("nodes ").unwrap().parse().unwrap()
}

#[test]
fn samples_are_answered_in_their_own_notation() {
    for set in ["L3_R1", "L2_R1"] {
        let Some(file) = sample(&format!("connect4/Test_{set}")) else {
            return;
        };
        let text = fs::read_to_string(file).unwrap();
        assert_eq!(solve(&[], &text).clean(), text);
    }
}

#[test]
fn other_boards_have_lettered_columns_and_an_empty_line_is_the_empty_board() {
    assert_eq!(
        solve(&["--width", "4", "--height", "4"], "\n").clean(),
        " 0\n"
    );
    let options = ["--width", "20", "--height", "20", "--run", "3"];
    assert_eq!(
        solve(&options, "k1K1\na1b\n").clean(),
        "k1k1 198\na1b -198\n"
    );
}

#[test]
fn line_ends_a_byte_order_mark_and_remarks_change_nothing() {
    let long_remark = [b"4455 ".as_slice(), &[b'x'; 5000], b"\n121212"].concat();
    let inputs: [&[u8]; 4] = [
        b"\xef\xbb\xbf4455\r\n121212\r\n",
        b"4455\r121212",
        b"4455\t\xe9\n121212 0\n",
        &long_remark,
    ];
    for input in inputs {
        assert_eq!(solve(&[], input).clean(), "4455 18\n121212 18\n");
    }
}

#[test]
fn a_bad_position_is_named_by_its_line_and_the_rest_go_on() {
    let output = solve(&[], "48\n4455\n1111111\n1212121\n121212\n");
    assert_eq!(
        (output.status, output.stdout.as_str()),
        (Some(1), "4455 18\n121212 18\n")
    );
    assert_eq!(
        output.stderr,
        "xarcade: stdin:1: move 2 is not a column of this board\n\
         xarcade: stdin:3: move 7 is in a full column\n\
         xarcade: stdin:4: move 7 wins, so the game is over\n"
    );
}

#[test]
fn positions_in_the_arguments_replace_the_input() {
    assert_eq!(
        solve(&["4455", "121212"], "445\n").clean(),
        "4455 18\n121212 18\n"
    );
    let output = solve(&["48", "4455"], "");
    assert_eq!(
        (output.status, output.stdout.as_str()),
        (Some(1), "4455 18\n")
    );
    assert_eq!(
        output.stderr,
        "xarcade: position 1: move 2 is not a column of this board\n"
    );
}

#[test]
fn analysis_gives_each_column_the_score_of_its_child_or_a_dash() {
    let (moves, mut expected) = ("444444117717", String::new());
    for column in 1..=7 {
        let child = solve(&[&format!("{moves}{column}")], "");
        match child.stdout.trim_end().split_once(' ') {
            Some((_, score)) => expected += &format!(" {}", -score.parse::<i32>().unwrap()),
            None => expected += " -",
        }
    }
    assert_eq!(expected.split(' ').nth(4), Some("-"));
    assert_eq!(
        solve(&["--analyse", moves], "").clean(),
        format!("{moves}{expected}\n")
    );
}

#[test]
fn spaces_between_moves_get_a_warning_and_the_same_answer() {
    let output = solve(&[], "4455 3 6\n4455 18\n");
    assert_eq!(
        (output.status, output.stdout.as_str()),
        (Some(0), "4455 18\n4455 18\n")
    );
    assert_eq!(
        output.stderr,
        "xarcade: stdin:1: a space cut the position short at \"4455\"; \
         write the moves without spaces\n"
    );
}

#[test]
fn a_long_search_shows_its_progress_on_a_terminal() {
    let home = Home::new();
    let terminal = nix::pty::openpty(None, None).unwrap();
    let endless = ["solve", "--threads=1", "--width=9", "--height=9", ""];
    let mut child = home
        .command(&endless)
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    let mut screen = File::from(terminal.master);
    fcntl(&screen, FcntlArg::F_SETFL(OFlag::O_NONBLOCK)).unwrap();
    let mut shown = String::new();
    let waited = catch_unwind(AssertUnwindSafe(|| {
        wait_until("two lines of progress", || {
            // It fails whenever it has read all that there is so far.
            let _ = screen.read_to_string(&mut shown);
            shown.matches("million nodes, score from ").count() >= 2
        });
    }));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        waited.is_ok() && shown.starts_with('\r') && !shown.contains('\n'),
        "{shown:?}"
    );
}

#[test]
fn bad_options_are_usage_errors() {
    for (option, value) in [
        ("width", "21"),
        ("height", "2"),
        ("run", "8"),
        ("threads", "0"),
    ] {
        let output = solve(&[&format!("--{option}"), value], "");
        assert_eq!(output.status, Some(2));
        assert!(output.stderr.contains(option), "{}", output.stderr);
    }
}

#[test]
fn the_table_is_kept_unless_fresh_is_given() {
    let (small, twice) = (["--width", "5", "--height", "4"], "3\n3\n");
    let once = nodes(&small, "3\n");
    assert_eq!(nodes(&[&small[..], &["--fresh"]].concat(), twice), 2 * once);
    assert!(nodes(&small, twice) < once + once / 10);
}

#[test]
fn the_book_spares_a_search_unless_it_is_turned_off() {
    let draw = "3433444363346\n";
    assert_eq!(nodes(&[], draw), 0);
    assert!(nodes(&["--no-book"], draw) > 0);
    assert_eq!(
        solve(&[], draw).clean(),
        solve(&["--no-book"], draw).clean()
    );
}

#[test]
fn all_columns_of_an_early_position_come_from_the_book() {
    assert_eq!(
        solve(&["--analyse", "6244"], "").clean(),
        "6244 -3 0 -2 3 18 2 -3\n"
    );
    assert_eq!(nodes(&[], "\n4\n4453\n4453621\n"), 0);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = home.command(&["solve"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(writer)
        .stderr(File::create(home.path("stderr")).unwrap())
        .spawn()
        .unwrap();
    let status = wait_for("the end", || {
        // The write fails once the child has gone.
        let _ = child.stdin.as_ref().unwrap().write_all(b"4455\n");
        child.try_wait().unwrap()
    });
    assert!(status.success());
    assert_eq!(home.read("stderr"), "");
}

#[test]
fn making_a_book_resumes_from_its_journal() {
    let home = Home::new();
    let make = || {
        home.run(&[
            "solve",
            "--width=4",
            "--height=3",
            "--threads=1",
            "--make-book=book",
        ])
    };
    assert_eq!(make().status, Some(0));
    let (book, journal) = (
        fs::read(home.path("book")).unwrap(),
        home.read("book.journal"),
    );
    assert!(book.starts_with(b"xwins book 1 4x3 4\n"));

    // A count that no search gives shows that this line was not solved again.
    let begun = "xwins journal 1 4x3 4\n".to_owned() + journal.lines().nth(1).unwrap() + "000\n";
    home.write("book.journal", &begun);
    assert_eq!(make().status, Some(0));
    assert_eq!(fs::read(home.path("book")).unwrap(), book);
    assert!(home.read("book.journal").starts_with(&begun));
    assert_eq!(
        home.read("book.journal").lines().count(),
        journal.lines().count()
    );

    home.write("book.journal", begun + "1 9 Draw 5\n");
    let refusal = make();
    assert_eq!(refusal.status, Some(1));
    assert!(
        refusal
            .stderr
            .contains("book.journal:3: not a solved position")
    );
}

#[test]
fn making_the_scores_resumes_from_their_journal() {
    let home = Home::new();
    let make = || home.run(&["solve", "--width=4", "--height=3", "--make-scores=book"]);
    assert_eq!(make().status, Some(0));
    let (book, journal) = (
        fs::read(home.path("book")).unwrap(),
        home.read("book.journal"),
    );
    assert!(book.starts_with(b"xwins scores 1 4x3 4\n"));

    // A count that no search gives shows that this line was not solved again.
    let begun = "xwins score journal 1 4x3 4\n1112223 0 999999\n";
    home.write("book.journal", begun);
    assert_eq!(make().status, Some(0));
    assert_eq!(fs::read(home.path("book")).unwrap(), book);
    let resumed = home.read("book.journal");
    assert!(resumed.starts_with(begun));
    assert_eq!(resumed.lines().count(), journal.lines().count());

    home.write("book.journal", begun.to_owned() + "1112224 99 5\n");
    let refusal = make();
    assert_eq!(refusal.status, Some(1));
    assert!(
        refusal
            .stderr
            .contains("book.journal:3: not a solved position")
    );
}
