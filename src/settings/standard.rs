//! The groups that games share, each with the plain struct that the host reads it into.

use std::path::PathBuf;

use super::geometry::{Geometry, WindowSize};
use super::resolved::Settings;
use super::setting::{Setting, off, on, takes};
use super::table::Group;
use super::value::{Choice, Value};
use crate::gfx::{Colour, Zoom};

pub static DISPLAY: Setting<Option<String>> = Setting::option_only(
    "display",
    None,
    "The X display to use, in place of $DISPLAY.",
)
.options(&[takes("-display", "DISPLAY")]);
pub static GEOMETRY: Setting<Option<Geometry>> =
    Setting::new("geometry", None, "The window's size and position.")
        .options(&[takes("-geometry", "WxH+X+Y")]);
pub static NAME: Setting<Option<String>> = Setting::option_only(
    "name",
    None,
    "The instance name that resources are looked up under.",
)
.options(&[takes("-name", "NAME")]);
pub static TITLE: Setting<Option<String>> =
    Setting::new("title", None, "The window's title.").options(&[takes("-title", "TEXT")]);
pub static ICONIC: Setting<bool> =
    Setting::new("iconic", false, "Start as an icon.").options(&[on("-iconic")]);
pub static FOREGROUND: Setting<Option<Colour>> =
    Setting::new("foreground", None, "The colour of text.")
        .options(&[takes("-fg", "COLOUR"), takes("-foreground", "COLOUR")]);
pub static BACKGROUND: Setting<Option<Colour>> =
    Setting::new("background", None, "The colour behind text.")
        .options(&[takes("-bg", "COLOUR"), takes("-background", "COLOUR")]);
pub static BORDER_COLOUR: Setting<Option<Colour>> =
    Setting::new("borderColor", None, "The colour of borders.")
        .options(&[takes("-bd", "COLOUR"), takes("-bordercolor", "COLOUR")]);
pub static BORDER_WIDTH: Setting<u16> =
    Setting::new("borderWidth", 0, "The width of the window's border.")
        .range(0, 1000)
        .options(&[takes("-bw", "N"), takes("-borderwidth", "N")]);
pub static REVERSE_VIDEO: Setting<bool> =
    Setting::new("reverseVideo", false, "Swap light and dark.").options(&[
        on("-rv"),
        on("-reverse"),
        off("+rv"),
    ]);
pub static FONT: Setting<Option<String>> = Setting::new(
    "font",
    None,
    "A core X font to use in place of the built-in one.",
)
.options(&[takes("-fn", "FONT"), takes("-font", "FONT")]);
pub static CURSOR_NAME: Setting<Option<String>> = Setting::new(
    "cursorName",
    None,
    "The pointer's shape, such as left_ptr or crosshair.",
);
pub static LANGUAGE: Setting<Option<String>> = Setting::new(
    "xnlLanguage",
    None,
    "The locale that picks app-defaults files and catalogs, in place of $LANG.",
)
.options(&[takes("-xnllanguage", "LOCALE")]);
pub(super) static XRM: Setting<Option<String>> =
    Setting::option_only("xrm", None, "A line of a resource file. May be repeated.")
        .options(&[takes("-xrm", "LINE")]);
pub static SYNCHRONOUS: Setting<bool> = Setting::new(
    "synchronous",
    false,
    "Wait for the X server after each frame, for debugging.",
)
.options(&[on("-synchronous"), off("+synchronous")]);
static SELECTION_TIMEOUT: Setting<Option<u32>> = Setting::new(
    "selectionTimeout",
    None,
    "Accepted for compatibility: no game waits for a selection.",
)
.options(&[takes("-selectionTimeout", "MS")]);
static SESSION_ID: Setting<Option<String>> = Setting::new(
    "sessionID",
    None,
    "Accepted for compatibility: the games join no session manager.",
)
.options(&[takes("-xtsessionID", "ID")]);

/// The X Toolkit's options. Every game lists it, last.
pub static TOOLKIT: Group = Group::new(
    "Toolkit",
    &[
        &DISPLAY,
        &GEOMETRY,
        &NAME,
        &TITLE,
        &ICONIC,
        &FOREGROUND,
        &BACKGROUND,
        &BORDER_COLOUR,
        &BORDER_WIDTH,
        &REVERSE_VIDEO,
        &FONT,
        &CURSOR_NAME,
        &LANGUAGE,
        &XRM,
        &SYNCHRONOUS,
        &SELECTION_TIMEOUT,
        &SESSION_ID,
    ],
);

/// [`DISPLAY`] is not here: it is read from the command line, before there are resources.
#[derive(Clone, Debug, PartialEq)]
pub struct Toolkit {
    /// With `class`, the window's `WM_CLASS`.
    pub instance: String,
    pub class: &'static str,
    pub geometry: Geometry,
    pub title: Option<String>,
    pub iconic: bool,
    pub foreground: Option<Colour>,
    pub background: Option<Colour>,
    pub border_colour: Option<Colour>,
    pub border_width: u16,
    pub reverse_video: bool,
    pub font: Option<String>,
    pub cursor_name: Option<String>,
    pub synchronous: bool,
}

impl Toolkit {
    pub fn new(settings: &Settings) -> Self {
        Self {
            instance: settings.instance(),
            class: settings.table.class,
            geometry: settings.get(&GEOMETRY).unwrap_or_default(),
            title: settings.get(&TITLE),
            iconic: settings.get(&ICONIC),
            foreground: settings.get(&FOREGROUND),
            background: settings.get(&BACKGROUND),
            border_colour: settings.get(&BORDER_COLOUR),
            border_width: settings.get(&BORDER_WIDTH),
            reverse_video: settings.get(&REVERSE_VIDEO),
            font: (settings.get(&FONT))
                .filter(|it| !it.trim().eq_ignore_ascii_case("XtDefaultFont")),
            cursor_name: settings.get(&CURSOR_NAME),
            synchronous: settings.get(&SYNCHRONOUS),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Auto,
    Fixed(Zoom),
}

impl Scale {
    pub const MIN: Zoom = Zoom::new(1, 2);
    pub const MAX: Zoom = Zoom::new(16, 1);
}

impl Value for Scale {
    fn expected() -> String {
        let [min, max] = [Self::MIN, Self::MAX].map(Zoom::factor);
        format!("auto, or a number from {min} to {max}")
    }

    fn parse(text: &str) -> Option<Self> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Some(Self::Auto);
        }
        let factor: f32 = text.trim().parse().ok()?;
        let is_in_range = (Self::MIN.factor()..=Self::MAX.factor()).contains(&factor);
        is_in_range.then(|| Self::Fixed(Zoom::new((factor * 100.0).round() as i32, 100)))
    }

    fn show(&self) -> String {
        match self {
            Self::Auto => "auto".to_owned(),
            Self::Fixed(zoom) => zoom.factor().to_string(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisualClass {
    StaticGray,
    GrayScale,
    StaticColor,
    PseudoColor,
    TrueColor,
    DirectColor,
}

impl Choice for VisualClass {
    const WORDS: &[(&str, Self)] = &[
        ("StaticGray", Self::StaticGray),
        ("StaticGrey", Self::StaticGray),
        ("GrayScale", Self::GrayScale),
        ("GreyScale", Self::GrayScale),
        ("StaticColor", Self::StaticColor),
        ("StaticColour", Self::StaticColor),
        ("PseudoColor", Self::PseudoColor),
        ("PseudoColour", Self::PseudoColor),
        ("TrueColor", Self::TrueColor),
        ("TrueColour", Self::TrueColor),
        ("DirectColor", Self::DirectColor),
        ("DirectColour", Self::DirectColor),
    ];
}

pub static HELP: Setting<bool> =
    Setting::option_only("help", false, "List the options and resources.")
        .options(&[on("-help"), on("--help")]);
pub static VERSION: Setting<bool> = Setting::option_only("version", false, "Print the version.")
    .options(&[on("-version"), on("--version")]);
pub static RESOURCES: Setting<bool> = Setting::option_only(
    "resources",
    false,
    "Print each setting and where it came from, as a resource file.",
)
.options(&[on("-resources")]);
pub static NO_DISPLAY: Setting<bool> = Setting::option_only(
    "noDisplay",
    false,
    "Open no display. Only for options that list or change something and do not play.",
)
.options(&[on("+display"), on("-nodisplay")]);
pub static SCALE: Setting<Scale> = Setting::new(
    "scale",
    Scale::Auto,
    "Zoom, such as 2 or 1.5. With auto it suits the monitor, and then fills the window.",
)
.options(&[takes("-scale", "N|auto")]);
pub static SOUND: Setting<bool> = Setting::new("sound", false, "Play sounds.").options(&[
    on("-sound"),
    off("+sound"),
    off("-nosound"),
]);
pub static VOLUME: Setting<u8> = Setting::new("volume", 80, "How loud sounds are, in per cent.")
    .range(0, 100)
    .options(&[takes("-volume", "N")]);
pub static MONO: Setting<bool> = Setting::new("mono", false, "Use only black and white.")
    .aliases(&["monochrome"])
    .options(&[on("-mono"), on("-monochrome"), off("+mono")]);
pub static VISUAL: Setting<Option<VisualClass>> = Setting::new(
    "visual",
    None,
    "The visual class, in place of the screen's default.",
)
.options(&[takes("-visual", "CLASS")]);
pub static DEPTH: Setting<Option<u8>> = Setting::new(
    "depth",
    None,
    "The visual's depth, in place of the screen's default.",
)
.range(1, 32)
.options(&[takes("-depth", "N")]);
pub static PRIVATE: Setting<bool> = Setting::new("private", false, "Use a private colormap.")
    .options(&[on("-private"), off("+private")]);
pub static SEED: Setting<Option<u64>> = Setting::option_only(
    "seed",
    None,
    "Play a repeatable game, which enters no score table.",
)
.options(&[takes("-seed", "N")]);
pub static RECORD: Setting<Option<PathBuf>> =
    Setting::option_only("record", None, "Save a recording of the game.")
        .options(&[takes("-record", "FILE")]);
pub static REPLAY: Setting<Option<PathBuf>> =
    Setting::option_only("replay", None, "Watch a recording.").options(&[takes("-replay", "FILE")]);
pub static RESUME: Setting<Option<bool>> = Setting::option_only(
    "resume",
    None,
    "Go on with the saved game without asking, under its own rules. +resume starts a new game and \
     leaves the saved one to wait.",
)
.options(&[on("-resume"), off("+resume")]);
pub static FULL_SCREEN: Setting<bool> = Setting::new("fullScreen", false, "Fill the screen.")
    .options(&[on("-fullscreen"), off("+fullscreen")]);
pub static WINDOW_SIZE: Setting<Option<WindowSize>> = Setting::new(
    "windowSize",
    None,
    "The size that you last gave the window. It yields to -geometry and -scale.",
);
pub static SCREENSHOT: Setting<Option<PathBuf>> = Setting::option_only(
    "screenshot",
    None,
    "Write the window to a PNG file and exit: after the first paint, or after -frames.",
)
.options(&[takes("-screenshot", "FILE")]);
pub static FRAMES: Setting<Option<u64>> = Setting::option_only(
    "frames",
    None,
    "Exit after this many ticks of the game's clock.",
)
.options(&[takes("-frames", "N")]);

/// What every game takes, beyond the toolkit's options.
pub static COMMON: Group = Group::new(
    "Every game",
    &[
        &HELP,
        &VERSION,
        &RESOURCES,
        &NO_DISPLAY,
        &SCALE,
        &FULL_SCREEN,
        &WINDOW_SIZE,
        &SOUND,
        &VOLUME,
        &MONO,
        &VISUAL,
        &DEPTH,
        &PRIVATE,
        &RESUME,
        &SEED,
        &RECORD,
        &REPLAY,
        &SCREENSHOT,
        &FRAMES,
    ],
);

/// The part of [`COMMON`] that is about the window and its loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Common {
    pub scale: Scale,
    pub full_screen: bool,
    pub window_size: Option<WindowSize>,
    pub volume: u8,
    pub mono: bool,
    pub visual: Option<VisualClass>,
    pub depth: Option<u8>,
    pub private: bool,
    pub screenshot: Option<PathBuf>,
    pub frames: Option<u64>,
}

impl Common {
    pub fn new(settings: &Settings) -> Self {
        Self {
            scale: settings.get(&SCALE),
            full_screen: settings.get(&FULL_SCREEN),
            window_size: settings.get(&WINDOW_SIZE),
            volume: settings.get(&VOLUME),
            mono: settings.get(&MONO),
            visual: settings.get(&VISUAL),
            depth: settings.get(&DEPTH),
            private: settings.get(&PRIVATE),
            screenshot: settings.get(&SCREENSHOT),
            frames: settings.get(&FRAMES),
        }
    }
}
