//! From settings and a display to a running program, and its end.

use std::path::Path;
use std::time::Instant;

use super::clock::Timer;
use super::frame_loop::{Ending, FrameLoop, Frames, LoopOptions};
use super::signals::Signals;
use super::sizing::{Sizing, Steps};
use super::windows::{SizeChange, WindowOptions, Windows};
use super::{App, Context, Launch, Waker};
use crate::base::{Failure, Result, files, report};
use crate::gfx::{Font, Look, Picture};
use crate::settings::standard::{FONT, WINDOW_SIZE};
use crate::settings::{Common, Origin, Scale, Settings, Toolkit};
use crate::x11::{Display, Palette, PaletteOptions};

/// Starts a program and runs it until it ends, for whatever reason.
pub fn run<'a>(
    display: &Display,
    settings: Settings,
    title: &'static str,
    icon: fn() -> Picture,
    start: impl FnOnce(Launch) -> Result<Box<dyn App + 'a>>,
) -> Result<()> {
    let (mut toolkit, common, tuning) = (
        Toolkit::new(&settings),
        Common::new(&settings),
        settings.tuning(),
    );
    // An icon never paints, so would never reach its screenshot or last frame.
    toolkit.iconic &= common.screenshot.is_none() && common.frames.is_none();
    if let Some(path) = &common.screenshot {
        files::check_replaceable(path).map_err(|error| Failure::in_file(path, error))?;
    }
    let mut palette = Palette::new(
        display,
        PaletteOptions {
            class: common.visual,
            depth: common.depth,
            private: common.private,
            mono: common.mono,
            distinct: tuning.distinct.map(|most| most as usize),
            fading: tuning.fading,
        },
    )?;
    let look = Look {
        mono: palette.is_mono(),
        smooth: palette.can_blend(),
        reverse: toolkit.reverse_video,
        foreground: toolkit.foreground,
        background: toolkit.background,
        border: toolkit.border_colour,
        fades: palette.can_fade(),
        font: chosen_font(display, &toolkit, settings.origin(&FONT))?,
    };
    let sizing = Sizing {
        scale: common.scale,
        steps: if look.smooth {
            Steps::Any
        } else {
            Steps::Whole
        },
        dpi: settings.dpi(),
        monitor: display.monitors.under_pointer(),
    };
    let cursor_theme = settings.desktop_resource("Xcursor", "theme");
    let cursor_size = settings
        .desktop_resource("Xcursor", "size")
        .and_then(|size| size.trim().parse().ok());
    let waker =
        Waker::new().map_err(|error| Failure::new(format!("cannot make a socket: {error}")))?;
    let signals = Signals::watch(&waker)
        .map_err(|error| Failure::new(format!("cannot watch for signals: {error}")))?;
    let (mut preferences, now) = (settings.preferences(), Instant::now());
    let frames = common.frames.or(common.screenshot.as_ref().map(|_| 0));
    // A size that options or a script decide is not the player's choice.
    let remembers_size = common.scale == Scale::Auto && frames.is_none();
    let mut app = start(Launch {
        title,
        settings,
        look,
        now,
        waker: waker.clone(),
        screen: sizing.monitor.area.size(),
        dialog_height: sizing.controls().unit_at(sizing.room().height),
    })?;

    let run = || {
        let allocation = palette.allocate_named(app.named_colours())?;
        if tuning.report_colours {
            report::print(allocation)?;
        }
        let icon = app.icon().unwrap_or_else(icon);
        let chosen_title = toolkit.title.clone().or_else(|| app.current_title());
        let title = chosen_title.unwrap_or_else(|| title.to_owned());
        let window_options = WindowOptions {
            toolkit: &toolkit,
            title,
            icon,
            sizing,
            remembered_size: common.window_size.filter(|_| remembers_size),
            full_screen: common.full_screen,
            cursor_theme,
            cursor_size,
        };
        let mut windows = Windows::open(display, palette, &*app, window_options)?;
        let options = LoopOptions {
            timer: if tuning.busy_wait {
                Timer::Spin
            } else {
                Timer::Sleep
            },
            synchronous: toolkit.synchronous,
            frames: frames.map(|left| Frames { left, now }),
            volume: super::Volume::new(common.volume),
        };
        let ending =
            FrameLoop::new(display, &mut windows, &mut *app, options, waker, signals).run();
        match windows.size_change.filter(|_| remembers_size) {
            Some(SizeChange::To(size)) => preferences.set(&WINDOW_SIZE, Some(size)),
            Some(SizeChange::ToDefault) => preferences.set(&WINDOW_SIZE, None),
            None => {}
        }
        let ending = ending?;
        match &common.screenshot {
            Some(path) if ending != Ending::Closed => save_screenshot(display, &mut windows, path),
            Some(path) => Err(Failure::in_file(
                path,
                "not written: the game was closed before its last frame",
            )),
            None => Ok(()),
        }
    };
    let ran = { run }();
    // The window is gone by now, so a slow score file keeps nobody looking at it.
    let flushed = display.flush();
    // Under -frames the program's clock has been the loop's, and not the wall's.
    let end = if frames.is_some() {
        now
    } else {
        Instant::now()
    };
    let finished = app.finish(&mut Context::at(end));
    if let Some(changes) = preferences.take_changes() {
        changes.save().unwrap_or_else(report::warn);
    }
    match (ran.and(flushed), finished) {
        (Err(cause), Err(also)) => {
            report::warn(also);
            Err(cause)
        }
        (ran, finished) => ran.and(finished),
    }
}

fn chosen_font(display: &Display, toolkit: &Toolkit, origin: Origin) -> Result<Option<Font>> {
    let Some(name) = &toolkit.font else {
        return Ok(None);
    };
    let font = display.load_font(name.trim())?;
    if font.is_none() {
        let place = match origin {
            Origin::Option(_) => String::new(),
            _ => format!("{origin}: "),
        };
        report::warn(format!(
            "{place}font: the display has no usable font '{name}'; using the built-in one"
        ));
    }
    Ok(font)
}

fn save_screenshot(display: &Display, windows: &mut Windows, path: &Path) -> Result<()> {
    let size = windows.main.area.size();
    let file = display.screenshot(&mut windows.main.surface, size, &windows.palette)?;
    files::replace(path, &file).map_err(|error| Failure::in_file(path, error))
}
