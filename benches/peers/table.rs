//! Figures beside their targets, as Markdown.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Target {
    Under(f64),
    AtMost(f64),
    /// At most this share of the peer's figure.
    ShareOf(f64, Peer),
    /// Within this many percent of a value.
    Near(f64, f64),
    Exactly(f64),
}

#[derive(Clone, Copy)]
pub struct Peer(pub &'static str, pub f64);

pub struct Table {
    title: &'static str,
    rows: Vec<String>,
}

impl Table {
    pub fn new(title: &'static str) -> Self {
        Self {
            title,
            rows: Vec::new(),
        }
    }

    pub fn row(&mut self, figure: &str, ours: f64, target: Target) {
        let (wanted, is_met) = match target {
            Target::Under(limit) => (format!("under {limit}"), ours < limit),
            Target::AtMost(limit) => (format!("at most {limit}"), ours <= limit),
            Target::ShareOf(share, Peer(_, theirs)) => (
                format!("at most {share} of the peer's"),
                ours <= share * theirs,
            ),
            Target::Near(value, percent) => (
                format!("{value} ± {percent}%"),
                (ours / value - 1.0).abs() * 100.0 <= percent,
            ),
            Target::Exactly(value) => (value.to_string(), ours == value),
        };
        let peer = match target {
            Target::ShareOf(_, Peer(name, theirs)) => format!("{} (`{name}`)", rounded(theirs)),
            _ => String::new(),
        };
        let ours = if matches!(target, Target::Near(..)) {
            format!("{ours:.3}")
        } else {
            rounded(ours)
        };
        self.rows.push(format!(
            "| {figure} | {ours} | {peer} | {wanted} | {} |",
            if is_met { "yes" } else { "**no**" }
        ));
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "### {}\n\n| Figure | Ours | Peer | Target | Met |\n|---|---|---|---|---|",
            self.title
        )?;
        self.rows.iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}

fn rounded(value: f64) -> String {
    match value {
        0.0 | 100.0.. => format!("{value:.0}"),
        ..1.0 => format!("{value:.2}"),
        _ => format!("{value:.1}"),
    }
}
