//! What opens at start-up, case by case as in the table in `docs/saves.md`.

use std::path::Path;

use jiff::civil::Date;

use super::error::with_retries;
use super::file::{Found, GuardedFile};
use super::folder::Folder;
use super::{Backup, SaveError};
use crate::profile::{Profile, Settings};

pub(super) struct Loaded {
    pub(super) profile: Profile,
    /// `None` if saving is off for this run.
    pub(super) folder: Option<Folder>,
    pub(super) error: Option<SaveError>,
}

pub(super) fn load(path: Option<&Path>, today: Date) -> Loaded {
    let unsaved = |profile, error| Loaded { profile, folder: None, error: Some(error) };
    let Some(path) = path else { return unsaved(Profile::default(), SaveError::Unwritable) };
    let mut folder = Folder::at(path);
    let claimed = with_retries(|| folder.claim());

    let (profile, error) = match (claimed, with_retries(|| folder.save.open(today))) {
        // The game in the save is being played in the other window.
        (Err(SaveError::Locked), Ok(Found::Whole(save))) => {
            return unsaved(Profile { round: None, ..save.profile }, SaveError::Locked);
        }
        (Err(error), Ok(Found::Whole(save))) => return unsaved(save.profile, error),
        (Err(error), _) | (_, Err(error)) => return unsaved(Profile::default(), error),

        (Ok(()), Ok(Found::Whole(save))) => {
            let (_, backup) = open_backup(&mut folder.backup, today);
            let error = if save.wrong_settings.is_empty() {
                (backup == Backup::Blocked).then_some(SaveError::BackupBlocked)
            } else {
                Some(SaveError::WrongSettings(save.wrong_settings))
            };
            (save.profile, error)
        }
        (Ok(()), Ok(Found::Nothing)) => {
            let (profile, backup) = open_backup(&mut folder.backup, today);
            let is_first_run = backup == Backup::Missing;
            (profile, (!is_first_run).then_some(SaveError::Missing(backup)))
        }
        (Ok(()), Ok(Found::Damaged(damage))) => {
            let (profile, backup) = open_backup(&mut folder.backup, today);
            match folder.save.set_aside() {
                Ok(kept_as) => (profile, Some(SaveError::Damaged { damage, kept_as, backup })),
                Err(error) => return unsaved(profile, error),
            }
        }
    };
    Loaded { profile, folder: Some(folder), error }
}

/// The backup's profile, or else a new one. A backup that does not open is set aside.
fn open_backup(file: &mut GuardedFile, today: Date) -> (Profile, Backup) {
    match with_retries(|| file.open(today)) {
        Ok(Found::Whole(backup)) => (backup.profile, Backup::Opened),
        Ok(Found::Nothing) => (Profile::default(), Backup::Missing),
        Ok(Found::Damaged(_)) | Err(_) => {
            (Profile::default(), file.set_aside().map_or(Backup::Blocked, Backup::KeptAs))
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
