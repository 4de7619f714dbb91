//! What a game has left in a home.

use serde_json::Value;

use super::games::{Game, Scoring};
use crate::harness::Home;

/// The first line of a recording. Its seed tells one game from another.
#[track_caller]
pub fn header(home: &Home, file: &str) -> String {
    home.read(file).lines().next().expect(file).to_owned()
}

/// Checks that a recording is of the same game as `earlier`, and has all of its actions and more.
#[track_caller]
pub fn assert_continues(home: &Home, file: &str, earlier: &str) {
    assert_eq!(header(home, file), header(home, earlier));
    let [later, earlier] = [file, earlier].map(|it| home.recorded_actions(it));
    assert!(later.len() > earlier.len() && later.starts_with(&earlier));
}

impl Game {
    #[track_caller]
    pub fn only_save(&self, home: &Home) -> String {
        let [save] = home.saves(self.name).try_into().expect("one saved game");
        save
    }

    /// The name and the entries of each table that `-scores -json` lists.
    fn tables(&self, home: &Home) -> Vec<(String, Vec<Value>)> {
        if matches!(self.scoring, Scoring::Never) {
            return Vec::new();
        }
        let listing = home.run(&[self.name, "+display", "-scores", "-json"]);
        let listing: Value = serde_json::from_str(&listing.clean()).unwrap();
        let table = |it: &Value| {
            let entries = it["entries"].as_array().unwrap().clone();
            (it["table"].as_str().unwrap().to_owned(), entries)
        };
        let tables = listing["tables"].as_array().unwrap();
        tables.iter().map(table).collect()
    }

    /// The player's own. No other table may have more.
    #[track_caller]
    pub fn entries(&self, home: &Home) -> Vec<Value> {
        let tables = self.tables(home);
        let personal = tables.iter().filter(|(name, _)| name == "personal");
        let entries: Vec<_> = personal.flat_map(|it| it.1.clone()).collect();
        let is_within = |(_, others): &(_, Vec<_>)| others.len() <= entries.len();
        assert!(tables.iter().all(is_within), "{tables:?}");
        entries
    }

    /// Checks that one game has been played to its end and kept once, and gives its recording.
    #[track_caller]
    pub fn only_finished_game(&self, home: &Home) -> String {
        assert_eq!(home.saves(self.name), [""; 0]);
        let [recent] = home
            .recent_games(self.name)
            .try_into()
            .expect("one recent game");
        let ending = home.replay(&recent);
        assert!(self.is_ending(&ending), "{ending}");
        let (Scoring::OnWinning(words) | Scoring::OnLeavingToo(words)) = self.scoring else {
            return recent;
        };
        let [entry] = self.entries(home).try_into().expect("one entry");
        let recording = entry["recording"].as_str().expect("the entry's recording");
        assert_eq!(home.read(recording), home.read(&recent));
        assert!(ending.contains(&words(&entry)), "{ending} for {entry}");
        recording.to_owned()
    }
}
