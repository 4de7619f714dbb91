//! A private X server, and the tools that act on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{ConnectionExt as _, EventType, ID, MapPart};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, MapState};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use super::{App, Home, Image, Output, Window, wait_until};

/// A process that ends with the test.
pub struct Daemon(pub Child);

impl Daemon {
    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            // Not SIGKILL, which would leave the server's socket behind.
            self.signal(Signal::SIGTERM);
            self.signal(Signal::SIGCONT);
            self.0.wait().unwrap();
        }
    }
}

pub struct Desktop {
    pub home: Home,
    /// The display's name.
    pub name: String,
    pub connection: RustConnection,
    manager: Option<Daemon>,
    server: Daemon,
}

impl Desktop {
    /// 1280 x 1024 TrueColor, with no window manager.
    pub fn new() -> Self {
        Self::sized(1280, 1024)
    }

    /// TrueColor, with no window manager.
    pub fn sized(width: i32, height: i32) -> Self {
        Self::with(&["-screen", "0", &format!("{width}x{height}x24")])
    }

    /// With these arguments to Xvfb.
    pub fn with(arguments: &[&str]) -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(arguments);
        let spawned = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Daemon(spawned.expect("Xvfb is missing: run scripts/test"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        assert!(
            !number.trim().is_empty(),
            "Xvfb did not start with {arguments:?}"
        );
        let name = format!("unix/:{}", number.trim());
        let connection = RustConnection::connect(Some(&name)).unwrap().0;
        Self {
            home: Home::new(),
            name,
            connection,
            manager: None,
            server,
        }
    }

    pub fn with_openbox() -> Self {
        Self::new().under_openbox()
    }

    pub fn under_openbox(mut self) -> Self {
        let mut openbox = self.program("openbox");
        // Its themes are in the system's data folders.
        openbox.env_remove("XDG_DATA_DIRS");
        openbox
            .args(["--sm-disable", "--startup", "touch openbox-ready"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.manager = Some(Daemon(openbox.spawn().unwrap()));
        wait_until("openbox", || self.home.path("openbox-ready").exists());
        self
    }

    /// A tiling window manager, with no bar and no borders. `i3-msg` finds it through the display.
    pub fn under_i3(mut self) -> Self {
        let config = format!(
            "# i3 config file (v4)\nfont fixed\nipc-socket {}\ndefault_border none\n\
             exec --no-startup-id touch i3-ready\n",
            self.home.path("i3-socket").display()
        );
        let mut i3 = self.program("i3");
        i3.arg("-c")
            .arg(self.home.write("i3-config", config))
            .env("XDG_RUNTIME_DIR", self.home.path(""))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.manager = Some(Daemon(i3.spawn().expect("i3 is missing: run scripts/test")));
        wait_until("i3", || self.home.path("i3-ready").exists());
        self
    }

    pub fn server_pid(&self) -> u32 {
        self.server.0.id()
    }

    pub fn has_manager(&self) -> bool {
        self.manager.is_some()
    }

    pub fn signal_server(&self, signal: Signal) {
        self.server.signal(signal);
    }

    fn program(&self, program: &str) -> Command {
        let mut command = self.home.program(program);
        command.env("DISPLAY", &self.name);
        command
    }

    /// Runs a tool such as `xrdb` or `setxkbmap`, which must succeed, and gives its output.
    #[track_caller]
    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let output = Output::of(self.program(program).args(arguments));
        assert_eq!(
            output.status,
            Some(0),
            "{program} {arguments:?}: {}",
            output.stderr
        );
        output.stdout
    }

    /// `xdotool` with these blank-separated words, such as `key Left Return` or `keydown x`.
    #[track_caller]
    pub fn xdotool(&self, words: &str) {
        self.tool("xdotool", &words.split_whitespace().collect::<Vec<_>>());
    }

    /// Sends an event as from the real keyboard or pointer. A position is on the root window.
    pub fn fake_input(&self, event: u8, detail: u8, [x, y]: [i16; 2]) {
        let (time, root) = (x11rb::CURRENT_TIME, self.root());
        let cookie = self
            .connection
            .xtest_fake_input(event, detail, time, root, x, y, 0);
        cookie.unwrap().check().unwrap();
    }

    pub fn listen_for_bells(&self) {
        let (connection, none) = (&self.connection, MapPart::default());
        connection.xkb_use_extension(1, 0).unwrap().reply().unwrap();
        let (keyboard, bells) = (ID::USE_CORE_KBD.into(), EventType::BELL_NOTIFY);
        let details = Default::default();
        let listen =
            connection.xkb_select_events(keyboard, 0u16.into(), bells, none, none, &details);
        listen.unwrap().check().unwrap();
    }

    /// Since the last call. It takes every other event too.
    pub fn has_rung(&self) -> bool {
        let events = std::iter::from_fn(|| self.connection.poll_for_event().unwrap());
        let bells = events.filter(|it| matches!(it, Event::XkbBellNotify(_)));
        bells.count() > 0
    }

    /// `xarcade` with these arguments, on this display.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.home.command(arguments);
        command.env("DISPLAY", &self.name);
        command
    }

    /// Runs `xarcade` to its end.
    pub fn run(&self, arguments: &[&str]) -> Output {
        Output::of(&mut self.command(arguments))
    }

    /// The picture that `xarcade` writes when `-screenshot` follows these arguments.
    #[track_caller]
    pub fn screenshot(&self, arguments: &[&str]) -> Image {
        self.run(&[arguments, &["-screenshot", "shot.png"]].concat())
            .clean();
        Image::of_png(&self.home.path("shot.png"))
    }

    /// Starts `xarcade`, and waits until its window is painted and has the keyboard.
    #[track_caller]
    pub fn start(&self, arguments: &[&str]) -> App<'_> {
        App::start(self, self.command(arguments))
    }

    pub fn root(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.connection
            .intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    }

    /// Empty if the window or the property does not exist.
    pub fn property(&self, window: u32, name: &str) -> Vec<u8> {
        let cookie =
            self.connection
                .get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 20);
        cookie
            .unwrap()
            .reply()
            .map(|reply| reply.value)
            .unwrap_or_default()
    }

    /// The top-level windows of a process that are on the screen.
    pub fn windows_of(&self, process: u32) -> Vec<Window<'_>> {
        let (mut found, mut pending) = (Vec::new(), vec![self.root()]);
        while let Some(id) = pending.pop() {
            let attributes = self.connection.get_window_attributes(id).unwrap().reply();
            if !attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE) {
                continue;
            }
            if self.property(id, "_NET_WM_PID") == process.to_ne_bytes() {
                found.push(Window { desktop: self, id });
            } else if let Ok(tree) = self.connection.query_tree(id).unwrap().reply() {
                pending.extend(tree.children);
            }
        }
        found
    }
}
