//! A process's memory, processor time and wake-ups, from `/proc`.

use std::{fs, io};

/// From `/proc/PID/smaps_rollup`.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub resident_mb: f64,
    /// What one more player costs a host. The rest is files, which all players share.
    pub anonymous_mb: f64,
}

impl Memory {
    pub fn of(pid: u32) -> io::Result<Self> {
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

/// Of all threads together.
#[derive(Default)]
pub struct Usage {
    pub cpu_seconds: f64,
    pub switches: f64,
}

impl Usage {
    pub fn of(pid: u32) -> io::Result<Self> {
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
