//! What the format holds, and what it makes of a file that was edited.

use super::*;

#[test]
fn the_save_after_each_move_holds_the_game_or_its_record_but_never_both() {
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "");
    for letter in "DRUDD".chars() {
        profile.play(Move::from_letter(letter).unwrap(), TODAY);
        let mut reopened = decode(encode(&profile).as_bytes()).unwrap();
        assert_eq!(reopened.records.played() + u64::from(reopened.round.is_some()), 1);
        reopened.leave(TODAY);
        assert_eq!(reopened.records.played(), 1);
    }
}

#[test]
fn an_edited_save_opens_if_its_meaning_is_plain() {
    let json = veteran_json();
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n  ]", ",\n  ]"),
        ("\"light\",", "\" Light\", // by day"),
        ("\"theme\"", "\"Theme\""),
        ("\"settings\"", "/* mine */ \"Settings\""),
        ("\"maximized\": false", "\"maximized\": false,"),
        ("\"zoom\": 100", "\"zoom\": \"100%\""),
        ("\"last_length\": 5", "\"last_length\": 5.0"),
        ("true", "\"True\""),
        ("\"letter_keys\": true,", ""),
        ("UDRUUU", "udruuu"),
    ] {
        assert!(json.contains(from), "{from}");
        let edited = json.replace(from, to);
        assert_eq!(decode(edited.as_bytes()), Ok(veteran()), "{to}");
        assert_eq!(format::peek_settings(edited.as_bytes()), Some(veteran().settings), "{to}");
    }
    let marked = format!("\u{feff}{json}");
    let utf_16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    for bytes in [marked.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(decode(&bytes), Ok(veteran()));
        assert_eq!(format::peek_settings(&bytes), Some(veteran().settings));
    }
}

fn damage(text: &str) -> Damage {
    match decode(text.as_bytes()) {
        Err(OpenError::Damaged(damage)) => damage,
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
        ("\"waiting\": {}", r#""waiting": {"2026-12-25": {"moves": "UQ"}}"#, "waiting.2026-12-25"),
        (
            "\"days\": {}",
            r#""days": {"2026-12-25": {"outcome": "crossed", "moves": "DU"}}"#,
            "days.2026-12-25",
        ),
        ("\"rung\": null", "\"rung\": 2", "magpie.rung"),
        (
            "\"dates\": {}",
            r#""dates": {"2026-12-25": {"played": 1, "longest": 21}}"#,
            "magpie.dates.2026-12-25",
        ),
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
fn a_wrong_setting_takes_its_default_and_costs_nothing_else() {
    for (name, values) in [
        ("theme", r#""blue" 3 null []"#),
        ("language", r#""fr" true"#),
        ("sound", r#""loud" 2 null"#),
        ("reduced_motion", r#""some""#),
        ("volume", r#""loud" -1 101 250 300"#),
        ("zoom", r#""big" {} -1 79 201 1e30"#),
        ("tab", r#""weekly" 2 null"#),
        ("players", r#""many" 1 9"#),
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
            assert_eq!(
                read,
                Ok(format::Decoded {
                    profile: expected,
                    wrong_settings: vec![format!("settings.{name}")]
                }),
                "{value}"
            );
        }
    }
    let read = format::decode(br#"{"version": 2, "settings": 5}"#, TODAY).unwrap();
    assert_eq!(read.wrong_settings, ["settings"]);
}

#[test]
fn a_setting_may_be_at_either_end_of_its_range() {
    for (volume, zoom) in [(0, 80), (100, 200)] {
        let save =
            format!(r#"{{"version": 5, "settings": {{"volume": {volume}, "zoom": {zoom}}}}}"#);
        let settings = decode(save.as_bytes()).unwrap().settings;
        assert_eq!((settings.volume, settings.zoom.percent()), (volume, zoom));
    }
}

#[test]
fn a_setting_from_a_later_release_is_kept_as_it_is() {
    let later =
        veteran_json().replace("\n  },\n  \"last", ",\n    \"Tune\": \"Low\"\n  },\n  \"last");
    assert_ne!(later, veteran_json());
    for save in [later.clone(), later.replace("settings", "Settings")] {
        assert_eq!(encode(&decode(save.as_bytes()).unwrap()), later);
    }
}

#[test]
fn a_switch_may_be_spelled_on_or_off_and_a_theme_day_or_night() {
    for (switch, theme, expected) in
        [("Off", "night", (false, Theme::Dark)), ("on", "Day", (true, Theme::Light))]
    {
        let save =
            format!(r#"{{"version": 2, "settings": {{"sound": "{switch}", "theme": "{theme}"}}}}"#);
        let settings = decode(save.as_bytes()).unwrap().settings;
        assert_eq!((settings.sound, settings.theme), expected);
    }
}

#[test]
fn classic_games_stop_making_the_file_grow_but_for_its_digits() {
    let mut profile = Profile::default();
    let [thousand, ten_thousand] = [1_000, 9_000].map(|games| {
        for game in 0..games {
            let path = "U".repeat(3 + game % 100 % 18);
            play(&mut profile, &path, &format!("DRDR{path}"));
        }
        encode(&profile)
    });
    assert_eq!((profile.records.played(), profile.records.recent.len()), (10_000, 100));
    let without_digits = |json: &str| json.matches(|c: char| !c.is_ascii_digit()).count();
    assert_eq!(without_digits(&thousand), without_digits(&ten_thousand));
    assert!((ten_thousand.len() as u64) < 30_000);
}

#[test]
fn each_day_adds_under_a_hundred_bytes_beside_its_moves() {
    let mut profile = Profile::default();
    let mut dates = TODAY.series(1.day());
    let [after_200_days, after_400_days] = [200, 200].map(|days| {
        for date in dates.by_ref().take(days) {
            cross_day(&mut profile, date);
        }
        encode(&profile).len()
    });
    let moves_of_a_day = 14;
    let bytes_per_day = (after_400_days - after_200_days) / 200 - moves_of_a_day;
    assert!(bytes_per_day < 100, "{bytes_per_day}");
}

#[test]
fn a_day_keeps_its_outcome_and_its_result() {
    let path = "DUUDDDUDUUUD";
    for (moves, outcome) in [
        (path, RecordStatus::Crossed),
        (&format!("UR{path}"), RecordStatus::Perfect),
        (&format!("URUR{path}"), RecordStatus::Crossed),
        ("URUQ", RecordStatus::GivenUp),
    ] {
        let mut profile = Profile::default();
        play_from(Mode::Daily(TODAY), &mut profile, path, moves);
        let mut reopened = decode(encode(&profile).as_bytes()).unwrap();
        reopened.open_day(TODAY);
        assert_eq!((reopened.status_on(TODAY), reopened.records.played()), (outcome, 1));
        assert_eq!(reopened.game(), profile.game());
    }
}

#[test]
fn a_save_with_every_record_full_and_400_days_is_under_200_kb_and_opens_as_it_was() {
    let mut profile = Profile::default();
    for (index, day) in TODAY.series(1.day()).take(400).enumerate() {
        let daily = daily_bridge(day).to_string();
        let path = "U".repeat(3 + index % 18);
        let wrong = if daily.ends_with('U') { "DR" } else { "UR" };
        let falls = [&daily[..11], wrong].concat().repeat(20);
        let moves = if index < 386 { falls + &daily } else { falls };
        play_from(Mode::Daily(day), &mut profile, &daily, &moves);
        play(&mut profile, &path, &format!("DR{path}"));
        profile.start(path.parse().unwrap(), Mode::Magpie);
        assert!(path.chars().all(|_| profile.play(Move::from_letter('U').unwrap(), day)));
    }
    profile.leave(TODAY);
    let json = encode(&profile);
    assert!(json.len() < 200_000 && profile.unfinished_days.len() == 14, "{}", json.len());
    assert_eq!(decode(json.as_bytes()), Ok(profile));
}

#[test]
fn a_century_of_daily_games_with_many_falls_is_within_the_size_limit() {
    let mut profile = Profile::default();
    let falls = "DUUDDUR".repeat(20);
    let game = Game::after("DUUDDDUDUUUD", &(falls + "DUUDDDUDUUUD"));
    let day =
        Day { outcome: DayOutcome::Crossed, result: Some(Round::new(game, Mode::Daily(TODAY))) };
    let century = TODAY.series(1.day()).take(36_525).map(|date| (date, day.clone()));
    profile.records.days = std::sync::Arc::new(century.collect());
    assert!((encode(&profile).len() as u64) < SIZE_LIMIT);
}
