//! What can go wrong with the save. None of it stops play.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("the save was damaged, and is kept as {kept_as}")]
    Damaged { damage: Damage, kept_as: String, backup: Backup },
    #[error("the save was missing")]
    Missing(Backup),
    #[error("the save opened, but no backup can be made")]
    BackupBlocked,
    #[error("these settings were wrong, and took their defaults: {0:?}")]
    WrongSettings(Vec<String>),
    #[error("the file is from a newer version")]
    Newer,
    #[error("the file is over the size limit")]
    TooLarge,
    #[error("the file cannot be read")]
    Unreadable,
    #[error("a folder has the file's name")]
    IsFolder,
    #[error("another program has changed the file")]
    Changed,
    #[error("another window holds the lock")]
    Locked,
    #[error("the data folder cannot be written")]
    Unwritable,
    #[error("the disk is full")]
    DiskFull,
    #[error("the thread that saves has died")]
    WriterDied,
}

/// Where a save stops making sense.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Damage {
    /// Counted from 1.
    Line(usize),
    /// A path such as `game.moves`.
    Field(String),
}

/// What came of opening the backup.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Backup {
    Opened,
    Missing,
    /// It did not open, and now has this name.
    KeptAs(String),
    /// It did not open, and is a folder or cannot be renamed.
    Blocked,
}

impl SaveError {
    pub(crate) const fn stops_saving(&self) -> bool {
        !matches!(
            self,
            Self::Damaged { .. } | Self::Missing(_) | Self::BackupBlocked | Self::WrongSettings(_)
        )
    }
}

impl From<io::Error> for SaveError {
    fn from(failed_write: io::Error) -> Self {
        match failed_write.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable,
        }
    }
}

/// Runs `attempt` again for up to a second while its error may pass by itself, as when a virus
/// scanner is holding a file, or a sync tool has emptied it for a moment.
pub(super) fn with_retries<T>(
    mut attempt: impl FnMut() -> Result<T, SaveError>,
) -> Result<T, SaveError> {
    for _ in 0..10 {
        match attempt() {
            Err(
                SaveError::Unreadable
                | SaveError::Unwritable
                | SaveError::DiskFull
                | SaveError::Changed,
            ) => {
                thread::sleep(Duration::from_millis(100));
            }
            settled => return settled,
        }
    }
    attempt()
}
