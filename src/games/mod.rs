//! The games, and the one list of them.

pub mod connect;
pub mod minesweep;
pub mod mris;
pub mod robots;
pub mod tetris;

use crate::base::Message;
use crate::base::Result;
use crate::host::Program;

/// The games, and then the programs that have no card in the launcher.
pub static ALL: &[&Program] = &[
    &mris::PROGRAM,
    &minesweep::PROGRAM,
    &tetris::PROGRAM,
    &robots::PROGRAM,
    &connect::PROGRAM,
    &mris::editor::PROGRAM,
];

/// How many of [`ALL`] are games.
pub fn count() -> usize {
    ALL.iter().filter(|it| it.showcase.card.is_some()).count()
}

/// The editor that the launcher offers on one game's card.
pub struct Editor {
    pub program: &'static Program,
    /// That game's place in [`ALL`].
    pub card: usize,
    pub caption: Message,
}

pub static EDITOR: Editor = Editor {
    program: &mris::editor::PROGRAM,
    card: 0,
    caption: mris::editor::CAPTION,
};

pub fn by_name(name: &str) -> Option<&'static Program> {
    ALL.iter()
        .copied()
        .find(|program| program.names.contains(&name))
}

// The commands of `xarcade` that games bring with them.
#[derive(clap::Subcommand)]
pub enum Tool {
    /// Print the exact score of connect-N positions, or of each of their columns
    Solve(connect::solve::Arguments),
}

impl Tool {
    pub fn run(&self) -> Result<()> {
        match self {
            Self::Solve(arguments) => connect::solve::run(arguments),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Programs of one resource class share an app-defaults file, which the first of them heads.
    #[test]
    fn the_man_pages_and_app_defaults_are_current() {
        for program in ALL {
            let tables = ALL.iter().map(|it| it.table);
            let class = Vec::from_iter(tables.filter(|it| it.class == program.table.class));
            crate::settings::assert_tables_and_files_agree(class[0], &class[1..]);
        }
    }
}
