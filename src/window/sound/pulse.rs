//! Sound output on Linux. It speaks the protocol of PulseAudio, which PipeWire speaks too.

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
/// The size of one sample, which is an `f32`.
const SAMPLE_BYTES: u32 = 4;
const BYTES_PER_SECOND: u32 = SAMPLE_RATE * SAMPLE_BYTES;
/// The amount of sound that the server holds ahead of the speaker: 50 ms.
const BUFFER_BYTES: u32 = BYTES_PER_SECOND / 20;
/// The length of the secret by which a server recognises a client.
const COOKIE_BYTES: usize = 256;
/// A server that says nothing for this long has stalled. An idle one may take two seconds to wake.
const TIMEOUT: Duration = Duration::from_secs(3);

/// The seconds of silence before the stream closes, in which the server plays out what it holds.
/// They can be few, because the server itself keeps a speaker awake for some time afterwards.
const IDLE_SECONDS: f64 = 0.2;

/// Opens a stream, and plays until the mixer is quiet. It calls `add_cues` again and again, so that
/// new cues can join in. It returns `None` if the server failed.
pub(super) fn play(add_cues: &mut dyn FnMut(&mut Mixer)) -> Option<()> {
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply =
        server.request(&Command::CreatePlaybackStream(stream_parameters()))?;

    let mut mixer = Mixer::new(SAMPLE_RATE);
    let mut requested_bytes = stream.requested_bytes;
    loop {
        add_cues(&mut mixer);
        if mixer.is_quiet_for(IDLE_SECONDS) {
            // Dropping the connection closes the stream.
            return Some(());
        }
        let bytes = next_bytes(&mut mixer, requested_bytes);
        if !bytes.is_empty() {
            server.send_samples(stream.channel, &bytes)?;
        }
        requested_bytes = server.wait_for_request()?;
    }
}

/// Takes as many samples from the mixer as the server has asked for, but at most a second's worth.
fn next_bytes(mixer: &mut Mixer, requested_bytes: u32) -> Vec<u8> {
    let sample_count = requested_bytes.min(BYTES_PER_SECOND) / SAMPLE_BYTES;
    let mut bytes = Vec::new();
    for _ in 0..sample_count {
        bytes.extend(mixer.next_sample().to_le_bytes());
    }
    bytes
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

/// A connection to the sound server. Each method returns `None` if the connection has failed.
struct Server {
    socket: BufReader<UnixStream>,
    /// The newest version of the protocol that both sides speak.
    version: u16,
}

impl Server {
    fn connect() -> Option<Self> {
        let socket_path = pulseaudio::socket_path_from_env()?;
        let socket = UnixStream::connect(socket_path).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        socket.set_write_timeout(Some(TIMEOUT)).ok()?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        server.authenticate()?;
        server.send_client_name()?;
        Some(server)
    }

    /// Logs in, and agrees with the server on a version of the protocol.
    fn authenticate(&mut self) -> Option<()> {
        // A server trusts its own user without a cookie, but still wants one of the right length.
        let stored_cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let cookie = stored_cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
        let parameters = AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        let reply: AuthReply = self.request(&Command::Auth(parameters))?;
        self.version = self.version.min(reply.version);
        Some(())
    }

    /// Tells the server the name under which a desktop's volume controls list the game.
    fn send_client_name(&mut self) -> Option<SetClientNameReply> {
        let mut properties = Props::new();
        properties.set(Prop::ApplicationName, c"Bridge Crossing");
        properties.set(Prop::MediaRole, c"game");
        self.request(&Command::SetClientName(properties))
    }

    /// Sends a command, and waits for its reply.
    fn request<R: CommandReply>(&mut self, command: &Command) -> Option<R> {
        // Only one command is under way at a time, so they can all have the same number.
        let sequence_number = 0;
        let socket = self.socket.get_mut();
        protocol::write_command_message(socket, sequence_number, command, self.version).ok()?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version).ok()?;
        Some(reply)
    }

    fn send_samples(&mut self, channel: u32, bytes: &[u8]) -> Option<()> {
        let seek_offset = 0;
        protocol::write_memblock(self.socket.get_mut(), channel, bytes, seek_offset).ok()
    }

    /// Waits for the server's next message, and returns the number of bytes of sound that it asks
    /// for. That is 0 if the message is about something else.
    fn wait_for_request(&mut self) -> Option<u32> {
        let (_, command) = protocol::read_command_message(&mut self.socket, self.version).ok()?;
        match command {
            Command::Request(request) => Some(request.length),
            _ => Some(0),
        }
    }
}
