//! Sound, the desktop's preferences, and the window itself.

use std::time::Duration;

use egui::{Key, Modifiers, Shape, Theme, ViewportCommand, vec2};
use tempfile::tempdir;

use super::paint::{hood, palette};
use super::scripted_player::{CTRL, DESKTOP, HEARD, Player, key_event};
use crate::profile::WindowSize;
use crate::rules::Lane::{Lower, Upper};
use crate::save;
use crate::window::board::{LANDING_TIME, note_time};
use crate::window::desktop::WindowCommand;
use crate::window::input::{Command, FocusedControl, Keyboard, Meaning};
use crate::window::sound::Cue;
use crate::window::state::action::DesktopPreferences;
use crate::window::theme::Outfit;

/// The notes and sounds of falls and crossings since the last call.
pub(super) fn heard() -> Vec<Cue> {
    HEARD
        .take()
        .into_iter()
        .map(|(cue, ..)| cue)
        .filter(|cue| !matches!(cue, Cue::NewAttempt | Cue::Stop | Cue::Creak))
        .collect()
}

#[test]
fn each_step_is_heard_however_fast_they_come() {
    let mut player = Player::after("3⏎");
    assert_eq!(HEARD.take().pop(), Some((Cue::NewAttempt, 1.0, Duration::ZERO)));
    player.rush("UU↓RUxDD");
    assert!(matches!(
        heard()[..],
        [Cue::Step(Upper), Cue::Fall { .. }, Cue::Step(Upper), Cue::Step(Lower), Cue::Win { .. }]
    ));
    Player::after("3⏎DQ❓⎋✚");
    assert!(matches!(heard()[..], [Cue::Fall { .. }]));
}

#[test]
fn the_switch_and_ctrl_m_turn_the_sound_off_for_good() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    open().click("설정").click("소리").press("⎋⏎U");
    let mut player = open();
    player.press("U");
    assert_eq!(heard(), []);
    assert_eq!(player.shortcut(Key::M).status(), "소리를 켰습니다.");
    player.press("U").shortcut(Key::M).press("U");
    assert_eq!(heard(), [Cue::Step(Upper)]);
}

#[test]
fn the_desktop_is_followed_live_until_the_player_chooses() {
    let mut player = Player::new();
    player.harness.input_mut().system_theme = None;
    let follow = |player: &mut Player, dark, reduced_motion| {
        DESKTOP.set(DesktopPreferences { dark, reduced_motion });
        (player.send([]).harness.ctx.theme(), player.harness.state().state().reduced_motion())
    };
    assert_eq!(follow(&mut player, None, false), (Theme::Light, false));
    assert_eq!(follow(&mut player, Some(true), true), (Theme::Dark, true));
    player.click("설정").click("밝게").click("움직임 줄이기");
    assert_eq!(follow(&mut player, Some(true), true), (Theme::Light, false));
    assert_eq!(player.press("↓↓↓↓⏎").harness.ctx.theme(), Theme::Dark);
}

#[test]
fn the_menu_zooms() {
    let mut player = Player::new();
    player.click("설정").click("확대").resize(vec2(960.0, 600.0));
    assert_eq!((player.focused(), player.status()), ("확대".into(), "화면 배율: 110%".into()));
    assert_eq!(player.press("←⏎").status(), "화면 배율: 100%");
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
        let window = player.window();
        (window.maximized, window.fullscreen) = (Some(maximized), Some(fullscreen));
        player.resize(size).harness.run_steps(10);
        drop(player);
        assert_eq!(
            save::load(Some(folder.path()), super::player::TODAY.get()).profile.settings.window,
            WindowSize { width: 700, height: 400, maximized }
        );
    }
}

#[test]
fn f11_enters_and_leaves_the_full_screen() {
    let mut player = Player::after("3⏎D");
    for full in [false, true] {
        player.window().fullscreen = Some(full);
        let commands = player.commands_after(Key::F11, Modifiers::NONE);
        assert_eq!(commands, [ViewportCommand::Fullscreen(!full)]);
    }
}

#[test]
fn escape_leaves_the_full_screen_once_nothing_else_is_open() {
    let mut player = Player::after("3⏎❓");
    player.window().fullscreen = Some(true);
    assert_eq!(player.commands_after(Key::Escape, Modifiers::NONE), []);
    assert_eq!(
        player.commands_after(Key::Escape, Modifiers::NONE),
        [ViewportCommand::Fullscreen(false)]
    );
    assert_eq!(player.press("D").commands_after(Key::Escape, Modifiers::NONE), []);
}

#[test]
fn the_desktops_usual_keys_work() {
    let command = Modifiers::MAC_CMD | Modifiers::COMMAND;
    for (key, modifiers, expected) in [
        (Key::W, CTRL, ViewportCommand::Close),
        (Key::Q, CTRL, ViewportCommand::Close),
        (Key::W, command, ViewportCommand::Close),
        (Key::F, command | Modifiers::CTRL, ViewportCommand::Fullscreen(true)),
    ] {
        assert_eq!(Player::after("3⏎D").commands_after(key, modifiers), [expected]);
    }
}

#[test]
fn command_m_means_minimise_and_does_not_send_the_viewport_command_that_freezes_macos() {
    let command = Modifiers::MAC_CMD | Modifiers::COMMAND;
    let mut player = Player::after("3⏎");
    let press = key_event(Key::M, true, command);
    let state = player.harness.state().state();
    let meaning = Keyboard::default().meaning(&press, state, FocusedControl::Other);
    let Meaning::Commands(commands) = meaning else { panic!("⌘M means nothing") };
    assert_eq!(commands, [Command::Window(WindowCommand::Minimise)]);
    assert_eq!(player.commands_after(Key::M, command), []);
}

#[test]
fn a_wins_chord_climbs_with_its_praise_and_its_tune_keeps_time_with_the_light() {
    let twenty = format!("20⏎DR{}", &"UDD".repeat(7)[..20]);
    for (keys, notes) in [("3⏎UDD", 4), ("3⏎DRDRUDD", 4), ("3⏎DRUDD", 6), (&twenty, 7)] {
        Player::new().rush(keys);
        let Some(Cue::Win { path, tune, beat, chord }) = heard().pop() else { panic!("{keys}") };
        let light = note_time(2.0, path.length().get());
        assert!(
            chord == notes && (LANDING_TIME + tune + 2.0 * beat - light).abs() < 0.001,
            "{keys}"
        );
    }
}

#[test]
fn a_falls_crash_and_splash_keep_time_with_the_picture() {
    let mut player = Player::after("3⏎DR");
    HEARD.take();
    player.freeze("D", 0);
    let [(Cue::Fall { crash, splash }, _, delay)] = HEARD.take()[..] else { panic!("one fall") };

    // The seconds after the key at which the X is first painted, and the walker is gone.
    let mut broken = None;
    let mut in_the_river = None;
    for frame in 1..30_u8 {
        let seconds = 0.05 * f32::from(frame);
        let x_color = palette(player.freeze("", 0)).cross;
        let is_end_of_x =
            |shape: &Shape| matches!(shape, Shape::Circle(end) if end.fill == x_color);
        if player.shapes().iter().any(|(shape, _)| is_end_of_x(shape)) {
            broken.get_or_insert(seconds);
        }
        if hood(&player, Outfit::coat(None)).is_none() {
            in_the_river.get_or_insert(seconds);
        }
    }
    for (heard, seen) in [(crash, broken), (splash, in_the_river)] {
        let lag = seen.unwrap() - (delay.as_secs_f32() + heard);
        assert!((-0.01..0.06).contains(&lag), "more than a frame apart: {lag}");
    }
}

#[test]
fn the_volume_shows_its_number_turns_the_sound_on_and_is_heard_and_kept() {
    let folder = tempdir().unwrap();
    let open = || Player::open(folder.path(), &["--draws", "1"]);
    open().shortcut(Key::M).click("설정").press("↓↓↓↓←←←←←←←←").assert_sees(&["40%"]);
    open().press("⏎U");
    let mut sounds = HEARD.take();
    sounds.retain(|(cue, ..)| *cue != Cue::Stop);
    assert_eq!(sounds[7..].iter().map(|(_, gain, _)| *gain).collect::<Vec<_>>(), [0.25; 4]);
}

#[test]
fn muting_a_new_game_and_leaving_a_game_each_stop_the_sound() {
    let stoppers: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.shortcut(Key::M),
        |player| player.click("설정").click("소리"),
        |player| player.press("✚"),
        |player| player.press("⏎"),
    ];
    for stop in stoppers {
        let mut player = Player::after("3⏎UDD");
        HEARD.take();
        stop(&mut player);
        assert_eq!(HEARD.take().first().map(|(cue, ..)| *cue), Some(Cue::Stop));
    }
}

#[test]
fn a_window_that_was_hidden_does_not_catch_up_on_its_sounds() {
    let mut player = Player::after("3⏎");
    player.freeze("D", 0);
    player.harness.input_mut().time = Some(player.harness.ctx.input(|input| input.time) + 5.0);
    player.harness.step();
    assert_eq!(heard(), []);
}
