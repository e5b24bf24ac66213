//! The score in the result panel: a shape for each attempt, and their key.

use egui::accesskit::Role;
use egui::{Frame, Margin, Painter, Pos2, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use crate::rules::{Ending, Score};
use crate::window::theme::Palette;
use crate::window::theme::font::Font;
use crate::window::widgets::ScreenContext;

const MOST_SHAPES: usize = 20;
/// The size of a shape in the key, and in a full row. A shorter row has larger ones.
const SHAPE: f32 = 12.0;
const LARGEST_SHAPE: f32 = 19.0;

/// The two counts, each after its shape. `ui` runs from left to right.
pub(super) fn counts(ui: &mut Ui, screen: &ScreenContext<'_>, score: &Score) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for (ending, line) in
        [(Ending::Unlucky, screen.words.unlucky), (Ending::Slip, screen.words.slips)]
    {
        let (_, rect) = ui.allocate_space(vec2(SHAPE, SHAPE));
        paint_shape(ui.painter(), rect.center(), SHAPE, ending, screen.palette);
        ui.label(Font::Body.text(line(score.count(ending)), screen.palette.text));
        ui.add_space(8.0);
    }
}

/// The attempts in order, and how many more there were. `ui` runs from right to left.
pub(super) fn attempts(ui: &mut Ui, screen: &ScreenContext<'_>, score: &Score) {
    let (shown, more) = score.endings().split_at(score.endings().len().min(MOST_SHAPES));
    ui.spacing_mut().item_spacing.x = 4.0;
    if !more.is_empty() {
        ui.label(Font::Small.text(format!("+{}", more.len()), screen.palette.muted));
    }
    let size = (SHAPE * MOST_SHAPES as f32 / shown.len() as f32).min(LARGEST_SHAPE);
    let (rect, response) =
        ui.allocate_exact_size(vec2(size * shown.len() as f32, size), Sense::hover());
    response.widget_info(|| {
        let names: Vec<&str> = shown.iter().copied().map(screen.words.ending).collect();
        WidgetInfo::labeled(Role::Image, true, names.join(", "))
    });
    for (index, ending) in shown.iter().enumerate() {
        let center = rect.left_center() + vec2((index as f32 + 0.5) * size, 0.0);
        paint_shape(ui.painter(), center, size * 0.9, *ending, screen.palette);
    }
}

pub(super) fn badge(ui: &mut Ui, screen: &ScreenContext<'_>) {
    let palette = screen.palette;
    let pill = Frame::new()
        .stroke(Stroke::new(1.5, palette.highlight))
        .corner_radius(14.0)
        .inner_margin(Margin::symmetric(12, 2));
    pill.show(ui, |ui| ui.label(Font::Strong.text(screen.words.perfect, palette.highlight)));
}

fn paint_shape(painter: &Painter, center: Pos2, size: f32, ending: Ending, palette: &Palette) {
    let radius = size / 2.0;
    let polygon = |corners: &[(f32, f32)], color: egui::Color32| {
        let corners = corners.iter().map(|&(x, y)| center + vec2(x, y) * radius).collect();
        Shape::convex_polygon(corners, color, Stroke::NONE)
    };
    painter.add(match ending {
        Ending::Unlucky => {
            polygon(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)], palette.muted)
        }
        Ending::Slip => polygon(&[(0.0, -1.0), (1.0, 0.9), (-1.0, 0.9)], palette.warning),
        Ending::Crossed => Shape::circle_filled(center, radius - 0.5, palette.accent),
    });
}
