//! Each tab of the start screen is a form of its own.

use egui::{Event, Key, Modifiers};

use super::scripted_player::{CTRL, Player};
use crate::play::StartTab;

#[test]
fn each_tab_keeps_its_own_text() {
    let mut player = Player::after("15");
    assert_eq!(player.tab(StartTab::Magpie).typed(), "4");
    player.press("11").tab(StartTab::Relay).press("⇥⇥⇥");
    assert_eq!(player.typed(), "8");
    player.press("19");
    assert_eq!(player.tab(StartTab::Classic).typed(), "15");
    assert_eq!(player.tab(StartTab::Magpie).typed(), "11");
    player.tab(StartTab::Relay).press("⏎").assert_sees(&["19칸 다리"]);
}

#[test]
fn undo_brings_back_only_this_tabs_text_and_nothing_from_before_a_game() {
    // egui also keeps a step to undo for each change of the selection.
    let undo_all = |player: &mut Player| {
        for _ in 0..5 {
            player.shortcut(Key::Z);
        }
        player.typed()
    };
    let mut player = Player::after("15");
    assert_eq!(undo_all(player.tab(StartTab::Magpie)), "4");
    assert_eq!(undo_all(player.tab(StartTab::Classic)), "8");
    assert_eq!(undo_all(player.shortcut(Key::A).press("12⏎✚")), "12");
}

#[test]
fn ctrl_tab_goes_round_the_tabs_in_both_directions_from_inside_a_field() {
    let mut player = Player::after("15");
    for tab in ["오늘의 다리", "까치 따라가기", "함께하기", "다리 코드 입력", "기본"]
    {
        assert_eq!(player.shortcut(Key::Tab).selected_tab(), tab);
    }
    assert_eq!(player.typed(), "15");
    for tab in ["다리 코드 입력", "함께하기"] {
        assert_eq!(player.shortcut_with(Key::Tab, CTRL | Modifiers::SHIFT).selected_tab(), tab);
    }
    player.press("❓").assert_sees(&["Ctrl+Tab / Ctrl+Shift+Tab"]);
}

#[test]
fn ctrl_tab_does_nothing_away_from_the_start_screen() {
    for keys in ["5⏎U", "❓"] {
        let mut player = Player::after(keys);
        let before = player.names();
        assert_eq!(player.shortcut(Key::Tab).names(), before, "{keys}");
    }
}

#[test]
fn the_first_typed_character_clears_what_was_said_about_a_paste() {
    let mut player = Player::new();
    let ready = player.tab(StartTab::Code).status();
    assert_ne!(player.click("붙여넣기").status(), ready);
    assert_eq!(player.press("3").status(), ready);
    assert_ne!(player.send([Event::Paste("ㅋ".repeat(300))]).status(), ready);
    assert_eq!(player.press("S").status(), ready);
}
