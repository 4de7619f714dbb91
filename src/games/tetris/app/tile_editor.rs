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
use crate::host::midend::Handled;
use crate::input::{Button, Input, Key, syms};
use crate::ui::{self, Dialog, Event, Form, Step, Theme};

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
    /// In the grid that has the focus, if one has.
    cursor: Cell,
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
        let side = match height {
            Height::Lace => 24,
            Height::Nolace => 18,
        };
        let matrix = |side: i32| {
            let side = side * i32::from(SIDE) + 2 * RIM;
            Size::new(side, side)
        };
        let grids = Kind::ALL.map(|kind| ui::canvas(Id::Grid(kind), matrix(side)));
        let turning = Kind::ALL.map(|kind| ui::space(matrix(side / 2)).id(Id::Turning(kind)));
        let stem = options.tile_file.as_deref().and_then(Path::file_stem);
        let name = stem.unwrap_or_default().to_string_lossy();
        let name = Some(&*name).filter(|it| !tiles::is_built_in(it));
        let content = ui::column([
            ui::grid(KINDS, grids.into_iter().chain(turning)),
            ui::label(words::EDITOR_HINT.text()).id(Id::Remark),
            ui::row([
                ui::label(words::NAME.text()),
                ui::text_field(Id::Name, name.unwrap_or(""), MAX_NAME_LETTERS).stretch(),
                ui::even_row([
                    ui::default_button(Id::Save, words::SAVE.text()),
                    ui::close_button(words::CANCEL.text()),
                ]),
            ]),
        ]);
        let mut form = Form::dialog(&midend.theme, words::EDITOR_TITLE.text(), content);
        form.focus_on(Id::Name);
        Self {
            form,
            question: None,
            pieces: PerKind(options.tiles.0.map(Some)),
            original: options.tiles,
            stroke: None,
            cursor: Cell::default(),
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
        let handled = match input {
            Input::KeyDown(key) => self.draw_with_key(key),
            _ => self.draw_with_pointer(input),
        };
        if handled == Handled::Yes {
            return None;
        }
        match self.form.input(input)? {
            Event::Pressed(_) => return self.save(false, midend),
            Event::Closed if self.tiles() == Ok(self.original) => return Some(Outcome::Cancelled),
            Event::Closed => self.ask(Question::Discard),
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

    fn draw_with_key(&mut self, key: &Key) -> Handled {
        let Some(Id::Grid(kind)) = self.form.focused() else {
            return Handled::No;
        };
        match Step::of(key) {
            Some(Step::Left) => self.move_cursor(kind, Cell::new(-1, 0)),
            Some(Step::Right) => self.move_cursor(kind, Cell::new(1, 0)),
            Some(Step::Up) => self.move_cursor(kind, Cell::new(0, -1)),
            Some(Step::Down) => self.move_cursor(kind, Cell::new(0, 1)),
            None if key.is(syms::space) && !key.repeat => {
                self.set_bits(kind, self.bits(kind) ^ Shape::bit(self.cursor));
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    /// From a grid's side it goes on into the next.
    fn move_cursor(&mut self, kind: Kind, by: Cell) {
        let Cell { column, row } = self.cursor + by;
        let grid = match column {
            ..0 => Kind::ALL.into_iter().rfind(|&it| it < kind),
            SIDE.. => Kind::ALL.into_iter().find(|&it| it > kind),
            _ => Some(kind),
        };
        if let Some(grid) = grid {
            self.cursor = Cell::new(column.rem_euclid(SIDE), row.clamp(0, SIDE - 1));
            self.form.focus_on(Id::Grid(grid));
        }
    }

    /// The focus stays where it is, so that a name can be typed straight after.
    fn draw_with_pointer(&mut self, input: &Input) -> Handled {
        let at = match *input {
            Input::ButtonDown(click) if click.button == Button::Left => {
                self.stroke = Kind::ALL.into_iter().find_map(|kind| {
                    let fills = self.bits(kind) & self.bit_at(kind, click.at)? == 0;
                    Some(Stroke { kind, fills })
                });
                click.at
            }
            Input::Motion(at) => at,
            Input::ButtonUp(_) => {
                self.stroke = None;
                return Handled::No;
            }
            _ => return Handled::No,
        };
        let Some(Stroke { kind, fills }) = self.stroke else {
            return Handled::No;
        };
        if let Some(bit) = self.bit_at(kind, at) {
            let bits = self.bits(kind);
            self.set_bits(kind, if fills { bits | bit } else { bits & !bit });
        }
        Handled::Yes
    }

    fn set_bits(&mut self, kind: Kind, bits: u16) {
        self.pieces[kind] = Shape::from_bits(bits);
        let tiles = self.tiles();
        let remark = match tiles {
            Ok(_) => words::EDITOR_HINT.text().to_owned(),
            Err(number) => words::EMPTY_PIECE.with("number", number).text(),
        };
        self.form.set_text(Id::Remark, &remark);
        self.form.set_enabled(Id::Save, tiles.is_ok());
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
        let fault = if name.is_empty() {
            words::NO_NAME.text().to_owned()
        } else if name.starts_with('.') || name.contains('/') {
            words::BAD_NAME.text().to_owned()
        } else if tiles::is_built_in(&name) {
            words::STOCK_NAME.text().to_owned()
        } else {
            let file = tiles::own_file(&name, &midend.settings);
            if !may_replace && file.as_ref().is_ok_and(|it| it.symlink_metadata().is_ok()) {
                self.ask(Question::Replace);
                return None;
            }
            match file.and_then(|file| tiles::save(&file, &tiles).and(Ok(file))) {
                Ok(file) => return Some(Outcome::Saved(tiles::short_name(&file), tiles)),
                Err(failure) => report::printable(&failure.to_string()),
            }
        };
        self.form.set_text(Id::Remark, &fault);
        self.form.focus_on(Id::Name);
        None
    }

    fn ask(&mut self, question: Question) {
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
        let body = body.with("name", self.name()).text();
        let (yes, no) = ((question, yes.text()), words::KEEP_EDITING.text());
        self.question = Some(ui::risky_question(
            &self.theme,
            title.text(),
            &body,
            yes,
            no,
        ));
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

    /// In both colours, so that it shows on a block and on the well.
    fn draw_cursor(&self, scene: &mut Scene, kind: Kind) {
        let corner = self.grid(kind).corner() + art::cell_corner(self.cell, self.cursor);
        let (ink, well) = (self.skin.contrast(), self.skin.well);
        for (inset, colour) in (2..).zip([well, ink, ink, well]) {
            scene.outline(self.cell.at(corner).inset(inset), colour);
        }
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
        if let Some(Id::Grid(kind)) = self.form.focused() {
            self.draw_cursor(scene, kind);
        }
    }
}
