//! `-help` and `-version`, laid out in the original xmris's columns.

use super::{colours, wrap_columns};
use crate::base::{Result, report};
use crate::settings::command_line::CommandLine;
use crate::settings::setting::{Argument, Spelling};
use crate::settings::standard::{HELP, VERSION};
use crate::settings::table::{Row, Table};
use crate::settings::value::Kind;

/// Where the option, resource, argument and meaning start.
const COLUMNS: [usize; 4] = [0, 11, 28, 45];
const WIDTH: usize = 80;

impl CommandLine {
    /// Answers `-help`, on stderr as the xmris manual says, or `-version`. Says whether it did.
    pub fn answer_help_or_version(&self) -> Result<bool> {
        if self.get(&HELP) {
            report::print_to_stderr(&self.help());
        } else if self.get(&VERSION) {
            report::print(version(self.settings.table))?;
        }
        Ok(self.get(&HELP) || self.get(&VERSION))
    }

    pub(in crate::settings) fn help(&self) -> String {
        let table = self.settings.table;
        if let Some(palette) = table.palette.filter(|it| self.get(it.listed_by)) {
            return colours::listing(table.class, palette);
        }
        let program = report::printable(self.settings.program());
        let mut text = format!("{program} [-option ...] [-toolkitoption ...]\n");
        text += &version(table);
        text += &columns([" Option", "Resource", "Argument", ""]);
        for group in table.rows().chunk_by(|one, next| one.group == next.group) {
            text += &format!("\n{}:\n", group[0].group);
            text.extend(group.iter().map(|row| describe(*row)));
        }
        let Table { name, class, .. } = table;
        text + &format!(
            "\nA resource is written \"{class}.Resource: value\". See also: man 6 {name}\n"
        )
    }
}

fn version(table: &Table) -> String {
    format!("{} (xarcade) {}\n", table.name, env!("CARGO_PKG_VERSION"))
}

/// A line for each spelling. The first carries the help, and the rest refer to it.
fn describe(row: Row) -> String {
    let spellings: Vec<&Spelling> = row.spellings().collect();
    let class = row.has_resource().then(|| row.class() + ":");
    if spellings.is_empty() {
        return columns(["", &class.unwrap_or_default(), "", &row.full_help()]);
    }
    let line = |(index, spelling): (usize, &&Spelling)| {
        let (value, argument) = match spelling.argument {
            Argument::Implied(value) => (value, String::new()),
            Argument::Follows(placeholder) => ("", format!("<{}>", placeholder.to_lowercase())),
        };
        let meaning = cross_reference(row, index).unwrap_or_else(|| row.full_help());
        let resource = class.as_ref().map(|class| format!("{class}{value}"));
        columns([
            spelling.word,
            &resource.unwrap_or_default(),
            &argument,
            &meaning,
        ])
    };
    spellings.iter().enumerate().map(line).collect()
}

/// What any spelling but a row's first means, in terms of an earlier one.
pub(super) fn cross_reference(row: Row, index: usize) -> Option<String> {
    let (first, spelling) = (row.spellings().next()?, row.spellings().nth(index)?);
    let mut earlier = row.spellings().take(index);
    let twin = earlier.find(|it| it.argument == spelling.argument);
    Some(match (twin, first.argument, spelling.argument) {
        _ if index == 0 => return None,
        (Some(twin), ..) => format!("The same as {}.", twin.word),
        _ if row.setting.kind() == Kind::Switch => format!("The opposite of {}.", first.word),
        (None, Argument::Follows(_), Argument::Implied(value)) => {
            format!("The same as {} {value}.", first.word)
        }
        (None, Argument::Follows(_), _) => format!("The same as {}.", first.word),
        (None, Argument::Implied(_), _) => format!("See {}.", first.word),
    })
}

/// A cell that is too wide pushes the next along; the meaning then starts on a line of its own.
fn columns([option, resource, argument, meaning]: [&str; 4]) -> String {
    let [.., indent] = COLUMNS;
    let mut line = String::new();
    for (cell, column) in [option, resource, argument].into_iter().zip(COLUMNS) {
        if !cell.is_empty() {
            line = format!("{line:column$}{cell} ");
        }
    }
    let mut text = String::new();
    for part in wrap_columns(meaning, WIDTH - indent) {
        if line.len() > indent {
            text += &format!("{}\n", std::mem::take(&mut line).trim_end());
        }
        line = format!("{line:indent$}{part}");
    }
    format!("{text}{}\n", line.trim_end())
}
