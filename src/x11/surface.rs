//! Keeps a window showing the latest scene. The picture is composed in a pixmap, so nothing
//! flickers and an exposure is one copy.

use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _};

use super::painter::{Painter, Pass};
use super::pixmap::Pixmap;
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
    /// The scene before last, kept to reuse its allocations.
    spare: Scene,
    /// Parts of the window, in its own pixels, that the server has lost. `None` until the first
    /// exposure, since whatever is copied before that may be thrown away.
    exposed: Option<Damage>,
    background: Option<u32>,
}

/// Everything that depends on the picture's size and scale.
struct Canvas {
    placement: Placement,
    painter: Painter,
    buffer: Pixmap,
    backdrop: Option<Pixmap>,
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
                canvas.buffer.id(),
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
            palette.prepare(canvas.painter.colours(&scene, has_cells))?;
        }
        if has_faded {
            palette.store_fading(scene.fading())?;
        }
        self.clear_margins(
            palette.pixel(scene.background()),
            old.is_some_and(|old| old != placement),
        )?;
        if old.is_none() {
            // The server and the window manager can get on with this while we compose.
            self.window.map()?;
            self.window.connection.flush()?;
        }
        canvas.compose(&self.window, &scene, palette, &changes)?;
        let copied = self.present(&canvas, &changes.picture)?;
        self.canvas = Some(canvas);
        self.spare = std::mem::replace(&mut self.shown, scene);
        Ok(copied || has_faded)
    }

    fn canvas_for(&mut self, placement: Placement, palette: &Palette) -> Result<Canvas> {
        let (connection, window) = (&self.window.connection, self.window.id.0);
        let painter = match self
            .canvas
            .take()
            .filter(|old| old.placement.scale == placement.scale)
        {
            Some(old) if old.placement.size == placement.size => {
                return Ok(Canvas { placement, ..old });
            }
            Some(old) => old.painter,
            None => Painter::new(connection, window, placement.scale)?,
        };
        let buffer = Pixmap::new(
            connection,
            window,
            palette.visual.depth,
            placement.size * placement.scale,
        )?;
        Ok(Canvas {
            placement,
            painter,
            buffer,
            backdrop: None,
        })
    }

    /// The server itself paints what the picture does not cover, in the window's background.
    fn clear_margins(&mut self, pixel: u32, has_moved: bool) -> Result<()> {
        let (connection, window) = (&self.window.connection, self.window.id.0);
        let is_recoloured = self.background.replace(pixel) != Some(pixel);
        if is_recoloured {
            connection.change_window_attributes(
                window,
                &ChangeWindowAttributesAux::new().background_pixel(pixel),
            )?;
        }
        if let Some(exposed) = self.exposed.as_mut().filter(|_| is_recoloured || has_moved) {
            connection.clear_area(false, window, 0, 0, 0, 0)?;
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
            backdrop: backdrop_damage,
            picture: damage,
        } = changes;
        let Placement { size, scale, .. } = self.placement;
        if self.backdrop.is_none() && !scene.backdrop_items().is_empty() {
            self.backdrop = Some(Pixmap::new(
                &window.connection,
                window.id.0,
                palette.visual.depth,
                size * scale,
            )?);
        }
        let background = Item {
            area: size.rect(),
            mark: Mark::Fill(scene.background().into()),
        };
        let pass = Pass {
            target: self.buffer.id(),
            damage,
            scene,
            palette,
        };
        if let Some(backdrop) = &self.backdrop {
            let items = [&background].into_iter().chain(scene.backdrop_items());
            self.painter.paint(
                Pass {
                    target: backdrop.id(),
                    damage: backdrop_damage,
                    ..pass
                },
                items,
            )?;
            copy_areas(
                backdrop,
                damage.rects().iter().map(|&area| area * scale),
                pass.target,
                Point::ORIGIN,
            )?;
        } else {
            self.painter.paint(pass, [&background])?;
        }
        self.painter.paint(pass, scene.front_items())
    }
}

/// One clipped copy costs 8 bytes an area, where a copy of each would cost 28.
fn copy_areas(
    pixmap: &Pixmap,
    areas: impl Iterator<Item = Rect> + Clone,
    target: u32,
    origin: Point,
) -> Result<()> {
    if let Some(bounds) = areas.clone().reduce(Rect::union) {
        pixmap.clip(origin, areas)?;
        pixmap.copy(bounds, target, origin)?;
    }
    Ok(())
}
