//! Fetches the text of a selection from its owner, one event at a time, so that nothing waits.

use x11rb::connection::{Connection as _, SequenceNumber};
use x11rb::protocol::Event as Raw;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt as _, CreateWindowAux, EventMask, GetPropertyReply, Property,
    Timestamp, Window, WindowClass,
};
use x11rb::{COPY_FROM_PARENT, NONE};

use super::Display;
use super::display::unless_refused;
use super::pending::Pending;
use crate::base::{Result, files};
use crate::input::Selection;

#[derive(Default)]
pub struct SelectionReader {
    /// Owners write to a property of this window. It is made for the first paste, and kept, since
    /// an owner that answers late may not survive finding it gone.
    window: Option<Window>,
    /// Of the last key or button press.
    time: Timestamp,
    max_bytes: usize,
    transfer: Option<Transfer>,
}

struct Transfer {
    /// It names the property too.
    selection: Atom,
    target: Atom,
    /// The owner sends the text in pieces, the last of which is empty.
    is_incremental: bool,
    piece: Option<Pending<GetPropertyReply>>,
    bytes: Vec<u8>,
    max_bytes: usize,
}

impl SelectionReader {
    /// Gives up on any earlier request. Text beyond `max_bytes` is dropped.
    pub fn ask(&mut self, display: &Display, selection: Selection, max_bytes: usize) -> Result<()> {
        self.max_bytes = max_bytes;
        let selection = match selection {
            Selection::Primary => AtomEnum::PRIMARY.into(),
            Selection::Clipboard => display.atoms.CLIPBOARD,
        };
        self.convert(display, selection, display.atoms.UTF8_STRING)
    }

    fn convert(&mut self, display: &Display, selection: Atom, target: Atom) -> Result<()> {
        let window = self.window.map_or_else(|| create_window(display), Ok)?;
        self.window = Some(window);
        let connection = &display.connection;
        connection.convert_selection(window, selection, target, selection, self.time)?;
        self.transfer = Some(Transfer {
            selection,
            target,
            is_incremental: false,
            piece: None,
            bytes: Vec::new(),
            max_bytes: self.max_bytes,
        });
        display.flush()
    }

    /// When the player last pressed a key or button, which is the time of a copy too.
    pub fn time(&self) -> Timestamp {
        self.time
    }

    /// Whether the owner has answered and the server has yet to hand its text over. Keys wait
    /// meanwhile, so that a Return does not overtake the paste.
    pub fn is_reading(&self) -> bool {
        self.transfer.as_ref().is_some_and(|it| it.piece.is_some())
    }

    /// Must see every event. Gives the text once it has all come.
    pub fn saw_event(
        &mut self,
        display: &Display,
        event: &Raw,
        sequence: SequenceNumber,
    ) -> Result<Option<String>> {
        match event {
            Raw::KeyPress(press) => self.time = press.time,
            Raw::ButtonPress(press) => self.time = press.time,
            _ => {}
        }
        let (Some(window), Some(transfer)) = (self.window, &mut self.transfer) else {
            return Ok(None);
        };
        if let Some(piece) = transfer.piece.take_if(|it| it.has_come(sequence))
            && unless_refused(piece.reply())?.is_none_or(|piece| transfer.add(display, &piece))
        {
            return Ok(self.transfer.take().map(Transfer::text));
        }
        let (selection, latin1) = (transfer.selection, Atom::from(AtomEnum::STRING));
        match event {
            Raw::SelectionNotify(answer) if answer.selection == selection => {
                if answer.property != NONE {
                    transfer.read_piece(display, window)?;
                } else if transfer.target != latin1 {
                    self.convert(display, selection, latin1)?;
                } else {
                    self.transfer = None;
                }
            }
            Raw::PropertyNotify(change)
                if transfer.is_incremental
                    && (change.window, change.atom) == (window, selection)
                    && change.state == Property::NEW_VALUE =>
            {
                transfer.read_piece(display, window)?;
            }
            _ => {}
        }
        Ok(None)
    }
}

impl Transfer {
    fn read_piece(&mut self, display: &Display, window: Window) -> Result<()> {
        let (connection, words) = (&display.connection, self.max_bytes as u32 / 4);
        let piece = connection.get_property(false, window, self.selection, AtomEnum::ANY, 0, words);
        self.piece = Some(Pending::new(connection, piece?));
        // This asks the owner for the next piece, and its event shows that the reply has come.
        connection.delete_property(window, self.selection)?;
        display.flush()
    }

    /// True at the last piece. Those beyond the limit are still taken, or the owner would hang.
    fn add(&mut self, display: &Display, piece: &GetPropertyReply) -> bool {
        if piece.type_ == display.atoms.INCR {
            self.is_incremental = true;
            return false;
        }
        // Some owners answer with whatever they hold, such as a picture.
        if [display.atoms.UTF8_STRING, AtomEnum::STRING.into()].contains(&piece.type_) {
            self.bytes.extend(&piece.value);
            self.bytes.truncate(self.max_bytes);
        }
        !self.is_incremental || piece.value.is_empty()
    }

    /// Owners are loose about which of the two encodings they send, so the bytes decide.
    fn text(mut self) -> String {
        if let Err(error) = str::from_utf8(&self.bytes)
            && error.error_len().is_none()
            && self.bytes.len() == self.max_bytes
        {
            // The limit fell inside a character.
            self.bytes.truncate(error.valid_up_to());
        }
        files::decode(&self.bytes)
    }
}

fn create_window(display: &Display) -> Result<Window> {
    let (id, root) = (display.connection.generate_id()?, display.screen().root);
    let (class, visual) = (WindowClass::INPUT_ONLY, COPY_FROM_PARENT);
    let events = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    (display.connection).create_window(0, id, root, 0, 0, 1, 1, 0, class, visual, &events)?;
    Ok(id)
}
