//! What opens, what is said and what is kept, whatever is in the folder.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Missing,
    Whole,
    Empty,
    Damaged,
    Newer,
    Oversized,
    Unreadable,
    Folder,
    /// To a whole file.
    Link,
}
use State::{Damaged, Empty, Link, Missing, Newer, Oversized, Unreadable, Whole};

const STATES: [State; 9] =
    [Missing, Whole, Empty, Damaged, Newer, Oversized, State::Folder, Unreadable, Link];
/// Only Unix lets any user make the last two.
const HERE: &[State] = if cfg!(unix) { &STATES } else { STATES.split_at(7).0 };

/// Puts `profile` under `name` in this state. Returns the bytes that must never be lost.
fn lay(folder: &Path, name: &str, state: State, profile: &Profile) -> Option<Vec<u8>> {
    let path = folder.join(name);
    let json = format::encode(profile).unwrap();
    let (path, text) = match state {
        Missing => return None,
        Whole => (path, json),
        Empty => (path, String::new()),
        Damaged => (path, format!("{name}{json}")),
        Newer => (path, format!(r#"{{"version": 99, "from": "{name}"}}"#)),
        Oversized => (path, json + &" ".repeat(16 << 20)),
        State::Folder => {
            fs::create_dir(&path).unwrap();
            (path.join("letter"), name.to_owned())
        }
        // Permissions would not stop root, but nobody can read a socket.
        Unreadable => {
            #[cfg(unix)]
            std::os::unix::net::UnixListener::bind(path).unwrap();
            return Some(UNREADABLE.into());
        }
        Link => {
            #[cfg(unix)]
            std::os::unix::fs::symlink(format!("linked.{name}"), path).unwrap();
            (folder.join(format!("linked.{name}")), json)
        }
    };
    fs::write(path, &text).unwrap();
    (!matches!(state, Whole | Link)).then_some(text.into())
}

/// Stands for the contents of a file that cannot be read.
const UNREADABLE: &[u8] = b"unreadable";

fn contents(path: &Path) -> Vec<Vec<u8>> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| contents(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("save.lock") => Vec::new(),
        Err(_) => vec![fs::read(path).unwrap_or(UNREADABLE.into())],
    }
}

fn check_pair(save: State, backup: State) {
    let newer = after_a_game(&veteran());
    let older = veteran();
    let (from_backup, told) = match backup {
        Missing => (Profile::default(), Backup::Missing),
        Whole | Link => (older.clone(), Backup::Opened),
        State::Folder => (Profile::default(), Backup::Blocked),
        Empty | Damaged | Newer | Oversized | Unreadable => {
            (Profile::default(), Backup::KeptAs("save.backup.damaged-1.json".into()))
        }
    };
    let (opens, said) = match (save, backup) {
        (Whole | Link, State::Folder) => (newer.clone(), Some(SaveError::BackupBlocked)),
        (Whole | Link, _) => (newer.clone(), None),
        (Missing, Missing) => (Profile::default(), None),
        (Missing, _) => (from_backup, Some(SaveError::Missing(told))),
        (Empty | Damaged, _) => {
            let damage = Damage::Line(1);
            let kept_as = "save.damaged-1.json".into();
            (from_backup, Some(SaveError::Damaged { damage, kept_as, backup: told }))
        }
        (Newer, _) => (Profile::default(), Some(SaveError::Newer)),
        (Oversized, _) => (Profile::default(), Some(SaveError::TooLarge)),
        (Unreadable, _) => (Profile::default(), Some(SaveError::Unreadable)),
        (State::Folder, _) => (Profile::default(), Some(SaveError::IsFolder)),
    };

    let temporary = tempdir().unwrap();
    let pair = format!("{save:?} save, {backup:?} backup");
    let folder = temporary.path();
    let precious = [lay(folder, SAVE, save, &newer), lay(folder, BACKUP, backup, &older)];
    let before = contents(folder);
    let (store, profile, reports) = open(folder);
    assert_eq!((&profile, reports), (&opens, Vec::from_iter(said.clone().map(Some))), "{pair}");
    let played = after_a_game(&profile);
    store.save(&played);
    drop(store);

    let mut after = contents(folder);
    if said.is_some_and(|error| error.stops_saving()) {
        assert!(after == before, "{pair}");
        return;
    }
    for bytes in precious.into_iter().flatten() {
        after.remove(after.iter().position(|kept| *kept == bytes).expect(&pair));
    }
    for (name, state) in [(SAVE, save), (BACKUP, backup)] {
        assert_eq!(folder.join(name).is_symlink(), state == Link, "{pair}");
        if state != State::Folder {
            assert_eq!(decode(&fs::read(folder.join(name)).unwrap()).unwrap(), played, "{pair}");
        }
    }
}

/// An unreadable file is waited for, so the pairs run side by side.
#[test]
fn every_pair_of_save_and_backup_opens_what_it_can_says_why_and_loses_nothing() {
    thread::scope(|scope| {
        for &save in HERE {
            for &backup in HERE {
                scope.spawn(move || check_pair(save, backup));
            }
        }
    });
}

#[test]
fn a_file_that_was_set_aside_is_not_replaced_by_the_next() {
    let folder = tempdir().unwrap();
    let names = ["save.damaged-1.json", "save.damaged-2.json"];
    for name in names {
        fs::write(folder.path().join(SAVE), name).unwrap();
        open(folder.path()).0.save(&veteran());
    }
    assert_eq!(names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()), names);
}

#[test]
fn a_missing_save_is_written_again_from_its_backup_which_also_gives_the_settings() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(BACKUP), veteran_json()).unwrap();
    assert_eq!(peek_settings(folder.path()), Some(veteran().settings));
    drop(open(folder.path()));
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
}

/// Permissions would not stop root, so this puts a folder where the lock has to go.
#[test]
fn a_folder_that_cannot_be_written_is_reported_and_its_save_still_opens() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("save.lock")).unwrap();
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    let (_, profile, reports) = open(folder.path());
    assert_eq!((profile, reports), (veteran(), vec![Some(SaveError::Unwritable)]));
    assert_eq!(Store::open(None, TODAY, || {}).0.reports(), [Some(SaveError::Unwritable)]);
}

#[test]
fn a_draft_left_by_a_kill_does_no_harm() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), veteran_json()).unwrap();
    fs::write(folder.path().join("save.json.tmp"), veteran_json().repeat(2)).unwrap();
    let (store, profile, reports) = open(folder.path());
    assert_eq!((profile, reports), (veteran(), vec![]));
    store.save(&Profile::default());
    drop(store);
    assert_eq!(decode(&saved(folder.path())), Ok(Profile::default()));
}

#[test]
fn a_second_store_gets_the_records_but_not_the_game_and_never_writes() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), veteran_json()).unwrap();
    let first = open(folder.path());
    let (second, profile, reports) = open(folder.path());
    assert_eq!(
        (profile, reports),
        (Profile { round: None, ..veteran() }, vec![Some(SaveError::Locked)])
    );

    drop(first);
    second.save(&Profile::default());
    drop(second);
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
}

#[test]
fn a_save_that_changes_after_it_was_read_ahead_is_read_again() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    let read_ahead = ReadAhead::start(folder.path(), TODAY);
    until(|| read_ahead.is_finished());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "reading ahead makes no file");

    let later = after_a_game(&veteran());
    fs::write(folder.path().join(SAVE), format::encode(&later).unwrap()).unwrap();
    assert_eq!(Store::open(Some(read_ahead), TODAY, || {}).1, later);
}

#[test]
fn a_backup_that_is_a_copy_of_the_save_is_renewed_and_not_set_aside() {
    let folder = tempdir().unwrap();
    for name in [SAVE, BACKUP] {
        fs::write(folder.path().join(name), veteran_json()).unwrap();
    }
    open(folder.path()).0.save(&after_a_game(&veteran()));
    assert_eq!(contents(folder.path()), [saved(folder.path()), saved(folder.path())]);
}
