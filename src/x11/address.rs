//! From a display's name to its socket, for each form of name that Xlib takes.

use std::io;
use std::net::TcpStream;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

use x11rb::errors::DisplayParsingError;
use x11rb::reexports::x11rb_protocol::{parse_display::parse_display, xauth::Family};
use x11rb::rust_connection::DefaultStream;

use crate::base::os;

const FIRST_TCP_PORT: u16 = 6000;

/// A stream, and the address under which the authority file lists its server.
type Connected = (DefaultStream, (Family, Vec<u8>));

pub struct DisplayName {
    /// In the order in which to try them.
    addresses: Vec<Address>,
    /// The display numbers to look for in the authority file.
    pub numbers: Vec<u16>,
    pub screen: usize,
}

#[derive(Debug, PartialEq, Eq)]
enum Address {
    File(PathBuf),
    /// A Linux socket with no file, which is all that a sandbox with its own /tmp can reach.
    Abstract(String),
    Tcp(String, u16),
}

impl DisplayName {
    pub fn parse(name: &str) -> Result<Self, DisplayParsingError> {
        // x11rb takes whatever follows `unix:` for a path.
        let parsed = match name.strip_prefix("unix:") {
            Some(number) if number.starts_with(|it: char| it.is_ascii_digit()) => {
                parse_display(Some(&format!("unix/:{number}")))
            }
            _ => parse_display(Some(name)),
        }?;
        let (host, number) = (parsed.host.as_str(), parsed.display);
        let tcp = |host: &str| {
            Some(Address::Tcp(
                host.into(),
                FIRST_TCP_PORT.checked_add(number)?,
            ))
        };
        let file = format!("/tmp/.X11-unix/X{number}");
        let local = [Address::File(file.clone().into()), Address::Abstract(file)];
        let mut numbers = vec![number];
        let addresses = match (parsed.protocol.as_deref(), host) {
            (Some("unix"), path) if name.starts_with('/') || name.starts_with("unix:/") => {
                numbers.splice(..0, number_of_socket(Path::new(path)));
                vec![Address::File(path.into())]
            }
            (None, "") => local.into_iter().chain(tcp("localhost")).collect(),
            (Some("unix"), _) => local.into(),
            (_, "" | "unix") => Vec::new(),
            (_, host) => Vec::from_iter(tcp(host.trim_start_matches('[').trim_end_matches(']'))),
        };
        Ok(Self {
            addresses,
            numbers,
            screen: parsed.screen.into(),
        })
    }

    /// If every address fails, the error is that of the first.
    pub fn connect(&self) -> io::Result<Connected> {
        let mut first_error = None;
        for address in &self.addresses {
            match address.connect() {
                Ok(connected) => return Ok(connected),
                Err(error) => drop(first_error.get_or_insert(error)),
            }
        }
        Err(first_error.unwrap_or_else(|| io::Error::other("no server can have that name")))
    }
}

/// The 5 of `/tmp/.X11-unix/X5`.
fn number_of_socket(path: &Path) -> Option<u16> {
    path.file_name()?.to_str()?.strip_prefix('X')?.parse().ok()
}

impl Address {
    fn connect(&self) -> io::Result<Connected> {
        match self {
            Self::File(path) => DefaultStream::from_unix_stream(UnixStream::connect(path)?),
            Self::Abstract(name) => DefaultStream::from_unix_stream(os::connect_abstract(name)?),
            Self::Tcp(host, port) => {
                DefaultStream::from_tcp_stream(TcpStream::connect((host.as_str(), *port))?)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_with_no_host_or_protocol_falls_back_to_tcp() {
        let addresses = |name| DisplayName::parse(name).unwrap().addresses;
        let file = "/tmp/.X11-unix/X7";
        let all = [
            Address::File(file.into()),
            Address::Abstract(file.into()),
            Address::Tcp("localhost".into(), 6007),
        ];
        assert_eq!(addresses(":7"), all);
        assert_eq!(addresses("unix:7.1"), all[..2]);
        assert_eq!(addresses("unix/:7"), all[..2]);
        assert_eq!(addresses("tcp/localhost:7"), all[2..]);
        assert_eq!(addresses("localhost:65535"), []);
    }

    #[test]
    fn a_socket_path_takes_the_cookie_of_its_number_or_else_of_display_zero() {
        let folder = tempfile::tempdir().unwrap();
        for (file, numbers) in [("X5", &[5, 0][..]), ("socket", &[0])] {
            let path = folder.path().join(file);
            std::fs::write(&path, "").unwrap();
            let name = DisplayName::parse(path.to_str().unwrap()).unwrap();
            assert_eq!(name.numbers, numbers);
        }
    }
}
