//! The background thread that writes the save, so that the disk never holds up a key.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::SaveError;
use super::error::with_retries;
use super::folder::Folder;
use crate::profile::Profile;

/// Once the player has been told of a failed write, the tries are this far apart.
const RETRY_PAUSE: Duration = Duration::from_secs(3);

/// A change waits this long before it is written. Encoding years of days takes a few milliseconds,
/// and on two cores that would delay the frame that answers the key.
const PAUSE_FOR_FRAME: Duration = Duration::from_millis(30);

/// The window's end of the thread.
pub(super) struct WriterThread {
    profiles: Sender<Profile>,
    thread: JoinHandle<()>,
}

impl WriterThread {
    /// `loaded` is the profile that the folder already holds. The thread calls `report` when
    /// writing starts to fail, when it fails in a new way, and with `None` when it works again.
    pub(super) fn start(
        folder: Folder,
        loaded: Profile,
        report: impl Fn(Option<SaveError>) + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let writer = Writer { folder, profiles: receiver, latest: loaded, error: None };
        let thread = thread::spawn(move || {
            let work = AssertUnwindSafe(|| writer.keep_saving(&report));
            if panic::catch_unwind(work).is_err() {
                report(Some(SaveError::WriterDied));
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
    /// Why the last write failed, if it did.
    error: Option<SaveError>,
}

/// Why the writer has stopped waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wakeup {
    ProfileChanged,
    /// The window sent the same profile again, or it is time to retry.
    NothingNew,
    WindowClosed,
}

impl Writer {
    fn keep_saving(mut self, report: &impl Fn(Option<SaveError>)) {
        self.folder.back_up();
        loop {
            let wakeup = self.wait();
            if wakeup == Wakeup::ProfileChanged || self.error.is_some() || self.save_is_gone() {
                let error = self.write().err();
                self.report_change(error, report);
            }
            if wakeup == Wakeup::WindowClosed {
                break;
            }
        }
        self.folder.back_up();
    }

    /// Waits for the window's next profile, or after a failed write for the time to try again.
    fn wait(&mut self) -> Wakeup {
        let longest_wait = if self.error.is_some() { RETRY_PAUSE } else { Duration::MAX };
        match self.profiles.recv_timeout(longest_wait) {
            Ok(profile) if profile != self.latest => {
                self.latest = profile;
                thread::sleep(PAUSE_FOR_FRAME);
                Wakeup::ProfileChanged
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => Wakeup::NothingNew,
            Err(RecvTimeoutError::Disconnected) => Wakeup::WindowClosed,
        }
    }

    /// Whether the file is missing although there is something to save.
    fn save_is_gone(&self) -> bool {
        !self.folder.save.path.exists() && self.latest != Profile::default()
    }

    /// A new failure gets a second to pass before the player is told of it.
    fn write(&mut self) -> Result<(), SaveError> {
        if self.error.is_none() {
            with_retries(|| self.write_newest())
        } else {
            self.write_newest()
        }
    }

    /// Writes only the newest of the profiles that are waiting.
    fn write_newest(&mut self) -> Result<(), SaveError> {
        if let Some(newest) = self.profiles.try_iter().last() {
            self.latest = newest;
        }
        self.folder.write(&self.latest)
    }

    fn report_change(&mut self, error: Option<SaveError>, report: &impl Fn(Option<SaveError>)) {
        if error != self.error {
            report(error.clone());
            self.error = error;
        }
    }
}
