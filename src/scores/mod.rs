//! The score store: tables, file formats, locks, dates and privilege. It knows no game.
//!
//! A game describes its tables in one static [`Spec`] and holds a [`Store`] while it runs:
//!
//! ```text
//! pub static SPEC: Spec = Spec {
//!     name: "gnobots2",
//!     columns: &[Column::count("score", words::SCORE), Column::count("level", words::LEVEL)],
//!     ..Spec::USUAL
//! };
//! let mut store = Store::open(&SPEC, &options, wake);
//! let score = Score::new(Category::stock("robots2-safe"), [points, level]);
//! let placing = store.submit(score.recorded(seed, recording));
//! store.poll(); // after a wake: true if the tables changed
//! let rows = store.tables().table(&category, Table::AllTime);
//! ```
//!
//! The game's settings table lists the [`SCORES`] group, which [`Options::new`] reads. A seeded,
//! replayed or automatic game is never submitted.
//!
//! The command line needs [`drop_privilege`] first of all, then [`Commands::new`] and
//! [`Commands::run`]. `xarcade scores` has [`AllGames`], the launcher [`peek`], and the installer
//! [`Spec::shared_files`] and [`shared_directory`].
//! `docs/architecture.md` describes the inside.

mod category;
mod clock;
mod commands;
mod dates;
mod doctor;
mod entry;
mod error;
mod file;
mod format;
#[cfg(feature = "internals")]
pub mod fuzz;
mod guest;
pub mod layout;
mod locations;
mod lock;
mod name;
mod native;
mod notice;
mod options;
mod owner;
mod pending;
mod player;
mod privilege;
mod recordings;
mod score_file;
mod spec;
mod store;
mod tables;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod transaction;
pub mod words;
mod worker;

pub use category::Category;
pub use clock::Clock;
pub use commands::{AllGames, Change, Commands, Style, Whose};
pub use dates::DateOrder;
pub use entry::{Entry, Score};
pub use error::FormatError;
pub use format::{Contents, Format};
pub use name::Name;
pub use options::{Naming, Options, SCORES};
pub use owner::Owner;
pub use pending::has_waiting_scores;
pub use privilege::{create_missing_files, drop_privilege, shared_directory};
pub use recordings::EntryRecording;
pub use spec::{CategoryColumns, Column, NamedTable, Names, Places, Rank, Spec, Table, Ties};
pub use store::{Store, peek};
pub use tables::{Placing, ShownNames, Tables};
