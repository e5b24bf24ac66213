//! Everything fits, at every size and in both languages.

use egui::accesskit::Role;
use egui::{Key, Vec2, vec2};

use super::player::{Player, USUAL_WINDOW, in_both_languages, name, safe_path};
use crate::play::{Offer, StartTab};
use crate::window::theme::regions::SMALLEST_WINDOW;

const SIZES: [Vec2; 6] = [
    SMALLEST_WINDOW,
    USUAL_WINDOW,
    vec2(640.0, 2000.0),
    vec2(3000.0, 360.0),
    vec2(640.0, 500.0),
    vec2(3840.0, 2160.0),
];

#[track_caller]
fn assert_fits_every_size(player: &mut Player) {
    for size in SIZES {
        player.resize(size).assert_fits();
    }
}

/// The states have errors in them, since those make the longest status lines.
#[test]
fn every_state_of_twenty_columns_fits_every_size() {
    let hangul_letter = "ㅕ";
    in_both_languages(|player| {
        assert_fits_every_size(player.submit("03"));
        assert_fits_every_size(player.start_classic(20).play("U").type_text(hangul_letter));
        assert_fits_every_size(player.type_text("u"));
        assert_fits_every_size(player.play("U").type_text(hangul_letter));
        assert_fits_every_size(player.type_text("r"));
        assert_fits_every_size(player.play("R").play(&safe_path(20)));
    });
}

#[test]
fn the_confirmation_and_the_menu_fit_the_smallest_window() {
    in_both_languages(|player| {
        let words = player.words();
        let last_in_menu = player.open_settings().node(words.zoom_in).rect();
        assert!(player.regions().scene.contains_rect(last_in_menu));

        player.press(Key::Escape).start_classic(20).play("U");
        player.click((words.offer)(Offer::NewGame)).assert_fits();
    });
}

#[test]
fn a_new_players_fall_dialog_fits_the_smallest_window() {
    in_both_languages(|player| {
        let words = player.words();
        player.start_classic(8).press(Key::ArrowDown);
        player.assert_sees(&[words.retry_hides_marks, words.retry_prompt]);
        assert_dialog_fits(player);
    });
}

#[test]
fn a_new_players_relay_and_daily_dialogs_fit_the_smallest_window() {
    in_both_languages(|player| {
        assert_dialog_fits(player.open_today().play("U"));
        assert_dialog_fits(player.play("Q"));
        assert_dialog_fits(player.press(Key::Escape).new_game().start_relay(8, 3).play("D"));
    });
}

#[track_caller]
fn assert_dialog_fits(player: &Player) {
    player.assert_fits();
    player.assert_dialog_is_in_view();
}

#[test]
fn the_bridge_stays_in_place_and_no_card_covers_it() {
    in_both_languages(|player| {
        let words = player.words();
        let bridge_name = (words.bridge)(20);
        for size in SIZES {
            let bridge = player.start_classic(20).resize(size).node(&bridge_name).rect();
            for (moves, text_on_card) in [("D", words.retry_prompt), ("Q", words.result)] {
                player.play(moves);
                assert_eq!(player.node(&bridge_name).rect(), bridge);
                assert!(player.node(text_on_card).rect().top() > bridge.bottom() + 20.0);
            }
            player.new_game();
        }
    });
}

/// Asserts that the window has this zoom, and that the status line says so.
#[track_caller]
fn assert_zoom(player: &Player, percent: &str) {
    assert_eq!(format!("{:.0}%", player.harness.ctx.zoom_factor() * 100.0), percent);
    assert!(player.status().contains(percent), "{percent} is not in {:?}", player.status());
}

#[test]
fn zoom_goes_as_far_as_the_window_allows_and_tells_the_true_size() {
    for (size, normal, most, one_step_less) in [
        (SMALLEST_WINDOW, "100%", "100%", "90%"),
        (USUAL_WINDOW, "100%", "150%", "140%"),
        (vec2(1280.0, 720.0), "100%", "200%", "190%"),
        (vec2(1920.0, 1080.0), "150%", "300%", "285%"),
    ] {
        let mut player = Player::new();
        player.start_classic(20).resize(size);
        for _ in 0..12 {
            player.press_ctrl(Key::Plus).resize(size);
        }
        assert_zoom(&player, most);
        assert!(player.status().ends_with("Make the window larger to zoom in further."));
        player.assert_fits();

        assert_zoom(player.press_ctrl(Key::Minus).resize(size), one_step_less);
        assert_zoom(player.press_ctrl(Key::Num0).resize(size), normal);
    }
}

/// Whether the first thing whose name has this text in it lies within the side page.
fn is_in_view(player: &Player, text: &str) -> bool {
    let node = player.nodes().into_iter().find(|node| name(node).contains(text)).unwrap();
    player.regions().page.contains_rect(node.rect())
}

/// The open page must be too long for the window, and end with `last_text`.
#[track_caller]
fn assert_scrolls_by_key(player: &mut Player, last_text: &str) {
    assert!(!is_in_view(player, last_text));
    assert!(is_in_view(player.hold(Key::ArrowDown, 16), last_text));
    assert!(!is_in_view(player.press(Key::Home), last_text));
    assert!(is_in_view(player.press(Key::End), last_text));

    let right_edge = player.regions().page.right();
    for label in player.nodes_with_role(Role::Label) {
        let text = name(&label);
        assert!(text.is_empty() || label.rect().right() <= right_edge, "{text}");
    }
}

#[test]
fn a_side_page_stays_within_the_smallest_window_and_scrolls_by_key_to_its_end() {
    in_both_languages(|player| {
        let words = player.words();
        for length in 3..=20 {
            player.play_whole_game(length, "DRDQ");
        }
        assert_scrolls_by_key(player.open_records(), words.reset_records);
        player.press(Key::Escape).open_records();
        assert!(!is_in_view(player, words.reset_records), "it reopens at the top");

        assert_scrolls_by_key(player.open_help().click(words.keys), words.licences);
    });
}

#[test]
fn a_drag_of_the_windows_corner_passes_through_few_sizes_of_type() {
    let mut player = Player::new();
    player.open_help();
    let mut factors = Vec::new();
    for step in 0..=80_u8 {
        player.resize(vec2(1100.0, 680.0) + f32::from(step) * vec2(10.0, 4.75));
        factors.push(player.harness.ctx.zoom_factor());
    }
    factors.dedup();
    assert_eq!(factors, [1.0, 1.1, 1.2, 1.3, 1.4, 1.5]);
}

#[test]
fn a_tall_window_gives_the_bridge_more_of_its_height() {
    let mut player = Player::new();
    player.start_classic(8).resize(vec2(900.0, 1000.0));
    assert!(player.node("8-column bridge").rect().height() > 300.0);
}

#[test]
fn full_records_fit_the_usual_window_without_scrolling() {
    in_both_languages(|player| {
        let path = safe_path(20);
        player.resize(USUAL_WINDOW).play_whole_game(20, &format!("DR{path}"));
        player.open_tab(StartTab::Magpie).play_whole_game(20, &path);
        player.open_records().assert_fits();
        assert!(!player.sees_scroll_bar());
    });
}

#[test]
fn the_smallest_window_cuts_no_text_of_the_records_at_its_edge() {
    in_both_languages(|player| {
        let assert_nothing_is_cut = |player: &mut Player| {
            player.open_records();
            let edge = player.regions().page.bottom() - 8.0;
            let texts = [Role::Label, Role::Image].map(|role| player.nodes_with_role(role));
            for text in texts.iter().flatten() {
                assert!(!text.rect().y_range().contains(edge), "{:?}", name(text));
            }
            player.press(Key::Escape);
        };
        assert_nothing_is_cut(player);
        assert_nothing_is_cut(player.play_whole_game(3, "DRUDD"));
        assert_nothing_is_cut(player.open_tab(StartTab::Magpie).play_whole_game(3, "UDD"));
    });
}
