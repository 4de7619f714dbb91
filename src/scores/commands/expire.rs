//! `-expire`.

use std::collections::BTreeSet;

use super::target::Target;
use super::{Dropped, Report, Whose, drop_where};
use crate::base::{Failure, Result};
use crate::scores::dates::{self, Cutoff, Ordered};
use crate::scores::score_file::ScoreFile;
use crate::scores::tables::MAX_SHARED_CATEGORIES;
use crate::scores::transaction::Transaction;
use crate::scores::{Entry, Tables};

/// Parses the date. If it shows a date order and none is stored, stores that one.
pub fn cutoff(transaction: &mut Transaction, date: &str, report: &mut Report) -> Result<Cutoff> {
    let (cutoff, ordered) = dates::parse(date, transaction.order, transaction.tables.clock)
        .map_err(|error| Failure::new(format!("-expire '{date}': {error}")))?;
    let may_store = transaction.main_table().is_some_and(ScoreFile::is_writable);
    match (ordered, transaction.order) {
        (Ordered::Shows(order), None) if may_store => transaction.order = Some(order),
        (Ordered::Assumed(day), Some(order)) => report.stderr.push(format!(
            "'{date}' is ambiguous; by the stored order {order} it is {}",
            day.format("%-d %B %Y")
        )),
        _ => {}
    }
    Ok(cutoff)
}

/// Other players' personal tables are never changed. Where the player's own shared entry goes,
/// their best remaining game takes its place.
pub fn expire(tables: &mut Tables, cutoff: Cutoff, whose: &Whose) -> Dropped {
    let me = tables.player.clone();
    let target = match whose {
        Whose::Mine => Some(Target::Account(me.clone())),
        Whose::User(name) => Some(Target::find(name, &me)),
        Whose::All => None,
    };
    let is_due = |entry: &Entry| entry.stamp.is_some_and(|stamp| cutoff.includes(stamp));
    let goes = |entry: &Entry| is_due(entry) && target.as_ref().is_none_or(|it| it.owns(entry));
    let includes_me = target.as_ref().is_none_or(|target| target.is(&me));
    let mine = (tables.shared.iter()).filter(|it| includes_me && goes(it) && me.owns(it));
    let vacated: BTreeSet<_> = mine.map(|entry| entry.category.clone()).collect();
    let dropped = Dropped {
        shared: drop_where(&mut tables.shared, goes),
        personal: drop_where(&mut tables.personal, |entry| includes_me && is_due(entry)),
    };
    for category in vacated.into_iter().take(MAX_SHARED_CATEGORIES) {
        tables.share_personal_best(&category);
    }
    dropped
}
