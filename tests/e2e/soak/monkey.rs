//! Random input that never quits the game.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConfigureWindowAux, ConnectionExt as _, InputFocus,
    KEY_PRESS_EVENT, KEY_RELEASE_EVENT, MOTION_NOTIFY_EVENT,
};

use crate::harness::{App, Window};

const DIALOG_KEYS: &str = "Tab Tab Tab Tab Left Right Up Down space space Return Return Escape \
                           Home End Next BackSpace Delete a c d e m o s u 0 1 9";
/// Return and Q are missing, since either could pick Quit.
const MENU_KEYS: &str = "Left Right Up Down Down";
const MNEMONICS: &str = "a b c e h i k m n p r s t w";
/// At a millisecond each, far longer than a game spends on an event, even on a loaded machine.
const MAX_BUSY_POLLS: u32 = 60_000;

/// How one game is played. Keys are blank-separated names; a repeated one is pressed more often.
pub struct InputProfile {
    pub keys: &'static str,
    /// Keys that stay down while other things happen.
    pub held: &'static str,
    /// The menus' mnemonics. In a game with menus the pointer stays in the lower half of the
    /// window, away from Quit.
    pub menus: &'static str,
    /// The titles of questions that could end the program, each with the key that does not.
    pub answers: &'static [(&'static str, &'static str)],
}

impl InputProfile {
    pub const PLAIN: Self = Self {
        keys: "",
        held: "",
        menus: "",
        answers: &[],
    };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Resizing {
    Often,
    Never,
}

pub struct Monkey<'a> {
    pub app: App<'a>,
    pub gestures: u32,
    profile: InputProfile,
    random: SplitMix64,
    first_size: [u32; 2],
    /// The keysyms of each key, from the least code up.
    keymap: Vec<Vec<u32>>,
    held: Option<&'static str>,
}

impl<'a> Monkey<'a> {
    pub fn new(app: App<'a>, profile: InputProfile, seed: u64) -> Self {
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
            profile,
            random: SplitMix64::seed_from_u64(seed),
            held: None,
        }
    }

    /// One key, click, drag, visit to a menu, resize or change of focus.
    pub fn gesture(&mut self, resizing: Resizing) {
        self.gestures += 1;
        let dialog = self.wait_until_idle();
        match (self.below(100), dialog) {
            (0..3, _) if resizing == Resizing::Often => self.resize(),
            (3..5, _) => self.take_focus_away_and_back(),
            (5..7, _) => self.expose(),
            (7..35, _) => self.click(dialog.unwrap_or(*self.app)),
            (35..38, Some(dialog)) => dialog.ask_to_close(),
            (_, Some(_)) => self.tap_one_of(DIALOG_KEYS),
            (35..38, None) if !self.profile.menus.is_empty() => self.visit_menu(),
            (38..60, None) => self.change_held_key(),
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

    /// Also answers any question that could end the program. Gives any other open dialog.
    fn wait_until_idle(&mut self) -> Option<Window<'a>> {
        let desktop = self.app.desktop;
        loop {
            // The first sleep may be a wait for the server.
            (0..2).for_each(|_| self.wait_for_sleep());
            let windows = desktop.windows_of(self.app.pid());
            let dialog = windows.into_iter().find(Window::is_dialog)?;
            let title = dialog.title();
            match self.profile.answers.iter().find(|it| title.ends_with(it.0)) {
                Some((_, key)) => self.tap(key),
                None => return Some(dialog),
            }
        }
    }

    /// A game sleeps only when it has handled every event and sent every request.
    fn wait_for_sleep(&mut self) {
        self.round_trip();
        for _ in 0..MAX_BUSY_POLLS {
            let (running, count) = (self.app.is_running(), self.gestures);
            assert!(
                running,
                "it ended at gesture {count}: {}",
                self.app.stderr()
            );
            if self.app.is_asleep() {
                return self.round_trip();
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it hangs at gesture {}", self.gestures);
    }

    fn round_trip(&self) {
        let connection = &self.app.desktop.connection;
        connection.get_input_focus().unwrap().reply().unwrap();
    }

    fn key(&self, event: u8, name: &str) {
        let symbol = kbvm::Keysym::from_str(name).expect(name).0;
        let index = self.keymap.iter().position(|key| key.contains(&symbol));
        let least = self.app.desktop.connection.setup().min_keycode;
        let code = least + index.expect(name) as u8;
        self.app.desktop.fake_input(event, code, [0; 2]);
    }

    fn tap(&self, name: &str) {
        self.key(KEY_PRESS_EVENT, name);
        self.key(KEY_RELEASE_EVENT, name);
    }

    fn tap_one_of(&mut self, names: &'static str) {
        let name = self.one_of(names);
        self.tap(name);
    }

    fn change_held_key(&mut self) {
        let next = (self.below(4) > 0).then(|| self.one_of(self.profile.held));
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
