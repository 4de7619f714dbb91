//! The words that all programs share.

use super::{midend, words};
use crate::input::words as key_words;
use crate::scores::words as score_words;
use crate::settings::{Domain, Table, stock_files};
use crate::ui::words as widget_words;

pub static SHARED_WORDS: Domain = Domain::new(
    "common",
    || {
        let core = [
            widget_words::ALL,
            key_words::ALL,
            score_words::ALL,
            words::ALL,
        ];
        [&core.concat(), midend::words::ALL, &midend::shared_labels()].concat()
    },
    stock_files![
        "catalogs/common.da.toml",
        "catalogs/common.de.toml",
        "catalogs/common.it.toml",
    ],
);

/// A program's own domains, and then the shared one.
pub fn domains_of(table: &Table) -> Vec<&'static Domain> {
    [table.domains, &[&SHARED_WORDS]].concat()
}
