//! What a screen reader is told.

use egui::Key;
use egui::accesskit::{Live, Role};
use egui::os::OperatingSystem;
use egui_kittest::kittest::NodeT as _;

use super::player::{Player, name};
use crate::play::StartTab;
use crate::text::Language;

fn enabled_tiles(player: &Player) -> Vec<String> {
    let enabled = player.nodes().into_iter().filter(|node| !node.accesskit_node().is_disabled());
    enabled.map(|node| name(&node)).filter(|name| name.ends_with(" tile")).collect()
}

#[test]
fn only_the_next_column_is_enabled() {
    let mut player = Player::new();
    player.type_text("5");
    assert!(enabled_tiles(&player).is_empty(), "in the preview");
    assert!(!player.sees("Column 1, upper tile"));

    player.press(Key::Enter).play("U");
    assert_eq!(enabled_tiles(&player), ["Column 2, upper tile", "Column 2, lower tile"]);
    player.play("U");
    assert!(enabled_tiles(&player).is_empty(), "after a fall");
    player.play("RUDDUD");
    assert!(enabled_tiles(&player).is_empty(), "after a crossing");
}

#[test]
fn the_window_has_a_name_and_a_language() {
    let mut player = Player::new();
    for (title, language) in [("Bridge Crossing", "en"), ("다리 건너기", "ko")] {
        let window = player.harness.root().accesskit_node();
        assert_eq!(window.label().unwrap(), title);
        assert_eq!(window.data().language(), Some(language));
        player.switch_language();
    }
}

/// Asserts that the focus has this name and description, and that the status line keeps quiet.
#[track_caller]
fn assert_focus_says(player: &Player, name: &str, description: &str) {
    assert_eq!(player.focused(), name);
    assert_eq!(player.spoken(), description);
    assert_eq!(player.status_node().accesskit_node().live(), Live::Off);
}

#[test]
fn the_focus_carries_every_step_error_and_result() {
    let mut player = Player::new();
    player.start_classic(3);
    assert_focus_says(
        &player,
        "3-column bridge",
        "You are at the start of the bridge. You have not tried the next column yet.",
    );

    player.press(Key::ArrowDown);
    assert_focus_says(&player, "Retry", "");
    player.type_text("x");
    assert_focus_says(
        &player,
        "Retry",
        "[ERROR] That character is not a choice. Enter R (retry) or Q (quit).",
    );
    player.press(Key::ArrowRight);
    assert_focus_says(&player, "Quit", "");

    player.play("R");
    assert_focus_says(&player, "3-column bridge. Attempt 2", "");
    player.press(Key::ArrowUp);
    assert_focus_says(
        &player,
        "3-column bridge. Attempt 2",
        "Column 1, upper tile: O. You have not tried the next column yet.",
    );
    player.press_times(Key::ArrowDown, 2);
    assert_focus_says(
        &player,
        "Final result",
        "Column 3, lower tile: O. Perfect memory. New record. Outcome: success. \
         Total attempts: 2. Bridge code: 3SMN-73DY. Enter: One column longer",
    );

    player.new_game().press(Key::Tab).press(Key::Enter);
    assert_focus_says(&player, "Longer bridge", "4");
}

#[test]
fn a_fall_is_told_by_its_dialogs_name() {
    let mut player = Player::new();
    player.start_classic(3);
    for (moves, heading) in [("D", "Bad luck"), ("RD", "A memory slip")] {
        player.play_and_freeze(moves).assert_dialog_says(heading);
        assert_eq!(name(&player.dialog().unwrap()), format!("Column 1, lower tile: X. {heading}"));
        player.wait();
    }
}

#[test]
fn the_same_error_twice_is_a_change_to_the_same_node() {
    let mut player = Player::new();
    let first = player.start_classic(3).type_text("u").focused_node().accesskit_node();
    let first_id = first.id();
    let first_description = first.description().unwrap();

    let second = player.type_text("u").focused_node().accesskit_node();
    let second_description = second.description().unwrap();
    assert_eq!(second.id(), first_id);
    assert_eq!(second_description.trim_end(), first_description.trim_end());
    assert_ne!(second_description, first_description);
}

#[test]
fn on_windows_one_live_label_tells_what_does_not_move_the_focus() {
    let mut player = Player::new();
    player.set_os(OperatingSystem::Windows);
    let label_id = player.status_node().accesskit_node().id();

    let label = player.start_classic(5).status_node().accesskit_node();
    assert_eq!(label.id(), label_id);
    assert_eq!(label.live(), Live::Off);
    assert_ne!(player.spoken(), "");

    for step in ["U", "D"] {
        let label = player.play(step).status_node().accesskit_node();
        assert_eq!(label.id(), label_id);
        assert_eq!(label.live(), Live::Polite);
        assert_eq!(player.spoken(), "");
    }
}

#[test]
fn the_records_give_their_headline_and_closing_them_does_not_repeat_the_result() {
    let mut player = Player::new();
    player.start_classic(3).play("DRUDD").open_records();
    let headline = "Classic. Daily bridges and codes count here too. Games played: 1. Crossings: 1";
    assert!(player.spoken().starts_with(headline));

    player.press(Key::Escape);
    assert_eq!(player.focused(), "Final result");
    assert_eq!(player.spoken(), "Back at the result.");
}

#[test]
fn a_screen_reader_can_press_a_tile() {
    let mut player = Player::new();
    player.start_classic(3).node("Column 1, upper tile").click_accesskit();
    assert_eq!(player.wait().marks(), "O");
}

#[test]
fn the_keyboard_goes_round_an_open_menu_and_never_behind_it() {
    let stops = [
        "Light",
        "Dark",
        "Sound",
        "Volume",
        "Reduce motion",
        "Play with Shift+U, D, R, Q",
        "Zoom out",
        "Zoom in",
        "System",
    ];
    let mut player = Player::new();
    player.start_classic(5).open_settings();
    for key in [Key::Tab, Key::ArrowDown] {
        for stop in stops {
            assert_eq!(player.press(key).focused(), stop, "{key:?}");
        }
    }
    player.press_times(Key::ArrowRight, 2).press_times(Key::ArrowLeft, 2).press(Key::ArrowUp);
    assert_eq!(player.focused(), "Zoom in");
    assert_eq!(player.press(Key::Escape).focused(), "5-column bridge");

    // The mouse still reaches the header.
    player.open_settings().switch_language();
    assert_eq!(player.state().language(), Language::Korean);
    player.assert_sees(&[player.words().settings]);
}

#[test]
fn every_stop_of_the_focus_looks_different() {
    let mut player = Player::new();
    let mut pictures = vec![player.start_classic(20).shapes()];
    // Two tiles, five buttons, and then the bridge again.
    for _ in 0..8 {
        let picture = player.press(Key::Tab).shapes();
        assert!(!pictures.contains(&picture), "{}", player.focused());
        pictures.push(picture);
    }
    assert_eq!(player.focused(), "20-column bridge");
}

#[test]
fn the_bridge_is_always_the_same_node_and_repeats_a_fall_one_frame_later() {
    let id_and_description = |player: &Player| {
        let bridge = player.nodes_with_role(Role::Section)[0].accesskit_node();
        (bridge.id(), bridge.description())
    };
    let mut player = Player::new();
    let (id, _) = id_and_description(&player);

    player.start_classic(8).play_and_freeze("D");
    assert_eq!(id_and_description(&player), (id, None));
    player.advance_frames(1);
    assert_eq!(id_and_description(&player), (id, Some(player.status())));
    player.play("R");
    assert_eq!(id_and_description(&player), (id, None));
}

#[test]
fn on_macos_the_live_label_tells_a_result_too() {
    let mut player = Player::new();
    player.start_classic(3).play("UD").set_os(OperatingSystem::Mac).play("D");
    assert_eq!(player.status_node().accesskit_node().live(), Live::Polite);
    assert!(player.status().contains("Outcome: success. Total attempts: 1"));
}

#[test]
fn a_quit_is_told_with_its_slips_the_whole_path_and_the_code() {
    let mut player = Player::new();
    player.start_classic(5).play("UURUURU");
    assert_eq!(player.spoken(), "Column 1, upper tile: O", "the next column is known");
    assert_eq!(
        player.play("UQ").spoken(),
        "Furthest: 1/5. Outcome: failure. Total attempts: 3. Column 2: Memory slip 2. \
         The safe path: up, down, down, up. down. Bridge code: 3SRJ-G8W5. Enter: New game"
    );
}

#[test]
fn a_tab_is_told_with_its_rule() {
    let mut player = Player::new();
    let rule = player.words().tab_rule;
    assert!(player.spoken().contains(rule(StartTab::Classic)));
    player.open_tab(StartTab::Relay);
    assert!(player.spoken().starts_with("Play together. Decide who is Player 1,"));
    player.open_tab(StartTab::Classic);
    assert_eq!(player.spoken(), "Classic. Choose a length from 3 to 20, then press Enter.");
}

#[test]
fn the_tabs_are_in_a_list_except_where_orca_would_follow_its_selection() {
    let mut player = Player::new();
    for (system, lists) in [(OperatingSystem::Nix, 0), (OperatingSystem::Windows, 1)] {
        player.set_os(system).wait();
        assert_eq!(player.nodes_with_role(Role::Tab).len(), 5);
        assert_eq!(player.nodes_with_role(Role::TabList).len(), lists);
    }
}

#[test]
fn a_resumed_game_is_told_with_its_last_step_unless_the_dialog_tells_that() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    open().start_classic(5).play("DRU");
    assert_eq!(
        open().spoken(),
        "Continuing your game. Column 1, upper tile: O. You have not tried the next column yet."
    );
    open().play("D");
    assert_eq!(open().spoken(), "Continuing your game.");
}

#[test]
fn a_button_says_whether_its_page_is_open_except_on_windows_where_that_would_disable_it() {
    let is_expanded = |player: &Player| player.node("Help").accesskit_node().data().is_expanded();
    let mut player = Player::new();
    assert_eq!(is_expanded(&player), Some(false));
    assert_eq!(is_expanded(player.set_os(OperatingSystem::Windows).wait()), None);
}
