//! Four 64-bit boards in an AVX2 vector.
//!
//! SAFETY, for every intrinsic here: [`Vector`] is private, and only [`search`] hands out code that
//! uses it, once it has found that the processor has the instructions.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::super::geometry::Geometry;
use super::super::lanes::Lanes;
use super::super::probe::{self, Search};
use super::super::word::{Bits, Word};

pub fn search<W: Word>(geometry: Geometry) -> Option<Search<W>> {
    // Other runs need loops, which are not inlined where the instructions are allowed.
    let suits = W::LIMBS == 1
        && geometry.run() == 4
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    if suits {
        Some(probe::search::<W, Vector>)
    } else {
        None
    }
}

#[derive(Clone, Copy)]
struct Vector(__m256i);

impl Vector {
    #[inline(always)]
    const fn new(lanes: [u64; 4]) -> Self {
        // SAFETY: both types are 32 bytes, for which any content is valid.
        Self(unsafe { transmute::<[u64; 4], __m256i>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u64; 4] {
        // SAFETY: as above.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::new([!0; 4])
    }
}

macro_rules! shift {
    ($operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator<u32> for Vector {
            type Output = Self;

            #[inline(always)]
            #[allow(
                clippy::suspicious_arithmetic_impl,
                reason = "the count wraps at the width of a lane"
            )]
            fn $method(self, by: u32) -> Self {
                let by = Self::new([(by % u64::BITS).into(); 4]);
                Self(unsafe { $intrinsic(self.0, by.0) })
            }
        }
    };
}

shift!(Shl, shl, _mm256_sllv_epi64);
shift!(Shr, shr, _mm256_srlv_epi64);

impl Bits for Vector {
    const ZERO: Self = Self::new([0; 4]);

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn all_if_none(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi64(self.0, Self::ZERO.0) })
    }
}

/// Right only for a word of one limb.
impl<W: Word> Lanes<W> for Vector {
    const COUNT: usize = 4;

    #[inline(always)]
    fn splat(word: W) -> Self {
        Self::new([word.limb(0); 4])
    }

    #[inline(always)]
    fn deal(word: W) -> Self {
        // Lane n drops its n lowest bits: each step drops one in the lanes that add -1.
        let mut rest = Self::splat(word);
        rest = rest & rest.plus(Self::new([0, !0, !0, !0]));
        rest = rest & rest.plus(Self::new([0, 0, !0, !0]));
        rest = rest & rest.plus(Self::new([0, 0, 0, !0]));
        rest ^ rest.without_first()
    }

    #[inline(always)]
    fn load(words: &[W]) -> Self {
        let words = &words[..4];
        Self::new([
            words[0].limb(0),
            words[1].limb(0),
            words[2].limb(0),
            words[3].limb(0),
        ])
    }

    #[inline(always)]
    fn store(self, words: &mut [W]) {
        words[..4].copy_from_slice(&self.lanes().map(W::from_limb));
    }

    #[inline(always)]
    fn union(self) -> W {
        let [a, b, c, d] = self.lanes();
        W::from_limb(a | b | c | d)
    }

    #[inline(always)]
    fn any_lane(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn compiled<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { run(work) }
    }
}
