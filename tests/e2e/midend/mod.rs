//! What every game gets from the midend: saving, resuming, kept games, replays and notices.

/// Makes five tests of each function that takes a [`Game`].
macro_rules! test_each_game {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            test_each_game!(@ $test: xmris XMRIS, xminesweep XMINESWEEP, wbtris WBTRIS,
                gnobots2 GNOBOTS2, xwins XWINS);
        }
    )+};
    (@ $test:ident: $($name:ident $game:ident),+) => {$(
        #[test]
        fn $name() {
            super::$test(&crate::midend::games::$game);
        }
    )+};
}

mod choices;
mod files;
mod fixtures;
pub mod games;
mod notices;
mod recordings;
mod resuming;
