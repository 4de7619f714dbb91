//! Every screen, in every language.

use super::*;
use crate::games::mris::words;
use crate::host::language_tests::assert_complete;

/// The cast, the program, the stock gardens, a guest, and the letters that are sprites elsewhere.
const NAMES: &[&str] = &[
    "Mr Is", "Ms It", "xarcade", "xmris", "digits", "alphabet", "puzzle", "Al", "EXTRA",
];

/// A new home for each language, with smooth letters and with those of `-scale N`.
fn homes() -> impl Iterator<Item = Home> {
    [true, false].into_iter().flat_map(|smooth| {
        Home::in_every_language().map(move |mut home| {
            home.look.smooth = smooth;
            home
        })
    })
}

impl Rig {
    /// Presses each group of keys, and proofreads what it brings up.
    #[track_caller]
    fn tour(&mut self, steps: &[&str]) {
        for keys in steps {
            self.keys(keys);
            self.check();
        }
    }

    #[track_caller]
    fn check(&self) {
        let tables = self.midend().tables().unwrap();
        // A personal entry is stored with its date for a name.
        let personal = tables.personal_tables().into_values().flatten();
        let stored = personal.map(|it| &it.name).chain([tables.player_name()]);
        let stored: Vec<_> = stored.map(ToString::to_string).collect();
        let names = stored
            .iter()
            .map(String::as_str)
            .chain(NAMES.iter().copied());
        self.proofread(&Vec::from_iter(names));
    }
}

#[test]
fn the_catalogs_are_complete() {
    assert_complete(&TABLE);
}

#[test]
fn the_demonstration_and_the_dialogs_are_translated_and_fit() {
    for home in homes() {
        let mut rig = Rig::at(&home, &["-sprites", "-seed", "1"]);
        rig.sync();
        rig.check();
        // A button that does not fit is left out.
        assert!(rig.shows(words::BUTTON_MORE.text()));
        rig.tour(&["h", "h k", "w w"]);
        rig.tour(&["s", "a", "d", "space", "space", "space", "space"]);
        rig.keys("Escape");
        // Until all of the key list is uncovered.
        rig.run(240);
        rig.check();
        rig.tour(&["p", "p", "Right", "Right"]);
        rig.tour(&["F1", "Escape Ctrl+k", "Ctrl+Tab", "Escape Ctrl+s"]);
        rig.tour(&["Escape o", "Tab Down", "Alt+Down"]);
        Rig::at(&home, &["-xrm", "*throw: Up"]).tour(&["h"]);
    }
}

#[test]
fn a_game_and_its_scores_are_translated_and_fit() {
    for home in homes() {
        let mut rig = Rig::at(&home, &[]);
        rig.start(syms::space);
        rig.give_up();
        rig.check();
        rig.start(syms::space);
        rig.score_100();
        rig.give_up();
        rig.tour(&["Left", "Left", "Ctrl+s", "Escape p", "p p p Left"]);
        rig.start(syms::space);
        rig.check();
        rig.tour(&["p", "o", "Escape"]);
        assert!(rig.shows(words::OPTIONS.text()) && rig.shows(words::BUTTON_GIVE_UP.text()));
        rig.call(|app, midend| app.start_game(NonZeroU16::MAX, midend));
        rig.check();

        let mut rig = Rig::at(
            &rig.close(),
            &["+resume", "-guest", "Al", "-record", "~/game"],
        );
        rig.check();
        rig.start(syms::space);
        rig.score_100();
        let mut rig = Rig::at(&rig.close(), &[]);
        rig.check();
        rig.tour(&["space", "p", "q"]);
        rig.run_until(|it| it.phase() == Phase::Over);
        rig.check();
        rig.wait(3000);
        rig.check();
        rig.sync();
        rig.tour(&["Ctrl+s", "Ctrl+Tab", "Ctrl+Tab", "Escape"]);
        Rig::at(&rig.close(), &["-replay", "~/game"]).tour(&["End"]);
    }
}

#[test]
fn the_scenes_between_gardens_are_translated_and_fit() {
    let scenes = [Interlude::Diamond, Interlude::ExtraLife, Interlude::History];
    let games = scenes.map(rules::Game::in_interlude);
    for home in homes() {
        let mut rig = Rig::at(&home, &["-seed", "1"]);
        rig.keys("space");
        for game in &games {
            rig.rules_mut().clone_from(game);
            rig.check();
        }
    }
}

#[test]
fn a_players_longer_words_take_a_smaller_font() {
    let home = Home::new();
    let folder = home.path(".local/share/xarcade/catalogs");
    std::fs::create_dir_all(&folder).unwrap();
    let catalog = "paused = 'Partie interrompue'\nhow_to_play = 'Comment jouer au jeu'\n\
                   button_play = 'Commencer'\nmuncher = 'Grand croqueur'";
    std::fs::write(folder.join("xmris.fr.toml"), catalog).unwrap();
    let mut rig = Rig::at(&home, &["-xnllanguage", "fr"]);
    assert!(rig.shows("Grand croqueur") && rig.shows("More"));
    assert_eq!(rig.scene().misfit_texts(), [""; 0]);
    rig.keys("space p");
    assert!(rig.shows("Partie interrompue") && rig.shows("Options"));
    assert_eq!(rig.scene().misfit_texts(), [""; 0]);
}

#[test]
fn the_terminal_gets_english_in_any_language() {
    let mut rig = Rig::playing(&["-xnllanguage", "de", "-guest", "Al"]);
    rig.score_100();
    rig.give_up();
    assert!(rig.shows("Bestleistungen von Al"));
    let listing = scores::SPEC.listing.unwrap()(rig.midend().tables().unwrap());
    assert!(
        listing.starts_with("Al's personal best (guest Al)"),
        "{listing}"
    );
    let Some(garden::Item::BrokenGarden { cause, .. }) = garden::Items::new("{ 0, 0,").next()
    else {
        panic!("the garden was read");
    };
    assert_eq!(
        cause.to_string(),
        "Unexpected EOF: expected the number of apples"
    );
    assert_eq!(
        cause.text(),
        "Unerwartetes Dateiende: Es fehlt die Zahl der Äpfel"
    );
}
