//! The three pages of preferences. Nothing changes until OK.

use std::cell::RefCell;
use std::rc::Rc;

use super::Answer;
use crate::base::{Failure, report};
use crate::games::robots::art::Art;
use crate::games::robots::data_files::{self, Collection, Named};
use crate::games::robots::game_types::GameType;
use crate::games::robots::keys::{CONTROLS, KeyMap};
use crate::games::robots::rules::{Breed, Figures, RuleSet};
use crate::games::robots::settings::Config;
use crate::games::robots::sheet::Sheet;
use crate::games::robots::themes::Theme;
use crate::games::robots::view::preview::{self, Preview};
use crate::gfx::Look;
use crate::input::Input;
use crate::ui::{self, Column, Event, Form, Widget};

const GRAPHICS_PAGE: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Pages,
    Game,
    Figures,
    Safe,
    SuperSafe,
    Hints,
    Sound,
    Splats,
    Theme,
    Key(usize),
    KeySet(KeyMap),
    Ok,
}

pub struct PreferencesDialog {
    pub(super) form: Form<Id>,
    config: Config,
    games: Vec<GameType>,
    themes: Vec<Theme>,
    look: Look,
    /// Shared with the widget that draws it.
    preview: Rc<RefCell<Preview>>,
}

impl PreferencesDialog {
    pub fn new(
        look: &Look,
        config: &Config,
        mut games: Collection<RuleSet>,
        mut themes: Collection<Sheet>,
    ) -> Self {
        let art = Art::new(&config.theme.content, look);
        let preview = Rc::new(RefCell::new(Preview { art, ticks: 0 }));
        let pages = [
            ("_Configuration", configuration_page(config, &mut games)),
            (
                "_Graphics",
                graphics_page(config, &mut themes, preview.clone()),
            ),
            ("_Keyboard", keyboard_page(&config.keys)),
        ];
        let content = ui::column([
            ui::tabs(Id::Pages, pages),
            ui::buttons([
                ui::default_button(Id::Ok, "_OK"),
                ui::close_button("C_ancel"),
            ]),
        ]);
        Self {
            form: Form::dialog(&ui::Theme::new(look), "Preferences", content),
            config: config.clone(),
            games: games.items,
            themes: themes.items,
            look: look.clone(),
            preview,
        }
    }

    pub fn is_animated(&self) -> bool {
        self.form.selected(Id::Pages) == GRAPHICS_PAGE
    }

    pub fn tick(&mut self) {
        let mut preview = self.preview.borrow_mut();
        preview.ticks = preview.ticks.wrapping_add(1);
    }

    pub fn input(&mut self, input: &Input) -> Option<Answer> {
        match (self.form.input(input)?, input) {
            (Event::Closed, _) => return Some(Answer::Dismissed),
            (Event::Pressed(Id::Ok), _) => {
                return Some(Answer::Chosen(self.config.clone().into()));
            }
            (Event::Pressed(Id::KeySet(keys)), _) => self.set_keys(keys),
            (Event::Changed(Id::Key(control)), Input::KeyDown(key)) => {
                let mut keys = self.config.keys;
                keys.bind(control, key);
                self.set_keys(keys);
            }
            (Event::Changed(id), _) => self.take_change(id),
            _ => {}
        }
        None
    }

    fn set_keys(&mut self, keys: KeyMap) {
        self.config.keys = keys;
        for control in 0..CONTROLS.len() {
            self.form.set_key(Id::Key(control), keys.symbol(control));
        }
    }

    fn take_change(&mut self, id: Id) {
        let (form, config) = (&mut self.form, &mut self.config);
        match id {
            Id::Game => {
                config.game = self.games[form.selected(id)].clone();
                form.set_rows(Id::Figures, figure_rows(config.game.content.figures()));
            }
            Id::Theme => {
                config.theme = self.themes[form.selected(id)].clone();
                self.preview.borrow_mut().art = Art::new(&config.theme.content, &self.look);
            }
            Id::Safe => {
                config.safe = form.is_on(id);
                form.set_enabled(Id::SuperSafe, config.safe);
                form.set_enabled(Id::Hints, config.safe);
            }
            Id::SuperSafe => config.super_safe = form.is_on(id),
            Id::Hints => config.hints = form.is_on(id),
            Id::Sound => config.sound = form.is_on(id),
            Id::Splats => config.splats = form.is_on(id),
            Id::Pages | Id::Figures | Id::Key(_) | Id::KeySet(_) | Id::Ok => {}
        }
    }
}

/// A drop-down box of `items`, to which `current` is added if it was given by its path.
fn picker<T: Clone + PartialEq>(
    id: Id,
    items: &mut Vec<Named<T>>,
    current: &Named<T>,
) -> Widget<Id> {
    let selected = items
        .iter()
        .position(|item| item == current)
        .unwrap_or_else(|| {
            items.push(current.clone());
            items.len() - 1
        });
    ui::choice(
        id,
        items.iter().map(|item| data_files::title(&item.name)),
        selected,
    )
}

/// Says why a file is missing from a list, for a player who has no terminal to look at.
fn fault_note(faults: &[Failure]) -> Option<Widget<Id>> {
    let first = report::printable(&faults.first()?.to_string());
    let path_end = first.find(": ").unwrap_or(0);
    let first = &first[first[..path_end].rfind('/').map_or(0, |slash| slash + 1)..];
    Some(ui::text(&match faults.len() {
        1 => format!("Left out: {first}"),
        count => format!("Left out: {first} (1 of {count} faulty files)"),
    }))
}

fn configuration_page(config: &Config, games: &mut Collection<RuleSet>) -> Widget<Id> {
    let rows = figure_rows(config.game.content.figures());
    let columns = [
        Column::left("Setting"),
        Column::right("Type 1"),
        Column::right("Type 2"),
    ];
    let shown = rows.len();
    let safety = ui::column([
        ui::toggle(Id::Safe, "_Safe moves", config.safe),
        ui::toggle(Id::SuperSafe, "S_uper safe moves", config.super_safe).enabled(config.safe),
        ui::toggle(Id::Hints, "_Mark safe cells", config.hints).enabled(config.safe),
    ]);
    let effects = ui::column([
        ui::toggle(Id::Sound, "Sou_nd", config.sound),
        ui::toggle(Id::Splats, "S_plats", config.splats),
    ]);
    let parts = [
        ui::fields([(
            "Game _type",
            picker(Id::Game, &mut games.items, &config.game),
        )]),
        ui::list(columns, rows, shown).id(Id::Figures),
        ui::even_row([
            ui::group("Safety", safety.gap(2)),
            ui::group("Effects", effects.gap(2)),
        ]),
    ];
    ui::column(parts.into_iter().chain(fault_note(&games.faults)))
}

fn figure_rows(figures: &Figures) -> Vec<Vec<String>> {
    let pair = |name: &str, field: fn(&Breed) -> u32| {
        let [one, two] = [figures.type1, figures.type2].map(|breed| field(&breed).to_string());
        vec![name.to_owned(), one, two]
    };
    let single = |name: &str, value: &dyn ToString| vec![name.to_owned(), value.to_string()];
    let price = |name, price: u32| single(name, if price == 0 { &"never" } else { &price });
    vec![
        pair("Robots on level 1", |it| it.initial),
        pair("Added on each level", |it| it.increment),
        pair("Most robots", |it| it.maximum),
        pair("Points for a crash", |it| it.score),
        pair("Points while waiting", |it| it.score_waiting),
        pair("Points for a splat", |it| it.score_splatted),
        single(
            "Safe teleports at the start",
            &figures.initial_safe_teleports,
        ),
        single(
            "Safe teleports given on each level",
            &figures.free_safe_teleports,
        ),
        single("Most safe teleports", &figures.max_safe_teleports),
        price("Waiting kills that earn one", figures.num_robots_per_safe),
        price("Points that earn one", figures.safe_score_boundary),
        single(
            "Heaps can be pushed",
            &if figures.moveable_heaps { "yes" } else { "no" },
        ),
    ]
}

fn graphics_page(
    config: &Config,
    themes: &mut Collection<Sheet>,
    preview: Rc<RefCell<Preview>>,
) -> Widget<Id> {
    let parts = [
        ui::fields([(
            "_Theme",
            picker(Id::Theme, &mut themes.items, &config.theme),
        )]),
        ui::drawing(preview::SIZE, move |scene, area| {
            preview.borrow().draw(scene, area)
        }),
    ];
    ui::column(parts.into_iter().chain(fault_note(&themes.faults)))
}

fn keyboard_page(keys: &KeyMap) -> Widget<Id> {
    let mut boxes = CONTROLS
        .into_iter()
        .enumerate()
        .map(|(control, (_, name))| {
            let key_box = ui::key_box(Id::Key(control), keys.symbol(control));
            ui::column([ui::label(name), key_box]).gap(3)
        });
    let mut three = || ui::even_row(boxes.by_ref().take(3));
    let sets = [
        ("_Standard", KeyMap::STANDARD),
        ("Set _1", KeyMap::STAR),
        ("Set _2: keypad", KeyMap::KEYPAD),
    ];
    let sets = sets.map(|(caption, keys)| ui::button(Id::KeySet(keys), caption));
    ui::column([
        ui::label("Choose a box, then press its new key."),
        ui::group("Steps", ui::column([three(), three(), three()])),
        ui::group("Other moves", three()),
        ui::group("Predefined keys", ui::even_row(sets)),
    ])
}
