//! What each event sounds like, as a few struck tones.

use std::f32::consts::TAU;

use crate::profile::Round;
use crate::rules::{Lane, Phase};

// Pitches, in hertz.
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const C6: f32 = 2.0 * C5;
const E6: f32 = 2.0 * E5;
const G6: f32 = 2.0 * G5;

/// The seconds that a tone takes to swell. Any quicker would click.
const ATTACK: f32 = 0.005;

/// Something to be heard. It is made from a step that has been taken, so it gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// Wakes the speaker when a game starts, so that it is ready for the first note.
    Silence,
    Step(Lane),
    /// It has no lane, so that only the right path ever makes a tune.
    Fall,
    Win {
        last_step: Lane,
        perfect: bool,
    },
}

/// A sine wave that swells quickly and dies away to nothing.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    /// Seconds after the cue.
    pub(super) start: f32,
    pub(super) seconds: f32,
    hertz: f32,
    volume: f32,
}

impl Cue {
    /// The sound of a game's latest move, if that was a step.
    pub(crate) fn of(round: &Round) -> Option<Self> {
        let game = &round.game;
        let lane = game.footprints().last()?.lane;
        match game.phase() {
            Phase::Crossing => Some(Self::Step(lane)),
            Phase::Fallen => Some(Self::Fall),
            Phase::Crossed => Some(Self::Win { last_step: lane, perfect: round.is_perfect() }),
            Phase::Quit => None,
        }
    }

    pub(super) fn tones(self) -> Vec<Tone> {
        match self {
            Self::Silence => Vec::new(),
            Self::Step(Lane::Upper) => chime(0.0, G5, 0.36).into(),
            Self::Step(Lane::Lower) => chime(0.0, C5, 0.36).into(),
            Self::Fall => breaking_glass(),
            Self::Win { last_step, perfect } => {
                [Self::Step(last_step).tones(), fanfare(perfect)].concat()
            }
        }
    }
}

impl Tone {
    /// The wave's height, `time` seconds after it was struck.
    pub(super) fn at(self, time: f32) -> f32 {
        let left = (1.0 - time / self.seconds).clamp(0.0, 1.0);
        let swell = (time / ATTACK).clamp(0.0, 1.0);
        self.volume * swell * left.powi(3) * (TAU * self.hertz * time).sin()
    }
}

/// A soft mallet on glass: one pitch, with two overtones that fade sooner.
fn chime(start: f32, hertz: f32, seconds: f32) -> [Tone; 3] {
    [(1.0, 0.17, 1.0), (2.0, 0.035, 0.6), (4.0, 0.015, 0.25)].map(|(multiple, volume, share)| {
        Tone { start, seconds: seconds * share, hertz: hertz * multiple, volume }
    })
}

/// A dull knock and a crack underfoot, then a shower of splinters that thins out.
fn breaking_glass() -> Vec<Tone> {
    let knock = Tone { start: 0.0, seconds: 0.14, hertz: 165.0, volume: 0.13 };
    let crack = [1870.0, 2630.0, 3410.0, 4480.0].map(|hertz| Tone {
        start: 0.0,
        seconds: 0.05,
        hertz,
        volume: 0.03,
    });
    let splinters = (0..30_u8).map(|index| {
        let late = f32::from(index) / 30.0;
        // Steps of the golden ratio spread the pitches evenly, with no tune among them.
        let pitch = (f32::from(index) * 0.618_034).fract();
        Tone {
            start: 0.17 + 0.42 * late.powi(2),
            seconds: 0.07 + 0.1 * (1.0 - pitch),
            hertz: 1900.0 + 3900.0 * pitch,
            volume: 0.034 - 0.022 * late,
        }
    });
    [knock].into_iter().chain(crack).chain(splinters).collect()
}

/// A rising chord. A perfect memory climbs two notes higher.
fn fanfare(perfect: bool) -> Vec<Tone> {
    let phrase = &[C5, E5, G5, C6, E6, G6][..if perfect { 6 } else { 4 }];
    let notes = phrase.iter().enumerate().flat_map(|(index, &hertz)| {
        let seconds = if index + 1 == phrase.len() { 0.9 } else { 0.4 };
        chime(0.32 + 0.11 * index as f32, hertz, seconds)
    });
    notes.collect()
}
