//! The games, and the one list of them.

pub mod connect;
pub mod minesweep;
pub mod mris;
pub mod robots;
pub mod tetris;
