//! `-expire`.

use std::collections::BTreeSet;

use super::Whose;
use super::edit::Dropped;
use super::target::Target;
use crate::base::{Failure, Result};
use crate::scores::dates::{self, Cutoff, Ordered};
use crate::scores::locations::Locations;
use crate::scores::score_file::State;
use crate::scores::tables::MAX_SHARED_CATEGORIES;
use crate::scores::transaction::Transaction;
use crate::scores::{Entry, Tables};

/// Parses the date. If it shows a date order and none is stored, the owner's command stores that
/// one. Another player's does not, since the order decides what the owner's dates mean.
pub fn cutoff(
    locations: &Locations,
    transaction: &mut Transaction,
    date: &str,
    warnings: &mut Vec<String>,
) -> Result<Cutoff> {
    let (cutoff, ordered) = dates::parse(date, transaction.order, transaction.tables.clock)
        .map_err(|error| Failure::new(format!("-expire '{date}': {error}")))?;
    let table = transaction.main_table();
    let may_store = locations.is_owner_of(&locations.table())
        && table.is_some_and(|it| !matches!(it.state, State::ReadOnly(_)));
    match (ordered, transaction.order) {
        (Ordered::Shows(order), None) if may_store => transaction.order = Some(order),
        (Ordered::Assumed(day), Some(order)) => warnings.push(format!(
            "'{date}' is ambiguous; by the stored order {order} it is {}",
            day.format("%-d %B %Y")
        )),
        _ => {}
    }
    Ok(cutoff)
}

/// Other players' personal tables are never changed. Where the player's own shared entry goes,
/// their best remaining game takes its place.
pub fn expire(tables: &mut Tables, cutoff: Cutoff, whose: &Whose<Target>) -> Dropped {
    let (me, spec) = (tables.player.clone(), tables.spec);
    let includes_me = match whose {
        Whose::User(target) => target.is(&me),
        Whose::Mine | Whose::All => true,
    };
    let is_due = |entry: &Entry| entry.stamp.is_some_and(|stamp| cutoff.includes(stamp));
    let is_meant = |entry: &Entry| match whose {
        Whose::Mine => me.owns(entry),
        Whose::User(target) => target.owns(entry, spec),
        Whose::All => true,
    };
    let dropped = Dropped::from(
        tables,
        |entry| is_due(entry) && is_meant(entry),
        |entry| is_due(entry) && includes_me,
    );
    let mine = (dropped.shared.iter()).filter(|it| includes_me && me.owns(it));
    let vacated: BTreeSet<_> = mine.map(|entry| &entry.category).collect();
    for category in vacated.into_iter().take(MAX_SHARED_CATEGORIES) {
        tables.share_personal_best(category);
    }
    dropped
}
