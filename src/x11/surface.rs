//! Keeps a window showing the latest scene. The picture is composed in a pixmap, so nothing
//! flickers and an exposure is one copy.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _};

use super::brush::{Brush, Job};
use super::stock::Sheet;
use super::{Palette, Window};
use crate::base::Result;
use crate::gfx::damage::{Changes, Damage};
use crate::gfx::scene::{Item, Mark};
use crate::gfx::{Point, Rect, Scene, Size};

/// Where a picture sits in its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Before scaling.
    pub size: Size,
    pub scale: i32,
    pub origin: Point,
}

pub struct Surface {
    pub window: Window,
    canvas: Option<Canvas>,
    shown: Scene,
    /// The scene before last, kept for its memory.
    spare: Scene,
    /// Parts of the window, in its own pixels, that the server has lost. `None` until the first
    /// exposure, since whatever is copied before that may be thrown away.
    exposed: Option<Damage>,
    background: Option<u32>,
}

/// Everything that depends on the picture's size and scale.
struct Canvas {
    placement: Placement,
    brush: Brush,
    buffer: Sheet,
    backdrop: Option<Sheet>,
}

impl Surface {
    pub fn new(window: Window) -> Self {
        Self {
            window,
            canvas: None,
            shown: Scene::default(),
            spare: Scene::default(),
            exposed: None,
            background: None,
        }
    }

    pub fn expose(&mut self, area: Rect) {
        self.exposed.get_or_insert_default().add(area);
    }

    pub fn has_been_exposed(&self) -> bool {
        self.exposed.is_some()
    }

    /// The pixmap that holds the picture, and its size.
    pub(super) fn buffer(&self) -> Option<(u32, Size)> {
        self.canvas.as_ref().map(|canvas| {
            (
                canvas.buffer.pixmap(),
                canvas.placement.size * canvas.placement.scale,
            )
        })
    }

    /// Shows what `draw` draws, and says whether that took any requests. The first call maps the
    /// window, which can then appear in its proper background.
    pub fn show(
        &mut self,
        placement: Placement,
        palette: &mut Palette,
        draw: impl FnOnce(&mut Scene),
    ) -> Result<bool> {
        let mut scene = std::mem::take(&mut self.spare);
        scene.restart(placement.size);
        draw(&mut scene);

        let old = self.canvas.as_ref().map(|canvas| canvas.placement);
        let mut canvas = self.canvas_for(placement, palette)?;
        let has_cells = palette.fading_cells().is_some();
        let has_faded = scene.fading() != self.shown.fading();
        let is_blank = old
            .is_none_or(|old| (old.size, old.scale) != (placement.size, placement.scale))
            || canvas.backdrop.is_none() && !scene.backdrop_items().is_empty();
        let changes = if is_blank {
            Changes::everything(&scene)
        } else {
            Changes::between(&self.shown, &scene, has_faded && !has_cells)
        };

        if !changes.picture.rects().is_empty() {
            palette.prepare(canvas.brush.colours(&scene, has_cells))?;
        }
        if has_faded {
            palette.store_fading(scene.fading())?;
        }
        self.mend_margins(
            palette.pixel(scene.background()),
            old.is_some_and(|old| old != placement),
        )?;
        if old.is_none() {
            // The server and the window manager can get on with this while we compose.
            self.window.map()?;
            self.window.link.flush()?;
        }
        canvas.compose(&self.window, &scene, palette, &changes)?;
        let copied = self.present(&canvas, &changes.picture)?;
        self.canvas = Some(canvas);
        self.spare = std::mem::replace(&mut self.shown, scene);
        Ok(copied || has_faded)
    }

    fn canvas_for(&mut self, placement: Placement, palette: &Palette) -> Result<Canvas> {
        let (link, window) = (&self.window.link, self.window.id.0);
        let brush = match self
            .canvas
            .take()
            .filter(|old| old.placement.scale == placement.scale)
        {
            Some(old) if old.placement.size == placement.size => {
                return Ok(Canvas { placement, ..old });
            }
            Some(old) => old.brush,
            None => Brush::new(link, window, placement.scale)?,
        };
        let buffer = Sheet::new(
            link,
            window,
            palette.visual.depth,
            placement.size * placement.scale,
        )?;
        Ok(Canvas {
            placement,
            brush,
            buffer,
            backdrop: None,
        })
    }

    /// The server itself paints what the picture does not cover, in the window's background.
    fn mend_margins(&mut self, pixel: u32, has_moved: bool) -> Result<()> {
        let (link, window) = (&self.window.link, self.window.id.0);
        let is_recoloured = self.background.replace(pixel) != Some(pixel);
        if is_recoloured {
            link.change_window_attributes(
                window,
                &ChangeWindowAttributesAux::new().background_pixel(pixel),
            )?;
        }
        if let Some(exposed) = self.exposed.as_mut().filter(|_| is_recoloured || has_moved) {
            link.clear_area(false, window, 0, 0, 0, 0)?;
            exposed.add(Rect::new(0, 0, i16::MAX.into(), i16::MAX.into()));
        }
        Ok(())
    }

    fn present(&mut self, canvas: &Canvas, damage: &Damage) -> Result<bool> {
        let Some(exposed) = self.exposed.as_mut().map(std::mem::take) else {
            return Ok(false);
        };
        let Placement {
            size,
            scale,
            origin,
        } = canvas.placement;
        let lost = exposed
            .within((size * scale).at(origin))
            .map(|area| area.shifted(origin * -1));
        // Clip rectangles must not overlap.
        let mut areas = Damage::default();
        lost.chain(damage.rects().iter().map(|&area| area * scale))
            .for_each(|area| areas.add(area));
        copy_areas(
            &canvas.buffer,
            areas.rects().iter().copied(),
            self.window.id.0,
            origin,
        )?;
        Ok(!areas.rects().is_empty())
    }
}

impl Canvas {
    fn compose(
        &mut self,
        window: &Window,
        scene: &Scene,
        palette: &Palette,
        changes: &Changes,
    ) -> Result<()> {
        let Changes {
            backdrop: beneath,
            picture: damage,
        } = changes;
        let Placement { size, scale, .. } = self.placement;
        if self.backdrop.is_none() && !scene.backdrop_items().is_empty() {
            self.backdrop = Some(Sheet::new(
                &window.link,
                window.id.0,
                palette.visual.depth,
                size * scale,
            )?);
        }
        let ground = Item {
            area: size.rect(),
            mark: Mark::Fill(scene.background().into()),
        };
        let job = Job {
            target: self.buffer.pixmap(),
            damage,
            scene,
            palette,
        };
        if let Some(backdrop) = &self.backdrop {
            let items = [&ground].into_iter().chain(scene.backdrop_items());
            self.brush.paint(
                Job {
                    target: backdrop.pixmap(),
                    damage: beneath,
                    ..job
                },
                items,
            )?;
            copy_areas(
                backdrop,
                damage.rects().iter().map(|&area| area * scale),
                job.target,
                Point::ORIGIN,
            )?;
        } else {
            self.brush.paint(job, [&ground])?;
        }
        self.brush.paint(job, scene.front_items())
    }
}

/// One clipped copy costs 8 bytes an area, where a copy of each would cost 28.
fn copy_areas(
    sheet: &Sheet,
    areas: impl Iterator<Item = Rect> + Clone,
    target: u32,
    origin: Point,
) -> Result<()> {
    if let Some(bounds) = areas.clone().reduce(Rect::union) {
        sheet.clip(origin, areas)?;
        sheet.copy(bounds, target, origin)?;
    }
    Ok(())
}
