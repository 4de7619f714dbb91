//! Two whole programs on real sockets. Both are this user, who may invite themself.

use std::time::Instant;

use super::*;
use crate::games::connect::remote::Peer;

pub fn launch(home: &Home, option: &str, more: &[&str]) -> Rig {
    let uid = nix::unistd::getuid().to_string();
    let options = [&["-tablesize", "1", option, &uid], more].concat();
    home.launch(&TABLE, &options).unwrap()
}

#[track_caller]
pub fn until(rigs: &mut [&mut Rig], holds: impl Fn(&Rig) -> bool) {
    let start = Instant::now();
    while !rigs.iter().all(|rig| holds(rig)) {
        assert!(start.elapsed().as_secs() < 60, "gave up waiting");
        std::thread::sleep(Duration::from_millis(2));
        for rig in rigs.iter_mut() {
            rig.driver.woken(&mut rig.context);
            rig.wait(200);
        }
    }
}

pub fn is_joined(rig: &Rig) -> bool {
    rig.game().peer().is_some_and(Peer::is_present)
}

fn pair(options: &[&str]) -> [Rig; 2] {
    let mut host = launch(&Home::new(), "-invite", options);
    let mut guest = launch(&Home::new(), "-join", &[]);
    until(&mut [&mut host, &mut guest], is_joined);
    [host, guest]
}

/// Each column is played by whoever is to move.
fn play(host: &mut Rig, guest: &mut Rig, columns: &str) {
    for column in columns.split(' ') {
        let stones = host.stones();
        let is_hosts = host.rules().is_played_here(stones);
        if is_hosts { &mut *host } else { &mut *guest }.play(column);
        until(&mut [host, guest], |it| it.stones() == stones + 1);
    }
}

fn is_possible(rig: &Rig, own: Own) -> bool {
    rig.midend().is_possible(rig.game(), Command::Own(own))
}

#[test]
fn the_host_sets_the_board_and_help_waits_for_the_end() {
    let [mut host, mut guest] =
        pair(&["-columns", "4", "-rows", "4", "-beginner", "2", "-analysis"]);
    assert_eq!(guest.rules().setup().board, Geometry::new(4, 4, 4).unwrap());
    host.play("1");
    assert_eq!(host.stones(), 0);
    play(&mut host, &mut guest, "1");
    let is_helped =
        |rig: &Rig| [Own::Help, Own::Analysis, Own::Review].map(|it| is_possible(rig, it));
    assert_eq!(is_helped(&host), [false; 3]);
    assert!(
        host.game().searcher.progress().is_none()
            && host.game().findings.analysis.candidates.is_empty()
    );
    play(&mut host, &mut guest, "2 1 2 1 2 1");
    for rig in [&mut host, &mut guest] {
        assert!(rig.rules().outcome().contains("tally: red 0, yellow 1"));
        rig.wait(3000);
        rig.play("b");
        assert_eq!((is_helped(rig), rig.stones()), ([true; 3], 7));
    }
}

#[test]
fn only_the_winner_hears_the_victory() {
    let [mut host, mut guest] = pair(&[]);
    play(&mut host, &mut guest, "1 2 1 2 1 2 1");
    let sounds = [host, guest].map(|it| Sound::of_landing(it.rules(), 3));
    assert_eq!(sounds, [Sound::Victory, Sound::Defeat]);
}

#[test]
fn back_and_new_game_need_consent() {
    let [mut host, mut guest] = pair(&[]);
    play(&mut host, &mut guest, "1 2 3 4");
    host.play("b 5");
    until(&mut [&mut guest], |it| it.told().contains("taken off: 2"));
    guest.play("Return e");
    until(&mut [&mut host], |it| it.told().contains("has not agreed"));
    assert_eq!([host.stones(), guest.stones()], [4, 4]);

    host.play("b");
    until(&mut [&mut guest], |it| {
        it.told().contains("asks to go back")
    });
    guest.play("g");
    until(&mut [&mut host, &mut guest], |it| {
        it.stones() == 2 && it.told().is_empty()
    });

    guest.play("n");
    until(&mut [&mut host], |it| {
        it.told().contains("asks for a new game")
    });
    guest.play("Escape");
    until(&mut [&mut host, &mut guest], |it| it.told().is_empty());
    guest.play("n");
    until(&mut [&mut host], |it| !it.told().is_empty());
    host.play("n");
    until(&mut [&mut host, &mut guest], |it| it.stones() == 0);
}

#[test]
fn return_plays_no_stone_under_a_request_and_the_second_one_agrees() {
    let [mut host, mut guest] = pair(&[]);
    play(&mut host, &mut guest, "1 2 3");
    host.play("b");
    until(&mut [&mut guest], |it| !it.told().is_empty());
    guest.play("Return");
    assert!(guest.stones() == 3 && guest.told().contains("asks to go back"));
    guest.play("Return");
    until(&mut [&mut host, &mut guest], |it| it.stones() == 2);
    assert!(!is_possible(&host, Own::Forward));
}

#[test]
fn a_stone_played_in_an_earlier_position_falls_once_the_other_agrees() {
    let [mut host, mut guest] = pair(&[]);
    play(&mut host, &mut guest, "1 2 1 2 1 2 1");
    guest.wait(3000);
    guest.play("b 1");
    until(&mut [&mut host], |it| !it.told().is_empty());
    host.play("g");
    until(&mut [&mut host, &mut guest], |it| {
        it.rules().line() == [0, 1, 0, 1, 0, 0]
    });
}

#[test]
fn whoever_leaves_comes_back_by_either_option_to_the_same_match() {
    let [mut stayer, mut leaver] = pair(&[]);
    play(&mut stayer, &mut leaver, "1 2 1 2 1 2 1");
    stayer.wait(3000);
    stayer.play("n");
    until(&mut [&mut leaver], |it| !it.told().is_empty());
    leaver.play("g");
    until(&mut [&mut stayer], |it| it.stones() == 0);
    for (option, keeps_home) in [("-join", true), ("-invite", false), ("-join", false)] {
        play(&mut stayer, &mut leaver, "4");
        let home = leaver.close();
        until(&mut [&mut stayer], |it| it.told().contains("has left"));
        let outcome = stayer.rules().outcome();
        stayer.play("5");
        leaver = launch(&if keeps_home { home } else { Home::new() }, option, &[]);
        until(&mut [&mut stayer, &mut leaver], is_joined);
        assert_eq!(
            [stayer.rules().outcome(), leaver.rules().outcome()],
            [outcome.as_str(); 2]
        );
        assert!(stayer.midend().actions().eq(leaver.midend().actions()));
        std::mem::swap(&mut stayer, &mut leaver);
    }
}

#[test]
fn a_match_that_both_have_left_is_offered_and_goes_on() {
    let [mut host, mut guest] = pair(&[]);
    play(&mut host, &mut guest, "1 2 3");
    let homes = [host.close(), guest.close()];
    let mut host: Rig = homes[0].launch(&TABLE, &[]).unwrap();
    assert!(host.midend().is_offering());
    host.play("Return");
    let mut guest = launch(&homes[1], "-join", &[]);
    until(&mut [&mut host, &mut guest], is_joined);
    play(&mut host, &mut guest, "4");
}

#[test]
fn the_window_invites_lists_joins_and_leaves() {
    let (mut host, mut guest) = (Rig::new(""), Rig::new(""));
    host.keys("t x Return");
    assert!(host.dialog_text(" ").contains("has no user x"));
    let own = Account::own();
    let digits = Vec::from_iter(own.uid.to_string().chars().map(String::from));
    host.keys(&format!("BackSpace {} Return", digits.join(" ")));
    assert!(host.mentions(&format!("xwins -join {}", own.login)));
    guest.keys("t");
    until(&mut [&mut guest], |it| {
        it.dialog_scene().unwrap().texts().contains(&&*own.login)
    });
    guest.keys("Return");
    until(&mut [&mut host, &mut guest], is_joined);
    // Or the guard would take this Return for a slip after the last.
    guest.wait(3000);
    guest.keys("t Return");
    until(&mut [&mut host], |it| it.told().contains("has left"));
    assert!(guest.shows("Computer") && guest.rules().remote().is_none());
}
