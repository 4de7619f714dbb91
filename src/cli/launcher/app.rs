//! Choosing a game, and waiting for it to end.

use std::ffi::OsString;
use std::path::PathBuf;

use super::child::Child;
use super::layout::{self, COLUMNS};
use super::style::Style;
use super::view::{self, Emphasis};
use crate::base::{Failure, Result};
use crate::cli::game;
use crate::games;
use crate::gfx::{Look, Point, Scene, Size};
use crate::host::{Card, Context, Dialog, Game, KeyHelp, Launch, Pace, Tick, Waker};
use crate::input::{Button, Click, Input, Key, syms};
use crate::settings::CommandLine;
use crate::ui::{self, Form, Theme};
use crate::x11::Display;

/// What holds the chosen card down. The game starts on its release, so that no key reaches the game
/// half pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    Key(u8),
    Button,
}

pub struct App<'a> {
    display: &'a Display,
    look: Look,
    style: Style,
    /// Looked up at the start, since after an upgrade the system would name the deleted file.
    binary: PathBuf,
    options: Vec<OsString>,
    waker: Waker,
    /// In the order of [`games::ALL`].
    cards: Vec<Card>,
    chosen: usize,
    press: Option<Press>,
    child: Option<Child>,
    complaint: Option<Form<()>>,
}

impl<'a> App<'a> {
    pub fn new(launch: Launch, display: &'a Display, options: Vec<OsString>) -> Result<Self> {
        let binary = std::env::current_exe()
            .map_err(|error| Failure::new(format!("cannot find our own binary: {error}")))?;
        let mut app = Self {
            display,
            style: Style::new(&launch.look),
            look: launch.look,
            binary,
            options,
            waker: launch.waker,
            cards: Vec::new(),
            chosen: 0,
            press: None,
            child: None,
            complaint: None,
        };
        let cards = (0..games::ALL.len()).map(|index| app.read_card(index));
        app.cards = cards.collect::<Result<_>>()?;
        Ok(app)
    }

    fn read_card(&self, index: usize) -> Result<Card> {
        let program = games::ALL[index];
        let command = CommandLine::parse(program.table, program.table.name, &self.options)?;
        // The game gives its own warnings when it starts.
        let (settings, _warnings) = game::resolve_quietly(command, self.display)?;
        (program.showcase.card)(&settings, &self.look)
    }

    fn key_down(&mut self, key: &Key, host: &mut Context) {
        let count = self.cards.len();
        let is = |symbols: &[_]| symbols.iter().any(|&symbol| key.is(symbol));
        let digit = key.text.and_then(|it| it.to_digit(10));
        let numbered = digit.and_then(|it| (it as usize).checked_sub(1));
        let is_back_tab = is(&[syms::ISO_Left_Tab]) || key.is(syms::Tab) && key.modifiers.shift;
        if let Some(index) = numbered.filter(|&it| it < count && !key.repeat) {
            (self.chosen, self.press) = (index, Some(Press::Key(key.code)));
        } else if is(&[syms::Return, syms::KP_Enter, syms::space]) {
            self.press = self.press.or((!key.repeat).then_some(Press::Key(key.code)));
        } else if is(&[syms::Escape, syms::q]) && !key.repeat {
            // With a card held down, it is a change of mind.
            if self.press.take().is_none() {
                host.quit();
            }
        } else if is(&[syms::Left, syms::KP_Left]) || is_back_tab {
            self.choose(Some((self.chosen + count - 1) % count));
        } else if is(&[syms::Right, syms::KP_Right, syms::Tab]) {
            self.choose(Some((self.chosen + 1) % count));
        } else if is(&[syms::Up, syms::KP_Up]) {
            let has_row_above = self.chosen + 1 >= COLUMNS;
            self.choose(has_row_above.then(|| self.chosen.saturating_sub(COLUMNS)));
        } else if is(&[syms::Down, syms::KP_Down]) {
            self.choose(Some(self.chosen + COLUMNS).filter(|&it| it < count));
        }
    }

    fn choose(&mut self, index: Option<usize>) {
        if let Some(index) = index.filter(|_| self.press.is_none()) {
            self.chosen = index;
        }
    }

    fn card_at(&self, at: Point) -> Option<usize> {
        (0..self.cards.len()).find(|&index| layout::card(index).contains(at))
    }

    fn release(&mut self, press: Press, is_on_card: bool, host: &mut Context) {
        if self.press.take_if(|held| *held == press).is_none() || !is_on_card {
            return;
        }
        let name = games::ALL[self.chosen].table.name;
        match Child::start(&self.binary, name, &self.options, self.waker.clone()) {
            Ok(child) => {
                self.child = Some(child);
                host.withdraw();
            }
            Err(failure) => self.complain(&failure),
        }
    }

    fn complain(&mut self, failure: &Failure) {
        let title = format!("{} failed", games::ALL[self.chosen].title);
        let theme = Theme::new(&self.look);
        self.complaint = Some(ui::message(&theme, &title, &failure.to_string()));
    }
}

impl Game for App<'_> {
    fn size(&self) -> Size {
        layout::window(self.cards.len())
    }

    fn draw(&self, scene: &mut Scene) {
        view::draw_banner(scene, &self.style);
        for (index, (program, card)) in games::ALL.iter().zip(&self.cards).enumerate() {
            let emphasis = match (index == self.chosen, self.press) {
                (false, _) => Emphasis::Plain,
                (true, None) => Emphasis::Chosen,
                (true, Some(_)) => Emphasis::Pressed,
            };
            view::draw_card(scene, &self.style, index, program, card, emphasis);
        }
        // Last, since a game's picture may set its own.
        scene.set_background(self.style.ground);
    }

    fn dialog(&self) -> Option<&dyn Dialog> {
        self.complaint.as_ref().map(|form| form as &dyn Dialog)
    }

    fn input(&mut self, input: &Input, host: &mut Context) {
        if let Some(form) = &mut self.complaint {
            if let Some(ui::Event::Closed | ui::Event::Pressed(())) = form.input(input) {
                self.complaint = None;
            }
            return;
        }
        match *input {
            _ if self.child.is_some() => {}
            Input::KeyDown(ref key) => self.key_down(key, host),
            Input::KeyUp(ref key) => self.release(Press::Key(key.code), true, host),
            Input::Motion(at) => self.choose(self.card_at(at)),
            Input::ButtonDown(Click {
                button: Button::Left,
                at,
                ..
            }) => {
                if let Some(index) = self.card_at(at) {
                    (self.chosen, self.press) = (index, Some(Press::Button));
                }
            }
            Input::ButtonUp(Click {
                button: Button::Left,
                at,
                ..
            }) => {
                self.release(Press::Button, self.card_at(at) == Some(self.chosen), host);
            }
            Input::FocusLost | Input::Hidden => self.press = None,
            _ => {}
        }
    }

    fn pace(&self) -> Pace {
        Pace::Idle
    }

    fn tick(&mut self, _: Tick, _: &mut Context) {}

    fn woken(&mut self, host: &mut Context) {
        let Some(outcome) = self.child.as_ref().and_then(Child::outcome) else {
            return;
        };
        self.child = None;
        // The player may have a new best, or new keys.
        let refreshed = (self.read_card(self.chosen)).map(|card| self.cards[self.chosen] = card);
        if let Err(failure) = outcome.and(refreshed) {
            self.complain(&failure);
        }
        host.reappear();
    }

    fn key_help(&self) -> Vec<KeyHelp> {
        vec![
            KeyHelp::new("Arrows, Tab", "Choose a game"),
            KeyHelp::new("Return, Space, Click", "Play it"),
            KeyHelp::new(format!("1 to {}", self.cards.len()), "Play that game"),
            KeyHelp::new("Escape, Q", "Quit"),
        ]
    }

    fn follows_pointer(&self) -> bool {
        true
    }

    /// A game in progress is left to run.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}
