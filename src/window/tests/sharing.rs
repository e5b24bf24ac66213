//! Codes, copied results and the daily bridge.

use egui::{Event, OutputCommand};
use tempfile::tempdir;

use super::daily::CHRISTMAS;
use super::layout::{assert_fits, in_both_languages};
use super::scripted_player::Player;
use crate::play::{Offer, StartTab};
use crate::window::theme::regions::SMALLEST_WINDOW;

/// The bridge `UDD`.
const CODE: &str = "3SMN-73DY";

/// Presses Ctrl+C.
pub(super) fn copy_result(player: &mut Player) -> String {
    player.harness.input_mut().events.push(Event::Copy);
    player.harness.step();
    let commands = &player.harness.output().platform_output.commands;
    let [OutputCommand::CopyText(text)] = &commands[..] else { panic!("{commands:?}") };
    text.clone()
}

#[test]
fn the_code_appears_with_the_result_and_not_before() {
    let mut player = Player::after("3⏎D");
    assert!(!player.names().concat().contains(CODE));
    player.press("Q").assert_sees(&[&format!("다리 코드: {CODE}")]);
}

#[test]
fn a_refused_code_stays_selected_and_escape_returns_to_the_length() {
    let mut player = Player::with_flags(&["--draws", "0"]);
    player.press("7").click("다리 코드 입력");
    assert!(player.press("2bcd-efgh⏎").status().starts_with("[ERROR] 다리 코드에 오타"));
    assert_eq!(player.typed(), "2bcd-efgh");
    assert_eq!(player.press("⎋").typed(), "7");
    player.click("다리 코드 입력").press(&CODE.to_lowercase()).press("⏎UDD");
    player.assert_sees(&["게임 성공 여부: 성공"]);
}

#[test]
fn a_copied_result_has_its_shapes_but_no_fall_positions() {
    let expected = format!(
        "다리 건너기 · 3칸 다리\n기억 실수: 1 · 총 시도한 횟수: 3 · 게임 성공 여부: 성공\n◆▲●\n다리 코드: {CODE}"
    );
    for keys in ["3⏎DRDRUDD", "3⏎UDURUURUDD"] {
        assert_eq!(copy_result(&mut Player::after(keys)), expected);
    }
}

#[test]
fn a_copied_failure_gives_the_furthest_safe_column_of_any_attempt() {
    let text = copy_result(&mut Player::after("12⏎UDDUDDUURDQ"));
    let line = "기억 실수: 1 · 가장 멀리 간 곳: 7/12 · 총 시도한 횟수: 2 · 게임 성공 여부: 실패";
    assert_eq!(text.lines().nth(1), Some(line));
}

#[test]
fn a_result_copied_in_either_language_can_be_pasted_as_a_code() {
    in_both_languages(|player| {
        let text = copy_result(player.open_today().rush(CHRISTMAS));
        assert!(text.contains("2026-12-25"));

        let mut friend = Player::new();
        friend.click("다리 코드 입력").send([Event::Paste(text)]);
        assert_eq!(friend.typed().len(), "XXXX-XXXX".len());
        friend.press("⏎").rush(CHRISTMAS).assert_sees(&["게임 성공 여부: 성공"]);
    });
}

#[test]
fn the_code_flag_asks_before_it_replaces_a_game() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--code", CODE]);
    Player::open(folder.path(), &["--draws", "1"]).press("5⏎UD");

    assert_eq!(open().focused(), "취소");
    assert_eq!(open().press("UR⎋").focused(), "재시도");
    let mut player = open();
    player.click("새로 시작").press("UDD").assert_sees(&["게임 성공 여부: 성공"]);
    assert_eq!(player.records().played(), 2);
    drop(player);

    open().assert_sees(&["연습", "1차 시도", "0 / 3"]);
}

#[test]
fn the_code_flag_resumes_the_game_that_it_began() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--code", CODE]);
    open().press("U");
    assert_eq!(open().press("D").marks(), "OO");
}

#[test]
fn the_code_flag_tells_apart_two_bridges_of_the_same_length() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "1"]).press("3⏎U");
    let mut player = Player::open(folder.path(), &["--code", CODE]);
    assert_eq!(player.focused(), "취소");
    assert_eq!(player.press("→⏎UDD").marks(), "OOO");
}

#[test]
fn the_code_flag_asks_before_it_replaces_another_mode_on_the_same_bridge() {
    for (tab, keys) in [(StartTab::Magpie, "3⏎U"), (StartTab::Relay, "⇥⇥⇥3⏎U")] {
        let folder = tempdir().unwrap();
        Player::open(folder.path(), &["--draws", "100"]).tab(tab).rush(keys);
        let mut player = Player::open(folder.path(), &["--code", CODE]);
        assert_eq!(player.focused(), "취소", "{tab:?}");
        player.press("→⏎D").assert_sees(&["운이 나빴습니다"]);
    }
}

#[test]
fn practice_blames_the_player_only_once_a_result_has_shown_the_path() {
    let folder = tempdir().unwrap();
    let open = |flags: &[&str]| Player::open(folder.path(), flags);
    open(&["--code", CODE]).press("U✚→⏎");
    open(&["--code", CODE]).press("U");

    let mut player = open(&[]);
    player.press("U").assert_sees(&["연습", "운이 나빴습니다"]);
    player.press("RUU").assert_sees(&["기억 실수입니다"]);
    assert_eq!(player.press("Q").records().played(), 1);
    drop(player);

    open(&["--code", CODE]).press("UDU").assert_sees(&["연습", "기억 실수입니다"]);
}

#[test]
fn the_long_status_of_resumed_practice_on_a_day_fits_the_smallest_window() {
    for language in ["ko", "en"] {
        let folder = tempdir().unwrap();
        let open = || Player::open(folder.path(), &["--lang", language]);
        let mut player = open();
        let words = player.words();
        player.open_today().rush(CHRISTMAS).click((words.offer)(Offer::Practise));
        drop(player);
        let mut player = open();
        let status = player.resize(SMALLEST_WINDOW).status();
        for part in [words.resumed, "25", words.practising, words.started] {
            assert!(status.contains(part), "{status}");
        }
        assert_fits(&player);
    }
}

#[test]
fn the_code_form_and_the_fullest_results_fit_the_smallest_window() {
    let wrong = if CHRISTMAS.starts_with('U') { "DR" } else { "UR" };
    in_both_languages(|player| {
        let words = player.words();
        assert_fits(player.tab(StartTab::Code).press("u⏎"));
        player.open_today();
        for falls in [1, 1, 500] {
            assert_fits(player.rush(&wrong.repeat(falls)));
            assert_fits(player.rush(CHRISTMAS));
            // Version 0.1 takes no more than this, and looks for the code after its label.
            let text = copy_result(player);
            assert!(
                text.chars().count() <= 256
                    && text.lines().last().unwrap().starts_with(words.code_label)
            );
            player.click((words.offer)(Offer::Practise));
        }
        assert_fits(player.rush(&wrong.repeat(500)).rush("DUUDDDUDUUUUQ"));
        assert!(copy_result(player).chars().count() <= 256);
    });
}

#[test]
fn a_code_pasted_anywhere_on_the_start_screen_fills_the_code_form() {
    let chat = format!("{0}\n다리 코드: {CODE}\n{0}", "오늘 저녁에 이거 해보자 ".repeat(500));
    for (keys, pasted) in [("", "3smn-73dy"), ("12", &chat), ("⇥", &chat)] {
        let mut player = Player::after(keys);
        player.send([Event::Paste(pasted.into())]);
        assert_eq!(
            (player.focused(), player.typed()),
            ("다리 코드를 입력해주세요.".into(), CODE.into())
        );
        player.send([Event::Paste("ㅋ".repeat(300))]);
        assert!(player.status().starts_with("[ERROR] 글에서 다리 코드를 찾지"));
        player.press("⏎UDD").assert_sees(&["게임 성공 여부: 성공"]);
    }
    let status = Player::new().send([Event::Paste("x ".repeat(150))]).status();
    assert!(status.contains("다리 길이나 코드를 찾지 못했습니다"), "{status}");
    assert_eq!(Player::new().send([Event::Paste("12".into())]).typed(), "12");
}

#[test]
fn many_shapes_are_cut_in_the_middle() {
    for (slips, shapes) in
        [(18, "◆▲▲▲▲▲▲▲▲▲▲▲▲▲▲▲▲▲▲●"), (19, "◆▲▲▲▲▲▲▲▲…▲▲▲▲▲▲▲▲▲●"), (99, "◆▲▲▲▲▲▲▲▲…▲▲▲▲▲▲▲▲▲●")]
    {
        let mut player = Player::after("3⏎");
        assert_eq!(
            copy_result(player.rush(&("DR".repeat(slips + 1) + "UDD"))).lines().nth(2),
            Some(shapes)
        );
    }
}

#[test]
fn a_copied_result_carries_its_praise_and_a_star_if_it_was_perfect() {
    for (keys, praise) in [("3⏎DRUDD", "★ 완벽한 기억"), ("3⏎UDD", "행운")] {
        let text = copy_result(&mut Player::after(keys));
        assert!(text.ends_with(&format!("●\n{praise}\n다리 코드: {CODE}")), "{text}");
    }
}

#[test]
fn the_copy_button_shows_that_it_has_copied_without_moving_its_neighbours() {
    in_both_languages(|player| {
        let words = player.words();
        let copy = (words.offer)(Offer::CopyResult);
        let before = player.open_today().rush(CHRISTMAS).node(copy).rect();
        assert_eq!(player.click(copy).node(words.has_copied).rect(), before);
        assert_eq!(player.status(), words.copied);
        player.press("❓⎋").assert_sees(&[copy]);
    });
}
