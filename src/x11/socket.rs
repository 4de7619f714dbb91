//! The socket to the server.

use std::cell::Cell;
use std::io::{self, IoSlice};
use std::os::fd::{AsFd, BorrowedFd};

use x11rb::errors::ConnectError;
use x11rb::reexports::x11rb_protocol::xauth::get_auth;
use x11rb::rust_connection::{DefaultStream, PollMode, RustConnection, Stream};
use x11rb::utils::RawFdContainer;

use super::address::DisplayName;

/// x11rb polls before it buffers each request, which was most of a frame's system calls. This
/// stream polls for room only after a write has found none.
pub struct Socket {
    stream: DefaultStream,
    is_full: Cell<bool>,
    has_read: Cell<bool>,
}

/// The connection, and the number of the screen that `name` asks for.
pub fn connect(name: &str) -> Result<(RustConnection<Socket>, usize), ConnectError> {
    let name = DisplayName::parse(name)?;
    let (stream, (family, peer)) = name.connect()?;
    send_without_delay(&stream);
    // An unreadable authority file is no error, since the server may not need one.
    let (method, secret) = (name.numbers.iter())
        .find_map(|&number| get_auth(family, &peer, number).ok().flatten())
        .unwrap_or_default();
    let socket = Socket {
        stream,
        is_full: Cell::new(false),
        has_read: Cell::new(true),
    };
    let connection =
        RustConnection::connect_to_stream_with_auth_info(socket, name.screen, method, secret)?;
    Ok((connection, name.screen))
}

/// `ssh -X` is a TCP display, where Nagle's algorithm would hold each small frame back.
fn send_without_delay(stream: &DefaultStream) {
    // A local socket refuses the option, and has no need of it.
    let _ = (stream.as_fd().try_clone_to_owned())
        .and_then(|fd| std::net::TcpStream::from(fd).set_nodelay(true));
}

impl Socket {
    /// Whether anything has been read since the last call.
    pub fn take_has_read(&self) -> bool {
        self.has_read.take()
    }

    fn track_full(&self, written: io::Result<usize>) -> io::Result<usize> {
        self.is_full.set(written.is_err());
        written
    }
}

impl Stream for Socket {
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        if mode.writable() && !self.is_full.get() {
            Ok(())
        } else {
            self.stream.poll(mode)
        }
    }

    fn read(&self, buffer: &mut [u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        (self.stream.read(buffer, fds)).inspect(|_| self.has_read.set(true))
    }

    fn write(&self, bytes: &[u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.track_full(self.stream.write(bytes, fds))
    }

    fn write_vectored(
        &self,
        parts: &[IoSlice],
        fds: &mut Vec<RawFdContainer>,
    ) -> io::Result<usize> {
        self.track_full(self.stream.write_vectored(parts, fds))
    }
}

impl AsFd for Socket {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.stream.as_fd()
    }
}
