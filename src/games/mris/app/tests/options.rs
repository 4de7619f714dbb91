//! The options page.

use super::*;

const PREFERENCES: &str = ".config/xarcade/xmris.toml";

impl Rig {
    /// Opens the page, presses the keys, and then OK.
    pub(super) fn choose(&mut self, keys: &str) {
        self.keys(&format!("o {keys}"));
        self.click_on("OK");
        assert_eq!(self.dialog_title(), "");
    }
}

#[test]
fn every_option_takes_effect_and_is_remembered() {
    let mut rig = Rig::new(&[]);
    rig.choose("Down Tab Down Alt+s Alt+g Down Alt+r Alt+u A l");
    let set_icon = Request::SetIcon(rig.game().renderer().art.icon());
    assert!(rig.take_requests().contains(&set_icon));
    let check = |rig: &mut Rig| {
        let renderer = rig.game().renderer();
        assert_eq!(renderer.art.variant(), Variant::new(Gender::Msit, true));
        assert!(!renderer.paper().is_light() && rig.midend().has_sound());
        assert_eq!(rig.game().current_title().unwrap(), "Ms It");
        assert!(rig.shows("Ms It") && rig.shows("Guest: Al"));
        rig.keys("space");
        let setup = rig.rules().setup();
        assert!(setup.random_apples && setup.gardens() == garden::stock("alphabet"));
    };
    check(&mut rig);
    assert!(!rig.midend().theme.face.is_light());
    check(&mut Rig::at(&rig.close(), &["+resume"]));
}

#[test]
fn cancelling_changes_nothing_and_a_passing_option_is_not_saved() {
    let mut rig = Rig::new(&[
        "-swap", "-random", "-sound", "-gardens", "puzzle", "-guest", "Al",
    ]);
    rig.keys("o Down Escape");
    assert!(rig.shows("Mr Is") && rig.take_requests().is_empty());
    rig.choose("Tab");
    assert_eq!(rig.close().read(PREFERENCES), "");
}

#[test]
fn going_back_to_the_defaults_leaves_no_preference_unless_it_must_hide_a_resource() {
    let mut rig = Rig::new(&[]);
    rig.choose("Down Alt+g Down Alt+u A");
    rig.choose("Up Alt+g Up Alt+u BackSpace");
    let home = rig.close();
    assert_eq!(home.read(PREFERENCES).trim(), "version = 1");
    let mut rig = Rig::at(
        &home,
        &["-xrm", "*gender: she", "-xrm", "*gardens: alphabet"],
    );
    rig.choose("Up Alt+g Up");
    let saved = rig.close().read(PREFERENCES);
    assert!(
        saved.contains("\"he\"") && saved.contains("\"digits\""),
        "{saved}"
    );
}

#[test]
fn a_new_variant_takes_its_own_colour_resources() {
    let mut rig = Rig::new(&["-xrm", "*msit.Background: #ffeedd"]);
    rig.choose("Down");
    assert_eq!(rig.game().renderer().paper(), Colour::hex(0xffeedd));
}

#[test]
fn the_players_own_gardens_are_listed_and_their_faults_shown() {
    let mut rig = Rig::new(&[]);
    let folder = rig.home.path(".local/share/xarcade/gardens");
    std::fs::create_dir_all(&folder).unwrap();
    let mine = &garden::default_gardens()[3..5];
    std::fs::write(folder.join("mine.gdn"), garden::canonical(mine)).unwrap();
    std::fs::write(folder.join("wrong.gdn"), "{").unwrap();
    rig.choose("Alt+g Down Down Down");
    assert_eq!(rig.game().setup.gardens(), mine);
    rig.choose("Alt+g Down");
    assert!(rig.mentions("wrong.gdn") && rig.game().setup.gardens() == garden::default_gardens());
}

#[test]
fn in_a_pause_the_cast_changes_at_once_and_the_gardens_with_the_next_game() {
    let mut rig = Rig::playing(&[]);
    let before = rig.rules().clone();
    rig.keys("p");
    rig.choose("Down Alt+g Down");
    assert!(rig.phase() == Phase::Paused && *rig.rules() == before);
    assert_eq!(rig.game().renderer().art.variant().gender, Gender::Msit);
    assert_eq!(rig.game().setup.gardens(), garden::stock("alphabet"));
}

#[test]
fn the_key_page_opens_over_the_options() {
    let mut rig = Rig::new(&[]);
    rig.keys("o Alt+k");
    assert!(rig.dialog_title().ends_with("Change keys"));
    rig.keys("Escape");
    assert_eq!(rig.dialog_title(), "Options");
}

#[test]
fn the_light_ground_is_remembered_where_a_dark_background_implied_the_other() {
    let dark = ["-xrm", "*background: #222222"];
    let mut rig = Rig::new(&dark);
    assert!(rig.game().options.variant.swap);
    rig.choose("Tab Up");
    assert!(!Rig::at(&rig.close(), &dark).game().options.variant.swap);
}

#[test]
fn edited_gardens_replace_those_that_wait_behind_the_title() {
    let (home, gardens) = (Home::new(), garden::default_gardens());
    let write = |some| std::fs::write(home.path("mine.gdn"), garden::canonical(some)).unwrap();
    write(&gardens[..1]);
    let mut rig = Rig::at(&home, &["-gardens", "~/mine.gdn"]);
    write(&gardens[..2]);
    rig.call(|app, midend| app.editor_ended(Ok(()), midend));
    assert_eq!(rig.rules().setup().gardens(), &gardens[..2]);
}

#[test]
fn a_stock_set_is_listed_with_its_size() {
    let mut rig = Rig::new(&["-gardens", "alphabet"]);
    rig.keys("o");
    assert!(rig.dialog_text(" ").contains("alphabet (26 gardens)"));
}

#[test]
fn the_page_does_not_undo_the_mute_key() {
    let mut rig = Rig::new(&["-sound"]);
    rig.keys("F6");
    rig.choose("Tab");
    assert!(!rig.midend().has_sound());
}
