//! What surrounds the arena: the menus, the three buttons and the status bar.

use crate::games::robots::keys::{CONTROLS, KeyMap};
use crate::games::robots::rules::{Action, Direction, Robot, Robots};
use crate::games::robots::shelf;
use crate::games::robots::view::ARENA;
use crate::gfx::{Point, Rect, Scene, Size};
use crate::input::{Bindings, Input, Key, Keysym, syms};
use crate::ui::{self, Event, Form, Theme, Widget};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    EndGame,
    Scores,
    Preferences,
    Quit,
    Move(Action),
    KeyHelp,
    HowToPlay,
    About,
}

/// The Game menu, whose keys go with Control.
pub const GAME_MENU: [(Command, &str, Keysym); 5] = [
    (Command::NewGame, "_New Game", syms::N),
    (Command::EndGame, "_End Game", syms::E),
    (Command::Scores, "_Scores...", syms::S),
    (Command::Preferences, "_Preferences...", syms::P),
    (Command::Quit, "_Quit", syms::Q),
];

pub fn shortcut(key: &Key) -> Option<Command> {
    let bindings = Bindings::new(GAME_MENU.map(|(command, _, symbol)| (symbol, command)));
    bindings
        .function(key)
        .filter(|_| key.modifiers.control && !key.repeat)
}

pub fn shortcut_name(symbol: Keysym) -> String {
    format!("Ctrl+{}", crate::input::key_name(symbol))
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Command(Command),
    Arena,
    Score,
    SafeTeleports,
    Level,
    Remaining,
    GameName,
}

/// What became of an input that was offered to the menus and buttons.
pub enum Taken {
    No,
    Yes(Option<Command>),
}

pub struct Chrome {
    form: Form<Id>,
    pub theme: Theme,
    game_name: String,
}

impl Chrome {
    pub fn new(theme: Theme, keys: &KeyMap) -> Self {
        let button = |action, caption| ui::button(Id::Command(Command::Move(action)), caption);
        let buttons = ui::row([
            button(Action::Teleport, "Safe Teleport"),
            button(Action::RandomTeleport, "Random Teleport"),
            button(Action::Wait, "Wait"),
        ]);
        let figure = |id, name, letters| ui::row([ui::label(name), ui::readout(id, "", letters)]);
        let status = ui::row([
            figure(Id::Score, " Score", 7).gap(5),
            figure(Id::SafeTeleports, "Safe Teleports", 2).gap(5),
            figure(Id::Level, "Level", 2).gap(5),
            figure(Id::Remaining, "Remaining", 11).gap(5),
            ui::spring().id(Id::GameName),
        ]);
        let content = ui::column([
            ui::row([menus(keys).stretch(), buttons.gap(2).padded(1)]).gap(0),
            ui::space(ARENA).id(Id::Arena),
            status.gap(10).padded(2),
        ]);
        let form = Form::strip(&theme, content.gap(0));
        Self {
            form,
            theme,
            game_name: String::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.form.natural_size()
    }

    pub fn arena(&self) -> Rect {
        self.form.area(Id::Arena).centred(ARENA)
    }

    pub fn is_menu_open(&self) -> bool {
        self.form.follows_pointer()
    }

    pub fn input(&mut self, input: &Input) -> Taken {
        match self.form.input(input) {
            None => Taken::No,
            Some(Event::Pressed(Id::Command(command))) => Taken::Yes(Some(command)),
            Some(_) => Taken::Yes(None),
        }
    }

    /// `game` is the one being played or else the last, if there has been one.
    pub fn show_status(&mut self, game: Option<&Robots>, game_name: &str) {
        let texts = game.map_or_else(Default::default, |game| {
            let [score, stock, level] = [
                game.score(),
                game.safe_teleports().into(),
                game.level().into(),
            ];
            [
                score.to_string(),
                stock.to_string(),
                level.to_string(),
                remaining(game),
            ]
        });
        let readouts = [Id::Score, Id::SafeTeleports, Id::Level, Id::Remaining];
        for (id, text) in readouts.into_iter().zip(texts) {
            self.form.set_text(id, &text);
        }
        self.game_name = shelf::title(game_name);
    }

    pub fn enable(&mut self, is_possible: impl Fn(Command) -> bool) {
        let moves = CONTROLS.map(|(action, _)| Command::Move(action));
        for command in moves.into_iter().chain([Command::EndGame]) {
            self.form
                .set_enabled(Id::Command(command), is_possible(command));
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (area, font) = (self.form.area(Id::GameName), &self.theme.font);
        let text = area.centred(font.size(&self.game_name));
        let corner = Point::new(area.x.max(area.right() - text.width - 5), text.y);
        scene.clipped(area, |scene| {
            scene.text(&self.game_name, corner, font, self.theme.text)
        });
        self.form.draw(scene);
    }
}

fn menus(keys: &KeyMap) -> Widget<Id> {
    let item = |command, caption, key: &str| ui::item(Id::Command(command), caption, key);
    let game = GAME_MENU.map(|(command, caption, key)| item(command, caption, &shortcut_name(key)));
    let mut moves: Vec<_> = (CONTROLS.into_iter().enumerate())
        .map(|(control, (action, name))| {
            let name = if action == Action::Teleport {
                "Safe Teleport"
            } else {
                name
            };
            item(Command::Move(action), name, &keys.label(control))
        })
        .collect();
    moves.insert(Direction::ALL.len(), ui::separator());
    let help = [
        item(Command::HowToPlay, "_How to Play", ""),
        item(Command::KeyHelp, "_Keys", "F1"),
        item(Command::About, "_About", ""),
    ];
    ui::menu_bar([
        ui::menu("_Game", game),
        ui::menu("_Move", moves),
        ui::menu("_Help", help),
    ])
}

/// `8+2 10` in a game with both types of robot.
fn remaining(game: &Robots) -> String {
    let [slow, fast] = Robot::ALL.map(|robot| game.arena().count(robot));
    match game.figures().type2.maximum {
        0 => slow.to_string(),
        _ => format!("{slow}+{fast} {}", slow + fast),
    }
}
