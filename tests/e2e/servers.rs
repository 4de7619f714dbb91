//! The ways to reach a server, being distrusted by it, and outliving a terminal.

use std::net::TcpListener;
use std::process::Command;

use nix::sys::signal::Signal;

use crate::harness::{App, BINARY, Desktop, GAMES, Output, skip};
use crate::keyboard::{XWINS, columns_played, typed_name, with_layout};

fn number(desktop: &Desktop) -> &str {
    desktop.name.rsplit_once(':').unwrap().1
}

fn socket(desktop: &Desktop) -> String {
    format!("/tmp/.X11-unix/X{}", number(desktop))
}

fn paint_on(desktop: &Desktop, display: &str) -> Output {
    desktop.run(&["xminesweep", "-display", display, "-frames", "0"])
}

#[test]
fn a_local_server_is_reached_by_number_or_by_path() {
    let desktop = Desktop::new();
    let (number, socket) = (number(&desktop), socket(&desktop));
    let link = desktop.home.path("link.to:server");
    std::os::unix::fs::symlink(&socket, &link).unwrap();
    for display in [
        format!("unix:{number}"),
        format!("unix:{number}.0"),
        format!("unix:{socket}"),
        format!("{socket}.0"),
        link.display().to_string(),
    ] {
        paint_on(&desktop, &display).clean();
    }
    let no_such_screen = paint_on(&desktop, &format!("unix:{number}.1"));
    assert_eq!(no_such_screen.status, Some(1));
}

#[test]
fn a_server_with_no_socket_file_is_reached_by_its_abstract_socket() {
    let desktop = Desktop::new();
    std::fs::remove_file(socket(&desktop)).unwrap();
    for host in ["unix", ""] {
        paint_on(&desktop, &format!("{host}:{}", number(&desktop))).clean();
    }
}

#[test]
fn an_ipv6_address_may_be_in_brackets() {
    if TcpListener::bind("[::1]:0").is_err() {
        return skip(format_args!("this machine has no IPv6"));
    }
    let desktop = Desktop::with(&["-listen", "inet6"]);
    for host in ["[::1]", "::1", "inet6/[::1]"] {
        paint_on(&desktop, &format!("{host}:{}", number(&desktop))).clean();
    }
}

/// `xarcade` as plain `ssh -X` may run it. The server then hides XKB.
pub fn untrusted(desktop: &Desktop, arguments: &[&str]) -> Command {
    let display = format!(":{}", number(desktop));
    let generate = ["-f", "untrusted", "generate", &display, ".", "untrusted"];
    desktop.tool("xauth", &generate);
    let extensions = desktop.tool("env", &["XAUTHORITY=untrusted", "xdpyinfo"]);
    assert!(!extensions.contains("XKEYBOARD"));
    let mut command = desktop.command(arguments);
    command.env("XAUTHORITY", "untrusted");
    command
}

#[test]
fn an_untrusted_client_has_num_lock_alt_gr_and_mode_switch() {
    // 77 is Num Lock, 87 the keypad's 1, 108 AltGr, 24 Q, 66 Caps Lock, 203 Mode_switch.
    for (layout, keys, name) in [
        (
            "de",
            "77 87 77 108+24 108+shift+24 shift+24 66 24 66 21 e",
            "1@ΩQQé",
        ),
        ("de,ru", "24 108+24 203+24 203+shift+24", "q@йЙ"),
    ] {
        let desktop = with_layout(layout);
        let app = App::start(&desktop, untrusted(&desktop, &XWINS));
        assert_eq!(typed_name(app, keys), name);
    }
}

#[test]
fn an_untrusted_client_follows_a_change_of_layout() {
    let desktop = with_layout("us");
    let app = App::start(&desktop, untrusted(&desktop, &XWINS));
    desktop.tool("setxkbmap", &["de"]);
    assert_eq!(typed_name(app, "29 108+24"), "z@");
}

#[test]
fn an_untrusted_client_plays_without_a_word_though_its_bell_is_refused() {
    let desktop = Desktop::new();
    for (game, _) in GAMES {
        Output::of(&mut untrusted(&desktop, &[game, "-frames", "2"])).clean();
    }
    desktop.listen_for_bells();
    let rings = |command| {
        let app = App::start(&desktop, command);
        // Marking an exposed cell rings. The dialog shows that the server has got past that.
        app.keys("Right space f F1");
        app.dialog("");
        app.close().clean();
        desktop.has_rung()
    };
    let arguments = ["xminesweep", "-seed", "2"];
    assert!(rings(desktop.command(&arguments)));
    assert!(!rings(untrusted(&desktop, &arguments)));
}

#[test]
fn a_hang_up_ends_a_game_unless_nohup_started_it() {
    let desktop = Desktop::new();
    let app = desktop.start(&XWINS);
    app.signal(Signal::SIGHUP);
    app.wait().clean();

    let mut nohup = desktop.home.program("nohup");
    nohup.arg(BINARY).args(XWINS).env("DISPLAY", &desktop.name);
    let app = App::start(&desktop, nohup);
    app.signal(Signal::SIGHUP);
    app.keys("3 p");
    app.dialog("Preferences");
    assert_eq!(columns_played(app), [3]);
}
