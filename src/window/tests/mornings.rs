//! A regular player's first screen of the day.

use egui::Key;
use tempfile::tempdir;

use super::player::Day::{Crossed, GivenUp, InProgress, Unplayed};
use super::player::{CHRISTMAS, CHRISTMAS_PATH, Player, TODAY, USUAL_WINDOW, december, path_on};
use crate::play::StartTab;
use crate::text::Language;
use crate::window::theme::regions::SMALLEST_WINDOW;

#[test]
fn the_daily_tab_greets_a_streak_for_two_mornings_whatever_was_played_last() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "100"]);
    open().open_today().play(CHRISTMAS_PATH).new_game().start_magpie(3).play("UDD");
    for (day, tab) in [(25, "Magpie"), (26, "Daily"), (27, "Daily"), (28, "Magpie")] {
        TODAY.set(december(day));
        assert_eq!(open().selected_tab(), tab, "{day} December");
    }

    TODAY.set(december(26));
    open().start_classic(5).play("U");
    assert_eq!(open().marks(), "O", "a game in progress comes first");
}

#[test]
fn the_daily_tab_greets_nobody_whose_day_is_over_or_who_has_no_streak() {
    // From 23 December up to today.
    for (days, tab) in [
        ([Unplayed, Crossed, InProgress], "Daily"),
        ([Crossed, GivenUp, Unplayed], "Daily"),
        ([Crossed, Crossed, GivenUp], "Classic"),
        ([GivenUp, InProgress, Unplayed], "Classic"),
    ] {
        assert_eq!(Player::with_days(december(23), &days, &[]).selected_tab(), tab);
    }
}

/// The days on the daily tab that are picked out in gold.
fn highlighted_days(player: &Player) -> Vec<i8> {
    let mut dates = player.state().last_seven_days();
    dates.retain(|&date| {
        let inside_edge = player.day_button(date).rect().left_center() + egui::vec2(6.0, 0.0);
        player.color_at(inside_edge) == player.palette().reward
    });
    dates.iter().map(|date| date.day()).collect()
}

#[test]
fn after_a_missed_day_the_tab_names_it_and_the_streak_that_it_makes_in_place_of_a_zero() {
    let invitation = "Cross Dec 24 to make your streak 10 days!";
    for yesterday in [Unplayed, InProgress] {
        let days = [vec![Crossed; 9], vec![yesterday]].concat();
        let mut player = Player::with_days(december(15), &days, &[]);
        player.assert_sees(&[invitation, "10 days", "once you cross Dec 24"]);
        assert!(!player.sees("0 days") && !player.sees("Current streak"));
        assert!(player.spoken().contains(invitation) && !player.spoken().contains(" 0 days"));
        assert_eq!(player.status(), "Press Enter to start today's bridge.");
        assert_eq!(highlighted_days(&player), [24]);
        assert!(!player.open_tab(StartTab::Magpie).sees(invitation));
    }
}

#[test]
fn the_invitation_stands_beside_a_new_streak_and_goes_once_its_day_is_crossed() {
    let days = [Crossed, Crossed, Crossed, Unplayed, Crossed];
    let mut player = Player::with_days(december(20), &days, &[]);
    player.assert_sees(&["Cross Dec 23 to make your streak 5 days!", "1 day", "Current streak"]);
    assert!(player.spoken().contains("5 days! Current streak: 1 day"));

    player.open_day(december(23)).play(&path_on(december(23))).assert_sees(&["5-day streak"]);
    player.new_game().assert_sees(&["A new bridge every day.", "5 days", "Current streak"]);
    assert!(highlighted_days(&player).is_empty());
}

#[test]
fn only_a_day_on_the_tab_is_named_and_the_status_line_hints_at_any_other_gap() {
    let streak_after_gap =
        |length: usize| [vec![Crossed, Unplayed], vec![Crossed; length]].concat();
    for (first, days, is_named, is_hinted) in [
        (18, streak_after_gap(5), true, false),
        (17, streak_after_gap(6), false, true),
        (22, vec![Crossed, Unplayed, Unplayed], false, true),
        (23, vec![Crossed, GivenUp], false, false),
        (23, vec![Crossed, Crossed], false, false),
    ] {
        let mut player = Player::with_days(december(first), &days, &[]);
        player.open_tab(StartTab::Daily);
        assert_eq!(player.sees_mention_of("to make your streak"), is_named, "from {first}");
        assert_eq!(player.status().contains("mend"), is_hinted, "from {first}");
        assert_eq!(player.open_calendar().status().contains("mend"), is_named || is_hinted);
    }
}

#[test]
fn the_invitation_to_a_long_streak_fits_in_both_languages() {
    let days = [vec![Crossed; 1000], vec![Unplayed]].concat();
    let first = CHRISTMAS - jiff::Span::new().days(1001);
    for language in Language::ALL {
        let mut player = Player::with_days(first, &days, &["--lang", language.tag()]);
        player.assert_sees(&[&(player.words().days)(1001)]);
        for size in [USUAL_WINDOW, SMALLEST_WINDOW] {
            player.resize(size).assert_fits();
        }
    }
}

#[test]
fn the_hint_about_later_stops_once_a_day_has_been_finished() {
    for (yesterday, is_hinted) in [(InProgress, true), (GivenUp, false), (Crossed, false)] {
        let mut player = Player::with_days(december(24), &[yesterday], &[]);
        player.open_tab(StartTab::Daily).press(Key::Enter).play("U").assert_sees(&["Later"]);
        assert_eq!(player.sees(player.words().later_keeps_game), is_hinted);
    }
}
