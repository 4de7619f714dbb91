//! The three pages of preferences. Nothing changes until OK.

use std::cell::RefCell;
use std::rc::Rc;

use crate::base::{Failure, report};
use crate::games::robots::app::{App, Midend, TICK};
use crate::games::robots::art::Art;
use crate::games::robots::data_files::{self, Collection, Named};
use crate::games::robots::game_types::GameType;
use crate::games::robots::key_set::KeySet;
use crate::games::robots::keys::{self, CONTROLS, Keymap};
use crate::games::robots::rules::{Breed, Figures, RuleSet};
use crate::games::robots::settings::Config;
use crate::games::robots::sheet::Sheet;
use crate::games::robots::themes::Theme;
use crate::games::robots::view::preview::{self, Preview};
use crate::games::robots::words;
use crate::gfx::Look;
use crate::host::Pace;
use crate::host::midend::{After, Modal};
use crate::input::Input;
use crate::ui::{self, Column, Dialog, Event, Form, Widget};

const GRAPHICS_PAGE: usize = 1;
const KEYBOARD_PAGE: usize = 2;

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
    KeySet(KeySet),
    Ok,
}

pub struct PreferencesDialog {
    form: Form<Id>,
    config: Config,
    keymap: Keymap,
    games: Vec<GameType>,
    themes: Vec<Theme>,
    look: Look,
    /// Shared with the widget that draws it.
    preview: Rc<RefCell<Preview>>,
}

impl PreferencesDialog {
    pub fn new(
        config: &Config,
        mut games: Collection<RuleSet>,
        mut themes: Collection<Sheet>,
        midend: &Midend,
    ) -> Self {
        let look = &midend.look;
        let art = Art::new(&config.theme.content, look);
        let preview = Rc::new(RefCell::new(Preview { art, ticks: 0 }));
        let pages = [
            (
                words::CONFIGURATION_PAGE.text(),
                configuration_page(config, midend.has_sound(), &mut games),
            ),
            (
                words::GRAPHICS_PAGE.text(),
                graphics_page(config, &mut themes, preview.clone()),
            ),
            (words::KEYBOARD_PAGE.text(), keyboard_page()),
        ];
        let content = ui::column([
            ui::tabs(Id::Pages, pages),
            ui::buttons([
                ui::default_button(Id::Ok, words::OK.text()),
                ui::close_button(words::CANCEL_PREFERENCES.text()),
            ]),
        ]);
        let mut dialog = Self {
            form: Form::dialog(&midend.theme, words::PREFERENCES.text(), content),
            keymap: midend.keymap().clone(),
            config: config.clone(),
            games: games.items,
            themes: themes.items,
            look: look.clone(),
            preview,
        };
        dialog.show_keys();
        dialog
    }

    fn show_keys(&mut self) {
        for control in 0..CONTROLS.len() {
            let first = self.keymap.own_keys(keys::command(control)).iter().next();
            self.form.set_key(Id::Key(control), first);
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
            Id::Key(control) => {
                self.keymap.bind(keys::command(control), 0, form.key(id));
                self.show_keys();
            }
            Id::Splats => config.splats = form.is_on(id),
            Id::Pages | Id::Figures | Id::Sound | Id::KeySet(_) | Id::Ok => {}
        }
    }
}

impl Modal<App> for PreferencesDialog {
    fn window(&self) -> &dyn Dialog {
        &self.form
    }

    fn input(&mut self, input: &Input, app: &mut App, midend: &mut Midend) -> After {
        match self.form.input(input) {
            Some(Event::Closed) => return After::Close,
            Some(Event::Pressed(Id::Ok)) => {
                midend.set_sound(self.form.is_on(Id::Sound));
                midend.remember_keys(self.keymap.clone());
                app.adopt(self.config.clone(), midend);
                return After::Close;
            }
            Some(Event::Pressed(Id::KeySet(set))) => {
                self.config.keys = set;
                set.apply_to(&mut self.keymap);
                self.show_keys();
            }
            Some(Event::Changed(id)) => self.take_change(id),
            _ => {}
        }
        After::Stay
    }

    fn binds_keys(&self) -> bool {
        self.form.selected(Id::Pages) == KEYBOARD_PAGE
    }

    fn pace(&self) -> Pace {
        match self.form.selected(Id::Pages) {
            GRAPHICS_PAGE => Pace::Every(TICK),
            _ => Pace::Idle,
        }
    }

    fn tick(&mut self) {
        let mut preview = self.preview.borrow_mut();
        preview.ticks = preview.ticks.wrapping_add(1);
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
    let note = match faults.len() {
        1 => words::LEFT_OUT.with("fault", first),
        count => words::LEFT_OUT_OF_MANY
            .with("fault", first)
            .with("count", count),
    };
    Some(ui::text(&note.text()))
}

fn configuration_page(
    config: &Config,
    has_sound: bool,
    games: &mut Collection<RuleSet>,
) -> Widget<Id> {
    let rows = figure_rows(config.game.content.figures());
    let breed = |number| Column::right(&words::TYPE_COLUMN.with("number", number).text());
    let columns = [
        Column::left(words::FIGURE_COLUMN.text()),
        breed(1),
        breed(2),
    ];
    let shown = rows.len();
    let safety = ui::column([
        ui::toggle(Id::Safe, words::SAFE_MOVES.text(), config.safe),
        ui::toggle(
            Id::SuperSafe,
            words::SUPER_SAFE_MOVES.text(),
            config.super_safe,
        )
        .enabled(config.safe),
        ui::toggle(Id::Hints, words::HINTS.text(), config.hints).enabled(config.safe),
    ]);
    let effects = ui::column([
        ui::toggle(Id::Sound, words::SOUND.text(), has_sound),
        ui::toggle(Id::Splats, words::SPLATS.text(), config.splats),
    ]);
    let parts = [
        ui::fields([(
            words::GAME_TYPE.text(),
            picker(Id::Game, &mut games.items, &config.game),
        )]),
        ui::list(columns, rows, shown).id(Id::Figures),
        ui::even_row([
            ui::group(words::SAFETY.text(), safety.gap(2)),
            ui::group(words::EFFECTS.text(), effects.gap(2)),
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
    let price = |name, price: u32| match price {
        0 => single(name, &words::NEVER.text()),
        _ => single(name, &price),
    };
    let can_push = if figures.moveable_heaps {
        words::YES
    } else {
        words::NO
    };
    vec![
        pair(words::INITIAL_ROBOTS.text(), |it| it.initial),
        pair(words::ADDED_ROBOTS.text(), |it| it.increment),
        pair(words::MOST_ROBOTS.text(), |it| it.maximum),
        pair(words::CRASH_POINTS.text(), |it| it.score),
        pair(words::WAITING_POINTS.text(), |it| it.score_waiting),
        pair(words::SPLAT_POINTS.text(), |it| it.score_splatted),
        single(
            words::INITIAL_TELEPORTS.text(),
            &figures.initial_safe_teleports,
        ),
        single(words::FREE_TELEPORTS.text(), &figures.free_safe_teleports),
        single(words::MOST_TELEPORTS.text(), &figures.max_safe_teleports),
        price(words::PRICE_IN_KILLS.text(), figures.num_robots_per_safe),
        price(words::PRICE_IN_POINTS.text(), figures.safe_score_boundary),
        single(words::MOVEABLE_HEAPS.text(), &can_push.text()),
    ]
}

fn graphics_page(
    config: &Config,
    themes: &mut Collection<Sheet>,
    preview: Rc<RefCell<Preview>>,
) -> Widget<Id> {
    let parts = [
        ui::fields([(
            words::THEME.text(),
            picker(Id::Theme, &mut themes.items, &config.theme),
        )]),
        ui::drawing(preview::SIZE, move |scene, area| {
            preview.borrow().draw(scene, area)
        }),
    ];
    ui::column(parts.into_iter().chain(fault_note(&themes.faults)))
}

fn keyboard_page() -> Widget<Id> {
    let mut boxes = CONTROLS
        .into_iter()
        .enumerate()
        .map(|(control, (_, name))| {
            let key_box = ui::key_box(Id::Key(control), None);
            ui::column([ui::label(name.text()), key_box]).gap(3)
        });
    let mut three = || ui::even_row(boxes.by_ref().take(3));
    let sets = [
        (words::STANDARD_KEYS.text(), KeySet::STANDARD),
        (words::STAR_KEYS.text(), KeySet::STAR),
        (words::KEYPAD_KEYS.text(), KeySet::KEYPAD),
    ];
    let sets = sets.map(|(caption, keys)| ui::button(Id::KeySet(keys), caption));
    ui::column([
        ui::label(words::HOW_TO_CHOOSE_KEYS.text()),
        ui::group(words::STEPS.text(), ui::column([three(), three(), three()])),
        ui::group(words::OTHER_MOVES.text(), three()),
        ui::group(words::KEY_SETS.text(), ui::even_row(sets)),
    ])
}
