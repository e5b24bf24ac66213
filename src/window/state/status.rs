//! What the status line says: the latest error, or else what just happened.

use super::State;
use super::form::Field;
use super::summary::{self, sentences};
use super::view::SidePage;
use crate::play::{Fall, Judgement, Label, LatestMove};
use crate::rules::{LetterError, Question};
use crate::save::{Backup, Damage, MEBIBYTE, SIZE_LIMIT, SaveError};
use crate::text::{self, Refusal, Words};

/// A status is kept as data, and not as a sentence, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// The start screen is waiting for its form to be filled in.
    Ready,
    /// The same, just after − or + has changed this field.
    Nudged(Field),
    /// A game has begun, or a move has been made in it.
    Game,
    /// An unfinished game has been opened again.
    Resumed,
    /// A day's game has been left for later.
    KeptForLater,
    Copied,
    Pasting,
    Opened(SidePage),
    /// A button has turned the calendar to another month.
    MonthTurned,
    BackAtResult,
    RecordsReset,
    SavingAgain,
    SoundToggled,
    Zoomed,
    Refused(Refusal),
    SaveError(SaveError),
    /// A tile was clicked beyond the next column, which is counted from 0.
    TooFar {
        next: usize,
    },
}

impl Status {
    pub(crate) const fn is_error(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::SaveError(_) | Self::TooFar { .. })
    }

    /// The status in words. `judgement` is that of the game as the player sees it at this instant.
    pub(crate) fn sentence(&self, state: &State, judgement: Option<&Judgement>) -> String {
        let words = state.words();
        match *self {
            Self::Ready | Self::Nudged(_) => (words.ready)(state.form.tab).to_owned(),
            Self::Game => judgement.map(|game| latest_move(state, game)).unwrap_or_default(),
            Self::Resumed => judgement.map(|game| resumed(state, game)).unwrap_or_default(),
            Self::Copied => words.copied.to_owned(),
            Self::Pasting => words.pasting.to_owned(),
            Self::KeptForLater => words.kept_for_later.to_owned(),
            Self::Opened(SidePage::Calendar) | Self::MonthTurned => words.calendar_keys.to_owned(),
            Self::Opened(SidePage::Records | SidePage::Help) => words.escape_goes_back.to_owned(),
            Self::BackAtResult => words.back_at_result.to_owned(),
            Self::RecordsReset => words.records_were_reset.to_owned(),
            Self::SavingAgain => words.saving_again.to_owned(),
            Self::SoundToggled if state.settings().sound => words.sound_on.to_owned(),
            Self::SoundToggled => words.sound_off.to_owned(),
            Self::Zoomed => zoom(state),
            Self::Refused(Refusal::Letter(question, cause)) => {
                refused_letter(state, question, cause)
            }
            Self::Refused(refusal) => words.refusal(refusal),
            Self::SaveError(ref error) => text::error(&explain(words, error)),
            Self::TooFar { next } => text::error(&(words.too_far)(next + 1)),
        }
    }
}

fn zoom(state: &State) -> String {
    let words = state.words();
    let mut parts = vec![format!("{}: {}%", words.zoom, state.zoom_percent())];
    if !state.zoom_limits.can_grow(state.settings().zoom) {
        parts.push(words.zoomed_fully.to_owned());
    }
    sentences(parts)
}

/// The console's error for a letter, followed by advice that only applies in the window.
fn refused_letter(state: &State, question: Question, cause: LetterError) -> String {
    let words = state.words();
    // A day's fall dialog calls Q "Give up".
    let error = if question == Question::Retry && state.can_keep_for_later() {
        text::error(&(words.bad_letter)(cause, words.give_up_choices))
    } else {
        words.refusal(Refusal::Letter(question, cause))
    };
    let mut parts = vec![error];
    if cause == LetterError::LowerCase {
        parts.push(words.hold_shift.to_owned());
    }
    if question == Question::Lane {
        parts.push(words.arrows_work.to_owned());
    }
    sentences(parts)
}

/// What is wrong with the save, and what the player can do about it.
pub(crate) fn explain(words: &Words, error: &SaveError) -> String {
    let opened_instead = |backup: &Backup| match backup {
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
            format!("{} {}", (words.save_damaged)(place, kept_as), opened_instead(backup))
        }
        SaveError::Missing(backup) => format!("{} {}", words.save_missing, opened_instead(backup)),
        SaveError::BackupBlocked => words.backup_blocked.to_owned(),
        SaveError::WrongSettings(paths) => (words.wrong_settings)(&paths.join(", ")),
        SaveError::Newer => words.save_newer.to_owned(),
        SaveError::TooLarge => (words.save_too_large)(SIZE_LIMIT / MEBIBYTE),
        SaveError::IsFolder => words.save_is_folder.to_owned(),
        SaveError::Changed => words.save_changed.to_owned(),
        SaveError::Locked => words.save_locked.to_owned(),
        SaveError::Unreadable => words.save_unreadable.to_owned(),
        SaveError::Unwritable => words.save_unwritable.to_owned(),
        SaveError::DiskFull => words.disk_full.to_owned(),
        SaveError::WriterDied => words.writer_died.to_owned(),
    }
}

fn resumed(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let mut parts = vec![words.resumed.to_owned(), latest_move(state, judgement)];
    // Every other move names the player by itself.
    if judgement.latest_move == LatestMove::Stepped {
        parts.extend(whose_turn(words, judgement));
    }
    sentences(parts)
}

/// The latest move, and whatever else a player who cannot see the window needs to know with it.
fn latest_move(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let step = summary::last_step(words, &judgement.game);
    match judgement.latest_move {
        LatestMove::Began => beginning(state, judgement),
        LatestMove::Retried => {
            let mut parts = vec![(words.retried)(judgement.game.attempts())];
            parts.extend(whose_turn(words, judgement));
            if state.is_first_classic_game() {
                parts.push(words.gold_line.to_owned());
            }
            sentences(parts)
        }
        LatestMove::Stepped => step,
        LatestMove::Fell(fall @ Fall::EndOfTurn { next, .. }) => {
            sentences([step, (words.fell)(fall), (words.next_turn)(next) + "."])
        }
        LatestMove::Fell(fall) => sentences([step, (words.fell)(fall)]),
        LatestMove::Crossed(achievement) => {
            sentences([step, (words.crossed)(achievement).to_owned()])
        }
        LatestMove::Quit => words.gave_up.to_owned(),
    }
}

fn beginning(state: &State, judgement: &Judgement) -> String {
    let words = state.words();
    let mut parts = Vec::new();
    for &label in &judgement.labels {
        match label {
            Label::Day(_) => parts.push(summary::label(state, label)),
            Label::Practice => parts.push(words.practising.to_owned()),
            Label::Magpie => {}
        }
    }
    parts.push(words.started.to_owned());
    parts.extend(whose_turn(words, judgement));
    if let Some(turns) = &judgement.turns {
        parts.push(summary::order(words, turns));
    }
    sentences(parts)
}

/// `None` outside a relay.
fn whose_turn(words: &Words, judgement: &Judgement) -> Option<String> {
    let turns = judgement.turns.as_ref()?;
    Some((words.turn)(turns.current_player) + ".")
}
