//! Writing, while the disk fails or other programs change the folder.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::save::folder::Folder;

/// A folder to which `veteran()` has been written.
fn veterans_folder(path: &Path) -> Folder {
    let mut folder = Folder::at(path);
    assert_eq!(folder.write(&veteran()), Saving::ToSave);
    folder
}

/// As a sync tool does it: a new file, renamed over the old one.
fn sync_in(path: &Path, bytes: &[u8]) {
    fs::write(path.with_extension("sync"), bytes).unwrap();
    until(|| fs::rename(path.with_extension("sync"), path).is_ok());
}

fn profile_in(folder: &Path, name: &str) -> Profile {
    decode(&fs::read(folder.join(name)).unwrap()).unwrap()
}

/// `veteran()`, one retry later.
fn after_a_move() -> Profile {
    let mut profile = veteran();
    assert!(profile.play(Move::Retry, TODAY));
    profile
}

#[test]
fn a_save_that_another_program_changed_stays_untouched_and_every_move_goes_to_a_spare() {
    let other = encode(&Profile { last_length: Some(Length::MAX), ..veteran() });
    for text in [&other, "", "damaged"] {
        let temporary = tempdir().unwrap();
        let path = temporary.path();
        let mut folder = veterans_folder(path);
        sync_in(&path.join(SAVE), text.as_bytes());

        let saving = folder.write(&after_a_move());
        assert_eq!(SaveReport::Saving(saving), to_spare(FileError::Changed));
        assert_eq!(saved(path), text.as_bytes());
        assert_eq!(names_in(path), [BACKUP, SAVE, "save.lock", SPARE]);
        assert_eq!(reopened(path), after_a_move());
    }
}

#[test]
fn the_spare_goes_once_the_save_is_the_runs_again() {
    let temporary = tempdir().unwrap();
    let path = temporary.path();
    let mut folder = veterans_folder(path);
    sync_in(&path.join(SAVE), b"");
    folder.write(&after_a_move());

    sync_in(&path.join(SAVE), veteran_json().as_bytes());
    assert_eq!(folder.write(&after_a_move()), Saving::ToSave);
    assert_eq!(profile_in(path, SAVE), after_a_move());
    assert_eq!(names_in(path), [BACKUP, SAVE, "save.lock"]);
}

#[test]
fn a_spare_that_another_program_changed_is_neither_replaced_nor_removed() {
    let temporary = tempdir().unwrap();
    let path = temporary.path();
    let mut folder = veterans_folder(path);
    sync_in(&path.join(SAVE), b"");
    folder.write(&veteran());

    sync_in(&path.join(SPARE), b"first");
    folder.write(&after_a_move());
    assert_eq!(profile_in(path, "save.spare-2.json"), after_a_move());

    sync_in(&path.join("save.spare-2.json"), b"second");
    fs::remove_file(path.join(SAVE)).unwrap();
    assert_eq!(folder.write(&after_a_move()), Saving::ToSave);
    assert_eq!(fs::read(path.join(SPARE)).unwrap(), b"first");
    assert_eq!(fs::read(path.join("save.spare-2.json")).unwrap(), b"second");
}

#[test]
fn a_day_crossed_while_the_save_was_moved_away_is_there_after_it_came_back_and_the_game_closed() {
    let folder = tempdir().unwrap();
    let save = folder.path().join(SAVE);
    fs::write(&save, veteran_json()).unwrap();
    let (store, mut profile) = open(folder.path());
    until(|| folder.path().join(BACKUP).exists());

    let away = folder.path().join("away.json");
    until(|| fs::rename(&save, &away).is_ok());
    cross_day(&mut profile, TODAY);
    store.save(&profile);
    until(|| save.exists());
    until(|| fs::rename(&away, &save).is_ok());
    close(store);

    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
    assert!(reopened(folder.path()).records.days.contains_key(&TODAY));
}

#[test]
#[cfg(windows)]
fn a_read_only_save_does_not_make_the_backup_read_only() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(SAVE);
    fs::write(&path, veteran_json()).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    close(open(folder.path()).0);
    assert!(!fs::metadata(folder.path().join(BACKUP)).unwrap().permissions().readonly());
}

#[test]
fn the_same_bytes_in_a_new_file_or_no_file_at_all_are_no_change() {
    let meddlers: [fn(&Path); 2] =
        [|save| sync_in(save, &fs::read(save).unwrap()), |save| fs::remove_file(save).unwrap()];
    for meddle in meddlers {
        let temporary = tempdir().unwrap();
        let mut folder = veterans_folder(temporary.path());
        meddle(&temporary.path().join(SAVE));
        assert_eq!(folder.write(&after_a_move()), Saving::ToSave);
        assert_eq!(profile_in(temporary.path(), SAVE), after_a_move());
    }
}

#[test]
fn a_backup_that_another_program_changed_stays_untouched_and_a_spare_stands_in() {
    let temporary = tempdir().unwrap();
    let path = temporary.path();
    let mut folder = veterans_folder(path);
    sync_in(&path.join(BACKUP), b"other");

    let played = after_a_game(&veteran());
    assert_eq!(folder.write(&played), Saving::ToSave);
    assert_eq!(fs::read(path.join(BACKUP)).unwrap(), b"other");
    assert_eq!(profile_in(path, SPARE), played);
}

#[test]
fn the_backup_is_renewed_when_a_game_ends_in_any_way_but_not_by_a_move() {
    let temporary = tempdir().unwrap();
    let mut folder = veterans_folder(temporary.path());
    let mut is_backed_up = |profile: &Profile| {
        folder.write(profile);
        fs::read(temporary.path().join(BACKUP)).unwrap() == encode(profile).as_bytes()
    };
    assert!(!is_backed_up(&after_a_move()));

    let mut profile = after_a_game(&veteran());
    assert!(is_backed_up(&profile), "after a finished game");

    start_day(&mut profile, TODAY);
    assert!(!is_backed_up(&profile));
    // Starting a relay puts the day aside for later.
    play_from(Mode::Relay(Relay::from_order(vec![2, 1]).unwrap()), &mut profile, "UDD", "U");
    assert!(is_backed_up(&profile), "after a day was put aside");

    profile.leave(TODAY);
    assert!(is_backed_up(&profile), "after a relay was left, which changes no record");
}

#[test]
fn closing_renews_the_backup() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    let (store, _) = open(folder.path());
    until(|| folder.path().join(BACKUP).exists());
    store.save(&after_a_move());
    close(store);
    assert_eq!(profile_in(folder.path(), BACKUP), after_a_move());
}

#[test]
#[cfg(unix)]
fn a_folder_on_a_drive_that_comes_late_is_tried_again_and_joined_at_the_next_start() {
    let parent = tempdir().unwrap();
    let [folder, drive, away] = ["data", "drive", "away"].map(|name| parent.path().join(name));
    fs::create_dir(&away).unwrap();
    for name in [SAVE, BACKUP] {
        fs::write(away.join(name), veteran_json()).unwrap();
    }
    std::os::unix::fs::symlink(&drive, &folder).unwrap();

    let (store, mut profile) = open(&folder);
    cross_day(&mut profile, TODAY);
    store.save(&profile);
    until(|| store.reports() == [off(SaveError::Unwritable)]);
    fs::rename(away, drive).unwrap();
    until(|| store.reports() == [to_spare(FileError::Changed)]);

    assert_eq!(saved(&folder), veteran_json().as_bytes());
    let records = reopened(&folder).records;
    assert_eq!((records.played(), records.days.len()), (2, 1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_keeps_the_last_good_save() {
    let temporary = tempdir().unwrap();
    let path = temporary.path();
    let mut folder = veterans_folder(path);
    for draft in ["save.json.tmp", "save.spare-1.json.tmp"] {
        std::os::unix::fs::symlink("/dev/full", path.join(draft)).unwrap();
    }
    assert_eq!(folder.write(&after_a_move()), Saving::Off(SaveError::DiskFull));
    assert_eq!(profile_in(path, SAVE), veteran());
    // The failed drafts, and so the links, have been cleared away.
    assert_eq!(folder.write(&after_a_move()), Saving::ToSave);
}

#[test]
fn what_was_saved_last_is_what_opens() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/there/yet");
    let (store, profile) = open(&folder);
    assert_eq!(profile, Profile::default());
    store.save(&Profile { last_length: Some(Length::MAX), ..veteran() });
    store.save(&veteran());
    assert_eq!(close(store), []);

    let (store, profile) = open(&folder);
    assert_eq!((profile, close(store)), (veteran(), vec![]));
}

#[test]
#[cfg(unix)]
fn a_link_is_kept_and_its_targets_permissions_go_to_the_save_and_the_backup() {
    use std::os::unix::fs::{PermissionsExt as _, symlink};

    for contents in [veteran_json(), "damaged".to_owned()] {
        let folder = tempdir().unwrap();
        let target = folder.path().join("synced.json");
        fs::write(&target, contents).unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
        symlink("synced.json", folder.path().join(SAVE)).unwrap();

        open(folder.path()).0.save(&after_a_move());
        assert!(folder.path().join(SAVE).is_symlink());
        assert_eq!(decode(&fs::read(&target).unwrap()), Ok(after_a_move()));
        for file in [target, folder.path().join(BACKUP)] {
            assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
        }
    }
}

/// Windows does not let a folder with an open file in it be deleted.
#[test]
#[cfg(unix)]
fn a_deleted_folder_is_made_locked_and_filled_again_unless_another_window_is_quicker() {
    let parent = tempdir().unwrap();
    let path = parent.path().join("data");
    let mut folder = veterans_folder(&path);
    fs::remove_dir_all(&path).unwrap();
    assert_eq!(folder.write(&veteran()), Saving::ToSave);
    assert_eq!(names_in(&path), [BACKUP, SAVE, "save.lock"]);
    assert_eq!(Folder::at(&path).claim(), Err(SaveError::Locked));

    fs::remove_dir_all(&path).unwrap();
    let _other_window = veterans_folder(&path);
    assert_eq!(folder.write(&veteran()), Saving::Off(SaveError::Locked));
}

#[test]
#[cfg(unix)]
fn closing_puts_a_deleted_folder_back_if_anything_was_played() {
    let parent = tempdir().unwrap();
    let path = parent.path().join("data");
    let (store, _) = open(&path);
    store.save(&veteran());
    until(|| path.join(BACKUP).exists());
    fs::remove_dir_all(&path).unwrap();
    close(store);
    assert_eq!(reopened(&path), veteran());
}

#[test]
fn a_failure_that_passes_is_tried_again_and_one_that_lasts_is_given_up() {
    for (failures, expected_tries) in [(0, 1), (3, 4), (99, 11)] {
        let mut tries = 0;
        let count_try = || {
            tries += 1;
            tries
        };
        assert_eq!(file::with_retries(count_try, |tries| *tries <= failures), expected_tries);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_once_is_made_again_with_nothing_said() {
    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.json.tmp")).unwrap();
    let (store, _) = open(folder.path());
    store.save(&veteran());
    assert_eq!(close(store), []);
    assert_eq!(profile_in(folder.path(), SAVE), veteran());
}

#[test]
fn a_writer_that_dies_says_so() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join(SAVE)).unwrap();
    let is_first_report = AtomicBool::new(true);
    let (store, _) = Store::open(load(Some(folder.path()), TODAY), move || {
        assert!(!is_first_report.swap(false, Ordering::Relaxed), "a bug on the writer's thread");
    });
    assert_eq!(close(store).pop(), Some(off(SaveError::WriterDied)));
}

#[test]
fn a_save_that_would_be_too_large_to_open_is_not_written() {
    let folder = tempdir().unwrap();
    let mut profile = Profile::default();
    profile.unknown_settings.insert("notes".into(), " ".repeat(16 << 20).into());
    assert_eq!(Folder::at(folder.path()).write(&profile), Saving::Off(SaveError::TooLarge));
}

#[test]
fn only_a_finished_game_that_is_in_no_file_is_an_unsaved_result() {
    let unsaved_after = |mode: Mode, moves: &str, is_left: bool, backup_works: bool| {
        let folder = tempdir().unwrap();
        block_writing(folder.path());
        if backup_works {
            fs::remove_dir(folder.path().join("save.backup.json.tmp")).unwrap();
        }
        let (store, mut profile) = open(folder.path());
        play_from(mode, &mut profile, "UDD", moves);
        store.save(&profile);
        if is_left {
            profile.leave(TODAY);
            store.save(&profile);
        }
        store.cause_of_unsaved_result()
    };
    let unwritable = Some(SaveError::Unwritable);
    // Each failed write is tried again for a second, so the cases run side by side.
    thread::scope(|scope| {
        for (case, mode, moves, is_left, backup_works, expected) in [
            ("crossed", Mode::Classic, "UDD", false, false, unwritable),
            ("quit, and its result closed", Mode::Magpie, "DQ", true, false, unwritable),
            ("in the backup", Mode::Classic, "UDD", false, true, None),
            ("in progress", Mode::Classic, "U", false, false, None),
            ("abandoned", Mode::Classic, "U", true, false, None),
            ("practice", Mode::Code.for_practice(), "UDD", false, false, None),
        ] {
            scope.spawn(move || {
                assert_eq!(unsaved_after(mode, moves, is_left, backup_works), expected, "{case}");
            });
        }
    });
}

#[test]
fn a_result_is_no_longer_unsaved_once_it_is_reset_or_the_folder_can_be_written() {
    let folder = tempdir().unwrap();
    block_writing(folder.path());
    let (store, mut profile) = open(folder.path());
    play(&mut profile, "UDD", "UDD");
    store.save(&profile);
    profile.reset_records();
    store.save_reset(&profile);
    assert_eq!(store.cause_of_unsaved_result(), None);

    cross_day(&mut profile, TODAY);
    store.save(&profile);
    assert_eq!(store.cause_of_unsaved_result(), Some(SaveError::Unwritable));
    allow_writing(folder.path());
    assert_eq!(store.cause_of_unsaved_result(), None);
    assert_eq!(reopened(folder.path()).records, profile.records);
}
