//! What the docs point at exists.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::{Output, project_file};

fn files_under(path: &Path, extension: &str) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_under(&entry.unwrap().path(), extension))
            .collect(),
        Err(_) => Vec::from_iter(
            path.extension()
                .filter(|it| *it == extension)
                .map(|_| path.to_owned()),
        ),
    }
}

fn project_files(places: &[&str], extension: &str) -> Vec<PathBuf> {
    places
        .iter()
        .flat_map(|place| files_under(Path::new(&project_file(place)), extension))
        .collect()
}

#[test]
fn every_link_leads_to_a_file() {
    for page in project_files(&["README.md", "docs"], "md") {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            let exists = target.contains("://") || page.parent().unwrap().join(target).exists();
            assert!(exists, "{} links to {target}", page.display());
        }
    }
}

#[test]
fn every_man_page_is_clean() {
    let pages = project_files(&["man"], "6");
    assert_eq!(pages.len(), 8);
    let mut mandoc = std::process::Command::new("mandoc");
    assert_eq!(Output::of(mandoc.arg("-Tlint").args(pages)).clean(), "");
}
