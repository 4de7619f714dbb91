//! Desktop entries and their icons, by the freedesktop.org specifications.

use std::path::Path;

use super::contents::Item;
use crate::base::{Failure, Result};
use crate::cli::launcher;
use crate::gfx::{Picture, Size};
use crate::host::Program;

pub const ICON_THEME: &str = "share/icons/hicolor";
const ICON_SIDES: [i32; 3] = [48, 96, 192];

pub struct Entry {
    /// Names the entry and its icon. It differs from the ones that the originals' packages use.
    id: String,
    command: &'static str,
    title: &'static str,
    summary: &'static str,
    genre: &'static str,
    class: &'static str,
    icon: Picture,
}

impl Entry {
    pub fn of_game(program: &Program) -> Self {
        Self {
            id: format!("xarcade-{}", program.table.name),
            command: program.table.name,
            title: program.title,
            summary: program.showcase.summary.english,
            genre: program.showcase.genre,
            // A class that is another program's would give this one's windows the wrong icon.
            class: match program.table.class.eq_ignore_ascii_case(program.table.name) {
                true => program.table.class,
                false => program.table.name,
            },
            icon: (program.icon)(),
        }
    }

    pub fn of_launcher() -> Self {
        Self {
            id: launcher::TABLE.name.to_owned(),
            command: launcher::TABLE.name,
            title: launcher::TITLE,
            summary: launcher::SUMMARY,
            genre: "ArcadeGame",
            class: launcher::TABLE.class,
            icon: launcher::icon(),
        }
    }

    /// `bindir` is the full path of the folder that has the commands.
    pub fn items(&self, bindir: &Path) -> Result<Vec<Item>> {
        let (id, text) = (&self.id, self.text(bindir)?.into_bytes());
        let mut items = vec![Item::file(format!("share/applications/{id}.desktop"), text)];
        for side in ICON_SIDES {
            let path = format!("{ICON_THEME}/{side}x{side}/apps/{id}.png");
            let file = squared(&self.icon, side).to_png().map_err(Failure::new)?;
            items.push(Item::file(path, file));
        }
        Ok(items)
    }

    /// The command has its full path, since a desktop's PATH seldom has a private prefix.
    fn text(&self, bindir: &Path) -> Result<String> {
        let program = bindir.join(self.command);
        let program =
            (program.to_str().filter(|it| !it.contains(char::is_control))).ok_or_else(|| {
                Failure::in_file(bindir, "the commands' folder must be printable UTF-8")
            })?;
        let Self {
            id,
            title,
            genre,
            class,
            ..
        } = self;
        Ok(format!(
            "[Desktop Entry]\nType=Application\nName={title}\nComment={}\nExec={}\nIcon={id}\n\
             Terminal=false\nCategories=Game;{genre};\nKeywords=xarcade;{};retro;\n\
             StartupNotify=false\nStartupWMClass={class}\n",
            self.summary.trim_end_matches('.'),
            exec_word(program),
            self.command,
        ))
    }
}

/// Quoted for the `Exec` key, then escaped as any value is.
fn exec_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/._-+".contains(c);
    if word.chars().all(is_plain) {
        return word.to_owned();
    }
    let escaped = word.chars().map(|c| match c {
        '\\' => r"\\\\".to_owned(),
        '"' | '`' | '$' => format!(r"\\{c}"),
        '%' => "%%".to_owned(),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// Enlarged by a whole factor, which keeps pixel art crisp, and centred.
fn squared(icon: &Picture, side: i32) -> Picture {
    let (size, square) = (icon.size(), Size::new(side, side));
    let enlarged = icon.resized(match side / size.width.max(size.height) {
        0 => square,
        factor => size * factor,
    });
    enlarged.cropped(enlarged.size().rect().centred(square))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_awkward_path_is_quoted() {
        assert_eq!(exec_word("/opt/x-1.0/bin/a"), "/opt/x-1.0/bin/a");
        assert_eq!(exec_word(r#"/a b/$"\%"#), r#""/a b/\\$\\"\\\\%%""#);
    }
}
