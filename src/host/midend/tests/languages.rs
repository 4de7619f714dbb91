//! All that the midend says, in each language.

use super::*;

#[test]
fn every_word_is_translated_and_fits() {
    for home in Home::in_every_language() {
        let folder = home.path("");
        let folder = folder.to_str().unwrap();
        let names = [folder, "dice", "rolls", "total", "Ann", "rec"];
        let proofread_after = |rig: &mut Rig, steps: &[&str]| {
            for keys in steps {
                rig.wait(1000);
                rig.keys(keys);
                rig.sync();
                let tables = rig.midend().tables().unwrap();
                let rows = tables.rows(&Category::MAIN, Table::Personal).concat();
                let names = names.into_iter().chain(rows.iter().map(|it| it.trim()));
                let names: Vec<_> = names.filter(|it| !it.is_empty()).collect();
                rig.proofread(&names);
            }
        };
        let mut rig = start(&home, &[]);
        let dialogs = ["F1", "Escape Ctrl+k", "Right", "Escape s", "Escape"];
        proofread_after(&mut rig, &dialogs);
        proofread_after(&mut rig, &["F7", "F6"]);
        proofread_after(&mut rig, &["period", "p", "p n", "Escape space", "s"]);
        rig.click_on(&words::SAVE_COPY.text().replace('_', ""));
        proofread_after(&mut rig, &["Shift_L", "Return", "Return"]);
        rig.click_on(&words::WATCH.plain());
        assert_eq!(rig.phase(), Phase::Watching);
        proofread_after(&mut rig, &["space", "F1", "Escape End", "Escape"]);
        rig.wait(2000);
        rig.keys("n period period");
        let mut rig = start(&rig.close(), &[]);
        assert!(rig.midend().is_offering());
        proofread_after(&mut rig, &["Shift_L", "Return Ctrl+z"]);
    }
}
