//! How keys become steps.

use super::*;

fn place(scene: &Scene) -> (i32, i32, Direction) {
    let Position { x, y } = scene.gnome();
    (x, y, scene.field.gnome.walker.heading())
}

#[test]
fn setting_off_backwards_costs_a_frame() {
    let mut scene = Scene::new();
    scene.hold(&[Left], 1);
    assert_eq!(scene.gnome().x, 183);
    scene.run(9);
    assert_eq!(scene.gnome().x, 147);
}

#[test]
fn he_stops_at_once_except_4_short_of_the_next_cell() {
    for (frames, offset) in [(7, 28), (8, 36)] {
        let mut scene = Scene::new();
        scene.hold(&[Right], frames);
        scene.hold(&[], 5);
        assert_eq!(scene.gnome().x, 183 + offset);
    }
}

#[test]
fn he_does_not_finish_the_step_to_his_own_cell() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 3);
    scene.hold(&[Left], 3);
    scene.hold(&[], 5);
    assert_eq!(scene.gnome().x, 187);
}

#[test]
fn a_cross_key_from_rest_goes_by_the_nearest_centre() {
    for (steps, column) in [(1, 5), (2, 5), (3, 6), (6, 6), (7, 6)] {
        let mut scene = Scene::new();
        scene.hold(&[Right], steps);
        scene.hold(&[], 1);
        scene.hold(&[Up], 12);
        assert_eq!(scene.gnome().x, at(column, 12).x);
        assert!(scene.gnome().y < 468);
    }
}

#[test]
fn a_queued_corner_is_free_and_is_taken_once() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 3);
    scene.hold(&[Right, Up], 6 + 18);
    assert_eq!(scene.gnome(), at(6, 10));
}

#[test]
fn releasing_the_cross_key_cancels_the_turn() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 3);
    scene.hold(&[Right, Up], 2);
    scene.hold(&[Right], 13);
    assert_eq!(scene.gnome(), at(7, 12));
}

#[test]
fn with_a_turn_queued_he_keeps_his_direction_whatever_else_is_held() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 3);
    scene.hold(&[Left, Up], 6 + 9);
    assert_eq!(scene.gnome(), at(6, 11));
}

#[test]
fn opposite_keys_cancel_and_keys_off_the_board_are_ignored() {
    let mut scene = Scene::new();
    scene.hold(&[Left, Right], 5);
    assert_eq!(scene.gnome(), at(5, 12));
    scene.hold(&[Down, Right], 9);
    assert_eq!(scene.gnome(), at(6, 12));
}

#[test]
fn two_keys_from_rest_turn_him_twice() {
    let mut scene = Scene::new();
    scene.hold(&[Up, Right], 0);
    assert_eq!(scene.watch(place), [(183, 468, Up), (187, 468, Right)]);
    scene.run(20);
    assert_eq!(place(&scene), (267, 468, Right));
}

#[test]
fn a_second_key_at_a_centre_makes_one_stair() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 9);
    scene.hold(&[Up, Right], 1);
    assert_eq!(place(&scene), (219, 464, Up));
    scene.run(8);
    assert_eq!(place(&scene), (219, 432, Right));
    scene.run(18);
    assert_eq!(place(&scene), (291, 432, Right));
}

#[test]
fn he_faces_a_queued_turn_as_he_arrives() {
    let mut scene = Scene::new();
    scene.tunnel(coord(6, 12), Up, 2);
    scene.hold(&[Right], 5);
    scene.hold(&[Up], 3);
    scene.tap_throw();
    assert_eq!(place(&scene), (219, 468, Up));
    assert_eq!(scene.field.ball.centre(), Some(Position::new(237, 466)));
}

#[test]
fn a_turn_at_the_edge_or_after_a_finished_step_costs_a_frame() {
    for (column, last_keys) in [(10, [Right].as_slice()), (5, &[])] {
        let mut scene = Scene::new();
        scene.place_gnome(coord(column, 12));
        scene.hold(&[Right], 8);
        scene.hold(last_keys, 1);
        scene.hold(&[Up], 0);
        assert_eq!(scene.watch(|it| it.gnome().y), [468, 464]);
        assert_eq!(scene.gnome().x, at(column + 1, 12).x);
    }
}

#[test]
fn keys_off_the_board_are_dropped_before_opposite_ones() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 8);
    scene.hold(&[Down], 5);
    assert_eq!(scene.gnome().x, 215);

    let mut scene = Scene::new();
    scene.hold(&[Right], 3);
    scene.hold(&[Up, Down], 6 + 9);
    assert_eq!(scene.gnome(), at(6, 11));
}

#[test]
fn a_step_finished_on_a_second_look_leaves_him_deaf_to_the_same_keys() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 7);
    scene.hold(&[Right, Down], 1);
    scene.hold(&[], 1);
    scene.hold(&[Right, Down], 20);
    assert_eq!(scene.gnome().x, 219);
    scene.hold(&[Right], 1);
    assert_eq!(scene.gnome().x, 223);
}

#[test]
fn he_finishes_a_step_from_rest_too() {
    let mut scene = Scene::new();
    scene.hold(&[Right], 8);
    scene.hold(&[Down], 3);
    scene.hold(&[], 3);
    assert_eq!(scene.gnome().x, 219);
}

#[test]
fn blocked_by_the_edge_he_tries_the_other_key() {
    let mut scene = Scene::new();
    scene.place_gnome(coord(9, 5));
    scene.hold(&[Up, Right], 1 + 18 + 1 + 9);
    assert_eq!(scene.gnome(), at(11, 4));
}

#[test]
fn blocked_by_an_apple_he_goes_back_to_take_his_turn() {
    let mut scene = Scene::new();
    scene.place_gnome(coord(2, 5));
    scene.apple(at(2, 6));
    scene.hold(&[Down], 5);
    assert_eq!(scene.gnome(), at(2, 5).moved(Down, 4));
    scene.hold(&[Down, Right], 3);
    assert_eq!(scene.gnome(), at(2, 5).moved(Right, 4));
}

#[test]
fn the_stand_after_a_push_and_the_stand_to_turn_round_do_not_add_up() {
    let mut scene = Scene::new();
    scene.place_gnome(coord(2, 5));
    scene.apple(at(3, 5));
    scene.hold(&[Right], 2);
    scene.hold(&[Left], 0);
    assert_eq!(scene.watch(|it| it.gnome().x - at(2, 5).x), [8, 4]);
}
