//! The options and resources of xmred.

use crate::games::mris;
use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::model::Tool;
use super::words;
use crate::base::{Failure, Result, report};
use crate::games::mris::{settings as game, tuning};
use crate::gfx::Colour;
use crate::settings::{Choice, Group, Setting, Settings, TOOLKIT, Table, Tuning, standard, takes};

const FILE_OPTION: &str = "-gardens";

pub static FILE: Setting<Option<PathBuf>> = Setting::option_only(
    "file",
    None,
    "The garden file to edit. The option's name may be left out.",
)
.options(&[takes(FILE_OPTION, "FILE")]);

impl Choice for Tool {
    const WORDS: &[(&str, Self)] = &[
        ("path", Self::Path),
        ("cherry", Self::Cherry),
        ("apple", Self::Apple),
        ("random", Self::Space),
        ("space", Self::Space),
        ("den", Self::Den),
        ("player", Self::Player),
    ];
}

/// In the order of [`MouseButton::ALL`](super::state::MouseButton::ALL).
pub static TOOLS: [Setting<Option<Tool>>; 5] = [
    Setting::new(
        "button1.option",
        Some(Tool::Path),
        "The tool of the left button and of the keys.",
    ),
    Setting::new(
        "button2.option",
        Some(Tool::Cherry),
        "The tool of the middle button.",
    ),
    Setting::new(
        "button3.option",
        Some(Tool::Apple),
        "The tool of the right button.",
    ),
    Setting::new(
        "button4.option",
        Some(Tool::Space),
        "The tool of the left button with Shift.",
    ),
    Setting::new(
        "button5.option",
        None,
        "The tool of the right button with Shift.",
    ),
];
pub static FILL: Setting<usize> = Setting::new(
    "fills.index",
    0,
    "The hedge of a new garden: brick, stripes, cross-hatch or zigzag.",
)
.range(0, 3);
pub static SCHEME: Setting<usize> = Setting::new(
    "colors.index",
    1,
    "The colour of a new garden: red, green or blue.",
)
.range(0, 2);
pub static VIEW: Setting<usize> = Setting::new(
    "mode.index",
    0,
    "How apples are shown at first: all sets, one set or the spaces.",
)
.range(0, 2);
pub static DRAG_DISTANCE: Setting<i32> = Setting::new(
    "dragSensitivity",
    4,
    "How far the pointer moves before it drags an item of the list.",
)
.range(0, 100);
pub static CURSOR_THICKNESS: Setting<i32> = Setting::new(
    "highlightThickness",
    2,
    "The thickness of the ring around the current cell.",
)
.range(1, 8);
pub static LIST_GAP: Setting<i32> = Setting::new(
    "list.distance",
    4,
    "The space between the items of the list.",
)
.range(0, 32);
pub static THUMBNAIL_BORDER: Setting<i32> = Setting::new(
    "list.pixmapBorderWidth",
    1,
    "The width of the border around a thumbnail.",
)
.range(0, 8);
pub static THUMBNAIL_BORDER_COLOUR: Setting<Option<Colour>> =
    Setting::new("list.pixmapBorderColor", None, "The colour of that border.");

static ATTACH: Setting<Option<String>> = Setting::new(
    "attach",
    None,
    "Has no effect, and warns of that: the panes and menus have one order.",
);
static FLASH_DELAY: Setting<Option<String>> = Setting::new(
    "flashDelay",
    None,
    "Has no effect, and warns of that: nothing flashes.",
);

pub fn warn_of_unused(settings: &Settings) {
    for (name, setting) in [("attach", &ATTACH), ("flashDelay", &FLASH_DELAY)] {
        if settings.get(setting).is_some() {
            report::warn(format_args!("the resource {name} has no effect"));
        }
    }
}

static EDITOR: Group = Group::new(
    "Garden editor",
    &[
        &FILE,
        &game::GENDER,
        &game::SWAP,
        &TOOLS[0],
        &TOOLS[1],
        &TOOLS[2],
        &TOOLS[3],
        &TOOLS[4],
        &FILL,
        &SCHEME,
        &VIEW,
        &DRAG_DISTANCE,
        &CURSOR_THICKNESS,
        &LIST_GAP,
        &THUMBNAIL_BORDER,
        &THUMBNAIL_BORDER_COLOUR,
        &ATTACH,
        &FLASH_DELAY,
    ],
);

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
        &standard::VOLUME,
        &standard::MONO,
        &standard::VISUAL,
        &standard::DEPTH,
        &standard::PRIVATE,
        &tuning::DISTINCT,
        &tuning::COLOURS,
        &standard::SCREENSHOT,
        &standard::FRAMES,
    ],
);

pub static TABLE: Table = Table::new("xmred", "Xmris", &[&EDITOR, &WINDOW, &TOOLKIT])
    .palette(&game::COLOURS)
    .tuned_by(|settings| Tuning {
        fading: false,
        ..tuning::read(settings)
    })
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
    ])
    .saying(&[&words::DOMAIN, &mris::words::DOMAIN]);

fn file_argument(word: &OsStr, rest: &mut VecDeque<OsString>) -> Result<Option<Vec<OsString>>> {
    match rest.front().map(|next| next.as_encoded_bytes()) {
        None | Some([b'-' | b'+', ..]) => Ok(Some(vec![FILE_OPTION.into(), word.into()])),
        Some(_) => Err(Failure::usage("only one file can be edited at a time")),
    }
}
