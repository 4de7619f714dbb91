//! What the fuzz targets check of WBTRIS.

use std::path::Path;

use super::rules::{Action, Setup, Side, Style, Tetris};
use super::settings::Config;
use super::tiles::{parse, print};
use crate::host::midend::fuzz;
use crate::settings::Settings;

/// Tiles that are accepted print in a form that reads back the same, and can be played.
pub fn tiles(bytes: &[u8], _scratch: &Path) {
    let path = Path::new("input");
    let Ok((tiles, _)) = parse(path, &fuzz::text(bytes)) else {
        return;
    };
    assert_eq!(parse(path, &print(&tiles)), Ok((tiles, None)));
    let mut actions = vec![Action::Tick; 6];
    actions.extend([Action::PullDown, Action::LetGo, Action::Drop, Action::Hold]);
    for side in [Side::Left, Side::Right] {
        actions.extend([Action::Shift(side), Action::Shift(side), Action::Turn(side)]);
    }
    for style in [Style::Original, Style::Modern, Style::Marathon] {
        let setup = Setup {
            style,
            tiles,
            ..Setup::default()
        };
        fuzz::play_at_random::<Tetris>(&setup, bytes.len() as u64, &actions);
    }
}

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Tetris>(bytes);
}

pub fn configure(settings: &Settings) {
    let setup = Config::new(settings).options.setup();
    fuzz::play_at_random::<Tetris>(&setup, 0, &[]);
}
