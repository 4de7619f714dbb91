//! Writes the parts of `man/` and `app-defaults/` that come from a table, and checks the table.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::{colours, comment, resource_line, wrap_columns};
use crate::settings::palette::Palette;
use crate::settings::setting::{Argument, Written};
use crate::settings::table::{Row, Table};
use crate::settings::value::Value;

const BEGIN: &str = ".\\\" begin generated options\n";
const END: &str = ".\\\" end generated options\n";
/// mandoc complains of input lines longer than 80 bytes, and escapes lengthen them.
const MAN_WIDTH: usize = 68;

/// Fails a test if the table is unsound, or if `app-defaults/CLASS` or the generated part of
/// `man/NAME.6` is stale. With `XARCADE_BLESS=1` it rewrites those instead.
///
/// The man page needs these two lines, under a heading such as `.SH OPTIONS AND RESOURCES`:
///
/// ```text
/// .\" begin generated options
/// .\" end generated options
/// ```
pub fn assert_table_and_files_agree(table: &'static Table) {
    assert_tables_and_files_agree(table, &[]);
}

/// The same, for a game whose resource class has `others` in it. The app-defaults file ends with
/// the resources that only they read.
pub fn assert_tables_and_files_agree(table: &'static Table, others: &[&'static Table]) {
    let mut text = app_defaults(table);
    assert_man_page_is_current(table);
    for other in others {
        assert_man_page_is_current(other);
        let is_shared = |row: &Row| table.rows().iter().any(|it| it.name() == row.name());
        let mut rows = other.rows();
        rows.retain(|row| !is_shared(row));
        text += &resource_entries(other.name, rows);
    }
    assert_current(&root().join("app-defaults").join(table.class), &text);
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn assert_man_page_is_current(table: &'static Table) {
    assert_sound(table);
    let path = root().join(format!("man/{}.6", table.name));
    let page = fs::read_to_string(&path).unwrap_or_default();
    let (Some((before, _)), Some((_, after))) = (page.split_once(BEGIN), page.split_once(END))
    else {
        panic!("{} needs the lines\n{BEGIN}{END}", path.display());
    };
    assert!(
        before.contains("\n.SH OPTIONS"),
        "{} lists its options under another heading",
        path.display()
    );
    assert_current(
        &path,
        &[before, BEGIN, &man_options(table), END, after].concat(),
    );
}

fn assert_current(path: &Path, wanted: &str) {
    if fs::read_to_string(path).is_ok_and(|text| text == wanted) {
        return;
    }
    let may_rewrite = std::env::var_os("XARCADE_BLESS").is_some_and(|value| value == "1");
    assert!(
        may_rewrite,
        "{} is stale: run this test with XARCADE_BLESS=1",
        path.display()
    );
    crate::base::files::replace(path, wanted.as_bytes()).unwrap();
}

pub(in crate::settings) fn assert_sound(table: &'static Table) {
    let (mut words, mut names) = (BTreeSet::new(), BTreeSet::new());
    for row in table.rows() {
        let (name, setting) = (row.name(), row.setting);
        let reads = |text: &str| setting.canonical(&Written::stored(text));
        let default = setting.default_text();
        assert_eq!(reads(&default), Some(default), "the default of {name}");
        assert!(
            row.help().ends_with('.'),
            "the help of {name} is no sentence"
        );
        for alias in row.resource_names() {
            // A resource may share its name with an option that has none, such as -name.
            let is_new = names.insert((alias, row.has_resource()));
            assert!(is_new, "two settings are named {alias}");
        }
        for spelling in row.spellings() {
            let word = spelling.word;
            assert!(word.starts_with(['-', '+']), "{word} is no option");
            assert!(words.insert(word), "{word} is declared twice");
            if let Argument::Implied(value) = spelling.argument {
                assert!(reads(value).is_some(), "{word} sets the bad value {value}");
            }
        }
    }
    for word in table.original_options.iter().chain(table.matched_first) {
        assert!(words.contains(word), "{word} is not declared");
    }
    if let Some(palette) = table.palette {
        for colour in (palette.colours)() {
            assert_eq!(
                colour.defaults.len(),
                palette.variants.len(),
                "{}",
                colour.class
            );
        }
    }
}

/// Every line is a comment, so that the file never outranks an entry of the user's.
pub(in crate::settings) fn app_defaults(table: &'static Table) -> String {
    let Table { name, class, .. } = table;
    let mut text = comment(&format!(
        "The resources of {name}(6), each with its default. To change one, copy its line to \
         ~/.Xresources without the exclamation mark."
    ));
    text += &resource_entries(class, table.rows());
    if let Some(palette) = table.palette {
        text += "\n!!! Colours\n";
        for colour in (palette.colours)() {
            text += &format!("\n{}", comment(&format!("The colour of {}.", colour.help)));
            text.extend(
                colours::lines(class, palette, &colour)
                    .iter()
                    .map(|it| format!("!{it}")),
            );
        }
    }
    text
}

fn resource_entries(application: &str, mut rows: Vec<Row>) -> String {
    let mut text = String::new();
    rows.retain(|row| row.has_resource());
    for group in rows.chunk_by(|one, next| one.group == next.group) {
        text += &format!("\n!!! {}\n", group[0].group);
        for row in group {
            let help = format!("{} {}", row.help(), row.values().unwrap_or_default());
            let line = resource_line(
                &format!("!{application}.{}", row.name()),
                row.setting.default_text(),
            );
            text += &format!("\n{}{line}", comment(&help));
        }
    }
    text
}

pub(in crate::settings) fn man_options(table: &'static Table) -> String {
    let mut text = String::new();
    for group in table.rows().chunk_by(|one, next| one.group == next.group) {
        text += &format!(".SS {}\n", roff(group[0].group));
        text.extend(group.iter().map(|row| man_entry(*row)));
    }
    text + &table.palette.map(man_colours).unwrap_or_default()
}

fn man_entry(row: Row) -> String {
    let bold = |word: &str| format!("\\fB{}\\fR", roff(word));
    let spellings = row.spellings().map(|spelling| match spelling.argument {
        Argument::Follows(value) => format!("{} \\fI{}\\fR", bold(spelling.word), roff(value)),
        Argument::Implied(_) => bold(spelling.word),
    });
    let options = spellings.collect::<Vec<_>>().join(", ");
    let names: Vec<_> = row.resource_names().into_iter().map(bold).collect();
    let resource = names.join(" or ");
    let tag = match (options.is_empty(), row.has_resource()) {
        (true, _) => format!("resource {resource}"),
        (false, true) => format!("{options} (resource {resource})"),
        (false, false) => options,
    };
    format!(".TP\n{tag}\n{}", man_prose(&row.full_help()))
}

fn man_colours(palette: &Palette) -> String {
    let variants: Vec<_> = palette.variants.iter().map(|it| it.join(".")).collect();
    let mut text = ".SS Colour resources\n".to_owned();
    text += &man_prose(&format!(
        "The defaults are for {}, in that order. A dash marks a colour that is not used.",
        variants.join(", ")
    ));
    for colour in (palette.colours)() {
        let classes: Vec<_> = [colour.class].into_iter().chain(colour.alias).collect();
        let shown = (colour.defaults.iter()).map(|it| it.map_or("\\-".to_owned(), |it| it.show()));
        let (classes, defaults) = (
            classes.join("\\fR or \\fB"),
            shown.collect::<Vec<_>>().join(", "),
        );
        text += &format!(".TP\n\\fB{classes}\\fR [{defaults}]\n");
        text += &man_prose(&format!("The colour of {}.", colour.help));
    }
    text
}

/// One sentence to a line, as roff wants.
fn man_prose(text: &str) -> String {
    let lines = text
        .split_inclusive(". ")
        .flat_map(|sentence| wrap_columns(sentence, MAN_WIDTH));
    let guard = |line: &str| {
        if line.starts_with(['.', '\'']) {
            "\\&"
        } else {
            ""
        }
    };
    lines
        .map(|line| format!("{}{}\n", guard(&line), roff(&line)))
        .collect()
}

fn roff(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '\\' => "\\e".to_owned(),
        '-' => "\\-".to_owned(),
        '~' => "\\(ti".to_owned(),
        _ if character.is_ascii() => character.to_string(),
        _ => format!("\\[u{:04X}]", u32::from(character)),
    });
    escaped.collect()
}
