use std::os::unix::ffi::OsStrExt;

use super::standard::*;
use super::*;
use crate::base::Rng;

#[test]
fn the_last_option_wins() {
    let settings = with_options(&["-random", "+random", "-level", "1", "-level", "20", "-msit"]);
    assert!(!settings.get(&RANDOM));
    assert_eq!(settings.get(&LEVEL), 20);
    assert_eq!(settings.get(&GENDER), Gender::Msit);
    assert_eq!(settings.origin(&GENDER), Origin::Option("-msit"));
    assert_eq!(settings.origin(&PLAYER), Origin::Default);
    assert_eq!(settings.get(&PLAYER), "Ann");
}

#[test]
fn the_next_word_is_always_the_value() {
    let settings = with_options(&["-dir", "-mono", "-title", "LEVEL", "LEVEL", "9"]);
    assert_eq!(settings.get(&DIR), Some("-mono".into()));
    assert!(!settings.get(&MONO));
    assert_eq!(settings.get(&TITLE).unwrap(), "LEVEL");
    assert_eq!(settings.get(&LEVEL), 9);
}

#[test]
fn a_path_need_not_be_text() {
    let arguments = [&b"-dir"[..], b"caf\xe9"].map(OsStr::from_bytes);
    let command = CommandLine::parse(&TABLE, "game", arguments).unwrap();
    assert_eq!(command.get(&DIR).unwrap(), arguments[1]);
}

#[test]
fn original_and_toolkit_options_abbreviate() {
    let settings = with_options(&["-geom", "+1+2", "-gen", "she", "-mon", "-ti", "T", "-nos"]);
    assert_eq!(settings.origin(&GEOMETRY), Origin::Option("-geometry"));
    assert_eq!(settings.get(&GENDER), Gender::Msit);
    assert!(settings.get(&MONO));
    // The added -nosound does not spoil the original's prefix.
    assert_eq!(settings.origin(&SWAP), Origin::Option("-noswap"));
    assert_eq!(
        usage_error(&["-ge", "x"]),
        "-ge is ambiguous: it could be -gender or -geometry"
    );
}

#[test]
fn options_that_are_matched_first_take_every_prefix() {
    let settings = with_options(&["-di", "x", "-c", "-n", "-display", ":9"]);
    assert_eq!(settings.get(&DIR), Some("x".into()));
    assert!(settings.get(&COLOURS) && settings.get(&NO_DISPLAY));
    assert_eq!(settings.get(&DISPLAY).unwrap(), ":9");
}

#[test]
fn a_bad_command_line_is_refused_with_advice() {
    for (options, message) in [
        (
            &["-scal", "2"][..],
            "unknown option \"-scal\"; did you mean -scale?",
        ),
        (
            &["--mono"],
            "unknown option \"--mono\"; did you mean -mono?",
        ),
        (&["-dir=x"], "unknown option \"-dir=x\"; did you mean -dir?"),
        (&["-"], "unknown option \"-\"; game -help lists the options"),
        (
            &["word"],
            "unknown option \"word\"; game -help lists the options",
        ),
        (
            &["-level"],
            "-level must be followed by a whole number from 0 to 20",
        ),
        (
            &["LEVEL", "21"],
            "-level: expected a whole number from 0 to 20, not \"21\"",
        ),
        (
            &["-gender", "She"],
            "-gender: expected mris or msit, not \"She\"",
        ),
        (&["-dir", ""], "-dir: expected a path, not \"\""),
        (
            &["-fg", "#12"],
            "-fg: expected a colour name, #rrggbb or rgb:r/g/b, not \"#12\"",
        ),
        (
            &["-fg", "nope"],
            "-fg: expected a colour that the X server knows, not \"nope\"",
        ),
    ] {
        assert_eq!(usage_error(options), message);
    }
}

#[test]
fn a_game_can_redeclare_a_standard_setting() {
    assert!(Toolkit::new(&with_options(&["-swap"])).reverse_video);
    assert!(with_options(&["-rv"]).get(&SWAP));
    assert!(with_options(&[]).get(&standard::SOUND));
    assert!(!with_options(&["-nosound"]).get(&standard::SOUND));
}

#[test]
fn the_standard_groups_fill_their_structs() {
    let options = "-scale 3 -visual truecolour -depth 8 -private -seed 18446744073709551615 \
                   -frames 0 -name x -bw 2 -iconic -fn fixed";
    let settings = with_options(&options.split_whitespace().collect::<Vec<_>>());
    let common = Common::new(&settings);
    assert_eq!(
        (common.scale, common.visual),
        (
            Scale::Fixed(crate::gfx::Zoom::new(3, 1)),
            Some(VisualClass::TrueColor)
        )
    );
    assert_eq!((common.depth, common.private), (Some(8), true));
    assert_eq!(
        (settings.get(&standard::SEED), common.frames),
        (Some(u64::MAX), Some(0))
    );
    let toolkit = Toolkit::new(&settings);
    assert_eq!((&*toolkit.instance, toolkit.class), ("x", "Game"));
    assert_eq!((toolkit.border_width, toolkit.iconic), (2, true));
}

#[test]
fn a_games_own_check_refuses_only_an_option() {
    let refusal = with_options(&["-level", "9"]).refuse(&LEVEL, "an even level");
    assert_eq!(
        refusal,
        Err(Failure::usage("-level: expected an even level, not \"9\""))
    );
    assert_eq!(
        with_options(&["-xrm", "*level: 9"]).refuse(&LEVEL, "an even level"),
        Ok(())
    );
}

#[test]
fn any_words_give_settings_or_a_usage_error() {
    let spellings = TABLE.rows().into_iter().flat_map(|row| row.spellings());
    let mut words: Vec<_> = spellings.map(|it| it.word).collect();
    words.extend([
        "", "é", "-é", "1", "-1", "#ééé", "1x+é", "rgb:", "*a:\\", "LEVEL", "gold",
    ]);
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let options: Vec<_> = (0..3).map(|_| words[rng.below(words.len())]).collect();
        let outcome = CommandLine::parse(&TABLE, "game", &options)
            .and_then(|command| command.resolve_quietly(Environment::default(), None));
        assert!(
            matches!(outcome, Ok(_) | Err(Failure::Usage(_))),
            "{options:?}"
        );
    }
}
