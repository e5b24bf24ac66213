//! The store, on real files.

mod computers;
mod editing;
mod joining;
mod looking;
mod model;
mod opening;
mod paused;
mod resetting;
mod upgrading;
mod versions;
mod writing;

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use jiff::ToSpan as _;
use jiff::civil::{Date, date};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::play::{Mode, RecordStatus, Round};
use crate::profile::tests::{TODAY, cross_day, play, play_from, start_day};
use crate::profile::*;
use crate::rules::{Game, Length, Move, Relay, daily_bridge};

const SAVE: &str = "save.json";
const BACKUP: &str = "save.backup.json";
const SPARE: &str = "save.spare-1.json";
const CONFLICT: &str = "save.sync-conflict-20270311-120000-ABCDEFG.json";

/// Decodes a save that has no wrong setting.
fn decode(bytes: &[u8]) -> Result<Profile, OpenError> {
    let decoded = format::decode(bytes, TODAY)?;
    assert_eq!(decoded.wrong_settings, [""; 0]);
    Ok(decoded.profile)
}

fn encode(profile: &Profile) -> String {
    format::encode(profile).unwrap()
}

fn open(folder: &Path) -> (Store, Profile) {
    Store::open(load(Some(folder), TODAY), || {})
}

/// Closes a store, and returns what it had still to tell.
fn close(mut store: Store) -> Vec<SaveReport> {
    if let Some(writer) = store.writer.take() {
        writer.finish();
    }
    store.reports()
}

/// The profile that the next start would open.
fn reopened(folder: &Path) -> Profile {
    load(Some(folder), TODAY).profile
}

fn to_spare(cause: FileError) -> SaveReport {
    SaveReport::Saving(Saving::ToSpare { cause, name: SPARE.into() })
}

fn off(error: SaveError) -> SaveReport {
    SaveReport::Saving(Saving::Off(error))
}

/// The drafts of the save, the backup and the first spare.
const DRAFTS: [&str; 3] = ["save.json.tmp", "save.backup.json.tmp", "save.spare-1.json.tmp"];

/// Makes every write fail. Permissions would not stop root, so this puts folders where the drafts
/// have to go.
pub(crate) fn block_writing(folder: &Path) {
    for draft in DRAFTS {
        fs::create_dir(folder.join(draft)).unwrap();
    }
}

pub(crate) fn allow_writing(folder: &Path) {
    for draft in DRAFTS {
        fs::remove_dir(folder.join(draft)).unwrap();
    }
}

/// The names of the files in a folder, in alphabetical order.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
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
    encode(&veteran())
}

/// The same profile, one finished game later.
fn after_a_game(profile: &Profile) -> Profile {
    let mut profile = profile.clone();
    play(&mut profile, "DDUU", "UQ");
    profile.leave(TODAY);
    profile
}

/// A save with only the day that lies this many days before today.
fn save_with_day(days_ago: i64) -> String {
    let mut profile = Profile::default();
    cross_day(&mut profile, TODAY - days_ago.days());
    encode(&profile)
}

/// Each file is a minute older than the one before it.
pub(crate) fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    let mut time = SystemTime::now();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        set_time_modified(&path, time);
        time -= Duration::from_mins(1);
    }
    folder
}

fn set_time_modified(path: &Path, time: SystemTime) {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(time).unwrap();
}

/// Waits until the start has been written, after which the save and the backup are the same.
#[track_caller]
fn wait_for_start(folder: &Path) {
    let read = |name: &str| fs::read(folder.join(name)).ok();
    until(|| read(BACKUP).is_some() && read(BACKUP) == read(SAVE));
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

/// Stands for the contents of a file that cannot be read.
const UNREADABLE: &[u8] = b"unreadable";

/// The bytes of every file in a folder, but for the lock.
fn contents(path: &Path) -> Vec<Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("save.lock") => Vec::new(),
        Err(_) => vec![fs::read(path).unwrap_or(UNREADABLE.into())],
    }
}
