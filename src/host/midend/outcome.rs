//! Translates the outcome line of a recording, which is stored in English.
//!
//! A game lists the forms of that line among its words, under names that start with `outcome_`.

use crate::base::{Message, Phrase};
use crate::settings::Table;

/// Far above any real line. It bounds the recursion, since each value is shorter than its line.
const MAX_BYTES: usize = 200;

pub struct OutcomeForms(Vec<Message>);

impl OutcomeForms {
    pub fn of(table: &Table) -> Self {
        let messages = table.domains.iter().flat_map(|it| (it.messages)());
        Self(
            messages
                .filter(|it| it.name.starts_with("outcome_"))
                .collect(),
        )
    }

    /// By the first form that fits, with each placeholder's value translated in turn. What fits no
    /// form, such as a number, stays as it is.
    pub fn translate(&self, english: &str) -> String {
        let mut forms = self.0.iter().filter(|_| english.len() <= MAX_BYTES);
        let phrase = forms.find_map(|&form| self.read(form, english));
        phrase.map_or_else(|| english.to_owned(), |it| it.text())
    }

    fn read(&self, form: Message, english: &str) -> Option<Phrase> {
        let mut parts = form.english.split('{');
        let mut rest = english.strip_prefix(parts.next()?)?;
        let mut values = Vec::new();
        for part in parts {
            let (name, after) = part.split_once('}')?;
            let value;
            (value, rest) = match after {
                "" => (rest, ""),
                _ => rest.split_once(after)?,
            };
            if value.len() == english.len() {
                return None;
            }
            values.push((name, value));
        }
        let fill = |phrase: Phrase, (name, value)| phrase.with(name, self.translate(value));
        (rest.is_empty()).then(|| values.into_iter().fold(form.into(), fill))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::message::put_in_force;

    #[test]
    fn a_line_is_translated_with_its_parts_and_an_unknown_one_is_kept() {
        let german = [
            ("{state} after {seconds} s", "Nach {seconds} s {state}"),
            ("{anything}", "{anything}"),
            ("won", "gewonnen"),
        ];
        let german = german.map(|(english, text)| (Message::new("", english), text.to_owned()));
        let forms = OutcomeForms(german.iter().map(|it| it.0).collect());
        put_in_force(german.into_iter().collect());
        assert_eq!(forms.translate("won after 9 s"), "Nach 9 s gewonnen");
        assert_eq!(forms.translate("lost after 9 s"), "Nach 9 s lost");
        assert_eq!(forms.translate("won after 9 sighs"), "won after 9 sighs");
    }
}
