//! Joining two copies that share a past, and have each been played on since.

use std::collections::BTreeSet;

use jiff::ToSpan as _;
use proptest::prelude::*;

use super::*;
use crate::profile::tests::{TODAY, cross_day, give_up_day, play, play_from, start_day};
use crate::profile::{Day, DayOutcome, Theme};
use crate::rules::{Length, PlayerCount, Relay};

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

fn join_two(first: &Profile, second: &Profile) -> Joined {
    join(&[first, second]).unwrap()
}

#[test]
fn the_copy_with_more_games_opens_and_takes_nothing_but_days_from_the_other() {
    let mut fuller = with_days(1..=3);
    play_from(Mode::Magpie, &mut fuller, "UDD", "UDD");
    let mut other = with_days([1, 9]);
    play(&mut other, "UUU", "UUU");
    other.settings.theme = Theme::Dark;

    let joined = join_two(&other, &fuller);
    assert_eq!((joined.opened, joined.added_days), (1, 1));
    assert_eq!(joined.profile.settings, fuller.settings);
    assert_eq!(joined.profile.records.recent, fuller.records.recent);
    assert_eq!(joined.profile.records.totals, with_days([1, 2, 3, 9]).records.totals);
    assert_eq!(joined.with_other_games, [0]);
}

#[test]
fn a_copy_that_is_merely_older_adds_nothing_and_is_not_kept() {
    // The list of recent games is full, so the newer copy has lost the oldest of them.
    let mut older = Profile::default();
    for game in 0..120 {
        play(&mut older, "UDD", &format!("{}UDD", "DR".repeat(game)));
    }
    play(&mut older, "UUUU", "U");
    play_from(Mode::Magpie, &mut older, "UDD", "UDD");
    let mut newer = older.clone();
    // This also notes that the path of the abandoned bridge has been shown.
    play(&mut newer, "UUUU", "UUUU");
    play_from(Mode::Magpie, &mut newer, "UDD", "UDD");
    cross_day(&mut newer, TODAY);

    let expected =
        Joined { profile: newer.clone(), opened: 0, added_days: 0, with_other_games: vec![] };
    assert_eq!(join_two(&newer, &older), expected);
}

#[test]
fn a_copy_is_kept_for_any_game_of_its_own_that_cannot_be_added() {
    let own_games: [fn(&mut Profile); 5] = [
        |copy| play(copy, "UDD", "DRUDD"),
        |copy| play_from(Mode::Magpie, copy, "UDD", "UDD"),
        |copy| give_up_day(copy, day(2)),
        // These two are older than any game or date that the copy still lists.
        |copy| copy.records.totals.entry(Length::MAX).or_default().played = 1,
        |copy| copy.records.magpie.overall.played = 2,
    ];
    let mut fuller = with_days(1..=4);
    play(&mut fuller, "UUU", "UUU");
    fuller.records.magpie.overall.played = 1;
    for (index, play_own_game) in own_games.into_iter().enumerate() {
        let mut copy = with_days([1]);
        play_own_game(&mut copy);
        assert_eq!(join_two(&fuller, &copy).with_other_games, [1], "game {index}");
    }
}

#[test]
fn a_copy_whose_only_games_of_its_own_are_days_is_not_kept() {
    assert_eq!(join_two(&with_days(1..=3), &with_days([1, 7])).with_other_games, [0; 0]);
}

#[test]
fn an_unfinished_day_counts_among_the_days_added() {
    let mut other = with_days([7]);
    start_day(&mut other, day(8));
    assert_eq!(join_two(&with_days(1..=3), &other).added_days, 2);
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
    let relay = after(Mode::Relay(Relay::shuffled(PlayerCount::DEFAULT, &mut rand::rng())), "U");
    assert!(nothing.has_ended_a_game_since(&relay));

    let mut in_progress = Profile::default();
    start_day(&mut in_progress, TODAY);
    let mut put_aside = in_progress.clone();
    put_aside.leave(TODAY);
    assert!(put_aside.has_ended_a_game_since(&in_progress));
}

#[test]
fn an_abandoned_game_is_the_same_game_in_a_copy_that_has_since_shown_its_path() {
    let mut abandoned = Profile::default();
    play(&mut abandoned, "UDD", "U");
    abandoned.leave(TODAY);
    let mut shown = abandoned.clone();
    shown.records.note_path_shown("UDD".parse().unwrap());
    assert_ne!(shown, abandoned);

    for copies in [[&abandoned, &shown], [&shown, &abandoned]] {
        assert!(join(&copies).unwrap().with_other_games.is_empty());
    }
}

#[test]
fn two_copies_with_the_same_games_of_their_own_are_kept_once() {
    let mut copy = Profile::default();
    play(&mut copy, "UDD", "UDD");
    assert_eq!(join(&[&with_days(1..=3), &copy, &copy]).unwrap().with_other_games, [1]);
}

#[test]
fn with_as_many_games_the_first_copy_opens_unless_a_later_one_has_only_played_on() {
    let after = |bridge: &str, moves: &str| {
        let mut profile = Profile::default();
        play(&mut profile, bridge, moves);
        profile
    };
    let first = after("UDDU", "UD");
    assert_eq!(join_two(&first, &after("UDDU", "UDD")).opened, 1);
    assert_eq!(join_two(&first, &after("UDDU", "UD")).opened, 0);
    assert_eq!(join_two(&first, &after("UDDU", "U")).opened, 0);
    assert_eq!(join_two(&first, &after("UDDD", "UDD")).opened, 0);

    let mut practice = Profile::default();
    play_from(Mode::Code.for_practice(), &mut practice, "UDDU", "UD");
    assert_eq!(join_two(&Profile::default(), &practice).opened, 0);
}

#[test]
fn a_day_in_progress_in_another_copy_is_added_as_an_unfinished_day() {
    let mut other = Profile::default();
    start_day(&mut other, day(5));
    let mut fuller = with_days([1]);
    // Opening a day without a step does not make it unfinished.
    fuller.open_day(day(5));

    let joined = join_two(&fuller, &other).profile;
    assert_eq!(joined.unfinished_days.get(&day(5)), other.game());
    assert_eq!(joined.round, None);
}

#[test]
fn a_finished_day_beats_an_unfinished_one_and_otherwise_the_copy_that_opens_decides() {
    let mut fuller = with_days(1..=3);
    give_up_day(&mut fuller, day(4));
    start_day(&mut fuller, day(5));
    start_day(&mut fuller, day(6));
    let mut other = with_days(4..=6);
    start_day(&mut other, day(1));

    let joined = join_two(&other, &fuller);
    assert_eq!(joined.profile.status_on(day(4)), RecordStatus::GivenUp);
    assert_eq!(joined.profile.records.days.len(), 6);
    assert_eq!(joined.profile.days_in_progress(), BTreeMap::new());
    assert_eq!(joined.added_days, 2);
}

#[test]
fn a_day_from_an_old_save_that_has_no_moves_is_counted_by_its_outcome() {
    let mut old = Profile::default();
    let outcomes = [DayOutcome::Perfect, DayOutcome::Crossed, DayOutcome::GivenUp];
    let days = (1..).map(day).zip(outcomes.map(|outcome| Day { outcome, result: None }));
    old.records.days = days.collect::<BTreeMap<_, _>>().into();

    let totals = join_two(&Profile::default(), &old).profile.records.totals[&Length::DAILY];
    assert_eq!((totals.played, totals.crossed, totals.perfect), (3, 2, 1));
}

/// Something that a player does.
#[derive(Clone, Copy, Debug)]
enum Deed {
    CrossDay(i64),
    GiveUpDay(i64),
    StartDay(i64),
    FinishClassic,
    StartClassic,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let deed = prop_oneof![
        (0..8_i64).prop_map(Deed::CrossDay),
        (0..8_i64).prop_map(Deed::GiveUpDay),
        (0..8_i64).prop_map(Deed::StartDay),
        Just(Deed::FinishClassic),
        Just(Deed::StartClassic),
    ];
    prop::collection::vec(deed, 0..6)
}

/// A day that has been begun already is left as it is.
fn after(profile: &Profile, deeds: &[Deed]) -> Profile {
    let mut profile = profile.clone();
    for &deed in deeds {
        match deed {
            Deed::CrossDay(number) | Deed::GiveUpDay(number) | Deed::StartDay(number)
                if profile.status_on(day(number)) != RecordStatus::Unplayed => {}
            Deed::CrossDay(number) => cross_day(&mut profile, day(number)),
            Deed::GiveUpDay(number) => give_up_day(&mut profile, day(number)),
            Deed::StartDay(number) => start_day(&mut profile, day(number)),
            Deed::FinishClassic => play(&mut profile, "UDD", "DRUDD"),
            Deed::StartClassic => play(&mut profile, "UDD", "U"),
        }
    }
    profile
}

fn finished_days(profile: &Profile) -> BTreeSet<Date> {
    profile.records.days.keys().copied().collect()
}

fn unfinished_days(profile: &Profile) -> BTreeSet<Date> {
    profile.days_in_progress().into_keys().collect()
}

proptest! {
    #![proptest_config(crate::rules::proptest_config())]

    #[test]
    fn no_day_is_missing_none_counts_twice_and_joining_again_changes_nothing(
        past in deeds(),
        here in deeds(),
        there in deeds(),
    ) {
        let past = after(&Profile::default(), &past);
        let here = after(&past, &here);
        let there = after(&past, &there);
        let joined = join_two(&here, &there).profile;

        let finished = &finished_days(&here) | &finished_days(&there);
        let unfinished = &(&unfinished_days(&here) | &unfinished_days(&there)) - &finished;
        prop_assert_eq!(&finished_days(&joined), &finished);
        prop_assert_eq!(unfinished_days(&joined), unfinished);

        // The classic games have three columns, so only days count at the daily length.
        let totals = joined.records.totals.get(&Length::DAILY).copied().unwrap_or_default();
        let crossed = joined.records.days.values().filter(|day| day.was_crossed());
        prop_assert_eq!(totals.played as usize, finished.len());
        prop_assert_eq!(totals.crossed as usize, crossed.count());

        let again = join(&[&joined, &here, &there]).unwrap();
        prop_assert_eq!((again.profile, again.opened, again.added_days), (joined, 0, 0));
    }
}
