//! What the fuzz targets check of X-Wins.

use std::path::Path;

use super::engine::{Geometry, Position};
use super::remote::protocol::{Decoder, Line, Request, Step};
use super::remote::{Account, Effect, Peer, Role};
use super::rules::{Beginner, Match, notation};
use super::settings::{Config, Start, TABLE, engine_options};
use crate::base::Rules;
use crate::host::midend::fuzz;
use crate::settings::{self, Settings};

pub fn catalog(bytes: &[u8], scratch: &Path) {
    settings::fuzz::catalog(&TABLE, bytes, scratch);
}

pub fn recording(bytes: &[u8]) {
    fuzz::recording::<Match>(bytes);
}

pub fn configure(settings: &Settings) {
    engine_options(settings);
    if let Ok(config) = Config::new(settings) {
        fuzz::play_at_random::<Match>(&config.setup, 0, &[]);
        let _ = Start::new(settings, config.setup.board);
    }
}

/// A move string that is accepted is written, and reads back the same. The game takes any that
/// `xarcade solve` does.
pub fn position(bytes: &[u8]) {
    let text = fuzz::text(bytes);
    let wide = Geometry::new(12, 4, 5).expect("a possible board");
    for board in [Geometry::STANDARD, wide] {
        let pasted = notation::read(board, &text);
        if let Ok(columns) = &pasted {
            assert_eq!(notation::read(board, &notation::write(columns)), pasted);
        }
        if let Ok(position) = Position::parse(board, &text) {
            assert!(pasted.is_ok());
            assert_eq!(notation::read(board, &position.to_string()), pasted);
        }
    }
}

/// All that another program sends on one connection: to a guest, and to a host. Each step that
/// is taken from it is legal, and no move of theirs is made in our turn. At an empty line our side
/// agrees, moves, or else asks for a new game.
pub fn peer(bytes: &[u8]) {
    for role in [Role::Guest, Role::Host] {
        let account = |uid: u32| Account {
            login: uid.to_string(),
            uid,
        };
        let mut peer = Peer::new(account(1), account(2), role);
        let mut game = Match::new(&peer.setup(Geometry::STANDARD, Beginner::Player1), 0);
        let (mut steps, mut decoder) = (Vec::new(), Decoder::default());
        for line in bytes.iter().filter_map(|&it| decoder.push(it).transpose()) {
            let is_our_turn = !game.is_over() && game.is_played_here(game.stones());
            let taken = match line {
                Err(_) => break,
                Ok(Line::Greeting) => {
                    peer.connect(role == Role::Guest, &game, &steps);
                    continue;
                }
                Ok(Line::Empty) if !peer.is_ready() => continue,
                Ok(Line::Empty) => match peer.take_request() {
                    Some(request) => vec![request.into()],
                    None if is_our_turn => {
                        let is_open = |&column: &usize| game.board().landing(column).is_some();
                        Vec::from_iter((0..).find(is_open).map(Step::Drop))
                    }
                    None => {
                        peer.ask(Request::NewGame, steps.len());
                        continue;
                    }
                },
                Ok(Line::Message(message)) => match peer.receive(message, &game, &steps) {
                    Ok(Effect::Take(step)) => {
                        assert!(!is_our_turn || !matches!(step, Step::Drop(_)));
                        vec![step]
                    }
                    Ok(Effect::Joined(setup, taken)) => {
                        if let Some(setup) = setup {
                            (game, steps) = (Match::new(&setup, 0), Vec::new());
                        }
                        taken
                    }
                    Ok(_) => continue,
                    Err(_) => break,
                },
            };
            for step in taken {
                assert!(!game.apply(&step.action()).is_empty());
                steps.push(step);
            }
        }
    }
}
