//! Keeping the profile on disk: [`load`] reads it once, and the [`writer`] saves each change.
//! Every write obeys the rule in [`file`](mod@file).

mod error;
mod file;
mod folder;
mod format;
mod load;
#[cfg(test)]
mod tests;
mod writer;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use jiff::civil::Date;

use crate::profile::Profile;
pub(crate) use error::{Backup, Damage, SaveError};
pub(crate) use file::{MEBIBYTE, SIZE_LIMIT};
pub(crate) use load::{ReadAhead, peek_settings};
use writer::WriterThread;

/// The platform's data folder for this game, if the player has a home.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|base| base.data_dir().join("bridge-crossing"))
}

/// The window's handle on the save. Dropping it waits until the latest profile has been written.
pub(crate) struct Store {
    /// `None` if saving is off for this whole run.
    writer: Option<WriterThread>,
    reports: Receiver<Option<SaveError>>,
}

impl Store {
    /// Loads the profile, or as much of one as can be had. `wake` is called, from any thread,
    /// when there are new [`Self::reports`].
    pub(crate) fn open(
        read_ahead: Option<ReadAhead>,
        today: Date,
        wake: impl Fn() + Send + 'static,
    ) -> (Self, Profile) {
        let (reporter, reports) = mpsc::channel();
        let report = move |error: Option<SaveError>| {
            _ = reporter.send(error);
            wake();
        };
        let load::Loaded { profile, folder, error } = load::load(read_ahead, today);
        if error.is_some() {
            report(error);
        }
        let writer = folder.map(|folder| WriterThread::start(folder, profile.clone(), report));
        (Self { writer, reports }, profile)
    }

    /// Has `profile` written soon, unless it is already on the disk.
    pub(crate) fn save(&self, profile: &Profile) {
        if let Some(writer) = &self.writer {
            writer.send(profile.clone());
        }
    }

    /// Each change in how saving goes since the last call: an error, or `None` when it works again.
    pub(crate) fn reports(&self) -> Vec<Option<SaveError>> {
        self.reports.try_iter().collect()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some(writer) = self.writer.take() {
            writer.finish();
        }
    }
}
