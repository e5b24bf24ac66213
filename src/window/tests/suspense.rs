//! The suspense of a step onto an untried tile.

use std::fs;

use egui::{ColorImage, Key, Shape};

use super::player::Input::ClickAt;
use super::player::{HEARD, Player, forget_sounds, heard_cues};
use crate::rules::Lane;
use crate::window::sound::Cue;
use crate::window::theme::Outfit;
use crate::window::theme::regions::SMALLEST_WINDOW;

/// The pictures of one step onto an untried tile.
struct Film {
    suspense: Vec<ColorImage>,
    outcome: ColorImage,
}

/// Presses `step`, checks its sounds, and takes a picture of each frame.
fn film_step(player: &mut Player, step: Key) -> Film {
    player.point_at(player.middle_of("Help"));
    forget_sounds();
    let mut suspense = vec![player.press_and_freeze(step).picture()];
    assert_eq!(heard_cues(), [Cue::Creak]);
    for _ in 0..7 {
        suspense.push(player.advance_frames(1).picture());
    }
    // The outcome's sound is handed over early, with the delay that is left.
    let [(.., delay)] = HEARD.take()[..] else { panic!("one outcome") };
    assert!(delay.as_millis() > 100);
    Film { suspense, outcome: player.advance_frames(3).picture() }
}

/// Plays `approach` and then `step` on two bridges. Both begin with the `shared_draws`, and the
/// next upper tile is safe on only one of them.
#[track_caller]
fn assert_suspense_gives_nothing_away(
    shared_draws: &str,
    approach: fn(&mut Player) -> &mut Player,
    step: Key,
) {
    let [safe, fatal] = ['1', '0'].map(|draw| {
        let mut player = Player::with_flags(&["--draws", &format!("{shared_draws}{draw}")]);
        approach(player.resize(SMALLEST_WINDOW));
        film_step(&mut player, step)
    });
    for (frame, (safe, fatal)) in safe.suspense.iter().zip(&fatal.suspense).enumerate() {
        assert!(safe == fatal, "frame {frame} differs");
    }
    assert!(safe.suspense[4] != safe.suspense[5], "the glass trembles");
    assert!(safe.outcome != fatal.outcome);
}

#[test]
fn a_safe_tile_and_a_fatal_one_look_and_sound_the_same_until_the_outcome() {
    assert_suspense_gives_nothing_away("", |player| player.start_classic(5), Key::U);
    assert_suspense_gives_nothing_away(
        "1",
        |player| player.start_classic(5).play("U").tab_to("Column 2, upper tile"),
        Key::Enter,
    );
    assert_suspense_gives_nothing_away(
        "1",
        |player| player.start_classic(5).play("U").tab_to("New game"),
        Key::U,
    );
    // Here the safe step wins the game.
    assert_suspense_gives_nothing_away("11", |player| player.start_classic(3).play("DRUU"), Key::U);
}

/// Whether this text is painted, and not transparent.
fn shows(player: &Player, part: &str) -> bool {
    player.shapes().iter().any(|(shape, _)| match shape {
        Shape::Text(text) => text.galley.text().contains(part) && text.opacity_factor > 0.0,
        _ => false,
    })
}

#[test]
fn a_screen_reader_is_told_at_once_and_another_key_ends_the_suspense() {
    let mut player = Player::new();
    player.start_classic(5);
    forget_sounds();
    player.play_and_freeze("U").advance_frames(2);
    assert_eq!(player.spoken(), "Column 1, upper tile: O. You have not tried the next column yet.");
    assert_eq!(player.status(), "Column 1, upper tile: O");
    assert!(!shows(&player, ": O"));

    player.press_and_freeze(Key::Space);
    assert!(shows(&player, "Column 1, upper tile: O"));
    assert_eq!(heard_cues(), [Cue::Creak, Cue::Step(Lane::Upper)]);
}

#[test]
fn only_an_untried_tile_is_marked_and_slow_and_a_fall_is_told_as_the_glass_breaks() {
    let mut player = Player::new();
    player.start_classic(5).play("UUR");
    assert!(!shows(&player, "?"));
    player.play_and_freeze("U").advance_frames(3);
    assert!(shows(&player, "Column 1, upper tile: O"));

    player.wait().play_and_freeze("U").advance_frames(3);
    assert!(!shows(&player, ": X"));
    player.advance_frames(2);
    assert!(shows(&player, ": X"));

    player.play("RUD");
    assert!(shows(&player, "?"));
}

#[test]
fn the_pointer_on_the_unsaved_marker_gives_nothing_away() {
    let [safe, fatal] = ["1", "0"].map(|draws| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("save.json"), r#"{"version": 99}"#).unwrap();
        let mut player = Player::open(folder.path(), &["--draws", draws]);
        let marker = player.resize(SMALLEST_WINDOW).start_classic(5).middle_of("Not saved");
        player.point_at(marker).play_and_freeze("U");

        let mut frames = Vec::new();
        for _ in 0..7 {
            let picture = player.advance_frames(1).picture();
            let cursor = player.harness.output().platform_output.cursor_icon;
            frames.push((picture, cursor));
        }
        frames
    });
    assert!(safe == fatal);
}

#[test]
fn a_click_on_the_header_during_a_winning_step_presses_the_button_under_the_pointer() {
    let mut player = Player::new();
    let help = player.start_classic(3).play("UD").middle_of("Help");
    player.point_at(help).play_and_freeze("D").advance_frames(2);
    player.send(ClickAt(help).events());
    player.assert_sees(&["Close", "How to play"]);
}

#[test]
fn practice_has_no_untried_tile_and_no_bad_luck() {
    let mut player = Player::new();
    player.start_classic(3).play("UDD").start_practice();
    assert!(!shows(&player, "?"));

    forget_sounds();
    player.play("D").assert_dialog_says("A memory slip");
    assert!(!heard_cues().contains(&Cue::Creak));
    assert!(!player.play("RUDD").sees_mention_of("Perfect memory"));
}

#[test]
fn a_quit_in_mid_fall_does_not_hurry_the_walker() {
    let mut waiting = Player::new();
    let mut quitting = Player::new();
    for player in [&mut waiting, &mut quitting] {
        player.start_classic(3).play_and_freeze("D").advance_frames(11);
    }
    waiting.advance_frames(1);
    quitting.play_and_freeze("Q");

    // The falling walker is the one at the back. Another stands on the result card.
    let coat = Outfit::coat(None);
    assert_eq!(waiting.hoods(coat)[0], quitting.hoods(coat)[0]);
}
