//! The options and resources of xmred.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::base::{Failure, Result};
use crate::games::mris::settings as game;
use crate::settings::{Group, Setting, TOOLKIT, Table, standard, takes};

const FILE_OPTION: &str = "-gardens";

pub static FILE: Setting<Option<PathBuf>> = Setting::option_only(
    "file",
    None,
    "The garden file to edit. The option's name may be left out.",
)
.options(&[takes(FILE_OPTION, "FILE")]);

static EDITOR: Group = Group::new("Garden editor", &[&FILE, &game::GENDER, &game::SWAP]);

static WINDOW: Group = Group::new(
    "Window",
    &[
        &standard::HELP,
        &standard::VERSION,
        &standard::RESOURCES,
        &standard::NO_DISPLAY,
        &standard::SCALE,
        &standard::FULL_SCREEN,
        &standard::WINDOW_SIZE,
        &standard::SOUND,
        &standard::MONO,
        &standard::VISUAL,
        &standard::DEPTH,
        &standard::PRIVATE,
        &standard::DISTINCT,
        &standard::COLOURS,
        &standard::SCREENSHOT,
        &standard::FRAMES,
    ],
);

pub static TABLE: Table = Table::new("xmred", "Xmris", &[&EDITOR, &WINDOW, &TOOLKIT])
    .palette(&game::COLOURS)
    .rewriting(file_argument)
    .matched_first(&["-help", "-colors", "-colours"])
    .original_options(&[
        "-swap",
        "+swap",
        "-noswap",
        "-monochrome",
        "-mris",
        "-msit",
        "-gender",
        "-depth",
        "-visual",
        "-private",
        "-distinct",
    ]);

fn file_argument(word: &OsStr, rest: &mut VecDeque<OsString>) -> Result<Option<Vec<OsString>>> {
    match rest.front().map(|next| next.as_encoded_bytes()) {
        None | Some([b'-' | b'+', ..]) => Ok(Some(vec![FILE_OPTION.into(), word.into()])),
        Some(_) => Err(Failure::usage("only one file can be edited at a time")),
    }
}
