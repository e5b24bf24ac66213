//! What the window says of other copies of the save, and what it does not write.

use std::fs;
use std::path::Path;

use egui::{Key, Shape, vec2};
use tempfile::tempdir;

use super::player::{CHRISTMAS, CHRISTMAS_PATH, OPENS_WITH_SIZE, Player, december};
use crate::play::StartTab;
use crate::save::tests::{block_writing, folder_with};
use crate::window::theme::regions::SMALLEST_WINDOW;

const EMPTY_SAVE: &str = r#"{"version": 5}"#;
const NEWER_SAVE: &str = r#"{"version": 99}"#;

fn open(folder: &Path) -> Player {
    Player::open(folder, &["--draws", "100"])
}

/// The save that this play leaves on a computer of its own.
fn save_after(play: impl FnOnce(&mut Player) -> &mut Player) -> String {
    let folder = tempdir().unwrap();
    play(&mut open(folder.path()));
    fs::read_to_string(folder.path().join("save.json")).unwrap()
}

#[test]
fn the_news_of_a_join_names_what_was_added_and_from_where_and_fits_the_smallest_window() {
    let in_progress = save_after(|player| player.start_classic(5).play("U"));
    let day_and_classic =
        save_after(|player| player.play_whole_game(4, "UDDU").open_today().play(CHRISTMAS_PATH));
    let magpie = save_after(|player| player.start_magpie(3).play("UDD"));
    let long_name =
        format!("save (a conflicted copy from {}).json", "the other computer ".repeat(3));
    let short_name = "save (a conflicted copy from the other computer the other co…";

    for (files, news) in [
        (
            vec![("save.json", EMPTY_SAVE), ("save.spare-1.json", &in_progress)],
            "Added from save.spare-1.json: a game in progress.".to_owned(),
        ),
        (
            vec![
                ("save.json", EMPTY_SAVE),
                (&long_name, &day_and_classic),
                ("save (1).json", &magpie),
            ],
            format!(
                "Added from {short_name} and 1 other file: \
                 1 daily bridge, Classic records, Magpie records."
            ),
        ),
        (
            vec![("save.json", "{"), (&long_name, &magpie)],
            format!(
                "[ERROR] save.json is damaged at line 1. \
                 The damaged copy is kept as save.damaged-1.json. \
                 Loaded your records from {short_name}."
            ),
        ),
        (
            vec![("save.json.conflict2", &magpie), ("save.json.conflict1", &in_progress)],
            "Loaded your records from save.json.conflict2 and 1 other file.".to_owned(),
        ),
    ] {
        let folder = folder_with(&files);
        let mut player = open(folder.path());
        assert_eq!(player.status(), news);
        player.resize(SMALLEST_WINDOW).assert_fits();
        player.switch_language().assert_fits();
    }
}

#[test]
fn a_reset_lasts_although_a_conflict_copy_has_the_old_records() {
    let folder = tempdir().unwrap();
    let copy = save_after(|player| player.play_whole_game(3, "UDD"));
    fs::write(folder.path().join("save 2.json"), copy).unwrap();
    open(folder.path()).reset_records();
    assert!(open(folder.path()).records().is_empty());
}

#[test]
fn copies_that_cannot_be_opened_are_news_in_one_sentence_that_fits() {
    let conflict = |number: u8| format!("save.sync-conflict-20270311-12000{number}-ABCDEFG.json");
    let conflicts = [4, 3, 2, 1].map(conflict);
    let too_large = " ".repeat((16 << 20) + 1);
    for (copies, news) in [
        (vec![("save 2.json", "{")], "Could not load save 2.json (damaged).".to_owned()),
        (
            vec![("save 3.json", "{"), ("save 2.json", NEWER_SAVE), ("save 1.json", &too_large)],
            "Could not load save 3.json (damaged), save 2.json (from a newer version), \
             save 1.json (too large)."
                .to_owned(),
        ),
        (
            conflicts.iter().map(|name| (name.as_str(), "{")).collect(),
            format!(
                "Could not load {} (damaged), {} (damaged) and 2 other files.",
                conflict(4),
                conflict(3)
            ),
        ),
    ] {
        let folder = folder_with(&[&[("save.json", EMPTY_SAVE)], &copies[..]].concat());
        let mut player = open(folder.path());
        assert_eq!(player.status(), news);
        assert_eq!(drawn_status(player.resize(SMALLEST_WINDOW)), news);
        player.assert_fits();
        player.switch_language().assert_fits();
    }
}

/// The glyphs that are painted in the status bar.
fn drawn_status(player: &Player) -> String {
    let bar = player.status_node().rect().expand(2.0);
    let mut text = String::new();
    for (shape, bounds) in player.shapes() {
        if let Shape::Text(shape) = shape
            && bar.contains_rect(bounds)
        {
            text.extend(shape.galley.rows.iter().map(|row| row.text()));
        }
    }
    text
}

#[test]
fn a_name_is_drawn_without_what_the_font_lacks_and_is_spoken_whole() {
    let decomposed_hangul = "save \u{1109}\u{1161}\u{1107}\u{1169}\u{11AB}.json";
    for (name, drawn, spoken) in [
        ("save (冲突副本 2).json", "save (… 2).json", "save (冲突副本 2).json"),
        (decomposed_hangul, "save 사본.json", "save 사본.json"),
    ] {
        let folder = folder_with(&[("save.json", EMPTY_SAVE), (name, "{")]);
        let player = open(folder.path());
        assert_eq!(drawn_status(&player), format!("Could not load {drawn} (damaged)."));
        assert_eq!(player.status(), format!("Could not load {spoken} (damaged)."));
    }
}

#[test]
fn news_that_needs_more_than_two_lines_is_cut_short_within_the_status_bar() {
    let names = ["1", "2"].map(|number| format!("save {}.json", number.repeat(40)));
    let folder = folder_with(&[("save.json", "{"), (&names[0], "{"), (&names[1], NEWER_SAVE)]);
    let mut player = open(folder.path());
    player.resize(SMALLEST_WINDOW).assert_fits();
    assert!(drawn_status(&player).ends_with('…'));
}

#[test]
fn when_no_copy_opens_the_player_is_told_that_a_new_save_is_begun() {
    for (name, start) in [
        (
            "save.json",
            "save.json is damaged at line 1. The damaged copy is kept as save.damaged-1.json.",
        ),
        ("save 2.json", "save.json is missing. Could not load save 2.json (damaged)."),
    ] {
        let folder = folder_with(&[(name, "{")]);
        assert_eq!(open(folder.path()).status(), format!("[ERROR] {start} Starting a new save."));
    }
}

#[test]
fn a_window_that_does_not_save_offers_no_reset() {
    let folder = tempdir().unwrap();
    open(folder.path()).play_whole_game(3, "UDD");
    let mut first = open(folder.path());
    let mut second = open(folder.path());
    assert!(first.open_records().sees("Reset records"));
    second.click("Play without saving").open_records().assert_sees(&["Games played"]);
    assert!(!second.sees("Reset records"));
}

#[test]
fn a_reset_that_does_not_reach_the_disk_is_an_error_that_fits() {
    let folder = tempdir().unwrap();
    open(folder.path()).play_whole_game(3, "UDD");
    block_writing(folder.path());
    let mut player = open(folder.path());
    player.reset_records().wait_until(|player| player.status().contains("not complete"));
    assert!(player.status().starts_with("[ERROR] The reset is not complete: save.json could"));

    player.resize(SMALLEST_WINDOW);
    assert_eq!(drawn_status(&player), player.status());
}

#[test]
fn looking_at_every_page_on_a_smaller_screen_writes_nothing() {
    let folder = tempdir().unwrap();
    let mut player = open(folder.path());
    player.open_today().play(CHRISTMAS_PATH).new_game().start_classic(3).play("UDD");
    player.resize(vec2(1600.0, 900.0)).advance_frames(10);
    assert_eq!(player.state().settings().window.width, 1600);
    drop(player);

    OPENS_WITH_SIZE.set(vec2(1000.0, 600.0));
    let mut player = open(folder.path());
    player.advance_frames(20);
    // With these gone, any write would show.
    for name in ["save.json", "save.backup.json"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    player.open_help().open_calendar().open_day(CHRISTMAS).copy_result();
    player.new_game().open_day(december(24)).new_game().open_tab(StartTab::Relay);
    player.press(Key::ArrowUp).open_settings();
    for is_minimised in [true, false] {
        player.window().minimized = Some(is_minimised);
        player.advance_frames(10);
    }
    assert!(player.try_to_close());
    eframe::App::on_exit(player.harness.state_mut(), None);
    drop(player);

    let files: Vec<_> = fs::read_dir(folder.path()).unwrap().flatten().collect();
    assert_eq!(files.iter().map(fs::DirEntry::file_name).collect::<Vec<_>>(), ["save.lock"]);
}
