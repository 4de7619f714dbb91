//! Whose game it is, and whose score.

use super::*;
use crate::host::Standing;

impl Rig {
    fn points_of(&mut self, guest: &str) -> Vec<u64> {
        self.scores(&Category::MAIN.for_guest(guest), Table::Personal)
    }
}

#[test]
fn a_guest_has_a_table_of_their_own_and_takes_no_place_from_the_player() {
    let mut rig = Rig::playing(&["-guest", "Zoë"]);
    rig.score_100();
    rig.give_up();
    assert!(rig.shows("Zoë's personal best") && rig.shows("100"));
    let mut rig = Rig::at(&rig.close(), &[]);
    for (guest, points) in [("Zoë", &[100][..]), ("Zoé", &[]), ("", &[])] {
        let category = Category::MAIN.for_guest(guest);
        assert_eq!(rig.scores(&category, Table::Personal), points);
    }
    assert_eq!(rig.points(Table::Today), [0; 0]);
}

#[test]
fn a_saved_game_keeps_its_player_whoever_ends_it() {
    for (first, second) in [("", "Al"), ("Al", ""), ("Al", "Bo")] {
        let mut rig = Rig::playing(&["-guest", first]);
        rig.score_100();
        let guest = format!("*guest: {second}");
        let resources = rig.home.path(".Xdefaults");
        std::fs::write(resources, guest).unwrap();
        let mut rig = Rig::at(&rig.close(), &[]);
        assert!(rig.midend().is_offering());
        assert_eq!(rig.shows("Guest: Al"), first == "Al");
        rig.click_on("New Game");
        assert_eq!(rig.rules().setup().guest, second);
        assert_eq!(rig.points_of(first), [100]);
        assert_eq!(rig.points_of(second), [0; 0]);
    }
}

#[test]
fn a_guest_named_on_the_command_line_is_offered_only_their_own_game() {
    let mut rig = Rig::playing(&["-guest", "Al"]);
    rig.score_100();
    let other = Rig::at(&rig.close(), &["-guest", "Bo"]);
    assert_eq!(other.phase(), Phase::Title);
    let same = Rig::at(&other.close(), &["-guest", "al"]);
    assert!(same.midend().is_offering());
}

#[test]
fn a_name_typed_in_a_pause_is_the_next_games() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.keys("p");
    rig.choose("Alt+u A l");
    assert!(!rig.mentions("Guest"));
    rig.context.now += Duration::from_secs(1);
    rig.call(|app, midend| midend.new_game(app.setup()));
    assert_eq!(rig.points_of(""), [100]);
    assert_eq!(rig.points_of("Al"), [0; 0]);
    // That game has yet to begin.
    rig.choose("Alt+u BackSpace BackSpace B o");
    rig.start(syms::space);
    assert!(rig.shows("Guest: Bo"));
    rig.keys("p");
    assert!(rig.shows("Guest: Bo"));
}

#[test]
fn only_a_guests_setup_names_one() {
    let line = |options| serde_json::to_string(Rig::new(options).rules().setup()).unwrap();
    assert!(line(&[]).ends_with(r#""random_apples":false,"cast":"mris"}"#));
    assert!(line(&["-guest", "Al"]).ends_with(r#""cast":"mris","guest":"Al"}"#));
}

#[test]
fn a_guest_sees_the_shared_tables() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.give_up();
    let mut rig = Rig::at(&rig.close(), &["-guest", "Al"]);
    rig.sync();
    rig.keys("p p p");
    assert!(rig.shows("Today's contenders"));
    rig.run_until(|it| it.shows("100"));
}

#[test]
fn the_launcher_does_not_credit_the_owner_with_a_guests_score() {
    let mut rig = Rig::playing(&["-guest", "Al"]);
    rig.score_100();
    rig.give_up();
    let settings = &rig.midend().settings;
    let standing = Standing::of(&scores::SPEC, settings, &Category::MAIN, |_| String::new());
    assert_eq!(standing, Standing::Unplayed);
}

#[test]
fn a_listing_names_the_guest_on_any_gardens() {
    let own = Category::own("", "a");
    let mut tables = crate::scores::Tables::new(&scores::SPEC);
    for category in [Category::MAIN, own] {
        tables = tables.with(scores::score(category.for_guest("иван"), 100, 1, 5));
    }
    let listing = scores::SPEC.listing.unwrap()(&tables);
    assert_eq!(
        Vec::from_iter(listing.lines().step_by(2)),
        [
            "Иван's personal best (guest Иван)",
            "Иван's personal best (guest Иван, own data af63dc4c)"
        ]
    );
}
