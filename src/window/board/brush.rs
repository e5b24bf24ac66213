//! A brush that paints a figure from the figure's own coordinates.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, lerp, vec2};

use super::mesh::gradient_mesh;
use super::placement::{count_to_cover, fractions};

/// An x and a y in a figure's own coordinates. As on the screen, y grows downwards.
pub(super) type Point = (f32, f32);
/// The horizontal and the vertical radius of an ellipse, in a figure's own coordinates.
type Radii = (f32, f32);

pub(super) const ORIGIN: Point = (0.0, 0.0);

/// An oval gets one corner for each this much of the square root of its radius on the screen,
/// which is just enough to look round.
const ROOT_RADIUS_PER_CORNER: f32 = 0.28;
const MIN_OVAL_CORNERS: usize = 8;
/// The share of a full turn that one straight piece of an arc covers.
const TURNS_PER_ARC_SEGMENT: f32 = 0.05;
/// Below this radius on the screen, egui has a ready-made picture of a disc, which costs only two
/// triangles.
const SMALL_DOT_RADIUS: f32 = 7.0;
/// How a glow fades. Each pair is a share of the radius, and the opacity at that distance.
const GLOW_FALLOFF: [(f32, f32); 4] = [(0.0, 1.0), (0.35, 0.42), (0.65, 0.12), (1.0, 0.0)];

/// Scales, rotates and moves a figure's coordinates onto the screen, and paints shapes there.
#[derive(Clone, Copy)]
pub(super) struct Brush<'a> {
    painter: &'a Painter,
    /// Where the figure's [`ORIGIN`] is on the screen.
    origin: Pos2,
    scale: Vec2,
    rotation: Rot2,
    outline: Stroke,
}

impl<'a> Brush<'a> {
    pub(super) const fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self {
            painter,
            origin,
            scale: Vec2::splat(scale),
            rotation: Rot2::IDENTITY,
            outline: Stroke::NONE,
        }
    }

    /// This brush, stretched by a factor along each axis. A negative factor mirrors the figure.
    pub(super) fn stretched(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * vec2(x, y), ..self }
    }

    /// This brush, rotated clockwise about `pivot` by an angle in radians.
    pub(super) fn rotated(self, angle: f32, pivot: Point) -> Self {
        let mut rotated = self;
        rotated.rotation = self.rotation * Rot2::from_angle(angle);
        // That rotation was about the origin, so the pivot has to be moved back to where it was.
        rotated.origin += self.screen_pos(pivot) - rotated.screen_pos(pivot);
        rotated
    }

    /// This brush, set to draw an outline around its polygons, ovals, dots and lines.
    pub(super) fn outlined(self, width: f32, color: Color32) -> Self {
        Self { outline: Stroke::new(width * self.scale.y, color), ..self }
    }

    /// Where a point of the figure is on the screen.
    pub(super) fn screen_pos(&self, (x, y): Point) -> Pos2 {
        let scaled = vec2(x, y) * self.scale;
        self.origin + self.rotation * scaled
    }

    fn screen_positions(&self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|point| self.screen_pos(*point)).collect()
    }

    /// Fills a polygon, which must be convex.
    pub(super) fn polygon(&self, corners: &[Point], color: Color32) {
        let mut corners = self.screen_positions(corners);
        // egui smooths the edges outwards only if the corners run clockwise.
        if runs_anticlockwise(&corners) {
            corners.reverse();
        }
        self.painter.add(Shape::convex_polygon(corners, color, self.outline));
    }

    /// Fills a four-sided shape without smoothing its edges. It costs far less than a polygon, so
    /// it is used where jagged edges would not show.
    pub(super) fn hard_edged_quad(&self, corners: [Point; 4], color: Color32) {
        let [first, second, third, fourth] = corners.map(|corner| (self.screen_pos(corner), color));
        self.painter.add(gradient_mesh([[first, second], [fourth, third]]));
    }

    pub(super) fn oval(&self, center: Point, radii: Radii, color: Color32) {
        let screen_radius = radii.0.max(radii.1) * self.scale.y;
        let corner_count =
            count_to_cover(screen_radius.sqrt(), ROOT_RADIUS_PER_CORNER).max(MIN_OVAL_CORNERS);
        let full_turn = ellipse_points(center, radii, 0.0..=1.0, corner_count);
        // A full turn starts and ends at the same point, which the polygon needs only once.
        self.polygon(&full_turn[1..], color);
    }

    pub(super) fn dot(&self, center: Point, radius: f32, color: Color32) {
        let screen_radius = radius * self.scale.y;
        if self.outline.is_empty() && screen_radius < SMALL_DOT_RADIUS {
            self.painter.circle_filled(self.screen_pos(center), screen_radius, color);
        } else {
            self.oval(center, (radius, radius), color);
        }
    }

    /// Paints a line with round ends through `points`.
    pub(super) fn line(&self, points: &[Point], width: f32, color: Color32) {
        let points = self.screen_positions(points);
        let stroke = Stroke::new(width * self.scale.y, color);
        // The outline is a wider line underneath.
        let outline = Stroke::new(stroke.width + 2.0 * self.outline.width, self.outline.color);
        paint_round_ended_line(self.painter, &points, outline);
        paint_round_ended_line(self.painter, &points, stroke);
    }

    /// Paints a round patch of light that fades to nothing at `radius`.
    pub(super) fn glow(&self, center: Point, radius: f32, color: Color32) {
        let rim = arc(ORIGIN, (radius, radius), 0.0..=1.0);
        let spokes = rim.into_iter().map(|(rim_x, rim_y)| {
            GLOW_FALLOFF.map(|(distance, opacity)| {
                let point = (center.0 + rim_x * distance, center.1 + rim_y * distance);
                (self.screen_pos(point), color.gamma_multiply(opacity))
            })
        });
        self.painter.add(gradient_mesh(spokes));
    }
}

/// Points along a part of an ellipse. The part is given in full turns, clockwise from three
/// o'clock, so `0.0..=0.5` is the lower half and `0.5..=1.0` is the upper half.
pub(super) fn arc(center: Point, radii: Radii, turns: RangeInclusive<f32>) -> Vec<Point> {
    let segments = count_to_cover(turns.end() - turns.start(), TURNS_PER_ARC_SEGMENT);
    ellipse_points(center, radii, turns, segments)
}

/// The points of an [`arc`] that is made of a given number of straight segments.
fn ellipse_points(
    center: Point,
    radii: Radii,
    turns: RangeInclusive<f32>,
    segments: usize,
) -> Vec<Point> {
    let point_at = move |along: f32| {
        let direction = Vec2::angled(TAU * lerp(turns.clone(), along));
        (center.0 + radii.0 * direction.x, center.1 + radii.1 * direction.y)
    };
    fractions(segments).map(point_at).collect()
}

/// Tells which way a polygon's corners run on the screen, from the sign of its area.
fn runs_anticlockwise(corners: &[Pos2]) -> bool {
    let next_corners = corners.iter().cycle().skip(1);
    let edges = corners.iter().zip(next_corners);
    let twice_the_area: f32 = edges.map(|(from, to)| (to.x - from.x) * (to.y + from.y)).sum();
    twice_the_area > 0.0
}

fn paint_round_ended_line(painter: &Painter, points: &[Pos2], stroke: Stroke) {
    if stroke.is_empty() {
        return;
    }
    painter.line(points.to_vec(), stroke);
    for end in [points.first(), points.last()].into_iter().flatten() {
        painter.circle_filled(*end, stroke.width / 2.0, stroke.color);
    }
}
