//! What outlasts a game: scores, saves, recordings and choices.

use super::*;
use crate::host::App as _;

#[test]
fn a_win_is_timed_to_a_tenth_and_its_recording_holds_that_time() {
    let mut rig = live();
    for (milliseconds, news) in [
        (2340, ["Time 0:02.3", "Best of all time!"]),
        (4000, ["Time 0:04.0", "No. 2 of your"]),
    ] {
        rig.click(Middle, Cell::default());
        rig.wait(milliseconds);
        rig.mark_all_mines();
        rig.sync();
        assert!(
            rig.sees("You Won!!")
                && news.iter().all(|it| rig.mentions(it))
                && rig.dialog_title().is_empty()
        );
        rig.wait(3000);
        rig.keys("F2");
    }
    assert_eq!(rig.times(), [23, 40]);
    rig.keys("b Down Return");
    rig.wait(9000);
    assert_eq!((rig.phase(), rig.rules().time()), (Phase::Watching, 23));
}

#[test]
fn a_resumed_game_hides_its_field_and_goes_on_from_the_same_tenth() {
    let mut rig = live();
    rig.click(Middle, Cell::default());
    rig.wait(1750);
    let home = rig.close();
    assert!(
        !Rig::at(&home, &["-preset", "expert"])
            .midend()
            .is_offering()
    );
    let mut rig = Rig::at(&home, &[]);
    assert!(rig.wait(9000) == 0 && rig.midend().is_suspended());
    rig.keys("space");
    rig.wait(500);
    rig.mark_all_mines();
    assert_eq!(rig.times(), [22]);
}

#[test]
fn the_restart_key_asks_and_the_button_does_not() {
    let mut rig = original();
    rig.click(Right, Cell::default());
    rig.keys("F2 Escape");
    assert!(rig.sees("Mines Left 39"));
    rig.click_on("Restart");
    assert!(rig.sees("Mines Left 40"));
}

#[test]
fn the_question_warns_of_a_loss_only_if_the_game_would_count() {
    let games = [
        (live(), "F2", true),
        (live(), "h F2", false),
        (live(), "Ctrl+z Ctrl+y F2", false),
        (original(), "F2", false),
    ];
    for (mut rig, keys, counts) in games {
        rig.click(Right, Cell::default());
        rig.keys(keys);
        assert_eq!(rig.dialog_title(), "End this game?");
        assert_eq!(
            rig.sees("counts as a loss in the statistics"),
            counts,
            "{keys}"
        );
    }
}

#[test]
fn what_the_menus_choose_is_remembered() {
    let mut rig = Rig::at(&Home::new(), &[]);
    rig.keys("F10 Right c 1 2 Tab 9 Tab 2 0 Return Alt+l m F10 s");
    let rig = Rig::at(&rig.close(), &[]);
    let Setup { field, variant, .. } = rig.rules().setup();
    assert_eq!(
        (&*field.to_string(), variant),
        ("12 x 9, 20 mines", Variant::Modern)
    );
    assert!(rig.midend().has_sound());
}

#[test]
fn a_hint_the_cheat_or_a_seed_keeps_a_win_out_of_the_tables() {
    let (mut hinted, mut cheated) = (live(), live());
    hinted.press(&[syms::h]);
    cheated.cheat_key();
    cheated.cheat_key();
    for mut rig in [hinted, cheated, original()] {
        rig.mark_all_mines();
        assert!(rig.sees("You Won!!"));
        assert_eq!(rig.times(), [0_u64; 0]);
    }
}

#[test]
fn a_replay_unfolds_over_time_and_takes_no_moves() {
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/recordings/minesweep-original.rec"
    );
    let mut rig = Rig::at(
        &Home::new(),
        &["-preset", "expert", "-modern", "-replay", file],
    );
    rig.click(Left, Cell::default());
    assert_eq!(rig.rules().stage(), Stage::Ready);
    rig.wait(1500);
    assert!(rig.sees("Replaying"));
    rig.wait(60_000);
    assert!(rig.sees("You Won!!") && rig.times().is_empty());
    assert_eq!(rig.pace(), Pace::Idle);
}

/// The clock in the saved game, which is what a kill would leave.
fn saved_seconds(rig: &mut Rig) -> u32 {
    rig.sync();
    let save = rig.home.read(".local/share/xarcade/saves/xminesweep/1.rec");
    let seconds = |(_, rest): (_, &str)| rest.split(' ').next().unwrap().parse().unwrap();
    save.split_once("after ").map_or(0, seconds)
}

#[test]
fn a_kill_takes_less_than_five_seconds_off_the_clock() {
    let mut rig = live();
    for tenths in 0..300 {
        if [0, 73, 209].contains(&tenths) {
            rig.click(Middle, Cell::default());
        }
        let lost = tenths - 10 * saved_seconds(&mut rig);
        assert!(lost < 45, "{lost} tenths of {tenths}");
        rig.wait(100);
    }
}

#[test]
fn a_running_clock_is_saved_on_every_fourth_tick_and_never_between_ticks() {
    let (mut rig, mut saves) = (live(), Vec::new());
    let start = rig.context.now;
    rig.click(Middle, Cell::default());
    for second in 1..=12 {
        // Real ticks are late by varying amounts.
        rig.context.now = start + Duration::from_millis(1000 * second + 12 - second);
        rig.driver.tick(Tick::OnTime, &mut rig.context);
        let next_tick = rig.game().stopwatch.next_tick();
        assert!(rig.driver.alarm().is_none() || rig.driver.alarm() >= next_tick);
        saves.push(saved_seconds(&mut rig));
    }
    assert_eq!(saves, [0, 0, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11]);
}
