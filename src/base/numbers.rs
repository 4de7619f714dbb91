//! Numbers as the originals' C libraries read them.

/// The digits and the radix of a decimal, `0x` hexadecimal or `0` octal integer.
pub fn c_digits(word: &str) -> (&str, u32) {
    match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16),
        [b'0', ..] => (word, 8),
        _ => (word, 10),
    }
}
