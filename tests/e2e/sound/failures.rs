//! Players that hang, fail or are missing.

use std::fs;

use nix::sys::signal::Signal;

use super::{REFUSING, install_player, press_1, servers, wait_for_tone, wait_until_closed};
use crate::harness::{Desktop, wait_for, wait_until};

fn is_running(process: u32) -> bool {
    fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|it| !it.contains(") Z "))
}

#[test]
fn a_player_that_hangs_is_ended_and_the_next_gets_the_whole_tune() {
    let desktop = Desktop::new();
    let _server = servers::bare_pipewire(&desktop.home);
    // The first waits for a session manager, and the second finds no server.
    install_player(&desktop.home, "pw-play");
    install_player(&desktop.home, "paplay");
    desktop.home.record_sound();
    let app = desktop.start(&REFUSING);
    press_1(&desktop);
    wait_for_tone(&desktop);
    assert!(app.children().len() <= 1);
    app.close().clean();
}

#[test]
fn a_player_that_stalls_in_mid_stream_is_ended() {
    let desktop = Desktop::new();
    let script = "/usr/bin/head -c 4000 >heard; exec /bin/sleep 600";
    desktop.home.fake_sound_player(script);
    desktop.listen_for_bells();
    let app = desktop.start(&REFUSING);
    press_1(&desktop);
    wait_until("the bell", || desktop.has_rung());
    wait_until_closed(&app);
    app.close().clean();
}

#[test]
fn the_bell_stands_in_until_a_failed_player_works_again() {
    let desktop = Desktop::new();
    desktop.home.fake_sound_player("exit 1");
    desktop.listen_for_bells();
    let app = desktop.start(&REFUSING);
    press_1(&desktop);
    wait_until("the bell", || desktop.has_rung());
    desktop.home.record_sound();
    wait_until("another try", || {
        press_1(&desktop);
        !desktop.home.samples_played().is_empty()
    });
    app.close().clean();
}

#[test]
fn no_player_outlives_the_game() {
    let desktop = Desktop::new();
    // It plays as long as the game runs, and does not end with its input.
    let script = "trap '' TERM HUP INT; echo $$ >player; /bin/cat >/dev/null; exec /bin/sleep 600";
    desktop.home.fake_sound_player(script);
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        desktop.home.write("player", "");
        let app = desktop.start(&REFUSING);
        press_1(&desktop);
        let player = wait_for("a player", || {
            desktop.home.read("player").trim().parse().ok()
        });
        app.signal(signal);
        app.wait();
        wait_until("the player to end", || !is_running(player));
    }
}
