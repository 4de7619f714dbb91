//! Finding garden files, following their includes, and reporting their faults.

use std::borrow::Cow;
use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::Garden;
use super::parse::{Item, Items};
use crate::base::files;

pub const MAX_GARDENS: usize = 64;
const MAX_DEPTH: usize = 16;
/// These two hold for a file and all that it includes, so that includes cannot multiply the work.
pub const MAX_BYTES: u64 = 1 << 20;
const MAX_INCLUDES: usize = 256;
const MAX_FAULTS: usize = 100;
pub const SUFFIX: &str = "gdn";

/// The garden files that are built in, by name. The first is the default.
pub const STOCK: [(&str, &str); 3] = [
    ("digits.gdn", include_str!("../../../../gardens/digits.gdn")),
    (
        "alphabet.gdn",
        include_str!("../../../../gardens/alphabet.gdn"),
    ),
    ("puzzle.gdn", include_str!("../../../../gardens/puzzle.gdn")),
];

/// The gardens that could be read, and a line for each fault, as `file:line: cause`.
#[derive(Debug, Default)]
pub struct Loaded {
    pub gardens: Vec<Garden>,
    pub faults: Vec<String>,
}

impl Loaded {
    /// Looks for `name` in the current folder, then in `folders`, then among the built-in files.
    pub fn search(name: impl AsRef<Path>, folders: &[PathBuf]) -> Self {
        let name = name.as_ref();
        match find(name, Path::new(""), folders) {
            Some(source) => Loader::run(source, folders),
            None => Self {
                gardens: Vec::new(),
                faults: vec![not_found(name)],
            },
        }
    }

    /// Reads exactly this file. Only its includes are looked for in `folders`.
    pub fn open(path: &Path, folders: &[PathBuf]) -> Self {
        Loader::run(Source::File(path.to_owned()), folders)
    }

    /// Reads a text that is in no file.
    pub fn parse(name: &str, text: &str) -> Self {
        Loader::run(Source::Text { name, text }, &[])
    }
}

pub fn default_gardens() -> Vec<Garden> {
    super::built_in(0).to_vec()
}

pub enum Source<'a> {
    File(PathBuf),
    Text { name: &'a str, text: &'a str },
}

/// Looks for `name` in `beside`, then in `folders`, then among the built-in files.
pub fn find(name: &Path, beside: &Path, folders: &[PathBuf]) -> Option<Source<'static>> {
    let suffixed = name.with_added_extension(SUFFIX);
    let stock = |&(name, text)| Source::Text { name, text };
    if name.as_os_str().is_empty() {
        return STOCK.first().map(stock);
    }
    let near = [beside.join(&suffixed), beside.join(name)];
    let far = folders
        .iter()
        .flat_map(|folder| [folder.join(name), folder.join(&suffixed)]);
    let file = near.into_iter().chain(far).find_map(|it| files::find(&it));
    let is_named = |own: &str, name: &Path| {
        name.parent() == Some(Path::new("")) && files::is_same_name(own.as_ref(), name)
    };
    let built_in = (STOCK.iter()).find(|(own, _)| is_named(own, name) || is_named(own, &suffixed));
    file.map(Source::File).or(built_in.map(stock))
}

fn not_found(name: &Path) -> String {
    let name = name.display();
    format!("{name}: No such file, with or without .{SUFFIX}, on the garden search path")
}

/// A file that is being read.
struct OpenFile {
    name: String,
    /// Tells a file from another by the same name, and from a link to it.
    identity: Option<PathBuf>,
    /// The line at hand.
    line: usize,
}

struct Loader<'a> {
    folders: &'a [PathBuf],
    loaded: Loaded,
    /// Outermost first.
    open: Vec<OpenFile>,
    bytes_left: u64,
    includes: usize,
    /// A limit was passed, and nothing more is read.
    stopped: bool,
}

impl<'a> Loader<'a> {
    fn run(source: Source, folders: &'a [PathBuf]) -> Loaded {
        let mut loader = Self {
            folders,
            loaded: Loaded::default(),
            open: Vec::new(),
            bytes_left: MAX_BYTES,
            includes: 0,
            stopped: false,
        };
        loader.read(&source);
        loader.loaded
    }

    fn fault(&mut self, cause: impl Display) {
        let faults = &mut self.loaded.faults;
        if faults.len() == MAX_FAULTS {
            faults.push(format!(
                "more than {MAX_FAULTS} faults; the rest are not shown"
            ));
        }
        if faults.len() > MAX_FAULTS {
            return;
        }
        let place = |file: &OpenFile| format!("{}:{}", file.name, file.line);
        let mut places = self.open.iter().rev().map(place);
        let start = places.next().map(|place| place + ": ").unwrap_or_default();
        let chain: String = places.map(|at| format!(", included from {at}")).collect();
        faults.push(format!("{start}{cause}{chain}"));
    }

    fn move_to(&mut self, line: usize) {
        if let Some(file) = self.open.last_mut() {
            file.line = line;
        }
    }

    fn stop(&mut self, cause: impl Display) {
        self.fault(format_args!("{cause}; the rest is not read"));
        self.stopped = true;
    }

    fn text_of(&mut self, path: &Path) -> io::Result<String> {
        let text = files::read_text(path, self.bytes_left)?;
        self.bytes_left = self.bytes_left.saturating_sub(text.len() as u64);
        Ok(text)
    }

    fn read(&mut self, source: &Source) {
        let (name, identity, text, folder) = match source {
            Source::Text { name, text } => (name.to_string(), None, Cow::from(*text), None),
            Source::File(path) => {
                let (name, identity) = (path.display().to_string(), path.canonicalize().ok());
                if identity.is_some() && self.open.iter().any(|file| file.identity == identity) {
                    return self.fault(format_args!("Include cycle: {name} is already being read"));
                }
                match self.text_of(path) {
                    Ok(text) => (name, identity, Cow::from(text), path.parent()),
                    Err(error) => return self.fault(format_args!("{name}: {error}")),
                }
            }
        };
        let line = 0;
        self.open.push(OpenFile {
            name,
            identity,
            line,
        });
        self.read_items(&text, folder.unwrap_or(Path::new("")));
        self.open.pop();
    }

    fn read_items(&mut self, text: &str, folder: &Path) {
        let mut gardens_seen = 0;
        let mut label = |lines: &RangeInclusive<usize>| {
            gardens_seen += 1;
            let (first, last) = (lines.start(), lines.end());
            format!("garden {gardens_seen} (lines {first}-{last})")
        };
        let mut items = Items::new(text);
        while !self.stopped
            && let Some(item) = items.next()
        {
            match item {
                Item::Garden { lines, .. } if self.loaded.gardens.len() == MAX_GARDENS => {
                    self.move_to(*lines.start());
                    self.stop(format_args!("More than {MAX_GARDENS} gardens"));
                }
                Item::Garden {
                    raw,
                    lines,
                    row_lines,
                } => {
                    let ((garden, flaws), label) = (raw.repair(), label(&lines));
                    for flaw in flaws {
                        self.move_to(
                            flaw.coord()
                                .map_or(*lines.end(), |coord| row_lines[coord.row]),
                        );
                        self.fault(format_args!("{} in {label}", flaw.fault()));
                    }
                    self.loaded.gardens.push(garden);
                }
                Item::BrokenGarden { line, lines, cause } => {
                    self.move_to(line);
                    self.fault(format_args!("{cause}; {} is dropped", label(&lines)));
                }
                Item::Comment => {}
                Item::Stray { line, cause } => {
                    self.move_to(line);
                    self.fault(cause);
                }
                Item::Include { line, name } => {
                    self.move_to(line);
                    self.include(Path::new(&name), folder);
                }
            }
        }
    }

    fn include(&mut self, name: &Path, beside: &Path) {
        self.includes += 1;
        if self.includes > MAX_INCLUDES {
            self.stop(format_args!("More than {MAX_INCLUDES} includes"));
        } else if self.open.len() > MAX_DEPTH {
            self.fault(format_args!(
                "Includes are nested more than {MAX_DEPTH} deep"
            ));
        } else if let Some(source) = find(name, beside, self.folders) {
            self.read(&source);
        } else {
            self.fault(not_found(name));
        }
    }
}
