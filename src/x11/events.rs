//! Turns the server's events into ours.

use std::collections::VecDeque;

use x11rb::connection::Connection as _;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{self, ButtonPressEvent, Mapping, NotifyDetail, NotifyMode};
use x11rb::protocol::{ErrorKind, Event as Raw};

use super::keyboard::modifiers;
use super::selection::SelectionReader;
use super::selection_owner::SelectionOwner;
use super::window_state::StateQuery;
use super::{Display, Window, WindowId, WindowState};
use crate::base::{Failure, Result, report};
use crate::gfx::{Point, Rect, Size};
use crate::input::{Button, Click, Input, Scroll, Selection};

#[derive(Debug)]
pub enum Event {
    /// Keys belong to no window in particular: the open dialog, or else the game, gets them.
    Key(Input),
    /// Where the pointer is for the key press that follows.
    PointerAtKey(WindowId, Point),
    /// In the window's own pixels.
    Pointer(WindowId, Input),
    PointerEntered,
    Exposed(WindowId, Rect),
    /// With its place on the screen, if that is known.
    Configured(WindowId, Size, Option<Point>),
    MonitorsChanged,
    VisibilityChanged(WindowId, Visibility),
    /// Of the main window.
    StateChanged(WindowState),
    /// The server has refused to make a pixmap or a window.
    OutOfMemory,
    Mapped(WindowId),
    Unmapped(WindowId),
    Focused,
    Unfocused(WindowId),
    CloseRequested(WindowId),
    Destroyed(WindowId),
    /// The server has got as far as an echo that [`Backpressure`](super::Backpressure) sent.
    Echo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Showing,
    /// By other windows, or by lying off the screen.
    Covered,
}

/// Why we sent a message to our own window.
#[derive(Clone, Copy)]
pub(super) enum EchoFor {
    Backpressure,
    Keymap,
    State,
}

#[derive(Default)]
pub struct Events {
    /// Read from the server, and perhaps waiting for a new keymap or a paste.
    raw: VecDeque<Raw>,
    ready: VecDeque<Event>,
    selection: SelectionReader,
    copied: Option<SelectionOwner>,
    has_focus: bool,
    /// Oldest first.
    state_queries: VecDeque<StateQuery>,
    /// Whether the window manager puts windows in frames, from whose corner the server then measures.
    has_frames: bool,
}

impl Events {
    /// The next event that has arrived. It never waits.
    pub fn next(&mut self, display: &Display, main: &Window) -> Result<Option<Event>> {
        while self.ready.is_empty() {
            if self.raw.is_empty() || self.awaits_reply(display) {
                self.read(display, main)?;
            }
            let is_held_up = self.awaits_reply(display);
            let Some(raw) = self.raw.pop_front_if(|_| !is_held_up) else {
                break;
            };
            self.translate(raw, display);
        }
        Ok(self.ready.pop_front())
    }

    /// Its text comes later as an [`Input::Paste`], if its owner answers.
    pub fn ask_for(
        &mut self,
        display: &Display,
        selection: Selection,
        max_bytes: usize,
    ) -> Result<()> {
        self.selection.ask(display, selection, max_bytes)
    }

    /// Offers `text` to whichever program pastes next.
    pub fn copy(&mut self, display: &Display, main: WindowId, text: String) -> Result<()> {
        let now = self.selection.time();
        self.copied = Some(SelectionOwner::take(display, main, text, now)?);
        Ok(())
    }

    fn awaits_reply(&self, display: &Display) -> bool {
        !display.keyboard.borrow().is_current() || self.selection.is_reading()
    }

    fn read(&mut self, display: &Display, main: &Window) -> Result<()> {
        let mut keyboard = display.keyboard.borrow_mut();
        while let Some((raw, sequence)) = display.connection.poll_for_event_with_sequence()? {
            keyboard.saw_event(sequence)?;
            if let Some(copied) = &self.copied {
                copied.saw_event(display, &raw)?;
            }
            let pasted = self.selection.saw_event(display, &raw, sequence)?;
            (self.ready).extend(pasted.map(|text| Event::Key(Input::Paste(text))));
            while let Some(query) =
                (self.state_queries).pop_front_if(|it| it.is_answered_by(sequence))
            {
                (self.ready).push_back(Event::StateChanged(query.answer(display)?));
            }
            let states = [display.atoms.WM_STATE, display.atoms._NET_WM_STATE];
            match raw {
                Raw::PropertyNotify(it) if it.window == main.id.0 && states.contains(&it.atom) => {
                    (self.state_queries).push_back(StateQuery::send(display, main.id)?);
                    main.echo(EchoFor::State)?;
                    display.flush()?;
                }
                Raw::MappingNotify(event) if event.request == Mapping::POINTER => {}
                Raw::XkbNewKeyboardNotify(_) | Raw::XkbMapNotify(_) | Raw::MappingNotify(_) => {
                    keyboard.reload()?;
                    main.echo(EchoFor::Keymap)?;
                    display.flush()?;
                }
                // Without XKB, a repeat is a release and a press at the same instant.
                Raw::KeyPress(press) => {
                    self.raw.pop_back_if(|last| {
                        !keyboard.reports_repeats()
                            && matches!(last, Raw::KeyRelease(release) if (release.detail, release.time) == (press.detail, press.time))
                    });
                    self.raw.push_back(raw);
                }
                _ => self.raw.push_back(raw),
            }
        }
        Ok(())
    }

    fn translate(&mut self, raw: Raw, display: &Display) {
        let mut keyboard = display.keyboard.borrow_mut();
        let released = match &raw {
            Raw::KeyRelease(event) => Vec::from_iter(keyboard.release(event.detail)),
            Raw::KeymapNotify(event) => keyboard.reconcile(&event.keys),
            Raw::FocusOut(_) | Raw::UnmapNotify(_) => keyboard.release_all(),
            // With no window manager the keys follow the pointer, and no focus event says so.
            Raw::LeaveNotify(event) if event.mode == NotifyMode::NORMAL && !self.has_focus => {
                keyboard.release_all()
            }
            _ => Vec::new(),
        };
        self.ready.extend(
            released
                .into_iter()
                .map(|key| Event::Key(Input::KeyUp(key))),
        );

        let atoms = &display.atoms;
        let is_real = |detail| detail != NotifyDetail::POINTER && detail != NotifyDetail::INFERIOR;
        let event = match raw {
            Raw::KeyPress(event) => {
                let at = point(event.event_x, event.event_y);
                self.ready
                    .push_back(Event::PointerAtKey(WindowId(event.event), at));
                Event::Key(Input::KeyDown(keyboard.press(event.detail, event.state)))
            }
            Raw::ButtonPress(event) => match (click(&event), scroll(&event)) {
                (Some(click), _) => Event::Pointer(WindowId(event.event), Input::ButtonDown(click)),
                (_, Some(scroll)) => Event::Pointer(WindowId(event.event), scroll),
                _ => return,
            },
            Raw::ButtonRelease(event) => match click(&event) {
                Some(click) => Event::Pointer(WindowId(event.event), Input::ButtonUp(click)),
                None => return,
            },
            Raw::MotionNotify(event) => Event::Pointer(
                WindowId(event.event),
                Input::Motion(point(event.event_x, event.event_y)),
            ),
            Raw::EnterNotify(_) => Event::PointerEntered,
            Raw::LeaveNotify(event) if event.mode == NotifyMode::NORMAL => {
                Event::Pointer(WindowId(event.event), Input::PointerLeft)
            }
            Raw::Expose(event) => Event::Exposed(
                WindowId(event.window),
                Rect::new(
                    event.x.into(),
                    event.y.into(),
                    event.width.into(),
                    event.height.into(),
                ),
            ),
            Raw::ConfigureNotify(event) if event.window == display.screen().root => {
                Event::MonitorsChanged
            }
            Raw::ConfigureNotify(event) => Event::Configured(
                WindowId(event.window),
                Size::new(event.width.into(), event.height.into()),
                (raw.sent_event() || !self.has_frames).then(|| point(event.x, event.y)),
            ),
            Raw::ReparentNotify(event) => {
                return self.has_frames = event.parent != display.screen().root;
            }
            Raw::VisibilityNotify(event) => Event::VisibilityChanged(
                WindowId(event.window),
                match event.state {
                    xproto::Visibility::FULLY_OBSCURED => Visibility::Covered,
                    _ => Visibility::Showing,
                },
            ),
            Raw::MapNotify(event) => Event::Mapped(WindowId(event.window)),
            Raw::UnmapNotify(event) => Event::Unmapped(WindowId(event.window)),
            Raw::DestroyNotify(event) => Event::Destroyed(WindowId(event.window)),
            Raw::FocusIn(event) if is_real(event.detail) => {
                self.has_focus = true;
                Event::Focused
            }
            Raw::FocusOut(event) if is_real(event.detail) => {
                self.has_focus = false;
                Event::Unfocused(WindowId(event.event))
            }
            Raw::ClientMessage(event) => match (event.type_, event.data.as_data32()[0]) {
                message if message == (atoms.WM_PROTOCOLS, atoms.WM_DELETE_WINDOW) => {
                    Event::CloseRequested(WindowId(event.window))
                }
                message if message == (atoms._XARCADE_ECHO, EchoFor::Backpressure as u32) => {
                    Event::Echo
                }
                _ => return,
            },
            Raw::Error(error) if error.error_kind == ErrorKind::Alloc => Event::OutOfMemory,
            Raw::Error(error) => return report::warn(Failure::from(ReplyError::X11Error(error))),
            _ => return,
        };
        self.ready.push_back(event);
    }
}

fn point(x: i16, y: i16) -> Point {
    Point::new(x.into(), y.into())
}

fn click(event: &ButtonPressEvent) -> Option<Click> {
    let button = *[Button::Left, Button::Middle, Button::Right]
        .get(usize::from(event.detail).checked_sub(1)?)?;
    Some(Click {
        button,
        at: point(event.event_x, event.event_y),
        modifiers: modifiers(event.state),
    })
}

fn scroll(event: &ButtonPressEvent) -> Option<Input> {
    let way = match (event.detail, modifiers(event.state).shift) {
        (4, false) => Scroll::Up,
        (5, false) => Scroll::Down,
        (4, true) | (6, _) => Scroll::Left,
        (5, true) | (7, _) => Scroll::Right,
        _ => return None,
    };
    Some(Input::Scroll(way, point(event.event_x, event.event_y)))
}
