use super::*;

#[test]
fn the_window_tells_of_each_score_that_cannot_be_written() {
    let home = Home::new();
    std::fs::create_dir(home.path("dice.scores")).unwrap();
    let mut rig = start(&home, &[]);
    rig.sync();
    for _ in 0..2 {
        rig.wait(30_000);
        rig.keys("n");
        assert!(!rig.mentions("written"));
        rig.keys("period space");
        rig.sync();
        assert!(rig.mentions("written"));
    }
}
