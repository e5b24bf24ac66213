//! The result card: what it puts first, and that it fits at its fullest in each mode.

use egui::accesskit::Role;
use egui::{Event, Key, Shape};
use egui_kittest::kittest::NodeT as _;
use jiff::ToSpan as _;
use jiff::civil::date;

use super::player::Day::{Crossed, Perfect, Unplayed};
use super::player::{
    CHRISTMAS_PATH, Player, USUAL_WINDOW, december, heard, in_both_languages, name, path_on,
    safe_path,
};
use crate::play::StartTab;
use crate::text::Language;
use crate::window::theme::regions::SMALLEST_WINDOW;

/// Asserts that nothing overlaps or leaves the card, in either of the card's two sizes.
#[track_caller]
fn assert_card_fits(player: &mut Player) {
    for size in [USUAL_WINDOW, SMALLEST_WINDOW] {
        player.resize(size).assert_fits();
        let card = player.regions().card;
        let first_line = player.node(player.words().result).rect();
        for node in
            player.nodes_with_role(Role::Label).iter().chain(&player.nodes_with_role(Role::Button))
        {
            let rect = node.rect();
            let is_on_card = rect.bottom() > first_line.top() && rect.top() < card.bottom();
            assert!(!is_on_card || card.shrink(6.0).contains_rect(rect), "{:?}", name(node));
        }
    }
}

#[test]
fn the_fullest_classic_magpie_and_relay_results_fit() {
    let hundred_falls = "DR".repeat(100);
    let path = safe_path(20);
    in_both_languages(|player| {
        player.start_classic(20).play_in_one_frame(&format!("DRUURUDURUDDDRUDDUUR{path}"));
        assert!(player.sees(player.words().new_record));
        assert_card_fits(player);

        player.new_game().start_magpie(20).play_in_one_frame(&path);
        assert_card_fits(player);
        player.new_game().start_magpie(20).play_in_one_frame(&format!("{hundred_falls}{path}"));
        assert_card_fits(player);

        player.new_game().start_magpie(20).play_in_one_frame(&format!("{}UQ", &path[..19]));
        assert_card_fits(player);

        player.new_game().start_relay(8, 3).play_in_one_frame(&format!("{hundred_falls}UDD"));
        assert_card_fits(player);
        player.new_game().start_relay(8, 20).play_in_one_frame(&format!("{}UQ", &path[..19]));
        assert_card_fits(player);
    });
}

#[test]
fn the_fullest_daily_results_fit() {
    let day_of_last_year = date(2025, 12, 28);
    let path = path_on(day_of_last_year);
    for language in Language::ALL {
        let mut player =
            Player::with_days(day_of_last_year, &[Perfect; 362], &["--lang", language.tag()]);
        player.open_today().play_in_one_frame(&format!("{}{CHRISTMAS_PATH}", "UR".repeat(100)));
        assert!(player.sees(&(player.words().streak)(363)));
        assert_card_fits(&mut player);

        player.open_calendar().press_times(Key::PageUp, 12).open_day(day_of_last_year);
        player.start_practice().play_in_one_frame(&path).send([Event::PointerGone]);
        assert_card_fits(&mut player);
    }
}

#[test]
fn the_fullest_results_with_a_next_day_fit() {
    // The day before yesterday was missed.
    let days = [vec![Perfect; 1000], vec![Unplayed, Perfect]].concat();
    for language in Language::ALL {
        let flags = ["--lang", language.tag()];
        let mut player = Player::with_days(december(24) - 1001.days(), &days, &flags);
        player.open_day(december(22)).send([Event::PointerGone]);
        assert!(player.sees(&(player.words().perfect_run)(1000)));
        assert_card_fits(&mut player);

        player.new_game().open_day(december(23)).play(&path_on(december(23)));
        player.send([Event::PointerGone]);
        assert!(player.sees(player.words().today_is_open));
        assert_card_fits(&mut player);
    }
}

/// The headline, and the `count - 1` things that come after it on the card.
fn first_things(player: &Player, count: usize) -> Vec<String> {
    let card = player.regions().card;
    let mut nodes = player.nodes();
    nodes.retain(|node| matches!(node.accesskit_node().role(), Role::Label | Role::Image));
    nodes.retain(|node| card.contains_rect(node.rect()) && !name(node).starts_with("Column "));
    nodes.iter().take(count).map(name).collect()
}

#[test]
fn the_headline_tells_a_crossing_from_a_quit_with_as_many_slips() {
    let mut player = Player::new();
    for (moves, headline) in [
        ("DRDRUDDUD", "Crossed · 1 slip"),
        ("DRDRDRUDDUD", "Crossed · 2 slips"),
        ("UDDDRDQ", "Furthest: 3/5"),
        ("DQ", "Furthest: 0/5"),
    ] {
        player.new_game().start_classic(5).play(moves);
        assert_eq!(first_things(&player, 1), [headline]);
        assert!(player.spoken().contains(headline));
    }
    player.new_game().start_relay(2, 5).play("UDUQ");
    assert_eq!(first_things(&player, 2), ["Furthest: 2/5", "No winner"]);
}

#[test]
fn a_days_streak_comes_right_after_the_headline() {
    let mut player = Player::with_days(december(22), &[Crossed; 3], &[]);
    player.open_today().play("UR").play(CHRISTMAS_PATH);
    assert_eq!(first_things(&player, 2), ["Perfect memory", "4-day streak"]);
    assert!(player.spoken().contains("Perfect memory. 4-day streak"));
}

#[test]
fn a_run_of_perfect_days_heads_the_card_and_the_copied_text_but_not_a_slip_or_practice() {
    let days = [Perfect, Crossed, Perfect, Perfect];
    let mut player = Player::with_days(december(21), &days, &[]);
    player.open_today().play("UR").play(CHRISTMAS_PATH);
    assert_eq!(first_things(&player, 2), ["3 perfect in a row", "5-day streak"]);
    assert!(player.spoken().contains("3 perfect in a row. 5-day streak"));
    let copied = player.copy_result();
    assert!(copied.starts_with("★ 3 perfect in a row · 5-day streak\nBridge Crossing"), "{copied}");

    player.start_practice().play(CHRISTMAS_PATH);
    assert_eq!(first_things(&player, 1), ["Perfect memory"]);
    player.new_game().open_day(december(24));
    assert_eq!(first_things(&player, 1), ["3 perfect in a row"]);
    player.new_game().paste(&copied).press(Key::Enter).assert_sees(&["3 perfect in a row"]);

    let mut player = Player::with_days(december(21), &days, &[]);
    player.open_today().play("URUR").play(CHRISTMAS_PATH);
    assert_eq!(first_things(&player, 1), ["Crossed · 1 slip"]);
}

/// Moves that fall in each of these columns in turn, on the usual bridge.
fn falls_in(columns: &[usize]) -> String {
    let path = safe_path(20);
    let fall_in = |&column: &usize| {
        let wrong_step = if path[column..].starts_with('U') { 'D' } else { 'U' };
        format!("{}{wrong_step}R", &path[..column])
    };
    columns.iter().map(fall_in).collect()
}

#[test]
fn the_card_has_room_for_twelve_attempts() {
    let mut player = Player::new();
    player.start_classic(12).play_in_one_frame(&falls_in(&[0, 1, 0, 2, 3, 0, 4, 5, 0, 6, 7]));
    player.play_in_one_frame(&safe_path(12));
    let row = "Bad luck, Bad luck, Memory slip, ".repeat(3) + "Bad luck, Bad luck, Crossed";
    assert_eq!(first_things(&player, 2)[1], row);
}

#[test]
fn the_top_bar_and_the_card_drop_bad_luck_and_keep_the_slips() {
    let path = safe_path(20);
    let falls = falls_in(&[0, 1, 2, 3, 4, 5, 2, 6, 3, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let slips_shown = |player: &Player| {
        let rows = player.names().into_iter().filter(|name| name.starts_with('…'));
        rows.map(|row| row.matches("Memory slip").count()).collect::<Vec<_>>()
    };
    let mut player = Player::new();
    assert_eq!(slips_shown(player.start_classic(20).play_in_one_frame(&falls)), [2]);
    assert_eq!(slips_shown(player.play_in_one_frame(&path)), [2]);
}

#[test]
fn practice_gets_its_praise_in_words_and_is_celebrated_as_any_crossing() {
    let path = safe_path(20);
    let mut player = Player::new();
    player.start_classic(20).play_in_one_frame(&format!("DRDR{path}"));
    let sky = player.regions().sky;
    let sky_and_gold = |player: &Player| {
        let mut shapes = player.shapes();
        let is_gold = |shape: &Shape| matches!(shape, Shape::Path(path) if path.fill == player.palette().gold);
        shapes.retain(|(shape, bounds)| sky.intersects(*bounds) || is_gold(shape));
        shapes
    };
    let plain_crossing = (sky_and_gold(&player), heard().pop());

    player.start_practice().play_in_one_frame(&path).send([Event::PointerGone]);
    player.assert_sees(&["Perfect twenty"]);
    assert!((sky_and_gold(&player), heard().pop()) == plain_crossing);
    assert!(player.status().ends_with("You made it across!"));
    assert!(!player.copy_result().contains('★'));
}

/// The names of the buttons on the result card, from the left.
fn buttons(player: &Player) -> Vec<String> {
    let card = player.regions().card;
    let mut buttons = player.nodes_with_role(Role::Button);
    buttons.retain(|button| card.contains_rect(button.rect()));
    buttons.iter().map(name).collect()
}

#[test]
fn after_the_main_button_the_others_keep_one_order_in_every_mode() {
    let mut player = Player::new();
    player.start_classic(3).play("UDD");
    assert_eq!(buttons(&player), ["One column longer", "Copy result", "Practice run", "New game"]);

    player.new_game().start_magpie(3).play("UDD");
    assert_eq!(buttons(&player), ["One column longer", "Copy result", "New game"]);

    player.new_game().start_relay(2, 3).play("UDD");
    assert_eq!(buttons(&player), ["Play again", "Copy result", "One column longer", "New game"]);

    player.new_game().open_tab(StartTab::Daily).open_day(december(25)).play(CHRISTMAS_PATH);
    assert_eq!(buttons(&player), ["Copy result", "Calendar", "Practice run", "New game"]);

    player.start_practice().play("UQ");
    assert_eq!(buttons(&player), ["Practice run", "Copy result", "Calendar", "New game"]);
}

#[test]
fn the_next_days_button_sends_new_game_up_to_the_header() {
    let mut player = Player::with_days(december(23), &[Crossed], &[]);
    player.open_day(december(25)).play(CHRISTMAS_PATH);
    assert_eq!(buttons(&player), ["Cross Dec 24", "Copy result", "Calendar", "Practice run"]);

    player.click("New game").open_day(december(23));
    assert_eq!(buttons(&player), ["Cross Dec 24", "Copy result", "Calendar", "Practice run"]);
}
