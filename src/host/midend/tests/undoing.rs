use super::*;
use crate::base::Rng;

#[test]
fn undo_and_redo_walk_the_positions_and_a_new_move_ends_the_line() {
    let (mut rig, mut rng) = (start(&Home::new(), &[]), Rng::new(1));
    let (mut line, mut at) = (vec![rig.rules().clone()], 0_usize);
    for _ in 0..300 {
        match rng.below(5) {
            0 => {
                rig.roll(1);
                at += 1;
                line.splice(at.., [rig.rules().clone()]);
            }
            1 | 2 => {
                rig.keys("Ctrl+z");
                at = at.saturating_sub(1);
            }
            _ => {
                rig.keys("Ctrl+y");
                at = (at + 1).min(line.len() - 1);
            }
        }
        assert_eq!(rig.rules(), &line[at]);
    }
}

#[test]
fn a_game_with_an_undo_is_saved_and_enters_no_table_even_after_a_resume() {
    let mut rig = start(&Home::new(), &[]);
    rig.roll(3);
    rig.keys("Ctrl+z");
    assert!(rig.mentions("no table"));
    let mut rig = start(&rig.close(), &["-resume"]);
    assert_eq!(rig.rules().rolls, 2);
    rig.keys("period space");
    assert_eq!((rig.phase(), rig.totals()), (Phase::Over, vec![]));
    rig.wait(2000);
    rig.keys("n");
    rig.wait(2000);
    rig.keys("period space");
    assert_eq!(rig.totals().len(), 1);
}

#[test]
fn an_undo_with_nothing_to_undo_costs_no_score() {
    let mut rig = start(&Home::new(), &[]);
    rig.keys("Ctrl+z Ctrl+y period space");
    assert_eq!(rig.totals().len(), 1);
}

#[test]
fn undo_revives_a_finished_game_whose_entry_stands() {
    let mut rig = start(&Home::new(), &[]);
    rig.keys("period period space");
    let totals = rig.totals();
    rig.keys("Ctrl+z");
    assert_eq!((rig.phase(), rig.rules().rolls), (Phase::Playing, 1));
    rig.keys("Ctrl+y");
    assert_eq!((rig.phase(), rig.rules().rolls), (Phase::Over, 2));
    rig.keys("Ctrl+z");
    rig.wait(2000);
    rig.keys("period period period space");
    assert_eq!((rig.rules().rolls, rig.totals()), (4, totals));
    rig.sync();
    assert_eq!(rig.midend().storage.recent.list().len(), 2);
}

#[test]
fn undoing_every_move_leaves_no_stale_save() {
    let mut rig = start(&Home::new(), &[]);
    rig.roll(1);
    rig.wait(5000);
    rig.keys("Ctrl+z");
    assert_eq!(start(&rig.close(), &["-resume"]).rules().rolls, 0);
}

#[test]
fn a_save_of_format_2_resumes_as_practice() {
    let home = Home::new();
    let save = home.path(SAVE);
    std::fs::create_dir_all(save.parent().unwrap()).unwrap();
    let fixture = include_str!("../../../../tests/fixtures/saves/format-2.rec");
    std::fs::write(save, fixture).unwrap();
    let mut rig = start(&home, &["-resume"]);
    rig.keys("space");
    assert_eq!((rig.rules().rolls, rig.totals()), (2, vec![]));
}
