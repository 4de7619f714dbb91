//! The original's options for colour allocation and timing.

use crate::settings::{Group, Setting, Settings, Tuning, off, on, takes};

pub static DISTINCT: Setting<Option<u32>> = Setting::new(
    "distinct",
    None,
    "Allocate at most this many colours besides black and white. The rest share the nearest.",
)
.options(&[takes("-distinct", "N")]);
static STATIC: Setting<bool> = Setting::new("static", false, "Do not fade the background colours.")
    .options(&[on("-static"), off("+static")]);
pub static COLOURS: Setting<bool> = Setting::option_only(
    "colours",
    false,
    "Print the visual and how each colour is allocated. With -help, list the colour resources.",
)
.options(&[on("-colours"), on("-colors")]);
static BUSY_WAIT: Setting<bool> = Setting::new(
    "busywait",
    false,
    "Time frames by spinning, not by sleeping.",
)
.options(&[on("-busywait"), off("+busywait")]);

pub static GROUP: Group = Group::new(
    "Colours and timing",
    &[&DISTINCT, &STATIC, &COLOURS, &BUSY_WAIT],
);

pub fn read(settings: &Settings) -> Tuning {
    Tuning {
        distinct: settings.get(&DISTINCT),
        fading: !settings.get(&STATIC),
        report_colours: settings.get(&COLOURS),
        busy_wait: settings.get(&BUSY_WAIT),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mris::{editor, settings::TABLE};

    #[test]
    fn each_option_reaches_the_frame_loop_and_only_the_game_fades() {
        let tuning = |table, words: &[&str]| Settings::from_options(table, words).unwrap().tuning();
        let words = ["-distinct", "0", "-colours", "-static", "-busywait"];
        let mut all = Tuning {
            distinct: Some(0),
            fading: false,
            report_colours: true,
            busy_wait: true,
        };
        assert_eq!(tuning(&TABLE, &words), all);
        assert!(tuning(&TABLE, &[]).fading);
        all.busy_wait = false;
        assert_eq!(tuning(editor::PROGRAM.table, &words[..3]), all);
    }
}
