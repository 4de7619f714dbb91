//! What is wrong in a garden file, worded for the terminal and for the editor's window.

use std::fmt::{self, Display};

use crate::base::{Message, Phrase};

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// A sentence whose `{what}` is the phrase, unless that stands alone.
    sentence: Option<Message>,
    what: Phrase,
}

impl Fault {
    pub fn new(what: impl Into<Phrase>) -> Self {
        let (sentence, what) = (None, what.into());
        Self { sentence, what }
    }

    pub fn within(sentence: Message, what: impl Into<Phrase>) -> Self {
        let (sentence, what) = (Some(sentence), what.into());
        Self { sentence, what }
    }

    /// In the player's language.
    pub fn text(&self) -> String {
        self.worded(Phrase::text)
    }

    fn worded(&self, word: fn(&Phrase) -> String) -> String {
        match self.sentence {
            Some(sentence) => word(&sentence.with("what", word(&self.what))),
            None => word(&self.what),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.worded(Phrase::english))
    }
}
