//! The shape of every game's rules.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game is its setup, a seed and a list of actions. Play, replay and tests all go through
/// [`Rules::apply`], so a recording sees exactly what the player saw.
///
/// The serde forms of `Setup` and `Action` are stored in recordings and must stay readable.
pub trait Rules: Clone + Send + 'static {
    /// Names the game in a recording.
    const GAME: &'static str;
    /// Raised whenever the same actions would give another outcome.
    const VERSION: u32;

    /// The settings and loaded data that a game starts from. Deserialising must refuse any value
    /// that the rules cannot play, since a recording is a file like any other.
    type Setup: Clone + Send + Serialize + DeserializeOwned + 'static;
    /// What a player, a computer opponent or the clock can do. A tick of the clock is an action.
    type Action: Clone + PartialEq + Send + Serialize + DeserializeOwned + 'static;
    /// What sound, pictures and score entry react to.
    type Event;

    fn new(setup: &Self::Setup, seed: u64) -> Self;

    /// A game as an earlier or the present version plays it. Rules that raise [`Self::VERSION`]
    /// override this, so that old recordings and saved games go on working.
    fn at_version(version: u32, setup: &Self::Setup, seed: u64) -> Option<Self> {
        (version == Self::VERSION).then(|| Self::new(setup, seed))
    }

    /// Any action is safe in any state: one that makes no sense changes nothing.
    fn apply(&mut self, action: &Self::Action) -> Vec<Self::Event>;

    /// Whether applying `action` now would be a move of the player's, and not the clock's, an
    /// opponent's or a giving up.
    fn is_move(&self, action: &Self::Action) -> bool;

    /// Whether a move that gave these events changed nothing, so that undo passes over it.
    fn is_refused(_events: &[Self::Event]) -> bool {
        false
    }

    fn is_over(&self) -> bool;

    /// One readable line on how the game stands.
    fn outcome(&self) -> String;

    /// Whether applying `action` now would be a step that `xarcade replay --trace` prints.
    fn is_traced(&self, _action: &Self::Action) -> bool {
        true
    }

    /// One line on the step that `action` has just made, by which two runs can be compared.
    fn trace(&self, action: &Self::Action) -> String {
        let action = serde_json::to_string(action).unwrap_or_default();
        format!("{action} | {}", self.outcome())
    }
}
