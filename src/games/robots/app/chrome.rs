//! What surrounds the arena: the menus, the three buttons and the status bar.

use crate::games::robots::keys::{self, CONTROLS, KeyMap};
use crate::games::robots::rules::{Action, Direction, Robot, Robots};
use crate::games::robots::shelf;
use crate::games::robots::view::ARENA;
use crate::gfx::{Font, Point, Rect, Scene, Size};
use crate::input::{Bindings, Input, Key, Keysym, syms};
use crate::ui::{self, Event, Form, Theme, Widget};

const NAME_MARGIN: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    EndGame,
    Scores,
    Preferences,
    Quit,
    Move(Action),
    /// Unlike the Teleport key, this never falls back on a random teleport.
    SafeTeleport,
    KeyHelp,
    HowToPlay,
    About,
}

/// The Game menu, whose keys go with Control.
const GAME_MENU: [(Command, &str, Keysym); 5] = [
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
    /// Cut to fit the status bar.
    game_name: String,
}

impl Chrome {
    pub fn new(theme: Theme, keys: &KeyMap) -> Self {
        let button = |command, caption| ui::button(Id::Command(command), caption);
        let buttons = ui::row([
            button(Command::SafeTeleport, "Safe Teleport"),
            button(Command::Move(Action::RandomTeleport), "Random Teleport"),
            button(Command::Move(Action::Wait), "Wait"),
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

    pub fn show_status(&mut self, game: &Robots) {
        let readouts = [
            (Id::Score, game.score().to_string()),
            (Id::SafeTeleports, game.safe_teleports().to_string()),
            (Id::Level, game.level().to_string()),
            (Id::Remaining, remaining(game)),
        ];
        for (id, text) in readouts {
            self.form.set_text(id, &text);
        }
        let room = self.form.area(Id::GameName).width - NAME_MARGIN;
        self.game_name = shortened(&shelf::title(&game.setup().name), &self.theme.font, room);
    }

    pub fn enable(&mut self, is_possible: impl Fn(Command) -> bool) {
        let moves = CONTROLS.map(|(action, _)| Command::Move(action));
        for command in moves
            .into_iter()
            .chain([Command::SafeTeleport, Command::EndGame])
        {
            self.form
                .set_enabled(Id::Command(command), is_possible(command));
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (area, font) = (self.form.area(Id::GameName), &self.theme.font);
        let text = area.centred(font.size(&self.game_name));
        let corner = Point::new(area.right() - NAME_MARGIN - text.width, text.y);
        scene.text(&self.game_name, corner, font, self.theme.text);
        self.form.draw(scene);
    }
}

/// As much of `text` as fits in `width`, with dots for the rest.
fn shortened(text: &str, font: &Font, width: i32) -> String {
    let cuts = text
        .char_indices()
        .rev()
        .map(|(end, _)| format!("{}...", &text[..end]));
    let mut forms = std::iter::once(text.to_owned()).chain(cuts);
    forms
        .find(|form| font.width(form) <= width)
        .unwrap_or_default()
}

fn menus(keys: &KeyMap) -> Widget<Id> {
    let item = |command, caption, key: &str| ui::item(Id::Command(command), caption, key);
    let game = GAME_MENU.map(|(command, caption, key)| {
        item(command, caption, &format!("Ctrl+{}", keys::label(key)))
    });
    let mut moves: Vec<_> = (CONTROLS.into_iter().enumerate())
        .map(|(control, (action, name))| {
            item(
                Command::Move(action),
                name,
                &keys::label(keys.symbol(control)),
            )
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
