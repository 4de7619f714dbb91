//! Pipes tunes to whichever player program the machine has, away from the frame loop.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, thread};

use super::tune::SAMPLE_RATE;
use super::{Tune, Waker};

/// In order of preference, each with the arguments that make it read a WAV file from stdin.
const PLAYERS: [(&str, &[&str]); 3] = [("pw-play", &["-"]), ("paplay", &[]), ("aplay", &["-q"])];
/// More tunes at once would be noise, and players that hang must not pile up.
const MAX_AT_ONCE: usize = 4;

pub struct Speaker(Arc<Shared>);

struct Shared {
    /// The first of [`PLAYERS`] that has not failed.
    player: AtomicUsize,
    bells_owed: AtomicUsize,
    waker: Waker,
}

impl Speaker {
    pub fn new(waker: Waker) -> Self {
        Self(Arc::new(Shared {
            player: 0.into(),
            bells_owed: 0.into(),
            waker,
        }))
    }

    pub fn play(&self, tune: Tune) {
        // Each tune that is playing holds a reference.
        if Arc::strong_count(&self.0) <= MAX_AT_ONCE {
            let shared = self.0.clone();
            // A machine with no thread to spare can do without the tune.
            let _ = thread::Builder::new().spawn(move || shared.play(&tune));
        }
    }

    /// Whether a tune that found no player has asked for the bell since the last call.
    pub fn take_bell(&self) -> bool {
        self.0.bells_owed.swap(0, Ordering::Relaxed) > 0
    }
}

impl Shared {
    fn play(&self, tune: &Tune) {
        let file = wav_file(&tune.pcm());
        let first = self.player.load(Ordering::Relaxed);
        for (index, (name, arguments)) in PLAYERS.iter().enumerate().skip(first) {
            // An installed player still fails where its sound server is not running.
            if find_program(name).is_some_and(|program| pipe_to(&program, arguments, &file)) {
                return;
            }
            self.player.fetch_max(index + 1, Ordering::Relaxed);
        }
        if tune.bell_fallback {
            self.bells_owed.fetch_add(1, Ordering::Relaxed);
            self.waker.wake();
        }
    }
}

/// Only absolute folders count, so that a game started in a shared folder runs nothing from it.
fn find_program(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders)
        .map(|folder| folder.join(name))
        .find(|path| path.is_absolute() && path.is_file())
}

fn pipe_to(program: &Path, arguments: &[&str], file: &[u8]) -> bool {
    let mut command = Command::new(program);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let Ok(mut child) = command.spawn() else {
        return false;
    };
    let written = child
        .stdin
        .take()
        .is_some_and(|mut input| input.write_all(file).is_ok());
    child.wait().is_ok_and(|status| status.success()) && written
}

fn wav_file(pcm: &[u8]) -> Vec<u8> {
    let length = pcm.len() as u32;
    let format: [&[u8]; 6] = [
        &1_u16.to_le_bytes(), // PCM
        &1_u16.to_le_bytes(), // channels
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * 2).to_le_bytes(), // bytes a second
        &2_u16.to_le_bytes(),             // bytes a sample
        &16_u16.to_le_bytes(),            // bits a sample
    ];
    let parts: [&[u8]; 8] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &format.concat(),
        b"data",
        &length.to_le_bytes(),
        pcm,
    ];
    parts.concat()
}
