//! The whole game, driven by input with no display.

mod expert;
mod keeping;
mod languages;

use super::*;
use crate::games::minesweep::art::Accent;
use crate::games::minesweep::presets::show_field;
use crate::games::minesweep::rules::{Face, Variant};
use crate::games::minesweep::settings::TABLE;
use crate::gfx::Size;
use crate::gfx::scene::{Item, Mark};
use crate::host::Request;
use crate::host::midend::testing::{self, Home};
use crate::input::{Button, Click, Keysym, Modifiers, Scroll, syms};
use crate::scores::Table;
use Button::{Left, Middle, Right};

type Rig = testing::Rig<App>;

impl Rig {
    fn seeded(field: Field, variant: Variant) -> Self {
        let rules = match variant {
            Variant::Original => "+modern",
            Variant::Standard => "-standard",
            Variant::Modern => "-modern",
        };
        Self::at(
            &Home::new(),
            &["-seed", "1", "-sound", "-preset", &show_field(field), rules],
        )
    }

    fn at(home: &Home, options: &[&str]) -> Self {
        home.launch(&TABLE, options).unwrap()
    }

    fn press(&mut self, symbols: &[Keysym]) {
        symbols.iter().for_each(|&symbol| self.down(symbol));
    }

    fn on(&self, button: Button, cell: Cell) -> Click {
        Click {
            button,
            at: self.in_window(self.game().view.viewport.area_of(cell).centre()),
            modifiers: Modifiers::default(),
        }
    }

    fn click(&mut self, button: Button, cell: Cell) {
        self.send(Input::ButtonDown(self.on(button, cell)));
        self.send(Input::ButtonUp(self.on(button, cell)));
    }

    fn cheat_key(&mut self) {
        self.cheat_key_at(self.on(Left, Cell::default()).at);
    }

    fn cheat_key_at(&mut self, pointer: Point) {
        self.context.pointer = Some(self.midend().placement().field.unit_at(pointer));
        let modifiers = Modifiers {
            shift: true,
            control: true,
            alt: false,
        };
        self.send(Input::KeyDown(Key {
            modifiers,
            ..Key::of(syms::c)
        }));
    }

    fn enter_count(&mut self, digits: &[Keysym]) {
        self.driver.game.controls.form.focus_on(Id::Count);
        self.press(digits);
        self.press(&[syms::Return]);
    }

    fn sees(&self, text: &str) -> bool {
        self.mentions(text) || self.dialog_text(" ").contains(text)
    }

    /// The cells that would have this face if a copy of the game were ended now.
    fn secretly(&self, is_wanted: impl Fn(Face) -> bool) -> Vec<Cell> {
        let (mut copy, field) = (self.rules().clone(), self.rules().setup().field);
        let cells = || (0..field.area()).map(|index| field.cell(index));
        cells().for_each(|cell| drop(copy.apply(&Action::Expose(cell))));
        cells().filter(|&cell| is_wanted(copy.face(cell))).collect()
    }

    fn mines(&self) -> Vec<Cell> {
        self.secretly(|face| matches!(face, Face::Mine | Face::HitMine | Face::Marked))
    }

    fn mark_all_mines(&mut self) {
        self.mines()
            .into_iter()
            .for_each(|cell| self.click(Right, cell));
    }

    fn times(&mut self) -> Vec<u64> {
        self.scores(&scores::category(self.rules().setup()), Table::Personal)
    }
}

fn original() -> Rig {
    Rig::seeded(Field::ORIGINAL, Variant::Original)
}

fn live() -> Rig {
    Rig::at(&Home::new(), &["-preset", "beginner"])
}

#[test]
fn the_window_starts_as_the_original_did() {
    let rig = original();
    for text in [
        "Quit",
        "Restart",
        "Time 0:00",
        "Ready - Click to begin",
        "Mines Left 40",
        "Number of Mines",
    ] {
        assert!(rig.sees(text), "{text}");
    }
    assert_eq!(rig.game().view.viewport.scroll_bars().count(), 0);
}

#[test]
fn a_cell_opens_on_release_and_not_if_dragged_off() {
    let mut rig = original();
    let cell = rig.secretly(|face| face == Face::Number(1))[0];
    rig.send(Input::ButtonDown(rig.on(Left, cell)));
    assert_eq!(
        (
            rig.rules().face(cell),
            rig.game().pressed_cells(rig.rules())
        ),
        (Face::Covered, vec![cell])
    );
    rig.send(Input::ButtonUp(rig.on(Left, Field::ORIGINAL.centre())));
    assert_eq!(rig.rules().stage(), Stage::Ready);
    rig.click(Left, cell);
    assert_eq!(rig.rules().face(cell), Face::Number(1));
    assert!(rig.sees("Playing"));
}

#[test]
fn shift_left_on_a_covered_cell_only_rings_the_bell() {
    let mut rig = original();
    let mut click = rig.on(Left, Cell::default());
    click.modifiers.shift = true;
    rig.send(Input::ButtonDown(click));
    rig.send(Input::ButtonUp(click));
    assert_eq!(rig.context.requests, [Request::Bell]);
}

#[test]
fn a_right_press_after_a_loss_rings_the_bell() {
    let mut rig = original();
    let mines = rig.mines();
    rig.click(Left, mines[0]);
    rig.take_requests();
    rig.click(Right, mines[1]);
    assert_eq!(rig.take_requests(), [Request::Bell]);
}

#[test]
fn the_middle_button_and_both_buttons_chord_except_by_the_original_rules() {
    let chords: [&[Button]; 3] = [&[Middle], &[Left, Right], &[Right, Left]];
    let variants = [Variant::Standard, Variant::Modern].into_iter().cycle();
    for (buttons, variant) in chords.repeat(2).into_iter().zip(variants) {
        let mut rig = Rig::seeded(Field::EXPERT, variant);
        let field = Field::EXPERT;
        rig.click(Left, field.centre());
        rig.mark_all_mines();
        let is_unfinished = |rig: &Rig, cell| {
            field
                .around(cell, 1)
                .any(|other| rig.rules().face(other) == Face::Covered)
        };
        let number = field
            .around(field.centre(), 30)
            .filter(|&cell| matches!(rig.rules().face(cell), Face::Number(_)))
            .find(|&cell| is_unfinished(&rig, cell))
            .unwrap();
        buttons
            .iter()
            .for_each(|&button| rig.send(Input::ButtonDown(rig.on(button, number))));
        buttons
            .iter()
            .for_each(|&button| rig.send(Input::ButtonUp(rig.on(button, number))));
        assert!(
            !is_unfinished(&rig, number) && rig.context.requests.is_empty(),
            "{buttons:?}"
        );
    }
    let mut rig = original();
    let blank = rig.secretly(|face| face == Face::Number(0))[0];
    rig.click(Left, blank);
    rig.click(Middle, blank);
    assert_eq!(rig.context.requests, [Request::Bell]);
}

#[test]
fn the_clock_wakes_once_a_second_and_only_while_it_runs() {
    let mut rig = original();
    assert_eq!(rig.wait(5000), 0);
    rig.click(Middle, Cell::default());
    assert_eq!(rig.wait(2600), 2);
    rig.press(&[syms::p]);
    assert_eq!(rig.wait(9000), 0);
    rig.press(&[syms::p]);
    assert_eq!(
        rig.wait(500),
        1,
        "the part of a second before the pause counts"
    );
    assert!(rig.sees("Time 0:03"));
    rig.click(Left, rig.mines()[0]);
    assert_eq!(rig.wait(9000), 0);
    assert!(rig.sees("You just exploded!"));
    assert_eq!(
        rig.context.requests,
        [Request::Play(sounds::ending(Ending::Exploded))]
    );
}

#[test]
fn iconifying_pauses_and_a_pause_hides_the_field_and_takes_no_moves() {
    let mut rig = original();
    rig.click(Left, rig.secretly(|face| face == Face::Number(0))[0]);
    let open = rig.game().view.art.cell(Face::Number(1), Accent::Plain);
    let before = rig.rules().outcome();
    let shows_a_number = |rig: &Rig| {
        let is_it = |item: &Item| matches!(&item.mark, Mark::Sprite(sprite, _) if *sprite == open);
        rig.scene().front_items().iter().any(is_it)
    };
    assert!(shows_a_number(&rig));
    rig.send(Input::Hidden);
    assert!(rig.sees("Paused") && !shows_a_number(&rig));
    rig.press(&[syms::f, syms::h]);
    rig.click(Left, rig.mines()[0]);
    assert!(shows_a_number(&rig));
    assert_eq!(rig.rules().outcome(), before);
}

#[test]
fn the_box_restarts_only_for_a_new_count_in_range() {
    let mut rig = original();
    rig.click(Right, Cell::default());
    rig.enter_count(&[syms::_4, syms::_0]);
    assert!(rig.sees("Mines Left 39"));
    for bad in [&[syms::_1, syms::_3, syms::_4][..], &[syms::_0], &[syms::x]] {
        rig.enter_count(bad);
        assert!(rig.sees("1 to 133"));
        rig.press(&[syms::Return]);
        assert!(rig.sees("Mines Left 39") && rig.game().controls.form.text(Id::Count) == "40");
    }
    rig.enter_count(&[syms::_1, syms::_3, syms::_3]);
    rig.keys("Return");
    assert!(rig.sees("Mines Left 133") && rig.sees("Ready"));
}

#[test]
fn restart_uses_the_count_in_force_and_lays_new_mines() {
    let mut rig = original();
    let first = rig.mines();
    rig.click(Middle, Cell::default());
    rig.wait(3000);
    rig.driver.game.controls.form.focus_on(Id::Count);
    rig.press(&[syms::_7, syms::F2, syms::Return]);
    assert!(rig.sees("Mines Left 40") && rig.sees("Time 0:00"));
    assert_ne!(rig.mines(), first);
}

#[test]
fn the_cheat_takes_two_quick_presses_and_leaves_the_clock_alone() {
    let mut rig = original();
    rig.cheat_key();
    rig.wait(2000);
    rig.cheat_key();
    assert!(!rig.rules().is_practice());
    rig.cheat_key();
    assert!(rig.rules().is_practice());
    assert_eq!(rig.wait(2000), 0);
}

#[test]
fn the_cheat_needs_the_pointer_or_the_cursor_on_the_field() {
    let mut rig = original();
    let beside = rig.game().controls.form.area(Id::Clock).centre();
    (0..2).for_each(|_| rig.cheat_key_at(beside));
    assert!(!rig.rules().is_practice());
    rig.press(&[syms::Left]);
    (0..2).for_each(|_| rig.cheat_key_at(beside));
    assert!(rig.rules().is_practice());
}

#[test]
fn the_key_help_stops_the_clock_and_hides_the_field() {
    let mut rig = original();
    rig.click(Middle, Cell::default());
    rig.keys("F1");
    assert!(rig.wait(3000) == 0 && rig.shows("Paused"));
    rig.keys("Escape");
    assert_eq!(rig.wait(3000), 3);
}

#[test]
fn letting_go_of_the_right_button_does_not_finish_a_left_click() {
    let mut rig = original();
    let (marked, pressed) = (rig.mines()[0], rig.mines()[1]);
    rig.send(Input::ButtonDown(rig.on(Right, marked)));
    rig.send(Input::ButtonDown(rig.on(Left, pressed)));
    rig.send(Input::ButtonUp(rig.on(Right, pressed)));
    assert_eq!(rig.rules().face(pressed), Face::Covered);
    rig.send(Input::ButtonUp(rig.on(Left, pressed)));
    assert_eq!(rig.rules().face(pressed), Face::HitMine);
}

#[test]
fn the_custom_dialog_selects_the_number_at_fault() {
    let mut rig = original();
    rig.press(&[syms::F10, syms::Right, syms::c]);
    rig.press(&[syms::_2, syms::Tab, syms::_1, syms::Return]);
    assert!(rig.sees("3 to 500"));
    for digit in [syms::_4, syms::_5, syms::_6] {
        rig.press(&[digit, syms::Return]);
    }
    assert_eq!(rig.rules().setup().field.to_string(), "4 x 5, 6 mines");
}

#[test]
fn a_hint_lights_its_numbers_and_names_a_wrong_mark() {
    let field = Field::EXPERT;
    let mut rig = Rig::seeded(field, Variant::Modern);
    rig.click(Left, field.centre());
    rig.press(&[syms::h]);
    assert!(rig.sees("Safe, by the lit numbers"));
    let hint = rig.rules().hint().unwrap();
    let cells = (0..field.area()).map(|index| field.cell(index));
    let lit: Vec<Cell> = cells.filter(|&cell| hint.rests_on(cell)).collect();
    assert!(!lit.is_empty() && lit == hint.numbers);
    rig.press(&[syms::f, syms::h]);
    assert!(rig.sees("your mark is wrong"));
}

#[test]
fn the_menus_change_the_field_and_the_rules() {
    let mut rig = original();
    rig.press(&[
        syms::F10,
        syms::Right,
        syms::e,
        syms::F10,
        syms::Right,
        syms::Right,
        syms::m,
    ]);
    assert_eq!(
        rig.rules().setup(),
        Setup::new(Preset::Expert.field(), Variant::Modern)
    );
    rig.press(&[
        syms::F10,
        syms::Right,
        syms::c,
        syms::_3,
        syms::Tab,
        syms::_3,
        syms::Return,
    ]);
    assert!(rig.sees("1 to 3 mines"));
    rig.press(&[syms::_3, syms::Return, syms::space]);
    assert!(rig.sees("Mines Left 3") && rig.sees("This field may need a guess"));
}

#[test]
fn a_large_field_scrolls_by_wheel_bar_and_cursor() {
    let mut rig = Rig::seeded(Field::sized(200, 200).unwrap(), Variant::Original);
    rig.resize(Size::new(500, 400));
    rig.send(Input::Scroll(Scroll::Down, Point::new(200, 200)));
    assert_eq!(rig.game().view.viewport.offset(), Point::new(0, 63));
    let bar = rig.game().view.viewport.scroll_bar(ui::Axis::Down).unwrap();
    let press = Click {
        at: rig.in_window(bar.area.centre()),
        ..rig.on(Left, Cell::default())
    };
    rig.send(Input::ButtonDown(press));
    rig.send(Input::ButtonUp(Click {
        at: Point::new(0, 900),
        ..press
    }));
    rig.press(&[syms::End, syms::Next, syms::f]);
    let corner = Cell {
        column: 199,
        row: 199,
    };
    assert_eq!(rig.rules().face(corner), Face::Marked);
    rig.click(Right, corner);
    assert_eq!(rig.rules().face(corner), Face::Covered);
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    for home in Home::in_awkward_looks() {
        let mut rig = Rig::at(&home, &["-seed", "1", "-preset", "beginner", "-modern"]);
        rig.assert_legible();
        rig.click(Left, Cell::default());
        for keys in [
            "h",
            "p",
            "p F1",
            "Escape Ctrl+g",
            "Escape s",
            "Escape Alt+l",
            "Escape Ctrl+c",
        ] {
            rig.keys(keys);
            rig.assert_legible();
        }
        rig.click(Left, rig.mines()[0]);
        rig.wait(3000);
        rig.assert_legible();
    }
}

#[test]
fn the_key_help_fits_the_smallest_screen_in_pages() {
    let mut home = Home::new();
    home.screen = crate::gfx::Size::new(640, 480);
    let mut rig = Rig::at(&home, &[]);
    rig.keys("F1");
    let (size, first) = (rig.dialog_scene().unwrap().size(), rig.dialog_text(" "));
    assert!(size.width <= 624 && size.height <= 440, "{size:?}");
    rig.keys("Right");
    assert!(![first, String::new()].contains(&rig.dialog_text(" ")));
    rig.keys("Escape");
    assert_eq!(rig.dialog_title(), "");
}
