//! The saves of every released version.

use super::*;

/// Version 1 kept no accuracy, and of a day only the outcome.
fn as_version_1_knew(profile: &Profile) -> Profile {
    let mut profile = profile.clone();
    for day in profile.records.days.values_mut() {
        day.result = None;
    }
    for totals in profile.records.totals.values_mut() {
        totals.recall = Recall::default();
    }
    for played in &mut profile.records.recent {
        played.recall = None;
    }
    profile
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

    expected.play(Move::Quit);
    expected.settings = Settings {
        language: Some(crate::text::Language::English),
        theme: Theme::Light,
        reduced_motion: Some(true),
        zoom: Zoom::from(110.0),
        ..Settings::default()
    };
    play_from(Kind::Day(date(2026, 12, 25)), &mut expected, "DUUDDDUDUUUD", "URDUU");
    assert_eq!(daily, as_version_1_knew(&expected));
    play_from(Kind::Practice(None), &mut expected, "UDD", "U");
    assert_eq!(code, as_version_1_knew(&expected));
    play_from(
        Kind::Relay(Relay::from_order(vec![3, 2, 1]).unwrap()),
        &mut expected,
        "UDDUDD",
        "DRU",
    );
    assert_eq!(relayed, as_version_1_knew(&expected));

    assert_eq!(relayed.records.outcome_on(date(2026, 12, 25)), Some(DayOutcome::GivenUp));
    assert_eq!((relayed.records.recall().percent(), relayed.records.played()), (None, 5));
    assert_eq!(decode(format::encode(&relayed).unwrap().as_bytes()), Ok(relayed));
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
        let records = format::decode(save.as_bytes(), today).unwrap().profile.records;
        assert_eq!(
            [played, twin].map(|day| records.outcome_on(day)),
            [Some(DayOutcome::Crossed), None]
        );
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
    let christmas = Kind::Day(date(2026, 12, 25));
    play(&mut expected, "UDDU", "UURDRUDDU");
    play_from(christmas, &mut expected, "DUUDDDUDUUUD", "URDUUDDDUDUUUD");
    play_from(Kind::Practice(Some(TODAY)), &mut expected, "DUUDDDUDUUUD", "DU");
    expected.settings.sound = false;
    expected.settings.zoom = Zoom::from(110.0);
    expected.settings.window = WindowSize { width: 1000, height: 640, maximized: false };
    assert_eq!(daily, expected);

    let relay = Kind::Relay(Relay::from_order(vec![3, 2, 1]).unwrap());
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
    play_from(Kind::Day(TODAY), &mut expected, "DUUDDDUDUUUD", "URDUUDDDUDUUUD");
    play_from(Kind::Magpie, &mut expected, "UDDU", "UDDU");
    play_from(Kind::Magpie, &mut expected, "UDDUD", "UURU");
    assert_eq!(expected.records.longest_magpie.map(Length::get), Some(4));
    assert_eq!(decode(include_bytes!("../../../tests/saves/v3-magpie.json")), Ok(expected));
}
