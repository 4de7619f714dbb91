//! What the fuzz targets check of Robots.

use std::path::Path;

use super::cfg;
use super::rules::{Action, Direction, Robots, Safety, Setup};
use super::settings::Config;
use crate::host::midend::fuzz;
use crate::settings::Settings;

/// Rules that are accepted print in a form that reads back the same, and can be played.
pub fn robot_rules(bytes: &[u8], _scratch: &Path) {
    let path = Path::new("input");
    let Ok(rules) = cfg::parse(&fuzz::text(bytes), path, drop) else {
        return;
    };
    assert_eq!(
        cfg::parse(&cfg::print(&rules), path, drop).as_ref(),
        Ok(&rules)
    );
    let setup = Setup {
        name: String::new(),
        rules,
        safety: [Safety::Off, Safety::Safe, Safety::SuperSafe][bytes.len() % 3],
    };
    let mut actions = vec![Action::Tick; 20];
    actions.extend([Action::Teleport, Action::RandomTeleport, Action::Wait]);
    actions.extend(Direction::ALL.map(Action::Step));
    fuzz::play_at_random::<Robots>(&setup, bytes.len() as u64, &actions);
}

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Robots>(bytes);
}

pub fn configure(settings: &Settings) {
    if let Ok(config) = Config::new(settings) {
        fuzz::play_at_random::<Robots>(&config.setup(), 0, &[]);
    }
}
