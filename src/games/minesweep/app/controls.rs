//! The controls: the counters and buttons above the field, and the status below it.

use super::status::Status;
use crate::base::Message;
use crate::games::minesweep::commands::Own;
use crate::games::minesweep::dialogs::COUNT_DIGITS;
use crate::games::minesweep::words;
use crate::gfx::{Colour, Font, Point, Rect, Scene, Size};
use crate::host::midend::Command;
use crate::ui::{self, Form, Theme};

const MARGIN: i32 = 10;
const GAP: i32 = 4;
const COUNTER_HEIGHT: i32 = 36;
/// A counter has room for this.
const WIDEST_COUNTER: &str = "00:00.0";
const BUTTON_WIDTH: i32 = 62;
/// Between a figure's name and its value, and between figures.
const FIGURE_GAPS: [i32; 2] = [5, 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Do(Command<Own>),
    Count,
    /// The midend's menus and prompt lie in it.
    MenuRow,
    MinesLeft,
    Clock,
    Field,
    Status,
    Detail,
}

pub struct Controls {
    pub form: Form<Id>,
    /// Of the parts above and below the field.
    pub heights: [i32; 2],
    counter_font: Font,
}

impl Controls {
    pub fn new(theme: &Theme) -> Self {
        let counter_font = theme.large.with_height(COUNTER_HEIGHT);
        let space = |id, width, height| ui::space(Size::new(width, height)).id(id);
        let counter = |id| {
            let Size { width, height } = counter_font.size(WIDEST_COUNTER);
            space(id, width, theme.small.height() + height - GAP).stretch()
        };
        let buttons = [
            (Command::NewGame, words::RESTART),
            (Command::Pause, words::PAUSE),
            (Command::Own(Own::Hint), words::HINT),
            (Command::Quit, words::QUIT),
        ];
        let button =
            |(it, word): (_, Message)| ui::button(Id::Do(it), word.text()).min_width(BUTTON_WIDTH);
        let buttons = ui::even_row(buttons.map(button)).gap(GAP + 2);
        let top = ui::row([counter(Id::MinesLeft), buttons, counter(Id::Clock)]);
        let status = ui::row([
            space(Id::Status, 0, 0).stretch(),
            ui::label(words::NUMBER_OF_MINES.text()),
            ui::text_field(Id::Count, "", COUNT_DIGITS),
        ]);
        let bottom = ui::column([status, space(Id::Detail, 0, theme.font.height())]).gap(1);
        let beside = |it| ui::row([ui::space(Size::default()), it, ui::space(Size::default())]);
        let inset = |it: ui::Widget<Id>| beside(it.stretch()).gap(MARGIN - GAP).padded(GAP);
        let parts = [
            space(Id::MenuRow, 0, theme.control_height()),
            inset(top),
            space(Id::Field, 0, 0).stretch(),
            inset(bottom),
        ];
        let form = Form::strip(theme, ui::column(parts).gap(0));
        let top = form.area(Id::Field).y;
        Self {
            heights: [top, form.natural_size().height - top],
            form,
            counter_font,
        }
    }

    /// What the menus and the name of the rules leave of their row.
    pub fn prompt_area(&self, theme: &Theme, menus: Size, rules: &str) -> Rect {
        let right = self.form.area(Id::MenuRow).width - theme.font.width(rules) - 2 * MARGIN;
        Rect::new(menus.width, 0, right - menus.width, menus.height - 1).inset(1)
    }

    pub fn draw(&self, scene: &mut Scene, theme: &Theme, status: &Status) {
        let menus = self.form.area(Id::MenuRow);
        theme.rule(scene, menus.shifted(Point::new(0, menus.height - 2)));
        let width = menus.width - MARGIN;
        let rules = (status.rules.as_str(), &theme.font, theme.muted);
        write(scene, rules, Rect { width, ..menus }, Side::Right);

        for (id, caption, value, side) in [
            (
                Id::MinesLeft,
                words::MINES_LEFT,
                &status.mines_left,
                Side::Left,
            ),
            (Id::Clock, words::TIME, &status.clock, Side::Right),
        ] {
            let (area, font) = (self.form.area(id), &self.counter_font);
            let height = theme.small.height();
            let caption = (caption.text(), &theme.small, theme.muted);
            write(scene, caption, Rect { height, ..area }, side);
            let below = Rect::new(
                area.x,
                area.bottom() - font.height(),
                area.width,
                font.height(),
            );
            write(scene, (value, font, theme.text), below, side);
        }

        let headline = (status.headline.as_str(), &theme.bold, theme.text);
        write(scene, headline, self.form.area(Id::Status), Side::Left);
        let mut rest = self.form.area(Id::Detail);
        let figures = status.figures.iter().flat_map(|(name, value)| {
            let name = (name.text(), &theme.font, theme.muted);
            [name, (value, &theme.bold, theme.text)]
                .into_iter()
                .zip(FIGURE_GAPS)
        });
        let detail = (status.detail.as_str(), &theme.font, theme.muted);
        for (text, gap) in figures.chain([(detail, 0)]) {
            write(scene, text, rest, Side::Left);
            let width = text.1.width(text.0) + gap;
            (rest.x, rest.width) = (rest.x + width, rest.width - width);
        }
        self.form.draw(scene);
    }
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// One line, against a side of `area`.
fn write(scene: &mut Scene, (text, font, ink): (&str, &Font, Colour), area: Rect, side: Side) {
    let line = area.centred(font.size(text));
    let x = match side {
        Side::Left => area.x,
        Side::Right => area.right() - line.width,
    };
    scene.clipped(area.inset(-1), |scene| {
        scene.text(text, Point::new(x, line.y), font, ink)
    });
}
