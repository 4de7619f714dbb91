use super::table::{LEFT_EDGE, TILE_FILE, TOP_EDGE, USE_LACE};
use super::*;
use crate::games::tetris::commands::{COMMANDS, Own};
use crate::games::tetris::rules::{Action, Side};
use crate::host::midend::{Command, Keymap};
use crate::input::{Key, Keysym, key_name, keysym_named, syms};

fn settings(words: &[&str]) -> Settings {
    Settings::from_options(&TABLE, words).unwrap()
}

fn config(line: &str) -> Config {
    Config::new(&settings(&line.split(' ').collect::<Vec<_>>()))
}

fn refusal(words: &[&str]) -> String {
    let failure = Settings::from_options(&TABLE, words).err().unwrap();
    assert_eq!(failure.status(), 2);
    failure.to_string()
}

fn key(text: &str) -> Option<Keysym> {
    Some(amiga::parse_keys(text)??.iter().next()?.symbol)
}

/// What each of these blank-separated keys does.
fn commands(line: &str, keys: &str) -> Vec<Option<Command<Own>>> {
    let keymap = Keymap::new(&COMMANDS, &settings(&line.split(' ').collect::<Vec<_>>()));
    let command = |name| keymap.command(&Key::of(keysym_named(name).unwrap()));
    keys.split(' ').map(command).collect()
}

#[test]
fn shell_arguments_work_in_any_case_with_or_without_an_equals_sign() {
    let given = settings(&[
        "LEVEL=5",
        "NAME",
        "A B",
        "NoNext",
        "tf=a=b.dat",
        "left",
        "=",
        "-3",
        "Top=4",
        "NOLACE",
    ]);
    let options = Options::new(&given);
    assert_eq!(
        (options.start_level.get(), &*options.name, options.show_next),
        (5, "A B", false)
    );
    assert_eq!(given.get(&TILE_FILE), Some("a=b.dat".into()));
    assert_eq!(
        (given.get(&LEFT_EDGE), given.get(&TOP_EDGE)),
        (Some(-3), Some(4))
    );
    assert_eq!(given.get(&USE_LACE), Some(false));
}

#[test]
fn short_forms_long_forms_options_and_tool_types_agree() {
    let short_forms = "N=Al NONEXT LEVEL=2 PULLDOWNTICKS=7 R=0x22 L=0x20 RR=w RL=q D=s DQ=x";
    let short = config(short_forms);
    assert_eq!(short.options.pull_down_speed.get(), 7);
    let moves = [
        Own::Shift(Side::Right),
        Own::Shift(Side::Left),
        Own::Classic(Action::Turn(Side::Right)),
        Own::Classic(Action::Turn(Side::Left)),
        Own::Classic(Action::PullDown),
        Own::Classic(Action::Drop),
    ];
    let tool_types = "NAME=Al SHOWNEXT=FALSE LEVEL=2 PULLDOWNSPEED=7 MOVERIGHT=d MOVELEFT=a \
                      ROTATERIGHT=w ROTATELEFT=q MOVEDOWN=s MOVEDOWNQUICK=x";
    let resources: Vec<_> = (tool_types.split(' '))
        .map(|it| format!("-xrm WBTris.{}", it.replace('=', ":")))
        .collect();
    let options = "-player Al -nonext -level 2 -pulldownticks 7 -moveright d -moveleft a \
                   -rotateright w -rotateleft q -movedown s -movedownquick x";
    for line in [short_forms, tool_types, &resources.join(" "), options] {
        assert_eq!(config(line).options, short.options, "{line}");
        assert_eq!(
            commands(line, "d a w q s x"),
            moves.map(|it| Some(Command::Own(it))),
            "{line}"
        );
    }
}

#[test]
fn nolockname_switches_the_name_off() {
    let options = config("NAME=Al NOLOCKNAME").options;
    assert_eq!((&*options.name, options.lock_name), ("", false));
    assert_eq!(config("NAME=Al -xrm *lockName:no").options.name, "Al");
}

#[test]
fn a_value_is_never_taken_for_an_argument() {
    assert_eq!(config("-player NOLACE").options.name, "NOLACE");
    assert_eq!(config("N LEVEL").options.name, "LEVEL");
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    assert_eq!(refusal(&["level"]), "LEVEL needs a value");
    assert_eq!(refusal(&["NOLACE=1"]), "NOLACE takes no value");
    assert_eq!(refusal(&["USELACE=maybe"]), "USELACE needs TRUE or FALSE");
    assert!(refusal(&["LEVEL=21"]).contains("from 0 to 20"));
    assert!(refusal(&["SPEED=1"]).contains("SPEED=1"));
}

#[test]
fn raw_codes_are_hexadecimal_decimal_or_octal() {
    for text in ["0X4e", "0x4E", "78", "0116", "Right", " Right\r"] {
        assert_eq!(key(text), Some(syms::Right), "{text}");
    }
    let codes = [
        "0X4f", "0X4c", "0X4d", "0X40", "0X44", "0x10", "0x3f", "0x5f",
    ];
    let keys = [
        syms::Left,
        syms::Up,
        syms::Down,
        syms::space,
        syms::Return,
        syms::q,
        syms::KP_9,
        syms::Help,
    ];
    assert_eq!(codes.map(key), keys.map(Some));
}

#[test]
fn a_lone_digit_is_that_digit_s_key() {
    assert_eq!(
        ["0", "5", "05", "00"].map(key),
        [syms::_0, syms::_5, syms::_5, syms::grave].map(Some)
    );
}

#[test]
fn escape_and_unused_codes_are_refused() {
    for text in [
        "Escape",
        "0x45",
        "0x0e",
        "0x68",
        "0x",
        "09",
        "0xé",
        "99999999999999999999999",
    ] {
        assert_eq!(key(text), None, "{text}");
    }
    let keys: Vec<_> = (0..0x68)
        .filter_map(|code| key(&format!("{code:#x}")))
        .collect();
    assert_eq!(keys.len(), 0x68 - 9);
    assert!(
        keys.iter()
            .all(|&symbol| key(&key_name(symbol)) == Some(symbol))
    );
}

#[test]
fn a_chosen_key_wins_over_a_default() {
    let wanted = [Own::Classic(Action::PullDown), Own::Shift(Side::Right)];
    assert_eq!(
        commands("D=Down R=p", "Down p"),
        wanted.map(|it| Some(Command::Own(it)))
    );
}

#[test]
fn a_move_takes_several_keys_in_either_spelling() {
    let turn = Some(Command::Own(Own::Classic(Action::Turn(Side::Right))));
    assert_eq!(commands("-rotateright Up,x,0x22", "Up x d"), [turn; 3]);
}
