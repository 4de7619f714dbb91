//! The main window's picture.

mod buttons;
mod layout;
mod panels;
mod well;

use super::art::{self, Art, Faces, Skin};
use super::rules::{Style, Tetris};
use super::words;
use crate::base::{Failure, Result};
use crate::gfx::{self, Look, Placement, Point, Rect, Scene, Size};
use crate::settings::{Catalog, Message};
use crate::ui::Theme;
pub use buttons::BUTTONS;
use buttons::Buttons;
pub use layout::Height;
use layout::Layout;
pub use panels::NIGHT;
use panels::Panels;
use well::Well;

/// What the well shows.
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
    pub catalog: &'a Catalog,
    pub hiscore: u64,
    pub show_next: bool,
    pub field: FieldView,
    pub has_prompt: bool,
}

/// What a [`View`] is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub height: Height,
    pub faces: Faces,
    pub style: Style,
}

pub struct View {
    pub buttons: Buttons,
    pub variant: Variant,
    layout: Layout,
    panels: Panels,
    art: Art,
}

/// Refuses a screen that the original's window would not have fitted.
pub fn check_screen(height: Height, screen: Size) -> Result<()> {
    let (name, needed) = (height.name(), height.original());
    if needed.min(screen) == needed {
        return Ok(());
    }
    Err(Failure::new(format!(
        "the screen is too small: the {name} layout needs {} x {} pixels, and it has {} x {}",
        needed.width, needed.height, screen.width, screen.height
    )))
}

impl View {
    pub fn new(look: &Look, catalog: &Catalog, variant: Variant) -> Self {
        let panels = Panels::new(look, variant.faces);
        Self {
            buttons: Buttons::new(&panels.button_theme(look), catalog),
            layout: Layout::new(variant.height, variant.faces, variant.style),
            art: Art::default(),
            variant,
            panels,
        }
    }

    pub fn theme(&self) -> Theme {
        self.panels.theme.clone()
    }

    pub fn skin(&self) -> Skin {
        self.panels.skin
    }

    pub fn layout(&self) -> gfx::Layout {
        let buttons = self.buttons.size();
        gfx::Layout {
            cell: (!self.panels.is_workbench()).then_some(self.layout.cell.height),
            bottom: buttons.height,
            min_size: buttons,
            ..gfx::Layout::picture(self.layout.size)
        }
    }

    /// The Workbench's buttons are as wide as its picture. The others keep small.
    pub fn place(&mut self, placement: Placement, window: Rect) {
        let picture = placement.over_field(self.layout.size.rect());
        let width = picture.width * i32::from(self.panels.is_workbench());
        self.buttons.place(window, width);
    }

    /// The size of the blocks in Statistic.
    pub fn miniature_block(&self) -> Size {
        match self.variant.height {
            Height::Lace => art::SMALL,
            Height::Nolace => Size::new(10, 5),
        }
    }

    /// Makes the pause picture if that has yet to be done, so that no key has to wait for it.
    pub fn prepare_pause(&self) {
        self.art.pause_picture(self.skin());
    }

    pub fn prompt_area(&self) -> Rect {
        self.layout.prompt
    }

    pub fn draw(&self, scene: &mut Scene, picture: &Picture) {
        let Self { layout, panels, .. } = self;
        let well = Well {
            area: layout.well,
            blocks: self.art.blocks(self.skin(), layout.cell),
        };
        scene.backdrop(|scene| {
            scene.fill(layout.size.rect(), panels.ground);
            panels.draw_well(scene, layout.well);
            if picture.field != FieldView::Pause {
                well.draw_markings(scene);
            }
        });
        // The logo gives way to a prompt, so that the well stays in view.
        if let Some(place) = layout.logo.filter(|_| !picture.has_prompt) {
            let logo = self.art.logo(self.skin(), place.size());
            scene.sprite(&logo, place.centred(logo.size()).corner());
        }
        for (&area, (label, value)) in layout.figures.iter().zip(figures(picture)) {
            panels.draw_figure(scene, area, well.area, picture.catalog.text(label), &value);
        }
        self.draw_previews(scene, picture);
        match picture.field {
            FieldView::Blocks => well.draw_game(scene, picture.game),
            FieldView::Empty => {}
            FieldView::Pause => self.draw_pause(scene),
        }
    }

    fn draw_previews(&self, scene: &mut Scene, picture: &Picture) {
        let Picture { game, catalog, .. } = picture;
        let blocks = self.art.blocks(self.skin(), self.layout.cell);
        let is_shown = picture.field == FieldView::Blocks;
        if let Some(area) = self.layout.hold {
            let inside = self.panels.draw_box(scene, area, catalog.text(words::HOLD));
            if let Some(kind) = game.held().filter(|_| is_shown) {
                blocks.draw_centred(scene, inside, kind, game.shape_of(kind));
            }
        }
        let inside = (self.panels).draw_box(scene, self.layout.next, catalog.text(words::NEXT));
        let count = game.style().previews() as i32;
        let height = inside.height / count;
        let coming = game.coming().filter(|_| picture.show_next && is_shown);
        for (slot, kind) in layout::stacked(Rect { height, ..inside }, count).zip(coming) {
            blocks.draw_centred(scene, slot, kind, game.shape_of(kind));
        }
    }

    /// Above the prompt, if that is in the well.
    fn draw_pause(&self, scene: &mut Scene) {
        const SPACING: i32 = 10;
        let Layout { well, prompt, .. } = self.layout;
        let floor = well.intersection(prompt).map_or(well.bottom(), |it| it.y);
        let [cup, word] = self.art.pause_picture(self.skin());
        let height = cup.size().height + word.size().height + SPACING;
        let mut y = well.y + (floor - well.y - height) / 2;
        if y < well.y || word.size().width > well.width {
            return;
        }
        for sprite in [cup, word] {
            scene.sprite(&sprite, Point::new(well.centred(sprite.size()).x, y));
            y += sprite.size().height + SPACING;
        }
    }
}

fn figures(picture: &Picture) -> Vec<(Message, String)> {
    let tally = picture.game.tally();
    vec![
        (words::HISCORE, picture.hiscore.to_string()),
        (words::SCORE, tally.score.to_string()),
        (words::LEVEL, tally.level.to_string()),
        (words::LINES, tally.lines.to_string()),
    ]
}
