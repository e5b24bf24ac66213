//! The help and its four pages.

use egui::accesskit::Role;
use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers, OutputCommand};
use tempfile::tempdir;

use super::player::{CTRL, Player, USUAL_WINDOW, in_both_languages, name};
use crate::text::Lesson;
use crate::window::state::view::HelpTab;
use crate::window::theme::regions::SMALLEST_WINDOW;

#[test]
fn help_opens_over_a_game_and_gives_it_back() {
    let mut player = Player::new();
    player.start_classic(5).play("U").open_help().press(Key::ArrowDown).play("D");
    player.assert_sees(&["The aim is to cross with no memory slip."]);
    assert_eq!(player.press(Key::F1).marks(), "O");

    player.click("Help").press(Key::Escape).new_game();
    assert!(player.in_dialog(), "there is still a game to lose");
}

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
fn ctrl_tab_turns_the_pages_both_ways_and_leaves_the_start_screens_tab_alone() {
    let mut player = Player::new();
    player.open_help();
    for page in ["Modes", "Marks", "Keys", "How to play"] {
        assert_eq!(player.press_ctrl(Key::Tab).selected_tab(), page);
        assert_eq!(player.focused(), "Close");
    }
    for page in ["Keys", "Marks"] {
        assert_eq!(player.press_with(CTRL | Modifiers::SHIFT, Key::Tab).selected_tab(), page);
    }
    assert_eq!(player.press(Key::Escape).selected_tab(), "Classic");
}

#[test]
fn the_help_always_opens_on_how_to_play() {
    let mut player = Player::new();
    player.open_help().click("Marks").press(Key::Escape);
    assert_eq!(player.open_help().selected_tab(), "How to play");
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
                assert!(spoken.contains(text), "{text:?} is not in {spoken:?}");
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
fn the_version_the_licences_and_the_saves_folder_can_be_copied_by_keyboard() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), &[]);
    player.open_help().click("Keys").tab_to("About this game").type_text("x").press_ctrl(Key::A);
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
    assert!(!player.sees_mention_of("⌘"));

    player.set_os(OperatingSystem::Mac).press_ctrl(Key::Tab).click("Keys");
    player.assert_sees(&["⌘N", "⌘C", "⌃M", "⌘M", "⌃⌘F"]);
    assert!(!player.sees_mention_of("Ctrl") && !player.sees("F11"));
}
