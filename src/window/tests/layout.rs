//! Everything fits, at every size and in both languages.

use egui::accesskit::Role;
use egui::{Key, Modifiers, Rect, Vec2, vec2};
use egui_kittest::kittest::NodeT as _;

use super::scripted_player::{Player, held, name};
use crate::play::{Offer, StartTab};
use crate::window::theme::regions::{Regions, SMALLEST_WINDOW};

const SIZES: [Vec2; 6] = [
    SMALLEST_WINDOW,
    vec2(960.0, 600.0),
    vec2(640.0, 2000.0),
    vec2(3000.0, 360.0),
    vec2(640.0, 500.0),
    vec2(3840.0, 2160.0),
];

/// Asserts that every label and control is in view and clear of the others, and that every
/// control is large enough to hit.
#[track_caller]
pub(super) fn assert_fits(player: &Player) {
    let window = player.harness.ctx.content_rect();
    let status_bar = window.with_min_y(Regions::of(&player.harness.ctx).scene.bottom());
    let status = player.status_node().rect();
    assert!(status_bar.contains_rect(status), "{:?} at {status:?}", player.status());

    let mut placed: Vec<(String, Rect)> = Vec::new();
    for node in player.nodes() {
        let role = node.accesskit_node().role();
        let is_text = matches!(role, Role::Label | Role::Heading | Role::Image);
        if !is_text && !egui::accessibility::is_input(role) {
            continue;
        }
        let name = name(&node);
        let rect = node.rect();
        assert!(window.contains_rect(rect), "{name:?} at {rect:?} is outside {window:?}");
        assert!(is_text || rect.size().min_elem() >= 24.0, "{name:?} is {rect:?}");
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
        for keys in ["03⏎", "20⏎Uㅕ", "u", "Uㅕ", "r", "RUDDUDDUDDUDDUDDUDDUD"] {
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
        let menu = player.click(words.settings).node(words.zoom_in).rect();
        assert!(Regions::of(&player.harness.ctx).scene.contains_rect(menu));
        assert_fits(player.press("⎋20⏎U").click((words.offer)(Offer::NewGame)));
    });
}

#[test]
fn the_first_fall_dialog_fits_the_smallest_window_with_letter_keys_off() {
    in_both_languages(|player| {
        let words = player.words();
        player.click(words.settings).click(words.letter_keys).press("⎋⏎↓");
        player.assert_sees(&[words.retry_hides_marks, words.letters_off]);
        assert_fits(player);
        let scene = Regions::of(&player.harness.ctx).scene;
        let dialog =
            player.harness.ctx.memory(|memory| memory.area_rect(egui::Id::unique("dialog")));
        assert!(scene.contains_rect(dialog.unwrap()), "{dialog:?}");
    });
}

#[test]
fn the_bridge_stays_in_place_and_no_card_covers_it() {
    let mut player = Player::after("20⏎");
    for size in SIZES {
        let bridge = player.resize(size).node("20칸 다리").rect();
        for (keys, cover) in [("D", player.words().retry_prompt), ("Q", "최종 게임 결과")] {
            assert_eq!(player.press(keys).node("20칸 다리").rect(), bridge);
            assert!(player.node(cover).rect().top() > bridge.bottom() + 20.0);
        }
        player.press("✚⏎");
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
        (vec2(960.0, 600.0), "100%", "150%", "140%"),
        (vec2(1280.0, 720.0), "100%", "200%", "190%"),
        (vec2(1920.0, 1080.0), "150%", "300%", "285%"),
    ] {
        let mut player = Player::after("20⏎");
        player.resize(size);
        for _ in 0..12 {
            player.shortcut(Key::Plus).resize(size);
        }
        assert_eq!(shown(&player), most);
        assert!(player.status().ends_with("더 확대할 수 없습니다."));
        assert_fits(&player);

        assert_eq!(shown(player.shortcut(Key::Minus).resize(size)), next);
        assert_eq!(shown(player.shortcut(Key::Num0).resize(size)), normal);
    }
}

#[test]
fn a_side_page_stays_within_the_smallest_window_and_scrolls_by_key_to_its_end() {
    in_both_languages(|player| {
        let words = player.words();
        for length in 3..=20 {
            player.rush(&format!("{length}⏎DRDQ✚"));
        }
        for (page, end) in [(words.records, words.reset_records), (words.help, "Pretendard")] {
            let room = Regions::of(&player.harness.ctx).page;
            let end = |player: &Player| {
                player.nodes().iter().find(|node| name(node).contains(end)).unwrap().rect()
            };
            assert!(!room.contains_rect(end(player.click(page))));
            assert!(room.contains_rect(end(player.send(held('↓', 16)))), "{page}");
            assert!(!room.contains_rect(end(player.shortcut_with(Key::Home, Modifiers::NONE))));
            assert!(room.contains_rect(end(player.shortcut_with(Key::End, Modifiers::NONE))));
            for node in player.nodes().iter().filter(|node| {
                !name(node).is_empty() && node.accesskit_node().role() == Role::Label
            }) {
                assert!(node.rect().right() <= room.right(), "{}", name(node));
            }
            assert!(
                !room.contains_rect(end(player.press("⎋").click(page))),
                "it reopens at the top"
            );
        }
    });
}

#[test]
fn a_drag_of_the_windows_corner_passes_through_few_sizes_of_type() {
    let mut player = Player::after("❓");
    let mut factors: Vec<f32> = (0..=80_u8)
        .map(|step| vec2(1100.0, 680.0) + f32::from(step) * vec2(10.0, 4.75))
        .map(|size| player.resize(size).harness.ctx.zoom_factor())
        .collect();
    factors.dedup();
    assert_eq!(factors, [1.0, 1.1, 1.2, 1.3, 1.4, 1.5]);
}

#[test]
fn a_tall_window_gives_the_bridge_more_of_its_height() {
    let mut player = Player::after("⏎");
    assert!(player.resize(vec2(900.0, 1000.0)).node("8칸 다리").rect().height() > 300.0);
}

#[test]
fn the_help_and_full_records_fit_the_usual_window_without_scrolling() {
    in_both_languages(|player| {
        let words = player.words();
        let path = &"UDD".repeat(7)[..20];
        player.resize(vec2(960.0, 600.0)).rush(&format!("20⏎DR{path}✚"));
        player.tab(StartTab::Magpie).rush(&format!("20⏎{path}"));
        for page in [words.help, words.records] {
            assert_fits(player.click(page));
            assert!(
                player.nodes().iter().all(|node| node.accesskit_node().role() != Role::ScrollBar)
            );
        }
    });
}
