//! The Korean wording that the requirements fix, and switching between the languages.

use egui::Key;

use super::player::Player;
use crate::text::Language;

#[test]
fn a_korean_game_has_every_sentence_of_the_requirements() {
    let welcome = "다리 건너기 게임을 시작합니다.";
    let length_prompt = "다리의 길이를 입력해주세요.";
    let out_of_range = "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.";
    let move_prompt = "이동할 칸을 선택해주세요. (위: U, 아래: D)";
    let retry_prompt = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)";
    let final_result = "최종 게임 결과";
    let success = "게임 성공 여부: 성공";
    let failure = "게임 성공 여부: 실패";
    let one_attempt = "총 시도한 횟수: 1";
    let two_attempts = "총 시도한 횟수: 2";

    let mut player = Player::with_system_language(Language::Korean);
    player.assert_sees(&[welcome, length_prompt]);
    assert_eq!(player.submit("21").status(), out_of_range);
    player.start_classic(3).assert_sees(&[move_prompt]);
    player.play("UU").assert_sees(&[retry_prompt]);
    player.play("RUDD").assert_sees(&[final_result, success, two_attempts]);

    player.new_game().start_classic(3).play("DQ");
    player.assert_sees(&[final_result, failure, one_attempt]);
}

#[test]
fn a_korean_game_gives_its_controls_their_documented_names() {
    let [shorter, longer, start] = ["길이 줄이기", "길이 늘리기", "시작"];
    let [upper_tile, lower_tile] = ["1번째 위 칸", "1번째 아래 칸"];
    let [bad_luck, memory_slip] = ["운이 나빴습니다", "기억 실수입니다"];
    let [retry, quit, new_game] = ["재시도", "종료", "새 게임"];
    let tabs = ["기본", "오늘의 다리", "까치 따라가기", "함께하기", "다리 코드 입력"];

    let mut player = Player::with_system_language(Language::Korean);
    player.assert_sees(&[shorter, longer]);
    player.click(start).assert_sees(&[upper_tile, lower_tile]);
    player.click(lower_tile).assert_dialog_says(bad_luck);
    player.click(retry).click(lower_tile).assert_dialog_says(memory_slip);
    player.click(quit).click(new_game).assert_sees(&tabs);
}

fn has_hangul(text: &str) -> bool {
    text.contains(|character| ('가'..='힣').contains(&character))
}

/// Switches a Korean window to English, and back.
#[track_caller]
fn assert_everything_switches(player: &mut Player) {
    let korean_names = player.names();
    let mut left_in_korean = player.click("English").names();
    left_in_korean.retain(|name| has_hangul(name));
    assert_eq!(left_in_korean, ["한국어"], "only the button that switches back");
    assert_eq!(player.switch_language().names(), korean_names);
}

#[test]
fn one_click_switches_the_language_of_everything() {
    let korean = || Player::with_system_language(Language::Korean);
    assert_everything_switches(korean().submit("x"));
    assert_everything_switches(korean().start_classic(5).play("U").type_text("u"));
    assert_everything_switches(korean().start_classic(3).play("UDD"));
}

#[test]
fn the_language_flag_holds_until_the_player_switches() {
    let mut player = Player::with_flags(&["--lang", "ko"]);
    player.assert_sees(&[Language::Korean.words().start]);
    player.click("English").assert_sees(&["Start"]);
}

#[test]
fn the_language_button_keeps_the_focus_when_its_label_changes() {
    let mut player = Player::new();
    player.start_classic(5).tab_to(Language::Korean.words().language_name).press(Key::Enter);
    assert_eq!(player.focused(), "English");
}
