//! The whole game, driven by input with no display.

use super::*;
use crate::base::Rules;
use crate::games::minesweep::art::Accent;
use crate::games::minesweep::rules::Face;
use crate::games::minesweep::settings::Preset;
use crate::gfx::scene::{Item, Mark};
use crate::host::{Request, SessionOptions};
use crate::input::{Button, Click, Key, Keysym, Modifiers, Scroll, syms};
use crate::scores::Table;
use crate::scores::testing::Scratch;
use Button::{Left, Middle, Right};

struct Player {
    app: App,
    host: Host,
    /// Dropped after the app, whose store may still be writing there.
    _scores: Scratch,
}

impl Player {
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
        let scratch = Scratch::new(&scores::SPEC).unwrap();
        let seat = scratch.seat(1000, "ada", b"Ada");
        let session = Session::start(&options, setup).unwrap();
        let app = App::with(
            session,
            &Look::plain(),
            true,
            Box::new(move || seat.store()),
        );
        Self {
            app,
            host: Host::at(Instant::now()),
            _scores: scratch,
        }
    }

    fn send(&mut self, input: Input) {
        self.app.input(&input, &mut self.host);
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

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.app.window);
        self.app.draw(&mut scene);
        scene
    }

    fn sees(&self, text: &str) -> bool {
        let mut scene = self.scene();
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
            .board()
            .table(&scores::category(self.game().setup()), Table::Personal);
        table.iter().map(|entry| entry.value(0)).collect()
    }
}

fn original() -> Player {
    Player::seeded(Field::ORIGINAL, Variant::Original)
}

fn live() -> Player {
    Player::with(
        Setup {
            field: Field::BEGINNER,
            variant: Variant::Original,
        },
        SessionOptions::default(),
    )
}

#[test]
fn the_window_starts_as_the_original_did() {
    let player = original();
    for text in [
        "Quit",
        "Restart",
        "Time: 00000",
        "Ready - Click to begin",
        "Mines Left: 40",
        "Number of Mines",
    ] {
        assert!(player.sees(text), "{text}");
    }
    assert_eq!(player.app.view.viewport.scroll_bars().count(), 0);
}

#[test]
fn a_cell_opens_on_release_and_not_if_dragged_off() {
    let mut player = original();
    let cell = player.secretly(|face| face == Face::Number(1))[0];
    player.send(Input::ButtonDown(player.on(Left, cell)));
    assert_eq!(
        (player.game().face(cell), player.app.pressed_cells()),
        (Face::Covered, vec![cell])
    );
    player.send(Input::ButtonUp(player.on(Left, Field::ORIGINAL.centre())));
    assert_eq!(player.game().stage(), Stage::Ready);
    player.click(Left, cell);
    assert_eq!(player.game().face(cell), Face::Number(1));
    assert!(player.sees("Playing"));
}

#[test]
fn shift_left_on_a_covered_cell_only_rings_the_bell() {
    let mut player = original();
    let mut click = player.on(Left, Cell::default());
    click.modifiers.shift = true;
    player.send(Input::ButtonDown(click));
    player.send(Input::ButtonUp(click));
    assert_eq!(player.host.requests, [Request::Bell]);
}

#[test]
fn the_middle_button_and_both_buttons_chord_only_by_modern_rules() {
    let chords: [&[Button]; 3] = [&[Middle], &[Left, Right], &[Right, Left]];
    for buttons in chords {
        let mut player = Player::seeded(Field::EXPERT, Variant::Modern);
        let field = Field::EXPERT;
        player.click(Left, field.centre());
        player.mark_all_mines();
        let is_unfinished = |player: &Player, cell| {
            field
                .around(cell, 1)
                .any(|other| player.game().face(other) == Face::Covered)
        };
        let number = field
            .around(field.centre(), 30)
            .filter(|&cell| matches!(player.game().face(cell), Face::Number(_)))
            .find(|&cell| is_unfinished(&player, cell))
            .unwrap();
        buttons
            .iter()
            .for_each(|&button| player.send(Input::ButtonDown(player.on(button, number))));
        buttons
            .iter()
            .for_each(|&button| player.send(Input::ButtonUp(player.on(button, number))));
        assert!(
            !is_unfinished(&player, number) && player.host.requests.is_empty(),
            "{buttons:?}"
        );
    }
    let mut player = original();
    let blank = player.secretly(|face| face == Face::Number(0))[0];
    player.click(Left, blank);
    player.click(Middle, blank);
    assert_eq!(player.host.requests, [Request::Bell]);
}

#[test]
fn the_clock_wakes_once_a_second_and_only_while_it_runs() {
    let mut player = original();
    assert_eq!(player.wait(5000), 0);
    player.click(Middle, Cell::default());
    assert_eq!(player.wait(2600), 2);
    player.keys(&[syms::p]);
    assert_eq!(player.wait(9000), 0);
    player.keys(&[syms::p]);
    assert_eq!(
        player.wait(500),
        1,
        "the part of a second before the pause counts"
    );
    assert!(player.sees("Time: 00003"));
    player.click(Left, player.mines()[0]);
    assert_eq!(player.wait(9000), 0);
    assert!(player.sees("You just exploded!"));
    assert_eq!(
        player.host.requests,
        [Request::Play(sounds::ending(Ending::Exploded))]
    );
}

#[test]
fn iconifying_pauses_and_a_pause_hides_the_field_and_takes_no_moves() {
    let mut player = original();
    player.click(Left, player.secretly(|face| face == Face::Number(0))[0]);
    let open = player.app.view.art.cell(Face::Number(1), Accent::Plain);
    let before = player.game().outcome();
    let shows_a_number = |player: &Player| {
        let is_it = |item: &Item| matches!(&item.mark, Mark::Sprite(sprite, _) if *sprite == open);
        player.scene().front_items().iter().any(is_it)
    };
    assert!(shows_a_number(&player));
    player.send(Input::Hidden);
    assert!(player.sees("Paused") && !shows_a_number(&player));
    player.keys(&[syms::f, syms::h]);
    player.click(Left, player.mines()[0]);
    assert!(shows_a_number(&player));
    assert_eq!(player.game().outcome(), before);
}

#[test]
fn the_box_restarts_only_for_a_new_count_in_range() {
    let mut player = original();
    player.click(Right, Cell::default());
    player.enter_count(&[syms::_4, syms::_0]);
    assert!(player.sees("Mines Left: 39"));
    for bad in [&[syms::_1, syms::_3, syms::_4][..], &[syms::_0], &[syms::x]] {
        player.enter_count(bad);
        assert!(player.sees("1 to 133"));
        player.keys(&[syms::Return]);
        assert!(player.sees("Mines Left: 39") && player.app.controls.text(Id::Count) == "40");
    }
    player.enter_count(&[syms::_1, syms::_3, syms::_3]);
    assert!(player.sees("Mines Left: 133") && player.sees("Ready"));
}

#[test]
fn restart_uses_the_count_in_force_and_lays_new_mines() {
    let mut player = original();
    let first = player.mines();
    player.click(Middle, Cell::default());
    player.wait(3000);
    player.app.controls.focus_on(Id::Count);
    player.keys(&[syms::_7, syms::F2]);
    assert!(player.sees("Mines Left: 40") && player.sees("Time: 00000"));
    assert_ne!(player.mines(), first);
}

#[test]
fn the_cheat_takes_two_quick_presses_and_leaves_the_clock_alone() {
    let mut player = original();
    player.cheat_key();
    player.wait(2000);
    player.cheat_key();
    assert!(!player.game().is_assisted());
    player.cheat_key();
    assert!(player.game().is_assisted());
    assert_eq!(player.wait(2000), 0);
}

#[test]
fn the_cheat_needs_the_pointer_or_the_cursor_on_the_field() {
    let mut player = original();
    let beside = player.app.controls.area(Id::Clock).centre();
    (0..2).for_each(|_| player.cheat_key_at(beside));
    assert!(!player.game().is_assisted());
    player.keys(&[syms::Left]);
    (0..2).for_each(|_| player.cheat_key_at(beside));
    assert!(player.game().is_assisted());
}

#[test]
fn the_time_spent_laying_a_modern_field_is_not_the_players() {
    for before in [None, Some(700)] {
        let mut player = Player::seeded(Field::EXPERT, Variant::Modern);
        if let Some(milliseconds) = before {
            player.click(Middle, Cell::default());
            player.wait(milliseconds);
        }
        player.click(Left, Field::EXPERT.centre());
        // As if the click had taken this long to handle.
        player.host.now += Duration::from_secs(5);
        player.wait(999 - before.unwrap_or(0));
        assert!(player.sees("Time: 00000"));
        player.wait(1);
        assert!(player.sees("Time: 00001"));
    }
}

#[test]
fn the_key_help_stops_the_clock_and_hides_the_field() {
    let mut player = original();
    player.click(Middle, Cell::default());
    assert!(player.app.claims(&Key::of(syms::F1)));
    player.keys(&[syms::F1]);
    assert_eq!(player.host.requests, [Request::ShowKeyHelp]);
    player.send(Input::FocusLost);
    assert!(player.wait(3000) == 0 && player.sees("The clock is stopped"));
    player.send(Input::FocusGained);
    assert_eq!(player.wait(3000), 3);
}

#[test]
fn letting_go_of_the_right_button_does_not_finish_a_left_click() {
    let mut player = original();
    let (marked, pressed) = (player.mines()[0], player.mines()[1]);
    player.send(Input::ButtonDown(player.on(Right, marked)));
    player.send(Input::ButtonDown(player.on(Left, pressed)));
    player.send(Input::ButtonUp(player.on(Right, pressed)));
    assert_eq!(player.game().face(pressed), Face::Covered);
    player.send(Input::ButtonUp(player.on(Left, pressed)));
    assert_eq!(player.game().face(pressed), Face::HitMine);
}

#[test]
fn the_custom_dialog_selects_the_number_at_fault() {
    let mut player = original();
    player.keys(&[syms::F10, syms::Right, syms::c]);
    player.keys(&[syms::_2, syms::Tab, syms::_1, syms::Return]);
    assert!(player.sees("3 to 500"));
    for digit in [syms::_4, syms::_5, syms::_6] {
        player.keys(&[digit, syms::Return]);
    }
    assert_eq!(player.game().setup().field.to_string(), "4 x 5, 6 mines");
}

#[test]
fn a_win_is_timed_to_a_tenth_and_a_record_shows_the_table() {
    let mut player = live();
    for (milliseconds, is_record) in [(2340, true), (4000, false)] {
        player.click(Middle, Cell::default());
        player.wait(milliseconds);
        player.mark_all_mines();
        assert!(player.sees("You Won!!"));
        assert_eq!(player.sees("0:02.3"), is_record);
        player.keys(&[syms::Escape, syms::F2]);
    }
    assert_eq!(player.times(), [23, 40]);
}

#[test]
fn a_hint_the_cheat_or_a_seed_keeps_a_win_out_of_the_tables() {
    let (mut hinted, mut cheated) = (live(), live());
    hinted.keys(&[syms::h]);
    cheated.cheat_key();
    cheated.cheat_key();
    for mut player in [hinted, cheated, original()] {
        player.mark_all_mines();
        assert!(player.sees("You Won!!"));
        assert_eq!(player.times(), [0_u64; 0]);
    }
}

#[test]
fn a_hint_lights_its_numbers_and_names_a_wrong_mark() {
    let field = Field::EXPERT;
    let mut player = Player::seeded(field, Variant::Modern);
    player.click(Left, field.centre());
    player.keys(&[syms::h]);
    assert!(player.sees("Safe, by the lit numbers"));
    let hint = player.game().hint().unwrap();
    let cells = (0..field.area()).map(|index| field.cell(index));
    let lit: Vec<Cell> = cells.filter(|&cell| hint.rests_on(cell)).collect();
    assert!(!lit.is_empty() && lit == hint.numbers);
    player.keys(&[syms::f, syms::h]);
    assert!(player.sees("your mark is wrong"));
}

#[test]
fn the_menus_change_the_field_and_the_rules() {
    let mut player = original();
    player.keys(&[
        syms::F10,
        syms::Right,
        syms::e,
        syms::F10,
        syms::Right,
        syms::m,
    ]);
    assert_eq!(
        player.game().setup(),
        Setup {
            field: Preset::Expert.field(),
            variant: Variant::Modern
        }
    );
    player.keys(&[
        syms::F10,
        syms::Right,
        syms::c,
        syms::_3,
        syms::Tab,
        syms::_3,
        syms::Return,
    ]);
    assert!(player.sees("1 to 3 mines"));
    player.keys(&[syms::_3, syms::Return, syms::space]);
    assert!(player.sees("Mines Left: 3") && player.sees("This field may need a guess"));
}

#[test]
fn a_large_field_scrolls_by_wheel_bar_and_cursor() {
    let mut player = Player::seeded(Field::sized(200, 200).unwrap(), Variant::Original);
    player.send(Input::Resized(Size::new(500, 400)));
    player.send(Input::Scroll(Scroll::Down, Point::new(200, 200)));
    assert_eq!(player.app.view.viewport.offset(), Point::new(0, 63));
    let bar = player.app.view.viewport.scroll_bar(ui::Axis::Down).unwrap();
    let press = Click {
        at: bar.area.centre(),
        ..player.on(Left, Cell::default())
    };
    player.send(Input::ButtonDown(press));
    player.send(Input::ButtonUp(Click {
        at: Point::new(0, 900),
        ..press
    }));
    player.keys(&[syms::End, syms::Next, syms::f]);
    let corner = Cell {
        column: 199,
        row: 199,
    };
    assert_eq!(player.game().face(corner), Face::Marked);
    player.click(Right, corner);
    assert_eq!(player.game().face(corner), Face::Covered);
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
    let mut player = Player::with(
        setup,
        SessionOptions {
            replay,
            ..SessionOptions::default()
        },
    );
    player.click(Left, Cell::default());
    assert_eq!(player.game().stage(), Stage::Ready);
    player.wait(1500);
    assert!(player.sees("Replaying"));
    player.wait(60_000);
    assert!(player.sees("You Won!!") && player.times().is_empty());
    assert_eq!(player.app.pace(), Pace::Idle);
}
