//! The background thread that runs the [`Writer`], so that the disk never holds up a key.

use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::file::with_retries;
use super::folder::Folder;
use super::writer::{Backlog, Writer};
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
    /// If a finished game is on no disk, write at once. If that fails, answer with the cause. In every
    /// other case the sender is dropped, which ends the window's wait too.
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
        let thread = thread::spawn(move || {
            let work = || Worker::new(Writer::new(folder, loaded), receiver, &report).run();
            if panic::catch_unwind(AssertUnwindSafe(work)).is_err() {
                report(SaveReport::Saving(Saving::Off(SaveError::WriterDied)));
            }
        });
        Self { requests: sender, thread }
    }

    pub(super) fn send(&self, request: Request) {
        _ = self.requests.send(request);
    }

    /// Waits until the thread has made its last write.
    pub(super) fn finish(self) {
        drop(self.requests);
        _ = self.thread.join();
    }
}

/// The thread's own end. It passes the window's requests to the writer, and reports how the writes go.
struct Worker<'a> {
    writer: Writer,
    requests: Receiver<Request>,
    report: &'a dyn Fn(SaveReport),
    /// The result of the latest write. The player is told whenever it changes.
    saving: Saving,
    follow_ups: Vec<FollowUp>,
}

/// What is left to do for a request after the next write.
enum FollowUp {
    /// Tell the player if the reset has left an old copy in the folder.
    CheckReset,
    /// Answer a [`Request::CheckForUnsavedResult`].
    AnswerCheck(Sender<SaveError>),
}

impl<'a> Worker<'a> {
    fn new(writer: Writer, requests: Receiver<Request>, report: &'a dyn Fn(SaveReport)) -> Self {
        Self { writer, requests, report, saving: Saving::ToSave, follow_ups: Vec::new() }
    }

    fn run(mut self) {
        loop {
            self.write_backlog();
            // A backlog that is still there could not be written, and is tried again after a pause.
            let longest_wait = if self.has_backlog() { RETRY_PAUSE } else { Duration::MAX };
            match self.requests.recv_timeout(longest_wait) {
                Ok(request) => self.take_request(request),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if self.has_backlog() {
                thread::sleep(PAUSE_FOR_FRAME);
            }
        }
        self.writer.note_closing();
        self.write_backlog();
    }

    fn has_backlog(&self) -> bool {
        self.writer.backlog() != Backlog::Nothing
    }

    fn take_request(&mut self, request: Request) {
        match request {
            Request::Save(profile) => self.writer.note_profile(*profile),
            Request::SaveReset(profile) => {
                self.writer.note_reset(*profile);
                self.follow_ups.push(FollowUp::CheckReset);
            }
            Request::CheckForUnsavedResult(answer) => {
                // Otherwise `answer` is dropped here, which tells the window that all is well.
                if self.writer.backlog() == Backlog::FinishedGame {
                    self.follow_ups.push(FollowUp::AnswerCheck(answer));
                }
            }
        }
    }

    fn write_backlog(&mut self) {
        if !self.has_backlog() {
            return;
        }
        let saving = self.write_with_retries();
        if saving != self.saving {
            (self.report)(SaveReport::Saving(saving.clone()));
            self.saving = saving;
        }
        for follow_up in mem::take(&mut self.follow_ups) {
            self.follow_up(follow_up);
        }
    }

    /// If the latest write reached the save, trouble gets a second to pass before the player is told.
    fn write_with_retries(&mut self) -> Saving {
        if self.saving == Saving::ToSave {
            with_retries(|| self.write_newest(), |saving| *saving != Saving::ToSave)
        } else {
            self.write_newest()
        }
    }

    /// Takes the requests that are waiting first, so that only the newest profile is written.
    fn write_newest(&mut self) -> Saving {
        while let Ok(request) = self.requests.try_recv() {
            self.take_request(request);
        }
        self.writer.write()
    }

    fn follow_up(&self, follow_up: FollowUp) {
        match follow_up {
            FollowUp::CheckReset => {
                if let Some(name) = self.writer.copy_left_by_reset() {
                    (self.report)(SaveReport::ResetIncomplete(name));
                }
            }
            FollowUp::AnswerCheck(answer) => {
                if let Saving::Off(cause) = self.saving
                    && self.writer.backlog() == Backlog::FinishedGame
                {
                    _ = answer.send(cause);
                }
            }
        }
    }
}
