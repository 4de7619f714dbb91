//! The thread that finds the other player and reads from them. The window never waits for it.

use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags};

use super::Role;
use super::invitations::{Invitation, Namespace};
use super::protocol::{self, Decoder, Fault, Line, Message};
use crate::base::os;
use crate::host::Waker;

/// Between two looks for an invitation, and after a connection that has ended.
const RETRY: Duration = Duration::from_millis(500);
/// Between two empty lines, which show that we are alive.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// The other side is given up after so long with no whole line.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(20);
/// Far more than a person can bring about.
const MAX_LINES_PER_SECOND: u32 = 100;
const MAX_WAITING_EVENTS: usize = 64;

pub enum Event {
    /// Sent once, if a guest finds no invitation at the first attempt.
    NotInvited,
    Connected {
        writer: Writer,
        is_caller: bool,
    },
    Received(Message),
    /// The connector goes back to waiting.
    Lost(Fault),
    /// The connector has ended.
    Failed(io::Error),
}

/// The sending half of one connection.
#[derive(Clone)]
pub struct Writer(Arc<Mutex<UnixStream>>);

impl Writer {
    pub fn send(&self, message: &Message) {
        self.write(&message.to_line());
    }

    /// Never waits. The socket holds more than the longest line, so if it is full the other side
    /// has stopped reading, and the connection is closed.
    fn write(&self, line: &[u8]) {
        let mut stream = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if stream.write_all(line).is_err() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn close(&self) {
        let stream = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // It fails only if the connection is gone already.
        let _ = stream.shutdown(Shutdown::Both);
    }
}

/// Dropping it ends the thread, the invitation and the connection.
pub struct Connector {
    events: Receiver<Event>,
    _stop: UnixStream,
}

impl Connector {
    pub fn open(uid: u32, role: Role, waker: Waker) -> io::Result<Self> {
        Self::with_timeout(uid, role, waker, SILENCE_TIMEOUT)
    }

    pub(super) fn with_timeout(
        uid: u32,
        role: Role,
        waker: Waker,
        silence_timeout: Duration,
    ) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(MAX_WAITING_EVENTS);
        let (_stop, stop) = UnixStream::pair()?;
        let worker = Worker {
            namespace: Namespace::new(),
            uid,
            sender,
            waker,
            stop,
            silence_timeout,
        };
        std::thread::Builder::new().spawn(move || {
            if let Err(End::Failed(error)) = worker.run(role) {
                let _ = worker.tell(Event::Failed(error));
            }
        })?;
        Ok(Self { events, _stop })
    }

    /// Those that have come so far. Any later one brings another wake-up.
    pub fn take_events(&self) -> Vec<Event> {
        self.events.try_iter().take(MAX_WAITING_EVENTS).collect()
    }
}

/// Why the thread ends.
enum End {
    Dropped,
    Failed(io::Error),
}

impl From<io::Error> for End {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

struct Worker {
    namespace: Namespace,
    /// Of the other player.
    uid: u32,
    sender: SyncSender<Event>,
    waker: Waker,
    /// Readable once the [`Connector`] is dropped.
    stop: UnixStream,
    silence_timeout: Duration,
}

impl Worker {
    fn run(&self, role: Role) -> Result<(), End> {
        let mut invitation = match role {
            Role::Host => Some(self.namespace.invite(self.uid)?),
            Role::Guest => None,
        };
        let mut is_first_look = role == Role::Guest;
        loop {
            if let Some(stream) = self.namespace.call(self.uid, invitation.as_ref())? {
                self.serve(stream, true, &mut invitation)?;
            } else if is_first_look {
                self.tell(Event::NotInvited)?;
            }
            is_first_look = false;
            let next_look = Instant::now() + RETRY;
            while self.wait(invitation.as_ref().map(AsFd::as_fd), next_look)? {
                if let Some(stream) = invitation.as_ref().map_or(Ok(None), Invitation::admit)? {
                    self.serve(stream, false, &mut invitation)?;
                }
            }
        }
    }

    fn tell(&self, event: Event) -> Result<(), End> {
        self.sender.send(event).map_err(|_| End::Dropped)?;
        self.waker.wake();
        Ok(())
    }

    /// True if `socket` is readable before the deadline.
    fn wait(&self, socket: Option<BorrowedFd>, deadline: Instant) -> Result<bool, End> {
        let sockets = [self.stop.as_fd()].into_iter().chain(socket);
        let mut watched = Vec::from_iter(sockets.map(|fd| PollFd::new(fd, PollFlags::POLLIN)));
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match os::poll(&mut watched, Some(left)) {
                Ok(0) | Err(Errno::EINTR) => {}
                Ok(_) if watched[0].any() == Some(false) => return Ok(true),
                Ok(_) => return Err(End::Dropped),
                Err(error) => return Err(End::Failed(error.into())),
            }
        }
        Ok(false)
    }

    /// One connection, to its end. Whoever is left then invites the other back.
    fn serve(
        &self,
        stream: UnixStream,
        is_caller: bool,
        invitation: &mut Option<Invitation>,
    ) -> Result<(), End> {
        stream.set_nonblocking(true)?;
        let writer = Writer(Arc::new(Mutex::new(stream.try_clone()?)));
        writer.write(&protocol::greeting());
        let mut is_greeted = false;
        let fault = self.read(&stream, &writer, |line| match line {
            Line::Greeting => {
                (is_greeted, *invitation) = (true, None);
                let writer = writer.clone();
                self.tell(Event::Connected { writer, is_caller })
            }
            Line::Empty => Ok(()),
            Line::Message(message) => self.tell(Event::Received(message)),
        });
        writer.close();
        match fault? {
            // A caller that leaves before its greeting was only listing its invitations.
            Fault::Left if !is_greeted => return Ok(()),
            fault => {
                if is_greeted {
                    *invitation = Some(self.namespace.invite(self.uid)?);
                }
                self.tell(Event::Lost(fault))?;
            }
        }
        // The delay keeps a program that reconnects again and again from flooding the window.
        self.wait(None, Instant::now() + RETRY).map(drop)
    }

    fn read(
        &self,
        mut stream: &UnixStream,
        writer: &Writer,
        mut take: impl FnMut(Line) -> Result<(), End>,
    ) -> Result<Fault, End> {
        let (mut decoder, mut buffer, now) = (Decoder::default(), [0; 4096], Instant::now);
        let (mut last_line, mut last_beat) = (now(), now());
        let (mut second, mut lines) = (now(), 0);
        loop {
            if last_beat.elapsed() >= HEARTBEAT {
                writer.write(b"\n");
                last_beat = now();
            }
            let deadline = (last_line + self.silence_timeout).min(last_beat + HEARTBEAT);
            self.wait(Some(stream.as_fd()), deadline)?;
            let count = match stream.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => 0,
                Ok(0) | Err(_) => return Ok(Fault::Left),
                Ok(count) => count,
            };
            for &byte in &buffer[..count] {
                let line = match decoder.push(byte) {
                    Ok(Some(line)) => line,
                    Ok(None) => continue,
                    Err(fault) => return Ok(fault),
                };
                if second.elapsed().as_secs() > 0 {
                    (second, lines) = (now(), 0);
                }
                (last_line, lines) = (now(), lines + 1);
                if lines > MAX_LINES_PER_SECOND {
                    return Ok(Fault::Flooded);
                }
                take(line)?;
            }
            if last_line.elapsed() >= self.silence_timeout {
                return Ok(Fault::Stalled);
            }
        }
    }
}
