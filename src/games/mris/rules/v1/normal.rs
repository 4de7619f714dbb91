//! The urge to dig ends a hunt, a blocked wanderer turns round, and a muncher reverts to hunting.

use super::pushing::clear_way;
use super::walker::{exits_after_shove, walk};
use crate::games::mris::rules::apple::{Passage, Pusher};
use crate::games::mris::rules::field::Field;
use crate::games::mris::rules::geometry::Direction;
use crate::games::mris::rules::monster::normal::DIGS_WHEN_WALLED_IN;
use crate::games::mris::rules::monster::{AppleContact, Mode, Monster};
use crate::games::mris::rules::walker::Gait;

pub fn move_normal(field: &mut Field, index: usize) {
    let monster = &mut field.monsters[index];
    monster.pause = 0;
    if let Some(contact) = monster.apple_contact.take()
        && monster.shoved.is_none()
    {
        return recover(field, index, contact);
    }
    let Monster {
        walker,
        urge,
        shoved,
        ..
    } = *monster;
    if walker.is_centred() {
        monster.gait = field.gait;
        let can_dig = shoved.is_none() && !field.undug_sides(walker.cell).is_empty();
        if can_dig && (urge || field.is_walled_in(&walker) && field.roll(DIGS_WHEN_WALLED_IN)) {
            field.monsters[index].mode = Mode::Hunting;
            let way = field.become_muncher(index);
            return munch(field, index, way);
        }
        if !urge && !gains_urge(field, index) {
            field.roll_for_mode(index);
        }
    }
    let exits = exits_after_shove(&mut field.monsters[index], &field.ground);
    let Some(way) = field.choose_exit(index, exits) else {
        return;
    };
    let outcome = clear_way(field, &walker, way, Pusher::Normal);
    let monster = &mut field.monsters[index];
    monster.apple_contact = AppleContact::after(outcome);
    match outcome {
        Passage::Clear => walk(&mut monster.walker, &field.ground, way, monster.gait),
        Passage::Pushed => walk(&mut monster.walker, &field.ground, way, Gait::Normal),
        Passage::Blocked => monster.walker.face(way),
    }
}

fn gains_urge(field: &mut Field, index: usize) -> bool {
    let gains = field.roll(field.difficulty);
    if gains {
        let monster = &mut field.monsters[index];
        (monster.urge, monster.mode) = (true, Mode::Wandering);
    }
    gains
}

fn recover(field: &mut Field, index: usize, contact: AppleContact) {
    gains_urge(field, index);
    let Monster { walker, mode, .. } = field.monsters[index];
    let heading = walker.heading();
    let turns = if mode == Mode::Hunting && field.paths.from(walker.cell).is_some() {
        let to_gnome = field.gnome.position() - walker.position();
        field.gives_up(heading, to_gnome.along(heading) > 0)
    } else {
        contact == AppleContact::Blocked
    };
    if turns {
        field.monsters[index].walker.face(heading.opposite());
        field.monsters[index].mode = Mode::Wandering;
    }
}

pub fn move_muncher(field: &mut Field, index: usize) {
    if let Some(way) = field.steer_muncher(index) {
        munch(field, index, way);
    }
}

fn munch(field: &mut Field, index: usize, way: Direction) {
    let walker = field.monsters[index].walker;
    let outcome = clear_way(field, &walker, way, Pusher::Digger);
    field.step_muncher(index, way, outcome);
}
