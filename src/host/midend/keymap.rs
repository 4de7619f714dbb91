//! Which key gives which command: a game's table, with the player's choices.

use super::commands::{Command, CommandTable, Entry, KeySetting, label};
use super::key_help::KeyHelp;
use crate::input::{Chord, Key, Keys, Keysym, Modifiers, keysym_named};
use crate::settings::{Preferences, Settings};

#[derive(Clone)]
pub struct Keymap<Own: 'static> {
    table: &'static CommandTable<Own>,
    rows: Vec<Row<Own>>,
}

#[derive(Clone)]
struct Row<Own: 'static> {
    entry: &'static Entry<Own>,
    label: String,
    is_in_use: bool,
    default: Keys,
    chosen: Option<Keys>,
    /// The chosen or default keys, less those that another command has.
    own: Keys,
    /// Likewise, the spare keys.
    spare: Keys,
}

impl<Own: Copy + PartialEq> Keymap<Own> {
    pub fn new(table: &'static CommandTable<Own>, settings: &Settings) -> Self {
        Self::with_choices(table, |setting| settings.get(setting))
    }

    /// For a program whose keys are not settings.
    pub fn with_default_keys(table: &'static CommandTable<Own>) -> Self {
        Self::with_choices(table, |_| None)
    }

    fn with_choices(
        table: &'static CommandTable<Own>,
        choice: impl Fn(&'static KeySetting) -> Option<Keys>,
    ) -> Self {
        let row = |entry: &'static Entry<Own>| {
            let setting = entry.keys.as_ref()?;
            Some(Row {
                entry,
                label: label(setting).text().trim_end_matches('.').to_owned(),
                is_in_use: true,
                default: setting.default().unwrap_or_default(),
                chosen: choice(setting).filter(|keys| Some(*keys) != setting.default()),
                own: Keys::default(),
                spare: Keys::default(),
            })
        };
        let rows = table.entries.iter().filter_map(row).collect();
        let mut keymap = Self { table, rows };
        keymap.resolve_clashes();
        keymap
    }

    /// Gives each key to one command: chosen keys first, then defaults, then spares.
    fn resolve_clashes(&mut self) {
        let mut taken: Vec<Chord> = Vec::new();
        let mut take = |keys: Keys| -> Keys {
            let is_free = |chord: &Chord| {
                let is_free = !taken.iter().any(|it| it.is(*chord));
                taken.push(*chord);
                is_free
            };
            keys.iter().filter(is_free).collect()
        };
        let (mut rows, unused): (Vec<_>, _) = self.rows.iter_mut().partition(|it| it.is_in_use);
        for row in unused {
            (row.own, row.spare) = Default::default();
        }
        for row in &mut rows {
            row.own = take(row.chosen.unwrap_or_default());
        }
        for row in rows.iter_mut().filter(|row| row.chosen.is_none()) {
            row.own = take(row.default);
        }
        for row in rows {
            row.spare = take(Keys::parse(row.entry.spare_keys, keysym_named).unwrap_or_default());
        }
    }

    /// For a game whose commands depend on its rules. The others take no keys and are not listed,
    /// but keep what the player chose for them.
    pub fn use_only(&mut self, is_in_use: impl Fn(Command<Own>) -> bool) {
        for row in &mut self.rows {
            row.is_in_use = is_in_use(row.entry.command);
        }
        self.resolve_clashes();
    }

    fn row(&self, command: Command<Own>) -> Option<&Row<Own>> {
        self.rows.iter().find(|row| row.entry.command == command)
    }

    fn change(&mut self, command: Command<Own>, change: impl FnOnce(&mut Row<Own>)) {
        let row = self.rows.iter_mut().find(|it| it.entry.command == command);
        row.map(change);
        self.resolve_clashes();
    }

    /// For keys that follow from another setting, or from the language.
    pub fn set_default(&mut self, command: Command<Own>, keys: Keys) {
        self.change(command, |row| row.default = keys);
    }

    /// Drops the command's chosen keys unless the command line gave them.
    pub fn keep_only_command_line(&mut self, command: Command<Own>, settings: &Settings) {
        let setting = self.entry(command).and_then(|entry| entry.keys.as_ref());
        if !setting.is_some_and(|setting| settings.is_on_command_line(setting)) {
            self.choose(command, None);
        }
    }

    pub fn set_label(&mut self, command: Command<Own>, label: String) {
        self.change(command, |row| row.label = label);
    }

    /// `None` gives the command its default keys again.
    pub fn choose(&mut self, command: Command<Own>, keys: Option<Keys>) {
        self.change(command, |row| {
            row.chosen = keys.filter(|keys| *keys != row.default);
        });
    }

    /// Replaces or removes one of a command's own keys. A command that had the new key gets the old
    /// one in exchange, so that none is left without by accident.
    pub fn bind(&mut self, command: Command<Own>, place: usize, new: Option<Chord>) {
        let mut keys: Vec<_> = self.own_keys(command).iter().map(Some).collect();
        keys.resize(keys.len().max(place + 1), None);
        let old = std::mem::replace(&mut keys[place], new);
        let is_new = |chord: Chord| new.is_some_and(|new| new.is(chord));
        let exchanged = |chord| if is_new(chord) { old } else { Some(chord) };
        let holder = self.rows.iter().find(|row| row.own.iter().any(is_new));
        if let Some((holder, held)) = holder.map(|row| (row.entry.command, row.own)) {
            self.choose(holder, Some(held.iter().filter_map(exchanged).collect()));
        }
        let others = (0..).zip(keys).filter_map(|(at, chord)| match at == place {
            true => chord,
            false => exchanged(chord?),
        });
        self.choose(command, Some(others.collect()));
    }

    /// The keys that the player can change.
    pub fn own_keys(&self, command: Command<Own>) -> Keys {
        self.row(command).map(|row| row.own).unwrap_or_default()
    }

    /// Its own keys, and then the spare ones.
    pub fn keys(&self, command: Command<Own>) -> impl Iterator<Item = Chord> + use<Own> {
        let spare = self.row(command).map(|row| row.spare).unwrap_or_default();
        self.own_keys(command).iter().chain(spare.iter())
    }

    pub fn default_keys(&self, command: Command<Own>) -> Keys {
        self.row(command).map(|row| row.default).unwrap_or_default()
    }

    pub fn has_default_keys(&self, command: Command<Own>) -> bool {
        self.row(command).is_none_or(|row| row.own == row.default)
    }

    /// The first key of each of these commands that has one.
    pub fn main_keys(&self, commands: impl IntoIterator<Item = Command<Own>>) -> Vec<Chord> {
        let first = |command| self.keys(command).next();
        commands.into_iter().filter_map(first).collect()
    }

    /// The legend of a command's first key. Empty if it has none.
    pub fn cap(&self, command: Command<Own>) -> String {
        let first = self.keys(command).next();
        first.map(Chord::cap).unwrap_or_default()
    }

    /// The command of a key with exactly these modifiers. Shift counts only where it is bound.
    pub fn command(&self, key: &Key) -> Option<Command<Own>> {
        let unshifted = Modifiers {
            shift: false,
            ..key.modifiers
        };
        (self.find(key, key.modifiers)).or_else(|| self.find(key, unshifted))
    }

    /// For a game in which a modifier may be held for a move of its own.
    pub fn command_ignoring_modifiers(&self, key: &Key) -> Option<Command<Own>> {
        (self.command(key)).or_else(|| self.find(key, Modifiers::default()))
    }

    fn find(&self, key: &Key, modifiers: Modifiers) -> Option<Command<Own>> {
        // With Num Lock on, the keypad's 4 is a digit before it is an arrow.
        let digit = key.keypad_digit().filter(|it| it.char() == key.text);
        let find = |symbol: Keysym| {
            let has_it = |keys: Keys| keys.iter().any(|it| it.is(Chord { symbol, modifiers }));
            self.rows
                .iter()
                .find(|row| has_it(row.own) || has_it(row.spare))
        };
        let mut names = digit.into_iter().chain(key.names.iter().copied());
        names.find_map(find).map(|row| row.entry.command)
    }

    pub(super) fn entry(&self, command: Command<Own>) -> Option<&'static Entry<Own>> {
        self.table.entries.iter().find(|it| it.command == command)
    }

    pub(super) fn table(&self) -> &'static CommandTable<Own> {
        self.table
    }

    /// Each command that can be bound, with its label.
    pub(super) fn labelled(&self) -> impl Iterator<Item = (&'static Entry<Own>, &str)> {
        let rows = self.rows.iter().filter(|row| row.is_in_use);
        rows.map(|row| (row.entry, row.label.as_str()))
    }

    pub fn help_line(&self, command: Command<Own>) -> KeyHelp {
        KeyHelp {
            caps: self.keys(command).map(Chord::cap).collect(),
            function: (self.row(command).map(|row| row.label.clone())).unwrap_or_default(),
        }
    }

    /// Notes the choices that differ from those of `before`.
    pub(super) fn remember(&self, before: &Self, preferences: &mut Preferences) {
        for (row, before) in self.rows.iter().zip(&before.rows) {
            if let Some(setting) = row
                .entry
                .keys
                .as_ref()
                .filter(|_| row.chosen != before.chosen)
            {
                preferences.set(setting, row.chosen.or(setting.default()));
            }
        }
    }
}
