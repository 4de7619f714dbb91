//! Minesweeper, after Ashley Roll's xminesweep.

mod rules;
