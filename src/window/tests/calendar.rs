//! The calendar page.

use egui::Key::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Home, PageDown, PageUp, Tab,
};
use egui::{Color32, Modifiers, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT as _;
use jiff::ToSpan as _;
use jiff::civil::{Date, Weekday, date};

use super::player::Day::{Crossed, GivenUp, InProgress, Perfect, Unplayed};
use super::player::Input::Press;
use super::player::{CHRISTMAS, FIRST_WEEKDAY, Player, TODAY, USUAL_WINDOW, december, path_on};
use crate::play::StartTab;
use crate::rules::{Code, daily_bridge};
use crate::text::Language;
use crate::window::theme::regions::SMALLEST_WINDOW;

/// The figure that stands above this caption.
fn figure(player: &Player, caption: &str) -> String {
    let names = player.names();
    let place = names.iter().position(|name| name == caption).unwrap();
    names[place - 1].clone()
}

#[track_caller]
fn assert_figures(player: &Player, expected: [(&str, &str); 4]) {
    for (caption, value) in expected {
        assert_eq!(figure(player, caption), value, "{caption}");
    }
}

fn is_enabled(button: &Node<'_>) -> bool {
    !button.accesskit_node().is_disabled()
}

#[test]
fn the_calendar_shows_one_month_in_weeks_from_sunday_with_its_four_figures() {
    let days = [
        vec![Crossed, Crossed, Perfect, Crossed, Perfect, GivenUp, Unplayed, InProgress],
        vec![Unplayed; 14],
        vec![Crossed, Perfect, Crossed, Crossed],
    ];
    let mut player = Player::with_days(date(2026, 11, 29), &days.concat(), &[]);
    player.open_tab(StartTab::Daily).click("Calendar");
    player.assert_sees(&["December 2026", "7 of 25 days crossed"]);
    assert_eq!(player.day_status(december(1)), "Perfect");
    assert_eq!(player.day_status(december(2)), "Crossed");
    assert_eq!(player.day_status(december(4)), "Given up");
    assert_eq!(player.day_status(december(5)), "Not played");
    assert_eq!(player.day_status(december(6)), "In progress");
    assert_figures(
        &player,
        [
            ("Current streak", "4 days"),
            ("Longest streak", "5 days"),
            ("Days crossed", "9 days"),
            ("Perfect days", "3 days"),
        ],
    );
    assert!(player.spoken().contains(
        "December 2026. 7 of 25 days crossed. Current streak: 4 days. Longest streak: 5 days"
    ));

    for (weekday, day) in [("Tue", december(1)), ("Sat", december(5)), ("Sun", december(6))] {
        let button = player.day_button(day).rect().center();
        assert!((player.middle_of(weekday).x - button.x).abs() < 1.0, "{day} is under {weekday}");
    }
}

#[test]
fn the_days_are_one_tab_stop_and_keys_move_by_a_day_a_week_and_a_month() {
    let mut player = Player::new();
    player.open_calendar().assert_focus_is_on_day(CHRISTMAS);
    player.press(ArrowLeft).assert_focus_is_on_day(december(24));
    player.press(ArrowUp).assert_focus_is_on_day(december(17));
    player.press_times(ArrowRight, 2).assert_focus_is_on_day(december(19));
    player.press(ArrowDown).assert_focus_is_on_day(december(26));
    // January has no day to open.
    player.press(ArrowDown).assert_focus_is_on_day(december(26));

    let november_28 = date(2026, 11, 28);
    player.hold(ArrowUp, 4).assert_focus_is_on_day(november_28);
    player.press(PageUp).assert_focus_is_on_day(date(2026, 10, 28));
    player.press(PageDown).assert_focus_is_on_day(november_28);
    // With a modifier, the key is not the calendar's.
    player.press_ctrl(PageUp).assert_focus_is_on_day(november_28);

    assert_eq!(player.press(Tab).focused(), "Start");
    player.press(ArrowLeft).assert_focus_is_on_day(november_28);
    assert_eq!(player.press_with(Modifiers::SHIFT, Tab).focused(), "Today");

    // On a button, ↑ does nothing and → acts as Tab does.
    player.press(ArrowUp).press(ArrowRight).assert_focus_is_on_day(november_28);
    player.in_one_frame(&[Press(ArrowLeft), Press(ArrowLeft), Press(Enter)]);
    player.assert_sees(&["Daily bridge, Nov 26", "0 / 12"]);
}

#[test]
fn the_buttons_turn_the_month_and_say_it_and_the_calendar_reopens_on_today() {
    let today = date(2027, 1, 31);
    TODAY.set(today);
    let mut player = Player::with_days(december(1), &[Crossed, Crossed], &[]);
    player.open_calendar();
    assert!(!is_enabled(&player.node("Next month")));

    player.focus("Previous month").press(Enter);
    assert_eq!(player.spoken(), "December 2026. 2 of 31 days crossed");
    assert_eq!(player.focused(), "Previous month");
    assert_eq!(player.press(Enter).day_status(date(2026, 11, 30)), "Not played");
    player.click("Next month").assert_sees(&["December 2026"]);
    player.press(Escape).open_calendar().assert_focus_is_on_day(today);
}

#[test]
fn a_day_starts_continues_or_shows_its_game_and_a_made_up_day_joins_two_streaks() {
    let days = [Crossed, Crossed, Unplayed, Crossed, Crossed, InProgress];
    let mut player = Player::with_days(december(1), &days, &[]);
    // The day in progress was left after two steps, and each crossed day took three attempts.
    player.open_calendar().open_day(december(6)).assert_sees(&["2 / 12"]);
    player.open_calendar().open_day(december(1)).assert_sees(&["Total attempts: 3"]);
    assert_eq!(figure(player.open_calendar(), "Longest streak"), "2 days");

    let missed_day = december(3);
    assert_eq!(player.day_status(missed_day), "Not played");
    player.open_day(missed_day).play(&path_on(missed_day)).open_calendar();
    assert_eq!(player.day_status(missed_day), "Crossed");
    assert_eq!(player.day_status(december(6)), "In progress");
    assert_figures(
        &player,
        [
            ("Current streak", "0 days"),
            ("Longest streak", "5 days"),
            ("Days crossed", "5 days"),
            ("Perfect days", "0 days"),
        ],
    );
}

#[test]
fn a_day_asks_first_only_if_it_would_lose_a_game() {
    let mut player = Player::new();
    player.start_classic(5).play("U");
    assert_eq!(player.open_calendar().open_day(december(3)).focused(), "Cancel");
    player.press(Enter).assert_focus_is_on_day(december(3));
    assert_eq!(player.press(Escape).marks(), "O");

    player.open_calendar().press(Enter).tab_to("Leave game").press(Enter);
    player.play("D").assert_sees(&["Today's bridge, Dec 25", "1 / 12"]);
    assert_eq!(player.records().played(), 1);

    // A day's game is kept, so nothing asks from here on.
    assert_eq!(player.open_calendar().day_status(CHRISTMAS), "In progress");
    player.open_day(CHRISTMAS).assert_sees(&["1 / 12"]);
    player.open_calendar().press(ArrowLeft).press(Enter).assert_sees(&["Daily bridge, Dec 24"]);
}

#[test]
fn a_future_day_is_disabled_unless_it_was_begun_from_a_code() {
    TODAY.set(december(31));
    let tomorrow = date(2027, 1, 1);
    let day_after = date(2027, 1, 2);
    let mut player = Player::with_flags(&["--code", &Code(daily_bridge(tomorrow)).to_string()]);
    player.play("U").open_calendar().click("Next month");
    assert_eq!(player.day_status(tomorrow), "In progress");
    assert!(is_enabled(&player.day_button(tomorrow)));
    assert_eq!(player.day_status(day_after), "Not played");
    assert!(!is_enabled(&player.day_button(day_after)));
    // A click on it opens nothing, so the calendar stays.
    player.open_day(day_after).assert_sees(&["January 2027"]);

    player.press(Escape).new_game().click("Calendar");
    player.press_times(ArrowRight, 2).press(Enter).assert_focus_is_on_day(day_after);
    player.press(ArrowLeft).press(Enter).assert_sees(&["Daily bridge, Jan 1, 2027", "1 / 12"]);
}

#[test]
fn future_days_stay_stored_and_count_once_they_come() {
    let mut player = Player::with_days(december(24), &[Crossed, Crossed, Perfect, Perfect], &[]);
    player.open_calendar().assert_sees(&["2 of 25 days crossed"]);
    assert_eq!(player.day_status(december(27)), "Perfect");
    assert_figures(
        &player,
        [
            ("Current streak", "2 days"),
            ("Longest streak", "2 days"),
            ("Days crossed", "2 days"),
            ("Perfect days", "0 days"),
        ],
    );

    TODAY.set(december(27));
    assert_figures(
        player.wait(),
        [
            ("Current streak", "4 days"),
            ("Longest streak", "4 days"),
            ("Days crossed", "4 days"),
            ("Perfect days", "2 days"),
        ],
    );
}

/// The colour between a day and the next one.
fn color_after(player: &Player, day: Date) -> Color32 {
    player.color_at(player.day_button(day).rect().right_center())
}

#[test]
fn a_band_joins_the_days_of_a_streak_and_has_its_own_colour_in_a_month_with_no_gap() {
    let all_of_november = vec![Crossed; 30];
    let early_december = vec![Crossed, Crossed, Unplayed, Crossed];
    let days = [all_of_november, early_december].concat();
    let mut player = Player::with_days(date(2026, 11, 1), &days, &[]);
    let palette = player.open_calendar().palette();
    assert_eq!(color_after(&player, december(1)), palette.streak);
    assert_eq!(color_after(&player, december(2)), palette.card);
    assert_eq!(color_after(&player, december(3)), palette.card);

    player.click("Previous month").assert_sees(&["You crossed every day of the month!"]);
    assert_eq!(color_after(&player, date(2026, 11, 2)), palette.reward);
}

#[test]
fn a_reset_says_that_it_empties_the_calendar_and_keeps_unfinished_days() {
    let mut player = Player::with_days(december(22), &[InProgress, Perfect, Crossed], &[]);
    player.open_records().click("Reset records");
    assert!(player.sees_mention_of("empty the calendar"));

    player.click("Reset").click("Calendar");
    player.assert_sees(&["Cross today's bridge to start a streak."]);
    assert_eq!(player.day_status(december(22)), "In progress");
    assert_eq!(player.day_status(december(23)), "Not played");
    for caption in ["Current streak", "Longest streak", "Days crossed", "Perfect days"] {
        assert_eq!(figure(&player, caption), "0 days", "{caption}");
    }
    player.click("Start").assert_sees(&["Today's bridge, Dec 25"]);
}

#[test]
fn the_calendar_fits_without_scrolling_in_both_languages_with_any_month() {
    let in_six_week_month = date(2027, 5, 31);
    let in_four_week_month = date(2026, 2, 20);
    for language in Language::ALL {
        for (today, streak) in
            [(in_six_week_month, 3650), (in_six_week_month, 0), (in_four_week_month, 9)]
        {
            TODAY.set(today);
            let first = today - (streak - 1).days();
            let days = vec![Perfect; usize::try_from(streak).unwrap()];
            let mut player = Player::with_days(first, &days, &["--lang", language.tag()]);
            player.open_calendar();
            for size in [SMALLEST_WINDOW, vec2(640.0, 500.0), USUAL_WINDOW, vec2(1100.0, 480.0)] {
                player.resize(size).assert_fits();
                assert!(!player.sees_scroll_bar(), "{language:?} {today} {size}");
            }
        }
    }
}

#[test]
fn a_player_who_was_away_for_months_can_page_back_and_then_forward_to_today() {
    let mut player = Player::with_days(date(2026, 9, 1), &[Crossed], &[]);
    player.open_calendar().press_times(PageUp, 3).assert_sees(&["September 2026"]);
    player.press_times(PageDown, 3).assert_focus_is_on_day(CHRISTMAS);
}

#[test]
fn the_selection_can_go_back_from_a_month_that_no_longer_has_a_day_to_open() {
    TODAY.set(date(2027, 3, 10));
    let mut player = Player::new();
    player.open_calendar().press(ArrowLeft);
    // The clock is put right while the calendar is open.
    TODAY.set(CHRISTMAS);
    player.wait().press(PageUp).assert_sees(&["February 2027"]);
}

#[test]
fn the_arrow_keys_move_the_selection_only_while_a_day_has_the_focus() {
    for arrow in [ArrowLeft, ArrowRight, ArrowUp, ArrowDown] {
        let mut player = Player::new();
        player.open_calendar().press(PageUp).focus("Previous month").press(arrow);
        assert_eq!(player.state().selected_day(), date(2026, 11, 25), "{arrow:?}");
    }
}

#[test]
fn a_days_tooltip_is_for_the_pointer_and_a_screen_reader_is_not_told_it_twice() {
    let mut player = Player::new();
    player.open_calendar();
    assert_eq!(player.day_button(december(9)).accesskit_node().description(), None);
    assert!(!player.sees("Dec 9: Not played"));

    let day = player.day_button(december(9)).rect().center();
    player.hover(day).assert_sees(&["Dec 9: Not played"]);
}

#[test]
fn page_up_turns_no_month_behind_the_menu() {
    let mut player = Player::new();
    player.open_calendar().open_settings().press(PageUp).assert_sees(&["December 2026"]);
}

#[test]
fn a_calendar_with_only_future_days_still_invites_a_first_game() {
    let mut player = Player::with_days(december(26), &[Crossed], &[]);
    player.open_calendar().assert_sees(&["Cross today's bridge to start a streak."]);
}

#[test]
fn an_empty_calendar_invites_the_player_to_finish_a_game_that_is_in_progress_today() {
    let mut player = Player::with_days(CHRISTMAS, &[InProgress], &[]);
    player.open_calendar().assert_sees(&["Finish today's bridge to start a streak.", "Continue"]);
}

#[test]
fn weeks_start_as_in_the_players_region_and_are_filled_from_the_neighbouring_months() {
    for (first_weekday, heading, first_day, last_day) in [
        (Weekday::Sunday, "Sun", date(2026, 11, 29), date(2027, 1, 2)),
        (Weekday::Monday, "Mon", date(2026, 11, 30), date(2027, 1, 3)),
        (Weekday::Tuesday, "Tue", december(1), date(2027, 1, 4)),
    ] {
        FIRST_WEEKDAY.set(first_weekday);
        let mut player = Player::new();
        let days = player.open_calendar().state().days_on_page();
        assert_eq!((days[0], days[days.len() - 1]), (first_day, last_day));
        let first_button = player.day_button(first_day).rect().center();
        assert!((player.middle_of(heading).x - first_button.x).abs() < 1.0, "{heading}");
    }
}

#[test]
fn a_neighbouring_months_day_shows_its_streak_more_faintly_and_opens_as_any_other() {
    TODAY.set(december(1));
    let mut player = Player::with_days(date(2026, 11, 29), &[Crossed, Perfect], &[]);
    let palette = player.open_calendar().palette();
    let band = color_after(&player, date(2026, 11, 29));
    let distance_from_card = |color: Color32| color.b().abs_diff(palette.card.b());
    assert!((1..distance_from_card(palette.streak)).contains(&distance_from_card(band)));
    player.open_day(date(2026, 11, 30)).assert_sees(&["Outcome: success"]);
}

#[test]
fn the_today_button_and_the_home_key_lead_back_to_today() {
    let mut player = Player::new();
    player.open_calendar().press_times(PageUp, 13).press(ArrowLeft).press(Home);
    player.assert_focus_is_on_day(CHRISTMAS);
    player.press(PageUp).press(ArrowLeft).click("Today").assert_sees(&["December 2026"]);
    assert_eq!(player.state().selected_day(), CHRISTMAS);
}

#[test]
fn when_next_month_becomes_disabled_the_focus_goes_to_the_today_button_and_not_to_a_day() {
    let mut player = Player::new();
    player.open_calendar().press(PageUp).focus("Next month").press(Enter);
    assert!(!is_enabled(&player.node("Next month")));
    assert_eq!(player.focused(), "Today");
    assert_eq!(player.press(Enter).focused(), "Today", "one Enter too many opens no day");
}

#[test]
fn a_days_result_opens_the_calendar_on_that_day_and_the_records_open_it_on_today() {
    let old_day = date(2026, 10, 25);
    let mut player = Player::new();
    player.open_calendar().press_times(PageUp, 2).press(Enter).play(&path_on(old_day));
    player.click("Calendar").assert_focus_is_on_day(old_day);
    player.press(Escape).assert_sees(&["Outcome: success"]);
    player.open_records().click("Calendar").assert_focus_is_on_day(CHRISTMAS);
}

#[test]
fn four_bars_count_the_crossed_days_by_their_slips_and_follow_a_new_crossing() {
    let crossed_with_one_slip = Crossed;
    let days = [Perfect, crossed_with_one_slip, Perfect, GivenUp];
    let mut player = Player::with_days(december(21), &days, &[]);
    let one_unlucky_fall_and_four_slips = "UR".repeat(5);
    player.open_today().play(&one_unlucky_fall_and_four_slips).play(&path_on(CHRISTMAS));
    player.open_calendar().assert_sees(&[
        "0 memory slips: 2 days",
        "1 memory slip: 1 day",
        "2 memory slips: 0 days",
        "3 or more memory slips: 1 day",
    ]);
    assert!(player.spoken().contains("1 memory slip: 1 day"));
}

#[test]
fn there_are_no_bars_until_a_day_has_been_crossed() {
    let mut player = Player::with_days(december(24), &[GivenUp], &[]);
    assert!(!player.open_calendar().sees_mention_of("memory slip"));
    assert!(!player.spoken().contains("memory slip"));
}

#[test]
fn a_month_in_progress_counts_its_days_so_far_and_is_full_only_on_its_last() {
    let first = date(2027, 2, 1);
    for (today, message) in [
        (1, "1 of 1 day crossed"),
        (4, "4 of 4 days crossed"),
        (28, "You crossed every day of the month!"),
    ] {
        TODAY.set(date(2027, 2, today));
        Player::with_days(first, &[Crossed; 28], &[]).open_calendar().assert_sees(&[message]);
    }
}
