//! The monitors that make up the screen, and the room that panels leave on them.

use x11rb::connection::RequestConnection as _;
use x11rb::protocol::randr::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, Window};

use super::RawConnection;
use super::display::{Atoms, unless_refused};
use crate::base::Result;
use crate::gfx::{Point, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monitor {
    pub area: Rect,
    pub work_area: Rect,
}

impl Monitor {
    pub fn whole(area: Rect) -> Self {
        Self {
            area,
            work_area: area,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Monitors {
    /// The box around them all.
    pub screen: Size,
    /// The primary one first. Empty without RandR.
    areas: Vec<Rect>,
    work_area: Option<Rect>,
    pointer: Option<Point>,
}

impl Monitors {
    /// Sends the questions. The function waits for the answers, so others can share the round trip.
    pub(super) fn ask<'a>(
        connection: &'a RawConnection,
        root: Window,
        atoms: &Atoms,
    ) -> Result<impl FnOnce() -> Result<Self> + use<'a>> {
        let has_randr = connection.extension_information(randr::X11_EXTENSION_NAME)?;
        let listed = has_randr.map(|_| connection.randr_get_monitors(root, true));
        let listed = listed.transpose()?;
        let geometry = connection.get_geometry(root)?;
        let pointer = connection.query_pointer(root)?;
        let work_area =
            connection.get_property(false, root, atoms._NET_WORKAREA, AtomEnum::CARDINAL, 0, 4)?;
        Ok(move || {
            let listed = listed.map(|it| unless_refused(it.reply())).transpose()?;
            let mut listed = listed.flatten().map_or_else(Vec::new, |it| it.monitors);
            listed.sort_by_key(|monitor| !monitor.primary);
            let areas = (listed.iter())
                .map(|it| Rect::new(it.x.into(), it.y.into(), it.width.into(), it.height.into()));
            let geometry = geometry.reply()?;
            let pointer = unless_refused(pointer.reply())?.filter(|it| it.same_screen);
            let work_area = unless_refused(work_area.reply())?.and_then(|reply| {
                let words: Vec<_> = reply.value32()?.map(|it| i32::from(it as i16)).collect();
                let [x, y, width, height] = words.try_into().ok()?;
                Some(Rect::new(x, y, width, height))
            });
            Ok(Self {
                screen: Size::new(geometry.width.into(), geometry.height.into()),
                areas: areas.filter(|area| !area.is_empty()).collect(),
                work_area,
                pointer: pointer.map(|it| Point::new(it.root_x.into(), it.root_y.into())),
            })
        })
    }

    /// The one that shows this point, or else the primary.
    pub fn at(&self, point: Option<Point>) -> Monitor {
        let showing = point.and_then(|at| self.areas.iter().find(|area| area.contains(at)));
        let area = showing.or(self.areas.first()).copied();
        let area = area.unwrap_or(self.screen.rect());
        let work_area = self.work_area.and_then(|work| work.intersection(area));
        work_area.map_or(Monitor::whole(area), |work_area| Monitor {
            area,
            work_area,
        })
    }

    /// Where a new window goes.
    pub fn under_pointer(&self) -> Monitor {
        self.at(self.pointer)
    }
}
