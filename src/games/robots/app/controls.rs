//! What surrounds the arena: the three buttons and the status bar.

use crate::games::robots::data_files;
use crate::games::robots::keys::Own;
use crate::games::robots::rules::{Action, Robot, Robots};
use crate::games::robots::view::ARENA;
use crate::gfx::{Font, Point, Rect, Scene, Size};
use crate::ui::{self, Form, Theme};

const NAME_MARGIN: i32 = 5;
pub const BUTTONS: [(Own, &str); 3] = [
    (Own::SafeTeleport, "Safe Teleport"),
    (Own::Move(Action::RandomTeleport), "Random Teleport"),
    (Own::Move(Action::Wait), "Wait"),
];

#[derive(Clone, Copy, PartialEq)]
enum Id {
    TopRow,
    Arena,
    Score,
    SafeTeleports,
    Level,
    Remaining,
    GameName,
}

pub struct Controls {
    /// At the right of the top row, which the menus share.
    pub buttons: Form<Own>,
    form: Form<Id>,
    /// Cut to fit the status bar.
    game_name: String,
}

impl Controls {
    pub fn new(theme: &Theme) -> Self {
        let buttons = ui::row(BUTTONS.map(|(command, caption)| ui::button(command, caption)));
        let mut buttons = Form::strip(theme, buttons.gap(2).padded(1));
        let size = buttons.natural_size();
        let figure = |id, name, letters| ui::row([ui::label(name), ui::readout(id, "", letters)]);
        let status = ui::row([
            figure(Id::Score, " Score", 7).gap(5),
            figure(Id::SafeTeleports, "Safe Teleports", 2).gap(5),
            figure(Id::Level, "Level", 2).gap(5),
            figure(Id::Remaining, "Remaining", 11).gap(5),
            ui::spring().id(Id::GameName),
        ]);
        let content = ui::column([
            ui::space(size).id(Id::TopRow),
            ui::space(ARENA).id(Id::Arena),
            status.gap(10).padded(2),
        ]);
        let form = Form::strip(theme, content.gap(0));
        let window = form.natural_size();
        buttons.place(size.at(Point::new(window.width - size.width, 0)), window);
        Self {
            buttons,
            form,
            game_name: String::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.form.natural_size()
    }

    pub fn top_row(&self) -> Rect {
        self.form.area(Id::TopRow)
    }

    pub fn arena(&self) -> Rect {
        self.form.area(Id::Arena).centred(ARENA)
    }

    pub fn show_status(&mut self, game: &Robots, theme: &Theme) {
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
        self.game_name = shortened(&data_files::title(&game.setup().name), &theme.font, room);
    }

    pub fn draw_status(&self, scene: &mut Scene, theme: &Theme) {
        let (area, font) = (self.form.area(Id::GameName), &theme.font);
        let text = area.centred(font.size(&self.game_name));
        let corner = Point::new(area.right() - NAME_MARGIN - text.width, text.y);
        scene.text(&self.game_name, corner, font, theme.text);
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

/// `8+2 10` in a game with both types of robot.
fn remaining(game: &Robots) -> String {
    let [slow, fast] = Robot::ALL.map(|robot| game.arena().count(robot));
    match game.figures().type2.maximum {
        0 => slow.to_string(),
        _ => format!("{slow}+{fast} {}", slow + fast),
    }
}
