//! What is measured of each game, and against what.

use std::time::Duration;

use crate::process::Memory;
use crate::table::Target::{AtMost, Exactly, Near, ShareOf, Under};
use crate::table::{Peer, Table};
use crate::timing::median;
use crate::xprobe::{Figures, Probe};

type Measure = fn(&Bench) -> Table;

pub const ALL: [(&str, Measure); 6] = [
    ("xmris", mris),
    ("xminesweep", minesweep),
    ("wbtris", tetris),
    ("gnobots2", robots),
    ("xwins", connect),
    ("xmred", editor),
];

const STARTS: usize = 5;
const REMOTE_MS: u64 = 50;
const MRIS_FRAME_MS: f64 = 37.037;
const MAX_ANONYMOUS_MB: f64 = 1.5;
const MAX_RESIDENT_MB: f64 = 9.0;
const ICONIFY: &str = "windowminimize --sync WIN";
/// A game is saved three seconds after its last change, and only then is it at rest.
const AWAIT_SAVE: &str = "sleep 3.5";

/// `xbomb`'s figures, which every game's start is held to.
pub struct Bench {
    local_start: Peer,
    remote_start: Peer,
}

impl Bench {
    pub fn new() -> Self {
        let xbomb = peer("xbomb");
        Self {
            local_start: Peer("xbomb", first_paint(&xbomb)),
            remote_start: Peer("xbomb", first_paint(&remote(&xbomb, REMOTE_MS))),
        }
    }

    /// A table that opens with the game's first paint, as a share of `xbomb`'s.
    fn table(&self, title: &'static str, game: &Probe, local_share: f64) -> Table {
        let mut table = Table::new(title);
        table.row(
            "First paint, ms",
            first_paint(game),
            ShareOf(local_share, self.local_start),
        );
        table.row(
            "First paint at 50 ms round trip, ms",
            first_paint(&remote(game, REMOTE_MS)),
            ShareOf(0.15, self.remote_start),
        );
        table
    }
}

fn mris(bench: &Bench) -> Table {
    let mut table = bench.table("Mr Is", &ours("xmris"), 1.0);
    // With this seed something moves in every measured frame.
    // The pause lets the garden's reveal, which runs at four times the frame rate, go by.
    let playing = Probe {
        seconds: 10.0,
        ..with(&ours("xmris -autoplay -seed 2"), &["sleep 1"])
    };
    let (local, xgalaga) = (
        measure(&playing),
        measure(&Probe {
            seconds: 10.0,
            ..peer("xgalaga -window")
        }),
    );
    table.row(
        "Frame period, ms",
        local.pacing.frame_ms,
        Near(MRIS_FRAME_MS, 0.2),
    );
    for round_trip in [50, 150] {
        let pacing = measure(&remote(&playing, round_trip)).pacing;
        table.row(
            &format!("Frame period at {round_trip} ms round trip, ms"),
            pacing.frame_ms,
            Near(MRIS_FRAME_MS, 0.2),
        );
        table.row(
            &format!("Frames drawn at {round_trip} ms round trip, %"),
            pacing.drawn_percent,
            Exactly(100.0),
        );
    }
    table.row(
        "Jitter, 99th percentile, ms",
        local.pacing.jitter_p99_ms,
        Under(1.5),
    );
    table.row(
        "Traffic, kB/s",
        local.kb_per_s,
        ShareOf(0.25, Peer("xgalaga", xgalaga.kb_per_s)),
    );
    table.row(
        "CPU, %",
        local.cpu_percent,
        ShareOf(0.6, Peer("xgalaga", xgalaga.cpu_percent)),
    );
    table.row(
        "The X server's CPU, %",
        local.server_cpu_percent,
        ShareOf(1.0, Peer("xgalaga", xgalaga.server_cpu_percent)),
    );
    add_memory(&mut table, "", local.memory);
    table.row(
        "Wake-ups a second while iconified",
        iconified(&ours("xmris -autoplay")),
        Exactly(0.0),
    );
    table
}

fn minesweep(bench: &Bench) -> Table {
    let game = ours("xminesweep");
    let mut table = bench.table("xminesweep", &game, 0.6);
    let marks = [
        "mousemove --window WIN 50 200 click 3",
        "mousemove --window WIN 100 200 click 3",
        "mousemove --window WIN 150 200 click 3",
        "mousemove --window WIN 200 200 click 3",
        "mousemove --window WIN 250 200 click 3",
    ];
    let (waiting, playing) = (
        measure(&game),
        measure(&Probe {
            // A whole number of saves, which come every four seconds.
            seconds: 12.0,
            ..with(&game, &marks)
        }),
    );
    add_memory(&mut table, "", playing.memory);
    table.row("Click to drawing, ms", playing.input_ms, Under(1.0));
    table.row(
        "Wake-ups a second, clock stopped",
        waiting.wakeups_per_s,
        Exactly(0.0),
    );
    table.row(
        "Wake-ups a second, clock running",
        playing.wakeups_per_s,
        Near(1.0, 10.0),
    );
    table
}

fn tetris(bench: &Bench) -> Table {
    let game = ours("wbtris");
    let mut table = bench.table("WBTRIS", &game, 1.0);
    // The first key starts the game, and moves the piece too.
    let playing = measure(&with(
        &game,
        &["key Left", "key Right", "key Left", "key Right", "key Left"],
    ));
    let ltris = measure(&with(
        &peer("ltris"),
        &[
            "sleep 1",
            "key Down",
            "key Return",
            "key Down",
            "key Return",
            "sleep 2",
        ],
    ));
    table.row("Key to drawing, ms", playing.input_ms, Under(1.0));
    add_memory(&mut table, "", playing.memory);
    table.row(
        "CPU, %",
        playing.cpu_percent,
        ShareOf(0.1, Peer("ltris", ltris.cpu_percent)),
    );
    // Most of these keys are drops, which draw a trace, a glint and the next pieces.
    let sprint = ours("wbtris -mode sprint -seed 1");
    let drops = measure(&with(
        &sprint,
        &[
            "key space",
            "key Left",
            "key space",
            "key Right",
            "key space",
        ],
    ));
    table.row(
        "Key to drawing in a sprint, with effects, ms",
        drops.input_ms,
        Under(1.0),
    );
    // At this level several pieces lock, with their effects, in the measured time.
    let marathon = measure(&with(
        &ours("wbtris -mode marathon -level 14"),
        &["key Left"],
    ));
    for (name, figures) in [("a sprint", &drops), ("a fast marathon", &marathon)] {
        table.row(
            &format!("CPU in {name}, %"),
            figures.cpu_percent,
            ShareOf(0.1, Peer("ltris", ltris.cpu_percent)),
        );
    }
    // The sprint's clock is on show, and the pause follows a drop.
    for (when, game) in [("", &game), (", in a sprint", &sprint)] {
        table.row(
            &format!("Wake-ups a second while paused{when}"),
            measure(&with(game, &["key space", "key p", AWAIT_SAVE])).wakeups_per_s,
            Exactly(0.0),
        );
    }
    table
}

fn robots(bench: &Bench) -> Table {
    let game = ours("gnobots2");
    let mut table = bench.table("Gnome Robots II", &game, 1.0);
    let gnome = peer("gnome-robots");
    let (playing, theirs) = (measure(&with(&game, &["key ctrl+n"])), measure(&gnome));
    let tenth = |figure| ShareOf(0.1, Peer("gnome-robots", figure));
    table.row(
        "First paint beside GNOME's, ms",
        first_paint(&game),
        tenth(first_paint(&gnome)),
    );
    add_memory(&mut table, "", playing.memory);
    table.row("CPU, %", playing.cpu_percent, tenth(theirs.cpu_percent));
    table.row("Traffic, kB/s", playing.kb_per_s, tenth(theirs.kb_per_s));
    table.row(
        "Wake-ups a second while iconified",
        iconified(&game),
        Exactly(0.0),
    );
    table
}

fn connect(bench: &Bench) -> Table {
    let game = ours("xwins");
    let mut table = bench.table("X-Wins", &game, 1.0);
    let waiting = measure(&with(&game, &["key Return"]));
    add_memory(&mut table, " before the first search", waiting.memory);
    table.row(
        "Wake-ups a second while a person thinks",
        waiting.wakeups_per_s,
        Exactly(0.0),
    );
    table
}

fn editor(bench: &Bench) -> Table {
    let editor = ours("xmred digits");
    let mut table = bench.table("The garden editor", &editor, 1.0);
    table.row(
        "Wake-ups a second while nothing is drawn",
        measure(&editor).wakeups_per_s,
        Exactly(0.0),
    );
    table
}

/// `when` qualifies the rows' names.
fn add_memory(table: &mut Table, when: &str, memory: Memory) {
    for (kind, megabytes, limit) in [
        ("Anonymous", memory.anonymous_mb, MAX_ANONYMOUS_MB),
        ("Resident", memory.resident_mb, MAX_RESIDENT_MB),
    ] {
        table.row(
            &format!("{kind} memory{when}, MB"),
            megabytes,
            AtMost(limit),
        );
    }
}

fn peer(command: &str) -> Probe {
    Probe {
        command: command.split(' ').map(String::from).collect(),
        seconds: 3.0,
        ..Probe::default()
    }
}

fn ours(arguments: &str) -> Probe {
    let mut probe = peer(arguments);
    probe
        .command
        .insert(0, env!("CARGO_BIN_EXE_xarcade").into());
    probe
}

fn remote(probe: &Probe, round_trip_ms: u64) -> Probe {
    Probe {
        round_trip: Duration::from_millis(round_trip_ms),
        ..probe.clone()
    }
}

fn with(probe: &Probe, inputs: &[&'static str]) -> Probe {
    Probe {
        inputs: inputs.to_vec(),
        ..probe.clone()
    }
}

fn measure(probe: &Probe) -> Figures {
    let figures = probe
        .run()
        .unwrap_or_else(|error| panic!("{}: {error}", probe.command.join(" ")));
    assert!(
        figures.x_errors == 0 || !probe.command[0].ends_with("xarcade"),
        "X errors from {:?}",
        probe.command
    );
    figures
}

fn first_paint(probe: &Probe) -> f64 {
    let brief = Probe {
        seconds: 0.01,
        ..probe.clone()
    };
    median(
        (0..STARTS)
            .map(|_| measure(&brief).first_paint_ms)
            .collect(),
    )
}

fn iconified(probe: &Probe) -> f64 {
    measure(&Probe {
        under_openbox: true,
        ..with(probe, &[ICONIFY, "sleep 1"])
    })
    .wakeups_per_s
}
