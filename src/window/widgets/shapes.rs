//! Small shapes that carry a meaning, such as the ◆, ▲ and ● that show how attempts ended.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Response, Sense, Shape, Stroke, Ui, Vec2, Widget, vec2};

use super::picture;
use crate::rules::AttemptOutcome;
use crate::window::theme::Palette;

/// The width that each shape takes up in a row of attempts, including the space around it. In a long
/// row the shapes are smaller.
const WIDEST_SLOT: f32 = 17.0;
const NARROWEST_SLOT: f32 = 12.0;
/// A shape's width and height, as a share of its slot's width.
const SHAPE_SHARE: f32 = 14.0 / 17.0;

/// The direction of each of a star's five points, in turns clockwise from the right.
const STAR_DIRECTIONS: [f32; 5] = [-0.25, -0.05, 0.15, 0.35, 0.55];

/// How much smaller the inside of a star is than the whole.
const STAR_EDGE: f32 = 4.0;

/// A small shape. Each has its own colour from the palette.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Diamond,
    Triangle,
    Disc,
    HalfDisc,
    Star,
    Cross,
    Plus,
    Dash,
    Dots,
}

impl From<AttemptOutcome> for Mark {
    fn from(outcome: AttemptOutcome) -> Self {
        match outcome {
            AttemptOutcome::Unlucky => Self::Diamond,
            AttemptOutcome::Slip => Self::Triangle,
            AttemptOutcome::Crossed => Self::Disc,
        }
    }
}

impl Mark {
    /// Makes the shape a widget. A screen reader skips it, so put it beside text that names it.
    pub(crate) fn sized(self, size: f32) -> impl Widget {
        move |ui: &mut Ui| {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
            self.paint(ui.painter(), rect.center(), size, Palette::of(ui.theme()));
            response
        }
    }

    /// Paints the shape in a square around `center`, whose sides are `size` long.
    pub(crate) fn paint(self, painter: &Painter, center: Pos2, size: f32, palette: &Palette) {
        let canvas = Canvas { painter, center, size };
        let radius = size / 2.0;
        match self {
            Self::Diamond => {
                let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
                canvas.polygon(&corners, palette.muted);
            }
            Self::Triangle => {
                let corners = [vec2(0.0, -0.95), vec2(1.0, 0.85), vec2(-1.0, 0.85)];
                canvas.polygon(&corners, palette.warning);
            }
            Self::Disc => {
                painter.circle_filled(center, radius - 0.5, palette.accent);
            }
            Self::HalfDisc => {
                let left_half: Vec<Vec2> = (0..=8_u8)
                    .map(|step| 0.85 * Vec2::angled(TAU * (0.25 + f32::from(step) / 16.0)))
                    .collect();
                canvas.polygon(&left_half, palette.accent);
                painter.circle_stroke(center, radius - 2.0, Stroke::new(1.5, palette.accent));
            }
            Self::Star => {
                // A smaller gold star lies on a darker one, which shows as its edge.
                for (size, color) in [(size, palette.gold_edge), (size - STAR_EDGE, palette.gold)] {
                    let canvas = Canvas { painter, center, size };
                    for direction in STAR_DIRECTIONS {
                        canvas.polygon(&star_point(direction), color);
                    }
                }
            }
            Self::Cross => {
                let stroke = Stroke::new(2.2, palette.warning);
                canvas.line_through_center(vec2(0.7, 0.7), stroke);
                canvas.line_through_center(vec2(0.7, -0.7), stroke);
            }
            Self::Plus => {
                let stroke = Stroke::new(2.6, palette.accent);
                canvas.line_through_center(vec2(0.9, 0.0), stroke);
                canvas.line_through_center(vec2(0.0, 0.9), stroke);
            }
            Self::Dash => {
                let stroke = Stroke::new(1.5, palette.outline);
                canvas.line_through_center(vec2(0.55, 0.0), stroke);
            }
            Self::Dots => {
                let dot_radius = 0.1 * size;
                for x in [-0.72, 0.0, 0.72] {
                    painter.circle_filled(canvas.position(vec2(x, 0.0)), dot_radius, palette.muted);
                }
            }
        }
    }
}

/// The corners of one point of a star. egui fills only convex polygons, so a star is painted as
/// five kites that overlap in its middle: <https://github.com/emilk/egui/issues/513>
fn star_point(direction: f32) -> [Vec2; 4] {
    let corner = |turns: f32, distance: f32| distance * Vec2::angled(TAU * (direction + turns));
    let left = corner(-0.1, 0.6);
    let tip = corner(0.0, 1.3);
    let right = corner(0.1, 0.6);
    let tail = corner(0.5, 0.3);
    [left, tip, right, tail]
}

/// The square in which a mark is painted. Its own coordinates run from -1 to 1 on both axes.
struct Canvas<'a> {
    painter: &'a Painter,
    center: Pos2,
    size: f32,
}

impl Canvas<'_> {
    /// The position on the screen of a point in the square's coordinates.
    fn position(&self, point: Vec2) -> Pos2 {
        self.center + point * self.size / 2.0
    }

    fn polygon(&self, corners: &[Vec2], color: Color32) {
        let positions = corners.iter().map(|corner| self.position(*corner)).collect();
        self.painter.add(Shape::convex_polygon(positions, color, Stroke::NONE));
    }

    /// Paints a line to `end` from the point that lies opposite it.
    fn line_through_center(&self, end: Vec2, stroke: Stroke) {
        self.painter.line(vec![self.position(-end), self.position(end)], stroke);
    }
}

/// A row with a shape for each attempt, which shows how that attempt ended.
pub(crate) struct AttemptShapes<'a> {
    /// How each attempt ended. `None` stands for attempts that are left out, and is drawn as dots.
    pub(crate) outcomes: &'a [Option<AttemptOutcome>],
    pub(crate) max_width: f32,
    /// The function that gives a screen reader's word for each outcome.
    pub(crate) name: fn(AttemptOutcome) -> &'static str,
}

impl AttemptShapes<'_> {
    /// How many shapes fit in a row of this width.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a small number")]
    pub(crate) fn most_in(width: f32) -> usize {
        (width / NARROWEST_SLOT) as usize
    }
}

impl Widget for AttemptShapes<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let spoken_name = |outcome: &Option<AttemptOutcome>| outcome.map_or("…", self.name);
        let names: Vec<&str> = self.outcomes.iter().map(spoken_name).collect();
        let count = self.outcomes.len() as f32;
        let slot_width = (self.max_width / count).min(WIDEST_SLOT);
        let row_size = vec2(slot_width * count, SHAPE_SHARE * WIDEST_SLOT);
        let response = picture(ui, row_size, &names.join(", "));

        let palette = Palette::of(ui.theme());
        for (index, outcome) in self.outcomes.iter().enumerate() {
            let mark = outcome.map_or(Mark::Dots, Mark::from);
            let offset = (index as f32 + 0.5) * slot_width;
            let center = response.rect.left_center() + vec2(offset, 0.0);
            mark.paint(ui.painter(), center, SHAPE_SHARE * slot_width, palette);
        }
        response
    }
}
