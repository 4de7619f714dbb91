//! The standard rules, practice, game IDs, figures and chances.

use super::*;
use crate::games::minesweep::statistics::Statistics;

impl Rig {
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let field = self.rules().setup().field;
        (0..field.area()).map(move |index| field.cell(index))
    }

    fn faces(&self) -> Vec<Face> {
        self.cells().map(|cell| self.rules().face(cell)).collect()
    }

    fn clear(&mut self) {
        let mines = self.mines();
        for cell in self.cells().filter(|cell| !mines.contains(cell)) {
            if self.rules().face(cell) == Face::Covered {
                self.click(Left, cell);
            }
        }
    }

    fn copied_id(&mut self) -> String {
        self.keys("Ctrl+c");
        match self.take_requests().pop() {
            Some(Request::Copy(id)) => id,
            other => panic!("{other:?}"),
        }
    }

    /// The games, wins, streak and best streak of the field on show.
    fn record(&mut self) -> [u32; 4] {
        self.sync();
        let file = statistics::file(&self.midend().settings).unwrap();
        let setup = self.rules().setup().with_new_mines();
        let records = Statistics::read(&file).unwrap().records(setup);
        let (_, it) = records.into_iter().find(|it| it.0 == setup).unwrap();
        [it.games, it.wins, it.streak, it.best_streak]
    }

    fn await_mines(&mut self) {
        while self.game().laying.is_some() {
            std::thread::yield_now();
            self.call(|_, _| {});
        }
    }
}

/// A live game, whose first click has been made.
fn standard() -> Rig {
    let mut rig = Rig::at(&Home::new(), &["-standard", "-preset", "intermediate"]);
    rig.click(Left, Field::INTERMEDIATE.centre());
    rig
}

#[test]
fn the_window_names_the_rules_and_the_menu_explains_them() {
    let mut rig = original();
    for (keys, name) in [("s", "Standard"), ("m", "Modern"), ("o", "Original")] {
        rig.keys("Alt+l");
        let aims = Variant::ALL.map(|it| dialogs::aim(it).english);
        assert!(aims.iter().all(|aim| rig.shows(aim)));
        rig.keys(keys);
        assert!(rig.shows(&format!("{name} rules")));
    }
}

#[test]
fn a_standard_win_enters_its_own_table_and_shows_its_figures() {
    let mut rig = standard();
    rig.wait(12_500);
    rig.clear();
    assert_eq!(rig.times(), [125]);
    let tally = rig.rules().tally().unwrap();
    let (three_bv, clicks) = (tally.three_bv, tally.clicks);
    let (rate, efficiency) = (
        three_bv as f64 / 12.5,
        (200 * three_bv / clicks).div_ceil(2),
    );
    let figures =
        format!("3BV {three_bv} 3BV/s {rate:.2} Clicks {clicks} Efficiency {efficiency}%");
    assert!(rig.mentions(&format!("Time 0:12.5 {figures}")));
    rig.wait(2000);
    rig.keys("Alt+l m");
    assert_eq!(rig.times(), [0_u64; 0]);
}

#[test]
fn undo_takes_back_a_mine_and_passes_over_clicks_that_did_nothing() {
    let mut rig = standard();
    let (opened, mine) = (rig.faces(), rig.mines()[0]);
    rig.click(Left, mine);
    let lost = rig.faces();
    rig.click(Left, Cell::default());
    rig.keys("Ctrl+z");
    assert_eq!((rig.faces(), rig.phase()), (opened, Phase::Playing));
    rig.keys("Ctrl+y");
    assert_eq!((rig.faces(), rig.phase()), (lost, Phase::Over));
    rig.wait(3000);
    rig.keys("Ctrl+z h");
    rig.click(Left, Field::INTERMEDIATE.centre());
    rig.keys("Ctrl+z");
    assert!(!rig.rules().has_mines());
    rig.click(Left, Cell::default());
    rig.clear();
    assert!(rig.sees("You Won!!") && rig.times().is_empty());
    assert_eq!(rig.record(), [1, 0, 0, 0], "the loss stands");
}

#[test]
fn the_same_field_again_opens_as_before_and_counts_for_nothing() {
    let mut rig = standard();
    let (opened, mines) = (rig.faces(), rig.mines());
    rig.click(Left, mines[0]);
    rig.wait(2000);
    rig.keys("F3");
    assert_eq!((rig.faces(), rig.mines()), (opened, mines.clone()));
    assert!(rig.wait(2000) == 0 && rig.mentions("no table"));
    rig.click(Right, mines[0]);
    let mut rig = Rig::at(&rig.close(), &["-resume"]);
    rig.clear();
    assert!(rig.sees("You Won!!") && rig.times().is_empty());
    assert_eq!(rig.record(), [1, 0, 0, 0]);
    rig.wait(2000);
    rig.keys("F2");
    assert!(!rig.rules().is_practice());
}

#[test]
fn a_game_id_gives_the_same_field_by_option_and_by_dialog() {
    for rules in ["+modern", "-standard", "-modern"] {
        let mut own = Rig::at(&Home::new(), &["-preset", "expert", rules]);
        own.click(Left, Cell { column: 4, row: 9 });
        own.wait(2000);
        own.await_mines();
        let id = own.copied_id();
        assert!(own.shows(&id) && id.len() <= 21, "{id}");

        let mut typed = original();
        typed.keys("Ctrl+g x Return");
        assert!(typed.sees("not a whole game ID"));
        typed.keys("Ctrl+v");
        typed.send(Input::Paste(format!(" {id}\n")));
        typed.keys("Return");
        for mut friend in [Rig::at(&Home::new(), &["-game", &id]), typed] {
            friend.await_mines();
            assert_eq!(
                (friend.mines(), friend.copied_id()),
                (own.mines(), id.clone())
            );
        }
    }
}

#[test]
fn wins_make_a_streak_and_giving_up_ends_it() {
    let mut rig = standard();
    for _ in 0..2 {
        rig.clear();
        rig.wait(2000);
        rig.click_on("Restart");
        rig.click_on("Restart");
        rig.click(Left, Field::INTERMEDIATE.centre());
    }
    let mut rig = Rig::at(&rig.close(), &["-resume"]);
    assert_eq!(rig.record(), [2, 2, 2, 2]);
    rig.click_on("Restart");
    assert_eq!(rig.record(), [3, 2, 0, 2]);
    rig.wait(2000);
    rig.keys("s");
    assert!(rig.sees("Intermediate: 16 x 16, 40 mines Standard rules 3 2 67% 0 2"));
}

#[test]
fn the_first_help_in_a_game_counts_as_its_one_loss() {
    let helps: [fn(&mut Rig); 3] = [
        |rig| rig.keys("h"),
        |rig| rig.keys("Ctrl+z Ctrl+y"),
        |rig| (0..2).for_each(|_| rig.cheat_key()),
    ];
    for (first, second) in [(0, 1), (1, 2), (2, 0)] {
        let mut rig = standard();
        helps[first](&mut rig);
        assert_eq!(rig.record(), [1, 0, 0, 0]);
        assert!(!rig.sees("With Undo"));
        helps[second](&mut rig);
        rig.clear();
        assert!(rig.sees("You Won!!") && rig.sees("A practice win"));
        assert_eq!(rig.record(), [1, 0, 0, 0]);
    }
}

#[test]
fn with_nothing_to_prove_the_hint_writes_the_chances_in_any_look() {
    for home in Home::in_awkward_looks() {
        let mut rig = Rig::at(&home, &["-seed", "1", "-preset", "beginner"]);
        let is_inside = |cell: &&Cell| Field::BEGINNER.around(**cell, 1).count() == 9;
        let twos = rig.secretly(|face| face == Face::Number(2));
        rig.click(Left, *twos.iter().find(is_inside).unwrap());
        rig.keys("h");
        // Two mines lie in eight cells, and eight in the other 72.
        assert!(rig.shows("Best guess: 11.1% to be a mine"));
        assert_eq!(
            rig.scene().texts().iter().filter(|&&it| it == "25").count(),
            8
        );
        assert!(rig.shows("11"));
        rig.assert_legible();
    }
}

#[test]
fn asking_again_after_a_mine_gives_the_chances_with_no_mark_made() {
    let mut rig = Rig::seeded(Field::EXPERT, Variant::Standard);
    while let Some(hint) = rig.rules().hint().filter(|it| it.verdict == Verdict::Safe) {
        rig.click(Left, hint.cell);
    }
    rig.keys("h");
    assert!(rig.sees("A mine, by") && rig.sees("Ask again"));
    rig.wait(1500);
    rig.keys("h");
    assert!(rig.sees("Best guess"));
}

#[test]
fn a_press_slides_with_the_pointer_but_not_off_the_field() {
    for variant in [Variant::Standard, Variant::Modern] {
        let mut rig = Rig::seeded(Field::EXPERT, variant);
        let [from, to] = [(5, 5), (6, 5)].map(Cell::from);
        let outside = Click {
            at: Point::ORIGIN,
            ..rig.on(Left, to)
        };
        rig.send(Input::ButtonDown(rig.on(Left, from)));
        rig.send(Input::ButtonUp(outside));
        assert!(!rig.rules().has_mines());
        rig.send(Input::ButtonDown(rig.on(Left, from)));
        rig.send(Input::Motion(rig.on(Left, to).at));
        assert_eq!(rig.game().pressed_cells(rig.rules()), [to]);
        rig.send(Input::ButtonUp(rig.on(Left, to)));
        assert_eq!(rig.rules().start(), Some(to));
    }
}

#[test]
fn the_original_rules_ask_for_marks_once_all_else_is_open() {
    let mut rig = original();
    assert!(!rig.sees("Now mark"));
    rig.clear();
    assert!(rig.shows("Now mark the mines to win"));
}

#[test]
fn a_slow_field_is_laid_meanwhile_and_off_the_clock_and_only_once() {
    let mut rig = Rig::at(&Home::new(), &["-modern", "-preset", "110x100-1500"]);
    rig.click(Middle, Cell::default());
    rig.wait(700);
    // The move is made directly, since any call from the frame loop may find the work done.
    rig.call(|app, midend| {
        app.make_move(Action::Expose(Cell { column: 5, row: 5 }), midend);
        assert!(!midend.rules().has_mines());
        assert_eq!(app.status(midend).headline, "Laying the mines...");
        midend.pause();
    });
    rig.wait(5000);
    rig.keys("p");
    while rig.game().laying.is_some() {
        assert_eq!(rig.wait(1000), 0);
        rig.call(|_, _| {});
    }
    assert_eq!((rig.rules().has_mines(), rig.rules().time()), (true, 7));
    let (faces, home) = (rig.faces(), rig.close());
    assert!(
        home.read(".local/share/xarcade/saves/xminesweep/1.rec")
            .contains("prepare")
    );
    assert_eq!(Rig::at(&home, &["-resume"]).faces(), faces);
}
