//! Every screen, in each language.

use super::two_displays::{is_joined, launch, until};
use super::*;
use crate::games::connect::keys::Own;
use crate::games::connect::words;
use crate::host::domains_of;
use crate::host::language_tests::assert_complete;
use crate::host::midend::Command;

fn start(home: &Home, options: &str) -> Rig {
    let options: Vec<_> = options.split_whitespace().collect();
    home.launch(&TABLE, &options).unwrap()
}

impl Rig {
    /// Gives a command whose key depends on the language, and proofreads what follows.
    fn proofread_after(&mut self, own: Own) {
        self.call(|_, midend| midend.run(Command::Own(own)));
        self.proofread(&[]);
        self.run();
        self.proofread(&[]);
    }
}

#[test]
fn the_catalogs_are_complete() {
    assert_complete(&TABLE);
}

#[test]
fn the_dialogs_are_translated_and_fit() {
    for home in Home::in_every_language() {
        let mut rig = start(&home, "-seed 1");
        rig.proofread(&[]);
        rig.keys("Escape F1");
        let tabs = [words::BUTTONS_TAB, words::MORE_TAB, words::KEYS_TAB];
        for tab in [words::RULES_TAB, words::PREFERENCES]
            .into_iter()
            .chain(tabs)
        {
            rig.keys(&format!("Alt+{}", tab.mnemonic().unwrap()));
            rig.proofread(&[]);
        }
        for keys in ["Escape Ctrl+k", "Right", "Right", "Escape Ctrl+r", "Escape"] {
            rig.keys(keys);
            rig.proofread(&[]);
        }
        for dialog in [Own::Preferences, Own::TwoDisplays] {
            rig.call(|_, midend| midend.run(Command::Own(dialog)));
            assert_ne!(rig.dialog_title(), "");
            rig.proofread(&[]);
            rig.keys("Escape");
        }
    }
}

#[test]
fn a_game_and_its_review_are_translated_and_fit() {
    for home in Home::in_every_language() {
        let mut rig = start(&home, &format!("+welcome -seed 1 {SOLVED} {PEOPLE}"));
        rig.proofread_after(Own::Help);
        rig.keys("Escape");
        rig.proofread_after(Own::Analysis);
        for column in [0, 1, 0, 1, 3, 1] {
            rig.proofread_after(Own::DropInto(column));
        }
        assert!(rig.rules().ending().is_some());
        for own in [Own::Review, Own::NextMistake, Own::Back, Own::Copy] {
            rig.proofread_after(own);
        }
        let watching = format!("+welcome -replay {RECORDING}");
        let rig = start(&rig.close(), &watching);
        let players = rig.rules().setup().players.iter();
        rig.proofread(&Vec::from_iter(players.map(|it| it.name.as_str())));
    }
}

#[test]
fn a_match_on_two_displays_is_translated_and_fits() {
    let login = nix::unistd::User::from_uid(nix::unistd::getuid())
        .unwrap()
        .unwrap()
        .name;
    for home in Home::in_every_language() {
        let mut other = Home::new();
        other.language = home.language;
        let proofread = |rig: &Rig| rig.proofread(&["xwins -join", &login]);
        let mut host = launch(&home, "-invite", &[]);
        proofread(&host);
        let mut guest = launch(&other, "-join", &[]);
        until(&mut [&mut host, &mut guest], is_joined);
        host.play("4");
        until(&mut [&mut host, &mut guest], |it| it.stones() == 1);
        host.call(|_, midend| midend.run(Command::Own(Own::Back)));
        until(&mut [&mut host, &mut guest], |it| !it.told().is_empty());
        proofread(&host);
        proofread(&guest);
    }
}

#[test]
fn every_line_of_a_first_release_catalog_is_still_used() {
    let (home, released) = (
        Home::new(),
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/catalogs/xwins-1.de.toml"
        )),
    );
    let folder = home.path(".local/share/xarcade/catalogs");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("xwins.eo.toml"), released).unwrap();
    let _rig = start(&home, "-xnllanguage eo");
    let known = domains_of(&TABLE)
        .into_iter()
        .flat_map(|it| (it.messages)());
    let said: Vec<_> = known.map(|it| (it.name, it.text())).collect();
    for (name, text) in released.parse::<toml::Table>().unwrap() {
        assert!(said.contains(&(&name, text.as_str().unwrap())), "{name}");
    }
}

#[test]
fn a_seats_name_follows_the_language_that_a_match_is_resumed_in() {
    let mut rig = start(&Home::new(), &format!("+welcome {PEOPLE} -xnllanguage it"));
    rig.play("4");
    assert!(rig.shows("Giocatore 1"));
    let rig = start(&rig.close(), "+welcome -resume -xnllanguage de");
    assert!(rig.stones() == 1 && rig.shows("Spieler 1"));
}
