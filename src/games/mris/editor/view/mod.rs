//! The window: a list on the left, the garden in the middle, and the panel on the right.

mod centre;
mod garden;
mod list;
mod panel;
mod style;

pub use garden::{cell_near, target_at};
pub use list::List;

use super::commands::{Command, MENUS};
use super::state::State;
use super::{captions, words};
use crate::base::Message;
use crate::games::mris::view::Renderer;
use crate::games::mris::view::layout::WINDOW;
use crate::gfx::{Layout, Look, Placement, Point, Rect, Scene, Size, Symbol};
use crate::settings::Settings;
use crate::ui::{self, Form, Theme, Widget};
use style::Style;

const MARGIN: i32 = 10;
const BAR_MARGIN: i32 = 4;

const MIN_CENTRE_WIDTH: i32 = 300;
const MIN_TRY_BUTTON_WIDTH: i32 = 84;
const UP: Symbol = Symbol(&[(4, 10), (8, 6), (12, 10)]);
const DOWN: Symbol = Symbol(&[(4, 6), (8, 10), (12, 6)]);
const CROSS: Symbol = Symbol(&[(4, 4), (12, 12), (8, 8), (12, 4), (4, 12)]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Do(Command),
    AppleCount,
    // The rest are spaces that the form keeps for our own drawing.
    Name,
    List,
    Centre,
    Tools,
    Hedges,
    Sets,
    Views,
    Totals,
    Faults,
    Status,
}

pub struct Window {
    pub form: Form<Id>,
    pub list: List,
    pub layout: Layout,
    style: Style,
    placement: Placement,
}

impl Window {
    pub fn new(settings: &Settings, look: &Look) -> Self {
        let style = Style::new(settings, look);
        let form = Form::strip(&style.theme, content(&style.theme));
        let (whole, centre) = (form.natural_size(), form.area(Id::Centre));
        Self {
            layout: Layout {
                top: centre.y,
                bottom: whole.height - centre.bottom(),
                left: centre.x,
                right: whole.width - centre.right(),
                min_size: whole,
                ..Layout::picture(WINDOW)
            },
            list: List::new(settings, form.area(Id::List)),
            form,
            style,
            placement: Placement::default(),
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.style.theme
    }

    pub fn renderer(&self) -> &Renderer {
        &self.style.renderer
    }

    pub fn place(&mut self, placement: Placement) {
        self.placement = placement;
        self.form.place(placement.size().rect(), placement.size());
        self.list.area = self.form.area(Id::List);
    }

    /// Brings the kit's widgets up to date.
    pub fn follow(&mut self, state: &State) {
        let (form, plan) = (&mut self.form, state.document.plan());
        for command in Command::in_menus() {
            form.set_enabled(Id::Do(command), command.is_possible(state));
            if matches!(
                command,
                Command::Tool(_) | Command::Set(_) | Command::View(_)
            ) {
                form.set_on(Id::Do(command), command.is_chosen(state));
            }
        }
        form.set_enabled(Id::AppleCount, plan.is_some());
        form.set_number(Id::AppleCount, plan.map_or(0, |it| it.apples as i32));
        let stop = state.trial.as_ref().map(|_| words::STOP.text().to_owned());
        form.set_text(
            Id::Do(Command::Try),
            &stop.unwrap_or_else(|| captions::name(Command::Try)),
        );
        self.list.scroll_by(0, &state.document);
    }

    /// What a click here asks for, among the parts that are not the kit's.
    pub fn command_at(&self, at: Point, state: &State) -> Option<Command> {
        let mut parts = panel::parts(&self.form, self.theme(), state);
        parts.push((centre::text_area(self.placement, state), Command::EditText));
        let (_, command) = parts.into_iter().find(|(area, _)| area.contains(at))?;
        command.is_possible(state).then_some(command)
    }

    pub fn draw(&self, scene: &mut Scene, state: &State, status: &str) {
        let (theme, form) = (self.theme(), &self.form);
        scene.set_background(theme.face);
        centre::draw(scene, &self.style, state);
        self.list.draw(scene, &self.style, state);
        panel::draw(scene, &self.style, form, state);

        let (name, bar) = (form.area(Id::Name), form.area(Id::Status));
        let label = captions::file_label(&state.source.name, state.document.is_modified());
        scene.centred_text(
            &theme.bold.shortened(&label, name.width),
            name,
            &theme.bold,
            theme.text,
        );
        theme.rule(
            scene,
            Rect {
                y: name.bottom() + BAR_MARGIN,
                ..bar
            },
        );
        theme.rule(scene, bar);

        let (bar, coord) = (style::narrowed(bar, MARGIN), state.cursor.coord);
        let plan = state.document.plan().filter(|_| state.trial.is_none());
        // The cell's name gives way to a long status.
        let spare = bar.width - theme.small.width(status) - style::TEXT_GAP;
        let place = plan.map(|it| captions::cell(coord, it.cell(coord)));
        let place = place.filter(|it| theme.font.width(it) <= spare);
        let room = style::text_at_right(
            scene,
            &place.unwrap_or_default(),
            bar,
            &theme.font,
            theme.muted,
        );
        let font = theme.font.fitting([status], room.width);
        style::text_at_left(scene, status, room, &font, theme.text);
        form.draw(scene);
    }
}

fn space(id: Id, width: i32, height: i32) -> Widget<Id> {
    ui::space(Size::new(width, height)).id(id)
}

fn button(command: Command) -> Widget<Id> {
    ui::button(Id::Do(command), &captions::name(command))
}

fn menu((title, groups): (Message, &[&[Command]])) -> Widget<Id> {
    let item =
        |&command: &Command| ui::item(Id::Do(command), &captions::caption(command), &command.cap());
    let items = groups
        .iter()
        .flat_map(|group| [ui::separator()].into_iter().chain(group.iter().map(item)));
    ui::menu(title.text(), items.skip(1))
}

fn content(theme: &Theme) -> Widget<Id> {
    let bar = ui::row([
        ui::menu_bar(MENUS.map(menu)),
        space(Id::Name, 0, 0).stretch(),
        button(Command::LetComputerTry),
        ui::default_button(Id::Do(Command::Try), &captions::name(Command::Try))
            .min_width(MIN_TRY_BUTTON_WIDTH),
        ui::space(Size::default()),
    ]);
    let list_buttons = ui::row([
        button(Command::AddGarden).stretch(),
        ui::symbol_button(Id::Do(Command::MoveUp), UP),
        ui::symbol_button(Id::Do(Command::MoveDown), DOWN),
        ui::symbol_button(Id::Do(Command::Delete), CROSS),
    ]);
    let body = ui::row([
        ui::column([
            space(Id::List, list::width(theme), 0).stretch(),
            list_buttons.gap(BAR_MARGIN),
        ]),
        space(Id::Centre, MIN_CENTRE_WIDTH, 0).stretch(),
        panel::content(theme),
    ]);
    let parts = [
        bar.gap(MARGIN - BAR_MARGIN).padded(BAR_MARGIN),
        body.gap(MARGIN + BAR_MARGIN).padded(MARGIN).stretch(),
        space(Id::Status, 0, theme.control_height()),
    ];
    ui::column(parts).gap(0)
}
