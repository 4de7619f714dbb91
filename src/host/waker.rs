//! Lets another thread wake the frame loop.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Brings about a call of [`App::woken`](super::App::woken). Clone it for each thread.
#[derive(Clone, Debug)]
pub struct Waker(Arc<[UnixStream; 2]>);

impl Waker {
    pub fn new() -> io::Result<Self> {
        let ends: [UnixStream; 2] = UnixStream::pair()?.into();
        ends.iter().try_for_each(|end| end.set_nonblocking(true))?;
        Ok(Self(Arc::new(ends)))
    }

    pub fn wake(&self) {
        // A full socket means that a wake-up is pending already.
        let _ = (&self.0[0]).write(&[0]);
    }

    /// Does `work` on a thread of this name, and wakes the loop once the result can be received.
    pub fn spawn<T: Send + 'static>(
        &self,
        name: &str,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> io::Result<Receiver<T>> {
        let ((sender, receiver), waker) = (mpsc::channel(), self.clone());
        thread::Builder::new().name(name.into()).spawn(move || {
            if sender.send(work()).is_ok() {
                waker.wake();
            }
        })?;
        Ok(receiver)
    }

    /// Wakes on a signal too.
    pub(super) fn wake_on(&self, signal: i32) -> io::Result<()> {
        signal_hook::low_level::pipe::register(signal, self.0[0].try_clone()?).map(drop)
    }

    /// Readable while a wake-up is pending.
    pub(super) fn fd(&self) -> BorrowedFd<'_> {
        self.0[1].as_fd()
    }

    pub(super) fn clear(&self) {
        while (&self.0[1])
            .read(&mut [0; 64])
            .is_ok_and(|count| count == 64)
        {}
    }
}
