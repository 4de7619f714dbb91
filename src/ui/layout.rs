//! Where each part of a form goes, and the frames that containers draw.

use super::Theme;
use super::controls::Value;
use super::form::Node;
use super::widget::Kind;
use crate::gfx::{Point, Rect, Scene, Size};

pub const GAP: i32 = 8;
const TITLE_GAP: i32 = 3;
const FRAME_MARGIN: i32 = 12;

pub enum Arrangement {
    /// Rows and columns are grids too.
    Grid {
        columns: usize,
        gap: Size,
        is_even: bool,
    },
    Framed(Frame),
    /// Shows the child that the tabs just before it have chosen.
    Pages,
}

pub enum Frame {
    Margin(i32),
    Group(String),
    /// A little room above.
    Foot,
}

impl Arrangement {
    /// The room that it keeps for itself at the top left, and at the bottom right.
    fn margins(&self, theme: &Theme) -> [Point; 2] {
        let all_round = |pixels| Point::new(pixels, pixels);
        match self {
            Self::Grid { .. } => [Point::ORIGIN; 2],
            Self::Pages if theme.is_flat() => [Point::new(0, FRAME_MARGIN), Point::ORIGIN],
            Self::Pages => [all_round(FRAME_MARGIN); 2],
            Self::Framed(Frame::Margin(pixels)) => [all_round(*pixels); 2],
            Self::Framed(Frame::Group(title)) => [
                Point::new(FRAME_MARGIN, title_height(title, theme) + FRAME_MARGIN),
                all_round(FRAME_MARGIN),
            ],
            Self::Framed(Frame::Foot) => [Point::new(0, GAP), Point::ORIGIN],
        }
    }

    pub fn draw(&self, scene: &mut Scene, area: Rect, theme: &Theme) {
        match self {
            Self::Pages if theme.is_flat() => theme.rule(scene, area),
            Self::Pages => theme.raised(scene, area),
            Self::Framed(Frame::Group(title)) => {
                let drop = title_height(title, theme);
                let frame = Rect::new(area.x, area.y + drop, area.width, area.height - drop);
                theme.frame(scene, frame);
                scene.text(title, area.corner(), &theme.bold, theme.text);
            }
            Self::Grid { .. } | Self::Framed(Frame::Margin(_) | Frame::Foot) => {}
        }
    }
}

fn title_height(title: &str, theme: &Theme) -> i32 {
    i32::from(!title.is_empty()) * (theme.bold.height() + TITLE_GAP)
}

/// Works out the size that each node would like. Children come after their parents.
pub fn measure<Id>(nodes: &mut [Node<Id>], theme: &Theme) {
    for index in (0..nodes.len()).rev() {
        let node = &nodes[index];
        let size = match &node.part.kind {
            Kind::Control(control) => control.size(theme),
            Kind::MenuEntry(_) => Size::default(),
            Kind::Container(arrangement) => {
                let inner = match Tracks::of(nodes, index) {
                    Some([columns, rows]) => Size::new(columns.length(), rows.length()),
                    None => node
                        .children
                        .iter()
                        .map(|&child| nodes[child].natural)
                        .fold(Size::default(), Size::max),
                };
                let [before, after] = arrangement.margins(theme);
                let title = match arrangement {
                    Arrangement::Framed(Frame::Group(title)) => theme.bold.width(title),
                    _ => 0,
                };
                Size::new(
                    inner.width.max(title) + before.x + after.x,
                    inner.height + before.y + after.y,
                )
            }
        };
        nodes[index].natural = size.max(Size::new(nodes[index].part.min_width, 0));
    }
}

/// Gives every node that is on show its area, and the others none.
pub fn arrange<Id>(nodes: &mut [Node<Id>], area: Rect, theme: &Theme) {
    nodes.iter_mut().for_each(|node| node.area = None);
    place(nodes, 0, area, theme);
}

fn place<Id>(nodes: &mut [Node<Id>], index: usize, area: Rect, theme: &Theme) {
    let node = &mut nodes[index];
    node.area = Some(match &node.part.kind {
        Kind::Control(control) if !control.fills_height() => {
            area.centred(Size::new(area.width, node.natural.height))
        }
        _ => area,
    });
    for (child, area) in child_areas(nodes, index, area, theme) {
        place(nodes, child, area, theme);
    }
}

fn child_areas<Id>(
    nodes: &[Node<Id>],
    index: usize,
    area: Rect,
    theme: &Theme,
) -> Vec<(usize, Rect)> {
    let Kind::Container(arrangement) = &nodes[index].part.kind else {
        return Vec::new();
    };
    let children = nodes[index].children.iter().copied();
    if let Some([columns, rows]) = Tracks::of(nodes, index) {
        let (columns, rows) = (
            columns.spans(area.x, area.width),
            rows.spans(area.y, area.height),
        );
        let cells = rows.iter().flat_map(|&(y, height)| {
            columns
                .iter()
                .map(move |&(x, width)| Rect::new(x, y, width, height))
        });
        return children.zip(cells).collect();
    }
    let [before, after] = arrangement.margins(theme);
    let taken = before + after;
    let inside = Size::new(area.width - taken.x, area.height - taken.y).at(area.corner() + before);
    let page = match arrangement {
        Arrangement::Pages => match nodes[index - 1].value() {
            Some(Value::Index(page)) => page,
            _ => 0,
        },
        _ => 0,
    };
    children
        .skip(page)
        .take(1)
        .map(|child| (child, inside))
        .collect()
}

/// The columns of a grid, or its rows.
struct Tracks {
    lengths: Vec<i32>,
    stretchy: Vec<bool>,
    gap: i32,
}

impl Tracks {
    /// The columns and the rows, if the node is a grid.
    fn of<Id>(nodes: &[Node<Id>], index: usize) -> Option<[Self; 2]> {
        let Kind::Container(Arrangement::Grid {
            columns,
            gap,
            is_even,
        }) = nodes[index].part.kind
        else {
            return None;
        };
        let children = &nodes[index].children;
        let rows = children.len().div_ceil(columns);
        // A lone row or column takes all the room across it. What stretches in a true grid does so
        // only sideways.
        let tracks = |count: usize, gap| Self {
            lengths: vec![0; count],
            stretchy: vec![count == 1; count],
            gap,
        };
        let (mut across, mut down) = (tracks(columns, gap.width), tracks(rows, gap.height));
        for (place, child) in children.iter().map(|&child| &nodes[child]).enumerate() {
            across.hold(place % columns, child.natural.width, child.part.stretches);
            down.hold(
                place / columns,
                child.natural.height,
                child.part.stretches && columns == 1,
            );
        }
        if is_even {
            let widest = across.lengths.iter().copied().fold(0, i32::max);
            across.lengths.fill(widest);
        }
        Some([across, down])
    }

    fn hold(&mut self, track: usize, length: i32, stretches: bool) {
        self.lengths[track] = self.lengths[track].max(length);
        self.stretchy[track] |= stretches;
    }

    fn length(&self) -> i32 {
        (self
            .lengths
            .iter()
            .map(|length| length + self.gap)
            .sum::<i32>()
            - self.gap)
            .max(0)
    }

    /// The start and length of each track. Those that stretch also shrink, if room is short.
    fn spans(&self, mut start: i32, room: i32) -> Vec<(i32, i32)> {
        let mut spare = room - self.length();
        let mut takers = self.stretchy.iter().filter(|&&stretchy| stretchy).count() as i32;
        let mut spans = Vec::new();
        for (&natural, &stretchy) in self.lengths.iter().zip(&self.stretchy) {
            let share = if stretchy { spare / takers } else { 0 };
            (spare, takers) = (spare - share, takers - i32::from(stretchy));
            let length = (natural + share).max(0);
            spans.push((start, length));
            start += length + self.gap;
        }
        spans
    }
}
