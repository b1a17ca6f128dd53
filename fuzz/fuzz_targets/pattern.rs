//! Any bytes as a BulletML file, through the trial that `check` runs.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = ferrocade_bulletml::Pattern::compile(bytes).map(|pattern| pattern.trial());
});
