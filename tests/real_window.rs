//! The real program on a private X server. It needs the packages that `.ci/run` installs, so it
//! runs only when asked: `cargo test --test real_window -- --ignored`.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod desktop;
#[path = "desktop/speaker.rs"]
mod speaker;

use std::fs;

use desktop::{DOWN, Desktop, GAME, RIGHT, SAVE, UP, WIDTH, until};
use speaker::Speaker;
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, MOTION_NOTIFY_EVENT};

const ENTER: u32 = 0xFF0D;

/// The middle of a button in a 960x600 window.
const RETRY: (i16, i16) = (405, 501);

/// The middle of a tile of a three-column bridge in that window.
fn tile(column: i16, lane: char) -> (i16, i16) {
    (216 + 264 * column, if lane == 'U' { 212 } else { 290 })
}

fn click(desktop: &Desktop, at: (i16, i16)) {
    desktop.fake(MOTION_NOTIFY_EVENT, 0, at);
    desktop.fake(BUTTON_PRESS_EVENT, 1, at);
    desktop.fake(BUTTON_RELEASE_EVENT, 1, at);
}

/// Waits until the two rows show these marks, which are told by day by the orange of an X
/// and the blue of a tile that held.
#[track_caller]
fn expect_marks(desktop: &Desktop, rows: [&str; 2]) {
    until(&format!("the marks {rows:?}"), || {
        let pixels = desktop.pixels(1);
        let mark = |(x, y): (i16, i16)| {
            let [x, y] = [x, y].map(|side| usize::try_from(side).unwrap());
            let blue_over_red = |x: usize| {
                let pixel = &pixels[(y * WIDTH + x) * 4..];
                i16::from(pixel[0]) - i16::from(pixel[2])
            };
            match (blue_over_red(x), blue_over_red(x + 100)) {
                (_, 100..) => 'O',
                (..-100, _) => 'X',
                _ => '.',
            }
        };
        ['U', 'D'].map(|lane| (0..3).map(|column| mark(tile(column, lane))).collect::<String>())
            == rows
    });
    desktop.wait_until_still();
}

#[test]
#[ignore = "needs Xvfb"]
fn real_clicks_and_keys_play_a_game() {
    let desktop = Desktop::start();
    let game = desktop.open(GAME, &["--draws", "100"]);
    desktop.press(&['3'.into(), ENTER]);
    desktop.wait_until_still();

    click(&desktop, tile(0, 'U'));
    expect_marks(&desktop, ["O..", "..."]);
    click(&desktop, tile(1, 'U'));
    expect_marks(&desktop, ["OX.", "..."]);

    // Killed with no warning, it comes back to the same fall.
    drop(game);
    let _game = desktop.open(GAME, &[]);
    expect_marks(&desktop, ["OX.", "..."]);
    click(&desktop, RETRY);
    expect_marks(&desktop, ["...", "..."]);

    // All at once: a fall, a stray step, a retry and a crossing.
    desktop.press(&[DOWN, DOWN, RIGHT, RIGHT, ENTER, UP, DOWN, DOWN]);
    expect_marks(&desktop, ["O..", ".OO"]);
    until("the crossing to be recorded", || {
        let save = fs::read(desktop.path(SAVE)).unwrap();
        let save: serde_json::Value = serde_json::from_slice(&save).unwrap();
        save["recent"]
            == serde_json::json!([{
                "bridge": "UDD", "outcome": "crossed", "attempts": 3, "slips": 1,
                "recall": {"right": 2, "wrong": 1},
            }])
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_was_maximised_opens_so() {
    let desktop = Desktop::start();
    let save = desktop.path(SAVE);
    fs::create_dir(save.parent().unwrap()).unwrap();
    let window = serde_json::json!({"width": 700, "height": 400, "maximized": true});
    fs::write(&save, format!(r#"{{"version": 2, "settings": {{"window": {window}}}}}"#)).unwrap();

    let _game = desktop.launch(GAME, &[]);
    until("the window to reach the screen's last row", || {
        desktop.pixels(1).rchunks(WIDTH * 4).next().unwrap()[WIDTH * 2] != 0
    });
}

/// Runs an X11 tool on the game's window.
fn tool(desktop: &Desktop, line: &str) -> String {
    let line = line.replace("WINDOW", &desktop.window().to_string());
    let mut words = line.split(' ');
    let output = desktop.command(words.next().unwrap()).args(words).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_full_screen_that_the_window_manager_set_can_be_left_and_is_not_saved() {
    const F11: u32 = 0xFFC8;
    const ESCAPE: u32 = 0xFF1B;
    let desktop = Desktop::start();
    let _game = desktop.open(GAME, &[]);
    let names = tool(&desktop, "xprop -id WINDOW WM_CLASS");
    assert!(names.contains(r#"= "bridge-crossing", "bridge-crossing""#), "{names}");

    let is_full = || tool(&desktop, "xprop -id WINDOW _NET_WM_STATE").contains("FULLSCREEN");
    for key in [F11, ESCAPE] {
        tool(&desktop, "wmctrl -i -r WINDOW -b add,fullscreen");
        until("the full screen", is_full);
        desktop.wait_until_still();
        let save = fs::read_to_string(desktop.path(SAVE)).unwrap_or_default();
        assert!(!save.contains(&WIDTH.to_string()), "{save}");
        desktop.press(&[key]);
        until("a window again", || !is_full());
    }
    desktop.press(&[F11]);
    until("the full screen", is_full);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_fails_in_mid_game_exits_with_one() {
    let desktop = Desktop::start();
    let mut game = desktop.open(GAME, &[]);
    tool(&desktop, "xdotool windowclose WINDOW");
    until("the game to end", || game.0.try_wait().unwrap().is_some());
    assert_eq!(game.0.wait().unwrap().code(), Some(1));
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn each_lane_has_its_note_and_a_quiet_game_has_no_stream() {
    let desktop = Desktop::start();
    let speaker = Speaker::start(&desktop);
    let _game = desktop.open(GAME, &["--draws", "100"]);
    desktop.press(&['3'.into(), ENTER]);
    desktop.wait_until_still();
    until("the silence that wakes the speaker to end", || !speaker.has_stream());

    // After a fall and a retry, two columns are known and do not creak.
    desktop.press(&[UP, UP, ENTER]);
    until("a sound", || speaker.has_stream());
    until("quiet", || !speaker.has_stream());
    for (key, hertz) in [(UP, 784), (DOWN, 523)] {
        let heard = speaker.pitch_of(|| desktop.press(&[key]));
        assert!(heard.abs_diff(hertz) < 15, "{heard} Hz in place of {hertz}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named_and_the_console_takes_over() {
    let desktop = Desktop::start();
    for (libraries, package) in [
        (["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"].as_slice(), "libxkbcommon-x11-0"),
        (&["libXcursor.so", "libXcursor.so.1"], "libxcursor1"),
        (&["libGL.so", "libGL.so.1", "libEGL.so", "libEGL.so.1"], "libgl1"),
    ] {
        // An empty file that is found first cannot be loaded.
        let folder = desktop.path(package);
        fs::create_dir(&folder).unwrap();
        for library in libraries {
            fs::write(folder.join(library), "").unwrap();
        }
        let mut command = assert_cmd::Command::from_std(desktop.command(GAME));
        command.args(["--draws", "1"]).env("LD_LIBRARY_PATH", folder).write_stdin("3\nU\nU\nU\n");
        let output = command.timeout(std::time::Duration::from_secs(30)).unwrap();

        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(complaint.contains(package) && complaint.lines().count() == 2, "{complaint}");
        assert!(String::from_utf8(output.stdout).unwrap().contains("게임 성공 여부: 성공"));
    }
}
