//! The player's games, wins and streaks on each field, kept as TOML under `$XDG_DATA_HOME/xarcade`.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::rules::Setup;
use super::scores;
use crate::base::{Failure, Result, files};
use crate::settings::{Settings, parse_toml};

const VERSION: u32 = 1;
/// More than ten thousand fields.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub games: u32,
    pub wins: u32,
    /// Wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
}

impl Record {
    fn add(&mut self, is_won: bool) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(is_won.into());
        self.streak = u32::from(is_won) * self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    version: u32,
    /// By the names of the score tables.
    #[serde(default)]
    fields: BTreeMap<String, Record>,
}

/// All that a later version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

enum Fault {
    /// The content is wrong, so the file may be set aside.
    Damaged(Failure),
    /// The file cannot be read, or belongs to a later version. It must stay as it is.
    Foreign(Failure),
}

/// `None` for a player with no home.
pub fn file(settings: &Settings) -> Option<PathBuf> {
    let data = settings.environment().data_home()?;
    Some(data.join("xarcade/statistics/xminesweep.toml"))
}

impl Default for Statistics {
    fn default() -> Self {
        Self {
            version: VERSION,
            fields: BTreeMap::new(),
        }
    }
}

impl Statistics {
    pub fn read(file: &Path) -> Result<Self> {
        Self::load(file).map_err(|(Fault::Damaged(failure) | Fault::Foreign(failure))| failure)
    }

    fn load(file: &Path) -> std::result::Result<Self, Fault> {
        let text = match files::read_text(file, MAX_BYTES) {
            Ok(text) => text,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            Err(error) => return Err(Fault::Foreign(Failure::in_file(file, error))),
        };
        let Versioned { version } = parse_toml(file, &text).map_err(Fault::Damaged)?;
        if version > VERSION {
            let cause = format!("version {version} needs a newer xarcade");
            return Err(Fault::Foreign(Failure::in_file(file, cause)));
        }
        parse_toml(file, &text).map_err(Fault::Damaged)
    }

    /// Every field that has been played, and `present` even if it has not. The most played is first.
    pub fn records(mut self, present: Setup) -> Vec<(Setup, Record)> {
        self.record(present);
        let named = |(name, record): (String, _)| Some((scores::setup_named(&name)?, record));
        let mut records: Vec<_> = self.fields.into_iter().filter_map(named).collect();
        records.sort_by_key(|(_, record)| std::cmp::Reverse(record.games));
        records
    }

    fn record(&mut self, setup: Setup) -> &mut Record {
        let name = scores::category(setup).name().to_owned();
        self.fields.entry(name).or_default()
    }
}

/// Adds a game to the file as it is now, since another copy may be playing too.
pub fn count_game(file: &Path, setup: Setup, is_won: bool) -> Result<()> {
    let cannot = |cause: &dyn std::fmt::Display| {
        Failure::in_file(file, format!("cannot save the statistics: {cause}"))
    };
    let _lock = files::lock_folder_of(file).map_err(|it| cannot(&it))?;
    let (mut statistics, outcome) = match Statistics::load(file) {
        Ok(statistics) => (statistics, Ok(())),
        Err(Fault::Foreign(cause)) => {
            return Err(Failure::new(format!("{cause}; this game is not counted")));
        }
        Err(Fault::Damaged(cause)) => {
            let copy = files::set_aside(file).map_err(|it| cannot(&it))?;
            let news = format!("{cause}; set aside as {}", copy.display());
            (Statistics::default(), Err(Failure::new(news)))
        }
    };
    statistics.record(setup).add(is_won);
    let text = toml::to_string(&statistics).map_err(|it| cannot(&it))?;
    if text.len() as u64 > MAX_BYTES {
        return Err(cannot(&format!("the limit is {MAX_BYTES} bytes")));
    }
    files::replace(file, text.as_bytes()).map_err(|it| cannot(&it))?;
    outcome
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::games::minesweep::rules::{Field, Variant};

    const FIXTURE: &str = include_str!("../../../tests/fixtures/statistics/xminesweep-1.toml");

    fn expert() -> Setup {
        Setup::new(Field::EXPERT, Variant::Standard)
    }

    fn holding(text: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("statistics.toml");
        fs::write(&file, text).unwrap();
        (folder, file)
    }

    fn figures(file: &Path) -> Vec<[u32; 4]> {
        let records = Statistics::read(file).unwrap().records(expert());
        let figures = |(_, it): (_, Record)| [it.games, it.wins, it.streak, it.best_streak];
        records.into_iter().map(figures).collect()
    }

    #[test]
    fn version_1_is_read_and_added_to_however_it_was_saved() {
        let from_windows = format!("\u{feff}{}", FIXTURE.trim_end().replace('\n', " \r\n"));
        for text in [FIXTURE, &from_windows] {
            let (_folder, file) = holding(text);
            assert_eq!(figures(&file), [[40, 15, 2, 3], [7, 7, 7, 7], [1, 0, 0, 0]]);
            for is_won in [true, true, false, true] {
                count_game(&file, expert(), is_won).unwrap();
            }
            assert_eq!(figures(&file), [[44, 18, 1, 4], [7, 7, 7, 7], [1, 0, 0, 0]]);
        }
    }

    #[test]
    fn copies_that_count_at_once_lose_no_game() {
        let (_folder, file) = holding("version = 1");
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..5).for_each(|_| count_game(&file, expert(), true).unwrap()));
            }
        });
        assert_eq!(figures(&file), [[20; 4]]);
    }

    #[test]
    fn a_later_version_is_left_alone() {
        let text = "version = 2\nfields = 0\n";
        let (_folder, file) = holding(text);
        let refusal = count_game(&file, expert(), true).unwrap_err().to_string();
        assert!(refusal.contains("needs a newer xarcade"), "{refusal}");
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }

    #[test]
    fn a_damaged_file_is_set_aside_with_its_cause() {
        let text = FIXTURE.replace("wins = 15", "wins = -1");
        let (_folder, file) = holding(&text);
        let news = count_game(&file, expert(), true).unwrap_err().to_string();
        assert!(
            news.contains("toml:11: ") && news.contains("aside"),
            "{news}"
        );
        let copy = file.with_added_extension("damaged");
        assert_eq!(fs::read_to_string(copy).unwrap(), text);
        assert_eq!(figures(&file), [[1; 4]]);
    }
}
