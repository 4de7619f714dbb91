//! Keeps the keymap current and knows which keys are held.

use x11rb::connection::{Connection as _, RequestConnection, SequenceNumber};
use x11rb::protocol::xkb::{self, ConnectionExt as _, EventType, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{
    ConnectionExt as _, GetKeyboardMappingReply, GetModifierMappingReply, KeyButMask,
};

use super::compose::Compose;
use super::keymap::Keymap;
use super::pending::Pending;
use super::{Connection, RawConnection};
use crate::base::Result;
use crate::input::{Key, Keysym, Modifiers};

const CORE_KEYBOARD: xkb::DeviceSpec = 0x100;

pub struct Keyboard {
    connection: Connection,
    has_xkb: bool,
    keymap: Keymap,
    pending_keymap: Option<PendingKeymap>,
    held: Vec<Key>,
    /// Keys that went down before we had the keyboard. Their presses are all repeats.
    inherited: Vec<u8>,
    compose: Compose,
    pub is_composing: bool,
}

enum PendingKeymap {
    Xkb(Pending<xkb::GetMapReply>),
    Core(
        Pending<GetKeyboardMappingReply>,
        Pending<GetModifierMappingReply>,
    ),
}

impl Keyboard {
    pub fn new(connection: &Connection) -> Result<Self> {
        let has_xkb = connection
            .extension_information(xkb::X11_EXTENSION_NAME)?
            .is_some();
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
        }
        Ok(Self {
            connection: connection.clone(),
            has_xkb,
            keymap: PendingKeymap::ask(connection, has_xkb)?.wait(connection)?,
            pending_keymap: None,
            held: Vec::new(),
            inherited: Vec::new(),
            compose: Compose::default(),
            is_composing: false,
        })
    }

    /// Asks for the keymap again. It does not wait: see [`Keyboard::is_current`].
    pub fn reload(&mut self) -> Result<()> {
        self.pending_keymap = Some(PendingKeymap::ask(&self.connection, self.has_xkb)?);
        Ok(())
    }

    /// Takes up the new keymap once an event shows that its reply has come.
    pub fn saw_event(&mut self, sequence: SequenceNumber) -> Result<()> {
        if let Some(pending) = self.pending_keymap.take_if(|it| it.has_come(sequence)) {
            self.keymap = pending.wait(&self.connection)?;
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
        let down = (self.held.iter().map(|key| key.code)).chain(self.inherited.iter().copied());
        let keymap_state = self.keymap.state(state.into(), down);
        let held = self.held.iter().find(|key| key.code == code);
        let mut key = Key {
            code,
            names: held.map_or_else(
                || self.keymap.names(code, keymap_state),
                |key| key.names.clone(),
            ),
            text: None,
            modifiers: modifiers(state),
            repeat: held.is_some() || self.inherited.contains(&code),
        };
        let is_shortcut = key.modifiers.control || key.modifiers.alt;
        let symbol = self
            .keymap
            .symbol(code, keymap_state)
            .filter(|_| !is_shortcut);
        let text = match symbol {
            Some(symbol) if self.is_composing => self.compose.feed(symbol),
            _ => {
                self.compose.cancel();
                symbol.and_then(Keysym::char)
            }
        };
        key.text = text.filter(|it| !it.is_control());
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
        self.compose.cancel();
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

impl PendingKeymap {
    fn ask(connection: &Connection, has_xkb: bool) -> Result<Self> {
        if has_xkb {
            let request = xkb::GetMapRequest {
                device_spec: CORE_KEYBOARD,
                full: map_parts(),
                ..Default::default()
            };
            let map = RawConnection::send_trait_request_with_reply(connection, request)?;
            return Ok(Self::Xkb(Pending::new(connection, map)));
        }
        let (first, last) = (
            connection.setup().min_keycode,
            connection.setup().max_keycode,
        );
        Ok(Self::Core(
            Pending::new(
                connection,
                connection.get_keyboard_mapping(first, last - first + 1)?,
            ),
            Pending::new(connection, connection.get_modifier_mapping()?),
        ))
    }

    fn has_come(&self, event: SequenceNumber) -> bool {
        match self {
            Self::Xkb(map) => map.has_come(event),
            Self::Core(_, last) => last.has_come(event),
        }
    }

    fn wait(self, connection: &Connection) -> Result<Keymap> {
        Ok(match self {
            Self::Xkb(map) => Keymap::from_xkb(map.reply()?),
            Self::Core(keys, modifiers) => Keymap::from_core(
                connection.setup().min_keycode,
                &keys.reply()?,
                &modifiers.reply()?.keycodes,
            ),
        })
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
