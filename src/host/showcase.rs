//! What the launcher and the installer need of a game.

use crate::base::{Message, Result};
use crate::gfx::{Look, Rect, Scene, Size};
use crate::input::Chord;
use crate::scores::{self, Category, Entry, Spec};
use crate::settings::{Settings, StockFile};

pub struct Showcase {
    /// One sentence, which fits two lines of 32 letters.
    pub summary: Message,
    /// The desktop entry's category, besides `Game`.
    pub genre: &'static str,
    /// The man pages, app-defaults and stock data to install.
    pub files: &'static [&'static [StockFile]],
    /// `None` for a program that is no game.
    pub card: Option<MakeCard>,
}

/// Given the settings that the game would start with.
pub type MakeCard = fn(&Settings, &Look) -> Result<Card>;

/// Draws into an area of [`Card::PICTURE`]'s size, to which the scene is clipped.
pub type DrawPicture = Box<dyn Fn(&mut Scene, Rect)>;

/// A game as the launcher shows it to this player.
pub struct Card {
    pub picture: DrawPicture,
    pub controls: [Control; 3],
    /// The score table that the game would start on.
    pub category: Category,
    pub standing: Standing,
}

impl Card {
    pub const PICTURE: Size = Size::new(248, 140);
}

/// Keys or buttons that belong together, and what they do.
pub struct Control {
    pub caps: Vec<Cap>,
    pub function: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Key(Chord),
    /// A mouse button, or a range of keys.
    Words(Message),
}

impl Control {
    pub fn keys(keys: impl IntoIterator<Item = Chord>, function: Message) -> Self {
        let caps = keys.into_iter().map(Cap::Key).collect();
        Self { caps, function }
    }

    /// With a way that is not one key, ahead of the keys.
    pub fn or(mut self, words: Message) -> Self {
        self.caps.insert(0, Cap::Words(words));
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Unplayed,
    Best(String),
    /// What a game that keeps no scores says instead.
    Remark(String),
}

impl Standing {
    /// The player's best in the table that the game would start on, or failing that the newest of
    /// their bests in the other tables. A guest's is not theirs.
    pub fn of(
        spec: &'static Spec,
        settings: &Settings,
        category: &Category,
        describe: impl FnOnce(&Entry) -> String,
    ) -> Self {
        let tables = scores::peek(spec, &scores::Options::new(settings));
        let bests = tables.personal_tables().into_values();
        let newest = bests
            .filter_map(|table| table.first().copied())
            .filter(|entry| entry.category.guest().is_none())
            .max_by_key(|entry| entry.stamp);
        (tables.best(category).or(newest)).map_or(Self::Unplayed, |it| Self::Best(describe(it)))
    }
}
