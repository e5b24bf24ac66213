//! Closing the window and opening it again, and what it says when it cannot save.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers, ViewportCommand};
use tempfile::tempdir;

use super::layout::assert_fits;
use super::scripted_player::Player;
use crate::window::theme::regions::SMALLEST_WINDOW;

const MARKER: &str = "저장 안 됨";

fn open(folder: &Path) -> Player {
    Player::open(folder, &["--draws", "100"])
}

#[test]
fn a_game_resumes_on_its_own_bridge_with_the_fall_dialog() {
    let folder = tempdir().unwrap();
    open(folder.path()).press("4⏎DRUU");

    let mut player = Player::open(folder.path(), &["--draws", "0"]);
    assert_eq!((player.marks(), player.focused()), ("OX".into(), "재시도".into()));
    assert_eq!(
        player.status(),
        "하던 게임을 이어서 합니다. 2번째 위 칸: X. 처음 가는 칸이라 기억 실수로 치지 않습니다."
    );
    player.press("⏎UDDU").assert_sees(&["게임 성공 여부: 성공", "총 시도한 횟수: 3"]);
}

#[test]
fn after_a_finished_game_the_last_length_is_filled_in_and_selected() {
    let folder = tempdir().unwrap();
    open(folder.path()).press("12⏎DQ");

    let mut player = open(folder.path());
    assert_eq!(player.typed(), "12");
    assert_eq!(player.press("5").typed(), "5");
    assert_eq!(player.records().played(), 1);
}

#[test]
fn settings_are_kept_and_the_language_flag_outranks_them_for_one_run() {
    let folder = tempdir().unwrap();
    open(folder.path()).click("English").click("Settings").click("Light");
    Player::open(folder.path(), &["--lang", "ko"]).press("3⏎").assert_sees(&["3칸 다리"]);

    let player = open(folder.path());
    player.assert_sees(&["3-column bridge"]);
    assert_eq!(player.harness.ctx.theme(), egui::Theme::Light);
}

#[test]
fn a_second_window_asks_first_and_claims_no_record() {
    let folder = tempdir().unwrap();
    open(folder.path()).press("4⏎U");
    let first = open(folder.path());
    let mut second = open(folder.path());
    assert_eq!((first.marks(), first.sees(MARKER)), ("O".into(), false));
    assert!(second.status().starts_with("[ERROR] 다른 창이 먼저"));
    assert_eq!((second.in_dialog(), second.focused()), (true, "닫기".into()));
    for key in [Key::Enter, Key::Escape] {
        assert_eq!(second.commands_after(key, Modifiers::NONE), [ViewportCommand::Close]);
    }

    second.click("저장 없이 계속").rush("3⏎DRUDD").assert_sees(&["완벽한 기억", MARKER]);
    assert_eq!(second.status(), "3번째 아래 칸: O. 다리를 건넜습니다.");
}

#[test]
fn an_emptied_save_gives_way_to_its_backup_and_says_both() {
    let folder = tempdir().unwrap();
    open(folder.path()).rush("3⏎UDD");
    fs::write(folder.path().join("save.json"), "").unwrap();
    let mut player = open(folder.path());
    assert!(
        player
            .status()
            .ends_with("save.damaged-1.json으로 보관했습니다. 대신 백업을 불러왔습니다.")
    );
    assert_fits(player.resize(SMALLEST_WINDOW).click("English"));
    assert_eq!(player.records().crossed(), 1);
}

#[test]
fn a_fault_is_an_error_that_fits_and_does_not_stop_play() {
    let oversized = " ".repeat((16 << 20) + 1);
    for (file, contents, cause, saves) in [
        ("save.json", "{\n\nx", "3번째 줄에 오류가 있어 save.damaged-1.json", true),
        ("save.json", r#"{"version": 2, "settings": {"theme": "blue"}}"#, "settings.theme", true),
        ("save.json", r#"{"version": 9}"#, "새로운 버전", false),
        ("save.json", &oversized, "16 MiB", false),
        ("save.json/x", "", "폴더입니다", false),
        ("save.lock/x", "", "쓸 수 없어", false),
    ] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();

        let mut player = open(folder.path());
        let status = player.status();
        assert!(status.starts_with("[ERROR] ") && status.contains(cause), "{status}");
        assert_fits(player.resize(SMALLEST_WINDOW));
        assert_fits(player.click("English"));
        player.click("한국어").rush("3⏎UDD").assert_sees(&["게임 성공 여부: 성공"]);
        assert_eq!(player.sees(MARKER), !saves, "{cause}");
    }
}

#[test]
fn the_marker_comes_with_a_failed_write_and_goes_with_a_good_one() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("save.json.tmp");
    fs::create_dir(&obstacle).unwrap();
    let mut player = open(folder.path());
    player.press("5⏎").wait_until(|player| player.sees(MARKER));
    assert!(player.status().starts_with("[ERROR] 데이터 폴더에"));
    assert_eq!(player.press("U").status(), "1번째 위 칸: O");
    assert!((0..10).any(|_| player.press("⇥").focused() == MARKER));
    assert!(player.press("⏎").spoken().starts_with("[ERROR] 데이터 폴더에"));

    fs::remove_dir(obstacle).unwrap();
    player.press("D").wait_until(|player| !player.sees(MARKER));
    drop(player);
    assert_eq!(open(folder.path()).marks(), "OO");
}
