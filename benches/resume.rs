//! Times resuming an hour of Mr Is, and seeking in its replay.
//!
//! `cargo bench --features internals --bench resume`

use std::fs;
use std::time::Duration;

use xarcade::internals::mris::{long_game, time_resume, time_seeks};

const HOUR: Duration = Duration::from_secs(3600);
const RESUMES: usize = 9;
const RESUME_TARGET: Duration = Duration::from_millis(300);
const SEEK_TARGET: Duration = Duration::from_millis(50);

fn print_row(work: &str, times: Vec<Duration>, target: Duration) {
    let worst = times.into_iter().max().expect("at least one run");
    let met = if worst < target { "yes" } else { "**no**" };
    let (worst, target) = (worst.as_secs_f64() * 1e3, target.as_millis());
    println!("| {work} | {worst:.1} | under {target} | {met} |");
}

fn main() -> std::io::Result<()> {
    let (home, recording) = (tempfile::tempdir()?, long_game(HOUR));
    let saves = home.path().join(".local/share/xarcade/saves/xmris");
    let save = saves.join("1.rec");
    fs::create_dir_all(&saves)?;
    fs::write(&save, &recording)?;

    let resumes = (0..RESUMES).map(|_| time_resume(home.path())).collect();
    let (opening, seeks) = time_seeks(home.path(), &save);
    let ending = recording.lines().last().unwrap_or_default();
    println!("An hour of Mr Is, {} kB: {ending}", recording.len() / 1000);
    println!("Its replay opens in {} ms.\n", opening.as_millis());
    println!("| Work | Worst, ms | Target | Met |");
    println!("|---|--:|---|---|");
    print_row("Resume", resumes, RESUME_TARGET);
    print_row("Seek", seeks, SEEK_TARGET);
    Ok(())
}
