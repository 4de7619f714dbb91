//! Measures any X client from outside, so that ours and its peers are measured alike.

use std::env;
use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::process::{Memory, Usage};
use crate::relay::Relay;
use crate::timing::{Pacing, latency, median, milliseconds, pacing};

const PAINT_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Default)]
pub struct Probe {
    pub command: Vec<String>,
    pub seconds: f64,
    pub round_trip: Duration,
    /// `xdotool` commands to run before the measured seconds. `WIN` stands for the window.
    pub inputs: Vec<&'static str>,
    pub under_openbox: bool,
}

#[derive(Debug)]
pub struct Figures {
    /// From exec to the first drawing request after the first exposure.
    pub first_paint_ms: f64,
    /// The median time from a key or button event to the next drawing request.
    pub input_ms: f64,
    pub pacing: Pacing,
    pub kb_per_s: f64,
    pub cpu_percent: f64,
    pub server_cpu_percent: f64,
    /// Context switches.
    pub wakeups_per_s: f64,
    pub memory: Memory,
    pub x_errors: usize,
}

/// A process that ends with the measurement.
struct ChildGuard(Child, Signal);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = kill(Pid::from_raw(self.0.id() as i32), self.1);
            let _ = self.0.wait();
        }
    }
}

impl Probe {
    pub fn run(&self) -> io::Result<Figures> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24".split(' '));
        let mut server = ChildGuard(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?,
            Signal::SIGTERM,
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number)?;
        let number: u32 = number.trim().parse().map_err(io::Error::other)?;
        // With a home of its own, no run is offered the game that the last one saved.
        let (home, direct) = (tempfile::tempdir()?, format!(":{number}"));
        let on = |display: &str, program: &str| {
            let mut command = Command::new(program);
            let path = env::var("PATH").unwrap_or_default() + ":/usr/games";
            command
                .env_clear()
                .env("PATH", path)
                .env("HOME", home.path())
                .env("DISPLAY", display);
            command
                .current_dir(home.path())
                .stdin(Stdio::null())
                .stderr(Stdio::null());
            command
        };
        let _manager = self
            .under_openbox
            .then(|| on(&direct, "openbox").stdout(Stdio::null()).spawn())
            .transpose()?
            .map(|child| ChildGuard(child, Signal::SIGTERM));
        sleep(Duration::from_millis(if self.under_openbox {
            1000
        } else {
            100
        }));

        let relay = Relay::new(number, self.round_trip)?;
        let mut command = on(&relay.display, &self.command[0]);
        command.args(&self.command[1..]).stdout(Stdio::null());
        let started = Instant::now();
        let mut client = ChildGuard(command.spawn()?, Signal::SIGKILL);
        while relay.traffic().draws.is_empty() {
            if client.0.try_wait()?.is_some() || started.elapsed() > PAINT_TIMEOUT {
                return Err(io::Error::other("nothing was painted"));
            }
            sleep(Duration::from_millis(10));
        }
        let first_paint_ms = milliseconds(relay.traffic().draws[0] - started);
        sleep(Duration::from_millis(500));

        let xdotool = |words: &str| on(&direct, "xdotool").args(words.split(' ')).output();
        let search = if self.under_openbox {
            "getactivewindow"
        } else {
            "search --onlyvisible --maxdepth 1 --name ."
        };
        let windows = String::from_utf8_lossy(&xdotool(search)?.stdout).into_owned();
        let window = windows.split_whitespace().last().unwrap_or_default();
        xdotool(&format!(
            "mousemove --window {window} 5 5 windowfocus {window}"
        ))?;
        // The change of focus is no part of what is measured.
        sleep(Duration::from_millis(200) + self.round_trip);
        let mut latencies = Vec::new();
        for input in &self.inputs {
            let before = relay.traffic().inputs.len();
            xdotool(&input.replace("WIN", window))?;
            sleep(Duration::from_millis(300) + self.round_trip);
            let traffic = relay.traffic();
            latencies.extend(latency(&traffic.inputs[before..], &traffic.draws));
        }
        self.steady_state(
            &relay,
            [&client, &server].map(|it| it.0.id()),
            first_paint_ms,
            median(latencies),
        )
    }

    fn steady_state(
        &self,
        relay: &Relay,
        [pid, server]: [u32; 2],
        first_paint_ms: f64,
        input_ms: f64,
    ) -> io::Result<Figures> {
        let (since, bytes, before) = (Instant::now(), relay.traffic().bytes_sent, Usage::of(pid)?);
        let server_before = Usage::of(server)?.cpu_seconds;
        sleep(Duration::from_secs_f64(self.seconds));
        let server_seconds = Usage::of(server)?.cpu_seconds - server_before;
        let (after, traffic) = (Usage::of(pid)?, relay.traffic());
        Ok(Figures {
            first_paint_ms,
            input_ms,
            pacing: pacing(&traffic.draws[traffic.draws.partition_point(|at| *at <= since)..]),
            kb_per_s: (traffic.bytes_sent - bytes) as f64 / 1000.0 / self.seconds,
            cpu_percent: (after.cpu_seconds - before.cpu_seconds) * 100.0 / self.seconds,
            server_cpu_percent: server_seconds * 100.0 / self.seconds,
            wakeups_per_s: (after.switches - before.switches) / self.seconds,
            memory: Memory::of(pid)?,
            x_errors: traffic.errors,
        })
    }
}
