//! Loading the profile once, and handing each change to the [`saver`].

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use jiff::civil::Date;

use super::disk::{self, BACKUP, LockedFolder, SAVE};
use super::format::{self, FormatError};
use super::saver::{self, patiently};
use super::{Profile, SaveError, Settings};

/// Dropping the store waits until the latest profile has been written.
pub(crate) struct Store {
    /// `None` if saving is off for this whole run.
    saver: Option<(Sender<Profile>, JoinHandle<()>)>,
    news: Receiver<Option<SaveError>>,
}

impl Store {
    /// The platform's data folder for this game, if the player has a home.
    pub(crate) fn usual_folder() -> Option<PathBuf> {
        directories::BaseDirs::new().map(|base| base.data_dir().join("bridge-crossing"))
    }

    /// The saved settings, read with no lock and no change to any file.
    pub(crate) fn peek(folder: &Path) -> Option<Settings> {
        let read =
            |name: &str| format::decode(&disk::read(&folder.join(name)).ok()??, Date::ZERO).ok();
        Some(read(SAVE).or_else(|| read(BACKUP))?.0.settings)
    }

    /// Loads the profile, or as much of one as can be had. `wake` is called, from any thread,
    /// when there is [`Self::news`].
    pub(crate) fn open(
        folder: Option<&Path>,
        today: Date,
        wake: impl Fn() + Send + 'static,
    ) -> (Self, Profile) {
        let (reporter, news) = mpsc::channel();
        let report = move |error: Option<SaveError>| {
            _ = reporter.send(error);
            wake();
        };
        let (profile, locked) = match folder {
            Some(folder) => load(folder, today, &report),
            None => (Profile::default(), Err(SaveError::Unwritable)),
        };
        let locked = locked.map_err(|error| report(Some(error))).ok();
        let saver = locked.map(|folder| {
            let (sender, profiles) = mpsc::channel();
            let saved = profile.clone();
            let thread = thread::spawn(move || {
                let work = || saver::keep_saving(folder, saved, &profiles, &report);
                if panic::catch_unwind(AssertUnwindSafe(work)).is_err() {
                    report(Some(SaveError::SaverDied));
                }
            });
            (sender, thread)
        });
        (Self { saver, news }, profile)
    }

    /// Has `profile` written soon, unless it is already on the disk.
    pub(crate) fn save(&self, profile: &Profile) {
        if let Some((sender, _)) = &self.saver {
            _ = sender.send(profile.clone());
        }
    }

    /// Each change in how saving goes since the last call: an error, or `None` when it works again.
    pub(crate) fn news(&self) -> Vec<Option<SaveError>> {
        self.news.try_iter().collect()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.saver.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

/// The profile to play with, and the folder to save it in or the reason that there is none.
fn load(
    folder: &Path,
    today: Date,
    report: impl Fn(Option<SaveError>),
) -> (Profile, Result<LockedFolder, SaveError>) {
    let locked = patiently(|| LockedFolder::acquire(folder));
    let bytes = match patiently(|| disk::read(&folder.join(SAVE))) {
        Ok(Some(bytes)) => bytes,
        Ok(None) => {
            let backup = read_whole(&folder.join(BACKUP), today).filter(|_| locked.is_ok());
            if backup.is_some() {
                report(Some(SaveError::Missing));
            }
            return (backup.unwrap_or_default(), locked);
        }
        Err(error) => return (Profile::default(), locked.and(Err(error))),
    };
    match (format::decode(&bytes, today), locked) {
        // The game in the save is being played in the other window.
        (Ok((profile, _)), Err(SaveError::Locked)) => {
            (Profile { round: None, ..profile }, Err(SaveError::Locked))
        }
        (Ok((profile, wrong_settings)), locked) => {
            if !wrong_settings.is_empty() {
                report(Some(SaveError::WrongSettings(wrong_settings)));
            }
            (profile, locked)
        }
        (Err(_), Err(error)) => (Profile::default(), Err(error)),
        (Err(FormatError::Newer), Ok(_)) => (Profile::default(), Err(SaveError::Newer)),
        (Err(FormatError::Damaged(damage)), Ok(mut locked)) => {
            let backup = read_whole(&folder.join(BACKUP), today);
            let (restored, profile) = (backup.is_some(), backup.unwrap_or_default());
            let copied = patiently(|| locked.keep_copy(&bytes)).map(|copy| {
                report(Some(SaveError::Damaged { damage, copy, restored }));
                // If this fails, the next change replaces the damaged save instead.
                _ = locked.write(&profile);
            });
            (profile, copied.map(|()| locked))
        }
    }
}

fn read_whole(path: &Path, today: Date) -> Option<Profile> {
    Some(format::decode(&patiently(|| disk::read(path)).ok()??, today).ok()?.0)
}
