//! The daily bridge, and remembering it.

use jiff::civil::date;
use tempfile::tempdir;

use super::player::{Player, TODAY};
use super::sharing::copy_result;
use crate::profile::Records;

/// The daily bridge on 2026-12-25.
pub(super) const CHRISTMAS: &str = "DUUDDDUDUUUD";
const UNPLAYED: &str = "오늘의 다리 · 12월 25일";
const DONE: &str = "오늘의 다리 · 완료";

#[test]
fn the_date_is_fixed_when_the_game_starts() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), &[]).click(UNPLAYED).press(&CHRISTMAS[..1]);

    TODAY.set(date(2026, 12, 26));
    let mut player = Player::open(folder.path(), &[]);
    player.assert_sees(&["오늘의 다리 12월 25일", "1 / 12"]);
    player.rush(&CHRISTMAS[1..]).assert_sees(&["게임 성공 여부: 성공", "오늘의 다리 12월 25일"]);
    player
        .click("새 게임")
        .click("오늘의 다리 · 12월 26일")
        .assert_sees(&["오늘의 다리 12월 26일", "0 / 12"]);
}

#[test]
fn a_finished_one_opens_its_result_after_a_restart_and_again_is_practice() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &[]);
    let text = copy_result(open().click(UNPLAYED).rush("UR").rush(CHRISTMAS));

    let mut player = open();
    assert_eq!(copy_result(player.click(DONE)), text);
    assert!(player.click("다시 연습").status().contains("연습"));
    player.rush("URUQ").assert_sees(&["연습", "게임 성공 여부: 실패"]);
    assert_eq!(copy_result(player.press("✚").click(DONE)), text);
    player.click("기록").assert_sees(&["게임 1", "12월 25일: 완벽"]);
}

#[test]
fn its_code_is_the_same_as_its_button() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--code", "31M9-5W6A"]);
    open().rush("UR");
    let mut player = open();
    let text = copy_result(player.rush(CHRISTMAS));
    assert_eq!(copy_result(player.press("✚").click(DONE)), text);
}

#[test]
fn the_code_of_a_day_that_was_missed_counts_as_that_day() {
    TODAY.set(date(2026, 12, 27));
    let mut player = Player::with_flags(&["--code", "31M9-5W6A"]);
    player.rush("UQ").click("기록").assert_sees(&["12월 25일: 포기"]);
}

#[test]
fn practice_sets_no_record_even_after_a_reset() {
    let mut player = Player::new();
    player.click(UNPLAYED).rush("UQ").click("기록").click("기록 초기화").press("→⏎").click("닫기");
    player.click("다시 연습").rush(CHRISTMAS).assert_sees(&["연습", "게임 성공 여부: 성공"]);
    assert_eq!(player.harness.state().state().profile().records, Records::default());
}

#[test]
fn an_idle_window_looks_at_the_date_every_minute() {
    let mut player = Player::new();
    player.click(UNPLAYED).rush("UQ✚").assert_sees(&[DONE]);
    player.harness.run_steps(20);
    let delay = player.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert!((30..60).contains(&delay.as_secs()), "{delay:?}");

    TODAY.set(date(2026, 12, 26));
    player.send([]).assert_sees(&["오늘의 다리 · 12월 26일"]);
}

#[test]
fn the_records_show_the_last_fourteen_days() {
    let mut player = Player::new();
    player.click(UNPLAYED).rush("URUR").rush(CHRISTMAS);
    TODAY.set(date(2026, 12, 26));
    player.press("✚").click("오늘의 다리 · 12월 26일").rush("UQ");

    TODAY.set(date(2027, 1, 7));
    player.click("기록").assert_sees(&["12월 25일: 성공", "12월 26일: 포기", "1월 7일: 안 함"]);
    assert_eq!(player.names().iter().filter(|name| name.contains("일: ")).count(), 14);
}

#[test]
fn a_day_in_the_records_plays_or_opens_that_day_and_asks_before_it_replaces_a_game() {
    TODAY.set(date(2026, 12, 28));
    let mut player = Player::after("5⏎U");
    assert_eq!(player.click("기록").click("12월 25일: 안 함").focused(), "취소");
    assert_eq!(player.press("⏎⎋").marks(), "O");

    player.click("기록").click("12월 25일: 안 함").click("새로 시작").rush("URD");
    assert_eq!(player.click("기록").click("12월 25일: 안 함").marks(), "O");
    let text = copy_result(player.rush(&CHRISTMAS[1..]));
    assert!(text.contains("2026-12-25"));
    assert_eq!(copy_result(player.press("✚").click("기록").click("12월 25일: 완벽")), text);
}
