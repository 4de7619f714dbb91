//! The games, and the one list of them.

pub mod connect;
pub mod minesweep;
pub mod mris;
pub mod robots;
pub mod tetris;

use crate::host::Program;

pub static ALL: &[&Program] = &[
    &mris::PROGRAM,
    &minesweep::PROGRAM,
    &tetris::PROGRAM,
    &robots::PROGRAM,
    &connect::PROGRAM,
];

pub fn by_name(name: &str) -> Option<&'static Program> {
    ALL.iter()
        .copied()
        .find(|program| program.names.contains(&name))
}
