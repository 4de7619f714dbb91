//! Each game, the editor and the launcher under seeded random input: no panic, no X error, and no growth.
//!
//! `scripts/soak` makes these tests last minutes, through `XARCADE_SOAK_SECONDS`.

mod monkey;

use std::fs;
use std::time::{Duration, Instant};

use crate::harness::{DATA, Desktop, GAMES, project_file, wait_until};
use monkey::{InputProfile, Kind, Monkey, Upheaval};

/// The short form. It is not paced.
const GESTURES_IN_A_PART: u32 = 100;
/// The long form's pace.
const GESTURE_PERIOD: Duration = Duration::from_millis(80);
/// What caches and the allocator may add once the first half is over.
const MEMORY_ALLOWANCE_KB: u64 = 1024;
const RESOURCE_ALLOWANCE: u64 = 40;

const ARROWS: &str = "Left Right Up Down";

#[test]
fn xmris() {
    // Quit, and the screen that could rebind it, move to keys that are never pressed.
    // Escape, which would quit between games, gets another job.
    let arguments = [
        "xmris",
        "-xrm",
        "*quit: F19",
        "-xrm",
        "*keyboard: F20",
        "-xrm",
        "*howToPlayKey: Escape",
    ];
    let profile = InputProfile {
        keys: "space space space space space space p q Return Escape Tab 1 F1",
        held: "z x apostrophe slash Left Right Up Down",
        // It can start the garden editor.
        answers: &[("Options", "Escape")],
        ..InputProfile::PLAIN
    };
    soak(&arguments, profile);
}

#[test]
fn xminesweep() {
    let profile = InputProfile {
        keys: "space space space Return Return f m question p h h b s F1 F2 F3 Home End Prior Next Escape",
        held: ARROWS,
        menus: "g f l h",
        scores: "b",
        ..InputProfile::PLAIN
    };
    soak(&["xminesweep"], profile);
}

#[test]
fn wbtris() {
    let profile = InputProfile {
        keys: "space space space space space Return Left Right Up Down c x z 4 5 6 8 p s o h F1",
        held: ARROWS,
        new_game: "n",
        scores: "h",
        answers: &[("Quit", "o")],
        ..InputProfile::PLAIN
    };
    soak(&["wbtris"], profile);
}

#[test]
fn gnobots2() {
    let profile = InputProfile {
        keys: "KP_1 KP_2 KP_3 KP_4 KP_5 KP_6 KP_7 KP_8 KP_9 KP_Add KP_Multiply KP_Enter \
               Home End Prior Next space Return t r w Escape F1",
        held: ARROWS,
        menus: "g m h",
        ..InputProfile::PLAIN
    };
    soak(&["gnobots2"], profile);
}

#[test]
fn xwins() {
    let profile = InputProfile {
        keys: "1 2 3 4 5 6 7 8 9 0 space Return Home End Tab n b f r h s p Prior Next Escape F1",
        held: ARROWS,
        new_game: "n",
        scores: "Control_L+r",
        ..InputProfile::PLAIN
    };
    // Perfect's table at its smallest, on the largest boards.
    const TABLE_KB: u64 = 8192;
    soak_allowing(
        TABLE_KB,
        &["xwins", "-tablesize", "1", "-threads", "1"],
        profile,
    );
}

#[test]
fn xmred() {
    let profile = InputProfile {
        keys: "space space space space p c a s d g 1 4 v h o u plus minus Delete Return Escape Escape \
               Prior Next Shift_L+Left Shift_L+Down Control_L+Up Control_L+z Control_L+y \
               Control_L+x Control_L+v Control_L+g Control_L+f Control_L+r F1 F5 F6 F8",
        held: ARROWS,
        menus: "e l g t",
        kind: Kind::Editor,
        // The choosers could lead outside the home.
        answers: &[
            ("Unsaved changes", "d"),
            ("Open gardens", "Escape"),
            ("Insert gardens", "Escape"),
            ("Save gardens", "Escape"),
        ],
        ..InputProfile::PLAIN
    };
    soak(&["xmred"], profile);
}

#[test]
fn launcher() {
    let profile = InputProfile {
        keys: "Tab Tab Tab Tab Shift_L+Tab Left Left Right Right Up Up Down Down KP_Left KP_Down \
               Home End 0 6 x s s F1 F11 Return space 3 e",
        held: ARROWS,
        kind: Kind::Launcher,
        scores: "s",
        ..InputProfile::PLAIN
    };
    soak(&[], profile);
}

/// The launcher's games end too soon to leave any of their own.
fn add_saved_and_recent_games(desktop: &Desktop) {
    for (game, _) in GAMES {
        let recording =
            fs::read(project_file(&format!("tests/fixtures/saves/{game}.rec"))).unwrap();
        for file in [
            format!("{DATA}/saves/{game}/1.rec"),
            format!("{DATA}/recordings/{game}/recent/{:016x}.rec", 1),
        ] {
            desktop.home.write(&file, &recording);
        }
    }
}

/// What the program held during one part of the run.
struct Usage {
    /// The least of the last gestures, since a search or a large window takes more for a while.
    /// It leaves out the pages of the binary, which come and go with the kernel's cache.
    memory_kb: u64,
    /// The most at any moment.
    resources: u64,
}

fn number_in(variable: &str) -> Option<u64> {
    Some(std::env::var(variable).ok()?.parse().expect(variable))
}

fn soak(arguments: &[&str], profile: InputProfile) {
    soak_allowing(0, arguments, profile);
}

/// For a game that makes one large allocation, at a random moment.
fn soak_allowing(taken_once_kb: u64, arguments: &[&str], profile: InputProfile) {
    let name = arguments.first().unwrap_or(&"xarcade");
    let seed = number_in("XARCADE_SOAK_SEED").unwrap_or(1);
    let length = number_in("XARCADE_SOAK_SECONDS").map(|it| Duration::from_secs(it) / 5);
    let (desktop, kind) = (Desktop::new(), profile.kind);
    if kind == Kind::Launcher {
        add_saved_and_recent_games(&desktop);
    }
    let mut monkey = Monkey::new(&desktop, arguments, profile, seed);

    // A change of scale empties the caches on the server, so every other part has none.
    let parts = [Upheaval::Resizes, Upheaval::None].repeat(2).into_iter();
    let held: Vec<_> = parts.map(|it| run(&mut monkey, it, length)).collect();
    let row = |figure: fn(&Usage) -> u64| held.iter().map(figure).collect::<Vec<_>>();
    let (memory, resources) = (row(|it| it.memory_kb), row(|it| it.resources));
    // A new process hides any growth, so restarts come after the measured part.
    run(&mut monkey, Upheaval::Restarts, length);
    wait_until("a replay, a resume and a zoom", || {
        monkey.gesture(Upheaval::Restarts);
        (monkey.replays > 0 || kind == Kind::Editor) && monkey.resumes > 0 && monkey.zooms > 0
    });
    let Monkey {
        gestures,
        replays,
        resumes,
        zooms,
        ..
    } = monkey;
    println!(
        "| {name} | {gestures} | {replays} | {resumes} | {zooms} | {memory:?} | {resources:?} |"
    );

    let halves = |row: &[u64]| (row[0].max(row[1]), row[2].max(row[3]));
    let (early, late) = halves(&memory);
    assert!(
        late <= early + MEMORY_ALLOWANCE_KB + taken_once_kb,
        "memory grew"
    );
    let (early, late) = halves(&resources);
    assert!(
        late <= early + early / 4 + RESOURCE_ALLOWANCE,
        "server resources grew"
    );
    if kind == Kind::Editor {
        monkey.start_new_file();
    }
    monkey.app.close().clean();
}

fn run(monkey: &mut Monkey, upheaval: Upheaval, length: Option<Duration>) -> Usage {
    let (start, mut memory, mut resources) = (Instant::now(), Vec::new(), 0);
    for count in 1.. {
        monkey.gesture(upheaval);
        memory.push(monkey.app.status("RssAnon"));
        resources = resources.max(monkey.app.server_resources());
        if length.map_or(count == GESTURES_IN_A_PART, |it| start.elapsed() >= it) {
            break;
        }
        if length.is_some() {
            std::thread::sleep((GESTURE_PERIOD * count).saturating_sub(start.elapsed()));
        }
    }
    let latest = memory.into_iter().rev().take(GESTURES_IN_A_PART as usize);
    Usage {
        memory_kb: latest.min().unwrap(),
        resources,
    }
}
