//! The whole game, driven by input with no display.

use super::*;
use crate::base::Rules;
use crate::games::minesweep::PROGRAM;
use crate::games::minesweep::art::Accent;
use crate::games::minesweep::rules::Face;
use crate::games::minesweep::settings::Preset;
use crate::gfx::scene::{Item, Mark};
use crate::host::{Request, SessionOptions, testing};
use crate::input::{Button, Click, Key, Keysym, Modifiers, Scroll, syms};
use crate::scores::Table;
use Button::{Left, Middle, Right};

type Rig = testing::Rig<App>;

impl Rig {
    fn seeded(field: Field, variant: Variant) -> Self {
        Self::with(
            Setup { field, variant },
            SessionOptions {
                seed: Some(1),
                ..SessionOptions::default()
            },
        )
    }

    fn with(setup: Setup, options: SessionOptions) -> Self {
        let session = Session::start(&options, setup).unwrap();
        Self::launch(&PROGRAM, &[], |launch| {
            let open_store = Box::new(move || launch.open_store(&scores::SPEC));
            Ok(App::with(session, &Look::plain(), true, open_store))
        })
    }

    fn keys(&mut self, symbols: &[Keysym]) {
        symbols
            .iter()
            .for_each(|&symbol| self.send(Input::KeyDown(Key::of(symbol))));
    }

    fn on(&self, button: Button, cell: Cell) -> Click {
        Click {
            button,
            at: self.app.view.viewport.area_of(cell).centre(),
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
        self.host.pointer_at_key = Some(pointer);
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
        self.app.controls.focus_on(Id::Count);
        self.keys(digits);
        self.keys(&[syms::Return]);
    }

    /// Lets time pass, and gives the number of ticks in it.
    fn wait(&mut self, milliseconds: u64) -> usize {
        let end = self.host.now + Duration::from_millis(milliseconds);
        let mut ticks = 0;
        while let Pace::At(due) = self.app.pace()
            && due <= end
        {
            self.host.now = self.host.now.max(due);
            self.app.tick(Tick::OnTime, &mut self.host);
            ticks += 1;
        }
        self.host.now = end;
        ticks
    }

    fn game(&self) -> &Minefield {
        self.app.session.rules()
    }

    /// At the size that the window has been given.
    fn resized_scene(&self) -> Scene {
        let mut scene = Scene::new(self.app.window);
        self.app.draw(&mut scene);
        scene
    }

    fn sees(&self, text: &str) -> bool {
        let mut scene = self.resized_scene();
        self.app
            .dialog
            .iter()
            .for_each(|dialog| dialog.draw(&mut scene));
        scene.texts().iter().any(|shown| shown.contains(text))
    }

    /// The cells that would have this face if a copy of the game were ended now.
    fn secretly(&self, is_wanted: impl Fn(Face) -> bool) -> Vec<Cell> {
        let (mut copy, field) = (self.game().clone(), self.game().setup().field);
        let cells = || (0..field.area()).map(|index| field.cell(index));
        cells().for_each(|cell| drop(copy.apply(&Action::Expose(cell))));
        cells().filter(|&cell| is_wanted(copy.face(cell))).collect()
    }

    fn mines(&self) -> Vec<Cell> {
        self.secretly(|face| !matches!(face, Face::Number(_)))
    }

    fn mark_all_mines(&mut self) {
        self.mines()
            .into_iter()
            .for_each(|cell| self.click(Right, cell));
    }

    fn times(&self) -> Vec<u64> {
        let table = self
            .app
            .store
            .tables()
            .table(&scores::category(self.game().setup()), Table::Personal);
        table.iter().map(|entry| entry.value(0)).collect()
    }
}

fn original() -> Rig {
    Rig::seeded(Field::ORIGINAL, Variant::Original)
}

fn live() -> Rig {
    Rig::with(
        Setup {
            field: Field::BEGINNER,
            variant: Variant::Original,
        },
        SessionOptions::default(),
    )
}

#[test]
fn the_window_starts_as_the_original_did() {
    let rig = original();
    for text in [
        "Quit",
        "Restart",
        "Time: 00000",
        "Ready - Click to begin",
        "Mines Left: 40",
        "Number of Mines",
    ] {
        assert!(rig.sees(text), "{text}");
    }
    assert_eq!(rig.app.view.viewport.scroll_bars().count(), 0);
}

#[test]
fn a_cell_opens_on_release_and_not_if_dragged_off() {
    let mut rig = original();
    let cell = rig.secretly(|face| face == Face::Number(1))[0];
    rig.send(Input::ButtonDown(rig.on(Left, cell)));
    assert_eq!(
        (rig.game().face(cell), rig.app.pressed_cells()),
        (Face::Covered, vec![cell])
    );
    rig.send(Input::ButtonUp(rig.on(Left, Field::ORIGINAL.centre())));
    assert_eq!(rig.game().stage(), Stage::Ready);
    rig.click(Left, cell);
    assert_eq!(rig.game().face(cell), Face::Number(1));
    assert!(rig.sees("Playing"));
}

#[test]
fn shift_left_on_a_covered_cell_only_rings_the_bell() {
    let mut rig = original();
    let mut click = rig.on(Left, Cell::default());
    click.modifiers.shift = true;
    rig.send(Input::ButtonDown(click));
    rig.send(Input::ButtonUp(click));
    assert_eq!(rig.host.requests, [Request::Bell]);
}

#[test]
fn the_middle_button_and_both_buttons_chord_only_by_modern_rules() {
    let chords: [&[Button]; 3] = [&[Middle], &[Left, Right], &[Right, Left]];
    for buttons in chords {
        let mut rig = Rig::seeded(Field::EXPERT, Variant::Modern);
        let field = Field::EXPERT;
        rig.click(Left, field.centre());
        rig.mark_all_mines();
        let is_unfinished = |rig: &Rig, cell| {
            field
                .around(cell, 1)
                .any(|other| rig.game().face(other) == Face::Covered)
        };
        let number = field
            .around(field.centre(), 30)
            .filter(|&cell| matches!(rig.game().face(cell), Face::Number(_)))
            .find(|&cell| is_unfinished(&rig, cell))
            .unwrap();
        buttons
            .iter()
            .for_each(|&button| rig.send(Input::ButtonDown(rig.on(button, number))));
        buttons
            .iter()
            .for_each(|&button| rig.send(Input::ButtonUp(rig.on(button, number))));
        assert!(
            !is_unfinished(&rig, number) && rig.host.requests.is_empty(),
            "{buttons:?}"
        );
    }
    let mut rig = original();
    let blank = rig.secretly(|face| face == Face::Number(0))[0];
    rig.click(Left, blank);
    rig.click(Middle, blank);
    assert_eq!(rig.host.requests, [Request::Bell]);
}

#[test]
fn the_clock_wakes_once_a_second_and_only_while_it_runs() {
    let mut rig = original();
    assert_eq!(rig.wait(5000), 0);
    rig.click(Middle, Cell::default());
    assert_eq!(rig.wait(2600), 2);
    rig.keys(&[syms::p]);
    assert_eq!(rig.wait(9000), 0);
    rig.keys(&[syms::p]);
    assert_eq!(
        rig.wait(500),
        1,
        "the part of a second before the pause counts"
    );
    assert!(rig.sees("Time: 00003"));
    rig.click(Left, rig.mines()[0]);
    assert_eq!(rig.wait(9000), 0);
    assert!(rig.sees("You just exploded!"));
    assert_eq!(
        rig.host.requests,
        [Request::Play(sounds::ending(Ending::Exploded))]
    );
}

#[test]
fn iconifying_pauses_and_a_pause_hides_the_field_and_takes_no_moves() {
    let mut rig = original();
    rig.click(Left, rig.secretly(|face| face == Face::Number(0))[0]);
    let open = rig.app.view.art.cell(Face::Number(1), Accent::Plain);
    let before = rig.game().outcome();
    let shows_a_number = |rig: &Rig| {
        let is_it = |item: &Item| matches!(&item.mark, Mark::Sprite(sprite, _) if *sprite == open);
        rig.resized_scene().front_items().iter().any(is_it)
    };
    assert!(shows_a_number(&rig));
    rig.send(Input::Hidden);
    assert!(rig.sees("Paused") && !shows_a_number(&rig));
    rig.keys(&[syms::f, syms::h]);
    rig.click(Left, rig.mines()[0]);
    assert!(shows_a_number(&rig));
    assert_eq!(rig.game().outcome(), before);
}

#[test]
fn the_box_restarts_only_for_a_new_count_in_range() {
    let mut rig = original();
    rig.click(Right, Cell::default());
    rig.enter_count(&[syms::_4, syms::_0]);
    assert!(rig.sees("Mines Left: 39"));
    for bad in [&[syms::_1, syms::_3, syms::_4][..], &[syms::_0], &[syms::x]] {
        rig.enter_count(bad);
        assert!(rig.sees("1 to 133"));
        rig.keys(&[syms::Return]);
        assert!(rig.sees("Mines Left: 39") && rig.app.controls.text(Id::Count) == "40");
    }
    rig.enter_count(&[syms::_1, syms::_3, syms::_3]);
    assert!(rig.sees("Mines Left: 133") && rig.sees("Ready"));
}

#[test]
fn restart_uses_the_count_in_force_and_lays_new_mines() {
    let mut rig = original();
    let first = rig.mines();
    rig.click(Middle, Cell::default());
    rig.wait(3000);
    rig.app.controls.focus_on(Id::Count);
    rig.keys(&[syms::_7, syms::F2]);
    assert!(rig.sees("Mines Left: 40") && rig.sees("Time: 00000"));
    assert_ne!(rig.mines(), first);
}

#[test]
fn the_cheat_takes_two_quick_presses_and_leaves_the_clock_alone() {
    let mut rig = original();
    rig.cheat_key();
    rig.wait(2000);
    rig.cheat_key();
    assert!(!rig.game().is_assisted());
    rig.cheat_key();
    assert!(rig.game().is_assisted());
    assert_eq!(rig.wait(2000), 0);
}

#[test]
fn the_cheat_needs_the_pointer_or_the_cursor_on_the_field() {
    let mut rig = original();
    let beside = rig.app.controls.area(Id::Clock).centre();
    (0..2).for_each(|_| rig.cheat_key_at(beside));
    assert!(!rig.game().is_assisted());
    rig.keys(&[syms::Left]);
    (0..2).for_each(|_| rig.cheat_key_at(beside));
    assert!(rig.game().is_assisted());
}

#[test]
fn the_time_spent_laying_a_modern_field_is_not_the_players() {
    for before in [None, Some(700)] {
        let mut rig = Rig::seeded(Field::EXPERT, Variant::Modern);
        if let Some(milliseconds) = before {
            rig.click(Middle, Cell::default());
            rig.wait(milliseconds);
        }
        rig.click(Left, Field::EXPERT.centre());
        // As if the click had taken this long to handle.
        rig.host.now += Duration::from_secs(5);
        rig.wait(999 - before.unwrap_or(0));
        assert!(rig.sees("Time: 00000"));
        rig.wait(1);
        assert!(rig.sees("Time: 00001"));
    }
}

#[test]
fn the_key_help_stops_the_clock_and_hides_the_field() {
    let mut rig = original();
    rig.click(Middle, Cell::default());
    assert!(rig.app.claims(&Key::of(syms::F1)));
    rig.keys(&[syms::F1]);
    assert_eq!(rig.host.requests, [Request::ShowKeyHelp]);
    rig.send(Input::FocusLost);
    assert!(rig.wait(3000) == 0 && rig.sees("The clock is stopped"));
    rig.send(Input::FocusGained);
    assert_eq!(rig.wait(3000), 3);
}

#[test]
fn letting_go_of_the_right_button_does_not_finish_a_left_click() {
    let mut rig = original();
    let (marked, pressed) = (rig.mines()[0], rig.mines()[1]);
    rig.send(Input::ButtonDown(rig.on(Right, marked)));
    rig.send(Input::ButtonDown(rig.on(Left, pressed)));
    rig.send(Input::ButtonUp(rig.on(Right, pressed)));
    assert_eq!(rig.game().face(pressed), Face::Covered);
    rig.send(Input::ButtonUp(rig.on(Left, pressed)));
    assert_eq!(rig.game().face(pressed), Face::HitMine);
}

#[test]
fn the_custom_dialog_selects_the_number_at_fault() {
    let mut rig = original();
    rig.keys(&[syms::F10, syms::Right, syms::c]);
    rig.keys(&[syms::_2, syms::Tab, syms::_1, syms::Return]);
    assert!(rig.sees("3 to 500"));
    for digit in [syms::_4, syms::_5, syms::_6] {
        rig.keys(&[digit, syms::Return]);
    }
    assert_eq!(rig.game().setup().field.to_string(), "4 x 5, 6 mines");
}

#[test]
fn a_win_is_timed_to_a_tenth_and_a_record_shows_the_table() {
    let mut rig = live();
    for (milliseconds, is_record) in [(2340, true), (4000, false)] {
        rig.click(Middle, Cell::default());
        rig.wait(milliseconds);
        rig.mark_all_mines();
        assert!(rig.sees("You Won!!"));
        assert!(!rig.sees("0:02.3"));
        rig.app.store.wait();
        rig.app.woken(&mut rig.host);
        assert_eq!(rig.sees("0:02.3"), is_record);
        rig.keys(&[syms::Escape, syms::F2]);
    }
    assert_eq!(rig.times(), [23, 40]);
}

#[test]
fn a_hint_the_cheat_or_a_seed_keeps_a_win_out_of_the_tables() {
    let (mut hinted, mut cheated) = (live(), live());
    hinted.keys(&[syms::h]);
    cheated.cheat_key();
    cheated.cheat_key();
    for mut rig in [hinted, cheated, original()] {
        rig.mark_all_mines();
        assert!(rig.sees("You Won!!"));
        assert_eq!(rig.times(), [0_u64; 0]);
    }
}

#[test]
fn a_hint_lights_its_numbers_and_names_a_wrong_mark() {
    let field = Field::EXPERT;
    let mut rig = Rig::seeded(field, Variant::Modern);
    rig.click(Left, field.centre());
    rig.keys(&[syms::h]);
    assert!(rig.sees("Safe, by the lit numbers"));
    let hint = rig.game().hint().unwrap();
    let cells = (0..field.area()).map(|index| field.cell(index));
    let lit: Vec<Cell> = cells.filter(|&cell| hint.rests_on(cell)).collect();
    assert!(!lit.is_empty() && lit == hint.numbers);
    rig.keys(&[syms::f, syms::h]);
    assert!(rig.sees("your mark is wrong"));
}

#[test]
fn the_menus_change_the_field_and_the_rules() {
    let mut rig = original();
    rig.keys(&[
        syms::F10,
        syms::Right,
        syms::e,
        syms::F10,
        syms::Right,
        syms::m,
    ]);
    assert_eq!(
        rig.game().setup(),
        Setup {
            field: Preset::Expert.field(),
            variant: Variant::Modern
        }
    );
    rig.keys(&[
        syms::F10,
        syms::Right,
        syms::c,
        syms::_3,
        syms::Tab,
        syms::_3,
        syms::Return,
    ]);
    assert!(rig.sees("1 to 3 mines"));
    rig.keys(&[syms::_3, syms::Return, syms::space]);
    assert!(rig.sees("Mines Left: 3") && rig.sees("This field may need a guess"));
}

#[test]
fn a_large_field_scrolls_by_wheel_bar_and_cursor() {
    let mut rig = Rig::seeded(Field::sized(200, 200).unwrap(), Variant::Original);
    rig.send(Input::Resized(Size::new(500, 400)));
    rig.send(Input::Scroll(Scroll::Down, Point::new(200, 200)));
    assert_eq!(rig.app.view.viewport.offset(), Point::new(0, 63));
    let bar = rig.app.view.viewport.scroll_bar(ui::Axis::Down).unwrap();
    let press = Click {
        at: bar.area.centre(),
        ..rig.on(Left, Cell::default())
    };
    rig.send(Input::ButtonDown(press));
    rig.send(Input::ButtonUp(Click {
        at: Point::new(0, 900),
        ..press
    }));
    rig.keys(&[syms::End, syms::Next, syms::f]);
    let corner = Cell {
        column: 199,
        row: 199,
    };
    assert_eq!(rig.game().face(corner), Face::Marked);
    rig.click(Right, corner);
    assert_eq!(rig.game().face(corner), Face::Covered);
}

#[test]
fn a_replay_unfolds_over_time_and_takes_no_moves() {
    let replay = Some(
        concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/recordings/minesweep-original.rec"
        )
        .into(),
    );
    let setup = Setup {
        field: Field::EXPERT,
        variant: Variant::Modern,
    };
    let mut rig = Rig::with(
        setup,
        SessionOptions {
            replay,
            ..SessionOptions::default()
        },
    );
    rig.click(Left, Cell::default());
    assert_eq!(rig.game().stage(), Stage::Ready);
    rig.wait(1500);
    assert!(rig.sees("Replaying"));
    rig.wait(60_000);
    assert!(rig.sees("You Won!!") && rig.times().is_empty());
    assert_eq!(rig.app.pace(), Pace::Idle);
}
