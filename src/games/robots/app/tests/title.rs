//! Choosing a game type, and the controls that take the focus.

use super::*;
use crate::base::files;
use crate::games::robots::game_types::SUMMARIES;

fn game_name(rig: &Rig) -> &str {
    &rig.rules().setup().name
}

#[test]
fn the_title_offers_five_games_and_starts_on_the_classic() {
    let mut rig = Rig::new(&[]);
    assert!(SUMMARIES.iter().all(|summary| rig.shows(summary.text())));
    for (keys, name) in [
        ("Up", "nightmare"),
        ("Down", "classic_robots"),
        ("j j", "robots2"),
        ("4", "robots2_easy"),
        ("9", "robots2_easy"),
    ] {
        rig.keys(keys);
        assert_eq!((game_name(&rig), rig.phase()), (name, Phase::Title));
    }
    rig.keys("Return");
    assert_eq!(
        (game_name(&rig), rig.phase()),
        ("robots2_easy", Phase::Playing)
    );
    let later: Rig = rig.close().launch(&TABLE, &[]).unwrap();
    assert_eq!(game_name(&later), "robots2_easy");
}

#[test]
fn a_row_plays_the_players_own_file_of_that_name() {
    let home = Home::new();
    let rules = include_str!("../../../../../robot-configs/robots2.cfg").to_owned();
    let file = home.path(".local/share/gnobots2/robots2.cfg");
    files::replace(&file, (rules + "score_type1=7").as_bytes()).unwrap();
    let mut rig: Rig = home.launch(&TABLE, &[]).unwrap();
    rig.keys("3");
    assert_eq!(rig.rules().setup().rules.figures().type1.score, 7);
}

#[test]
fn a_click_on_a_row_plays_that_game_and_the_title_can_be_had_back() {
    let mut rig = Rig::new(&[]);
    rig.click_on(SUMMARIES[4].text());
    assert_eq!(
        (game_name(&rig), rig.phase()),
        ("nightmare", Phase::Playing)
    );
    rig.ticks(10);
    rig.keys("Ctrl+t");
    assert_eq!(rig.phase(), Phase::Title);
}

#[test]
fn a_button_with_the_focus_obeys_return_and_space() {
    for key in ["Return", "space"] {
        let mut rig = Rig::playing(&[], &["@         1"]);
        rig.keys(&format!("Tab {key}"));
        assert!(rig.heard(&[Sound::Teleport]), "{key}");
    }
}

#[test]
fn a_step_takes_the_focus_from_a_button() {
    let mut rig = Rig::playing(&[], &["@         1"]);
    rig.keys("Tab j space");
    assert!(!rig.heard(&[Sound::Teleport]));
}

#[test]
fn a_key_box_with_the_focus_takes_the_key_that_is_pressed() {
    let mut rig = Rig::new(&[]);
    rig.keys("Ctrl+p k Tab g Tab o Return");
    let caps = [0, 1].map(|control| rig.midend().keymap().cap(keys::command(control)));
    assert_eq!((caps, rig.dialog_title()), (["G".into(), "O".into()], ""));
}
