//! The title, How to play, the pause and the score screen.

use super::*;
use crate::games::mris::view::layout::{BOX, HEDGE};
use crate::gfx::scene::Mark;
use crate::gfx::{Paint, Point};
use crate::input::Button;

#[test]
fn the_first_picture_has_the_name_the_cast_and_how_to_start() {
    for (option, name) in [("-mris", "Mr Is"), ("-msit", "Ms It")] {
        let rig = Rig::new(&[option]);
        assert!(rig.shows(name) && rig.shows("Muncher") && rig.mentions("Space Play"));
        let (scene, paper) = (rig.scene(), Mark::Fill(rig.game().renderer.paper().into()));
        let items = scene.backdrop_items().iter();
        let over_hedge = items.skip_while(|it| !matches!(it.mark, Mark::Fill(Paint::Fading(_))));
        let tunnels: Vec<_> = over_hedge
            .filter(|it| it.mark == paper)
            .map(|it| it.area)
            .collect();
        let is_dug = |&x: &i32| {
            tunnels
                .iter()
                .any(|it| it.contains(rig.in_window(Point::new(x, 64))))
        };
        let dug = (0..WINDOW.width).filter(is_dug).count() as i32;
        assert!((WINDOW.width / 2..WINDOW.width).contains(&dug), "{dug}");
    }
}

#[test]
fn return_and_a_click_start_and_escape_quits_unless_they_are_bound() {
    let mut rig = Rig::new(&[]);
    rig.keys("Return");
    assert_eq!(rig.phase(), Phase::Playing);
    rig.keys("Escape Escape");
    assert!(rig.phase() == Phase::Paused && rig.take_requests().is_empty());
    rig.context.now += Duration::from_secs(1);
    rig.keys("Return");
    assert_eq!(rig.phase(), Phase::Playing);

    let mut rig = Rig::new(&[]);
    rig.keys("Escape");
    assert_eq!(rig.take_requests(), [Request::Quit]);
    rig.click_at(Button::Left, rig.in_window(HEDGE.centre()));
    assert_eq!(rig.phase(), Phase::Playing);

    let mut rig = Rig::new(&[
        "-xrm",
        "*up: Return",
        "-xrm",
        "*down: Escape",
        "-xrm",
        "*left: h",
    ]);
    rig.keys("Return Escape h");
    assert!(rig.phase() == Phase::Title && rig.take_requests().is_empty());
    assert!(rig.mentions("Ctrl+H How to play"));
}

#[test]
fn how_to_play_comes_and_goes_and_leaves_a_game_paused() {
    let mut rig = Rig::playing(&["-xrm", "*throw: space,t", "-xrm", "*left: a"]);
    rig.keys("h");
    for text in [
        "Cherries",
        "The ball",
        "Apples",
        "The prize",
        "EXTRA",
        "The diamond",
    ] {
        assert!(rig.shows(text), "{text}");
    }
    assert!(rig.mentions("A left, X right, ' up, / down") && rig.pace() == Pace::Idle);
    rig.keys("q");
    assert!(rig.shows("Paused") && !rig.rules().is_given_up());
}

#[test]
fn a_pause_keeps_clear_of_the_gnome_and_only_its_buttons_take_clicks() {
    let mut rig = Rig::playing(&[]);
    rig.hold(syms::x, 54);
    rig.hold(syms::apostrophe, 54);
    rig.keys("p");
    let gnome = BOX.at(rig.in_window(rig.gnome().into()));
    let headline = rig.scene().area_of_text("Paused").unwrap();
    assert!(headline.bottom() < gnome.y || headline.y > gnome.bottom());
    rig.click_on("Paused");
    rig.click_on("Options");
    assert_eq!(
        (rig.phase(), rig.dialog_title()),
        (Phase::Paused, "Options")
    );
    rig.keys("Escape");
    rig.click_on("Go on");
    assert_eq!(rig.phase(), Phase::Playing);
}

#[test]
fn the_best_score_shows_in_play_once_there_is_one() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    assert!(!rig.mentions("Best"));
    rig.give_up();
    assert!(rig.shows("Game over") && rig.mentions("best"));
    rig.start(syms::space);
    assert!(rig.shows("Best 100"));
}

#[test]
fn a_click_on_an_arrow_turns_the_score_table() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.give_up();
    let heading = rig.scene().area_of_text("Today's contenders").unwrap();
    let x = rig.in_window(Point::new(WINDOW.width - 40, 0)).x;
    rig.click_at(Button::Left, Point::new(x, heading.centre().y));
    assert!(rig.phase() == Phase::Over && rig.mentions("personal best"));
}

#[test]
fn a_game_with_no_score_is_not_given_an_earlier_games_line() {
    let mut rig = Rig::playing(&[]);
    rig.score_100();
    rig.give_up();
    let grounds = |rig: &Rig| {
        let scene = rig.scene();
        let time = scene.area_of_text("0'01\"").unwrap().centre();
        let items = scene.backdrop_items().iter();
        items.filter(|it| it.area.contains(time)).count()
    };
    let highlighted = grounds(&rig);
    rig.start(syms::space);
    rig.give_up();
    assert!(rig.shows("You scored 0."));
    assert_eq!(grounds(&rig), highlighted - 1);
}

#[test]
fn a_game_from_a_later_garden_says_that_it_scores_nothing() {
    let mut rig = Rig::new(&[]);
    rig.call(|app, midend| app.start_game(NonZeroU16::new(2).unwrap(), midend));
    assert!(rig.shows("Practice: no score"));
}
