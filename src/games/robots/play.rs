//! One game as the player meets it: the rules, with typed-ahead keys, runs, bubbles and notices.

use std::collections::VecDeque;

use super::keys::Order;
use super::rules::{Action, Cell, Direction, Event, Pace, Phase, Refusal, Robots, Setup};
use crate::host::Session;

/// Far more than fingers can type during the fast robots' step.
const MAX_TYPED_AHEAD: usize = 256;
/// How long the marker takes to close in on a player who has just arrived.
pub const BEACON_TICKS: u8 = 4;
const NOTICE_TICKS: u8 = 50;
/// A recording leaves out the time spent thinking. A replay allows this much for each move.
const REPLAY_TICKS_PER_MOVE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bubble {
    Yahoo,
    Aieee,
    Splat,
}

/// What is shown besides the arena's contents.
#[derive(Debug, Default)]
pub struct Effects {
    pub bubble: Option<(Bubble, Cell)>,
    /// A message, and the ticks that it has left.
    pub notice: Option<(&'static str, u8)>,
    /// From the player's arrival until the next move: the ticks until the marker has closed in.
    pub beacon: Option<u8>,
    /// Since the player last moved.
    pub idle_ticks: u32,
}

pub struct Play {
    session: Session<Robots>,
    typed_ahead: VecDeque<Order>,
    running: Option<Direction>,
    /// A key held since before the level began must be pressed again.
    takes_repeats: bool,
    effects: Effects,
}

impl Play {
    pub fn new(session: Session<Robots>) -> Self {
        Self {
            session,
            typed_ahead: VecDeque::new(),
            running: None,
            takes_repeats: false,
            effects: Effects::default(),
        }
    }

    pub fn restart(&mut self, setup: Setup) {
        self.session.restart(setup);
        self.begin_level();
    }

    #[cfg(test)]
    pub fn rearrange(&mut self, picture: &[&str]) {
        *self.session.rules_mut() = self.game().clone().with_picture(picture);
    }

    pub fn session(&self) -> &Session<Robots> {
        &self.session
    }

    pub fn game(&self) -> &Robots {
        self.session.rules()
    }

    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    /// Whether an order given now would be carried out, at once or after the fast robots' step.
    pub fn takes_orders(&self) -> bool {
        let phase = self.game().phase();
        matches!(phase, Phase::PlayersTurn | Phase::Chasing(_, Pace::Turns))
            && !self.session.is_replay()
    }

    pub fn order(&mut self, order: Order) -> Vec<Event> {
        if !self.takes_orders() || self.typed_ahead.len() >= MAX_TYPED_AHEAD {
            return Vec::new();
        }
        (self.running, self.takes_repeats) = (None, true);
        self.typed_ahead.push_back(order);
        self.catch_up()
    }

    /// An order from a held key. Only steps repeat, and they never pile up to outlast the key.
    pub fn repeat(&mut self, order: Order) -> Vec<Event> {
        let is_ready = self.takes_repeats && self.game().phase() == Phase::PlayersTurn;
        match order {
            Order::Once(Action::Step(_)) if is_ready => self.order(order),
            _ => Vec::new(),
        }
    }

    /// Forgets the run and the keys typed ahead.
    pub fn halt(&mut self) {
        self.typed_ahead.clear();
        (self.running, self.takes_repeats) = (None, false);
    }

    pub fn resign(&mut self) -> Vec<Event> {
        self.act(Action::Resign)
    }

    pub fn tick(&mut self) -> Vec<Event> {
        let effects = &mut self.effects;
        effects.idle_ticks = effects.idle_ticks.wrapping_add(1);
        effects.beacon = effects.beacon.map(|left| left.saturating_sub(1));
        effects.notice = effects
            .notice
            .and_then(|(text, left)| Some((text, left.checked_sub(1)?)));
        if self.session.is_replay() {
            return self.follow_recording();
        }
        let mut events = match self.game().phase() {
            Phase::PlayersTurn | Phase::Over => Vec::new(),
            _ => self.act(Action::Tick),
        };
        if let (Some(direction), Phase::PlayersTurn) = (self.running, self.game().phase()) {
            if self.game().is_safe(direction) {
                events.extend(self.act(Action::Step(direction)));
            } else {
                self.running = None;
            }
        }
        events.extend(self.catch_up());
        events
    }

    fn follow_recording(&mut self) -> Vec<Event> {
        let is_tick = self.session.next_recorded() == Some(&Action::Tick);
        if !is_tick && self.effects.idle_ticks < REPLAY_TICKS_PER_MOVE {
            return Vec::new();
        }
        let Some((_, events)) = self.session.step() else {
            self.effects.notice = Some(("The recording ends here.", NOTICE_TICKS));
            return Vec::new();
        };
        self.show(events)
    }

    /// Carries out waiting orders for as long as it is the player's turn.
    fn catch_up(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.game().phase() == Phase::PlayersTurn
            && let Some(order) = self.typed_ahead.pop_front()
        {
            self.running = None;
            events.extend(match order {
                Order::Once(action) => self.act(action),
                Order::Run(direction) if self.game().is_safe(direction) => {
                    self.running = Some(direction).filter(|_| self.typed_ahead.is_empty());
                    self.act(Action::Step(direction))
                }
                Order::Run(direction) if self.game().is_blocked(direction) => {
                    self.show(vec![Event::Refused(Refusal::Blocked)])
                }
                Order::Run(_) => self.show(vec![Event::Refused(Refusal::Unsafe)]),
            });
        }
        events
    }

    fn act(&mut self, action: Action) -> Vec<Event> {
        let events = self.session.act(action);
        self.show(events)
    }

    fn show(&mut self, events: Vec<Event>) -> Vec<Event> {
        let player = self.game().arena().player();
        for &event in &events {
            match event {
                Event::Stepped => self.effects = Effects::default(),
                Event::Teleported => self.effects = Effects::on_arrival(),
                Event::BeganWaiting => self.stop_with(None),
                Event::Splatted(heap) => self.effects.bubble = Some((Bubble::Splat, heap)),
                Event::Died => self.stop_with(Some((Bubble::Aieee, player))),
                Event::Cleared => self.stop_with(Some((Bubble::Yahoo, player))),
                Event::LevelBegan => self.begin_level(),
                // Keys typed ahead were meant for a position that never came.
                Event::Refused(_) => self.halt(),
                Event::Killed(..) | Event::Conquered | Event::Over => {}
            }
        }
        if let Some(text) = events.iter().find_map(notice) {
            self.effects.notice = Some((text, NOTICE_TICKS));
        }
        events
    }

    fn stop_with(&mut self, bubble: Option<(Bubble, Cell)>) {
        self.halt();
        self.effects = Effects {
            bubble,
            ..Effects::default()
        };
    }

    fn begin_level(&mut self) {
        self.halt();
        self.effects = Effects::on_arrival();
    }
}

impl Effects {
    fn on_arrival() -> Self {
        Self {
            beacon: Some(BEACON_TICKS),
            ..Self::default()
        }
    }
}

fn notice(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Refused(Refusal::Unsafe) => "That move is not safe.",
        Event::Refused(Refusal::NoSafeMove) => "No move is safe: teleport!",
        Event::Refused(Refusal::NoSafeLanding) => "There are no safe locations to teleport to!!",
        Event::Conquered => {
            "Congratulations, You Have Defeated the Robots!! But Can You do it Again?"
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robots::game_types::stock_rules;
    use crate::games::robots::rules::{Figures, Safety};
    use crate::host::SessionOptions;

    const LEFT: Order = Order::Once(Action::Step(Direction::Left));
    const STILL: Order = Order::Once(Action::Step(Direction::Still));

    fn play(seed: u64, edit: impl FnOnce(&mut Figures)) -> Play {
        let mut figures = *stock_rules("robots2").figures();
        edit(&mut figures);
        let setup = Setup {
            name: "test".into(),
            rules: figures.try_into().unwrap(),
            safety: Safety::Off,
        };
        let options = SessionOptions {
            seed: Some(seed),
            ..SessionOptions::default()
        };
        Play::new(Session::start(&options, setup).unwrap())
    }

    /// The first seeded game in which waiting clears the level.
    fn winnable() -> Play {
        let two_fast = |it: &mut Figures| (it.type1.initial, it.type2.initial) = (0, 2);
        let wins = |&seed: &u64| {
            let mut play = play(seed, two_fast);
            play.order(Order::Once(Action::Wait));
            (0..30).any(|_| play.tick().contains(&Event::Cleared))
        };
        play((0..).find(wins).unwrap(), two_fast)
    }

    fn column(play: &Play) -> i32 {
        play.game().arena().player().x()
    }

    #[test]
    fn keys_typed_during_the_fast_step_are_kept_but_repeats_are_not() {
        let mut play = play(1, |it| it.type1.initial = 0);
        play.order(LEFT);
        play.order(LEFT);
        play.repeat(LEFT);
        assert_eq!(column(&play), 21);
        (0..5).for_each(|_| drop(play.tick()));
        assert_eq!(column(&play), 20);
        play.repeat(LEFT);
        assert_eq!(column(&play), 19);
    }

    #[test]
    fn no_key_carries_over_into_a_new_level() {
        let mut play = winnable();
        (0..30).for_each(|_| drop(play.order(STILL)));
        while play.game().level() == 1 {
            if play.effects.bubble == Some((Bubble::Yahoo, Cell::START)) {
                play.order(LEFT);
            }
            assert!(!play.tick().contains(&Event::Died));
        }
        let start = play.game().clone();
        play.repeat(LEFT);
        play.tick();
        assert_eq!(play.game(), &start);
        assert_eq!((start.phase(), column(&play)), (Phase::PlayersTurn, 22));
        assert_eq!(play.effects.bubble, None);
    }

    #[test]
    fn a_run_goes_on_exactly_while_it_is_safe() {
        let mut furthest = 0;
        for seed in 0..20 {
            let mut play = play(seed, |it| (it.type1.initial, it.type2.initial) = (2, 1));
            play.order(Order::Run(Direction::Left));
            for _ in 0..60 {
                assert!(!play.tick().contains(&Event::Died), "seed {seed}");
            }
            assert!(play.game().level() > 1 || !play.game().is_safe(Direction::Left));
            furthest = furthest.max(22 - column(&play));
        }
        assert!(furthest > 10);
    }

    #[test]
    fn any_order_ends_a_run() {
        let mut play = play(1, |it| (it.type1.initial, it.type2.initial) = (1, 0));
        play.order(Order::Run(Direction::Left));
        play.tick();
        play.order(STILL);
        play.tick();
        assert_eq!(column(&play), 20);
    }

    #[test]
    fn a_teleport_lights_the_beacon_until_the_next_step() {
        let mut play = play(1, |_| {});
        play.order(Order::Once(Action::Teleport));
        assert_eq!(play.effects.beacon, Some(BEACON_TICKS));
        (0..30).for_each(|_| drop(play.tick()));
        assert_eq!(play.effects.beacon, Some(0));
        play.order(STILL);
        assert_eq!(play.effects.beacon, None);
    }

    #[test]
    fn a_run_into_the_edge_is_blocked_and_not_called_unsafe() {
        let mut play = play(1, |_| {});
        play.rearrange(&["@        1"]);
        let events = play.order(Order::Run(Direction::Left));
        assert_eq!(events, [Event::Refused(Refusal::Blocked)]);
        assert_eq!(play.effects.notice, None);
    }
}
