#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    xarcade::internals::fuzz::shared_recordings(bytes, xarcade_fuzz::scratch());
});
