//! Any text as every number of a pattern.
#![no_main]

libfuzzer_sys::fuzz_target!(|sum: &str| {
    let pattern = format!(
        "<bulletml><action label='top'><fire><direction>{sum}</direction><speed>{sum}</speed><bullet><action>
        <accel><vertical>{sum}</vertical><term>{sum}</term></accel></action></bullet></fire><wait>{sum}</wait>
        </action></bulletml>"
    );
    _ = ferrocade_bulletml::Pattern::compile(pattern.as_bytes()).map(|pattern| pattern.trial());
});
