//! The calls that only Linux has: abstract socket names, the list of them, and a peer's uid.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::fd::AsRawFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};

use nix::sys::socket::{self, AddressFamily, SockFlag, SockType, UnixAddr, sockopt};

/// In the kernel's list, the flags of a socket that takes connections.
const LISTENING: &str = "00010000";

/// The name goes when the socket closes, so nothing is left behind by a crash.
pub fn listen(name: &str) -> io::Result<UnixListener> {
    UnixListener::bind_addr(&SocketAddr::from_abstract_name(name)?)
}

/// Fails at once where the standard library would wait for a listener that never accepts.
pub fn connect(name: &str) -> io::Result<UnixStream> {
    let flags = SockFlag::SOCK_NONBLOCK | SockFlag::SOCK_CLOEXEC;
    let stream = socket::socket(AddressFamily::Unix, SockType::Stream, flags, None)?;
    let address = UnixAddr::new_abstract(name.as_bytes())?;
    socket::connect(stream.as_raw_fd(), &address)?;
    Ok(stream.into())
}

pub fn peer_uid(stream: &UnixStream) -> io::Result<u32> {
    Ok(socket::getsockopt(stream, sockopt::PeerCredentials)?.uid())
}

/// The rest of each name that begins with `prefix`. Any user can make such a name.
pub fn listening_under(prefix: &str) -> io::Result<Vec<String>> {
    let mut found = Vec::new();
    for line in BufReader::new(File::open("/proc/net/unix")?).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if let [_, _, _, LISTENING, _, _, _, path] = *Vec::from_iter(line.split_whitespace()) {
            let rest = path
                .strip_prefix('@')
                .and_then(|it| it.strip_prefix(prefix));
            found.extend(rest.map(str::to_owned));
        }
    }
    Ok(found)
}
