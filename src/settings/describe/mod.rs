//! Everything that is written from a table: `-help`, `-resources`, man pages, app-defaults and
//! completions.

mod colours;
#[cfg(test)]
pub(super) mod committed;
mod help;
mod listing;
mod summary;

#[cfg(test)]
pub use committed::{assert_table_and_files_agree, assert_tables_and_files_agree};
pub use summary::OptionSummary;

use super::setting::{Argument, Spelling, class_of};
use super::table::Row;
use super::value::Kind;
use crate::base::text;

impl Row {
    fn class(self) -> String {
        class_of(self.name())
    }

    fn help(self) -> &'static str {
        self.setting.description().help
    }

    /// The valid values, for a choice or a limited integer.
    fn values(self) -> Option<String> {
        let takes_value = |it: &Spelling| matches!(it.argument, Argument::Follows(_));
        let is_listed = match self.setting.kind() {
            Kind::Integer => self.setting.description().range.is_some(),
            Kind::Choice => self.has_resource() || self.spellings().any(takes_value),
            Kind::Switch | Kind::Path | Kind::Colour | Kind::Other => false,
        };
        is_listed.then(|| format!("Takes {}.", self.setting.expected()))
    }

    /// The help, then the valid values, then the default unless there is nothing to say of it.
    fn full_help(self) -> String {
        let default = self.setting.default_text();
        let is_plain_off = self.setting.kind() == Kind::Switch && default == "no";
        let default =
            (!default.is_empty() && !is_plain_off).then(|| format!("Default: {default}."));
        let parts = [Some(self.help().to_owned()), self.values(), default];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Breaks text at spaces into lines of at most `width` characters, where its words allow.
fn wrap_columns(text: &str, width: usize) -> Vec<String> {
    text::wrap(text.split_whitespace(), width, |line| line.chars().count())
}

/// Comment lines for a resource file. xrdb's C preprocessor would warn of a lone apostrophe.
fn comment(text: &str) -> String {
    const WIDTH: usize = 78;
    let lines = wrap_columns(&text.replace('\'', "’"), WIDTH).into_iter();
    lines.map(|line| format!("! {line}\n")).collect()
}

/// One line of a resource file, with the value in the original xmris's column.
fn resource_line(pattern: &str, value: impl AsRef<[u8]>) -> String {
    const VALUE_COLUMN: usize = 32;
    let (left, value) = (format!("{pattern}:"), super::database::escape(value));
    format!("{left:VALUE_COLUMN$} {value}")
        .trim_ascii_end()
        .to_owned()
        + "\n"
}
