#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    xarcade::internals::fuzz::resources(bytes, xarcade_fuzz::scratch());
});
