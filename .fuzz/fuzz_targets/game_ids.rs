#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    xarcade::internals::fuzz::game_ids(bytes, xarcade_fuzz::scratch());
});
