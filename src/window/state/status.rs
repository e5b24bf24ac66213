//! The latest error, or else what just happened.

use super::State;
use super::form::{Field, Mode};
use super::summary::{self, sentences};
use super::view::SidePage;
use crate::profile::Round;
use crate::rules::{Ending, Phase, Question};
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

    pub(super) fn sentence(&self, state: &State) -> String {
        let (words, round) = (state.language().words(), state.profile.round());
        match *self {
            Self::Ready | Self::Nudged(_) => match state.form.mode {
                Mode::Classic | Mode::Magpie => words.ready.to_owned(),
                Mode::Code => words.ready_for_code.to_owned(),
                Mode::Relay => words.ready_for_relay.to_owned(),
            },
            Self::Game | Self::Resumed => {
                round.map(|round| news(words, round, *self == Self::Resumed)).unwrap_or_default()
            }
            Self::Copied => words.copied.to_owned(),
            Self::Pasting => words.pasting.to_owned(),
            Self::Opened(_) => words.escape_goes_back.to_owned(),
            Self::BackAtResult => words.back_at_result.to_owned(),
            Self::RecordsReset => words.records_were_reset.to_owned(),
            Self::SavingAgain => words.saving_again.to_owned(),
            Self::Sound if state.settings().sound => words.sound_on.to_owned(),
            Self::Sound => words.sound_off.to_owned(),
            Self::Zoomed => {
                let at_most = !state.room.can_grow(state.settings().zoom);
                let limit = if at_most { words.zoomed_fully } else { "" };
                sentences([format!("{}: {}%", words.zoom, state.zoom_percent()), limit.to_owned()])
            }
            Self::Refused(refusal @ Refusal::Letter(Question::Lane, _)) => {
                format!("{} {}", words.refusal(refusal), words.arrows_work)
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
pub(crate) fn news(words: &Words, round: &Round, resumed: bool) -> String {
    let game = &round.game;
    let (new, on_the_bank) = (game.moves().is_empty(), game.footprints().next().is_none());
    let mut parts = Vec::new();
    if resumed {
        parts.push(words.resumed.to_owned());
    }
    if game.phase() != Phase::Quit {
        parts.extend(if new {
            summary::date(words, round)
        } else {
            summary::last_step(words, game)
        });
    }
    let slipped = round.score().endings().last() == Some(&Ending::Slip);
    parts.push(match game.phase() {
        Phase::Crossing if new => words.started.to_owned(),
        Phase::Crossing if on_the_bank => (words.retried)(game.attempts()),
        Phase::Crossing => String::new(),
        Phase::Fallen if round.has_magpie() => words.strayed.to_owned(),
        Phase::Fallen if slipped => words.fell_by_slip.to_owned(),
        Phase::Fallen => words.fell_unlucky.to_owned(),
        Phase::Crossed if round.is_perfect_twenty() => words.crossed_twenty.to_owned(),
        Phase::Crossed if round.set_a_record => words.crossed_longest.to_owned(),
        Phase::Crossed => words.crossed.to_owned(),
        Phase::Quit => words.gave_up.to_owned(),
    });
    if round.awaits_magpie() {
        parts.push(words.follow_it.to_owned());
    }
    if new && round.practice {
        parts.push(words.practising.to_owned());
    }
    if let Some(relay) = round.relay() {
        if new {
            parts.push(summary::order(words, relay));
        }
        if game.phase() == Phase::Crossing && (on_the_bank || resumed) {
            parts.push((words.turn)(relay.player(game.attempts())));
        }
    }
    sentences(parts)
}
