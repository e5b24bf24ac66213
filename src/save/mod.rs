//! Keeping the profile on disk. Three rules decide everything, and `docs/saves.md` tells them to
//! the player:
//!
//! 1. A [`file`](mod@file) is replaced only if it holds what this run last read whole or wrote.
//! 2. The run's play always reaches the [`folder`]. If the save or the backup cannot be replaced,
//!    it goes to a spare file.
//! 3. At start-up, [`load`](mod@load) joins every copy in the folder into one profile.
//!    From then on the [`writer`] only writes what the player changes. Its [`thread`] tells the
//!    window how that goes.

mod file;
mod folder;
mod format;
mod load;
mod names;
mod report;
#[cfg(test)]
pub(crate) mod tests;
mod thread;
mod writer;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use crate::profile::Profile;
pub(crate) use file::{MEBIBYTE, SIZE_LIMIT};
pub(crate) use load::{Loaded, load, peek_settings};
pub(crate) use names::SAVE_NAME;
pub(crate) use report::{
    Damage, Fault, FileError, OpenError, Opening, SaveError, SaveReport, Saving, Source,
    UnopenedCopy,
};
use thread::{Request, WriterThread};

/// The platform's data folder for this game, if the player has a home.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|base| base.data_dir().join("bridge-crossing"))
}

/// The window's handle on the save. Dropping it waits until the latest profile has been written.
pub(crate) struct Store {
    /// `None` if saving is off for this whole run.
    writer: Option<WriterThread>,
    reports: Receiver<SaveReport>,
}

impl Store {
    /// Locks the folder, starts saving, and hands over the profile to play with. `wake` is called,
    /// from any thread, when there are new [`Self::reports`].
    pub(crate) fn open(loaded: Loaded, wake: impl Fn() + Send + 'static) -> (Self, Profile) {
        let Loaded { mut profile, mut folder, opening, .. } = loaded;
        let (reporter, reports) = mpsc::channel();
        let report = move |report: SaveReport| {
            _ = reporter.send(report);
            wake();
        };

        // Any other failure to claim the folder may pass, so the writer tries again.
        if folder.as_mut().is_ok_and(|folder| folder.claim() == Err(SaveError::Locked)) {
            folder = Err(SaveError::Locked);
            // The game in the save is being played in the other window.
            profile.round = None;
        }
        let writer = match folder {
            Ok(folder) => {
                if opening != Opening::default() {
                    report(SaveReport::Opened(opening));
                }
                Some(WriterThread::start(folder, profile.clone(), report))
            }
            Err(error) => {
                report(SaveReport::Saving(Saving::Off(error)));
                None
            }
        };
        (Self { writer, reports }, profile)
    }

    /// Has `profile` written soon, if it has changed.
    pub(crate) fn save(&self, profile: &Profile) {
        self.send(Request::Save(Box::new(profile.clone())));
    }

    /// Saves a profile whose records have just been reset, and has that reach every copy in the folder.
    pub(crate) fn save_reset(&self, profile: &Profile) {
        self.send(Request::SaveReset(Box::new(profile.clone())));
    }

    /// If a finished game is on no disk, this waits for one more try at writing. If that fails too, for a
    /// cause that the player can mend while the game runs, it returns that cause.
    pub(crate) fn cause_of_unsaved_result(&self) -> Option<SaveError> {
        let (answer, answers) = mpsc::channel();
        self.send(Request::CheckForUnsavedResult(answer));
        answers
            .recv()
            .ok()
            .filter(|cause| matches!(cause, SaveError::Unwritable | SaveError::DiskFull))
    }

    fn send(&self, request: Request) {
        if let Some(writer) = &self.writer {
            writer.send(request);
        }
    }

    /// Whatever there has been to tell since the last call.
    pub(crate) fn reports(&self) -> Vec<SaveReport> {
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
