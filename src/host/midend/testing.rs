//! A whole game less its window, for unit tests.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::driver::Driver;
use super::outcome::OutcomeForms;
use super::{Game, Midend, Phase};
use crate::base::message::put_in_force;
use crate::base::{Message, Result, Rules as _};
use crate::gfx::{Layout, Look, Point, Scene, Size, Zoom};
use crate::host::domains_of;
use crate::host::language_tests::{Language, Proofreader};
use crate::host::sizing::{Sizing, Steps};
use crate::host::{App, Context, Dialog, Launch, Pace, Request, Tick, Waker};
use crate::input::{Button, Click, Input, Key, Keys, Keysym, keysym_named};
use crate::scores::{Category, Table};
use crate::settings::{self, CommandLine, Environment, Scale, load_catalog};
use crate::x11::Monitor;

pub const SCREEN: Size = Size::new(1024, 768);

/// A home and score directory, which outlasts the runs in it.
#[derive(Clone)]
pub struct Home {
    folder: Rc<TempDir>,
    pub look: Look,
    pub screen: Size,
    /// `None` leaves it to the options.
    pub language: Option<Language>,
}

impl Home {
    pub fn new() -> Self {
        Self {
            folder: Rc::new(tempfile::tempdir().unwrap()),
            look: Look::plain(),
            screen: SCREEN,
            language: None,
        }
    }

    /// A new home for each of [`Look::awkward`].
    pub fn in_awkward_looks() -> impl Iterator<Item = Self> {
        Look::awkward().map(|look| Self {
            look,
            ..Self::new()
        })
    }

    /// A new home for each of [`Language::ALL`]. See [`Rig::proofread`].
    pub fn in_every_language() -> impl Iterator<Item = Self> {
        Language::ALL.into_iter().map(|language| Self {
            language: Some(language),
            ..Self::new()
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// In `options`, `~` stands for this home.
    pub fn launch<G: Game>(
        &self,
        table: &'static settings::Table,
        options: &[&str],
    ) -> Result<Rig<G>> {
        let folder = self.folder.path().to_str().unwrap();
        let scores = G::SCORES.into_iter().flat_map(|_| ["-dir", "~"]);
        let words = scores
            .chain(options.iter().copied())
            .map(|it| it.replace('~', folder));
        let command = CommandLine::parse(table, table.name, words)?;
        let now = Instant::now();
        let launch = Launch {
            title: table.name,
            settings: command.resolve(Environment::with([("HOME", folder)]), None)?,
            look: self.look.clone(),
            now,
            waker: Waker::new().unwrap(),
            screen: self.screen,
            dialog_height: self.screen.height * 9 / 10,
        };
        put_in_force(load_catalog(&launch.settings, &domains_of(table)));
        let mut rig = Rig {
            proofreader: self.language.map(|it| it.put_in_force(table)),
            driver: Driver::new(launch)?,
            context: Context::at(now),
            layout: None,
            home: self.clone(),
        };
        rig.follow_size();
        Ok(rig)
    }
}

/// Each game's tests add methods of their own. Time stands still unless they move it.
pub struct Rig<G: Game> {
    pub driver: Driver<G>,
    pub context: Context,
    /// As the window last followed it.
    layout: Option<Layout>,
    proofreader: Option<Proofreader>,
    /// Dropped after the game, which writes there as it ends.
    pub home: Home,
}

impl<G: Game> Rig<G> {
    pub fn game(&self) -> &G {
        &self.driver.game
    }

    pub fn midend(&self) -> &Midend<G> {
        &self.driver.midend
    }

    pub fn rules(&self) -> &G::Rules {
        self.midend().rules()
    }

    /// Lets a test set up a position.
    pub fn rules_mut(&mut self) -> &mut G::Rules {
        self.driver.midend.session.rules_mut()
    }

    pub fn phase(&self) -> Phase {
        self.midend().phase()
    }

    pub fn pace(&self) -> Pace {
        self.driver.pace()
    }

    pub fn call(&mut self, call: impl FnOnce(&mut G, &mut Midend<G>)) {
        self.driver.call(&mut self.context, call);
    }

    /// As with `-scale 1`.
    fn sizing(&self) -> Sizing {
        Sizing {
            scale: Scale::Fixed(Zoom::ONE),
            steps: Steps::Any,
            dpi: None,
            monitor: Monitor::whole(self.home.screen.rect()),
        }
    }

    fn follow_size(&mut self) {
        let layout = self.driver.layout();
        if self.layout.replace(layout) != Some(layout) {
            self.resize(self.sizing().default_window(layout));
        }
    }

    pub fn resize(&mut self, window: Size) {
        let placement = self.sizing().place(self.driver.layout(), window, None);
        (self.driver).input(&Input::Resized(placement), &mut self.context);
    }

    pub fn size(&self) -> Size {
        self.midend().placement().window
    }

    /// Where a point of the field is in the window.
    pub fn in_window(&self, point: Point) -> Point {
        self.midend().placement().field.point(point)
    }

    pub fn send(&mut self, mut input: Input) {
        if let Some(&mut at) = input.point_mut() {
            self.context.pointer = Some(self.midend().placement().field.unit_at(at));
        }
        self.driver.input(&input, &mut self.context);
        self.follow_size();
    }

    pub fn down(&mut self, symbol: Keysym) {
        self.send(Input::KeyDown(Key::of(symbol)));
    }

    pub fn up(&mut self, symbol: Keysym) {
        self.send(Input::KeyUp(Key::of(symbol)));
    }

    /// Presses and releases each of these blank-separated keys, such as `Left Ctrl+n`.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let chord = Keys::parse(name, keysym_named)
                .unwrap()
                .iter()
                .next()
                .unwrap();
            let mut key = Key::of(chord.symbol);
            key.modifiers = chord.modifiers;
            key.text = key.text.filter(|_| !chord.modifiers.control);
            self.send(Input::KeyDown(key.clone()));
            self.send(Input::KeyUp(key));
        }
    }

    /// Presses Alt with the letter that a caption underlines in the language in force.
    #[track_caller]
    pub fn work(&mut self, caption: Message) {
        self.keys(&format!("Alt+{}", caption.mnemonic().unwrap()));
    }

    pub fn click_at(&mut self, button: Button, at: Point) {
        let modifiers = Default::default();
        let click = Click {
            button,
            at,
            modifiers,
        };
        self.send(Input::ButtonDown(click));
        self.send(Input::ButtonUp(click));
    }

    /// Clicks on a text of the open dialog, or else of the main window.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let scene = self.dialog_scene().unwrap_or_else(|| self.scene());
        let area = scene.area_of_text(text);
        self.click_at(
            Button::Left,
            area.unwrap_or_else(|| panic!("no {text}")).centre(),
        );
    }

    /// Lets time pass as the frame loop would, and gives the number of the game's ticks in it.
    pub fn wait(&mut self, milliseconds: u64) -> usize {
        let end = self.context.now + Duration::from_millis(milliseconds);
        let (mut ticks, mut last_beat) = (0, self.context.now);
        loop {
            let tick = match self.pace() {
                Pace::Idle => None,
                Pace::Every(period) => Some(last_beat + period),
                Pace::At(time) => Some(time),
            };
            let next = tick.into_iter().chain(self.driver.alarm()).min();
            let Some(next) = next.filter(|&time| time <= end) else {
                break;
            };
            self.context.now = self.context.now.max(next);
            if tick == Some(next) {
                self.driver.tick(Tick::OnTime, &mut self.context);
                (ticks, last_beat) = (ticks + 1, self.context.now);
            } else {
                self.driver.woken(&mut self.context);
            }
        }
        self.context.now = end;
        self.follow_size();
        ticks
    }

    /// Waits for the other threads to write what has been asked of them.
    pub fn sync(&mut self) {
        let storage = &mut self.driver.midend.storage;
        storage.store.iter_mut().for_each(|store| {
            // The answer is left for the midend to take, as after a wake-up.
            while !store.is_idle() {
                store.wait();
            }
        });
        storage.wait();
        self.call(|game, midend| game.tables_changed(midend));
        self.driver.woken(&mut self.context);
    }

    /// Ends the program as closing its window would, and gives its home.
    pub fn close(mut self) -> Home {
        self.driver.finish(&mut self.context).unwrap();
        self.home.clone()
    }

    /// The first figure of each entry in one of the tables.
    pub fn scores(&mut self, category: &Category, table: Table) -> Vec<u64> {
        self.sync();
        let entries = self.midend().tables().unwrap().table(category, table);
        entries.iter().map(|entry| entry.value(0)).collect()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::placed(self.midend().placement());
        self.driver.draw(&mut scene);
        scene
    }

    /// Checks the contrast of every text in the main window and the open dialog.
    #[track_caller]
    pub fn assert_legible(&self) {
        for scene in [self.scene()].into_iter().chain(self.dialog_scene()) {
            scene.assert_legible(&self.home.look);
        }
    }

    /// Checks that every word in the main window, the open dialog and the outcome line comes from a catalog or is one
    /// of `names`, and that all of it fits. It needs a home from [`Home::in_every_language`].
    #[track_caller]
    pub fn proofread(&self, names: &[&str]) {
        let proofreader = self.proofreader.as_ref().unwrap();
        proofreader.check(&self.scene(), names);
        let outcome =
            OutcomeForms::of(self.midend().settings.table).translate(&self.rules().outcome());
        proofreader.check_text(&outcome, names);
        if let Some(scene) = self.dialog_scene() {
            let (size, screen) = (scene.size(), self.home.screen);
            assert_eq!(size.max(screen), screen, "{:?}", self.dialog_title());
            proofreader.check_dialog(&scene, names);
            proofreader.check_text(self.dialog_title(), names);
        }
    }

    /// Proofreads each menu, and checks that no letter is underlined twice in one, or in the window.
    #[track_caller]
    pub fn proofread_menus(&mut self, names: &[&str]) {
        let table = G::COMMANDS;
        self.proofreader
            .as_ref()
            .unwrap()
            .check_dialog(&self.scene(), names);
        for &menu in table.menus {
            self.work(menu);
            assert!(self.midend().is_menu_open(), "{}", menu.text());
            self.proofread(names);
            self.keys("Escape");
            let items = table.entries.iter().filter_map(|entry| entry.item);
            let letters = items
                .filter(|it| it.menu == menu)
                .filter_map(|it| it.caption.mnemonic());
            let mut letters = Vec::from_iter(letters);
            letters.sort();
            let clash = letters.windows(2).find(|it| it[0] == it[1]);
            assert_eq!(clash, None, "{}", menu.text());
        }
    }

    /// Whether one of the main window's texts is exactly this.
    pub fn shows(&self, text: &str) -> bool {
        self.scene().texts().contains(&text)
    }

    /// Whether the main window's texts, read in order, hold this.
    pub fn mentions(&self, text: &str) -> bool {
        self.scene().texts().join(" ").contains(text)
    }

    /// Empty if none is open.
    pub fn dialog_title(&self) -> &str {
        self.driver.dialog().map_or("", Dialog::title)
    }

    pub fn dialog_scene(&self) -> Option<Scene> {
        let dialog = self.driver.dialog()?;
        let mut scene = Scene::new(dialog.size());
        dialog.draw(&mut scene);
        Some(scene)
    }

    /// The open dialog's texts, with `separator` between them. Empty if none is open.
    pub fn dialog_text(&self, separator: &str) -> String {
        let scene = self.dialog_scene();
        scene
            .map(|it| it.texts().join(separator))
            .unwrap_or_default()
    }
}
