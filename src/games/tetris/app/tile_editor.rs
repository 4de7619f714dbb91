//! The tile editor: seven grids to draw in, each with its piece turning under it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Midend;
use crate::base::report;
use crate::games::tetris::art::{self, Art, Skin};
use crate::games::tetris::rules::{Cell, KINDS, Kind, PerKind, SIDE, Shape, TileSet};
use crate::games::tetris::settings::Options;
use crate::games::tetris::view::Height;
use crate::games::tetris::{tiles, words};
use crate::gfx::{Point, Rect, Scene, Size};
use crate::host::Pace;
use crate::input::{Button, Input};
use crate::ui::{self, Dialog, Event, Form, Theme};

const TURN_TIME: Duration = Duration::from_millis(700);
const MAX_NAME_LETTERS: usize = 28;
const RIM: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Grid(Kind),
    Turning(Kind),
    Remark,
    Name,
    Save,
}

pub enum Outcome {
    Cancelled,
    /// With the name that finds it.
    Saved(PathBuf, TileSet),
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Replace,
    Discard,
}

/// What a drag does to the cells of the grid that it began in.
#[derive(Clone, Copy)]
struct Stroke {
    kind: Kind,
    fills: bool,
}

pub struct TileEditor {
    form: Form<Id>,
    /// In front of the form while it is being asked.
    question: Option<Form<Question>>,
    /// `None` is an empty grid.
    pieces: PerKind<Option<Shape>>,
    original: TileSet,
    stroke: Option<Stroke>,
    quarters: u8,
    /// The size of a grid's cells.
    cell: Size,
    theme: Theme,
    skin: Skin,
    art: Art,
}

impl TileEditor {
    /// It starts from the chosen set, and with its name if that is one of the player's own.
    pub fn new(options: &Options, skin: Skin, height: Height, midend: &Midend) -> Self {
        let text = |message| midend.catalog.text(message);
        let side = match height {
            Height::Lace => 24,
            Height::Nolace => 18,
        };
        let matrix = |side: i32, id| {
            let side = side * i32::from(SIDE) + 2 * RIM;
            ui::space(Size::new(side, side)).id(id)
        };
        let grids = Kind::ALL.map(|kind| matrix(side, Id::Grid(kind)));
        let turning = Kind::ALL.map(|kind| matrix(side / 2, Id::Turning(kind)));
        let stem = options.tile_file.as_deref().and_then(Path::file_stem);
        let name = stem.unwrap_or_default().to_string_lossy();
        let name = Some(&*name).filter(|it| !tiles::is_built_in(it));
        let content = ui::column([
            ui::grid(KINDS, grids.into_iter().chain(turning)),
            ui::label(text(words::EDITOR_HINT)).id(Id::Remark),
            ui::row([
                ui::label(text(words::NAME)),
                ui::text_field(Id::Name, name.unwrap_or(""), MAX_NAME_LETTERS).stretch(),
                ui::even_row([
                    ui::default_button(Id::Save, text(words::SAVE)),
                    ui::close_button(text(words::CANCEL)),
                ]),
            ]),
        ]);
        Self {
            form: Form::dialog(&midend.theme, text(words::EDITOR_TITLE), content),
            question: None,
            pieces: PerKind(options.tiles.0.map(Some)),
            original: options.tiles,
            stroke: None,
            quarters: 0,
            cell: Size::new(side, side),
            theme: midend.theme.clone(),
            skin,
            art: Art::default(),
        }
    }

    pub fn window(&self) -> &dyn Dialog {
        match &self.question {
            Some(question) => question,
            None => self,
        }
    }

    pub fn pace(&self) -> Pace {
        Pace::Every(TURN_TIME)
    }

    pub fn turn(&mut self) {
        self.quarters = (self.quarters + 1) % 4;
    }

    /// `None` while it stays open.
    pub fn input(&mut self, input: &Input, midend: &Midend) -> Option<Outcome> {
        if let Some(question) = &mut self.question {
            let event = question.input(input).filter(|it| *it != Event::Handled)?;
            self.question = None;
            return match event {
                Event::Pressed(Question::Replace) => self.save(true, midend),
                Event::Pressed(Question::Discard) => Some(Outcome::Cancelled),
                _ => None,
            };
        }
        self.draw_with(input, midend);
        match self.form.input(input)? {
            Event::Pressed(_) => return self.save(false, midend),
            Event::Closed if self.tiles() == Ok(self.original) => return Some(Outcome::Cancelled),
            Event::Closed => self.ask(Question::Discard, midend),
            Event::Changed(_) | Event::Handled => {}
        }
        None
    }

    fn grid(&self, kind: Kind) -> Rect {
        self.form.area(Id::Grid(kind)).inset(RIM)
    }

    /// The bit of this piece's cell at that point.
    fn bit_at(&self, kind: Kind, at: Point) -> Option<u16> {
        let grid = Some(self.grid(kind)).filter(|grid| grid.contains(at))?;
        let Point { x, y } = at - grid.corner();
        let (column, row) = (x / self.cell.width, y / self.cell.height);
        Some(Shape::bit(Cell::new(column as i8, row as i8)))
    }

    fn bits(&self, kind: Kind) -> u16 {
        self.pieces[kind].map_or(0, Shape::bits)
    }

    fn draw_with(&mut self, input: &Input, midend: &Midend) {
        let at = match *input {
            Input::ButtonDown(click) if click.button == Button::Left => {
                self.stroke = Kind::ALL.into_iter().find_map(|kind| {
                    let fills = self.bits(kind) & self.bit_at(kind, click.at)? == 0;
                    Some(Stroke { kind, fills })
                });
                click.at
            }
            Input::Motion(at) => at,
            Input::ButtonUp(_) => return self.stroke = None,
            _ => return,
        };
        if let Some(Stroke { kind, fills }) = self.stroke
            && let Some(bit) = self.bit_at(kind, at)
        {
            let bits = self.bits(kind);
            self.pieces[kind] = Shape::from_bits(if fills { bits | bit } else { bits & !bit });
            let (catalog, tiles) = (&midend.catalog, self.tiles());
            let remark = match tiles {
                Ok(_) => catalog.text(words::EDITOR_HINT).to_owned(),
                Err(number) => catalog.format(words::EMPTY_PIECE, &[("number", &number)]),
            };
            self.form.set_text(Id::Remark, &remark);
            self.form.set_enabled(Id::Save, tiles.is_ok());
        }
    }

    /// The set, or else the number of its first empty piece.
    fn tiles(&self) -> Result<TileSet, usize> {
        let mut tiles = self.original;
        for (number, kind) in (1_usize..).zip(Kind::ALL) {
            tiles[kind] = self.pieces[kind].ok_or(number)?;
        }
        Ok(tiles)
    }

    fn name(&self) -> String {
        let typed = self.form.text(Id::Name);
        let name = typed.trim();
        name.strip_suffix(tiles::TILES.suffix)
            .unwrap_or(name)
            .to_owned()
    }

    fn save(&mut self, may_replace: bool, midend: &Midend) -> Option<Outcome> {
        let (tiles, name) = (self.tiles().ok()?, self.name());
        let fault = if name.is_empty() || name.starts_with('.') || name.contains('/') {
            midend.catalog.text(words::BAD_NAME).to_owned()
        } else if tiles::is_built_in(&name) {
            midend.catalog.text(words::STOCK_NAME).to_owned()
        } else {
            let file = tiles::own_file(&name, &midend.settings);
            if !may_replace && file.as_ref().is_ok_and(|it| it.symlink_metadata().is_ok()) {
                self.ask(Question::Replace, midend);
                return None;
            }
            match file.and_then(|file| tiles::save(&file, &tiles).and(Ok(file))) {
                Ok(file) => return Some(Outcome::Saved(file.file_name()?.into(), tiles)),
                Err(failure) => report::printable(&failure.to_string()),
            }
        };
        self.form.set_text(Id::Remark, &fault);
        self.form.focus_on(Id::Name);
        None
    }

    fn ask(&mut self, question: Question, midend: &Midend) {
        let [title, body, yes] = match question {
            Question::Replace => [
                words::REPLACE_TITLE,
                words::REPLACE_QUESTION,
                words::REPLACE,
            ],
            Question::Discard => [
                words::DISCARD_TITLE,
                words::DISCARD_QUESTION,
                words::DISCARD,
            ],
        };
        let text = |message| midend.catalog.text(message);
        let body = midend.catalog.format(body, &[("name", &self.name())]);
        let (yes, no) = ((question, text(yes)), text(words::KEEP_EDITING));
        self.question = Some(ui::question(&self.theme, text(title), &body, yes, no));
    }

    fn draw_grid(&self, scene: &mut Scene, kind: Kind) {
        let (grid, well) = (self.grid(kind), self.skin.well);
        self.theme.sunken(scene, grid.inset(-RIM), well);
        let line = match self.theme.is_mono() {
            true => self.skin.contrast(),
            false => well.mix(self.skin.contrast(), 22),
        };
        for index in 1..SIDE {
            let Point { x, y } =
                grid.corner() + art::cell_corner(self.cell, Cell::new(index, index));
            scene.fill(Rect::new(x, grid.y, 1, grid.height), line);
            scene.fill(Rect::new(grid.x, y, grid.width, 1), line);
        }
        let Some(shape) = self.pieces[kind] else {
            return;
        };
        (self.art.blocks(self.skin, self.cell)).draw_shape(scene, grid.corner(), kind, shape);
        let small = Size::new(self.cell.width / 2, self.cell.height / 2);
        let place = (self.form.area(Id::Turning(kind))).centred(small * i32::from(SIDE));
        let blocks = self.art.blocks(self.skin, small);
        blocks.draw_shape(scene, place.corner(), kind, shape.turned(self.quarters));
    }
}

impl Dialog for TileEditor {
    fn title(&self) -> &str {
        self.form.title()
    }

    fn size(&self) -> Size {
        self.form.size()
    }

    fn draw(&self, scene: &mut Scene) {
        Dialog::draw(&self.form, scene);
        for kind in Kind::ALL {
            self.draw_grid(scene, kind);
        }
    }
}
