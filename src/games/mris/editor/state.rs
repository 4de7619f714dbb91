//! All that the window shows.

use super::computer_trial::ComputerTrial;
use super::model::{Brush, Document, Target, Tool};
use super::settings::{TOOLS, VIEW};
use super::source::Source;
use super::trial::Trial;
use crate::games::mris::garden::USUAL_DEN;
use crate::input::{Button, Click};
use crate::settings::Settings;

/// What a tool can be bound to. The original's buttons 4 and 5 are the wheel today, so Shift
/// stands in for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
    ShiftLeft,
    ShiftRight,
}

impl MouseButton {
    pub const ALL: [Self; 5] = [
        Self::Left,
        Self::Middle,
        Self::Right,
        Self::ShiftLeft,
        Self::ShiftRight,
    ];

    pub fn of(click: &Click) -> Self {
        match (click.button, click.modifiers.shift) {
            (Button::Left, false) => Self::Left,
            (Button::Middle, _) => Self::Middle,
            (Button::Right, false) => Self::Right,
            (Button::Left, true) => Self::ShiftLeft,
            (Button::Right, true) => Self::ShiftRight,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppleView {
    AllSets,
    OneSet,
    Spaces,
}

impl AppleView {
    pub const ALL: [Self; 3] = [Self::AllSets, Self::OneSet, Self::Spaces];
}

pub struct State {
    pub document: Document,
    pub source: Source,
    tools: [Option<Tool>; MouseButton::ALL.len()],
    /// The current apple set.
    pub set: usize,
    pub view: AppleView,
    /// It follows both the pointer and the arrow keys.
    pub cursor: Target,
    /// While an item is dragged: the index of the one that it would land before.
    pub drop_before: Option<usize>,
    pub trial: Option<Trial>,
    pub computer: Option<ComputerTrial>,
}

impl State {
    pub fn new(settings: &Settings, source: Source, document: Document) -> Self {
        Self {
            document,
            source,
            tools: TOOLS.each_ref().map(|it| settings.get(it)),
            set: 0,
            view: AppleView::ALL[settings.get(&VIEW)],
            cursor: Target::cell(USUAL_DEN),
            drop_before: None,
            trial: None,
            computer: None,
        }
    }

    pub fn bind(&mut self, button: MouseButton, tool: Tool) {
        self.tools[button as usize] = Some(tool);
    }

    pub fn buttons_of(&self, tool: Tool) -> impl Iterator<Item = MouseButton> {
        (MouseButton::ALL.into_iter()).filter(move |&it| self.tools[it as usize] == Some(tool))
    }

    pub fn brush(&self, button: MouseButton) -> Option<Brush> {
        let set = self.set;
        self.tools[button as usize].map(|tool| Brush { tool, set })
    }

    /// That of the keys and the left button.
    pub fn tool(&self) -> Option<Tool> {
        self.tools[MouseButton::Left as usize]
    }

    /// Its figures hold only for the garden that it played.
    pub fn computer_trial(&self) -> Option<&ComputerTrial> {
        (self.computer.as_ref()).filter(|it| Some(&it.plan) == self.document.plan())
    }
}
