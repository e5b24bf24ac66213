//! What the player is told about the save. None of it stops play.

use std::io::{self, ErrorKind};

use crate::profile::Added;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SaveReport {
    /// Something unusual was found at start-up.
    Opened(Opening),
    /// The play now goes somewhere else than before.
    Saving(Saving),
    /// A reset could neither replace nor move the copy of this name.
    ResetIncomplete(String),
}

/// What was found at start-up. The default is the usual case, which needs no word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Opening {
    pub(crate) fault: Option<Fault>,
    /// The side names under which damaged copies are kept.
    pub(crate) damaged_copies: Vec<String>,
    /// The copies that could not be opened, and were left alone.
    pub(crate) unopened: Vec<UnopenedCopy>,
    pub(crate) source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UnopenedCopy {
    pub(crate) name: String,
    pub(crate) cause: OpenError,
}

/// Why a file gives no profile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OpenError {
    /// Its bytes cannot be read.
    File(FileError),
    /// It is malformed, or impossible under the rules.
    Damaged(Damage),
    /// It is from a newer version of the game.
    Newer,
}

/// What was wrong with `save.json` at start-up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fault {
    Missing,
    Damaged(Damage),
    /// The paths of the settings that were wrong, and took their defaults.
    WrongSettings(Vec<String>),
}

/// The place in a damaged save at which reading it failed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Damage {
    /// A line of the file, counted from 1.
    Line(usize),
    /// A path such as `game.moves`.
    Field(String),
}

/// Where the profile has come from. `files` names the copies that have given something to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    #[default]
    Save,
    SaveAndCopies {
        added: Added,
        files: Vec<String>,
    },
    /// The save could not be opened.
    Copies {
        files: Vec<String>,
    },
    /// No copy could be opened, so the profile is new.
    Nothing,
}

/// Where the run's play is going.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Saving {
    ToSave,
    /// `save.json` cannot be replaced, so the play goes to the spare file of this name.
    ToSpare {
        cause: FileError,
        name: String,
    },
    Off(SaveError),
}

/// Why one file cannot be read or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FileError {
    /// It holds something that this run has not read or written.
    Changed,
    Unreadable,
    TooLarge,
    IsFolder,
    Unwritable,
    DiskFull,
}

/// Why nothing at all can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SaveError {
    /// The save is from a newer version of the game.
    Newer,
    /// Another window holds the folder's lock.
    Locked,
    /// The profile has outgrown the size limit, so a save of it would not open.
    TooLarge,
    Unwritable,
    DiskFull,
    WriterDied,
}

impl From<io::Error> for FileError {
    fn from(failed_write: io::Error) -> Self {
        match failed_write.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable,
        }
    }
}

impl From<FileError> for OpenError {
    fn from(failed_read: FileError) -> Self {
        Self::File(failed_read)
    }
}

impl From<FileError> for SaveError {
    fn from(failed_write: FileError) -> Self {
        if failed_write == FileError::DiskFull { Self::DiskFull } else { Self::Unwritable }
    }
}
