//! The chart of the magpie's games, on the records page. Every safe tile here is an upper one.

use egui::{Key, Pos2, Rect, Shape};
use jiff::ToSpan as _;
use jiff::civil::date;

use super::player::{Player, TODAY};
use crate::play::StartTab;
use crate::window::theme::regions::SMALLEST_WINDOW;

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
    assert!(chart.contains("by day. Dec 27, 2026: 4 columns, "), "{chart}");
    assert!(chart.ends_with(", Feb 23: No crossing without a fall"), "{chart}");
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
        "No crossing without a fall",
        "Longest bridge without a fall, by day. \
         Jan 1: 3 columns, Jan 2: 4 columns, Jan 3: No crossing without a fall, Jan 4: 3 columns",
    ]);

    let line = (2.0, player.palette().accent).into();
    let is_line =
        |shape: &Shape| matches!(shape, Shape::LineSegment { stroke, .. } if *stroke == line);
    assert_eq!(player.count_shapes(is_line), 1, "only the first two days are joined");
}

/// The records after a crossing of this length on each of these days of 2027.
fn records_after(crossings: &[(i16, usize)]) -> Player {
    let mut player = Player::with_flags(&["--draws", "1"]);
    player.open_tab(StartTab::Magpie);
    for &(day_of_year, length) in crossings {
        TODAY.set(date(2026, 12, 31) + day_of_year.days());
        player.wait().play_whole_game(length, &"U".repeat(length));
    }
    player.open_records();
    player
}

fn chart_area(player: &Player) -> Rect {
    let name = player.names().into_iter().rfind(|name| name.ends_with(" columns")).unwrap();
    player.node(&name).rect()
}

/// The middle of each dot in the chart, from the left.
fn dots(player: &Player) -> Vec<Pos2> {
    let area = chart_area(player);
    let dot = |(shape, bounds): (Shape, Rect)| match shape {
        Shape::Circle(dot) if dot.fill == player.palette().accent && area.contains_rect(bounds) => {
            Some(dot.center)
        }
        _ => None,
    };
    player.shapes().into_iter().filter_map(dot).collect()
}

/// The numbers and the dates that are written in the chart.
fn labels(player: &Player) -> Vec<String> {
    let area = chart_area(player);
    let label = |(shape, bounds): (Shape, Rect)| match shape {
        Shape::Text(text) if area.contains_rect(bounds) => Some(text.galley.text().to_owned()),
        _ => None,
    };
    // The bridge's numbers lie behind the page, and so are painted before its background.
    let mut shapes = player.shapes();
    let is_background = |(shape, bounds): &(Shape, Rect)| {
        matches!(shape, Shape::Rect(_)) && bounds.contains_rect(area)
    };
    let background = shapes.iter().rposition(is_background).unwrap();
    shapes.drain(background..).filter_map(label).collect()
}

#[test]
fn a_first_day_has_a_numbered_baseline_under_it_and_room_above() {
    let player = records_after(&[(1, 5)]);
    assert_eq!(labels(&player), ["0", "2", "4", "5", "Jan 1"]);
    let [dot] = dots(&player)[..] else { panic!() };
    assert!(dot.y - chart_area(&player).top() >= 20.0);
}

#[test]
fn a_gap_of_three_days_is_three_times_as_wide_as_a_gap_of_one() {
    let player = records_after(&[(1, 4), (2, 5), (5, 6)]);
    let [first, second, fifth] = dots(&player)[..] else { panic!() };
    let ratio = (fifth.x - second.x) / (second.x - first.x);
    assert!((ratio - 3.0).abs() < 0.01, "{ratio}");
}

#[test]
fn the_chart_reaches_back_ninety_days_from_its_latest_date() {
    let player = records_after(&[(1, 3), (2, 4), (91, 5)]);
    assert!(player.sees_mention_of("by day. Jan 2: 4 columns, Apr 1: 5 columns"));
    assert!(!player.sees("No crossing without a fall"), "there is no cross to explain");
}

#[test]
fn there_is_no_chart_once_its_only_crossing_is_too_old_for_it() {
    let mut player = records_after(&[(1, 3)]);
    TODAY.set(date(2027, 5, 1));
    player.press(Key::Escape).play_whole_game(3, "DQ").open_records();
    assert!(player.sees(player.words().no_magpie_records));
    assert!(!player.sees_mention_of("by day"));
}

#[test]
fn tab_reaches_the_chart_and_brings_it_into_view() {
    let mut player = records_after(&[(1, 3)]);
    player.resize(SMALLEST_WINDOW).focus("20 columns: Not played").press(Key::Tab);
    assert_eq!(player.focused(), "Longest bridge without a fall, by day. Jan 1: 3 columns");
    assert!(player.regions().page.contains_rect(chart_area(&player)));
}

#[test]
fn no_grid_line_strikes_through_the_label_of_the_latest_crossing() {
    // One of these labels lies just at the height of the line for 10.
    for latest in 7..=9 {
        let mut player = records_after(&[(1, 15), (2, latest)]);
        for _ in 0..2 {
            let shapes = player.shapes();
            let is_label = |(shape, _): &&(Shape, Rect)| matches!(shape, Shape::Text(text) if text.galley.text() == latest.to_string());
            let in_chart =
                shapes.iter().filter(|(_, bounds)| chart_area(&player).contains_rect(*bounds));
            let (_, label) = in_chart.clone().rfind(is_label).unwrap();

            let grid = (1.0, player.palette().card_edge).into();
            let is_grid_line = |(shape, _): &&(Shape, Rect)| matches!(shape, Shape::LineSegment { stroke, .. } if *stroke == grid);
            assert!(shapes.iter().filter(is_grid_line).all(|(_, line)| !line.intersects(*label)));
            player.resize(SMALLEST_WINDOW).focus("20 columns: Not played").press(Key::Tab);
        }
    }
}
