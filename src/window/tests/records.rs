//! The score and the records page.

use super::layout::{assert_fits, in_both_languages};
use super::player::Player;

/// From the result panel, starts another game of the same length.
const AGAIN: &str = "⇥⏎⏎";

#[test]
fn the_result_tells_luck_from_slips() {
    let player = Player::after("3⏎DRUURDRUDD");
    player.assert_sees(&[
        "운이 나빴던 추락: 2",
        "기억 실수: 1",
        "운이 나빴음, 운이 나빴음, 기억 실수, 건넘",
    ]);
    assert!(!player.sees("완벽한 기억"));
    assert!(Player::after("3⏎DRUDD").sees("완벽한 기억"));
    assert!(!Player::after("3⏎DQ").sees("완벽한 기억"));
}

#[test]
fn attempts_beyond_twenty_are_counted_instead_of_drawn() {
    for (retries, more) in [(19, None), (20, Some("+1")), (119, Some("+100"))] {
        let mut player = Player::after("3⏎");
        player.rush(&("DR".repeat(retries) + "UDD"));
        assert_eq!(
            player.names().iter().find(|name| name.starts_with('+')).map(String::as_str),
            more
        );
    }
}

#[test]
fn a_crossing_below_twenty_columns_offers_one_more() {
    let mut player = Player::after("19⏎");
    player.rush("UDDUDDUDDUDDUDDUDDU").click("한 칸 더 길게").assert_sees(&["20칸 다리"]);
    assert!(!player.rush("UDDUDDUDDUDDUDDUDDUD").sees("한 칸 더 길게"));
    assert_eq!(player.click("새 게임").typed(), "20");
    assert!(!Player::after("3⏎DQ").sees("한 칸 더 길게"));
}

#[test]
fn quit_and_abandoned_games_count_but_an_untouched_one_does_not() {
    let mut player = Player::after("5⏎");
    player.click("새 게임").click("기록").assert_sees(&["아직 기록이 없습니다."]);
    player.press("⎋5⏎U").click("새 게임").click("새로 시작");
    player.rush("3⏎DRDQ⇥⏎4⏎DRUDDU").click("기록").assert_sees(&[
        "플레이한 게임: 3",
        "건넌 게임: 1",
        "실수 없이 건넌 가장 긴 다리: 4칸",
        "길이 3, 게임 1, 건넘 0, 무실수 0",
        "길이 4, 게임 1, 건넘 1, 무실수 1, 최소 시도 2",
        "게임별 기억 실수, 오래된 순서: 0, 1, 0",
    ]);
}

#[test]
fn the_chart_says_whether_slips_are_getting_rarer() {
    let mut player = Player::after("3⏎");
    player.rush(&["DRDRDQ", "DRDQ", "DRDQ", "UDD"].join(AGAIN)).click("기록");
    player
        .assert_sees(&["기억 실수가 줄고 있습니다.\n이전 2게임 평균 1.5번, 최근 2게임 평균 0.5번"]);
}

#[test]
fn no_key_steps_behind_the_records_and_escape_returns_to_the_game() {
    let mut player = Player::after("5⏎U");
    assert_eq!(player.click("기록").focused(), "닫기");
    player.press("↓D").click("설정").press("⎋").assert_sees(&["닫기"]);
    assert_eq!(player.press("⎋").marks(), "O");
}

#[test]
fn a_reset_asks_first() {
    let mut player = Player::after("3⏎UDD");
    assert_eq!(player.click("기록").click("기록 초기화").focused(), "취소");
    player.press("⏎").assert_sees(&["플레이한 게임: 1"]);
    player.click("기록 초기화").click("모두 지우기").assert_sees(&["아직 기록이 없습니다."]);
    player.press("⎋⇥⏎").click("기록").assert_sees(&["아직 기록이 없습니다."]);
}

#[test]
fn the_records_fit_the_smallest_window() {
    in_both_languages(|player| {
        let records = player.words().records;
        assert_fits(player.click(records));
        player.press("⎋");
        for length in 3..=20 {
            player.rush(&format!("{length}⏎DRDQ⇥⏎"));
        }
        assert_fits(player.click(records));
    });
}
