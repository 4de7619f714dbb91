//! Finds game types and themes by name. One faulty file never hides the others.

use crate::base::{Failure, Result, report};
use crate::settings::{DataFile, DataKind, Environment, Origin, SearchPath, Setting, Settings};

/// What a data file of some kind holds.
pub trait Content: Sized {
    const KIND: &'static DataKind;
    /// Where today's GNOME Robots keeps its own, under a `share` directory.
    const GNOME_FOLDER: &'static str;
    /// Names that the kind's folders also hold for other purposes.
    const IGNORED_NAMES: &'static [&'static str] = &[];

    /// `warn` hears of what is odd but does not stop the file loading.
    fn load(file: &DataFile, warn: impl FnMut(Failure)) -> Result<Self>;

    fn search_path(environment: &Environment) -> SearchPath {
        SearchPath::new(Self::KIND, environment).falling_back_on(Self::GNOME_FOLDER, environment)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named<T> {
    /// The file's name without its suffix.
    pub name: String,
    pub content: T,
}

impl<T: Content> Named<T> {
    fn load(file: &DataFile, warn: impl FnMut(Failure)) -> Result<Self> {
        let (name, content) = (file.name(), T::load(file, warn)?);
        Ok(Self { name, content })
    }

    pub fn stock(name: &str) -> Option<Self> {
        let mut files = T::KIND.stock.iter().map(DataFile::BuiltIn);
        Self::load(&files.find(|file| file.name() == name)?, drop).ok()
    }

    /// The one that a setting names. A bad option is refused; a bad resource or preference warns
    /// and gives the default.
    pub fn chosen(settings: &Settings, setting: &Setting<String>) -> Result<Self> {
        let path = T::search_path(settings.environment());
        let name = settings.get(setting);
        let name = name.trim();
        let file = path
            .find(name)
            .or_else(|| path.find(name.replace(' ', "_")));
        let warn = |warning: Failure| settings.report_fault(warning.to_string());
        match file.map(|file| Self::load(&file, warn)) {
            Some(Ok(found)) => return Ok(found),
            Some(Err(fault)) if matches!(settings.origin(setting), Origin::Option(_)) => {
                return Err(fault);
            }
            Some(Err(fault)) => settings.report_fault(format!("{fault}; using the default")),
            None => {
                let names: Vec<String> = listed::<T>(&path).map(|file| file.name()).collect();
                let expected = format!("{} or the path of a file", names.join(", "));
                settings.refuse(setting, &expected)?;
            }
        }
        Self::stock(&setting.default()).ok_or_else(|| Failure::new("the default is not built in"))
    }
}

/// A file's name as people see it.
pub fn title(name: &str) -> String {
    report::printable(name).replace('_', " ")
}

/// Every file of one kind that loads, by name, and why the others do not.
pub struct Collection<T> {
    pub items: Vec<Named<T>>,
    pub faults: Vec<Failure>,
    pub warnings: Vec<Failure>,
}

impl<T: Content> Collection<T> {
    pub fn gather(environment: &Environment) -> Self {
        let (mut items, mut faults, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
        for file in listed::<T>(&T::search_path(environment)) {
            match Named::load(&file, |warning| warnings.push(warning)) {
                Ok(item) => items.push(item),
                Err(fault) => {
                    faults.push(fault);
                    items.extend(Named::stock(&file.name()));
                }
            }
        }
        Self {
            items,
            faults,
            warnings,
        }
    }
}

fn listed<T: Content>(path: &SearchPath) -> impl Iterator<Item = DataFile> {
    let files = path.list().into_iter();
    files.filter(|file| !T::IGNORED_NAMES.contains(&file.name().as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::files;
    use crate::games::robots::game_types::stock_rules;
    use crate::games::robots::rules::RuleSet;
    use crate::games::robots::sheet::Sheet;
    use crate::games::robots::{cfg, themes};

    fn gather<T: Content>(contents: &[(&str, &[u8])]) -> (Vec<String>, Vec<String>) {
        let share = tempfile::tempdir().unwrap();
        for (path, bytes) in contents {
            files::replace(&share.path().join(path), bytes).unwrap();
        }
        let collection =
            Collection::<T>::gather(&Environment::with([("XDG_DATA_DIRS", share.path())]));
        let names = collection.items.into_iter().map(|item| item.name).collect();
        (
            names,
            collection.faults.iter().map(Failure::to_string).collect(),
        )
    }

    #[test]
    fn extra_games_are_found_and_faulty_ones_reported() {
        let good = cfg::print(&stock_rules("robots2"));
        let (names, faults) = gather::<RuleSet>(&[
            ("gnobots2/a_1999.cfg", good.as_bytes()),
            ("xarcade/robot-configs/b.cfg", good.as_bytes()),
            ("gnobots2/c.cfg", good.replace("moveable", "#").as_bytes()),
            ("gnobots2/nightmare.cfg", b"\nscore_type1=x"),
        ]);
        assert_eq!(names[..4], ["a_1999", "b", "classic_robots", "nightmare"]);
        assert_eq!((names.len(), faults.len()), (7, 2));
        assert!(faults[0].ends_with("c.cfg:18: the file ends without setting moveable_heaps"));
        assert!(faults[1].contains("nightmare.cfg:2: score_type1"));
    }

    #[test]
    fn gnomes_files_are_found_but_never_take_our_names() {
        let (rules, sheet) = (cfg::print(&stock_rules("robots2")), themes::STOCK[0].bytes);
        let (names, faults) = gather::<RuleSet>(&[
            ("gnome-robots/games/a.cfg", rules.as_bytes()),
            ("gnome-robots/games/nightmare.cfg", b"never read"),
        ]);
        assert_eq!((&*names[0], names.len(), faults.len()), ("a", 6, 0));
        let (names, faults) = gather::<Sheet>(&[
            ("gnome-robots/themes/cows.png", sheet),
            ("gnome-robots/themes/robots.png", b"never read"),
            ("gnome-robots/themes/ufo.svg", b"<svg/>"),
        ]);
        assert_eq!(names, ["cows", "garden", "haunted", "reef", "robots"]);
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn the_originals_bubbles_are_passed_over_in_silence() {
        let (names, faults) = gather::<Sheet>(&[
            ("pixmaps/gnobots2/eggs.png", themes::STOCK[0].bytes),
            ("pixmaps/gnobots2/yahoo.png", b""),
            ("pixmaps/gnobots2/aieee.png", b""),
            ("pixmaps/gnobots2/splat.png", b""),
        ]);
        assert_eq!(names, ["eggs", "garden", "haunted", "reef", "robots"]);
        assert_eq!(faults, [""; 0]);
    }
}
