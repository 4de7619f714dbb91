#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    xarcade::internals::fuzz::robot_rules(bytes, xarcade_fuzz::scratch());
});
