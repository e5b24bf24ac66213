//! The saves of every released version.

use super::*;

/// Version 1 kept no accuracy, and of a day only the outcome.
fn as_version_1_knew(profile: &Profile) -> Profile {
    let mut profile = profile.clone();
    for day in std::sync::Arc::make_mut(&mut profile.records.days).values_mut() {
        day.result = None;
    }
    for totals in profile.records.totals.values_mut() {
        totals.accuracy = Accuracy::default();
    }
    for played in &mut profile.records.recent {
        played.accuracy = None;
    }
    profile
}

/// The releases that wrote these saves let a relay set the length that the classic tab offers.
fn length_of_the_relay() -> Option<Length> {
    Length::new(6).ok()
}

/// Until version 4, leaving a day's game gave it up, and counted it as abandoned.
fn give_up_christmas(profile: &mut Profile) {
    profile.round.as_mut().unwrap().mode = Mode::Code;
    profile.leave(TODAY);
    std::sync::Arc::make_mut(&mut profile.records.days)
        .insert(TODAY, Day { outcome: DayOutcome::GivenUp, result: None });
}

/// These files were written by the real program. Never edit them: add new ones for a new version.
#[test]
fn version_1_saves_open_whole() {
    let [random, daily, code, relayed] = [
        include_str!("../../../tests/saves/v1-random.json"),
        include_str!("../../../tests/saves/v1-daily.json"),
        include_str!("../../../tests/saves/v1-code.json"),
        include_str!("../../../tests/saves/v1-relay.json"),
    ]
    .map(|json| decode(json.as_bytes()).unwrap());

    // The same games again, which must lead to the same profiles.
    let mut expected = Profile::default();
    play(&mut expected, "UDD", "UURUDD");
    play(&mut expected, "UDDUD", "DRDQ");
    play(&mut expected, "UDDUDDUD", "UD");
    play(&mut expected, "UDDU", "DRUU");
    assert_eq!(random, as_version_1_knew(&expected));

    expected.play(Move::Quit, TODAY);
    expected.settings = Settings {
        language: Some(crate::text::Language::English),
        theme: Theme::Light,
        reduced_motion: Some(true),
        zoom: Zoom::NORMAL.larger(),
        ..Settings::default()
    };
    play_from(Mode::Daily(date(2026, 12, 25)), &mut expected, "DUUDDDUDUUUD", "URDUU");
    assert_eq!(daily, as_version_1_knew(&expected));
    give_up_christmas(&mut expected);
    play_from(Mode::Code.for_practice(), &mut expected, "UDD", "U");
    assert_eq!(code, as_version_1_knew(&expected));
    play_from(
        Mode::Relay(Relay::from_order(vec![3, 2, 1]).unwrap()),
        &mut expected,
        "UDDUDD",
        "DRU",
    );
    expected.last_length = length_of_the_relay();
    assert_eq!(relayed, as_version_1_knew(&expected));

    assert_eq!(relayed.status_on(TODAY), RecordStatus::GivenUp);
    assert_eq!(relayed.records.played(), 5);
    assert_eq!(decode(encode(&relayed).as_bytes()), Ok(relayed));
}

#[test]
fn a_version_1_game_keeps_its_day_and_takes_no_later_one_with_the_same_bridge() {
    let played = date(2026, 12, 29);
    let twin = date(2027, 2, 7);
    assert_eq!(daily_bridge(played), daily_bridge(twin));
    let game = format!(
        r#"{{"bridge": "{}", "outcome": "crossed", "attempts": 7, "slips": 1}}"#,
        daily_bridge(played)
    );
    for (version, today) in [(1, played), (1, twin), (2, twin)] {
        let save = format!(r#"{{"version": {version}, "recent": [{game}]}}"#);
        let profile = format::decode(save.as_bytes(), today).unwrap().profile;
        assert_eq!(
            [played, twin].map(|day| profile.status_on(day)),
            [RecordStatus::Crossed, RecordStatus::Unplayed]
        );
    }
}

#[test]
fn a_version_1_game_is_given_no_date_from_before_the_first_release() {
    let first_release = date(2026, 12, 25);
    for (day, expected_days) in [(first_release, 1), (first_release - 1.day(), 0)] {
        let bridge = daily_bridge(day);
        let game =
            format!(r#"{{"bridge": "{bridge}", "outcome": "quit", "attempts": 1, "slips": 0}}"#);
        let save = format!(r#"{{"version": 1, "recent": [{game}]}}"#);
        let profile = format::decode(save.as_bytes(), date(2026, 12, 29)).unwrap().profile;
        assert_eq!(profile.records.days.len(), expected_days, "{day}");
    }
}

/// These too were written by the real program.
#[test]
fn version_2_saves_open_whole() {
    let [daily, relayed] = [
        include_str!("../../../tests/saves/v2-daily.json"),
        include_str!("../../../tests/saves/v2-relay.json"),
    ]
    .map(|json| decode(json.as_bytes()).unwrap());

    let mut expected = Profile::default();
    let christmas = Mode::Daily(date(2026, 12, 25));
    play(&mut expected, "UDDU", "UURDRUDDU");
    play_from(christmas, &mut expected, "DUUDDDUDUUUD", "URDUUDDDUDUUUD");
    play_from(Mode::Daily(TODAY).for_practice(), &mut expected, "DUUDDDUDUUUD", "DU");
    expected.settings.sound = false;
    expected.settings.zoom = Zoom::NORMAL.larger();
    expected.settings.window = WindowSize { width: 1000, height: 640, maximized: false };
    assert_eq!(daily, expected);

    let relay = Mode::Relay(Relay::from_order(vec![3, 2, 1]).unwrap());
    play_from(relay, &mut expected, "UDDUDD", "DRU");
    expected.last_length = length_of_the_relay();
    expected.settings.theme = Theme::Dark;
    expected.settings.reduced_motion = Some(true);
    expected.settings.letter_keys = false;
    assert_eq!(relayed, expected);
}

/// And so was this.
#[test]
fn a_version_3_save_opens_with_its_magpie() {
    let mut expected = Profile::default();
    play(&mut expected, "UDD", "DRUDD");
    play_from(Mode::Daily(TODAY), &mut expected, "DUUDDDUDUUUD", "URDUUDDDUDUUUD");
    play_from(Mode::Magpie, &mut expected, "UDDU", "UDDU");
    play_from(Mode::Magpie, &mut expected, "UDDUD", "UURU");
    assert_eq!(expected.records.magpie.level, Length::new(5).ok());
    expected.records.magpie.dates.clear(); // version 3 kept none
    assert_eq!(decode(include_bytes!("../../../tests/saves/v3-magpie.json")), Ok(expected));
}

#[test]
fn version_3_saves_open_whole_with_every_other_mode_in_progress() {
    let check = |expected: &Profile, json: &str| {
        assert_eq!(decode(json.as_bytes()).as_ref(), Ok(expected));
        assert_eq!(decode(encode(expected).as_bytes()).as_ref(), Ok(expected));
    };
    let mut expected = Profile::default();
    let christmas = "DUUDDDUDUUUD";
    play(&mut expected, "UDDU", "DRU");
    check(&expected, include_str!("../../../tests/saves/v3-random.json"));

    expected.round = None;
    play(&mut expected, "UDDU", "DRUDDU");
    play_from(Mode::Daily(TODAY), &mut expected, christmas, "URDU");
    check(&expected, include_str!("../../../tests/saves/v3-daily.json"));

    // Practice could then give a result to a day that had none.
    give_up_christmas(&mut expected);
    let practice = Round::new(Game::after(christmas, "UQ"), Mode::Daily(TODAY).for_practice());
    std::sync::Arc::make_mut(&mut expected.records.days).get_mut(&TODAY).unwrap().result =
        Some(practice);
    play_from(Mode::Daily(TODAY).for_practice(), &mut expected, christmas, "D");
    check(&expected, include_str!("../../../tests/saves/v3-practice.json"));

    play_from(Mode::Code, &mut expected, "UDD", "U");
    check(&expected, include_str!("../../../tests/saves/v3-code.json"));

    expected.round = None;
    play_from(Mode::Code, &mut expected, "UDD", "UDD");
    let relay = Mode::Relay(Relay::from_order(vec![2, 1, 3]).unwrap());
    play_from(relay, &mut expected, "UDDUDD", "DRU");
    expected.last_length = length_of_the_relay();
    check(&expected, include_str!("../../../tests/saves/v3-relay.json"));
}

#[test]
fn a_version_4_save_opens_whole() {
    let mut expected = Profile::default();
    let yesterday = date(2026, 12, 24);
    play_from(Mode::Magpie, &mut expected, "UDDU", "UDDU");
    play_from(Mode::Magpie, &mut expected, "UDDUD", "UUQ");
    play_from(Mode::Daily(yesterday), &mut expected, &daily_bridge(yesterday).to_string(), "D");
    play_from(Mode::Daily(TODAY), &mut expected, "DUUDDDUDUUUD", "URDUUDDDUDUUUD");
    play(&mut expected, "UDD", "DRU");
    assert_eq!(expected.status_on(yesterday), RecordStatus::InProgress);
    assert_eq!(decode(include_bytes!("../../../tests/saves/v4-waiting.json")), Ok(expected));
}

#[test]
fn version_4_practice_on_a_bridge_that_was_only_abandoned_does_not_know_its_path() {
    for (outcome, knows_path) in [("abandoned", false), ("quit", true)] {
        let save = format!(
            r#"{{"version": 4,
                "game": {{"bridge": "UDD", "moves": "U", "origin": "code", "practice": true}},
                "recent": [{{"bridge": "UDD", "outcome": "{outcome}", "attempts": 1, "slips": 0}}]}}"#
        );
        let round = decode(save.as_bytes()).unwrap().round.unwrap();
        assert_eq!(round.mode, Mode::Practice { date: None, knows_path });
    }
}

/// The code of a bridge that was left after one step, played again.
fn practise_after_abandoning(profile: &mut Profile, bridge: &str, moves: &str) {
    play_from(Mode::Code, profile, bridge, "U");
    profile.leave(TODAY);
    profile.open_code(bridge.parse().unwrap());
    for letter in moves.chars() {
        assert!(profile.play(Move::from_letter(letter).unwrap(), TODAY));
    }
}

#[test]
fn a_real_version_4_save_with_practice_on_an_unseen_path_opens_whole() {
    let mut expected = Profile::default();
    practise_after_abandoning(&mut expected, "UDDUUDUD", "UD");
    assert_eq!(decode(include_bytes!("../../../tests/saves/v4-practice.json")), Ok(expected));
}

#[test]
fn a_real_version_5_save_opens_whole() {
    let mut expected = Profile::default();
    for (day, moves) in [(23, "U"), (24, "URDDDDUUDUDUDD"), (25, "URDUUDDDUDUUUD")] {
        let day = date(2026, 12, day);
        play_from(Mode::Daily(day), &mut expected, &daily_bridge(day).to_string(), moves);
    }
    play_from(Mode::Magpie, &mut expected, "UDDU", "UDDU");
    practise_after_abandoning(&mut expected, "UDD", "UDD");
    practise_after_abandoning(&mut expected, "UDDUUDUD", "UD");

    let opened = decode(include_bytes!("../../../tests/saves/v5-practice.json")).unwrap();
    assert_eq!(opened, expected);
    assert_eq!(opened.records.familiarity_with("UDD".parse().unwrap()), Familiarity::PathShown);
    assert_eq!(opened.round.unwrap().mode, Mode::Practice { date: None, knows_path: false });
}
