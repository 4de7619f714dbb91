//! The options page.

use std::cell::Cell;
use std::rc::Rc;

use super::art::{AppleLook, Art, Breed, Figure, Gender, Palette, Variant};
use super::garden::{Fill, GardenSet, Scheme};
use super::rules::{Facing, PITCH, SIZE};
use super::settings::{MAX_GUEST_LETTERS, Options, tidy_name};
use super::view::layout::{cell, cells};
use super::view::{Renderer, gnome_walking, walker};
use super::words;
use crate::gfx::{Look, Paint, Rect, Scene, Size};
use crate::ui::{self, Form, Theme, Widget};

const CASTS: [Gender; 2] = [Gender::Mris, Gender::Msit];
const PREVIEW: Size = Size::new(10 * PITCH, SIZE + 24);
/// A longer name would stretch the page.
const MAX_LABEL_LETTERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    Cast,
    Colours,
    Sound,
    Gardens,
    RandomApples,
    Guest,
    Editor,
    Keys,
    Ok,
}

pub struct OptionsPage {
    sets: Vec<GardenSet>,
    /// What the picture at the top shows.
    previewed: Rc<Cell<Variant>>,
}

impl OptionsPage {
    /// `sets` comes with the index of the one in force.
    pub fn new(
        theme: &Theme,
        look: &Look,
        options: &Options,
        (sets, set): (Vec<GardenSet>, usize),
        is_in_game: bool,
    ) -> (Self, Form<Id>) {
        let Variant { gender, swap } = options.variant;
        let previewed = Rc::new(Cell::new(options.variant));
        let labels = sets.iter().map(|set| match set.stock_size() {
            Some(size) => words::STOCK_GARDENS
                .with("name", &set.label)
                .with("count", size)
                .text(),
            None => set.label.chars().take(MAX_LABEL_LETTERS).collect(),
        });
        let gardens = [
            ui::choice(Id::Gardens, labels, set).stretch(),
            ui::button(Id::Editor, words::OPEN_EDITOR.text()),
        ];
        let mut fields = vec![
            (
                words::OPTION_CAST.text(),
                ui::choice(Id::Cast, CASTS.map(Gender::title), gender as usize),
            ),
            (
                words::OPTION_COLOURS.text(),
                ui::choice(
                    Id::Colours,
                    [words::LIGHT_GROUND.text(), words::DARK_GROUND.text()],
                    swap.into(),
                ),
            ),
            (
                "",
                ui::toggle(Id::Sound, words::OPTION_SOUND.text(), options.sound),
            ),
            (words::OPTION_GARDENS.text(), ui::row(gardens)),
            (
                "",
                ui::toggle(
                    Id::RandomApples,
                    words::OPTION_RANDOM_APPLES.text(),
                    options.random_apples,
                ),
            ),
            (
                words::OPTION_GUEST.text(),
                ui::text_field(Id::Guest, &options.guest, MAX_GUEST_LETTERS),
            ),
            ("", ui::hint(words::GUEST_HINT.text())),
        ];
        if is_in_game {
            fields.push(("", ui::hint(words::NEXT_GAME_HINT.text())));
        }
        let content = ui::column([
            preview(look, Rc::clone(&previewed)),
            ui::fields(fields),
            ui::buttons([
                ui::button(Id::Keys, words::OPEN_KEYS.text()),
                ui::close_button(&ui::words::CANCEL.plain()),
                ui::default_button(Id::Ok, ui::words::OK.text()),
            ]),
        ]);
        (
            Self { sets, previewed },
            Form::dialog(theme, words::OPTIONS.text(), content),
        )
    }

    /// What the page now says, which its picture then follows.
    pub fn read(&self, form: &Form<Id>) -> Options {
        let variant = Variant::new(
            CASTS[form.selected(Id::Cast)],
            form.selected(Id::Colours) == 1,
        );
        self.previewed.set(variant);
        Options {
            variant,
            sound: form.is_on(Id::Sound),
            gardens: self.sets[form.selected(Id::Gardens)].file.clone(),
            random_apples: form.is_on(Id::RandomApples),
            guest: tidy_name(&form.text(Id::Guest)),
        }
    }
}

/// A strip of garden in the stock colours of a variant.
fn preview(look: &Look, shown: Rc<Cell<Variant>>) -> Widget<Id> {
    let renderer = |it| Renderer::new(Art::new(it, Palette::defaults(it), look.mono), look);
    let renderers = Variant::ALL.map(renderer);
    ui::drawing(PREVIEW, move |scene, area| {
        let renderer = renderers.iter().find(|it| it.art.variant() == shown.get());
        renderer.inspect(|renderer| draw_preview(renderer, scene, area));
    })
}

fn draw_preview(renderer: &Renderer, scene: &mut Scene, area: Rect) {
    let [pattern, ground] = renderer.hedge_colours(Scheme::Green);
    scene.fill(
        area,
        Paint::Tile(renderer.art.hedge(Fill::Brick), pattern, ground),
    );
    let monsters =
        [Breed::Drone, Breed::Muncher, Breed::Normal].map(|it| walker(it, Facing::Right, 0));
    let figures = [
        (0, Figure::Apple(AppleLook::Whole)),
        (1, monsters[0]),
        (2, monsters[1]),
        (3, monsters[2]),
        (6, gnome_walking(Facing::Right, 0)),
        (7, Figure::Cherries),
        (8, Figure::Cherries),
    ];
    let row = cells(0, 8, 0);
    let offset = area.centred(row.size()).corner() - row.corner();
    scene.shifted(offset, |scene| {
        scene.rounded(cells(1, 6, 0).inset(-1), 4, renderer.paper());
        for (column, figure) in figures {
            renderer.figure(scene, figure, cell(column, 0).corner());
        }
    });
}
