//! The nine keys, and the dialogue in which a player changes them.

use super::rules::Direction;
use crate::input::{Bindings, Key, Keysym, key_name, syms};

/// What a key does, in the order of the key list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Up,
    Down,
    Left,
    Right,
    Throw,
    Pause,
    Quit,
    Iconize,
    Keyboard,
}

impl Function {
    pub const ALL: [Self; 9] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Throw,
        Self::Pause,
        Self::Quit,
        Self::Iconize,
        Self::Keyboard,
    ];

    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self as usize).copied()
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Up => "Go up",
            Self::Down => "Go down",
            Self::Left => "Go left",
            Self::Right => "Go right",
            Self::Throw => "Throw; start, resume or skip",
            Self::Pause => "Pause; next screen",
            Self::Quit => "Give up when paused; quit",
            Self::Iconize => "Pause and iconize",
            Self::Keyboard => "Change keys, between games",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Throw => "Throw",
            Self::Pause => "Pause",
            Self::Quit => "Quit",
            Self::Iconize => "Iconize",
            Self::Keyboard => "Change keys",
        }
    }
}

/// These work as well, unless they are bound to something else.
pub const ARROWS: [(Keysym, Function); 4] = [
    (syms::Up, Function::Up),
    (syms::Down, Function::Down),
    (syms::Left, Function::Left),
    (syms::Right, Function::Right),
];

/// The key for each [`Function`], in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys(pub [Keysym; Function::ALL.len()]);

impl Keys {
    pub fn of(&self, function: Function) -> Keysym {
        self.0[function as usize]
    }

    pub fn name(&self, function: Function) -> String {
        key_name(self.of(function))
    }

    pub fn bindings(&self) -> Bindings<Function> {
        Bindings::new(self.0.into_iter().zip(Function::ALL).chain(ARROWS))
    }
}

/// Asks for each key in turn.
#[derive(Clone, Debug)]
pub struct Rebinding {
    /// New keys up to the one asked for, and old ones from there on.
    pub keys: Keys,
    answered: usize,
    /// The function that already has the key last offered.
    pub clash: Option<Function>,
}

impl Rebinding {
    pub fn new(keys: Keys) -> Self {
        Self {
            keys,
            answered: 0,
            clash: None,
        }
    }

    /// `None` once every function has its key.
    pub fn asking(&self) -> Option<Function> {
        Function::ALL.get(self.answered).copied()
    }

    /// The throw key, which may itself have just changed, keeps the old binding.
    pub fn offer(&mut self, key: &Key) {
        let Some(function) = self.asking() else {
            return;
        };
        let keep = key.is(self.keys.of(Function::Throw));
        let symbol = if keep {
            self.keys.of(function)
        } else {
            key.symbol()
        };
        self.clash = Function::ALL[..self.answered]
            .iter()
            .copied()
            .find(|&earlier| {
                let taken = self.keys.of(earlier);
                taken.to_lowercase() == symbol.to_lowercase() || !keep && key.is(taken)
            });
        if self.clash.is_none() {
            self.keys.0[self.answered] = symbol;
            self.answered += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::syms::{Left, Return, Up, a, b, c, d, i, k, p, q, space, x, z};

    const KEYS: Keys = Keys([a, b, z, x, space, p, q, i, k]);

    fn offered(symbols: &[Keysym]) -> Rebinding {
        let mut rebinding = Rebinding::new(KEYS);
        for &symbol in symbols {
            rebinding.offer(&Key::of(symbol));
        }
        rebinding
    }

    #[test]
    fn arrows_steer_unless_they_are_bound_otherwise() {
        let bindings = Keys([a, b, z, x, Up, p, q, i, k]).bindings();
        assert_eq!(bindings.function(&Key::of(Left)), Some(Function::Left));
        assert_eq!(bindings.function(&Key::of(Up)), Some(Function::Throw));
    }

    #[test]
    fn the_throw_key_keeps_a_binding_and_may_change_half_way() {
        let done = offered(&[c, space, space, d, Return, Return, space, Return, Return]);
        assert_eq!(done.asking(), None);
        assert_eq!(done.keys, Keys([c, b, z, d, Return, p, space, i, k]));
    }

    #[test]
    fn one_key_cannot_have_two_functions() {
        for second in [b, space] {
            let waiting = offered(&[b, second]);
            assert_eq!(waiting.asking(), Some(Function::Down));
            assert_eq!(waiting.clash, Some(Function::Up));
        }
        assert_eq!(offered(&[b, b, a]).asking(), Some(Function::Left));
    }
}
