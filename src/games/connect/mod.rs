//! X-Wins, after Mario Dannebauer's Amiga game.

pub mod engine;
