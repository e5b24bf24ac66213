//! Giving up a day, which cannot be undone and so is asked about first.

use egui::Key::{self, ArrowLeft, ArrowRight, Enter, Escape};

use super::player::Day::{Crossed, GivenUp, Unplayed};
use super::player::{CHRISTMAS, Player, december, in_both_languages, path_on};
use crate::play::StartTab;
use crate::profile::tests::wrong_first_step;

const QUESTION: &str = "Give up this daily bridge?";

/// The first step of today's bridge is down, so this player has fallen.
fn fallen_today() -> Player {
    let mut player = Player::new();
    player.open_today().play("U");
    player
}

#[test]
fn every_way_to_give_up_asks_first_and_one_more_enter_returns_to_the_fall() {
    let ways_by_key: [&[Key]; 3] =
        [&[ArrowRight, ArrowRight, Enter], &[ArrowLeft, Enter], &[Key::Q]];
    for keys in ways_by_key {
        let mut player = fallen_today();
        for &key in keys {
            player.press(key);
        }
        player.assert_dialog_says(QUESTION);
        assert_eq!(player.focused(), "Cancel");
        assert_eq!(player.press(Enter).focused(), "Retry");
        assert!(player.records().is_empty());
    }
}

#[test]
fn a_second_q_does_not_answer_the_question_and_escape_cancels_it() {
    let mut player = fallen_today();
    player.play("QQR").assert_dialog_says(QUESTION);
    assert_eq!(player.press(Escape).focused(), "Retry");
    assert_eq!(player.marks(), "X");
}

#[test]
fn agreeing_ends_the_day_and_its_practice_quits_with_no_question() {
    let mut player = fallen_today();
    assert!(player.type_text("x").status().contains("Q (give up)"));
    player.play("Q").assert_dialog_says("This shows the safe path and cannot be undone.");
    player.press(ArrowRight).press(Enter).assert_sees(&["Outcome: failure"]);

    // Practice cannot be left for later, so Ctrl+N does nothing after a fall.
    player.start_practice().play("U").new_game().assert_sees(&["Retry", "Quit"]);
    assert!(!player.sees("Later"));
    player.play("Q").new_game();
    assert_eq!(player.day_status(CHRISTMAS), "Given up");
}

/// Each history runs from 18 December up to yesterday.
#[test]
fn the_question_names_the_streak_that_would_be_missed_if_that_is_two_days_or_more() {
    let old_gap = [Crossed, Crossed, Unplayed, Crossed, GivenUp, Unplayed, Unplayed];
    let missed_yesterday = [GivenUp, GivenUp, Crossed, Crossed, Crossed, Crossed, Unplayed];
    let missed_weekend = [Crossed, Crossed, Crossed, Unplayed, Unplayed, Crossed, Crossed];
    for (days, day, streak) in [
        (old_gap, 20, Some(4)),
        (old_gap, 25, None),
        (missed_yesterday, 24, Some(6)),
        (missed_yesterday, 25, Some(6)),
        (missed_weekend, 21, Some(8)),
        (missed_weekend, 25, Some(8)),
    ] {
        let date = december(day);
        let mut player = Player::with_days(december(18), &days, &[]);
        player.open_tab(StartTab::Daily).open_day(date).play(&wrong_first_step(date)).play("Q");
        let named = player.names().into_iter().find(|name| name.contains("streak"));
        let warning = streak.map(|days| format!("You would miss out on a streak of {days} days."));
        assert_eq!(named, warning, "{date}");
    }
}

#[test]
fn the_first_fall_dialog_and_the_question_fit_the_smallest_window() {
    in_both_languages(|player| {
        player.open_today().play("U").assert_fits();
        player.new_game().open_day(december(24)).play(&path_on(december(24))).new_game();
        player.press(Enter).play("Q").assert_fits();
        player.assert_dialog_says(&(player.words().giving_up_misses_streak)(2));
    });
}
