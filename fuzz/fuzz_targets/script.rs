//! Any text as `--keys`.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = text
        .parse::<ferrocade_engine::Script>()
        .map(|script| script.pads().take(100).count())
        .map_err(|error| error.to_string());
});
