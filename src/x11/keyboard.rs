//! Keeps the keymap current and knows which keys are held.

use x11rb::connection::Connection as _;
use x11rb::connection::{RequestConnection, SequenceNumber};
use x11rb::cookie::Cookie;
use x11rb::errors::ConnectionError;
use x11rb::protocol::xkb::{self, ConnectionExt as _, EventType, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{ConnectionExt as _, KeyButMask};

use super::keymap::{Keymap, compose};
use super::{Connection, RawConnection};
use crate::base::Result;
use crate::input::{Key, Keysym, Modifiers};

const CORE_KEYBOARD: xkb::DeviceSpec = 0x100;

pub struct Keyboard {
    connection: Connection,
    has_xkb: bool,
    keymap: Keymap,
    /// The request for a new keymap, while its reply is on the way.
    pending_keymap: Option<SequenceNumber>,
    held: Vec<Key>,
    /// Keys that went down before we had the keyboard. Their presses are all repeats.
    inherited: Vec<u8>,
    previous: Option<Keysym>,
}

impl Keyboard {
    pub fn new(connection: &Connection) -> Result<Self> {
        let has_xkb = connection
            .extension_information(xkb::X11_EXTENSION_NAME)?
            .is_some();
        let mut keyboard = Self {
            connection: connection.clone(),
            has_xkb,
            keymap: Keymap::default(),
            pending_keymap: None,
            held: Vec::new(),
            inherited: Vec::new(),
            previous: None,
        };
        if has_xkb {
            connection.xkb_use_extension(1, 0)?;
            // This changes how repeats reach us alone, and leaves the desktop's setting as it is.
            let (flag, none) = (
                PerClientFlag::DETECTABLE_AUTO_REPEAT,
                xkb::BoolCtrl::default(),
            );
            connection.xkb_per_client_flags(CORE_KEYBOARD, flag, flag, none, none, none)?;
            let events = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
            connection.xkb_select_events(
                CORE_KEYBOARD,
                EventType::default(),
                events,
                map_parts(),
                map_parts(),
                &Default::default(),
            )?;
            let reply = keyboard.ask_xkb()?.reply()?;
            keyboard.keymap = Keymap::from_xkb(reply);
        } else {
            keyboard.reload()?;
        }
        Ok(keyboard)
    }

    fn ask_xkb(
        &self,
    ) -> std::result::Result<Cookie<'_, RawConnection, xkb::GetMapReply>, ConnectionError> {
        let request = xkb::GetMapRequest {
            device_spec: CORE_KEYBOARD,
            full: map_parts(),
            ..Default::default()
        };
        RawConnection::send_trait_request_with_reply(&self.connection, request)
    }

    /// Asks for the keymap again. With XKB it does not wait: see [`Keyboard::is_current`].
    pub fn reload(&mut self) -> Result<()> {
        if self.has_xkb {
            let cookie = self.ask_xkb()?;
            let sequence = cookie.sequence_number();
            // Dropping the cookie would discard the reply.
            std::mem::forget(cookie);
            if let Some(outdated) = self.pending_keymap.replace(sequence) {
                drop(Cookie::<_, xkb::GetMapReply>::new(
                    &self.connection,
                    outdated,
                ));
            }
        } else {
            let (first, last) = (
                self.connection.setup().min_keycode,
                self.connection.setup().max_keycode,
            );
            self.keymap = Keymap::from_core(
                first,
                &self
                    .connection
                    .get_keyboard_mapping(first, last - first + 1)?
                    .reply()?,
            );
        }
        Ok(())
    }

    /// Takes up the new keymap once an event shows that its reply has come.
    pub fn saw_event(&mut self, sequence: SequenceNumber) -> Result<()> {
        if let Some(pending_keymap) = self
            .pending_keymap
            .take_if(|pending_keymap| *pending_keymap <= sequence)
        {
            self.keymap = Keymap::from_xkb(
                Cookie::<_, xkb::GetMapReply>::new(&self.connection, pending_keymap).reply()?,
            );
        }
        Ok(())
    }

    /// Until this is true, key events must wait.
    pub fn is_current(&self) -> bool {
        self.pending_keymap.is_none()
    }

    /// Whether a held key gives only presses, with no releases between them.
    pub fn reports_repeats(&self) -> bool {
        self.has_xkb
    }

    pub fn press(&mut self, code: u8, state: KeyButMask) -> Key {
        let held = self.held.iter().find(|key| key.code == code);
        let mut key = Key {
            code,
            names: held.map_or_else(
                || self.keymap.names(code, state.into()),
                |key| key.names.clone(),
            ),
            text: None,
            modifiers: modifiers(state),
            repeat: held.is_some() || self.inherited.contains(&code),
        };
        if let Some(symbol) = self
            .keymap
            .symbol(code, state.into())
            .filter(|symbol| !symbol.is_modifier())
        {
            let dead = self.previous.replace(symbol);
            let plain = symbol.char().filter(|typed| {
                !typed.is_control() && !key.modifiers.control && !key.modifiers.alt
            });
            key.text = plain.map(|base| dead.and_then(|dead| compose(dead, base)).unwrap_or(base));
        }
        if !key.repeat {
            self.held.push(key.clone());
        }
        key
    }

    /// The key as it was pressed, whatever has happened to the modifiers since.
    pub fn release(&mut self, code: u8) -> Option<Key> {
        self.inherited.retain(|inherited| *inherited != code);
        self.held.extract_if(.., |key| key.code == code).next()
    }

    pub fn release_all(&mut self) -> Vec<Key> {
        std::mem::take(&mut self.held)
    }

    /// Takes the server's list of the keys that are down, and gives those whose release we missed.
    pub fn reconcile(&mut self, down: &[u8; 31]) -> Vec<Key> {
        // The list starts at code 8.
        let is_down =
            |code: u8| code >= 8 && down[usize::from(code / 8 - 1)] >> (code % 8) & 1 == 1;
        let is_held = |code: u8| self.held.iter().any(|key| key.code == code);
        self.inherited = (0..=u8::MAX)
            .filter(|&code| is_down(code) && !is_held(code))
            .collect();
        self.held.extract_if(.., |key| !is_down(key.code)).collect()
    }
}

fn map_parts() -> MapPart {
    MapPart::KEY_TYPES | MapPart::KEY_SYMS
}

pub fn modifiers(state: KeyButMask) -> Modifiers {
    Modifiers {
        shift: state.contains(KeyButMask::SHIFT),
        control: state.contains(KeyButMask::CONTROL),
        alt: state.contains(KeyButMask::MOD1),
    }
}
