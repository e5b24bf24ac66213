//! The suspense of a step onto an untried tile.

use egui::{Event, Shape};

use super::paint::hood;
use super::scripted_player::{HEARD, Player, click};
use crate::rules::Lane;
use crate::window::sound::Cue;
use crate::window::theme::Outfit;
use crate::window::theme::regions::SMALLEST_WINDOW;

fn cues() -> Vec<Cue> {
    HEARD.take().into_iter().map(|(cue, ..)| cue).collect()
}

#[test]
fn a_safe_tile_and_a_fatal_one_look_and_sound_the_same_until_the_outcome() {
    // The draws before the step, the keys that lead there, and the step. The last case is a win.
    for (draws, keys, step) in
        [("", "5⏎", "U"), ("1", "5⏎U⇥", "⏎"), ("1", "5⏎U⇥⇥⇥", "U"), ("11", "3⏎DRUU", "U")]
    {
        let [safe, fatal] = ['1', '0'].map(|draw| {
            let mut player = Player::with_flags(&["--draws", &format!("{draws}{draw}")]);
            let help = player.resize(SMALLEST_WINDOW).press(keys).middle_of("도움말");
            player.send([Event::PointerMoved(help)]);
            HEARD.take();
            let mut frames = vec![player.freeze(step, 0).picture()];
            assert_eq!(cues(), [Cue::Creak]);
            frames.extend((0..7).map(|_| player.freeze("", 0).picture()));
            // The outcome's sound is handed over early, with the delay that is left.
            let [(.., delay)] = HEARD.take()[..] else { panic!("one outcome") };
            assert!(delay.as_millis() > 100);
            (frames, player.freeze("", 2).picture())
        });
        let first_difference = safe.0.iter().zip(&fatal.0).position(|(safe, fatal)| safe != fatal);
        assert_eq!(first_difference, None, "{keys}");
        assert!(safe.0[4] != safe.0[5], "the glass trembles");
        assert!(safe.1 != fatal.1);
    }
}

/// Whether this text is painted, and not transparent.
fn shows(player: &Player, part: &str) -> bool {
    player.shapes().iter().any(|(shape, _)| {
        matches!(shape, Shape::Text(text) if text.galley.text().contains(part) && text.opacity_factor > 0.0)
    })
}

#[test]
fn a_screen_reader_is_told_at_once_and_another_key_ends_the_suspense() {
    let mut player = Player::after("5⏎");
    HEARD.take();
    assert_eq!(player.freeze("U", 2).spoken(), "1번째 위 칸: O. 다음은 처음 가는 칸입니다.");
    assert_eq!((player.status().as_str(), shows(&player, ": O")), ("1번째 위 칸: O", false));
    assert!(shows(player.freeze(" ", 0), "1번째 위 칸: O"));
    assert_eq!(cues(), [Cue::Creak, Cue::Step(Lane::Upper)]);
}

#[test]
fn only_an_untried_tile_is_marked_and_slow_and_a_fall_is_told_as_the_glass_breaks() {
    let mut player = Player::after("5⏎UUR");
    assert!(!shows(&player, "?"));
    assert!(shows(player.freeze("U", 3), "1번째 위 칸: O"));
    assert!(!shows(player.send([]).freeze("U", 3), ": X"));
    assert!(shows(player.freeze("", 1), ": X"));
    assert!(shows(player.press("RUD"), "?"));
}

#[test]
fn the_pointer_on_the_unsaved_marker_gives_nothing_away() {
    let [safe, fatal] = ["1", "0"].map(|draws| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("save.json"), r#"{"version": 99}"#).unwrap();
        let mut player = Player::open(folder.path(), &["--draws", draws]);
        let marker = player.resize(SMALLEST_WINDOW).press("5⏎").middle_of("저장 안 됨");
        player.send([Event::PointerMoved(marker)]).freeze("U", 0);
        let look = |_| {
            (player.freeze("", 0).picture(), player.harness.output().platform_output.cursor_icon)
        };
        (0..7).map(look).collect::<Vec<_>>()
    });
    assert!(safe == fatal);
}

#[test]
fn a_click_on_the_header_during_a_winning_step_presses_the_button_under_the_pointer() {
    let mut player = Player::after("3⏎UD");
    let help = player.middle_of("도움말");
    player.send([Event::PointerMoved(help)]).freeze("D", 2).send(click(help));
    player.assert_sees(&["닫기", "English"]);
}

#[test]
fn practice_has_no_untried_tile_and_no_bad_luck() {
    let mut player = Player::after("3⏎UDD");
    assert!(!shows(player.click("다시 연습"), "?"));
    HEARD.take();
    player.press("D").assert_sees(&["기억 실수입니다"]);
    assert!(!cues().contains(&Cue::Creak));
    assert!(!player.press("RUDD").names().concat().contains("완벽한 기억"));
}

#[test]
fn a_quit_in_mid_fall_does_not_hurry_the_walker() {
    let [waiting, quit] = ["", "Q"].map(|key| {
        let mut player = Player::after("3⏎");
        hood(player.freeze("D", 11).freeze(key, 0), Outfit::coat(None)).unwrap()
    });
    assert_eq!(waiting, quit);
}
