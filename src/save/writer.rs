//! The background thread that writes the save, so that the disk never holds up a key.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::SaveError;
use super::error::with_retries;
use super::folder::Folder;
use crate::profile::Profile;

/// Once the player has been told of a failed write, the tries are this far apart.
const RETRY_PAUSE: Duration = Duration::from_secs(3);

/// Writes the newest of the waiting profiles until their sender is dropped, and backs the save up
/// before and after. It calls `report` when writing starts to fail, fails in a new way, or works again.
pub(super) fn keep_saving(
    mut folder: Folder,
    mut latest: Profile,
    profiles: &Receiver<Profile>,
    report: &impl Fn(Option<SaveError>),
) {
    folder.back_up();
    let mut error: Option<SaveError> = None;
    let mut closing = false;
    while !closing {
        let pause = if error.is_some() { RETRY_PAUSE } else { Duration::MAX };
        let received = profiles.recv_timeout(pause);
        closing = received == Err(RecvTimeoutError::Disconnected);

        let changed = received.as_ref().is_ok_and(|profile| *profile != latest);
        latest = received.unwrap_or(latest);
        let deleted = !folder.save.path.exists() && latest != Profile::default();
        if !changed && !deleted && error.is_none() {
            continue;
        }

        let mut write = || {
            if let Some(newer) = profiles.try_iter().last() {
                latest = newer;
            }
            folder.write(&latest)
        };
        let outcome = if error.is_none() { with_retries(write) } else { write() }.err();
        if outcome != error {
            report(outcome.clone());
            error = outcome;
        }
    }
    folder.back_up();
}
