//! The chart of the magpie's games, on the records page. Every safe tile here is an upper one.

use egui::{Key, Shape};
use jiff::ToSpan as _;
use jiff::civil::date;

use super::player::{Player, TODAY};
use crate::play::StartTab;

#[test]
fn the_chart_waits_for_a_crossing_without_a_fall() {
    let mut player = Player::with_flags(&["--draws", "1"]);
    let no_chart_yet = player.words().no_magpie_records;
    player.start_magpie(4).play("DQ").open_records();
    assert!(player.sees(no_chart_yet));
    assert!(player.spoken().contains(no_chart_yet));

    player.press(Key::Escape).click("One column shorter").play("UUU").open_records();
    assert!(!player.sees(no_chart_yet));
    assert!(!player.spoken().contains(no_chart_yet));
}

#[test]
fn the_chart_has_the_best_of_each_of_the_last_thirty_dates_played() {
    let mut player = Player::with_flags(&["--draws", "1"]);
    player.open_tab(StartTab::Magpie);
    for _ in 0..30 {
        player.play_whole_game(4, "UUUU").play_whole_game(3, "UUU");
        TODAY.set(TODAY.get() + 2.days());
    }
    player.play_whole_game(9, "DQ").open_records();

    let chart = player.names().into_iter().find(|name| name.contains("Feb 23: ")).unwrap();
    assert_eq!(chart.matches(": ").count(), 30, "{chart}");
    assert!(chart.starts_with("Dec 27, 2026: 4 columns, "), "{chart}");
    assert!(chart.ends_with(", Feb 23: Fell in every game"), "{chart}");
}

#[test]
fn the_magpies_chart_breaks_its_line_at_a_miss_explains_the_cross_and_leaves_out_the_future() {
    let mut player = Player::with_flags(&["--draws", "1"]);
    player.open_tab(StartTab::Magpie);
    for (day, length, moves) in
        [(1, 3, "UUU"), (2, 4, "UUUU"), (3, 5, "DQ"), (4, 3, "UUU"), (9, 3, "UUU")]
    {
        TODAY.set(date(2027, 1, day));
        player.wait().play_whole_game(length, moves);
    }
    TODAY.set(date(2027, 1, 4));
    player.open_records().assert_sees(&[
        "Fell in every game",
        "Jan 1: 3 columns, Jan 2: 4 columns, Jan 3: Fell in every game, Jan 4: 3 columns",
    ]);

    let line = (2.0, player.palette().accent).into();
    let is_line =
        |shape: &Shape| matches!(shape, Shape::LineSegment { stroke, .. } if *stroke == line);
    assert_eq!(player.count_shapes(is_line), 1, "only the first two days are joined");
}
