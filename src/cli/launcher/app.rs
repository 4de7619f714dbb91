//! Choosing a game, and waiting for it to end.

use std::ffi::OsString;
use std::path::PathBuf;

use super::keys::Action;
use super::layout::{self, Grid};
use super::style::Style;
use super::view::{self, Emphasis};
use super::{key_help, words};
use crate::base::{Failure, Phrase, Result};
use crate::cli::game;
use crate::games::{self, EDITOR};
use crate::gfx::{Layout, Look, Point, Scene, Size};
use crate::host::midend::{
    self, BrowserOptions, Choice, KeyHelpId, Latest, RecentGames, Replay, Saves, ScoreBrowser,
    Verifier,
};
use crate::host::{App, Card, Child, Context, Dialog, Launch, Program, Waker};
use crate::input::{Button, Click, Input, Key};
use crate::scores::{self, Tables};
use crate::settings::standard::REVERSE_VIDEO;
use crate::settings::{CommandLine, Origin, Settings};
use crate::ui::{self, Form, Theme};
use crate::x11::Display;

/// What holds the chosen card down. The game starts on its release, so that no key reaches the game
/// half pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    Key(u8),
    Button,
}

/// A game as it stands for this player.
struct Entry {
    card: Card,
    has_saved_game: bool,
}

enum OpenDialog {
    Message(Form<()>),
    KeyHelp(Form<KeyHelpId>),
    Scores(Box<ScoreBrowser>, Option<Tables>),
}

pub struct Launcher<'a> {
    display: &'a Display,
    look: Look,
    style: Style,
    grid: Grid,

    options: Vec<OsString>,
    waker: Waker,
    /// In the order of [`games::ALL`].
    entries: Vec<Entry>,
    chosen: usize,
    press: Option<Press>,
    /// What was last pressed or started: the chosen game, or its editor.
    program: &'static Program,
    child: Child,
    dialog: Option<OpenDialog>,
    /// The most that a dialog may take up.
    dialog_room: Size,
}

impl<'a> Launcher<'a> {
    pub fn new(launch: Launch, display: &'a Display, mut options: Vec<OsString>) -> Result<Self> {
        // A dark look that came from our own resources would not reach the games.
        if launch.look.reverse
            && !matches!(launch.settings.origin(&REVERSE_VIDEO), Origin::Option(_))
        {
            options.push("-rv".into());
        }
        let mut app = Self {
            display,
            dialog_room: launch.dialog_room(),
            style: Style::new(&launch.look),
            look: launch.look,
            grid: Grid::default(),

            options,
            child: Child::new(launch.waker.clone()),
            waker: launch.waker,
            entries: Vec::new(),
            chosen: 0,
            press: None,
            program: games::ALL[0],
            dialog: None,
        };
        let entries = (0..games::count()).map(|index| app.read_entry(index));
        app.entries = entries.collect::<Result<_>>()?;
        Ok(app)
    }

    /// The settings that a game would start with.
    fn settings(&self, index: usize) -> Result<Settings> {
        let table = games::ALL[index].table;
        let command = CommandLine::parse(table, table.name, &self.options)?;
        // The game gives its own warnings when it starts.
        Ok(game::resolve_quietly(command, self.display)?.0)
    }

    fn read_entry(&self, index: usize) -> Result<Entry> {
        let settings = self.settings(index)?;
        let card = games::ALL[index].showcase.card;
        Ok(Entry {
            card: card.expect("every game has a card")(&settings, &self.look)?,
            has_saved_game: Saves::new(&settings).has_waiting_game(),
        })
    }

    fn open_scores(&mut self) {
        self.program = games::ALL[self.chosen];
        let settings = match self.settings(self.chosen) {
            Ok(settings) => settings,
            Err(failure) => return self.show_failure(failure),
        };
        let (program, first) = (
            games::ALL[self.chosen],
            &self.entries[self.chosen].card.category,
        );
        let tables =
            (program.scores).map(|spec| scores::peek(spec, &scores::Options::new(&settings)));
        let categories = tables
            .as_ref()
            .map(|tables| midend::categories(tables, first.clone(), None, program.title));
        let options = BrowserOptions {
            theme: &Theme::new(&self.look),
            table: settings.table,
            recent: &RecentGames::new(&settings),
            home: settings.environment().home(),
            height: self.dialog_room.height,
            categories: categories.unwrap_or_default(),
            latest: Latest::Unmarked,
            verifier: (program.replayer.as_ref())
                .map(|it| Verifier::new(it.verify, self.waker.clone())),
        };
        let browser = ScoreBrowser::new(tables.as_ref(), options);
        self.dialog = Some(OpenDialog::Scores(browser.into(), tables));
    }

    fn open_key_help(&mut self) {
        let form = key_help::form(&Theme::new(&self.look), self.dialog_room);
        self.dialog = Some(OpenDialog::KeyHelp(form));
    }

    fn dialog_input(&mut self, mut dialog: OpenDialog, input: &Input, context: &mut Context) {
        let choice = match &mut dialog {
            OpenDialog::Message(form) => {
                (form.input(input) == Some(ui::Event::Closed)).then_some(Choice::Close)
            }
            OpenDialog::KeyHelp(form) => {
                let ends = |event| matches!(event, ui::Event::Closed | ui::Event::Pressed(_));
                form.input(input).is_some_and(ends).then_some(Choice::Close)
            }
            OpenDialog::Scores(browser, tables) => {
                browser.input(input, tables.as_ref(), context.now)
            }
        };
        match choice {
            None => self.dialog = Some(dialog),
            Some(Choice::Close) => {}
            Some(Choice::Watch(replay)) => match self.replay_file(replay) {
                Ok(file) => self.start(vec!["-replay".into(), file.into()], context),
                Err(failure) => self.show_failure(failure),
            },
        }
    }

    /// The game is another process, so it needs a file.
    fn replay_file(&self, replay: Replay) -> Result<PathBuf> {
        match replay {
            Replay::Own(file) => Ok(file),
            Replay::Shared(bytes) => RecentGames::new(&self.settings(self.chosen)?)
                .keep_watched(&bytes)
                .map_err(|it| Failure::new(format!("cannot copy the recording: {it}"))),
        }
    }

    fn key_down(&mut self, key: &Key, context: &mut Context) {
        let (chosen, count, columns) = (self.chosen, self.entries.len(), self.grid.columns());
        let press = Press::Key(key.code);
        let Some(action) = Action::of(key) else {
            return;
        };
        match action {
            Action::Zoom(change) => context.zoom(change),
            Action::FullScreen => context.toggle_full_screen(),
            Action::KeyHelp => self.open_key_help(),
            Action::Play(index) => self.hold(index, games::ALL[index], press),
            Action::Edit => self.hold(EDITOR.card, EDITOR.program, press),
            // With a card held down, it only lets go of the card.
            Action::Quit if self.press.is_some() => self.press = None,
            Action::Quit => context.quit(),
            _ if self.press.is_some() => {}
            Action::PlayChosen => self.hold(chosen, games::ALL[chosen], press),
            Action::Scores => self.open_scores(),
            Action::Previous => self.chosen = (chosen + count - 1) % count,
            Action::Next => self.chosen = (chosen + 1) % count,
            // The banner has the grid's first cell.
            Action::Up if chosen + 1 >= columns => self.chosen = chosen.saturating_sub(columns),
            Action::Down if chosen + columns < count => self.chosen += columns,
            Action::Up | Action::Down => {}
        }
    }

    fn hold(&mut self, card: usize, program: &'static Program, press: Press) {
        (self.chosen, self.program, self.press) = (card, program, Some(press));
    }

    fn draw_cards(&self, scene: &mut Scene) {
        scene.backdrop(|scene| scene.fill(self.grid.area, self.style.ground));
        view::draw_banner(scene, &self.style, &self.grid);
        for (index, (program, entry)) in games::ALL.iter().zip(&self.entries).enumerate() {
            let emphasis = match (index == self.chosen, self.press) {
                (false, _) => Emphasis::Plain,
                (true, None) => Emphasis::Chosen,
                (true, Some(_)) => Emphasis::Pressed,
            };
            view::draw_card(
                scene,
                &self.style,
                &self.grid,
                index,
                program,
                &entry.card,
                emphasis,
            );
            if entry.has_saved_game {
                view::draw_saved_mark(scene, &self.style, self.grid.card(index).picture);
            }
        }
        view::draw_editor_button(scene, &self.style, &self.grid);
    }

    fn card_at(&self, at: Point) -> Option<usize> {
        (0..self.entries.len()).find(|&index| self.grid.card(index).whole.contains(at))
    }

    fn release(&mut self, press: Press, is_on_card: bool, context: &mut Context) {
        if self.press.take_if(|held| *held == press).is_some() && is_on_card {
            self.start(Vec::new(), context);
        }
    }

    fn start(&mut self, mut options: Vec<OsString>, context: &mut Context) {
        options.extend(context.is_full_screen.then(|| "-fullscreen".into()));
        options.extend(self.options.iter().cloned());
        match self.child.start(self.program.table.name, &options) {
            Ok(()) => context.withdraw(),
            Err(failure) => self.show_failure(failure),
        }
    }

    fn show_failure(&mut self, failure: impl Into<Phrase>) {
        let title = words::FAILED.with("game", self.program.title).text();
        let text = failure.into().text();
        let form = ui::message(&Theme::new(&self.look), &title, text.trim_end());
        self.dialog = Some(OpenDialog::Message(form));
    }
}

impl App for Launcher<'_> {
    fn layout(&self) -> Layout {
        layout::window()
    }

    fn draw(&self, scene: &mut Scene) {
        scene.set_background(self.look.surround());
        self.draw_cards(scene);
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        Some(match self.dialog.as_ref()? {
            OpenDialog::Message(form) => form,
            OpenDialog::KeyHelp(form) => form,
            OpenDialog::Scores(browser, _) => browser.window(),
        })
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if let Input::Resized(placement) = *input {
            self.grid = Grid::new(placement, self.look.smooth);
        }
        if let Some(dialog) = self.dialog.take() {
            return self.dialog_input(dialog, input, context);
        }
        match *input {
            _ if self.child.is_running() => {}
            Input::KeyDown(ref key) => self.key_down(key, context),
            Input::KeyUp(ref key) => self.release(Press::Key(key.code), true, context),
            Input::Motion(at) if self.press.is_none() => {
                self.chosen = self.card_at(at).unwrap_or(self.chosen);
            }
            Input::ButtonDown(Click {
                button: Button::Left,
                at,
                ..
            }) => {
                if let Some(index) = self.card_at(at) {
                    self.chosen = index;
                    if self.grid.card(index).foot.contains(at) {
                        self.open_scores();
                    } else if view::editor_button(&self.style, &self.grid).contains(at) {
                        self.hold(index, EDITOR.program, Press::Button);
                    } else {
                        self.hold(index, games::ALL[index], Press::Button);
                    }
                }
            }
            Input::ButtonUp(Click {
                button: Button::Left,
                at,
                ..
            }) => {
                self.release(
                    Press::Button,
                    self.card_at(at) == Some(self.chosen),
                    context,
                );
            }
            Input::FocusLost | Input::Hidden => self.press = None,
            _ => {}
        }
    }

    fn woken(&mut self, context: &mut Context) {
        if let Some(OpenDialog::Scores(browser, Some(tables))) = &mut self.dialog {
            browser.poll(tables);
        }
        let Some(exit) = self.child.take_exit() else {
            return;
        };
        // The player may have a new best, new keys or a saved game.
        let refreshed = (self.read_entry(self.chosen)).map(|it| self.entries[self.chosen] = it);
        if let Err(failure) = exit.and(refreshed.map_err(Phrase::from)) {
            self.show_failure(failure);
        }
        context.reappear();
    }

    fn follows_pointer(&self) -> bool {
        true
    }

    /// A game in progress is left to run.
    fn finish(&mut self, _: &mut Context) -> Result<()> {
        Ok(())
    }
}
