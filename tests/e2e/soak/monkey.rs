//! Random input that never quits the program.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConfigureWindowAux, ConnectionExt as _, InputFocus,
    KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT,
};

use crate::harness::{App, Desktop, Window, wait_until};
use crate::launcher::{wait_for_game, wait_for_return};

const DIALOG_KEYS: &str = "Tab Tab Tab Tab Left Right Up Down space space Return Return Escape \
                           Home End Next BackSpace Delete a c d e m o s u 0 1 9";
/// Return and Q are missing, since either could pick Quit.
const MENU_KEYS: &str = "Left Right Up Down Down";
const MNEMONICS: &str = "a b c e h i k m n p r s t w";

/// Return plays on, and Escape closes the viewer. Without either it stays for other gestures.
const VIEWER_KEYS: &str =
    "space Left Left Right Right Up Up Down Prior Next Home End Return Escape";
const ZOOM_KEYS: &str =
    "Control_L+equal Control_L+equal Control_L+minus Control_L+minus Control_L+0 Control_L+9";
/// Dialogs that are left at once: one could bind a key to Quit, the other write outside the home.
const CANCELLED: [(&str, &str); 2] = [("Change keys", "Escape"), ("Save a copy", "Escape")];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Game,
    /// It has no replays and no `-resume`.
    Editor,
    /// Its replays and resumes are those of the games that it starts.
    Launcher,
}

/// How one program is used. Keys are blank-separated names; a repeated one is pressed more often.
pub struct InputProfile {
    pub keys: &'static str,
    /// Keys that stay down while other things happen.
    pub held: &'static str,
    /// The menus' mnemonics. In a game with menus the pointer stays in the lower half of the
    /// window, away from Quit.
    pub menus: &'static str,
    /// The keys that start a new game, so that there is a recent one to watch.
    pub new_game: &'static str,
    pub kind: Kind,
    /// The key of the score browser.
    pub scores: &'static str,
    /// The titles of questions that could end the program, each with the key that does not.
    pub answers: &'static [(&'static str, &'static str)],
}

impl InputProfile {
    pub const PLAIN: Self = Self {
        keys: "",
        held: "",
        menus: "",
        new_game: "Control_L+n",
        kind: Kind::Game,
        scores: "Control_L+s",
        answers: &[],
    };
}

/// What may happen besides input.
#[derive(Clone, Copy, PartialEq)]
pub enum Upheaval {
    None,
    /// Of the window, and by the zoom keys.
    Resizes,
    /// The process is ended or killed, and another takes up its saved game.
    Restarts,
}

pub struct Monkey<'a> {
    pub app: App<'a>,
    pub gestures: u32,
    pub replays: u32,
    pub resumes: u32,
    pub zooms: u32,
    arguments: &'a [&'a str],
    profile: InputProfile,
    random: SplitMix64,
    first_size: [u32; 2],
    /// The keysyms of each key, from the least code up.
    keymap: Vec<Vec<u32>>,
    held: Option<&'static str>,
}

impl<'a> Monkey<'a> {
    pub fn new(
        desktop: &'a Desktop,
        arguments: &'a [&str],
        profile: InputProfile,
        seed: u64,
    ) -> Self {
        let app = desktop.start(arguments);
        let connection = &app.desktop.connection;
        let (least, most) = (
            connection.setup().min_keycode,
            connection.setup().max_keycode,
        );
        let mapping = connection.get_keyboard_mapping(least, most - least + 1);
        let mapping = mapping.unwrap().reply().unwrap();
        let keymap = mapping.keysyms.chunks(mapping.keysyms_per_keycode.into());
        Self {
            keymap: keymap.map(<[u32]>::to_vec).collect(),
            first_size: area(&app).1,
            app,
            gestures: 0,
            replays: 0,
            resumes: 0,
            zooms: 0,
            arguments,
            profile,
            random: SplitMix64::seed_from_u64(seed),
            held: None,
        }
    }

    /// One key, click, drag, visit to a menu or a replay, change of focus or upheaval.
    pub fn gesture(&mut self, upheaval: Upheaval) {
        self.gestures += 1;
        let dialog = self.wait_until_idle();
        match (self.below(100), dialog) {
            (0..3, _) if upheaval == Upheaval::Resizes => self.resize(),
            (0..5, _) if upheaval == Upheaval::Restarts => self.restart(),
            (96.., None) if upheaval != Upheaval::None => self.zoom(),
            (3..5, _) => self.take_focus_away_and_back(),
            (5..7, _) => self.expose(),
            (7..35, _) => self.click(dialog.unwrap_or(*self.app)),
            (35..38, Some(dialog)) => dialog.ask_to_close(),
            (_, Some(_)) => self.tap_one_of(DIALOG_KEYS),
            (35..38, None) if !self.profile.menus.is_empty() => self.visit_menu(),
            (38..41, None) => match self.profile.kind {
                Kind::Game => self.watch_replay(),
                Kind::Editor => self.start_new_file(),
                Kind::Launcher => self.ask_for_replay(),
            },
            (41..60, None) => self.change_held_key(),
            (_, None) => self.tap_one_of(self.profile.keys),
        }
        self.wait_until_idle();
    }

    fn below(&mut self, bound: u32) -> u32 {
        self.random.random_range(0..bound)
    }

    fn one_of(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.below(words.len() as u32) as usize]
    }

    /// Also answers any question that could end the program, and sees the launcher back from a
    /// game. Gives any other open dialog.
    fn wait_until_idle(&mut self) -> Option<Window<'a>> {
        let desktop = self.app.desktop;
        loop {
            self.app.wait_until_idle();
            let windows = desktop.windows_of(self.app.pid());
            if self.profile.kind == Kind::Launcher && windows.is_empty() {
                self.visit_started_game();
                continue;
            }
            let dialog = windows.into_iter().find(Window::is_dialog)?;
            let title = dialog.title();
            let mut answers = self.profile.answers.iter().chain(&CANCELLED);
            match answers.find(|it| title.ends_with(it.0)) {
                Some((_, key)) => self.tap(key),
                None => return Some(dialog),
            }
        }
    }

    fn key(&self, event: u8, name: &str) {
        let symbol = kbvm::Keysym::from_str(name).expect(name).0;
        let index = self.keymap.iter().position(|key| key.contains(&symbol));
        let least = self.app.desktop.connection.setup().min_keycode;
        let code = least + index.expect(name) as u8;
        self.app.desktop.fake_input(event, code, [0; 2]);
    }

    /// A key, or a chord such as `Alt_L+r`.
    fn tap(&self, chord: &str) {
        chord
            .split('+')
            .for_each(|it| self.key(KEY_PRESS_EVENT, it));
        chord
            .rsplit('+')
            .for_each(|it| self.key(KEY_RELEASE_EVENT, it));
    }

    fn tap_one_of(&mut self, names: &'static str) {
        let name = self.one_of(names);
        self.tap(name);
    }

    fn change_held_key(&mut self) {
        let next = (self.below(4) > 0).then(|| self.one_of(self.profile.held));
        self.hold(next);
    }

    fn hold(&mut self, next: Option<&'static str>) {
        if let Some(name) = std::mem::replace(&mut self.held, next) {
            self.key(KEY_RELEASE_EVENT, name);
        }
        if let Some(name) = next {
            self.key(KEY_PRESS_EVENT, name);
        }
    }

    fn visit_menu(&mut self) {
        self.key(KEY_PRESS_EVENT, "Alt_L");
        self.tap_one_of(self.profile.menus);
        self.key(KEY_RELEASE_EVENT, "Alt_L");
        for _ in 0..self.below(4) {
            self.tap_one_of(MENU_KEYS);
        }
        self.tap_one_of(MNEMONICS);
        if self.wait_until_idle().is_none() {
            self.tap("Escape");
        }
    }

    /// Leaves the editor with nothing unsaved, and empties its unlimited history.
    pub fn start_new_file(&mut self) {
        self.hold(None);
        while self.wait_until_idle().is_some() {
            self.tap("Escape");
        }
        // A menu may be open over a trial.
        for key in ["Escape", "Escape", self.profile.new_game] {
            self.tap(key);
            self.wait_until_idle();
        }
    }

    /// Ends the game, and watches a recent one.
    fn watch_replay(&mut self) {
        self.hold(None);
        self.tap(self.profile.new_game);
        while self.wait_until_idle().is_some() {
            // End Game, and then whatever the new game shows.
            self.tap("Return");
        }
        // The viewer's bar raises the least size.
        let size_hints = |app: &App| app.desktop.property(app.id, "WM_NORMAL_HINTS");
        let before = size_hints(&self.app);
        self.ask_for_replay();
        if self.wait_until_idle().is_none() && size_hints(&self.app) != before {
            self.replays += 1;
            for _ in 0..self.below(16) {
                self.tap_one_of(VIEWER_KEYS);
                self.wait_until_idle();
            }
        }
    }

    fn ask_for_replay(&mut self) {
        self.tap(self.profile.scores);
        if self.wait_until_idle().is_some() {
            self.tap("Alt_L+r");
            self.tap_one_of("Down End");
            self.tap("Return");
        }
    }

    fn ending_signal(&mut self) -> Signal {
        [Signal::SIGTERM, Signal::SIGTERM, Signal::SIGKILL][self.below(3) as usize]
    }

    /// Takes up any offer of a saved game, and then ends what the launcher has started.
    fn visit_started_game(&mut self) {
        let window = wait_for_game(&self.app);
        let process = self.app.children()[0];
        let command = fs::read_to_string(format!("/proc/{process}/cmdline")).unwrap();
        let words: Vec<_> = command.split('\0').collect();
        if words.contains(&"-replay") {
            self.replays += 1;
        } else if !self.app.desktop.home.saves(words[0]).is_empty() {
            self.resumes += 1;
            window.focus();
            self.tap("Return");
        }
        kill(Pid::from_raw(process as i32), self.ending_signal()).unwrap();
        let is_back = || self.app.windows().iter().any(|it| it.id == self.app.id);
        wait_until("the launcher's own window", is_back);
        wait_for_return(&self.app);
    }

    /// The other gestures answer the offer of the saved game.
    fn restart(&mut self) {
        self.hold(None);
        let signal = self.ending_signal();
        self.app.signal(signal);
        wait_until("the end", || !self.app.is_running());
        assert_eq!(self.app.stderr(), "");
        let desktop = self.app.desktop;
        let has_save =
            (self.arguments.first()).is_some_and(|it| !desktop.home.saves(it).is_empty());
        self.resumes += u32::from(has_save);
        let resumes_at_once = self.below(2) == 1 && self.profile.kind == Kind::Game;
        let option = [&[][..], &["-resume"]][usize::from(resumes_at_once)];
        self.app = desktop.start(&[self.arguments, option].concat());
    }

    fn point_into(&mut self, window: Window) {
        let ([left, top], [width, height]) = area(&window);
        let has_menus = window.id == self.app.id && !self.profile.menus.is_empty();
        let skipped = if has_menus { height / 2 } else { 0 };
        let (x, y) = (self.below(width), skipped + self.below(height - skipped));
        let at = [left + x as i16, top + y as i16];
        window.desktop.fake_input(MOTION_NOTIFY_EVENT, 0, at);
    }

    /// With any button or the wheel, and sometimes as a drag.
    fn click(&mut self, window: Window) {
        let button = [1, 1, 1, 1, 1, 2, 3, 3, 4, 5][self.below(10) as usize];
        self.point_into(window);
        window
            .desktop
            .fake_input(BUTTON_PRESS_EVENT, button, [0; 2]);
        // A question may have come up under the pointer meanwhile.
        let front = self.wait_until_idle().unwrap_or(*self.app);
        if self.below(4) == 0 {
            self.point_into(front);
        }
        window
            .desktop
            .fake_input(BUTTON_RELEASE_EVENT, button, [0; 2]);
    }

    /// To any size from one pixel up, and then to one at which the whole game shows.
    fn resize(&mut self) {
        let connection = &self.app.desktop.connection;
        let screen = &connection.setup().roots[0];
        let most = [screen.width_in_pixels, screen.height_in_pixels].map(u32::from);
        for least in [[1, 1], self.first_size] {
            let [width, height] = [0, 1].map(|it| least[it] + self.below(most[it] - least[it] + 1));
            let place = ConfigureWindowAux::new()
                .x(0)
                .y(0)
                .width(width)
                .height(height);
            connection.configure_window(self.app.id, &place).unwrap();
            self.wait_until_idle();
        }
    }

    /// A few steps in or out, of which those that change the window's size are counted.
    fn zoom(&mut self) {
        for _ in 0..=self.below(4) {
            let before = area(&self.app).1;
            self.tap_one_of(ZOOM_KEYS);
            self.wait_until_idle();
            self.zooms += u32::from(area(&self.app).1 != before);
        }
    }

    fn take_focus_away_and_back(&mut self) {
        let connection = &self.app.desktop.connection;
        for window in [x11rb::NONE, self.app.id] {
            let time = x11rb::CURRENT_TIME;
            connection
                .set_input_focus(InputFocus::PARENT, window, time)
                .unwrap();
            self.wait_until_idle();
        }
    }

    fn expose(&self) {
        let connection = &self.app.desktop.connection;
        connection
            .clear_area(true, self.app.id, 0, 0, 0, 0)
            .unwrap();
    }
}

/// The corner and size of a window that no manager has framed. One that is gone counts as 1 x 1.
fn area(window: &Window) -> ([i16; 2], [u32; 2]) {
    let geometry = window.desktop.connection.get_geometry(window.id).unwrap();
    geometry.reply().map_or(([i16::MAX; 2], [1; 2]), |it| {
        ([it.x, it.y], [it.width, it.height].map(u32::from))
    })
}
