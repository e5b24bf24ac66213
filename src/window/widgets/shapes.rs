//! Small shapes that carry a meaning, such as the ◆, ▲ and ● that attempts leave.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Response, Sense, Shape, Stroke, Ui, Vec2, Widget, vec2};

use super::picture;
use crate::rules::AttemptOutcome;
use crate::window::theme::Palette;

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Diamond,
    Triangle,
    Disc,
    Ring,
    Star,
    Cross,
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
    /// The shape as a widget, to stand beside text that names it.
    pub(crate) fn sized(self, size: f32) -> impl Widget {
        move |ui: &mut Ui| {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
            self.paint(ui.painter(), rect.center(), size, Palette::of(ui.theme()));
            response
        }
    }

    pub(crate) fn paint(self, painter: &Painter, center: Pos2, size: f32, palette: &Palette) {
        let at = |(x, y): (f32, f32)| center + vec2(x, y) * size / 2.0;
        let polygon = |corners: &[(f32, f32)], color: Color32| {
            let corners = corners.iter().copied().map(at).collect();
            painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
        };
        let line = |x: f32, y: f32, stroke: (f32, Color32)| {
            painter.line(vec![at((-x, -y)), at((x, y))], stroke);
        };
        match self {
            Self::Diamond => {
                polygon(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)], palette.muted);
            }
            Self::Triangle => polygon(&[(0.0, -0.95), (1.0, 0.85), (-1.0, 0.85)], palette.warning),
            Self::Disc => _ = painter.circle_filled(center, size / 2.0 - 0.5, palette.accent),
            Self::Ring => {
                _ = painter.circle_stroke(center, size / 2.0 - 2.0, (2.0, palette.accent));
            }
            Self::Star => {
                for point in [-0.25, -0.05, 0.15, 0.35, 0.55] {
                    let kite = [(-0.1, 0.6), (0.0, 1.3), (0.1, 0.6), (0.5, 0.3)];
                    let kite = kite.map(|(turn, reach)| reach * Vec2::angled(TAU * (point + turn)));
                    polygon(&kite.map(Into::into), palette.highlight);
                }
            }
            Self::Cross => {
                line(0.7, 0.7, (2.2, palette.warning));
                line(0.7, -0.7, (2.2, palette.warning));
            }
            Self::Dash => line(0.55, 0.0, (1.5, palette.outline)),
            Self::Dots => {
                for x in [-0.57, 0.0, 0.57] {
                    painter.circle_filled(at((x, 0.0)), 1.2, palette.muted);
                }
            }
        }
    }
}

/// A row with a shape for each attempt, and dots in place of `None`.
pub(crate) struct AttemptShapes<'a> {
    pub(crate) outcomes: &'a [Option<AttemptOutcome>],
    /// What a screen reader calls each.
    pub(crate) name: fn(AttemptOutcome) -> &'static str,
}

impl Widget for AttemptShapes<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (size, pitch, palette) = (14.0, 17.0, Palette::of(ui.theme()));
        let names: Vec<&str> = self.outcomes.iter().map(|end| end.map_or("…", self.name)).collect();
        let response = picture(ui, vec2(pitch * names.len() as f32, size), &names.join(", "));
        for (place, outcome) in self.outcomes.iter().enumerate() {
            let center = response.rect.left_center() + vec2((place as f32 + 0.5) * pitch, 0.0);
            outcome.map_or(Mark::Dots, Mark::from).paint(ui.painter(), center, size, palette);
        }
        response
    }
}
