//! Shows that ten times the input costs each reader about ten times as much at most.
//!
//! `cargo bench --bench readers`
//!
//! A figure is the least processor time of several runs of the binary, start-up included. Start-up
//! is most of the usual input's cost, so the step up to a large input is measured as well.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

const RUNS: usize = 7;

struct Reader {
    name: &'static str,
    file: &'static str,
    arguments: &'static str,
    /// How many units make the usual input, and how many come close to the limit.
    sizes: [usize; 2],
    content: fn(usize) -> Vec<u8>,
}

const READERS: [Reader; 14] = [
    Reader {
        name: "Resources, entries",
        file: ".Xresources",
        arguments: "xmris +display -resources",
        sizes: [200, 99_000],
        content: |count| lines(count, |it| format!("program{it}*background: #123456")),
    },
    Reader {
        name: "Preferences, keys",
        file: ".config/xarcade/xwins.toml",
        arguments: "xwins +display -resources",
        sizes: [10, 15_000],
        content: |count| lines(count, |it| format!("key{it} = 1")),
    },
    Reader {
        name: "Gardens",
        file: "input.gdn",
        arguments: "check input.gdn",
        sizes: [6, 60],
        content: |count| {
            let text = include_str!("../gardens/digits.gdn");
            let start = text.find("\n{").expect("a garden");
            let garden = text[start..].split_inclusive("\n},").next();
            garden.expect("its end").repeat(count).into()
        },
    },
    Reader {
        name: "Tiles, sets",
        file: "input.dat",
        arguments: "check input.dat",
        sizes: [1, 2000],
        content: |count| include_bytes!("../tiles/standard.dat").repeat(count),
    },
    Reader {
        name: "Robot rules, sets",
        file: "input.cfg",
        arguments: "check input.cfg",
        sizes: [1, 1000],
        content: |count| include_bytes!("../robot-configs/robots2.cfg").repeat(count),
    },
    Reader {
        name: "PNG sheet, pixels in a frame",
        file: "input.png",
        arguments: "check input.png",
        sizes: [16 * 16, 512 * 512],
        content: sheet,
    },
    Reader {
        name: "Our scores, lines",
        file: "gnobots2.scores",
        arguments: "gnobots2 +display -dir . -scores",
        sizes: [50, 39_000],
        content: |count| {
            let entries = lines(count, |it| format!("[c{}] {it} {it} {it},1 P{it}", it / 10));
            [b"xarcade-scores 1\n".to_vec(), entries].concat()
        },
    },
    Reader {
        name: "xmris scores, lines",
        file: "xmris.score",
        arguments: "xmris +display -dir . -scores",
        sizes: [20, 39_000],
        content: |count| lines(count, |it| format!("{it} {it}5 1 1 P{it}")),
    },
    Reader {
        name: "WBTRIS scores, lines",
        file: "WBTRIS.scores",
        arguments: "wbtris +display -dir . -scores",
        sizes: [10, 39_000],
        content: |count| lines(count, |it| format!("1/P{it}/{it}/1/1")),
    },
    recording("Mr Is", |count| repeated("mris/autoplay.rec", count)),
    recording("Minesweep", |count| {
        repeated("recordings/minesweep-modern.rec", count)
    }),
    recording("WBTRIS", |count| repeated("tetris/modern.recording", count)),
    recording("Robots", |count| repeated("robots/four-levels.rec", count)),
    recording("X-Wins", |count| {
        repeated("recordings/xwins-match.rec", count)
    }),
];

const fn recording(name: &'static str, content: fn(usize) -> Vec<u8>) -> Reader {
    Reader {
        name,
        file: "input.rec",
        arguments: "replay input.rec",
        sizes: [100, 100_000],
        content,
    }
}

fn lines(count: usize, line: fn(usize) -> String) -> Vec<u8> {
    (0..count)
        .flat_map(|it| (line(it) + "\n").into_bytes())
        .collect()
}

/// A fixture's game, going round its lines of actions until there are `count` of them.
fn repeated(fixture: &str, count: usize) -> Vec<u8> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let text = fs::read_to_string(fixtures.join(fixture)).expect("a fixture");
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let [header, setup, actions @ .., outcome] = &lines[..] else {
        panic!("{fixture} is not a recording");
    };
    let actions: String = actions.iter().copied().cycle().take(count).collect();
    format!("{header}{setup}{actions}{outcome}").into()
}

fn sheet(pixels: usize) -> Vec<u8> {
    let (side, mut bytes) = (pixels.isqrt() as u32, Vec::new());
    let samples = (0..14 * side * side * 3).map(|it| (it % 251) as u8);
    let mut encoder = png::Encoder::new(&mut bytes, 14 * side, side);
    encoder.set_color(png::ColorType::Rgb);
    let written = (encoder.write_header())
        .and_then(|mut writer| writer.write_image_data(&samples.collect::<Vec<_>>()));
    written.expect("a PNG");
    bytes
}

fn children_milliseconds() -> f64 {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("our own usage");
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e3
}

fn milliseconds(reader: &Reader, size: usize) -> f64 {
    let home = tempfile::tempdir().expect("a scratch folder");
    let file = home.path().join(reader.file);
    fs::create_dir_all(file.parent().expect("a folder")).expect("a usable scratch folder");
    fs::write(file, (reader.content)(size)).expect("a usable scratch folder");
    let mut command = Command::new(env!("CARGO_BIN_EXE_xarcade"));
    command.args(reader.arguments.split(' ')).current_dir(&home);
    command.env_clear().env("HOME", home.path());
    let once = |_| {
        let before = children_milliseconds();
        let output = command.stdout(Stdio::null()).output().expect("the binary");
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code().is_some() && !stderr.contains("limit"),
            "{stderr}"
        );
        children_milliseconds() - before
    };
    (0..RUNS).map(once).fold(f64::INFINITY, f64::min)
}

fn main() {
    println!(
        "| Reader, and its unit | Usual | ms | Ten times that costs | Large | ms | Against a tenth of that |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for reader in &READERS {
        let [usual, large] = reader.sizes;
        let [one, ten, tenth, whole] =
            [usual, usual * 10, large / 10, large].map(|size| milliseconds(reader, size));
        let unit = if reader.file == "input.rec" {
            " recording, lines"
        } else {
            ""
        };
        println!(
            "| {}{unit} | {usual} | {one:.1} | {:.1} x | {large} | {whole:.1} | {:.1} x |",
            reader.name,
            ten / one,
            whole / tenth
        );
    }
}
