//! The score and the records page.

use egui::Key;
use egui::accesskit::Role;

use super::player::Day::{Crossed, GivenUp, Unplayed};
use super::player::{Player, december, name, safe_path};
use crate::text::Language;

const NO_GAMES_YET: &str = Language::English.words().no_classic_records;

#[test]
fn the_result_tells_luck_from_slips() {
    let mut player = Player::new();
    player.start_classic(3).play("DRUURDRUDD");
    player.assert_sees(&["Crossed · 1 slip", "Bad luck, Bad luck, Memory slip, Crossed"]);
    assert!(!player.sees_mention_of("accuracy"));
    assert!(!player.spoken().contains("accuracy"));
    assert!(!player.sees_mention_of("Perfect memory"));

    player.new_game().start_classic(3).play("DQ");
    assert!(!player.sees_mention_of("Perfect memory"));
}

#[test]
fn only_a_longer_perfect_crossing_is_a_new_record() {
    let mut player = Player::new();
    for (length, falls, praise, is_record) in [
        (4, "DR", "Perfect memory", true),
        (4, "DR", "Perfect memory", false),
        (3, "DR", "Perfect memory", false),
        (6, "", "Lucky", false),
        (5, "DR", "Perfect memory", true),
        (20, "DR", "Perfect twenty", true),
    ] {
        player.start_classic(length).play(falls).play(&safe_path(length));
        player.assert_sees(&[praise]);
        assert_eq!(player.sees("New record"), is_record, "{length} columns");
        player.new_game();
    }
    player.start_classic(6).play("DRDRUDDUDD");
    assert!(!player.sees_mention_of("New record"));
    assert!(!player.sees_mention_of("longest bridge yet"));
}

#[test]
fn the_attempt_its_shapes_and_the_progress_stand_apart_above_the_bridge() {
    let mut player = Player::new();
    player.start_classic(5).play("DRDRUD");
    let bridge = player.node("5-column bridge. Attempt 3").rect();
    for name in ["Attempt 3", "Bad luck, Memory slip", "2 / 5"] {
        assert!(player.node(name).rect().bottom() < bridge.top(), "{name}");
    }
}

#[test]
fn a_crossing_below_twenty_columns_offers_one_more() {
    let mut player = Player::new();
    player.start_classic(19).play(&safe_path(19));
    player.click("One column longer").assert_sees(&["20-column bridge"]);
    player.play(&safe_path(20));
    assert!(!player.sees("One column longer"));
    assert_eq!(player.click("New game").typed(), "20");

    player.start_classic(3).play("DQ");
    assert!(!player.sees("One column longer"));
}

#[test]
fn quit_and_abandoned_games_count_but_an_untouched_one_does_not() {
    let mut player = Player::new();
    player.start_classic(5).click("New game");
    player.open_records().assert_sees(&[NO_GAMES_YET]);

    player.press(Key::Escape).start_classic(5).play("U").abandon_game();
    player.play_whole_game(3, "DRDQ").play_whole_game(4, "UURDRUDDU");
    assert!(player.open_records().spoken().contains(
        "Games played: 3. Crossings: 1. Perfect crossings: 0. \
         Longest with a star: None yet. Bridge lengths with a star: 0 of 18"
    ));

    player.press(Key::Escape).play_whole_game(7, "UURUDDUDDU");
    player.open_records().assert_sees(&[
        "3 columns: Not crossed. Games played: 1. Crossings: 0. Perfect crossings: 0. \
         Memory accuracy: 0%",
        "4 columns: Crossed. Games played: 1. Crossings: 1. Perfect crossings: 0. \
         Memory accuracy: 67%",
        "5 columns: Not crossed. Games played: 1. Crossings: 0. Perfect crossings: 0",
        "6 columns: Not played",
        "7 columns: Perfect. Games played: 1. Crossings: 1. Perfect crossings: 1. \
         Memory accuracy: 100%",
        "Bridge lengths with a star: 1 of 18",
    ]);
}

#[test]
fn no_key_steps_behind_the_records_and_escape_returns_to_the_game() {
    let mut player = Player::new();
    player.start_classic(5).play("U");
    assert_eq!(player.open_records().focused(), "Close");
    player.press(Key::ArrowDown).play("D");

    // The first Escape closes only the menu.
    player.open_settings().press(Key::Escape).assert_sees(&["Close"]);
    assert_eq!(player.press(Key::Escape).marks(), "O");
}

/// The tiles that are revealed as safe, and the tags that count a column's slips.
fn safe_tiles_and_slip_tags(player: &Player) -> Vec<String> {
    let mut names = player.names();
    names.retain(|name| name.ends_with(", safe") || name.contains(": Memory slip"));
    names
}

#[test]
fn a_result_tags_only_the_slips_and_a_quit_shows_the_rest_of_the_path() {
    let mut player = Player::new();
    player.start_classic(4).play("UURUURDRUURUDU");
    assert!(safe_tiles_and_slip_tags(&player).is_empty());

    player.play("Q");
    assert_eq!(
        safe_tiles_and_slip_tags(&player),
        [
            "Column 3, lower tile, safe",
            "Column 4, upper tile, safe",
            "Column 1: Memory slip 1",
            "Column 2: Memory slip 2",
        ]
    );
    assert_eq!(player.marks(), "OOX");
    let tile = player.middle_of("Column 2, upper tile");
    let tag = player.middle_of("Column 2: Memory slip 2");
    assert!((tile.x - tag.x).abs() < 1.0, "the tag is in its tile's column");
    assert!(tile.y < tag.y, "the tag is below its tile");
}

#[test]
fn a_classic_result_can_be_practised_and_resumed_as_practice() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(folder.path(), &["--draws", "100"]);
    player.start_classic(3).play("DQ").start_practice().play("U");
    drop(player);

    let mut player = Player::open(folder.path(), &[]);
    player.play("DD").assert_sees(&["Practice", "Perfect memory"]);
    assert_eq!(player.records().played(), 1);
    assert_eq!(player.records().crossed(), 0);
}

#[test]
fn a_reset_takes_the_new_record_off_the_open_result() {
    let mut player = Player::new();
    player.start_classic(3).play("DRUDD").assert_sees(&["Perfect memory", "New record"]);
    player.reset_records().press(Key::Escape).assert_sees(&["Perfect memory"]);
    assert!(!player.sees("New record"));
}

#[test]
fn only_one_length_shows_its_figures_at_a_time() {
    let tooltips = |player: &Player| -> Vec<String> {
        let labels = player.nodes_with_role(Role::Label);
        labels.iter().map(name).filter(|text| text.contains(" columns: ")).collect()
    };
    let mut player = Player::new();
    player.open_records().press(Key::Tab);
    assert_eq!(tooltips(&player), ["3 columns: Not played"]);
    player.point_at(player.middle_of("9 columns: Not played"));
    assert_eq!(tooltips(&player), ["9 columns: Not played"]);
}

#[test]
fn the_question_before_a_reset_names_the_crossed_days_and_the_level_that_would_be_lost() {
    // Each history runs from 22 December up to yesterday.
    for (days, wins_with_magpie, warning) in [
        ([Crossed; 3], true, Some("You lose 3 crossed days and level 5 with the magpie.")),
        ([Crossed, Unplayed, Crossed], false, Some("You lose 2 crossed days.")),
        ([Crossed, GivenUp, Unplayed], false, Some("You lose 1 crossed day.")),
        ([GivenUp; 3], true, Some("You lose level 5 with the magpie.")),
        ([GivenUp; 3], false, None),
    ] {
        let mut player = Player::with_days(december(22), &days, &["--draws", "1"]);
        if wins_with_magpie {
            player.start_magpie(4).play("UUUU");
        }
        player.open_records().click("Reset records");
        let named = player.names().into_iter().find(|name| name.starts_with("You lose"));
        assert_eq!(named.as_deref(), warning);
    }
}
