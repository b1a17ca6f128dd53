//! The synth as its caller sees it: commands in, samples out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::limiter::Limiter;
use crate::music_player::MusicPlayer;
use crate::ramp::Ramp;
use crate::soundboard::Soundboard;
use crate::voice::Placement;
use crate::{BLOCK, Block, SILENCE, Song, Sound};

const VOLUME_SECONDS: f32 = 0.04;
const MAX_SEMITONES: f32 = 96.0;

/// Something for the synth to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Plays a sound effect. The same sound asked for again within 25 ms plays only once.
    Play {
        /// What to play.
        sound: Arc<Sound>,
        /// From -1 (left) to 1 (right).
        pan: f32,
        /// How far to raise its pitch.
        semitones: f32,
    },
    /// Quickly fades out the music, then starts this song, if any, from the top.
    Music(Option<Arc<Song>>),
    /// Holds the music where it is, or lets it go on. A pause outlasts a change of song.
    PauseMusic(bool),
    /// Moves smoothly to new volumes. Both start at 1.
    Volumes {
        /// From 0 to 1.
        music: f32,
        /// From 0 to 1.
        effects: f32,
    },
}

/// Plays music and sound effects. Its samples never leave the range from -1 to 1.
#[derive(Clone, Serialize, Deserialize)]
pub struct Synth {
    rate: f32,
    music_player: MusicPlayer,
    soundboard: Soundboard,
    /// For the music and for the effects: what was asked for, and where the gain has got to.
    volumes: [(f32, Ramp); 2],
    limiter: Limiter,
    block: Block,
    /// How many frames of `block` have been handed out.
    taken: u8,
}

impl Synth {
    /// No synth takes more bytes than this in postcard's format, whatever it is playing.
    pub const MAX_SAVED_BYTES: usize = 512 * 1024;

    /// A silent synth that renders `sample_rate` frames a second.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            rate: sample_rate.clamp(1_000, 768_000) as f32,
            music_player: MusicPlayer::default(),
            soundboard: Soundboard::default(),
            volumes: [(1.0, Ramp::FULL); 2],
            limiter: Limiter::new(),
            block: SILENCE,
            taken: BLOCK as u8,
        }
    }

    /// Carries out a command. Numbers out of range are clamped, and NaN counts as 0.
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Play { sound, pan, semitones } => {
                let pan = within(pan, -1.0, 1.0);
                let semitones = within(semitones, -MAX_SEMITONES, MAX_SEMITONES);
                self.soundboard.play(sound, Placement { pan, semitones });
            }
            Command::Music(song) => self.music_player.change(song, self.rate),
            Command::PauseMusic(paused) => self.music_player.paused = paused,
            Command::Volumes { music, effects } => {
                // With nothing playing there is nothing to smooth, and a muted game must not blip.
                let at_once = self.is_silent();
                for ((target, gain), asked) in self.volumes.iter_mut().zip([music, effects]) {
                    *target = within(asked, 0.0, 1.0);
                    if at_once {
                        *gain = Ramp::from(*target);
                    }
                }
            }
        }
    }

    /// Fills `out` with the next left and right samples. It neither allocates nor frees memory.
    pub fn render(&mut self, out: &mut [[f32; 2]]) {
        for frame in out {
            if usize::from(self.taken) >= BLOCK {
                self.block = self.next_block();
                self.taken = 0;
            }
            *frame = self.block[usize::from(self.taken)];
            self.taken += 1;
        }
    }

    /// Advances by `frame_count` frames without rendering them, hundreds of times faster than
    /// [`render`](Self::render). Songs, sounds and fades reach the same positions. The echo of
    /// the skipped frames is lost, and notes that are still held resume at another phase.
    pub fn skip(&mut self, frame_count: u32) {
        let buffered_count = frame_count.min((BLOCK as u32).saturating_sub(self.taken.into()));
        self.taken += buffered_count as u8;
        let remaining_count = frame_count - buffered_count;
        let block_count = remaining_count / BLOCK as u32;
        if block_count > 0 {
            self.music_player.skip(block_count, self.rate);
            self.soundboard.skip(block_count, self.rate);
            for (target, gain) in &mut self.volumes {
                gain.advance(*target, VOLUME_SECONDS * self.rate, block_count);
            }
            (self.limiter, self.block) = (Limiter::new(), SILENCE);
        }
        let mut partial_block = SILENCE;
        self.render(&mut partial_block[..remaining_count as usize % BLOCK]);
    }

    /// Whether there will be nothing but zeros until the next command.
    pub fn is_silent(&self) -> bool {
        self.music_player.is_silent()
            && self.soundboard.is_silent()
            && self.limiter.is_silent()
            && self.block == SILENCE
    }

    fn next_block(&mut self) -> Block {
        let buses = [self.music_player.render(self.rate), self.soundboard.render(self.rate)];
        let mut mix = SILENCE;
        for ((target, gain), bus) in self.volumes.iter_mut().zip(&buses) {
            gain.mix(*target, VOLUME_SECONDS * self.rate, bus, &mut mix);
        }
        self.limiter.run(mix, self.rate)
    }
}

fn within(value: f32, min: f32, max: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(min, max) }
}
