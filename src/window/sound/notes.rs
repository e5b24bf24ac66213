//! What each event sounds like, as a few struck tones and bursts of noise.

use std::f32::consts::TAU;

use crate::rules::{Bridge, Lane};

// Pitches, in hertz.
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;

/// The seconds that a tone takes to swell. Any quicker would click.
const ATTACK_SECONDS: f32 = 0.005;

/// Something to be heard. It is made from a step that has been taken, so it gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// It drops what the last attempt had still to play, and wakes the speaker for the first note.
    NewAttempt,
    /// It ends all that is playing, and opens no stream to do so.
    Stop,
    /// New glass under the walker, whether or not it will hold.
    Creak,
    Step(Lane),
    /// With the seconds until each part. It has no lane, so that only the right path makes a tune.
    Fall {
        crash: f32,
        splash: f32,
    },
    /// With the seconds until the path's tune and between its notes, and the notes in the last chord.
    Win {
        path: Bridge,
        tune: f32,
        beat: f32,
        chord: usize,
    },
}

/// A sine wave or a band of noise, which swells quickly and dies away to nothing.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    /// Seconds after the cue.
    pub(super) start: f32,
    pub(super) seconds: f32,
    pub(super) volume: f32,
    hertz: f32,
    /// The width of the noise around that pitch, in hertz. It is 0 for a pure tone.
    band: f32,
}

impl Cue {
    pub(super) fn tones(self) -> Vec<Tone> {
        match self {
            Self::NewAttempt | Self::Stop => Vec::new(),
            Self::Creak => creak(),
            Self::Step(lane) => chime(0.0, pitch(lane), 0.36).into(),
            Self::Fall { crash, splash } => [breaking_glass(crash), water(splash)].concat(),
            Self::Win { path, tune, beat, chord } => {
                win(path, chord, |column| tune + beat * column as f32)
            }
        }
    }
}

impl Tone {
    const fn new(start: f32, seconds: f32, volume: f32, hertz: f32, band: f32) -> Self {
        Self { start, seconds, volume, hertz, band }
    }

    /// The wave's height, `time` seconds after it was struck.
    pub(super) fn at(self, time: f32) -> f32 {
        if time <= 0.0 || time >= self.seconds {
            return 0.0;
        }
        let envelope = (time / ATTACK_SECONDS).min(1.0) * (1.0 - time / self.seconds).powi(3);
        // A sine times noise that is low-passed to half of `band` is noise in that band around it.
        let roughness = if self.band == 0.0 { 1.0 } else { noise(time * self.band + self.hertz) };
        self.volume * envelope * roughness * (TAU * self.hertz * time).sin()
    }
}

/// A smooth curve from -1 to 1, with a new random height at each whole number.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small, positive")]
fn noise(at: f32) -> f32 {
    let height = |index: u32| {
        let bits = index.wrapping_mul(0x9E37_79B9);
        (bits ^ bits >> 15).wrapping_mul(0x85EB_CA6B).cast_signed() as f32 / i32::MAX as f32
    };
    let (from, to, part) = (height(at as u32), height(at as u32 + 1), at.fract());
    from + (to - from) * part * part * (3.0 - 2.0 * part)
}

const fn pitch(lane: Lane) -> f32 {
    match lane {
        Lane::Upper => G5,
        Lane::Lower => C5,
    }
}

/// A soft mallet on glass: one pitch, with two overtones that fade sooner.
fn chime(start: f32, hertz: f32, seconds: f32) -> [Tone; 3] {
    [(1.0, 0.17, 1.0), (2.0, 0.035, 0.6), (4.0, 0.015, 0.25)].map(|(multiple, volume, share)| {
        Tone::new(start, seconds * share, volume, hertz * multiple, 0.0)
    })
}

/// Ticks that come faster and higher, as something strained gives a little.
fn creak() -> Vec<Tone> {
    let ticks = (0..12_u8).map(|index| f32::from(index) / 12.0);
    ticks
        .map(|late| {
            Tone::new(0.23 * late.powf(0.75), 0.03, 0.1 + 0.06 * late, 1100.0 + 900.0 * late, 700.0)
        })
        .collect()
}

/// A crack underfoot, then the crash, and splinters that thin out.
fn breaking_glass(crash: f32) -> Vec<Tone> {
    let mut tones = vec![
        Tone::new(0.0, 0.05, 0.22, 3000.0, 4500.0),
        Tone::new(crash, 0.16, 0.16, 190.0, 220.0),
        Tone::new(crash, 0.28, 0.14, 2100.0, 2600.0),
        Tone::new(crash, 0.55, 0.17, 5600.0, 6500.0),
    ];
    tones.extend((0..18_u8).map(|index| {
        // Steps of the golden ratio spread the pitches evenly, with no tune among them.
        let (late, pitch) = (f32::from(index) / 18.0, (f32::from(index) * 0.618_034).fract());
        Tone::new(
            crash + 0.03 + 0.4 * late * late,
            0.08,
            0.06 - 0.035 * late,
            2800.0 + 5200.0 * pitch,
            350.0,
        )
    }));
    tones
}

/// A plop, and the spray after it.
fn water(start: f32) -> Vec<Tone> {
    vec![
        Tone::new(start, 0.14, 0.15, 330.0, 300.0),
        Tone::new(start + 0.02, 0.42, 0.1, 1300.0, 1900.0),
    ]
}

/// The last step, the whole path as a tune, and a rising chord. `time` gives each column's moment.
fn win(path: Bridge, notes: usize, time: impl Fn(usize) -> f32) -> Vec<Tone> {
    let columns = path.length().get();
    let last_step = path.lanes().last().map(|lane| chime(0.0, pitch(lane), 0.36));
    let tune =
        path.lanes().enumerate().map(|(column, lane)| chime(time(column), pitch(lane), 0.26));
    let rising = [C5, E5, G5, 2.0 * C5, 2.0 * E5, 2.0 * G5, 4.0 * C5].into_iter().take(notes);
    let chord = rising.enumerate().map(|(index, hertz)| {
        let seconds = if index + 1 == notes { 0.9 } else { 0.4 };
        chime(time(columns) + 0.15 + 0.09 * index as f32, hertz, seconds)
    });
    last_step.into_iter().chain(tune).chain(chord).flatten().collect()
}
