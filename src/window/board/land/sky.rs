//! The sky: its gradient, the sun or the moon, clouds, and birds or stars.

use egui::{Color32, Painter, Pos2, Rect, Vec2, lerp, pos2, vec2};

use crate::window::board::brush::{Brush, ORIGIN};
use crate::window::board::geometry::Geometry;
use crate::window::board::mesh::{gradient_mesh, paint_large_mesh};
use crate::window::board::placement::{count_to_cover, pseudo_random};
use crate::window::theme::Scenery;

/// Where each of the sky's colours lies, from 0 at the top of the window to 1 at the horizon.
const GRADIENT_STOPS: [f32; 4] = [0.0, 0.38, 0.7, 1.0];
/// The height of the sky at which the things in it are painted at a scale of 1.
const USUAL_SKY_HEIGHT: f32 = 128.0;
/// The sky has birds only if it is higher than this.
const MIN_HEIGHT_FOR_BIRDS: f32 = 100.0;

/// The night sky is divided into squares of this width, with one star somewhere in each.
const STAR_SPACING: f32 = 42.0;
/// A star whose size, from 0 to 1, is above this is painted as a sparkle and not as a dot.
const SPARKLE_SIZE: f32 = 0.86;
/// The width that the title may take, at the left of the header.
const HEADER_TITLE_WIDTH: f32 = 170.0;
/// The width that the buttons may take, at the right of the header.
const HEADER_BUTTONS_WIDTH: f32 = 430.0;

struct Cloud {
    /// Where the cloud is, as shares of the sky's width and height.
    place: Vec2,
    size: f32,
}

const CLOUDS: [Cloud; 4] = [
    Cloud { place: vec2(0.17, 0.24), size: 1.0 },
    Cloud { place: vec2(0.965, 0.2), size: 0.62 },
    Cloud { place: vec2(0.77, 0.66), size: 0.5 },
    Cloud { place: vec2(0.02, 0.44), size: 0.55 },
];

pub(crate) fn paint_gradient(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let Geometry { scene, sky, unit, .. } = *geometry;
    let horizon = sky.bottom() + 22.0 * unit;
    let slices = GRADIENT_STOPS.into_iter().zip(scenery.sky).map(|(down, color)| {
        let y = lerp(scene.top()..=horizon, down);
        [(pos2(scene.left(), y), color), (pos2(scene.right(), y), color)]
    });
    paint_large_mesh(painter, gradient_mesh(slices));
}

/// Paints the stars or the birds, the sun or the moon, and the clouds.
pub(crate) fn paint_lights_and_clouds(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let sky = geometry.sky;
    let scale = (sky.height() / USUAL_SKY_HEIGHT).clamp(0.5, 1.25);
    if scenery.is_night {
        paint_stars(painter, geometry, scenery);
    } else if sky.height() > MIN_HEIGHT_FOR_BIRDS {
        let first_bird = sky.lerp_inside(vec2(0.25, 0.04));
        paint_birds(&Brush::new(painter, first_bird, scale), scenery);
    }

    let sun_center = pos2(geometry.deck.right() - 74.0 * scale, sky.top() + 0.2 * sky.height());
    paint_sun_or_moon(&Brush::new(painter, sun_center, scale), scenery);

    for cloud in CLOUDS {
        let center = sky.lerp_inside(cloud.place);
        paint_cloud(&Brush::new(painter, center, scale * cloud.size), scenery);
    }
}

fn paint_sun_or_moon(brush: &Brush<'_>, scenery: &Scenery) {
    brush.glow(ORIGIN, 66.0, scenery.halo);
    brush.dot(ORIGIN, 21.0, scenery.sun_or_moon);
    // By day the craters are transparent.
    brush.dot((-7.0, -6.0), 4.5, scenery.crater);
    brush.dot((7.0, 6.0), 6.0, scenery.crater);
    brush.dot((-6.0, 10.0), 2.5, scenery.crater);
    brush.dot((8.0, -9.0), 2.0, scenery.crater);
}

fn paint_cloud(brush: &Brush<'_>, scenery: &Scenery) {
    let [lit, shaded] = scenery.cloud;
    // The flat base, with its shaded underside.
    brush.line(&[(-36.0, 6.0), (40.0, 6.0)], 14.0, shaded);
    brush.line(&[(-36.0, 3.0), (38.0, 3.0)], 13.0, lit);
    // Three puffs on top.
    brush.dot((-18.0, -3.0), 11.0, lit);
    brush.dot((2.0, -8.0), 16.0, lit);
    brush.dot((21.0, -1.0), 9.5, lit);
}

/// Paints three distant birds, each as a pair of bent wings.
fn paint_birds(brush: &Brush<'_>, scenery: &Scenery) {
    for (x, y, wing_length) in [(0.0, 0.0, 6.0), (17.0, -9.0, 4.5), (27.0, 2.0, 3.5)] {
        for to_tip in [-wing_length, wing_length] {
            let bend = (x + to_tip * 0.45, y - wing_length * 0.5);
            let tip = (x + to_tip, y - wing_length * 0.4);
            brush.line(&[(x, y), bend, tip], 1.2, scenery.bird_or_star);
        }
    }
}

fn paint_stars(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    // The stars are behind the header too.
    let area = Rect::from_min_max(geometry.scene.min, geometry.sky.max);
    let columns = count_to_cover(area.width(), STAR_SPACING);
    let rows = count_to_cover(area.height(), STAR_SPACING);
    for index in 0..columns * rows {
        let column = index % columns;
        let row = index / columns;
        let [across, down, mut size] = pseudo_random(index);
        let place_in_grid = vec2(column as f32 + across, row as f32 + down);
        let center = area.min + place_in_grid * STAR_SPACING;

        let mut brightness = 0.35 + 0.65 * size;
        // A star near text is kept too small and faint to be taken for part of a letter.
        if is_near_text(geometry, center) {
            size *= 0.3;
            brightness = 0.24;
        }
        let fade_towards_horizon = 1.0 - 0.5 * place_in_grid.y / rows as f32;
        let color = scenery.bird_or_star.gamma_multiply(brightness * fade_towards_horizon);
        paint_star(&Brush::new(painter, center, 1.0), size, color);
    }
}

/// Whether the caption or the header may have text at `point`.
fn is_near_text(geometry: &Geometry, point: Pos2) -> bool {
    let Geometry { scene, sky, caption, .. } = *geometry;
    let in_header = point.y < sky.top();
    let near_title = point.x < scene.left() + HEADER_TITLE_WIDTH;
    let near_buttons = point.x > scene.right() - HEADER_BUTTONS_WIDTH;
    caption.contains(point) || (in_header && (near_title || near_buttons))
}

fn paint_star(brush: &Brush<'_>, size: f32, color: Color32) {
    if size > SPARKLE_SIZE {
        // A sparkle is two thin diamonds that cross.
        brush.polygon(&[(0.0, -4.0), (0.9, 0.0), (0.0, 4.0), (-0.9, 0.0)], color);
        brush.polygon(&[(0.0, -0.9), (4.0, 0.0), (0.0, 0.9), (-4.0, 0.0)], color);
    } else {
        brush.dot(ORIGIN, 0.6 + 0.7 * size, color);
    }
}
