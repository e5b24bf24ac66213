//! Painting the walker.

use egui::{Painter, Stroke, lerp, vec2};

use super::geometry::Geometry;
use super::motion::Pose;
use super::tile::round_line;
use crate::window::theme::Palette;

pub(super) fn paint(painter: &Painter, pose: Pose, geometry: &Geometry, palette: &Palette) {
    let height = geometry.walker_height() * pose.scale;
    if height < 1.0 {
        return;
    }
    // Points and widths are in heights, measured from between the feet.
    let at = |x: f32, up: f32| pose.feet + vec2(x, -up) * height;
    let hand = |side: f32| at(side * lerp(0.21..=0.3, pose.arms), lerp(0.3..=0.76, pose.arms));
    let limbs = [
        ([at(-0.07, 0.28), at(-0.08, 0.07)], 0.11),
        ([at(0.07, 0.28), at(0.08, 0.07)], 0.11),
        ([at(-0.1, 0.5), hand(-1.0)], 0.09),
        ([at(0.1, 0.5), hand(1.0)], 0.09),
        ([at(0.0, 0.46), at(0.0, 0.32)], 0.27),
    ];

    // The whole figure twice: a little thicker in the outline's colour, then in its own.
    for (color, extra) in [(palette.walker_outline, 3.0 * pose.scale), (palette.walker, 0.0)] {
        for (ends, width) in limbs {
            round_line(painter, ends, Stroke::new(width * height + extra, color));
        }
        painter.circle_filled(at(0.0, 0.78), 0.18 * height + extra / 2.0, color);
    }
    for x in [0.0, 0.1] {
        painter.circle_filled(at(x, 0.79), 0.028 * height, palette.walker_outline);
    }
}
