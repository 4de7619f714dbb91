//! Choosing a game type on the title.

use super::{App, Midend};
use crate::games::robots::keys::Own;
use crate::games::robots::rules::{Action, Direction};
use crate::games::robots::settings::Config;
use crate::games::robots::view::game_list;
use crate::host::midend::{Command, Handled};
use crate::input::Key;

impl App {
    /// Its place in the list. Rules under a name of the player's own have none.
    pub(super) fn chosen_game(&self) -> Option<usize> {
        let is_chosen = |game: &_| *game == self.config.game;
        self.title_games.iter().position(is_chosen)
    }

    fn choose_game(&mut self, index: usize, midend: &mut Midend) {
        if let Some(game) = self.title_games.get(index).cloned() {
            self.adopt(
                Config {
                    game,
                    ..self.config.clone()
                },
                midend,
            );
        }
    }

    pub(super) fn click_on_title(&mut self, midend: &mut Midend) {
        if let Some(index) = midend.pointer().and_then(game_list::row_at) {
            self.choose_game(index, midend);
        }
        midend.run(Command::NewGame);
    }

    /// The steps up and down move through the list, and a row's number chooses it.
    pub(super) fn key_on_title(&mut self, key: &Key, midend: &mut Midend) -> Handled {
        let (chosen, count) = (self.chosen_game(), self.title_games.len());
        let number = key
            .digit()
            .and_then(|digit| (digit as usize).checked_sub(1));
        let index = match midend.command_of(key) {
            Some(Command::Own(Own::Move(Action::Step(Direction::Up)))) => {
                Some((chosen.unwrap_or(0) + count - 1) % count)
            }
            Some(Command::Own(Own::Move(Action::Step(Direction::Down)))) => {
                Some(chosen.map_or(0, |index| (index + 1) % count))
            }
            _ => number,
        };
        index.inspect(|&index| self.choose_game(index, midend));
        index.map_or(Handled::No, |_| Handled::Yes)
    }
}
