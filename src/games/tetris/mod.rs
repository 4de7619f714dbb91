//! WBTRIS, after the Amiga game by Ralf Pieper and Dirk Böhmer.

mod rules;
mod settings;
mod tiles;
