//! The data folder: its lock, the save, the backup, the spares, and copies that others have made.

use std::cmp::Reverse;
use std::fs::{self, File, Permissions, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::file::{self, GuardedFile, SIZE_LIMIT};
use super::names::{self, BACKUP_NAME, SAVE_NAME};
use super::{FileError, SaveError, Saving, format};
use crate::profile::Profile;

pub(super) struct Folder {
    path: PathBuf,
    /// The lock on `save.lock`. Only the window that holds it may write. The system releases it
    /// however the process ends.
    lock: Option<Handle>,
    /// It is written after every change.
    pub(super) save: GuardedFile,
    /// It is written with a run's first change, when a game ends, and at the end of a run with changes.
    pub(super) backup: GuardedFile,
    /// The profile that this run last wrote to the backup.
    backed_up: Option<Profile>,
    /// Files such as `save.spare-1.json`. One stands in for the save or the backup while that cannot
    /// be replaced, and all are removed once both have been written.
    pub(super) spares: Vec<GuardedFile>,
    /// The copies that a reset has yet to replace or move. They are tried again at every write.
    old_copies: Vec<PathBuf>,
    /// The permissions that the save had when it was last seen. Every new file gets them.
    permissions: Option<Permissions>,
}

impl Folder {
    pub(super) fn at(path: &Path) -> Self {
        let spares =
            copies_in(path).into_iter().filter(|copy| names::is_spare(&file::name_of(copy)));
        Self {
            path: path.to_owned(),
            lock: None,
            save: GuardedFile::new(path.join(SAVE_NAME)),
            backup: GuardedFile::new(path.join(BACKUP_NAME)),
            backed_up: None,
            spares: spares.map(GuardedFile::new).collect(),
            old_copies: Vec::new(),
            permissions: None,
        }
    }

    /// The copies that the game only ever reads, such as those that a sync tool makes in a conflict.
    /// The one that was changed last comes first.
    pub(super) fn other_copies(&self) -> Vec<PathBuf> {
        let mut copies = copies_in(&self.path);
        copies.retain(|copy| self.own_files().all(|own| own.path != *copy));
        copies.sort_by_cached_key(|copy| Reverse(file::time_modified(copy)));
        copies
    }

    fn own_files(&self) -> impl Iterator<Item = &GuardedFile> {
        [&self.save, &self.backup].into_iter().chain(&self.spares)
    }

    /// Has the next write deal with every copy that is in the folder now, since any of them would bring
    /// the old records back. Those that it does not replace, it moves away. Later copies stay.
    pub(super) fn note_reset(&mut self) {
        let own_copies = self.own_files().map(GuardedFile::target);
        self.old_copies = own_copies.chain(self.other_copies()).collect();
        self.renew_backup_at_next_write();
    }

    /// The name of a copy that a reset has so far neither replaced nor moved.
    pub(super) fn copy_left_by_reset(&self) -> Option<String> {
        self.old_copies.iter().find(|copy| copy.is_file()).map(|copy| file::name_of(copy))
    }

    /// Whether the start has left nothing to write: the save holds just `profile`, the backup is sound,
    /// and there is no spare to clear away.
    pub(super) fn is_up_to_date(&self, profile: &Profile) -> bool {
        let json = format::encode(profile).ok().map(String::into_bytes);
        self.save.known == json && self.backup.is_sound() && self.spares.is_empty()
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
        if *profile == Profile::default() && self.is_unused() {
            return Ok(Saving::ToSave);
        }
        let json = format::encode(profile).map_err(|_| SaveError::Unwritable)?;
        if json.len() as u64 > SIZE_LIMIT {
            return Err(SaveError::TooLarge);
        }

        let saving = self.write_own_files(profile, &json);
        self.old_copies.retain(|copy| copy.is_file() && !file::holds(copy, json.as_bytes()));
        // While nothing can be written, the old copies stay. They alone have the settings.
        if self.old_copies.is_empty() || saving.is_err() {
            return saving;
        }
        self.old_copies.retain(|copy| file::set_aside(copy).is_err());
        // That may have cleared the place of the save or the backup.
        self.write_own_files(profile, &json)
    }

    fn write_own_files(&mut self, profile: &Profile, json: &str) -> Result<Saving, SaveError> {
        let saved = self.save.replace(json.as_bytes(), self.permissions.as_ref());
        let backed_up = self.back_up(profile, json);
        match (saved, backed_up) {
            (Ok(()), Ok(())) => self.remove_spares(),
            // The play is in the save, so it is not worth an error if the spare fails as well.
            (Ok(()), Err(_)) => _ = self.write_spares(json),
            (Err(cause), _) => {
                return Ok(Saving::ToSpare { cause, name: self.write_spares(json)? });
            }
        }
        Ok(Saving::ToSave)
    }

    fn is_unused(&self) -> bool {
        self.own_files().all(|own| !own.path.exists()) && self.old_copies.is_empty()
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

/// Every copy of the save in a folder, the game's own included, in alphabetical order.
fn copies_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut copies: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    copies.retain(|path| names::is_copy(&file::name_of(path)) && !path.is_dir());
    copies.sort();
    copies
}
