//! Everything fits, at every size and in both languages.

use egui::accesskit::Role;
use egui::{Key, Rect, Vec2, vec2};
use egui_kittest::kittest::NodeT as _;

use super::player::{Player, name};
use crate::window::theme::regions::{Regions, SMALLEST_WINDOW};

const SIZES: [Vec2; 5] = [
    SMALLEST_WINDOW,
    vec2(960.0, 600.0),
    vec2(640.0, 2000.0),
    vec2(3000.0, 480.0),
    vec2(3840.0, 2160.0),
];

/// Asserts that every label and control is in view and clear of the others, and that every
/// control is large enough to hit.
#[track_caller]
pub(super) fn assert_fits(player: &Player) {
    let window = player.harness.ctx.content_rect();
    let status_bar = Regions::new(window).status;
    let status = player.status_node().rect();
    assert!(status_bar.contains_rect(status), "{:?} at {status:?}", player.status());

    let mut placed: Vec<(String, Rect)> = Vec::new();
    for node in player.nodes() {
        let role = node.accesskit_node().role();
        if role != Role::Label && !egui::accessibility::is_input(role) {
            continue;
        }
        let (name, rect) = (name(&node), node.rect());
        assert!(window.contains_rect(rect), "{name:?} at {rect:?} is outside {window:?}");
        assert!(role == Role::Label || rect.size().min_elem() >= 24.0, "{name:?} is {rect:?}");
        assert!(
            status_bar.contains_rect(rect) || rect.bottom() <= status_bar.top(),
            "{name:?} is under the status"
        );
        for (other, taken) in &placed {
            assert!(
                !taken.shrink(0.1).intersects(rect),
                "{name:?} overlaps {other:?} in {window:?}"
            );
        }
        placed.push((name, rect));
    }
}

/// Runs `journey` in each language at the smallest size.
pub(super) fn in_both_languages(journey: impl Fn(&mut Player)) {
    for language in ["ko", "en"] {
        let mut player = Player::with_flags(&["--draws", "100", "--lang", language]);
        journey(player.resize(SMALLEST_WINDOW));
    }
}

#[test]
fn every_state_of_twenty_columns_fits_every_size() {
    in_both_languages(|player| {
        for keys in ["03⏎", "20⏎Uㅕ", "Uㅕ", "RUDDUDDUDDUDDUDDUDDUD"] {
            player.press(keys);
            for size in SIZES {
                assert_fits(player.resize(size));
            }
        }
    });
}

#[test]
fn the_confirmation_and_the_menu_fit_the_smallest_window() {
    in_both_languages(|player| {
        let words = player.words();
        assert_fits(player.click(words.settings));
        assert_fits(player.press("⎋20⏎U").click(words.new_game));
    });
}

#[test]
fn the_bridge_stays_in_place_and_nothing_covers_it() {
    let mut player = Player::after("20⏎");
    for size in SIZES {
        let bridge = player.resize(size).node("20칸 다리").rect();
        for (keys, cover) in [("D", player.words().retry_prompt), ("Q", "최종 게임 결과")] {
            assert_eq!(player.press(keys).node("20칸 다리").rect(), bridge);
            assert!(player.node(cover).rect().top() > bridge.bottom() + 24.0);
        }
        player.press("⇥⏎⏎");
    }
}

#[test]
fn zoom_goes_as_far_as_the_window_allows_and_tells_the_true_size() {
    let shown = |player: &Player| {
        let percent = format!("{:.0}%", player.harness.ctx.zoom_factor() * 100.0);
        assert!(player.status().contains(&percent), "{percent} is not {:?}", player.status());
        percent
    };
    for (size, normal, most, next) in [
        (SMALLEST_WINDOW, "100%", "100%", "90%"),
        (vec2(960.0, 600.0), "100%", "125%", "120%"),
        (vec2(1280.0, 960.0), "116%", "200%", "198%"),
    ] {
        let mut player = Player::after("20⏎");
        player.resize(size);
        for _ in 0..12 {
            player.shortcut(Key::Plus).resize(size);
        }
        assert_eq!(shown(&player), most);
        assert!(player.status().ends_with("더 키울 수 없습니다."));
        assert_fits(&player);

        assert_eq!(shown(player.shortcut(Key::Minus).resize(size)), next);
        assert_eq!(shown(player.shortcut(Key::Num0).resize(size)), normal);
    }
}
