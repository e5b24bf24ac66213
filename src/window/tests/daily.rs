//! The daily tab, and days that are left for later.

use std::fs;
use std::time::Duration;

use egui::Key::{ArrowRight, Enter};
use egui::{Key, ViewportId};
use jiff::civil::{date, time};
use tempfile::tempdir;

use super::player::Day::{Crossed, GivenUp, InProgress, Perfect, Unplayed};
use super::player::Input::{Ctrl, Press};
use super::player::{CHRISTMAS, CHRISTMAS_PATH, Input, Player, TIME, TODAY, december, path_on};
use crate::play::StartTab;
use crate::text::Language;
use crate::window::theme::regions::SMALLEST_WINDOW;

const CHRISTMAS_CODE: &str = "31M9-5W6A";
const THREE_COLUMN_CODE: &str = "3SMN-73DY";
/// The daily tab's name once today's bridge is crossed.
const DONE_TAB: &str = "Daily · Done";

#[test]
fn the_date_is_fixed_when_the_game_starts_and_only_today_is_called_today() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &[]);
    open().open_today().play("D").assert_sees(&["Today's bridge, Dec 25"]);

    TODAY.set(december(26));
    let mut player = open();
    player.assert_sees(&["Daily bridge, Dec 25", "1 / 12"]);
    assert!(player.status().starts_with("Continuing the bridge of Dec 25."));
    player.play(&CHRISTMAS_PATH[1..]).assert_sees(&["Outcome: success", "Daily bridge, Dec 25"]);
    let heading = "Bridge Crossing · 12-column bridge · Daily bridge, 2026-12-25\n";
    assert!(player.copy_result().starts_with(heading));
    assert_eq!(player.click("New game").selected_tab(), "Daily");
    player.press(Enter).assert_sees(&["Today's bridge, Dec 26", "0 / 12"]);
}

#[test]
fn a_finished_day_opens_its_result_after_a_restart_and_playing_it_again_is_practice() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &[]);
    let result = open().open_today().play("UR").play(CHRISTMAS_PATH).copy_result();

    let mut player = open();
    assert_eq!(player.click(DONE_TAB).focused(), "See result");
    assert_eq!(player.press(Enter).copy_result(), result);
    assert!(player.start_practice().status().contains("this is practice"));
    player.play("URUQ").assert_sees(&["Practice", "Outcome: failure"]);

    assert_eq!(player.new_game().day_status(CHRISTMAS), "Perfect");
    assert_eq!(player.open_day(CHRISTMAS).copy_result(), result);
    assert_eq!(player.records().played(), 1);
}

#[test]
fn a_day_that_is_left_waits_with_no_question_even_through_a_restart_and_a_reset() {
    let christmas_eve = december(24);
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), &["--draws", "100"]);
    player.open_today().play("URDU").new_game();
    assert_eq!(player.focused(), "Continue");
    assert!(player.spoken().contains("Dec 25: In progress"));
    assert!(player.records().is_empty());

    assert_eq!(player.day_status(christmas_eve), "Not played");
    player.open_day(christmas_eve).play("D").new_game();
    // Only a finished game gives the records something to reset.
    player.start_classic(3).play("UDD").reset_records();
    drop(player);

    let mut player = Player::open(folder.path(), &[]);
    assert_eq!(player.selected_tab(), "Classic");
    assert_eq!(player.open_tab(StartTab::Daily).day_status(christmas_eve), "In progress");
    assert_eq!(player.press(Enter).status(), "Continuing your game. Column 2, upper tile: O");
    player.play(&CHRISTMAS_PATH[2..]);
    player.assert_sees(&["Total attempts: 2", "Perfect memory", "New record"]);
}

#[test]
fn another_code_puts_a_day_aside_and_its_own_code_brings_it_back_however_old() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), &[]).open_today().play("DU");
    Player::open(folder.path(), &["--code", THREE_COLUMN_CODE]).assert_sees(&["0 / 3"]);

    TODAY.set(date(2027, 3, 1));
    let player = Player::open(folder.path(), &["--code", CHRISTMAS_CODE]);
    player.assert_sees(&["Daily bridge, Dec 25, 2026", "2 / 12"]);
}

#[test]
fn the_code_of_tomorrow_or_of_one_of_the_last_fourteen_days_is_that_days_game() {
    for (today, is_that_days_game) in [
        (december(23), false),
        (december(24), true),
        (december(25), true),
        (date(2027, 1, 7), true),
        (date(2027, 1, 8), false),
    ] {
        TODAY.set(today);
        let mut player = Player::with_flags(&["--code", CHRISTMAS_CODE]);
        player.play("U");
        let expected_status = if is_that_days_game {
            player.give_up_day();
            "Given up"
        } else {
            player.play("Q");
            "Not played"
        };
        player.new_game();

        TODAY.set(CHRISTMAS);
        player.open_tab(StartTab::Daily);
        assert_eq!(player.day_status(CHRISTMAS), expected_status, "{today}");
    }
}

#[test]
fn a_day_that_an_older_save_gave_up_stays_so_and_can_be_played_for_practice() {
    let folder = tempdir().unwrap();
    // This save has given up today, and opens on an unfinished practice of another bridge.
    let older_save = include_str!("../../../tests/saves/v1-code.json");
    fs::write(folder.path().join("save.json"), older_save).unwrap();

    let mut player = Player::open(folder.path(), &[]);
    assert_eq!(player.new_game().click("Daily · Given up").focused(), "Practice run");
    player.press(Enter).play(CHRISTMAS_PATH).new_game();
    assert_eq!(player.day_status(CHRISTMAS), "Given up");
}

/// How long the window would now sleep if nothing happened.
fn idle_time(player: &mut Player) -> Duration {
    player.advance_frames(20);
    player.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
}

#[test]
fn an_idle_window_looks_at_the_date_within_a_minute_whatever_it_shows() {
    // A much shorter sleep would waste power.
    let about_a_minute = Duration::from_secs(30)..Duration::from_mins(1);
    let mut player = Player::new();
    assert!(about_a_minute.contains(&idle_time(&mut player)));
    assert!(about_a_minute.contains(&idle_time(player.open_today())));
    assert!(about_a_minute.contains(&idle_time(player.play("U"))));
    assert!(about_a_minute.contains(&idle_time(player.give_up_day())));
    assert!(about_a_minute.contains(&idle_time(player.open_records())));
}

#[test]
fn a_result_that_is_open_at_midnight_wakes_and_stops_saying_today() {
    TIME.set(time(23, 59, 57, 0));
    let mut player = Player::new();
    let sleep = idle_time(player.open_today().play(CHRISTMAS_PATH));
    assert!((2.5..=3.0).contains(&sleep.as_secs_f64()), "{sleep:?}");

    TODAY.set(december(26));
    TIME.set(time(0, 0, 0, 0));
    player.wait().assert_sees(&["Daily bridge, Dec 25", "Today's bridge is still open"]);
    assert!(player.copy_result().contains("Daily bridge, 2026-12-25"));
}

#[test]
fn an_idle_window_wakes_at_midnight_and_a_calendar_that_rests_on_today_moves_on() {
    TODAY.set(december(31));
    TIME.set(time(23, 59, 57, 0));
    let mut player = Player::new();
    let sleep = idle_time(player.open_calendar());
    assert!((2.5..=3.0).contains(&sleep.as_secs_f64()), "{sleep:?}");

    let new_year = date(2027, 1, 1);
    TODAY.set(new_year);
    TIME.set(time(0, 0, 0, 0));
    player.wait().assert_focus_is_on_day(new_year);

    TODAY.set(date(2027, 1, 2));
    player.press_times(Key::ArrowLeft, 3).assert_focus_is_on_day(december(29));
}

#[test]
fn the_status_line_says_that_today_is_next_until_it_is_over() {
    let mut player = Player::new();
    assert_eq!(player.open_tab(StartTab::Daily).status(), "Today's bridge is next.");
    player.press(Enter).play("D").new_game().open_tab(StartTab::Daily);
    assert_eq!(player.status(), "Today's bridge is next.");
    player.press(Enter).play(&CHRISTMAS_PATH[1..]).new_game();
    assert_eq!(player.status(), "Today's game is over. Choose a day to open its bridge.");
}

/// This is the one test that spells out the names of the days' buttons.
#[test]
fn the_tab_has_the_last_seven_days_with_their_weekdays_and_the_streak() {
    let today = date(2027, 1, 2);
    TODAY.set(today);
    let days = [Crossed, Crossed, GivenUp, InProgress, Perfect, Crossed, Perfect];
    let mut player = Player::with_days(december(26), &days, &[]);
    let names = player.open_tab(StartTab::Daily).names();
    let first_weekday = names.iter().position(|name| name == "Sun").unwrap();
    assert_eq!(
        names[first_weekday..][..18],
        [
            "Sun",
            "Mon",
            "Tue",
            "Wed",
            "Thu",
            "Fri",
            "Sat",
            "Dec 27, 2026: Crossed, Sunday",
            "Dec 28, 2026: Given up, Monday",
            "Dec 29, 2026: In progress, Tuesday",
            "Dec 30, 2026: Perfect, Wednesday",
            "Dec 31, 2026: Crossed, Thursday",
            "Jan 1: Perfect, Friday",
            "Jan 2: Not played, Saturday, today",
            "3 days",
            "Current streak",
            "Start",
            "Calendar",
        ]
    );
}

#[test]
fn later_and_ctrl_n_leave_a_days_fall_dialog_and_keep_the_game() {
    let ways_to_leave: [&[Input<'_>]; 2] = [&[Press(ArrowRight), Press(Enter)], &[Ctrl(Key::N)]];
    for inputs in ways_to_leave {
        let mut player = Player::new();
        let words = player.words();
        player.open_today().play("DUD");
        player.assert_sees(&["Retry", "Later", "Give up", words.later_keeps_game]);
        assert!(!player.sees("Quit"));
        assert!(!player.sees(words.retry_prompt));

        player.one_at_a_time(inputs);
        assert_eq!(player.focused(), "Continue");
        assert!(player.status().starts_with(words.kept_for_later));
        assert!(player.records().is_empty());

        player.press(Enter);
        assert_eq!(player.marks(), "OOX");
        assert_eq!(player.focused(), "Retry");
    }
}

#[test]
fn a_days_fall_dialog_and_a_result_with_a_long_streak_fit_the_smallest_window() {
    TODAY.set(date(2027, 1, 1));
    let all_but_christmas = [vec![Crossed; 358], vec![Unplayed], vec![Crossed; 7]].concat();
    for language in Language::ALL {
        let flags = ["--lang", language.tag(), "--code", CHRISTMAS_CODE];
        let mut player = Player::with_days(date(2026, 1, 1), &all_but_christmas, &flags);
        player.resize(SMALLEST_WINDOW).play("U").assert_fits();
        // These make the widest counts, and the longest row of shapes.
        let twenty_more_falls = "RU".repeat(20);
        player.play_in_one_frame(&twenty_more_falls).play("R").play(CHRISTMAS_PATH).assert_fits();
        player.assert_sees(&[&(player.words().streak)(366)]);
        player.new_game().assert_fits();
    }
}

/// The streak that the open result shows. Its copied text must give the same one.
#[track_caller]
fn streak_in_result(player: &mut Player) -> Option<String> {
    let is_streak = |name: &String| name.ends_with("-day streak") && !name.starts_with("Catch up");
    let shown = player.names().into_iter().find(is_streak);
    let text = player.copy_result();
    let copied = text.split(['\n', '·']).map(str::trim).find(|part| part.contains("streak"));
    assert_eq!(shown.as_deref(), copied);
    shown
}

#[test]
fn a_result_gives_the_current_streak_if_its_day_is_part_of_it() {
    let mut player = Player::with_days(december(21), &[Crossed, Crossed], &[]);
    player.open_day(CHRISTMAS).play(CHRISTMAS_PATH);
    assert_eq!(streak_in_result(&mut player).unwrap(), "1-day streak");

    let yesterday = december(24);
    player.new_game().open_day(yesterday).play(&path_on(yesterday));
    assert!(player.spoken().contains("2-day streak"));
    assert_eq!(streak_in_result(&mut player).unwrap(), "2-day streak");

    player.start_practice().play(&path_on(yesterday));
    assert_eq!(streak_in_result(&mut player), None, "practice is part of no streak");
    player.new_game().open_day(december(22));
    assert_eq!(streak_in_result(&mut player), None, "that day is part of an earlier streak");
}

#[test]
fn a_day_that_is_opened_again_after_the_clock_went_back_does_not_count_twice() {
    let every_day_up_to_today = [Crossed; 55];
    let mut player = Player::with_days(date(2026, 11, 1), &every_day_up_to_today, &[]);
    let records = player.records().clone();
    TODAY.set(date(2026, 11, 5));
    assert_eq!(player.open_tab(StartTab::Daily).focused(), "See result");
    player.assert_sees(&["5 days"]);
    player.press(Enter).assert_sees(&["Outcome: success"]);
    assert_eq!(*player.new_game().records(), records);
}

#[test]
fn the_main_button_does_what_it_said_when_it_is_pressed_just_after_midnight() {
    let mut player = Player::new();
    assert_eq!(player.open_today().play("DU").new_game().focused(), "Continue");
    TODAY.set(december(26));
    player.press(Enter).assert_sees(&["Daily bridge, Dec 25", "2 / 12"]);
    assert_eq!(player.new_game().focused(), "Start");
}
