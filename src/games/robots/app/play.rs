//! The player's orders: steps, keys typed ahead, and runs.

use std::collections::VecDeque;

use super::{App, Midend};
use crate::games::robots::rules::{Action, Direction, Event, Pace, Phase, Refusal};
use crate::host::midend::Game as _;

/// Far more than fingers can type during the fast robots' step.
const MAX_TYPED_AHEAD: usize = 256;

/// What the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Once(Action),
    /// Step this way again and again, while that is safe.
    Run(Direction),
}

/// What has been asked for and not yet done.
#[derive(Default)]
pub struct Orders {
    typed_ahead: VecDeque<Order>,
    running: Option<Direction>,
    /// A key held since before the level began must be pressed again.
    takes_repeats: bool,
}

/// Whether an order given now would be carried out, at once or after the fast robots' step.
pub fn takes_orders(midend: &Midend) -> bool {
    let phase = midend.rules().phase();
    midend.is_running() && matches!(phase, Phase::PlayersTurn | Phase::Chasing(_, Pace::Turns))
}

/// Whether orders that were typed ahead of this were meant for a position that never came.
pub fn cancels_orders(event: &Event) -> bool {
    use Event::{BeganWaiting, Cleared, Died, LevelBegan, Refused};
    matches!(
        event,
        BeganWaiting | Died | Cleared | LevelBegan | Refused(_)
    )
}

impl App {
    pub(super) fn order(&mut self, order: Order, midend: &mut Midend) {
        let orders = &mut self.orders;
        if takes_orders(midend) && orders.typed_ahead.len() < MAX_TYPED_AHEAD {
            (orders.running, orders.takes_repeats) = (None, true);
            orders.typed_ahead.push_back(order);
            self.carry_out_orders(midend);
        }
    }

    /// An order from a held key. Only steps repeat, and they never pile up to outlast the key.
    pub(super) fn repeat(&mut self, order: Order, midend: &mut Midend) {
        let is_ready = self.orders.takes_repeats && midend.rules().phase() == Phase::PlayersTurn;
        if is_ready && matches!(order, Order::Once(Action::Step(_))) {
            self.order(order, midend);
        }
    }

    /// A tenth of a second of play.
    pub(super) fn play_tick(&mut self, midend: &mut Midend) {
        if midend.rules().phase() != Phase::PlayersTurn {
            self.perform(Action::Tick, midend);
        }
        if let (Some(direction), Phase::PlayersTurn) = (self.orders.running, midend.rules().phase())
        {
            if midend.rules().is_safe(direction) {
                self.perform(Action::Step(direction), midend);
            } else {
                self.orders.running = None;
            }
        }
        self.carry_out_orders(midend);
    }

    /// Goes on for as long as it is the player's turn.
    fn carry_out_orders(&mut self, midend: &mut Midend) {
        while midend.rules().phase() == Phase::PlayersTurn
            && let Some(order) = self.orders.typed_ahead.pop_front()
        {
            self.orders.running = None;
            match order {
                Order::Once(action) => self.perform(action, midend),
                Order::Run(direction) => self.begin_run(direction, midend),
            }
        }
    }

    fn begin_run(&mut self, direction: Direction, midend: &mut Midend) {
        let (game, step) = (midend.rules(), Action::Step(direction));
        if game.is_safe(direction) {
            self.orders.running = self.orders.typed_ahead.is_empty().then_some(direction);
            return self.perform(step, midend);
        }
        let refusal = match game.is_blocked(direction) {
            true => Refusal::Blocked,
            false => Refusal::Unsafe,
        };
        self.react(&step, &[Event::Refused(refusal)], midend);
    }
}
