//! What can go wrong with the save. None of it stops play.

use std::io::{self, ErrorKind};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SaveError {
    /// `restored` says whether the backup was opened in its place.
    #[error("the save was damaged, and a copy is kept as {copy}")]
    Damaged { damage: Damage, copy: String, restored: bool },
    #[error("the save was missing, so the backup was opened")]
    Missing,
    #[error("these settings were wrong, and took their defaults: {0:?}")]
    WrongSettings(Vec<String>),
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
    #[error("the thread that saves has died")]
    SaverDied,
}

/// Where a save stops making sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    /// Counted from 1.
    Line(usize),
    /// A path such as `game.moves`.
    Field(String),
}

impl SaveError {
    pub(crate) const fn stops_saving(&self) -> bool {
        !matches!(self, Self::Damaged { .. } | Self::Missing | Self::WrongSettings(_))
    }

    /// Whether this may go away by itself, as when a virus scanner lets go of a file.
    pub(super) const fn may_pass(&self) -> bool {
        matches!(self, Self::Unreadable | Self::Unwritable | Self::DiskFull)
    }

    pub(super) fn of_writing(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable,
        }
    }
}
