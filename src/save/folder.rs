//! The data folder: its lock, the save and the backup.

use std::fs::{self, File, Permissions, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::file::{GuardedFile, SIZE_LIMIT};
use super::{SaveError, format};
use crate::profile::Profile;

pub(super) struct Folder {
    path: PathBuf,
    /// The lock on `save.lock`. Only the window that holds it may write. The system releases it
    /// however the process ends.
    lock: Option<Handle>,
    pub(super) save: GuardedFile,
    /// A copy of the save from the start or the end of a run.
    pub(super) backup: GuardedFile,
    /// The permissions that the save had when it was last seen. Every new file gets them.
    permissions: Option<Permissions>,
}

impl Folder {
    pub(super) fn at(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            lock: None,
            save: GuardedFile::new(path.join("save.json")),
            backup: GuardedFile::new(path.join("save.backup.json")),
            permissions: None,
        }
    }

    /// Creates the folder and locks it, unless that is already done. The folder may have been
    /// deleted at any time, so this comes before every write.
    pub(super) fn claim(&mut self) -> Result<(), SaveError> {
        self.remember_permissions();
        let path = self.path.join("save.lock");
        let holds_lock = self.lock.is_some() && self.lock == Handle::from_path(&path).ok();
        if holds_lock {
            return Ok(());
        }
        fs::create_dir_all(&self.path)?;
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        // Some network file systems have no locks. Saving without one beats not saving.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(SaveError::Locked);
        }
        self.lock = Some(Handle::from_file(file)?);
        Ok(())
    }

    /// On Windows the only permission is the read-only attribute, and a file that got it could
    /// never be replaced again. So this does nothing there.
    fn remember_permissions(&mut self) {
        if cfg!(unix)
            && let Ok(save) = fs::metadata(&self.save.path)
            && save.is_file()
        {
            self.permissions = Some(save.permissions());
        }
    }

    pub(super) fn write(&mut self, profile: &Profile) -> Result<(), SaveError> {
        let json = format::encode(profile).map_err(|_| SaveError::Unwritable)?;
        if json.len() as u64 > SIZE_LIMIT {
            return Err(SaveError::TooLarge);
        }
        self.claim()?;
        self.save.replace(json.into_bytes(), self.permissions.clone())?;
        // Records that have been reset must not live on in the backup.
        if profile.records.is_empty() {
            self.back_up();
        }
        Ok(())
    }

    /// Copies the save to the backup, unless another program has changed the save. A backup that
    /// another program has changed is set aside first. No fault here stops the saving.
    pub(super) fn back_up(&mut self) {
        let Ok(Some(bytes)) = self.save.read_if_unchanged() else { return };
        let copied = self.backup.replace(bytes.clone(), self.permissions.clone());
        if copied == Err(SaveError::Changed) && self.backup.set_aside().is_ok() {
            _ = self.backup.replace(bytes, self.permissions.clone());
        }
    }
}
