//! The server's keymap: from a key code and modifier state to symbols.
//!
//! kbvm does the look-ups. Its own loader is not used, since that waits for two round trips, at
//! start-up and at each change of layout, and needs XKB.

use kbvm::builder::{Builder, GroupBuilder, KeyBuilder, LevelBuilder};
use kbvm::lookup::LookupTable;
use kbvm::{GroupIndex, GroupType, Keycode, ModifierIndex, ModifierMask};
use x11rb::protocol::xkb::{GetMapReply, KeyType};
use x11rb::protocol::xproto::GetKeyboardMappingReply;

use crate::input::{Keysym, syms};

const SHIFT: u16 = 1;
const MAX_LAYOUTS: u32 = 4;

/// The US layout, by the key code of each row's first key. It names the letters and digits that
/// the loaded layouts lack.
const US_ROWS: [(u8, &str); 4] = [
    (10, "1234567890-="),
    (24, "qwertyuiop[]"),
    (38, "asdfghjkl;'`"),
    (51, "\\zxcvbnm,./"),
];

pub struct Keymap {
    table: LookupTable,
    /// Without XKB, the modifier that stands for the second layout.
    mode_switch: u16,
}

#[derive(Clone, Copy)]
pub struct State {
    layout: u32,
    modifiers: u16,
}

impl Keymap {
    pub fn from_xkb(reply: GetMapReply) -> Self {
        let types = reply.map.types_rtrn.unwrap_or_default();
        let types: Vec<_> = types.iter().map(xkb_type).collect();
        let mut builder = Builder::default();
        let keys = reply.map.syms_rtrn.unwrap_or_default();
        for (code, key) in (reply.first_key_sym..=u8::MAX).zip(keys) {
            let layouts = key.syms.chunks(usize::from(key.width).max(1));
            let layouts = layouts.zip(key.kt_index).filter_map(|(symbols, index)| {
                Some((
                    types.get(usize::from(index))?,
                    symbols.iter().copied().map(Keysym),
                ))
            });
            builder.add_key(build_key(code, layouts));
        }
        Self::new(builder, 0)
    }

    /// For a server without XKB, or one that hides it from an untrusted client. `modifier_keys`
    /// holds as many key codes for each of the eight modifiers.
    pub fn from_core(
        first_code: u8,
        reply: &GetKeyboardMappingReply,
        modifier_keys: &[u8],
    ) -> Self {
        let rows = reply
            .keysyms
            .chunks(usize::from(reply.keysyms_per_keycode).max(1));
        let keys: Vec<_> = (first_code..=u8::MAX).zip(rows).collect();
        let modifier_of = |symbol: Keysym| {
            let has_it = |codes: &[u8]| {
                (keys.iter()).any(|(code, row)| codes.contains(code) && row.contains(&symbol.0))
            };
            let mut modifiers = modifier_keys.chunks((modifier_keys.len() / 8).max(1));
            modifiers.position(has_it).map_or(0, |bit| 1 << bit)
        };
        let [num_lock, alt_gr] = [syms::Num_Lock, syms::ISO_Level3_Shift].map(modifier_of);
        let ordinary = core_type(&[SHIFT, alt_gr, SHIFT | alt_gr], &[1, 2, 3]);
        let keypad = core_type(&[SHIFT, num_lock], &[1, 1]);
        let (mut builder, mut has_two_layouts) = (Builder::default(), false);
        for &(code, row) in &keys {
            // A row holds two levels of the first layout, two of the second, then AltGr's.
            let first = core_pair(row, 0).unwrap_or([syms::NoSymbol; 2]);
            let [second, third] = [2, 4].map(|at| core_pair(row, at).unwrap_or(first));
            has_two_layouts |= second != first;
            let key_type = if first[1].is_keypad() {
                &keypad
            } else {
                &ordinary
            };
            let layouts = [first, second].map(|pair| (key_type, pair.into_iter().chain(third)));
            builder.add_key(build_key(code, layouts));
        }
        let mode_switch = has_two_layouts.then(|| modifier_of(syms::Mode_switch));
        Self::new(builder, mode_switch.unwrap_or(0))
    }

    fn new(mut builder: Builder, mode_switch: u16) -> Self {
        builder.set_caps(Some(ModifierIndex::LOCK));
        let table = builder.build_lookup_table();
        Self { table, mode_switch }
    }

    /// Reads an event's state. Without XKB, AltGr and the second layout usually share a modifier,
    /// and only the keys that are down tell them apart.
    pub fn state(&self, bits: u16, mut down: impl Iterator<Item = u8>) -> State {
        let is_alt_gr = |code| self.look_up(code, 0, 0) == Some(syms::ISO_Level3_Shift);
        let (layout, modifiers) = if bits & self.mode_switch != 0 && !down.any(is_alt_gr) {
            (1, bits & !self.mode_switch)
        } else {
            (u32::from(bits >> 13 & 3), bits)
        };
        State { layout, modifiers }
    }

    /// The symbol that the key types.
    pub fn symbol(&self, code: u8, State { layout, modifiers }: State) -> Option<Keysym> {
        (self.look_up(code, layout, modifiers)).or_else(|| self.look_up(code, layout, 0))
    }

    /// See [`Key::names`](crate::input::Key::names).
    pub fn names(&self, code: u8, state: State) -> Vec<Keysym> {
        // With Shift or AltGr held, the symbol that was typed is the one that was meant.
        let typed = self.symbol(code, state);
        let typed = typed.filter(|typed| !typed.is_keypad() && *typed != syms::ISO_Left_Tab);
        let mut found = Vec::from_iter(typed);
        found.extend(self.legends(code, state.layout));
        let is_latin = |&layout: &u32| self.has(layout, syms::a) && self.has(layout, syms::z);
        let us = us_symbol(code).filter(|_| found.iter().any(|it| it.char().is_some()));
        if !is_latin(&state.layout) {
            match (0..MAX_LAYOUTS).find(is_latin) {
                Some(latin) => found.extend(self.legends(code, latin)),
                None => found.extend(us),
            }
        }
        // Lithuanian has letters on both levels of the digit keys.
        let is_digit = |it: &Keysym| (syms::_0..=syms::_9).contains(it);
        found.extend(us.filter(|it| is_digit(it) && !self.has(state.layout, *it)));
        let mut names = Vec::new();
        for name in found.into_iter().map(Keysym::to_lowercase) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    fn look_up(&self, code: u8, layout: u32, modifiers: u16) -> Option<Keysym> {
        let code = Keycode::from_x11(code.into());
        let found = self.table.lookup(GroupIndex(layout), mask(modifiers), code);
        found.into_iter().next().map(|it| it.keysym())
    }

    /// The key's plain symbol, and the one that it has with Shift, or on the keypad with Num Lock.
    fn legends(&self, code: u8, layout: u32) -> impl Iterator<Item = Keysym> {
        let plain = self.look_up(code, layout, 0);
        // Num Lock may be any of the eight modifiers. Shift is the first.
        let bits = if plain.is_some_and(Keysym::is_keypad) {
            0..8
        } else {
            0..1
        };
        let mut others = bits.filter_map(|bit| self.look_up(code, layout, 1 << bit));
        plain
            .into_iter()
            .chain(others.find(|&it| Some(it) != plain))
    }

    fn has(&self, layout: u32, symbol: Keysym) -> bool {
        (0..=u8::MAX).any(|code| {
            self.legends(code, layout)
                .any(|it| it.to_lowercase() == symbol)
        })
    }
}

fn mask(modifiers: impl Into<u16>) -> ModifierMask {
    ModifierMask(u32::from(modifiers.into() & 0xff))
}

fn build_key<'a>(
    code: u8,
    layouts: impl IntoIterator<Item = (&'a GroupType, impl Iterator<Item = Keysym>)>,
) -> KeyBuilder {
    let mut key = KeyBuilder::new(Keycode::from_x11(code.into()));
    for (index, (key_type, symbols)) in layouts.into_iter().enumerate() {
        let mut group = GroupBuilder::new(index, key_type);
        for (index, symbol) in symbols.enumerate().filter(|it| it.1 != syms::NoSymbol) {
            let mut level = LevelBuilder::new(index);
            level.keysyms(&[symbol]);
            group.add_level(level);
        }
        key.add_group(group);
    }
    key
}

fn xkb_type(key_type: &KeyType) -> GroupType {
    let mut builder = GroupType::builder(mask(key_type.mods_mask));
    for (index, entry) in key_type.map.iter().enumerate().filter(|it| it.1.active) {
        let preserved = key_type.preserve.get(index).map(|it| mask(it.mask));
        let level = entry.level.into();
        builder.map_preserve(mask(entry.mods_mask), preserved.unwrap_or_default(), level);
    }
    builder.build()
}

/// Each set of modifiers selects its level. Of two that are equal, the first counts.
fn core_type(modifiers: &[u16], levels: &[usize]) -> GroupType {
    let mut builder = GroupType::builder(mask(modifiers.iter().fold(0, |all, it| all | it)));
    for (&modifiers, &level) in modifiers.iter().zip(levels).rev() {
        builder.map(mask(modifiers), level);
    }
    builder.map(mask(0u16), 0).build()
}

/// Two columns of a core keymap. A letter that stands alone means both its cases.
fn core_pair(row: &[u32], at: usize) -> Option<[Keysym; 2]> {
    let column = |at| row.get(at).copied().filter(|&it| it != 0).map(Keysym);
    let first = column(at)?;
    Some(match column(at + 1) {
        Some(second) => [first, second],
        None => [first.to_lowercase(), first.to_uppercase()],
    })
}

fn us_symbol(code: u8) -> Option<Keysym> {
    let in_row = |(first, row): &(u8, &str)| row.chars().nth(code.checked_sub(*first)?.into());
    US_ROWS.iter().find_map(in_row).map(Keysym::from_char)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOCK: State = held(2);

    const fn held(modifiers: u16) -> State {
        State {
            layout: 0,
            modifiers,
        }
    }

    fn keymap(first_code: u8, keysyms: &[Keysym]) -> Keymap {
        let reply = GetKeyboardMappingReply {
            keysyms_per_keycode: 2,
            sequence: 0,
            keysyms: keysyms.iter().map(|symbol| symbol.0).collect(),
        };
        Keymap::from_core(first_code, &reply, &[])
    }

    #[test]
    fn a_key_answers_to_both_its_symbols() {
        let map = keymap(
            100,
            &[syms::a, syms::A, syms::z, syms::Z, syms::_7, syms::slash],
        );
        assert_eq!(map.names(101, LOCK), [syms::z]);
        assert_eq!(map.symbol(101, LOCK), Some(syms::Z));
        assert_eq!(map.names(102, held(0)), [syms::_7, syms::slash]);
        assert_eq!(map.names(102, held(SHIFT)), [syms::slash, syms::_7]);
        assert_eq!(map.names(200, held(0)), []);
    }

    #[test]
    fn a_cyrillic_key_answers_to_its_us_letter() {
        let map = keymap(52, &[syms::Cyrillic_ya, syms::Cyrillic_YA]);
        assert_eq!(map.names(52, held(0)), [syms::Cyrillic_ya, syms::z]);
    }
}
