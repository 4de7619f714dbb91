//! The windows that are only read: Info, Statistic and the question before quitting.

use super::art::{self, Art, Skin};
use super::rules::{KINDS, Kind, PerKind, SIDE, Shape};
use super::words;
use crate::base::Phrase;
use crate::gfx::{Rect, Scene, Size, Sprite};
use crate::ui::{self, Form, Theme, Widget};

/// The length of the commonest piece's bar.
const LONGEST_BAR: i32 = 172;
const BAR_HEIGHT: i32 = 14;

pub fn info(theme: &Theme, skin: Skin) -> Form<()> {
    let text = words::INFO_TEXT
        .with("version", env!("CARGO_PKG_VERSION"))
        .text();
    let parts = [
        ui::picture(Sprite::new(&art::wide_logo(skin))).padded(4),
        ui::text(&text),
        ui::buttons([ui::close_button(words::OK.text())]),
    ];
    Form::dialog(theme, words::INFO_TITLE.text(), ui::column(parts)).closed_by_any_key()
}

pub fn really_quit(theme: &Theme) -> Form<()> {
    let [title, body, yes, no] = [
        words::QUIT_TITLE,
        words::REALLY_QUIT,
        words::YES,
        words::OOPS,
    ]
    .map(|it| it.text());
    ui::question(theme, title, body, ((), yes), no)
}

/// A small picture of a piece, whose blocks are of this size.
pub fn miniature<Id>(skin: Skin, block: Size, kind: Kind, shape: Shape) -> Widget<Id> {
    let art = Art::default();
    ui::drawing(block * i32::from(SIDE), move |scene, area| {
        (art.blocks(skin, block)).draw_centred(scene, area, kind, shape)
    })
}

/// A piece's bar and percentage.
#[derive(Debug, PartialEq, Eq)]
struct Share {
    bar: i32,
    percentage: String,
}

impl Share {
    fn of(kind: Kind, picked: PerKind<u32>) -> Self {
        let counts = picked.0.map(u64::from);
        let (total, most) = (
            counts.iter().sum::<u64>(),
            counts.into_iter().fold(1, u64::max),
        );
        let count = u64::from(picked[kind]);
        let tenths = (count * 1000 + total / 2) / total.max(1);
        Self {
            bar: (count * LONGEST_BAR as u64 / most) as i32,
            percentage: format!("{:3}.{}%", tenths / 10, tenths % 10),
        }
    }
}

pub fn statistic(
    theme: &Theme,
    picked: PerKind<u32>,
    piece: impl Fn(Kind) -> Widget<()>,
) -> Form<()> {
    let row = |kind| {
        let Share { bar, percentage } = Share::of(kind, picked);
        let theme = theme.clone();
        let draw_bar = move |scene: &mut Scene, area: Rect| {
            theme.sunken(scene, area, theme.face);
            scene.fill(
                Rect {
                    width: bar,
                    ..area.inset(2)
                },
                theme.accent,
            );
        };
        [
            piece(kind),
            ui::drawing(Size::new(LONGEST_BAR + 4, BAR_HEIGHT + 4), draw_bar),
            ui::label(&percentage),
        ]
    };
    let rows: [_; KINDS] = Kind::ALL.map(row);
    let total: u32 = picked.0.iter().sum();
    let heading = Phrase::counted(
        total.into(),
        [words::ONE_PIECE_SO_FAR, words::PIECES_SO_FAR],
    );
    let parts = [
        ui::heading(&heading.text()),
        ui::grid(3, rows.into_iter().flatten()),
    ];
    let title = words::STATISTIC_TITLE.text();
    Form::dialog(theme, title, ui::column(parts)).closed_by_any_key()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bar_belongs_to_its_piece_and_the_longest_is_172_pixels() {
        let shares = Kind::ALL.map(|kind| Share::of(kind, PerKind([1, 0, 0, 0, 0, 0, 2])));
        let shown = shares.each_ref().map(|it| (it.bar, it.percentage.trim()));
        assert_eq!(
            [shown[0], shown[1], shown[6]],
            [(86, "33.3%"), (0, "0.0%"), (172, "66.7%")]
        );
    }
}
