//! Drawing tools: a brush with coordinates of its own, gradients, and repeatable scatter.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use egui::emath::Rot2;
use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Id, Mesh, Painter, Pos2, Shape, Stroke, TextureOptions, Vec2, vec2,
};

/// Paints a figure from its own coordinates, wherever and however it is placed.
#[derive(Clone, Copy)]
pub(super) struct Brush<'a> {
    painter: &'a Painter,
    origin: Pos2,
    scale: Vec2,
    turn: Rot2,
    outline: Stroke,
}

impl<'a> Brush<'a> {
    pub(super) const fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self {
            painter,
            origin,
            scale: Vec2::splat(scale),
            turn: Rot2::IDENTITY,
            outline: Stroke::NONE,
        }
    }

    /// A negative factor mirrors.
    pub(super) fn stretched(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * vec2(x, y), ..self }
    }

    /// Turned clockwise about `pivot`, by an angle in radians.
    pub(super) fn rotated(self, angle: f32, pivot: (f32, f32)) -> Self {
        let rotated = Self { turn: self.turn * Rot2::from_angle(angle), ..self };
        Self { origin: self.origin + (self.at(pivot) - rotated.at(pivot)), ..rotated }
    }

    /// With a line around everything that it fills.
    pub(super) fn outlined(self, width: f32, color: Color32) -> Self {
        Self { outline: Stroke::new(width * self.scale.y, color), ..self }
    }

    pub(super) fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.origin + self.turn * (vec2(x, y) * self.scale)
    }

    /// The corners must make a convex shape.
    pub(super) fn polygon(&self, corners: &[(f32, f32)], color: Color32) {
        let mut points: Vec<Pos2> = corners.iter().map(|corner| self.at(*corner)).collect();
        let edges = points.iter().zip(points.iter().cycle().skip(1));
        if edges.map(|(from, to)| (to.x - from.x) * (to.y + from.y)).sum::<f32>() > 0.0 {
            points.reverse(); // egui smooths edges outwards only if they run clockwise
        }
        self.painter.add(Shape::convex_polygon(points, color, self.outline));
    }

    /// A polygon with hard edges, at a fraction of the cost, for where those do not show.
    pub(super) fn hard_edged_quad(
        &self,
        [first, second, third, fourth]: [(f32, f32); 4],
        color: Color32,
    ) {
        let ribs = [[first, second], [fourth, third]];
        self.painter.add(gradient_mesh(ribs.map(|rib| rib.map(|corner| (self.at(corner), color)))));
    }

    pub(super) fn oval(&self, center: (f32, f32), radii: (f32, f32), color: Color32) {
        // Just enough corners to look round at its size.
        let corners = count_to_cover((radii.0.max(radii.1) * self.scale.y).sqrt(), 0.28).max(8);
        let corners: Vec<_> = arc_of(corners, center, radii, 0.0..=1.0).skip(1).collect();
        self.polygon(&corners, color);
    }

    pub(super) fn dot(&self, center: (f32, f32), radius: f32, color: Color32) {
        // egui has ready-made pictures of small discs, which cost two triangles each.
        if self.outline.is_empty() && radius * self.scale.y < 7.0 {
            self.painter.circle_filled(self.at(center), radius * self.scale.y, color);
        } else {
            self.oval(center, (radius, radius), color);
        }
    }

    /// A line with round ends.
    pub(super) fn line(&self, points: &[(f32, f32)], width: f32, color: Color32) {
        let points: Vec<Pos2> = points.iter().map(|point| self.at(*point)).collect();
        let own = Stroke::new(width * self.scale.y, color);
        let outer = Stroke::new(own.width + 2.0 * self.outline.width, self.outline.color);
        for stroke in [outer, own].into_iter().filter(|stroke| !stroke.is_empty()) {
            self.painter.line(points.clone(), stroke);
            for end in points.first().into_iter().chain(points.last()) {
                self.painter.circle_filled(*end, stroke.width / 2.0, stroke.color);
            }
        }
    }

    /// Light that fades to nothing at `radius`.
    pub(super) fn glow(&self, center: (f32, f32), radius: f32, color: Color32) {
        let spokes = arc((0.0, 0.0), (radius, radius), 0.0, 1.0).into_iter().map(|(x, y)| {
            [(0.0, 1.0), (0.35, 0.42), (0.65, 0.12), (1.0, 0.0)].map(|(out, strength)| {
                (self.at((center.0 + x * out, center.1 + y * out)), color.gamma_multiply(strength))
            })
        });
        self.painter.add(gradient_mesh(spokes));
    }
}

/// Points along an ellipse. Its ends are given in turns, clockwise from three o'clock.
pub(super) fn arc(center: (f32, f32), radii: (f32, f32), from: f32, to: f32) -> Vec<(f32, f32)> {
    arc_of(count_to_cover(to - from, 0.05), center, radii, from..=to).collect()
}

fn arc_of(
    sides: usize,
    (x, y): (f32, f32),
    radii: (f32, f32),
    turns: RangeInclusive<f32>,
) -> impl Iterator<Item = (f32, f32)> {
    let directions =
        fractions(sides).map(move |along| Vec2::angled(TAU * egui::lerp(turns.clone(), along)));
    directions.map(move |direction| (x + radii.0 * direction.x, y + radii.1 * direction.y))
}

/// From 0 to 1 in `count` equal steps, with both ends.
pub(super) fn fractions(count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..=count).map(move |step| step as f32 / count as f32)
}

/// How many things `spacing` apart it takes to cover `distance`.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
pub(super) fn count_to_cover(distance: f32, spacing: f32) -> usize {
    (distance / spacing).ceil().clamp(1.0, 400.0) as usize
}

/// A sheet stretched over a row of ribs, each a line of coloured points. The colours blend between
/// the points. A mesh has hard edges, so a rib that ends in a clear point smooths that edge.
pub(super) fn gradient_mesh<const N: usize>(
    ribs: impl IntoIterator<Item = [(Pos2, Color32); N]>,
) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.vertices
        .extend(ribs.into_iter().flatten().map(|(point, color)| Vertex::untextured(point, color)));
    let [rib, all] = [N, mesh.vertices.len()].map(|count| u32::try_from(count).unwrap_or_default());
    for corner in (rib..all).filter(|corner| corner % rib != 0) {
        mesh.add_triangle(corner - rib - 1, corner - rib, corner);
        mesh.add_triangle(corner - rib - 1, corner, corner - 1);
    }
    mesh
}

/// Paints a large mesh of plain colours. egui would read its font atlas, smoothed, for each pixel.
/// Without a graphics card, one white pixel with no smoothing is much quicker to read.
pub(super) fn fill(painter: &Painter, mesh: Mesh) {
    let (ctx, id) = (painter.ctx(), Id::unique("white pixel"));
    let white = ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let pixel = ColorImage::filled([1, 1], Color32::WHITE);
        let white = ctx.load_texture("white", pixel, TextureOptions::NEAREST_REPEAT);
        ctx.data_mut(|data| data.insert_temp(id, white.clone()));
        white
    });
    painter.add(Mesh { texture_id: white.id(), ..mesh });
}

/// Numbers from 0 to 1 that look random, and are the same on every frame for the same `seed`.
pub(super) fn pseudo_random<const N: usize>(seed: usize) -> [f32; N] {
    std::array::from_fn(|index| {
        let mut bits = (seed as u64 * 16 + index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        bits = (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (bits >> 48) as f32 / 65_536.0
    })
}
