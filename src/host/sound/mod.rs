//! Sound: one thread mixes the tunes into one stream, which a player program takes.

mod mixer;
mod output;
mod players;
mod synth;
#[cfg(test)]
pub mod testing;
mod tune;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Waker;
use mixer::Mixer;
pub use mixer::{Volume, VolumeChange};
use output::{BLOCK_SAMPLES, BLOCK_TIME, Output, Readiness};
use players::{Player, Players};
pub use tune::{Note, Tune, Wave};

/// The output is closed after this much silence, so that an idle game wakes nothing.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);

/// The frame loop's handle. Its thread starts with the first tune.
pub struct Speaker {
    volume: Volume,
    bell: Bell,
    thread: Option<(Sender<Order>, JoinHandle<()>)>,
}

enum Order {
    Play(Tune),
    SetVolume(Volume),
}

/// How the thread asks the frame loop for the X bell.
#[derive(Clone)]
struct Bell {
    is_owed: Arc<AtomicBool>,
    waker: Waker,
}

impl Speaker {
    pub fn new(volume: Volume, waker: Waker) -> Self {
        let is_owed = Arc::default();
        Self {
            volume,
            bell: Bell { is_owed, waker },
            thread: None,
        }
    }

    pub fn play(&mut self, tune: Tune) {
        if self.volume == Volume::SILENT {
            return;
        }
        if self.thread.is_none() {
            let (sender, orders) = mpsc::channel();
            let (volume, bell) = (self.volume, self.bell.clone());
            let run = move || Worker::new(orders, volume, bell).run();
            // A machine with no thread to spare can do without the tune.
            self.thread = (thread::Builder::new().spawn(run).ok()).map(|it| (sender, it));
        }
        self.send(Order::Play(tune));
    }

    /// Tunes that are playing follow it.
    pub fn set_volume(&mut self, volume: Volume) {
        self.volume = volume;
        self.send(Order::SetVolume(volume));
    }

    /// Whether a tune that found no player has asked for the bell since the last call.
    pub fn take_bell(&self) -> bool {
        self.bell.is_owed.swap(false, Ordering::Relaxed)
    }

    fn send(&self, order: Order) {
        if let Some((sender, _)) = &self.thread {
            // The thread listens for as long as there is a sender.
            let _ = sender.send(order);
        }
    }
}

impl Drop for Speaker {
    /// Waits for the thread to end the player.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

struct Worker {
    orders: Receiver<Order>,
    mixer: Mixer,
    players: Players,
    bell: Bell,
}

/// Why an output is no longer fed.
enum Closing {
    Idle,
    Failed,
    Exit,
}

impl Worker {
    fn new(orders: Receiver<Order>, volume: Volume, bell: Bell) -> Self {
        Self {
            orders,
            mixer: Mixer::new(volume),
            players: Players::default(),
            bell,
        }
    }

    fn run(mut self) {
        loop {
            while self.mixer.is_idle() {
                let Ok(order) = self.orders.recv() else {
                    return;
                };
                self.obey(order);
            }
            let Some(player) = self.players.choose(Instant::now()) else {
                if self.mixer.drain().any(|tune| tune.bell_fallback) {
                    self.bell.is_owed.store(true, Ordering::Relaxed);
                    self.bell.waker.wake();
                }
                continue;
            };
            let output = player.command().and_then(Output::open);
            match output.map_or(Closing::Failed, |output| self.feed(player, output)) {
                Closing::Idle => {}
                Closing::Failed => {
                    self.players.note_failure(player, Instant::now());
                    // What a failed player took was seldom heard.
                    self.mixer.rewind();
                }
                Closing::Exit => return,
            }
        }
    }

    /// Each block is mixed only when the player has taken the last, so a new tune waits little.
    fn feed(&mut self, player: Player, mut output: Output) -> Closing {
        let (mut played, mut silence) = (Duration::ZERO, Duration::ZERO);
        while silence < IDLE_TIMEOUT {
            let readiness = output.wait();
            loop {
                match self.orders.try_recv() {
                    Ok(order) => self.obey(order),
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return Closing::Exit,
                }
            }
            match readiness {
                Readiness::Ready => {}
                Readiness::Busy => continue,
                Readiness::Failed => return Closing::Failed,
            }
            silence = match self.mixer.is_idle() {
                true => silence + BLOCK_TIME,
                false => Duration::ZERO,
            };
            let mut block = [0; BLOCK_SAMPLES];
            self.mixer.fill(&mut block);
            if output.write(&block).is_err() {
                return Closing::Failed;
            }
            played += BLOCK_TIME;
            if played >= IDLE_TIMEOUT {
                self.players.note_success(player);
            }
        }
        Closing::Idle
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Play(tune) => self.mixer.add(tune),
            Order::SetVolume(volume) => self.mixer.set_volume(volume),
        }
    }
}
