//! Output to PulseAudio or PipeWire. cpal's own backend has a fixed name, `cpal-pulseaudio-PID`,
//! which mixers show, and under which the server cannot remember a volume.

use std::fs;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Sender;
use std::time::Duration;

use futures::executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::stream::{OpenedStream, OutputStream, SampleSource, Signal, get_buffer_frame_count};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(2);
const FRAME_BYTES: usize = size_of::<[f32; 2]>();

pub(super) struct Connection {
    client: Client,
    socket: UnixStream,
}

impl Connection {
    /// `None` if no server answers.
    pub fn open() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(HANDSHAKE_TIMEOUT)).ok()?;
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let client = Client::new_unix(c"Ferrocade", socket.try_clone().ok()?, cookie).ok()?;
        Some(Self { client, socket })
    }

    pub fn open_stream(self, signals: &Sender<Signal>) -> Option<OpenedStream> {
        let sink = block_on(self.client.sink_info_by_name(DEFAULT_SINK.into())).ok()?;
        let sample_rate = sink.sample_spec.sample_rate;
        let (mut source, commands) = SampleSource::new(sample_rate, signals);
        let fill_buffer = move |output: &mut [u8]| {
            source.fill_buffer(output, FRAME_BYTES, |frame, samples| {
                frame.copy_from_slice(samples.map(f32::to_le_bytes).as_flattened());
            });
            output.len()
        };
        let (parameters, source) =
            (create_parameters(sample_rate), fill_buffer.as_playback_source());
        let stream = block_on(self.client.create_playback_stream(parameters, source)).ok()?;
        Some((Box::new(PulseStream { stream, _connection: self }), commands))
    }
}

impl Drop for Connection {
    /// Dropping a client does not wake its thread, which would keep the connection open.
    fn drop(&mut self) {
        _ = self.socket.shutdown(Shutdown::Both);
    }
}

fn create_parameters(sample_rate: u32) -> PlaybackStreamParams {
    let buffer_bytes = get_buffer_frame_count(sample_rate) * FRAME_BYTES as u32;
    let mut props = Props::new();
    props.set(Prop::ApplicationIconName, c"ferrocade");
    props.set(Prop::MediaName, c"Music and effects");
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            max_length: 2 * buffer_bytes,
            target_length: 2 * buffer_bytes,
            minimum_request_length: buffer_bytes,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

struct PulseStream {
    stream: PlaybackStream,
    _connection: Connection,
}

impl OutputStream for PulseStream {
    fn set_paused(&self, is_paused: bool) -> bool {
        if is_paused { block_on(self.stream.cork()) } else { block_on(self.stream.uncork()) }
            .is_ok()
    }

    /// The client ignores the server's notice that it has killed a stream, but a query then fails.
    fn is_lost(&self) -> bool {
        block_on(self.stream.timing_info()).is_err()
    }
}
