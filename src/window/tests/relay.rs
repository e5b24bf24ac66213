//! A group at one screen.

use egui::Shape;
use tempfile::tempdir;

use super::layout::{assert_fits, in_both_languages};
use super::paint::{hood, palette};
use super::scripted_player::Player;
use crate::play::{Offer, StartTab};
use crate::rules::Length;
use crate::window::theme::Outfit;

/// The shuffled order, as it stands above the bridge.
fn order(player: &Player) -> Vec<String> {
    let banner = player.names().into_iter().find(|name| name.starts_with("순서: ")).unwrap();
    banner["순서: ".len()..].split(", ").map(str::to_owned).collect()
}

fn relay(keys: &str) -> Player {
    let mut player = Player::new();
    player.click("함께하기").press(keys);
    player
}

#[test]
fn the_turn_goes_round_and_whoever_crosses_wins() {
    let mut player = relay("3⏎");
    let order = order(&player);
    assert!(player.status().ends_with(&format!("순서: {}", order.join(", "))));
    for number in order.iter().cycle().take(4) {
        let turn = format!("{number}번 플레이어 차례입니다");
        assert!(player.sees(&turn) && player.status().contains(&format!("{turn}.")));
        let next = order.iter().cycle().skip_while(|other| *other != number).nth(1).unwrap();
        player.press("D").assert_sees(&[&format!("다음은 {next}번 플레이어 차례입니다")]);
        assert_eq!(self::order(&player), order);
        assert_eq!(player.focused(), "다음 차례");
        player.press("R");
    }
    let winner = format!("승자: {}번 플레이어", order[1]);
    player.rush("UDDUDD").assert_sees(&[&winner]);
    assert!(player.spoken().contains(&winner) && !player.names().concat().contains("기억 실수:"));
    assert!(
        player.node(&winner).rect().bottom() < player.node("게임 성공 여부: 성공").rect().top()
    );
    assert!(player.records().is_empty());
}

#[test]
fn quitting_leaves_no_winner_and_no_tags_and_a_new_game_is_the_same_group() {
    let mut player = relay("2⏎DRDQ");
    player.assert_sees(&["게임 성공 여부: 실패", "승자 없음"]);
    assert!(!player.names().concat().contains("기억 실수"));
    assert_eq!(player.click("새 게임").typed(), "2");
    assert_eq!(order(player.press("⏎")).len(), 2);
}

#[test]
fn the_players_are_checked_like_a_length() {
    let mut player = relay("9⏎");
    assert_eq!(
        player.status(),
        "[ERROR] 인원은 2부터 8 사이의 숫자여야 합니다. 더 많으면 팀을 나눠주세요."
    );
    assert_eq!((player.focused(), player.typed()), ("인원".into(), "9".into()));
    assert!(player.press("2⇥⇥⇥21⏎").status().contains("다리 길이는"));
    assert_eq!(player.typed(), "21");
}

#[test]
fn the_suggested_length_gives_way_to_a_typed_one() {
    relay("⏎").assert_sees(&["8칸 다리"]);
    relay("⇥↑←⏎").assert_sees(&["10칸 다리"]); // ↑ on the players' + adds a player
    relay("4⇥⇥⇥5⏎").assert_sees(&["5칸 다리"]);
}

#[test]
fn a_rematch_or_one_column_longer_is_another_relay_for_the_same_group() {
    let mut player = relay("2⏎DQ");
    player.click("한 판 더").assert_sees(&["4칸 다리", "1차 시도"]);
    player.rush("UDDU");
    player.click("한 칸 더 길게").assert_sees(&["5칸 다리"]);
    assert_eq!(order(&player).len(), 2);
}

#[test]
fn a_relay_resumes_with_its_order_and_turn() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    let before = order(open().click("함께하기").press("8⏎DRU"));
    let mut player = open();
    assert_eq!(order(&player), before);
    let turn = format!("{}번 플레이어 차례입니다", before[1]);
    player.assert_sees(&[&turn]);
    assert_eq!(player.status(), format!("하던 게임을 이어서 합니다. 1번째 위 칸: O. {turn}."));
    assert_eq!(player.press("DQ✚").typed(), "8");
}

#[test]
fn a_relay_of_eight_fits_the_smallest_window() {
    in_both_languages(|player| {
        let words = player.words();
        player.tab(StartTab::Relay);
        for keys in ["3.5⏎", "8", "⏎", &"DR".repeat(120), "D", "RUDDUDDUDDUDDUDDU"] {
            assert_fits(player.rush(keys));
        }
        player
            .click((words.offer)(Offer::Longer(Length::MAX)))
            .click(words.settings)
            .click(words.letter_keys);
        assert_fits(player.press("⎋↓"));
    });
}

#[test]
fn a_fall_says_who_fell_and_who_is_next_and_the_ring_follows_the_turn() {
    let ringed = |player: &Player| {
        let shapes = player.shapes();
        let is_ring = |shape: &Shape| matches!(shape, Shape::Circle(ring) if ring.stroke.color == palette(player).highlight);
        let (_, ring) = shapes.iter().find(|(shape, _)| is_ring(shape)).unwrap();
        let number = shapes.iter().find_map(|(shape, bounds)| match shape {
            Shape::Text(text) if ring.contains_rect(*bounds) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        number.unwrap()
    };
    let mut player = relay("3⏎");
    let order = order(&player);
    assert_eq!(ringed(&player), order[0]);
    assert_eq!(ringed(player.press("DR")), order[1]);
    assert_eq!(ringed(player.press("D")), order[2]);

    let fell = format!("{}번 플레이어가 떨어졌습니다", order[1]);
    let next = format!("다음은 {}번 플레이어 차례입니다", order[2]);
    player.assert_sees(&[&fell, &next]);
    assert_eq!(player.status(), format!("1번째 아래 칸: X. {fell}. {next}."));
    assert!(!player.sees(player.words().retry_prompt));
    assert_eq!(ringed(player.press("RUDDUDD")), order[2]);
}

#[test]
fn a_screen_reader_hears_each_turn_in_the_bridges_name() {
    let mut player = relay("3⏎");
    let second = order(&player).swap_remove(1);
    assert_eq!(
        player.press("DR").focused(),
        format!("6칸 다리. 2차 시도. {second}번 플레이어 차례입니다")
    );
}

#[test]
fn the_fall_dialog_shows_each_player_beside_their_own_sentence() {
    let mut player = relay("3⏎");
    let order = order(&player);
    player.press("D");
    let fell = format!("{}번 플레이어가 떨어졌습니다", order[0]);
    let next = format!("다음은 {}번 플레이어 차례입니다", order[1]);
    for (number, sentence) in [(&order[0], fell), (&order[1], next)] {
        let hood = hood(&player, Outfit::coat(number.parse().ok())).unwrap();
        let distance = player.node(&sentence).rect().left_center().distance(hood);
        assert!(distance < 40.0, "{sentence} is {distance} away");
    }
}
