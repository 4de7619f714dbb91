//! The rules, one fact at a time.

use super::*;
use crate::games::robots::game_types::stock_rules;
use Direction::*;

const SLOW: Thing = Thing::Robot(Robot::Slow);
const FAST: Thing = Thing::Robot(Robot::Fast);

fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y).unwrap()
}

pub(super) fn start(rules: RuleSet, safety: Safety, seed: u64) -> Robots {
    let name = "test".to_owned();
    Robots::new(
        &Setup {
            name,
            rules,
            safety,
        },
        seed,
    )
}

fn stock(name: &str) -> Robots {
    start(stock_rules(name), Safety::Off, 1)
}

fn edited(name: &str, edit: impl FnOnce(&mut Figures)) -> Robots {
    let mut figures = *stock_rules(name).figures();
    edit(&mut figures);
    start(figures.try_into().unwrap(), Safety::Off, 1)
}

impl Robots {
    /// Redraws the arena: `@` is the player, `1` and `2` are robots and `#` is a heap. The
    /// picture's corner is the arena's.
    pub fn with_picture(mut self, rows: &[&str]) -> Self {
        self.arena = Arena::empty(Cell::START);
        for (y, row) in (0..).zip(rows) {
            for (x, mark) in (0..).zip(row.chars()) {
                match mark {
                    '@' => self.arena.place_player(cell(x, y)),
                    '1' => self.arena.put(cell(x, y), SLOW),
                    '2' => self.arena.put(cell(x, y), FAST),
                    '#' => self.arena.put(cell(x, y), Thing::Heap),
                    _ => {}
                }
            }
        }
        self
    }

    /// Adds a robot in the far corner, so that the level is not cleared.
    fn with_straggler(mut self) -> Self {
        self.arena.put(cell(44, 29), SLOW);
        self
    }

    fn with_safety(mut self, safety: Safety) -> Self {
        self.setup.safety = safety;
        self
    }

    /// The action, and the robot moves that follow it.
    pub(super) fn turn(&mut self, action: Action) -> Vec<Event> {
        let mut events = self.apply(&action);
        while matches!(self.phase, Phase::Chasing(..)) {
            events.extend(self.apply(&Action::Tick));
        }
        events
    }

    fn skip_level(&mut self) -> Vec<Event> {
        self.phase = Phase::Cleared { ticks_left: 1 };
        self.apply(&Action::Tick)
    }

    fn counts(&self) -> [usize; 2] {
        Robot::ALL.map(|robot| self.arena.count(robot))
    }
}

#[test]
fn every_level_starts_in_the_middle_with_no_heaps() {
    assert!(Cell::new(44, 29).is_some());
    assert_eq!((Cell::new(45, 0), Cell::new(0, 30)), (None, None));
    let mut game = stock("robots2");
    assert_eq!(game.arena.player(), cell(22, 15));
    game = game.with_picture(&["@#"]);
    game.skip_level();
    assert_eq!(game.arena.player(), cell(22, 15));
    assert!(game.arena.things().all(|(_, it)| it != Thing::Heap));
}

#[test]
fn robots2_has_24_and_6_robots_on_level_3() {
    let mut game = stock("robots2");
    game.skip_level();
    game.skip_level();
    assert_eq!((game.level(), game.counts()), (3, [24, 6]));
}

#[test]
fn a_half_full_arena_returns_to_level_1() {
    for name in ["classic_robots", "robots2", "nightmare"] {
        let mut game = stock(name);
        (1..67).for_each(|_| assert_eq!(game.skip_level(), [Event::LevelBegan]));
        assert_eq!((game.level(), game.counts().iter().sum()), (67, 670));
        game.tally.score = 12345;
        let teleports = game.safe_teleports();
        assert_eq!(game.skip_level(), [Event::Conquered, Event::LevelBegan]);
        assert_eq!((game.level(), game.counts().iter().sum()), (1, 10));
        assert_eq!((game.score(), game.safe_teleports()), (12345, teleports));
    }
}

#[test]
fn a_maximum_caps_each_type() {
    let mut game = edited("robots2", |it| it.type1.maximum = 9);
    game.skip_level();
    assert_eq!(game.counts(), [9, 4]);
}

#[test]
fn stock_games_start_with_their_safe_teleports() {
    let expected = [
        ("classic_robots", 0),
        ("robots_with_safe_teleport", 0),
        ("robots2", 1),
        ("robots2_easy", 3),
        ("nightmare", 2),
    ];
    for (name, teleports) in expected {
        assert_eq!(stock(name).safe_teleports(), teleports, "{name}");
    }
}

#[test]
fn gifts_respect_the_cap() {
    let mut game = stock("robots2_easy");
    (0..20).for_each(|_| drop(game.skip_level()));
    assert_eq!(game.safe_teleports(), 10);
}

#[test]
fn a_fast_robot_moves_again_a_tick_later() {
    let mut game = stock("robots2").with_picture(&["1"]);
    game.arena.put(cell(30, 18), FAST);
    game.apply(&Action::Step(Still));
    assert_eq!(game.arena.at(cell(29, 17)), Some(FAST));
    assert_eq!(game.apply(&Action::Step(Left)), []);
    game.apply(&Action::Tick);
    let things: Vec<_> = game.arena.things().collect();
    assert_eq!(things, [(cell(1, 1), SLOW), (cell(28, 16), FAST)]);
    assert_eq!(game.phase(), Phase::PlayersTurn);
}

#[test]
fn three_robots_meeting_give_30_points_and_one_heap() {
    let mut game = stock("classic_robots").with_picture(&["   1", "@  1", "   1"]);
    assert!(game.turn(Action::Step(Still)).contains(&Event::Cleared));
    assert_eq!(game.score(), 30);
    let things: Vec<_> = game.arena.things().collect();
    assert_eq!(things, [(cell(2, 1), Thing::Heap)]);
}

#[test]
fn a_fast_robot_runs_into_a_slow_one() {
    let mut game = stock("robots2").with_picture(&["@    12"]);
    game.turn(Action::Step(Still));
    assert_eq!(game.score(), 30);
    assert_eq!(game.arena.at(cell(4, 0)), Some(Thing::Heap));
}

#[test]
fn a_splat_pays_only_its_own_score() {
    let game = edited("robots2", |it| it.safe_score_boundary = 1);
    let mut game = game.with_picture(&["@", " #", "  2"]);
    let events = game.turn(Action::Step(DownRight));
    assert!(events.contains(&Event::Splatted(cell(2, 2))) && events.contains(&Event::Cleared));
    assert_eq!((game.score(), game.safe_teleports()), (40, 1));
    assert_eq!(game.arena.player(), cell(1, 1));
    assert_eq!(game.arena.at(cell(2, 2)), Some(Thing::Heap));
}

#[test]
fn a_blocked_step_costs_no_turn() {
    let cases = [
        ("robots2", "@##", Right),
        ("robots2", "#@", Left),
        ("robots2", "@", Up),
        ("classic_robots", "@#", Right),
    ];
    for (name, row, direction) in cases {
        let mut game = stock(name).with_picture(&[row]).with_straggler();
        let before = game.clone();
        let events = game.turn(Action::Step(direction));
        assert_eq!(events, [Event::Refused(Refusal::Blocked)]);
        assert_eq!(game, before);
    }
}

#[test]
fn waiting_kills_earn_teleports() {
    let cases = [
        ("robots2", "@#  2", 2),
        ("robots2", "@#  1", 1),
        ("nightmare", "@#  2", 1),
        ("nightmare", "@#  1", 0),
        ("classic_robots", "@#  1", 0),
        ("robots_with_safe_teleport", "@#111111111111", 10),
    ];
    for (name, row, earned) in cases {
        let mut game = stock(name).with_picture(&[row]);
        let before = game.safe_teleports();
        assert!(game.turn(Action::Wait).contains(&Event::Cleared));
        assert_eq!(game.safe_teleports() - before, earned, "{name} {row}");
    }
}

#[test]
fn leftover_credits_carry_across_levels() {
    let mut game = edited("nightmare", |it| it.free_safe_teleports = 0);
    for expected in [1, 2] {
        game = game.with_picture(&["@#1"]);
        game.turn(Action::Wait);
        assert_eq!(game.safe_teleports(), expected);
        game.skip_level();
    }
}

#[test]
fn credits_are_spent_even_when_the_stock_is_full() {
    let mut game = edited("robots2", |it| it.max_safe_teleports = 1).with_picture(&["@#111"]);
    game.turn(Action::Wait);
    game.skip_level();
    game = game.with_picture(&["@#1"]).with_straggler();
    game.tally.safe_teleports = 0;
    game.turn(Action::Step(Still));
    assert_eq!(game.safe_teleports(), 0);
}

#[test]
fn standing_still_is_not_waiting() {
    let game = edited("robots2", |it| it.type2.score_waiting = 7);
    for (action, expected) in [(Action::Step(Still), (20, 1)), (Action::Wait, (7, 3))] {
        let mut game = game.clone().with_picture(&["@#2"]);
        game.turn(action);
        assert_eq!((game.score(), game.safe_teleports()), expected);
    }
}

#[test]
fn points_earn_teleports_at_the_boundary() {
    let mut game = edited("robots2", |it| it.safe_score_boundary = 25).with_picture(&["@#11111"]);
    let stocks = [(); 5].map(|()| {
        game.turn(Action::Step(Still));
        game.safe_teleports()
    });
    assert_eq!(stocks, [1, 1, 2, 2, 3]);
}

#[test]
fn waiting_ignores_safe_moves_and_cannot_be_cancelled() {
    let game = stock("robots2").with_safety(Safety::SuperSafe);
    let mut game = game.with_picture(&["@    1"]);
    game.apply(&Action::Wait);
    assert_eq!(game.apply(&Action::RandomTeleport), []);
    assert_eq!(game.turn(Action::Tick), [Event::Died]);
}

#[test]
fn teleport_spends_stock_and_then_is_random() {
    let mut game = stock("robots2");
    game.turn(Action::RandomTeleport);
    assert_eq!(game.safe_teleports(), 1);
    game.turn(Action::Teleport);
    assert_eq!(game.safe_teleports(), 0);
    let mut twin = game.clone();
    assert!(game.turn(Action::Teleport).contains(&Event::Teleported));
    twin.turn(Action::RandomTeleport);
    assert_eq!(game, twin);
}

#[test]
fn with_no_safe_cell_neither_turn_nor_teleport_is_spent() {
    let row = " 1 ".repeat(15);
    let mut game = stock("robots2").with_picture(&["", &row, ""].repeat(10));
    game.arena.place_player(cell(0, 0));
    let before = game.clone();
    let events = game.turn(Action::Teleport);
    assert_eq!(events, [Event::Refused(Refusal::NoSafeLanding)]);
    assert_eq!(game, before);
}

#[test]
fn safe_moves_refuse_a_needless_death() {
    for safety in [Safety::Safe, Safety::SuperSafe] {
        let game = stock("robots2").with_safety(safety);
        let mut game = game.with_picture(&[" @ 2"]);
        for direction in [Still, Right, Down] {
            let events = game.turn(Action::Step(direction));
            assert_eq!(events, [Event::Refused(Refusal::Unsafe)]);
        }
        assert_eq!(game.turn(Action::Step(Left)), [Event::Stepped]);
    }
}

#[test]
fn a_push_can_make_a_move_safe() {
    let rows = ["@#1"];
    assert!(stock("robots2").with_picture(&rows).is_safe(Right));
    assert!(!stock("classic_robots").with_picture(&rows).is_safe(Right));
}

#[test]
fn with_no_safe_move_only_super_safe_refuses() {
    let cornered = |safety| {
        stock("robots2")
            .with_safety(safety)
            .with_picture(&["@", " 1"])
    };
    let events = cornered(Safety::Safe).turn(Action::Step(Right));
    assert_eq!(events, [Event::Stepped, Event::Died]);
    let events = cornered(Safety::SuperSafe).turn(Action::Step(Right));
    assert_eq!(events, [Event::Refused(Refusal::NoSafeMove)]);
}

#[test]
fn stepping_onto_a_robot_is_fatal() {
    let mut game = stock("robots2").with_picture(&["@1"]);
    assert!(game.turn(Action::Step(Right)).contains(&Event::Died));
}

#[test]
fn the_last_robots_colliding_on_the_player_kill() {
    let mut game = stock("robots2").with_picture(&["1@1"]);
    let events = game.turn(Action::Step(Still));
    assert!(events.contains(&Event::Died) && !events.contains(&Event::Cleared));
}

#[test]
fn two_seconds_follow_a_cleared_level_and_a_death() {
    for (row, next) in [("@#1", Event::LevelBegan), ("@1", Event::Over)] {
        let mut game = stock("robots2").with_picture(&[row]);
        game.turn(Action::Step(Still));
        (1..20).for_each(|_| assert_eq!(game.apply(&Action::Tick), []));
        assert_eq!(game.apply(&Action::Tick), [next]);
    }
}

#[test]
fn a_boxed_in_player_can_resign_and_keep_the_score() {
    let game = stock("classic_robots").with_safety(Safety::SuperSafe);
    let mut game = game.with_picture(&["@#1", "##"]).with_straggler();
    game.turn(Action::Step(Still));
    assert_eq!(game.apply(&Action::Resign), [Event::Over]);
    assert_eq!(game.apply(&Action::Resign), []);
    assert!(
        game.outcome()
            .starts_with("resigned on level 1 with score 10,")
    );
}

#[test]
fn a_recording_cannot_smuggle_in_unplayable_rules() {
    let json = serde_json::to_string(&Figures::default()).unwrap();
    let error = serde_json::from_str::<RuleSet>(&json).unwrap_err();
    assert!(error.to_string().contains("no robots"));
    let rules = stock_rules("nightmare");
    let json = serde_json::to_string(&rules).unwrap();
    assert_eq!(serde_json::from_str::<RuleSet>(&json).unwrap(), rules);
}
