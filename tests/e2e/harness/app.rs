//! A running program and its windows.

use std::ops::Deref;
use std::process::Command;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use x11rb::protocol::res::ConnectionExt as _;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt as _, EventMask, GetGeometryReply,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{Desktop, Image, Output, wait_briskly, wait_for, wait_until};

#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub desktop: &'a Desktop,
    pub id: u32,
}

impl Window<'_> {
    pub fn title(&self) -> String {
        String::from_utf8(self.desktop.property(self.id, "_NET_WM_NAME")).unwrap()
    }

    pub fn is_dialog(&self) -> bool {
        !self
            .desktop
            .property(self.id, "WM_TRANSIENT_FOR")
            .is_empty()
    }

    /// Its position is from its parent, which under a window manager is the frame.
    pub fn geometry(&self) -> GetGeometryReply {
        let cookie = self.desktop.connection.get_geometry(self.id);
        cookie.unwrap().reply().unwrap()
    }

    /// Its left, top, width and height on the screen.
    pub fn place(&self) -> [i32; 4] {
        let (connection, size) = (&self.desktop.connection, self.geometry());
        let cookie = connection.translate_coordinates(self.id, self.desktop.root(), 0, 0);
        let corner = cookie.unwrap().reply().unwrap();
        let [x, y] = [corner.dst_x, corner.dst_y].map(i32::from);
        [x, y, size.width.into(), size.height.into()]
    }

    pub fn image(&self) -> Image {
        self.wait_for_image("a picture", |_| true)
    }

    /// The first picture of the window that `suits`.
    #[track_caller]
    pub fn wait_for_image(&self, what: &str, mut suits: impl FnMut(&Image) -> bool) -> Image {
        wait_for(what, || {
            Image::of_window(self.desktop, self.id).filter(&mut suits)
        })
    }

    /// How many windows, pixmaps, contexts, cursors and the like its client holds on the server.
    pub fn server_resources(&self) -> u64 {
        let cookie = self.desktop.connection.res_query_client_resources(self.id);
        let types = cookie.unwrap().reply().unwrap().types;
        types.iter().map(|kind| u64::from(kind.count)).sum()
    }

    /// Gives it the keyboard.
    pub fn focus(&self) {
        let verb = if self.desktop.has_manager() {
            "windowactivate"
        } else {
            "windowfocus"
        };
        self.desktop.xdotool(&format!("{verb} --sync {}", self.id));
    }

    pub fn point_at(&self, x: i32, y: i32) {
        self.desktop
            .xdotool(&format!("mousemove --window {} {x} {y}", self.id));
    }

    /// Button 1 is the left.
    pub fn click(&self, button: u8, x: i32, y: i32) {
        self.desktop.xdotool(&format!(
            "mousemove --window {} {x} {y} click {button}",
            self.id
        ));
    }

    /// Does what a window manager's close button does.
    pub fn ask_to_close(&self) {
        let [protocols, delete] =
            ["WM_PROTOCOLS", "WM_DELETE_WINDOW"].map(|name| self.desktop.atom(name));
        let message = ClientMessageEvent::new(32, self.id, protocols, [delete, 0, 0, 0, 0]);
        self.desktop
            .connection
            .send_event(false, self.id, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
            .unwrap();
    }
}

/// A running program. It dereferences to its main window.
pub struct App<'a> {
    window: Window<'a>,
    child: std::process::Child,
    /// Its stdout and stderr.
    streams: [std::fs::File; 2],
}

impl<'a> App<'a> {
    #[track_caller]
    pub fn start(desktop: &'a Desktop, command: Command) -> Self {
        let mut app = Self::spawn(desktop, command);
        app.window = wait_for("the window", || {
            assert!(
                app.is_running(),
                "it ended before it had a window: {}",
                app.stderr()
            );
            app.windows().into_iter().find(|window| !window.is_dialog())
        });
        app.wait_for_image("the first paint", |image| image.colours().len() > 1);
        if !desktop.has_manager() {
            app.focus();
        }
        app
    }

    /// Does not wait for a window, so the result dereferences to the root window.
    pub fn spawn(desktop: &'a Desktop, mut command: Command) -> Self {
        let streams = [(); 2].map(|()| tempfile::tempfile().unwrap());
        command
            .stdout(streams[0].try_clone().unwrap())
            .stderr(streams[1].try_clone().unwrap());
        Self {
            window: Window {
                desktop,
                id: desktop.root(),
            },
            child: command.spawn().unwrap(),
            streams,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// A figure from the process's status file, such as `VmRSS`.
    pub fn status(&self, field: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let value = status
            .lines()
            .find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
        value
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap()
    }

    /// How often its main thread has slept and woken.
    pub fn wake_ups(&self) -> u64 {
        self.status("voluntary_ctxt_switches")
    }

    /// Waits until it has handled all input so far, and sent every request, as it does to sleep.
    #[track_caller]
    pub fn wait_until_idle(&self) {
        let round_trip = || self.desktop.connection.sync().unwrap();
        // The first sleep may be a wait for the server.
        for _ in 0..2 {
            round_trip();
            wait_briskly("it to sleep", || self.is_asleep().then_some(()));
        }
        round_trip();
    }

    /// Waits until it has neither work nor a timer.
    #[track_caller]
    pub fn wait_until_still(&self) {
        wait_until("half a second with no wake-up", || {
            let before = self.wake_ups();
            std::thread::sleep(Duration::from_millis(500));
            self.is_asleep() && self.wake_ups() == before
        });
    }

    fn is_asleep(&self) -> bool {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.pid())).unwrap();
        assert!(!stat.contains(") Z "), "it has ended: {}", self.stderr());
        stat.contains(") S ")
    }

    /// The ids of its child processes, with any that it has yet to reap.
    pub fn children(&self) -> Vec<u32> {
        let parent = format!("\nPPid:\t{}\n", self.pid());
        let processes = std::fs::read_dir("/proc").unwrap().flatten();
        let ids = processes.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let status = |id: &u32| std::fs::read_to_string(format!("/proc/{id}/status"));
        ids.filter(|id| status(id).is_ok_and(|it| it.contains(&parent)))
            .collect()
    }

    /// Those that are on the screen.
    pub fn windows(&self) -> Vec<Window<'a>> {
        self.window.desktop.windows_of(self.pid())
    }

    pub fn has_dialog(&self) -> bool {
        self.windows().iter().any(Window::is_dialog)
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.pid() as i32), signal).unwrap();
    }

    /// Presses and releases each of these blank-separated keys, such as `Left ctrl+n Return`.
    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}"));
    }

    /// Waits for a painted dialog whose title holds `title`. Keys reach it with no change of focus.
    #[track_caller]
    pub fn dialog(&self, title: &str) -> Window<'a> {
        let is_wanted = |window: &Window| window.is_dialog() && window.title().contains(title);
        let dialog = wait_for(title, || self.windows().into_iter().find(is_wanted));
        dialog.wait_for_image("the dialog's first paint", |image| {
            image.colours().len() > 1
        });
        dialog
    }

    #[track_caller]
    pub fn wait_for_no_dialog(&self) {
        wait_until("the dialog to close", || !self.has_dialog());
    }

    /// What it has written to stderr so far.
    pub fn stderr(&self) -> String {
        self.stream(1)
    }

    fn stream(&self, index: usize) -> String {
        // Opened afresh, so that reading does not move the position that the program writes at.
        let path = format!(
            "/proc/self/fd/{}",
            std::os::fd::AsRawFd::as_raw_fd(&self.streams[index])
        );
        String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
    }

    /// Waits for it to end. No run may provoke an X error or a panic.
    #[track_caller]
    pub fn wait(mut self) -> Output {
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        let output = Output {
            status: status.code(),
            stdout: self.stream(0),
            stderr: self.stderr(),
        };
        assert!(
            !output.stderr.contains("X server refused") && !output.stderr.contains("panicked"),
            "{}",
            output.stderr
        );
        output
    }

    /// Closes the main window and waits for the end.
    #[track_caller]
    pub fn close(self) -> Output {
        self.ask_to_close();
        self.wait()
    }
}

impl<'a> Deref for App<'a> {
    type Target = Window<'a>;

    fn deref(&self) -> &Window<'a> {
        &self.window
    }
}

impl Drop for App<'_> {
    fn drop(&mut self) {
        if self.is_running() {
            self.child.kill().unwrap();
            self.child.wait().unwrap();
        }
    }
}
