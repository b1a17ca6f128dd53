//! The synthesiser as a module of its own, which `page/worklet.js` runs on the audio thread.
//!
//! Only commands cross between threads, never samples. So a late frame cannot starve the
//! speaker, and the page needs no shared memory, nor the headers that go with it.

#![allow(unsafe_code, reason = "exports need fixed names, and nothing else in the module has them")]

use std::cell::RefCell;

use ferrocade_synth::{Command, Synth};

thread_local! {
    static SYNTH: RefCell<Synth> = RefCell::new(Synth::new(48_000));
    static COMMANDS: RefCell<Vec<u8>> = RefCell::default();
    static SAMPLES: RefCell<Vec<[f32; 2]>> = RefCell::default();
}

/// Starts afresh at the speaker's sample rate.
#[unsafe(no_mangle)]
pub extern "C" fn start(sample_rate: u32) {
    SYNTH.set(Synth::new(sample_rate));
}

/// Makes room for a list of commands in postcard's format, and says where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    COMMANDS.set(vec![0; length]);
    COMMANDS.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

/// Carries out the commands that were written.
#[unsafe(no_mangle)]
pub extern "C" fn apply() {
    let commands: Vec<Command> = postcard::from_bytes(&COMMANDS.take()).unwrap_or_default();
    SYNTH.with_borrow_mut(|synth| commands.into_iter().for_each(|command| synth.apply(command)));
}

/// Renders this many pairs of left and right samples, and says where they are.
#[unsafe(no_mangle)]
pub extern "C" fn render(frames: usize) -> *const [f32; 2] {
    SAMPLES.with_borrow_mut(|samples| {
        samples.resize(frames, [0.0; 2]);
        SYNTH.with_borrow_mut(|synth| synth.render(samples));
        samples.as_ptr()
    })
}
