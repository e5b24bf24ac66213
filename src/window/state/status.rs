//! The latest error, or else what just happened.

use super::action::Zoomed;
use super::form::Mode;
use super::summary;
use crate::profile::{Damage, Round, SIZE_LIMIT, SaveError};
use crate::rules::{Footprint, Game, Phase, Question};
use crate::text::{self, Refusal, Words};

/// Kept as data, not as a sentence, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Ready(Mode),
    /// The game's latest move, or its start.
    Game,
    Resumed,
    Copied,
    Records,
    RecordsReset,
    SavingAgain,
    Zoomed(Zoomed),
    Refused(Refusal),
    SaveError(SaveError),
    TooFar {
        next: usize,
    },
}

impl Status {
    pub(crate) const fn is_error(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::SaveError(_) | Self::TooFar { .. })
    }

    pub(crate) fn sentence(&self, words: &Words, round: Option<&Round>) -> String {
        match *self {
            Self::Ready(Mode::Classic) => words.ready.to_owned(),
            Self::Ready(Mode::Code) => words.ready_for_code.to_owned(),
            Self::Ready(Mode::Relay) => words.ready_for_relay.to_owned(),
            Self::Game | Self::Resumed => {
                round.map(|round| news(words, round, *self == Self::Resumed)).unwrap_or_default()
            }
            Self::Copied => words.copied.to_owned(),
            Self::Records => words.showing_records.to_owned(),
            Self::RecordsReset => words.records_were_reset.to_owned(),
            Self::SavingAgain => words.saving_again.to_owned(),
            Self::SaveError(ref error) => text::error(&explain(words, error)),
            Self::Zoomed(Zoomed { percent, fully: false }) => (words.zoomed)(percent),
            Self::Zoomed(Zoomed { percent, fully: true }) => (words.zoomed_fully)(percent),
            Self::Refused(refusal @ Refusal::Letter(Question::Lane, _)) => {
                format!("{} {}", words.refusal(refusal), words.arrows_work)
            }
            Self::Refused(refusal) => words.refusal(refusal),
            Self::TooFar { next } => text::error(&(words.too_far)(next + 1)),
        }
    }
}

pub(crate) fn explain(words: &Words, error: &SaveError) -> String {
    match error {
        SaveError::Damaged { damage: Damage::Line(line), copy } => {
            (words.save_damaged)(&(words.line)(*line), copy)
        }
        SaveError::Damaged { damage: Damage::Field(field), copy } => {
            (words.save_damaged)(field, copy)
        }
        SaveError::SaverDied => words.saver_died.to_owned(),
        SaveError::Newer => words.save_newer.to_owned(),
        SaveError::TooLarge => (words.save_too_large)(SIZE_LIMIT >> 20),
        SaveError::Locked => words.save_locked.to_owned(),
        SaveError::Unreadable => words.save_unreadable.to_owned(),
        SaveError::Unwritable => words.save_unwritable.to_owned(),
        SaveError::DiskFull => words.disk_full.to_owned(),
    }
}

/// The latest move, and whatever else a player who cannot see the window needs to know with it.
fn news(words: &Words, round: &Round, resumed: bool) -> String {
    let game = &round.game;
    let (new, on_the_bank) = (game.moves().is_empty(), game.footprints().next().is_none());
    let relay = round.relay().filter(|_| !game.is_over());
    let turn = relay.filter(|_| on_the_bank || resumed && game.phase() == Phase::Crossing);
    let sentences = [
        resumed.then(|| words.resumed.to_owned()),
        summary::date(words, round).filter(|_| new),
        Some(latest_move(words, game)),
        (new && round.practice).then(|| words.practising.to_owned()),
        relay.filter(|_| new).map(|relay| summary::order(words, relay)),
        turn.map(|relay| (words.turn)(relay.player(game.attempts()))),
        summary::winner(words, round).filter(|_| game.is_over()),
    ];
    let join = |told: String, next: String| format!("{}. {next}", told.trim_end_matches('.'));
    sentences.into_iter().flatten().reduce(join).unwrap_or_default()
}

fn latest_move(words: &Words, game: &Game) -> String {
    let attempts = game.attempts();
    let step =
        |step: Footprint| format!("{}: {}", (words.tile)(step.column + 1, step.lane), step.mark());
    match (game.phase(), game.footprints().last().map(step)) {
        (_, None) if attempts == 1 => (words.started)(game.bridge().length().get()),
        (_, None) => (words.retried)(attempts),
        (Phase::Crossing, Some(step)) => step,
        (Phase::Fallen, Some(step)) => format!("{step}. {}", words.fell),
        (Phase::Crossed, Some(step)) => format!("{step}. {}", (words.crossed)(attempts)),
        (Phase::Quit, _) => (words.gave_up)(attempts),
    }
}
