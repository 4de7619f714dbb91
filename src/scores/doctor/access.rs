//! Owners and modes, and the commands that set them.

use std::fs::Metadata;
use std::os::unix::fs::MetadataExt;

use nix::unistd::{Group, User};

use super::USUAL_GROUP;
use crate::base::text::shell_word;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gid {
    Known(u32),
    /// The host has no group for games yet.
    ToBeMade,
}

/// The owner and mode that a file should have.
pub struct Wanted {
    /// `None` if any will do.
    uid: Option<u32>,
    gid: Option<Gid>,
    mode: u32,
    /// The bits in which the mode may differ.
    free: u32,
}

impl Wanted {
    pub fn new(uid: Option<u32>, gid: Option<Gid>, mode: u32, free: u32) -> Self {
        Self {
            uid,
            gid,
            mode,
            free,
        }
    }

    /// How a file differs, if it does.
    pub fn complaint(&self, found: &Metadata) -> Option<String> {
        let (uid, gid, mode) = (found.uid(), Gid::Known(found.gid()), found.mode() & 0o7777);
        let differs = self.uid.is_some_and(|it| it != uid)
            || self.gid.is_some_and(|it| it != gid)
            || (mode ^ self.mode) & !self.free != 0;
        let (user, group) = (user_name(uid), group_name(gid));
        let owner = self.owner().map(|it| it + " and ").unwrap_or_default();
        let needs = format!("{owner}mode {:o}", self.mode);
        differs.then(|| format!("has {user}:{group} and mode {mode:o}, but needs {needs}"))
    }

    /// As `chown` takes it.
    fn owner(&self) -> Option<String> {
        let user = self.uid.map(user_name);
        match self.gid.map(group_name) {
            Some(group) => Some(format!("{}:{group}", user.unwrap_or_default())),
            None => user,
        }
    }

    /// The mode comes last, since a change of owner clears the set-id bits.
    pub fn command(&self) -> String {
        let chown = self.owner().map(|owner| format!("chown {owner} {{}} && "));
        format!("{}chmod {:o} {{}}", chown.unwrap_or_default(), self.mode)
    }

    pub fn install_options(&self) -> String {
        let user = self.uid.map(|uid| format!("-o {} ", user_name(uid)));
        let group = self.gid.map(|gid| format!("-g {} ", group_name(gid)));
        let owner: String = user.into_iter().chain(group).collect();
        format!("{owner}-m {:o}", self.mode)
    }
}

fn user_name(uid: u32) -> String {
    let user = User::from_uid(uid.into()).ok().flatten();
    user.map_or(uid.to_string(), |it| shell_word(it.name))
}

fn group_name(gid: Gid) -> String {
    let Gid::Known(gid) = gid else {
        return USUAL_GROUP.into();
    };
    let group = Group::from_gid(gid.into()).ok().flatten();
    group.map_or(gid.to_string(), |it| shell_word(it.name))
}
