//! Closing the window and opening it again, and what it says when it cannot save.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, Theme, UserAttentionType, ViewportCommand};
use tempfile::tempdir;

use super::player::{CHRISTMAS, CHRISTMAS_PATH, Player, december, path_on};
use crate::play::StartTab;
use crate::rules::Code;
use crate::save::tests::{allow_writing, block_writing};
use crate::text::Language;
use crate::window::theme::regions::SMALLEST_WINDOW;

const MARKER: &str = "Not saved";

fn open(folder: &Path) -> Player {
    Player::open(folder, &["--draws", "100"])
}

#[test]
fn a_game_resumes_on_its_own_bridge_with_the_fall_dialog() {
    let folder = tempdir().unwrap();
    open(folder.path()).start_classic(4).play("DRUU");

    let mut player = Player::open(folder.path(), &["--draws", "0"]);
    assert_eq!(player.marks(), "OX");
    assert_eq!(player.focused(), "Retry");
    assert_eq!(
        player.status(),
        "Continuing your game. Column 2, upper tile: X. \
         You had to guess, so this is not a memory slip."
    );
    player.press(Key::Enter).play("UDDU").assert_sees(&["Outcome: success", "Total attempts: 3"]);
}

#[test]
fn a_day_that_the_code_flag_put_aside_is_not_reopened_even_if_nothing_else_happens() {
    let folder = tempdir().unwrap();
    open(folder.path()).open_today().play("D");

    let code = Code("UDDUU".parse().unwrap()).to_string();
    drop(Player::open(folder.path(), &["--code", &code]));
    assert_eq!(open(folder.path()).day_status(CHRISTMAS), "In progress");
}

#[test]
fn after_a_finished_game_the_last_length_is_filled_in_and_selected() {
    let folder = tempdir().unwrap();
    open(folder.path()).start_classic(12).play("DQ");

    let mut player = open(folder.path());
    assert_eq!(player.typed(), "12");
    assert_eq!(player.type_text("5").typed(), "5");
    assert_eq!(player.records().played(), 1);
}

#[test]
fn settings_are_kept_and_the_language_flag_outranks_them_for_one_run() {
    let folder = tempdir().unwrap();
    let korean = Language::Korean.words();
    open(folder.path()).switch_language().open_settings().click(korean.theme_light);
    Player::open(folder.path(), &["--lang", "en"])
        .start_classic(3)
        .play("U")
        .assert_sees(&["3-column bridge"]);

    let player = open(folder.path());
    player.assert_sees(&[&(korean.bridge)(3)]);
    assert_eq!(player.theme(), Theme::Light);
}

#[test]
fn a_second_window_asks_first_and_claims_no_record() {
    let folder = tempdir().unwrap();
    open(folder.path()).start_classic(4).play("U");
    let first = open(folder.path());
    let mut second = open(folder.path());
    assert_eq!(first.marks(), "O");
    assert!(!first.sees(MARKER));
    assert!(second.status().starts_with("[ERROR] Another window was opened first"));
    assert!(second.in_dialog());
    assert_eq!(second.focused(), "Close");

    second.click("Play without saving").start_classic(3).play("DRUDD");
    second.assert_sees(&["Perfect memory", MARKER]);
    assert_eq!(second.status(), "Column 3, lower tile: O. You made it across!");
}

#[test]
fn an_emptied_save_gives_way_to_its_backup_and_says_both() {
    let folder = tempdir().unwrap();
    open(folder.path()).start_classic(3).play("UDD");
    fs::write(folder.path().join("save.json"), "").unwrap();

    let mut player = open(folder.path());
    let both = "kept as save.damaged-1.json. Loaded your records from save.backup.json.";
    assert!(player.status().ends_with(both));
    player.resize(SMALLEST_WINDOW).assert_fits();
    assert_eq!(player.records().crossed(), 1);
}

#[test]
fn a_fault_is_an_error_that_fits_and_does_not_stop_play() {
    let oversized = " ".repeat((16 << 20) + 1);
    for (file, contents, cause, saves) in [
        ("save.json", "{\n\nx", "line 3. The damaged copy is kept as save.damaged-1.json", true),
        ("save.json", r#"{"version": 2, "settings": {"theme": "blue"}}"#, "settings.theme", true),
        ("save.json", r#"{"version": 9}"#, "newer version", false),
        ("save.json", &oversized, "16 MiB", true),
        ("save.json/x", "", "is a folder", true),
        ("save.backup.json", r#"{"version": 9}"#, "save.backup.json (from a newer version)", true),
    ] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();

        let mut player = open(folder.path());
        player.wait_until(|player| player.status().starts_with("[ERROR] "));
        let status = player.status();
        assert!(status.contains(cause), "{status}");
        player.resize(SMALLEST_WINDOW).assert_fits();
        player.switch_language().assert_fits();
        player.switch_language().start_classic(3).play("UDD").assert_sees(&["Outcome: success"]);
        assert_eq!(player.sees(MARKER), !saves, "{cause}");
    }
}

#[test]
fn the_marker_comes_with_a_failed_write_and_goes_with_a_good_one() {
    let folder = tempdir().unwrap();
    block_writing(folder.path());
    let mut player = open(folder.path());
    player.start_classic(5).wait_until(|player| player.sees(MARKER));
    assert!(player.status().starts_with("[ERROR] The data folder"));
    assert_eq!(player.play("U").status(), "Column 1, upper tile: O");
    let cause = player.words().folder_unwritable;
    assert!(!player.sees(cause));
    player.hover(player.middle_of(MARKER)).assert_sees(&[cause]);
    player.tab_to(MARKER).press(Key::Enter);
    assert!(player.spoken().starts_with("[ERROR] The data folder"));

    allow_writing(folder.path());
    player.play("D").wait_until(|player| !player.sees(MARKER));
    drop(player);
    assert_eq!(open(folder.path()).marks(), "OO");
}

#[test]
fn a_day_crossed_over_another_programs_save_is_news_and_so_is_joining_them() {
    let christmas_eve = december(24);
    let other_computer = tempdir().unwrap();
    let mut other_player = open(other_computer.path());
    other_player.play_whole_game(3, "UDD").open_tab(StartTab::Daily);
    other_player.open_day(christmas_eve).play(&path_on(christmas_eve));
    drop(other_player);

    let folder = tempdir().unwrap();
    let mut player = open(folder.path());
    fs::copy(other_computer.path().join("save.json"), folder.path().join("save.json")).unwrap();
    player.open_today().play("D").wait_until(|player| player.status().contains("save.json"));
    assert_eq!(
        player.status(),
        "Another program changed save.json, so your play is saved in save.spare-1.json for now."
    );
    assert!(!player.play(&CHRISTMAS_PATH[1..]).sees(MARKER));
    drop(player);

    let mut player = open(folder.path());
    assert_eq!(player.status(), "Added from save.backup.json: 1 daily bridge.");
    player.open_tab(StartTab::Daily);
    assert_eq!(player.day_status(christmas_eve), "Crossed");
    assert_eq!(player.day_status(CHRISTMAS), "Crossed");
}

#[test]
fn closing_asks_first_and_names_the_cause_only_while_a_finished_game_is_on_no_disk() {
    let folder = tempdir().unwrap();
    block_writing(folder.path());
    let mut player = open(folder.path());
    assert!(player.start_classic(3).play("UD").try_to_close(), "no game is finished");

    // The window may be minimised, and the question has to be seen.
    let stays_in_view = [
        ViewportCommand::CancelClose,
        ViewportCommand::Minimized(false),
        ViewportCommand::RequestUserAttention(UserAttentionType::Critical),
    ];
    assert_eq!(player.play("D").commands_after_request_to_close(), stays_in_view);
    player.assert_dialog_says("Close the window and lose a finished game?");
    player.assert_dialog_says(player.words().folder_unwritable);
    assert_eq!(player.focused(), "Cancel");
    player.resize(SMALLEST_WINDOW).assert_fits();
    player.press(Key::Enter).assert_sees(&["Outcome: success"]);
    assert!(!player.switch_language().try_to_close());
    player.assert_fits();

    allow_writing(folder.path());
    assert!(player.try_to_close());
    assert!(!player.in_dialog(), "the question is out of date");
}

#[test]
fn the_call_for_attention_is_withdrawn_when_the_player_comes_and_is_not_made_if_they_are_there() {
    let folder = tempdir().unwrap();
    block_writing(folder.path());
    let mut player = open(folder.path());
    assert!(!player.play_whole_game(3, "UDD").try_to_close());

    player.window().focused = Some(true);
    player.queue([Event::WindowFocused(true)]).advance_frames(1);
    assert_eq!(
        player.viewport_commands(),
        [ViewportCommand::RequestUserAttention(UserAttentionType::Reset)]
    );
    assert_eq!(
        player.commands_after_request_to_close(),
        [ViewportCommand::CancelClose, ViewportCommand::Minimized(false)]
    );
}

#[test]
fn a_player_who_agrees_to_lose_a_finished_game_is_not_asked_again() {
    let folder = tempdir().unwrap();
    block_writing(folder.path());
    let mut player = open(folder.path());
    assert!(!player.play_whole_game(3, "UDD").try_to_close());
    player.tab_to("Close anyway");
    assert_eq!(player.commands_after(Key::Enter, Modifiers::NONE), [ViewportCommand::Close]);
    assert!(player.try_to_close());
}

#[test]
fn nothing_promises_to_keep_a_day_while_nothing_is_saved() {
    let mut player = Player::with_save(r#"{"version": 99}"#, &[]);
    let words = player.words();
    player.open_today().play("U").assert_dialog_says(words.later_keeps_until_closing);
    assert!(!player.sees(words.later_keeps_game));

    // Unlike the usual hint, this warning stays once a day has been finished.
    player.new_game().open_day(december(24)).play(&path_on(december(24))).new_game();
    player.press(Key::Enter).assert_dialog_says(words.later_keeps_until_closing);
    assert_eq!(
        player.click("Later").status(),
        "Nothing is being saved, so this game will be lost if you close the window."
    );
}
