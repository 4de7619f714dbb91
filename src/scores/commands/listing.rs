//! What `-scores` prints, for people and for scripts.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::base::report;
use crate::scores::tables::group;
use crate::scores::{Category, Entry, Table, Tables};

const JSON_VERSION: u32 = 1;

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
    let mut sections = sections(tables);
    sections.retain(|section| !section.entries.is_empty());
    if sections.is_empty() {
        return "No scores yet.\n".into();
    }
    let texts: Vec<_> = sections.iter().map(|it| section_text(tables, it)).collect();
    texts.join("\n")
}

fn section_text(tables: &Tables, section: &Section) -> String {
    let kind = match section.table {
        Table::AllTime => "Best of all time",
        Table::Today => "Best of today",
        Table::Personal => "Personal best",
    };
    let mut text = match tables.title(section.category) {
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
    let headings = columns.iter().map(|it| it.heading.to_owned()).collect();
    row("", headings, "Date", "Name");
    for (rank, entry) in (1..).zip(&section.entries) {
        let cells = (columns.iter().enumerate()).map(|(at, column)| column.text(entry.value(at)));
        let (date, name) = (tables.date(entry), entry.name.to_string());
        row(&format!("{rank}."), cells.collect(), &date, &name);
    }
    text
}

pub fn json(tables: &Tables, file: &Path) -> String {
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
            "entries": entries.collect::<Vec<_>>(),
        })
    };
    let listing = json!({
        "version": JSON_VERSION,
        "game": tables.spec.name,
        "file": report::printable(&file.to_string_lossy()),
        "player": tables.player.name.to_string(),
        "tables": sections(tables).iter().map(table).collect::<Vec<_>>(),
    });
    format!("{listing:#}\n")
}

fn entry_json(tables: &Tables, table: Table, rank: u32, entry: &Entry) -> Value {
    let personal = table == Table::Personal;
    // The layout may store a label where the name would be.
    let time = tables.clock.local(entry.stamp.unwrap_or_default());
    let labelled = personal && tables.spec.layout.personal_label(time).is_some();
    let name = if labelled {
        &tables.player.name
    } else {
        &entry.name
    };
    let uid = personal.then_some(tables.player.uid).or(entry.owner);
    let recording = tables.recording(entry).map(Path::to_string_lossy);
    let common = [
        ("rank", json!(rank)),
        ("name", json!(name.to_string())),
        ("uid", json!(uid)),
        ("stamp", json!(entry.stamp)),
        ("date", json!(entry.stamp.map(|_| tables.date(entry)))),
        ("recording", json!(recording)),
    ];
    let columns = tables.spec.columns_of(&entry.category).iter().enumerate();
    let values = columns.map(|(at, column)| (column.key, json!(entry.value(at))));
    let fields = common.into_iter().chain(values);
    Value::Object(
        fields
            .map(|(key, it)| (key.into(), it))
            .collect::<Map<_, _>>(),
    )
}
