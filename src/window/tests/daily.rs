//! The daily tab, and days that are left for later.

use egui_kittest::kittest::NodeT as _;
use jiff::civil::date;
use tempfile::tempdir;

use super::calendar::with_days;
use super::layout::assert_fits;
use super::scripted_player::{Player, TODAY};
use super::sharing::copy_result;
use crate::play::StartTab;
use crate::rules::daily_bridge;
use crate::text::Language;
use crate::window::app::Environment;
use crate::window::state::action::DesktopPreferences;
use crate::window::theme::regions::SMALLEST_WINDOW;

/// The daily bridge on 2026-12-25, and its code.
pub(super) const CHRISTMAS: &str = "DUUDDDUDUUUD";
const CODE: [&str; 2] = ["--code", "31M9-5W6A"];
const DONE: &str = "오늘의 다리 · 완료";

#[test]
fn the_date_is_fixed_when_the_game_starts_and_only_today_is_called_today() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), &[])
        .open_today()
        .press("D")
        .assert_sees(&["오늘의 다리 12월 25일"]);

    TODAY.set(date(2026, 12, 26));
    let mut player = Player::open(folder.path(), &[]);
    player.assert_sees(&["12월 25일의 다리", "1 / 12"]);
    player.rush(&CHRISTMAS[1..]).assert_sees(&["게임 성공 여부: 성공", "12월 25일의 다리"]);
    assert!(copy_result(&mut player).starts_with("다리 건너기 · 12칸 다리 · 2026-12-25의 다리\n"));
    assert_eq!(player.click("새 게임").selected_tab(), "오늘의 다리");
    player.press("⏎").assert_sees(&["오늘의 다리 12월 26일", "0 / 12"]);
}

#[test]
fn a_finished_one_opens_its_result_after_a_restart_and_again_is_practice() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &[]);
    let text = copy_result(open().open_today().rush("UR").rush(CHRISTMAS));

    let mut player = open();
    assert_eq!(player.click(DONE).focused(), "결과 보기");
    assert_eq!(copy_result(player.press("⏎")), text);
    assert!(player.click("다시 연습").status().contains("연습"));
    player.rush("URUQ").assert_sees(&["연습", "게임 성공 여부: 실패"]);
    assert_eq!(copy_result(player.press("✚").click("12월 25일: 완벽")), text);
    assert_eq!(player.records().played(), 1);
}

#[test]
fn a_day_that_is_left_waits_with_no_question_even_through_a_restart_and_a_reset() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), &["--draws", "1"]);
    assert_eq!(player.open_today().rush("URDU✚").focused(), "이어서 하기");
    assert!(player.spoken().contains("12월 25일: 진행 중") && player.records().is_empty());
    player.click("12월 24일: 기록 없음").rush("D✚").tab(StartTab::Classic).rush("3⏎UUU");
    player.click("기록").click("기록 초기화").click("초기화");
    drop(player);

    let mut player = Player::open(folder.path(), &[]);
    assert_eq!(player.selected_tab(), "기본");
    player.tab(StartTab::Daily).assert_sees(&["12월 24일: 진행 중"]);
    assert_eq!(player.press("⏎").status(), "하던 게임을 이어서 합니다. 2번째 위 칸: O");
    player.rush(&CHRISTMAS[2..]).assert_sees(&["총 시도한 횟수: 2", "완벽한 기억 · 신기록"]);
}

#[test]
fn another_code_puts_a_day_aside_and_its_own_code_brings_it_back_however_old() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), &[]).open_today().rush("DU");
    Player::open(folder.path(), &["--code", "3SMN-73DY"]).assert_sees(&["0 / 3"]);
    TODAY.set(date(2027, 3, 1));
    Player::open(folder.path(), &CODE).assert_sees(&["2026년 12월 25일의 다리", "2 / 12"]);
}

#[test]
fn the_code_of_tomorrow_or_of_one_of_the_last_fourteen_days_is_that_days_game() {
    for (today, is_that_day) in [
        (date(2026, 12, 23), false),
        (date(2026, 12, 24), true),
        (date(2026, 12, 25), true),
        (date(2027, 1, 7), true),
        (date(2027, 1, 8), false),
    ] {
        TODAY.set(today);
        let mut player = Player::with_flags(&CODE);
        player.rush("UQ✚");
        TODAY.set(date(2026, 12, 25));
        assert_eq!(player.tab(StartTab::Daily).sees("12월 25일: 포기"), is_that_day, "{today}");
    }
}

#[test]
fn a_day_that_an_older_save_gave_up_stays_so_and_can_be_for_practice() {
    let folder = tempdir().unwrap();
    std::fs::write(
        folder.path().join("save.json"),
        include_str!("../../../tests/saves/v1-code.json"),
    )
    .unwrap();
    let mut player = Player::open(folder.path(), &["--lang", "ko"]);
    assert_eq!(player.press("✚").click(DONE).focused(), "다시 연습");
    player.press("⏎").rush(CHRISTMAS).press("✚").assert_sees(&["12월 25일: 포기"]);
}

#[test]
fn an_idle_window_looks_at_the_date_every_minute() {
    let mut player = Player::new();
    player.open_today().rush("UQ✚").assert_sees(&[DONE]);
    player.harness.run_steps(20);
    let delay = player.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert!((30..60).contains(&delay.as_secs()), "{delay:?}");

    TODAY.set(date(2026, 12, 26));
    assert_eq!(player.send([]).selected_tab(), "오늘의 다리");
}

#[test]
fn the_tab_has_the_last_seven_days_with_their_weekdays_and_the_streak() {
    TODAY.set(date(2027, 1, 2));
    let mut player = with_days(date(2026, 12, 26), "ooxp*o*", &[]);
    let names = player.tab(StartTab::Daily).names();
    let first_weekday = names.iter().position(|name| name == "일").unwrap();
    assert_eq!(
        names[first_weekday..][..18],
        [
            "일",
            "월",
            "화",
            "수",
            "목",
            "금",
            "토",
            "2026년 12월 27일: 성공",
            "2026년 12월 28일: 포기",
            "2026년 12월 29일: 진행 중",
            "2026년 12월 30일: 완벽",
            "2026년 12월 31일: 성공",
            "1월 1일: 완벽",
            "1월 2일: 기록 없음",
            "3일",
            "연속 성공",
            "시작",
            "달력",
        ]
    );
    let is_today = |name| player.node(name).accesskit_node().data().aria_current().is_some();
    assert!(is_today("1월 2일: 기록 없음") && !is_today("1월 1일: 완벽"));
}

#[test]
fn later_and_ctrl_n_leave_a_days_fall_dialog_and_keep_the_game() {
    for keys in ["→⏎", "✚"] {
        let mut player = Player::new();
        let words = player.words();
        player.open_today().press("DUD").assert_sees(&[
            "재시도",
            "나중에",
            "포기",
            words.giving_up_is_final,
        ]);
        assert!(!player.sees("종료") && !player.sees(words.retry_prompt));

        assert_eq!(player.press(keys).focused(), "이어서 하기");
        assert_eq!(player.status(), words.kept_for_later);
        assert!(player.records().is_empty());
        assert_eq!((player.press("⏎").marks(), player.focused()), ("OOX".into(), "재시도".into()));
    }
}

#[test]
fn give_up_and_q_end_a_day_and_its_practice_has_the_usual_dialog() {
    for keys in ["→→⏎", "←⏎", "→→←→⏎", "Q"] {
        let mut player = Player::new();
        assert!(player.open_today().press("Ux").status().contains("Q(포기)"));
        player.press(keys).assert_sees(&["게임 성공 여부: 실패"]);
        player.click("다시 연습").press("U✚").assert_sees(&["재시도", "종료"]);
        assert!(!player.sees("나중에"));
        player.press("Q✚").assert_sees(&["12월 25일: 포기"]);
    }
}

#[test]
fn a_days_fall_dialog_and_a_result_with_a_long_streak_fit_the_smallest_window() {
    for language in ["ko", "en"] {
        TODAY.set(date(2027, 1, 1));
        let days = format!("{}.ooooooo", "o".repeat(358));
        let mut player =
            with_days(date(2026, 1, 1), &days, &["--lang", language, CODE[0], CODE[1]]);
        assert_fits(player.resize(SMALLEST_WINDOW).rush("U"));
        assert_fits(player.rush(&"RU".repeat(20)).rush("R").rush(CHRISTMAS));
        player.assert_sees(&[&(player.words().streak)(366)]);
        assert!(copy_result(&mut player).chars().count() <= 256);
        assert_fits(player.press("✚"));
    }
}

#[test]
fn a_result_gives_the_current_streak_from_two_days_on_if_its_day_is_part_of_it() {
    let mut player = with_days(date(2026, 12, 21), "oo..", &[]);
    let tells_streak = |player: &mut Player| {
        let shown = player.names().into_iter().find(|name| name.ends_with("일 연속 성공"));
        let text = copy_result(player);
        let copied = text.split(['\n', '·']).map(str::trim).find(|part| part.contains("연속"));
        assert_eq!(shown.as_deref(), copied);
        shown
    };
    assert_eq!(tells_streak(player.open_today().rush(CHRISTMAS)), None);

    let yesterday = daily_bridge(date(2026, 12, 24)).to_string();
    player.press("✚").click("12월 24일: 기록 없음").rush(&yesterday);
    assert!(player.spoken().contains("2일 연속 성공"));
    assert_eq!(tells_streak(&mut player).unwrap(), "2일 연속 성공");
    assert_eq!(tells_streak(player.click("다시 연습").rush(&yesterday)), None);
    assert_eq!(tells_streak(player.press("✚").click("12월 22일: 성공")), None);
}

#[test]
fn a_day_that_is_opened_again_after_the_clock_went_back_does_not_count_twice() {
    let mut player = with_days(date(2026, 11, 1), &"o".repeat(55), &[]);
    let records = player.records().clone();
    TODAY.set(date(2026, 11, 5));
    assert_eq!(player.tab(StartTab::Daily).focused(), "결과 보기");
    player.assert_sees(&["5일"]);
    player.press("⏎").assert_sees(&["게임 성공 여부: 성공"]);
    assert_eq!(*player.press("✚").records(), records);
}

#[test]
fn the_main_button_does_what_it_said_when_it_is_pressed_just_after_midnight() {
    let mut player = Player::new();
    assert_eq!(player.open_today().rush("DU✚").focused(), "이어서 하기");
    TODAY.set(date(2026, 12, 26));
    player.press("⏎").assert_sees(&["12월 25일의 다리", "2 / 12"]);
    assert_eq!(player.press("✚").focused(), "시작");
}

#[test]
fn the_real_program_takes_today_from_the_clock() {
    let preferences = Box::new(|_: &egui::Context| DesktopPreferences::default());
    let environment =
        Environment::real(Language::Korean, crate::save::load(None, TODAY.get()), preferences);
    let before = jiff::ZonedDateTime::now().date();
    let today = (environment.today)();
    let after = jiff::ZonedDateTime::now().date();
    assert!((before..=after).contains(&today), "{today}");
}
