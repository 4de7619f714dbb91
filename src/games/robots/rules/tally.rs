//! Points, and the safe teleports that they earn.

use super::arena::Robot;
use super::rule_set::Figures;

/// How a robot was destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kill {
    Crash,
    CrashWhileWaiting,
    Splat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub safe_teleports: u32,
    /// Left over from waiting kills, towards `num_robots_per_safe`.
    credits: u64,
    /// Left over from crashes, towards `safe_score_boundary`.
    boundary_points: u64,
}

impl Tally {
    pub fn new(figures: &Figures) -> Self {
        let mut tally = Self {
            score: 0,
            safe_teleports: 0,
            credits: 0,
            boundary_points: 0,
        };
        tally.grant(figures.initial_safe_teleports.into(), figures);
        tally
    }

    /// Adds safe teleports. Those beyond the cap are lost.
    pub fn grant(&mut self, teleports: u64, figures: &Figures) {
        let teleports = u32::try_from(teleports).unwrap_or(u32::MAX);
        let stock = self.safe_teleports.saturating_add(teleports);
        self.safe_teleports = stock.min(figures.max_safe_teleports);
    }

    pub fn pay(&mut self, robot: Robot, kill: Kill, figures: &Figures) {
        let breed = figures.breed(robot);
        let points = u64::from(match kill {
            Kill::Crash => breed.score,
            Kill::CrashWhileWaiting => breed.score_waiting,
            Kill::Splat => breed.score_splatted,
        });
        self.score = self.score.saturating_add(points);
        let credits = match (kill, robot) {
            (Kill::Splat, _) => return,
            (Kill::Crash, _) => 0,
            (Kill::CrashWhileWaiting, Robot::Slow) => 1,
            (Kill::CrashWhileWaiting, Robot::Fast) => 2,
        };
        let for_waiting = earn_teleports(&mut self.credits, credits, figures.num_robots_per_safe);
        let boundary = figures.safe_score_boundary;
        let for_points = earn_teleports(&mut self.boundary_points, points, boundary);
        self.grant(for_waiting + for_points, figures);
    }
}

/// Adds `earned` to `balance`, and takes out a teleport for each `price`. A price of 0 gives none.
fn earn_teleports(balance: &mut u64, earned: u64, price: u32) -> u64 {
    let (total, price) = (*balance + earned, u64::from(price));
    *balance = total.checked_rem(price).unwrap_or(0);
    total.checked_div(price).unwrap_or(0)
}
