//! The words in which a form is described.

use std::ops::RangeInclusive;

use super::Column;
use super::caption::Caption;
use super::controls::{self, ChoiceStyle, Control, Focus, LabelStyle, Value};
use super::layout::{Arrangement, Frame, GAP};
use super::popup::Entry;
use crate::gfx::{Rect, Scene, Size, Sprite, Symbol};
use crate::input::Chord;

/// Between the labels and the controls of [`fields`].
const LABEL_GAP: i32 = 14;
const MIN_BUTTON_WIDTH: i32 = 80;

/// A part of a form, with the parts inside it.
pub struct Widget<Id> {
    pub(super) part: Part<Id>,
    pub(super) children: Vec<Widget<Id>>,
}

pub(super) struct Part<Id> {
    pub id: Option<Id>,
    pub kind: Kind,
    pub is_enabled: bool,
    pub is_default: bool,
    /// It names the widget after it.
    pub is_label: bool,
    pub stretches: bool,
    pub min_width: i32,
}

pub(super) enum Kind {
    Control(Box<dyn Control>),
    Container(Arrangement),
    MenuEntry(Entry),
}

impl<Id> Widget<Id> {
    fn new(kind: Kind, children: impl IntoIterator<Item = Self>) -> Self {
        let part = Part {
            id: None,
            kind,
            is_enabled: true,
            is_default: false,
            is_label: false,
            stretches: false,
            min_width: 0,
        };
        Self {
            part,
            children: children.into_iter().collect(),
        }
    }

    fn control(control: impl Control + 'static) -> Self {
        Self::new(Kind::Control(Box::new(control)), [])
    }

    fn container(arrangement: Arrangement, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Kind::Container(arrangement), children)
    }

    /// Names a label, text, list or container, to change it later. Several
    /// widgets may share an id: a setter changes them all.
    pub fn id(mut self, id: Id) -> Self {
        self.part.id = Some(id);
        self
    }

    /// A disabled widget is ghosted, with all that it holds.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.part.is_enabled = is_enabled;
        self
    }

    /// Takes a share of the spare room in its row or column.
    pub fn stretch(mut self) -> Self {
        self.part.stretches = true;
        self
    }

    pub fn min_width(mut self, pixels: i32) -> Self {
        self.part.min_width = pixels;
        self
    }

    /// The space between the parts of a row, column or grid.
    pub fn gap(self, pixels: i32) -> Self {
        self.gaps(pixels, pixels)
    }

    /// Between a grid's columns, and between its rows.
    pub fn gaps(mut self, across: i32, down: i32) -> Self {
        if let Kind::Container(Arrangement::Grid { gap, .. }) = &mut self.part.kind {
            *gap = Size::new(across, down);
        }
        self
    }

    /// With a margin on every side.
    pub fn padded(self, pixels: i32) -> Self {
        self.framed(Frame::Margin(pixels))
    }

    fn framed(self, frame: Frame) -> Self {
        let stretches = self.part.stretches;
        let mut outer = Self::container(Arrangement::Framed(frame), [self]);
        outer.part.stretches = stretches;
        outer
    }

    /// Lets the player select a list's rows, and press one with Return.
    pub fn selectable(mut self, id: Id) -> Self {
        if let Kind::Control(control) = &mut self.part.kind {
            control.set(Value::On(true));
        }
        self.id(id)
    }

    /// The row of a list to pick out.
    pub fn selected(mut self, index: Option<usize>) -> Self {
        if let (Kind::Control(control), Some(index)) = (&mut self.part.kind, index) {
            control.set(Value::Index(index));
        }
        self
    }
}

/// One line. Its mnemonic gives the focus to the control after it.
pub fn label<Id>(caption: &str) -> Widget<Id> {
    Widget::control(controls::Label {
        caption: Caption::new(caption),
        style: LabelStyle::Plain,
    })
}

/// One line in bold, with no mnemonic.
pub fn heading<Id>(text: &str) -> Widget<Id> {
    Widget::control(controls::Label {
        caption: Caption::plain(text),
        style: LabelStyle::Heading,
    })
}

/// A line that matters less than what is around it.
pub fn hint<Id>(text: &str) -> Widget<Id> {
    Widget::control(controls::Label {
        caption: Caption::plain(text),
        style: LabelStyle::Hint,
    })
}

/// Running text, broken into lines, with no mnemonic.
pub fn text<Id>(text: &str) -> Widget<Id> {
    Widget::control(controls::Text(text.to_owned()))
}

/// A sunken display with room for so many letters, such as a counter or a status line.
pub fn readout<Id>(id: Id, text: &str, letters: usize) -> Widget<Id> {
    Widget::control(controls::Readout {
        text: text.to_owned(),
        letters: letters as i32,
    })
    .id(id)
}

pub fn picture<Id>(sprite: Sprite) -> Widget<Id> {
    Widget::control(controls::Picture(sprite))
}

/// An area of at least `size` that `draw` paints.
pub fn drawing<Id>(size: Size, draw: impl Fn(&mut Scene, Rect) + 'static) -> Widget<Id> {
    Widget::control(controls::Drawing(size, draw))
}

/// Room that the form leaves alone.
pub fn space<Id>(size: Size) -> Widget<Id> {
    Widget::control(controls::Space(size, Focus::Never))
}

/// A [`space`] that Tab stops at. Its owner handles its keys while it is
/// [`focused`](super::Form::focused).
pub fn canvas<Id>(id: Id, size: Size) -> Widget<Id> {
    Widget::control(controls::Space(size, Focus::Optional)).id(id)
}

/// Empty room that pushes its neighbours apart.
pub fn spring<Id>() -> Widget<Id> {
    space(Size::default()).stretch()
}

fn plain_button<Id>(caption: &str, is_default: bool) -> Widget<Id> {
    let mut widget = Widget::control(controls::Button {
        caption: Caption::new(caption),
        is_default,
    });
    widget.part.is_default = is_default;
    widget
}

pub fn button<Id>(id: Id, caption: &str) -> Widget<Id> {
    plain_button(caption, false).id(id)
}

/// The button that Return presses.
pub fn default_button<Id>(id: Id, caption: &str) -> Widget<Id> {
    plain_button(caption, true).id(id)
}

/// A button that does what Escape does. Return presses it too, if the form has no default button.
pub fn close_button<Id>(caption: &str) -> Widget<Id> {
    plain_button(caption, false)
}

pub fn symbol_button<Id>(id: Id, symbol: Symbol) -> Widget<Id> {
    Widget::control(controls::SymbolButton(symbol)).id(id)
}

pub fn toggle<Id>(id: Id, caption: &str, is_on: bool) -> Widget<Id> {
    Widget::control(controls::Toggle {
        caption: Caption::new(caption),
        is_on,
    })
    .id(id)
}

fn options<Id>(
    style: ChoiceStyle,
    options: impl IntoIterator<Item: Into<String>>,
    selected: usize,
) -> Widget<Id> {
    let options = options.into_iter().map(Into::into).collect();
    Widget::control(controls::Choice {
        options,
        selected: 0,
        style,
    })
    .selected(Some(selected))
}

/// A drop-down box.
pub fn choice<Id>(
    id: Id,
    names: impl IntoIterator<Item: Into<String>>,
    selected: usize,
) -> Widget<Id> {
    options(ChoiceStyle::DropDown, names, selected).id(id)
}

/// A choice that takes its next option at each click.
pub fn cycle<Id>(
    id: Id,
    names: impl IntoIterator<Item: Into<String>>,
    selected: usize,
) -> Widget<Id> {
    options(ChoiceStyle::Cycle, names, selected).id(id)
}

pub fn slider<Id>(id: Id, range: RangeInclusive<i32>, value: i32) -> Widget<Id> {
    named_slider(id, range, value, |value| value.to_string())
}

/// A slider that shows its value as `describe` words it.
pub fn named_slider<Id>(
    id: Id,
    range: RangeInclusive<i32>,
    value: i32,
    describe: impl Fn(i32) -> String + 'static,
) -> Widget<Id> {
    let (least, most) = range.into_inner();
    let value = value.min(most).max(least);
    Widget::control(controls::Slider {
        least,
        most,
        value,
        describe: Box::new(describe),
    })
    .id(id)
}

/// Takes up to `capacity` letters.
pub fn text_field<Id>(id: Id, text: &str, capacity: usize) -> Widget<Id> {
    Widget::control(controls::TextField::new(text, capacity)).id(id)
}

/// Takes up to `capacity` letters, and shows `lines` lines of them. Return starts a line, so it
/// takes Ctrl+Return to press the default button.
pub fn text_area<Id>(id: Id, text: &str, capacity: usize, lines: usize) -> Widget<Id> {
    Widget::control(controls::TextArea::new(text, capacity, lines)).id(id)
}

/// A [`text_area`] whose columns line up. The caret starts on `caret_line`, from 0.
pub fn fixed_width_area<Id>(
    id: Id,
    text: &str,
    capacity: usize,
    lines: usize,
    caret_line: usize,
) -> Widget<Id> {
    let area = controls::TextArea::new(text, capacity, lines);
    Widget::control(area.into_fixed_width(caret_line)).id(id)
}

/// After a click or Space, takes the next key, or a modifier tapped alone. Delete empties it.
pub fn key_box<Id>(id: Id, chord: Option<Chord>) -> Widget<Id> {
    Widget::control(controls::KeyBox {
        chord,
        is_waiting: false,
        modifier: None,
    })
    .id(id)
}

/// Keys side by side, drawn as on a keyboard.
pub fn key_caps<Id>(legends: Vec<String>) -> Widget<Id> {
    Widget::control(controls::KeyCaps(legends))
}

/// Shows `shown` rows at a time, and scrolls if there are more. Rows can be selected in a list
/// that is [`selectable`](Widget::selectable).
pub fn list<Id>(
    columns: impl IntoIterator<Item = Column>,
    rows: Vec<Vec<String>>,
    shown: usize,
) -> Widget<Id> {
    Widget::control(controls::List::new(
        columns.into_iter().collect(),
        rows,
        shown,
    ))
}

/// Cells in reading order, so many to a row. Spare width goes to the columns that hold something
/// that stretches.
pub fn grid<Id>(columns: usize, cells: impl IntoIterator<Item = Widget<Id>>) -> Widget<Id> {
    let gap = Size::new(GAP, GAP);
    Widget::container(
        Arrangement::Grid {
            columns: columns.max(1),
            gap,
            is_even: false,
        },
        cells,
    )
}

pub fn row<Id>(parts: impl IntoIterator<Item = Widget<Id>>) -> Widget<Id> {
    let parts: Vec<_> = parts.into_iter().collect();
    grid(parts.len(), parts)
}

/// Each part is as wide as the column.
pub fn column<Id>(parts: impl IntoIterator<Item = Widget<Id>>) -> Widget<Id> {
    grid(1, parts)
}

/// A row whose parts share its width equally.
pub fn even_row<Id>(parts: impl IntoIterator<Item = Widget<Id>>) -> Widget<Id> {
    let mut widget = row(parts.into_iter().map(Widget::stretch));
    if let Kind::Container(Arrangement::Grid { is_even, .. }) = &mut widget.part.kind {
        *is_even = true;
    }
    widget
}

/// The buttons at the foot of a dialog: of one width, on the right.
pub fn buttons<Id>(buttons: impl IntoIterator<Item = Widget<Id>>) -> Widget<Id> {
    let buttons = buttons
        .into_iter()
        .map(|button| button.min_width(MIN_BUTTON_WIDTH));
    row([spring(), even_row(buttons)])
        .gap(0)
        .framed(Frame::Foot)
}

/// Controls one above the other, each after its label. A label is ghosted with its control.
pub fn fields<Id>(fields: impl IntoIterator<Item = (impl AsRef<str>, Widget<Id>)>) -> Widget<Id> {
    let cells = fields.into_iter().flat_map(|(caption, control)| {
        let mut label = label(caption.as_ref());
        label.part.is_label = true;
        [label, control.stretch()]
    });
    let gap = Size::new(LABEL_GAP, GAP);
    Widget::container(
        Arrangement::Grid {
            columns: 2,
            gap,
            is_even: false,
        },
        cells,
    )
}

/// A groove around `content`, with a title.
pub fn group<Id>(title: &str, content: Widget<Id>) -> Widget<Id> {
    content.framed(Frame::Group(title.to_owned()))
}

/// Pages under a row of tabs. Ctrl+Tab turns them.
pub fn tabs<Id>(
    id: Id,
    pages: impl IntoIterator<Item = (impl AsRef<str>, Widget<Id>)>,
) -> Widget<Id> {
    let (captions, pages): (Vec<_>, Vec<_>) = pages
        .into_iter()
        .map(|(caption, page)| (Caption::new(caption.as_ref()), page))
        .unzip();
    let tabs = Widget::control(controls::Tabs {
        captions,
        selected: 0,
    })
    .id(id);
    column([tabs, Widget::container(Arrangement::Pages, pages).stretch()]).gap(0)
}

/// A row of [`menu`]s. F10 opens the first.
pub fn menu_bar<Id>(menus: impl IntoIterator<Item = Widget<Id>>) -> Widget<Id> {
    row(menus).gap(0)
}

pub fn menu<Id>(caption: &str, items: impl IntoIterator<Item = Widget<Id>>) -> Widget<Id> {
    Widget::new(
        Kind::Control(Box::new(controls::MenuTitle(Caption::new(caption)))),
        items,
    )
}

/// `shortcut` is only shown: the key itself is the game's to handle.
pub fn item<Id>(id: Id, caption: &str, shortcut: &str) -> Widget<Id> {
    Widget::new(
        Kind::MenuEntry(Entry::new(Caption::new(caption), shortcut)),
        [],
    )
    .id(id)
}

pub fn separator<Id>() -> Widget<Id> {
    Widget::new(Kind::MenuEntry(Entry::new(Caption::default(), "")), [])
}
