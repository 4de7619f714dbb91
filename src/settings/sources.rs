//! The places that the X Toolkit takes resources from, in its order.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use super::database::{Layer, Level};
use super::environment::{Locale, without_repeats};
use super::resolution::Server;
use super::resolved::Settings;
use super::standard::LANGUAGE;

/// The resource that picks among app-defaults files, as `%C`.
pub(super) const CUSTOMIZATION: &str = "customization";

const SYSTEM_FOLDERS: [&str; 3] = ["/etc/X11", "/usr/share/X11", "/usr/lib/X11"];
const IN_SYSTEM_FOLDER: &str = "%L/%T/%N%C%S:%l/%T/%N%C%S:%T/%N%C%S:%L/%T/%N%S:%l/%T/%N%S:%T/%N%S";

/// Fills the database, strongest source first: the stronger ones choose the weaker ones' files.
pub(super) fn load(settings: &mut Settings, xrm: &[OsString], server: Option<&Server>) {
    let (environment, database) = (&settings.environment, &mut settings.database);
    for (index, line) in xrm.iter().enumerate() {
        database.add_option(line.as_bytes(), index + 1);
    }
    let in_home = |name: &OsStr| Some(environment.home()?.join(name));
    let mut for_host = OsString::from(".Xdefaults-");
    for_host.push(&environment.host);
    let named = environment.variable("XENVIRONMENT").map(PathBuf::from);
    if let Some(file) = named.or_else(|| in_home(&for_host)) {
        database.add_file_if_present(&file, Layer::Host);
    }
    if let Some(text) = server.and_then(|server| server.screen_resources) {
        database.add_text(text, "SCREEN_RESOURCES", Layer::Screen);
    }
    if let Some(text) = server.and_then(|server| server.resource_manager) {
        database.add_text(text, "RESOURCE_MANAGER", Layer::Display);
    } else {
        // Xt reads only the second, but people expect the first to work with no xrdb.
        if let Some(file) = in_home(".Xresources".as_ref()) {
            database.add_file_meant_for_xrdb(&file, Layer::Display);
        }
        if let Some(file) = in_home(".Xdefaults".as_ref()) {
            database.add_file_if_present(&file, Layer::Display);
        }
    }
    add_first_found(settings, user_files(settings), Layer::UserAppDefaults);
    let class = settings.table.class;
    add_first_found(settings, system_files(settings, class), Layer::AppDefaults);
}

fn add_first_found(settings: &mut Settings, files: Vec<PathBuf>, layer: Layer) {
    for file in files {
        if file.is_file() && settings.database.add_file_if_present(&file, layer) {
            return;
        }
    }
}

impl Settings {
    /// The `-xnllanguage` option or its resource, else the environment's locale.
    pub(super) fn language(&self) -> Option<String> {
        (self.get(&LANGUAGE))
            .or_else(|| self.own_resource(LANGUAGE.name()))
            .or_else(|| self.environment.locale())
    }

    fn own_resource(&self, name: &str) -> Option<String> {
        let path = [self.application(), Level::named(&[name])];
        Some(self.database.get(&path)?.written().shown()).filter(|text| !text.is_empty())
    }

    /// The folders of this name inside `app-defaults`, along the toolkit's search path.
    pub fn app_defaults_folders(&self, name: &str) -> Vec<PathBuf> {
        let mut folders = system_files(self, name);
        folders.retain(|folder| folder.is_dir());
        folders
    }
}

fn user_files(settings: &Settings) -> Vec<PathBuf> {
    let environment = &settings.environment;
    let words = Substitutions::new(settings, settings.table.class, "");
    if let Some(path) = environment.variable("XUSERFILESEARCHPATH") {
        return words.expand(path.as_bytes());
    }
    let (customized, plain) = ("%L/%N%C:%l/%N%C:%N%C", "%L/%N:%l/%N:%N");
    let home = environment.home();
    let steps = match environment.variable("XAPPLRESDIR").map(Path::new) {
        folder @ Some(_) => vec![
            (folder, customized),
            (home, "%N%C"),
            (folder, plain),
            (home, "%N"),
        ],
        None => vec![(home, customized), (home, plain)],
    };
    let files = steps
        .into_iter()
        .filter_map(|(it, path)| Some(words.within(it?, path)));
    without_repeats(files.flatten())
}

fn system_files(settings: &Settings, name: &str) -> Vec<PathBuf> {
    let environment = &settings.environment;
    let words = Substitutions::new(settings, name, "app-defaults");
    let installed = environment.prefix.as_ref().map(|it| it.join("share/X11"));
    let system = SYSTEM_FOLDERS
        .iter()
        .filter(|_| environment.has_system_folders);
    // An administrator's /etc comes before what was installed.
    let mut folders: Vec<PathBuf> = system.map(PathBuf::from).collect();
    let after_etc = folders.len().min(1);
    folders.splice(after_etc..after_etc, installed);
    let standard = || {
        folders
            .iter()
            .flat_map(|it| words.within(it, IN_SYSTEM_FOLDER))
    };
    let Some(path) = environment.variable("XFILESEARCHPATH") else {
        return without_repeats(standard());
    };
    let expand = |file: PathBuf| match file.as_os_str().as_bytes() {
        b"%D" => standard().collect(),
        _ => vec![file],
    };
    without_repeats(words.expand(path.as_bytes()).into_iter().flat_map(expand))
}

/// What the `%` codes of a search path stand for.
struct Substitutions<'a> {
    name: &'a str,
    kind: &'a str,
    customization: String,
    language: String,
}

impl<'a> Substitutions<'a> {
    fn new(settings: &Settings, name: &'a str, kind: &'a str) -> Self {
        Self {
            name,
            kind,
            customization: settings.own_resource(CUSTOMIZATION).unwrap_or_default(),
            language: settings.language().unwrap_or_default(),
        }
    }

    fn within(&self, folder: &Path, path: &str) -> Vec<PathBuf> {
        let files = self.expand(path.as_bytes()).into_iter();
        // An empty %L leaves a slash in front.
        (files.map(|file| folder.join(file.strip_prefix("/").unwrap_or(&file)))).collect()
    }

    /// The files that a colon-separated path names. `%D`, the standard path, is left as it is.
    fn expand(&self, path: &[u8]) -> Vec<PathBuf> {
        let locale = Locale::parse(&self.language);
        let (mut files, mut file) = (Vec::new(), Vec::new());
        let mut bytes = path.iter().copied();
        while let Some(byte) = bytes.next() {
            match byte {
                b':' if file.is_empty() => files.push(self.name.into()),
                b':' => files.push(std::mem::take(&mut file)),
                b'%' => match bytes.next() {
                    Some(b'N') => file.extend(self.name.bytes()),
                    Some(b'T') => file.extend(self.kind.bytes()),
                    Some(b'C') => file.extend(self.customization.bytes()),
                    Some(b'L') => file.extend(self.language.bytes()),
                    Some(b'l') => file.extend(locale.language.bytes()),
                    Some(b't') => file.extend(locale.territory.bytes()),
                    Some(b'c') => file.extend(locale.codeset.bytes()),
                    Some(b'D') => file.extend(b"%D"),
                    Some(b'S') | None => {}
                    Some(other) => file.push(other),
                },
                _ => file.push(byte),
            }
        }
        files.push(file);
        (files
            .into_iter()
            .map(|file| OsString::from_vec(file).into()))
        .collect()
    }
}
