//! What the status line says about the save.

use unicode_normalization::UnicodeNormalization as _;

use super::summary::sentences;
use crate::play::StartTab;
use crate::profile::Added;
use crate::save::{
    Damage, Fault, FileError, MEBIBYTE, OpenError, Opening, SAVE_NAME, SIZE_LIMIT, SaveError,
    Saving, Source, UnopenedCopy,
};
use crate::text::Words;

/// A file's name is cut short after this many characters, so that the status line has room for it.
const LONGEST_NAME: usize = 60;
/// The copies that cannot be opened are named until their names have taken this many characters.
const ROOM_FOR_UNOPENED: usize = 100;

/// What was wrong at start-up, and what has come from which file.
pub(super) fn opening(words: &Words, opening: &Opening) -> String {
    let mut parts = Vec::new();
    parts.extend(opening.fault.as_ref().map(|fault| describe_fault(words, fault)));
    if !opening.damaged_copies.is_empty() {
        parts.push((words.damaged_copy_kept)(&opening.damaged_copies.join(", ")));
    }
    if !opening.unopened.is_empty() {
        parts.push((words.not_loaded)(&list_unopened(words, &opening.unopened)));
    }
    match &opening.source {
        Source::Save => {}
        Source::SaveAndCopies { added, files } => {
            parts.push((words.added_from)(&list_added(words, added), &name_files(words, files)));
        }
        Source::Copies { files } => parts.push((words.loaded_from)(&name_files(words, files))),
        Source::Nothing => parts.push(words.new_save.to_owned()),
    }
    sentences(parts)
}

/// Such as `2 daily bridges, magpie records`.
fn list_added(words: &Words, added: &Added) -> String {
    let mut parts = Vec::new();
    if !added.days.is_empty() {
        parts.push((words.daily_bridges)(added.days.len()));
    }
    if added.classic_games {
        parts.push((words.records_of)((words.tab_name)(StartTab::Classic)));
    }
    if added.magpie_games {
        parts.push((words.records_of)((words.tab_name)(StartTab::Magpie)));
    }
    if added.game_in_progress {
        parts.push(words.game_in_progress.to_owned());
    }
    parts.join(", ")
}

/// Such as `save 2.json (damaged), save 3.json (from a newer version)`.
fn list_unopened(words: &Words, copies: &[UnopenedCopy]) -> String {
    let mut named = Vec::new();
    let mut room_taken = 0;
    for UnopenedCopy { name, cause } in copies {
        let name = short_name(name);
        room_taken += name.chars().count();
        if room_taken > ROOM_FOR_UNOPENED {
            break;
        }
        named.push(format!("{name} ({})", describe_open_error(words, cause)));
    }
    with_others(words, named.join(", "), copies.len() - named.len())
}

/// The first file's name, and the number of the others.
fn name_files(words: &Words, files: &[String]) -> String {
    let Some((first, others)) = files.split_first() else { return String::new() };
    with_others(words, short_name(first), others.len())
}

fn with_others(words: &Words, named: String, others: usize) -> String {
    if others == 0 { named } else { (words.file_and_others)(&named, others) }
}

/// macOS writes Hangul in a file's name letter by letter, and the font has only whole syllables. So this
/// also composes them.
pub(super) fn short_name(name: &str) -> String {
    let mut characters = name.nfc();
    let mut short: String = characters.by_ref().take(LONGEST_NAME).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

const fn describe_open_error(words: &Words, error: &OpenError) -> &'static str {
    match error {
        OpenError::Damaged(_) => words.copy_damaged,
        OpenError::Newer => words.copy_newer,
        OpenError::File(FileError::TooLarge) => words.copy_too_large,
        OpenError::File(_) => words.copy_unreadable,
    }
}

/// A clause such as `save.json is a folder`.
fn describe_file_error(words: &Words, error: FileError) -> String {
    match error {
        FileError::Changed => (words.file_changed)(SAVE_NAME),
        FileError::Unreadable => (words.file_unreadable)(SAVE_NAME),
        FileError::TooLarge => (words.file_over_limit)(SAVE_NAME, SIZE_LIMIT / MEBIBYTE),
        FileError::IsFolder => (words.file_is_folder)(SAVE_NAME),
        FileError::Unwritable | FileError::DiskFull => (words.file_unwritable)(SAVE_NAME),
    }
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
            (words.saving_to_spare)(&describe_file_error(words, *cause), name)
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
