//! Keeps a window showing the latest scene. The picture is composed in a pixmap, so nothing
//! flickers and an exposure is one copy. The pixmap is never larger than the screen: a window that
//! is gets painted through it, one tile after another.

use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _};

use super::painter::{Painter, Pass};
use super::pixmap::Pixmap;
use super::{Palette, Window};
use crate::base::Result;
use crate::gfx::damage::{Changes, Damage};
use crate::gfx::{Placement, Point, Rect, Scene, Size};

pub struct Surface {
    pub window: Window,
    canvas: Option<Canvas>,
    shown: Scene,
    /// The scene before last, kept to reuse its allocations.
    spare: Scene,
    /// Parts of the window that the server has lost. `None` until the first exposure, since
    /// whatever is copied before that may be thrown away.
    exposed: Option<Damage>,
    background: Option<u32>,
}

/// Everything that depends on the window's size.
struct Canvas {
    window: Size,
    /// The size of the pixmaps.
    tile: Size,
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

    /// Hands over the window's picture in reading order: each tile, and the pixmap that holds it.
    pub(super) fn for_each_tile(
        &mut self,
        palette: &Palette,
        mut take: impl FnMut(Rect, &Pixmap) -> Result<()>,
    ) -> Result<()> {
        let Some(canvas) = &mut self.canvas else {
            return Ok(());
        };
        for tile in canvas.tiles() {
            if canvas.is_tiled() {
                canvas.paint_tile(tile, &Damage::of(tile), &self.shown, palette)?;
            }
            take(tile, &canvas.buffer)?;
        }
        Ok(())
    }

    /// Shows what `draw` draws, and says whether that took any requests. The first call maps the
    /// window, which can then appear in its proper background.
    pub fn show(
        &mut self,
        placement: Placement,
        screen: Size,
        palette: &mut Palette,
        draw: impl FnOnce(&mut Scene),
    ) -> Result<bool> {
        let mut scene = std::mem::take(&mut self.spare);
        scene.restart(placement);
        draw(&mut scene);

        let is_first = self.canvas.is_none();
        let (size, tile) = (placement.window, placement.window.min(screen));
        let kept = (self.canvas.as_ref()).is_some_and(|it| (it.window, it.tile) == (size, tile));
        let mut canvas = match self.canvas.take() {
            Some(canvas) if kept => canvas,
            old => Canvas::new(&self.window, size, tile, palette, old.map(|it| it.painter))?,
        };
        if placement.field.zoom != self.shown.placement().field.zoom {
            canvas.painter.forget_pixmaps();
        }
        let has_cells = palette.fading_cells().is_some();
        let has_faded = scene.fading() != self.shown.fading();
        let changes = if !kept || canvas.lacks_backdrop(&scene) {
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
        self.set_background(palette.pixel(scene.background()))?;
        if is_first {
            // The server and the window manager can get on with this while we compose.
            self.window.map()?;
            self.window.connection.flush()?;
        }
        if !canvas.is_tiled() {
            canvas.compose(&self.window, &scene, palette, &changes)?;
        }
        let copied = self.present(&mut canvas, &scene, palette, &changes.picture)?;
        self.canvas = Some(canvas);
        self.spare = std::mem::replace(&mut self.shown, scene);
        Ok(copied || has_faded)
    }

    /// What the server shows in a part of the window until we have painted it.
    fn set_background(&mut self, pixel: u32) -> Result<()> {
        if self.background.replace(pixel) != Some(pixel) {
            let change = ChangeWindowAttributesAux::new().background_pixel(pixel);
            (self.window.connection).change_window_attributes(self.window.id.0, &change)?;
        }
        Ok(())
    }

    fn present(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene,
        palette: &Palette,
        damage: &Damage,
    ) -> Result<bool> {
        let Some(mut areas) = self.exposed.as_mut().map(std::mem::take) else {
            return Ok(false);
        };
        damage.rects().iter().for_each(|&area| areas.add(area));
        for tile in canvas.tiles() {
            if canvas.is_tiled() {
                canvas.paint_tile(tile, &areas.cut_to(tile), scene, palette)?;
            }
            let parts = areas.within(tile).map(|it| it.shifted(tile.corner() * -1));
            copy_areas(&canvas.buffer, parts, self.window.id.0, tile.corner())?;
        }
        Ok(!areas.rects().is_empty())
    }
}

impl Canvas {
    fn new(
        window: &Window,
        size: Size,
        tile: Size,
        palette: &Palette,
        painter: Option<Painter>,
    ) -> Result<Self> {
        let (connection, id) = (&window.connection, window.id.0);
        Ok(Self {
            window: size,
            tile,
            painter: painter.map_or_else(|| Painter::new(connection, id), Ok)?,
            buffer: Pixmap::new(connection, id, palette.visual.depth, tile)?,
            backdrop: None,
        })
    }

    fn is_tiled(&self) -> bool {
        self.tile != self.window
    }

    fn tiles(&self) -> impl Iterator<Item = Rect> + use<> {
        let (window, tile) = (self.window, self.tile);
        let starts = |whole, part| (0..whole).step_by(part as usize);
        starts(window.height, tile.height).flat_map(move |y| {
            starts(window.width, tile.width)
                .filter_map(move |x| tile.at(Point::new(x, y)).intersection(window.rect()))
        })
    }

    fn lacks_backdrop(&self, scene: &Scene) -> bool {
        self.backdrop.is_none() && !scene.backdrop_items().is_empty() && !self.is_tiled()
    }

    fn paint_tile(
        &mut self,
        tile: Rect,
        damage: &Damage,
        scene: &Scene,
        palette: &Palette,
    ) -> Result<()> {
        let pass = Pass {
            target: self.buffer.id(),
            offset: tile.corner() * -1,
            damage,
            scene,
            palette,
        };
        let background = scene.background_item();
        let items = [&background].into_iter().chain(scene.backdrop_items());
        self.painter.paint(pass, items.chain(scene.front_items()))
    }

    fn compose(
        &mut self,
        window: &Window,
        scene: &Scene,
        palette: &Palette,
        changes: &Changes,
    ) -> Result<()> {
        if self.lacks_backdrop(scene) {
            let depth = palette.visual.depth;
            self.backdrop = Some(Pixmap::new(
                &window.connection,
                window.id.0,
                depth,
                self.tile,
            )?);
        }
        let Some(backdrop) = &self.backdrop else {
            return self.paint_tile(self.window.rect(), &changes.picture, scene, palette);
        };
        let pass = Pass {
            target: self.buffer.id(),
            offset: Point::ORIGIN,
            damage: &changes.picture,
            scene,
            palette,
        };
        let under = Pass {
            target: backdrop.id(),
            damage: &changes.backdrop,
            ..pass
        };
        let background = scene.background_item();
        (self.painter).paint(
            under,
            [&background].into_iter().chain(scene.backdrop_items()),
        )?;
        let areas = changes.picture.rects().iter().copied();
        copy_areas(backdrop, areas, pass.target, Point::ORIGIN)?;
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
