//! What the sound thread and an audio backend know of each other.

use std::sync::mpsc::{Receiver, Sender, SyncSender, sync_channel};

use ferrocade_engine::synth::{Command, Synth};

/// About 10 ms at 44.1 or 48 kHz.
const BUFFER_FRAME_COUNT: usize = 512;
const MAX_QUEUED_COMMANDS: usize = 1024;
const SILENT_SECONDS_BEFORE_SLEEP: usize = 1;

/// A message to the thread that owns the stream.
pub(super) enum Signal {
    Lost,
    Silent,
    MaySleep(bool),
}

/// A playing stream, and the queue of its synthesiser.
pub(super) type OpenedStream = (Box<dyn OutputStream>, SyncSender<Command>);

pub(super) trait OutputStream {
    /// Returns whether it succeeded.
    fn set_paused(&self, is_paused: bool) -> bool;

    /// Polled during playback, for a backend that does not send [`Signal::Lost`].
    fn is_lost(&self) -> bool {
        false
    }
}

/// How many frames make about 10 ms at `sample_rate`.
pub(super) fn get_buffer_frame_count(sample_rate: u32) -> u32 {
    BUFFER_FRAME_COUNT as u32 * (sample_rate / 44_100).max(1)
}

/// The synthesiser, as a backend's callback runs it.
pub(super) struct SampleSource {
    synth: Synth,
    commands: Receiver<Command>,
    signals: Sender<Signal>,
    sample_rate: u32,
    silent_frame_count: usize,
}

impl SampleSource {
    pub fn new(sample_rate: u32, signals: &Sender<Signal>) -> (Self, SyncSender<Command>) {
        let (sender, commands) = sync_channel(MAX_QUEUED_COMMANDS);
        let (synth, signals) = (Synth::new(sample_rate), signals.clone());
        (Self { synth, commands, signals, sample_rate, silent_frame_count: 0 }, sender)
    }

    /// Fills `output`, whose frames are `frame_length` elements long. `write_frame` is given each
    /// frame, with its left and right samples.
    pub fn fill_buffer<T>(
        &mut self,
        output: &mut [T],
        frame_length: usize,
        write_frame: impl Fn(&mut [T], [f32; 2]),
    ) {
        self.commands.try_iter().for_each(|command| self.synth.apply(command));
        self.silent_frame_count = match self.synth.is_silent() {
            true => self.silent_frame_count + output.len() / frame_length,
            false => 0,
        };
        if self.silent_frame_count > SILENT_SECONDS_BEFORE_SLEEP * self.sample_rate as usize {
            self.silent_frame_count = 0;
            _ = self.signals.send(Signal::Silent);
        }
        let mut stereo = [[0.0; 2]; BUFFER_FRAME_COUNT];
        for chunk in output.chunks_mut(BUFFER_FRAME_COUNT * frame_length) {
            self.synth.render(&mut stereo[..chunk.len() / frame_length]);
            for (frame, &samples) in chunk.chunks_exact_mut(frame_length).zip(&stereo) {
                write_frame(frame, samples);
            }
        }
    }
}
