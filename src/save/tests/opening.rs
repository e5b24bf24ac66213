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
        (_, Whole | Link) => Source::OtherCopy,
        _ => Source::Nothing,
    };
    if save == Missing {
        opening.fault = Some(Fault::Missing);
    }

    let mut reports = Vec::new();
    if opening.source == Source::OtherCopy || !opening.damaged_copies.is_empty() {
        reports.push(SaveReport::Opened(opening));
    }
    match save {
        Oversized => reports.push(to_spare(FileError::TooLarge)),
        Unreadable => reports.push(to_spare(FileError::Unreadable)),
        State::Folder => reports.push(to_spare(FileError::IsFolder)),
        Missing | Whole | Empty | Damaged | Newer | Link => {}
    }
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
fn an_older_copy_in_the_saves_place_gives_way_to_the_backup_and_is_mentioned_once() {
    let folder = tempdir().unwrap();
    let newer = after_a_game(&veteran());
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    fs::write(folder.path().join(BACKUP), encode(&newer)).unwrap();

    let (store, profile) = open(folder.path());
    let opening = Opening { source: Source::OtherCopy, ..Opening::default() };
    assert_eq!((profile, close(store)), (newer, vec![SaveReport::Opened(opening)]));
    assert_eq!(names_in(folder.path()), [BACKUP, SAVE, "save.lock"]);
    assert_eq!(close(open(folder.path()).0), []);
}

#[test]
fn a_spare_gives_its_days_is_kept_for_its_other_games_and_is_joined_only_once() {
    let folder = tempdir().unwrap();
    let mut in_spare = Profile::default();
    play(&mut in_spare, "UUU", "UUU");
    cross_day(&mut in_spare, TODAY);
    fs::write(folder.path().join(SAVE), encode(&after_a_game(&veteran()))).unwrap();
    fs::write(folder.path().join(SPARE), encode(&in_spare)).unwrap();

    let side_name = "save.spare-1.other-1.json";
    let opening =
        Opening { added_days: 1, other_copies: vec![side_name.into()], ..Opening::default() };
    assert_eq!(close(open(folder.path()).0), [SaveReport::Opened(opening)]);
    assert_eq!(names_in(folder.path()), [BACKUP, SAVE, "save.lock", side_name]);
    assert_eq!(fs::read_to_string(folder.path().join(side_name)).unwrap(), encode(&in_spare));

    let (store, profile) = open(folder.path());
    assert!(profile.records.days.contains_key(&TODAY));
    assert_eq!(close(store), []);
}

/// Permissions would not stop root, so this puts a folder where the lock has to go.
#[test]
fn a_folder_that_cannot_be_written_is_reported_and_its_save_still_opens() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("save.lock")).unwrap();
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    let (store, profile) = open(folder.path());
    assert_eq!((profile, close(store)), (veteran(), vec![off(SaveError::Unwritable)]));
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
