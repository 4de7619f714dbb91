//! A long game of Mr Is, for the benchmarks.

use std::time::Duration;

use serde_json::json;

use super::autoplay::Autoplayer;
use super::garden::default_gardens;
use super::rules::{Action, Event, Game, Setup};
use crate::base::Rules;

const SEED: u64 = 1;
/// The frames that are kept or taken back together.
const FRAMES_PER_STRETCH: usize = 27;
/// After so many deaths with no progress, one more stretch is taken back.
const DEATHS_PER_STRETCH: usize = 3;

/// The recording of an unfinished game of this length on the stock gardens.
///
/// The computer would lose its lives within minutes, so each death is taken back and played again
/// with other random choices. What remains is a game that the rules accept, with no life lost.
pub fn long_game(length: Duration) -> String {
    let setup = Setup::new(default_gardens()).expect("there are stock gardens");
    let mut stretches = vec![(Game::new(&setup, SEED), Vec::new())];
    let (mut player, mut attempts) = (Autoplayer::new(SEED), SEED);
    let (mut furthest, mut deaths) = (0, 0);
    while let Some((game, _)) = stretches.last().filter(|it| it.0.playing_time() < length) {
        if let Some(stretch) = play_stretch(game.clone(), &mut player) {
            stretches.push(stretch);
            if stretches.len() > furthest {
                (furthest, deaths) = (stretches.len(), 0);
            }
        } else {
            (attempts, deaths) = (attempts + 1, deaths + 1);
            let taken_back = 1 + deaths / DEATHS_PER_STRETCH;
            stretches.truncate(stretches.len().saturating_sub(taken_back).max(1));
            player = Autoplayer::new(attempts);
        }
    }

    let outcome = stretches[stretches.len() - 1].0.outcome();
    let actions: Vec<_> = stretches.into_iter().flat_map(|it| it.1).collect();
    let header =
        json!({"xarcade-recording": 1, "game": Game::GAME, "rules": Game::VERSION, "seed": SEED});
    let runs = actions.chunk_by(PartialEq::eq);
    let lines = [header, json!(setup)]
        .into_iter()
        .chain(runs.map(|run| json!([run.len(), run[0]])))
        .chain([json!({"outcome": outcome})]);
    lines.map(|line| format!("{line}\n")).collect()
}

/// The game a stretch later, and the actions that led there. `None` if a life is lost.
fn play_stretch(mut game: Game, player: &mut Autoplayer) -> Option<(Game, Vec<Action>)> {
    let mut actions = Vec::new();
    for _ in 0..FRAMES_PER_STRETCH {
        for action in player.actions(&game).into_iter().chain([Action::Frame]) {
            let events = game.apply(&action);
            if events.contains(&Event::GnomeCaught) || events.contains(&Event::GnomeSquashed) {
                return None;
            }
            actions.push(action);
        }
    }
    Some((game, actions))
}
