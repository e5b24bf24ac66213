//! Games with the magpie, their results and their records.

use egui::Key;
use tempfile::tempdir;

use super::player::{CHRISTMAS_PATH, Player, in_both_languages, safe_path};
use crate::play::StartTab;
use crate::rules::Length;
use crate::text::Language;

#[test]
fn the_magpies_record_is_kept_apart_from_the_classic_totals() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    let mut player = open();
    player.press(Key::ArrowUp); // changes only the classic length
    assert_eq!(player.open_tab(StartTab::Magpie).typed(), "4");
    player.press(Key::Enter).play("UUUU");
    player.assert_sees(&["Perfect memory", "New record", "Best without a fall: 4 columns"]);
    assert_eq!(
        player.copy_result(),
        "Bridge Crossing · 4-column bridge · Follow the magpie\n\
         Memory slips: 0 · Total attempts: 1 · Outcome: success\n\
         ●\n\
         ★ Perfect memory"
    );
    player.click("One column longer").play("UU");
    drop(player);

    let mut player = open();
    player.assert_sees(&["Follow the magpie", "2 / 5"]);
    player.play("UUU").new_game();
    assert_eq!(player.selected_tab(), "Magpie");
    assert_eq!(player.typed(), "6");
    player.press(Key::Enter).play("U").abandon_game();
    assert_eq!(player.typed(), "5");
    assert_eq!(player.open_tab(StartTab::Classic).typed(), "8");
    drop(player);

    let mut player = open();
    assert_eq!(player.open_tab(StartTab::Magpie).typed(), "5");
    let figures = "Follow the magpie. Best without a fall: 5 columns. Games played: 3";
    assert!(player.open_records().spoken().contains(figures));
    player.assert_sees(&[player.words().no_classic_records]);
    assert!(player.sees_mention_of("Dec 25: 5 columns"));
}

#[test]
fn a_game_with_the_magpie_fits_the_smallest_window() {
    in_both_languages(|player| {
        player.open_tab(StartTab::Magpie).assert_fits();
        player.start_magpie(20).play("U").assert_fits();
        player.play_in_one_frame(&"URU".repeat(20)).assert_fits();
        player.play(&safe_path(20)[1..]).assert_fits();
    });
}

#[test]
fn the_magpies_path_is_spoken_in_korean_too() {
    let mut player = Player::with_system_language(Language::Korean);
    let up_down_down_up_down = "위, 아래, 아래, 위. 아래";
    assert!(player.start_magpie(5).spoken().ends_with(up_down_down_up_down));
}

#[test]
fn the_magpies_record_is_called_its_own_beside_a_longer_classic_one() {
    let mut player = Player::new();
    player.play_whole_game(12, "DRUDDUDDUDDUDD").start_magpie(5);
    assert!(player.spoken().ends_with("up, down, down, up. down"));
    player.play("UDDUD");
    assert!(player.status().ends_with("longest bridge yet with the magpie."));
    player.assert_sees(&["Column 1, upper tile, O", "Column 2, lower tile, O"]);
}

#[test]
fn the_magpies_result_says_why_the_next_bridge_is_longer_shorter_or_the_same() {
    let words = Language::English.words();
    for (length, moves, reason, button) in [
        (4, "UDDU", words.magpie_longer, "One column longer"),
        (4, "DRUDDU", words.magpie_shorter, "One column shorter"),
        (4, "DQ", words.magpie_shorter, "One column shorter"),
        (20, &safe_path(20), words.magpie_at_longest, "Play again"),
        (3, "DRUDD", words.magpie_at_shortest, "Play again"),
    ] {
        let mut player = Player::new();
        player.start_magpie(length).play(moves).assert_sees(&[reason, button]);
        assert!(player.spoken().contains(reason));
    }
    assert!(!Player::new().start_classic(4).play("UDDU").sees(words.magpie_longer));
}

#[test]
fn the_form_names_the_level_and_so_does_only_a_result_that_changes_it() {
    let mut player = Player::new();
    for (level, length, moves, change) in [
        (4, 4, "UDDU", Some("You reached level 5")),
        (5, 3, "UDD", None),
        (5, 7, "UDDUDDU", Some("You reached level 8")),
        (8, 9, "DQ", None),
        (8, 8, "DQ", Some("Down to level 7")),
    ] {
        let prompt = format!("You are at level {level}. Enter the length of the bridge.");
        assert_eq!(player.open_tab(StartTab::Magpie).focused(), prompt);
        player.start_magpie(length).play(moves);
        let named = player.names().into_iter().find(|name| name.contains("level"));
        assert_eq!(named.as_deref(), change);
        assert_eq!(player.spoken().contains("level"), change.is_some());
        player.new_game();
    }

    player.start_magpie(7).play("DQ").reset_records().press(Key::Escape);
    assert!(!player.sees_mention_of("level"), "the level is 4 again");
}

#[test]
fn every_question_before_leaving_names_the_lower_level_only_if_leaving_would_cost_one() {
    let warning = "Leaving takes you down to level 3.";
    let mut player = Player::new();
    player.start_magpie(4).play("U").new_game().assert_dialog_says(warning);
    player.press(Key::Escape).open_calendar().press(Key::Enter).assert_dialog_says(warning);
    assert_eq!(player.press(Key::Escape).abandon_game().typed(), "3");

    // There is no level below 3, a longer bridge is no test of the level, and a classic game has none.
    assert!(!player.start_magpie(3).play("U").new_game().sees_mention_of("level"));
    let mut player = Player::new();
    assert!(!player.start_magpie(5).play("U").new_game().sees_mention_of("level"));
    assert!(!Player::new().start_classic(4).play("U").new_game().sees_mention_of("level"));
}

#[test]
fn the_questions_about_a_level_and_crossed_days_fit_the_smallest_window() {
    in_both_languages(|player| {
        let words = player.words();
        player.open_today().play(CHRISTMAS_PATH).new_game().start_magpie(4).play("UDDU").new_game();
        player.start_magpie(5).play("U").new_game().assert_fits();
        player.assert_dialog_is_in_view();
        player.press(Key::Escape).open_records().press(Key::End).click(words.reset_records);
        let losses = [(words.your_crossed_days)(1), (words.magpie_level)(Length::new(5).unwrap())];
        player.assert_dialog_says(&(words.reset_loses)(&losses));
        player.assert_dialog_is_in_view();
    });
}
