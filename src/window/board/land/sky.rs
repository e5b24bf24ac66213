//! The sky: its gradient, the sun or the moon, clouds, and birds or stars.

use egui::{Painter, Rect, Vec2, lerp, pos2, vec2};

use crate::window::board::brush::{Brush, count_to_cover, fill, gradient_mesh, pseudo_random};
use crate::window::board::geometry::Geometry;
use crate::window::theme::Scenery;

/// Each square of sky this wide has one star.
const STAR_SPACING: f32 = 42.0;

/// Each cloud's place in the sky, and its size.
const CLOUDS: [(Vec2, f32); 4] = [
    (vec2(0.17, 0.24), 1.0),
    (vec2(0.965, 0.2), 0.62),
    (vec2(0.77, 0.66), 0.5),
    (vec2(0.02, 0.44), 0.55),
];

pub(crate) fn paint_gradient(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let Geometry { scene, sky, .. } = *geometry;
    let horizon = sky.bottom() + 22.0 * geometry.unit;
    let stops = [0.0, 0.38, 0.7, 1.0].map(|down| lerp(scene.top()..=horizon, down));
    let rows = stops.into_iter().zip(scenery.sky);
    fill(
        painter,
        gradient_mesh(
            rows.map(|(y, color)| [scene.left(), scene.right()].map(|x| (pos2(x, y), color))),
        ),
    );
}

/// All that hangs in the sky.
pub(crate) fn paint_lights_and_clouds(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let sky = geometry.sky;
    let size = (sky.height() / 128.0).clamp(0.5, 1.25);
    if scenery.is_night {
        paint_stars(painter, geometry, scenery);
    } else if sky.height() > 100.0 {
        paint_birds(&Brush::new(painter, sky.lerp_inside(vec2(0.25, 0.04)), size), scenery);
    }
    let sun_or_moon = pos2(geometry.deck.right() - 74.0 * size, sky.top() + 0.2 * sky.height());
    paint_sun_or_moon(&Brush::new(painter, sun_or_moon, size), scenery);
    for (place, scale) in CLOUDS {
        paint_cloud(&Brush::new(painter, sky.lerp_inside(place), size * scale), scenery);
    }
}

fn paint_sun_or_moon(brush: &Brush<'_>, scenery: &Scenery) {
    brush.glow((0.0, 0.0), 66.0, scenery.halo);
    brush.dot((0.0, 0.0), 21.0, scenery.sun_or_moon);
    for (center, radius) in
        [((-7.0, -6.0), 4.5), ((7.0, 6.0), 6.0), ((-6.0, 10.0), 2.5), ((8.0, -9.0), 2.0)]
    {
        brush.dot(center, radius, scenery.crater);
    }
}

fn paint_cloud(brush: &Brush<'_>, scenery: &Scenery) {
    let [lit, shaded] = scenery.cloud;
    brush.line(&[(-36.0, 6.0), (40.0, 6.0)], 14.0, shaded);
    brush.line(&[(-36.0, 3.0), (38.0, 3.0)], 13.0, lit);
    for (center, radius) in [((-18.0, -3.0), 11.0), ((2.0, -8.0), 16.0), ((21.0, -1.0), 9.5)] {
        brush.dot(center, radius, lit);
    }
}

fn paint_birds(brush: &Brush<'_>, scenery: &Scenery) {
    for (x, y, span) in [(0.0, 0.0, 6.0), (17.0, -9.0, 4.5), (27.0, 2.0, 3.5)] {
        for side in [-span, span] {
            brush.line(
                &[(x, y), (x + side * 0.45, y - span * 0.5), (x + side, y - span * 0.4)],
                1.2,
                scenery.bird_or_star,
            );
        }
    }
}

/// Stars near text are kept too faint to be taken for part of a letter.
fn paint_stars(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let Geometry { scene, sky, caption, .. } = *geometry;
    let header_text = |x: f32| x < scene.left() + 170.0 || x > scene.right() - 430.0;
    let field = Rect::from_min_max(scene.min, sky.max);
    let (columns, rows) =
        (count_to_cover(field.width(), STAR_SPACING), count_to_cover(field.height(), STAR_SPACING));
    for star in 0..columns * rows {
        let [across, down, size] = pseudo_random(star);
        let cell = vec2((star % columns) as f32 + across, (star / columns) as f32 + down);
        let center = field.min + cell * STAR_SPACING;
        let near_text = caption.contains(center) || center.y < sky.top() && header_text(center.x);
        let (size, strength) =
            if near_text { (0.3 * size, 0.24) } else { (size, 0.35 + 0.65 * size) };
        let brush = Brush::new(painter, center, 1.0);
        let color =
            scenery.bird_or_star.gamma_multiply(strength * (1.0 - 0.5 * cell.y / rows as f32));
        if size > 0.86 {
            brush.polygon(&[(0.0, -4.0), (0.9, 0.0), (0.0, 4.0), (-0.9, 0.0)], color);
            brush.polygon(&[(0.0, -0.9), (4.0, 0.0), (0.0, 0.9), (-4.0, 0.0)], color);
        } else {
            brush.dot((0.0, 0.0), 0.6 + 0.7 * size, color);
        }
    }
}
