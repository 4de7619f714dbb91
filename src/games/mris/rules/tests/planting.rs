//! Where apples start.

use super::*;

fn planted(garden: &Garden, random: bool, seed: u64) -> Vec<Coord> {
    let apples = plant(garden, random, &mut Rng::new(seed));
    apples.iter().map(Apple::cell).collect()
}

#[test]
fn each_apple_set_is_as_likely_as_the_others() {
    let garden = Garden::from_rows(1, &["", "", "bcei"]);
    for column in 0..4 {
        let times = times_in_256(|seed| planted(&garden, false, seed) == [coord(column, 2)]);
        assert!((50..78).contains(&times));
    }
}

#[test]
fn random_apples_are_random_and_apart_until_space_runs_out() {
    let mut rows = ["++++++++++++"; 13];
    rows[2] = "p...++++++++";
    let (two, five) = (Garden::from_rows(2, &rows), Garden::from_rows(5, &rows));
    for column in 0..4 {
        let times = times_in_256(|seed| planted(&two, true, seed)[0] == coord(column, 2));
        assert!((50..78).contains(&times));
    }
    for seed in 0..20 {
        let coords = planted(&two, true, seed);
        assert!(coords[0].column.abs_diff(coords[1].column) > 1);
        assert_eq!(planted(&five, true, seed).len(), 4);
    }
}
