//! The first screen.

use egui::Key::{ArrowDown, ArrowRight, ArrowUp, Enter, Space, Tab};
use egui::{Modifiers, ViewportCommand};

use super::player::{Player, in_both_languages, key_down, key_up, mouse_down, mouse_up};
use crate::play::StartTab;
use crate::window::state::form::Field;

#[test]
fn buttons_and_arrows_change_a_number_within_its_range_and_leave_it_selected() {
    assert_eq!(Player::new().type_text("20").press(ArrowUp).typed(), "20");
    assert_eq!(Player::new().type_text("3").press(ArrowDown).typed(), "3");
    assert_eq!(Player::new().type_text("99").press(ArrowDown).typed(), "20");
    assert_eq!(Player::new().type_text("x").press(ArrowUp).typed(), "8");
    assert_eq!(Player::new().press(ArrowUp).type_text("5").typed(), "5");
    assert_eq!(Player::new().open_tab(StartTab::Relay).press_times(ArrowUp, 5).typed(), "8");

    assert_eq!(Player::new().press(Tab).press_times(Space, 2).focused(), "Longer bridge");
    let usual_status = Player::new().status();
    assert_eq!(Player::new().submit("x").press(ArrowUp).status(), usual_status);
}

#[test]
fn an_arrow_changes_the_number_whose_field_or_button_has_the_focus() {
    let mut player = Player::new();
    player.open_tab(StartTab::Relay);
    for (control, field) in [
        ("Fewer players", Field::Players),
        (player.words().players, Field::Players),
        ("More players", Field::Players),
        ("Shorter bridge", Field::RelayLength),
        (player.words().length_prompt, Field::RelayLength),
        ("Longer bridge", Field::RelayLength),
    ] {
        let numbers = |player: &Player| -> [u8; 2] {
            [Field::Players, field].map(|field| player.state().text(field).parse().unwrap())
        };
        let [players_before, number_before] = numbers(&player);
        let [players, number] = numbers(player.focus(control).press(ArrowUp));
        assert_eq!(number, number_before + 1, "{control}");
        assert_eq!(players != players_before, field == Field::Players, "{control}");
    }
}

#[test]
fn plus_repeats_while_held_and_letting_go_adds_nothing() {
    let mut player = Player::new();
    let plus = player.type_text("3").middle_of("Longer bridge");
    player.queue(mouse_down(plus));
    assert_eq!(player.advance_frames(7).typed(), "3");
    assert_eq!(player.advance_frames(12).typed(), "9");
    assert_eq!(player.send(mouse_up(plus)).typed(), "9");
}

#[test]
fn the_paste_button_asks_for_the_clipboard() {
    let mut player = Player::new();
    player.open_tab(StartTab::Code).tab_to("Paste");
    assert_eq!(player.commands_after(Enter, Modifiers::NONE), [ViewportCommand::RequestPaste]);
    assert_eq!(player.focused(), "Enter the bridge code.");
}

#[test]
fn a_tab_only_shows_its_form_and_enter_starts_its_game() {
    for (tab, text, bridge, tab_afterwards) in [
        ("Classic", "", "8-column bridge", "Classic"),
        ("Daily", "", "12-column bridge", "Daily"),
        ("Magpie", "", "4-column bridge", "Magpie"),
        ("Play together", "3", "6-column bridge", "Play together"),
        ("Enter a code", "3SMN-73DY", "3-column bridge", "Classic"),
    ] {
        let mut player = Player::new();
        assert_eq!(player.click(tab).click(tab).selected_tab(), tab);
        player.type_text(text).press(Enter).assert_sees(&[bridge]);
        assert_eq!(player.new_game().selected_tab(), tab_afterwards);
    }
}

#[test]
fn enter_on_another_tab_shows_it_and_on_the_selected_one_starts_its_game() {
    let mut player = Player::new();
    player.focus("Classic").press_times(ArrowRight, 2).press(Enter);
    assert_eq!(player.selected_tab(), "Magpie");
    assert_eq!(player.typed(), "4");

    player.type_text("5").focus("Magpie").press(Enter);
    player.assert_sees(&["5-column bridge"]);
}

#[test]
fn every_tab_fits_the_smallest_window_once_today_is_done() {
    in_both_languages(|player| {
        player.open_today().play("U").give_up_day().new_game();
        for &tab in StartTab::ALL {
            player.open_tab(tab).assert_fits();
        }
    });
}

#[test]
fn a_result_takes_enter_after_a_second_in_view_but_never_a_held_one() {
    let mut player = Player::new();
    player.start_classic(3).play("UD");
    // The card comes into view 0.46 s after this step, and a frame is 0.05 s.
    player.play_and_freeze("D").advance_frames(27);
    player.press_and_freeze(Enter).advance_frames(2).assert_sees(&["Final result"]);
    player.press_and_freeze(Enter).assert_sees(&["4-column bridge"]);

    // Enter goes down on Quit, and repeats two seconds later.
    player.play("D").press(ArrowRight).send(key_down(Enter)).advance_frames(40);
    player.send(key_down(Enter)).send(key_up(Enter)).assert_sees(&["Outcome: failure"]);
    assert_eq!(player.press(Enter).selected_tab(), "Classic");
}
