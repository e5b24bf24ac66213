//! A figure with its caption, and the tinted box that the records and the calendar put figures in.

use egui::{Frame, Margin, Rect, Ui};

use super::Screen;
use crate::window::state::summary::Figure;
use crate::window::theme::CONTROL_RADIUS;
use crate::window::theme::font::Font;

/// With less room than this, a figure is set smaller, so that it stays on one line.
const NARROW_WIDTH: f32 = 120.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, figure: Figure) {
    let is_narrow = ui.available_width() < NARROW_WIDTH;
    let font = if is_narrow { Font::Title } else { screen.sizes.heading_font };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(font.text(figure.value).color(screen.palette.accent));
        ui.label(Font::Small.text(figure.caption).weak());
    });
}

/// Figures side by side, in columns of equal width.
pub(super) fn show_row<const N: usize>(ui: &mut Ui, screen: &Screen<'_>, figures: [Figure; N]) {
    ui.columns(N, |columns| {
        for (ui, figure) in columns.iter_mut().zip(figures) {
            show(ui, screen, figure);
        }
    });
}

/// A tinted box as wide as `ui`. Returns its rectangle.
pub(super) fn inset_box(ui: &mut Ui, screen: &Screen<'_>, contents: impl FnOnce(&mut Ui)) -> Rect {
    let frame = Frame::new().fill(screen.palette.inset).corner_radius(CONTROL_RADIUS);
    let shown = frame.inner_margin(Margin::symmetric(14, 8)).show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
    shown.response.rect
}
