//! Contrast, against whatever is really painted behind each text, mark and tile.

use egui::epaint::ColorMode;
use egui::{Color32, Key, Modifiers, Rect, Rgba, Shape, Theme, vec2};

use super::daily::CHRISTMAS;
use super::paint::{cells, palette, regions};
use super::scripted_player::Player;
use super::renderer::color_at;
use crate::play::StartTab;
use crate::window::theme::Palette;
use crate::window::theme::regions::SMALLEST_WINDOW;

/// The ratio as WCAG 2.2 defines it. `Rgba` is linear.
fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other]
        .map(Rgba::from)
        .map(|color| 0.2126 * color.r() + 0.7152 * color.g() + 0.0722 * color.b());
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

/// Runs `journey` by day and by night, in the usual window and in the smallest.
fn in_every_look(journey: impl Fn(&mut Player)) {
    for (theme, language, size) in [
        (Theme::Light, "en", vec2(960.0, 600.0)),
        (Theme::Dark, "ko", vec2(960.0, 600.0)),
        (Theme::Light, "ko", SMALLEST_WINDOW),
        (Theme::Dark, "en", SMALLEST_WINDOW),
    ] {
        let mut player = Player::with_flags(&["--draws", "100", "--lang", language]);
        player.harness.input_mut().system_theme = Some(theme);
        journey(player.resize(size));
        assert_eq!(player.harness.ctx.theme(), theme);
    }
}

#[track_caller]
fn assert_text_is_readable(player: &Player) {
    let caret = player.harness.ctx.global_style().visuals.text_cursor.stroke;
    let ground = player.picture_of(|shape, _| match shape {
        Shape::LineSegment { stroke, .. } => *stroke != caret,
        other => !matches!(other, Shape::Text(_)),
    });
    let shapes = player.shapes();
    let mut checked = 0;
    for (index, (shape, bounds)) in shapes.iter().enumerate() {
        let Shape::Text(text) = shape else { continue };
        let ink = text.galley.job.sections.first().map(|section| section.format.color);
        let ink = ink.filter(|ink| *ink != Color32::PLACEHOLDER).unwrap_or(text.fallback_color);
        let covers = |(later, _): &(Shape, Rect)| matches!(later, Shape::Rect(card) if card.fill.is_opaque() && card.rect.intersects(*bounds));
        // A disabled button is faded on purpose, and WCAG exempts it.
        let faded = !ink.is_opaque() || text.opacity_factor < 1.0;
        if faded || !bounds.is_positive() || shapes[index..].iter().any(covers) {
            continue;
        }
        for step in 0..=24 {
            let point = bounds.lerp_inside(vec2(step as f32 / 24.0, [0.1, 0.5, 0.9][step % 3]));
            let ratio = contrast(ink, palette(player).inset.blend(color_at(&ground, point)));
            assert!(ratio >= 4.5, "{:?} has {ratio:.2}:1 at {point:?}", text.galley.text());
        }
        checked += 1;
    }
    assert!(checked > 5, "{checked}");
}

#[test]
fn the_ratio_matches_known_values() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Color32::from_gray(0x76), Color32::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn all_text_has_four_and_a_half_to_one() {
    in_every_look(|player| {
        let words = player.words();
        for keys in ["", "x⏎", "20⏎Uu", "U", "RUDDUDDUDDUDDUDDUDDUD", "❓", "⎋✚"] {
            assert_text_is_readable(player.rush(keys));
        }
        assert_text_is_readable(player.open_today().rush("UR"));
        assert_text_is_readable(player.rush(CHRISTMAS).click(words.records).click(words.calendar));
        assert_text_is_readable(player.click(words.records));
        let page = regions(player).page.left_center() + vec2(6.0, -40.0);
        assert_eq!(
            color_at(
                &player
                    .shortcut_with(Key::End, Modifiers::NONE)
                    .click(words.reset_records)
                    .picture(),
                page
            ),
            palette(player).card
        );
        assert_text_is_readable(player.press("⎋⎋✚"));
        assert_text_is_readable(player.tab(StartTab::Relay).press("8"));
        assert_text_is_readable(player.press("⏎U").click(words.settings));
    });
}

#[test]
fn every_tile_and_mark_has_three_to_one() {
    in_every_look(|player| {
        for keys in ["20⏎UDD", "UU"] {
            let cells = cells(player.rush(keys), 20).concat();
            let palette = palette(player);
            let in_a_cell = |bounds: Rect| cells.iter().any(|cell| cell.contains_rect(bounds));
            let ink = |shape: &Shape| {
                let (ink, point) = match shape {
                    Shape::Circle(ring) => {
                        (ring.stroke.color, ring.center + vec2(ring.radius, 0.0))
                    }
                    Shape::Path(line) => match line.stroke.color {
                        ColorMode::Solid(ink) => (ink, line.points[0].lerp(line.points[1], 0.3)),
                        ColorMode::UV(_) => return None,
                    },
                    _ => return None,
                };
                [palette.on_held, palette.cross, palette.highlight]
                    .contains(&ink)
                    .then_some((ink, point))
            };
            let gorge = player.picture_of(|_, bounds| !in_a_cell(bounds));
            let unmarked =
                player.picture_of(|shape, bounds| !in_a_cell(bounds) || ink(shape).is_none());
            let mut checked = 0;
            for (shape, _) in player.shapes().into_iter().filter(|(_, bounds)| in_a_cell(*bounds)) {
                let ratio = if let Shape::Rect(tile) = &shape {
                    // A tile shows by its fill against the gorge, or else by its edge against its
                    // fill.
                    let gorge = color_at(&gorge, tile.rect.right_top() + vec2(-3.0, 4.0));
                    let fill = gorge.blend(tile.fill);
                    let edge = if tile.stroke.is_empty() { fill } else { tile.stroke.color };
                    contrast(fill, gorge).max(contrast(edge, fill))
                } else if let Shape::Path(edge) = &shape
                    && edge.closed
                    && edge.stroke.color == ColorMode::Solid(palette.glass_edge)
                    && edge.fill.a() == 0
                {
                    let gorge = color_at(&gorge, edge.points[0] - vec2(3.0, 4.0));
                    contrast(palette.glass_edge, gorge.blend(palette.glass))
                } else if let Some((ink, point)) = ink(&shape) {
                    contrast(ink, color_at(&unmarked, point))
                } else {
                    continue;
                };
                assert!(ratio >= 3.0, "{ratio:.2}:1 for {shape:?}");
                checked += 1;
            }
            assert!(checked > 40, "{checked}");
        }
    });
}

/// These colours appear only under the pointer, or are not text.
#[test]
fn controls_keep_their_contrast_in_every_state() {
    for palette in [Theme::Light, Theme::Dark].map(Palette::of) {
        let bands = [palette.streak, palette.full_month];
        let cases: [(f32, &[Color32], &[Color32]); 7] = [
            (4.5, &[palette.text], &[palette.hover, palette.pressed]),
            (4.5, &[palette.text], &bands),
            (3.0, &[palette.accent, palette.gold_edge, palette.highlight], &bands),
            (
                4.5,
                &[palette.on_accent],
                &[palette.accent, palette.accent_hover, palette.accent_pressed],
            ),
            (
                3.0,
                &[palette.outline, palette.accent, palette.warning, palette.highlight],
                &[palette.card, palette.inset],
            ),
            (3.0, &[palette.highlight], &[palette.glass_hover, palette.scenery.sky[0]]),
            (3.0, &[palette.gold], &[palette.girder]),
        ];
        for (least, fronts, backs) in cases {
            for (front, back) in
                fronts.iter().flat_map(|front| backs.iter().map(move |back| (*front, *back)))
            {
                assert!(contrast(front, back) >= least, "{front:?} on {back:?}");
            }
        }
    }
}
