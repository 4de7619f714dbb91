//! Measures any X client from outside, so that ours and its peers are measured alike.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use std::{env, fs};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::relay::Relay;

/// Drawing requests closer together than this are one frame.
const BURST_GAP: Duration = Duration::from_millis(5);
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

/// From `/proc/PID/smaps_rollup`.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub resident_mb: f64,
    /// What one more player costs a host. The rest is files, which all players share.
    pub anonymous_mb: f64,
}

impl Memory {
    fn of(pid: u32) -> io::Result<Self> {
        let rollup = fs::read_to_string(format!("/proc/{pid}/smaps_rollup"))?;
        let megabytes = |name: &str| {
            let line = rollup.lines().find_map(|line| line.strip_prefix(name));
            let kilobytes = line.and_then(|it| it.split_whitespace().next()?.parse::<f64>().ok());
            let missing = || io::Error::other(format!("smaps_rollup has no {name}"));
            kilobytes.map(|it| it / 1024.0).ok_or_else(missing)
        };
        Ok(Self {
            resident_mb: megabytes("Rss:")?,
            anonymous_mb: megabytes("Anonymous:")?,
        })
    }
}

/// A frame with nothing to draw leaves a gap of two periods, which is counted as two.
#[derive(Debug)]
pub struct Pacing {
    pub frame_ms: f64,
    pub drawn_percent: f64,
    pub jitter_p99_ms: f64,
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

/// Of all threads together.
#[derive(Default)]
struct Usage {
    cpu_seconds: f64,
    switches: f64,
}

impl Usage {
    fn of(pid: u32) -> io::Result<Self> {
        let mut usage = Self::default();
        for task in fs::read_dir(format!("/proc/{pid}/task"))? {
            let task = task?.path();
            let read = |name| fs::read_to_string(task.join(name)).unwrap_or_default();
            let nanoseconds = read("schedstat")
                .split(' ')
                .next()
                .and_then(|word| word.parse::<f64>().ok());
            // Without schedstat there is only user and system time, in hundredths of a second.
            let in_ticks = || {
                read("stat")
                    .rsplit(')')
                    .take(1)
                    .flat_map(str::split_whitespace)
                    .skip(11)
                    .take(2)
                    .flat_map(str::parse::<f64>)
                    .sum::<f64>()
            };
            usage.cpu_seconds += nanoseconds.map_or_else(|| in_ticks() / 100.0, |time| time / 1e9);
            // The involuntary switches tell of the machine's load, and are no wake-ups.
            usage.switches += field(&read("status"), "voluntary_ctxt_switches");
        }
        Ok(usage)
    }
}

/// The sum of the lines of a /proc status file that begin with `name`.
fn field(status: &str, name: &str) -> f64 {
    let lines = status.lines().filter(|line| line.starts_with(name));
    lines
        .filter_map(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok())
        .sum()
}

fn latency(events: &[Instant], draws: &[Instant]) -> Option<f64> {
    let drawn = draws
        .iter()
        .find(|at| events.first().is_some_and(|first| *at > first))?;
    Some(milliseconds(
        *drawn - *events.iter().rfind(|at| *at < drawn)?,
    ))
}

fn pacing(draws: &[Instant]) -> Pacing {
    let starts: Vec<_> = draws
        .windows(2)
        .filter(|pair| pair[1] - pair[0] > BURST_GAP)
        .map(|pair| pair[1])
        .collect();
    let gaps: Vec<_> = starts
        .windows(2)
        .map(|pair| milliseconds(pair[1] - pair[0]))
        .collect();
    let middle = median(gaps.clone());
    let beats: Vec<_> = gaps
        .iter()
        .filter(|gap| **gap > middle / 2.0)
        .map(|gap| (*gap, (gap / middle).round()))
        .collect();
    let total: f64 = beats.iter().map(|(_, count)| count).sum();
    let frame_ms = beats.iter().map(|(gap, _)| gap).sum::<f64>() / total;
    let spread = beats
        .iter()
        .map(|(gap, count)| (gap - count * frame_ms).abs())
        .collect();
    Pacing {
        frame_ms,
        drawn_percent: 100.0 * beats.len() as f64 / total,
        jitter_p99_ms: percentile(spread, 99),
    }
}

/// Not a number if there are no values.
fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values
        .get(values.len() * percent / 100)
        .copied()
        .unwrap_or(f64::NAN)
}

pub fn median(values: Vec<f64>) -> f64 {
    percentile(values, 50)
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}
