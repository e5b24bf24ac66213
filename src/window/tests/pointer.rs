//! Doubled, slow and early clicks, drags and taps.

use egui::{Event, Key, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::player::Input::{ClickAt, Press};
use super::player::{Player, december, in_both_languages, mouse_down, mouse_up};
use crate::profile::tests::wrong_first_step;

/// Two clicks at one spot, give or take a few points, with three frames drawn between them.
fn double_click(player: &mut Player, position: Pos2) {
    player.advance_frames(20);
    player.queue(ClickAt(position).events()).advance_frames(4);
    player.send(ClickAt(position + vec2(8.0, 0.0)).events());
}

#[test]
fn a_double_click_on_a_tile_is_one_step() {
    for (tile, marks) in [("Column 1, upper tile", "O"), ("Column 1, lower tile", "X")] {
        let mut player = Player::new();
        let tile = player.start_classic(3).middle_of(tile);
        double_click(&mut player, tile);
        assert_eq!(player.marks(), marks);
        assert!(!player.status().starts_with("[ERROR]"));
    }
}

/// A result's New game button lies where the start screen has its Start button.
#[test]
fn a_double_click_does_not_press_what_appears_under_it() {
    let mut player = Player::new();
    let start = player.node("Start").rect();
    player.start_classic(5).play("UDDUD");
    let new_game = player.node("New game").rect();
    let overlap = new_game.intersect(start);
    assert!(overlap.is_positive(), "{new_game:?} should overlap {start:?}");

    double_click(&mut player, overlap.center());
    assert_eq!(player.selected_tab(), "Classic");
    // A click there at leisure does press it.
    player.click_at(overlap.center()).assert_sees(&["0 / 5"]);
}

/// In the smallest window, the question's second button covers a part of the button that opened it.
#[test]
fn a_slow_second_click_does_not_give_up_a_day_but_a_later_one_or_a_key_does() {
    in_both_languages(|player| {
        let give_up = player.words().give_up;
        let opener = player.open_today().play("U").node(give_up).rect();
        let overlap = player.click(give_up).node(give_up).rect().intersect(opener);
        assert!(overlap.is_positive(), "{opener:?} should be partly covered");
        let spot = overlap.center();

        // The second press begins just within the second, and ends after it.
        player.press(Key::Escape).advance_frames(30);
        player.queue(ClickAt(spot).events()).advance_frames(19);
        player.queue(mouse_down(spot)).advance_frames(10).send(mouse_up(spot));
        assert!(player.records().is_empty());
        assert!(!player.click_at(spot).records().is_empty());

        player.new_game().open_day(december(24)).play(&wrong_first_step(december(24)));
        let opener = player.middle_of(give_up);
        player.advance_frames(30).queue(ClickAt(opener).events()).advance_frames(2);
        player.in_one_frame(&[Press(Key::ArrowRight), Press(Key::Enter)]);
        assert_eq!(player.records().played(), 2);
    });
}

#[test]
fn a_slow_or_drifting_press_is_a_click_unless_it_ends_on_another_target() {
    let mut player = Player::new();
    player.start_classic(5);
    for (from, to, marks) in [
        ("Column 1, upper tile", "Column 1, lower tile", ""),
        ("Column 1, upper tile", "Column 1, upper tile", "O"),
        ("New game", "Records", "O"),
    ] {
        let start = player.middle_of(from);
        let end = player.middle_of(to) + vec2(9.0, 3.0);
        player.send(mouse_down(start)).advance_frames(30);
        player.point_at(end).send(mouse_up(end));
        assert_eq!(player.marks(), marks, "{from} to {to}");
        assert!(!player.in_dialog(), "{from} to {to}");
    }
}

#[test]
fn a_quick_click_somewhere_else_is_not_half_of_a_double_click() {
    let mut player = Player::new();
    let tile = player.start_classic(3).middle_of("Column 1, upper tile");
    let start = player.click("New game").middle_of("Start");
    player.in_one_frame(&[ClickAt(start), ClickAt(tile)]);
    assert_eq!(player.marks(), "O");
}

#[test]
fn a_drag_selects_text() {
    let mut player = Player::new();
    let field = player.type_text("12").focused_node().rect().shrink(12.0);
    player.send(mouse_down(field.left_center()));
    player.point_at(field.center()).point_at(field.right_center());
    player.send(mouse_up(field.right_center()));
    assert_eq!(player.type_text("5").typed(), "5");
}

#[test]
fn a_button_takes_no_click_until_it_can_be_seen() {
    for (moves, button) in [("D", "Quit"), ("UDD", "New game")] {
        let spot = Player::new().start_classic(3).play(moves).middle_of(button);

        let mut player = Player::new();
        player.start_classic(3).play_and_freeze(moves).advance_frames(2);
        player.send(ClickAt(spot).events()).assert_sees(&[button]);
        assert!(!player.sees("Start"));
        assert_eq!(player.marks().len(), moves.len());

        let before = player.names();
        assert_ne!(player.click_at(spot).names(), before, "now it can be seen");
    }
}

#[test]
fn a_slow_tap_on_a_touch_screen_is_a_click() {
    let mut player = Player::new();
    let tile = player.start_classic(5).middle_of("Column 1, upper tile");
    let touch = |phase| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos: tile,
        force: None,
    };
    player.queue([touch(TouchPhase::Start)]).send(mouse_down(tile)).advance_frames(30);
    assert_eq!(player.marks(), "");
    player.queue([touch(TouchPhase::End)]).queue(mouse_up(tile)).send([Event::PointerGone]);
    assert_eq!(player.marks(), "O");
}
