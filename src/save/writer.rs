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

/// What the window can ask of the thread.
pub(super) enum Request {
    Save(Box<Profile>),
    /// The records have been reset, and the next profile has none.
    NoteReset,
    /// Write at once. If a finished game is then still on no disk, answer with the cause.
    CheckForUnsavedResult(Sender<SaveError>),
}

/// The window's end of the thread.
pub(super) struct WriterThread {
    requests: Sender<Request>,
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
        let writer = Writer {
            folder,
            requests: receiver,
            latest: loaded,
            has_unsaved_result: false,
            waiting_for_answer: None,
            saving: Saving::ToSave,
        };
        let thread = thread::spawn(move || {
            let work = AssertUnwindSafe(|| writer.keep_saving(&report));
            if panic::catch_unwind(work).is_err() {
                report(Saving::Off(SaveError::WriterDied));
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
    /// Whether that profile has a finished game which is in no file yet.
    has_unsaved_result: bool,
    /// Where the answer to [`Request::CheckForUnsavedResult`] goes after the next write.
    waiting_for_answer: Option<Sender<SaveError>>,
    /// Where the last write went.
    saving: Saving,
}

impl Writer {
    fn keep_saving(mut self, report: &impl Fn(Saving)) {
        self.write(report);
        loop {
            let is_off = matches!(self.saving, Saving::Off(_));
            match self.requests.recv_timeout(if is_off { RETRY_PAUSE } else { Duration::MAX }) {
                Ok(Request::Save(profile)) if *profile == self.latest && !is_off => continue,
                Ok(request) => {
                    self.take_request(request);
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

    fn take_request(&mut self, request: Request) {
        match request {
            Request::Save(profile) => {
                self.has_unsaved_result |= profile.has_new_result_since(&self.latest);
                self.latest = *profile;
            }
            Request::NoteReset => {
                self.has_unsaved_result = false;
                self.folder.note_reset();
            }
            Request::CheckForUnsavedResult(answer) => self.waiting_for_answer = Some(answer),
        }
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
