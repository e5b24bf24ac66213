//! The result card, at its fullest in each mode.

use egui::accesskit::Role;
use egui::{Event, Key};
use jiff::civil::date;

use super::player::Day::Perfect;
use super::player::{
    CHRISTMAS_PATH, Player, USUAL_WINDOW, december, in_both_languages, name, path_on, safe_path,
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

        player.new_game().start_relay(8, 3).play_in_one_frame(&format!("{hundred_falls}UDD"));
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
