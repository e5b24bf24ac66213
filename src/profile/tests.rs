//! What each game leaves in the records.

use jiff::ToSpan as _;
use jiff::civil::date;

use super::*;
use crate::rules::Relay;

pub(crate) const TODAY: Date = date(2026, 12, 25);

pub(crate) fn play(profile: &mut Profile, bridge: &str, moves: &str) {
    play_from(Kind::Classic, profile, bridge, moves);
}

pub(crate) fn play_from(kind: Kind, profile: &mut Profile, bridge: &str, moves: &str) {
    profile.start(bridge.parse().unwrap(), kind);
    for letter in moves.chars() {
        assert!(profile.play(Move::from_letter(letter).unwrap()));
    }
}

#[test]
fn every_day_of_ten_years_counts_once() {
    let mut profile = Profile::default();
    for (before, day) in (0..3653).zip(TODAY.series(1.day())) {
        assert_eq!(profile.records.outcome_on(day), None, "{day}");
        profile.open_day(day);
        let bridge = profile.game().unwrap().bridge();
        assert!(bridge.lanes().all(|lane| profile.play(Move::Step(lane))), "{day}");
        assert!(profile.records.days[&day].result.is_some(), "{day}");
        assert_eq!(profile.records.played(), before + 1);
    }
}

#[test]
fn a_bridge_is_practice_while_it_is_among_the_last_hundred() {
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "U"); // abandoned by the next start
    for others in 0..=100 {
        profile.open_code("UDD".parse().unwrap());
        assert_eq!(
            profile.round.as_ref().unwrap().kind == Kind::Practice(None),
            others < 100,
            "{others}"
        );
        play(&mut profile, "UUU", "UUU");
    }
}

#[test]
fn practice_and_relays_change_no_record_however_they_end() {
    let relay = Kind::Relay(Relay::from_order(vec![2, 1]).unwrap());
    let mut profile = Profile::default();
    play(&mut profile, "UDD", "DRUDD");
    let records = profile.records.clone();
    for kind in [Kind::Practice(None), Kind::Practice(Some(TODAY)), relay] {
        for moves in ["UDD", "DQ", "U"] {
            play_from(kind.clone(), &mut profile, "UDD", moves);
            profile.leave();
            assert_eq!(profile.records, records);
        }
    }
}

#[test]
fn only_the_latest_days_are_kept() {
    let mut profile = Profile::default();
    for day in date(2026, 1, 1).series(jiff::Span::new().days(1)).take(100) {
        profile.open_day(day);
        profile.play(Move::Step(crate::rules::Lane::Upper));
    }
    profile.leave();
    let kept: Vec<Date> = profile.records.days.into_keys().collect();
    assert_eq!(kept, date(2026, 3, 12).series(1.day()).take(30).collect::<Vec<_>>());
}
