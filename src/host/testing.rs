//! A whole game less its window, for unit tests.

use std::time::Instant;

use tempfile::TempDir;

use super::{Context, Dialog, Game, Launch, Program, SessionOptions, Waker};
use crate::base::Result;
use crate::gfx::{Look, Scene, Size};
use crate::input::{Input, Key, Keysym};
use crate::settings::{CommandLine, Environment, standard};

pub const SCREEN: Size = Size::new(1024, 768);

/// Each game's tests add methods of their own. Time stands still unless they move `host.now`.
pub struct Rig<G> {
    pub app: G,
    pub host: Context,
    /// The score directory too. Dropped after the game, which writes there as it ends.
    pub home: TempDir,
}

impl<G: Game> Rig<G> {
    pub fn launch(
        program: &Program,
        options: &[&str],
        start: impl FnOnce(Launch) -> Result<G>,
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().to_str().unwrap();
        let scores = program.scores.into_iter().flat_map(|_| ["-dir", folder]);
        let words: Vec<_> = scores.chain(options.iter().copied()).collect();
        let command = CommandLine::parse(program.table, program.table.name, &words).unwrap();
        let environment = Environment::with([("HOME", folder)]);
        let settings = command.resolve(environment, None).unwrap();
        let app = start(Launch {
            session: SessionOptions {
                seed: settings.get(&standard::SEED),
                record: settings.get(&standard::RECORD),
                replay: settings.get(&standard::REPLAY),
            },
            settings,
            look: Look::plain(),
            waker: Waker::new().unwrap(),
            screen: SCREEN,
        });
        Self {
            app: app.unwrap(),
            host: Context::at(Instant::now()),
            home,
        }
    }

    pub fn send(&mut self, input: Input) {
        self.app.input(&input, &mut self.host);
    }

    pub fn down(&mut self, symbol: Keysym) {
        self.send(Input::KeyDown(Key::of(symbol)));
    }

    pub fn down_with_control(&mut self, symbol: Keysym) {
        let mut key = Key::of(symbol);
        (key.modifiers.control, key.text) = (true, None);
        self.send(Input::KeyDown(key));
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.app.size());
        self.app.draw(&mut scene);
        scene
    }

    /// Whether one of the main window's texts is exactly this.
    pub fn shows(&self, text: &str) -> bool {
        self.scene().texts().contains(&text)
    }

    pub fn dialog_title(&self) -> Option<&str> {
        self.app.dialog().map(Dialog::title)
    }

    /// The open dialog's texts, with `separator` between them. Empty if none is open.
    pub fn dialog_text(&self, separator: &str) -> String {
        let Some(dialog) = self.app.dialog() else {
            return String::new();
        };
        let mut scene = Scene::new(dialog.size());
        dialog.draw(&mut scene);
        scene.texts().join(separator)
    }
}
