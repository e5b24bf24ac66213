//! Keyboard layouts, modifiers and the clipboard.

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers};

use super::player::Input::{Play, Press};
use super::player::{CTRL, Player, key_event};
use crate::window::input::{SHORTCUTS, Shortcut};

#[test]
fn no_input_method_comes_between_the_keys_and_a_field() {
    let mut player = Player::new();
    assert_eq!(player.type_text("3").typed(), "3");
    assert!(player.harness.output().platform_output.ime.is_none());
}

#[test]
fn a_huge_paste_is_refused_whole() {
    let mut player = Player::new();
    player.type_text("7").paste(&(" ".repeat(99_999) + "x"));
    assert_eq!(player.status(), "[ERROR] That text is too long. Enter at most 20000 characters.");
    assert_eq!(player.typed(), "7");

    player.paste(&" ".repeat(255));
    assert_eq!(player.status(), "Choose a length from 3 to 20, then press Enter.");
    player.press(Key::Enter).assert_sees(&["7-column bridge"]);
}

#[test]
fn a_key_types_its_latin_letter_on_any_layout() {
    // What the U key types on each layout, and what the game takes it for.
    for (layout, text, modifiers, latin) in [
        ("Russian with Shift", "Г", Modifiers::SHIFT, "U"),
        ("Russian with Caps Lock", "Г", Modifiers::NONE, "U"),
        ("Russian", "г", Modifiers::NONE, "u"),
        ("Korean with Shift", "ㅕ", Modifiers::SHIFT, "U"),
        ("Korean", "ㅕ", Modifiers::NONE, "u"),
        ("Dvorak", "g", Modifiers::NONE, "g"),
    ] {
        let keystroke = [
            key_event(Key::U, true, modifiers),
            Event::Text(text.into()),
            key_event(Key::U, false, modifiers),
        ];
        assert_eq!(Player::new().send(keystroke.clone()).typed(), latin, "{layout}");

        let stepped = Player::new().start_classic(3).send(keystroke).marks() == "O";
        assert_eq!(stepped, latin == "U", "{layout}");
    }
}

#[track_caller]
fn assert_modified_keys_press_nothing(player: &mut Player) {
    let before = player.names();
    for modifiers in [Modifiers::ALT, CTRL] {
        player.press_with(modifiers, Key::Enter).press_with(modifiers, Key::Space);
    }
    assert_eq!(player.names(), before);
}

#[test]
fn enter_and_space_with_a_modifier_press_nothing() {
    let mut player = Player::new();
    assert_modified_keys_press_nothing(player.type_text("3"));
    assert_modified_keys_press_nothing(player.tab_to("Start"));
    assert_modified_keys_press_nothing(player.press(Key::Enter).tab_to("Column 1, upper tile"));
    assert_modified_keys_press_nothing(player.play("D").tab_to("Quit"));
    assert_modified_keys_press_nothing(player.play("RUDD").tab_to("One column longer"));
}

#[test]
fn no_shortcut_works_with_alt() {
    let mut player = Player::new();
    let settings = player.start_classic(5).state().settings();
    let names = player.names();
    for Shortcut { keys, .. } in SHORTCUTS {
        let commands = player.commands_after(keys.logical_key, keys.modifiers | Modifiers::ALT);
        assert_eq!(commands, [], "{keys:?}");
        assert_eq!(player.names(), names, "{keys:?}");
        assert_eq!(player.state().settings(), settings, "{keys:?}");
    }
}

#[test]
fn a_held_arrow_moves_the_focus_only_once() {
    let mut player = Player::new();
    assert_eq!(player.open_today().play("U").hold(Key::ArrowRight, 2).focused(), "Later");
    assert_eq!(player.hold(Key::ArrowLeft, 2).focused(), "Retry");
}

#[test]
fn on_linux_a_key_pressed_with_super_is_left_to_the_desktop() {
    let super_down = key_event(Key::SuperLeft, true, Modifiers::NONE);
    let super_up = key_event(Key::SuperLeft, false, Modifiers::NONE);
    let mut player = Player::new();
    player.start_classic(5);

    // All of this arrives in one frame, and only the last key is a step.
    player.queue([super_down.clone()]);
    player.queue(Press(Key::ArrowDown).events()).queue(Play("D").events());
    player.queue([super_up]);
    assert_eq!(player.press(Key::ArrowUp).marks(), "O");

    // Super's release may go to another window.
    player.send([super_down]).send([Event::WindowFocused(false), Event::WindowFocused(true)]);
    assert_eq!(player.press(Key::ArrowDown).marks(), "OO");
}

/// KDE's Wayland reports nothing of such a drag but that the pointer has left.
#[test]
fn dragging_the_window_with_super_held_does_not_stop_the_keyboard() {
    let mut player = Player::new();
    player.start_classic(5).send([key_event(Key::SuperLeft, true, Modifiers::NONE)]);
    player.send([Event::PointerGone]);
    assert_eq!(player.press(Key::ArrowUp).marks(), "O");
}

#[test]
fn a_key_that_has_been_let_go_has_no_say_over_later_text() {
    let mut player = Player::new();
    player.start_classic(5).press_with(Modifiers::ALT, Key::U);
    // An on-screen keyboard may send text with no key before it.
    assert_eq!(player.send([Event::Text("U".into())]).marks(), "O");
}

#[test]
fn only_a_letters_key_has_its_text_replaced_by_a_latin_letter() {
    // A full-width digit must stay as it is, so that it gets its own error.
    let keystroke = [key_event(Key::Num5, true, Modifiers::NONE), Event::Text("５".into())];
    assert_eq!(Player::new().send(keystroke).typed(), "５");
}

#[test]
fn a_held_zoom_key_repeats() {
    let mut player = Player::new();
    player.send(vec![key_event(Key::Plus, true, CTRL); 3]);
    assert!(player.status().starts_with("Zoom: 130%"));
}

/// After Win+V, Windows reports the press of the Windows key and never its release.
#[test]
fn on_windows_a_super_key_that_is_never_released_does_not_stop_the_keyboard() {
    let mut player = Player::new();
    player.start_classic(5).set_os(OperatingSystem::Windows);
    player.send([key_event(Key::SuperLeft, true, Modifiers::NONE)]);
    assert_eq!(player.press(Key::ArrowUp).play("D").marks(), "OO");
}

#[test]
fn a_super_key_that_is_remapped_to_ctrl_gives_shortcuts() {
    for system in [OperatingSystem::Windows, OperatingSystem::Nix] {
        let mut player = Player::new();
        player.start_classic(5).set_os(system);
        player.send([key_event(Key::SuperLeft, true, CTRL)]).press_ctrl(Key::N);
        assert_eq!(player.selected_tab(), "Classic", "{system:?}");
    }
}

/// Windows repeats a held Ctrl, and the C that follows arrives only as `Event::Copy`.
#[test]
fn a_slow_ctrl_c_copies_the_result() {
    let mut player = Player::new();
    player.start_classic(3).play("UDD").set_os(OperatingSystem::Windows);
    player.send(vec![key_event(Key::ControlLeft, true, CTRL); 3]);
    assert!(player.copy_result().ends_with("3SMN-73DY"));
}
