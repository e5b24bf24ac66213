//! The score and the records page.

use super::player::Player;

/// From the result panel, starts another game of the same length.
const AGAIN: &str = "✚⏎";

#[test]
fn the_result_tells_luck_from_slips() {
    let player = Player::after("3⏎DRUURDRUDD");
    player.assert_sees(&[
        "불운: 2",
        "기억 실수: 1",
        "불운, 불운, 기억 실수, 성공",
        "기억 정확도: 75%",
    ]);
    assert!(!player.names().concat().contains("완벽한 기억"));
    assert!(!Player::after("3⏎DQ").names().concat().contains("완벽한 기억"));
}

#[test]
fn only_a_longer_perfect_crossing_is_a_new_record() {
    let mut player = Player::new();
    for (game, badge) in [
        ("4⏎DRUDDU", "완벽한 기억 · 신기록"),
        ("4⏎DRUDDU", "완벽한 기억"),
        ("3⏎DRUDD", "완벽한 기억"),
        ("6⏎UDDUDD", "행운"),
        ("5⏎DRUDDUD", "완벽한 기억 · 신기록"),
        ("20⏎DRUDDUDDUDDUDDUDDUDDUD", "완벽한 기억 20칸 · 신기록"),
    ] {
        player.rush("✚").rush(game).assert_sees(&[badge]);
    }
    assert!(!player.rush("✚6⏎DRDRUDDUDD").names().concat().contains("신기록"));
}

#[test]
fn the_attempt_its_shapes_and_the_progress_stand_apart_above_the_bridge() {
    let player = Player::after("5⏎DRDRUD");
    let top = player.node("5칸 다리. 3차 시도").rect().top();
    for name in ["3차 시도", "불운, 기억 실수", "2 / 5"] {
        assert!(player.node(name).rect().bottom() < top, "{name}");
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
    player.rush("3⏎DRDQ✚4⏎UURDRUDDU").click("기록");
    assert!(player.spoken().starts_with(
        "완벽한 기억 최장 기록: 아직 없음. 기억 정확도: 50%. 까치 최장 기록: 아직 없음. 전체 게임: 3. 성공한 게임: 1"
    ));
    player.assert_sees(&["3칸 0%, 4칸 67%"]);
    let table: Vec<_> =
        player.names().into_iter().skip_while(|name| name != "길이 3").take(16).collect();
    let expected = "길이 3,게임 1,성공 0,완벽 0,정확도 0%,길이 4,게임 1,성공 1,완벽 0,정확도 67%,\
                    길이 5,게임 1,성공 0,완벽 0,정확도 –,Esc를 누르면 돌아갑니다.";
    assert_eq!(table.join(","), expected);
}

#[test]
fn the_chart_gives_a_verdict_only_when_the_games_bear_it_out() {
    let verdict = |player: &mut Player| {
        let names = player.click("기록").names();
        player.press("⎋");
        names.into_iter().find(|name| name.starts_with("기억 정확도가"))
    };
    let mut player = Player::new();
    for (length, slips) in [(6, 0), (8, 1), (8, 0), (10, 1), (5, 0), (12, 1)] {
        player.rush(&format!("✚{length}⏎UUR{}{}", "DR".repeat(slips), &"UDD".repeat(4)[..length]));
    }
    assert_eq!(verdict(&mut player), None);

    let mut player = Player::after("3⏎");
    player.rush(&[["DRDRDQ"; 5], ["UDURUDD"; 5]].concat().join(AGAIN));
    assert_eq!(verdict(&mut player).unwrap(), "기억 정확도가 오르고 있습니다.");
    player.rush(&format!("{AGAIN}UDURUDD").repeat(10));
    player.rush(&format!("{AGAIN}DRDRDQ").repeat(10));
    assert_eq!(verdict(&mut player).unwrap(), "기억 정확도가 전보다 낮습니다.");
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
    player.press("⏎").assert_sees(&["길이 3"]);
    player.click("기록 초기화").click("초기화").assert_sees(&["아직 기록이 없습니다."]);
    player.press("⎋✚").click("기록").assert_sees(&["아직 기록이 없습니다."]);
}

#[test]
fn a_result_reviews_each_column_and_a_quit_shows_the_rest_of_the_path() {
    let review = |player: &Player| {
        let is_review = |name: &String| name.contains("번째: ") || name.ends_with(", 안전");
        player.names().into_iter().filter(is_review).collect::<Vec<_>>()
    };
    let mut player = Player::after("4⏎UURUURDRUURUDU");
    assert_eq!(review(&player), [""; 0]);
    assert_eq!(
        review(player.press("Q")),
        [
            "3번째 아래 칸, 안전",
            "4번째 위 칸, 안전",
            "1번째: 기억 실수 1",
            "2번째: 불운 1, 기억 실수 2",
            "3번째: 불운 1"
        ]
    );
    assert_eq!(player.marks(), "OOX");
    let (tile, tag) = (player.middle_of("3번째 위 칸, X"), player.middle_of("3번째: 불운 1"));
    assert!((tile.x - tag.x).abs() < 1.0 && tile.y < tag.y);
}

#[test]
fn any_classic_result_can_be_practised_and_resumed_as_practice() {
    let folder = tempfile::tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "100"]).rush("3⏎DQ").click("다시 연습").press("U");
    let mut player = Player::open(folder.path(), &[]);
    player.rush("DD").assert_sees(&["연습", "완벽한 기억"]);
    player.click("기록").assert_sees(&["게임 1", "성공 0"]);
}
