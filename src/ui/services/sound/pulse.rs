//! Plays sounds through PulseAudio or PipeWire, whose protocol needs no library to build.

use std::io::{Cursor, Read};
use std::sync::mpsc::{Sender, channel};

use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::{Sound, synth};

/// Each sound has a thread and a connection of its own, so that they overlap and none lingers.
pub fn start() -> Sender<Sound> {
    let (send, receive) = channel();
    let _ = std::thread::Builder::new().name("sound".into()).spawn(move || {
        for sound in receive {
            let _ = std::thread::Builder::new().spawn(move || drop(play(sound)));
        }
    });
    send
}

fn play(sound: Sound) -> Result<(), Box<dyn std::error::Error>> {
    let client = Client::from_env(c"Parlour")?;
    let sample_spec =
        SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: synth::RATE };
    let params =
        PlaybackStreamParams { sample_spec, channel_map: ChannelMap::mono(), ..Default::default() };
    let mut bytes =
        Cursor::new(Vec::from_iter(synth::samples(sound).into_iter().flat_map(f32::to_le_bytes)));
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
    tokio::runtime::Builder::new_current_thread().build()?.block_on(async {
        let stream = client.create_playback_stream(params, source.as_playback_source()).await?;
        Ok(stream.play_all().await?)
    })
}
