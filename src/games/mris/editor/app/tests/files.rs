//! Opening, saving, and getting work back.

use std::fs;

use super::*;
use crate::games::mris::garden::STOCK;

const RECOVERY: &str = ".local/share/xarcade/saves/xmred";

fn own_file(home: &TempDir, name: &str) -> PathBuf {
    let folder = home.path().join(".local/share/xarcade/gardens");
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

fn read(home: &TempDir, name: &str) -> String {
    fs::read_to_string(own_file(home, name)).unwrap()
}

#[test]
fn a_stock_set_is_saved_under_a_new_name_where_the_game_finds_it() {
    let home = home();
    let mut rig = Rig::start(&home, &["digits"]);
    rig.keys("h Ctrl+s Return");
    assert_eq!(read(&home, "my-digits.gdn"), rig.document().text());
    assert!(!rig.document().is_modified());
    assert!(
        rig.scene()
            .texts()
            .iter()
            .any(|it| it.ends_with("xmris -gardens my-digits"))
    );

    let mut again = Rig::start(&home, &["my-digits"]);
    again.keys("h Ctrl+s");
    assert_eq!(
        (again.dialog(), read(&home, "my-digits.gdn")),
        (None, again.document().text())
    );
}

#[test]
fn the_chooser_lists_folders_files_and_the_built_in_sets() {
    let home = home();
    fs::create_dir(own_file(&home, "old")).unwrap();
    fs::write(own_file(&home, "old/a.GDN"), "/* a */").unwrap();
    fs::write(own_file(&home, "notes.txt"), "").unwrap();
    let mut rig = Rig::start(&home, &[]);
    rig.keys("Ctrl+o x Return");
    assert_eq!(rig.dialog(), Some(words::OPEN_TITLE.text()));
    rig.keys("Down Down Return Down Down Return");
    assert_eq!(
        rig.editor.current_title().unwrap(),
        "a.GDN - Mr Is Garden Editor"
    );
    rig.keys("Ctrl+i Down Down Down Down Down Return");
    assert_eq!(rig.document().text(), format!("/* a */\n\n{}", STOCK[2].1));
}

#[test]
fn no_file_is_overwritten_unasked() {
    let home = home();
    let mut rig = Rig::start(&home, &["mine"]);
    for other in ["/* made meanwhile */", "/* changed */"] {
        fs::write(own_file(&home, "mine.gdn"), other).unwrap();
        rig.keys("h Ctrl+s Return Return");
        assert_eq!(
            (rig.dialog(), &*read(&home, "mine.gdn")),
            (Some(words::REPLACE_TITLE.text()), other)
        );
        rig.keys("r");
        assert_eq!(read(&home, "mine.gdn"), rig.document().text());
    }
    fs::write(own_file(&home, "b.gdn"), "").unwrap();
    rig.keys("Ctrl+Shift+s b Return Escape");
    assert_eq!(read(&home, "b.gdn"), "");
}

#[test]
fn a_failed_save_keeps_the_work_and_the_window() {
    let home = home();
    fs::write(own_file(&home, "file"), "").unwrap();
    let mut rig = Rig::start(&home, &[]);
    rig.keys("h Ctrl+q Return");
    rig.type_text("file/below");
    rig.keys("Return");
    assert_eq!(rig.dialog(), Some(words::NOT_SAVED_TITLE.text()));
    assert!(rig.document().is_modified() && rig.requests.is_empty());
    rig.keys("Return b Return");
    assert!(rig.requests == [Request::Quit] && read(&home, "b.gdn").starts_with('{'));
}

#[test]
fn closing_with_unsaved_work_asks() {
    let home = home();
    let mut rig = Rig::start(&home, &[]);
    assert!(rig.editor.may_close());
    rig.keys("h");
    assert!(!rig.editor.may_close());
    rig.keys("Escape Ctrl+n Escape Ctrl+o d Escape");
    assert!(rig.document().is_modified() && rig.requests.is_empty());
    rig.editor.keep_work().unwrap();
    rig.keys("Ctrl+q d");
    assert_eq!(rig.requests, [Request::Quit]);
    rig.end();
    assert_eq!(Rig::start(&home, &[]).dialog(), None);
}

#[test]
fn unsaved_work_waits_until_it_is_restored_and_saved() {
    let home = home();
    let mut rig = Rig::start(&home, &["mine"]);
    rig.keys("Ctrl+g h Return h a l f");
    let text = rig.document().text();
    rig.editor
        .keep_work()
        .and(rig.editor.recovery.finish())
        .unwrap();
    assert_eq!(
        Rig::start(&home, &[]).dialog(),
        None,
        "its editor is still running"
    );
    rig.end();

    let mut later = Rig::start(&home, &[]);
    later.keys("d Escape h Ctrl+z");
    later.end();

    let mut rig = Rig::start(&home, &[]);
    assert_eq!(rig.dialog(), Some(words::RECOVERY_TITLE.text()));
    rig.keys("Return Ctrl+s");
    assert!(text.contains("half") && read(&home, "mine.gdn") == text);
    assert_eq!(rig.document().selected(), 1);
    rig.end();
    assert_eq!(Rig::start(&home, &[]).dialog(), None);
}

#[test]
fn work_of_version_1_is_restored_a_later_one_left_and_damage_set_aside() {
    let fixture = include_str!("../../../../../../tests/fixtures/xmred/recovery-1.json");
    let home = home();
    let slot = home.path().join(RECOVERY).join("1.json");
    fs::create_dir_all(slot.parent().unwrap()).unwrap();

    fs::write(&slot, fixture.replace(":1,\"source", ":2,\"other")).unwrap();
    assert!(Rig::start(&home, &[]).dialog().is_none() && slot.exists());

    fs::write(&slot, &fixture[..60]).unwrap();
    assert_eq!(
        Rig::start(&home, &[]).dialog(),
        Some(words::FAILURE_TITLE.text())
    );
    assert!(slot.with_added_extension("damaged").exists());

    fs::write(&slot, fixture).unwrap();
    let mut rig = Rig::start(&home, &[]);
    rig.keys("Return");
    assert_eq!(
        rig.document().item(),
        Some(&Item::Include("puzzle".to_owned()))
    );
    assert_eq!(
        rig.editor.state.source.path,
        Some("/gardens/mine.gdn".into())
    );
}

#[test]
fn an_unreadable_garden_is_mended_as_text_or_by_fitting_its_rows() {
    let home = home();
    let sound = blank_plan(Fill::Brick, Scheme::Red).to_string();
    fs::write(own_file(&home, "bad.gdn"), sound.replace("+++++M", "++++M")).unwrap();
    let mut rig = Rig::start(&home, &["bad"]);
    assert_eq!(rig.dialog(), Some(words::FAULTS_TITLE.text()));
    rig.keys("Return");
    assert!(rig.scene().texts().contains(&"Line 16"));
    rig.keys("Return Alt+m");
    assert!(rig.document().text().contains("++++M++++++."));
    rig.keys("Ctrl+z Return End Left Left Left Left Left Left Left Left Left plus Ctrl+Return");
    assert_eq!(rig.document().text(), sound);
}

#[test]
fn a_mended_garden_has_its_comment_again() {
    let home = home();
    let sound = format!("/*! Mine */\n{}", blank_plan(Fill::Brick, Scheme::Red));
    fs::write(own_file(&home, "bad.gdn"), sound.replace("+++++M", "++++M")).unwrap();
    let mut rig = Rig::start(&home, &["bad"]);
    let start = rig.document().items().to_vec();
    rig.keys("Return End");
    let typed = "Return End Left Left Left Left Left Left Left Left Left plus Escape Ctrl+y";
    for mending in ["Return Alt+m", typed] {
        rig.keys(mending);
        assert!(matches!(rig.document().items(), [Item::Garden(_, Some(_))]));
        rig.keys("Ctrl+z");
        assert_eq!(rig.document().items(), start);
    }
}

#[test]
fn saving_works_while_a_comment_is_typed() {
    let home = home();
    let mut rig = Rig::start(&home, &["mine"]);
    rig.keys("Return h i Ctrl+s");
    assert!(read(&home, "mine.gdn").contains(" * hi") && !rig.document().is_modified());
}

#[test]
fn work_that_was_put_off_is_restored_from_the_menu() {
    let home = home();
    let mut rigs = ["one", "two"].map(|name| Rig::start(&home, &[name]));
    rigs.iter_mut().for_each(|it| it.keys("h"));
    rigs.into_iter().for_each(Rig::end);

    let mut rig = Rig::start(&home, &["one"]);
    rig.keys("Escape");
    assert_eq!(rig.dialog(), Some(words::RECOVERY_TITLE.text()));
    rig.keys("Escape o");
    rig.editor.keep_work().unwrap();
    rig.keys("Alt+f r d Escape Return");
    assert_eq!(rig.editor.state.source.name, "two.gdn");
    rig.keys("Ctrl+s Alt+f r Return Ctrl+s");
    assert_eq!(read(&home, "one.gdn"), read(&home, "two.gdn"));
    rig.end();

    let mut rig = Rig::start(&home, &[]);
    rig.keys("Alt+f r");
    assert!(
        rig.scene()
            .texts()
            .contains(&words::NOTHING_TO_RESTORE.text())
    );
}
