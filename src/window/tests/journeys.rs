//! The classic game, and bad input to it.

use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Enter, Escape, Space, Tab};
use egui::{Event, Key, Modifiers, pos2};

use super::player::{Player, key_event};
use crate::play::StartTab;
use crate::rules::NumberError;
use crate::text::Refusal;

const LENGTH_PROMPT: &str = "Enter the length of the bridge.";
const RETRY_PROMPT: &str = "Would you like to try again? (retry: R, quit: Q)";

#[test]
fn the_mouse_alone_plays_a_game() {
    let mut player = Player::new();
    player.type_text("3").assert_sees(&["Welcome to Bridge Crossing.", LENGTH_PROMPT]);
    player.click("Start").assert_sees(&["Choose a tile to step on. (up: U, down: D)"]);

    player.click("Column 1, upper tile").click("Column 2, upper tile");
    player.assert_sees(&[
        "Column 1, upper tile, O",
        "Column 2, upper tile, X",
        "Column 2, lower tile",
        RETRY_PROMPT,
    ]);

    assert_eq!(player.click("Retry").marks(), "");
    player.click("Column 1, upper tile");
    player.click("Column 2, lower tile");
    player.click("Column 3, lower tile");
    player.assert_sees(&["Final result", "Outcome: success", "Total attempts: 2"]);
    assert_eq!(player.marks(), "OOO");
    assert_eq!(player.click("New game").focused(), LENGTH_PROMPT);
}

#[test]
fn the_keyboard_alone_plays_a_game() {
    let mut with_letters = Player::new();
    with_letters.start_classic(3).play_slowly("UURUDD");

    let mut with_arrows = Player::new();
    with_arrows.start_classic(3).press(ArrowUp).press(ArrowUp);
    with_arrows.press(Enter).press(ArrowUp).press(ArrowDown).press(ArrowDown);

    let mut with_space = Player::new();
    with_space.type_text("3").tab_to("Start").press(Space).press(ArrowUp).press(ArrowUp);
    with_space.press(Space).press(ArrowUp).press(ArrowDown).press(ArrowDown);

    // One Tab reaches the upper tile. Once a tile has the focus, it follows to the next column.
    let mut with_tab = Player::new();
    with_tab.start_classic(3).press(Tab).press(Enter).press(Enter);
    with_tab.press(Enter).press(Tab).press(Enter).press(Tab).press(Enter).press(Enter);

    for mut player in [with_letters, with_arrows, with_space, with_tab] {
        player.assert_sees(&["Outcome: success", "Total attempts: 2"]);
        player.tab_to("New game").press(Enter);
        assert_eq!(player.focused(), LENGTH_PROMPT);
    }
}

#[test]
fn quitting_shows_the_result_and_a_second_enter_leaves_it_there() {
    let ways_to_quit: [&[Key]; 4] = [
        &[Key::Q, Enter],
        &[ArrowRight, Enter, Enter],
        &[ArrowLeft, Space, Space],
        &[Tab, Enter, ArrowDown, Enter],
    ];
    for keys in ways_to_quit {
        let mut player = Player::new();
        player.start_classic(3).play("UU");
        for &key in keys {
            player.press(key);
        }
        player.assert_sees(&["Outcome: failure", "Total attempts: 1"]);
        assert_eq!(player.marks(), "OX", "{keys:?}");
        assert_eq!(player.focused(), "Final result", "{keys:?}");
    }
}

#[test]
fn a_fall_in_the_last_column_is_a_fall() {
    let mut player = Player::new();
    player.start_classic(3).play("UDU");
    assert!(player.in_dialog());
    assert!(!player.sees("Final result"));
    assert_eq!(player.play("RU").marks(), "O");
    assert!(!player.sees("Final result"));
}

#[test]
fn a_refused_length_stays_selected_under_its_own_error() {
    for (text, cause) in [
        ("", NumberError::Empty),
        ("다섯", NumberError::NotANumber), // "five", in Hangul
        ("3.5", NumberError::NotWhole),
        ("03", NumberError::LeadingZero),
        ("５", NumberError::FullWidth),
        ("21", NumberError::OutOfRange),
    ] {
        let mut player = Player::new();
        player.press(Backspace).type_text(text).tab_to("Start").press(Enter);
        assert_eq!(player.status(), player.words().refusal(Refusal::Length(cause)));
        assert_eq!(player.focused(), LENGTH_PROMPT);
        assert_eq!(player.typed(), text);

        // Typing replaces the refused text, and the error stays until the length is valid.
        player.type_text("1");
        assert!(player.status().starts_with("[ERROR] "));
        player.type_text("2");
        assert_eq!(player.status(), "Choose a length from 3 to 20, then press Enter.");
        player.press(Enter).assert_sees(&["12-column bridge"]);
    }
}

#[test]
fn a_refused_letter_changes_nothing_and_the_next_step_clears_the_error() {
    let mut player = Player::new();
    let arrows_work = player.words().arrows_work;
    player.start_classic(5).play("U");
    for (letter, cause) in [
        ("u", "Shift"),
        ("ㅕ", "That is Hangul. Press the 한/영 key"),
        ("R", "not a choice"),
        ("|", "not a choice"),
    ] {
        let status = player.type_text(letter).status();
        assert!(status.starts_with("[ERROR] "), "{status}");
        assert!(status.contains(cause), "{status}");
        assert!(status.contains(arrows_work), "{status}");
        assert_eq!(player.marks(), "O");
    }
    assert_eq!(player.press(ArrowDown).status(), "Column 2, lower tile: O");

    let status = player.play("U").type_text("r").status();
    assert!(status.contains("capital R (retry)"), "{status}");
    assert!(status.contains("Shift"), "{status}");
    assert!(!status.contains(arrows_work), "{status}");
    assert!(player.in_dialog());
}

#[test]
fn space_tab_and_shortcuts_are_not_answers() {
    let mut player = Player::new();
    player.start_classic(5).press(Space).press(Tab).press_ctrl(ArrowUp);
    player.send([key_event(Key::U, true, Modifiers::ALT), Event::Text("U".into())]);
    assert_eq!(player.marks(), "");
    assert_eq!(player.status(), "You are at the start of the bridge.");
}

#[test]
fn a_click_ahead_names_the_next_column_and_a_click_behind_does_nothing() {
    let mut player = Player::new();
    player.start_classic(5).play("U");
    assert_eq!(player.click("Column 1, lower tile").status(), "Column 1, upper tile: O");
    assert_eq!(
        player.click("Column 4, upper tile").status(),
        "[ERROR] That tile is too far ahead. Choose one in column 2."
    );
    assert_eq!(player.marks(), "O");
}

#[test]
fn the_fall_dialog_ignores_escape_and_clicks_outside_it() {
    let mut player = Player::new();
    player.start_classic(3).play("D").press(ArrowRight);

    player.press(Escape).click_at(pos2(30.0, 400.0)).click("Column 1, upper tile");
    player.switch_language().click("New game").new_game();
    player.assert_sees(&[RETRY_PROMPT]);
    assert_eq!(player.marks(), "X");
    assert_eq!(player.focused(), "Quit");
}

#[test]
fn the_prompt_stops_explaining_the_controls_after_a_few_steps() {
    let mut player = Player::new();
    let words = player.words();
    player.start_classic(5).play("UD").assert_sees(&[words.controls]);
    player.play("D").assert_sees(&[words.lane_prompt]);
    assert!(!player.sees(words.controls));
}

#[test]
fn a_new_game_asks_first_once_a_step_has_been_taken() {
    let mut player = Player::new();
    assert_eq!(player.start_classic(5).click("New game").focused(), LENGTH_PROMPT);

    player.start_classic(5).play("U");
    assert_eq!(player.click("New game").focused(), "Cancel");
    player.press(ArrowDown).play("D").press(Enter);
    assert_eq!(player.marks(), "O", "no key steps behind the question");
    assert!(!player.in_dialog());

    assert_eq!(player.click("New game").focused(), "Cancel");
    assert_eq!(player.press(Escape).marks(), "O");
    assert!(!player.in_dialog());

    player.click("New game").click("Leave game");
    assert_eq!(player.focused(), LENGTH_PROMPT);
    assert_eq!(player.typed(), "5");
}

#[test]
fn nothing_steps_while_the_menu_is_open() {
    let mut player = Player::new();
    player.start_classic(5).open_settings().press(ArrowUp).play("U").press(ArrowDown);
    assert_eq!(player.marks(), "");

    // A click on a tile, Escape and a click on nothing each only close the menu.
    assert!(!player.click("Column 1, upper tile").sees("Theme"));
    assert!(!player.open_settings().press(Escape).sees("Theme"));
    assert!(!player.open_settings().click_at(pos2(30.0, 450.0)).sees("Theme"));
    assert_eq!(player.press(ArrowUp).marks(), "O");
}

#[test]
fn with_the_letter_keys_off_they_do_nothing_and_no_prompt_names_them() {
    let mut player = Player::new();
    player.start_classic(5).toggle_setting("Play with Shift+U, D, R, Q").type_text("Ux");
    assert_eq!(player.marks(), "");
    assert_eq!(player.status(), "You are at the start of the bridge.");

    player.assert_sees(&["Choose a tile to step on."]);
    assert!(!player.sees_mention_of("U, "));

    player.press(ArrowDown).type_text("RQ").assert_dialog_says("Would you like to try again?");
    assert!(!player.sees_mention_of("R, "));
}

#[test]
fn a_retry_explains_the_gold_line_until_a_game_has_been_finished() {
    let mut newcomer = Player::new();
    assert_eq!(
        newcomer.start_classic(3).play("UUR").status(),
        "Attempt 2 begins. The gold line marks the columns that you have tried."
    );

    let mut regular = Player::new();
    regular.play_whole_game(3, "UDD");
    assert_eq!(regular.start_classic(3).play("UUR").status(), "Attempt 2 begins.");
}

const MARKS_WARNING: &str = "hides the marks, so remember the safe tiles.";

#[test]
fn the_fall_dialog_warns_that_a_retry_hides_the_marks_until_a_game_has_been_finished() {
    let next_fall_warns =
        |player: &mut Player| player.start_classic(3).play("UU").sees_mention_of(MARKS_WARNING);
    assert!(next_fall_warns(&mut Player::new()));
    assert!(next_fall_warns(Player::new().start_classic(3).play("U").abandon_game()));
    assert!(!next_fall_warns(Player::new().play_whole_game(3, "DQ")));
    assert!(!next_fall_warns(Player::new().play_whole_game(3, "UDD")));
}

#[test]
fn every_mode_warns_of_the_hidden_marks_until_a_game_in_any_mode_has_been_finished() {
    for tab in [StartTab::Daily, StartTab::Magpie, StartTab::Relay] {
        let mut player = Player::new();
        player.open_tab(tab).press(Enter).play("UU");
        assert!(player.sees_mention_of(MARKS_WARNING), "{tab:?}");

        match tab {
            StartTab::Daily => player.give_up_day(),
            _ => player.play("Q"),
        };
        player.new_game().start_classic(3).play("D");
        assert!(player.in_dialog());
        assert!(!player.sees_mention_of(MARKS_WARNING), "{tab:?}");
    }
}
