//! The main window's picture.

mod layout;

use super::art::{self, Art, Brick, Faces, Skin};
use super::commands::{BUTTONS, Own};
use super::rules::{COLUMNS, Cell, DEADLY_ROW, Kind, ROWS, Style, Tally, Tetris};
use super::settings::{Blocks, Config};
use crate::base::{Failure, Result};
use crate::gfx::{Colour, Face, Font, Look, Paint, Pattern, Point, Rect, Scene, Size};
use crate::host::midend::Command;
use crate::ui::{self, Form, Theme};
use layout::{Layout, RIM};

const LABELS: [&str; 4] = ["Hiscore:", "Score:", "Level:", "Lines:"];
const GAP: i32 = 2;
/// What lies behind coloured blocks.
pub const NIGHT: Colour = Colour::hex(0x141a2a);

/// What the field shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldView {
    Blocks,
    /// The game has not begun.
    Empty,
    Pause,
}

/// Everything that one frame depends on.
pub struct Picture<'a> {
    pub game: &'a Tetris,
    pub hiscore: u64,
    pub show_next: bool,
    pub field: FieldView,
    pub has_prompt: bool,
}

pub struct View {
    pub buttons: Form<Command<Own>>,
    theme: Theme,
    layout: Layout,
    blocks: Blocks,
    art: Art,
}

impl View {
    pub fn new(look: &Look, config: &Config, screen: Size, style: Style) -> Result<Self> {
        let layout = Layout::choose(config.use_lace, screen);
        let needed = layout.size(style);
        if needed.min(screen) != needed {
            return Err(Failure::new(format!(
                "the screen is too small: the {} layout needs {} x {} pixels, and it has {} x {}",
                layout.name, needed.width, needed.height, screen.width, screen.height
            )));
        }
        // The main window has fixed places, so a font that is too large serves the dialogs alone.
        let room = look.built_in(Face::Large).size(LABELS[0]);
        let fits = |font: &Font| font.size(LABELS[0]).max(room) == room;
        let theme = Theme::workbench(&Look {
            font: look.font.clone().filter(fits),
            ..look.clone()
        });
        let buttons = BUTTONS.map(|(command, caption)| ui::button(command, caption).stretch());
        let mut buttons = Form::strip(&theme, ui::column(buttons).gap(GAP));
        buttons.place(layout.buttons, needed);
        Ok(Self {
            blocks: config.blocks,
            art: Art::default(),
            buttons,
            theme,
            layout,
        })
    }

    pub fn size(&self, style: Style) -> Size {
        self.layout.size(style)
    }

    pub fn is_lace(&self) -> bool {
        self.layout == Layout::LACE
    }

    pub fn miniature_brick(&self) -> Brick {
        if self.is_lace() {
            Brick::Small
        } else {
            Brick::Flat
        }
    }

    /// Makes the pause picture if that has yet to be done, so that no key has to wait for it.
    pub fn prepare_pause(&self, style: Style) {
        self.art.pause_picture(self.skin(style));
    }

    pub fn set_buttons(&mut self, is_paused: bool, allows: impl Fn(Command<Own>) -> bool) {
        for (command, caption) in BUTTONS {
            let goes_on = is_paused && command == Command::Pause;
            (self.buttons).set_text(command, if goes_on { "Go on" } else { caption });
            self.buttons.set_enabled(command, allows(command));
        }
    }

    /// The logo gives way to a prompt, so that the field stays in view.
    pub fn prompt_area(&self) -> Rect {
        self.layout.logo
    }

    pub fn skin(&self, style: Style) -> Skin {
        let faces = match (self.blocks, style) {
            _ if self.theme.is_mono() => Faces::Mono,
            (Blocks::Workbench, _) | (Blocks::Auto, Style::Original) => Faces::Workbench,
            (Blocks::Colour, _) | (Blocks::Auto, Style::Modern) => Faces::Colour,
        };
        let well = if faces == Faces::Colour {
            NIGHT
        } else {
            self.theme.face
        };
        Skin { faces, well }
    }

    pub fn draw(&self, scene: &mut Scene, picture: &Picture) {
        let skin = self.skin(picture.game.style());
        scene.fill(self.size(picture.game.style()).rect(), self.theme.face);
        if !picture.has_prompt {
            let logo = self.art.logo(skin, self.layout.brick);
            scene.sprite(&logo, self.layout.logo.centred(logo.size()).corner());
        }
        self.buttons.draw(scene);
        self.draw_displays(scene, picture);
        self.draw_previews(scene, picture, skin);
        let field = self.layout.field();
        self.theme.sunken(scene, field.inset(-RIM), skin.well);
        match picture.field {
            FieldView::Blocks => self.draw_field(scene, picture.game, skin),
            FieldView::Empty => self.draw_markings(scene, skin),
            FieldView::Pause => self.draw_pause(scene, skin),
        }
    }

    fn draw_displays(&self, scene: &mut Scene, picture: &Picture) {
        let Self { theme, layout, .. } = self;
        let Tally {
            score,
            lines,
            level,
        } = picture.game.tally();
        let values = [picture.hiscore, score.into(), level.into(), lines.into()];
        let pitch = (layout.displays.height + GAP) / LABELS.len() as i32;
        let indent = theme.font.width(LABELS[0]) + GAP;
        for ((index, label), value) in (0..).zip(LABELS).zip(values) {
            let row = Rect {
                y: layout.displays.y + index * pitch,
                height: pitch - GAP,
                ..layout.displays
            };
            let y = row.centred(theme.font.size(label)).y;
            scene.text(label, Point::new(row.x, y), &theme.font, theme.text);
            let well = Rect {
                x: row.x + indent,
                width: row.width - indent,
                ..row
            };
            theme.sunken(scene, well, theme.face);
            let digits = value.to_string();
            let x = well.right() - 2 * RIM - theme.bold.width(&digits);
            scene.clipped(well.inset(1), |scene| {
                scene.text(&digits, Point::new(x, y), &theme.bold, theme.text)
            });
        }
    }

    fn draw_previews(&self, scene: &mut Scene, picture: &Picture, skin: Skin) {
        let Picture { game, .. } = picture;
        let is_veiled = matches!(picture.field, FieldView::Empty | FieldView::Pause);
        let mut coming = game.coming().filter(|_| picture.show_next && !is_veiled);
        let corner = self.layout.corner_box;
        let (title, in_corner) = match game.style() {
            Style::Original => ("Next", coming.next()),
            Style::Modern => ("Hold", game.held().filter(|_| !is_veiled)),
        };
        let title_width = self.draw_box(scene, corner, title, skin).width;
        let beside_title = Rect {
            x: corner.x + title_width,
            width: corner.width - title_width,
            ..corner
        };
        let mut places: Vec<(Rect, Kind)> = Vec::from_iter(Some(beside_title).zip(in_corner));
        if game.is_modern() {
            let (queue, slot) = (self.layout.queue(), self.layout.queue_slot());
            let top = queue.y + self.draw_box(scene, queue, "Next", skin).height;
            places.extend(
                (0..)
                    .map(|index| slot.at(Point::new(queue.x, top + index * slot.height)))
                    .zip(coming),
            );
        }
        for (place, kind) in places {
            let (shape, cell) = (game.shape_of(kind), self.layout.brick.size());
            let size = art::piece_size(self.layout.brick, shape);
            let least = shape.extent().0;
            let origin = place.centred(size).corner() - art::cell_corner(cell, least);
            self.draw_blocks(scene, origin, shape.cells().map(|cell| (cell, kind)), skin);
        }
    }

    /// A sunken box with a title in its corner. Gives the room that the title takes.
    fn draw_box(&self, scene: &mut Scene, area: Rect, title: &str, skin: Skin) -> Size {
        const INDENT: Point = Point::new(5, 4);
        self.theme.sunken(scene, area, skin.well);
        let font = self.theme.small.clone();
        scene.text(title, area.corner() + INDENT, &font, self.ink_on_well(skin));
        Size::new(font.width(title) + INDENT.x, font.height() + INDENT.y)
    }

    fn ink_on_well(&self, skin: Skin) -> Colour {
        match skin.faces {
            Faces::Colour => skin.well.mix(Colour::WHITE, 70),
            Faces::Workbench | Faces::Mono => self.theme.text,
        }
    }

    fn draw_pause(&self, scene: &mut Scene, skin: Skin) {
        const SPACING: i32 = 10;
        let field = self.layout.field();
        let [cup, word] = self.art.pause_picture(skin);
        let height = cup.size().height + word.size().height + SPACING;
        let mut y = field.y + (field.height - height) / 2;
        let mut place = |size: Size| {
            let corner = Point::new(field.centred(size).x, y);
            y += size.height + SPACING;
            corner
        };
        scene.sprite(&cup, place(cup.size()));
        scene.sprite(&word, place(word.size()));
    }

    /// The grid, and a line under the row that ends the game.
    fn draw_markings(&self, scene: &mut Scene, skin: Skin) {
        let (field, cell) = (self.layout.field(), self.layout.brick.size());
        let ink = match skin.faces {
            Faces::Mono => self.theme.text,
            Faces::Workbench | Faces::Colour => skin.well.mix(skin.contrast(), 35),
        };
        let corners = Rect::new(1, 1, i32::from(COLUMNS) - 1, i32::from(ROWS) - 1);
        for Point { x, y } in corners.points() {
            scene.dot(
                field.corner() + Point::new(x * cell.width, y * cell.height),
                ink,
            );
        }
        let y = field.y + cell.height * i32::from(DEADLY_ROW + 1);
        let line = Rect::new(field.x, y, cell.width * i32::from(COLUMNS), 1);
        scene.fill(line, Paint::Stipple(Pattern::chequer(), ink));
    }

    fn draw_field(&self, scene: &mut Scene, game: &Tetris, skin: Skin) {
        let (origin, brick) = (self.layout.field().corner(), self.layout.brick);
        self.draw_markings(scene, skin);
        self.draw_blocks(scene, origin, game.field().blocks(), skin);
        if let Some(shadow) = game.shadow() {
            let sprite = self.art.shadow(skin, brick, shadow.kind);
            for cell in shadow.cells() {
                scene.sprite(&sprite, origin + art::cell_corner(brick.size(), cell));
            }
        }
        if let Some(piece) = game.piece() {
            self.draw_blocks(
                scene,
                origin,
                piece.cells().map(|cell| (cell, piece.kind)),
                skin,
            );
        }
    }

    fn draw_blocks(
        &self,
        scene: &mut Scene,
        origin: Point,
        blocks: impl Iterator<Item = (Cell, Kind)>,
        skin: Skin,
    ) {
        let brick = self.layout.brick;
        for (cell, kind) in blocks {
            scene.sprite(
                &self.art.block(skin, brick, kind),
                origin + art::cell_corner(brick.size(), cell),
            );
        }
    }
}
