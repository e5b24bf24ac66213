//! Which paused game goes on after a join.

use jiff::ToSpan as _;

use super::joining::{join, join_by};
use super::*;

/// `profile`, with this game played on top of it. A game that has ended is closed.
fn after(profile: &Profile, mode: Mode, bridge: &str, moves: &str) -> Profile {
    let mut profile = profile.clone();
    play_from(mode, &mut profile, bridge, moves);
    profile.round.take_if(|round| round.game.is_over());
    profile
}

fn after_classic(profile: &Profile, bridge: &str, moves: &str) -> Profile {
    after(profile, Mode::Classic, bridge, moves)
}

fn after_crossings(profile: &Profile, bridge: &str, games: usize) -> Profile {
    (0..games).fold(profile.clone(), |profile, _| after_classic(&profile, bridge, bridge))
}

fn after_days(profile: &Profile, days: usize) -> Profile {
    let mut profile = profile.clone();
    for day in TODAY.series(1.day()).take(days) {
        cross_day(&mut profile, day);
    }
    profile.leave(TODAY);
    profile
}

/// `profile`, after the player has left its game in progress.
fn after_leaving(profile: &Profile) -> Profile {
    let mut profile = profile.clone();
    profile.leave(TODAY);
    profile
}

/// Asserts which game goes on, whichever of the two is the save and wherever the other is from.
#[track_caller]
fn assert_game_after_join(first: &Profile, second: &Profile, expected: Option<&Round>) {
    for origin in [Origin::Own, Origin::Elsewhere] {
        for copies in [[first, second], [second, first]] {
            assert_eq!(join_by(origin, &copies).0.round.as_ref(), expected, "{origin:?}");
        }
    }
}

#[test]
fn a_paused_game_goes_on_whatever_else_the_other_copy_has_played() {
    // Both have played this very bridge before.
    let past = after_classic(&Profile::default(), "UDD", "UDD");
    let paused = after_classic(&past, "UDD", "U");
    for other in [
        past.clone(),
        after_days(&past, 3),
        after_crossings(&past, "UUU", 3),
        after(&past, Mode::Magpie, "UDD", "UDD"),
    ] {
        assert_game_after_join(&paused, &other, paused.round.as_ref());
    }
}

#[test]
fn a_game_that_another_copy_has_ended_does_not_reopen_and_counts_once() {
    let twelve = "UDDUUDDUUDDU";
    for (mode, bridge) in [(Mode::Classic, "UDD"), (Mode::Code, twelve), (Mode::Magpie, "UDD")] {
        let paused = after(&Profile::default(), mode.clone(), bridge, "U");
        let crossed = after(&Profile::default(), mode, bridge, bridge);
        for ended in [after_leaving(&paused), after_days(&crossed, 3), crossed] {
            assert_game_after_join(&paused, &ended, None);
            assert_eq!(join(&[&paused, &ended]).records, ended.records);
        }
    }
}

#[test]
fn an_ended_game_is_known_even_if_an_earlier_game_on_its_bridge_has_just_left_the_recent_games() {
    let past = after_crossings(&after_classic(&Profile::default(), "UDD", "UDD"), "UUU", 99);
    let paused = after_classic(&past, "UDD", "U");
    assert_game_after_join(&paused, &after_leaving(&paused), None);
}

#[test]
fn an_ended_game_stays_ended_when_the_recent_games_come_from_a_copy_that_never_had_it() {
    let conflict_copy = after_classic(&Profile::default(), "UDD", "U");
    let save = after_leaving(&conflict_copy);
    let fuller = after_days(&Profile::default(), 3);
    let next_save = join(&[&save, &fuller, &conflict_copy]);
    assert_eq!(join(&[&next_save, &fuller, &conflict_copy]).round, None);
}

#[test]
fn a_game_from_elsewhere_is_not_taken_if_its_end_may_have_left_no_record() {
    let new = Profile::default();
    let relay = Mode::Relay(Relay::from_order(vec![2, 1]).unwrap());
    for mode in [relay, Mode::Code.for_practice()] {
        let paused = after(&new, mode, "UDD", "U");
        assert_eq!(join(&[&new, &paused]).round, None);
        assert_eq!(join(&[&paused, &new]).round, paused.round);
    }

    let paused = after_classic(&new, "UDD", "U");
    assert_eq!(join(&[&after_crossings(&new, "UUU", 100), &paused]).round, paused.round);
    assert_eq!(join(&[&after_crossings(&new, "UUU", 101), &paused]).round, None);
}

#[test]
fn the_first_copy_whose_game_has_not_been_ended_gives_it_and_is_named() {
    let new = Profile::default();
    let ended = after_classic(&new, "UDD", "U");
    let newer = after_classic(&new, "UUUU", "U");
    let older = after_classic(&new, "DDDD", "D");

    let mut join = Join::starting_with(after_leaving(&ended), "save".into());
    for (copy, name) in [(&ended, "ended"), (&newer, "newer"), (&older, "older")] {
        join.add(copy.clone(), Origin::Elsewhere, name.into());
    }
    let joined = join.finish();
    assert_eq!(joined.profile.round, newer.round);
    assert_eq!(joined.added, Added { game_in_progress: true, ..Added::default() });
    assert_eq!(joined.sources, ["save", "newer"]);
}

#[test]
fn an_open_day_is_kept_for_later_to_make_room_for_a_paused_game() {
    let mut save = Profile::default();
    start_day(&mut save, TODAY);
    let paused = after_classic(&Profile::default(), "UDD", "U");

    let joined = join(&[&save, &paused]);
    assert_eq!(joined.round, paused.round);
    assert_eq!(joined.unfinished_days.get(&TODAY), save.game());
}
