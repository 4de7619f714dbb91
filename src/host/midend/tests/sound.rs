use super::*;
use crate::host::{Request, Volume};

fn set_volume(percent: u8) -> Request {
    Request::SetVolume(Volume::new(percent))
}

#[test]
fn the_mute_key_silences_what_is_playing_and_is_remembered() {
    let mut rig = start(&Home::new(), &[]);
    rig.keys("F6");
    assert!(rig.shows("Sound is on. Volume: 80%"));
    let mut rig = start(&rig.close(), &[]);
    rig.keys("F6");
    assert!(rig.shows("Sound is off; F6 switches it on. Volume: 80%"));
    rig.keys("F6");
    assert_eq!(rig.take_requests(), [set_volume(0), set_volume(80)]);
}

#[test]
fn the_volume_keys_step_within_the_range_and_are_remembered() {
    let mut rig = start(&Home::new(), &["-sound", "-volume", "85"]);
    for (key, percent) in [("F8", 95), ("F8", 100), ("F7", 90)] {
        rig.keys(key);
        let requests = rig.take_requests();
        assert!(matches!(&requests[..], [set, Request::Play(_)] if *set == set_volume(percent)));
    }
    let mut rig = start(&rig.close(), &[]);
    rig.keys("F7");
    assert!(rig.shows("Sound is off; F6 switches it on. Volume: 80%"));
    rig.keys(&["F7"; 9].join(" "));
    assert!(rig.shows("Sound is off; F6 switches it on. Volume: 0%"));
    assert!(rig.take_requests().iter().all(|it| *it == set_volume(0)));
}

#[test]
fn the_latest_sound_notice_shows_at_once_and_a_fault_is_not_lost() {
    let mut rig = start(&Home::new(), &[]);
    rig.call(|_, midend| midend.notices.add("A fault".to_owned(), midend.now()));
    rig.keys("F8 F7");
    assert!(rig.mentions("80%"));
    rig.wait(2000);
    assert!(rig.shows("A fault") && !rig.mentions("Volume"));
}

#[test]
fn the_sound_keys_work_over_a_dialog() {
    let mut rig = start(&Home::new(), &[]);
    rig.keys("F1 F6 F7");
    assert!(rig.shows("Sound is on. Volume: 70%") && !rig.dialog_title().is_empty());
}
