//! What a screen reader is told.

use egui::accesskit::Role;
use egui_kittest::kittest::NodeT as _;

use super::player::{Player, name};

fn enabled_tiles(player: &Player) -> Vec<String> {
    let enabled = player.nodes().into_iter().filter(|node| !node.accesskit_node().is_disabled());
    enabled.map(|node| name(&node)).filter(|name| name.ends_with(" 칸")).collect()
}

#[test]
fn only_the_next_column_is_enabled() {
    assert_eq!(enabled_tiles(&Player::after("5⏎U")), ["2번째 위 칸", "2번째 아래 칸"]);
    for keys in ["5", "5⏎UU", "3⏎UDD"] {
        assert_eq!(enabled_tiles(&Player::after(keys)), [""; 0], "{keys}");
    }
    assert!(!Player::after("5").sees("1번째 위 칸"));
}

#[test]
fn the_window_and_its_dialogs_have_names() {
    let player = Player::after("3⏎D");
    assert_eq!(player.harness.root().accesskit_node().label().unwrap(), "다리 건너기");
    let dialog = player.nodes().into_iter().find(|it| it.accesskit_node().role() == Role::Dialog);
    assert_eq!(name(&dialog.unwrap()), player.words().retry_prompt);
}

#[test]
fn every_step_fall_and_result_is_announced() {
    let mut player = Player::after("3");
    for (key, said) in [
        ("⏎", "3칸 다리 앞에 섰습니다."),
        ("↓", "1번째 아래 칸: X. 떨어졌습니다."),
        ("R", "2번째 시도를 시작합니다."),
        ("↑", "1번째 위 칸: O"),
        ("↓↓", "3번째 아래 칸: O. 다리를 건넜습니다. 2번째 시도에 성공했습니다."),
        ("⇥⏎⏎↓Q", "게임을 종료했습니다. 결과는 실패, 시도는 1회입니다."),
    ] {
        assert_eq!(player.press(key).status(), said);
    }
}

#[test]
fn the_same_error_twice_is_announced_twice() {
    let mut player = Player::after("3⏎u");
    let (text, node) = (player.status(), player.status_node().accesskit_node().id());
    assert_eq!(player.press("u").status(), text);
    assert_ne!(player.status_node().accesskit_node().id(), node);
}

#[test]
fn a_screen_reader_can_press_a_tile() {
    let mut player = Player::after("3⏎");
    player.node("1번째 위 칸").click_accesskit();
    assert_eq!(player.send([]).marks(), "O");
}

#[test]
fn nothing_drawn_or_announced_gives_away_an_unvisited_tile() {
    for keys in ["6", "6⏎", "6⏎U", "6⏎UU", "6⏎UUR"] {
        let [one, other] = ["101111", "100000"].map(|draws| {
            let mut player = Player::with_flags(&["--draws", draws]);
            player.press(keys);
            (player.names(), player.harness.output().shapes.clone())
        });
        assert!(one == other, "{keys}");
    }
}

#[test]
fn the_keyboard_goes_round_an_open_menu_and_never_behind_it() {
    let stops = ["밝게", "어둡게", "움직임 줄이기", "글자 키 사용 (U, D, R, Q)", "시스템"];
    let mut player = Player::after("5⏎");
    player.click("설정");
    for key in ["⇥", "↓", "→"] {
        assert_eq!(stops.map(|_| player.press(key).focused()), stops, "{key}");
    }
    assert_eq!(player.press("↑").focused(), stops[3]);
    assert_eq!(player.press("⎋").focused(), "5칸 다리");
    player.click("설정").click("English").assert_sees(&["Settings"]);
}

#[test]
fn every_stop_of_the_focus_looks_different() {
    let mut player = Player::after("20⏎");
    let mut pictures = vec![player.harness.output().shapes.clone()];
    // Two tiles, four buttons, and then the bridge again.
    for _ in 0..7 {
        let picture = player.press("⇥").harness.output().shapes.clone();
        assert!(!pictures.contains(&picture), "{}", player.focused());
        pictures.push(picture);
    }
    assert_eq!(player.focused(), "20칸 다리");
}
