//! The store, on real files.

mod editing;
mod opening;
mod versions;
mod writing;

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use jiff::ToSpan as _;
use jiff::civil::date;
use tempfile::tempdir;

use super::folder::Folder;
use super::*;
use crate::play::{Mode, RecordStatus, Round};
use crate::profile::tests::{TODAY, play, play_from};
use crate::profile::*;
use crate::rules::{Game, Length, Move, Relay, daily_bridge};

const SAVE: &str = "save.json";
const BACKUP: &str = "save.backup.json";

/// Decodes a save that has no wrong setting.
fn decode(bytes: &[u8]) -> Result<Profile, format::FormatError> {
    let decoded = format::decode(bytes, TODAY)?;
    assert_eq!(decoded.wrong_settings, [""; 0]);
    Ok(decoded.profile)
}

/// Opens a store, and collects what it has to say at once.
fn open(folder: &Path) -> (Store, Profile, Vec<Option<SaveError>>) {
    let (store, profile) = Store::open(Some(ReadAhead::start(folder, TODAY)), TODAY, || {});
    let reports = store.reports();
    (store, profile, reports)
}

/// One finished game, and one fallen in the middle.
fn veteran() -> Profile {
    let mut profile = Profile::default();
    profile.settings.theme = Theme::Light;
    play(&mut profile, "UDD", "DRUDD");
    play(&mut profile, "UUDDU", "UDRUUU");
    profile
}

fn veteran_json() -> String {
    format::encode(&veteran()).unwrap()
}

/// The same profile, one finished game later.
fn after_a_game(profile: &Profile) -> Profile {
    let mut profile = profile.clone();
    play(&mut profile, "DDUU", "UQ");
    profile.leave(TODAY);
    profile
}

fn saved(folder: &Path) -> Vec<u8> {
    fs::read(folder.join(SAVE)).unwrap()
}

/// Waits for the writer's thread.
#[track_caller]
fn until(mut happened: impl FnMut() -> bool) {
    assert!((0..6000).any(|_| happened() || {
        thread::sleep(Duration::from_millis(5));
        false
    }));
}
