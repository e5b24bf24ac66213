//! What the app takes from the desktop and gives to it.

use egui::accesskit::Toggled;
use egui::{Key, Modifiers, Theme, ViewportCommand, vec2};
use egui_kittest::kittest::NodeT as _;
use tempfile::tempdir;

use super::player::{CHRISTMAS, DESKTOP, Player, key_event};
use crate::profile::WindowSize;
use crate::save;
use crate::text::Language;
use crate::window::app::Environment;
use crate::window::desktop::WindowCommand;
use crate::window::input::{Command, FocusedControl, Keyboard, Meaning};
use crate::window::state::action::DesktopPreferences;

/// The Command key, as macOS reports it.
const MAC_COMMAND: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);

#[test]
fn the_desktop_is_followed_live_until_the_player_chooses() {
    let mut player = Player::new();
    player.set_system_theme(None).wait();
    assert_eq!(player.theme(), Theme::Light);
    assert!(!player.state().reduced_motion());

    DESKTOP.set(DesktopPreferences { dark: Some(true), reduced_motion: true });
    player.wait();
    assert_eq!(player.theme(), Theme::Dark);
    assert!(player.state().reduced_motion());

    let switch = player.open_settings().node("Reduce motion");
    assert_eq!(switch.accesskit_node().toggled(), Some(Toggled::True));
    player.click("Light").click("Reduce motion");
    assert_eq!(player.theme(), Theme::Light);
    assert!(!player.state().reduced_motion());

    assert_eq!(player.press_times(Key::ArrowDown, 4).focused(), "System");
    assert_eq!(player.press(Key::Enter).theme(), Theme::Dark);
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "a maximised window is only a large one")]
fn the_size_is_remembered_but_not_a_maximised_or_full_screen_one() {
    let folder = tempdir().unwrap();
    for (size, maximized, fullscreen) in [
        (vec2(700.0, 400.0), false, false),
        (vec2(1000.0, 620.0), false, true),
        (vec2(1000.0, 620.0), true, false),
    ] {
        let mut player = Player::open(folder.path(), &[]);
        player.advance_one_slow_frame(1.0);
        player.window().maximized = Some(maximized);
        player.window().fullscreen = Some(fullscreen);
        player.resize(size).advance_frames(10);
        drop(player);
        assert_eq!(
            save::load(Some(folder.path()), CHRISTMAS).profile.settings.window,
            WindowSize { width: 700, height: 400, maximized }
        );
    }
}

#[test]
fn a_size_is_remembered_even_if_the_window_is_closed_right_after_the_resize() {
    let folder = tempdir().unwrap();
    let mut player = Player::open(folder.path(), &[]);
    player.advance_one_slow_frame(1.0).harness.set_size(vec2(700.0, 400.0));
    player.advance_frames(2);
    assert_ne!(player.state().settings().window.width, 700, "the size has not settled yet");

    eframe::App::on_exit(player.harness.state_mut(), None);
    drop(player);
    assert_eq!(
        save::load(Some(folder.path()), CHRISTMAS).profile.settings.window,
        WindowSize { width: 700, height: 400, maximized: false }
    );
}

#[test]
fn f11_enters_and_leaves_the_full_screen() {
    let mut player = Player::new();
    player.start_classic(3).play("D");
    for is_full in [false, true] {
        player.window().fullscreen = Some(is_full);
        let commands = player.commands_after(Key::F11, Modifiers::NONE);
        assert_eq!(commands, [ViewportCommand::Fullscreen(!is_full)]);
    }
}

#[test]
fn escape_leaves_the_full_screen_once_nothing_else_is_open() {
    let escape = |player: &mut Player| player.commands_after(Key::Escape, Modifiers::NONE);
    let mut player = Player::new();
    player.start_classic(3).open_help();
    player.window().fullscreen = Some(true);
    assert_eq!(escape(&mut player), [], "it only closes the help");
    assert_eq!(escape(&mut player), [ViewportCommand::Fullscreen(false)]);
    player.play("D");
    assert_eq!(escape(&mut player), [], "the fall dialog is open");
}

#[test]
fn the_usual_keys_of_macos_work() {
    for (key, modifiers, expected) in [
        (Key::W, MAC_COMMAND, ViewportCommand::Close),
        (Key::F, MAC_COMMAND | Modifiers::CTRL, ViewportCommand::Fullscreen(true)),
    ] {
        let mut player = Player::new();
        player.start_classic(3).play("D");
        assert_eq!(player.commands_after(key, modifiers), [expected]);
    }
}

#[test]
fn command_m_means_minimise_and_does_not_send_the_viewport_command_that_freezes_macos() {
    let mut player = Player::new();
    player.start_classic(3);
    let press = key_event(Key::M, true, MAC_COMMAND);
    let meaning = Keyboard::default().meaning(&press, player.state(), FocusedControl::Other);
    let Meaning::Commands(commands) = meaning else { panic!("⌘M means nothing") };
    assert_eq!(commands, [Command::Window(WindowCommand::Minimise)]);
    assert_eq!(player.commands_after(Key::M, MAC_COMMAND), []);
}

fn real_environment() -> Environment {
    let preferences = Box::new(|_: &egui::Context| DesktopPreferences::default());
    Environment::real(Language::English, save::load(None, CHRISTMAS), preferences)
}

#[test]
fn the_real_program_takes_today_from_the_clock() {
    let before = jiff::ZonedDateTime::now().date();
    let today = (real_environment().now)().date();
    let after = jiff::ZonedDateTime::now().date();
    assert!((before..=after).contains(&today), "{today}");
}

/// A test cannot safely change its own environment, so this one runs itself again in a German one.
#[test]
#[cfg(target_os = "linux")]
fn the_real_program_takes_the_first_weekday_from_the_environment() {
    let german = "de_DE.UTF-8";
    if std::env::var("LC_ALL").as_deref() == Ok(german) {
        assert_eq!(real_environment().first_weekday, jiff::civil::Weekday::Monday);
        return;
    }
    let mut again = assert_cmd::Command::new(std::env::current_exe().unwrap());
    let output = again.arg("the_first_weekday_from_the_environment").env("LC_ALL", german).unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("1 passed"));
}

#[test]
fn the_title_bar_is_given_each_new_language_and_the_window_is_cleared_to_the_status_bars_colour() {
    let mut player = Player::new();
    player.focus("한국어").press_and_freeze(Key::Enter);
    let title = crate::window::desktop::title(Language::Korean).to_owned();
    assert_eq!(player.viewport_commands(), [ViewportCommand::Title(title)]);
    assert_eq!(player.advance_frames(1).viewport_commands(), []);

    let visuals = player.harness.ctx.global_style().visuals.clone();
    let color = eframe::App::clear_color(player.harness.state(), &visuals);
    assert_eq!(
        color.map(f32::to_bits),
        player.palette().inset.to_normalized_gamma_f32().map(f32::to_bits)
    );
}
