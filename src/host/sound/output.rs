//! A running player program, and the pipe that carries the stream to it.

use std::io::{self, PipeWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use super::synth::SAMPLE_RATE;
use crate::base::os;

/// What PipeWire asks `pw-play` for at a time, so that no read has to wait for a second block.
pub const BLOCK_SAMPLES: usize = 512;
pub const BLOCK_TIME: Duration =
    Duration::from_nanos(BLOCK_SAMPLES as u64 * 1_000_000_000 / SAMPLE_RATE as u64);
/// A player is given up after so many waits in a row, 750 ms in all. Counting waits, and not the
/// clock, lets a game that was stopped and continued keep its player.
const MAX_WAITS: u8 = 15;
const WAIT_TIMEOUT: Duration = Duration::from_millis(50);
/// How far the stream may run ahead of the clock, where the pipe does not hold it back.
const MAX_LEAD: Duration = Duration::from_millis(100);
/// The length that a stream claims: the most that every player accepts, which lasts six hours.
const STREAM_BYTES: u32 = 0x7fff_0000;

pub struct Output {
    player: Child,
    pipe: PipeWriter,
    waits: u8,
    /// When all that has been written will have played, if the player keeps to the clock.
    played_by: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    Busy,
    Failed,
}

impl Output {
    /// The player is killed when the calling thread ends, at the latest.
    pub fn open(mut command: Command) -> io::Result<Self> {
        let (input, mut pipe) = io::pipe()?;
        // A pipe of one page has room only when it is empty, so the player sets the pace.
        os::shrink_pipe(pipe.as_fd());
        fcntl(&pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        pipe.write_all(&wav_header(STREAM_BYTES))?;
        command.stdin(input);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        // So that a player which is a script ends with all that it has started.
        command.process_group(0);
        os::end_with_parent(&mut command);
        Ok(Self {
            player: command.spawn()?,
            pipe,
            waits: 0,
            played_by: Instant::now(),
        })
    }

    /// Waits, for a short time at most, until the player wants the next block.
    pub fn wait(&mut self) -> Readiness {
        let start = Instant::now();
        let mut watched = [PollFd::new(self.pipe.as_fd(), PollFlags::POLLOUT)];
        let outcome = os::poll(&mut watched, Some(WAIT_TIMEOUT));
        let now = Instant::now();
        if now - start > BLOCK_TIME / 2 {
            // The player is setting the pace, and its clock need not agree with ours.
            self.played_by = now;
        }
        match outcome {
            Ok(1) if watched[0].revents() == Some(PollFlags::POLLOUT) => {
                self.waits = 0;
                thread::sleep((self.played_by - now).saturating_sub(MAX_LEAD));
                Readiness::Ready
            }
            Ok(0) if self.waits + 1 < MAX_WAITS => {
                self.waits += 1;
                Readiness::Busy
            }
            Err(Errno::EINTR) => Readiness::Busy,
            _ => Readiness::Failed,
        }
    }

    pub fn write(&mut self, block: &[i16; BLOCK_SAMPLES]) -> io::Result<()> {
        self.played_by = self.played_by.max(Instant::now()) + BLOCK_TIME;
        self.pipe
            .write_all(block.map(i16::to_le_bytes).as_flattened())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // These fail only if it has gone already.
        let _ = killpg(
            Pid::from_raw(self.player.id().cast_signed()),
            Signal::SIGKILL,
        );
        let _ = self.player.wait();
    }
}

/// What comes before `length` bytes of samples.
pub fn wav_header(length: u32) -> Vec<u8> {
    let parts: [&[u8]; 12] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &1_u16.to_le_bytes(), // PCM
        &1_u16.to_le_bytes(), // channels
        &SAMPLE_RATE.to_le_bytes(),
        &(SAMPLE_RATE * 2).to_le_bytes(), // bytes a second
        &2_u16.to_le_bytes(),             // bytes a sample
        &16_u16.to_le_bytes(),            // bits a sample
        b"data",
        &length.to_le_bytes(),
    ];
    parts.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn output_to(script: &str) -> Output {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]);
        Output::open(shell).unwrap()
    }

    /// Feeds it until it fails, and gives the time that it was allowed.
    fn time_allowed(mut output: Output) -> Duration {
        let mut waits = 1;
        loop {
            match output.wait() {
                Readiness::Ready => output.write(&[0; BLOCK_SAMPLES]).unwrap(),
                Readiness::Busy => waits += 1,
                Readiness::Failed => return waits * WAIT_TIMEOUT,
            }
        }
    }

    #[test]
    fn a_player_that_reads_nothing_is_given_up_within_a_second() {
        let allowed = time_allowed(output_to("exec sleep 600"));
        assert!((500..1000).contains(&allowed.as_millis()), "{allowed:?}");
    }

    #[test]
    fn a_player_that_has_ended_fails_at_once() {
        let mut output = output_to("exit 0");
        output.player.wait().unwrap();
        // Another test's child holds the pipe for a moment, between its fork and its exec.
        let outcome = std::iter::repeat_with(|| output.wait()).find(|&it| it != Readiness::Busy);
        assert_eq!(outcome, Some(Readiness::Failed));
        assert!(output.waits + 1 < MAX_WAITS);
    }

    #[test]
    fn what_a_player_has_started_ends_with_it() {
        let folder = tempfile::tempdir().unwrap();
        let fifo = folder.path().join("held");
        nix::unistd::mkfifo(&fifo, nix::sys::stat::Mode::S_IRWXU).unwrap();
        let output = output_to(&format!("sleep 600 >{} & wait", fifo.display()));
        // This returns once the script's child has the other end.
        let held = std::fs::File::open(fifo).unwrap();
        drop(output);
        let mut watched = [PollFd::new(held.as_fd(), PollFlags::POLLIN)];
        assert_eq!(os::poll(&mut watched, Some(Duration::from_secs(60))), Ok(1));
    }

    #[test]
    fn a_stream_that_is_too_far_ahead_waits_for_the_clock() {
        let mut output = output_to("exec cat");
        let has_slept = |output: &mut Output| {
            let due = Instant::now() + Duration::from_millis(50);
            output.played_by = due + MAX_LEAD;
            output.wait() == Readiness::Ready && output.played_by > due && Instant::now() >= due
        };
        // The first tries may find the player still starting.
        assert!((0..200).any(|_| has_slept(&mut output)));
    }
}
