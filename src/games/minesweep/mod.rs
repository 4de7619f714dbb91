//! Minesweeper, after Ashley Roll's xminesweep.
