//! Playing a bridge from its code: typed, pasted, or given with `--code`.

use std::path::Path;

use egui::Key;
use tempfile::tempdir;

use super::player::Player;
use crate::play::StartTab;
use crate::window::state::form::Field;

/// The code of the bridge `UDD`.
const CODE: &str = "3SMN-73DY";

fn open_with_code(folder: &Path) -> Player {
    Player::open(folder, &["--code", CODE])
}

#[test]
fn a_refused_code_stays_in_its_field_and_escape_returns_to_the_length() {
    let mut player = Player::with_flags(&["--draws", "0"]);
    player.type_text("7").start_code("2bcd-efgh");
    assert!(player.status().starts_with("[ERROR] The code is mistyped."));
    assert_eq!(player.typed(), "2bcd-efgh");
    assert_eq!(player.press(Key::Escape).typed(), "7");

    player.start_code(&CODE.to_lowercase()).play("UDD").assert_sees(&["Outcome: success"]);
}

#[test]
fn the_code_flag_asks_before_it_replaces_a_game() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "1"]).start_classic(5).play("UD");

    assert_eq!(open_with_code(folder.path()).focused(), "Cancel");
    // Moves do nothing behind the question, and Escape returns to the fall.
    assert_eq!(open_with_code(folder.path()).play("UR").press(Key::Escape).focused(), "Retry");

    let mut player = open_with_code(folder.path());
    player.click("Leave game").play("UDD").assert_sees(&["Outcome: success"]);
    assert_eq!(player.records().played(), 2);
    drop(player);

    open_with_code(folder.path()).assert_sees(&["Practice", "Attempt 1", "0 / 3"]);
}

#[test]
fn the_code_flag_resumes_the_game_that_it_began() {
    let folder = tempdir().unwrap();
    open_with_code(folder.path()).play("U");
    assert_eq!(open_with_code(folder.path()).play("D").marks(), "OO");
}

#[test]
fn the_code_flag_tells_apart_two_bridges_of_the_same_length() {
    let folder = tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "1"]).start_classic(3).play("U");

    let mut player = open_with_code(folder.path());
    assert_eq!(player.focused(), "Cancel");
    player.press(Key::ArrowRight).press(Key::Enter);
    assert_eq!(player.play("UDD").marks(), "OOO");
}

#[test]
fn the_code_flag_asks_before_it_replaces_another_mode_on_the_same_bridge() {
    let with_magpie = tempdir().unwrap();
    Player::open(with_magpie.path(), &["--draws", "100"]).start_magpie(3).play("U");
    let with_relay = tempdir().unwrap();
    Player::open(with_relay.path(), &["--draws", "100"]).start_relay(4, 3).play("U");

    for (mode, folder) in [("magpie", with_magpie), ("relay", with_relay)] {
        let mut player = open_with_code(folder.path());
        assert_eq!(player.focused(), "Cancel", "{mode}");
        player.click("Leave game").play("D").assert_dialog_says("Bad luck");
    }
}

#[test]
fn practice_blames_the_player_only_once_a_result_has_shown_the_path() {
    let folder = tempdir().unwrap();
    open_with_code(folder.path()).play("U").abandon_game();
    open_with_code(folder.path()).play("U");

    let mut player = Player::open(folder.path(), &[]);
    player.play("U").assert_sees(&["Practice"]);
    player.assert_dialog_says("Bad luck");
    player.play("RUU").assert_dialog_says("A memory slip");
    assert_eq!(player.play("Q").records().played(), 1);
    drop(player);

    let mut player = open_with_code(folder.path());
    player.play("UDU").assert_sees(&["Practice"]);
    player.assert_dialog_says("A memory slip");
}

/// Pastes `text`, then a message with no code in it, and plays the bridge that is in the form.
#[track_caller]
fn assert_paste_fills_the_code_form(player: &mut Player, text: &str) {
    player.paste(text);
    assert_eq!(player.focused(), "Enter the bridge code.");
    assert_eq!(player.typed(), CODE);

    player.paste(&"ha".repeat(150));
    assert!(player.status().starts_with("[ERROR] There is no bridge code in that text."));
    player.press(Key::Enter).play("UDD").assert_sees(&["Outcome: success"]);
}

#[test]
fn a_code_pasted_anywhere_on_the_start_screen_fills_the_code_form() {
    let small_talk = "Try this one! ".repeat(500);
    let chat = format!("{small_talk}\nBridge code: {CODE}\n{small_talk}");
    assert_paste_fills_the_code_form(&mut Player::new(), "3smn-73dy");
    assert_paste_fills_the_code_form(Player::new().type_text("12"), &chat);
    assert_paste_fills_the_code_form(Player::new().press(Key::Tab), &chat);

    // This has more bytes than the limit on a message, but fewer characters.
    let small_talk = "오늘 저녁에 이거 해보자 ".repeat(500);
    let korean_chat = format!("{small_talk}\n다리 코드: {CODE}\n{small_talk}");
    assert_paste_fills_the_code_form(Player::new().open_tab(StartTab::Relay), &korean_chat);
}

#[test]
fn a_paste_without_a_code_is_a_length_or_else_is_refused() {
    assert_eq!(Player::new().paste("12").typed(), "12");
    let fills_the_field = format!("{:>width$}", 12, width = Field::LIMIT);
    assert_eq!(Player::new().paste(&fills_the_field).typed(), fills_the_field);

    let status = Player::new().paste(&"x ".repeat(150)).status();
    assert!(status.contains("neither a length nor a bridge code"), "{status}");
}

#[test]
fn once_a_good_code_is_pasted_or_typed_the_status_line_stops_asking_for_one() {
    let is_good = "That code is good. Press Enter to open its bridge.";
    let mut player = Player::new();
    assert_eq!(player.paste("Bridge code: 3SMN-73DY").status(), is_good);
    assert_eq!(player.type_text("3SMN-73D").status(), player.words().type_code);
    assert_eq!(player.type_text("Y").status(), is_good);
}
