//! What the window manager says that it has done with a window.

use x11rb::connection::SequenceNumber;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt as _, GetPropertyReply};

use super::display::unless_refused;
use super::pending::Pending;
use super::{Display, WindowId};
use crate::base::Result;

const NORMAL_STATE: u32 = 1;
const MAX_STATES: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowState {
    /// Minimised or on another workspace, though perhaps still mapped.
    pub is_hidden: bool,
    pub extent: Extent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    #[default]
    Normal,
    Maximised,
    FullScreen,
}

pub(super) struct StateQuery {
    state: Pending<GetPropertyReply>,
    flags: Pending<GetPropertyReply>,
}

impl StateQuery {
    pub fn send(display: &Display, window: WindowId) -> Result<Self> {
        let ask = |property| -> Result<_> {
            let cookie = (display.connection).get_property(
                false,
                window.0,
                property,
                AtomEnum::ANY,
                0,
                MAX_STATES,
            )?;
            Ok(Pending::new(&display.connection, cookie))
        };
        let atoms = &display.atoms;
        Ok(Self {
            state: ask(atoms.WM_STATE)?,
            flags: ask(atoms._NET_WM_STATE)?,
        })
    }

    pub fn is_answered_by(&self, event: SequenceNumber) -> bool {
        self.flags.has_come(event)
    }

    pub fn answer(self, display: &Display) -> Result<WindowState> {
        let words = |pending: Pending<GetPropertyReply>| -> Result<Vec<Atom>> {
            let reply = unless_refused(pending.reply())?;
            Ok(reply.iter().flat_map(|it| it.value32()).flatten().collect())
        };
        let (state, flags, atoms) = (words(self.state)?, words(self.flags)?, &display.atoms);
        let extent = if flags.contains(&atoms._NET_WM_STATE_FULLSCREEN) {
            Extent::FullScreen
        } else if flags.contains(&atoms._NET_WM_STATE_MAXIMIZED_VERT) {
            Extent::Maximised
        } else {
            Extent::Normal
        };
        Ok(WindowState {
            is_hidden: state.first().is_some_and(|&it| it != NORMAL_STATE)
                || flags.contains(&atoms._NET_WM_STATE_HIDDEN),
            extent,
        })
    }
}
