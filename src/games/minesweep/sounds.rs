//! The two tunes, with the original's pitches.

use super::rules::Ending;
use crate::host::{Note, Tune, Wave};

pub fn ending(ending: Ending) -> Tune {
    match ending {
        Ending::Won => Tune::new([Note::slide(Wave::Triangle, 1000, 100, 100); 5]),
        Ending::Exploded | Ending::Missed => {
            Tune::new([Note::slide(Wave::Triangle, 2000, 20, 1000)])
        }
    }
    .or_bell()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::sound_testing::assert_clean;

    #[test]
    fn every_tune_is_clean() {
        assert_clean("minesweep", [Ending::Won, Ending::Exploded], ending);
    }
}
