//! Joining copies that share a past, and have each been played on since.

use std::collections::BTreeMap;

use jiff::ToSpan as _;
use proptest::prelude::*;

use super::deeds::{assert_nothing_is_lost, drifted_copies};
use super::*;

fn day(number: i64) -> Date {
    TODAY + number.days()
}

fn with_days(numbers: impl IntoIterator<Item = i64>) -> Profile {
    let mut profile = Profile::default();
    for number in numbers {
        cross_day(&mut profile, day(number));
    }
    profile.leave(TODAY);
    profile
}

/// The first copy is the save, and the others have this `origin`.
pub(super) fn join_by(origin: Origin, copies: &[&Profile]) -> (Profile, Added) {
    let mut join = Join::starting_with(copies[0].clone(), String::new());
    for &copy in &copies[1..] {
        join.add(copy.clone(), origin, String::new());
    }
    let Joined { profile, added, .. } = join.finish();
    (profile, added)
}

pub(super) fn join(copies: &[&Profile]) -> Profile {
    join_by(Origin::Elsewhere, copies).0
}

/// A profile with only today's game, in which the player fell at the first step this many times.
fn today_after(falls: usize, ending: &str) -> Profile {
    let falls = vec![wrong_first_step(TODAY); falls].join("R");
    let mut profile = Profile::default();
    play_day(&mut profile, TODAY, &format!("{falls}{ending}"));
    profile.leave(TODAY);
    profile
}

#[test]
fn a_day_is_the_best_that_either_copy_has_and_counts_as_that_one() {
    let path = daily_bridge(TODAY).to_string();
    let retry_and_cross = format!("R{path}");
    let from_worst_to_best = [
        Profile::default(),
        today_after(1, ""),
        today_after(3, ""),
        today_after(1, "Q"),
        today_after(4, &retry_and_cross),
        today_after(2, &retry_and_cross),
        today_after(0, &path), // lucky
        today_after(1, &retry_and_cross),
    ];
    for (place, better) in from_worst_to_best.iter().enumerate() {
        for worse in &from_worst_to_best[..place] {
            for joined in [join(&[worse, better]), join(&[better, worse])] {
                assert_eq!(joined.records.days, better.records.days, "{place}");
                assert_eq!(joined.unfinished_days, better.unfinished_days, "{place}");
                let counts = |records: &Records| {
                    let accuracy = records.totals.get(&Length::DAILY).map(|totals| totals.accuracy);
                    (records.played(), records.crossed(), records.perfect(), accuracy)
                };
                assert_eq!(counts(&joined.records), counts(&better.records), "{place}");
            }
        }
    }
}

#[test]
fn a_star_and_a_best_in_the_copy_with_fewer_games_are_kept() {
    let mut fuller = with_days(1..=10);
    follow_magpie(&mut fuller, TODAY, 5, "UUUUU");
    let mut other = with_days(1..=2);
    let twenty = "U".repeat(20);
    play(&mut other, &twenty, &format!("DR{twenty}"));
    follow_magpie(&mut other, TODAY, 15, &twenty[..15]);

    let (joined, added) = join_by(Origin::Own, &[&fuller, &other]);
    assert_eq!(joined.records.longest_perfect(), Some(Length::MAX));
    assert_eq!(joined.records.magpie.overall.longest, Length::new(15).ok());
    assert_eq!(joined.records.magpie.dates[&TODAY].longest, Length::new(15).ok());
    assert_eq!(added, Added { classic_games: true, magpie_games: true, ..Added::default() });
}

#[test]
fn a_better_classic_game_is_an_addition_even_if_there_are_no_more_games() {
    let after = |moves: &str| {
        let mut profile = Profile::default();
        play(&mut profile, "UDD", moves);
        profile
    };
    for (own, other) in [("", "DQ"), ("DQ", "UDD"), ("UDD", "DRUDD")] {
        assert!(join_by(Origin::Own, &[&after(own), &after(other)]).1.classic_games, "{other}");
        assert!(!join_by(Origin::Own, &[&after(other), &after(own)]).1.classic_games, "{other}");
    }
}

#[test]
fn days_played_apart_add_up_but_other_games_count_as_the_larger_number() {
    // These classic games are on the very bridge of a day.
    let path = daily_bridge(day(1)).to_string();
    let [here, there] = [(1, 1), (2, 3)].map(|(own_day, classic_games)| {
        let mut profile = with_days([0, own_day]);
        for _ in 0..classic_games {
            play(&mut profile, &path, &path);
        }
        profile
    });
    let three_days_and_three_classic_games = 6;
    assert_eq!(join(&[&here, &there]).records.played(), three_days_and_three_classic_games);
}

/// Three days and a game with the magpie, a paused classic game, and settings of its own.
fn fuller_copy() -> Profile {
    let mut fuller = with_days(1..=3);
    follow_magpie(&mut fuller, TODAY, 9, "UUUUUUUUU");
    play(&mut fuller, "UDDUU", "UD");
    fuller.settings.theme = Theme::Dark;
    fuller.unknown_settings.insert("tune".into(), "low".into());
    fuller.records.recent.reverse();
    fuller
}

/// The settings and the game in progress.
fn without_records(profile: &Profile) -> Profile {
    Profile { records: Records::default(), ..profile.clone() }
}

#[test]
fn the_recent_games_and_the_level_come_from_the_copy_that_had_the_most_games_of_its_own() {
    // After the second copy the join has five games, which is more than any single copy has.
    let copies = [&with_days(1..=3), &with_days(4..=5), &fuller_copy(), &with_days(6..=9)];
    for origin in [Origin::Own, Origin::Elsewhere] {
        let (joined, _) = join_by(origin, &copies);
        assert_eq!(joined.records.recent, fuller_copy().records.recent);
        assert_eq!(joined.records.magpie, fuller_copy().records.magpie);
    }
}

#[test]
fn a_fuller_copy_replaces_a_paused_game_and_the_settings_only_if_it_is_the_games_own() {
    let fuller = fuller_copy();
    let mut save = Profile::default();
    play(&mut save, "DDD", "D");

    let (joined, added) = join_by(Origin::Elsewhere, &[&save, &fuller]);
    assert_eq!(without_records(&joined), save);
    assert!(!added.game_in_progress);

    let (joined, added) = join_by(Origin::Own, &[&save, &fuller]);
    assert_eq!(without_records(&joined), without_records(&fuller));
    assert!(added.game_in_progress);
}

#[test]
fn with_as_many_games_the_save_wins_unless_one_of_the_games_own_copies_has_played_on() {
    let after = |mode: Mode, bridge: &str, moves: &str| {
        let mut profile = Profile::default();
        play_from(mode, &mut profile, bridge, moves);
        profile
    };
    let save = after(Mode::Classic, "UDDU", "UD");
    let played_on = after(Mode::Classic, "UDDU", "UDD");
    let added = Added { game_in_progress: true, ..Added::default() };
    assert_eq!(join_by(Origin::Own, &[&save, &played_on]), (played_on.clone(), added));

    for (origin, copy) in [
        (Origin::Elsewhere, played_on),
        (Origin::Own, after(Mode::Classic, "UDDU", "U")),
        (Origin::Own, after(Mode::Classic, "UDDD", "UDD")),
        (Origin::Own, after(Mode::Code.for_practice(), "UDDU", "UDD")),
    ] {
        assert_eq!(join_by(origin, &[&save, &copy]), (save.clone(), Added::default()));
    }
}

#[test]
fn the_current_day_goes_on_from_the_furthest_copy_and_closes_if_any_has_finished_it() {
    let mut save = with_days([1, 2]);
    start_day(&mut save, TODAY);

    let further = today_after(3, "");
    let (joined, added) = join_by(Origin::Own, &[&save, &further]);
    assert_eq!(joined.game(), further.unfinished_days.get(&TODAY));
    assert!(joined.unfinished_days.is_empty());
    assert_eq!(added, Added { days: [TODAY].into(), ..Added::default() });

    let mut finished = Profile::default();
    give_up_day(&mut finished, TODAY);
    assert_eq!(join(&[&save, &finished]).round, None);
    assert_eq!(join(&[&finished, &save]).round, None);
}

#[test]
fn a_day_from_an_old_save_that_has_no_moves_is_counted_by_its_outcome() {
    let mut old = Profile::default();
    let outcomes = [DayOutcome::Perfect, DayOutcome::Crossed, DayOutcome::GivenUp];
    for (number, outcome) in (1..).zip(outcomes) {
        old.records.replace_day(day(number), Day { outcome, result: None });
    }
    let records = join(&[&Profile::default(), &old]).records;
    assert_eq!((records.played(), records.crossed(), records.perfect()), (3, 2, 1));

    // The same outcome with its moves is the better result.
    assert_eq!(
        join(&[&old, &with_days([1])]).records.days[&day(1)],
        with_days([1]).records.days[&day(1)]
    );
}

#[test]
fn the_totals_add_up_even_if_an_edited_save_never_counted_one_of_its_days() {
    let mut edited = today_after(1, "Q");
    let path = daily_bridge(day(1)).to_string();
    edited.records.totals.clear();
    play(&mut edited, &path, &path);

    let records = join(&[&edited, &with_days([0])]).records;
    assert_eq!((records.played(), records.crossed(), records.perfect()), (2, 2, 1));
}

#[test]
fn the_magpie_keeps_only_the_latest_year_of_the_joined_dates() {
    let [earlier, later] = [0..300, 300..600].map(|days| {
        let mut profile = Profile::default();
        for number in days {
            follow_magpie(&mut profile, day(number), 3, "DQ");
        }
        profile
    });
    let dates = join(&[&earlier, &later]).records.magpie.dates;
    assert!(dates.into_keys().eq((234..600).map(day)));
}

/// The parts of a profile that do not come from the copy with the most games.
fn joined_parts(profile: &Profile) -> (Records, BTreeMap<Date, Game>) {
    let magpie = MagpieRecords { level: None, ..profile.records.magpie.clone() };
    let records = Records { recent: Vec::new(), magpie, ..profile.records.clone() };
    (records, profile.days_in_progress().map(|(date, game)| (date, game.clone())).collect())
}

proptest! {
    #![proptest_config(crate::rules::proptest_config())]

    #[test]
    fn the_order_of_the_copies_makes_no_difference([a, b, c] in drifted_copies()) {
        let expected = joined_parts(&join(&[&a, &b, &c]));
        for order in [[&a, &c, &b], [&b, &a, &c], [&b, &c, &a], [&c, &a, &b], [&c, &b, &a]] {
            prop_assert_eq!(&joined_parts(&join(&order)), &expected);
        }
    }

    #[test]
    fn joining_the_copies_again_changes_nothing_and_adds_nothing([a, b, c] in drifted_copies()) {
        let joined = join(&[&a, &b, &c]);
        let again = join_by(Origin::Elsewhere, &[&joined, &c, &a, &b, &joined]);
        prop_assert_eq!(again, (joined, Added::default()));
    }

    #[test]
    fn nothing_is_worse_than_in_any_copy([a, b, c] in drifted_copies()) {
        let joined = join(&[&a, &b, &c]);
        for copy in [&a, &b, &c] {
            assert_nothing_is_lost(&joined.records, &copy.records);
            for (date, game) in copy.days_in_progress() {
                match joined.day_in_progress(date) {
                    Some(kept) => prop_assert!(kept.moves().len() >= game.moves().len()),
                    None => prop_assert!(joined.records.days.contains_key(&date)),
                }
            }
        }
        for (date, _) in joined.days_in_progress() {
            prop_assert!(!joined.records.days.contains_key(&date), "{} is also finished", date);
        }
    }

    #[test]
    fn each_day_counts_exactly_once_beside_the_most_other_games([a, b, c] in drifted_copies()) {
        let other_games = |profile: &Profile| {
            let totals = profile.records.totals.get(&Length::DAILY).copied().unwrap_or_default();
            totals.played as usize - profile.records.days.len()
        };
        let most = [&a, &b, &c].map(other_games).into_iter().max();
        prop_assert_eq!(Some(other_games(&join(&[&a, &b, &c]))), most);
    }
}
