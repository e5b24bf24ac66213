//! Closing the window and opening it again, and what it says when it cannot save.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers, Theme, ViewportCommand};
use tempfile::tempdir;

use super::player::{CHRISTMAS, CHRISTMAS_PATH, OPENS_WITH_SIZE, Player, december, path_on};
use crate::play::StartTab;
use crate::rules::Code;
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
fn a_game_that_the_code_flag_started_is_kept_even_if_nothing_else_happens() {
    // A window of any other size would report that size, and every report is followed by a save.
    OPENS_WITH_SIZE.set(SMALLEST_WINDOW);
    let folder = tempdir().unwrap();
    open(folder.path()).advance_frames(10);

    let code = Code("UDDUU".parse().unwrap()).to_string();
    drop(Player::open(folder.path(), &["--code", &code]));
    open(folder.path()).assert_sees(&["0 / 5"]);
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
    for key in [Key::Enter, Key::Escape] {
        assert_eq!(second.commands_after(key, Modifiers::NONE), [ViewportCommand::Close]);
    }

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
    let both = "kept as save.damaged-1.json. The backup was loaded instead.";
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
        ("save.lock/x", "", "cannot be written", false),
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
    let obstacle = folder.path().join("save.lock");
    fs::create_dir(&obstacle).unwrap();
    let mut player = open(folder.path());
    player.start_classic(5).wait_until(|player| player.sees(MARKER));
    assert!(player.status().starts_with("[ERROR] The data folder"));
    assert_eq!(player.play("U").status(), "Column 1, upper tile: O");
    player.tab_to(MARKER).press(Key::Enter);
    assert!(player.spoken().starts_with("[ERROR] The data folder"));

    fs::remove_dir(obstacle).unwrap();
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
    player.open_today().wait_until(|player| player.status().contains("save.json"));
    assert_eq!(
        player.status(),
        "Another program changed save.json, so your play is saved in save.spare-1.json for now."
    );
    assert!(!player.play(CHRISTMAS_PATH).sees(MARKER));
    drop(player);

    let mut player = open(folder.path());
    assert_eq!(player.status(), "1 daily bridge was added from another copy of your save.");
    player.open_tab(StartTab::Daily);
    assert_eq!(player.day_status(christmas_eve), "Crossed");
    assert_eq!(player.day_status(CHRISTMAS), "Crossed");
}

#[test]
fn the_longest_news_of_a_join_fits_the_smallest_window() {
    let folder = tempdir().unwrap();
    open(folder.path()).play_whole_game(4, "UDDU").open_today().play(CHRISTMAS_PATH);
    let other_games = fs::read(folder.path().join("save.json")).unwrap();
    fs::remove_dir_all(folder.path()).unwrap();
    open(folder.path())
        .play_whole_game(3, "UDD")
        .play_whole_game(3, "UDD")
        .play_whole_game(3, "DQ");
    fs::write(folder.path().join("save.json"), other_games).unwrap();

    let mut player = open(folder.path());
    assert_eq!(
        player.status(),
        "Your latest play was restored from the backup. \
         1 daily bridge was added from another copy of your save. \
         Games that could not be added are kept in save.other-1.json."
    );
    player.resize(SMALLEST_WINDOW).assert_fits();
    player.switch_language().assert_fits();
}

#[test]
fn nothing_promises_to_keep_a_day_while_nothing_is_saved() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), r#"{"version": 99}"#).unwrap();
    let mut player = open(folder.path());
    player.open_today().play("U");
    assert!(!player.sees(player.words().later_keeps_game));
    assert_eq!(
        player.click("Later").status(),
        "Nothing is being saved, so this game will be lost if you close the window."
    );
}
