//! A kira back end for PulseAudio and PipeWire. kira's own would need ALSA's headers to build.

use std::os::unix::net::UnixStream;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

use super::synthesis::SAMPLE_RATE;

const LATENCY_MILLISECONDS: u32 = 40;
const FRAME_BYTES: usize = 2 * size_of::<f32>();
/// A server that needs no cookie still wants one of this length.
const COOKIE_BYTES: usize = 256;
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Pulse {
    stream: Option<PlaybackStream>,
    client: Client,
}

impl Backend for Pulse {
    type Settings = ();
    type Error = ClientError;

    fn setup(_: (), _: usize) -> Result<(Pulse, u32), ClientError> {
        let socket =
            UnixStream::connect(pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let client = Client::new_unix(c"Twistfall", socket, cookie.or(Some(vec![0; COOKIE_BYTES])))?;
        Ok((Pulse { stream: None, client }, SAMPLE_RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), ClientError> {
        let target_length = SAMPLE_RATE * LATENCY_MILLISECONDS / 1000 * FRAME_BYTES as u32;
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 2,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr { target_length, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let mut samples = Vec::new();
        let fill = move |bytes: &mut [u8]| {
            samples.resize(bytes.len() / FRAME_BYTES * 2, 0.0);
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            for (bytes, sample) in bytes.chunks_exact_mut(size_of::<f32>()).zip(&samples) {
                bytes.copy_from_slice(&sample.to_le_bytes());
            }
            size_of_val(&samples[..])
        };
        let stream = self.client.create_playback_stream(parameters, fill.as_playback_source());
        self.stream = Some(bevy::tasks::block_on(stream)?);
        Ok(())
    }
}
