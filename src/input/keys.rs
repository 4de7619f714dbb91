//! Key presses, and the bindings that give them a meaning.

use super::Keysym;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The physical key, by which a release can be paired with its press.
    pub code: u8,
    /// The names that the key answers to, in lower case, best first: its symbol with no modifier,
    /// its shifted or Num Lock symbol, and under a non-Latin layout its Latin one.
    pub names: Vec<Keysym>,
    /// What it types into a text field, after any dead key.
    pub text: Option<char>,
    pub modifiers: Modifiers,
    /// The desktop is repeating a held key.
    pub repeat: bool,
}

impl Key {
    /// A fresh press of the key with this symbol.
    #[cfg(test)]
    pub fn of(symbol: Keysym) -> Self {
        Self {
            code: symbol.to_lowercase().0 as u8,
            names: vec![symbol.to_lowercase()],
            text: symbol.char().filter(|character| !character.is_control()),
            modifiers: Modifiers::default(),
            repeat: false,
        }
    }

    /// Whatever the letter case, Caps Lock, Num Lock or layout.
    pub fn is(&self, symbol: Keysym) -> bool {
        self.names.contains(&symbol.to_lowercase())
    }

    /// The symbol to store when the player binds this key.
    pub fn symbol(&self) -> Keysym {
        self.names.first().copied().unwrap_or(Keysym(0))
    }
}

/// The name of a symbol, as a resource file would give it.
pub fn key_name(symbol: Keysym) -> String {
    symbol.name().map_or_else(
        || format!("U{:04X}", symbol.char().map_or(symbol.0, u32::from)),
        str::to_owned,
    )
}

/// Which key does what. Where two bindings share a key, the earlier wins, so comforts such as the
/// arrow keys go last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings<Function>(Vec<(Keysym, Function)>);

impl<Function: Copy + PartialEq> Bindings<Function> {
    pub fn new(bindings: impl IntoIterator<Item = (Keysym, Function)>) -> Self {
        let mut kept: Vec<(Keysym, Function)> = Vec::new();
        for (symbol, function) in bindings {
            if kept
                .iter()
                .all(|(taken, _)| *taken != symbol.to_lowercase())
            {
                kept.push((symbol.to_lowercase(), function));
            }
        }
        Self(kept)
    }

    pub fn function(&self, key: &Key) -> Option<Function> {
        let bound = |name| self.0.iter().find(|(symbol, _)| symbol == name);
        key.names
            .iter()
            .find_map(bound)
            .map(|(_, function)| *function)
    }

    /// The keys that do `function`.
    pub fn symbols(&self, function: Function) -> impl Iterator<Item = Keysym> {
        let keys = self.0.iter().filter(move |(_, bound)| *bound == function);
        keys.map(|(symbol, _)| *symbol)
    }

    /// The first key of each of these functions that has one.
    pub fn main_keys(&self, functions: impl IntoIterator<Item = Function>) -> Vec<Keysym> {
        let first = |function| self.symbols(function).next();
        functions.into_iter().filter_map(first).collect()
    }

    /// The names of the keys that do `function`, as the key help lists them.
    pub fn describe(&self, function: Function) -> String {
        let names: Vec<_> = self.symbols(function).map(key_name).collect();
        names.join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::syms;

    #[test]
    fn the_earlier_binding_wins_in_any_case() {
        let bindings = Bindings::new([(syms::Z, 1), (syms::z, 2), (syms::Left, 1)]);
        assert_eq!(bindings.function(&Key::of(syms::z)), Some(1));
        assert_eq!(bindings.describe(1), "z, Left");
        assert_eq!(bindings.describe(2), "");
    }
}
