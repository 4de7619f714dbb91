//! The environment variables and directories that say where a game's files are.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use nix::unistd::{User, getuid};

/// A snapshot, so that tests can supply their own. The default has no variables or folders.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    variables: Vec<(OsString, OsString)>,
    home: Option<PathBuf>,
    /// The directory above the `bin` that the binary runs from.
    pub(super) prefix: Option<PathBuf>,
    pub(super) host: OsString,
    /// Whether `/etc`, `/usr/share` and the like are searched.
    pub(super) has_system_folders: bool,
}

impl Environment {
    pub fn of_process() -> Self {
        let mut environment = Self::with(std::env::vars_os());
        // The password database is slow to load, and seldom needed.
        let by_uid = || Some(User::from_uid(getuid()).ok()??.dir);
        environment.home = environment.home.or_else(by_uid);
        let binary = std::env::current_exe().ok();
        environment.prefix = binary.and_then(|path| Some(path.parent()?.parent()?.to_owned()));
        environment.host = nix::unistd::gethostname().unwrap_or_default();
        environment.has_system_folders = true;
        environment
    }

    /// These variables and nothing else.
    pub fn with(
        variables: impl IntoIterator<Item = (impl Into<OsString>, impl Into<OsString>)>,
    ) -> Self {
        let variables = variables.into_iter();
        let mut environment = Self {
            variables: variables
                .map(|(name, it)| (name.into(), it.into()))
                .collect(),
            ..Self::default()
        };
        environment.home = environment.variable("HOME").map(PathBuf::from);
        environment
    }

    /// An empty variable counts as unset.
    pub fn variable(&self, name: &str) -> Option<&OsStr> {
        let (_, value) = self.variables.iter().find(|(it, _)| it == name)?;
        (!value.is_empty()).then_some(value)
    }

    pub(super) fn text(&self, name: &str) -> Option<String> {
        Some(self.variable(name)?.to_string_lossy().into_owned())
    }

    pub fn home(&self) -> Option<&Path> {
        self.home.as_deref()
    }

    /// `$XDG_CONFIG_HOME`, or its default.
    pub fn config_home(&self) -> Option<PathBuf> {
        self.xdg_home("XDG_CONFIG_HOME", ".config")
    }

    /// `$XDG_DATA_HOME`, or its default.
    pub fn data_home(&self) -> Option<PathBuf> {
        self.xdg_home("XDG_DATA_HOME", ".local/share")
    }

    /// The XDG specification says to ignore a relative path.
    fn xdg_home(&self, variable: &str, in_home: &str) -> Option<PathBuf> {
        let named = self.variable(variable).map(PathBuf::from);
        (named.filter(|path| path.is_absolute())).or_else(|| Some(self.home()?.join(in_home)))
    }

    /// The `share` directories, strongest first: the player's, the installation's, the system's.
    pub fn data_folders(&self) -> Vec<PathBuf> {
        let standard =
            (self.has_system_folders).then_some(OsStr::new("/usr/local/share:/usr/share"));
        let system = self.variable("XDG_DATA_DIRS").or(standard);
        let system = std::env::split_paths(system.unwrap_or_default());
        let installed = self.prefix.as_ref().map(|prefix| prefix.join("share"));
        let own = self.data_home().into_iter().chain(installed);
        without_repeats(own.chain(system.filter(|path| path.is_absolute())))
    }

    /// The locale that messages are wanted in: `de_AT.UTF-8`.
    pub(super) fn locale(&self) -> Option<String> {
        let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        variables.find_map(|name| self.text(name))
    }
}

pub(super) fn without_repeats<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// The parts of `language_territory.codeset@modifier`. A missing part is empty.
pub(super) struct Locale<'a> {
    pub language: &'a str,
    pub territory: &'a str,
    pub codeset: &'a str,
}

impl<'a> Locale<'a> {
    pub fn parse(name: &'a str) -> Self {
        let cut = |text: &'a str, at| text.split_once(at).unwrap_or((text, ""));
        let (name, _modifier) = cut(name, '@');
        let (name, codeset) = cut(name, '.');
        let (language, territory) = cut(name, '_');
        Self {
            language,
            territory,
            codeset,
        }
    }
}
