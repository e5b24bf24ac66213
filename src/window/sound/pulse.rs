//! The player for Linux. It speaks the protocol of PulseAudio, which PipeWire speaks too.

use std::fs;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::Mixer;

const SAMPLE_RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = 4;
/// The sound that the server holds ahead of the speaker: 50 ms.
const BUFFER_BYTES: u32 = SAMPLE_RATE / 20 * SAMPLE_BYTES;
/// A server that says nothing for this long has stalled. An idle one may take two seconds to wake.
const TIMEOUT: Duration = Duration::from_secs(3);

/// The seconds of silence before the stream closes. They let the server play out what it holds,
/// and the server itself keeps a speaker awake for some time after.
const IDLE_SECONDS: f64 = 0.2;

/// Plays until the mixer is quiet, calling `add_cues` as it goes. `None` if the server failed.
pub(super) fn play(add_cues: &mut dyn FnMut(&mut Mixer)) -> Option<()> {
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply =
        server.request(&Command::CreatePlaybackStream(stream_parameters()))?;

    let mut mixer = Mixer::new(SAMPLE_RATE);
    let mut wanted = stream.requested_bytes;
    loop {
        add_cues(&mut mixer);
        if mixer.is_quiet_for(IDLE_SECONDS) {
            return Some(()); // hanging up closes the stream
        }
        let samples =
            (0..wanted.min(SAMPLE_RATE * SAMPLE_BYTES) / SAMPLE_BYTES).map(|_| mixer.next_sample());
        let bytes: Vec<u8> = samples.flat_map(f32::to_le_bytes).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
        }
        wanted = match protocol::read_command_message(&mut server.socket, server.version).ok()? {
            (_, Command::Request(request)) => request.length,
            _ => 0,
        };
    }
}

fn stream_parameters() -> PlaybackStreamParams {
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        socket.set_write_timeout(Some(TIMEOUT)).ok()?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        // A server trusts its own user without a cookie, but still wants one of the right length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: AuthReply = server.request(&Command::Auth(AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);

        let mut client = Props::new();
        client.set(Prop::ApplicationName, c"Bridge Crossing");
        client.set(Prop::MediaRole, c"game");
        let _: SetClientNameReply = server.request(&Command::SetClientName(client))?;
        Some(server)
    }

    fn request<R: CommandReply>(&mut self, command: &Command) -> Option<R> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        protocol::read_reply_message(&mut self.socket, self.version).ok().map(|(_, reply)| reply)
    }
}
