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
        assert_eq!(
            player.spoken(),
            "A magpie shows the way. Wait until it reaches the last tile. up, down, down, up. down, down"
        );
        let Seen { path, frames } = watch(&mut player, 6);
        player.assert_sees(&[player.words().lane_prompt]);
        assert_eq!(path, "UDDUDD");
        assert!((17..=20).contains(&frames[0]), "it lands after a second: {frames:?}");
        for (pair, gap) in frames.windows(2).zip([10, 10, 10, 17, 10]) {
            assert!((pair[1] - pair[0]).abs_diff(gap) <= 1, "{frames:?}");
        }
        assert_eq!(heard(), [Upper, Lower, Lower, Upper, Lower, Lower].map(Cue::Step));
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
fn every_kind_of_early_step_does_nothing_but_start_the_showing_again() {
    let mut player = Player::new();
    player.start_magpie_and_freeze(4);
    for step in [
        Input::Press(Key::ArrowUp),
        Input::Play("U"),
        Input::Type("u"),
        Input::ClickAt(player.middle_of("Column 1, upper tile")),
        Input::ClickAt(player.middle_of("Column 3, lower tile")),
    ] {
        player.advance_frames(35).queue(step.events()).advance_frames(2);
        assert_eq!(player.marks(), "", "{step:?}");
        assert_eq!(player.status(), player.words().step_came_too_soon);
        assert!(player.spoken().ends_with("up, down, down, up"));

        forget_sounds();
        assert_eq!(watch(&mut player, 4).path, "UDDU");
        assert_eq!(heard(), [Upper, Lower, Lower, Upper].map(Cue::Step));
        assert_eq!(player.status(), player.words().follow_magpie);
        player.new_game().start_magpie_and_freeze(4);
    }
    assert_eq!(player.new_game().start_classic(3).play("U").marks(), "O");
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
fn the_showing_after_a_retry_says_that_a_step_may_end_it() {
    let mut player = Player::new();
    let words = player.words();
    player.start_magpie(4).play("D").play_and_freeze("R").advance_frames(25);
    player.assert_sees(&[words.watch_magpie, words.step_ends_showing]);
    assert!(!player.sees_mention_of(words.wait_for_magpie));
    assert_eq!(player.play_and_freeze("U").marks(), "O");
}

/// Makes these moves with the magpie on `UDDUDD`, closes the window and opens it again.
fn reopened_after(moves: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    Player::open(folder.path(), &["--draws", "100"]).start_magpie(6).play(moves);
    // The harness would otherwise run through the whole showing as it opens.
    OPENS_WITH_FOCUS.set(false);
    let mut player = Player::in_own_folder(folder, &[]);
    OPENS_WITH_FOCUS.set(true);
    player.queue([Event::WindowFocused(true)]).advance_frames(1);
    player
}

#[test]
fn a_reopened_game_keeps_its_steps_and_is_shown_just_the_rest_of_its_path() {
    for (moves, marks, rest, spoken) in [
        ("UD", "OO", "DUDD", "last tile. down, up, down, down"),
        ("UDDUD", "OOOOO", "D", "last tile. down"),
        ("DR", "", "UDDUDD", "last tile. up, down, down, up. down, down"),
    ] {
        let mut player = reopened_after(moves);
        player.assert_sees(&[&format!("{} / 6", marks.len())]);
        assert!(player.spoken().ends_with(spoken), "{}", player.spoken());
        assert_eq!(player.status().contains("the rest of the way"), !marks.is_empty());
        assert_eq!(player.advance_frames(10).play_and_freeze(&rest[..1]).marks(), marks);

        forget_sounds();
        let Seen { path, frames } = watch(&mut player, 6);
        assert_eq!((path.as_str(), heard().len()), (rest, rest.len()));
        assert!((17..=20).contains(&frames[0]), "it lands after a second: {frames:?}");
        player.play(rest).assert_sees(&["Outcome: success"]);
    }
}

#[test]
fn a_game_that_is_reopened_after_a_fall_can_be_retried_at_once() {
    assert_eq!(reopened_after("D").play_and_freeze("RU").marks(), "O");
}
