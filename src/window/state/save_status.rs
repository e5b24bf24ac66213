//! What the status line says about the save.

use super::summary::sentences;
use crate::save::{
    Damage, Fault, FileError, MEBIBYTE, Opening, SIZE_LIMIT, SaveError, Saving, Source,
};
use crate::text::Words;

/// What was wrong at start-up, which copy opened, what was added to it, and what was kept.
pub(super) fn opening(words: &Words, opening: &Opening) -> String {
    let mut parts = Vec::new();
    parts.extend(opening.fault.as_ref().map(|fault| describe_fault(words, fault)));
    if !opening.damaged_copies.is_empty() {
        parts.push((words.damaged_copy_kept)(&opening.damaged_copies.join(", ")));
    }

    let save_did_not_open = matches!(opening.fault, Some(Fault::Missing | Fault::Damaged(_)));
    match opening.source {
        Source::Save => {}
        Source::OtherCopy if save_did_not_open => parts.push(words.backup_opened.to_owned()),
        Source::OtherCopy => parts.push(words.fuller_copy_opened.to_owned()),
        Source::Nothing => parts.push(words.no_backup.to_owned()),
    }
    if opening.added_days > 0 {
        parts.push((words.days_added)(opening.added_days));
    }
    if !opening.other_copies.is_empty() {
        parts.push((words.other_games_kept)(&opening.other_copies.join(", ")));
    }
    sentences(parts)
}

fn describe_fault(words: &Words, fault: &Fault) -> String {
    match fault {
        Fault::Missing => words.save_missing.to_owned(),
        Fault::Damaged(Damage::Line(line)) => (words.save_damaged)(&(words.line)(*line)),
        Fault::Damaged(Damage::Field(field)) => (words.save_damaged)(field),
        Fault::WrongSettings(paths) => (words.wrong_settings)(&paths.join(", ")),
    }
}

/// Whether the player has something to mend. A save that another program has changed is only news,
/// since the next start sorts that out.
pub(super) const fn is_error(saving: &Saving) -> bool {
    !matches!(saving, Saving::ToSave | Saving::ToSpare { cause: FileError::Changed, .. })
}

/// Where the play is going, and why.
pub(super) fn saving(words: &Words, saving: &Saving) -> String {
    match saving {
        Saving::ToSave => words.saving_again.to_owned(),
        Saving::ToSpare { cause, name } => {
            let cause = match cause {
                FileError::Changed => words.save_changed.to_owned(),
                FileError::Unreadable => words.save_unreadable.to_owned(),
                FileError::TooLarge => (words.save_over_limit)(SIZE_LIMIT / MEBIBYTE),
                FileError::IsFolder => words.save_is_folder.to_owned(),
                FileError::Unwritable | FileError::DiskFull => words.save_unwritable.to_owned(),
            };
            (words.saving_to_spare)(&cause, name)
        }
        Saving::Off(error) => why_unsaved(words, *error),
    }
}

pub(crate) fn why_unsaved(words: &Words, error: SaveError) -> String {
    match error {
        SaveError::Newer => words.save_newer.to_owned(),
        SaveError::Locked => words.save_locked.to_owned(),
        SaveError::TooLarge => (words.records_too_large)(SIZE_LIMIT / MEBIBYTE),
        SaveError::Unwritable => words.folder_unwritable.to_owned(),
        SaveError::DiskFull => words.disk_full.to_owned(),
        SaveError::WriterDied => words.writer_died.to_owned(),
    }
}
