//! Hands copied text to the programs that paste it.

use encoding_rs::mem::{encode_latin1_lossy, is_str_latin1};
use x11rb::NONE;
use x11rb::protocol::Event as Raw;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt as _, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, SelectionRequestEvent, Timestamp,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{Display, WindowId};
use crate::base::Result;

/// The text that was last copied. The server sends requests for it only while we own a selection.
pub struct SelectionOwner {
    text: String,
    since: Timestamp,
}

impl SelectionOwner {
    /// Takes both selections, so that Ctrl+V and the middle button paste alike.
    pub fn take(display: &Display, window: WindowId, text: String, now: Timestamp) -> Result<Self> {
        for selection in [display.atoms.CLIPBOARD, AtomEnum::PRIMARY.into()] {
            (display.connection).set_selection_owner(window.0, selection, now)?;
        }
        Ok(Self { text, since: now })
    }

    pub fn saw_event(&self, display: &Display, event: &Raw) -> Result<()> {
        let Raw::SelectionRequest(request) = event else {
            return Ok(());
        };
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor: request.requestor,
            selection: request.selection,
            target: request.target,
            property: self.write(display, request)?.unwrap_or(NONE),
        };
        (display.connection)
            .send_event(false, request.requestor, EventMask::NO_EVENT, answer)?
            .ignore_error();
        display.flush()
    }

    /// The property that now holds the answer, or `None` if we lack that form.
    fn write(&self, display: &Display, request: &SelectionRequestEvent) -> Result<Option<Atom>> {
        let (connection, atoms, target) = (&display.connection, &display.atoms, request.target);
        let (mode, window) = (PropMode::REPLACE, request.requestor);
        // The oldest clients name no property, and mean the target's.
        let property = Some(request.property)
            .filter(|&it| it != NONE)
            .unwrap_or(target);
        let latin1 = is_str_latin1(&self.text).then_some(AtomEnum::STRING.into());
        let written = if target == atoms.TARGETS {
            let always = [atoms.TARGETS, atoms.TIMESTAMP, atoms.UTF8_STRING];
            let targets: Vec<_> = always.into_iter().chain(latin1).collect();
            connection.change_property32(mode, window, property, AtomEnum::ATOM, &targets)
        } else if target == atoms.TIMESTAMP {
            connection.change_property32(mode, window, property, AtomEnum::INTEGER, &[self.since])
        } else if target == atoms.UTF8_STRING {
            connection.change_property8(mode, window, property, target, self.text.as_bytes())
        } else if Some(target) == latin1 {
            let bytes = encode_latin1_lossy(&self.text);
            connection.change_property8(mode, window, property, target, &bytes)
        } else {
            return Ok(None);
        };
        // The asker may have gone already.
        written?.ignore_error();
        Ok(Some(property))
    }
}
