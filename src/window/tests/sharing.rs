//! A result's code, and copying the result.

use egui::Key;

use super::player::{CHRISTMAS_PATH, Player, in_both_languages};
use crate::play::{Offer, StartTab};

/// The code of the bridge `UDD`.
const CODE: &str = "3SMN-73DY";

#[test]
fn the_code_appears_with_the_result_and_not_before() {
    let mut player = Player::new();
    player.start_classic(3).play("D");
    assert!(!player.sees_mention_of(CODE));
    player.play("Q").assert_sees(&[&format!("Bridge code: {CODE}")]);
}

#[test]
fn a_copied_result_has_its_shapes_but_no_fall_positions() {
    let expected = format!(
        "Bridge Crossing · 3-column bridge\n\
         Memory slips: 1 · Total attempts: 3 · Outcome: success\n\
         ◆▲●\n\
         Bridge code: {CODE}"
    );
    for moves in ["DRDRUDD", "UDURUURUDD"] {
        assert_eq!(Player::new().start_classic(3).play(moves).copy_result(), expected);
    }
}

#[test]
fn a_copied_failure_gives_the_furthest_safe_column_of_any_attempt() {
    let text = Player::new().start_classic(12).play("UDDUDDUURDQ").copy_result();
    let figures = "Memory slips: 1 · Furthest: 7/12 · Total attempts: 2 · Outcome: failure";
    assert_eq!(text.lines().nth(1), Some(figures));
}

#[test]
fn a_result_copied_in_either_language_can_be_pasted_as_a_code() {
    in_both_languages(|player| {
        let text = player.open_today().play(CHRISTMAS_PATH).copy_result();
        assert!(text.contains("2026-12-25"));

        let mut friend = Player::new();
        friend.open_tab(StartTab::Code).paste(&text);
        assert_eq!(friend.typed().len(), "XXXX-XXXX".len());
        friend.press(Key::Enter).play(CHRISTMAS_PATH).assert_sees(&["Outcome: success"]);
    });
}

#[test]
fn the_long_status_of_practice_on_a_day_fits_the_smallest_window() {
    in_both_languages(|player| {
        let status = player.open_today().play(CHRISTMAS_PATH).start_practice().status();
        let words = player.words();
        for part in ["25", words.practising, words.started] {
            assert!(status.contains(part), "{status}");
        }
        player.assert_fits();
    });
}

#[test]
fn the_code_form_and_the_fullest_results_fit_the_smallest_window() {
    let fall_and_retry = "UR";
    in_both_languages(|player| {
        player.start_code("u").assert_fits();
        player.open_today();
        for falls in [1, 1, 500] {
            player.play_in_one_frame(&fall_and_retry.repeat(falls)).assert_fits();
            player.play(CHRISTMAS_PATH).assert_fits();
            let text = player.copy_result();
            assert!(text.lines().last().unwrap().starts_with(player.words().code_label));
            player.start_practice();
        }

        // This practice ends with a fall in the last column.
        player.play_in_one_frame(&fall_and_retry.repeat(500));
        player.play(&CHRISTMAS_PATH[..11]).play("UQ").assert_fits();
    });
}

#[test]
fn a_copied_row_has_at_most_twenty_shapes() {
    let slips = |count: usize| "▲".repeat(count);
    for (count, shapes) in [
        (18, format!("◆{}●", slips(18))),
        (19, format!("…{}●", slips(18))),
        (99, format!("…{}●", slips(18))),
    ] {
        let mut player = Player::new();
        player.start_classic(3).play_in_one_frame(&"DR".repeat(count + 1)).play("UDD");
        assert_eq!(player.copy_result().lines().nth(2), Some(shapes.as_str()));
    }
}

#[test]
fn a_copied_result_carries_its_praise_and_a_star_if_it_was_perfect() {
    for (moves, praise) in [("DRUDD", "★ Perfect memory"), ("UDD", "Lucky")] {
        let text = Player::new().start_classic(3).play(moves).copy_result();
        assert!(text.ends_with(&format!("●\n{praise}\nBridge code: {CODE}")), "{text}");
    }
}

#[test]
fn the_copy_button_shows_that_it_has_copied_without_moving_its_neighbours() {
    in_both_languages(|player| {
        let words = player.words();
        let copy = (words.offer)(Offer::CopyResult);
        let before = player.open_today().play(CHRISTMAS_PATH).node(copy).rect();
        player.click(copy);
        assert_eq!(player.node(words.has_copied).rect(), before);
        assert_eq!(player.status(), words.copied);
        player.open_help().press(Key::Escape).assert_sees(&[copy]);
    });
}
