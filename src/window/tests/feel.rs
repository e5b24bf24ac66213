//! Fast and held keys, and how long animations last.

use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Enter, Space, Tab};
use egui::{Event, Key};

use super::player::Input::{ClickAt, Ctrl, Play, Press, Type};
use super::player::{Input, Player, key_down, key_up};

#[test]
fn twenty_keys_in_one_frame_are_twenty_steps_in_that_frame() {
    let mut player = Player::new();
    player.start_classic(20);
    // Letters and arrows take turns along the safe path.
    let letters_first = [Key::U, ArrowDown, Key::D];
    let arrows_first = [ArrowUp, Key::D, ArrowDown];
    for key in [arrows_first, letters_first].concat().into_iter().cycle().take(20) {
        player.queue(Press(key).events());
    }
    assert_eq!(player.advance_frames(1).marks(), "O".repeat(20));
}

/// Gives the parts of one journey to a slow player and to a fast one, and compares their windows.
/// Both must end with `ending` in view.
#[track_caller]
fn assert_speed_makes_no_difference(parts: &[&[Input<'_>]], ending: &str) {
    let inputs = parts.concat();
    let mut slow = Player::new();
    let mut fast = Player::new();
    slow.one_at_a_time(&inputs).assert_sees(&[ending]);
    fast.in_one_frame(&inputs);
    assert_eq!(fast.names(), slow.names());
    assert_eq!(fast.focused(), slow.focused());
}

#[test]
fn a_burst_of_keys_does_what_the_same_keys_do_at_leisure() {
    let start = &[Type("3"), Press(Enter)];
    let step_up = &[Press(ArrowUp)];
    let step_down = &[Press(ArrowDown)];
    let cross = &[Play("UDD")];
    let retry = &[Press(Enter)];
    assert_speed_makes_no_difference(
        &[start, step_up, step_up, retry, step_up, step_down, step_down],
        "Outcome: success",
    );

    let fall_and_overrun = &[Press(ArrowDown); 3];
    let retry_with_space = &[Press(Space)];
    let quit_with_two_enters = &[Press(ArrowRight), Press(Enter), Press(Enter)];
    assert_speed_makes_no_difference(
        &[
            start,
            fall_and_overrun,
            retry,
            step_down,
            retry_with_space,
            step_down,
            quit_with_two_enters,
        ],
        "Outcome: failure",
    );

    let bad_length = &[Type("x"), Press(Enter)];
    let lose_a_game = &[Type("4"), Press(Enter), Play("UUQ")];
    let press_new_game = &[Press(Tab), Press(Space)];
    let begin_another = &[Type("5"), Press(Enter), Play("U")];
    assert_speed_makes_no_difference(
        &[bad_length, lose_a_game, press_new_game, begin_another],
        "1 / 5",
    );

    let tab_to_new_game = &[Press(Tab); 4];
    let press_it = &[Press(Space)];
    let begin_same_length = &[Press(Enter), Play("UD")];
    assert_speed_makes_no_difference(
        &[start, cross, tab_to_new_game, press_it, begin_same_length],
        "2 / 3",
    );

    let new_game = &[Ctrl(Key::N)];
    let raise_the_length = &[Type("1"), Press(ArrowUp), Press(ArrowUp)];
    let begin = &[Press(Enter), Play("U")];
    assert_speed_makes_no_difference(&[start, cross, new_game, raise_the_length, begin], "1 / 4");

    let go_round_to_retry = &[Press(ArrowLeft), Press(ArrowLeft), Press(Enter)];
    let press_lower_tile = &[Press(Tab), Press(Tab), Press(Enter)];
    assert_speed_makes_no_difference(
        &[start, step_down, go_round_to_retry, step_up, press_lower_tile],
        "2 / 3",
    );
}

#[test]
fn clicks_and_keys_in_one_frame_keep_their_order() {
    let mut player = Player::new();
    player.start_classic(5);
    let first = player.middle_of("Column 1, upper tile");
    let third = player.middle_of("Column 3, lower tile");
    player.in_one_frame(&[ClickAt(first), Press(ArrowDown), ClickAt(third), Press(ArrowUp)]);
    assert_eq!(player.marks(), "OOOO");
}

#[test]
fn a_held_arrow_or_letter_is_one_step() {
    for key in [ArrowDown, Key::D] {
        let mut player = Player::new();
        player.start_classic(5).play("U");
        // The key repeats within a frame, and again in a later one.
        let repeats = [key_down(key), key_down(key), key_down(key)].concat();
        player.send(repeats.clone()).send(repeats).send(key_up(key));
        assert_eq!(player.marks(), "OO", "{key:?}");
    }
}

#[test]
fn a_held_enter_or_space_does_not_run_on_into_the_next_game() {
    for key in [Enter, Space] {
        let mut player = Player::new();
        player.start_classic(3).play("UDD").tab_to("New game").hold(key, 10);
        assert_eq!(player.typed(), "3", "{key:?} must stop at the form, with its last length");
        assert_eq!(player.type_text("4").typed(), "4", "that length must still be selected");
    }
}

#[test]
fn a_held_backspace_still_repeats_in_a_field() {
    assert_eq!(Player::new().type_text("12345").hold(Backspace, 4).typed(), "1");
}

#[test]
fn a_key_released_in_another_window_is_not_stuck() {
    let mut player = Player::new();
    player.start_classic(5).play("U");
    player.queue(key_down(ArrowDown));
    player.send([Event::WindowFocused(false), Event::WindowFocused(true)]);
    assert_eq!(player.press(ArrowDown).marks(), "OOO");
}

#[test]
fn stray_steps_after_a_fall_are_dropped_and_retry_keeps_the_focus() {
    let mut player = Player::new();
    player.start_classic(5);
    let fall = [Press(ArrowUp), Press(ArrowUp)];
    let stray_steps = [Press(ArrowDown), Press(ArrowDown), Play("UD")];
    player.in_one_frame(&[fall.as_slice(), &stray_steps].concat());
    player.press(ArrowDown).press(ArrowUp).play_slowly("UD");

    assert_eq!(player.marks(), "OX");
    assert_eq!(player.focused(), "Retry");
    assert_eq!(
        player.status(),
        "Column 2, upper tile: X. You had to guess, so this is not a memory slip."
    );
    assert_eq!(player.press(Enter).marks(), "");
}

#[test]
fn the_fall_dialog_takes_enter_in_the_very_next_frame() {
    let mut player = Player::new();
    player.start_classic(3);
    player.press_and_freeze(ArrowDown).press_and_freeze(Enter).press_and_freeze(ArrowUp);
    assert_eq!(player.marks(), "O");
}

/// The seconds, on the window's own clock, for which it keeps drawing after a key.
fn animation_time(player: &mut Player, key: Key) -> f64 {
    let began = player.press_and_freeze(key).now();
    player.wait().now() - began
}

#[test]
fn a_fall_a_step_and_a_win_each_end_in_time_and_can_be_turned_off() {
    let animations = [
        ("a fall", ArrowDown, 1.55),
        ("a retry", Key::R, 0.2),
        ("a step in a known column", ArrowUp, 0.2),
        ("a step in an untried column", ArrowDown, 0.5),
        ("a win", ArrowDown, 2.7),
    ];
    // A frame lasts 0.05 s, and one more passes before the harness can tell that all is still.
    let one_frame = 0.051;
    let least_share_of_limit = 0.7;
    let mut player = Player::new();
    player.start_classic(3);
    for (animation, key, limit) in animations {
        let time = animation_time(&mut player, key);
        assert!(time > least_share_of_limit * limit, "{animation} took only {time} s");
        assert!(time < limit + one_frame, "{animation} took {time} s");
    }

    let mut player = Player::new();
    player.start_classic(3).toggle_setting("Reduce motion");
    for (animation, key, _) in animations {
        let time = animation_time(&mut player, key);
        assert!(time < 3.0 * one_frame, "{animation} took {time} s with reduced motion");
    }
}
