//! A regular player's first screen of the day, and the way from each day to the next.

use egui::Key::{self, ArrowLeft, ArrowRight, Enter};
use jiff::ToSpan as _;
use jiff::civil::{Date, date};
use tempfile::tempdir;

use super::player::Day::{Crossed, GivenUp, InProgress, Unplayed};
use super::player::{CHRISTMAS, CHRISTMAS_PATH, Player, TODAY, USUAL_WINDOW, december, path_on};
use crate::play::StartTab;
use crate::text::Language;
use crate::window::state::next_day;
use crate::window::theme::regions::SMALLEST_WINDOW;

#[test]
fn the_daily_tab_greets_a_streak_for_seven_mornings_whatever_was_played_last() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "100"]);
    open().open_today().play(CHRISTMAS_PATH).new_game().start_magpie(3).play("UDD");
    for (days_later, tab) in [(0, "Magpie"), (1, "Daily"), (7, "Daily"), (8, "Magpie")] {
        TODAY.set(CHRISTMAS + days_later.days());
        assert_eq!(open().selected_tab(), tab, "{days_later} days later");
    }

    TODAY.set(december(26));
    open().start_classic(5).play("U");
    assert_eq!(open().marks(), "O", "a game in progress comes first");
}

#[test]
fn the_daily_tab_greets_nobody_whose_day_is_over_or_who_has_crossed_none() {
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

#[test]
fn a_game_with_no_step_does_not_take_the_next_morning() {
    let starts: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.start_classic(5),
        |player| player.start_magpie(3),
        |player| player.start_relay(2, 4),
        |player| player.open_tab(StartTab::Daily).open_day(december(20)),
    ];
    for start in starts {
        TODAY.set(CHRISTMAS);
        let folder = tempdir().unwrap();
        start(Player::open(folder.path(), &[]).open_today().play(CHRISTMAS_PATH).new_game());
        TODAY.set(december(26));
        Player::open(folder.path(), &[])
            .assert_sees(&["Cross today's bridge for a streak of 2 days!"]);
    }

    let older_save =
        r#"{"version": 5, "game": {"bridge": "UDD", "moves": "", "origin": "random"}}"#;
    assert_eq!(Player::with_save(older_save, &[]).selected_tab(), "Classic");
}

/// The days of this week that are picked out in gold, on the daily tab or in the calendar.
fn highlighted_days(player: &Player) -> Vec<i8> {
    let mut dates = player.state().last_seven_days();
    dates.retain(|&date| {
        let inside_edge = player.day_button(date).rect().left_center() + egui::vec2(6.0, 0.0);
        player.color_at(inside_edge) == player.palette().reward
    });
    dates.iter().map(|date| date.day()).collect()
}

/// Crosses the open day's bridge from wherever the walker stands, and reads the result.
fn cross(player: &mut Player, date: Date) -> &mut Player {
    let columns_crossed = player.marks().len();
    player.play_in_one_frame(&path_on(date)[columns_crossed..]).advance_one_slow_frame(1.1)
}

#[test]
fn after_a_missed_day_all_of_the_tab_speaks_of_it_and_shows_no_streak_of_zero() {
    let invitation = "Cross Dec 24 for a streak of 10 days!";
    for (yesterday, button) in [(Unplayed, "Cross Dec 24"), (InProgress, "Finish Dec 24")] {
        let days = [vec![Crossed; 9], vec![yesterday]].concat();
        let mut player = Player::with_days(december(15), &days, &[]);
        player.assert_sees(&[invitation, "10 days", "if you catch up"]);
        assert!(player.sees_mention_of("To play today first, choose it below."));
        assert!(!player.sees("0 days") && !player.sees("Current streak"));
        assert!(player.spoken().contains(invitation) && !player.spoken().contains(" 0 days"));
        assert_eq!(player.focused(), button);
        assert_eq!(player.status(), "The bridge of Dec 24 is next.");
        assert_eq!(highlighted_days(&player), [24]);
        assert!(!player.open_tab(StartTab::Magpie).sees(invitation));
    }
}

#[test]
fn enter_alone_leads_through_a_missed_weekend_and_then_today() {
    let mut player = Player::with_days(december(20), &[Crossed; 3], &[]);
    player.assert_sees(&["Cross 2 missed days for a streak of 5 days!"]);
    assert_eq!(highlighted_days(&player), [23, 24]);

    cross(player.press(Enter), december(23));
    player.assert_sees(&["Daily bridge, Dec 23", "Catch up: 5-day streak", "Cross Dec 24"]);
    assert!(player.spoken().ends_with("Catch up: 5-day streak. Enter: Cross Dec 24"));
    cross(player.press(Enter), december(24));
    player.assert_sees(&["5-day streak", "Today's bridge is still open", "Today's bridge"]);
    cross(player.press(Enter), CHRISTMAS).assert_sees(&["6-day streak", "Today's bridge, Dec 25"]);
    assert!(player.spoken().ends_with("Enter: Copy result"));

    player.new_game().assert_sees(&["Today is done. A new bridge tomorrow!", "6 days"]);
    assert!(highlighted_days(&player).is_empty());
}

#[test]
fn a_player_who_takes_today_first_is_still_led_to_the_missed_day() {
    let mut player = Player::with_days(december(21), &[Crossed; 3], &[]);
    cross(player.press(ArrowLeft).press(Enter), CHRISTMAS);
    player.assert_sees(&["1-day streak", "Catch up: 5-day streak", "Cross Dec 24"]);
    assert!(player.spoken().ends_with("Enter: Cross Dec 24"));

    player.new_game().assert_sees(&["Cross Dec 24 for a streak of 5 days!", "1 day"]);
    assert!(player.spoken().contains("5 days! Current streak: 1 day"));
    player.assert_sees(&["A missed day counts if you cross it late."]);
    assert!(!player.sees_mention_of("today first"));
    cross(player.press(Enter), december(24)).assert_sees(&["5-day streak"]);
}

#[test]
fn today_comes_before_an_older_gap_which_is_marked_all_the_same() {
    let mut player = Player::with_days(december(21), &[Crossed, Unplayed, Crossed, Crossed], &[]);
    player.assert_sees(&["Cross today's bridge for a streak of 3 days!", "2 days"]);
    assert_eq!(highlighted_days(&player), [22]);
    assert!(player.status().ends_with("After that you can make up the missed day."));
    assert!(!player.sees_mention_of("today first"));
    cross(player.press(Enter), CHRISTMAS).assert_sees(&["Cross Dec 22", "Catch up: 5-day streak"]);
}

#[test]
fn every_gap_of_the_week_is_marked_and_counts_in_the_promise() {
    let days = [vec![Crossed; 6], vec![Unplayed, Crossed, Crossed]].concat();
    let player = Player::with_days(december(15), &days, &[]);
    player.assert_sees(&["Cross 2 missed days for a streak of 10 days!", "Cross Dec 21"]);
    assert_eq!(highlighted_days(&player), [21, 24]);
}

#[test]
fn after_yesterday_is_made_up_first_the_note_and_the_main_button_both_speak_of_today() {
    let mut player = Player::with_days(december(20), &[Crossed; 3], &[]);
    cross(player.open_day(december(24)), december(24));
    assert!(player.spoken().ends_with("Today's bridge is still open. Enter: Today's bridge"));
    assert!(!player.sees_mention_of("Catch up"));
}

#[test]
fn after_a_long_gap_the_tab_shows_the_longest_streak() {
    let mut player = Player::with_days(december(3), &[Crossed; 15], &[]);
    player.open_tab_unless_selected(StartTab::Daily).assert_sees(&["15 days", "Longest streak"]);
    assert!(player.spoken().contains("Longest streak: 15 days") && !player.sees("0 days"));
}

#[test]
fn the_tabs_status_never_names_enter_which_does_whatever_has_the_focus() {
    // From 22 December up to today.
    for days in [
        [Crossed, Crossed, Crossed, Unplayed],
        [Crossed, Crossed, Unplayed, Unplayed],
        [Crossed, Unplayed, Crossed, InProgress],
        [Crossed, Crossed, Crossed, Crossed],
    ] {
        for language in Language::ALL {
            let mut player = Player::with_days(december(22), &days, &["--lang", language.tag()]);
            let status = player.open_tab_unless_selected(StartTab::Daily).status();
            assert!(!status.is_empty() && !status.contains("Enter"), "{status}");
        }
    }
}

#[test]
fn the_calendar_marks_the_days_to_make_up_and_says_what_they_would_make() {
    let mut player = Player::with_days(december(20), &[Crossed; 3], &[]);
    assert_eq!(highlighted_days(player.click("Calendar")), [23, 24]);
    assert!(player.status().ends_with("Cross 2 missed days for a streak of 5 days!"));
    player.open_help().click("Marks").assert_sees(&["Missed day"]);
}

#[test]
fn a_day_that_is_finished_after_midnight_leads_to_the_new_today() {
    let mut player = Player::new();
    player.open_today().play("DU");
    TODAY.set(december(26));
    cross(player.wait(), CHRISTMAS).assert_sees(&["Today's bridge is still open"]);
    player.press(Enter).assert_sees(&["Today's bridge, Dec 26", "0 / 12"]);
}

#[test]
fn leaving_today_for_later_says_that_the_missed_day_is_next() {
    let mut player = Player::with_days(december(23), &[Crossed], &[]);
    player.open_day(CHRISTMAS).play("U").press(ArrowRight).press(Enter);
    let status = "Your game is kept for later. The bridge of Dec 24 is next.";
    assert_eq!(player.status(), status);
}

#[test]
fn every_heading_fits_in_both_languages_with_the_widest_dates_and_a_long_streak() {
    let streak = vec![Crossed; 1000];
    for language in Language::ALL {
        // The gaps end yesterday.
        for (today, gap) in [(date(2027, 12, 3), 6), (date(2027, 11, 29), 1), (december(25), 0)] {
            TODAY.set(today);
            let first = today - (1000 + gap).days();
            let mut player = Player::with_days(first, &streak, &["--lang", language.tag()]);
            for size in [USUAL_WINDOW, SMALLEST_WINDOW] {
                player.resize(size).assert_fits();
                assert_is_one_line(&player);
            }
        }
        let mut player = Player::with_days(CHRISTMAS, &[Crossed], &["--lang", language.tag()]);
        assert_is_one_line(player.resize(USUAL_WINDOW).open_tab(StartTab::Daily));
    }
}

#[track_caller]
fn assert_is_one_line(player: &Player) {
    let heading = next_day::heading(player.state());
    assert!(player.node(&heading).rect().height() < 40.0, "{heading}");
}

#[test]
fn the_hint_about_later_stops_once_a_day_has_been_finished() {
    for (yesterday, is_hinted) in [(InProgress, true), (GivenUp, false), (Crossed, false)] {
        let mut player = Player::with_days(december(24), &[yesterday], &[]);
        player.open_tab(StartTab::Daily).press(Key::Enter).play("U").assert_sees(&["Later"]);
        assert_eq!(player.sees(player.words().later_keeps_game), is_hinted);
    }
}
