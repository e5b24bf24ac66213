//! Which files are joined at start-up, what is said of them, and what a reset does with them.

use std::time::SystemTime;

use proptest::prelude::*;

use super::*;
use crate::profile::deeds::drifted_copies;

const CONFLICT: &str = "save.sync-conflict-20270311-120000-ABCDEFG.json";

/// A save with only the day that lies this many days before today.
fn save_with_day(days_ago: i64) -> String {
    let mut profile = Profile::default();
    cross_day(&mut profile, TODAY - days_ago.days());
    encode(&profile)
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_copy_by_any_sync_tool_or_an_earlier_release_is_joined_named_once_and_left_as_it_is() {
    for name in [
        CONFLICT,
        "save (conflicted copy 2027-03-11 120000).json",
        "save-LAPTOP.json",
        "save 2.json",
        "save (1).json",
        "save.other-1.json",
        "save.spare-1.other-1.json",
    ] {
        let folder = folder_with(&[(SAVE, &save_with_day(0)), (name, &save_with_day(1))]);
        let (store, profile) = open(folder.path());
        assert_eq!(profile.records.days.len(), 2, "{name}");

        let added = Added { days: [TODAY - 1.day()].into(), ..Added::default() };
        let source = Source::SaveAndCopies { added, files: vec![name.into()] };
        assert_eq!(close(store), [SaveReport::Opened(Opening { source, ..Opening::default() })]);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), save_with_day(1));
        assert_eq!(close(open(folder.path()).0), [], "{name}");
    }
}

#[test]
fn a_copy_that_adds_nothing_cannot_be_opened_or_has_another_name_is_passed_over_in_silence() {
    let folder = folder_with(&[
        (SAVE, &save_with_day(0)),
        ("save-same.json", &save_with_day(0)),
        ("save-older.json", &encode(&Profile::default())),
        ("save-damaged.json", &save_with_day(1)[1..]),
        ("save-newer.json", &save_with_day(2).replace("\"version\": 5", "\"version\": 99")),
        ("save-too-large.json", &(save_with_day(3) + &" ".repeat(16 << 20))),
        ("my save.json", &save_with_day(4)),
        ("save.json.old", &save_with_day(5)),
    ]);
    fs::create_dir(folder.path().join("save-folder.json")).unwrap();
    let mut names = names_in(folder.path());

    let (store, profile) = open(folder.path());
    assert_eq!((encode(&profile), close(store)), (save_with_day(0), vec![]));
    names.extend([BACKUP, "save.lock"].map(String::from));
    names.sort();
    assert_eq!(names_in(folder.path()), names);
}

#[test]
fn a_spare_is_joined_and_then_removed() {
    let folder = folder_with(&[(SAVE, &save_with_day(0)), (SPARE, &save_with_day(1))]);
    close(open(folder.path()).0);
    assert_eq!(names_in(folder.path()), [BACKUP, SAVE, "save.lock"]);
    assert_eq!(reopened(folder.path()).records.days.len(), 2);
}

#[test]
fn with_no_save_the_copies_that_were_loaded_are_named() {
    let folder = folder_with(&[(SPARE, &save_with_day(0)), (CONFLICT, &save_with_day(1))]);
    let source = Source::Copies { files: vec![SPARE.into(), CONFLICT.into()] };
    let expected = Opening { fault: Some(Fault::Missing), source, ..Opening::default() };
    assert_eq!(load(Some(folder.path()), TODAY).opening, expected);
}

#[test]
fn a_copy_in_each_older_format_is_joined() {
    for old_save in [
        include_str!("../../../tests/saves/v1-code.json"),
        include_str!("../../../tests/saves/v2-daily.json"),
        include_str!("../../../tests/saves/v3-magpie.json"),
        include_str!("../../../tests/saves/v4-waiting.json"),
    ] {
        let folder = folder_with(&[(SAVE, &save_with_day(9)), (CONFLICT, old_save)]);
        set_date_modified(&folder.path().join(CONFLICT), TODAY);

        let old = decode(old_save.as_bytes()).unwrap().records;
        let joined = reopened(folder.path()).records;
        assert_eq!((joined.days.len(), joined.played()), (2, old.played() + 1));
    }
}

fn set_date_modified(path: &Path, day: Date) {
    let noon = day.at(12, 0, 0, 0).to_zoned_datetime(jiff::tz::TimeZone::system()).unwrap();
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::try_from(noon.timestamp()).unwrap()).unwrap();
}

#[test]
fn a_version_1_copy_does_not_claim_a_later_day_with_the_same_bridge() {
    let played = date(2026, 12, 29);
    let twin = date(2027, 2, 7);
    let bridge = daily_bridge(twin);
    let game = format!(r#"{{"bridge": "{bridge}", "outcome": "quit", "attempts": 1, "slips": 0}}"#);
    let folder = folder_with(&[(CONFLICT, &format!(r#"{{"version": 1, "recent": [{game}]}}"#))]);
    set_date_modified(&folder.path().join(CONFLICT), played);

    let days = load(Some(folder.path()), twin + 1.day()).profile.records.days;
    assert!(days.keys().eq([&played]));
}

#[test]
fn a_reset_lasts_and_moves_every_copy_that_is_not_the_games_to_where_it_is_not_read() {
    let folder = folder_with(&[(SAVE, &save_with_day(0))]);
    // The second reset finds the first one's folder in its way.
    for (days_ago, aside) in [(1, "before-reset-1"), (2, "before-reset-2")] {
        let (store, mut profile) = open(folder.path());
        // This also waits for the first write.
        assert_eq!(store.cause_of_unsaved_result(), None);
        // Both of these arrive while the game is running.
        for name in [CONFLICT, SAVE] {
            until(|| fs::write(folder.path().join(name), save_with_day(days_ago)).is_ok());
        }
        profile.reset_records();
        store.note_reset();
        store.save(&profile);
        close(store);

        assert!(reopened(folder.path()).records.is_empty());
        for name in [CONFLICT, SAVE] {
            let moved = fs::read_to_string(folder.path().join(aside).join(name)).unwrap();
            assert_eq!(moved, save_with_day(days_ago));
        }
    }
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

proptest! {
    #![proptest_config(crate::rules::proptest_config())]

    #[test]
    fn a_joined_profile_passes_the_checks_of_a_loaded_save([save, spare, other] in drifted_copies()) {
        let mut join = Join::starting_with(save);
        join.add(spare, Author::Game);
        join.add(other, Author::OtherProgram);
        let (joined, _) = join.finish();
        prop_assert_eq!(decode(encode(&joined).as_bytes()), Ok(joined));
    }
}
