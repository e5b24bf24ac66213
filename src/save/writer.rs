//! The background thread that writes the save, so that the disk never holds up a key.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::file::with_retries;
use super::folder::Folder;
use super::{SaveError, Saving};
use crate::profile::Profile;

/// While nothing can be written, the tries are this far apart.
const RETRY_PAUSE: Duration = Duration::from_secs(3);
/// A change waits this long before it is written. Encoding years of days takes some milliseconds,
/// and on two cores that would delay the frame that answers the key.
const PAUSE_FOR_FRAME: Duration = Duration::from_millis(30);

/// The window's end of the thread.
pub(super) struct WriterThread {
    profiles: Sender<Profile>,
    thread: JoinHandle<()>,
}

impl WriterThread {
    /// The thread writes `loaded` at once, since it may have been joined from several copies. It
    /// calls `report` whenever the play starts to go somewhere else than before.
    pub(super) fn start(
        folder: Folder,
        loaded: Profile,
        report: impl Fn(Saving) + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let writer = Writer { folder, profiles: receiver, latest: loaded, saving: Saving::ToSave };
        let thread = thread::spawn(move || {
            let work = AssertUnwindSafe(|| writer.keep_saving(&report));
            if panic::catch_unwind(work).is_err() {
                report(Saving::Off(SaveError::WriterDied));
            }
        });
        Self { profiles: sender, thread }
    }

    pub(super) fn send(&self, profile: Profile) {
        _ = self.profiles.send(profile);
    }

    /// Waits until the latest profile has been written and backed up.
    pub(super) fn finish(self) {
        drop(self.profiles);
        _ = self.thread.join();
    }
}

/// What the thread itself works with.
struct Writer {
    folder: Folder,
    profiles: Receiver<Profile>,
    /// The newest profile that the window has sent.
    latest: Profile,
    /// Where the last write went.
    saving: Saving,
}

impl Writer {
    fn keep_saving(mut self, report: &impl Fn(Saving)) {
        self.write(report);
        loop {
            let is_off = matches!(self.saving, Saving::Off(_));
            match self.profiles.recv_timeout(if is_off { RETRY_PAUSE } else { Duration::MAX }) {
                Ok(profile) if profile == self.latest && !is_off => continue,
                Ok(profile) => {
                    self.latest = profile;
                    thread::sleep(PAUSE_FOR_FRAME);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.write(report);
        }
        // Another program may have changed any file since the last write.
        self.folder.renew_backup_at_next_write();
        self.write(report);
    }

    /// New trouble gets a second to pass before the player is told of it.
    fn write(&mut self, report: &impl Fn(Saving)) {
        let was_well = self.saving == Saving::ToSave;
        let is_new_trouble = |saving: &Saving| was_well && *saving != Saving::ToSave;
        let saving = with_retries(|| self.write_newest(), is_new_trouble);
        if saving != self.saving {
            report(saving.clone());
            self.saving = saving;
        }
    }

    /// Writes only the newest of the profiles that are waiting.
    fn write_newest(&mut self) -> Saving {
        if let Some(newest) = self.profiles.try_iter().last() {
            self.latest = newest;
        }
        self.folder.write(&self.latest)
    }
}
