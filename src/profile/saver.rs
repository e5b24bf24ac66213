//! The background thread that writes the save, so that the disk never holds up a key.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::disk::LockedFolder;
use super::{Profile, SaveError};

/// An error that may pass is tried again this often, this far apart, before the player is told.
const QUIET_RETRIES: usize = 10;
const QUIET_PAUSE: Duration = Duration::from_millis(100);
/// After that, the tries are this far apart.
const LONG_PAUSE: Duration = Duration::from_secs(3);

/// Runs `attempt` until it works, fails for good, or has failed for about a second.
pub(super) fn patiently<T>(
    mut attempt: impl FnMut() -> Result<T, SaveError>,
) -> Result<T, SaveError> {
    for _ in 0..QUIET_RETRIES {
        match attempt() {
            Err(error) if error.may_pass() => thread::sleep(QUIET_PAUSE),
            settled => return settled,
        }
    }
    attempt()
}

/// Writes the newest of the waiting profiles, until their sender is dropped. It calls `report`
/// when writing starts to fail, fails in a new way, or works again. It backs the save up when it starts
/// and when it ends.
pub(super) fn keep_saving(
    mut folder: LockedFolder,
    mut latest: Profile,
    profiles: &Receiver<Profile>,
    report: &impl Fn(Option<SaveError>),
) {
    if folder.has_save() {
        _ = folder.back_up(&latest);
    }
    let mut error: Option<SaveError> = None;
    let mut closing = false;
    // Once another window has taken the folder, the save is that window's.
    while !closing && error != Some(SaveError::Locked) {
        let pause = if error.is_some() { LONG_PAUSE } else { Duration::MAX };
        let received = profiles.recv_timeout(pause);
        closing = received == Err(RecvTimeoutError::Disconnected);

        let changed = received.as_ref().is_ok_and(|profile| *profile != latest);
        latest = received.unwrap_or(latest);
        let deleted = !folder.has_save() && latest != Profile::default();
        if !changed && !deleted && error.is_none() {
            continue;
        }

        let mut write = || {
            if let Some(newer) = profiles.try_iter().last() {
                latest = newer;
            }
            folder.write(&latest)
        };
        let outcome = if error.is_none() { patiently(write) } else { write() }.err();
        if outcome != error {
            report(outcome.clone());
            error = outcome;
        }
    }
    if error.is_none() && folder.has_save() {
        _ = folder.back_up(&latest);
    }
}
