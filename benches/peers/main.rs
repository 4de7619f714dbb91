//! Measures each game beside its peer and prints the tables of docs/performance.md.
//!
//! Arguments name the games to measure; with none, it measures all.

mod games;
mod process;
mod relay;
mod table;
mod timing;
mod xprobe;

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let bench = games::Bench::new();
    for (name, measure) in games::ALL {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("{}", measure(&bench));
        }
    }
}
