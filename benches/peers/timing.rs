//! Latency and frame pacing, from the times of events and drawing requests.

use std::time::{Duration, Instant};

/// Drawing requests closer together than this are one frame.
const BURST_GAP: Duration = Duration::from_millis(5);

/// A frame with nothing to draw leaves a gap of two periods, which is counted as two.
#[derive(Debug)]
pub struct Pacing {
    pub frame_ms: f64,
    pub drawn_percent: f64,
    pub jitter_p99_ms: f64,
}

pub fn latency(events: &[Instant], draws: &[Instant]) -> Option<f64> {
    let drawn = draws
        .iter()
        .find(|at| events.first().is_some_and(|first| *at > first))?;
    Some(milliseconds(
        *drawn - *events.iter().rfind(|at| *at < drawn)?,
    ))
}

pub fn pacing(draws: &[Instant]) -> Pacing {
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

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}
