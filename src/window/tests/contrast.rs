//! Contrast, against whatever is really painted behind each text, mark and tile.

use egui::epaint::ColorMode;
use egui::{Color32, Key, Pos2, Rect, Rgba, Shape, Theme, vec2};

use super::player::{CHRISTMAS_PATH, Player, USUAL_WINDOW, safe_path};
use super::renderer::color_at;
use crate::play::StartTab;
use crate::window::state::view::HelpTab;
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
        (Theme::Light, "en", USUAL_WINDOW),
        (Theme::Dark, "ko", USUAL_WINDOW),
        (Theme::Light, "ko", SMALLEST_WINDOW),
        (Theme::Dark, "en", SMALLEST_WINDOW),
    ] {
        let mut player = Player::with_flags(&["--draws", "100", "--lang", language]);
        player.set_system_theme(Some(theme));
        journey(player.resize(size));
        assert_eq!(player.theme(), theme);
    }
}

#[track_caller]
fn assert_text_is_readable(player: &Player) {
    let caret = player.harness.ctx.global_style().visuals.text_cursor.stroke;
    let is_ground = |shape: &Shape, _| match shape {
        Shape::LineSegment { stroke, .. } => *stroke != caret,
        other => !matches!(other, Shape::Text(_)),
    };
    let shapes = player.shapes();
    // Each text with its colour, once for each of the points behind it that are looked at.
    let mut texts = Vec::new();
    let mut points = Vec::new();
    for (index, (shape, bounds)) in shapes.iter().enumerate() {
        let Shape::Text(text) = shape else { continue };
        let ink = text.galley.job.sections.first().map(|section| section.format.color);
        let ink = ink.filter(|ink| *ink != Color32::PLACEHOLDER).unwrap_or(text.fallback_color);
        let covers = |(later, _): &(Shape, Rect)| match later {
            Shape::Rect(card) => card.fill.is_opaque() && card.rect.intersects(*bounds),
            _ => false,
        };
        // A disabled button is faded on purpose, and WCAG exempts it.
        let faded = !ink.is_opaque() || text.opacity_factor < 1.0;
        if faded || !bounds.is_positive() || shapes[index..].iter().any(covers) {
            continue;
        }
        for step in 0..=24 {
            points.push(bounds.lerp_inside(vec2(step as f32 / 24.0, [0.1, 0.5, 0.9][step % 3])));
            texts.push((text.galley.text(), ink));
        }
    }
    assert!(points.len() > 5 * 25, "{}", points.len());
    for ((text, ink), ground) in texts.into_iter().zip(player.colors_at(&points, is_ground)) {
        let ratio = contrast(ink, player.palette().inset.blend(ground));
        assert!(ratio >= 4.5, "{text:?} has {ratio:.2}:1");
    }
}

#[test]
fn the_ratio_matches_known_values() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Color32::from_gray(0x76), Color32::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_to_one() {
    in_every_look(|player| {
        let words = player.words();
        assert_text_is_readable(player);
        assert_text_is_readable(player.submit("x"));
        assert_text_is_readable(player.start_classic(20).play("U").type_text("u"));
        assert_text_is_readable(player.play("U"));
        assert_text_is_readable(player.play("R").play_in_one_frame(&safe_path(20)));
        player.open_help();
        for tab in HelpTab::ALL {
            assert_text_is_readable(player.click(tab.name(words)));
        }
        assert_text_is_readable(player.press(Key::Escape).new_game());
        assert_text_is_readable(player.open_tab(StartTab::Daily));
        assert_text_is_readable(player.open_today().play("UR"));
        assert_text_is_readable(player.play_in_one_frame(CHRISTMAS_PATH).open_calendar());
        assert_text_is_readable(player.open_records());

        // A question does not dim the page behind it.
        let on_the_page = player.regions().page.left_center() + vec2(6.0, -40.0);
        player.press(Key::End).click(words.reset_records);
        assert_eq!(player.color_at(on_the_page), player.palette().card);

        assert_text_is_readable(player.press_times(Key::Escape, 2).new_game());
        assert_text_is_readable(player.open_tab(StartTab::Relay).type_text("8"));
        assert_text_is_readable(player.press(Key::Enter).play("U").open_settings());
    });
}

/// The colour of a mark or an arrow, and a point on it. Any other shape has none.
fn ink_of(shape: &Shape, palette: &Palette) -> Option<(Color32, Pos2)> {
    let (ink, point) = match shape {
        Shape::Circle(ring) => (ring.stroke.color, ring.center + vec2(ring.radius, 0.0)),
        Shape::Path(line) => match line.stroke.color {
            ColorMode::Solid(ink) => (ink, line.points[0].lerp(line.points[1], 0.3)),
            ColorMode::UV(_) => return None,
        },
        _ => return None,
    };
    [palette.on_held, palette.cross, palette.highlight].contains(&ink).then_some((ink, point))
}

#[track_caller]
fn assert_twenty_columns_stand_out(player: &Player) {
    let cells = player.cells(20).concat();
    let palette = player.palette();
    let in_a_cell = |bounds: Rect| cells.iter().any(|cell| cell.contains_rect(bounds));
    let gorge = player.picture_of(|_, bounds| !in_a_cell(bounds));
    let unmarked =
        player.picture_of(|shape, bounds| !in_a_cell(bounds) || ink_of(shape, palette).is_none());
    let mut checked = 0;
    for (shape, _) in player.shapes().into_iter().filter(|(_, bounds)| in_a_cell(*bounds)) {
        let ratio = if let Shape::Rect(tile) = &shape {
            // A tile shows by its fill against the gorge, or else by its edge against its fill.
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
        } else if let Some((ink, point)) = ink_of(&shape, palette) {
            contrast(ink, color_at(&unmarked, point))
        } else {
            continue;
        };
        assert!(ratio >= 3.0, "{ratio:.2}:1 for {shape:?}");
        checked += 1;
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn every_tile_and_mark_has_a_contrast_of_three_to_one() {
    in_every_look(|player| {
        assert_twenty_columns_stand_out(player.start_classic(20).play("UDD"));
        assert_twenty_columns_stand_out(player.play("UU"));
    });
}

/// These colours appear only under the pointer, or are not text.
#[test]
fn controls_keep_their_contrast_in_every_state() {
    for palette in [Theme::Light, Theme::Dark].map(Palette::of) {
        let bands = [palette.streak, palette.reward];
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
