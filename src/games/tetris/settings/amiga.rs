//! The Amiga's ways of writing arguments and keys.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use crate::base::numbers::c_digits;
use crate::base::{Failure, Result};
use crate::input::{Keys, Keysym, keysym_named, syms};
use crate::settings::Value;

#[derive(Clone, Copy)]
enum Form {
    /// `NOLACE`.
    Switch,
    /// `LEVEL=5` or `LEVEL 5`.
    Keyword,
    /// A tool type that is `TRUE` or `FALSE`: `SHOWNEXT=FALSE`.
    Truth,
}

/// Each argument's names, and the option that it stands for.
const ARGUMENTS: [(&[&str], Form, &str); 20] = [
    (&["LEFT", "LEFTEDGE"], Form::Keyword, "leftedge"),
    (&["TOP", "TOPEDGE"], Form::Keyword, "topedge"),
    (&["N", "NAME"], Form::Keyword, "player"),
    (&["NOLOCK", "NOLOCKNAME"], Form::Switch, "nolockname"),
    (&["NONEXT", "SHOWNONEXT"], Form::Switch, "nonext"),
    (&["NOLACE"], Form::Switch, "nolace"),
    (&["LEVEL"], Form::Keyword, "level"),
    (
        &["PULLDOWNTICKS", "PULLDOWNSPEED"],
        Form::Keyword,
        "pulldownspeed",
    ),
    (&["R", "MOVERIGHT"], Form::Keyword, "moveright"),
    (&["L", "MOVELEFT"], Form::Keyword, "moveleft"),
    (&["RR", "ROTATERIGHT"], Form::Keyword, "rotateright"),
    (&["RL", "ROTATELEFT"], Form::Keyword, "rotateleft"),
    (&["D", "MOVEDOWN"], Form::Keyword, "movedown"),
    (&["DQ", "MOVEDOWNQUICK"], Form::Keyword, "movedownquick"),
    (&["TF", "TILEFILE"], Form::Keyword, "tilefile"),
    (&["LOCKNAME"], Form::Truth, "lockname"),
    (&["SHOWNEXT"], Form::Truth, "shownext"),
    (&["USELACE"], Form::Truth, "lace"),
    (&["MODERN"], Form::Switch, "modern"),
    (&["?"], Form::Switch, "help"),
];

/// Turns an AmigaDOS argument, in any letter case, into the option that means the same.
pub fn rewrite(word: &OsStr, rest: &mut VecDeque<OsString>) -> Result<Option<Vec<OsString>>> {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=');
    let name = String::from_utf8_lossy(parts.next().unwrap_or_default()).to_ascii_uppercase();
    let attached = parts
        .next()
        .map(|value| OsStr::from_bytes(value).to_owned());
    let Some(&(_, form, option)) = ARGUMENTS.iter().find(|it| it.0.contains(&name.as_str())) else {
        return Ok(None);
    };
    let refuse = |cause: &str| Failure::usage(format!("{name} {cause}"));
    let signed = |on: bool| OsString::from(format!("{}{option}", if on { '-' } else { '+' }));
    let mut next = || {
        rest.pop_front_if(|word| word == "=");
        rest.pop_front()
    };
    Ok(Some(match form {
        Form::Switch if attached.is_some() => return Err(refuse("takes no value")),
        Form::Switch => vec![signed(true)],
        Form::Keyword => {
            let value = attached
                .or_else(next)
                .ok_or_else(|| refuse("needs a value"))?;
            vec![signed(true), value]
        }
        Form::Truth => {
            let truth = attached
                .or_else(&mut next)
                .and_then(|it| bool::parse_bytes(&it));
            vec![signed(truth.ok_or_else(|| refuse("needs TRUE or FALSE"))?)]
        }
    }))
}

/// The US keysym at each raw code, from 0. A dash is no key.
const RAW_KEYS: &str = "\
    grave 1 2 3 4 5 6 7 8 9 0 minus equal backslash - KP_0 \
    q w e r t y u i o p bracketleft bracketright - KP_1 KP_2 KP_3 \
    a s d f g h j k l semicolon apostrophe numbersign - KP_4 KP_5 KP_6 \
    less z x c v b n m comma period slash - KP_Decimal KP_7 KP_8 KP_9 \
    space BackSpace Tab KP_Enter Return Escape Delete - - - KP_Subtract - Up Down Right Left \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 parenleft parenright KP_Divide KP_Multiply KP_Add Help \
    Shift_L Shift_R Caps_Lock Control_L Alt_L Alt_R Super_L Super_R";

pub const EXPECTED_KEYS: &str = "a keysym name such as Right, or an Amiga raw code such as 0X4e, \
    for any key but Escape; several with commas between; or none";

pub fn parse_keys(text: &str) -> Option<Option<Keys>> {
    Keys::parse(text, key_named).map(Some)
}

/// A lone digit is that digit's key, which from 1 to 9 is also what the raw code means.
fn key_named(word: &str) -> Option<Keysym> {
    let name = match word.as_bytes() {
        [b'0'..=b'9', _, ..] => RAW_KEYS
            .split(' ')
            .nth(c_number(word)?)
            .filter(|&name| name != "-")?,
        _ => word,
    };
    keysym_named(name).filter(|&key| key != syms::Escape)
}

/// Decimal, hexadecimal after `0x`, or octal after `0`.
fn c_number(text: &str) -> Option<usize> {
    let (digits, radix) = c_digits(text);
    usize::from_str_radix(digits, radix).ok()
}
