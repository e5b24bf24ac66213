//! The look of the window, against the pictures in `tests/snapshots`.
//!
//! `UPDATE_SNAPSHOTS=1 cargo test --lib snapshots` renews them. Look at each one that changes.

use egui::{Theme, Vec2, vec2};
use egui_kittest::SnapshotOptions;
use jiff::ToSpan as _;
use jiff::civil::{Date, date};

use super::calendar::{open_calendar, with_days};
use super::daily::CHRISTMAS;
use super::scripted_player::{Player, TODAY};
use crate::play::StartTab;

use crate::window::theme::regions::SMALLEST_WINDOW;

const USUAL_WINDOW: Vec2 = vec2(960.0, 600.0);

fn open(language: &str, theme: Theme, size: Vec2) -> Player {
    open_with_days(language, theme, size, TODAY.get(), "")
}

/// See [`with_days`] for how the days are spelled.
fn open_with_days(language: &str, theme: Theme, size: Vec2, first: Date, days: &str) -> Player {
    let mut player = with_days(first, days, &["--draws", "100", "--lang", language]);
    player.harness.input_mut().system_theme = Some(theme);
    player.resize(size);
    player
}

#[track_caller]
fn check(player: &mut Player, name: &str) {
    check_frame(player.send([egui::Event::PointerGone]), name);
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
    let mut player = open("en", Theme::Dark, SMALLEST_WINDOW);
    check(player.click("Enter a code").rush("3SMN⏎"), "refused_code");
}

#[test]
fn magpie_tab() {
    check(open("ko", Theme::Light, USUAL_WINDOW).tab(StartTab::Magpie), "magpie_tab");
}

#[test]
fn relay_form() {
    check(open("ko", Theme::Light, SMALLEST_WINDOW).click("함께하기"), "relay_form");
}

#[test]
fn crossing() {
    check(open("ko", Theme::Dark, USUAL_WINDOW).rush("12⏎UDDUURDRUD"), "crossing");
}

#[test]
fn fall() {
    check(open("en", Theme::Light, SMALLEST_WINDOW).rush("20⏎UDDDRUU"), "fall");
}

#[test]
fn perfect_result() {
    check(open("en", Theme::Dark, USUAL_WINDOW).rush("5⏎UURUDDUD"), "perfect_result");
}

#[test]
fn failed_result() {
    let mut player = open("ko", Theme::Light, SMALLEST_WINDOW);
    check(player.rush("20⏎DRUDDDRDRUURUURUDDUDUQ"), "failed_result");
}

#[test]
fn daily_result() {
    let mut player =
        open_with_days("en", Theme::Light, SMALLEST_WINDOW, date(2026, 12, 21), "o*o*");
    check(player.open_today().rush("URUR").rush(CHRISTMAS), "daily_result");
}

#[test]
fn menu() {
    check(open("ko", Theme::Dark, SMALLEST_WINDOW).rush("5⏎U").click("설정"), "menu");
}

#[test]
fn confirmation() {
    check(open("ko", Theme::Dark, SMALLEST_WINDOW).rush("3⏎U✚"), "confirmation");
}

#[test]
fn help() {
    check(open("ko", Theme::Light, USUAL_WINDOW).press("❓"), "help");
}

/// A day with each status.
#[test]
fn daily_tab() {
    let mut player =
        open_with_days("ko", Theme::Dark, SMALLEST_WINDOW, date(2026, 12, 19), "x.p*o*");
    check(player.tab(StartTab::Daily), "daily_tab");
}

#[test]
fn daily_fall() {
    check(open("ko", Theme::Light, SMALLEST_WINDOW).open_today().rush("DUUU"), "daily_fall");
}

#[test]
fn calendar() {
    let days = "o*oo*.x*o**oo*p.o**o*o***o";
    let mut player = open_with_days("en", Theme::Light, USUAL_WINDOW, date(2026, 11, 29), days);
    check(open_calendar(&mut player), "calendar");
}

/// Every day of May 2027, which spans six weeks.
fn check_full_calendar(language: &str, theme: Theme, size: Vec2, name: &str) {
    TODAY.set(date(2027, 5, 31));
    let days = "o*oo*o**o**oo*o*o**o*o***o*o***";
    let mut player = open_with_days(language, theme, size, date(2027, 5, 1), days);
    check(open_calendar(&mut player), name);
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
    check(open_calendar(&mut open("ko", Theme::Dark, SMALLEST_WINDOW)), "empty_calendar");
}

/// A length in each status, and a magpie's line that climbs.
#[test]
fn records() {
    let mut player = open("en", Theme::Light, USUAL_WINDOW);
    let path = |length: usize| "UDD".repeat(7)[..length].to_owned();
    for (length, falls) in [(3, "DR"), (4, "DR"), (5, "DRDR"), (8, "UUR"), (20, "DR")] {
        player.rush(&format!("{length}⏎{falls}{}✚", path(length)));
    }
    player.rush("12⏎DQ✚").tab(StartTab::Magpie);
    for length in [4, 5, 5, 0, 7, 6, 8, 9, 9, 11] {
        player.rush(&if length == 0 {
            "⏎DQ✚".into()
        } else {
            format!("{length}⏎{}✚", path(length))
        });
        TODAY.set(TODAY.get() + 1.day());
        player.send([]);
    }
    check(player.click("Records"), "records");
}

#[test]
fn english_help() {
    check(open("en", Theme::Dark, USUAL_WINDOW).press("❓"), "english_help");
}

#[test]
fn empty_records() {
    check(open("ko", Theme::Dark, SMALLEST_WINDOW).click("기록"), "empty_records");
}

#[test]
fn magpie() {
    let mut player = open("ko", Theme::Dark, USUAL_WINDOW);
    player.click("까치 따라가기").rush("9").send([egui::Event::PointerGone]).freeze("⏎", 32);
    check_frame(&mut player, "magpie");
}

#[test]
fn perfect_twenty() {
    let mut player = open("ko", Theme::Light, USUAL_WINDOW);
    check(player.rush("20⏎UDDDRUDDUDDUDDUDDUDDUDDUD"), "perfect_twenty");
}

#[test]
fn splash() {
    check_frame(open("ko", Theme::Light, SMALLEST_WINDOW).rush("6⏎U").freeze("U", 23), "splash");
}

/// The order is shuffled, so this tries until it is the one in the picture.
#[test]
fn relay() {
    let mut player = open("en", Theme::Dark, SMALLEST_WINDOW);
    assert!(
        (0..60).any(|_| player.rush("✚").click("Play together").rush("2⏎").sees("Order: 1, 2"))
    );
    check(&mut player, "relay");
    check(player.rush("UU"), "relay_fall");
}
