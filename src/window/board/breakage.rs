//! Painting glass as it breaks: the cracks, the jagged rim of the hole, and the falling shards.

use egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, lerp, vec2};

use super::Board;
use super::brush::{Brush, ORIGIN};
use super::placement::pseudo_random;
use crate::rules::Footprint;
use crate::window::theme::Palette;

/// Where the cracks start, under the walker's feet, as shares of the tile's width and height.
const CRACK_START: Vec2 = vec2(0.5, 0.72);
/// Where each crack meets the tile's edge, in the same shares.
const CRACK_ENDS: [Vec2; 8] = [
    vec2(0.04, 0.3),
    vec2(0.34, 0.04),
    vec2(0.7, 0.04),
    vec2(0.96, 0.24),
    vec2(0.96, 0.72),
    vec2(0.66, 0.96),
    vec2(0.26, 0.96),
    vec2(0.04, 0.76),
];

/// Where the base of each tooth of glass starts and ends, as shares of one side of the hole.
const TOOTH_BASES: [(f32, f32); 3] = [(0.03, 0.36), (0.36, 0.6), (0.68, 0.97)];

const SHARD_COUNT: usize = 14;
const SHARD_SEED: usize = 70;

/// Paints cracks that run out from under the walker's feet. `spread` runs from 0 to 1.
pub(super) fn paint_cracks(painter: &Painter, tile: Rect, spread: f32, palette: &Palette) {
    let start = tile.lerp_inside(CRACK_START);
    let share_of_full_length = 0.35 + 0.65 * spread;
    let mut bends = Vec::new();
    for (index, full_end) in CRACK_ENDS.into_iter().enumerate() {
        let end = start.lerp(tile.lerp_inside(full_end), share_of_full_length);
        // Each crack bends once, near its middle and a little to one side.
        let [along, aside] = pseudo_random(index);
        let sideways = (end - start).rot90() * (aside - 0.5) * 0.25;
        let bend = start.lerp(end, 0.4 + 0.25 * along) + sideways;
        painter.line(vec![start, bend, end], Stroke::new(1.5, palette.text));
        bends.push(bend);
    }
    // A fainter line joins the bends, as in a spider's web.
    let web = Stroke::new(1.0, palette.text.gamma_multiply(spread * 0.7));
    painter.add(Shape::closed_line(bends, web));
}

/// Paints the teeth of glass that stay in the frame after a tile has broken.
pub(super) fn paint_jagged_rim(painter: &Painter, tile: Rect, palette: &Palette) {
    let hole = tile.shrink(2.0);
    let corners = [hole.left_top(), hole.right_top(), hole.right_bottom(), hole.left_bottom()];
    let longest_tooth = 0.24 * hole.size().min_elem();
    // This brush takes screen coordinates as they are.
    let brush = Brush::new(painter, Pos2::ZERO, 1.0).outlined(0.6, palette.glass_edge);
    for (side, from) in corners.into_iter().enumerate() {
        let to = corners[(side + 1) % corners.len()];
        let inward = -(to - from).normalized().rot90();
        for (tooth, (base_start, base_end)) in TOOTH_BASES.into_iter().enumerate() {
            let [lean, length] = pseudo_random(TOOTH_BASES.len() * side + tooth);
            let under_tip = from.lerp(to, lerp(base_start..=base_end, lean));
            let tip = under_tip + inward * longest_tooth * (0.3 + 0.7 * length);
            let triangle = [from.lerp(to, base_start), from.lerp(to, base_end), tip];
            let color = palette.shard.gamma_multiply(0.6 + 0.3 * lean);
            brush.polygon(&triangle.map(Into::into), color);
        }
    }
}

/// Paints the shards of the tile that `fall` broke. They spread out, spin and shrink as they drop.
pub(super) fn paint_shards(painter: &Painter, board: &Board<'_>, fall: Footprint) {
    let geometry = &board.geometry;
    let progress = board.moment.drop();
    let tile = geometry.tile_rect(fall.column, fall.lane).shrink(5.0);
    for index in 0..SHARD_COUNT {
        let [across, down, speed, spin] = pseudo_random(SHARD_SEED + index);
        let start = tile.lerp_inside(vec2(across, down));
        let full_drift = (across - 0.5) * 80.0 * geometry.unit;
        let full_drop = (geometry.scene.bottom() - start.y) * (0.55 + 0.4 * speed);
        // A shard drifts sideways at a steady pace, but drops ever faster.
        let center = start + vec2(full_drift * progress, full_drop * progress.powf(1.2));

        let full_size = geometry.unit * (7.0 + 7.0 * spin);
        let size = full_size * (1.0 - progress.powi(3));
        let angle = 6.0 * spin + (spin - 0.5) * 12.0 * progress;
        let brush = Brush::new(painter, center, size)
            .rotated(angle, ORIGIN)
            .outlined(0.07, board.palette.glass_edge);
        brush.polygon(&[(-0.7, 0.5), (0.1, -0.9), (0.6, 0.4)], board.palette.shard);
    }
}
