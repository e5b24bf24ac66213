//! What is heard, and when.

use std::time::Duration;

use egui::{Key, Shape};
use tempfile::tempdir;

use super::player::Input::{Play, Press, Type};
use super::player::{HEARD, Player, forget_sounds, heard, heard_cues, safe_path};
use crate::rules::Lane::{Lower, Upper};
use crate::window::board::{LANDING_TIME, note_time};
use crate::window::sound::Cue;
use crate::window::theme::Outfit;

#[test]
fn each_step_is_heard_however_fast_they_come() {
    let mut player = Player::new();
    player.start_classic(3);
    assert_eq!(HEARD.take().pop(), Some((Cue::NewAttempt, 1.0, Duration::ZERO)));

    let stray_step = Press(Key::ArrowDown);
    let wrong_letter = Type("x");
    player.in_one_frame(&[Play("UU"), stray_step, Play("RU"), wrong_letter, Play("DD")]);
    assert!(matches!(
        heard()[..],
        [Cue::Step(Upper), Cue::Fall { .. }, Cue::Step(Upper), Cue::Step(Lower), Cue::Win { .. }]
    ));
}

#[test]
fn a_fall_is_not_heard_again_on_quitting_or_on_coming_back_from_the_help() {
    let mut player = Player::new();
    player.start_classic(3).play_slowly("DQ").open_help().press(Key::Escape).new_game();
    assert!(matches!(heard()[..], [Cue::Fall { .. }]));
}

#[test]
fn the_switch_and_ctrl_m_turn_the_sound_off_for_good() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    open().toggle_setting("Sound").start_classic(8).play("U");
    let mut player = open();
    player.play("U");
    assert_eq!(heard(), []);

    assert_eq!(player.press_ctrl(Key::M).status(), "Sound is on.");
    player.play("U").press_ctrl(Key::M).play("U");
    assert_eq!(heard(), [Cue::Step(Upper)]);
}

#[test]
fn a_wins_chord_climbs_with_its_praise_and_its_tune_keeps_time_with_the_light() {
    for (win, length, falls, notes) in [
        ("lucky", 3, "", 4),
        ("after a slip", 3, "DRDR", 4),
        ("perfect", 3, "DR", 6),
        ("perfect on twenty columns", 20, "DR", 7),
    ] {
        Player::new().start_classic(length).play(falls).play(&safe_path(length));
        let Some(Cue::Win { path, tune, beat, chord }) = heard().pop() else { panic!("{win}") };
        assert_eq!(chord, notes, "{win}");

        let third_light = note_time(2.0, path.length().get());
        let third_note = LANDING_TIME + tune + 2.0 * beat;
        assert!((third_note - third_light).abs() < 0.001, "{win}");
    }
}

#[test]
fn a_falls_crash_and_splash_keep_time_with_the_picture() {
    let mut player = Player::new();
    player.start_classic(3).play("DR");
    forget_sounds();
    player.play_and_freeze("D");
    let [(Cue::Fall { crash, splash }, _, delay)] = HEARD.take()[..] else { panic!("one fall") };

    // The seconds after the key at which the X is first painted, and the walker is gone.
    let mut broken = None;
    let mut in_the_river = None;
    let x_color = player.palette().cross;
    let is_end_of_x = |shape: &Shape| matches!(shape, Shape::Circle(end) if end.fill == x_color);
    for frame in 1..30_u8 {
        let seconds = 0.05 * f32::from(frame);
        player.advance_frames(1);
        if player.count_shapes(is_end_of_x) > 0 {
            broken.get_or_insert(seconds);
        }
        if player.hood(Outfit::coat(None)).is_none() {
            in_the_river.get_or_insert(seconds);
        }
    }
    for (heard, seen) in [(crash, broken), (splash, in_the_river)] {
        let lag = seen.unwrap() - (delay.as_secs_f32() + heard);
        assert!((-0.01..0.06).contains(&lag), "more than a frame apart: {lag}");
    }
}

#[test]
fn the_volume_shows_its_number_turns_the_sound_on_and_is_heard_and_kept() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    let mut player = open();
    player.press_ctrl(Key::M).open_settings();
    assert_eq!(player.press_times(Key::ArrowDown, 4).focused(), "Volume");
    player.press_times(Key::ArrowLeft, 8).assert_sees(&["40%"]);
    drop(player);
    open().start_classic(8).play("U");

    // Each change plays a note. The eighth note and the next run's three sounds are all as quiet.
    let sounds = HEARD.take().into_iter().filter(|(cue, ..)| *cue != Cue::Stop);
    let gains: Vec<f32> = sounds.map(|(_, gain, _)| gain).skip(7).collect();
    assert_eq!(gains, [0.25; 4]);
}

/// Asserts that the first thing that `action` does after a win is to stop the sound.
#[track_caller]
fn assert_stops_the_sound(action: fn(&mut Player) -> &mut Player) {
    let mut player = Player::new();
    player.start_classic(3).play("UDD");
    forget_sounds();
    action(&mut player);
    assert_eq!(heard_cues().first(), Some(&Cue::Stop));
}

#[test]
fn muting_leaving_a_game_and_starting_another_each_stop_the_sound() {
    assert_stops_the_sound(|player| player.press_ctrl(Key::M));
    assert_stops_the_sound(|player| player.open_settings().click("Sound"));
    assert_stops_the_sound(Player::new_game);
    assert_stops_the_sound(|player| player.press(Key::Enter));
}

#[test]
fn a_window_that_was_hidden_does_not_catch_up_on_its_sounds() {
    let mut player = Player::new();
    player.start_classic(3).play_and_freeze("D").advance_one_slow_frame(5.0);
    assert_eq!(heard(), []);
}
