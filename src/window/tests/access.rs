//! What a screen reader is told.

use egui::accesskit::{Live, Role};
use egui::os::OperatingSystem;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::scripted_player::{Player, name};
use crate::play::StartTab;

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
fn the_window_has_a_name_and_a_language() {
    let mut player = Player::new();
    for (title, tag, switch) in
        [("다리 건너기", "ko", "English"), ("Bridge Crossing", "en", "한국어")]
    {
        let window = player.harness.root().accesskit_node();
        assert_eq!(
            (window.label().unwrap().as_str(), window.data().language()),
            (title, Some(tag))
        );
        player.click(switch);
    }
}

#[test]
fn the_focus_carries_every_step_error_and_result() {
    let mut player = Player::after("3");
    for (keys, focused, said) in [
        ("⏎", "3칸 다리", "다리 앞에 섰습니다. 다음은 처음 가는 칸입니다."),
        ("↓", "재시도", ""),
        (
            "x",
            "재시도",
            "[ERROR] 선택할 수 없는 문자입니다. R(재시도) 또는 Q(종료)를 입력해주세요.",
        ),
        ("→", "종료", ""),
        ("R", "3칸 다리. 2차 시도", ""),
        ("↑", "3칸 다리. 2차 시도", "1번째 위 칸: O. 다음은 처음 가는 칸입니다."),
        (
            "↓↓",
            "최종 게임 결과",
            "3번째 아래 칸: O. 게임 성공 여부: 성공. 총 시도한 횟수: 2. 완벽한 기억. 신기록. 다리 코드: 3SMN-73DY. Enter: 한 칸 더 길게",
        ),
        ("✚⇥⏎", "길이 늘리기", "4"),
    ] {
        assert_eq!(
            (player.press(keys).focused().as_str(), player.spoken().as_str()),
            (focused, said)
        );
        assert_eq!(player.status_node().accesskit_node().live(), Live::Off);
    }
}

#[test]
fn a_fall_is_told_by_its_dialogs_name() {
    let mut player = Player::after("3⏎");
    for (keys, heading) in [("D", "운이 나빴습니다"), ("RD", "기억 실수입니다")] {
        player.freeze(keys, 0).assert_sees(&[heading]);
        assert_eq!(name(&player.dialog().unwrap()), format!("1번째 아래 칸: X. {heading}"));
        player.send([]);
    }
}

#[test]
fn the_same_error_twice_is_a_change_to_the_same_node() {
    let mut player = Player::after("3⏎");
    let [first, second] = ["u", "u"].map(|key| {
        let node = player.press(key).focused_node().accesskit_node();
        (node.id(), node.description().unwrap())
    });
    assert_eq!((first.0, first.1.trim_end()), (second.0, second.1.trim_end()));
    assert_ne!(first.1, second.1);
}

#[test]
fn on_other_systems_one_live_label_tells_what_does_not_move_the_focus() {
    let mut player = Player::after("5");
    player.harness.ctx.set_os(OperatingSystem::Windows);
    let label = player.status_node().accesskit_node().id();
    for (key, by_focus, live) in
        [("⏎", true, Live::Off), ("U", false, Live::Polite), ("D", false, Live::Polite)]
    {
        let node = player.press(key).status_node().accesskit_node();
        assert_eq!((node.id(), node.live()), (label, live));
        assert_eq!(!player.spoken().is_empty(), by_focus);
    }
}

#[test]
fn the_records_give_their_headline_and_closing_them_does_not_repeat_the_result() {
    let mut player = Player::after("3⏎DRUDD");
    assert!(
        player
            .click("기록")
            .spoken()
            .starts_with("기본. 도전 횟수: 1. 성공 횟수: 1. 기억 정확도: 100%")
    );
    assert_eq!(player.press("⎋").focused(), "최종 게임 결과");
    assert_eq!(player.spoken(), "결과 화면으로 돌아왔습니다.");
}

#[test]
fn a_screen_reader_can_press_a_tile() {
    let mut player = Player::after("3⏎");
    player.node("1번째 위 칸").click_accesskit();
    assert_eq!(player.send([]).marks(), "O");
}

#[test]
fn the_keyboard_goes_round_an_open_menu_and_never_behind_it() {
    let stops = [
        "밝게",
        "어둡게",
        "소리",
        "음량",
        "움직임 줄이기",
        "문자 키 (U, D, R, Q)",
        "축소",
        "확대",
        "시스템",
    ];
    let mut player = Player::after("5⏎");
    player.click("설정");
    for key in ["⇥", "↓"] {
        assert_eq!(stops.map(|_| player.press(key).focused()), stops, "{key}");
    }
    assert_eq!(player.press("→→←←↑").focused(), "확대");
    assert_eq!(player.press("⎋").focused(), "5칸 다리");
    player.click("설정").click("English").assert_sees(&["Settings"]);
}

#[test]
fn every_stop_of_the_focus_looks_different() {
    let mut player = Player::after("20⏎");
    let mut pictures = vec![player.harness.output().shapes.clone()];
    // Two tiles, five buttons, and then the bridge again.
    for _ in 0..8 {
        let picture = player.press("⇥").harness.output().shapes.clone();
        assert!(!pictures.contains(&picture), "{}", player.focused());
        pictures.push(picture);
    }
    assert_eq!(player.focused(), "20칸 다리");
}

#[test]
fn the_bridge_is_always_the_same_node_and_repeats_a_fall_one_frame_later() {
    let bridge = |player: &Player| {
        let node = player.harness.get_all_by_role(Role::Section).next().unwrap().accesskit_node();
        (node.id(), node.description())
    };
    let mut player = Player::new();
    let (id, _) = bridge(&player);
    assert_eq!(bridge(player.press("⏎").freeze("D", 0)), (id, None));
    assert_eq!(bridge(player.freeze("", 0)), (id, Some(player.status())));
    assert_eq!(bridge(player.press("R")), (id, None));
}

#[test]
fn on_macos_the_live_label_tells_a_result_too() {
    let mut player = Player::after("3⏎UD");
    player.harness.ctx.set_os(OperatingSystem::Mac);
    assert_eq!(player.press("D").status_node().accesskit_node().live(), Live::Polite);
    assert!(player.status().contains("게임 성공 여부: 성공. 총 시도한 횟수: 1"));
}

#[test]
fn a_quit_is_told_with_its_slips_the_whole_path_and_the_code() {
    let mut player = Player::after("5⏎UURUURU");
    assert_eq!(player.spoken(), "1번째 위 칸: O", "the next column is known");
    assert_eq!(
        player.press("UQ").spoken(),
        "게임 성공 여부: 실패. 총 시도한 횟수: 3. 기억 실수: 2. 2번째: 기억 실수 2. \
         안전한 길: 위, 아래, 아래, 위. 아래. 다리 코드: 3SRJ-G8W5. Enter: 새 게임"
    );
}

#[test]
fn a_tab_is_told_with_its_rule_and_the_help_is_read_out() {
    let mut player = Player::new();
    let words = player.words();
    assert!(player.spoken().contains((words.tab_rule)(StartTab::Classic)));
    assert!(player.tab(StartTab::Relay).spoken().starts_with("함께하기. 몇 번을"));
    assert_eq!(
        player.tab(StartTab::Classic).spoken(),
        "기본. 3칸부터 20칸까지 길이를 정하고 Enter를 눌러주세요."
    );
    let help = player.press("❓").spoken();
    assert!(help.contains((words.tab_rule)(StartTab::Code)) && help.contains("연속 성공: "));
}

#[test]
fn the_tabs_are_in_a_list_except_where_orca_would_follow_its_selection() {
    let mut player = Player::new();
    for (system, lists) in [(OperatingSystem::Nix, 0), (OperatingSystem::Windows, 1)] {
        player.harness.ctx.set_os(system);
        let count = |player: &Player, role| player.harness.query_all_by_role(role).count();
        assert_eq!((count(player.send([]), Role::Tab), count(&player, Role::TabList)), (5, lists));
    }
}

#[test]
fn a_resumed_game_is_told_with_its_last_step_unless_the_dialog_tells_that() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    open().press("5⏎DRU");
    assert_eq!(
        open().spoken(),
        "하던 게임을 이어서 합니다. 1번째 위 칸: O. 다음은 처음 가는 칸입니다."
    );
    open().press("D");
    assert_eq!(open().spoken(), "하던 게임을 이어서 합니다.");
}
