//! The help and its four pages.

use egui::accesskit::Role;
use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers, OutputCommand};
use tempfile::tempdir;

use super::player::{CTRL, Player, USUAL_WINDOW, in_both_languages, name};
use crate::play::StartTab;
use crate::rules::AttemptOutcome;
use crate::text::Lesson;
use crate::window::state::view::HelpTab;
use crate::window::theme::regions::SMALLEST_WINDOW;

#[test]
fn f1_opens_the_help_after_a_fall_and_returns_to_the_dialog() {
    let mut player = Player::new();
    player.start_classic(3).play("D").press(Key::F1);
    player.play("RQ").assert_sees(&["How to play"]);
    assert!(!player.in_dialog());

    player.press(Key::Escape);
    assert_eq!(player.marks(), "X");
    assert_eq!(player.focused(), "Retry");
}

#[test]
fn the_help_opens_on_the_page_that_it_was_closed_on_and_leaves_the_start_screens_tab_alone() {
    let mut player = Player::new();
    assert_eq!(player.open_help().selected_tab(), "How to play");
    assert_eq!(player.press_with(CTRL | Modifiers::SHIFT, Key::Tab).focused(), "Close");
    assert_eq!(player.press(Key::Escape).selected_tab(), "Classic");
    assert_eq!(player.open_help().selected_tab(), "Keys");
}

#[test]
fn the_first_page_says_what_a_slip_is_before_it_uses_the_word() {
    in_both_languages(|player| {
        let words = player.words();
        let slip = (words.attempt_outcome)(AttemptOutcome::Slip).to_lowercase();
        let last_word = slip.rsplit(' ').next().unwrap();
        let first_use =
            player.open_help().names().into_iter().find(|name| name.contains(last_word));
        assert_eq!(first_use.unwrap(), words.what_a_slip_is);
    });
}

#[test]
fn each_picture_has_a_sentence_for_a_screen_reader_and_takes_no_clicks() {
    in_both_languages(|player| {
        let words = player.words();
        player.start_classic(3).open_help();
        let pictures: Vec<String> = player.nodes_with_role(Role::Image).iter().map(name).collect();
        let sentences: Vec<&str> =
            Lesson::ALL.iter().map(|lesson| (words.lesson)(*lesson).0).collect();
        assert_eq!(pictures, sentences);
        assert!(sentences.iter().all(|sentence| player.spoken().contains(sentence)));

        assert_eq!(player.click(sentences[0]).press(Key::Escape).marks(), "");
    });
}

#[test]
fn a_screen_reader_is_told_all_the_text_of_each_page() {
    in_both_languages(|player| {
        let words = player.words();
        player.open_help();
        for &tab in HelpTab::ALL {
            let spoken = player.click(tab.name(words)).spoken();
            assert!(spoken.starts_with(tab.name(words)), "{spoken}");

            let labels = player.nodes_with_role(Role::Label);
            let texts: Vec<String> = labels.iter().map(name).collect();
            assert!(texts.len() > 5, "{texts:?}");
            for text in
                texts.iter().filter(|text| ![words.title, words.help].contains(&text.as_str()))
            {
                let is_spoken = text.lines().all(|line| spoken.contains(line));
                assert!(is_spoken, "{text:?} is not in {spoken:?}");
            }
        }
    });
}

#[test]
fn no_page_scrolls_in_the_usual_window_and_the_first_does_not_in_the_smallest() {
    in_both_languages(|player| {
        let words = player.words();
        player.open_help().assert_fits();
        assert!(!player.sees_scroll_bar());

        player.resize(USUAL_WINDOW);
        for &tab in HelpTab::ALL {
            player.click(tab.name(words)).assert_fits();
            assert!(!player.sees_scroll_bar(), "{tab:?}");
        }
    });
}

#[test]
fn a_page_opens_at_its_top_however_far_the_one_before_was_scrolled() {
    let mut player = Player::new();
    player.resize(SMALLEST_WINDOW).open_help().click("Modes").press(Key::End).click("Marks");
    assert!(player.regions().page.contains_rect(player.node("In a game").rect()));
    assert!(player.node("In a game").rect().top() > player.node("Marks").rect().bottom());
}

#[test]
fn keys_do_not_scroll_a_page_that_is_behind_the_menu() {
    let mut player = Player::new();
    player.resize(SMALLEST_WINDOW).open_help().click("Marks").open_settings();
    let place = player.node("In a game").rect();
    assert_eq!(player.press(Key::End).node("In a game").rect(), place);
    assert_ne!(player.press(Key::Escape).press(Key::End).node("In a game").rect(), place);
}

#[test]
fn the_version_the_licences_and_the_saves_folder_are_spoken_and_can_be_copied_by_keyboard() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), &[]);
    player.open_help().click("Keys").queue([Event::Copy]).advance_frames(1);
    assert_eq!(player.harness.output().platform_output.commands, [], "the box has no focus yet");

    assert!(player.press(Key::Tab).focused().contains("Save folder: "));
    assert_eq!(player.press(Key::ArrowLeft).focused(), "Close");
    player.press(Key::ArrowRight);
    player.queue([Event::Copy]).advance_frames(1);

    let commands = &player.harness.output().platform_output.commands;
    let [OutputCommand::CopyText(copied)] = &commands[..] else { panic!("{commands:?}") };
    let [version, licences, save] = copied.lines().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(version, concat!("Bridge Crossing ", env!("CARGO_PKG_VERSION")));
    assert!(licences.contains("MIT") && licences.contains("Pretendard"), "{licences}");
    assert_eq!(save, format!("Save folder: {}", folder.path().display()));
}

#[test]
fn keys_have_their_platforms_names() {
    let mut player = Player::new();
    player.open_help().click("Keys").assert_sees(&["Shift+R", "Ctrl+N", "Ctrl+Q", "F11", "Home"]);
    player.assert_sees(&["Enter", "Ctrl+V", "Ctrl+Shift+Tab", "←"]);
    assert!(!player.sees_mention_of("⌘"));

    player.set_os(OperatingSystem::Mac).press_ctrl(Key::Tab).click("Keys");
    player.assert_sees(&["⌘N", "⌘C", "⌃M", "⌘M", "⌃⌘F"]);
    assert!(!player.sees_mention_of("Ctrl") && !player.sees("F11"));
}

#[test]
fn the_letters_are_among_the_keys_only_while_they_work() {
    let mut player = Player::new();
    player.toggle_setting("Play with Shift+U, D, R, Q").open_help().click("Keys");
    player.assert_sees(&["Upper tile", "↑"]);
    assert!(!player.sees("Shift+U") && !player.sees("Quit after a fall"));
}

#[test]
fn the_smallest_window_shows_every_key_without_scrolling() {
    in_both_languages(|player| {
        let words = player.words();
        player.open_help().click(words.keys).assert_sees(&["Space", "End", "Shift+Tab"]);
        let page = player.regions().page.shrink(6.0);
        for last_in_column in [words.change_tab, "Ctrl+Shift+Tab", words.exit, "Ctrl+Q"] {
            assert!(page.contains_rect(player.node(last_in_column).rect()), "{last_in_column}");
        }
        let right_column = player.node(words.exit).rect().left();
        assert!(player.node("Ctrl+Shift+Tab").rect().right() < right_column);
    });
}

#[test]
fn the_page_of_modes_has_each_modes_help_and_says_when_a_fall_costs_a_level() {
    let mut player = Player::new();
    player.open_help().click("Modes");
    for &tab in StartTab::ALL {
        player.assert_sees(&[(player.words().tab_help)(tab)]);
    }
    assert!(player.sees_mention_of("A fall at your level or below takes you down one."));
}
