//! The row of snowy mountains on the horizon.

use egui::{Painter, pos2};

use crate::window::board::brush::Brush;
use crate::window::board::geometry::Geometry;
use crate::window::board::placement::{count_to_cover, pseudo_random};
use crate::window::theme::Scenery;

/// The average distance between two peaks, in scenery units.
const MOUNTAIN_SPACING: f32 = 150.0;
const MOUNTAIN_SEED: usize = 40;

/// Paints the mountains in pairs, one to the left and one to the right, from the middle outwards.
pub(crate) fn paint(painter: &Painter, geometry: &Geometry, scenery: &Scenery) {
    let Geometry { scene, deck, unit, .. } = *geometry;
    // The mountains are scaled with the towers, so that they fit in a low sky.
    let sky_scale = geometry.tower_height() / 120.0;
    let pair_count = count_to_cover(scene.width() / 2.0, MOUNTAIN_SPACING * unit);
    for index in 0..2 * pair_count {
        let pair = index / 2;
        let side = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
        let [shift, tallness, wideness] = pseudo_random(MOUNTAIN_SEED + index);
        let from_middle = (pair as f32 + 0.25 + 0.6 * shift) * MOUNTAIN_SPACING * unit;
        let foot = pos2(deck.center().x + side * from_middle, deck.top() + 16.0 * unit);

        // The mountains are lowest in the middle, where the text is.
        let towards_bank = (from_middle / deck.width() * 2.0).min(1.0);
        let scale = (0.4 + 0.14 * tallness + 0.42 * towards_bank.powi(2)) * sky_scale;
        let brush = Brush::new(painter, foot, scale).stretched(1.45 + 0.5 * wideness, 1.0);
        paint_mountain(&brush, scenery);
    }
}

fn paint_mountain(brush: &Brush<'_>, scenery: &Scenery) {
    let peak = (0.0, -110.0);
    let [lit_rock, shaded_rock] = scenery.mountain;
    brush.polygon(&[(-24.0, 0.0), peak, (110.0, 0.0)], lit_rock);
    brush.polygon(&[(-110.0, 0.0), peak, (-22.0, 0.0)], shaded_rock);

    // The snow cap is in three pieces, because a brush fills only convex shapes.
    let [lit_snow, shaded_snow] = scenery.snow;
    brush.polygon(&[peak, (27.0, -83.0), (14.0, -87.0), (-4.0, -90.0)], lit_snow);
    brush.polygon(&[peak, (14.0, -87.0), (5.0, -76.0), (-5.0, -85.0)], lit_snow);
    brush.polygon(&[peak, (-5.0, -85.0), (-17.0, -79.0), (-25.0, -85.0)], shaded_snow);
}
