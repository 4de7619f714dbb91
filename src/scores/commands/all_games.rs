//! The listing and the changes of `xarcade scores`, which work on several games at once.

use std::path::Path;

use serde_json::{Value, json};

use super::edit::{Edit, Edited, Messages, check_owner};
use super::target::Target;
use super::{Whose, listing, read};
use crate::base::{Failure, Result, report};
use crate::scores::doctor::{self, Diagnosis};
use crate::scores::locations::Locations;
use crate::scores::transaction::{Purpose, Transaction};
use crate::scores::{DateOrder, Options, Spec, Tables};

pub struct AllGames {
    games: Vec<Locations>,
    style: Style,
    dry_run: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    Json,
    /// Errors alone.
    Quiet,
}

pub enum Change {
    Remove(String),
    Expire(String, Whose),
    Format(DateOrder),
}

impl Style {
    /// `json` is an object, which gains its format's version.
    pub fn print(self, text: &str, mut json: Value) -> Result<()> {
        json["version"] = json!(listing::JSON_VERSION);
        match self {
            Self::Text => report::print(text),
            Self::Json => report::print(format!("{json:#}\n")),
            Self::Quiet => Ok(()),
        }
    }
}

impl AllGames {
    /// Only the score directory counts, and not a table that one player names, as with `$WBTRIS`.
    pub fn new(games: &[(&'static Spec, Options)], style: Style, dry_run: bool) -> Self {
        let locate = |(spec, options): &(&'static Spec, Options)| Locations {
            named: None,
            ..Locations::find(spec, options)
        };
        Self {
            games: games.iter().map(locate).collect(),
            style,
            dry_run,
        }
    }

    /// Each game's tables. Warns of a file that cannot be read whole, and then gives a failure too.
    pub fn read(&self) -> (Vec<Tables>, Result<()>) {
        let mut faults = Vec::new();
        let games = self.games.iter();
        let mut all: Vec<_> = (games.map(|it| read(it, self.dry_run, &mut faults))).collect();
        all.iter_mut().for_each(Tables::look_up_accounts);
        faults.iter().for_each(report::warn);
        (
            all,
            faults.is_empty().then_some(()).ok_or(Failure::Reported),
        )
    }

    pub fn list(&self) -> Result<()> {
        let (all, outcome) = self.read();
        let (mut texts, mut objects) = (Vec::new(), Vec::new());
        for (locations, mut tables) in self.games.iter().zip(all) {
            tables.copy_shared_bests();
            let file = locations.table();
            let heading = report::printable(&format!("{} ({})", tables.spec.name, file.display()));
            let text = listing::text_with_logins(&tables);
            texts.push(format!("== {heading}\n{text}"));
            objects.push(listing::json(&tables, &file));
        }
        (self.style).print(&texts.join("\n"), json!({ "games": objects }))?;
        outcome
    }

    pub fn examine(&self, binary: &Path) -> Diagnosis {
        doctor::examine(&self.games, binary)
    }

    /// Every game is tried first, so that one's refusal changes no other.
    pub fn change(&self, change: &Change) -> Result<()> {
        let edit = self.edit(change)?;
        let mut has_player = false;
        for locations in &self.games {
            let trial = edit.apply(locations, true, &mut Messages::default());
            let trial =
                trial.map_err(|it| Failure::new(format!("{}: {it}", locations.spec.name)))?;
            has_player |=
                trial.removed.len() + trial.deleted_files + trial.undeleted_files.len() > 0;
        }
        if let Some(target) = edit.remove.as_ref().filter(|_| !has_player) {
            return Err(match target.account() {
                Some(_) => Failure::new(format!("'{}' has no scores", target.who)),
                None => Failure::new(target.not_found()),
            });
        }
        let (mut text, mut objects, mut outcome) = (String::new(), Vec::new(), Ok(()));
        for locations in &self.games {
            let (game, mut messages) = (locations.spec.name, Messages::default());
            let edited = edit.apply(locations, self.dry_run, &mut messages);
            messages.faults.iter().for_each(report::warn);
            for warning in messages
                .warnings
                .iter()
                .filter(|_| self.style != Style::Quiet)
            {
                report::warn(format!("{game}: {warning}"));
            }
            let Ok(edited) = edited.inspect_err(|it| warn_of_failure(it, &messages)) else {
                outcome = Err(Failure::Reported);
                continue;
            };
            for error in &edited.undeleted_files {
                report::warn(format!("{error}; it was not removed"));
                outcome = Err(Failure::Reported);
            }
            let (lines, object) = self.describe(change, edited, &messages);
            text += &lines;
            objects.push(object);
        }
        let json = json!({ "dry_run": self.dry_run, "games": objects });
        self.style.print(&text, json).and(outcome)
    }

    fn edit(&self, change: &Change) -> Result<Edit> {
        let owners_command = match change {
            Change::Remove(_) => Some("remove"),
            Change::Format(_) => Some("format"),
            Change::Expire(_, Whose::User(_)) => Some("--user"),
            Change::Expire(_, Whose::All) => Some("--all"),
            Change::Expire(_, Whose::Mine) => None,
        };
        let mut games = Vec::new();
        for locations in &self.games {
            if let Some(command) = owners_command {
                check_owner(locations, &locations.table(), command)?;
            }
            games.push(Transaction::begin(locations, Purpose::Peek).tables);
        }
        let find = |who: &str| {
            let me = &games.first().ok_or(Failure::Reported)?.player;
            Ok(Target::find(who, me, &games)?.whole_player(&games))
        };
        let mut edit = Edit::default();
        match change {
            Change::Format(order) => edit.format = Some(*order),
            Change::Remove(who) => edit.remove = Some(find(who)?),
            Change::Expire(date, whose) => match whose.find(find)? {
                Whose::User(target) if !target.is_known(&games) => {
                    return Err(Failure::new(target.not_found()));
                }
                whose => edit.expire = Some((date.clone(), whose)),
            },
        }
        Ok(edit)
    }

    fn describe(&self, change: &Change, edited: Edited, messages: &Messages) -> (String, Value) {
        let verb = |done, planned| if self.dry_run { planned } else { done };
        let summary = match change {
            Change::Remove(_) => edited.removed.describe(verb("removed", "would remove")),
            Change::Expire(..) => edited.expired.describe(verb("expired", "would expire")),
            Change::Format(order) => format!("{} {order}", verb("stored", "would store")),
        };
        let (mut tables, dropped) = (edited.tables, [edited.removed, edited.expired]);
        tables.look_up_accounts();
        let game = tables.spec.name;
        let mut text = format!(
            "{game}: {summary}\n{}",
            listing::dropped_text(&tables, &dropped)
        );
        if let Some(advice) = messages.restore_advice() {
            text += &format!("  {}\n", report::printable(&advice));
        }
        let dropped = listing::dropped_json(&tables, &dropped);
        let json = json!({ "game": game, "dropped": dropped, "restore": messages.restore });
        (text, json)
    }
}

fn warn_of_failure(failure: &Failure, messages: &Messages) {
    if *failure != Failure::Reported {
        report::warn(failure);
    }
    messages.restore_advice().iter().for_each(report::warn);
}
