//! The latest error, or else what just happened.

use super::action::Field;
use crate::profile::Zoom;
use crate::rules::{Footprint, Game, Phase, Question};
use crate::text::{self, Refusal, Words};

/// Kept as data, not as a sentence, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Ready,
    /// The game's latest move, or its start.
    Game,
    Zoomed(Zoom),
    ZoomedFully(Zoom),
    Refused(Refusal),
    LongText,
    TooFar {
        next: usize,
    },
}

impl Status {
    pub(super) const fn is_error(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::LongText | Self::TooFar { .. })
    }

    pub(super) fn sentence(&self, words: &Words, game: Option<&Game>) -> String {
        match *self {
            Self::Ready => words.ready.to_owned(),
            Self::Game => game.map(|game| latest_move(words, game)).unwrap_or_default(),
            Self::Zoomed(zoom) => (words.zoomed)(zoom.percent()),
            Self::ZoomedFully(zoom) => (words.zoomed_fully)(zoom.percent()),
            Self::Refused(refusal @ Refusal::Letter(Question::Lane, _)) => {
                format!("{} {}", words.refusal(refusal), words.arrows_work)
            }
            Self::Refused(refusal) => words.refusal(refusal),
            Self::LongText => text::error(&(words.long_text)(Field::LIMIT)),
            Self::TooFar { next } => text::error(&(words.too_far)(next + 1)),
        }
    }
}

fn latest_move(words: &Words, game: &Game) -> String {
    let attempts = game.attempts();
    let step = |it: Footprint| format!("{}: {}", (words.tile)(it.column + 1, it.lane), it.mark());
    match (game.phase(), game.footprints().last().map(step)) {
        (_, None) if attempts == 1 => (words.started)(game.bridge().length().get()),
        (_, None) => (words.retried)(attempts),
        (Phase::Crossing, Some(step)) => step,
        (Phase::Fallen, Some(step)) => format!("{step}. {}", words.fell),
        (Phase::Crossed, Some(step)) => format!("{step}. {}", (words.crossed)(attempts)),
        (Phase::Quit, _) => (words.gave_up)(attempts),
    }
}
