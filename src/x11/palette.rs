//! The colormap: from colours to pixel values, on every visual class.

use rustc_hash::{FxHashMap, FxHashSet};
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{ColorFlag, Coloritem, Colormap, ColormapAlloc, ConnectionExt as _};

use super::allocation::{Allocation, ColourCell, NamedCell, WantedColour, allocate};
use super::display::{in_one_round_trip, unless_refused};
use super::glyphs::Formats;
use super::visual::Visual;
use super::{Connection, Display};
use crate::base::{Failure, Result, report};
use crate::gfx::Colour;
use crate::settings::VisualClass;

/// A smaller colormap is treated as black and white.
const MIN_ENTRIES: u16 = 16;
/// The most cells to ask for at once. No colormap that we allocate from is larger.
const MAX_BATCH: usize = 256;

#[derive(Clone, Copy, Debug, Default)]
pub struct PaletteOptions {
    pub class: Option<VisualClass>,
    pub depth: Option<u8>,
    pub private: bool,
    pub mono: bool,
    /// The most cells to take, beside black, white and the two that fade.
    pub distinct: Option<usize>,
    /// The game would like two colours that fade.
    pub fading: bool,
}

pub struct Palette {
    connection: Connection,
    pub(super) visual: Visual,
    pub(super) colormap: Colormap,
    pub(super) is_private: bool,
    /// `None` where colours cannot be blended.
    pub(super) formats: Option<Formats>,
    options: PaletteOptions,
    /// White and black, then the rest.
    allocated: Vec<NamedCell>,
    pixels: FxHashMap<Colour, u32>,
    fading_cells: Option<[u32; 2]>,
    warned_full: bool,
}

impl Palette {
    pub fn new(display: &Display, mut options: PaletteOptions) -> Result<Self> {
        let (connection, screen) = (display.connection.clone(), display.screen());
        let visual = Visual::choose(screen, options.class, options.depth)?;
        options.mono |= visual.details.colormap_entries < MIN_ENTRIES;
        let is_private = options.private || visual.details.visual_id != screen.root_visual;
        let mut colormap = screen.default_colormap;
        if is_private {
            colormap = connection.generate_id()?;
            connection.create_colormap(
                ColormapAlloc::NONE,
                colormap,
                screen.root,
                visual.details.visual_id,
            )?;
        }
        let can_blend = visual.class == VisualClass::TrueColor && visual.depth > 8 && !options.mono;
        let formats = display.picture_formats.of(visual.details.visual_id);
        let mut palette = Self {
            connection,
            formats: formats.filter(|_| can_blend),
            visual,
            colormap,
            is_private,
            options,
            allocated: Vec::new(),
            pixels: FxHashMap::default(),
            fading_cells: None,
            warned_full: false,
        };
        let mut pixels = [screen.white_pixel, screen.black_pixel];
        if is_private {
            let [Some(white), Some(black)] =
                palette.request(&[Colour::from_channels([u16::MAX; 3]), Colour::BLACK])?[..]
            else {
                return Err(Failure::new(
                    "cannot allocate black and white in a new colormap",
                ));
            };
            pixels = [white.pixel, black.pixel];
        }
        for ((name, colour), pixel) in [("White", Colour::WHITE), ("Black", Colour::BLACK)]
            .into_iter()
            .zip(pixels)
        {
            palette.allocated.push(NamedCell {
                name,
                colour,
                cell: ColourCell {
                    pixel,
                    shown: colour,
                },
            });
            palette.pixels.insert(colour, pixel);
        }
        if options.fading && !options.mono && visual.has_writable_cells() {
            let reply = unless_refused(
                palette
                    .connection
                    .alloc_color_cells(false, colormap, 2, 0)?
                    .reply(),
            )?;
            palette.fading_cells = reply.and_then(|reply| reply.pixels.try_into().ok());
        }
        Ok(palette)
    }

    pub fn is_mono(&self) -> bool {
        self.options.mono
    }

    /// Whether a pixel's colour can be worked out from others, as RENDER does.
    pub fn can_blend(&self) -> bool {
        self.formats.is_some()
    }

    pub fn can_fade(&self) -> bool {
        self.fading_cells.is_some() || self.options.fading && self.has_every_colour()
    }

    fn has_every_colour(&self) -> bool {
        self.visual.class == VisualClass::TrueColor
            && self.options.distinct.is_none()
            && !self.options.mono
    }

    /// Allocates a game's named colours, warns of each that gets a substitute, and gives the text
    /// of `-colours`.
    pub fn allocate_named(&mut self, mut wanted: Vec<WantedColour>) -> Result<String> {
        let map = if self.is_private { "private" } else { "shared" };
        let entries = self.visual.details.colormap_entries;
        let mut lines = vec![
            format!(
                "Using {:?} visual with {map} colormap of {entries} entries",
                self.visual.class
            ),
            format!("Color white pixel {}", self.pixel(Colour::WHITE)),
            format!("Color black pixel {}", self.pixel(Colour::BLACK)),
        ];
        if self.options.mono {
            return Ok(lines.join("\n") + "\n");
        }
        if let Some([set, clear]) = self.fading_cells {
            lines.push(format!("Dynamic: background {clear}, foreground {set}"));
            wanted.retain(|colour| !colour.fades);
        }
        let allocations = self.allocate(&wanted)?;
        for allocation in allocations
            .iter()
            .filter(|allocation| allocation.is_substitute())
        {
            report::print_to_stderr(&(allocation.warning() + "\n"));
            self.warned_full = true;
        }
        lines.extend(allocations.iter().map(Allocation::to_string));
        let new = allocations
            .iter()
            .filter(|allocation| allocation.own.is_some())
            .count();
        lines.push(format!(
            "{new} new colours and {} shared",
            allocations.len() - new + 2
        ));
        Ok(lines.join("\n") + "\n")
    }

    /// Gives a pixel to each colour that has none yet. On a visual other than TrueColor, a frame
    /// that shows new colours costs this one round trip.
    pub(super) fn prepare(&mut self, colours: impl Iterator<Item = Colour>) -> Result<()> {
        if self.has_every_colour() || self.options.mono {
            return Ok(());
        }
        let mut seen = FxHashSet::default();
        let new =
            colours.filter(|colour| !self.pixels.contains_key(colour) && seen.insert(*colour));
        let wanted: Vec<_> = new
            .map(|colour| WantedColour {
                name: "Picture",
                colour,
                fades: false,
            })
            .collect();
        let is_short = self
            .allocate(&wanted)?
            .iter()
            .any(Allocation::is_substitute);
        if is_short
            && self.options.distinct.is_none()
            && !std::mem::replace(&mut self.warned_full, true)
        {
            let advice = if self.is_private {
                ""
            } else {
                "; -private may help"
            };
            report::warn(format!(
                "the colormap is full, so near colours stand in for some{advice}"
            ));
        }
        Ok(())
    }

    fn allocate(&mut self, wanted: &[WantedColour]) -> Result<Vec<Allocation>> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        // Plan as if every request will succeed, and send them together. Then go through it again
        // with the answers, which changes the order only once the map is full.
        let limit = self.options.distinct.map_or(MAX_BATCH, |most| {
            most.saturating_sub(self.allocated.len() - 2)
        });
        let mut plan = Vec::new();
        allocate(&mut self.allocated.clone(), wanted, |shown| {
            (plan.len() < limit)
                .then(|| plan.push(shown))
                .map(|()| ColourCell { pixel: 0, shown })
        });
        let answers: FxHashMap<_, _> = plan.iter().copied().zip(self.request(&plan)?).collect();
        let allocations = allocate(&mut self.allocated, wanted, |colour| {
            answers.get(&colour).copied().flatten()
        });
        self.pixels.extend(
            allocations
                .iter()
                .map(|allocation| (allocation.colour, allocation.pixel())),
        );
        Ok(allocations)
    }

    fn request(&self, colours: &[Colour]) -> Result<Vec<Option<ColourCell>>> {
        if self.visual.class == VisualClass::TrueColor {
            return Ok(colours
                .iter()
                .map(|&colour| Some(self.true_colour(colour)))
                .collect());
        }
        let requests = (colours.iter()).map(|it| {
            self.connection
                .alloc_color(self.colormap, it.red, it.green, it.blue)
        });
        in_one_round_trip(requests, |got| ColourCell {
            pixel: got.pixel,
            shown: Colour::from_channels([got.red, got.green, got.blue]),
        })
    }

    fn true_colour(&self, colour: Colour) -> ColourCell {
        let details = &self.visual.details;
        let masks = [details.red_mask, details.green_mask, details.blue_mask];
        // At depth 32 the spare bits are alpha, which must be opaque.
        let alpha = (u32::MAX >> (32 - self.visual.depth)) & !(masks[0] | masks[1] | masks[2]);
        let (mut pixel, mut shown) = (alpha, colour.channels());
        for (mask, channel) in masks.into_iter().zip(&mut shown) {
            let level = u32::from(*channel) >> 16_u32.saturating_sub(mask.count_ones());
            pixel |= level << mask.trailing_zeros();
            *channel = (level * 0xffff / (mask >> mask.trailing_zeros())) as u16;
        }
        ColourCell {
            pixel,
            shown: Colour::from_channels(shown),
        }
    }

    pub(super) fn pixel(&self, colour: Colour) -> u32 {
        match self.pixels.get(&colour) {
            Some(pixel) => *pixel,
            None if self.has_every_colour() => self.true_colour(colour).pixel,
            None => self.allocated[usize::from(!colour.is_light())].cell.pixel,
        }
    }

    /// The pixels of the set and the clear fading colour, if they are writable cells.
    pub(super) fn fading_cells(&self) -> Option<[u32; 2]> {
        self.fading_cells
    }

    pub(super) fn store_fading(&self, colours: [Colour; 2]) -> Result<()> {
        if let Some(cells) = self.fading_cells {
            let flags = ColorFlag::RED | ColorFlag::GREEN | ColorFlag::BLUE;
            let item = |(pixel, Colour { red, green, blue })| Coloritem {
                pixel,
                red,
                green,
                blue,
                flags,
            };
            self.connection.store_colors(
                self.colormap,
                &cells.into_iter().zip(colours).map(item).collect::<Vec<_>>(),
            )?;
        }
        Ok(())
    }

    /// Makes a private colormap the one that the screen shows, which is otherwise the window
    /// manager's job.
    pub fn install(&self) -> Result<()> {
        if self.is_private {
            self.connection.install_colormap(self.colormap)?;
        }
        Ok(())
    }
}
