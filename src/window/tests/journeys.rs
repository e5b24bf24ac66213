//! The classic game, and bad input to it.

use egui::{Event, Key, Modifiers, pos2};

use super::scripted_player::{Player, key_event};
use crate::play::StartTab;
use crate::rules::NumberError;
use crate::text::Refusal;

const LENGTH: &str = "다리의 길이를 입력해주세요.";
const RETRY: &str = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)";

#[test]
fn the_mouse_alone_plays_a_game() {
    let mut player = Player::after("3");
    player.assert_sees(&["다리 건너기 게임을 시작합니다.", LENGTH]);
    player.click("시작").assert_sees(&["이동할 칸을 선택해주세요. (위: U, 아래: D)"]);

    player.click("1번째 위 칸").click("2번째 위 칸");
    player.assert_sees(&["1번째 위 칸, O", "2번째 위 칸, X", "2번째 아래 칸", RETRY]);

    assert_eq!(player.click("재시도").marks(), "");
    player.click("1번째 위 칸").click("2번째 아래 칸").click("3번째 아래 칸");
    player.assert_sees(&["최종 게임 결과", "게임 성공 여부: 성공", "총 시도한 횟수: 2"]);
    assert_eq!(player.marks(), "OOO");
    assert_eq!(player.click("새 게임").focused(), LENGTH);
}

#[test]
fn the_keyboard_alone_plays_a_game() {
    for keys in ["3⏎UURUDD", "3⏎↑↑⏎↑↓↓", "3⇥⇥ ↑↑ ↑↓↓", "3⏎⇥⏎⏎⏎⇥⏎⇥⏎⏎"]
    {
        let mut player = Player::after(keys);
        player.assert_sees(&["게임 성공 여부: 성공", "총 시도한 횟수: 2"]);
        assert_eq!(player.press("⇥⇥⏎").focused(), LENGTH, "{keys}");
    }
}

#[test]
fn quitting_shows_the_result_and_a_second_enter_leaves_it_there() {
    for keys in ["3⏎UUQ⏎", "3⏎UU→⏎⏎", "3⏎UU←  ", "3⏎UU⇥⏎↓⏎"] {
        let player = Player::after(keys);
        player.assert_sees(&["게임 성공 여부: 실패", "총 시도한 횟수: 1"]);
        assert_eq!((player.marks(), player.focused()), ("OX".into(), "최종 게임 결과".into()));
    }
}

#[test]
fn a_fall_in_the_last_column_is_a_fall() {
    let mut player = Player::after("3⏎UDU");
    assert!(player.in_dialog() && !player.sees("최종 게임 결과"));
    assert_eq!(player.press("RU").marks(), "O");
    assert!(!player.sees("최종 게임 결과"));
}

#[test]
fn a_refused_length_stays_selected_under_its_own_error() {
    for (text, cause) in [
        ("", NumberError::Empty),
        ("다섯", NumberError::NotANumber),
        ("3.5", NumberError::NotWhole),
        ("03", NumberError::LeadingZero),
        ("５", NumberError::FullWidth),
        ("21", NumberError::OutOfRange),
    ] {
        let mut player = Player::after("⌫");
        player.press(text).press("⇥⇥⏎");
        assert_eq!(player.status(), player.words().refusal(Refusal::Length(cause)));
        assert_eq!((player.focused(), player.typed()), (LENGTH.into(), text.into()));
        assert!(player.press("1").status().starts_with("[ERROR] "));
        assert_eq!(
            player.press("2").status(),
            "3칸부터 20칸까지 길이를 정하고 Enter를 눌러주세요."
        );
        player.press("⏎").assert_sees(&["12칸 다리"]);
    }
}

#[test]
fn a_refused_letter_changes_nothing_and_the_next_step_clears_the_error() {
    let mut player = Player::after("5⏎U");
    for (key, cause) in
        [("u", "Shift"), ("ㅕ", "한/영"), ("R", "선택할 수 없는"), ("|", "선택할 수 없는")]
    {
        let status = player.press(key).status();
        assert!(status.starts_with("[ERROR] ") && status.contains(cause), "{status}");
        assert!(status.contains("방향키"));
        assert_eq!(player.marks(), "O");
    }
    assert_eq!(player.press("↓").status(), "2번째 아래 칸: O");
    let status = player.press("Ur").status();
    assert!(
        status.contains("대문자 R(재시도)")
            && status.contains("Shift")
            && !status.contains("방향키")
    );
    assert!(player.in_dialog());
}

#[test]
fn space_tab_and_shortcuts_are_not_answers() {
    let mut player = Player::after("5⏎ ⇥");
    player.shortcut(Key::ArrowUp);
    player.send([key_event(Key::U, true, Modifiers::ALT), Event::Text("U".into())]);
    assert_eq!((player.marks(), player.status()), (String::new(), "다리 앞에 섰습니다.".into()));
}

#[test]
fn a_click_ahead_names_the_next_column_and_a_click_behind_does_nothing() {
    let mut player = Player::after("5⏎U");
    assert_eq!(player.click("1번째 아래 칸").status(), "1번째 위 칸: O");
    let status = player.click("4번째 위 칸").status();
    assert!(status.starts_with("[ERROR] ") && status.contains("2번째"), "{status}");
    assert_eq!(player.marks(), "O");
}

#[test]
fn the_fall_dialog_ignores_escape_and_clicks_outside_it() {
    let mut player = Player::after("3⏎D→⎋");
    player
        .click_at(pos2(30.0, 400.0))
        .click("1번째 위 칸")
        .click("English")
        .click("새 게임")
        .press("✚");
    player.assert_sees(&[RETRY]);
    assert_eq!((player.marks(), player.focused()), ("X".into(), "종료".into()));
}

#[test]
fn f1_opens_the_help_after_a_fall_and_returns_to_the_dialog() {
    let mut player = Player::after("3⏎D❓");
    assert!(player.press("RQ").sees("표시와 용어") && !player.in_dialog());
    assert_eq!((player.press("⎋").marks(), player.focused()), ("X".into(), "재시도".into()));
}

#[test]
fn the_prompt_stops_explaining_the_controls_after_a_few_steps() {
    let mut player = Player::after("5⏎UD");
    assert!(player.sees(player.words().controls));
    player.press("D");
    assert!(!player.sees(player.words().controls) && player.sees(player.words().lane_prompt));
}

#[test]
fn a_new_game_asks_first_once_a_step_has_been_taken() {
    assert_eq!(Player::after("5⏎").click("새 게임").focused(), LENGTH);

    let mut player = Player::after("5⏎U");
    for cancel in ["↓D⏎", "⎋"] {
        assert_eq!(player.click("새 게임").focused(), "취소");
        assert_eq!(player.press(cancel).marks(), "O");
        assert!(!player.in_dialog());
    }
    player.click("새 게임").click("새로 시작");
    assert_eq!((player.focused(), player.typed()), (LENGTH.into(), "5".into()));
}

#[test]
fn one_click_switches_the_language_of_everything() {
    for keys in ["x⏎", "5⏎Uu", "3⏎UDD"] {
        let mut player = Player::after(keys);
        let korean = player.names();
        player.click("English");
        let hangul = |name: &String| name.contains(|c| ('가'..='힣').contains(&c));
        assert_eq!(player.names().into_iter().filter(hangul).collect::<Vec<_>>(), ["한국어"]);
        assert_eq!(player.click("한국어").names(), korean);
    }
}

#[test]
fn the_language_flag_holds_until_the_player_switches() {
    let mut player = Player::with_flags(&["--lang", "en"]);
    player.assert_sees(&["Start"]);
    player.click("한국어").assert_sees(&["시작"]);
}

#[test]
fn nothing_steps_while_the_menu_is_open() {
    let mut player = Player::after("5⏎");
    assert_eq!(player.click("설정").press("↑U↓").marks(), "");
    assert!(!player.click("1번째 위 칸").sees("테마"));
    assert!(!player.click("설정").press("⎋").sees("테마"));
    assert!(!player.click("설정").click_at(pos2(30.0, 450.0)).sees("테마"));
    assert_eq!(player.press("↑").marks(), "O");
}

#[test]
fn letter_keys_can_be_turned_off() {
    let mut player = Player::after("5⏎");
    player.click("설정").click("문자 키 (U, D, R, Q)").press("⎋Ux");
    assert_eq!((player.marks(), player.status()), (String::new(), "다리 앞에 섰습니다.".into()));
    player.press("↓RQ").assert_sees(&[RETRY, "문자 키가 꺼져 있습니다."]);
}

#[test]
fn a_retry_explains_the_gold_line_until_a_game_has_been_finished() {
    let first = "2차 시도를 시작합니다. 금색 선까지는 이미 가본 길입니다.";
    assert_eq!(Player::after("3⏎UUR").status(), first);
    assert_eq!(Player::after("3⏎UDD✚3⏎UUR").status(), "2차 시도를 시작합니다.");
}

#[test]
fn the_fall_dialog_warns_that_a_retry_hides_the_marks_until_a_game_has_been_finished() {
    let hint = Player::new().words().retry_hides_marks;
    for (earlier_game, warns) in [("", true), ("3⏎U✚→⏎", true), ("3⏎DQ✚", false), ("3⏎UDD✚", false)]
    {
        assert_eq!(Player::after(earlier_game).rush("3⏎UU").sees(hint), warns, "{earlier_game}");
    }
    for tab in [StartTab::Daily, StartTab::Magpie, StartTab::Relay] {
        let mut player = Player::new();
        assert!(player.tab(tab).rush("⏎UU").in_dialog() && !player.sees(hint), "{tab:?}");
    }
}
