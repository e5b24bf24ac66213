//! The first screen, and the help.

use egui::os::OperatingSystem;

use super::layout::{assert_fits, in_both_languages};
use super::scripted_player::{Player, click, held};
use crate::play::StartTab;

#[test]
fn one_click_starts_a_first_game() {
    Player::new().click("시작").assert_sees(&["8칸 다리"]);
    Player::new().click("함께하기").click("인원 줄이기").click("시작").assert_sees(&["6칸 다리"]);
}

#[test]
fn buttons_and_arrows_change_a_number_within_its_range_and_leave_it_selected() {
    assert_eq!(
        Player::new().click("길이 늘리기").click("길이 늘리기").click("길이 줄이기").typed(),
        "9"
    );
    for (keys, typed) in [
        ("↑", "9"),
        ("↓↓", "6"),
        ("20↑", "20"),
        ("3↓", "3"),
        ("99↓", "20"),
        ("x↑", "8"),
        ("↑5", "5"),
    ] {
        assert_eq!(Player::after(keys).typed(), typed, "{keys}");
    }
    assert_eq!(Player::new().click("함께하기").press("↑↑↑↑↑").typed(), "8");
    assert_eq!(Player::after("⇥  ").focused(), "길이 늘리기");
    assert_eq!(Player::after("x⏎↑").status(), Player::new().status());
}

#[test]
fn help_opens_over_a_game_and_gives_it_back() {
    let mut player = Player::after("5⏎U❓↓D");
    let page = player.names().concat();
    for part in [
        "길을 기억해 처음부터",
        "3칸부터 20칸까지",
        "행운",
        "연속 성공",
        "발자국",
        "Shift+R / Shift+Q",
        "기억 실수",
        "Ctrl+N",
        "Ctrl+W / Ctrl+Q",
        env!("CARGO_PKG_VERSION"),
        "MIT",
        "Pretendard",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!(player.press("❓").marks(), "O");
    assert!(player.click("도움말").press("⎋✚").in_dialog());
}

#[test]
fn keys_have_their_platforms_names() {
    let mut player = Player::new();
    player.harness.ctx.set_os(OperatingSystem::Mac);
    player.press("❓").assert_sees(&["⌘N", "⌘C", "⌃M", "⌘M", "⌃⌘F"]);
    assert!(!player.names().concat().contains("Ctrl"));
}

#[test]
fn plus_and_minus_repeat_while_held_and_letting_go_adds_nothing() {
    let mut player = Player::after("3");
    let mut press = click(player.middle_of("길이 늘리기"));
    let release = press.pop();
    player.harness.input_mut().events.extend(press);
    assert_eq!(player.freeze("", 6).typed(), "3");
    let held = player.freeze("", 11).typed();
    assert_eq!((held.as_str(), player.send(release).typed()), ("9", held.clone()));
}

#[test]
fn the_paste_button_asks_for_the_clipboard() {
    let mut player = Player::new();
    player.click("다리 코드 입력").press("⇥");
    let commands = player.commands_after(egui::Key::Enter, egui::Modifiers::NONE);
    assert_eq!(commands, [egui::ViewportCommand::RequestPaste]);
    assert_eq!(player.focused(), "다리 코드를 입력해주세요.");
}

#[test]
fn a_tab_only_shows_its_form_and_enter_starts_its_game() {
    for (tab, typed, bridge) in [
        (StartTab::Classic, "", "8칸 다리"),
        (StartTab::Daily, "", "12칸 다리"),
        (StartTab::Magpie, "", "4칸 다리"),
        (StartTab::Relay, "3", "6칸 다리"),
        (StartTab::Code, "3SMN-73DY", "3칸 다리"),
    ] {
        let mut player = Player::new();
        let name = |tab| (Player::new().words().tab_name)(tab);
        assert_eq!(player.tab(tab).tab(tab).selected_tab(), name(tab));
        player.rush(typed).rush("⏎").assert_sees(&[bridge]);
        let back = if tab == StartTab::Code { StartTab::Classic } else { tab };
        assert_eq!(player.press("✚").selected_tab(), name(back));
    }
}

#[test]
fn enter_on_another_tab_shows_it_and_on_the_selected_one_starts_its_game() {
    let mut player = Player::new();
    player.node("기본").focus();
    player.send([]).press("→→⏎");
    assert_eq!((player.selected_tab(), player.typed()), ("까치 따라가기".into(), "4".into()));
    player.press("5").node("까치 따라가기").focus();
    player.send([]).press("⏎").assert_sees(&["5칸 다리"]);
}

#[test]
fn every_tab_fits_the_smallest_window_once_today_is_done() {
    in_both_languages(|player| {
        player.open_today().rush("UQ✚");
        for &tab in StartTab::ALL {
            assert_fits(player.tab(tab));
        }
    });
}

#[test]
fn a_result_takes_enter_after_a_second_in_view_but_never_a_held_one() {
    let mut player = Player::after("3⏎UD");
    // The card comes into view 0.46 s after this step, and a frame is 0.05 s.
    player.freeze("D", 27).freeze("⏎", 2).assert_sees(&["최종 게임 결과"]);
    player.freeze("⏎", 0).assert_sees(&["4칸 다리"]);

    let mut enter = held('⏎', 1);
    let release = enter.pop();
    player.rush("D→").send(enter.clone()).harness.run_steps(40);
    player.send(enter).send(release).assert_sees(&["게임 성공 여부: 실패"]);
    assert_eq!(player.press("⏎").selected_tab(), "기본");
}
