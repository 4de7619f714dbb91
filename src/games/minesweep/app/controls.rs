//! The controls: the counters and buttons above the field, and the status below it.

use super::status::{self, Status};
use crate::base::Message;
use crate::games::minesweep::commands::Own;
use crate::games::minesweep::dialogs::{COUNT_DIGITS, rules_name};
use crate::games::minesweep::rules::Variant;
use crate::games::minesweep::words;
use crate::gfx::{Colour, Font, Point, Rect, Scene, Size};
use crate::host::midend::{self, Command};
use crate::ui::{self, Form, Theme};

const MARGIN: i32 = 10;
/// A small field gets a window this wide, or wider if the words need it.
const MIN_WIDTH: i32 = 530;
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
    /// What the prompt and the name of the rules need of their row.
    beside_menus: i32,
}

impl Controls {
    /// `advice` is what the prompt will say after a loss.
    pub fn new(theme: &Theme, advice: &str) -> Self {
        let counter_font = theme.large.with_height(COUNTER_HEIGHT);
        let space = |id, width, height| ui::space(Size::new(width, height)).id(id);
        let counter = |id| {
            let Size { width, height } = counter_font.size(WIDEST_COUNTER);
            let width = widest(&theme.small, [words::MINES_LEFT, words::TIME], width);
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
        let (guess, chances) = status::describe_guess(0.888, Some(0.888));
        let headline = widest(&theme.bold, status::HEADLINES, theme.bold.width(&guess));
        let detail = widest(&theme.font, status::DETAILS, theme.font.width(&chances));
        let status = ui::row([
            space(Id::Status, headline, 0).stretch(),
            ui::label(words::NUMBER_OF_MINES.text()),
            ui::text_field(Id::Count, "", COUNT_DIGITS),
        ]);
        let bottom = ui::column([status, space(Id::Detail, detail, theme.font.height())]).gap(1);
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
        let results = [
            words::PRACTICE_WIN,
            midend::words::BEST_OF_ALL,
            midend::words::PERSONAL_BEST,
            midend::words::PLACE_OF_ALL,
            midend::words::PERSONAL_PLACE,
        ];
        let prompt = widest(&theme.bold, results, theme.font.width(advice));
        let rules = widest(&theme.font, Variant::ALL.map(rules_name), 0);
        Self {
            beside_menus: prompt + rules + 3 * MARGIN + 2,
            heights: [top, form.natural_size().height - top],
            form,
            counter_font,
        }
    }

    pub fn min_size(&self, menus: Size) -> Size {
        let Size { width, height } = self.form.natural_size();
        let width = width.max(menus.width + self.beside_menus).max(MIN_WIDTH);
        Size::new(width, 2 * height)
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

fn widest(font: &Font, messages: impl IntoIterator<Item = Message>, least: i32) -> i32 {
    least.max(font.widest(messages.into_iter().map(Message::text)))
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
