//! The look of the window, against the pictures in `tests/snapshots`.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test --lib` renews them. Look at each one that changes.

use egui::{Event, Key, Theme, Vec2};
use egui_kittest::SnapshotOptions;
use jiff::ToSpan as _;
use jiff::civil::{Date, date};

use super::player::Day::{Crossed, GivenUp, InProgress, Perfect, Unplayed};
use super::player::{
    CHRISTMAS_PATH, Day, Player, TODAY, USUAL_WINDOW, december, path_on, safe_path,
};
use crate::play::StartTab;
use crate::profile::tests::wrong_first_step;
use crate::window::theme::regions::SMALLEST_WINDOW;

fn open(language: &str, theme: Theme, size: Vec2) -> Player {
    open_with_days(language, theme, size, TODAY.get(), &[])
}

/// The save has these days, one after another from `first` on.
fn open_with_days(language: &str, theme: Theme, size: Vec2, first: Date, days: &[Day]) -> Player {
    let mut player = Player::with_days(first, days, &["--draws", "100", "--lang", language]);
    player.set_system_theme(Some(theme)).resize(size);
    player
}

/// Compares the window once the pointer has left it and it is still.
#[track_caller]
fn check(player: &mut Player, name: &str) {
    check_frame(player.send([Event::PointerGone]), name);
}

/// A few pixels may differ, since each system has its own sines and powers.
#[track_caller]
fn check_frame(player: &mut Player, name: &str) {
    player.harness.snapshot_options(name, &SnapshotOptions::new().max_failed_pixels(8));
}

#[test]
fn start() {
    check(&mut open("ko", Theme::Light, USUAL_WINDOW), "start");
}

#[test]
fn refused_code() {
    check(open("en", Theme::Dark, SMALLEST_WINDOW).start_code("3SMN"), "refused_code");
}

#[test]
fn magpie_tab() {
    check(open("ko", Theme::Light, USUAL_WINDOW).open_tab(StartTab::Magpie), "magpie_tab");
}

#[test]
fn relay_form() {
    check(open("ko", Theme::Light, SMALLEST_WINDOW).open_tab(StartTab::Relay), "relay_form");
}

#[test]
fn crossing() {
    let mut player = open("ko", Theme::Dark, USUAL_WINDOW);
    player.start_classic(12).play("UDDUURDRUD");
    check(&mut player, "crossing");
}

#[test]
fn fall() {
    let mut player = open("en", Theme::Light, SMALLEST_WINDOW);
    player.start_classic(20).play("UDDDRUU");
    check(&mut player, "fall");
}

#[test]
fn perfect_result() {
    let mut player = open("en", Theme::Dark, USUAL_WINDOW);
    player.start_classic(5).play("UURUDDUD");
    check(&mut player, "perfect_result");
}

/// No column's number of slips is also its own number.
#[test]
fn failed_result() {
    let mut player = open("ko", Theme::Light, SMALLEST_WINDOW);
    player.start_classic(20).play("DRUDDDRDRDRUURUDDUDUQ");
    check(&mut player, "failed_result");
}

#[test]
fn daily_result() {
    let days = [Crossed, Perfect, Crossed, Perfect];
    let mut player = open_with_days("en", Theme::Light, SMALLEST_WINDOW, december(21), &days);
    player.open_today().play("URUR").play(CHRISTMAS_PATH);
    check(&mut player, "daily_result");
}

#[test]
fn menu() {
    let mut player = open("ko", Theme::Dark, SMALLEST_WINDOW);
    // No two neighbouring switches are alike, and the volume is not the usual one.
    let words = player.words();
    player.start_classic(5).play("U").open_settings().click(words.volume).click(words.sound);
    player.click(words.reduced_motion).click(words.letter_keys).click(words.theme_dark);
    check(&mut player, "menu");
}

#[test]
fn confirmation() {
    let mut player = open("ko", Theme::Dark, SMALLEST_WINDOW);
    player.start_classic(3).play("U").new_game();
    check(&mut player, "confirmation");
}

#[test]
fn help() {
    check(open("ko", Theme::Light, USUAL_WINDOW).open_help(), "help");
}

/// A day with each status.
#[test]
fn daily_tab() {
    let days = [GivenUp, Unplayed, InProgress, Perfect, Crossed, Perfect];
    let mut player = open_with_days("ko", Theme::Dark, SMALLEST_WINDOW, december(19), &days);
    check(player.open_tab(StartTab::Daily), "daily_tab");
}

#[test]
fn missed_days() {
    let days = [vec![Crossed; 5], vec![Perfect; 3], vec![Unplayed, InProgress]].concat();
    let mut player = open_with_days("en", Theme::Light, USUAL_WINDOW, december(15), &days);
    check(&mut player, "missed_day");
    player.resize(SMALLEST_WINDOW).press(Key::Enter).play(&wrong_first_step(december(23)));
    check(player.play("R").play(&path_on(december(23))), "result_with_next_day");
}

#[test]
fn daily_fall() {
    check(open("ko", Theme::Light, SMALLEST_WINDOW).open_today().play("DUUU"), "daily_fall");
}

#[test]
fn giving_up() {
    let mut player =
        open_with_days("en", Theme::Light, SMALLEST_WINDOW, december(18), &[Perfect; 7]);
    check(player.open_today().play("DUUUQ"), "giving_up");
}

/// The longest bar is not the first, and the selected day is not today.
#[test]
fn calendar() {
    let weeks: [&[Day]; 4] = [
        &[Crossed, Perfect, Crossed, Crossed, Perfect, Unplayed, GivenUp],
        &[Perfect, Crossed, Crossed, Crossed, Crossed, Crossed, Perfect],
        &[InProgress, Unplayed, Crossed, Perfect, Perfect, Crossed, Perfect],
        &[Crossed, Perfect, Perfect, Perfect, Crossed],
    ];
    let first = date(2026, 11, 29);
    let mut player = open_with_days("en", Theme::Light, USUAL_WINDOW, first, &weeks.concat());
    check(player.open_calendar().press(Key::ArrowUp).press(Key::ArrowLeft), "calendar");
}

/// Every day of May 2027, which spans six weeks.
fn check_full_calendar(language: &str, theme: Theme, size: Vec2, name: &str) {
    TODAY.set(date(2027, 5, 31));
    let weeks: [&[Day]; 6] = [
        &[Crossed],
        &[Perfect, Crossed, Crossed, Perfect, Crossed, Perfect, Perfect],
        &[Crossed, Perfect, Perfect, Crossed, Crossed, Perfect, Crossed],
        &[Perfect, Crossed, Perfect, Perfect, Crossed, Perfect, Crossed],
        &[Perfect, Perfect, Perfect, Crossed, Perfect, Crossed, Perfect],
        &[Perfect, Perfect],
    ];
    let mut player = open_with_days(language, theme, size, date(2027, 5, 1), &weeks.concat());
    check(player.open_calendar(), name);
}

#[test]
fn full_calendar() {
    check_full_calendar("ko", Theme::Dark, USUAL_WINDOW, "full_calendar");
}

#[test]
fn small_full_calendar() {
    check_full_calendar("en", Theme::Light, SMALLEST_WINDOW, "small_full_calendar");
}

#[test]
fn empty_calendar() {
    check(open("ko", Theme::Dark, SMALLEST_WINDOW).open_calendar(), "empty_calendar");
}

/// A length in each status, and a magpie's line whose latest point is not its highest.
#[test]
fn records() {
    let mut player = open("en", Theme::Light, USUAL_WINDOW);
    for (length, falls) in [(3, "DR"), (4, "DR"), (5, "DRDR"), (8, "UUR"), (20, "DR")] {
        player.play_whole_game(length, &format!("{falls}{}", safe_path(length)));
    }
    player.play_whole_game(12, "DQ");

    player.open_tab(StartTab::Magpie);
    let day_of_the_miss = 3;
    for (day, length) in [4, 5, 5, 6, 7, 6, 8, 11, 9, 7].into_iter().enumerate() {
        let moves = if day == day_of_the_miss { "DQ".to_owned() } else { safe_path(length) };
        player.play_whole_game(length, &moves);
        TODAY.set(TODAY.get() + 1.day());
        player.wait();
    }
    check(player.open_records(), "records");
}

#[test]
fn english_help() {
    let mut player = open("en", Theme::Dark, USUAL_WINDOW);
    check(player.open_help(), "english_help");
    check(player.click("Marks"), "help_marks");
    // In the smallest window the save's folder, which differs in each run, is out of view.
    check(player.click("Keys").resize(SMALLEST_WINDOW), "help_keys");
    check(player.click("How to play"), "small_help");
}

#[test]
fn empty_records() {
    check(open("ko", Theme::Dark, SMALLEST_WINDOW).open_records(), "empty_records");
}

#[test]
fn magpie() {
    let mut player = open("ko", Theme::Dark, USUAL_WINDOW);
    player.open_tab(StartTab::Magpie).type_text("9").send([Event::PointerGone]);
    player.press_and_freeze(Key::Enter).advance_frames(32);
    check_frame(&mut player, "magpie");
}

#[test]
fn perfect_twenty() {
    let mut player = open("ko", Theme::Light, USUAL_WINDOW);
    player.start_classic(20).play("UDDDR").play(&safe_path(20));
    check(&mut player, "perfect_twenty");
}

#[test]
fn splash() {
    let mut player = open("ko", Theme::Light, SMALLEST_WINDOW);
    player.start_classic(6).play("U").play_and_freeze("U").advance_frames(23);
    check_frame(&mut player, "splash");
}

/// The order is shuffled, so this tries until it is the one in the picture.
#[test]
fn relay() {
    let mut player = open("en", Theme::Dark, SMALLEST_WINDOW);
    assert!((0..60).any(|_| player.new_game().start_relay(2, 4).sees("Order: 1, 2")));
    check(&mut player, "relay");
    check(player.play("UU"), "relay_fall");
}
