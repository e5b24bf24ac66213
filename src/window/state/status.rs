//! The latest error, or else what just happened.

use super::State;
use super::form::Field;
use super::summary::{self, sentences};
use super::view::SidePage;
use crate::play::{Fall, Judgement, Label, LatestMove};
use crate::rules::{LetterError, Question};
use crate::save::{Backup, Damage, SIZE_LIMIT, SaveError};
use crate::text::{self, Refusal, Words};

/// Kept as data, not as a sentence, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Ready,
    Nudged(Field),
    /// The game's latest move, or its start.
    Game,
    Resumed,
    Copied,
    Pasting,
    Opened(SidePage),
    BackAtResult,
    RecordsReset,
    SavingAgain,
    Sound,
    Zoomed,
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

    pub(crate) fn sentence(&self, state: &State, judgement: Option<&Judgement>) -> String {
        let words = state.words();
        match *self {
            Self::Ready | Self::Nudged(_) => (words.ready)(state.form.tab).to_owned(),
            Self::Game | Self::Resumed => judgement
                .map(|judgement| describe(state, judgement, *self == Self::Resumed))
                .unwrap_or_default(),
            Self::Copied => words.copied.to_owned(),
            Self::Pasting => words.pasting.to_owned(),
            Self::Opened(_) => words.escape_goes_back.to_owned(),
            Self::BackAtResult => words.back_at_result.to_owned(),
            Self::RecordsReset => words.records_were_reset.to_owned(),
            Self::SavingAgain => words.saving_again.to_owned(),
            Self::Sound if state.settings().sound => words.sound_on.to_owned(),
            Self::Sound => words.sound_off.to_owned(),
            Self::Zoomed => {
                let at_most = !state.zoom_limits.can_grow(state.settings().zoom);
                let limit = if at_most { words.zoomed_fully } else { "" };
                sentences([format!("{}: {}%", words.zoom, state.zoom_percent()), limit.to_owned()])
            }
            Self::Refused(refusal @ Refusal::Letter(question, cause)) => {
                let shift = if cause == LetterError::LowerCase { words.hold_shift } else { "" };
                let arrows = if question == Question::Lane { words.arrows_work } else { "" };
                sentences([words.refusal(refusal), shift.to_owned(), arrows.to_owned()])
            }
            Self::Refused(refusal) => words.refusal(refusal),
            Self::SaveError(ref error) => text::error(&explain(words, error)),
            Self::TooFar { next } => text::error(&(words.too_far)(next + 1)),
        }
    }
}

pub(crate) fn explain(words: &Words, error: &SaveError) -> String {
    let instead = |backup: &Backup| match backup {
        Backup::Opened => words.backup_opened.to_owned(),
        Backup::Missing => words.no_backup.to_owned(),
        Backup::KeptAs(name) => format!("{} {}", (words.backup_kept)(name), words.no_backup),
        Backup::Blocked => words.backup_blocked.to_owned(),
    };
    match error {
        SaveError::Damaged { damage, kept_as, backup } => {
            let place = match damage {
                Damage::Line(line) => &(words.line)(*line),
                Damage::Field(field) => field,
            };
            format!("{} {}", (words.save_damaged)(place, kept_as), instead(backup))
        }
        SaveError::Missing(backup) => format!("{} {}", words.save_missing, instead(backup)),
        SaveError::BackupBlocked => words.backup_blocked.to_owned(),
        SaveError::WrongSettings(paths) => (words.wrong_settings)(&paths.join(", ")),
        SaveError::Newer => words.save_newer.to_owned(),
        SaveError::TooLarge => (words.save_too_large)(SIZE_LIMIT >> 20),
        SaveError::IsFolder => words.save_is_folder.to_owned(),
        SaveError::Changed => words.save_changed.to_owned(),
        SaveError::Locked => words.save_locked.to_owned(),
        SaveError::Unreadable => words.save_unreadable.to_owned(),
        SaveError::Unwritable => words.save_unwritable.to_owned(),
        SaveError::DiskFull => words.disk_full.to_owned(),
        SaveError::WriterDied => words.writer_died.to_owned(),
    }
}

/// The latest move, and whatever else a player who cannot see the window needs to know with it.
fn describe(state: &State, judgement: &Judgement, resumed: bool) -> String {
    let words = state.words();
    let mut parts = Vec::from_iter(resumed.then(|| words.resumed.to_owned()));
    let step = summary::last_step(words, &judgement.game);
    match judgement.latest_move {
        LatestMove::Began => {
            parts.extend(judgement.labels.iter().map(|label| match *label {
                Label::Day(_) => summary::label(state, *label),
                Label::Practice => words.practising.to_owned(),
                Label::Magpie => String::new(),
            }));
            parts.push(words.started.to_owned());
            parts.extend(judgement.turns.as_ref().map(|turns| summary::order(words, turns)));
        }
        LatestMove::Retried => parts.push((words.retried)(judgement.game.attempts())),
        LatestMove::Stepped => parts.push(step),
        LatestMove::Fell(fall @ Fall::Turn { next, .. }) => {
            parts.extend([step, (words.fell)(fall), (words.next_turn)(next) + "."]);
        }
        LatestMove::Fell(fall) => parts.extend([step, (words.fell)(fall)]),
        LatestMove::Crossed(achievement) => {
            parts.extend([step, (words.crossed)(achievement).to_owned()]);
        }
        LatestMove::Quit => parts.push(words.gave_up.to_owned()),
    }
    let begins_turn = matches!(judgement.latest_move, LatestMove::Began | LatestMove::Retried);
    if begins_turn || resumed && judgement.latest_move == LatestMove::Stepped {
        parts.extend(judgement.turns.as_ref().map(|turns| (words.turn)(turns.walking) + "."));
    }
    sentences(parts)
}
