//! The score and the records page.

use egui::Event;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable as _;
use jiff::ToSpan as _;

use super::scripted_player::{Player, TODAY, name};
use crate::play::StartTab;

const EMPTY: &str = crate::text::Language::Korean.words().no_classic_records;

#[test]
fn the_result_tells_luck_from_slips() {
    let player = Player::after("3⏎DRUURDRUDD");
    player.assert_sees(&["불운: 2", "기억 실수: 1", "불운, 불운, 기억 실수, 성공"]);
    assert!(!player.names().concat().contains("정확도") && !player.spoken().contains("정확도"));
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
        ("20⏎DRUDDUDDUDDUDDUDDUDDUD", "20칸 완벽한 기억 · 신기록"),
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
    player.click("새 게임").click("기록").assert_sees(&[EMPTY]);
    player.press("⎋5⏎U").click("새 게임").click("새로 시작");
    player.rush("3⏎DRDQ✚4⏎UURDRUDDU").click("기록");
    assert!(player.spoken().starts_with(
        "기본. 도전 횟수: 3. 성공 횟수: 1. 기억 정확도: 50%. 별을 받은 가장 긴 다리: 아직 없음. 별을 받은 다리 길이: 18개 중 0개"
    ));
    player.rush("⎋✚7⏎UURUDDUDDU").click("기록").assert_sees(&[
        "3칸: 실패. 도전 횟수: 1. 성공 횟수: 0. 완벽한 성공: 0. 기억 정확도: 0%",
        "4칸: 성공. 도전 횟수: 1. 성공 횟수: 1. 완벽한 성공: 0. 기억 정확도: 67%",
        "5칸: 실패. 도전 횟수: 1. 성공 횟수: 0. 완벽한 성공: 0",
        "6칸: 기록 없음",
        "7칸: 완벽. 도전 횟수: 1. 성공 횟수: 1. 완벽한 성공: 1. 기억 정확도: 100%",
        "별을 받은 다리 길이: 18개 중 1개",
    ]);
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
    assert_eq!(player.press("⏎").records().played(), 1);
    player.click("기록 초기화").click("초기화").assert_sees(&[EMPTY]);
    player.press("⎋✚").click("기록").assert_sees(&[EMPTY]);
}

#[test]
fn a_result_tags_only_the_slips_and_a_quit_shows_the_rest_of_the_path() {
    let review = |player: &Player| {
        let is_review = |name: &String| name.contains("번째: ") || name.ends_with(", 안전");
        player.names().into_iter().filter(is_review).collect::<Vec<_>>()
    };
    let mut player = Player::after("4⏎UURUURDRUURUDU");
    assert_eq!(review(&player), [""; 0]);
    assert_eq!(
        review(player.press("Q")),
        ["3번째 아래 칸, 안전", "4번째 위 칸, 안전", "1번째: 기억 실수 1", "2번째: 기억 실수 2"]
    );
    assert_eq!(player.marks(), "OOX");
    let tile = player.middle_of("2번째 위 칸");
    let tag = player.middle_of("2번째: 기억 실수 2");
    assert!((tile.x - tag.x).abs() < 1.0 && tile.y < tag.y);
}

#[test]
fn any_classic_result_can_be_practised_and_resumed_as_practice() {
    let folder = tempfile::tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "100"]).rush("3⏎DQ").click("다시 연습").press("U");
    let mut player = Player::open(folder.path(), &[]);
    player.rush("DD").assert_sees(&["연습", "완벽한 기억"]);
    assert_eq!((player.records().played(), player.records().crossed()), (1, 0));
}

#[test]
fn the_chart_has_the_best_of_each_of_the_last_thirty_dates_played() {
    let mut player = Player::with_flags(&["--draws", "1"]);
    player.tab(StartTab::Magpie);
    for _ in 0..30 {
        player.rush("4⏎UUUU✚3⏎UUU✚");
        TODAY.set(TODAY.get() + 2.days());
    }
    let names = player.rush("9⏎DQ").click("기록").names();
    let chart: Vec<&str> =
        names.iter().find(|name| name.contains("일: ")).unwrap().split(", ").collect();
    assert_eq!(
        (chart.len(), chart[0], chart[29]),
        (30, "2026년 12월 27일: 4칸", "2월 23일: 한 번에 건너지 못한 날")
    );
}

#[test]
fn a_reset_takes_the_new_record_off_the_open_result() {
    let mut player = Player::after("3⏎DRUDD");
    player.assert_sees(&["완벽한 기억 · 신기록"]);
    player.click("기록").click("기록 초기화").click("초기화").press("⎋");
    player.assert_sees(&["완벽한 기억"]);
}

#[test]
fn only_one_length_shows_its_figures_at_a_time() {
    let tooltips = |player: &Player| {
        let labels = player.harness.query_all_by_role(Role::Label).map(|label| name(&label));
        labels.filter(|text| text.contains("칸: ")).collect::<Vec<_>>()
    };
    let mut player = Player::new();
    assert_eq!(tooltips(player.click("기록").press("⇥")), ["3칸: 기록 없음"]);
    let other = player.middle_of("9칸: 기록 없음");
    assert_eq!(tooltips(player.send([Event::PointerMoved(other)])), ["9칸: 기록 없음"]);
}
