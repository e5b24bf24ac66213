//! The help page.

use egui::Key;
use egui::os::OperatingSystem;

use super::player::Player;

#[test]
fn help_opens_over_a_game_and_gives_it_back() {
    let mut player = Player::new();
    player.start_classic(5).play("U").open_help().press(Key::ArrowDown).play("D");
    for part in [
        "retry from memory",
        "3 to 20 columns",
        "Lucky",
        "Streak",
        "Footprints",
        "Shift+R / Shift+Q",
        "Memory slip",
        "Ctrl+N",
        "Ctrl+W / Ctrl+Q",
        env!("CARGO_PKG_VERSION"),
        "MIT",
        "Pretendard",
    ] {
        assert!(player.sees_mention_of(part), "{part}");
    }
    assert_eq!(player.press(Key::F1).marks(), "O");

    player.click("Help").press(Key::Escape).new_game();
    assert!(player.in_dialog(), "there is still a game to lose");
}

#[test]
fn f1_opens_the_help_after_a_fall_and_returns_to_the_dialog() {
    let mut player = Player::new();
    player.start_classic(3).play("D").press(Key::F1);
    player.play("RQ").assert_sees(&["Marks and terms"]);
    assert!(!player.in_dialog());

    player.press(Key::Escape);
    assert_eq!(player.marks(), "X");
    assert_eq!(player.focused(), "Retry");
}

#[test]
fn keys_have_their_platforms_names() {
    let mut player = Player::new();
    player.set_os(OperatingSystem::Mac).open_help();
    player.assert_sees(&["⌘N", "⌘C", "⌃M", "⌘M", "⌃⌘F"]);
    assert!(!player.sees_mention_of("Ctrl"));
}
