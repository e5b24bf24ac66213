//! Which files are joined at start-up, and what is said of them.

use proptest::prelude::*;

use super::*;
use crate::profile::tests::deeds::drifted_copies;

#[test]
fn a_copy_by_any_sync_tool_or_an_earlier_release_is_joined_named_once_and_left_as_it_is() {
    for name in [
        CONFLICT,
        "save (conflicted copy 2027-03-11 120000).json",
        "save-LAPTOP.json",
        "save 2.json",
        "save (1).json",
        "save.json.conflict1",
        "save.json.bak",
        "Save - Copy.JSON",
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
fn with_none_of_the_games_own_files_the_newest_copy_stands_for_the_save_whatever_its_name() {
    // The older copy has more games, and a paused game of its own.
    let mut older = decode(save_with_day(1).as_bytes()).unwrap();
    cross_day(&mut older, TODAY - 2.days());
    play(&mut older, "DDDD", "D");
    let newest = veteran();

    let names = ["save.json.conflict9", "save.json.conflict12"];
    for [newest_name, older_name] in [names, [names[1], names[0]]] {
        let folder = folder_with(&[(newest_name, &encode(&newest)), (older_name, &encode(&older))]);
        let source = Source::Copies { files: vec![newest_name.into(), older_name.into()] };
        let news = SaveReport::Opened(Opening { source, ..Opening::default() });
        assert_eq!(close(open(folder.path()).0), [news]);

        let save = decode(&saved(folder.path())).unwrap();
        assert_eq!((save.settings, save.round), (newest.settings, newest.round.clone()));
        assert_eq!(save.records.days.len(), 2);
    }
}

#[test]
fn a_file_that_adds_nothing_is_no_copy_or_was_reported_before_is_passed_over_in_silence() {
    let folder = folder_with(&[
        (SAVE, &save_with_day(0)),
        ("save-same.json", &save_with_day(0)),
        ("save-older.json", &encode(&Profile::default())),
        ("save.damaged-1.json", "{"),
        ("save.backup.damaged-12.json", "{"),
        ("my save.json", &save_with_day(1)),
        ("save.txt", &save_with_day(2)),
        ("save 2.json.tmp", &save_with_day(3)),
        ("save 3.json.TMP", &save_with_day(4)),
        ("save.json.1a2b3c4d.partial", "{"),
        ("save.json.part", "{"),
        ("save (1).json.crdownload", "{"),
        ("save.json.!sync", "{"),
    ]);
    fs::create_dir(folder.path().join("save-folder.json")).unwrap();
    let (store, profile) = open(folder.path());
    assert_eq!((encode(&profile), close(store)), (save_with_day(0), vec![]));
}

#[test]
fn a_copy_that_cannot_be_opened_is_named_with_its_cause_at_every_start_and_left_alone() {
    let newer = save_with_day(1).replace("\"version\": 5", "\"version\": 99");
    let too_large = save_with_day(1) + &" ".repeat(16 << 20);
    for (name, text, cause) in [
        (CONFLICT, "{", OpenError::Damaged(Damage::Line(1))),
        ("save-damaged-1.json", "{", OpenError::Damaged(Damage::Line(1))),
        (CONFLICT, &newer, OpenError::Newer),
        (SPARE, &newer, OpenError::Newer),
        (CONFLICT, &too_large, OpenError::File(FileError::TooLarge)),
    ] {
        let folder = folder_with(&[(SAVE, &save_with_day(0)), (name, text)]);
        let unopened = vec![UnopenedCopy { name: name.into(), cause }];
        let report = [SaveReport::Opened(Opening { unopened, ..Opening::default() })];
        for _ in 0..2 {
            assert_eq!(close(open(folder.path()).0), report);
        }
        assert!(fs::read_to_string(folder.path().join(name)).unwrap() == text, "{name}");
    }
}

#[test]
fn a_spare_is_joined_and_then_removed() {
    let folder = folder_with(&[(SAVE, &save_with_day(0)), (SPARE, &save_with_day(1))]);
    close(open(folder.path()).0);
    assert_eq!(names_in(folder.path()), [BACKUP, SAVE, "save.lock"]);
    assert_eq!(reopened(folder.path()).records.days.len(), 2);
}

#[test]
fn a_missing_save_is_a_fault_unless_a_copy_from_elsewhere_explains_it() {
    let [today, yesterday] = [0, 1].map(save_with_day);
    for (name, fault) in [(SPARE, Some(Fault::Missing)), (CONFLICT, None)] {
        let folder = folder_with(&[(BACKUP, &today), (name, &yesterday)]);
        let source = Source::Copies { files: vec![BACKUP.into(), name.into()] };
        let expected = Opening { fault, source, ..Opening::default() };
        assert_eq!(load(Some(folder.path()), TODAY).opening, expected);
    }
}

#[test]
#[cfg(unix)]
fn a_copy_that_is_a_link_to_a_missing_file_is_named() {
    let folder = folder_with(&[(SAVE, &save_with_day(0))]);
    std::os::unix::fs::symlink("unplugged/save.json", folder.path().join(CONFLICT)).unwrap();
    let cause = OpenError::File(FileError::Unreadable);
    let unopened = load(Some(folder.path()), TODAY).opening.unopened;
    assert_eq!(unopened, [UnopenedCopy { name: CONFLICT.into(), cause }]);
}

#[test]
fn a_damaged_backup_beside_a_good_save_is_set_aside_and_replaced_at_the_start() {
    let folder = folder_with(&[(SAVE, &veteran_json()), (BACKUP, "{")]);
    close(open(folder.path()).0);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("save.backup.damaged-1.json"), "{");
    assert_eq!(read(BACKUP), veteran_json());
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
    set_time_modified(path, SystemTime::try_from(noon.timestamp()).unwrap());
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

proptest! {
    #![proptest_config(crate::rules::proptest_config())]

    #[test]
    fn a_joined_profile_passes_the_checks_of_a_loaded_save([save, spare, other] in drifted_copies()) {
        let mut join = Join::starting_with(save, SAVE.into());
        join.add(spare, Origin::Own, SPARE.into());
        join.add(other, Origin::Elsewhere, CONFLICT.into());
        let joined = join.finish().profile;
        prop_assert_eq!(decode(encode(&joined).as_bytes()), Ok(joined));
    }
}
