//! The files in the data folder: locking, reading, copying and replacing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read as _, Write as _};
use std::iter;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{Profile, SaveError, format};

/// The most bytes in a save. Full records take under 3% of it, and each move takes one byte.
pub(crate) const SIZE_LIMIT: u64 = 1 << 20;

pub(super) const SAVE: &str = "save.json";
/// A copy of the last save that opened whole, from the start or the end of that run.
pub(super) const BACKUP: &str = "save.backup.json";
const LOCK: &str = "save.lock";

/// The bytes of a save, if it is there. Reading takes no lock.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, SaveError> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Ok(found) if found.len() > SIZE_LIMIT => return Err(SaveError::TooLarge),
        Ok(found) if found.is_file() => {}
        _ => return Err(SaveError::Unreadable),
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SIZE_LIMIT).read_to_end(&mut bytes));
    read.map(|_| Some(bytes)).map_err(|_| SaveError::Unreadable)
}

/// The right to change the data folder. The system takes it back when the process ends, however
/// it ends.
pub(super) struct LockedFolder {
    path: PathBuf,
    lock: Handle,
}

impl LockedFolder {
    pub(super) fn acquire(path: &Path) -> Result<Self, SaveError> {
        let lock = fs::create_dir_all(path)
            .and_then(|()| {
                File::options().create(true).write(true).truncate(false).open(path.join(LOCK))
            })
            .and_then(Handle::from_file)
            .map_err(|error| SaveError::of_writing(&error))?;
        match lock.as_file().try_lock() {
            Err(TryLockError::WouldBlock) => Err(SaveError::Locked),
            // Some network file systems have no locks. Saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.to_owned(), lock }),
        }
    }

    pub(super) fn has_save(&self) -> bool {
        self.path.join(SAVE).exists()
    }

    /// Writes a damaged save's bytes under a name that no file has, and returns that name.
    pub(super) fn keep_copy(&self, bytes: &[u8]) -> Result<String, SaveError> {
        let mut names = (1..u32::MAX).map(|number| format!("save.damaged-{number}.json"));
        let free = names.find(|name| fs::symlink_metadata(self.path.join(name)).is_err());
        let name = free.ok_or(SaveError::Unwritable)?;
        self.write_whole(&self.path.join(&name), bytes)?;
        Ok(name)
    }

    /// Replaces the save. If the folder has been deleted, it is made and locked again first.
    pub(super) fn write(&mut self, profile: &Profile) -> Result<(), SaveError> {
        let json = format::encode(profile).map_err(|_| SaveError::Unwritable)?;
        if json.len() as u64 > SIZE_LIMIT {
            return Err(SaveError::TooLarge);
        }
        if !Handle::from_path(self.path.join(LOCK)).is_ok_and(|found| found == self.lock) {
            *self = Self::acquire(&self.path)?;
        }
        // Records that have been reset must not live on in the backup.
        if profile.records.is_empty() {
            _ = self.back_up(profile); // a fault there must not stop the save itself
        }
        self.write_whole(&follow_links(self.path.join(SAVE)), json.as_bytes())
    }

    pub(super) fn back_up(&self, profile: &Profile) -> Result<(), SaveError> {
        let json = format::encode(profile).map_err(|_| SaveError::Unwritable)?;
        let path = self.path.join(BACKUP);
        if fs::read(&path).is_ok_and(|kept| kept == json.as_bytes()) {
            return Ok(());
        }
        self.write_whole(&path, json.as_bytes())
    }

    /// Writes a draft with the save's permissions, flushes it, and only then renames it to `path`.
    fn write_whole(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        let draft = path.with_added_extension("tmp");
        let write = || -> io::Result<()> {
            let mut file = File::create(&draft)?;
            if let Ok(save) = fs::metadata(self.path.join(SAVE)) {
                // Some file systems have no permissions to set.
                _ = file.set_permissions(save.permissions());
            }
            file.write_all(bytes)?;
            file.sync_data()
                .or_else(|error| if cannot_flush(&error) { Ok(()) } else { Err(error) })?;
            fs::rename(&draft, path)
        };
        write().map_err(|error| {
            _ = fs::remove_file(&draft);
            SaveError::of_writing(&error)
        })
    }
}

/// Whether a file system has no way to flush. macOS says so for SMB with `ENOTTY` or `ENOTSUP`.
fn cannot_flush(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_os = "macos") && matches!(error.raw_os_error(), Some(25 | 45))
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fn follow_links(path: PathBuf) -> PathBuf {
    const LONGEST_CHAIN: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path), target).take(LONGEST_CHAIN).last().unwrap_or_default()
}
