//! A sound server for the private desktop. Its only speaker is a recording.

use std::fs::{self, File};

use crate::desktop::{Desktop, Process, until};

const RATE: usize = 48_000;

pub(crate) struct Speaker<'a> {
    desktop: &'a Desktop,
    _server: Process,
}

impl<'a> Speaker<'a> {
    pub(crate) fn start(desktop: &'a Desktop) -> Self {
        let mut server = desktop.command("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix"]);
        server.args(["-L", "module-null-sink sink_name=speaker norewinds=1"]);
        let speaker = Self { desktop, _server: Process::start(&mut server) };
        until("the sound server", || speaker.has_any("sinks"));
        speaker
    }

    pub(crate) fn has_stream(&self) -> bool {
        self.has_any("sink-inputs")
    }

    /// The pitch in hertz of the note that `action` plays. It waits for the note's stream to close.
    pub(crate) fn pitch_of(&self, action: impl FnOnce()) -> usize {
        let tape = self.desktop.path("tape");
        let mut recorder = self.desktop.command("parec");
        recorder.args(["--device=speaker.monitor", "--format=s16le", "--channels=1"]);
        recorder.args([&format!("--rate={RATE}"), "--latency-msec=10"]);
        let _recorder = Process::start(recorder.stdout(File::create(&tape).unwrap()));
        let samples = || -> Vec<i16> {
            let bytes = fs::read(&tape).unwrap();
            bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
        };

        until("the recording", || !samples().is_empty());
        action();
        until("a sound", || samples().iter().any(|sample| *sample != 0));
        until("the stream to close", || !self.has_stream());

        // The commonest wavelength, which a gap in the recording does not change.
        let samples = samples();
        let rises: Vec<usize> =
            (1..samples.len()).filter(|&at| samples[at - 1] < 0 && samples[at] >= 0).collect();
        let mut wavelengths: Vec<usize> = rises.windows(2).map(|pair| pair[1] - pair[0]).collect();
        wavelengths.sort_unstable();
        RATE / wavelengths[wavelengths.len() / 2]
    }

    fn has_any(&self, kind: &str) -> bool {
        let listed = self.desktop.command("pactl").args(["list", "short", kind]).output().unwrap();
        !listed.stdout.is_empty()
    }
}
