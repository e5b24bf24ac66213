//! Painting one tile: whole, cracking, broken, and as falling shards.

use std::f32::consts::PI;

use egui::emath::GuiRounding as _;
use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, lerp, vec2,
};

use super::Board;
use super::brush::{Brush, fractions, pseudo_random};
use crate::rules::{Footprint, Lane};
use crate::window::theme::{Palette, font};

pub(super) const RADIUS: f32 = 4.0;
const SHARDS: usize = 14;

/// Where the cracks meet the edge, as fractions of the tile.
const CRACKS: [Vec2; 8] = [
    vec2(0.04, 0.3),
    vec2(0.34, 0.04),
    vec2(0.7, 0.04),
    vec2(0.96, 0.24),
    vec2(0.96, 0.72),
    vec2(0.66, 0.96),
    vec2(0.26, 0.96),
    vec2(0.04, 0.76),
];

#[derive(Clone, Copy)]
pub(super) enum Face {
    Blank,
    /// In the next column.
    Next {
        lane: Lane,
        lit: bool,
        pressed: bool,
        /// Whether no attempt has entered the column.
        new: bool,
    },
    /// New glass under the walker, before it holds or breaks.
    Trembling {
        done: f32,
    },
    /// Marked O, which lies flat if the walker stands in it. A win gilds its edge.
    Held {
        occupied: bool,
        gilded: bool,
    },
    /// Under the magpie.
    UnderMagpie,
    /// Safe, but never reached. It has a pair of shoe prints.
    Revealed,
    Cracking {
        spread: f32,
    },
    /// A hole, marked X.
    Broken,
}

pub(super) fn paint(painter: &Painter, rect: Rect, face: Face, palette: &Palette) {
    let pane = |rect: Rect, fill: Color32, width: f32, edge: Color32| {
        painter.rect(rect, RADIUS, fill, Stroke::new(width, edge), StrokeKind::Inside);
    };
    let mark = (rect.width() * 0.33).min(rect.height() * 0.26);
    let brush = Brush::new(painter, rect.center(), mark);
    match face {
        Face::Blank => {
            paint_plain_pane(painter, rect, palette);
            paint_sheen(painter, rect, palette.sheen);
            paint_glints(painter, rect, palette.glint);
        }
        Face::Next { lane, lit, pressed, new } => {
            let fill = if lit || pressed { palette.glass_hover } else { palette.glass };
            pane(if pressed { rect.shrink(2.0) } else { rect }, fill, 3.0, palette.highlight);
            let up = if lane == Lane::Upper { -1.0 } else { 1.0 };
            // On new glass the chevron is smaller, and makes room for a question mark.
            let (shift, size) = if new { (0.85 * up, 0.7) } else { (0.0, 1.0) };
            let chevron = Brush::new(painter, brush.at((0.0, shift)), size * mark);
            for side in [-0.6, 0.6] {
                chevron.line(&[(side, -0.3 * up), (0.0, 0.3 * up)], 0.28, palette.highlight);
            }
            if new {
                let (at, font) =
                    (brush.at((0.0, -0.45 * up)), font::bold((1.7 * mark).round().max(1.0)));
                painter.text(at, Align2::CENTER_CENTER, "?", font, palette.highlight);
            }
        }
        Face::Trembling { done } => {
            let shaken =
                rect.translate(1.8 * vec2((done * 9.0 * PI).sin(), (done * 7.0 * PI).sin()));
            pane(shaken, palette.glass_hover, 3.0, palette.highlight);
            // Rings of strain spread from the walker's feet.
            for spread in [done, done + 0.5].map(f32::fract) {
                let radii = vec2(0.44, 0.2) * rect.size() * (0.3 + 0.7 * spread);
                let ring = (1.5, palette.highlight.gamma_multiply(1.0 - spread));
                painter.add(Shape::ellipse_stroke(
                    shaken.lerp_inside(vec2(0.5, 0.74)),
                    radii,
                    ring,
                ));
            }
        }
        Face::Held { occupied, gilded } => {
            let (width, edge) = if gilded {
                (3.0, palette.gold)
            } else {
                (1.5, palette.on_held.lerp_to_gamma(palette.accent, 0.2))
            };
            pane(rect, palette.held, width, edge);
            paint_sheen(painter, rect, palette.scenery.spark.gamma_multiply(0.17));
            // On a narrow tile the glints would run into the O.
            if rect.width() > 4.0 * mark {
                paint_glints(painter, rect, palette.scenery.spark.gamma_multiply(0.75));
            }
            let stroke = Stroke::new((mark * 0.3).max(2.5), palette.on_held);
            painter.add(if occupied {
                let radii = vec2((mark * 1.2).min(rect.width() / 2.0 - 4.0), rect.height() * 0.12);
                Shape::ellipse_stroke(
                    rect.lerp_inside(vec2(0.5, 0.74)),
                    radii,
                    Stroke::new(stroke.width * 0.7, stroke.color),
                )
            } else {
                Shape::circle_stroke(rect.center(), mark - stroke.width / 2.0, stroke)
            });
        }
        Face::UnderMagpie => pane(rect, palette.gold, 2.0, palette.highlight),
        Face::Revealed => {
            pane(rect, palette.glass, 2.0, palette.accent);
            for (x, y) in [(-0.2, -0.45), (0.2, 0.45)] {
                brush.oval((x + 0.3, y), (0.5, 0.32), palette.accent);
                brush.oval((x - 0.55, y), (0.24, 0.26), palette.accent);
            }
        }
        Face::Cracking { spread } => {
            pane(rect, palette.glass, 2.0, palette.warning);
            paint_cracks(painter, rect, spread, palette);
        }
        Face::Broken => {
            pane(
                rect,
                palette.scenery.shadow,
                2.0,
                palette.warning.lerp_to_gamma(palette.text, 0.4),
            );
            paint_remains(painter, rect, palette);
            for (width, color) in [(0.36 + 3.5 / mark, palette.cross_edge), (0.36, palette.cross)] {
                for slant in [-0.75, 0.75] {
                    brush.line(&[(-0.75, -slant), (0.75, slant)], width, color);
                }
            }
        }
    }
}

/// The next column is ringed already, so the focus is a heavier ring in another colour.
pub(super) fn paint_focus(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect_stroke(rect, RADIUS, Stroke::new(5.0, palette.text), StrokeKind::Middle);
}

/// Most tiles are this one, so it is made of a fifth of the triangles of a rounded rectangle.
fn paint_plain_pane(painter: &Painter, rect: Rect, palette: &Palette) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let mut fill = Mesh::default();
    fill.add_colored_rect(rect.shrink(1.0), palette.glass);
    painter.add(fill);
    let centers = rect.shrink(RADIUS);
    let centers =
        [centers.right_bottom(), centers.left_bottom(), centers.left_top(), centers.right_top()];
    let edge = centers.into_iter().enumerate().flat_map(|(quarter, center)| {
        fractions(2).map(move |turn| {
            center + (RADIUS - 0.5) * Vec2::angled((quarter as f32 + turn) * PI / 2.0)
        })
    });
    painter.add(Shape::closed_line(edge.collect(), (1.0, palette.glass_edge)));
}

/// A slanting band of reflected sky.
fn paint_sheen(painter: &Painter, rect: Rect, color: Color32) {
    let inside = rect.shrink(1.5);
    let slant = (inside.height() / inside.width() * 0.7).min(0.5);
    let band = [(0.2 + slant, 0.0), (0.42 + slant, 0.0), (0.42, 1.0), (0.2, 1.0)];
    Brush::new(painter, inside.min, 1.0)
        .stretched(inside.width(), inside.height())
        .hard_edged_quad(band, color);
}

/// Two streaks of light in the corner.
fn paint_glints(painter: &Painter, rect: Rect, color: Color32) {
    let size = rect.size().min_elem();
    let corner = rect.min + Vec2::splat((size * 0.1).max(4.0));
    for reach in [size * 0.15, size * 0.29] {
        painter.line(
            vec![corner + vec2(0.0, reach), corner + vec2(reach, 0.0)],
            Stroke::new(1.6, color),
        );
    }
}

/// The cracks run out from under the walker's feet, and a web joins them.
fn paint_cracks(painter: &Painter, rect: Rect, spread: f32, palette: &Palette) {
    let (start, stroke) = (rect.lerp_inside(vec2(0.5, 0.72)), Stroke::new(1.5, palette.text));
    let ends = CRACKS.map(|end| start.lerp(rect.lerp_inside(end), 0.35 + 0.65 * spread));
    let bends: Vec<_> = ends
        .iter()
        .enumerate()
        .map(|(index, end)| {
            let [along, aside] = pseudo_random(index);
            start.lerp(*end, 0.4 + 0.25 * along) + (*end - start).rot90() * (aside - 0.5) * 0.25
        })
        .collect();
    for (bend, end) in bends.iter().zip(ends) {
        painter.line(vec![start, *bend, end], stroke);
    }
    painter.add(Shape::closed_line(
        bends,
        Stroke::new(1.0, stroke.color.gamma_multiply(spread * 0.7)),
    ));
}

/// The teeth of glass that stay in the frame.
fn paint_remains(painter: &Painter, rect: Rect, palette: &Palette) {
    let inside = rect.shrink(2.0);
    let corners =
        [inside.left_top(), inside.right_top(), inside.right_bottom(), inside.left_bottom()];
    let (brush, reach) = (Brush::new(painter, Pos2::ZERO, 1.0), 0.24 * inside.size().min_elem());
    for side in 0..4 {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let inward = -(to - from).normalized().rot90();
        for (tooth, [start, end]) in
            [[0.03, 0.36], [0.36, 0.6], [0.68, 0.97]].into_iter().enumerate()
        {
            let [lean, length] = pseudo_random(3 * side + tooth);
            let tip =
                from.lerp(to, lerp(start..=end, lean)) + inward * reach * (0.3 + 0.7 * length);
            let points = [from.lerp(to, start), from.lerp(to, end), tip].map(Into::into);
            brush
                .outlined(0.6, palette.glass_edge)
                .polygon(&points, palette.shard.gamma_multiply(0.6 + 0.3 * lean));
        }
    }
}

/// The shards spread out as they drop, and turn and dwindle.
pub(super) fn paint_shards(painter: &Painter, board: &Board<'_>, fall: Footprint) {
    let (geometry, drop) = (&board.geometry, board.moment.drop());
    let tile = geometry.tile_rect(fall.column, fall.lane).shrink(5.0);
    for shard in 0..SHARDS {
        let [across, down, speed, spin] = pseudo_random(shard + 70);
        let start = tile.lerp_inside(vec2(across, down));
        let way = vec2(
            (across - 0.5) * 80.0 * geometry.unit,
            (geometry.scene.bottom() - start.y) * (0.55 + 0.4 * speed),
        );
        let size = geometry.unit * (7.0 + 7.0 * spin) * (1.0 - drop.powi(3));
        let brush = Brush::new(painter, start + way * vec2(drop, drop.powf(1.2)), size);
        let brush = brush.rotated(6.0 * spin + (spin - 0.5) * 12.0 * drop, (0.0, 0.0));
        brush
            .outlined(0.07, board.palette.glass_edge)
            .polygon(&[(-0.7, 0.5), (0.1, -0.9), (0.6, 0.4)], board.palette.shard);
    }
}
