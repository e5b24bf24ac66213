//! Each tab of the start screen is a form of its own.

use egui::Key;

use super::player::Player;
use crate::play::StartTab;

#[test]
fn each_tab_keeps_its_own_text() {
    let mut player = Player::new();
    player.type_text("15");
    assert_eq!(player.open_tab(StartTab::Magpie).typed(), "4");
    player.type_text("11");
    player.open_tab(StartTab::Relay).tab_to("Enter the length of the bridge.");
    assert_eq!(player.typed(), "8");
    player.type_text("19");

    assert_eq!(player.open_tab(StartTab::Classic).typed(), "15");
    assert_eq!(player.open_tab(StartTab::Magpie).typed(), "11");
    player.open_tab(StartTab::Relay).press(Key::Enter).assert_sees(&["19-column bridge"]);
}

/// Undoes several times, since egui also keeps a step for each change of the selection.
fn undo_everything(player: &mut Player) {
    for _ in 0..5 {
        player.press_ctrl(Key::Z);
    }
}

#[test]
fn undo_brings_back_only_this_tabs_text_and_nothing_from_before_a_game() {
    let mut player = Player::new();
    player.type_text("15");
    undo_everything(player.open_tab(StartTab::Magpie));
    assert_eq!(player.typed(), "4");
    undo_everything(player.open_tab(StartTab::Classic));
    assert_eq!(player.typed(), "8");

    player.press_ctrl(Key::A).type_text("12").press(Key::Enter).new_game();
    undo_everything(&mut player);
    assert_eq!(player.typed(), "12");
}

#[test]
fn the_first_typed_character_clears_what_was_said_about_a_paste() {
    let mut player = Player::new();
    let usual_status = player.open_tab(StartTab::Code).status();
    assert_ne!(player.click("Paste").status(), usual_status);
    assert_eq!(player.type_text("3").status(), usual_status);
    assert_ne!(player.paste(&"ha".repeat(150)).status(), usual_status);
    assert_eq!(player.type_text("S").status(), usual_status);
}

#[test]
fn the_window_opens_on_the_tab_that_was_played_last_and_on_classic_after_a_code() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "100"]);
    assert_eq!(open().open_tab(StartTab::Relay).selected_tab(), "Play together");
    assert_eq!(open().selected_tab(), "Classic", "looking at a tab is not playing it");

    open().open_today().play("D").new_game();
    let mut player = open();
    assert_eq!(player.selected_tab(), "Daily");
    assert_eq!(player.focused(), "Continue");

    player.start_magpie(4).play("UDDU");
    drop(player);
    assert_eq!(open().selected_tab(), "Magpie");

    open().start_code("3SMN-73DY").play("UDD");
    assert_eq!(open().selected_tab(), "Classic");
}

#[test]
fn a_relay_keeps_its_players_through_a_restart_and_leaves_the_classic_length_alone() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "100"]);
    open().play_whole_game(15, "DQ").start_relay(3, 6).play("DQ");

    let mut player = open();
    assert_eq!(player.typed(), "3");
    assert_eq!(player.open_tab(StartTab::Classic).typed(), "15");
}

#[test]
fn an_arrow_in_an_emptied_field_brings_back_that_tabs_own_number() {
    let mut player = Player::new();
    player.open_tab(StartTab::Magpie).press(Key::Backspace).press(Key::ArrowUp);
    assert_eq!(player.typed(), "4");
}
