//! Users who exist only as numbers, each with an X server and a home of their own.

use std::io::Read;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::os::unix::process::CommandExt;

use super::{has_halo, outcome, stones};
use crate::harness::{App, BINARY, Desktop, is_root, wait_for, wait_until};

struct User {
    uid: u32,
    desktop: Desktop,
}

impl User {
    /// `number` is below 8. The uid also depends on the process, so that two runs do not meet.
    fn new(number: u32) -> Self {
        let (uid, desktop) = (
            62_000 + std::process::id() % 400 * 8 + number,
            Desktop::new(),
        );
        // The build folder may be closed to other users.
        desktop.tool("cp", &[BINARY, "xarcade"]);
        desktop.tool("chown", &["-R", &format!("{uid}:{uid}"), "."]);
        Self { uid, desktop }
    }

    fn start(&self, option: &str, other: &User) -> App<'_> {
        let home = &self.desktop.home;
        let mut command = home.program(home.path("xarcade"));
        command.args(["xwins", option, &other.uid.to_string(), "-record", "game"]);
        command.env("DISPLAY", &self.desktop.name);
        command.uid(self.uid).gid(self.uid);
        App::start(&self.desktop, command)
    }

    /// The name of the socket on which this user waits for `guest`.
    fn invitation(&self, guest: &User) -> Option<String> {
        let prefix = format!("xarcade-xwins/{}/{}/", guest.uid, self.uid);
        let sockets = std::fs::read("/proc/net/unix").unwrap();
        let sockets = String::from_utf8_lossy(&sockets);
        let mut listening = sockets.lines().filter(|it| it.contains(" 00010000 "));
        listening.find_map(|it| Some(it[it.find(&prefix)?..].to_owned()))
    }

    fn invite(&self, guest: &User) -> App<'_> {
        let app = self.start("-invite", guest);
        wait_for("the invitation", || self.invitation(guest));
        app
    }
}

/// A stone waits above the board only when this player may move.
fn wait_for_turn(app: &App) {
    app.wait_for_image("the turn", |image| {
        let (_, y) = super::middle(image, 0, 6);
        let is_stone = |x| image.at(x, y - 16) >> 16 > 0xb0;
        (0..7).any(|column| is_stone(super::middle(image, column, 0).0 + 10))
    });
}

fn wait_for_stones(apps: [&App; 2], count: [usize; 2]) {
    for app in apps {
        app.wait_for_image("the stones", |it| stones(it) == count);
    }
}

fn play(app: &App, column: &str) {
    wait_for_turn(app);
    app.keys(column);
}

#[test]
fn a_whole_game_with_a_move_taken_back_a_departure_and_a_return() {
    if !is_root("playing as two users") {
        return;
    }
    let (ann, bob) = (User::new(0), User::new(1));
    let (host, guest) = (ann.invite(&bob), bob.start("-join", &ann));
    play(&host, "1");
    wait_for_stones([&host, &guest], [1, 0]);
    play(&guest, "7");
    wait_for_stones([&host, &guest], [1, 1]);

    // The move out of turn is not played, and Back waits for consent.
    let before = host.image();
    guest.keys("6 b");
    host.wait_for_image("the request", |it| {
        let corner = (it.width - 30, it.height - 80);
        it.at(corner.0, corner.1) != before.at(corner.0, corner.1)
    });
    wait_for_stones([&host, &guest], [1, 1]);
    host.keys("g");
    wait_for_stones([&host, &guest], [1, 0]);
    play(&guest, "2");
    wait_for_stones([&host, &guest], [1, 1]);
    play(&host, "1");
    wait_for_stones([&host, &guest], [2, 1]);

    // Killed, so nothing is said and the last moves are not saved.
    drop(guest);
    wait_for("the invitation to come back", || ann.invitation(&bob));
    let guest = bob.start("-join", &ann);
    for (app, column, count) in [
        (&guest, "2", [2, 2]),
        (&host, "1", [3, 2]),
        (&guest, "2", [3, 3]),
    ] {
        play(app, column);
        wait_for_stones([&host, &guest], count);
    }
    play(&host, "1");
    for app in [&host, &guest] {
        app.wait_for_image("the row", |it| (0..4).all(|row| has_halo(it, 0, row)));
    }
    for (user, app) in [(&ann, host), (&bob, guest)] {
        let outcome = outcome(&user.desktop, app);
        assert!(outcome.contains("red won, stones 7; tally: red 1, yellow 0"));
    }
    let actions = |user: &User| user.desktop.home.recorded_actions("game");
    assert_eq!(actions(&ann), actions(&bob));
}

#[test]
fn a_third_user_is_refused_and_the_invitation_stands() {
    if !is_root("playing as three users") {
        return;
    }
    let [ann, bob, cat] = [2, 3, 4].map(User::new);
    let host = ann.invite(&bob);

    let uninvited = cat.start("-join", &ann);
    let refusal = format!("{} has not invited you", ann.uid);
    wait_until("the refusal", || uninvited.stderr().contains(&refusal));

    // The test is not the guest either. It knows the socket's name, and gets no greeting.
    let address = SocketAddr::from_abstract_name(ann.invitation(&bob).unwrap()).unwrap();
    let mut stream = UnixStream::connect_addr(&address).unwrap();
    assert_eq!(stream.read(&mut [0]).unwrap(), 0);

    let guest = bob.start("-join", &ann);
    play(&host, "4");
    wait_for_stones([&host, &guest], [1, 0]);
    assert_eq!(stones(&uninvited.image()), [0, 0]);
    host.close().clean();
}
