//! One voice: its pitch, spectrum and envelope.

use ferrocade_synth::Command;

use crate::studio::*;

#[test]
fn every_wave_is_in_tune_and_as_loud_at_every_sample_rate() {
    for wave in ["pulse", "saw", "triangle", "sine"] {
        let note = layer(&format!("wave = '{wave}', pitch = 'a4', length = 1"));
        let reference = rms(&hear(note.clone(), 0.3));
        for rate in [8_000, 11_025, 44_100, 96_000, 192_000] {
            let frames = record_at(rate, &mut started(rate, note.clone()), 0.3);
            let heard = hertz(&frames[frames.len() / 3..], rate);
            assert!((heard - 440.0).abs() < 0.2, "{wave} at {rate}: {heard} Hz");
            assert!((rms(&frames) / reference - 1.0).abs() < 0.12, "{wave} at {rate}");
        }
    }
}

#[test]
fn saws_and_pulses_barely_alias() {
    // The 13th harmonic of a7 is beyond half the sample rate, and folds back to 2,240 Hz.
    // In a naive wave it would be a 13th as strong as the note.
    for wave in ["saw", "pulse"] {
        let frames = hear(layer(&format!("wave = '{wave}', pitch = 'a7', length = 1")), 0.3);
        assert!(strength(&frames, 2240.0) < strength(&frames, 3520.0) / 1000.0, "{wave}");
    }
}

#[test]
fn a_sine_is_pure_until_it_is_modulated() {
    let overtone = |keys: &str| {
        let frames = hear(layer(&format!("wave = 'sine', pitch = 'a4', length = 1, {keys}")), 0.3);
        strength(&frames, 1320.0) / strength(&frames, 440.0)
    };
    assert!(overtone("pan = 0") < 0.001);
    assert!(overtone("fm = { ratio = 2, depth = 1 }") > 0.2);
    assert!(overtone("drive = 5") > 0.1);
}

#[test]
fn filters_pass_what_they_say() {
    let gain = |pass: &str, pitch: &str| {
        let tone = format!("wave = 'sine', pitch = '{pitch}', length = 1");
        let filtered = format!("{tone}, filter = {{ pass = '{pass}', cutoff = 880 }}");
        rms(&hear(layer(&filtered), 0.2)) / rms(&hear(layer(&tone), 0.2))
    };
    assert!(gain("low", "a2") > 0.95 && gain("low", "a8") < 0.03);
    assert!(gain("high", "a8") > 0.95 && gain("high", "a2") < 0.03);
    assert!(gain("band", "a5") > 0.95 && gain("band", "a2") < 0.25 && gain("band", "a8") < 0.25);
}

#[test]
fn pitch_moves_as_written() {
    let heard = |keys: &str, time: f32| {
        let frames = hear(layer(&format!("wave = 'sine', pitch = 'a5', length = 1, {keys}")), 0.6);
        12.0 * libm::log2f(hertz(between(&frames, time - 0.004, time + 0.004), RATE) / 880.0)
    };
    for (keys, time, semitones) in [
        ("slide = -24", 0.5, -12.0),
        ("bend = { from = 16, time = 0.4 }", 0.2, 2.0),
        ("bend = { from = 16, time = 0.4 }", 0.5, 0.0),
        ("vibrato = { depth = 3, rate = 1 }", 0.25, 3.0),
        ("arpeggio = { semitones = [0, 4, 7], rate = 10 }", 0.55, 7.0),
    ] {
        assert!((heard(keys, time) - semitones).abs() < 0.1, "{keys}: {}", heard(keys, time));
    }
}

#[test]
fn a_note_follows_its_envelope_to_exact_silence() {
    let keys = "wave = 'sine', pitch = 'a6', delay = 0.1, attack = 0.1, decay = 0.1, sustain = 0.25, \
                length = 0.4, release = 0.1";
    let mut synth = started(RATE, layer(keys));
    let frames = record(&mut synth, 0.8);
    let level = |time: f32| peak(between(&frames, time, time + 0.001)) / peak(&frames);
    assert_eq!(level(0.09), 0.0);
    assert!((level(0.15) - 0.5).abs() < 0.03 && level(0.2) > 0.97);
    assert!((level(0.4) - 0.25).abs() < 0.01);
    assert!(level(0.52) > 0.1 && level(0.61) < 0.001);
    assert!(synth.is_silent());
    assert_eq!(peak(&record(&mut synth, 0.1)), 0.0);
}

#[test]
fn a_command_pans_and_transposes() {
    let Command::Play { sound, .. } = layer("wave = 'sine', pitch = 'a4', length = 1") else {
        unreachable!()
    };
    let frames = hear(Command::Play { sound, pan: -1.0, semitones: 12.0 }, 0.2);
    assert!((hertz(&frames, RATE) - 880.0).abs() < 1.0);
    assert!(frames.iter().all(|[_, right]| *right == 0.0));
}

#[test]
fn a_detuned_fm_note_does_not_thump() {
    let keys = "wave = 'sine', pitch = 'a5', detune = 8, fm = { ratio = 1, depth = 2 }";
    let frames = hear(layer(keys), 0.2);
    assert!(strength(between(&frames, 0.0, 0.03), 20.0) < 0.002);
}

#[test]
fn a_lopsided_wave_has_no_dc() {
    let frames = hear(layer("pitch = 'a3', width = 0.1, drive = 10, length = 2"), 1.5);
    let settled = between(&frames, 0.5, 1.5);
    let mean = settled.iter().map(|frame| frame[0]).sum::<f32>() / settled.len() as f32;
    assert!(mean.abs() < rms(settled) / 1000.0, "{mean}");
}
