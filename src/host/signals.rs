//! The signals that ask us to end, turned into an orderly exit that saves the score.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use nix::libc;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::Waker;

pub struct Signals(Arc<AtomicBool>);

impl Signals {
    pub fn watch(waker: &Waker) -> io::Result<Self> {
        let caught = Arc::new(AtomicBool::new(false));
        // `nohup` starts us with SIGHUP ignored, and a handler would undo that.
        let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
            signal_hook::flag::register(signal, caught.clone())?;
            waker.wake_on(signal)?;
        }
        Ok(Self(caught))
    }

    pub fn is_caught(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[allow(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    // nix has no way to read an action without setting one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
