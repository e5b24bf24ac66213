//! The parts that the screens are made of, and what a screen is given to draw with.

mod button;
mod context;
mod field;
mod order;
mod shapes;
mod surfaces;

use egui::accesskit::Role;
use egui::{
    Align, Color32, Layout, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo,
};

use super::input::focus::Landmark;
use super::theme::Palette;
use super::theme::font::Font;
pub(super) use button::{Button, button_row};
pub(super) use context::ScreenContext;
pub(super) use field::TextField;
pub(super) use order::TurnOrder;
pub(super) use shapes::{AttemptShapes, ending_shape};
pub(super) use surfaces::{Dialog, card, plate, side_page};

/// A `Ui` that fills `rect`, whatever else has been laid out.
pub(super) fn region(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// Things side by side. Their size is given first, so that `ui` can align them as a whole.
pub(super) fn row(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents);
}

pub(super) fn text_size(ui: &Ui, text: &str, font: Font) -> Vec2 {
    ui.painter().layout_no_wrap(text.to_owned(), font.id(), Color32::PLACEHOLDER).size()
}

/// A named part of the window that can hold the focus. Returns it, and a `Ui` for what it contains.
pub(super) fn landmark(ui: &mut Ui, which: Landmark, rect: Rect, name: &str) -> (Response, Ui) {
    let response = ui.interact(rect, which.id(), Sense::focusable_noninteractive());
    // Orca 48 says the description of a group twice, and that of a section once.
    response.widget_info(|| WidgetInfo::labeled(Role::Section, true, name));
    let contents = ui.new_child(UiBuilder::new().max_rect(rect).accessibility_parent(response.id));
    (response, contents)
}

/// Takes room for something painted, and tells a screen reader what it shows.
pub(super) fn picture(ui: &mut Ui, size: Vec2, meaning: &str) -> Response {
    let response = ui.allocate_response(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, meaning));
    response
}

/// Rings a widget if it has the keyboard focus.
pub(super) fn focus_ring(ui: &Ui, response: &Response, radius: f32, palette: &Palette) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette.highlight);
        ui.painter().rect_stroke(
            response.rect.expand(2.0),
            radius + 2.0,
            stroke,
            StrokeKind::Outside,
        );
    }
}
