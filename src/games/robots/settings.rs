//! The options and resources, and the choices that they and the preferences dialog make.

use super::game_types::GameType;
use super::key_set::KeySet;
use super::keys::COMMANDS;
use super::rules::{Safety, Setup};
use super::themes::Theme;
use super::words;
use crate::base::Result;
use crate::scores::SCORES;
use crate::settings::{
    COMMON, Group, Preferences, Setting, Settings, TOOLKIT, Table, off, on, takes,
};

static GAME: Setting<String> = Setting::text(
    "game",
    "classic_robots",
    "The game type: classic_robots, robots_with_safe_teleport, robots2, robots2_easy, nightmare, \
     or the name or path of another .cfg file.",
)
.options(&[takes("-game", "NAME")]);
static SAFE: Setting<bool> = Setting::new(
    "safeMoves",
    true,
    "Refuse a fatal step while there is a safe one.",
)
.options(&[on("-safe"), off("+safe")]);
static SUPER_SAFE: Setting<bool> = Setting::new(
    "superSafeMoves",
    true,
    "With safe moves on, refuse a fatal step even when only a teleport is left.",
)
.options(&[on("-supersafe"), off("+supersafe")]);
static HINTS: Setting<bool> = Setting::new(
    "hints",
    false,
    "With safe moves on, mark the cells that are safe to step to.",
)
.options(&[on("-hints"), off("+hints")]);
static SOUND: Setting<bool> = Setting::new("sound", true, "Play sounds.");
static SPLATS: Setting<bool> = Setting::new(
    "splats",
    true,
    "Show a bubble and play a sound when a heap is pushed onto a robot.",
)
.options(&[on("-splats"), off("+splats")]);
static THEME: Setting<String> = Setting::text(
    "theme",
    "robots",
    "The graphics: robots, garden, haunted, reef, or the name or path of another PNG sheet.",
)
.options(&[takes("-theme", "NAME")]);
pub static KEYS: Setting<KeySet> = Setting::new(
    "keys",
    KeySet::STANDARD,
    "The key set: standard, set1 or set2 (the keypad). Or twelve keysyms with blanks between: \
     the nine steps from up left to down right, then teleport, random teleport and wait. \
     The resources above change single moves.",
)
.options(&[takes("-keys", "SET")]);

static ROBOTS: Group = Group::new(
    "Game",
    &[&GAME, &SAFE, &SUPER_SAFE, &HINTS, &SOUND, &SPLATS, &THEME],
);
static KEY_GROUP: Group = Group::new("Keys", &[&KEYS]).after(&COMMANDS);

pub static TABLE: Table = Table::new(
    "gnobots2",
    "Gnobots2",
    &[&ROBOTS, &KEY_GROUP, &SCORES, &COMMON, &TOOLKIT],
)
.saying(&[&words::DOMAIN]);

/// Everything that the preferences dialog can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub game: GameType,
    pub safe: bool,
    pub super_safe: bool,
    pub hints: bool,
    pub splats: bool,
    pub theme: Theme,
    pub keys: KeySet,
}

impl Config {
    pub fn new(settings: &Settings) -> Result<Self> {
        Ok(Self {
            game: GameType::chosen(settings, &GAME)?,
            safe: settings.get(&SAFE),
            super_safe: settings.get(&SUPER_SAFE),
            hints: settings.get(&HINTS),
            splats: settings.get(&SPLATS),
            theme: Theme::chosen(settings, &THEME)?,
            keys: settings.get(&KEYS),
        })
    }

    /// The rules of the next game.
    pub fn setup(&self) -> Setup {
        let safety = match (self.safe, self.super_safe) {
            (false, _) => Safety::Off,
            (true, false) => Safety::Safe,
            (true, true) => Safety::SuperSafe,
        };
        Setup {
            name: self.game.name.clone(),
            rules: self.game.content,
            safety,
        }
    }

    pub fn remember(&self, before: &Self, preferences: &mut Preferences) {
        // These two are saved only if changed, since a file that an option gave by its path may not
        // be found by its name.
        if self.game != before.game {
            preferences.set(&GAME, self.game.name.clone());
        }
        if self.theme != before.theme {
            preferences.set(&THEME, self.theme.name.clone());
        }
        preferences.set(&SAFE, self.safe);
        preferences.set(&SUPER_SAFE, self.super_safe);
        preferences.set(&HINTS, self.hints);
        preferences.set(&SPLATS, self.splats);
        preferences.set(&KEYS, self.keys);
    }

    /// Whether the command line asks for other rules than `saved`.
    pub fn asks_for_other_than(&self, saved: &Setup, settings: &Settings) -> bool {
        let has_safety = [&SAFE, &SUPER_SAFE]
            .iter()
            .any(|it| settings.is_on_command_line(it));
        (settings.is_on_command_line(&GAME) && saved.rules != self.game.content)
            || (has_safety && saved.safety != self.setup().safety)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(options: &[&str]) -> Result<Config> {
        Config::new(&Settings::from_options(&TABLE, options)?)
    }

    #[test]
    fn the_defaults_are_the_originals() {
        let it = config(&[]).unwrap();
        assert_eq!(
            (&*it.game.name, &*it.theme.name),
            ("classic_robots", "robots")
        );
        assert_eq!(
            (it.setup().safety, it.keys),
            (Safety::SuperSafe, KeySet::STANDARD)
        );
        assert!(it.splats && !it.hints);
    }

    #[test]
    fn super_safe_needs_safe_moves() {
        let safety = |option| config(&[option]).unwrap().setup().safety;
        assert_eq!(
            (safety("+safe"), safety("+supersafe")),
            (Safety::Off, Safety::Safe)
        );
    }

    #[test]
    fn a_game_is_named_as_it_is_filed_or_shown() {
        for name in ["robots2_easy", "robots2 easy", "robots2_easy.cfg"] {
            assert_eq!(config(&["-game", name]).unwrap().game.name, "robots2_easy");
        }
    }

    #[test]
    fn an_unknown_name_is_refused_as_an_option_and_passed_over_as_a_resource() {
        let fault = config(&["-theme", "cats"]).unwrap_err();
        assert_eq!(fault.status(), 2);
        assert!(
            fault
                .to_string()
                .contains("garden, haunted, reef, robots or the path")
        );
        assert_eq!(config(&["-xrm", "*theme: cats"]), config(&[]));
    }
}
