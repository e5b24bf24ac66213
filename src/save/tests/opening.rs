//! What opens, what is said and what is kept, whatever is in the folder.

use super::*;

/// What a file's name can stand for.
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
    /// A link to a whole file.
    Link,
}
use State::{Damaged, Empty, Link, Missing, Newer, Oversized, Unreadable, Whole};

const STATES: [State; 9] =
    [Missing, Whole, Empty, Damaged, Newer, Oversized, State::Folder, Unreadable, Link];
/// Only Unix lets any user make the last two.
const STATES_HERE: &[State] = if cfg!(unix) { &STATES } else { STATES.split_at(7).0 };

/// Puts `profile` under `name` in this state. Returns the bytes that must never be lost.
fn lay(folder: &Path, name: &str, state: State, profile: &Profile) -> Option<Vec<u8>> {
    let path = folder.join(name);
    let json = encode(profile);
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

const fn why_unreadable(state: State) -> Option<FileError> {
    match state {
        Oversized => Some(FileError::TooLarge),
        Unreadable => Some(FileError::Unreadable),
        State::Folder => Some(FileError::IsFolder),
        Missing | Whole | Empty | Damaged | Newer | Link => None,
    }
}

/// All that the player is told in a run that starts with this save and this backup.
fn expected_reports(save: State, backup: State) -> Vec<SaveReport> {
    if save == Newer {
        return vec![SaveReport::Saving(Saving::Off(SaveError::Newer))];
    }
    let mut opening = Opening::default();
    if matches!(save, Empty | Damaged) {
        opening.fault = Some(Fault::Damaged(Damage::Line(1)));
        opening.damaged_copies.push("save.damaged-1.json".into());
    }
    // A backup with the very bytes of the save is not kept a second time.
    if backup == Damaged || (backup == Empty && save != Empty) {
        opening.damaged_copies.push("save.backup.damaged-1.json".into());
    }
    opening.source = match (save, backup) {
        (Whole | Link, _) => Source::Save,
        (_, Whole | Link) => Source::Copies { files: vec![BACKUP.into()] },
        _ => Source::Nothing,
    };
    let backup_error = match backup {
        Newer => Some(OpenError::Newer),
        _ => why_unreadable(backup).map(OpenError::File),
    };
    opening.unopened.extend(backup_error.map(|cause| UnopenedCopy { name: BACKUP.into(), cause }));
    if save == Missing {
        opening.fault = Some(Fault::Missing);
    }

    let mut reports = Vec::new();
    let has_backup_opened = matches!(opening.source, Source::Copies { .. });
    if has_backup_opened || !opening.damaged_copies.is_empty() || !opening.unopened.is_empty() {
        reports.push(SaveReport::Opened(opening));
    }
    reports.extend(why_unreadable(save).map(to_spare));
    reports
}

fn check_pair(save: State, backup: State) {
    let pair = format!("{save:?} save, {backup:?} backup");
    let in_backup = veteran();
    let in_save = after_a_game(&in_backup);
    let temporary = tempdir().unwrap();
    let folder = temporary.path();
    let precious = [lay(folder, SAVE, save, &in_save), lay(folder, BACKUP, backup, &in_backup)];
    let before = contents(folder);

    let (store, profile) = open(folder);
    let expected = match (save, backup) {
        (Whole | Link, _) => in_save,
        (Newer, _) => Profile::default(),
        (_, Whole | Link) => in_backup,
        _ => Profile::default(),
    };
    assert_eq!(profile, expected, "{pair}");
    let played = after_a_game(&profile);
    store.save(&played);
    assert_eq!(close(store), expected_reports(save, backup), "{pair}");

    let mut after = contents(folder);
    if save == Newer {
        assert!(after == before, "{pair}");
        return;
    }
    if (save, backup) != (Empty, Empty) {
        for bytes in precious.into_iter().flatten() {
            after.remove(after.iter().position(|kept| *kept == bytes).expect(&pair));
        }
    }
    assert_eq!(folder.join(SAVE).is_symlink(), save == Link, "{pair}");
    assert_eq!(folder.join(BACKUP).is_symlink(), backup == Link, "{pair}");
    assert_eq!(reopened(folder), played, "{pair}");
}

/// A file that cannot be used is waited for, so the pairs run side by side.
#[test]
fn every_pair_of_save_and_backup_opens_what_it_can_says_why_and_loses_nothing() {
    thread::scope(|scope| {
        for &save in STATES_HERE {
            for &backup in STATES_HERE {
                scope.spawn(move || check_pair(save, backup));
            }
        }
    });
}

#[test]
fn a_first_run_in_which_nothing_changes_writes_no_save() {
    let folder = tempdir().unwrap();
    assert_eq!(close(open(folder.path()).0), []);
    assert_eq!(names_in(folder.path()), ["save.lock"]);
}

#[test]
fn loading_changes_no_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), "damaged").unwrap();
    fs::write(folder.path().join(SPARE), veteran_json()).unwrap();
    assert_eq!(reopened(folder.path()), veteran());
    assert_eq!(names_in(folder.path()), [SAVE, SPARE]);
}

#[test]
fn a_damaged_save_that_was_kept_is_not_replaced_by_the_next() {
    let folder = tempdir().unwrap();
    let names = ["save.damaged-1.json", "save.damaged-2.json"];
    for name in names {
        fs::write(folder.path().join(SAVE), name).unwrap();
        close(open(folder.path()).0);
    }
    assert_eq!(names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()), names);
}

#[test]
fn a_missing_save_is_written_again_from_its_backup() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(BACKUP), veteran_json()).unwrap();
    close(open(folder.path()).0);
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
}

#[test]
fn a_wrong_setting_is_named_at_start_up() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), r#"{"version": 5, "settings": {"zoom": 1}}"#).unwrap();
    let fault = Some(Fault::WrongSettings(vec!["settings.zoom".into()]));
    assert_eq!(load(Some(folder.path()), TODAY).opening, Opening { fault, ..Opening::default() });
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_its_save_still_opens() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    block_writing(folder.path());
    let (store, profile) = open(folder.path());
    store.save(&after_a_game(&profile));
    assert_eq!((profile, close(store)), (veteran(), vec![off(SaveError::Unwritable)]));
}

/// Permissions would not stop root. But a folder cannot be opened for writing, and on Unix a link
/// into a missing folder cannot be opened at all.
#[test]
fn a_lock_that_cannot_be_opened_does_not_stop_saving() {
    let obstacles: &[fn(&Path)] = &[
        |lock| fs::create_dir(lock).unwrap(),
        #[cfg(unix)]
        |lock| std::os::unix::fs::symlink("missing/lock", lock).unwrap(),
    ];
    for put_obstacle in obstacles {
        let folder = tempdir().unwrap();
        put_obstacle(&folder.path().join("save.lock"));
        let (store, _) = open(folder.path());
        store.save(&veteran());
        assert_eq!(close(store), []);
        assert_eq!(reopened(folder.path()), veteran());
    }
}

#[test]
#[cfg(unix)]
fn a_lock_that_can_only_be_read_still_keeps_a_second_window_out() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("save.lock")).unwrap();
    let _first = open(folder.path());
    assert_eq!(close(open(folder.path()).0), [off(SaveError::Locked)]);
}

#[test]
fn a_player_with_no_data_folder_is_told_that_nothing_is_saved() {
    let (store, _) = Store::open(load(None, TODAY), || {});
    assert_eq!(close(store), [off(SaveError::Unwritable)]);
}

#[test]
fn a_draft_left_by_a_kill_does_no_harm() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    fs::write(folder.path().join("save.json.tmp"), veteran_json().repeat(2)).unwrap();
    let (store, profile) = open(folder.path());
    assert_eq!(profile, veteran());
    store.save(&Profile::default());
    assert_eq!(close(store), []);
    assert_eq!(decode(&saved(folder.path())), Ok(Profile::default()));
}

#[test]
fn a_second_store_gets_the_records_but_not_the_game_and_never_writes() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    let (first, _) = open(folder.path());
    let (second, profile) = open(folder.path());
    assert_eq!(profile, Profile { round: None, ..veteran() });

    close(first);
    second.save(&Profile::default());
    assert_eq!(close(second), [off(SaveError::Locked)]);
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
}

#[test]
fn the_settings_for_the_window_come_from_whichever_copy_is_there() {
    for name in [SAVE, SPARE, BACKUP] {
        let folder = tempdir().unwrap();
        assert_eq!(peek_settings(folder.path()), None);
        fs::write(folder.path().join(name), veteran_json()).unwrap();
        assert_eq!(peek_settings(folder.path()), Some(veteran().settings), "{name}");
    }
}
