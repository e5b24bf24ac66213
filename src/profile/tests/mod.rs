//! What each game leaves in the records.

pub(crate) mod deeds;
mod histories;
mod joining;
mod paused;

use jiff::ToSpan as _;
use jiff::civil::date;

use super::*;
use crate::rules::{Lane, Relay};

pub(crate) const TODAY: Date = date(2026, 12, 25);

pub(crate) fn play(profile: &mut Profile, bridge: &str, moves: &str) {
    play_from(Mode::Classic, profile, bridge, moves);
}

pub(crate) fn play_from(mode: Mode, profile: &mut Profile, bridge: &str, moves: &str) {
    profile.leave(TODAY);
    profile.start(bridge.parse().unwrap(), mode);
    for letter in moves.chars() {
        assert!(profile.play(Move::from_letter(letter).unwrap(), TODAY));
    }
}

fn wrong_first_step_on(bridge: Bridge) -> Lane {
    if bridge.lanes().next() == Some(Lane::Upper) { Lane::Lower } else { Lane::Upper }
}

/// The letter of the first step that falls on a day's bridge.
pub(crate) fn wrong_first_step(day: Date) -> String {
    wrong_first_step_on(daily_bridge(day)).letter().to_string()
}

pub(crate) fn play_day(profile: &mut Profile, day: Date, moves: &str) {
    play_from(Mode::Daily(day), profile, &daily_bridge(day).to_string(), moves);
}

/// Crosses an unplayed day after one unlucky fall, which makes it a perfect day.
pub(crate) fn cross_day(profile: &mut Profile, day: Date) {
    play_day(profile, day, &format!("{}R{}", wrong_first_step(day), daily_bridge(day)));
}

pub(crate) fn give_up_day(profile: &mut Profile, day: Date) {
    play_day(profile, day, &format!("{}Q", wrong_first_step(day)));
}

/// Falls at an unplayed day's first step, and leaves that game in progress.
pub(crate) fn start_day(profile: &mut Profile, day: Date) {
    play_day(profile, day, &wrong_first_step(day));
}

/// Records with the days from `first` on, spelled with `*` for perfect, `o` for crossed, `x` for given up and `.`
/// for a day that is unplayed or unfinished.
pub(super) fn days_from(first: Date, spelling: &str) -> Records {
    let mut records = Records::default();
    for (date, letter) in first.series(1.day()).zip(spelling.chars()) {
        let outcome = match letter {
            '*' => DayOutcome::Perfect,
            'o' => DayOutcome::Crossed,
            'x' => DayOutcome::GivenUp,
            _ => continue,
        };
        records.replace_day(date, Day { outcome, result: None });
    }
    records
}

#[test]
fn every_day_of_ten_years_counts_once() {
    let mut profile = Profile::default();
    for (before, day) in (0..3653).zip(TODAY.series(1.day())) {
        assert_eq!(profile.status_on(day), RecordStatus::Unplayed, "{day}");
        profile.open_day(day);
        let bridge = profile.game().unwrap().bridge();
        assert!(bridge.lanes().all(|lane| profile.play(Move::Step(lane), day)), "{day}");
        assert!(profile.records.days[&day].result.is_some(), "{day}");
        assert_eq!(profile.records.played(), before + 1);
    }
}

#[test]
fn a_bridge_is_practice_while_it_is_among_the_last_hundred() {
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "U");
    profile.leave(TODAY);
    for others in 0..=100 {
        profile.open_code("UDD".parse().unwrap());
        assert_eq!(
            matches!(profile.round.as_ref().unwrap().mode, Mode::Practice { .. }),
            others < 100,
            "{others}"
        );
        play(&mut profile, "UUU", "UUU");
    }
}

#[test]
fn practice_and_relays_change_no_record_however_they_end() {
    let relay = Mode::Relay(Relay::from_order(vec![2, 1]).unwrap());
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "DRUDD");
    let records = profile.records.clone();
    for mode in [Mode::Code.for_practice(), Mode::Daily(TODAY).for_practice(), relay] {
        for moves in ["UDD", "DQ", "U"] {
            play_from(mode.clone(), &mut profile, "UDD", moves);
            profile.leave(TODAY);
            assert_eq!(profile.records, records);
        }
    }
}

#[test]
fn every_day_is_kept_but_only_the_latest_thirty_make_a_code_practice() {
    let mut profile = Profile::default();
    let dates: Vec<Date> = date(2026, 1, 1).series(1.day()).take(140).collect();
    for &day in &dates {
        profile.open_day(day);
        for lane in daily_bridge(day).lanes() {
            profile.play(Move::Step(lane), day);
        }
    }
    assert!(profile.records.days.keys().eq(&dates));

    profile.records.recent.clear();
    let familiarity = |day: Date| profile.records.familiarity_with(daily_bridge(day));
    assert_eq!(familiarity(dates[110]), Familiarity::PathShown);
    assert_eq!(familiarity(dates[109]), Familiarity::New);
}

/// Plays with the magpie on a bridge whose upper tiles are all safe.
pub(crate) fn follow_magpie(profile: &mut Profile, day: Date, length: usize, moves: &str) {
    profile.leave(day);
    profile.start("U".repeat(length).parse().unwrap(), Mode::Magpie);
    for letter in moves.chars() {
        assert!(profile.play(Move::from_letter(letter).unwrap(), day));
    }
    profile.leave(day);
}

#[test]
fn the_magpies_level_follows_only_a_win_at_or_above_it_and_a_miss_at_or_below_it() {
    let mut profile = Profile::default();
    for (length, moves, level, played, longest) in [
        (4, "UUUU", 5, 1, 4),
        (5, "DRUUUUU", 4, 2, 4),
        (9, "UUUUUUUUU", 10, 3, 9),
        (20, "DQ", 10, 4, 9),
        (3, "UUU", 10, 5, 9),
        (3, "DQ", 9, 6, 9),
        (9, "U", 8, 7, 9), // left unfinished
        (8, "", 8, 7, 9),  // left before a step
        (20, &"U".repeat(20), 20, 8, 20),
    ] {
        follow_magpie(&mut profile, TODAY, length, moves);
        let tally = MagpieTally { played, longest: Length::new(longest).ok() };
        let dates = [(TODAY, tally)].into();
        let magpie = MagpieRecords { level: Length::new(level).ok(), overall: tally, dates };
        assert_eq!(profile.records, Records { magpie, ..Records::default() }, "{length} {moves}");
    }
}

#[test]
fn the_magpie_keeps_the_latest_year_of_dates_and_the_count_of_all() {
    let mut profile = Profile::default();
    let days: Vec<Date> = TODAY.series(1.day()).take(400).collect();
    for &day in &days {
        follow_magpie(&mut profile, day, 3, "DQ");
    }
    let MagpieRecords { overall, dates, .. } = profile.records.magpie;
    assert_eq!(overall, MagpieTally { played: 400, longest: None });
    assert!(dates.keys().eq(&days[34..]) && dates.values().all(|tally| tally.played == 1));
}

#[test]
fn any_number_of_days_wait_at_their_own_moves_and_count_for_nothing_yet() {
    let mut profile = Profile::default();
    let mut games = Vec::new();
    for day in TODAY.series(1.day()).take(50) {
        profile.open_day(day);
        profile.play(Move::Step(Lane::Upper), day);
        games.push((day, profile.round.clone()));
        profile.leave(day);
    }
    for (day, round) in games {
        assert_eq!(profile.status_on(day), RecordStatus::InProgress);
        profile.open_day(day);
        assert_eq!(profile.round, round);
    }
    assert!(profile.records.is_empty() && profile.unfinished_days.is_empty());
}

#[test]
fn the_magpies_level_never_falls_below_three() {
    let mut profile = Profile::default();
    for _ in 0..3 {
        follow_magpie(&mut profile, TODAY, 3, "DQ");
        assert_eq!(profile.records.magpie.level(), Length::MIN);
    }
}

#[test]
fn practice_on_a_day_that_an_older_release_gave_up_knows_the_path_only_if_it_was_shown() {
    for (outcome, knows_path) in [(DayOutcome::GivenUp, false), (DayOutcome::Crossed, true)] {
        let mut profile = Profile::default();
        std::sync::Arc::make_mut(&mut profile.records.days)
            .insert(TODAY, Day { outcome, result: None });
        profile.open_day(TODAY);
        assert_eq!(profile.round.unwrap().mode, Mode::Practice { date: Some(TODAY), knows_path });
    }
}

#[test]
fn the_latest_day_begun_may_be_finished_left_for_later_or_in_progress() {
    let day = |number: i64| TODAY + number.days();
    let mut profile = Profile::default();
    assert_eq!(profile.latest_day_begun(), None);

    cross_day(&mut profile, day(2));
    cross_day(&mut profile, day(1));
    assert_eq!(profile.latest_day_begun(), Some(day(2)));

    start_day(&mut profile, day(4));
    assert_eq!(profile.latest_day_begun(), Some(day(4)));

    // Each of these puts the day before it aside.
    start_day(&mut profile, day(3));
    start_day(&mut profile, day(0));
    assert_eq!(profile.latest_day_begun(), Some(day(4)));
}

#[test]
fn practice_on_a_day_with_no_result_knows_the_path_from_either_the_day_or_a_recent_game() {
    let knows_path = |profile: &mut Profile| {
        profile.open_day(TODAY);
        profile.round.as_ref().unwrap().mode == Mode::Daily(TODAY).for_practice()
    };
    let day_with_no_result = |outcome| Day { outcome, result: None };

    // So many later days make the day itself too old to count as recent.
    let mut crossed_long_ago = Profile::default();
    let days =
        TODAY.series(1.day()).take(40).map(|day| (day, day_with_no_result(DayOutcome::Crossed)));
    crossed_long_ago.records.days = days.collect::<BTreeMap<_, _>>().into();
    assert!(knows_path(&mut crossed_long_ago));

    let mut crossed_from_a_code = Profile::default();
    let path = daily_bridge(TODAY).to_string();
    play_from(Mode::Code, &mut crossed_from_a_code, &path, &path);
    crossed_from_a_code.records.days =
        BTreeMap::from([(TODAY, day_with_no_result(DayOutcome::GivenUp))]).into();
    assert!(knows_path(&mut crossed_from_a_code));
}

#[test]
fn a_reset_empties_the_records_and_takes_the_badge_but_keeps_unfinished_days() {
    let mut profile = Profile::default();
    start_day(&mut profile, TODAY);
    play(&mut profile, "UDD", "DRUDD");
    assert!(profile.round.as_ref().unwrap().is_new_record);

    profile.reset_records();
    assert!(profile.records.is_empty());
    assert!(!profile.round.as_ref().unwrap().is_new_record);
    assert_eq!(profile.status_on(TODAY), RecordStatus::InProgress);
}

#[test]
fn an_equal_crossing_with_the_magpie_is_no_new_record() {
    let mut profile = Profile::default();
    for (bridge, is_new_record) in [("UUUU", true), ("DDDD", false), ("UUUUU", true)] {
        play_from(Mode::Magpie, &mut profile, bridge, bridge);
        assert_eq!(profile.round.as_ref().unwrap().is_new_record, is_new_record, "{bridge}");
    }
}

#[test]
fn in_a_save_that_lacks_the_setting_the_records_tell_whether_the_player_is_new() {
    for (mode, moves, is_new) in [
        (Mode::Classic, "U", true),
        (Mode::Classic, "UDD", false),
        (Mode::Classic, "DQ", false),
        (Mode::Magpie, "UDD", false),
    ] {
        let mut profile = Profile::default();
        play_from(mode, &mut profile, "UDD", moves);
        profile.leave(TODAY);
        profile.settings = Settings::default();
        assert_eq!(profile.is_new_player(), is_new, "{moves}");
    }
}

#[test]
fn a_game_has_ended_once_it_is_finished_left_or_put_aside_but_not_after_a_mere_step() {
    let after = |mode: Mode, moves: &str| {
        let mut profile = Profile::default();
        play_from(mode, &mut profile, "UDD", moves);
        profile
    };
    let nothing = Profile::default();
    assert!(!after(Mode::Classic, "UD").has_ended_a_game_since(&after(Mode::Classic, "U")));
    assert!(after(Mode::Classic, "UDD").has_ended_a_game_since(&nothing));

    // A relay leaves nothing in the records.
    let relay = after(Mode::Relay(Relay::from_order(vec![2, 1]).unwrap()), "U");
    assert!(nothing.has_ended_a_game_since(&relay));

    let mut in_progress = Profile::default();
    start_day(&mut in_progress, TODAY);
    let mut put_aside = in_progress.clone();
    put_aside.leave(TODAY);
    assert!(put_aside.has_ended_a_game_since(&in_progress));
}
