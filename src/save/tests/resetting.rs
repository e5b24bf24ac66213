//! A reset of the records, which has to reach every copy in the folder.

use super::*;

/// Resets the records and closes the game. Returns all that the player was told of the reset.
fn reset(store: Store, mut profile: Profile) -> Vec<SaveReport> {
    profile.reset_records();
    store.save_reset(&profile);
    let mut reports = close(store);
    reports.retain(|report| matches!(report, SaveReport::ResetIncomplete(_)));
    reports
}

#[test]
fn a_reset_lasts_and_moves_every_copy_that_is_not_the_games_to_where_it_is_not_read() {
    let folder = folder_with(&[(SAVE, &save_with_day(0))]);
    // The second reset finds the first one's folder in its way.
    for (days_ago, aside) in [(1, "before-reset-1"), (2, "before-reset-2")] {
        let (store, profile) = open(folder.path());
        wait_for_start(folder.path());
        // Both of these arrive while the game is running.
        for name in [CONFLICT, SAVE] {
            until(|| fs::write(folder.path().join(name), save_with_day(days_ago)).is_ok());
        }
        assert_eq!(reset(store, profile), []);

        assert!(reopened(folder.path()).records.is_empty());
        assert!(decode(&saved(folder.path())).unwrap().records.is_empty());
        assert_eq!(names_in(&folder.path().join(aside)), [SAVE, CONFLICT]);
        for name in [CONFLICT, SAVE] {
            let moved = fs::read_to_string(folder.path().join(aside).join(name)).unwrap();
            assert_eq!(moved, save_with_day(days_ago));
        }
    }
}

#[test]
fn a_reset_lasts_and_keeps_the_paused_game_whichever_folder_is_in_the_way_of_a_write() {
    for obstacle in [SAVE, BACKUP, "save.json.tmp", "save.backup.json.tmp"] {
        let folder = folder_with(&[(SAVE, &veteran_json()), (BACKUP, &veteran_json())]);
        _ = fs::remove_file(folder.path().join(obstacle));
        fs::create_dir(folder.path().join(obstacle)).unwrap();

        let (store, profile) = open(folder.path());
        assert_eq!(reset(store, profile), [], "{obstacle}");
        let expected = Profile { records: Records::default(), ..veteran() };
        assert_eq!(reopened(folder.path()), expected, "{obstacle}");
    }
}

#[test]
fn a_reset_lasts_although_a_file_has_the_name_of_the_folder_for_old_copies() {
    let folder = folder_with(&[(CONFLICT, &save_with_day(0)), ("before-reset-1", "a letter")]);
    let (store, profile) = open(folder.path());
    assert_eq!(reset(store, profile), []);
    assert!(reopened(folder.path()).records.is_empty());
    assert_eq!(names_in(&folder.path().join("before-reset-2")), [CONFLICT]);
}

#[test]
fn a_reset_that_cannot_be_written_says_so_and_moves_nothing() {
    let folder = folder_with(&[(SAVE, &veteran_json()), (BACKUP, &veteran_json())]);
    block_writing(folder.path());
    let (store, profile) = open(folder.path());
    assert_eq!(reset(store, profile), [SaveReport::ResetIncomplete(SAVE.into())]);
    assert_eq!(reopened(folder.path()), veteran());
}

/// Permissions would not stop root, but nobody can replace or move a file in `/proc`.
#[test]
#[cfg(target_os = "linux")]
fn a_copy_that_can_be_neither_replaced_nor_moved_is_named() {
    let folder = folder_with(&[(SAVE, &veteran_json())]);
    std::os::unix::fs::symlink("/proc/version", folder.path().join(BACKUP)).unwrap();
    let (store, profile) = open(folder.path());
    assert_eq!(reset(store, profile), [SaveReport::ResetIncomplete("version".into())]);
}

#[test]
fn a_copy_that_arrives_after_a_reset_brings_its_records_back() {
    let temporary = folder_with(&[(SAVE, &save_with_day(0))]);
    let mut folder = load(Some(temporary.path()), TODAY).folder.unwrap();
    folder.note_reset();
    fs::write(temporary.path().join(CONFLICT), save_with_day(1)).unwrap();
    folder.write(&Profile::default());
    assert!(reopened(temporary.path()).records.days.keys().eq([&(TODAY - 1.day())]));
}
