//! The data folder: its lock, the save, the backup, the spares, and copies that others have made.

use std::fs::{self, File, Permissions, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::file::{self, GuardedFile, SIZE_LIMIT};
use super::{FileError, SaveError, Saving, format};
use crate::profile::Profile;

pub(crate) const SAVE_NAME: &str = "save.json";
pub(crate) const BACKUP_NAME: &str = "save.backup.json";

pub(super) struct Folder {
    path: PathBuf,
    /// The lock on `save.lock`. Only the window that holds it may write. The system releases it
    /// however the process ends.
    lock: Option<Handle>,
    /// It is written after every change.
    pub(super) save: GuardedFile,
    /// It is written at the start and the end of a run, and when a game ends.
    pub(super) backup: GuardedFile,
    /// The profile that this run last wrote to the backup.
    backed_up: Option<Profile>,
    /// Files such as `save.spare-1.json`. One stands in for the save or the backup while that cannot
    /// be replaced, and all are removed once both have been written.
    pub(super) spares: Vec<GuardedFile>,
    /// The copies that a reset has not yet managed to move out of the way.
    to_set_aside: Vec<PathBuf>,
    /// The permissions that the save had when it was last seen. Every new file gets them.
    permissions: Option<Permissions>,
}

impl Folder {
    pub(super) fn at(path: &Path) -> Self {
        let spares = copies_in(path).into_iter().filter(|copy| is_spare(copy));
        Self {
            path: path.to_owned(),
            lock: None,
            save: GuardedFile::new(path.join(SAVE_NAME)),
            backup: GuardedFile::new(path.join(BACKUP_NAME)),
            backed_up: None,
            spares: spares.map(GuardedFile::new).collect(),
            to_set_aside: Vec::new(),
            permissions: None,
        }
    }

    /// The copies that the game only ever reads, such as those that a sync tool makes in a conflict.
    pub(super) fn other_copies(&self) -> Vec<PathBuf> {
        let mut copies = copies_in(&self.path);
        copies.retain(|copy| self.own_files().all(|own| own.path != *copy));
        copies
    }

    fn own_files(&self) -> impl Iterator<Item = &GuardedFile> {
        [&self.save, &self.backup].into_iter().chain(&self.spares)
    }

    /// Has the next write move away every copy that it could not replace, since those would bring
    /// the old records back. Copies that arrive after this call stay.
    pub(super) fn note_reset(&mut self) {
        let changed_by_others = self.own_files().filter(|own| own.check_is_ours().is_err());
        let mut copies: Vec<PathBuf> = changed_by_others.map(GuardedFile::target).collect();
        copies.extend(self.other_copies());
        self.to_set_aside = copies;
    }

    /// Creates the folder and locks it, unless that is already done. The folder may have been
    /// deleted or replaced at any time, so this comes before every write.
    pub(super) fn claim(&mut self) -> Result<(), SaveError> {
        let path = self.path.join("save.lock");
        let holds_lock = self.lock.is_some() && self.lock == Handle::from_path(&path).ok();
        if holds_lock {
            return Ok(());
        }
        self.renew_backup_at_next_write();
        fs::create_dir_all(&self.path).map_err(FileError::from)?;
        // Saving without a lock beats not saving. So it is no error if the lock's file cannot be
        // opened, or if the file system has no locks.
        let for_writing = File::options().create(true).write(true).truncate(false).open(&path);
        let Ok(file) = for_writing.or_else(|_| File::open(&path)) else { return Ok(()) };
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(SaveError::Locked);
        }
        self.lock = Handle::from_file(file).ok();
        Ok(())
    }

    pub(super) fn renew_backup_at_next_write(&mut self) {
        self.backed_up = None;
    }

    /// Whether the backup has every game that has ended in `profile`.
    pub(super) fn has_backed_up(&self, profile: &Profile) -> bool {
        self.backed_up.as_ref().is_some_and(|earlier| !profile.has_ended_a_game_since(earlier))
    }

    /// Puts `profile` on the disk, and says where it went.
    pub(super) fn write(&mut self, profile: &Profile) -> Saving {
        self.try_to_write(profile).unwrap_or_else(Saving::Off)
    }

    fn try_to_write(&mut self, profile: &Profile) -> Result<Saving, SaveError> {
        self.claim()?;
        self.remember_permissions();
        self.set_copies_aside();
        if *profile == Profile::default() && self.has_no_copy() {
            return Ok(Saving::ToSave);
        }
        let json = format::encode(profile).map_err(|_| SaveError::Unwritable)?;
        if json.len() as u64 > SIZE_LIMIT {
            return Err(SaveError::TooLarge);
        }

        let saved = self.save.replace(json.as_bytes(), self.permissions.as_ref());
        let backed_up = self.back_up(profile, &json);
        match (saved, backed_up) {
            (Ok(()), Ok(())) => self.remove_spares(),
            // The play is in the save, so it is not worth an error if the spare fails as well.
            (Ok(()), Err(_)) => _ = self.write_spares(&json),
            (Err(cause), _) => {
                return Ok(Saving::ToSpare { cause, name: self.write_spares(&json)? });
            }
        }
        Ok(Saving::ToSave)
    }

    /// A copy that cannot be moved now is tried again at the next write.
    fn set_copies_aside(&mut self) {
        self.to_set_aside.retain(|copy| copy.is_file() && file::set_aside(copy).is_err());
    }

    fn has_no_copy(&self) -> bool {
        !self.save.path.exists() && !self.backup.path.exists() && self.spares.is_empty()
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

    /// Writes the backup, unless it lacks only settings, or moves of the game in progress.
    fn back_up(&mut self, profile: &Profile, json: &str) -> Result<(), FileError> {
        if !self.has_backed_up(profile) {
            self.backup.replace(json.as_bytes(), self.permissions.as_ref())?;
            self.backed_up = Some(profile.clone());
        }
        Ok(())
    }

    /// Writes every spare that is this run's, or else a new one. Returns the name of the first.
    fn write_spares(&mut self, json: &str) -> Result<String, FileError> {
        self.spares.retain(|spare| spare.check_is_ours().is_ok());
        if self.spares.is_empty() {
            self.spares.push(self.save.numbered("spare"));
        }
        for spare in &mut self.spares {
            spare.replace(json.as_bytes(), self.permissions.as_ref())?;
        }
        Ok(self.spares[0].name())
    }

    /// A spare that cannot be removed now is tried again at the next write.
    fn remove_spares(&mut self) {
        self.spares.retain_mut(|spare| spare.remove(self.permissions.as_ref()).is_err());
    }
}

/// Everything in a folder that is named `save*.json`, in alphabetical order.
fn copies_in(folder: &Path) -> Vec<PathBuf> {
    let is_copy = |path: &PathBuf| {
        file::name_of(path).starts_with("save") && path.extension().is_some_and(|end| end == "json")
    };
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut copies: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    copies.retain(is_copy);
    copies.sort();
    copies
}

/// Whether a file is named as in `save.spare-1.json`.
fn is_spare(path: &Path) -> bool {
    let name = file::name_of(path);
    let number = name.strip_prefix("save.spare-").and_then(|rest| rest.strip_suffix(".json"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}
