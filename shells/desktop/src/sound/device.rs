//! Output to the default device through cpal: WASAPI, Core Audio or ALSA.

use std::sync::mpsc::Sender;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
};

use super::stream::{OpenedStream, OutputStream, SampleSource, Signal, get_buffer_frame_count};

const OPEN_TIMEOUT: Duration = Duration::from_secs(2);

impl OutputStream for Stream {
    fn set_paused(&self, is_paused: bool) -> bool {
        if is_paused { self.pause() } else { self.play() }.is_ok()
    }
}

pub(super) fn open_stream(signals: &Sender<Signal>) -> Option<OpenedStream> {
    let device = cpal::default_host().default_output_device()?;
    let default_config = device.default_output_config().ok()?;
    let frame_count = get_buffer_frame_count(default_config.sample_rate());
    let build_stream = match default_config.sample_format() {
        SampleFormat::I16 => build_stream::<i16>,
        SampleFormat::I32 => build_stream::<i32>,
        SampleFormat::U16 => build_stream::<u16>,
        _ => build_stream::<f32>,
    };
    // A device's own buffer size can be seconds long, so it is the last resort.
    [BufferSize::Fixed(frame_count), BufferSize::Fixed(2 * frame_count), BufferSize::Default]
        .into_iter()
        .map(|buffer_size| StreamConfig { buffer_size, ..default_config.config() })
        .find_map(|config| build_stream(&device, config, signals.clone()))
}

fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    signals: Sender<Signal>,
) -> Option<OpenedStream> {
    let (mut source, commands) = SampleSource::new(config.sample_rate, &signals);
    let channel_count = usize::from(config.channels);
    let fill_buffer = move |output: &mut [T], _: &_| {
        source.fill_buffer(output, channel_count, |frame, [left, right]| {
            let levels = if channel_count == 1 { [(left + right) / 2.0; 2] } else { [left, right] };
            frame.fill(T::EQUILIBRIUM);
            frame
                .iter_mut()
                .zip(levels)
                .for_each(|(sample, level)| *sample = T::from_sample(level));
        });
    };
    let handle_error = move |error: cpal::Error| {
        if !matches!(
            error.kind(),
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
        ) {
            _ = signals.send(Signal::Lost);
        }
    };
    let stream =
        device.build_output_stream(config, fill_buffer, handle_error, Some(OPEN_TIMEOUT)).ok()?;
    stream.play().ok()?;
    Some((Box::new(stream), commands))
}
