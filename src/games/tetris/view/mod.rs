//! The main window's picture.

mod buttons;
mod effects;
mod figures;
mod layout;
mod panels;
mod well;

use super::art::{self, Art, Faces, Skin};
use super::rules::{Style, Tetris};
use super::words;
use crate::base::{Failure, Result};
use crate::gfx::{self, Look, Placement, Point, Rect, Scene, Size};
use crate::ui::Theme;
pub use buttons::BUTTONS;
use buttons::Buttons;
pub use effects::ticks_to_frame;
pub use layout::Height;
use layout::Layout;
pub use panels::NIGHT;
use panels::{Panels, Signal};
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
    /// The best score or time.
    pub best: Option<u64>,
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

/// The blocks' look, for a picture outside the main window.
pub fn skin(look: &Look, faces: Faces) -> Skin {
    Panels::new(look, faces).skin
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
    pub fn new(look: &Look, variant: Variant) -> Self {
        let panels = Panels::new(look, variant.faces);
        Self {
            buttons: Buttons::new(&panels.button_theme(look)),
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
                well.draw_markings(scene, self.variant.style);
            }
        });
        if !picture.has_prompt {
            self.draw_callout(scene, picture);
        }
        panels.draw_figures(scene, layout, &figures::figures(picture));
        self.draw_previews(scene, picture);
        match picture.field {
            FieldView::Blocks => {
                if let Some(signal) = signal(picture.game) {
                    panels.draw_signal(scene, well.area, signal);
                }
                well.draw_game(scene, picture.game);
            }
            FieldView::Empty => {}
            FieldView::Pause => self.draw_pause(scene),
        }
    }

    /// The Workbench's logo gives way to words, so that they never hide the well.
    fn draw_callout(&self, scene: &mut Scene, picture: &Picture) {
        let callout = figures::callout(picture.game);
        if !callout.is_empty() {
            (self.panels).draw_callout(scene, self.layout.callout, &callout);
        } else if let Some(place) = self.layout.logo {
            let logo = self.art.logo(self.skin(), place.size());
            scene.sprite(&logo, place.centred(logo.size()).corner());
        }
    }

    fn draw_previews(&self, scene: &mut Scene, picture: &Picture) {
        let Picture { game, .. } = picture;
        let blocks = self.art.blocks(self.skin(), self.layout.cell);
        let is_shown = picture.field == FieldView::Blocks;
        if let Some(area) = self.layout.hold {
            let inside = self.panels.draw_box(scene, area, words::HOLD_BOX.text());
            if let Some(kind) = game.held().filter(|_| is_shown) {
                let blocks = if game.can_hold() {
                    blocks
                } else {
                    blocks.shadows()
                };
                blocks.draw_centred(scene, inside, kind, game.shape_of(kind));
            }
        }
        let inside = (self.panels).draw_box(scene, self.layout.next, words::NEXT.text());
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

fn signal(game: &Tetris) -> Option<Signal> {
    let nearly_full = effects::is_nearly_full(game) && !game.is_complete();
    (effects::is_level_new(game).then_some(Signal::NewLevel))
        .or(nearly_full.then_some(Signal::NearlyFull))
}
