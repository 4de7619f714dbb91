//! What a window larger than the screen costs, in the server and in the game.

use x11rb::protocol::res::ConnectionExt as _;

use super::PROGRAMS;
use crate::harness::{App, BINARY, Desktop, Output, wait_for};

const WIDTH: i32 = 1280;
const HEIGHT: i32 = 1024;
const SCREEN_BYTES: u64 = 4 * WIDTH as u64 * HEIGHT as u64;

#[test]
fn the_server_holds_a_few_screens_at_most() {
    let desktop = Desktop::sized(WIDTH, HEIGHT);
    let huge = [
        ["-scale", "16", "-geometry", "+0+0"],
        ["-scale", "auto", "-geometry", "30000x30000"],
    ];
    for (program, options) in PROGRAMS.iter().flat_map(|it| huge.map(|size| (*it, size))) {
        let arguments = [program, &options].concat();
        let app = App::spawn(&desktop, desktop.command(&arguments));
        let window = wait_for("the window", || app.windows().pop());
        app.wait_until_idle();
        let cookie = desktop.connection.res_query_client_pixmap_bytes(window.id);
        let held = cookie.unwrap().reply().unwrap();
        let bytes = u64::from(held.bytes_overflow) << 32 | u64::from(held.bytes);
        assert!(
            (SCREEN_BYTES..=6 * SCREEN_BYTES).contains(&bytes),
            "{arguments:?}: {bytes} bytes"
        );
        window.ask_to_close();
        app.wait().clean();
    }
}

#[test]
fn a_screenshot_is_written_without_holding_all_of_it() {
    let desktop = Desktop::sized(640, 480);
    // The picture's pixels alone would take over 50 MB.
    let mut command = desktop.home.program("prlimit");
    command
        .args(["--data=40000000", BINARY, "gnobots2", "-scale", "6"])
        .args(["-screenshot", "shot.png", "-display", &desktop.name]);
    Output::of(&mut command).clean();
    let file = std::fs::File::open(desktop.home.path("shot.png")).unwrap();
    let reader = png::Decoder::new(std::io::BufReader::new(file)).read_info();
    let (width, height) = reader.unwrap().info().size();
    assert!(width >= 6 * 720 && height > 6 * 480);
}

#[test]
fn a_refused_allocation_is_one_clear_error() {
    let desktop = Desktop::sized(4000, 4000);
    let server = desktop.server_pid().to_string();
    let status = std::fs::read_to_string(format!("/proc/{server}/status")).unwrap();
    let size = status.lines().find_map(|it| it.strip_prefix("VmSize:"));
    let kilobytes: u64 = size.unwrap().trim_end_matches("kB").trim().parse().unwrap();
    // Room for a small window, and not for the 64 MB of one that fills the screen.
    let limit = format!("--as={}", (kilobytes + 24_000) * 1024);
    desktop.tool("prlimit", &["--pid", &server, &limit]);
    for ending in [&[][..], &["-screenshot", "shot.png"]] {
        let command = desktop.command(&[&["gnobots2", "-scale", "8"], ending].concat());
        let output = App::spawn(&desktop, command).wait();
        assert_eq!(output.status, Some(1), "{output:?}");
        assert_eq!(output.stderr.lines().count(), 1, "{output:?}");
        assert!(output.stderr.contains("too little memory"), "{output:?}");
    }
    desktop.start(&["gnobots2"]).close().clean();
}
