//! Joining saves of version 4, which kept only their last 30 days but counted them all.

use serde_json::Value;

use super::*;

/// A profile that has crossed these days, in this order. They are counted from 100 days ago.
fn with_days(numbers: impl IntoIterator<Item = i64>) -> Profile {
    let mut profile = Profile::default();
    for number in numbers {
        cross_day(&mut profile, day(number));
    }
    profile
}

fn day(number: i64) -> Date {
    TODAY - 100.days() + number.days()
}

/// The save that version 4 wrote after these days. Once it had 30, it dropped the earliest to make
/// room for each new one.
fn version_4_after(numbers: impl IntoIterator<Item = i64> + Clone) -> String {
    let mut kept = std::collections::BTreeSet::new();
    for number in numbers.clone() {
        if kept.len() == 30 {
            kept.pop_first();
        }
        kept.insert(day(number).to_string());
    }
    let mut save: Value = serde_json::from_str(&encode(&with_days(numbers))).unwrap();
    save["version"] = 4.into();
    save["days"].as_object_mut().unwrap().retain(|date, _| kept.contains(date));
    save.to_string()
}

/// Asserts the number of games and of days, at the upgrade and at the start after it.
#[track_caller]
fn assert_counts(files: &[(&str, &str)], games: i64, days: usize) {
    let folder = folder_with(files);
    let expected = with_days(1..=games).records.totals[&Length::DAILY];
    for _ in 0..2 {
        let (store, profile) = open(folder.path());
        assert_eq!(profile.records.totals[&Length::DAILY], expected);
        assert_eq!(profile.records.days.len(), days);
        close(store);
    }
}

#[test]
fn a_day_that_only_the_backup_still_has_is_kept_and_not_counted_again() {
    assert_counts(&[(SAVE, &version_4_after(1..=61)), (BACKUP, &version_4_after(1..=60))], 61, 31);

    // The last game made up a day from long before the others.
    let made_up = version_4_after((2..=61).chain([1]));
    assert_counts(&[(SAVE, &made_up), (BACKUP, &version_4_after(2..=61))], 61, 31);
}

#[test]
fn an_ancestor_brings_its_days_back_and_changes_no_count_whichever_is_the_save() {
    let [ancestor, later] = [version_4_after(1..=30), version_4_after(1..=60)];
    assert_counts(&[(SAVE, &later), (CONFLICT, &ancestor)], 60, 60);
    assert_counts(&[(SAVE, &ancestor), (CONFLICT, &later)], 60, 60);

    let new_save = encode(&with_days([61]));
    for [first, second] in [[&ancestor, &later], [&later, &ancestor]] {
        assert_counts(
            &[(SAVE, &new_save), ("save 2.json", first), ("save 3.json", second)],
            61,
            61,
        );
    }
}

#[test]
fn days_that_the_old_save_cannot_have_counted_are_added() {
    let other_computer = encode(&with_days([1, 2, 33]));
    assert_counts(&[(SAVE, &version_4_after(3..=32)), (CONFLICT, &other_computer)], 33, 33);
}
