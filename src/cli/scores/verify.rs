//! `xarcade scores verify`.

use serde_json::json;

use crate::base::{Failure, Result, report};
use crate::host::Program;
use crate::host::midend::Verdict;
use crate::scores::{AllGames, Style};

/// Each verdict in JSON, and in the last line of a game's text.
const VERDICTS: [(&str, &str); 4] = [
    ("verified", "verified"),
    ("disagrees", "in disagreement"),
    ("no-recording", "with no recording"),
    ("unchecked", "not checked"),
];

pub fn run(programs: &[&Program], games: &AllGames, style: Style) -> Result<()> {
    let (all, mut outcome) = games.read();
    let (mut text, mut objects) = (String::new(), Vec::new());
    for (program, tables) in programs.iter().zip(&all) {
        let Some(replayer) = &program.replayer else {
            continue;
        };
        let (game, mut counts, mut entries) = (tables.spec().name, [0; 4], Vec::new());
        for entry in tables.shared_entries() {
            let verdict = (replayer.verify)(&tables.shared_recording(entry)).verdict;
            let (index, label, reason) = match &verdict {
                Verdict::Verified => (0, "", None),
                Verdict::Disagrees(reason) => (1, "DISAGREES", Some(reason)),
                Verdict::NoRecording => (2, "no recording", None),
                Verdict::Unchecked(reason) => (3, "not checked", Some(reason)),
            };
            let because = reason.map(|it| format!(": {it}")).unwrap_or_default();
            let line = format!("{game}: {label}: {}{because}", tables.describe(entry));
            if verdict != Verdict::Verified {
                text += &(report::printable(&line) + "\n");
            }
            if matches!(verdict, Verdict::Disagrees(_)) {
                outcome = Err(Failure::Reported);
            }
            if style == Style::Quiet && reason.is_some() {
                report::warn(report::printable(&line));
            }
            counts[index] += 1;
            let mut object = tables.entry_json(entry);
            (object["verdict"], object["reason"]) = (json!(VERDICTS[index].0), json!(reason));
            entries.push(object);
        }
        let counts = counts.iter().zip(VERDICTS).filter(|it| *it.0 > 0);
        let counts: Vec<_> =
            (counts.map(|(count, (_, words))| format!("{count} {words}"))).collect();
        text += &match counts.join(", ") {
            counts if counts.is_empty() => format!("{game}: no entries\n"),
            counts => format!("{game}: {counts}\n"),
        };
        objects.push(json!({ "game": game, "entries": entries }));
    }
    style.print(&text, json!({ "games": objects })).and(outcome)
}
