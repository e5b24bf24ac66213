//! Fast, held and doubled input, and animation.

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::scripted_player::{CTRL, Player, click, events, held, key_event};
use super::sharing::copy_result;

#[test]
fn twenty_keys_in_one_frame_are_twenty_steps_in_that_frame() {
    let mut player = Player::after("20⏎");
    player.harness.input_mut().events = events("↑D↓U↓D↑DD↑↓↓UDD↑↓↓U↓");
    player.harness.step();
    assert_eq!(player.marks(), "O".repeat(20));
}

#[test]
fn a_burst_of_keys_does_what_the_same_keys_do_at_leisure() {
    for keys in
        ["3⏎↑↑⏎↑↓↓", "3⏎↓↓↓⏎↓ ↓→⏎⏎", "x⏎4⏎UUQ⇥ 5⏎U", "3⏎UDD⇥⇥ ⏎UD", "3⏎UDD✚1↑↑⏎U", "3⏎↓←←⏎↑⇥⇥⏎"]
    {
        let slow = Player::after(keys);
        let mut fast = Player::new();
        fast.rush(keys);
        assert_eq!((fast.names(), fast.focused()), (slow.names(), slow.focused()), "{keys}");
    }
}

#[test]
fn clicks_and_keys_in_one_frame_keep_their_order() {
    let mut player = Player::after("5⏎");
    let [first, third] = ["1번째 위 칸", "3번째 아래 칸"].map(|tile| click(player.middle_of(tile)));
    assert_eq!(player.send([first, events("↓"), third, events("↑")].concat()).marks(), "OOOO");
}

#[test]
fn a_held_arrow_or_letter_is_one_step() {
    for key in ['↓', 'D'] {
        let mut player = Player::after("5⏎↑");
        let mut presses = held(key, 3);
        let release = held(key, 0);
        presses.pop();
        player.send(presses.clone()).send(presses).send(release);
        assert_eq!(player.marks(), "OO", "{key}");
    }
}

#[test]
fn a_held_enter_or_space_does_not_run_on_into_the_next_game() {
    for key in ['⏎', ' '] {
        let mut player = Player::after("3⏎UDD⇥⇥");
        player.send(held(key, 10));
        assert_eq!(player.typed(), "3", "{key:?}");
        assert_eq!(player.press("4").typed(), "4");
    }
}

#[test]
fn a_held_backspace_still_repeats_in_a_field() {
    assert_eq!(Player::after("12345").send(held('⌫', 4)).typed(), "1");
}

#[test]
fn a_key_released_in_another_window_is_not_stuck() {
    let mut player = Player::after("5⏎↑");
    player.send([held('↓', 1).remove(0), Event::WindowFocused(false), Event::WindowFocused(true)]);
    assert_eq!(player.press("↓").marks(), "OOO");
}

#[test]
fn no_input_method_comes_between_the_keys_and_a_field() {
    let player = Player::after("3");
    assert_eq!(player.typed(), "3");
    assert!(player.harness.output().platform_output.ime.is_none());
}

#[test]
fn stray_steps_after_a_fall_are_dropped_and_retry_keeps_the_focus() {
    let mut player = Player::after("5⏎");
    player.rush("↑↑↓↓UD").press("↓↑UD");
    assert_eq!((player.marks(), player.focused()), ("OX".into(), "재시도".into()));
    assert_eq!(player.status(), "2번째 위 칸: X. 처음 가는 칸이라 기억 실수로 치지 않습니다.");
    assert_eq!(player.press("⏎").marks(), "");
}

/// Two clicks at one spot, give or take a few points, with three frames drawn between them.
fn double_click(player: &mut Player, at: Pos2) {
    player.harness.run_steps(20);
    player.harness.input_mut().events.extend(click(at));
    player.harness.run_steps(4);
    player.send(click(at + vec2(8.0, 0.0)));
}

#[test]
fn a_double_click_on_a_tile_is_one_step() {
    for (tile, marks) in [("1번째 위 칸", "O"), ("1번째 아래 칸", "X")] {
        let mut player = Player::after("3⏎");
        let tile = player.middle_of(tile);
        double_click(&mut player, tile);
        assert_eq!(player.marks(), marks);
        assert!(!player.status().starts_with("[ERROR]"));
    }
}

#[test]
fn a_double_click_does_not_press_what_appears_under_it() {
    let start = Player::new().node("길이 줄이기").rect();
    let mut player = Player::after("3⏎UDD");
    let both = player.node("새 게임").rect().intersect(start);
    assert!(both.is_positive());
    player.rush("✚5⏎UDDUD");
    double_click(&mut player, both.center());
    assert_eq!(player.typed(), "5");
    // A click there at leisure does press it.
    assert_eq!(player.click_at(both.center()).typed(), "4");
}

#[test]
fn the_fall_dialog_takes_enter_in_the_very_next_frame() {
    let mut player = Player::after("3⏎");
    for key in ["↓", "⏎", "↑"] {
        player.harness.input_mut().events.extend(events(key));
        player.harness.step();
    }
    assert_eq!(player.marks(), "O");
}

#[test]
fn a_huge_paste_is_refused_whole() {
    let mut player = Player::after("7");
    player.send([Event::Paste(" ".repeat(99_999) + "x")]);
    assert_eq!(player.status(), "[ERROR] 입력이 너무 깁니다. 20000자 이내로 입력해주세요.");
    assert_eq!(player.typed(), "7");

    assert_eq!(
        player.send([Event::Paste(" ".repeat(255))]).status(),
        "3칸부터 20칸까지 길이를 정하고 Enter를 눌러주세요."
    );
    player.press("⏎").assert_sees(&["7칸 다리"]);
}

/// The seconds, on the harness's own clock, for which the window keeps drawing after each key.
fn animation_times(player: &mut Player, keys: &str) -> Vec<f64> {
    let now = |player: &Player| player.harness.ctx.input(|input| input.time);
    let time_of = |key: char| {
        player.harness.input_mut().events = held(key, 1);
        player.harness.step();
        let began = now(player);
        now(player.send([])) - began
    };
    keys.chars().map(time_of).collect()
}

#[test]
fn a_fall_a_step_and_a_win_each_end_in_time_and_can_be_turned_off() {
    let keys = "↓R↑↓↓"; // an untried tile, a retry, a known column, and an untried tile twice
    let times = animation_times(&mut Player::after("3⏎"), keys);
    for (time, limit) in times.into_iter().zip([1.55, 0.2, 0.2, 0.5, 2.7]) {
        // One more frame, of 0.05 s, passes before the harness can tell that all is still.
        assert!(time > 0.7 * limit && time < limit + 0.06, "{time} of {limit}");
    }

    let mut player = Player::after("3⏎");
    player.click("설정").click("움직임 줄이기").press("⎋");
    let times = animation_times(&mut player, keys);
    assert!(times.iter().all(|time| *time < 0.16), "{times:?}");
}

#[test]
fn a_slow_or_drifting_press_is_a_click_unless_it_ends_on_another_target() {
    let mut player = Player::after("5⏎");
    for (from, to, marks) in [
        ("1번째 위 칸", "1번째 아래 칸", ""),
        ("1번째 위 칸", "1번째 위 칸", "O"),
        ("새 게임", "기록", "O"),
    ] {
        let start = player.middle_of(from);
        let end = player.middle_of(to) + vec2(9.0, 3.0);
        player.send(click(start).drain(..2)).harness.run_steps(30);
        player.send([Event::PointerMoved(end)]).send(click(end).pop());
        assert_eq!((player.marks(), player.in_dialog()), (marks.into(), false), "{from} to {to}");
    }
}

#[test]
fn a_quick_click_somewhere_else_is_not_half_of_a_double_click() {
    let mut player = Player::after("3⏎");
    let tile = player.middle_of("1번째 위 칸");
    let start = player.click("새 게임").middle_of("시작");
    assert_eq!(player.send([click(start), click(tile)].concat()).marks(), "O");
}

#[test]
fn a_key_types_its_latin_letter_on_any_layout() {
    let type_on_u = |player: &mut Player, text: &str, modifiers| {
        let key = |pressed| key_event(Key::U, pressed, modifiers);
        player.send([key(true), Event::Text(text.into()), key(false)]);
    };
    for (text, modifiers, latin) in [
        ("Г", Modifiers::SHIFT, "U"),
        ("Г", Modifiers::NONE, "U"), // Caps Lock
        ("ㅕ", Modifiers::SHIFT, "U"),
        ("г", Modifiers::NONE, "u"),
        ("ㅕ", Modifiers::NONE, "u"),
        ("g", Modifiers::NONE, "g"), // Dvorak
    ] {
        let mut field = Player::new();
        let mut game = Player::after("3⏎");
        type_on_u(&mut field, text, modifiers);
        type_on_u(&mut game, text, modifiers);
        assert_eq!((field.typed().as_str(), game.marks() == "O"), (latin, latin == "U"), "{text}");
    }
}

#[test]
fn a_drag_selects_text() {
    let mut player = Player::after("12");
    let field = player.focused_node().rect().shrink(12.0);
    player.send(click(field.left_center()).drain(..2));
    player.send([Event::PointerMoved(field.center())]);
    player
        .send([Event::PointerMoved(field.right_center())])
        .send(click(field.right_center()).pop());
    assert_eq!(player.press("5").typed(), "5");
}

#[test]
fn a_button_takes_no_click_until_it_can_be_seen() {
    for (keys, button) in [("D", "종료"), ("UDD", "새 게임")] {
        let spot = Player::after("3⏎").rush(keys).middle_of(button);
        let mut player = Player::after("3⏎");
        player.freeze(keys, 2).send(click(spot)).assert_sees(&[button]);
        assert!(!player.sees("시작") && player.marks().len() == keys.len());
        let before = player.names();
        assert_ne!(player.click_at(spot).names(), before);
    }
}

#[test]
fn enter_and_space_with_a_modifier_press_nothing() {
    for keys in ["3", "3⇥⇥", "3⏎⇥", "3⏎D→", "3⏎UDD⇥"] {
        let mut player = Player::after(keys);
        let before = player.names();
        for modifiers in [Modifiers::ALT, CTRL] {
            player.shortcut_with(Key::Enter, modifiers).shortcut_with(Key::Space, modifiers);
        }
        assert_eq!(player.names(), before, "{keys}");
    }
}

#[test]
fn on_linux_a_key_pressed_with_super_is_left_to_the_desktop() {
    let super_key = |pressed| vec![key_event(Key::SuperLeft, pressed, Modifiers::NONE)];
    let mut player = Player::after("5⏎");
    assert_eq!(
        player
            .send([super_key(true), events("↓D"), super_key(false), events("↑")].concat())
            .marks(),
        "O"
    );
    // Its release may go to another window.
    player.send(super_key(true)).send([Event::WindowFocused(false), Event::WindowFocused(true)]);
    assert_eq!(player.press("↓").marks(), "OO");
}

#[test]
fn the_language_button_keeps_the_focus_when_its_label_changes() {
    assert_eq!(Player::after("5⏎⇥⇥⇥⇥⇥⇥⏎").focused(), "한국어");
}

/// After Win+V, Windows reports the press of the Windows key and never its release.
#[test]
fn on_windows_a_super_key_that_is_never_released_does_not_stop_the_keyboard() {
    let mut player = Player::after("5⏎");
    player.harness.ctx.set_os(OperatingSystem::Windows);
    player.send([key_event(Key::SuperLeft, true, Modifiers::NONE)]);
    assert_eq!(player.press("↑D").marks(), "OO");
}

#[test]
fn a_super_key_that_is_remapped_to_ctrl_gives_shortcuts() {
    for system in [OperatingSystem::Windows, OperatingSystem::Nix] {
        let mut player = Player::after("5⏎");
        player.harness.ctx.set_os(system);
        player.send([key_event(Key::SuperLeft, true, CTRL)]).press("✚");
        assert_eq!(player.selected_tab(), "기본", "{system:?}");
    }
}

/// Windows repeats a held Ctrl, and the C that follows arrives only as `Event::Copy`.
#[test]
fn a_slow_ctrl_c_copies_the_result() {
    let mut player = Player::after("3⏎UDD");
    player.harness.ctx.set_os(OperatingSystem::Windows);
    player.send(vec![key_event(Key::ControlLeft, true, CTRL); 3]);
    assert!(copy_result(&mut player).ends_with("3SMN-73DY"));
}

#[test]
fn a_slow_tap_on_a_touch_screen_is_a_click() {
    let mut player = Player::after("5⏎");
    let pos = player.middle_of("1번째 위 칸");
    let touch = |phase| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos,
        force: None,
    };
    let mut press = click(pos);
    let release = press.pop().unwrap();
    press.insert(0, touch(TouchPhase::Start));
    player.send(press).harness.run_steps(30);
    assert_eq!(player.marks(), "");
    assert_eq!(player.send([touch(TouchPhase::End), release, Event::PointerGone]).marks(), "O");
}
