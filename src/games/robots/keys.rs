//! The twelve controls, the three key sets, and what a key press means under them.

use super::rules::{Action, Direction};
use crate::input::{Bindings, Key, Keysym, key_name, syms};
use crate::settings::Value;

/// Every action that a key can be bound to, in the order of a [`KeyMap`].
pub const CONTROLS: [(Action, &str); 12] = [
    (Action::Step(Direction::UpLeft), "Up Left"),
    (Action::Step(Direction::Up), "Up"),
    (Action::Step(Direction::UpRight), "Up Right"),
    (Action::Step(Direction::Left), "Left"),
    (Action::Step(Direction::Still), "Stand Still"),
    (Action::Step(Direction::Right), "Right"),
    (Action::Step(Direction::DownLeft), "Down Left"),
    (Action::Step(Direction::Down), "Down"),
    (Action::Step(Direction::DownRight), "Down Right"),
    (Action::Teleport, "Teleport"),
    (Action::RandomTeleport, "Random Teleport"),
    (Action::Wait, "Wait"),
];

/// Keys that work under any map which does not use them for something else.
const SPARE_KEYS: [(Keysym, Action); 12] = [
    (syms::space, Action::Step(Direction::Still)),
    (syms::Return, Action::Wait),
    (syms::KP_Multiply, Action::RandomTeleport),
    (syms::KP_0, Action::RandomTeleport),
    (syms::Up, Action::Step(Direction::Up)),
    (syms::Down, Action::Step(Direction::Down)),
    (syms::Left, Action::Step(Direction::Left)),
    (syms::Right, Action::Step(Direction::Right)),
    (syms::Home, Action::Step(Direction::UpLeft)),
    (syms::Prior, Action::Step(Direction::UpRight)),
    (syms::End, Action::Step(Direction::DownLeft)),
    (syms::Next, Action::Step(Direction::DownRight)),
];

/// GNOME's later keypad chords, with Control.
const CHORDS: [(Keysym, Action); 2] = [(syms::KP_0, Action::Teleport), (syms::KP_5, Action::Wait)];

/// What the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Once(Action),
    /// Step this way again and again, while that is safe.
    Run(Direction),
}

/// A different key for each of the [`CONTROLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMap([Keysym; CONTROLS.len()]);

impl KeyMap {
    #[rustfmt::skip]
    pub const STANDARD: Self = Self([
        syms::y, syms::k, syms::u,
        syms::h, syms::period, syms::l,
        syms::b, syms::j, syms::n,
        syms::t, syms::r, syms::w,
    ]);
    #[rustfmt::skip]
    pub const STAR: Self = Self([
        syms::q, syms::w, syms::e,
        syms::a, syms::s, syms::d,
        syms::z, syms::x, syms::c,
        syms::t, syms::r, syms::Return,
    ]);
    #[rustfmt::skip]
    pub const KEYPAD: Self = Self([
        syms::KP_7, syms::KP_8, syms::KP_9,
        syms::KP_4, syms::KP_5, syms::KP_6,
        syms::KP_1, syms::KP_2, syms::KP_3,
        syms::KP_Add, syms::KP_Subtract, syms::KP_Enter,
    ]);
    const NAMED: [(&str, Self); 4] = [
        ("standard", Self::STANDARD),
        ("set1", Self::STAR),
        ("set2", Self::KEYPAD),
        ("keypad", Self::KEYPAD),
    ];

    /// The key of one of the [`CONTROLS`].
    pub fn symbol(&self, control: usize) -> Keysym {
        self.0[control]
    }

    /// Gives `key` to a control. If another had it, the two exchange keys, so none is left without.
    pub fn bind(&mut self, control: usize, key: &Key) {
        match self.0.iter().position(|&taken| key.is(taken)) {
            Some(other) => self.0.swap(control, other),
            None => self.0[control] = keypad_digit(key).unwrap_or(key.symbol()),
        }
    }

    pub fn bindings(&self) -> Bindings<Action> {
        let pairs = |map: Self| map.0.into_iter().zip(CONTROLS.map(|(action, _)| action));
        Bindings::new(pairs(*self).chain(pairs(Self::KEYPAD)).chain(SPARE_KEYS))
    }

    pub fn order(&self, key: &Key) -> Option<Order> {
        if key.modifiers.control || key.modifiers.alt {
            let chord = Bindings::new(CHORDS).function(key);
            return chord.filter(|_| !key.modifiers.alt).map(Order::Once);
        }
        Some(match self.bindings().function(key)? {
            Action::Step(direction) if self.asks_to_run(key) => Order::Run(direction),
            action => Order::Once(action),
        })
    }

    /// Shift does, unless the layout needs it to type the bound symbol, as French does for `.`.
    fn asks_to_run(&self, key: &Key) -> bool {
        let mut shifted_names = key.names.iter().skip(1);
        let needs_shift = !self.0.contains(&key.symbol())
            && keypad_digit(key).is_none()
            && shifted_names.any(|name| self.0.contains(name) && name.char() == key.text);
        key.modifiers.shift && !needs_shift
    }
}

/// A key as its cap shows it.
pub fn label(symbol: Keysym) -> String {
    let name = key_name(symbol);
    let shown = match (name.as_str(), symbol.char()) {
        ("space", _) => "Space",
        ("Prior", _) => "Page Up",
        ("Next", _) => "Page Down",
        ("KP_Enter", _) => "Pad Enter",
        (_, Some(mark @ '!'..='~')) if name.starts_with("KP_") => return format!("Pad {mark}"),
        (_, Some(mark @ ('!'..='~' | '¡'..='ÿ'))) => return mark.to_ascii_uppercase().into(),
        (name, _) => name,
    };
    shown.replace('_', " ")
}

fn keypad_digit(key: &Key) -> Option<Keysym> {
    let digits = syms::KP_0.0..=syms::KP_9.0;
    key.names
        .iter()
        .copied()
        .find(|name| digits.contains(&name.0))
}

impl Value for KeyMap {
    fn expected() -> String {
        "standard, set1, set2, or the names of twelve different keys".to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_named = |(name, _): &&(&str, Self)| name.eq_ignore_ascii_case(&words.concat());
        if let Some((_, map)) = Self::NAMED.iter().find(is_named) {
            return Some(*map);
        }
        let keys: Vec<Keysym> = words.into_iter().map(parse_key).collect::<Option<_>>()?;
        let all_differ = (0..keys.len()).all(|index| !keys[..index].contains(&keys[index]));
        keys.try_into().ok().filter(|_| all_differ).map(Self)
    }

    fn show(&self) -> String {
        match Self::NAMED.iter().find(|(_, map)| map == self) {
            Some((name, _)) => (*name).to_owned(),
            None => self.0.map(|symbol| symbol.show()).join(" "),
        }
    }
}

/// A keysym's name, or the character itself. A modifier would fire whenever it was held.
fn parse_key(word: &str) -> Option<Keysym> {
    let as_character = || word.parse().ok().map(Keysym::from_char);
    let symbol = Keysym::parse(word).or_else(as_character)?;
    (!symbol.is_modifier()).then(|| symbol.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(names: &[Keysym], text: char, shift: bool) -> Key {
        let mut key = Key::of(names[0]);
        (key.names, key.text, key.modifiers.shift) = (names.to_vec(), Some(text), shift);
        key
    }

    fn once(map: KeyMap, symbol: Keysym) -> Option<Action> {
        match map.order(&Key::of(symbol))? {
            Order::Once(action) => Some(action),
            Order::Run(_) => None,
        }
    }

    #[test]
    fn the_three_sets_are_the_manuals() {
        let sets = [
            ("Standard", "Y K U H . L B J N T R W"),
            ("Set 1", "Q W E A S D Z X C T R Return"),
            (
                "Set 2",
                "KP_7 KP_8 KP_9 KP_4 KP_5 KP_6 KP_1 KP_2 KP_3 KP_Add KP_Subtract KP_Enter",
            ),
        ];
        for (name, keys) in sets {
            let map = KeyMap::parse(name).unwrap();
            assert_eq!(KeyMap::parse(keys), Some(map));
            for (word, (action, _)) in keys.split(' ').zip(CONTROLS) {
                assert_eq!(once(map, parse_key(word).unwrap()), Some(action));
            }
        }
    }

    #[test]
    fn spare_keys_work_unless_they_clash() {
        let mut map = KeyMap::STANDARD;
        assert_eq!(once(map, syms::space), Some(Action::Step(Direction::Still)));
        assert_eq!(once(map, syms::Return), Some(Action::Wait));
        assert_eq!(
            once(KeyMap::KEYPAD, syms::KP_Multiply),
            Some(Action::RandomTeleport)
        );
        assert_eq!(
            once(KeyMap::STAR, syms::w),
            Some(Action::Step(Direction::Up))
        );
        map.bind(9, &Key::of(syms::Return));
        assert_eq!(once(map, syms::Return), Some(Action::Teleport));
        assert_eq!(once(map, syms::t), None);
    }

    #[test]
    fn binding_a_taken_key_exchanges_the_two() {
        let mut map = KeyMap::STANDARD;
        map.bind(0, &Key::of(syms::W));
        map.bind(1, &key(&[syms::KP_Up, syms::KP_8], '8', false));
        assert_eq!(map.show(), "w KP_8 u h period l b j n t r y");
        assert_eq!(KeyMap::parse(&map.show()), Some(map));
    }

    #[test]
    fn shift_runs_but_caps_lock_and_shifted_symbols_do_not() {
        let order = |key| KeyMap::STANDARD.order(&key).unwrap();
        let [left, still] = [Direction::Left, Direction::Still];
        assert_eq!(order(key(&[syms::h], 'H', true)), Order::Run(left));
        assert_eq!(
            order(key(&[syms::KP_Left, syms::KP_4], '4', true)),
            Order::Run(left)
        );
        assert_eq!(
            order(key(&[syms::h], 'H', false)),
            Order::Once(Action::Step(left))
        );
        let french_stop = key(&[syms::semicolon, syms::period], '.', true);
        assert_eq!(order(french_stop), Order::Once(Action::Step(still)));
    }

    #[test]
    fn a_short_repetitive_or_misspelt_list_is_refused() {
        assert!(KeyMap::parse("a b c d e f g h i j k ,").is_some());
        for last in ["", "A", "wat", "l m", "Shift_L"] {
            assert_eq!(
                KeyMap::parse(&format!("a b c d e f g h i j k {last}")),
                None
            );
        }
    }

    #[test]
    fn keys_are_labelled_as_their_caps_are() {
        let names = "y period space Prior KP_7 KP_Subtract KP_Enter Return odiaeresis F5";
        let labels: Vec<_> = names.split(' ').filter_map(parse_key).map(label).collect();
        assert_eq!(
            labels.join("|"),
            "Y|.|Space|Page Up|Pad 7|Pad -|Pad Enter|Return|ö|F5"
        );
    }
}
