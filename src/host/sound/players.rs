//! The programs that can play a stream, and which of them to try next.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io};

/// In order of preference, each with the arguments that make it read a WAV stream from stdin and
/// buffer little of it. `pw-play -` would read raw samples in some versions and WAV in others.
const PLAYERS: [(&str, &[&str]); 3] = [
    ("pw-play", &["--latency=512", "/dev/stdin"]),
    ("paplay", &["--latency-msec=30", "--client-name=xarcade"]),
    ("aplay", &["-q", "--buffer-time=30000"]),
];
/// The delay doubles with each failure in a row, since a player that hangs holds up a tune.
const MIN_RETRY_DELAY: Duration = Duration::from_secs(2);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(usize);

impl Player {
    /// Only absolute folders count, so that a game started in a shared folder runs nothing from it.
    pub fn command(self) -> io::Result<Command> {
        let (name, arguments) = PLAYERS[self.0];
        let program = env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .map(|folder| folder.join(name))
            .find(|path| path.is_absolute() && path.is_file());
        let mut command = Command::new(program.ok_or(io::ErrorKind::NotFound)?);
        command.args(arguments);
        Ok(command)
    }
}

#[derive(Default)]
pub struct Players([Option<Failed>; PLAYERS.len()]);

#[derive(Clone, Copy)]
struct Failed {
    at: Instant,
    retry_delay: Duration,
}

impl Players {
    /// The first that has not failed lately.
    pub fn choose(&self, now: Instant) -> Option<Player> {
        let is_due =
            |failed: &Option<Failed>| failed.is_none_or(|it| now >= it.at + it.retry_delay);
        self.0.iter().position(is_due).map(Player)
    }

    pub fn note_success(&mut self, player: Player) {
        self.0[player.0] = None;
    }

    pub fn note_failure(&mut self, player: Player, at: Instant) {
        let doubled = self.0[player.0].map_or(MIN_RETRY_DELAY, |it| 2 * it.retry_delay);
        let retry_delay = doubled.min(MAX_RETRY_DELAY);
        self.0[player.0] = Some(Failed { at, retry_delay });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_gives_way_to_the_next_player() {
        let (mut players, now) = (Players::default(), Instant::now());
        for index in 0..PLAYERS.len() {
            assert_eq!(players.choose(now), Some(Player(index)));
            players.note_failure(Player(index), now);
        }
        assert_eq!(players.choose(now), None);
    }

    #[test]
    fn a_failed_player_is_tried_again_ever_more_rarely_until_it_works() {
        let (mut players, mut now) = (Players::default(), Instant::now());
        let mut seconds_to_retry = |players: &mut Players| {
            players.note_failure(Player(0), now);
            let after = |seconds| now + Duration::from_secs(seconds);
            let seconds = (0..999).find(|&it| players.choose(after(it)) == Some(Player(0)));
            now = after(seconds.unwrap());
            seconds.unwrap()
        };
        let delays = [(); 7].map(|()| seconds_to_retry(&mut players));
        assert_eq!(delays, [2, 4, 8, 16, 32, 60, 60]);
        players.note_success(Player(0));
        assert_eq!(seconds_to_retry(&mut players), 2);
    }
}
