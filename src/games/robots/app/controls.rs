//! What surrounds the arena: the three buttons and the status bar.

use super::Midend;
use crate::games::robots::data_files;
use crate::games::robots::keys::Own;
use crate::games::robots::rules::{Action, Robot, Robots};
use crate::games::robots::sheet::CELL;
use crate::games::robots::view::ARENA;
use crate::gfx::{Layout, Point, Rect, Scene};
use crate::host::midend::Phase;
use crate::ui::{self, Form, Theme};

const NAME_MARGIN: i32 = 5;
pub const BUTTONS: [(Own, &str); 3] = [
    (Own::SafeTeleport, "Safe Teleport"),
    (Own::Move(Action::RandomTeleport), "Random Teleport"),
    (Own::Move(Action::Wait), "Wait"),
];

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Score,
    SafeTeleports,
    Level,
    Remaining,
    GameName,
}

pub struct Controls {
    /// At the right of the top row, which the menus share.
    pub buttons: Form<Own>,
    status: Form<Id>,
    /// Cut to fit the status bar.
    game_name: String,
}

impl Controls {
    pub fn new(theme: &Theme) -> Self {
        let buttons = ui::row(BUTTONS.map(|(command, caption)| ui::button(command, caption)));
        let figure = |id, name, letters| ui::row([ui::label(name), ui::readout(id, "", letters)]);
        let status = ui::row([
            figure(Id::Score, " Score", 7).gap(5),
            figure(Id::SafeTeleports, "Safe Teleports", 2).gap(5),
            figure(Id::Level, "Level", 2).gap(5),
            figure(Id::Remaining, "Remaining", 12).gap(5),
            ui::spring().id(Id::GameName),
        ]);
        Self {
            buttons: Form::strip(theme, buttons.gap(4).padded(2)),
            status: Form::strip(theme, status.gap(10).padded(3)),
            game_name: String::new(),
        }
    }

    /// `menus` is the width that they take of the top row.
    pub fn layout(&self, menus: i32) -> Layout {
        let (buttons, status) = (self.buttons.natural_size(), self.status.natural_size());
        let mut min_size = status;
        min_size.width = min_size.width.max(menus + buttons.width);
        Layout {
            cell: Some(CELL),
            top: buttons.height,
            bottom: status.height,
            min_size,
            ..Layout::picture(ARENA)
        }
    }

    pub fn place(&mut self, window: Rect) {
        let (buttons, height) = (
            self.buttons.natural_size(),
            self.status.natural_size().height,
        );
        let corner = Point::new(window.right() - buttons.width, 0);
        self.buttons.place(buttons.at(corner), window.size());
        let y = window.bottom() - height;
        (self.status).place(
            Rect {
                y,
                height,
                ..window
            },
            window.size(),
        );
    }

    pub fn show_status(&mut self, midend: &Midend) {
        let game = midend.rules();
        let readouts = [
            (Id::Score, game.score().to_string()),
            (Id::SafeTeleports, game.safe_teleports().to_string()),
            (Id::Level, game.level().to_string()),
            (Id::Remaining, remaining(game)),
        ];
        for (id, text) in readouts {
            self.status.set_text(id, &text);
        }
        let room = self.status.area(Id::GameName).width - NAME_MARGIN;
        let is_practice = midend.is_practice() && midend.phase() != Phase::Watching;
        let mark = if is_practice { "Practice: " } else { "" };
        let name = mark.to_owned() + &data_files::title(&game.setup().name);
        self.game_name = midend.theme.font.shortened(&name, room);
    }

    pub fn draw_status(&self, scene: &mut Scene, theme: &Theme) {
        let (area, font) = (self.status.area(Id::GameName), &theme.font);
        let text = area.centred(font.size(&self.game_name));
        let corner = Point::new(area.right() - NAME_MARGIN - text.width, text.y);
        scene.text(&self.game_name, corner, font, theme.text);
        self.status.draw(scene);
    }
}

/// `10`, or `10 (2 fast)`.
fn remaining(game: &Robots) -> String {
    match Robot::ALL.map(|robot| game.arena().count(robot)) {
        [slow, 0] => slow.to_string(),
        [slow, fast] => format!("{} ({fast} fast)", slow + fast),
    }
}
