//! A game's one table of commands, which gives its bindings, menus, key help and key page.

use crate::base::Message;
use crate::host::{VolumeChange, ZoomChange};
use crate::input::Keys;
use crate::settings::{AnySetting, Setting, SettingList};

/// What a key, a menu item or a button asks for. The midend carries out all but a game's `Own`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<Own> {
    NewGame,
    Undo,
    Redo,
    /// Pauses, or goes on.
    Pause,
    Scores,
    /// Switches it on or off.
    Sound,
    Volume(VolumeChange),
    KeyHelp,
    KeyPage,
    FullScreen,
    Zoom(ZoomChange),
    Quit,
    Own(Own),
}

pub type KeySetting = Setting<Option<Keys>>;

pub struct CommandTable<Own: 'static> {
    /// In the order of the key help and of each menu. Of two that share a key, the first has it.
    pub entries: &'static [Entry<Own>],
    /// The titles in the menu bar. A game with none has no bar.
    pub menus: &'static [Message],
    /// More lines for the key help: what to do, and what that does.
    pub gestures: &'static [(Message, Message)],
}

impl<Own: PartialEq> CommandTable<Own> {
    /// The setting that holds a command's keys.
    pub fn setting(&self, command: Command<Own>) -> Option<&'static KeySetting> {
        let entry = self.entries.iter().find(|it| it.command == command)?;
        entry.keys.as_ref()
    }

    /// The lines of the key help, for the game's catalogs.
    pub fn labels(&self) -> Vec<Message> {
        labels(self.entries)
    }
}

/// A command's line in the key help is its setting's help, under the setting's name.
pub(super) fn label(keys: &KeySetting) -> Message {
    Message::new(keys.name(), keys.help())
}

fn labels<Own>(entries: &[Entry<Own>]) -> Vec<Message> {
    let settings = entries.iter().filter_map(|entry| entry.keys.as_ref());
    settings.map(label).collect()
}

/// Those of the commands that any game may have.
pub fn shared_labels() -> Vec<Message> {
    labels::<()>(&[
        Entry::new_game(""),
        Entry::undo(),
        Entry::redo(),
        Entry::pause(""),
        Entry::scores(""),
        Entry::key_help(),
        Entry::key_page(),
        Entry::sound(),
        Entry::volume(VolumeChange::Down),
        Entry::volume(VolumeChange::Up),
        Entry::full_screen(),
        Entry::zoom(ZoomChange::In),
        Entry::zoom(ZoomChange::Out),
        Entry::zoom(ZoomChange::Reset),
        Entry::zoom(ZoomChange::Whole),
        Entry::quit(""),
    ])
}

impl<Own: Sync> SettingList for CommandTable<Own> {
    fn settings(&self) -> Vec<&'static dyn AnySetting> {
        let settings = self.entries.iter().filter_map(|entry| entry.keys.as_ref());
        settings.map(|it| it as &dyn AnySetting).collect()
    }
}

pub struct Entry<Own> {
    pub(super) command: Command<Own>,
    /// Its help is the command's line in the key help.
    pub(super) keys: Option<KeySetting>,
    pub(super) spare_keys: &'static str,
    pub(super) is_move: bool,
    pub(super) repeats: bool,
    pub(super) item: Option<MenuItem>,
}

#[derive(Clone, Copy)]
pub(super) struct MenuItem {
    pub menu: Message,
    pub caption: Message,
    pub follows_separator: bool,
    /// Shown where a key would be.
    pub note: Option<fn() -> String>,
}

impl<Own: Copy> Entry<Own> {
    /// A command that no key can be bound to.
    pub const fn keyless(command: Command<Own>) -> Self {
        Self {
            command,
            keys: None,
            spare_keys: "",
            is_move: false,
            repeats: false,
            item: None,
        }
    }

    pub const fn new(command: Command<Own>, keys: KeySetting) -> Self {
        Self {
            keys: Some(keys),
            ..Self::keyless(command)
        }
    }

    /// A command that is carried out only while a game is running.
    pub const fn game_move(command: Own, keys: KeySetting) -> Self {
        Self {
            is_move: true,
            ..Self::new(Command::Own(command), keys)
        }
    }

    /// Keys that also work, whatever the player chooses, unless another command has them.
    pub const fn spare(mut self, keys: &'static str) -> Self {
        self.spare_keys = keys;
        self
    }

    /// A held key gives the command again and again.
    pub const fn repeating(mut self) -> Self {
        self.repeats = true;
        self
    }

    pub const fn in_menu(mut self, menu: Message, caption: Message) -> Self {
        self.item = Some(MenuItem {
            menu,
            caption,
            follows_separator: false,
            note: None,
        });
        self
    }

    pub const fn after_separator(mut self) -> Self {
        if let Some(item) = &mut self.item {
            item.follows_separator = true;
        }
        self
    }

    pub const fn noted(mut self, note: fn() -> String) -> Self {
        if let Some(item) = &mut self.item {
            item.note = Some(note);
        }
        self
    }

    pub const fn new_game(keys: &'static str) -> Self {
        let keys = Setting::keys("newGameKey", keys, "Start a new game.");
        Self::new(Command::NewGame, keys)
    }

    pub const fn undo() -> Self {
        let keys = Setting::keys("undoKey", "Ctrl+z", "Undo a move, for practice.");
        Self::new(Command::Undo, keys).repeating()
    }

    pub const fn redo() -> Self {
        let keys = Setting::keys("redoKey", "Ctrl+y", "Redo a move.");
        Self::new(Command::Redo, keys).repeating()
    }

    pub const fn pause(keys: &'static str) -> Self {
        let keys = Setting::keys("pauseKey", keys, "Pause, or go on.");
        Self::new(Command::Pause, keys)
    }

    pub const fn scores(keys: &'static str) -> Self {
        let keys = Setting::keys("scoresKey", keys, "Scores and replays.");
        Self::new(Command::Scores, keys)
    }

    pub const fn key_help() -> Self {
        let keys = Setting::keys("helpKey", "F1", "List the keys.");
        Self::new(Command::KeyHelp, keys)
    }

    pub const fn key_page() -> Self {
        let keys = Setting::keys("rebindKey", "Ctrl+k", "Change the keys.");
        Self::new(Command::KeyPage, keys)
    }

    pub const fn sound() -> Self {
        let keys = Setting::keys("muteKey", "F6", "Sound on or off.");
        Self::new(Command::Sound, keys)
    }

    pub const fn volume(change: VolumeChange) -> Self {
        let keys = match change {
            VolumeChange::Down => Setting::keys("volumeDownKey", "F7", "Quieter."),
            VolumeChange::Up => Setting::keys("volumeUpKey", "F8", "Louder."),
        };
        Self::new(Command::Volume(change), keys)
    }

    pub const fn full_screen() -> Self {
        let keys = Setting::keys("fullScreenKey", "F11", "Full screen.");
        Self::new(Command::FullScreen, keys)
    }

    pub const fn zoom(change: ZoomChange) -> Self {
        let (name, key, spare, help) = match change {
            ZoomChange::In => (
                "zoomInKey",
                "Ctrl+plus",
                "Ctrl+equal,Ctrl+KP_Add",
                "Zoom in.",
            ),
            ZoomChange::Out => ("zoomOutKey", "Ctrl+minus", "Ctrl+KP_Subtract", "Zoom out."),
            ZoomChange::Reset => (
                "zoomResetKey",
                "Ctrl+0",
                "Ctrl+KP_0",
                "Back to the usual size.",
            ),
            ZoomChange::Whole => (
                "zoomWholeKey",
                "Ctrl+9",
                "Ctrl+KP_9",
                "Show the whole field.",
            ),
        };
        Self::new(Command::Zoom(change), Setting::keys(name, key, help)).spare(spare)
    }

    pub const fn quit(keys: &'static str) -> Self {
        let keys = Setting::keys("quitKey", keys, "Save the game and quit.");
        Self::new(Command::Quit, keys)
    }
}
