//! The integers that hold a bitboard.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Sets of cells: one bitboard, or several side by side. Shifts are by 1 to 63 bits.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;

    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;

    /// Wrapping subtraction.
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        !(!self).plus(other)
    }

    /// Without the lowest bit that is set.
    #[inline(always)]
    fn without_first(self) -> Self {
        self & self.plus(!Self::ZERO)
    }

    /// Every bit if none is set, and else none: a choice without a branch.
    fn all_if_none(self) -> Self;
}

/// One bitboard.
pub trait Word: Bits + Eq + Send + Sync {
    const LIMBS: usize;

    fn bit(index: usize) -> Self;
    /// The word with these as its lowest bits.
    #[cfg_attr(
        not(target_arch = "x86_64"),
        allow(dead_code, reason = "only AVX2 needs it")
    )]
    fn from_limb(limb: u64) -> Self;
    /// 64 of the bits, the lowest first.
    fn limb(self, index: usize) -> u64;
    fn count(self) -> u32;
    /// The index of the lowest bit that is set.
    fn first(self) -> usize;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn several(self) -> bool {
        self.without_first().any()
    }

    fn from_bits(bits: impl IntoIterator<Item = usize>) -> Self {
        bits.into_iter()
            .fold(Self::ZERO, |word, index| word | Self::bit(index))
    }

    /// The indices of the bits that are set.
    #[inline(always)]
    fn ones(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = self.any().then(|| self.first());
            self = self.without_first();
            first
        })
    }
}

macro_rules! native_word {
    ($word:ty) => {
        impl Bits for $word {
            const ZERO: Self = 0;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn all_if_none(self) -> Self {
                if self == 0 { !0 } else { 0 }
            }
        }

        impl Word for $word {
            const LIMBS: usize = size_of::<Self>() / size_of::<u64>();

            #[inline(always)]
            fn bit(index: usize) -> Self {
                1 << index
            }

            #[inline(always)]
            fn from_limb(limb: u64) -> Self {
                limb.into()
            }

            #[inline(always)]
            fn limb(self, index: usize) -> u64 {
                (self >> (64 * index)) as u64
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }
        }
    };
}

native_word!(u64);
native_word!(u128);

/// An integer of `N` limbs, the lowest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wide<const N: usize>([u64; N]);

/// Holds any board.
pub type Widest = Wide<7>;

macro_rules! limbwise {
    ($operator:ident, $method:ident) => {
        impl<const N: usize> $operator for Wide<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|index| {
                    self.0[index].$method(other.0[index])
                }))
            }
        }
    };
}

limbwise!(BitAnd, bitand);
limbwise!(BitOr, bitor);
limbwise!(BitXor, bitxor);

impl<const N: usize> Not for Wide<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

impl<const N: usize> Shl<u32> for Wide<N> {
    type Output = Self;

    #[inline]
    fn shl(self, by: u32) -> Self {
        let lower = |index: usize| index.checked_sub(1).map_or(0, |lower| self.0[lower]);
        Self(array::from_fn(|index| {
            self.0[index] << by | lower(index) >> (64 - by)
        }))
    }
}

impl<const N: usize> Shr<u32> for Wide<N> {
    type Output = Self;

    #[inline]
    fn shr(self, by: u32) -> Self {
        let higher = |index: usize| self.0.get(index + 1).copied().unwrap_or(0);
        Self(array::from_fn(|index| {
            self.0[index] >> by | higher(index) << (64 - by)
        }))
    }
}

impl<const N: usize> Bits for Wide<N> {
    const ZERO: Self = Self([0; N]);

    #[inline]
    fn plus(mut self, other: Self) -> Self {
        let mut carry = false;
        for (limb, added) in self.0.iter_mut().zip(other.0) {
            (*limb, carry) = limb.carrying_add(added, carry);
        }
        self
    }

    #[inline]
    fn all_if_none(self) -> Self {
        if self.any() { Self::ZERO } else { !Self::ZERO }
    }
}

impl<const N: usize> Word for Wide<N> {
    const LIMBS: usize = N;

    #[inline]
    fn bit(index: usize) -> Self {
        Self(array::from_fn(|limb| {
            u64::from(limb == index / 64) << (index % 64)
        }))
    }

    #[inline]
    fn from_limb(limb: u64) -> Self {
        Self(array::from_fn(|index| if index == 0 { limb } else { 0 }))
    }

    #[inline]
    fn limb(self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline]
    fn count(self) -> u32 {
        self.0.iter().map(|limb| limb.count_ones()).sum()
    }

    #[inline]
    fn first(self) -> usize {
        let limb = self.0.iter().position(|&limb| limb != 0).unwrap_or(0);
        64 * limb + self.0[limb].trailing_zeros() as usize
    }
}

/// Evaluates `$body` with `$word` naming the smallest word that holds `$geometry`.
macro_rules! with_word {
    ($geometry:expr, $word:ident => $body:expr) => {
        match $geometry.bits() {
            ..=64 => {
                type $word = u64;
                $body
            }
            ..=128 => {
                type $word = u128;
                $body
            }
            ..=192 => {
                type $word = word::Wide<3>;
                $body
            }
            _ => {
                type $word = word::Widest;
                $body
            }
        }
    };
}
pub(super) use with_word;

/// Spreads a word over 64 bits, the highest of which are the best mixed. One-to-one for a `u64`.
#[inline(always)]
pub fn hash<W: Word>(word: W) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (0..W::LIMBS).fold(0, |hash: u64, index| {
        (hash.rotate_left(29) ^ word.limb(index)).wrapping_mul(GOLDEN_RATIO)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    #[test]
    fn a_wide_word_computes_like_a_native_one() {
        let mut rng = Rng::new(1);
        let wide = |native: u128| Wide([native.limb(0), native.limb(1)]);
        for _ in 0..500 {
            let mut random = || {
                (u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64())) << rng.below(128)
            };
            let (a, b, by) = (random(), random(), 1 + rng.below(63) as u32);
            assert!(wide(a).plus(wide(b)) == wide(a.wrapping_add(b)));
            assert!(wide(a).minus(wide(b)) == wide(a.wrapping_sub(b)));
            assert!(wide(a) << by == wide(a << by) && wide(a) >> by == wide(a >> by));
            assert!(Wide::from_bits(wide(a).ones()) == wide(a));
            assert_eq!(wide(a).count(), a.count_ones());
        }
    }
}
