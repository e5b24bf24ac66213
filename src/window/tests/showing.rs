//! The showing, in which the magpie crosses first and lights each safe tile.

use egui::{Event, Key, Rect, Shape};

use super::player::{Input, OPENS_WITH_FOCUS, Player, forget_sounds, heard};
use crate::rules::Lane::{Lower, Upper};
use crate::window::sound::Cue;

/// The column, counted from 0, and the lane of the tile that is lit.
fn lit_tile(player: &Player, columns: usize) -> Option<(usize, char)> {
    let gold = player.palette().gold;
    let mut lights = player.shapes();
    lights.retain(|(shape, _)| matches!(shape, Shape::Rect(tile) if tile.fill == gold));
    let is_lit = |cell: &Rect| lights.iter().any(|(_, light)| cell.contains_rect(*light));
    for (row, lane) in player.cells(columns).into_iter().zip(['U', 'D']) {
        if let Some(column) = row.iter().position(is_lit) {
            return Some((column, lane));
        }
    }
    None
}

/// The tiles that lit up while the player watched.
#[derive(Default)]
struct Seen {
    /// Their lanes, such as `UDD`.
    path: String,
    /// The frame in which each lit up.
    frames: Vec<usize>,
}

/// Watches for long enough to see a whole showing.
fn watch(player: &mut Player, columns: usize) -> Seen {
    let mut seen = Seen::default();
    let mut last_tile = None;
    for frame in 0..130 {
        let tile = lit_tile(player.advance_frames(1), columns);
        if let Some((_, lane)) = tile
            && tile != last_tile
        {
            seen.path.push(lane);
            seen.frames.push(frame);
            last_tile = tile;
        }
    }
    seen
}

#[test]
fn the_magpie_shows_each_tile_with_its_note_and_pauses_after_four_with_or_without_motion() {
    for reduced_motion in [false, true] {
        let mut player = Player::new();
        if reduced_motion {
            player.toggle_setting("Reduce motion");
        }
        player.start_magpie_and_freeze(6).assert_sees(&["Remember where the magpie lands."]);
        let Seen { path, frames } = watch(&mut player, 6);
        player.assert_sees(&[player.words().lane_prompt]);
        assert_eq!(path, "UDDUDD");
        assert!((17..=20).contains(&frames[0]), "it lands after a second: {frames:?}");
        for (pair, gap) in frames.windows(2).zip([10, 10, 10, 17, 10]) {
            assert!((pair[1] - pair[0]).abs_diff(gap) <= 1, "{frames:?}");
        }
        assert_eq!(heard(), [Upper, Lower, Lower, Upper, Lower, Lower].map(Cue::Step));
        assert_eq!(player.spoken(), "A magpie shows the way. up, down, down, up. down, down");
        assert_eq!(player.marks(), "");
    }
}

#[test]
fn nothing_tells_the_path_after_a_step_or_once_the_showing_is_over() {
    for (ending, frames_watched, moves) in [("a step", 36, "U"), ("its end", 131, "")] {
        // The two bridges share only their first column.
        let [one, other] = ["11111", "10000"].map(|draws| {
            let mut player = Player::with_flags(&["--draws", draws]);
            // A step ends only the showing after a retry.
            player.start_magpie(5).play("D").play_and_freeze("R").advance_frames(frames_watched);
            forget_sounds();
            let shapes_at_once = player.play_and_freeze(moves).shapes();
            assert_eq!(player.marks(), "O".repeat(moves.len()));
            assert_eq!(watch(&mut player, 5).path, "");
            let shapes_when_still = player.wait().shapes();
            (shapes_at_once, shapes_when_still, player.names(), heard())
        });
        assert!(one == other, "after {ending}");
    }
}

#[test]
fn every_fall_is_a_slip_and_a_retry_shows_the_path_again() {
    let mut player = Player::new();
    player.start_magpie(4).play("UU").assert_dialog_says("A memory slip");
    player.play_and_freeze("R");
    assert_eq!(watch(&mut player, 4).path, "UDDU");
    assert!(player.spoken().ends_with("up, down, down, up"));

    player.play("UDDU").assert_sees(&["Crossed · 1 slip", "Column 2: Memory slip 1"]);
    assert!(!player.sees("Practice run"));
    player.click("One column shorter").assert_sees(&["3-column bridge", "Follow the magpie"]);
}

#[test]
fn a_showing_that_was_covered_starts_again_but_a_finished_one_does_not() {
    let mut player = Player::new();
    player.start_magpie_and_freeze(4).advance_frames(31);
    player.open_help().press_and_freeze(Key::Escape);
    assert_eq!(watch(&mut player, 4).path, "UDDU");
    player.open_help().press_and_freeze(Key::Escape);
    assert_eq!(watch(&mut player, 4).path, "");
}

#[test]
fn a_showing_waits_while_another_window_has_the_focus_and_then_starts_again() {
    let mut player = Player::new();
    player.start_magpie_and_freeze(4).advance_frames(41).send([Event::WindowFocused(false)]);
    forget_sounds();
    assert_eq!(watch(&mut player, 4).path, "");
    assert_eq!(heard(), []);

    player.queue([Event::WindowFocused(true)]);
    assert_eq!(watch(&mut player, 4).path, "UDDU");
}

#[test]
fn losing_the_focus_between_two_frames_starts_a_showing_again_unless_it_is_over() {
    let away_and_back = [Event::WindowFocused(false), Event::WindowFocused(true)];
    let mut player = Player::new();
    player.start_magpie_and_freeze(4).advance_frames(41);
    player.queue(away_and_back.clone());
    assert_eq!(watch(&mut player, 4).path, "UDDU");
    player.queue(away_and_back);
    assert_eq!(watch(&mut player, 4).path, "");
}

#[test]
fn a_window_that_is_never_told_of_the_focus_still_shows_the_path() {
    let mut player = Player::new();
    player.send([Event::WindowFocused(false)]).start_magpie_and_freeze(4);
    assert_eq!(watch(&mut player, 4).path, "UDDU");
}

#[test]
fn a_resumed_showing_waits_in_a_window_that_opened_without_the_focus() {
    let folder = tempfile::tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "100"]).start_magpie(4).play("DR");

    OPENS_WITH_FOCUS.set(false);
    let mut player = Player::open(folder.path(), &[]);
    player.wait().queue([Event::WindowFocused(true)]).advance_frames(1);
    assert_eq!(watch(&mut player, 4).path, "UDDU");
}

#[test]
fn slow_frames_delay_a_showing_and_neither_restart_it_nor_skip_a_tile() {
    let mut player = Player::new();
    player.start_magpie_and_freeze(4);
    let mut tiles = Vec::new();
    for _ in 0..50 {
        player.advance_one_slow_frame(2.0);
        tiles.extend(lit_tile(&player, 4));
    }
    tiles.dedup();
    assert_eq!(tiles, [(0, 'U'), (1, 'D'), (2, 'D'), (3, 'U')]);
    player.assert_sees(&[player.words().follow_magpie]);
}

/// How many tiles have an arrow, and the ring that comes with it.
fn arrows(player: &Player) -> usize {
    let ring = (3.0, player.palette().highlight).into();
    player.count_shapes(|shape| matches!(shape, Shape::Rect(tile) if tile.stroke == ring))
}

#[test]
fn the_arrows_and_the_call_to_follow_wait_until_the_showing_is_over() {
    let mut player = Player::new();
    let call_to_follow = player.words().follow_magpie;
    player.start_magpie_and_freeze(4);
    for frames in [11, 41] {
        player.advance_frames(frames);
        assert_eq!(arrows(&player), 0);
        assert!(!player.sees_mention_of(call_to_follow));
    }
    player.wait();
    assert_eq!(arrows(&player), 2);
    assert!(player.sees_mention_of(call_to_follow));
}

#[test]
fn a_showing_waits_under_the_menu_and_then_starts_again() {
    let mut player = Player::new();
    player.start_magpie_and_freeze(4).advance_frames(31).open_settings();
    forget_sounds();
    assert_eq!(watch(&mut player, 4).path, "");
    assert_eq!(heard(), []);

    player.press_and_freeze(Key::Escape);
    assert_eq!(watch(&mut player, 4).path, "UDDU");
}

#[test]
fn no_kind_of_step_is_taken_until_the_whole_path_has_been_shown_once() {
    for reduced_motion in [false, true] {
        let mut player = Player::new();
        if reduced_motion {
            player.toggle_setting("Reduce motion");
        }
        player.start_magpie_and_freeze(4);
        let words = player.words();
        let tile = player.middle_of("Column 1, upper tile");
        let steps = [Input::Press(Key::ArrowUp), Input::Play("U"), Input::ClickAt(tile)];
        let mut tiles = Vec::new();
        // The last tile is lit until 3 s have passed, which is 60 frames.
        for step in steps.iter().cycle().take(19) {
            player.queue(step.events()).advance_frames(3);
            assert_eq!(
                (player.marks(), player.status()),
                (String::new(), words.step_came_too_soon.into())
            );
            tiles.extend(lit_tile(&player, 4));
        }
        tiles.dedup();
        assert_eq!(tiles, [(0, 'U'), (1, 'D'), (2, 'D'), (3, 'U')]);
        assert!(player.spoken().ends_with("up, down, down, up"));

        assert_eq!(player.advance_frames(5).status(), words.follow_magpie);
        assert!(player.spoken().ends_with("up, down, down, up"));
        player.play("UDDU").assert_sees(&["You reached level 5"]);
        assert_eq!(player.click("New game").start_classic(3).play("U").marks(), "O");
    }
}

#[test]
fn a_showing_that_was_cut_short_does_not_end_the_wait() {
    let mut player = Player::new();
    player.start_magpie_and_freeze(4).advance_frames(45).open_help().advance_frames(100);
    player.press_and_freeze(Key::Escape).advance_frames(45);
    assert_eq!(player.play_and_freeze("U").marks(), "");
    assert_eq!(player.wait().play("U").marks(), "O");
}

#[test]
fn a_screen_readers_click_starts_a_showing_in_a_window_that_is_never_told_of_the_focus() {
    let mut player = Player::new();
    player.start_magpie_and_freeze(4).send([Event::WindowFocused(false)]);
    player.node("Column 1, upper tile").click_accesskit();
    assert_eq!(watch(&mut player, 4).path, "UDDU");
    assert_eq!(player.play("U").marks(), "O");
}

#[test]
fn after_a_restart_a_retry_takes_a_step_at_once() {
    let folder = tempfile::tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "100"]).start_magpie(4).play("DR");
    OPENS_WITH_FOCUS.set(false);
    assert_eq!(Player::open(folder.path(), &[]).play_and_freeze("U").marks(), "O");
}
