//! Top-level windows, and what they tell the window manager.

use x11rb::connection::Connection as _;
use x11rb::properties::{WmHints, WmHintsState, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt as _, CreateWindowAux, EventMask, Gravity, PropMode, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::display::Atoms;
use super::events::EchoFor;
use super::{Connection, Display, Palette, rectangle};
use crate::base::Result;
use crate::gfx::{Colour, Picture, Point, Rect, Size};

const ICONIC_STATE: u32 = 3;
const TOGGLE_STATE: u32 = 2;
/// The source that an EWMH request names when it comes from an ordinary application.
const FROM_APPLICATION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowId(pub(super) u32);

/// The names and icon that the window manager shows for a program.
#[derive(Clone, Debug)]
pub struct Identity {
    pub instance: String,
    pub class: String,
    pub icon: Picture,
}

/// A position that the player asked for, and the screen edges that it is measured from.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub from_right: bool,
    pub from_bottom: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Role {
    Main {
        anchor: Option<Anchor>,
        sized_by_user: bool,
        iconic: bool,
        border_width: u16,
        border: Colour,
    },
    Dialog {
        parent: WindowId,
    },
}

pub struct Window {
    pub id: WindowId,
    pub(super) connection: Connection,
    atoms: Atoms,
    root: u32,
    size_hints: WmSizeHints,
    /// Its `_NET_WM_STATE` when it was last withdrawn.
    states: Vec<Atom>,
    follows_pointer: bool,
    exists: bool,
}

impl Window {
    /// Makes the window, which stays unmapped until [`Window::map`].
    pub fn new(
        display: &Display,
        palette: &mut Palette,
        identity: &Identity,
        title: &str,
        area: Rect,
        role: Role,
    ) -> Result<Self> {
        let (connection, root) = (display.connection.clone(), display.screen().root);
        let (border_width, border) = match role {
            Role::Main {
                border_width,
                border,
                ..
            } => (border_width, border),
            Role::Dialog { .. } => (1, Colour::BLACK),
        };
        palette.prepare([border].into_iter())?;
        let attributes = CreateWindowAux::new()
            .event_mask(events(false))
            .colormap(palette.colormap)
            .border_pixel(palette.pixel(border));
        let (id, place, visual) = (connection.generate_id()?, rectangle(area), palette.visual);
        connection.create_window(
            visual.depth,
            id,
            root,
            place.x,
            place.y,
            place.width,
            place.height,
            border_width,
            WindowClass::INPUT_OUTPUT,
            visual.details.visual_id,
            &attributes,
        )?;
        let size_hints = size_hints(area, role);
        size_hints.set_normal_hints(&connection, id)?;
        let window = Self {
            id: WindowId(id),
            connection,
            atoms: display.atoms,
            root,
            size_hints,
            states: Vec::new(),
            follows_pointer: false,
            exists: true,
        };
        window.set_properties(identity, title, role)?;
        Ok(window)
    }

    pub fn set_title(&self, title: &str) -> Result<()> {
        self.set_text(AtomEnum::WM_NAME, title)?;
        self.connection.change_property8(
            PropMode::REPLACE,
            self.id.0,
            self.atoms._NET_WM_NAME,
            self.atoms.UTF8_STRING,
            title.as_bytes(),
        )?;
        Ok(())
    }

    fn set_properties(&self, identity: &Identity, title: &str, role: Role) -> Result<()> {
        let atoms = &self.atoms;
        self.set_text(
            AtomEnum::WM_CLASS,
            &format!("{}\0{}\0", identity.instance, identity.class),
        )?;
        self.set_title(title)?;
        self.set_text(AtomEnum::WM_ICON_NAME, &identity.instance)?;
        self.set_words(
            atoms.WM_PROTOCOLS,
            AtomEnum::ATOM,
            &[atoms.WM_DELETE_WINDOW],
        )?;
        if let Ok(host) = nix::unistd::gethostname() {
            self.set_text(AtomEnum::WM_CLIENT_MACHINE, &host.to_string_lossy())?;
            self.set_words(atoms._NET_WM_PID, AtomEnum::CARDINAL, &[std::process::id()])?;
        }
        let mut hints = WmHints {
            input: Some(true),
            window_group: Some(self.id.0),
            ..WmHints::new()
        };
        match role {
            Role::Main { iconic, .. } => {
                hints.initial_state = Some(if iconic {
                    WmHintsState::Iconic
                } else {
                    WmHintsState::Normal
                });
                self.set_icon(&identity.icon)?;
            }
            Role::Dialog { parent } => {
                hints.window_group = Some(parent.0);
                self.set_words(
                    AtomEnum::WM_TRANSIENT_FOR.into(),
                    AtomEnum::WINDOW,
                    &[parent.0],
                )?;
                self.set_words(
                    atoms._NET_WM_WINDOW_TYPE,
                    AtomEnum::ATOM,
                    &[atoms._NET_WM_WINDOW_TYPE_DIALOG],
                )?;
                self.set_words(
                    atoms._NET_WM_STATE,
                    AtomEnum::ATOM,
                    &[atoms._NET_WM_STATE_MODAL],
                )?;
            }
        }
        hints.set(&self.connection, self.id.0)?;
        Ok(())
    }

    pub fn set_icon(&self, icon: &Picture) -> Result<()> {
        self.set_words(
            self.atoms._NET_WM_ICON,
            AtomEnum::CARDINAL,
            &icon_words(icon),
        )
    }

    /// The older properties are Latin-1.
    fn set_text(&self, property: AtomEnum, text: &str) -> Result<()> {
        let bytes: Vec<u8> = text
            .chars()
            .map(|character| u8::try_from(character).unwrap_or(b'?'))
            .collect();
        self.connection.change_property8(
            PropMode::REPLACE,
            self.id.0,
            property,
            AtomEnum::STRING,
            &bytes,
        )?;
        Ok(())
    }

    fn set_words(&self, property: Atom, kind: AtomEnum, words: &[u32]) -> Result<()> {
        self.connection
            .change_property32(PropMode::REPLACE, self.id.0, property, kind, words)?;
        Ok(())
    }

    pub fn map(&self) -> Result<()> {
        self.connection.map_window(self.id.0)?;
        Ok(())
    }

    /// Asks that the window fill the screen when it is next mapped.
    pub fn open_full_screen(&self) -> Result<()> {
        let state = [self.atoms._NET_WM_STATE_FULLSCREEN];
        self.set_words(self.atoms._NET_WM_STATE, AtomEnum::ATOM, &state)
    }

    /// Takes the window off the screen and out of the window manager's lists. It waits for the
    /// server, to learn the place and state that [`Window::reappear`] asks for. The place of a
    /// full-screen window is its `windowed_corner`.
    pub fn withdraw(&mut self, windowed_corner: Point) -> Result<()> {
        let (id, state) = (self.id.0, self.atoms._NET_WM_STATE);
        let states = self
            .connection
            .get_property(false, id, state, AtomEnum::ATOM, 0, 32)?;
        let corner = self.connection.translate_coordinates(id, self.root, 0, 0)?;
        let (states, corner) = (states.reply()?, corner.reply()?);
        self.states = states.value32().into_iter().flatten().collect();
        let asked = WmSizeHintsSpecification::UserSpecified;
        let Point { x, y } = match self.states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN) {
            true => windowed_corner,
            false => Point::new(corner.dst_x.into(), corner.dst_y.into()),
        };
        self.size_hints.position = Some((asked, x, y));
        // The position is the window's own, and not its frame's.
        self.size_hints.win_gravity = Some(Gravity::STATIC);
        self.connection.unmap_window(self.id.0)?;
        Ok(())
    }

    /// Maps a withdrawn window as it was. The window manager has forgotten it meanwhile.
    pub fn reappear(&self) -> Result<()> {
        if let Some((_, x, y)) = self.size_hints.position {
            let place = ConfigureWindowAux::new().x(x).y(y);
            self.connection.configure_window(self.id.0, &place)?;
        }
        self.size_hints
            .set_normal_hints(&self.connection, self.id.0)?;
        self.set_words(self.atoms._NET_WM_STATE, AtomEnum::ATOM, &self.states)?;
        self.map()
    }

    pub fn set_min_size(&mut self, least: Size) -> Result<()> {
        self.size_hints.min_size = Some((least.width, least.height));
        self.size_hints
            .set_normal_hints(&self.connection, self.id.0)?;
        Ok(())
    }

    pub fn set_fixed_size(&mut self, size: Size) -> Result<()> {
        self.size_hints.max_size = Some((size.width, size.height));
        self.set_min_size(size)?;
        self.resize(size)
    }

    pub fn resize(&self, size: Size) -> Result<()> {
        self.connection.configure_window(
            self.id.0,
            &ConfigureWindowAux::new()
                .width(size.width as u32)
                .height(size.height as u32),
        )?;
        Ok(())
    }

    pub fn follow_pointer(&mut self, follows: bool) -> Result<()> {
        if std::mem::replace(&mut self.follows_pointer, follows) != follows {
            self.connection.change_window_attributes(
                self.id.0,
                &ChangeWindowAttributesAux::new().event_mask(events(follows)),
            )?;
        }
        Ok(())
    }

    pub fn iconify(&self) -> Result<()> {
        self.ask_manager(self.atoms.WM_CHANGE_STATE, [ICONIC_STATE, 0, 0, 0, 0])
    }

    pub fn toggle_full_screen(&self) -> Result<()> {
        self.ask_manager(
            self.atoms._NET_WM_STATE,
            [
                TOGGLE_STATE,
                self.atoms._NET_WM_STATE_FULLSCREEN,
                0,
                FROM_APPLICATION,
                0,
            ],
        )
    }

    fn ask_manager(&self, request: Atom, data: [u32; 5]) -> Result<()> {
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(
            false,
            self.root,
            mask,
            ClientMessageEvent::new(32, self.id.0, request, data),
        )?;
        Ok(())
    }

    /// Sends a message to ourselves, which comes back when the server has got this far.
    pub(super) fn echo(&self, purpose: EchoFor) -> Result<()> {
        let message = ClientMessageEvent::new(
            32,
            self.id.0,
            self.atoms._XARCADE_ECHO,
            [purpose as u32, 0, 0, 0, 0],
        );
        self.connection
            .send_event(false, self.id.0, EventMask::NO_EVENT, message)?;
        Ok(())
    }

    /// Another client has destroyed the window, so we must not.
    pub fn forget(&mut self) {
        self.exists = false;
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if self.exists {
            // If the display has gone, so has the window.
            let _ = self.connection.destroy_window(self.id.0);
        }
    }
}

fn events(follows_pointer: bool) -> EventMask {
    let keys = EventMask::KEY_PRESS
        | EventMask::KEY_RELEASE
        | EventMask::KEYMAP_STATE
        | EventMask::FOCUS_CHANGE;
    let buttons = EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::ENTER_WINDOW
        | EventMask::LEAVE_WINDOW;
    let motion = if follows_pointer {
        EventMask::POINTER_MOTION
    } else {
        EventMask::BUTTON_MOTION
    };
    let changes =
        EventMask::STRUCTURE_NOTIFY | EventMask::VISIBILITY_CHANGE | EventMask::PROPERTY_CHANGE;
    keys | buttons | motion | changes | EventMask::EXPOSURE
}

fn size_hints(area: Rect, role: Role) -> WmSizeHints {
    use WmSizeHintsSpecification::{ProgramSpecified, UserSpecified};
    let (Point { x, y }, Size { width, height }) = (area.corner(), area.size());
    let mut hints = WmSizeHints {
        size: Some((ProgramSpecified, width, height)),
        ..WmSizeHints::new()
    };
    match role {
        Role::Dialog { .. } => {
            (hints.min_size, hints.max_size) = (Some((width, height)), Some((width, height)))
        }
        Role::Main {
            anchor,
            sized_by_user,
            ..
        } => {
            if sized_by_user {
                hints.size = Some((UserSpecified, width, height));
            }
            hints.position = anchor.map(|_| (UserSpecified, x, y));
            hints.win_gravity =
                anchor.map(|anchor| match (anchor.from_right, anchor.from_bottom) {
                    (false, false) => Gravity::NORTH_WEST,
                    (true, false) => Gravity::NORTH_EAST,
                    (false, true) => Gravity::SOUTH_WEST,
                    (true, true) => Gravity::SOUTH_EAST,
                });
        }
    }
    hints
}

/// Width, height, then ARGB pixels.
fn icon_words(icon: &Picture) -> Vec<u32> {
    let argb = |colour: Colour| {
        let [red, green, blue] = colour.bytes();
        u32::from_be_bytes([u8::MAX, red, green, blue])
    };
    let pixels = icon
        .size()
        .rect()
        .points()
        .map(|point| icon.get(point).map_or(0, argb));
    [icon.size().width as u32, icon.size().height as u32]
        .into_iter()
        .chain(pixels)
        .collect()
}
