//! Painting one tile.

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::rules::Lane;
use crate::window::theme::Palette;

pub(super) const RADIUS: f32 = 6.0;

/// Where the cracks meet the edge, clockwise, as fractions of the tile.
const CRACKS: [[f32; 2]; 9] = [
    [0.04, 0.3],
    [0.34, 0.04],
    [0.66, 0.04],
    [0.96, 0.16],
    [0.96, 0.68],
    [0.6, 0.96],
    [0.26, 0.96],
    [0.04, 0.8],
    [0.04, 0.3],
];

/// What is left in the corners of a broken tile.
const REMAINS: [[[f32; 2]; 3]; 4] = [
    [[0.04, 0.04], [0.34, 0.04], [0.04, 0.3]],
    [[0.96, 0.04], [0.96, 0.16], [0.66, 0.04]],
    [[0.96, 0.96], [0.6, 0.96], [0.96, 0.68]],
    [[0.04, 0.96], [0.04, 0.8], [0.26, 0.96]],
];

#[derive(Clone, Copy)]
pub(super) enum Face {
    Blank,
    /// In the next column.
    Next {
        lane: Lane,
        hovered: bool,
        pressed: bool,
    },
    /// Marked O. It makes room if the walker stands on it.
    Held {
        occupied: bool,
    },
    /// Marked X.
    Broken {
        collapse: f32,
    },
}

pub(super) fn paint(painter: &Painter, rect: Rect, face: Face, palette: &Palette) {
    let pane = |rect: Rect, fill: Color32, width: f32, edge: Color32| {
        painter.rect(rect, RADIUS, fill, Stroke::new(width, edge), StrokeKind::Inside);
    };
    let mark = (rect.width() * 0.32).min(rect.height() * 0.25);
    match face {
        Face::Blank => {
            pane(rect, palette.glass, 1.0, palette.outline);
            paint_glints(painter, rect, palette);
        }
        Face::Next { lane, hovered, pressed } => {
            let rect = if pressed { rect.shrink(2.0) } else { rect };
            let fill = if hovered || pressed { palette.glass_hover } else { palette.glass };
            pane(rect, fill, 2.5, palette.highlight);
            let direction = if lane == Lane::Upper { Vec2::UP } else { Vec2::DOWN };
            paint_arrow(painter, rect.center(), direction * mark.min(13.0), palette.highlight);
        }
        Face::Held { occupied } => {
            pane(rect, palette.accent, 0.0, palette.accent);
            let (down, radius) =
                if occupied { (0.76, mark.min(rect.height() * 0.15)) } else { (0.5, mark) };
            let stroke = Stroke::new((radius * 0.3).max(2.5), palette.on_accent);
            painter.circle_stroke(
                rect.lerp_inside(vec2(0.5, down)),
                radius - stroke.width / 2.0,
                stroke,
            );
        }
        Face::Broken { collapse } => {
            pane(rect, palette.hole, 0.0, palette.hole);
            paint_shards(painter, rect, collapse, palette);
            pane(rect, Color32::TRANSPARENT, 2.0, palette.warning);
            let stroke = Stroke::new((mark * 0.32).max(3.0), palette.cross);
            for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| arm * mark * 0.8) {
                round_line(painter, [rect.center() - arm, rect.center() + arm], stroke);
            }
        }
    }
}

/// The next column is ringed already, so the focus is a heavier ring in another colour.
pub(super) fn paint_focus(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect_stroke(rect, RADIUS, Stroke::new(5.0, palette.text), StrokeKind::Middle);
}

/// Two streaks of light in the upper corner.
fn paint_glints(painter: &Painter, rect: Rect, palette: &Palette) {
    let size = rect.size().min_elem();
    let corner = rect.min + Vec2::splat((size * 0.12).max(4.0));
    for (reach, width) in [(size * 0.18, 1.5), (size * 0.36, 2.0)] {
        let ends = [corner + vec2(0.0, reach), corner + vec2(reach, 0.0)];
        painter.line_segment(ends, Stroke::new(width, palette.glint));
    }
}

fn paint_arrow(painter: &Painter, center: Pos2, half: Vec2, color: Color32) {
    let stroke = Stroke::new((half.length() * 0.24).max(2.0), color);
    let (tip, barb) = (center + half, half.rot90() * 0.62);
    for end in [center - half, center + half * 0.36 + barb, center + half * 0.36 - barb] {
        round_line(painter, [tip, end], stroke);
    }
}

/// The glass cracks from the middle; then its pieces shrink and fade as they drop away.
fn paint_shards(painter: &Painter, rect: Rect, collapse: f32, palette: &Palette) {
    let at = |fraction: [f32; 2]| rect.lerp_inside(Vec2::from(fraction));
    for corner in REMAINS {
        painter.add(Shape::convex_polygon(corner.map(at).into(), palette.rail, Stroke::NONE));
    }
    let left = 1.0 - easing::quadratic_in(collapse);
    if left < 0.05 {
        return;
    }
    for (index, edge) in CRACKS.windows(2).enumerate() {
        let corners = [rect.center(), at(edge[0]), at(edge[1])];
        let middle = corners[0].lerp(corners[1].lerp(corners[2], 0.5), 0.66);
        let fall = vec2(0.0, (1.0 - left) * rect.height() * (0.2 + 0.1 * (index % 3) as f32));
        let points = corners.map(|corner| middle.lerp(corner, left * 0.88) + fall);
        painter.add(Shape::convex_polygon(
            points.into(),
            palette.rail.gamma_multiply(left),
            Stroke::NONE,
        ));
    }
}

/// A line with round ends.
pub(super) fn round_line(painter: &Painter, ends: [Pos2; 2], stroke: Stroke) {
    // A path, since a plain segment would be snapped to pixels and miss its ends.
    painter.line(ends.into(), stroke);
    for end in ends {
        painter.circle_filled(end, stroke.width / 2.0, stroke.color);
    }
}
