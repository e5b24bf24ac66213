//! What each event in the game sounds like, as a list of tones.

use super::tone::Tone;
use crate::rules::{Bridge, Lane};

// These are the pitches of the C major chord, in hertz.
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;

/// The pitches of a win's closing chord, from the lowest. Doubling a pitch raises it an octave.
const CHORD: [f32; 7] = [C5, E5, G5, 2.0 * C5, 2.0 * E5, 2.0 * G5, 4.0 * C5];

// These are the seconds for which each sort of note rings.
const STEP_SECONDS: f32 = 0.36;
const TUNE_NOTE_SECONDS: f32 = 0.26;
const CHORD_NOTE_SECONDS: f32 = 0.4;
const TOP_NOTE_SECONDS: f32 = 0.9;

/// The extra seconds between a win's tune and its chord.
const PAUSE_BEFORE_CHORD: f32 = 0.15;
/// The seconds between the notes of the chord, which are played one after another.
const CHORD_NOTE_GAP: f32 = 0.09;

/// An event that the sound thread is told of. A cue describes only a step that has already been
/// taken, so it cannot give the path away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// An attempt begins. This is silent, but it cancels the notes that the last attempt had yet to
    /// play, and wakes the device in time for the first step.
    NewAttempt,
    /// All sound must stop. No stream is opened for this cue.
    Stop,
    /// The walker has landed in an untried column. It sounds the same whether the tile holds or
    /// breaks.
    Creak,
    /// A tile has held. Each lane has its own note.
    Step(Lane),
    /// A tile has broken. This has no lane's note, so that only the right path makes a tune.
    Fall {
        /// The seconds until the glass shatters.
        crash: f32,
        /// The seconds until the walker hits the water.
        splash: f32,
    },
    /// The bridge has been crossed. Its path is played back as a tune, which ends in a chord.
    Win {
        path: Bridge,
        /// The seconds until the tune starts.
        tune: f32,
        /// The seconds between the notes of the tune.
        beat: f32,
        /// The number of notes in the chord.
        chord: usize,
    },
}

impl Cue {
    pub(super) fn tones(self) -> Vec<Tone> {
        match self {
            Self::NewAttempt | Self::Stop => Vec::new(),
            Self::Creak => creak(),
            Self::Step(lane) => step(lane),
            Self::Fall { crash, splash } => {
                let mut tones = breaking_glass(crash);
                tones.extend(splinters(crash));
                tones.extend(water(splash));
                tones
            }
            Self::Win { path, tune, beat, chord } => {
                let mut tones = last_step(path);
                tones.extend(path_tune(path, tune, beat));
                let tune_end = tune + beat * path.length().get() as f32;
                tones.extend(rising_chord(tune_end + PAUSE_BEFORE_CHORD, chord));
                tones
            }
        }
    }
}

const fn pitch(lane: Lane) -> f32 {
    match lane {
        Lane::Upper => G5,
        Lane::Lower => C5,
    }
}

/// One note, like a soft mallet on glass. It is a pure tone with two overtones that fade sooner.
fn chime(start: f32, hertz: f32, seconds: f32) -> Vec<Tone> {
    let fundamental = Tone { start, seconds, volume: 0.17, hertz, bandwidth: 0.0 };
    let one_octave_up =
        Tone { seconds: seconds * 0.6, volume: 0.035, hertz: hertz * 2.0, ..fundamental };
    let two_octaves_up =
        Tone { seconds: seconds * 0.25, volume: 0.015, hertz: hertz * 4.0, ..fundamental };
    vec![fundamental, one_octave_up, two_octaves_up]
}

/// The note of a safe step in this lane.
fn step(lane: Lane) -> Vec<Tone> {
    chime(0.0, pitch(lane), STEP_SECONDS)
}

/// The creak of strained glass: a run of ticks that come ever faster, louder and higher.
fn creak() -> Vec<Tone> {
    const TICKS: u8 = 12;
    let mut tones = Vec::new();
    for index in 0..TICKS {
        let progress = f32::from(index) / f32::from(TICKS);
        tones.push(Tone {
            start: 0.23 * progress.powf(0.75),
            seconds: 0.03,
            volume: 0.1 + 0.06 * progress,
            hertz: 1100.0 + 900.0 * progress,
            bandwidth: 700.0,
        });
    }
    tones
}

/// The sound of a tile that cracks at once, and shatters after `crash` seconds.
fn breaking_glass(crash: f32) -> Vec<Tone> {
    let crack = Tone { start: 0.0, seconds: 0.05, volume: 0.22, hertz: 3000.0, bandwidth: 4500.0 };
    let thud = Tone { start: crash, seconds: 0.16, volume: 0.16, hertz: 190.0, bandwidth: 220.0 };
    let smash =
        Tone { start: crash, seconds: 0.28, volume: 0.14, hertz: 2100.0, bandwidth: 2600.0 };
    let hiss = Tone { start: crash, seconds: 0.55, volume: 0.17, hertz: 5600.0, bandwidth: 6500.0 };
    vec![crack, thud, smash, hiss]
}

/// The tinkle of splinters after a tile has shattered. They come ever more rarely and quietly.
fn splinters(crash: f32) -> Vec<Tone> {
    const SPLINTERS: u8 = 18;
    const GOLDEN_RATIO_FRACTION: f32 = 0.618_034;
    let mut tones = Vec::new();
    for index in 0..SPLINTERS {
        let progress = f32::from(index) / f32::from(SPLINTERS);
        // Steps of the golden ratio spread the pitches evenly, with no tune among them.
        let pitch_fraction = (f32::from(index) * GOLDEN_RATIO_FRACTION).fract();
        tones.push(Tone {
            start: crash + 0.03 + 0.4 * progress * progress,
            seconds: 0.08,
            volume: 0.06 - 0.035 * progress,
            hertz: 2800.0 + 5200.0 * pitch_fraction,
            bandwidth: 350.0,
        });
    }
    tones
}

/// The sound of the walker hitting the water after `start` seconds.
fn water(start: f32) -> Vec<Tone> {
    let plop = Tone { start, seconds: 0.14, volume: 0.15, hertz: 330.0, bandwidth: 300.0 };
    let spray =
        Tone { start: start + 0.02, seconds: 0.42, volume: 0.1, hertz: 1300.0, bandwidth: 1900.0 };
    vec![plop, spray]
}

/// The note of the step into the bridge's last column.
fn last_step(path: Bridge) -> Vec<Tone> {
    path.lanes().last().map(step).unwrap_or_default()
}

/// The path as a tune, with the note of one column on each beat.
fn path_tune(path: Bridge, start: f32, beat: f32) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (column, lane) in path.lanes().enumerate() {
        let note_start = start + beat * column as f32;
        tones.extend(chime(note_start, pitch(lane), TUNE_NOTE_SECONDS));
    }
    tones
}

/// The lowest `note_count` notes of [`CHORD`], one after another. The top note rings longest.
fn rising_chord(start: f32, note_count: usize) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (index, hertz) in CHORD.into_iter().take(note_count).enumerate() {
        let note_start = start + CHORD_NOTE_GAP * index as f32;
        let is_top_note = index + 1 == note_count;
        let seconds = if is_top_note { TOP_NOTE_SECONDS } else { CHORD_NOTE_SECONDS };
        tones.extend(chime(note_start, hertz, seconds));
    }
    tones
}
