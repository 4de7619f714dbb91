//! A table's options in brief, for shell completions.

use super::help::cross_reference;
use crate::settings::setting::Argument;
use crate::settings::table::Table;

pub struct OptionSummary {
    pub word: &'static str,
    /// One sentence, with no full stop.
    pub help: String,
    /// What help calls the value that follows, if one does.
    pub placeholder: Option<&'static str>,
    /// The valid values, where they are a few words.
    pub choices: Vec<&'static str>,
}

impl Table {
    /// Every spelling of every option.
    pub fn option_summaries(&self) -> Vec<OptionSummary> {
        let mut summaries = Vec::new();
        for row in self.rows() {
            for (index, spelling) in row.spellings().enumerate() {
                let help = cross_reference(row, index).unwrap_or_else(|| row.help().to_owned());
                let sentence = help.split(". ").next().unwrap_or_default();
                summaries.push(OptionSummary {
                    word: spelling.word,
                    help: sentence.trim_end_matches('.').to_owned(),
                    placeholder: match spelling.argument {
                        Argument::Follows(placeholder) => Some(placeholder),
                        Argument::Implied(_) => None,
                    },
                    choices: row.setting.choices(),
                });
            }
        }
        summaries
    }
}
