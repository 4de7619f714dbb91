//! Two requests of extensions that the product has no use for, and so are not in our x11rb.

use std::io::IoSlice;

use x11rb::connection::RequestConnection;
use x11rb::protocol::xproto::GetInputFocusReply;

use crate::harness::{Desktop, Window};

fn request(desktop: &Desktop, extension: &'static str, minor: u8, body: &[u8]) -> Vec<u8> {
    let found = desktop.connection.extension_information(extension).unwrap();
    let opcodes = [found.expect(extension).major_opcode, minor];
    let words = 1 + body.len() as u16 / 4;
    [&opcodes, &words.to_ne_bytes(), body].concat()
}

/// XTEST's `FakeInput`: an event as from the real keyboard or pointer. `at` is on the root window.
pub fn fake_input(desktop: &Desktop, event: u8, detail: u8, at: [i16; 2]) {
    const FAKE_INPUT: u8 = 2;
    let mut body = [0; 32];
    body[..2].copy_from_slice(&[event, detail]);
    body[20..24].copy_from_slice(at.map(i16::to_ne_bytes).as_flattened());
    let bytes = request(desktop, "XTEST", FAKE_INPUT, &body);
    let sent = (desktop.connection).send_request_without_reply(&[IoSlice::new(&bytes)], vec![]);
    sent.unwrap().check().unwrap();
}

/// X-Resource's `QueryClientResources`: how many windows, pixmaps, contexts, cursors and the like
/// the window's owner holds.
pub fn resources_held(window: &Window) -> u64 {
    const QUERY_CLIENT_RESOURCES: u8 = 2;
    const HEADER: usize = 32;
    let (desktop, id) = (window.desktop, window.id.to_ne_bytes());
    let bytes = request(desktop, "X-Resource", QUERY_CLIENT_RESOURCES, &id);
    // The reply is taken raw, so its type is of no account.
    let sent = (desktop.connection)
        .send_request_with_reply::<GetInputFocusReply>(&[IoSlice::new(&bytes)], vec![]);
    let reply = sent.unwrap().raw_reply().unwrap();
    let (words, _) = reply[HEADER..].as_chunks();
    let counts = words.iter().skip(1).step_by(2);
    counts.map(|&it| u64::from(u32::from_ne_bytes(it))).sum()
}
