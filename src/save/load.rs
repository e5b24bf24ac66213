//! What opens at start-up, case by case as in the table in `docs/saves.md`.

use std::path::Path;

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

pub(super) fn load(path: Option<&Path>, today: Date) -> Loaded {
    let Some(path) = path else {
        return Loaded::without_saving(Profile::default(), SaveError::Unwritable);
    };
    let mut folder = Folder::at(path);
    let claimed = with_retries(|| folder.claim());
    let found = with_retries(|| folder.save.open(today));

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
    // The backup is usually a copy of the save. Any other has to be decoded, to see if it is damaged.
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
    [save, backup].into_iter().find_map(|mut file| match file.open(Date::ZERO) {
        Ok(Found::Whole(found)) => Some(found.profile.settings),
        _ => None,
    })
}
