//! Writing, while the disk fails or other programs change the folder.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

fn claimed(path: &Path) -> Folder {
    let mut folder = Folder::at(path);
    folder.claim().unwrap();
    folder
}

/// As a sync tool does it: a new file, renamed over the old one.
fn sync_in(path: &Path, bytes: &[u8]) {
    fs::write(path.with_extension("sync"), bytes).unwrap();
    until(|| fs::rename(path.with_extension("sync"), path).is_ok());
}

/// Runs through an opening, two games and a close, and calls `meddle` after `moment` of those.
/// Returns the last profile, and all that the store reported.
fn run_with(folder: &Path, moment: usize, meddle: impl Fn()) -> (Profile, Vec<Option<SaveError>>) {
    fs::write(folder.join(SAVE), veteran_json()).unwrap();
    let (mut store, mut profile, mut reports) = open(folder);
    until(|| folder.join(BACKUP).exists());
    for games in 0..=2 {
        if games > 0 {
            profile = after_a_game(&profile);
            store.save(&profile);
            until(|| {
                reports.extend(store.reports());
                let on_disk = fs::read(folder.join(SAVE)).unwrap_or_default();
                !reports.is_empty() || decode(&on_disk).as_ref() == Ok(&profile)
            });
        }
        if games == moment {
            meddle();
        }
    }
    let late = std::mem::replace(&mut store.reports, mpsc::channel().1);
    drop(store);
    reports.extend(late);
    (profile, reports)
}

#[test]
fn a_save_that_is_changed_at_any_moment_stays_untouched() {
    let check = |text: &str, moment| {
        let folder = tempdir().unwrap();
        let meddle = || sync_in(&folder.path().join(SAVE), text.as_bytes());
        let (_, reports) = run_with(folder.path(), moment, meddle);
        // After the last game there is nothing left to write, and so nothing to say.
        assert_eq!(reports, Vec::from_iter((moment < 2).then_some(Some(SaveError::Changed))));
        assert!(saved(folder.path()) == text.as_bytes(), "{moment}");
        assert_eq!(fs::read_to_string(folder.path().join(BACKUP)).unwrap(), veteran_json());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3, "no draft is left");
    };
    let other = format::encode(&Profile { last_length: Some(Length::MAX), ..veteran() }).unwrap();
    let texts = [other, String::new(), "damaged".into(), " ".repeat(17 << 20)];
    // A changed save is waited for, so the cases run side by side.
    thread::scope(|scope| {
        for text in &texts {
            for moment in 0..=2 {
                scope.spawn(move || check(text, moment));
            }
        }
    });
}

#[test]
fn saving_goes_on_with_no_further_move_once_the_save_is_put_back() {
    let check = |put_in_its_place: fn(&Path)| {
        let folder = tempdir().unwrap();
        let path = folder.path().join(SAVE);
        fs::write(&path, veteran_json()).unwrap();
        let (store, profile, _) = open(folder.path());
        // Windows keeps a removed file's name taken while the backup is being read from it.
        until(|| folder.path().join(BACKUP).exists());
        until(|| fs::remove_file(&path).is_ok());
        put_in_its_place(&path);
        store.save(&after_a_game(&profile));
        until(|| store.reports() == [Some(SaveError::Changed)]);

        _ = fs::remove_dir(&path);
        sync_in(&path, veteran_json().as_bytes());
        until(|| {
            store.reports().contains(&None) || saved(folder.path()) != veteran_json().as_bytes()
        });
        assert_eq!(decode(&saved(folder.path())), Ok(after_a_game(&profile)));
    };
    thread::scope(|scope| {
        scope.spawn(|| check(|path| fs::write(path, "").unwrap()));
        scope.spawn(|| check(|path| fs::create_dir(path).unwrap()));
    });
}

#[test]
fn a_save_that_was_moved_away_during_a_write_is_still_this_runs_when_it_comes_back() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(SAVE);
    let away = folder.path().join("away.json");
    let mut locked = claimed(folder.path());
    locked.write(&veteran()).unwrap();
    let later = after_a_game(&veteran());

    fs::rename(&path, &away).unwrap();
    locked.write(&later).unwrap();
    locked.write(&after_a_game(&later)).unwrap();
    fs::rename(&away, &path).unwrap();
    assert_eq!(locked.write(&later), Ok(()));
    assert_eq!(decode(&saved(folder.path())), Ok(later));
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
    drop(open(folder.path()));
    assert!(!fs::metadata(folder.path().join(BACKUP)).unwrap().permissions().readonly());
}

#[test]
fn the_same_bytes_in_a_new_file_or_no_file_at_all_are_no_change_at_any_moment() {
    let meddlers: [fn(&Path); 2] = [
        |save| sync_in(save, &fs::read(save).unwrap()),
        |save| until(|| fs::remove_file(save).is_ok()),
    ];
    for meddle in meddlers {
        for moment in 0..=2 {
            let folder = tempdir().unwrap();
            let (last, reports) =
                run_with(folder.path(), moment, || meddle(&folder.path().join(SAVE)));
            assert_eq!((decode(&saved(folder.path())), reports), (Ok(last), vec![]), "{moment}");
        }
    }
}

#[test]
fn a_backup_that_is_changed_at_any_moment_is_set_aside() {
    for moment in 0..=2 {
        let folder = tempdir().unwrap();
        let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
        run_with(folder.path(), moment, || sync_in(&folder.path().join(BACKUP), b"other"));
        assert_eq!(
            (read("save.backup.damaged-1.json"), read(BACKUP)),
            (b"other".into(), read(SAVE))
        );
    }
}

#[test]
#[cfg(unix)]
fn a_save_on_a_drive_that_comes_late_stays_untouched() {
    let folder = tempdir().unwrap();
    let drive = folder.path().join("drive");
    let away = folder.path().join("away");
    fs::create_dir(&away).unwrap();
    fs::write(away.join(SAVE), veteran_json()).unwrap();
    std::os::unix::fs::symlink(drive.join(SAVE), folder.path().join(SAVE)).unwrap();

    let (store, profile, _) = open(folder.path());
    store.save(&after_a_game(&profile));
    until(|| store.reports() == [Some(SaveError::Unwritable)]);
    fs::rename(away, drive).unwrap();
    until(|| store.reports() == [Some(SaveError::Changed)]);
    drop(store);
    assert_eq!(open(folder.path()).1, veteran());
}

#[test]
fn a_write_that_failed_is_tried_again_with_no_further_move() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("save.json.tmp");
    fs::write(folder.path().join(SAVE), veteran_json()).unwrap();
    fs::create_dir(&obstacle).unwrap();
    let (store, profile, _) = open(folder.path());
    store.save(&after_a_game(&profile));
    until(|| store.reports() == [Some(SaveError::Unwritable)]);

    fs::remove_dir(obstacle).unwrap();
    until(|| store.reports() == [None]);
    assert_eq!(decode(&saved(folder.path())), Ok(after_a_game(&profile)));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_keeps_the_last_good_save() {
    let folder = tempdir().unwrap();
    let mut locked = claimed(folder.path());
    locked.write(&veteran()).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.json.tmp")).unwrap();
    assert_eq!(locked.write(&after_a_game(&veteran())), Err(SaveError::DiskFull));
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
    // The failed draft, and so the link, has been cleared away.
    assert_eq!(locked.write(&after_a_game(&veteran())), Ok(()));
}

#[test]
fn a_reset_empties_the_backup_at_once_and_a_game_does_not_change_it() {
    let folder = tempdir().unwrap();
    let backup = || decode(&fs::read(folder.path().join(BACKUP)).unwrap()).unwrap();
    let mut locked = claimed(folder.path());
    let mut profile = veteran();
    locked.write(&profile).unwrap();
    locked.back_up();
    locked.write(&after_a_game(&profile)).unwrap();
    assert_eq!(backup(), profile);

    profile.records = Records::default();
    locked.write(&profile).unwrap();
    assert_eq!(backup(), profile);
}

#[test]
fn what_was_saved_last_is_what_opens() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/there/yet");
    let (store, profile, reports) = open(&folder);
    assert_eq!((profile, reports), (Profile::default(), vec![]));
    store.save(&Profile { last_length: Some(Length::MAX), ..veteran() });
    store.save(&veteran());
    drop(store);

    let (_, profile, reports) = open(&folder);
    assert_eq!((profile, reports), (veteran(), vec![]));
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
        symlink("synced.json", folder.path().join("save.json")).unwrap();

        let changed = Profile { last_length: Some(Length::MAX), ..veteran() };
        open(folder.path()).0.save(&changed);
        assert!(folder.path().join("save.json").is_symlink());
        assert_eq!(decode(&fs::read(&target).unwrap()), Ok(changed));
        for file in [target, folder.path().join(BACKUP)] {
            assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
        }
    }
}

/// Windows does not let a folder with an open file in it be deleted.
#[test]
#[cfg(unix)]
fn a_deleted_folder_is_made_locked_and_filled_again() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut locked = claimed(&folder);
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(locked.write(&veteran()), Ok(()));
    assert_eq!(open(&folder).2, [Some(SaveError::Locked)]);

    // A window that finds the new folder first keeps it.
    fs::remove_dir_all(&folder).unwrap();
    let mut other = claimed(&folder);
    assert_eq!(locked.write(&veteran()), Err(SaveError::Locked));
    other.write(&veteran()).unwrap();
    drop(other);

    // With no change at all, closing still puts everything back.
    let (store, ..) = open(&folder);
    fs::remove_dir_all(&folder).unwrap();
    drop(store);
    assert_eq!(open(&folder).1, veteran());
}

#[test]
fn an_error_that_passes_is_tried_again_and_one_that_lasts_is_given_up() {
    for (error, failures, expected) in [
        (SaveError::Unreadable, 3, (Ok(()), 4)),
        (SaveError::Unwritable, 99, (Err(SaveError::Unwritable), 11)),
        (SaveError::Locked, 99, (Err(SaveError::Locked), 1)),
    ] {
        let mut tries = 0;
        let outcome = error::with_retries(|| {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(error.clone()) }
        });
        assert_eq!((outcome, tries), expected);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_once_is_made_again_with_nothing_said() {
    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.json.tmp")).unwrap();
    let (wake, woken) = mpsc::channel();
    Store::open(Some(ReadAhead::start(folder.path(), TODAY)), TODAY, move || {
        wake.send(()).unwrap();
    })
    .0
    .save(&veteran());
    assert_eq!((woken.iter().count(), open(folder.path()).1), (0, veteran()));
}

#[test]
fn a_writer_that_dies_says_so() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("save.json.tmp")).unwrap();
    let (wake, woken) = mpsc::channel();
    let first = AtomicBool::new(true);
    let (store, _) = Store::open(Some(ReadAhead::start(folder.path(), TODAY)), TODAY, move || {
        assert!(!first.swap(false, Ordering::Relaxed), "a bug on the writer's thread");
        wake.send(()).unwrap();
    });
    store.save(&veteran());
    woken.recv().unwrap();
    assert_eq!(store.reports().pop(), Some(Some(SaveError::WriterDied)));
}

#[test]
fn a_save_that_would_be_too_large_to_open_is_not_written() {
    let folder = tempdir().unwrap();
    let mut profile = Profile::default();
    profile.unknown_settings.insert("notes".into(), " ".repeat(16 << 20).into());
    let mut locked = claimed(folder.path());
    assert_eq!(locked.write(&profile), Err(SaveError::TooLarge));
}
