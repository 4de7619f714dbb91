//! The signals that ask us to end, turned into an orderly exit that saves the score.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::Waker;

pub struct Signals(Arc<AtomicBool>);

impl Signals {
    pub fn watch(waker: &Waker) -> io::Result<Self> {
        let caught = Arc::new(AtomicBool::new(false));
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, caught.clone())?;
            waker.wake_on(signal)?;
        }
        Ok(Self(caught))
    }

    pub fn ask_to_end(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
