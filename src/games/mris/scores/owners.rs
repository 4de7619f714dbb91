//! Whose each line of the shared file is. Its format has room only for a name.

use std::collections::BTreeMap;

use super::SCORE;
use super::format::Release4;
use crate::scores::layout::{Opener, Player, read_personal};
use crate::scores::{Entry, Name, Owner};

/// Entries are matched without their names, which the original may have changed.
pub fn assign_owners(entries: &mut [Entry], owned: &[Entry]) {
    let owners: BTreeMap<_, _> = owned.iter().map(|it| (it.identity(), &it.owner)).collect();
    for entry in entries {
        let owner = owners.get(&entry.identity());
        entry.owner = owner.map(|&it| it.clone()).unwrap_or_default();
    }
}

/// Notes whose personal files hold each entry that goes by name, which tells two players of one
/// name apart. A player can edit their own file, so it counts only if the name may be theirs.
pub fn find_holders(entries: &mut [Entry], opener: &Opener) {
    let aliases = &opener.locations.player.aliases;
    let is_wanted = |entry: &&mut Entry| {
        entry.owner.uid().is_none() && (!opener.is_for_play() || aliases.contains(&entry.name))
    };
    let key = |entry: &Entry| (entry.stamp, entry.value(SCORE));
    let mut wanted: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in entries.iter_mut().filter(is_wanted) {
        wanted.entry(key(entry)).or_default().push(entry);
    }
    if wanted.is_empty() {
        return;
    }
    for (login, path) in opener.locations.personal_files() {
        let (_, games) = read_personal(&path, &Release4::Personal).unwrap_or_default();
        let (holder, mut account) = (Name::new(login.as_str()), None);
        for game in &games {
            for entry in wanted.get_mut(&key(game)).into_iter().flatten() {
                let account = account.get_or_insert_with(|| Player::with_login(&login));
                if let Owner::ByName(holders) = &mut entry.owner
                    && (account.as_ref()).is_none_or(|it| it.aliases.contains(&entry.name))
                    && holders.last() != Some(&holder)
                {
                    holders.push(holder.clone());
                }
            }
        }
    }
}
