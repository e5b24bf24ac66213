//! The parts that the screens are made of. Each takes plain values and knows nothing of the
//! state or its actions.

mod button;
mod field;
mod order;
mod press;
mod shapes;
mod surfaces;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Aligned, FocusDirection, Id, Layout, Rect, Response, Sense, Stroke, StrokeKind,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::theme::Palette;
pub(super) use button::Button;
pub(super) use field::TextField;
pub(super) use order::TurnOrder;
pub(super) use press::{is_entered, is_pressed, is_pressed_or_held};
pub(super) use shapes::{AttemptShapes, Mark};
pub(super) use surfaces::{card, fade, plate, scroll_by_keys};

/// A `Ui` that fills `rect`, whatever else has been laid out.
pub(super) fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(Id::unique(name)).max_rect(rect))
}

/// Things side by side, each centred on a line of this height.
pub(super) fn row(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents);
}

/// Contents of any width, in the middle of `ui`.
pub(super) fn centered(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let aligned = Aligned::new(Align2::CENTER_TOP).id_salt(ui.next_auto_id());
    ui.vertical(|ui| aligned.show(ui, contents));
}

/// A named part of the window that can hold the focus, so that a spare Enter presses nothing.
pub(super) fn landmark(ui: &Ui, id: Id, rect: Rect, name: &str, radius: f32) -> Response {
    let response = ui.interact(rect, id, Sense::focusable_noninteractive());
    // Orca 48 says the description of a group twice, and that of a section once.
    response.widget_info(|| WidgetInfo::labeled(Role::Section, true, name));
    if came_by_tab(&response) {
        focus_ring(ui, &response, radius);
    }
    response
}

/// Takes room for something painted, and tells a screen reader what it shows.
pub(super) fn picture(ui: &mut Ui, size: Vec2, meaning: &str) -> Response {
    let response = ui.allocate_response(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, meaning));
    response
}

/// Rings a widget if it has the keyboard focus, and scrolls to it as that arrives.
pub(super) fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.gained_focus() && came_by_tab(response) {
        response.scroll_to_me(None);
    }
    if response.has_focus() && ui.is_rect_visible(response.rect) {
        let stroke = Stroke::new(2.0, Palette::of(ui.theme()).highlight);
        // The ring closes in where it would be cut off, as in a low window's header.
        let ring = response.rect.expand(2.0).intersect(ui.clip_rect().shrink(stroke.width));
        ui.painter().rect_stroke(ring, radius + 2.0, stroke, StrokeKind::Outside);
    }
}

fn came_by_tab(response: &Response) -> bool {
    matches!(response.focused_via(), Some(FocusDirection::Next | FocusDirection::Previous))
}
