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

/// The place in a damaged save at which reading it failed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Damage {
    /// A line of the file, counted from 1.
    Line(usize),
    /// A path such as `game.moves`.
    Field(String),
}

/// The result of trying to open the backup.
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
    /// Whether nothing is saved while this error lasts. The others only report on the start-up.
    pub(crate) const fn stops_saving(&self) -> bool {
        !matches!(
            self,
            Self::Damaged { .. } | Self::Missing(_) | Self::BackupBlocked | Self::WrongSettings(_)
        )
    }

    /// Whether this error may go away by itself, as when a virus scanner is holding a file, or a
    /// sync tool has emptied it for a moment.
    const fn may_pass(&self) -> bool {
        matches!(self, Self::Unreadable | Self::Unwritable | Self::DiskFull | Self::Changed)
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

/// Runs `attempt`, and runs it again for up to a second while its error may go away by itself.
pub(super) fn with_retries<T>(
    mut attempt: impl FnMut() -> Result<T, SaveError>,
) -> Result<T, SaveError> {
    const RETRIES: usize = 10;
    const PAUSE: Duration = Duration::from_millis(100);

    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if error.may_pass() => thread::sleep(PAUSE),
            result => return result,
        }
    }
    attempt()
}
