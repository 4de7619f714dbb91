//! What surrounds the arena: the three buttons and the status bar.

use super::Midend;
use crate::base::Message;
use crate::games::robots::data_files::Content;
use crate::games::robots::keys::Own;
use crate::games::robots::rules::{Action, Robot, Robots, RuleSet};
use crate::games::robots::sheet::CELL;
use crate::games::robots::view::ARENA;
use crate::games::robots::{data_files, words};
use crate::gfx::{Layout, Point, Rect, Scene};
use crate::host::midend::Phase;
use crate::settings::DataFile;
use crate::ui::{self, Form, Theme};

const NAME_MARGIN: i32 = 5;
pub const BUTTONS: [(Own, Message); 3] = [
    (Own::SafeTeleport, words::SAFE_TELEPORT),
    (Own::Move(Action::RandomTeleport), words::RANDOM_TELEPORT),
    (Own::Move(Action::Wait), words::WAIT),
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
    game_name: String,
}

impl Controls {
    pub fn new(theme: &Theme) -> Self {
        let buttons =
            ui::row(BUTTONS.map(|(command, caption)| ui::button(command, caption.text())));
        let figure = |name: &str, readout| ui::row([ui::label(name), readout]).gap(5);
        let readout = |id, letters| ui::readout(id, "", letters);
        let most_robots = words::WITH_FAST.with("count", 888).with("fast", 888);
        let remaining =
            readout(Id::Remaining, 12).min_width(theme.font.width(&most_robots.text()) + 4);
        let names = RuleSet::KIND
            .stock
            .iter()
            .map(|file| DataFile::BuiltIn(file).name());
        let widths = names.map(|name| theme.small.width(&data_files::title(&name)));
        let name_width = widths.fold(0, i32::max) + NAME_MARGIN;
        let status = ui::row([
            figure(&format!(" {}", words::SCORE.text()), readout(Id::Score, 7)),
            figure(words::SAFE_TELEPORTS.text(), readout(Id::SafeTeleports, 2)),
            figure(words::LEVEL.text(), readout(Id::Level, 2)),
            figure(words::REMAINING.text(), remaining),
            ui::spring().id(Id::GameName).min_width(name_width),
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
        let name = data_files::title(&game.setup().name);
        self.game_name = match midend.is_practice() && midend.phase() != Phase::Watching {
            true => words::PRACTICE.with("game", name).text(),
            false => name,
        };
    }

    pub fn draw_status(&self, scene: &mut Scene, theme: &Theme) {
        let area = self.status.area(Id::GameName);
        let room = area.width - NAME_MARGIN;
        let font = match theme.font.width(&self.game_name) <= room {
            true => &theme.font,
            false => &theme.small,
        };
        let name = font.shortened(&self.game_name, room);
        let text = area.centred(font.size(&name));
        let corner = Point::new(area.right() - NAME_MARGIN - text.width, text.y);
        scene.text(&name, corner, font, theme.text);
        self.status.draw(scene);
    }
}

/// `10`, or `10 (2 fast)`.
fn remaining(game: &Robots) -> String {
    let [slow, fast] = Robot::ALL.map(|robot| game.arena().count(robot));
    let message = match fast {
        0 => return slow.to_string(),
        1 => words::WITH_ONE_FAST,
        _ => words::WITH_FAST,
    };
    message.with("count", slow + fast).with("fast", fast).text()
}
