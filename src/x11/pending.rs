//! A reply that is collected later, so that no frame waits for it.

use std::marker::PhantomData;

use x11rb::connection::{DiscardMode, RequestConnection, RequestKind, SequenceNumber};
use x11rb::cookie::Cookie;
use x11rb::errors::ReplyError;
use x11rb::x11_utils::TryParse;

use super::{Connection, RawConnection};

/// A cookie that does not borrow the connection.
pub struct Pending<Reply> {
    connection: Connection,
    sequence: SequenceNumber,
    reply: PhantomData<Reply>,
}

impl<Reply: TryParse> Pending<Reply> {
    pub fn new(connection: &Connection, cookie: Cookie<impl RequestConnection, Reply>) -> Self {
        let sequence = cookie.sequence_number();
        // Dropping the cookie would discard the reply.
        std::mem::forget(cookie);
        Self {
            connection: connection.clone(),
            sequence,
            reply: PhantomData,
        }
    }

    /// Whether the reply came before the event with this sequence number.
    pub fn has_come(&self, event: SequenceNumber) -> bool {
        self.sequence <= event
    }

    /// Waits, unless it has come.
    pub fn reply(self) -> Result<Reply, ReplyError> {
        Cookie::<RawConnection, Reply>::new(&self.connection, self.sequence).reply()
    }
}

impl<Reply> Drop for Pending<Reply> {
    /// Does nothing to a reply that was collected.
    fn drop(&mut self) {
        let (kind, mode) = (RequestKind::HasResponse, DiscardMode::DiscardReplyAndError);
        self.connection.discard_reply(self.sequence, kind, mode);
    }
}
