//! The files in the data folder: locking, reading, setting aside and replacing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read as _, Write as _};
use std::path::{Path, PathBuf};

use super::Profile;
use super::format::{self, FormatError};

/// The most bytes in a save. Full records take under 2% of it, and each move takes one byte.
pub(crate) const SIZE_LIMIT: u64 = 1 << 20;

const SAVE: &str = "save.json";
const DRAFT: &str = "save.json.tmp";
const LOCK: &str = "save.lock";

/// Something that went wrong with the save. None of these stops play.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the save was damaged, and has been set aside as {0}")]
    SetAside(String),
    #[error("the save is from a newer version")]
    Newer,
    #[error("the save is over the size limit")]
    TooLarge,
    #[error("another window holds the lock")]
    Locked,
    #[error("the save cannot be read")]
    Unreadable,
    #[error("the data folder cannot be written")]
    Unwritable,
    #[error("the disk is full")]
    DiskFull,
}

impl Fault {
    pub(crate) const fn stops_saving(&self) -> bool {
        !matches!(self, Self::SetAside(_))
    }

    fn of_writing(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable,
        }
    }
}

/// Reads the save in `folder`, which takes no lock. `None` means that it is damaged.
pub(super) fn read(folder: &Path) -> Result<Option<Profile>, Fault> {
    let path = folder.join(SAVE);
    match fs::metadata(&path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Some(Profile::default()));
        }
        Ok(found) if found.len() > SIZE_LIMIT => return Err(Fault::TooLarge),
        Ok(found) if found.is_file() => {}
        _ => return Err(Fault::Unreadable),
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SIZE_LIMIT).read_to_end(&mut bytes));
    match read.map(|_| format::decode(&bytes)) {
        Ok(Ok(profile)) => Ok(Some(profile)),
        Ok(Err(FormatError::Damaged)) => Ok(None),
        Ok(Err(FormatError::Newer)) => Err(Fault::Newer),
        Err(_) => Err(Fault::Unreadable),
    }
}

/// The right to change the data folder. The system takes it back when the process ends, however
/// it ends.
pub(super) struct LockedFolder {
    path: PathBuf,
    _lock: File,
}

impl LockedFolder {
    pub(super) fn acquire(path: &Path) -> Result<Self, Fault> {
        let lock = fs::create_dir_all(path)
            .and_then(|()| {
                File::options().create(true).write(true).truncate(false).open(path.join(LOCK))
            })
            .map_err(|error| Fault::of_writing(&error))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(Fault::Locked),
            Err(TryLockError::Error(error)) => Err(Fault::of_writing(&error)),
        }
    }

    /// Gives the save a name that no file has, and returns that name.
    pub(super) fn set_aside(&self) -> Result<String, Fault> {
        let mut names = (1..u32::MAX).map(|number| format!("save.damaged-{number}.json"));
        let free = names.find(|name| fs::symlink_metadata(self.path.join(name)).is_err());
        let name = free.ok_or(Fault::Unwritable)?;
        fs::rename(self.path.join(SAVE), self.path.join(&name))
            .map_err(|error| Fault::of_writing(&error))?;
        Ok(name)
    }

    /// Replaces the save in one step, once its successor is whole and on the disk.
    pub(super) fn write(&self, profile: &Profile) -> Result<(), Fault> {
        let json = format::encode(profile).map_err(|_| Fault::Unwritable)?;
        if json.len() as u64 > SIZE_LIMIT {
            return Err(Fault::TooLarge);
        }
        let draft = self.path.join(DRAFT);
        File::create(&draft)
            .and_then(|mut file| file.write_all(json.as_bytes()).and_then(|()| file.sync_data()))
            .and_then(|()| fs::rename(&draft, self.path.join(SAVE)))
            .map_err(|error| {
                _ = fs::remove_file(&draft);
                Fault::of_writing(&error)
            })
    }
}
