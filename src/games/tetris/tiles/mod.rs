//! Finding, reading and saving tile files.

mod format;

pub use format::{parse, print};

use std::path::{Path, PathBuf};

use super::rules::{KINDS, TileSet};
use crate::base::{Failure, Result, files, report};
use crate::host::CheckOutput;
use crate::settings::{DataFile, DataKind, SearchPath, Settings, stock_files};

/// A real file is a few hundred bytes.
const MAX_BYTES: u64 = 1 << 20;

pub static TILES: DataKind = DataKind {
    folders: &["xarcade/tiles"],
    suffix: ".dat",
    stock: stock_files![
        "tiles/standard.dat",
        "tiles/bricks.dat",
        "tiles/pebbles.dat",
        "tiles/pentominoes.dat",
        "tiles/splinters.dat",
    ],
};

/// Reads the set of this name from the current directory, the search path or the stock.
pub fn find(name: &Path, settings: &Settings) -> Result<TileSet> {
    let path = SearchPath::new(&TILES, settings.environment()).after([PathBuf::new()]);
    match path.find(name) {
        Some(file) => read(&file, |it| settings.report_fault(it)),
        // Reading it says what is wrong: a directory, or no permission.
        None if !matches!(name.try_exists(), Ok(false)) => {
            read(&DataFile::OnDisk(name.into()), report::warn)
        }
        None => {
            let stock: Vec<_> = TILES
                .stock
                .iter()
                .map(|it| DataFile::BuiltIn(it).name())
                .collect();
            let cause = format!(
                "no such tile file; the built-in sets are {}",
                stock.join(", ")
            );
            Err(Failure::in_file(name, cause))
        }
    }
}

/// Every set on the search path or in the stock.
pub fn list(settings: &Settings) -> Vec<DataFile> {
    SearchPath::new(&TILES, settings.environment()).list()
}

/// What to [`find`] a file on the search path by: its name, unless that would find another file in
/// the current directory.
pub fn short_name(file: &Path) -> PathBuf {
    let name = Path::new(file.file_name().unwrap_or_default());
    match files::find(name) {
        Some(here) if here.canonicalize().ok() != file.canonicalize().ok() => file.to_owned(),
        _ => name.to_owned(),
    }
}

pub fn is_built_in(name: &str) -> bool {
    (TILES.stock.iter()).any(|it| DataFile::BuiltIn(it).name() == name)
}

/// Where the player's own set of this name is, or would be.
pub fn own_file(name: &str, settings: &Settings) -> Result<PathBuf> {
    let no_home = || Failure::new("cannot save the tiles: there is no home directory");
    let share = settings.environment().data_home().ok_or_else(no_home)?;
    let file = share
        .join(TILES.folders[0])
        .join([name, TILES.suffix].concat());
    Ok(files::find(&file).unwrap_or(file))
}

pub fn save(file: &Path, tiles: &TileSet) -> Result<()> {
    files::replace(file, print(tiles).as_bytes()).map_err(|error| Failure::in_file(file, error))
}

/// For `xarcade check`. A file with surplus digits plays, so it is not faulty.
pub fn check(path: &Path) -> Result<CheckOutput> {
    let tiles = read(&DataFile::OnDisk(path.into()), report::warn)?;
    let cells = tiles.0.map(|shape| shape.cells().count().to_string());
    Ok(CheckOutput {
        summary: format!("{KINDS} pieces, of {} cells", cells.join(", ")),
        canonical: Some(print(&tiles)),
        is_faulty: false,
    })
}

/// Warns of surplus digits.
fn read(file: &DataFile, warn: impl Fn(Failure)) -> Result<TileSet> {
    let (tiles, warning) = parse(file.path(), &file.text(MAX_BYTES)?)?;
    warning.into_iter().for_each(warn);
    Ok(tiles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::games::tetris::rules::{PerKind, Shape};

    fn parsed(text: &str) -> Result<(TileSet, Option<Failure>)> {
        parse(Path::new("t.dat"), text)
    }

    fn settings() -> Settings {
        Settings::from_options(&crate::games::tetris::settings::TABLE, &[]).unwrap()
    }

    fn fault(text: &str) -> String {
        parsed(text).unwrap_err().to_string()
    }

    #[test]
    fn the_stock_sets_are_clean_and_differ() {
        let mut sets = Vec::new();
        for stock in TILES.stock {
            let (tiles, warning) = parsed(str::from_utf8(stock.bytes).unwrap()).unwrap();
            assert_eq!(warning, None, "{}", stock.path);
            assert!(!sets.contains(&tiles), "{}", stock.path);
            sets.push(tiles);
        }
        assert_eq!(sets[0], Shape::STANDARD);
    }

    #[test]
    fn the_original_file_is_read() {
        let Some(path) = crate::base::testing::sample("tiles/Tiles.dat") else {
            return;
        };
        let tiles = find(&path, &settings()).unwrap();
        assert_eq!(tiles.0[0].to_string(), "0010 1111 0010 0010");
        assert_eq!(tiles.0.map(|it| it.cells().count()), [7, 5, 2, 2, 5, 3, 3]);
    }

    #[test]
    fn faults_name_their_line_and_cause() {
        let good = print(&Shape::STANDARD);
        assert!(fault("no digits").starts_with("t.dat: too few digits: 0 of the 112"));
        assert!(fault(&good[..42]).starts_with("t.dat:9: too few digits: 32 of the 112"));
        assert!(
            fault(&good.replacen("0110", "011", 1)).starts_with("t.dat:2: too few digits: 111")
        );
        assert!(fault(&good.replacen("0100", "0000", 4)).starts_with("t.dat:6: piece 2 is empty"));
        let missing = find(Path::new("nowhere"), &settings()).unwrap_err();
        assert!(
            missing
                .to_string()
                .starts_with("nowhere: no such tile file")
        );
        let folder = find(Path::new("/"), &settings()).unwrap_err();
        assert_eq!(folder.to_string(), "/: not a regular file");
    }

    #[test]
    fn surplus_digits_warn_at_the_comment_that_holds_them() {
        let text = print(&Shape::STANDARD).replacen("\n\n", "\n; piece 1 ends\n", 1);
        let warning = parsed(&text).unwrap().1.unwrap().to_string();
        assert!(warning.starts_with("t.dat:5: too many digits: only the first 112 of 113"));
    }

    #[test]
    fn any_set_survives_printing_and_any_comments() {
        let rng = &mut Rng::new(0);
        for _ in 0..200 {
            let shape = |()| Shape::from_bits(1 + rng.below(0xffff) as u16).unwrap();
            let tiles = PerKind([(); KINDS].map(shape));
            let noise = ["", "", " ", "\t", "\n", "; é 23456789", "\0"];
            let noisy = |digit| format!("{digit}{}", rng.pick(&noise).unwrap());
            let text: String = print(&tiles).chars().map(noisy).collect();
            assert_eq!(parsed(&text).unwrap(), (tiles, None));
        }
    }
}
