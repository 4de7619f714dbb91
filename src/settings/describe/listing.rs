//! `-resources`: each setting, its value and where that came from, as a resource file.

use super::resource_line;
use crate::base::Result;
use crate::base::report::{self, printable};
use crate::settings::database::{Entry, Level};
use crate::settings::resolution::resource_path;
use crate::settings::resolved::{Given, Origin, Settings};
use crate::settings::setting::Written;
use crate::settings::sources::CUSTOMIZATION;
use crate::settings::terminals;
use crate::settings::value::Value;

impl Settings {
    /// Also warns of each entry for this game that no setting would ever read, and of each that
    /// is passed over as a terminal's.
    pub fn print_resources(&self) -> Result<()> {
        self.stray_entries().iter().for_each(report::warn);
        report::print(self.listing())
    }

    pub(in crate::settings) fn listing(&self) -> String {
        let class = self.table.class;
        let instance = printable(&self.instance());
        let mut text =
            format!("! The settings of {instance} (class {class}), each under its origin.\n");
        for slot in &self.slots {
            let (name, given) = (slot.row.name(), slot.given.as_ref());
            if slot.row.has_resource() {
                let default = slot.row.setting.default_text();
                text += &entry(
                    &format!("{class}.{name}"),
                    given,
                    slot.resource.as_ref(),
                    &default,
                );
            }
        }
        let variant = self.variant.join(".");
        for slot in &self.palette {
            let pattern = format!("{class}.{variant}.{}", slot.name);
            text += &super::comment(&format!("The colour of {}.", slot.help));
            text += &entry(&pattern, slot.given.as_ref(), None, &slot.default.show());
        }
        text
    }

    pub(in crate::settings) fn stray_entries(&self) -> Vec<String> {
        let application = self.application();
        let entries = self.database.entries();
        let mut is_stray: Vec<bool> = (entries.iter())
            .map(|entry| entry.pattern.is_under(&application))
            .collect();
        for path in self.readable_paths(&application) {
            for index in self.database.candidates(&path) {
                is_stray[index] = is_stray[index] && entries[index].pattern.rank(&path).is_none();
            }
        }
        let strays = entries
            .iter()
            .zip(is_stray)
            .filter(|(_, is_stray)| *is_stray);
        let unfinished = self
            .database
            .lines_without_colon(&application)
            .map(|place| {
                format!("{place}: this line needs a colon between the name and the value")
            });
        let passed_over =
            (entries.iter().filter(|it| terminals::is_meant_for_them(it))).map(|it| {
                let Entry { place, pattern, .. } = it;
                format!("{place}: passing over {pattern}: its value is meant for terminals")
            });
        strays
            .map(|(it, _)| format!("{}: {} matches no setting", it.place, it.pattern))
            .chain(unfinished)
            .chain(passed_over)
            .collect()
    }

    /// Every resource that the game could ask for, in any variant.
    pub(in crate::settings) fn readable_paths(&self, application: &Level) -> Vec<Vec<Level>> {
        let rows = self
            .slots
            .iter()
            .map(|slot| slot.row)
            .filter(|row| row.has_resource());
        let names = rows
            .map(|row| row.resource_names())
            .chain([vec![CUSTOMIZATION]]);
        let mut paths: Vec<_> = names
            .map(|it| resource_path(application, &[], &it))
            .collect();
        if let Some(palette) = self.table.palette {
            for colour in (palette.colours)() {
                let names = colour.resource_names();
                let variants = palette.variants.iter();
                paths.extend(variants.map(|variant| resource_path(application, variant, &names)));
            }
        }
        paths
    }
}

/// A comment with the origin, then the entry. What is unset is commented out too.
fn entry(pattern: &str, given: Option<&Given>, resource: Option<&Given>, default: &str) -> String {
    let mut origin = match given.map(|given| &given.origin) {
        Some(Origin::Option(word)) => format!("option {word}"),
        Some(Origin::Preference(file)) => format!("preference in {}", file.display()),
        Some(Origin::Resource(place)) => place.to_string(),
        Some(Origin::Default) | None => "default".to_owned(),
    };
    if let (Some(given), Some(hidden)) = (given, resource)
        && given.origin != hidden.origin
    {
        origin += &format!(", which hides \"{}\" at {}", hidden.text, hidden.origin);
    }
    let value = match given.map(|given| (&given.written, &given.text)) {
        // A file name that is not UTF-8 must keep its bytes.
        Some((Written::Text(raw), _)) if raw.to_str().is_none() => raw.as_encoded_bytes(),
        Some((_, text)) => text.as_bytes(),
        None => default.as_bytes(),
    };
    let unset = if given.is_none() && value.is_empty() {
        "!"
    } else {
        ""
    };
    // xrdb passes the file through the C preprocessor, for which these start a comment or join lines.
    let origin = printable(&origin).replace("/*", "/ *");
    let line = resource_line(&format!("{unset}{pattern}"), value);
    format!("! {}\n{line}", origin.trim_end_matches('\\'))
}
