//! The connection, and what the server knows before any window exists.

use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

use x11rb::connection::{Connection as _, RequestConnection};
use x11rb::cookie::Cookie;
use x11rb::errors::{ConnectionError, ReplyError};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Screen,
};
use x11rb::protocol::{randr, render, xkb};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::x11_utils::TryParse;

use super::glyphs::PictureFormats;
use super::keyboard::Keyboard;
use super::{Connection, Monitors, socket};
use crate::base::{Failure, Result};
use crate::gfx::Colour;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        CLIPBOARD,
        INCR,
        SCREEN_RESOURCES,
        TARGETS,
        TIMESTAMP,
        UTF8_STRING,
        WM_CHANGE_STATE,
        WM_DELETE_WINDOW,
        WM_PROTOCOLS,
        WM_STATE,
        _NET_WM_ICON,
        _NET_WM_NAME,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_WM_STATE_MODAL,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_DIALOG,
        _NET_WORKAREA,
        _XARCADE_ECHO,
    }
}

/// In 32-bit words: far more than any real resource database.
const MAX_RESOURCE_WORDS: u32 = 1 << 20;
/// The longest name of a colour or font that is worth asking about.
pub(super) const MAX_NAME_BYTES: usize = 255;

pub struct Display {
    /// The resource databases that `xrdb` keeps on the server.
    pub resource_manager: Option<Vec<u8>>,
    pub screen_resources: Option<Vec<u8>>,
    /// As they were at the start.
    pub monitors: Monitors,
    pub(super) picture_formats: PictureFormats,
    pub(super) connection: Connection,
    pub(super) screen_number: usize,
    pub(super) atoms: Atoms,
    pub(super) keyboard: std::cell::RefCell<Keyboard>,
    pub(super) round_trip: Duration,
}

impl Display {
    /// Connects to the named display, or to `$DISPLAY`.
    pub fn open(name: Option<&str>) -> Result<Self> {
        let name = name
            .map(str::to_owned)
            .or_else(|| std::env::var("DISPLAY").ok());
        let name = name.filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| {
            Failure::new("cannot open a display: DISPLAY is not set, and there is no -display")
        })?;
        let (raw, screen_number) = socket::connect(&name).map_err(|error| {
            Failure::new(format!(
                "cannot open display '{name}': {}",
                error.to_string().trim_end()
            ))
        })?;
        let connection = Connection::new(raw);
        let roots = &connection.setup().roots;
        let property = |screen: usize, atom| {
            connection.get_property(
                false,
                roots[screen].root,
                atom,
                AtomEnum::STRING,
                0,
                MAX_RESOURCE_WORDS,
            )
        };

        let asked = Instant::now();
        for extension in [
            xkb::X11_EXTENSION_NAME,
            randr::X11_EXTENSION_NAME,
            render::X11_EXTENSION_NAME,
        ] {
            connection.prefetch_extension_information(extension)?;
        }
        let atoms = Atoms::new(&connection)?;
        let resource_manager = property(0, AtomEnum::RESOURCE_MANAGER.into())?.reply()?;
        let atoms = atoms.reply()?;
        let round_trip = asked.elapsed();

        let screen_resources = property(screen_number, atoms.SCREEN_RESOURCES)?;
        let root = roots[screen_number].root;
        // The root window is reconfigured whenever the monitors change.
        let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY);
        connection
            .change_window_attributes(root, &changes)?
            .ignore_error();
        let monitors = Monitors::ask(&connection, root, &atoms)?;
        let picture_formats = PictureFormats::ask(&connection)?;
        let keyboard = Keyboard::new(&connection)?.into();
        let [resource_manager, screen_resources] = [resource_manager, screen_resources.reply()?]
            .map(|reply| (reply.type_ != x11rb::NONE).then_some(reply.value));
        Ok(Self {
            resource_manager,
            screen_resources,
            monitors: monitors()?,
            picture_formats: picture_formats()?,
            connection,
            screen_number,
            atoms,
            keyboard,
            round_trip,
        })
    }

    pub(super) fn screen(&self) -> &Screen {
        &self.connection.setup().roots[self.screen_number]
    }

    /// Waits for the server.
    pub fn current_monitors(&self) -> Result<Monitors> {
        Monitors::ask(&self.connection, self.screen().root, &self.atoms)?()
    }

    /// The colours that the server knows by these names, in one round trip.
    pub fn look_up_colours(&self, names: &[&str]) -> Result<Vec<Option<Colour>>> {
        let colormap = self.screen().default_colormap;
        let requests = names.iter().map(|name| {
            let name = &name.as_bytes()[..name.len().min(MAX_NAME_BYTES)];
            self.connection.lookup_color(colormap, name)
        });
        in_one_round_trip(requests, |found| {
            Colour::from_channels([found.exact_red, found.exact_green, found.exact_blue])
        })
    }

    /// Whether dead keys and Compose work. Play does without, to save their table's time and memory.
    pub fn set_composing(&self, is_on: bool) {
        self.keyboard.borrow_mut().is_composing = is_on;
    }

    /// Rings at the volume and pitch that the player has set.
    pub fn bell(&self) -> Result<()> {
        // The server refuses an untrusted client, such as one behind `ssh -X`.
        self.connection.bell(0)?.ignore_error();
        Ok(())
    }

    pub fn flush(&self) -> Result<()> {
        Ok(self.connection.flush()?)
    }

    /// Waits until the server has done everything asked of it.
    pub fn sync(&self) -> Result<()> {
        Ok(self.connection.sync()?)
    }

    /// Whether the socket was read since the last call. Waiting for a reply can buffer events that
    /// `poll` will not report. When nothing was read, skipping the check saves two system calls.
    pub fn may_hold_events(&self) -> bool {
        self.connection.stream().take_has_read()
    }

    pub fn fd(&self) -> BorrowedFd<'_> {
        self.connection.stream().as_fd()
    }
}

/// Sends every request before it waits for any reply. `None` stands for one that was refused.
pub(super) fn in_one_round_trip<'a, C: RequestConnection + 'a, Reply: TryParse, T>(
    requests: impl Iterator<Item = std::result::Result<Cookie<'a, C, Reply>, ConnectionError>>,
    convert: impl Fn(Reply) -> T,
) -> Result<Vec<Option<T>>> {
    let cookies = requests.collect::<std::result::Result<Vec<_>, _>>()?;
    let replies = cookies.into_iter().map(|it| unless_refused(it.reply()));
    replies.map(|reply| Ok(reply?.map(&convert))).collect()
}

/// A reply, or `None` if the server refused. A lost connection is still a failure.
pub(super) fn unless_refused<T>(reply: std::result::Result<T, ReplyError>) -> Result<Option<T>> {
    match reply {
        Ok(reply) => Ok(Some(reply)),
        Err(ReplyError::X11Error(_)) => Ok(None),
        Err(lost) => Err(lost.into()),
    }
}
