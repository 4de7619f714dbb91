//! Every reader, with 256 MB of address space: it gets through the costliest input within its
//! limits, and refuses anything beyond them within a second of processor time.

use std::fs::{self, File};
use std::io::Write as _;
use std::os::unix::fs::symlink;

use nix::sys::stat::Mode;

use crate::harness::{BINARY, Home, Output, project_file};

const MIB: usize = 1 << 20;
const ADDRESS_SPACE_KB: usize = 256_000_000 / 1024;
const SECONDS_TO_REFUSE: u32 = 1;
/// Ample for linear work, and hopeless for quadratic.
const SECONDS_TO_READ: u32 = 20;

struct Reader {
    file: &'static str,
    arguments: &'static [&'static str],
    max_bytes: usize,
}

const RESOURCES: Reader = Reader {
    file: ".Xresources",
    arguments: &["xmris", "+display", "-resources"],
    max_bytes: 4 * MIB,
};
const PREFERENCES: Reader = Reader {
    file: ".config/xarcade/xwins.toml",
    arguments: &["xwins", "+display", "-resources"],
    max_bytes: MIB / 4,
};
const GARDENS: Reader = Reader {
    file: "input.gdn",
    arguments: &["check", "input.gdn"],
    max_bytes: MIB,
};
const TILES: Reader = Reader {
    file: "input.dat",
    arguments: &["check", "input.dat"],
    max_bytes: MIB,
};
const ROBOT_RULES: Reader = Reader {
    file: "input.cfg",
    arguments: &["check", "input.cfg"],
    max_bytes: MIB,
};
const SHEET: Reader = Reader {
    file: "input.png",
    arguments: &["check", "input.png"],
    max_bytes: 32 * MIB,
};
const RECORDING: Reader = Reader {
    file: "input.rec",
    arguments: &["replay", "input.rec"],
    max_bytes: 16 * MIB,
};
const OUR_SCORES: Reader = Reader {
    file: "scores/gnobots2.scores",
    arguments: &["gnobots2", "+display", "-scores"],
    max_bytes: 4 * MIB,
};
const XMRIS_SCORES: Reader = Reader {
    file: "scores/xmris.score",
    arguments: &["xmris", "+display", "-scores"],
    max_bytes: 4 * MIB,
};
const AMIGA_SCORES: Reader = Reader {
    file: "WBTRIS.scores",
    arguments: &["wbtris", "+display", "-scores"],
    max_bytes: 4 * MIB,
};
const SCORES: [Reader; 3] = [OUR_SCORES, XMRIS_SCORES, AMIGA_SCORES];
const OTHERS: [Reader; 7] = [
    RESOURCES,
    PREFERENCES,
    GARDENS,
    TILES,
    ROBOT_RULES,
    SHEET,
    RECORDING,
];

impl Reader {
    /// Fails if a signal ends the program, which is what exceeding a `ulimit` does.
    #[track_caller]
    fn run(&self, home: &Home, seconds: u32) -> Output {
        let script =
            format!("ulimit -c 0; ulimit -v {ADDRESS_SPACE_KB}; ulimit -t {seconds}; exec \"$@\"");
        let mut shell = home.program("sh");
        let output = Output::of(
            shell
                .args(["-c", &script, "sh", BINARY])
                .args(self.arguments),
        );
        let status = output.status;
        assert!(
            matches!(status, Some(0 | 1)),
            "{}: {status:?}: {:.500}",
            self.file,
            output.stderr
        );
        output
    }

    #[track_caller]
    fn refuses(&self, home: &Home, cause: &str) {
        let stderr = self.run(home, SECONDS_TO_REFUSE).stderr;
        assert!(stderr.contains(cause), "{}: {stderr:.500}", self.file);
    }

    /// `proof` must be in the output, and is chosen to be there only if all the input was read.
    #[track_caller]
    fn reads(&self, content: impl AsRef<[u8]>, proof: &str) {
        let Output { stdout, stderr, .. } = self.run(&self.home_with(content), SECONDS_TO_READ);
        assert!(
            stdout.contains(proof),
            "{}: no {proof:?} in {stdout:.500}\n{stderr:.500}",
            self.file
        );
    }

    fn home_with(&self, content: impl AsRef<[u8]>) -> Home {
        let home = Home::new();
        home.write(self.file, content);
        home
    }

    /// As many of `piece` between `head` and `tail` as the limit allows, with a little to spare.
    fn filled(&self, head: &str, piece: &str, tail: &str) -> String {
        let room = self.max_bytes - 200 - head.len() - tail.len();
        [head, &piece.repeat(room / piece.len()), tail].concat()
    }
}

fn stock(path: &str) -> String {
    fs::read_to_string(project_file(path)).unwrap()
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

#[test]
fn a_file_beyond_the_limit_is_refused() {
    for reader in OTHERS.iter().chain(&SCORES) {
        for length in [reader.max_bytes + 1, 4096 * MIB] {
            let home = reader.home_with("");
            let file = File::options().write(true).open(home.path(reader.file));
            file.unwrap().set_len(length as u64).unwrap();
            reader.refuses(&home, &format!("limit of {} bytes", reader.max_bytes));
        }
    }
}

#[test]
fn a_fifo_or_a_device_is_refused() {
    for reader in OTHERS.iter().chain(&SCORES) {
        let home = reader.home_with("");
        let path = home.path(reader.file);
        fs::remove_file(&path).unwrap();
        nix::unistd::mkfifo(&path, Mode::S_IRWXU).unwrap();
        reader.refuses(&home, "not a regular file");
        fs::remove_file(&path).unwrap();
        symlink("/dev/zero", &path).unwrap();
        let is_shared = reader.file.starts_with("scores/");
        reader.refuses(
            &home,
            if is_shared {
                "symbolic link"
            } else {
                "not a regular file"
            },
        );
    }
}

#[test]
fn includes_that_multiply_are_cut_short() {
    for (reader, cause) in [(RESOURCES, "1000 includes"), (GARDENS, "256 includes")] {
        let level = |number: usize| format!("#include \"level{number}\"\n").repeat(10);
        let home = reader.home_with(level(0));
        for number in 0..12 {
            home.write(&format!("level{number}"), level(number + 1));
        }
        home.write("level12", "");
        reader.refuses(&home, cause);
    }
}

#[test]
fn includes_share_one_limit_of_size() {
    for (reader, comment) in [(RESOURCES, "! "), (GARDENS, "// ")] {
        let home = reader.home_with("#include \"large\"\n".repeat(200));
        home.write("large", comment.repeat(reader.max_bytes / 8));
        reader.refuses(&home, "the limit of");
    }
}

#[test]
fn too_many_small_things_are_refused() {
    let gardens = stock("gardens/digits.gdn").repeat(100);
    GARDENS.refuses(&GARDENS.home_with(gardens), "More than 64 gardens");
    let entries = RESOURCES.filled("", "a:\n", "");
    RESOURCES.refuses(&RESOURCES.home_with(entries), "100000 entries");
    for reader in SCORES {
        reader.refuses(
            &reader.home_with(reader.filled("", "1\n", "")),
            "40000 lines",
        );
    }
    let [head, tail] = ends_of("mris/autoplay.rec");
    let endless = head + "[4294967295,\"frame\"]\n" + &tail;
    RECORDING.refuses(&RECORDING.home_with(endless), "10000000 actions");
}

#[test]
fn the_costliest_resources_are_read() {
    for costly in [
        numbered(99_000, |it| format!("xmris*setting{it}: some value\n")),
        numbered(99_000, |it| format!("*a{it}*?*?*?*background: red\n")),
        RESOURCES.filled("", &format!("{}a:\n", "a*".repeat(99)), ""),
        RESOURCES.filled("", &format!("{}*background:\n", "*?".repeat(40)), ""),
        RESOURCES.filled("", "a.", "a: deep"),
        RESOURCES.filled("*title: ", "\x01", ""),
        RESOURCES.filled("*xnlLanguage: ", "x", ""),
    ] {
        RESOURCES.reads(costly + "\nxmris.gardens: last-line\n", " last-line\n");
    }
}

#[test]
fn the_costliest_preferences_are_read() {
    // A TOML file is taken whole or not at all, so its first line is proof enough.
    for costly in [
        numbered(25_000, |it| format!("[t{it}]\n")),
        PREFERENCES.filled("rows = [", "{},", "]"),
    ] {
        PREFERENCES.reads(format!("name1 = 'Taken'\n{costly}"), " Taken\n");
    }
}

#[test]
fn deeply_nested_values_are_refused() {
    for (head, piece, tail) in [("a = ", "[", ""), ("", "a.", "a = 1")] {
        let home = PREFERENCES.home_with(PREFERENCES.filled(head, piece, tail));
        PREFERENCES.refuses(&home, "max recursion depth");
    }
    for (piece, tail) in [("[", ""), ("{a=1},", "]")] {
        let home = ROBOT_RULES.home_with(ROBOT_RULES.filled("score_type1=[", piece, tail));
        ROBOT_RULES.refuses(&home, "score_type1 must be a whole number");
    }
}

#[test]
fn the_costliest_game_data_are_read() {
    let last = |path| format!("\n{}", stock(path));
    let gardens = last("gardens/digits.gdn");
    for piece in [
        "{",
        "}",
        "\"",
        "/*",
        "{0,0,0,{\"\"}},",
        "#\n",
        "\\\n",
        "x\n",
    ] {
        GARDENS.reads(GARDENS.filled("", piece, &gardens), "input.gdn: 10 gardens");
    }
    let tiles = last("tiles/standard.dat");
    TILES.reads(TILES.filled("", "\n", &tiles), "7 pieces, of 4, 4");
    for piece in ["1", "1111\n"] {
        // The warning about surplus digits counts them all.
        let content = TILES.filled("", piece, "");
        let count = format!("the first 112 of {} are used", content.matches('1').count());
        let output = TILES.run(&TILES.home_with(content), SECONDS_TO_READ);
        assert!(
            output.status == Some(0) && output.stderr.contains(&count),
            "{output:?}"
        );
    }
    let rules = last("robot-configs/robots2.cfg");
    for piece in ["\n", "x\n", "score_type1=0x1\n"] {
        ROBOT_RULES.reads(ROBOT_RULES.filled("", piece, &rules), "input.cfg: 1 game");
    }
}

#[test]
fn the_costliest_score_files_are_read() {
    const LINES: usize = 39_990;
    const HEADER: &str = "xarcade-scores 1\n";
    // The last line has the best score.
    let reads = |reader: &Reader, costly: String| {
        let last = match reader.arguments[0] {
            "gnobots2" => "[robots2] 1 1 999995,1 Last Line\n",
            "xmris" => "1 999995 1 1 Last Line\n",
            _ => "1/Last Line/999995/1/1\n",
        };
        reader.reads(costly + last, "Last Line");
    };
    let ours = |line: fn(usize) -> String| HEADER.to_owned() + &numbered(LINES, line);
    reads(
        &OUR_SCORES,
        ours(|it| format!("[c{it}] {it} {it} {it},1 Player {it}\n")),
    );
    reads(
        &OUR_SCORES,
        ours(|it| format!("[robots2] {it} {it} {it},1 Player {it}\n")),
    );
    reads(&OUR_SCORES, ours(|_| HEADER.into()));
    reads(
        &XMRIS_SCORES,
        numbered(LINES, |it| format!("{it} {it}5 1 1 Player {it}\n")),
    );
    reads(
        &AMIGA_SCORES,
        numbered(LINES, |it| format!("1/Player {it}/{it}/1/1\n")),
    );
    for reader in &SCORES {
        reads(reader, reader.filled("x", "\n", ""));
    }
}

/// The header and setup of a recording, and its last line.
fn ends_of(fixture: &str) -> [String; 2] {
    let text = stock(&format!("tests/fixtures/{fixture}"));
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    [lines[..2].concat(), lines[lines.len() - 1].into()]
}

#[test]
fn the_longest_recording_is_read() {
    // X-Wins' actions take the most memory.
    let [head, tail] = ends_of("recordings/xwins-match.rec");
    let tail = format!("[1,{{\"drop\":3}}]\n{tail}");
    RECORDING.reads(
        RECORDING.filled(&head, "[1,\"back\"]\n", &tail),
        "stones 1;",
    );
}

#[test]
fn a_recording_with_an_enormous_setup_is_refused() {
    let [head, tail] = ends_of("mris/autoplay.rec");
    let start = head.lines().next().unwrap().to_owned() + "\n{\"gardens\":[";
    let garden =
        r#"{"fill":0,"colour":0,"apples":0,"rows":["","","","","","","","","","","","",""]},"#;
    let home = RECORDING.home_with(RECORDING.filled(&start, garden, &format!("\n{tail}")));
    RECORDING.refuses(&home, "input.rec:2: longer than the limit of 65536 bytes");
}

/// A sheet of 16-bit RGBA whose frames have this side, and whose data unpack to `rows` rows.
fn sheet(side: u32, rows: u32) -> Vec<u8> {
    let encode = |height| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 14 * side, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_depth(png::BitDepth::Sixteen);
        encoder.set_compression(png::Compression::Fastest);
        let mut writer = encoder.write_header().unwrap();
        if height == rows {
            let (mut stream, row) = (
                writer.stream_writer().unwrap(),
                vec![0; 14 * 8 * side as usize],
            );
            (0..rows).for_each(|_| stream.write_all(&row).unwrap());
            stream.finish().unwrap();
        }
        drop(writer);
        bytes
    };
    const SIGNATURE_AND_HEADER: usize = 33;
    [
        &encode(side)[..SIGNATURE_AND_HEADER],
        &encode(rows)[SIGNATURE_AND_HEADER..],
    ]
    .concat()
}

#[test]
fn a_sheet_cannot_unpack_to_more_than_the_largest() {
    SHEET.reads(sheet(512, 512), "512 x 512");
    for side in [513, 100_000] {
        SHEET.refuses(&SHEET.home_with(sheet(side, 1)), "the largest sheet is");
    }
    // The data go on long after the picture is full.
    SHEET.run(&SHEET.home_with(sheet(16, 20_000)), SECONDS_TO_REFUSE);
}
