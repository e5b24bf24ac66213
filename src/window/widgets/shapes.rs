//! The shapes that attempts leave: ◆ for bad luck, ▲ for a slip and ● for a crossing.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Ui, Vec2, vec2};

use super::{ScreenContext, picture};
use crate::rules::Ending;
use crate::window::state::summary;
use crate::window::theme::Palette;

const SIZE: f32 = 14.0;
/// From the middle of one shape to the next.
const PITCH: f32 = 17.0;

/// A row with a shape for each attempt, and dots for those that there is no room for.
pub(crate) struct AttemptShapes(Vec<Option<Ending>>);

impl AttemptShapes {
    pub(crate) fn new(endings: &[Ending], most: usize) -> Self {
        Self(summary::abridged(endings, most))
    }

    pub(crate) fn width(&self) -> f32 {
        PITCH * self.0.len() as f32
    }

    pub(crate) fn show(&self, ui: &mut Ui, screen: &ScreenContext<'_>) {
        let names: Vec<&str> =
            self.0.iter().map(|shape| shape.map_or("…", screen.words.ending)).collect();
        let rect = picture(ui, vec2(self.width(), SIZE), &names.join(", ")).rect;
        for (place, shape) in self.0.iter().enumerate() {
            let center = rect.left_center() + vec2((place as f32 + 0.5) * PITCH, 0.0);
            match *shape {
                Some(ending) => paint(ui.painter(), center, SIZE, ending, screen.palette),
                None => {
                    for x in [-4.0, 0.0, 4.0] {
                        ui.painter().circle_filled(
                            center + vec2(x, 0.0),
                            1.2,
                            screen.palette.muted,
                        );
                    }
                }
            }
        }
    }
}

/// One shape, beside text that names it.
pub(crate) fn ending_shape(ui: &mut Ui, ending: Ending, size: f32, palette: &Palette) {
    let (_, rect) = ui.allocate_space(Vec2::splat(size));
    paint(ui.painter(), rect.center(), size, ending, palette);
}

fn paint(painter: &Painter, center: Pos2, size: f32, ending: Ending, palette: &Palette) {
    let radius = size / 2.0;
    let polygon = |corners: &[(f32, f32)], color: Color32| {
        let corners = corners.iter().map(|&(x, y)| center + vec2(x, y) * radius).collect();
        Shape::convex_polygon(corners, color, Stroke::NONE)
    };
    painter.add(match ending {
        Ending::Unlucky => {
            polygon(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)], palette.muted)
        }
        Ending::Slip => polygon(&[(0.0, -0.95), (1.0, 0.85), (-1.0, 0.85)], palette.warning),
        Ending::Crossed => Shape::circle_filled(center, radius - 0.5, palette.accent),
    });
}
