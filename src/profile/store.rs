//! Loading once, then saving in the background so that the disk never holds up a key.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::disk::{self, LockedFolder};
use super::{Fault, Profile};

/// Dropping the store waits until the latest profile has been written.
pub(crate) struct Store {
    /// `None` if saving is off for this whole run.
    writer: Option<(Sender<Profile>, JoinHandle<()>)>,
    news: Receiver<Option<Fault>>,
}

impl Store {
    /// The platform's data folder for this game, if the player has a home.
    pub(crate) fn usual_folder() -> Option<PathBuf> {
        directories::BaseDirs::new().map(|base| base.data_dir().join("bridge-crossing"))
    }

    /// Loads the profile, or as much of one as can be had. `wake` is called, from any thread,
    /// when there is [`Self::news`].
    pub(crate) fn open(folder: Option<&Path>, wake: impl Fn() + Send + 'static) -> (Self, Profile) {
        let (reporter, news) = mpsc::channel();
        let report = move |fault: Option<Fault>| {
            _ = reporter.send(fault);
            wake();
        };
        let (profile, locked) = match folder {
            Some(folder) => load(folder, &report),
            None => (Profile::default(), Err(Fault::Unwritable)),
        };
        let locked = locked.map_err(|fault| report(Some(fault))).ok();
        let writer = locked.map(|folder| {
            let (sender, profiles) = mpsc::channel();
            let saved = profile.clone();
            (sender, thread::spawn(move || keep_saving(&folder, saved, &profiles, report)))
        });
        (Self { writer, news }, profile)
    }

    /// Has `profile` written soon, unless it is already on the disk.
    pub(crate) fn save(&self, profile: &Profile) {
        if let Some((sender, _)) = &self.writer {
            _ = sender.send(profile.clone());
        }
    }

    /// The next change in how saving goes: a fault, or `None` when it works again.
    #[expect(clippy::option_option, reason = "no news differs from good news")]
    pub(crate) fn news(&self) -> Option<Option<Fault>> {
        self.news.try_recv().ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

/// The profile to play with, and the folder to save it in or the reason that there is none.
fn load(folder: &Path, report: impl Fn(Option<Fault>)) -> (Profile, Result<LockedFolder, Fault>) {
    match (LockedFolder::acquire(folder), disk::read(folder)) {
        // The game in the save is being played in the other window.
        (Err(Fault::Locked), Ok(Some(profile))) => {
            (Profile { round: None, ..profile }, Err(Fault::Locked))
        }
        (locked, Ok(Some(profile))) => (profile, locked),
        (Ok(locked), Ok(None)) => {
            let set_aside = locked.set_aside().map(|name| report(Some(Fault::SetAside(name))));
            (Profile::default(), set_aside.map(|()| locked))
        }
        (Err(fault), _) | (_, Err(fault)) => (Profile::default(), Err(fault)),
    }
}

/// Writes the newest of the waiting profiles, until the store is dropped. A write that fails is
/// tried again with the next profile, and only a change of fortune is reported.
fn keep_saving(
    folder: &LockedFolder,
    mut latest: Profile,
    profiles: &Receiver<Profile>,
    report: impl Fn(Option<Fault>),
) {
    let mut fault: Option<Fault> = None;
    for profile in profiles {
        let profile = profiles.try_iter().last().unwrap_or(profile);
        if profile != latest || fault.is_some() {
            latest = profile;
            let outcome = folder.write(&latest).err();
            if outcome != fault {
                report(outcome.clone());
                fault = outcome;
            }
        }
    }
}
