//! What opens at start-up, case by case as in the table in `docs/saves.md`.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use jiff::civil::Date;

use super::error::with_retries;
use super::file::{Found, GuardedFile};
use super::folder::Folder;
use super::format::Decoded;
use super::{Backup, Damage, SaveError};
use crate::profile::{Profile, Settings};

pub(super) struct Loaded {
    pub(super) profile: Profile,
    /// `None` if saving is off for this run.
    pub(super) folder: Option<Folder>,
    pub(super) error: Option<SaveError>,
}

impl Loaded {
    const fn without_saving(profile: Profile, error: SaveError) -> Self {
        Self { profile, folder: None, error: Some(error) }
    }
}

/// A data folder whose save is being decoded on a thread. With years of days that takes a while, so
/// it is done while the window is being made. It takes no lock and changes no file.
pub(crate) struct ReadAhead {
    path: PathBuf,
    /// Gives the save's file and what it held, if that was a whole save.
    thread: JoinHandle<Option<(GuardedFile, Box<Decoded>)>>,
}

impl ReadAhead {
    pub(crate) fn start(path: &Path, today: Date) -> Self {
        let mut file = Folder::at(path).save;
        let thread = thread::spawn(move || match file.open(today) {
            Ok(Found::Whole(save)) => Some((file, save)),
            _ => None,
        });
        Self { path: path.to_owned(), thread }
    }

    #[cfg(test)]
    pub(super) fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }
}

/// `read_ahead` is `None` if the player has no data folder.
pub(super) fn load(read_ahead: Option<ReadAhead>, today: Date) -> Loaded {
    let Some(ReadAhead { path, thread }) = read_ahead else {
        return Loaded::without_saving(Profile::default(), SaveError::Unwritable);
    };
    let mut folder = Folder::at(&path);
    let claimed = with_retries(|| folder.claim());
    // Until the folder was locked, another window could still change the save.
    let found = match thread.join() {
        Ok(Some((file, save))) if matches!(file.read_if_unchanged(), Ok(Some(_))) => {
            folder.save = file;
            Ok(Found::Whole(save))
        }
        _ => with_retries(|| folder.save.open(today)),
    };

    match (claimed, found) {
        (Ok(()), Ok(Found::Whole(save))) => with_whole_save(folder, *save, today),
        (Ok(()), Ok(Found::Nothing)) => with_missing_save(folder, today),
        (Ok(()), Ok(Found::Damaged(damage))) => with_damaged_save(folder, damage, today),
        // The game in the save is being played in the other window.
        (Err(SaveError::Locked), Ok(Found::Whole(save))) => {
            Loaded::without_saving(Profile { round: None, ..save.profile }, SaveError::Locked)
        }
        (Err(error), Ok(Found::Whole(save))) => Loaded::without_saving(save.profile, error),
        (Err(error), _) | (_, Err(error)) => Loaded::without_saving(Profile::default(), error),
    }
}

fn with_whole_save(mut folder: Folder, save: Decoded, today: Date) -> Loaded {
    // The backup is usually a copy of the save. Any other has to be decoded, to see if it is
    // damaged.
    let backup = if folder.backup.open_as_copy_of(&folder.save) {
        Backup::Opened
    } else {
        let (_, backup) = open_backup(&mut folder.backup, today);
        backup
    };
    let error = if !save.wrong_settings.is_empty() {
        Some(SaveError::WrongSettings(save.wrong_settings))
    } else if backup == Backup::Blocked {
        Some(SaveError::BackupBlocked)
    } else {
        None
    };
    Loaded { profile: save.profile, folder: Some(folder), error }
}

fn with_missing_save(mut folder: Folder, today: Date) -> Loaded {
    let (profile, backup) = open_backup(&mut folder.backup, today);
    let is_first_run = backup == Backup::Missing;
    let error = if is_first_run { None } else { Some(SaveError::Missing(backup)) };
    Loaded { profile, folder: Some(folder), error }
}

fn with_damaged_save(mut folder: Folder, damage: Damage, today: Date) -> Loaded {
    let (profile, backup) = open_backup(&mut folder.backup, today);
    match folder.save.set_aside() {
        Ok(kept_as) => {
            let error = SaveError::Damaged { damage, kept_as, backup };
            Loaded { profile, folder: Some(folder), error: Some(error) }
        }
        Err(error) => Loaded::without_saving(profile, error),
    }
}

/// The backup's profile, or else a new one. A backup that does not open is set aside.
fn open_backup(file: &mut GuardedFile, today: Date) -> (Profile, Backup) {
    match with_retries(|| file.open(today)) {
        Ok(Found::Whole(backup)) => (backup.profile, Backup::Opened),
        Ok(Found::Nothing) => (Profile::default(), Backup::Missing),
        Ok(Found::Damaged(_)) | Err(_) => {
            let backup = file.set_aside().map_or(Backup::Blocked, Backup::KeptAs);
            (Profile::default(), backup)
        }
    }
}

/// The saved settings, read with no lock and no change to any file.
pub(crate) fn peek_settings(path: &Path) -> Option<Settings> {
    let Folder { save, backup, .. } = Folder::at(path);
    save.peek_settings().or_else(|| backup.peek_settings())
}
