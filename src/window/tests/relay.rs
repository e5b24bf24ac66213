//! A group at one screen.

use egui::{Key, Shape};
use tempfile::tempdir;

use super::player::{Player, in_both_languages, safe_path};
use crate::play::{Offer, StartTab};
use crate::rules::Length;
use crate::window::theme::Outfit;

/// The players' numbers in their shuffled order, as it stands above the bridge.
fn order_of(player: &Player) -> Vec<String> {
    let names = player.names();
    let list = names.iter().find_map(|name| name.strip_prefix("Order: ")).unwrap();
    list.split(", ").map(str::to_owned).collect()
}

#[test]
fn the_turn_goes_round_and_whoever_crosses_wins() {
    let mut player = Player::new();
    let order = order_of(player.start_relay(3, 6));
    assert!(player.status().ends_with(&format!("Order: {}", order.join(", "))));
    for attempt in 0..4 {
        let turn = format!("Player {}'s turn", order[attempt % 3]);
        player.assert_sees(&[&turn]);
        assert!(player.status().contains(&format!("{turn}.")));

        let next = format!("Player {} is next", order[(attempt + 1) % 3]);
        player.play("D").assert_sees(&[&next]);
        assert_eq!(order_of(&player), order);
        assert_eq!(player.focused(), "Next turn");
        player.play("R");
    }

    let winner = format!("Winner: Player {}", order[1]);
    player.play("UDDUDD").assert_sees(&[&winner]);
    assert!(player.spoken().contains(&winner));
    assert!(!player.sees_mention_of("Memory slips:"));
    player.assert_sees(&["Outcome: success", "Total attempts: 5"]);
    assert_eq!(order_of(&player), order);
    assert!(player.records().is_empty());
}

#[test]
fn quitting_leaves_no_winner_and_no_tags_and_a_new_game_is_the_same_group() {
    let mut player = Player::new();
    player.start_relay(2, 4).play("DRDQ").assert_sees(&["Outcome: failure", "No winner"]);
    assert!(!player.sees_mention_of("slip"));
    assert_eq!(player.click("New game").typed(), "2");
    assert_eq!(order_of(player.press(Key::Enter)).len(), 2);
}

#[test]
fn the_players_are_checked_like_a_length() {
    let mut player = Player::new();
    player.open_tab(StartTab::Relay).submit("9");
    assert_eq!(
        player.status(),
        "[ERROR] The player count must be a number from 2 to 8. With more, play in teams."
    );
    assert_eq!(player.focused(), "Players");
    assert_eq!(player.typed(), "9");

    player.start_relay(2, 21);
    assert_eq!(player.status(), "[ERROR] The length must be a number from 3 to 20.");
    assert_eq!(player.typed(), "21");
}

#[test]
fn the_suggested_length_gives_way_to_a_typed_one() {
    let mut four = Player::new();
    four.open_tab(StartTab::Relay).press(Key::Enter).assert_sees(&["8-column bridge"]);

    // On the players' plus button, the up arrow adds a player.
    let mut five = Player::new();
    five.open_tab(StartTab::Relay).tab_to("More players").press(Key::ArrowUp);
    five.press(Key::ArrowLeft).press(Key::Enter).assert_sees(&["10-column bridge"]);

    Player::new().start_relay(4, 5).assert_sees(&["5-column bridge"]);
}

#[test]
fn a_rematch_or_one_column_longer_is_another_relay_for_the_same_group() {
    let mut player = Player::new();
    player.start_relay(2, 4).play("DQ");
    player.click("Play again").assert_sees(&["4-column bridge", "Attempt 1"]);
    player.play("UDDU").click("One column longer").assert_sees(&["5-column bridge"]);
    assert_eq!(order_of(&player).len(), 2);
}

#[test]
fn a_relay_resumes_with_its_order_and_turn() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    let order = order_of(open().start_relay(8, 16).play("DRU"));

    let mut player = open();
    assert_eq!(order_of(&player), order);
    let turn = format!("Player {}'s turn", order[1]);
    player.assert_sees(&[&turn]);
    assert_eq!(player.status(), format!("Continuing your game. Column 1, upper tile: O. {turn}."));
    assert_eq!(player.play("DQ").new_game().typed(), "8");
}

#[test]
fn a_relay_of_eight_fits_the_smallest_window() {
    in_both_languages(|player| {
        let words = player.words();
        player.open_tab(StartTab::Relay).submit("3.5").assert_fits();
        player.type_text("8").assert_fits();
        player.press(Key::Enter).assert_fits();
        player.play_in_one_frame(&"DR".repeat(120)).assert_fits();
        player.play("D").assert_fits();
        player.play("R").play(&safe_path(16)).assert_fits();

        player.click((words.offer)(Offer::Longer(Length::MAX)));
        player.toggle_setting(words.letter_keys).press(Key::ArrowDown).assert_fits();
    });
}

/// The number that is painted inside the ring above the bridge.
fn ringed_number(player: &Player) -> String {
    let shapes = player.shapes();
    let is_ring = |shape: &Shape| match shape {
        Shape::Circle(circle) => circle.stroke.color == player.palette().highlight,
        _ => false,
    };
    let (_, ring) = shapes.iter().find(|(shape, _)| is_ring(shape)).unwrap();
    let number = shapes.iter().find_map(|(shape, bounds)| match shape {
        Shape::Text(text) if ring.contains_rect(*bounds) => Some(text.galley.text().to_owned()),
        _ => None,
    });
    number.unwrap()
}

#[test]
fn a_fall_says_who_fell_and_who_is_next_and_the_ring_follows_the_turn() {
    let mut player = Player::new();
    let order = order_of(player.start_relay(3, 6));
    assert_eq!(ringed_number(&player), order[0]);
    assert_eq!(ringed_number(player.play("DR")), order[1]);
    assert_eq!(ringed_number(player.play("D")), order[2]);

    let fell = format!("Player {} fell", order[1]);
    let next = format!("Player {} is next", order[2]);
    player.assert_sees(&[&fell, &next]);
    assert_eq!(player.status(), format!("Column 1, lower tile: X. {fell}. {next}."));
    assert!(!player.sees(player.words().retry_prompt));
    player.play("RUDDUDD").assert_sees(&[&format!("Winner: Player {}", order[2])]);
}

#[test]
fn a_screen_reader_hears_each_turn_in_the_bridges_name() {
    let mut player = Player::new();
    let order = order_of(player.start_relay(3, 6));
    player.play("DR");
    assert_eq!(player.focused(), format!("6-column bridge. Attempt 2. Player {}'s turn", order[1]));
}

#[test]
fn the_fall_dialog_shows_each_player_beside_their_own_sentence() {
    let mut player = Player::new();
    let order = order_of(player.start_relay(3, 6));
    player.play("D");
    let fell = format!("Player {} fell", order[0]);
    let next = format!("Player {} is next", order[1]);
    for (number, sentence) in [(&order[0], fell), (&order[1], next)] {
        let hood = player.hood(Outfit::coat(number.parse().ok())).unwrap();
        let distance = player.node(&sentence).rect().left_center().distance(hood);
        assert!(distance < 40.0, "{sentence} is {distance} away");
    }
}
