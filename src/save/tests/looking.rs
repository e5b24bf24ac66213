//! Looking is not playing: a run in which the player changes nothing writes nothing.

use super::*;

/// Puts a save and a backup with no records in the folder, as another computer's reset would.
fn sync_in_reset(folder: &Path) {
    for name in [SAVE, BACKUP] {
        until(|| fs::write(folder.join(name), encode(&Profile::default())).is_ok());
    }
}

#[test]
fn a_run_that_only_looks_does_not_undo_a_reset_that_arrives_meanwhile() {
    // The start has nothing to join from the backup, and a day from the conflict copy.
    for (other_name, days_ago) in [(BACKUP, 0), (CONFLICT, 1)] {
        let other = save_with_day(days_ago);
        let folder = folder_with(&[(SAVE, &save_with_day(0)), (other_name, &other)]);
        let (store, mut profile) = open(folder.path());
        wait_for_start(folder.path());
        assert_eq!(decode(&saved(folder.path())).unwrap().records, profile.records);
        _ = fs::remove_file(folder.path().join(CONFLICT));
        sync_in_reset(folder.path());

        // Today's result, and a bridge on which no step is taken.
        for day in [TODAY, TODAY - 5.days()] {
            profile.open_day(day);
            store.save(&profile);
        }
        assert_eq!(store.cause_of_unsaved_result(), None);
        close(store);
        assert_eq!(names_in(folder.path()), [BACKUP, SAVE, "save.lock"]);
        assert_eq!(reopened(folder.path()), Profile::default(), "{other_name}");
    }
}

#[test]
fn a_start_with_nothing_to_join_or_mend_leaves_even_a_backup_that_is_a_move_behind() {
    let mut a_move_on = veteran();
    a_move_on.play(Move::Retry, TODAY);
    let folder = folder_with(&[(SAVE, &encode(&a_move_on)), (BACKUP, &veteran_json())]);
    let (store, _) = open(folder.path());
    close(store);
    assert_eq!(fs::read_to_string(folder.path().join(BACKUP)).unwrap(), veteran_json());
}

#[test]
fn opening_an_unfinished_day_and_leaving_it_with_no_step_writes_nothing() {
    let mut profile = Profile::default();
    start_day(&mut profile, TODAY);
    profile.leave(TODAY);
    let folder = folder_with(&[(SAVE, &encode(&profile)), (BACKUP, &encode(&profile))]);
    let loaded = load(Some(folder.path()), TODAY);
    // With this gone, any write would show.
    fs::remove_file(folder.path().join(SAVE)).unwrap();

    let (store, mut profile) = Store::open(loaded, || {});
    profile.open_day(TODAY);
    store.save(&profile);
    profile.leave(TODAY);
    store.save(&profile);
    close(store);
    assert_eq!(names_in(folder.path()), [BACKUP, "save.lock"]);
}

#[test]
fn every_kind_of_change_is_written() {
    let changes: [fn(&mut Profile); 5] = [
        |profile| profile.settings.sound = false,
        |profile| profile.last_length = Some(Length::MAX),
        |profile| _ = profile.play(Move::Retry, TODAY),
        |profile| _ = profile.unfinished_days.insert(TODAY, Game::after("DUUDDDUDUUUD", "D")),
        |profile| profile.records.magpie.overall.played = 1,
    ];
    for change in changes {
        let folder = folder_with(&[(SAVE, &veteran_json()), (BACKUP, &veteran_json())]);
        let (store, mut profile) = open(folder.path());
        change(&mut profile);
        store.save(&profile);
        close(store);
        assert_eq!(reopened(folder.path()), profile);
    }
}

#[test]
fn play_that_another_program_has_overwritten_is_written_again_on_closing() {
    let folder = tempdir().unwrap();
    let (store, _) = open(folder.path());
    store.save(&veteran());
    until(|| folder.path().join(BACKUP).exists());
    sync_in_reset(folder.path());
    close(store);
    assert_eq!(reopened(folder.path()), veteran());
}
