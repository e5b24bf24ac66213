//! The background thread that writes the save, so that the disk never holds up a key.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::file::with_retries;
use super::folder::Folder;
use super::{SaveError, SaveReport, Saving};
use crate::profile::Profile;

/// While nothing can be written, the tries are this far apart.
const RETRY_PAUSE: Duration = Duration::from_secs(3);
/// A change waits this long before it is written. Encoding years of days takes some milliseconds,
/// and on two cores that would delay the frame that answers the key.
const PAUSE_FOR_FRAME: Duration = Duration::from_millis(30);

/// What the window can ask of the thread.
pub(super) enum Request {
    Save(Box<Profile>),
    /// The same, for a profile whose records have just been reset.
    SaveReset(Box<Profile>),
    /// If a finished game is on no disk, write at once. If that fails, answer with the cause.
    CheckForUnsavedResult(Sender<SaveError>),
}

/// The window's end of the thread.
pub(super) struct WriterThread {
    requests: Sender<Request>,
    thread: JoinHandle<()>,
}

impl WriterThread {
    /// The thread writes `loaded` at once, if it was joined or mended. It calls `report` whenever there
    /// is something to tell the player.
    pub(super) fn start(
        folder: Folder,
        loaded: Profile,
        report: impl Fn(SaveReport) + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        let writer = Writer {
            folder,
            requests: receiver,
            latest: loaded,
            has_changed: false,
            has_unchecked_reset: false,
            has_unsaved_result: false,
            waiting_for_answer: None,
            saving: Saving::ToSave,
        };
        let thread = thread::spawn(move || {
            let work = AssertUnwindSafe(|| writer.keep_saving(&report));
            if panic::catch_unwind(work).is_err() {
                report(SaveReport::Saving(Saving::Off(SaveError::WriterDied)));
            }
        });
        Self { requests: sender, thread }
    }

    pub(super) fn send(&self, request: Request) {
        _ = self.requests.send(request);
    }

    /// Waits until the latest profile has been written and backed up.
    pub(super) fn finish(self) {
        drop(self.requests);
        _ = self.thread.join();
    }
}

/// What the thread itself works with.
struct Writer {
    folder: Folder,
    requests: Receiver<Request>,
    /// The newest profile that the window has sent.
    latest: Profile,
    /// Whether the player has changed anything in this run. A mere look must write nothing, or it would
    /// undo what another computer has done to the folder meanwhile.
    has_changed: bool,
    /// Whether the records have been reset since the last write.
    has_unchecked_reset: bool,
    /// Whether the newest profile has a finished game which is in no file yet.
    has_unsaved_result: bool,
    /// Where the answer to [`Request::CheckForUnsavedResult`] goes after the next write.
    waiting_for_answer: Option<Sender<SaveError>>,
    /// Where the last write went.
    saving: Saving,
}

impl Writer {
    fn keep_saving(mut self, report: &impl Fn(SaveReport)) {
        if !self.folder.is_up_to_date(&self.latest) {
            self.write(report);
        }
        loop {
            let is_off = matches!(self.saving, Saving::Off(_));
            match self.requests.recv_timeout(if is_off { RETRY_PAUSE } else { Duration::MAX }) {
                Ok(request) => {
                    let needs_write = self.take_request(request);
                    if !needs_write && !is_off {
                        continue;
                    }
                    thread::sleep(PAUSE_FOR_FRAME);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.write(report);
        }
        if self.has_changed {
            // Another program may have changed any file since the last write.
            self.folder.renew_backup_at_next_write();
            self.write(report);
        }
    }

    /// Returns whether the request calls for a write.
    fn take_request(&mut self, request: Request) -> bool {
        match request {
            Request::Save(profile) if profile.has_changed_since(&self.latest) => {
                self.has_changed = true;
                self.has_unsaved_result |= profile.has_new_result_since(&self.latest);
                self.latest = *profile;
            }
            Request::SaveReset(profile) => {
                self.has_changed = true;
                self.has_unchecked_reset = true;
                self.has_unsaved_result = false;
                self.latest = *profile;
                self.folder.note_reset();
            }
            Request::CheckForUnsavedResult(answer) if self.has_unsaved_result => {
                self.waiting_for_answer = Some(answer);
            }
            Request::Save(_) | Request::CheckForUnsavedResult(_) => return false,
        }
        true
    }

    /// New trouble gets a second to pass before the player is told of it.
    fn write(&mut self, report: &impl Fn(SaveReport)) {
        let was_well = self.saving == Saving::ToSave;
        let is_new_trouble = |saving: &Saving| was_well && *saving != Saving::ToSave;
        let saving = with_retries(|| self.write_newest(), is_new_trouble);
        if saving != self.saving {
            report(SaveReport::Saving(saving.clone()));
            self.saving = saving;
        }
        if self.has_unchecked_reset
            && let Some(name) = self.folder.copy_left_by_reset()
        {
            report(SaveReport::ResetIncomplete(name));
        }
        self.has_unchecked_reset = false;

        // With no unsaved result the sender is only dropped, which ends the window's wait too.
        if let Some(answer) = self.waiting_for_answer.take()
            && let Saving::Off(cause) = self.saving
            && self.has_unsaved_result
        {
            _ = answer.send(cause);
        }
    }

    /// Writes only the newest of the profiles that are waiting.
    fn write_newest(&mut self) -> Saving {
        while let Ok(request) = self.requests.try_recv() {
            self.take_request(request);
        }
        let saving = self.folder.write(&self.latest);
        if !matches!(saving, Saving::Off(_)) || self.folder.has_backed_up(&self.latest) {
            self.has_unsaved_result = false;
        }
        saving
    }
}
