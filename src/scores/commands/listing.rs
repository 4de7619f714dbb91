//! What `-scores` prints, for people and for scripts.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::edit::Dropped;
use crate::base::report;
use crate::scores::tables::group;
use crate::scores::{Category, Entry, Name, Table, Tables};

pub const JSON_VERSION: u32 = 1;

const LOGIN_WIDTH: usize = 12;

struct Section<'a> {
    category: &'a Category,
    table: Table,
    entries: Vec<&'a Entry>,
}

/// The tables that the game lists, empty ones too.
fn sections(tables: &Tables) -> Vec<Section<'_>> {
    let (shared, personal) = (group(&tables.shared), group(&tables.personal));
    let mut sections = Vec::new();
    for category in tables.categories() {
        for &table in tables.kinds(category) {
            let source = if table == Table::Personal {
                &personal
            } else {
                &shared
            };
            let entries = source.get(category).into_iter().flatten();
            sections.push(Section {
                category,
                table,
                entries: tables.select(entries.copied(), table),
            });
        }
    }
    sections
}

pub fn text(tables: &Tables) -> String {
    if let Some(listing) = tables.spec.listing {
        return listing(tables);
    }
    let names = tables.shown_names();
    let name = |entry: &Entry, table| names.of(entry, table);
    sections_text(tables, "Name", name)
}

/// The same layout for every game, with a column of logins.
pub fn text_with_logins(tables: &Tables) -> String {
    let login = |entry: &Entry, table| match table {
        Table::Personal => tables.player.login.to_string(),
        Table::AllTime | Table::Today => tables.login_or_uid(entry).unwrap_or("-".into()),
    };
    let cells = |login: &str, name: &str| format!("{login:LOGIN_WIDTH$} {name}");
    sections_text(tables, &cells("Login", "Name"), |entry, table| {
        cells(
            &login(entry, table),
            &name(tables, table, entry).to_string(),
        )
    })
}

/// `last` gives the rest of an entry's line, after its date.
fn sections_text(tables: &Tables, heading: &str, last: impl Fn(&Entry, Table) -> String) -> String {
    let mut sections = sections(tables);
    sections.retain(|section| !section.entries.is_empty());
    if sections.is_empty() {
        return "No scores yet.\n".into();
    }
    let text = |it: &Section| section_text(tables, it, heading, |entry| last(entry, it.table));
    sections.iter().map(text).collect::<Vec<_>>().join("\n")
}

fn section_text(
    tables: &Tables,
    section: &Section,
    heading: &str,
    last: impl Fn(&Entry) -> String,
) -> String {
    let kind = match section.table {
        Table::AllTime => "Best of all time",
        Table::Today => "Best of today",
        Table::Personal => "Personal best",
    };
    let mut text = match tables.label(section.category) {
        title if title.is_empty() => format!("{kind}\n"),
        title => format!("{kind}: {title}\n"),
    };
    let columns = tables.spec.columns_of(section.category);
    let dated = section.entries.iter().any(|entry| entry.stamp.is_some());
    let mut row = |rank: &str, cells: Vec<String>, date: &str, name: &str| {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>8}")).collect();
        let date = if dated {
            format!("  {date:10}")
        } else {
            String::new()
        };
        text += &format!("{rank:>4}{cells}{date}  {name}\n");
    };
    let headings = columns
        .iter()
        .map(|it| it.heading.english.to_owned())
        .collect();
    row("", headings, "Date", heading);
    for (rank, entry) in (1..).zip(&section.entries) {
        let cells = (columns.iter().enumerate()).map(|(at, column)| column.text(entry.value(at)));
        let (date, name) = (tables.date(entry), last(entry));
        row(&format!("{rank}."), cells.collect(), &date, &name);
    }
    text
}

pub fn json(tables: &Tables, file: &Path) -> Value {
    let table = |section: &Section| {
        let entries = (1..).zip(&section.entries);
        let entries = entries.map(|(rank, entry)| entry_json(tables, section.table, rank, entry));
        json!({
            "table": match section.table {
                Table::AllTime => "all-time",
                Table::Today => "today",
                Table::Personal => "personal",
            },
            "category": section.category.to_string(),
            "title": tables.title(section.category),
            "label": tables.label(section.category),
            "entries": entries.collect::<Vec<_>>(),
        })
    };
    json!({
        "version": JSON_VERSION,
        "game": tables.spec.name,
        "file": report::printable(&file.to_string_lossy()),
        "player": tables.player.name.to_string(),
        "tables": sections(tables).iter().map(table).collect::<Vec<_>>(),
    })
}

/// The layout may store a label where a personal entry's name would be.
fn name(tables: &Tables, table: Table, entry: &Entry) -> Name {
    let time = tables.clock.local(entry.stamp.unwrap_or_default());
    match table == Table::Personal && tables.spec.layout.personal_label(time).is_some() {
        true => tables.holder(&entry.category),
        false => entry.name.clone(),
    }
}

fn entry_json(tables: &Tables, table: Table, rank: u32, entry: &Entry) -> Value {
    let mut json = entry_fields(tables, entry);
    json["rank"] = json!(rank);
    json["name"] = json!(name(tables, table, entry).to_string());
    json["recording"] = json!(tables.recording(entry).map(Path::to_string_lossy));
    if table == Table::Personal {
        json["uid"] = json!(tables.player.uid);
        json["login"] = json!(tables.player.login.to_string());
    }
    json
}

fn entry_fields(tables: &Tables, entry: &Entry) -> Value {
    let common = [
        ("name", json!(entry.name.to_string())),
        ("uid", json!(entry.owner.uid())),
        ("stamp", json!(entry.stamp)),
        ("date", json!(entry.stamp.map(|_| tables.date(entry)))),
    ];
    let login = tables
        .login(entry)
        .map(|it| ("login", json!(it.to_string())));
    let columns = tables.spec.columns_of(&entry.category).iter().enumerate();
    let values = columns.map(|(at, column)| (column.key, json!(entry.value(at))));
    let fields = common.into_iter().chain(login).chain(values);
    let fields = fields.map(|(key, it)| (key.into(), it));
    Value::Object(fields.collect::<Map<_, _>>())
}

fn each(dropped: &[Dropped]) -> impl Iterator<Item = (&'static str, &Entry)> {
    let shared = dropped.iter().flat_map(|it| &it.shared);
    let personal = dropped.iter().flat_map(|it| &it.personal);
    (shared.map(|it| ("shared", it))).chain(personal.map(|it| ("personal", it)))
}

/// A line for each entry.
pub fn dropped_text(tables: &Tables, dropped: &[Dropped]) -> String {
    let line = |(file, entry)| format!("  {file:8}  {}\n", tables.describe(entry));
    each(dropped).map(line).collect()
}

pub fn dropped_json(tables: &Tables, dropped: &[Dropped]) -> Value {
    let item = |(file, entry)| {
        let mut json = tables.entry_json(entry);
        json["table"] = json!(file);
        json
    };
    each(dropped).map(item).collect()
}

impl Tables {
    /// An entry on one line that stands by itself.
    pub fn describe(&self, entry: &Entry) -> String {
        let who = match self.login_or_uid(entry) {
            Some(login) => format!("{} ({login})", entry.name),
            None => entry.name.to_string(),
        };
        let values = self.spec.describe(entry);
        let mut parts = vec![self.date(entry), self.label(&entry.category), values, who];
        parts.retain(|part| !part.is_empty());
        parts.join("  ")
    }

    /// An entry as a JSON object that stands by itself.
    pub fn entry_json(&self, entry: &Entry) -> Value {
        let mut json = entry_fields(self, entry);
        json["category"] = json!(entry.category.to_string());
        json
    }
}
