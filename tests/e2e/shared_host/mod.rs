//! A host with real accounts and a real installation, in a private mount namespace.

mod doctor;
mod machine;
mod package;
mod upkeep;

use serde_json::Value;

use crate::harness::Output;

/// One field of the entries in a game's tables of one kind, from `xarcade scores --json`.
fn column(listing: Output, game: &str, table: &str, key: &str) -> Vec<Value> {
    let listing: Value = serde_json::from_str(&listing.clean()).unwrap();
    let mut games = listing["games"].as_array().unwrap().iter();
    let game = games.find(|it| it["game"] == game).unwrap();
    crate::scores::column(&game.to_string(), table, key)
}
