#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    xarcade::internals::fuzz::peer(bytes, xarcade_fuzz::scratch());
});
