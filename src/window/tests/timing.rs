//! The magpie is fair at any timing: a right answer never falls, and no step is invited too soon.

use egui::{CursorIcon, Key, Shape};
use egui_kittest::kittest::NodeT as _;

use super::player::{DESKTOP, Input, Player};
use crate::rules::{Game, Phase};
use crate::save::tests::folder_with;
use crate::window::state::action::DesktopPreferences;

/// Time is counted in ticks of 50 ms. This is when the magpie lands on the last of three tiles.
const LAST_LANDING: u32 = 40;
/// By this tick the magpie is back on the cable, and nothing moves any more.
const END_OF_SHOWING: u32 = 64;

/// Draws the fewest frames that take the showing this many ticks on, which is one for every two.
fn pass_ticks(player: &mut Player, ticks: u32) {
    for _ in 0..ticks / 2 {
        player.advance_one_slow_frame(0.1);
    }
    if ticks % 2 == 1 {
        player.advance_frames(1);
    }
}

/// Starts a game on `UDD`, and types that answer from tick `start` on, with `gap` ticks between the keys.
fn answer(player: &mut Player, start: u32, gap: u32) -> Game {
    let new_game = [Input::Ctrl(Key::N), Input::Type("3"), Input::Press(Key::Enter)];
    for input in new_game {
        player.queue(input.events()).advance_frames(1);
    }
    let mut ticks_to_wait = start;
    for key in [Key::ArrowUp, Key::ArrowDown, Key::ArrowDown] {
        pass_ticks(player, ticks_to_wait);
        player.queue(Input::Press(key).events());
        ticks_to_wait = gap;
    }
    player.advance_frames(1).state().profile().game().unwrap().clone()
}

/// A gap of 0 puts all the keys in one frame.
fn assert_right_answer_never_falls(reduced_motion: bool) {
    DESKTOP.set(DesktopPreferences { dark: None, reduced_motion });
    let mut player = Player::new();
    player.start_magpie(3);
    for gap in [0, 2, 7, 20] {
        for start in 0..=END_OF_SHOWING {
            let game = answer(&mut player, start, gap);
            let has_crossed = game.phase() == Phase::Crossed;
            assert!(has_crossed || game.moves().is_empty(), "from {start} by {gap}: {game:?}");
            // At the very tick of the landing, rounding decides.
            if start != LAST_LANDING {
                assert_eq!(has_crossed, start > LAST_LANDING, "from {start} by {gap}");
            }
        }
    }
}

#[test]
fn the_right_answer_crosses_or_takes_no_step_from_every_start_at_every_speed() {
    assert_right_answer_never_falls(false);
}

#[test]
fn the_right_answer_crosses_or_takes_no_step_with_reduced_motion_too() {
    assert_right_answer_never_falls(true);
}

/// Whether each thing that can invite a step does so: the card, the status line, the speech, the arrows,
/// the tile's state for a screen reader, and the pointer over that tile.
fn invitations(player: &Player) -> [bool; 6] {
    let words = player.words();
    let ring = (3.0, player.palette().highlight).into();
    let arrows =
        player.count_shapes(|shape| matches!(shape, Shape::Rect(tile) if tile.stroke == ring));
    [
        player.sees(words.lane_prompt),
        player.status() == words.follow_magpie,
        player.spoken().starts_with(words.follow_magpie),
        arrows > 0,
        !player.node("Column 1, upper tile").accesskit_node().is_disabled(),
        player.harness.output().platform_output.cursor_icon == CursorIcon::PointingHand,
    ]
}

#[test]
fn nothing_invites_a_step_before_the_last_landing_and_everything_does_after_it() {
    for reduced_motion in [false, true] {
        DESKTOP.set(DesktopPreferences { dark: None, reduced_motion });
        let mut player = Player::new();
        player.start_magpie_and_freeze(3);
        player.queue([egui::Event::PointerMoved(player.middle_of("Column 1, upper tile"))]);
        for tick in 1..=END_OF_SHOWING {
            let invitations = invitations(player.advance_frames(1));
            if tick < LAST_LANDING {
                assert_eq!(invitations, [false; 6], "{tick}");
                assert!(player.status().ends_with(player.words().wait_for_magpie));
            } else if tick > LAST_LANDING + 1 {
                assert_eq!(invitations, [true; 6], "{tick}");
            }
        }
    }
}

#[test]
fn news_of_the_save_outlasts_the_showing_and_the_path_is_still_spoken() {
    let backup = r#"{"version": 5, "game": {"bridge": "UDD", "moves": "U", "origin": "magpie"}}"#;
    let mut player = Player::in_own_folder(folder_with(&[("save.backup.json", backup)]), &[]);
    player.sit_out_first_showing().wait();
    assert!(player.status().starts_with("[ERROR] save.json is missing."));
    assert!(player.spoken().ends_with(". down, down"));
}
