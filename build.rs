//! Has the linker keep each game's code together, apart from the core's.
//!
//! Linux maps 64 kB of a program around each page that it touches. With functions in the compiler's
//! order, any one game touches every such stretch, and so holds all five games in memory.

use std::path::Path;
use std::{env, fs, io};

/// Libraries and modules that a game in play seldom or never calls, in groups, each by a
/// part of its symbols.
const SELDOM_USED: &[&str] = &[
    "clap_ strsim anstyle cli?commands cli?check cli?install cli?launcher settings*describe",
    "png miniz fdeflate flate2 crc32 adler32 x11*screenshot",
    "toml winnow serde fmt*float settings?catalog host*recording session*replay",
    "chrono mpmc scores?commands scores?ledger scores?native scores?dates scores?board scores?store",
    // Only lists of more than twenty get past insertion sort.
    "quicksort sort*drift small_sort heapsort ipnsort",
    "gimli addr2line rustc_demangle backtrace_rs",
];

/// Every run calls some of these, though their names would put them in one of the other groups.
const ALWAYS_USED: &str = "drop_in_place raw_vec answer_help";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    // GNU ld and lld take the script. Another linker that the user has chosen may not.
    let flags = variable("CARGO_ENCODED_RUSTFLAGS") + &variable("RUSTC_LINKER");
    let has_own_linker = ["fuse-ld", "ld-path", "linker", "mold", "gold", "wild"]
        .iter()
        .any(|word| flags.contains(word));
    if variable("PROFILE") != "release"
        || variable("CARGO_CFG_TARGET_OS") != "linux"
        || has_own_linker
    {
        return Ok(());
    }

    let mut games = Vec::new();
    for entry in fs::read_dir("src/games")? {
        let entry = entry?;
        if entry.path().is_dir() {
            games.push(format!("games*{}", entry.file_name().to_string_lossy()));
        }
    }
    games.sort();
    let rule = |parts: &str| {
        let patterns = parts.split(' ').map(|part| format!(" .text.*{part}*"));
        format!("    *({} )\n", patterns.collect::<String>())
    };
    // A function goes with the first group that it matches.
    let games = games.iter().map(String::as_str);
    let groups = [ALWAYS_USED]
        .into_iter()
        .chain(games)
        .chain(SELDOM_USED.iter().copied());
    let rules: String = groups.map(rule).collect();
    let script = Path::new(&variable("OUT_DIR")).join("grouping.ld");
    fs::write(
        &script,
        format!("SECTIONS {{\n  .text.grouped : {{\n{rules}  }}\n}} INSERT AFTER .plt;\n"),
    )?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    Ok(())
}
