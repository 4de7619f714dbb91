//! Chooses the visual that `-visual` and `-depth` ask for.

use x11rb::protocol::xproto::{self, Screen, Visualtype};

use crate::base::{Failure, Result};
use crate::settings::VisualClass;

#[derive(Clone, Copy, Debug)]
pub struct Visual {
    pub depth: u8,
    pub class: VisualClass,
    pub details: Visualtype,
}

impl Visual {
    /// The default visual if it will do; otherwise the nearest to it that does.
    pub fn choose(screen: &Screen, class: Option<VisualClass>, depth: Option<u8>) -> Result<Self> {
        let offered = screen.allowed_depths.iter().flat_map(|group| {
            group.visuals.iter().map(|&details| Self {
                depth: group.depth,
                class: class_of(details.class),
                details,
            })
        });
        let suits = |visual: &Self| {
            class.is_none_or(|class| class == visual.class)
                && depth.is_none_or(|depth| depth == visual.depth)
        };
        let rank = |visual: &Self| {
            let is_default = visual.details.visual_id == screen.root_visual;
            (
                !is_default,
                visual.depth != screen.root_depth,
                visual.class != VisualClass::TrueColor,
                u16::MAX - visual.details.colormap_entries,
            )
        };
        offered
            .clone()
            .filter(suits)
            .min_by_key(rank)
            .ok_or_else(|| {
                let mut names: Vec<_> = offered
                    .map(|visual| format!("{:?} at depth {}", visual.class, visual.depth))
                    .collect();
                names.sort();
                names.dedup();
                let class = class.map_or(String::new(), |class| format!("{class:?} "));
                let depth = depth.map_or(String::new(), |depth| format!(" at depth {depth}"));
                Failure::new(format!(
                    "the screen has no {class}visual{depth}; it has {}",
                    names.join(", ")
                ))
            })
    }

    pub fn has_writable_cells(&self) -> bool {
        matches!(
            self.class,
            VisualClass::PseudoColor | VisualClass::GrayScale | VisualClass::DirectColor
        )
    }
}

fn class_of(class: xproto::VisualClass) -> VisualClass {
    match class {
        xproto::VisualClass::GRAY_SCALE => VisualClass::GrayScale,
        xproto::VisualClass::STATIC_COLOR => VisualClass::StaticColor,
        xproto::VisualClass::PSEUDO_COLOR => VisualClass::PseudoColor,
        xproto::VisualClass::TRUE_COLOR => VisualClass::TrueColor,
        xproto::VisualClass::DIRECT_COLOR => VisualClass::DirectColor,
        _ => VisualClass::StaticGray,
    }
}
