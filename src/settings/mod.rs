//! Option tables, the X resource database, saved preferences, search paths and language catalogs.
//!
//! A game declares each [`Setting`] once, gathers them into [`Group`]s and lists those in its
//! [`Table`]. Parsing, `-help`, `-resources`, the man page's options and the app-defaults file all
//! come from that table.
//!
//! ```text
//! static LEVEL: Setting<u8> = Setting::new("level", 0, "The level that a game starts at.")
//!     .range(0, 20)
//!     .options(&[takes("-level", "N")]);
//! static SHOW_NEXT: Setting<bool> = Setting::new("showNext", true, "Show the next piece.")
//!     .options(&[on("-next"), off("+next"), off("-nonext")]);
//!
//! static GAME: Group = Group::new("Game", &[&LEVEL, &SHOW_NEXT]);
//! pub static TABLE: Table = Table::new("wbtris", "WBTris", &[&GAME, &COMMON, &TOOLKIT]);
//!
//! let command = CommandLine::parse(&TABLE, "wbtris", arguments)?;
//! if command.answer_help_or_version()? { return Ok(()); }
//! let settings = command.resolve(Environment::of_process(), Some(server))?;
//! let level: u8 = settings.get(&LEVEL);
//! ```
//!
//! A setting's type is any [`Value`]. An enum becomes one through [`Choice`], and a game with a
//! syntax of its own implements [`Value`] for a type of its own.
//!
//! A test in `games` checks every program's table against its man page and app-defaults file.

mod catalog;
mod colour;
mod command_line;
mod data;
mod database;
mod describe;
mod environment;
#[cfg(feature = "internals")]
pub mod fuzz;
mod geometry;
mod palette;
mod preferences;
mod resolution;
mod resolved;
mod setting;
mod sources;
pub mod standard;
mod table;
mod terminals;
mod value;

pub use catalog::{Domain, load_catalog};
pub use command_line::CommandLine;
pub(crate) use data::stock_files;
pub use data::{DataFile, DataKind, SearchPath, StockFile};
pub use database::look_up_in_file;
pub use describe::OptionSummary;
#[cfg(test)]
pub use describe::{assert_table_and_files_agree, assert_tables_and_files_agree};
pub use environment::Environment;
pub use geometry::{Offset, WindowSize};
pub use palette::{Palette, PaletteColour};
pub use preferences::{Preferences, parse_toml};
pub use resolution::Server;
pub use resolved::{Origin, Settings};
pub use setting::{AnySetting, Setting, off, on, sets, takes};
pub use standard::{COMMON, Common, Scale, TOOLKIT, Toolkit, VisualClass};
pub use table::{Group, SettingList, Table, Tuning};
pub use value::{Choice, Value};

#[cfg(test)]
mod tests;
