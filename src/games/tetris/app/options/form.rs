//! The three pages of Options.

use super::{BLOCKS, Id, OptionsDialog};
use crate::base::Message;
use crate::games::tetris::app::Midend;
use crate::games::tetris::art::{Art, Faces};
use crate::games::tetris::rules::{KINDS, Kind, SIDE, SliderValue, Style};
use crate::games::tetris::view::Height;
use crate::games::tetris::words;
use crate::gfx::{Point, Size};
use crate::host::midend::MAX_NAME_LETTERS;
use crate::ui::{self, Form, Widget};

/// The sliders' ends. An option or a resource may go further.
const MAX_DELAY: i32 = 400;
const MAX_MILLISECONDS_PER_COLUMN: i32 = 100;
const MAX_COLUMNS_PER_SECOND: i32 = 60;
const PREVIEW_BLOCK: Size = Size::new(12, 12);
const PREVIEW_GAP: i32 = 6;

impl OptionsDialog {
    pub(super) fn make_form(&self, midend: &Midend) -> Form<Id> {
        let gap = match self.height {
            Height::Lace => 8,
            Height::Nolace => 3,
        };
        let page = |content| ui::column([content, ui::spring()]).gap(0);
        let game = self.game_fields().gaps(14, gap);
        let pages = ui::tabs(
            Id::Pages,
            [
                (words::GAME_PAGE.text(), page(game)),
                (
                    words::PIECES_PAGE.text(),
                    page(self.pieces(midend).gap(gap)),
                ),
                (words::CONTROLS_PAGE.text(), page(self.controls(midend))),
            ],
        );
        let [info, ok] = [
            ui::button(Id::Info, words::INFO.text()),
            ui::default_button(Id::Ok, words::OK.text()),
        ];
        // An Amiga's screen has no room for the buttons under the pages.
        let content = match self.height {
            Height::Lace => ui::column([pages, ui::buttons([info, ok])]),
            Height::Nolace => ui::row([pages, ui::column([ui::spring(), info, ok])]),
        };
        Form::dialog(&midend.theme, words::OPTIONS_TITLE.text(), content)
    }

    /// The rules, and the manual's gadgets.
    fn game_fields(&self) -> Widget<Id> {
        let draft = &self.draft;
        let slider = |id, value: SliderValue| {
            ui::slider(id, 0..=SliderValue::MAX.into(), value.get().into())
        };
        let name_options = [words::LOCK_NAME, words::ASK_NAME].map(Message::text);
        let rules = Style::ALL.iter().position(|&it| it == draft.style);
        ui::fields([
            (
                words::RULES.text(),
                ui::choice(
                    Id::Rules,
                    Style::ALL.map(words::title).map(Message::text),
                    rules.unwrap_or(0),
                ),
            ),
            (
                words::START_LEVEL.text(),
                slider(Id::StartLevel, draft.start_level).enabled(draft.style.has_levels()),
            ),
            (
                words::PULL_DOWN_SPEED.text(),
                slider(Id::PullDownSpeed, draft.pull_down_speed)
                    .enabled(!draft.style.is_guideline()),
            ),
            (
                words::NAME.text(),
                ui::text_field(Id::Name, &draft.name, MAX_NAME_LETTERS),
            ),
            (
                words::NAME_OPTION.text(),
                ui::cycle(Id::NameOption, name_options, usize::from(!draft.lock_name)),
            ),
            (
                "",
                ui::toggle(Id::ShowNext, words::SHOW_NEXT.text(), draft.show_next),
            ),
        ])
    }

    fn pieces(&self, midend: &Midend) -> Widget<Id> {
        let draft = &self.draft;
        let is_standard_only = draft.style.is_guideline();
        let sets = ui::choice(Id::TileSet, self.sets.names(), self.sets.selected);
        let block_styles = BLOCKS.map(|it| it.1.text());
        let blocks = BLOCKS.iter().position(|it| it.0 == draft.blocks);
        let fields = ui::fields([
            (
                words::TILE_SET.text(),
                ui::row([
                    sets.enabled(!is_standard_only).stretch(),
                    ui::button(Id::EditTiles, words::EDIT_TILES.text()),
                ]),
            ),
            (
                words::BLOCKS.text(),
                ui::choice(Id::Blocks, block_styles, blocks.unwrap_or(0))
                    .enabled(self.skin(midend).faces != Faces::Mono),
            ),
        ]);
        let remark = match &self.sets.fault {
            _ if is_standard_only => ui::hint(words::STANDARD_ONLY.text()),
            Some(fault) => ui::text(fault),
            None if self.has_changed_rules => ui::text(words::NOW_MODERN.text()),
            None => ui::hint(""),
        };
        ui::column([fields, self.preview(midend), remark])
    }

    /// The seven pieces that the next game would have.
    fn preview(&self, midend: &Midend) -> Widget<Id> {
        let (skin, tiles) = (self.skin(midend), self.draft.setup().tiles);
        let (theme, art) = (midend.theme.clone(), Art::default());
        let matrix = PREVIEW_BLOCK * i32::from(SIDE);
        let pitch = matrix.width + PREVIEW_GAP;
        let row = Size::new(KINDS as i32 * pitch - PREVIEW_GAP, matrix.height);
        ui::drawing(row.rect().inset(-PREVIEW_GAP).size(), move |scene, area| {
            theme.sunken(scene, area, skin.well);
            for (index, kind) in (0..).zip(Kind::ALL) {
                let place = matrix.at(area.centred(row).corner() + Point::new(index * pitch, 0));
                (art.blocks(skin, PREVIEW_BLOCK)).draw_centred(scene, place, kind, tiles[kind]);
            }
        })
    }

    /// The auto-shift is that of the chosen rules.
    fn controls(&self, midend: &Midend) -> Widget<Id> {
        let slider = |id, most, value: u16, [zero, others]: [Message; 2]| {
            ui::named_slider(id, 0..=most, value.into(), move |count| {
                (if count == 0 { zero } else { others })
                    .with("count", count)
                    .text()
            })
        };
        let (shift, most, units) = match self.draft.style.is_guideline() {
            true => (
                self.draft.guideline_shift,
                MAX_MILLISECONDS_PER_COLUMN,
                [words::TO_THE_WALL, words::MILLISECONDS],
            ),
            false => (
                self.draft.classic_shift,
                MAX_COLUMNS_PER_SECOND,
                [words::NO_REPEAT, words::PER_SECOND],
            ),
        };
        let delay = slider(
            Id::ShiftDelay,
            MAX_DELAY,
            shift.delay,
            [words::MILLISECONDS; 2],
        );
        let keys = ui::row([ui::button(Id::Keys, words::KEYS.text()), ui::spring()]);
        ui::fields([
            (words::SHIFT_DELAY.text(), delay),
            (
                words::SHIFT_RATE.text(),
                slider(Id::ShiftRate, most, shift.rate, units),
            ),
            ("", keys),
            (
                "",
                ui::toggle(Id::Sound, words::SOUND.text(), midend.has_sound()),
            ),
        ])
    }
}
