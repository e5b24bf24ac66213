//! Painting the hills, the banks, the rails and the flag.
//!
//! Fills are flat and small, because without a graphics card each painted pixel costs CPU time.

use egui::{CornerRadius, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::geometry::Geometry;
use crate::window::theme::Palette;

/// Each hill's place across the window, and its height against the bridge's.
const HILLS: [(f32, f32); 8] = [
    (0.03, 0.14),
    (0.15, 0.19),
    (0.27, 0.12),
    (0.42, 0.07),
    (0.58, 0.09),
    (0.73, 0.18),
    (0.85, 0.12),
    (0.98, 0.16),
];

/// Each tree's distance from the gorge in walker heights, its place down the bank, and its size.
const TREES: [(f32, f32, f32); 6] = [
    (0.85, 0.24, 0.75),
    (1.0, 0.93, 0.6),
    (2.2, 0.3, 0.95),
    (2.9, 0.88, 0.85),
    (3.9, 0.42, 0.7),
    (5.0, 0.8, 1.0),
];

pub(super) fn paint(painter: &Painter, geometry: &Geometry, palette: &Palette) {
    let Geometry { span, deck, .. } = *geometry;
    for (across, height) in HILLS {
        let foot = span.lerp_inside(vec2(across, 0.03));
        let size = vec2(span.width() * 0.11, span.height() * height + 8.0);
        painter.add(peak(foot, size, palette.hills));
    }
    for y in [deck.top(), deck.center().y, deck.bottom()] {
        painter.hline(deck.x_range().expand(4.0), y, Stroke::new(3.0, palette.rail));
    }
    paint_bank(painter, geometry, deck.left() - 3.0, span.left(), palette);
    paint_bank(painter, geometry, deck.right() + 3.0, span.right(), palette);
    paint_flag(painter, geometry, palette);
}

/// A bank that reaches from the edge of the gorge, at `brink`, to the side of the window.
fn paint_bank(painter: &Painter, geometry: &Geometry, brink: f32, side: f32, palette: &Palette) {
    let inland = (side - brink).signum();
    let (span, unit) = (geometry.span, geometry.walker_height());
    let top =
        Rect::from_two_pos(pos2(brink, span.top()), pos2(side + inland * 12.0, span.bottom()));

    let face = [
        (brink + inland * 2.0, -10.0),
        (brink + inland * 10.0, 9.0),
        (brink + inland * 30.0, 17.0),
        (side, 20.0),
        (side, -10.0),
    ];
    let mut face = face.map(|(x, down)| pos2(x, span.bottom() + down));
    if inland > 0.0 {
        face.reverse(); // edges are smoothed outwards only if they run clockwise
    }
    painter.add(Shape::convex_polygon(face.into(), palette.cliff, Stroke::NONE));
    painter.rect_filled(top, CornerRadius::same(8), palette.bank);

    for (distance, down, size) in TREES {
        let foot = pos2(brink + inland * distance * unit, span.top() + down * span.height());
        for (rise, scale) in [(0.0, 1.0), (0.33, 0.75)] {
            let tier = vec2(0.33, 0.66) * scale * size * unit;
            painter.add(peak(foot - vec2(0.0, rise * size * unit), tier, palette.tree));
        }
    }
}

fn paint_flag(painter: &Painter, geometry: &Geometry, palette: &Palette) {
    let unit = geometry.walker_height();
    let foot = geometry.goal() + vec2(0.38, -0.12) * unit;
    let top = foot - vec2(0.0, 1.1 * unit);
    let cloth = vec![top, top + vec2(0.42, 0.19) * unit, top + vec2(0.0, 0.38) * unit];
    painter.add(Shape::convex_polygon(cloth, palette.warning, Stroke::NONE));
    painter.line_segment([foot, top], Stroke::new(2.0, palette.text));
}

/// A triangle that stands on `foot`, with half its width and its height in `size`.
fn peak(foot: Pos2, size: egui::Vec2, color: egui::Color32) -> Shape {
    let corners =
        vec![foot - vec2(size.x, 0.0), foot - vec2(0.0, size.y), foot + vec2(size.x, 0.0)];
    Shape::convex_polygon(corners, color, Stroke::NONE)
}
