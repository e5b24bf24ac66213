//! The store, on real files.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use jiff::ToSpan as _;
use jiff::civil::date;
use tempfile::tempdir;

use super::*;
use crate::rules::Relay;

const TODAY: Date = date(2026, 12, 25);

/// Decodes a save that has no wrong setting.
fn decode(bytes: &[u8]) -> Result<Profile, format::FormatError> {
    let (profile, wrong) = format::decode(bytes, TODAY)?;
    assert_eq!(wrong, [""; 0]);
    Ok(profile)
}

/// Opens a store, and collects what it has to say at once.
fn open(folder: &Path) -> (Store, Profile, Vec<Option<SaveError>>) {
    let (store, profile) = Store::open(Some(folder), TODAY, || {});
    let news = store.news();
    (store, profile, news)
}

fn play(profile: &mut Profile, bridge: &str, moves: &str) {
    play_from(Origin::Random, profile, bridge, moves);
}

fn play_from(origin: Origin, profile: &mut Profile, bridge: &str, moves: &str) {
    profile.start(bridge.parse().unwrap(), origin);
    for letter in moves.chars() {
        assert!(profile.play(Move::from_letter(letter).unwrap()));
    }
}

/// One finished game, and one fallen in the middle.
fn veteran() -> Profile {
    let mut profile = Profile::default();
    profile.settings.theme = Theme::Light;
    play(&mut profile, "UDD", "DRUDD");
    play(&mut profile, "UUDDU", "UDRUUU");
    profile
}

fn veteran_json() -> String {
    format::encode(&veteran()).unwrap()
}

fn saved(folder: &Path) -> Vec<u8> {
    fs::read(folder.join("save.json")).unwrap()
}

#[test]
fn what_was_saved_last_is_what_opens() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/there/yet");
    let (store, profile, news) = open(&folder);
    assert_eq!((profile, news), (Profile::default(), vec![]));
    store.save(&Profile { last_length: Some(Length::MAX), ..veteran() });
    store.save(&veteran());
    drop(store);

    let (_, profile, news) = open(&folder);
    assert_eq!((profile, news), (veteran(), vec![]));
}

#[test]
fn the_save_after_each_move_holds_the_game_or_its_record_but_never_both() {
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "");
    for letter in "DRUDD".chars() {
        profile.play(Move::from_letter(letter).unwrap());
        let mut reopened = decode(format::encode(&profile).unwrap().as_bytes()).unwrap();
        assert_eq!(reopened.records.played() + u64::from(reopened.round.is_some()), 1);
        reopened.leave();
        assert_eq!(reopened.records.played(), 1);
    }
}

#[test]
fn a_draft_left_by_a_kill_does_no_harm() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), veteran_json()).unwrap();
    fs::write(folder.path().join("save.json.tmp"), veteran_json().repeat(2)).unwrap();
    let (store, profile, news) = open(folder.path());
    assert_eq!((profile, news), (veteran(), vec![]));
    store.save(&Profile::default());
    drop(store);
    assert_eq!(decode(&saved(folder.path())), Ok(Profile::default()));
}

#[test]
fn an_edited_save_opens_if_its_meaning_is_plain() {
    let json = veteran_json();
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n  ]", ",\n  ]"),
        ("\"light\",", "\" Light\", // by day"),
        ("\"theme\"", "\"Theme\""),
        ("\"zoom\": 100", "\"zoom\": \"100%\""),
        ("\"last_length\": 5", "\"last_length\": 5.0"),
        ("true", "\"True\""),
        ("\"letter_keys\": true,", ""),
        ("UDRUUU", "udruuu"),
    ] {
        assert!(json.contains(from), "{from}");
        assert_eq!(decode(json.replace(from, to).as_bytes()), Ok(veteran()), "{to}");
    }
    let marked = format!("\u{feff}{json}");
    let utf_16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    for bytes in [marked.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(decode(&bytes), Ok(veteran()));
    }
    for (zoom, nearest) in [("300", 200), ("-1", 80), ("1e30", 200)] {
        let edited = json.replace("\"zoom\": 100", &format!("\"zoom\": {zoom}"));
        assert_eq!(decode(edited.as_bytes()).unwrap().settings.zoom.percent(), nearest);
    }
}

fn damage(text: &str) -> Damage {
    match decode(text.as_bytes()) {
        Err(format::FormatError::Damaged(damage)) => damage,
        other => panic!("{other:?} from {text}"),
    }
}

#[test]
fn an_impossible_save_names_its_field() {
    for (from, to, field) in [
        ("UDRUUU", "UDU", "game.moves"),      // a step after a fall
        ("UDRUUU", "UR", "game.moves"),       // a retry without one
        ("UDRUUU", "UDRUUDDU", "game.moves"), // over, and so already counted
        ("UDRUUU", "Ux", "game.moves"),
        ("UUDDU", "UU", "game.bridge"),
        ("\"random\"", r#"{"daily": "2026-12-25"}"#, "game.origin"), // not that day's bridge
        ("\"random\"", r#"{"relay": [1, 1]}"#, "game.origin"),
        ("\"practice\": false", "\"practice\": true", "game.practice"),
        ("\"last_length\": 5", "\"last_length\": 21", "last_length"),
        ("\"3\":", "\"2\":", "totals.2"),
        ("\"played\": 1", "\"played\": 0", "totals.3"),
        ("\"slips\": 0", "\"slips\": -1", "recent[0].slips"),
        ("\"game\"", "\"gmae\"", "gmae"),
        ("\"version\": ", "\"version\": -", "version"),
    ] {
        assert_eq!(damage(&veteran_json().replace(from, to)), Damage::Field(field.into()));
    }
}

#[test]
fn a_malformed_save_names_its_line() {
    let json = veteran_json();
    assert_eq!(damage(&json.replace("\"light\"", "light")), Damage::Line(5));
    assert_eq!(damage(&"[".repeat(100_000)), Damage::Line(1));
    for end in 0..json.trim_end().len() {
        assert_eq!(damage(&json[..end]), Damage::Line(json[..end].split('\n').count()));
    }
}

#[test]
fn each_damaged_save_is_set_aside_and_saving_goes_on() {
    let folder = tempdir().unwrap();
    let names = ["save.damaged-1.json", "save.damaged-2.json"];
    for (name, restored) in names.into_iter().zip([false, true]) {
        fs::write(folder.path().join("save.json"), name).unwrap();
        let (store, profile, news) = open(folder.path());
        assert_eq!(profile, if restored { veteran() } else { Profile::default() });
        assert_eq!(
            news,
            [Some(SaveError::Damaged { damage: Damage::Line(1), copy: name.into(), restored })]
        );
        store.save(&veteran());
    }
    assert_eq!(names.map(|name| fs::read_to_string(folder.path().join(name)).unwrap()), names);
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
}

#[test]
fn the_backup_is_of_the_last_run_even_if_that_was_killed_and_a_reset_empties_it() {
    let folder = tempdir().unwrap();
    let backup = || decode(&fs::read(folder.path().join(disk::BACKUP)).unwrap()).unwrap();
    fs::write(folder.path().join("save.json"), veteran_json()).unwrap();
    let (store, mut profile, _) = open(folder.path());
    let kept = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        folder.path().join(disk::BACKUP).exists()
    });
    assert!(kept && backup() == veteran());
    drop(store);

    profile.reset_records();
    disk::LockedFolder::acquire(folder.path()).unwrap().write(&profile).unwrap();
    assert_eq!(backup(), profile);
}

#[test]
fn a_missing_save_comes_back_from_its_backup() {
    let folder = tempdir().unwrap();
    open(folder.path()).0.save(&veteran());
    fs::remove_file(folder.path().join("save.json")).unwrap();
    let (store, profile, news) = open(folder.path());
    assert_eq!((profile, news), (veteran(), vec![Some(SaveError::Missing)]));
    drop(store);
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
}

#[test]
fn a_wrong_setting_takes_its_default_and_costs_nothing_else() {
    for (name, values) in [
        ("theme", r#""blue" 3 null []"#),
        ("language", r#""fr" true"#),
        ("sound", r#""loud" 2 null"#),
        ("reduced_motion", r#""some""#),
        ("volume", r#""loud" -1"#),
        ("zoom", r#""big" {}"#),
        ("window", r#"7 {"width":-1} {"wide":1}"#),
    ] {
        for value in values.split(' ') {
            let mut save: serde_json::Value = serde_json::from_str(&veteran_json()).unwrap();
            save["settings"]["letter_keys"] = false.into();
            save["settings"][name] = serde_json::from_str(value).unwrap();
            let mut expected = veteran();
            expected.settings.letter_keys = false;
            if name == "theme" {
                expected.settings.theme = Theme::System;
            }
            let read = format::decode(save.to_string().as_bytes(), TODAY);
            assert_eq!(read, Ok((expected, vec![format!("settings.{name}")])), "{value}");
        }
    }
    let (_, wrong) = format::decode(br#"{"version": 2, "settings": 5}"#, TODAY).unwrap();
    assert_eq!(wrong, ["settings"]);
}

#[test]
fn every_day_of_ten_years_counts_once() {
    let mut profile = Profile::default();
    for (before, day) in (0..3653).zip(TODAY.series(1.day())) {
        assert_eq!(profile.records.outcome_on(day), None, "{day}");
        profile.open_daily(day);
        let bridge = profile.game().unwrap().bridge();
        assert!(bridge.lanes().all(|lane| profile.play(Move::Step(lane))), "{day}");
        assert!(profile.records.result_on(day).is_some_and(|round| !round.practice), "{day}");
        assert_eq!(profile.records.played(), before + 1);
    }
}

#[test]
fn a_version_1_game_keeps_its_day_and_takes_no_later_one_with_the_same_bridge() {
    let (played, twin) = (date(2026, 12, 29), date(2027, 2, 7));
    assert_eq!(daily_bridge(played), daily_bridge(twin));
    let game = format!(
        r#"{{"bridge": "{}", "outcome": "crossed", "attempts": 7, "slips": 1}}"#,
        daily_bridge(played)
    );
    for (version, today) in [(1, played), (1, twin), (2, twin)] {
        let save = format!(r#"{{"version": {version}, "recent": [{game}]}}"#);
        let records = format::decode(save.as_bytes(), today).unwrap().0.records;
        assert_eq!(
            [played, twin].map(|day| records.outcome_on(day)),
            [Some(DayOutcome::Crossed), None]
        );
    }
}

#[test]
fn a_newer_or_oversized_save_is_left_untouched() {
    let oversized = veteran_json() + &" ".repeat(1 << 20);
    let newer = r#"{"version": 99, "game": [1, 2]}"#.to_owned();
    for (text, fault) in [(newer, SaveError::Newer), (oversized, SaveError::TooLarge)] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("save.json"), &text).unwrap();
        let (store, profile, news) = open(folder.path());
        assert_eq!((profile, news), (Profile::default(), vec![Some(fault)]));
        store.save(&veteran());
        drop(store);
        assert!(saved(folder.path()) == text.as_bytes());
    }
}

#[test]
fn a_second_store_gets_the_records_but_not_the_game_and_never_writes() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), veteran_json()).unwrap();
    let first = open(folder.path());
    let (second, profile, news) = open(folder.path());
    assert_eq!(
        (profile, news),
        (Profile { round: None, ..veteran() }, vec![Some(SaveError::Locked)])
    );

    drop(first);
    second.save(&Profile::default());
    drop(second);
    assert_eq!(saved(folder.path()), veteran_json().as_bytes());
}

/// Permissions would not stop root, so these put a folder where a file has to go.
#[test]
fn a_folder_that_cannot_be_used_is_reported_and_its_save_still_opens() {
    for (obstacle, expected, fault) in [
        ("save.lock", veteran(), SaveError::Unwritable),
        ("save.json", Profile::default(), SaveError::Unreadable),
    ] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join(obstacle)).unwrap();
        _ = fs::write(folder.path().join("save.json"), veteran_json());
        let (_, profile, news) = open(folder.path());
        assert_eq!((profile, news), (expected, vec![Some(fault)]));
    }
    assert_eq!(Store::open(None, TODAY, || {}).0.news(), [Some(SaveError::Unwritable)]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_keeps_the_last_good_save() {
    let folder = tempdir().unwrap();
    let mut locked = disk::LockedFolder::acquire(folder.path()).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("save.json.tmp")).unwrap();
    assert_eq!(locked.write(&veteran()), Err(SaveError::DiskFull));
    assert!(!locked.has_save());
    // The failed draft, and so the link, has been cleared away.
    assert_eq!(locked.write(&veteran()), Ok(()));
}

#[test]
#[cfg(unix)]
fn a_link_and_its_targets_permissions_are_kept() {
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
        assert_eq!(fs::metadata(target).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

/// Windows does not let a folder with an open file in it be deleted.
#[test]
#[cfg(unix)]
fn a_deleted_folder_is_made_locked_and_filled_again() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut locked = disk::LockedFolder::acquire(&folder).unwrap();
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(locked.write(&veteran()), Ok(()));
    assert_eq!(open(&folder).2, [Some(SaveError::Locked)]);

    // A window that finds the new folder first keeps it.
    fs::remove_dir_all(&folder).unwrap();
    let mut other = disk::LockedFolder::acquire(&folder).unwrap();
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
        let outcome = saver::patiently(|| {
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
    Store::open(Some(folder.path()), TODAY, move || wake.send(()).unwrap()).0.save(&veteran());
    assert_eq!((woken.iter().count(), open(folder.path()).1), (0, veteran()));
}

#[test]
fn a_saver_that_dies_says_so() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("save.json.tmp")).unwrap();
    let (wake, woken) = mpsc::channel();
    let first = AtomicBool::new(true);
    let (store, _) = Store::open(Some(folder.path()), TODAY, move || {
        assert!(!first.swap(false, Ordering::Relaxed), "a bug on the saver's thread");
        wake.send(()).unwrap();
    });
    store.save(&veteran());
    woken.recv().unwrap();
    assert_eq!(store.news().pop(), Some(Some(SaveError::SaverDied)));
}

#[test]
fn a_save_that_would_be_too_large_to_open_is_not_written() {
    let folder = tempdir().unwrap();
    let mut profile = Profile::default();
    play(&mut profile, "UUU", &"DR".repeat(1 << 19));
    let mut locked = disk::LockedFolder::acquire(folder.path()).unwrap();
    assert_eq!(locked.write(&profile), Err(SaveError::TooLarge));
}

#[test]
fn the_file_stops_growing_but_for_its_digits() {
    let mut profile = Profile::default();
    let [thousand, ten_thousand] = [1_000, 9_000].map(|games| {
        for game in 0..games {
            let path = "U".repeat(3 + game % 100 % 18);
            play(&mut profile, &path, &format!("DRDR{path}"));
        }
        format::encode(&profile).unwrap()
    });
    assert_eq!((profile.records.played(), profile.records.recent.len()), (10_000, 100));
    let without_digits = |json: &str| json.matches(|c: char| !c.is_ascii_digit()).count();
    assert_eq!(without_digits(&thousand), without_digits(&ten_thousand));
    assert!((ten_thousand.len() as u64) < SIZE_LIMIT / 35);
}

#[test]
fn a_bridge_is_practice_while_it_is_among_the_last_hundred() {
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "U"); // abandoned by the next start
    for others in 0..=100 {
        profile.start("UDD".parse().unwrap(), Origin::Code);
        assert_eq!(profile.round().unwrap().practice, others < 100, "{others}");
        play(&mut profile, "UUU", "UUU");
        assert!(!profile.round().unwrap().practice);
    }
}

#[test]
fn practice_and_relays_change_no_record_however_they_end() {
    let relay = Origin::Relay(Relay::from_order(vec![2, 1]).unwrap());
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "DRUDD");
    let records = profile.records.clone();
    for origin in [Origin::Code, relay] {
        for moves in ["UDD", "DQ", "U"] {
            play_from(origin.clone(), &mut profile, "UDD", moves);
            profile.leave();
            assert_eq!(profile.records, records);
        }
    }
}

/// Version 1 kept no accuracy, and of a day only the outcome.
fn as_version_1_knew(profile: &Profile) -> Profile {
    let mut profile = profile.clone();
    for day in profile.records.days.values_mut() {
        day.finished = None;
    }
    for totals in profile.records.totals.values_mut() {
        totals.recall = Recall::default();
    }
    for played in &mut profile.records.recent {
        played.recall = None;
    }
    profile
}

#[test]
fn a_setting_from_a_later_release_is_kept_as_it_is() {
    let later = veteran_json()
        .replace("\n    }\n  },\n  \"last", "\n    },\n    \"Tune\": \"Low\"\n  },\n  \"last");
    assert_ne!(later, veteran_json());
    for save in [later.clone(), later.replace("settings", "Settings")] {
        assert_eq!(format::encode(&decode(save.as_bytes()).unwrap()).unwrap(), later);
    }
}

#[test]
fn a_setting_may_be_spelled_as_the_manual_speaks_of_it() {
    let save = br#"{"version": 2, "settings": {"sound": "Off", "theme": "night"}}"#;
    let settings = decode(save).unwrap().settings;
    assert_eq!((settings.sound, settings.theme), (false, Theme::Dark));
}

#[test]
fn a_day_keeps_its_first_outcome_and_its_first_result() {
    let day = date(2026, 12, 25);
    let path = "DUUDDDUDUUUD";
    for (games, outcome, attempts) in [
        (&[path, "UQ"][..], DayOutcome::Crossed, Some(1)),
        (&[&format!("UR{path}"), "UQ"], DayOutcome::Perfect, Some(2)),
        (&[&format!("URUR{path}")], DayOutcome::Crossed, Some(3)),
        (&["URUQ", path], DayOutcome::GivenUp, Some(2)),
        (&["D"], DayOutcome::GivenUp, None),
        (&["D", path], DayOutcome::GivenUp, Some(1)),
    ] {
        let mut profile = Profile::default();
        for moves in games {
            play_from(Origin::Daily(day), &mut profile, path, moves);
        }
        profile.leave();
        let records = decode(format::encode(&profile).unwrap().as_bytes()).unwrap().records;
        assert_eq!((records.outcome_on(day), records.played()), (Some(outcome), 1), "{games:?}");
        assert_eq!(records.result_on(day).map(|round| round.game.attempts()), attempts);
    }
}

#[test]
fn only_the_latest_days_are_kept() {
    let mut profile = Profile::default();
    for day in date(2026, 1, 1).series(jiff::Span::new().days(1)).take(100) {
        profile.open_daily(day);
        profile.play(Move::Step(crate::rules::Lane::Upper));
    }
    assert_eq!(profile.records.days.len(), 30);
}

/// These files were written by the real program. Never edit them: add new ones for a new version.
#[test]
fn version_1_saves_open_whole() {
    let [random, daily, code, relayed] = [
        include_str!("../../tests/saves/v1-random.json"),
        include_str!("../../tests/saves/v1-daily.json"),
        include_str!("../../tests/saves/v1-code.json"),
        include_str!("../../tests/saves/v1-relay.json"),
    ]
    .map(|json| decode(json.as_bytes()).unwrap());

    // The same games again, which must lead to the same profiles.
    let mut expected = Profile::default();
    play(&mut expected, "UDD", "UURUDD");
    play(&mut expected, "UDDUD", "DRDQ");
    play(&mut expected, "UDDUDDUD", "UD");
    play(&mut expected, "UDDU", "DRUU");
    assert_eq!(random, as_version_1_knew(&expected));

    expected.play(Move::Quit);
    expected.settings = Settings {
        language: Some(crate::text::Language::English),
        theme: Theme::Light,
        reduced_motion: Some(true),
        zoom: Zoom::from(110.0),
        ..Settings::default()
    };
    play_from(Origin::Daily(date(2026, 12, 25)), &mut expected, "DUUDDDUDUUUD", "URDUU");
    assert_eq!(daily, as_version_1_knew(&expected));
    play_from(Origin::Code, &mut expected, "UDD", "U");
    assert_eq!(code, as_version_1_knew(&expected));
    play_from(
        Origin::Relay(Relay::from_order(vec![3, 2, 1]).unwrap()),
        &mut expected,
        "UDDUDD",
        "DRU",
    );
    assert_eq!(relayed, as_version_1_knew(&expected));

    assert_eq!(relayed.records.outcome_on(date(2026, 12, 25)), Some(DayOutcome::GivenUp));
    assert_eq!((relayed.records.recall().percent(), relayed.records.played()), (None, 5));
    assert_eq!(decode(format::encode(&relayed).unwrap().as_bytes()), Ok(relayed));
}

/// These too were written by the real program.
#[test]
fn version_2_saves_open_whole() {
    let [daily, relayed] = [
        include_str!("../../tests/saves/v2-daily.json"),
        include_str!("../../tests/saves/v2-relay.json"),
    ]
    .map(|json| decode(json.as_bytes()).unwrap());

    let mut expected = Profile::default();
    let christmas = Origin::Daily(date(2026, 12, 25));
    play(&mut expected, "UDDU", "UURDRUDDU");
    play_from(christmas.clone(), &mut expected, "DUUDDDUDUUUD", "URDUUDDDUDUUUD");
    play_from(christmas, &mut expected, "DUUDDDUDUUUD", "DU");
    expected.settings.sound = false;
    expected.settings.zoom = Zoom::from(110.0);
    expected.settings.window = WindowSize { width: 1000, height: 640, maximized: false };
    assert_eq!(daily, expected);

    let relay = Origin::Relay(Relay::from_order(vec![3, 2, 1]).unwrap());
    play_from(relay, &mut expected, "UDDUDD", "DRU");
    expected.settings.theme = Theme::Dark;
    expected.settings.reduced_motion = Some(true);
    expected.settings.letter_keys = false;
    assert_eq!(relayed, expected);
}

/// And so was this.
#[test]
fn a_version_3_save_opens_whole() {
    let mut expected = Profile::default();
    play(&mut expected, "UDD", "DRUDD");
    play_from(Origin::Daily(TODAY), &mut expected, "DUUDDDUDUUUD", "URDUUDDDUDUUUD");
    play_from(Origin::Magpie, &mut expected, "UDDU", "UDDU");
    play_from(Origin::Magpie, &mut expected, "UDDUD", "UURU");
    assert_eq!(expected.records.longest_magpie.map(Length::get), Some(4));
    assert_eq!(decode(include_bytes!("../../tests/saves/v3-magpie.json")), Ok(expected));
}
