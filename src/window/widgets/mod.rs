//! The parts that the screens are made of. Each takes plain values and knows nothing of the
//! state or its actions.

mod bar;
mod button;
mod day;
mod field;
mod order;
mod press;
mod shapes;
mod surfaces;
mod tabs;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Aligned, FocusDirection, Id, Layout, Rect, Response, Sense, Stroke, StrokeKind,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::theme::{CONTROL_RADIUS, Palette};
pub(super) use bar::Bar;
pub(super) use button::Button;
pub(super) use day::{Band, DayButton};
pub(super) use field::TextField;
pub(super) use order::TurnOrder;
pub(super) use press::{is_entered, is_pressed, is_pressed_or_held};
pub(super) use shapes::{AttemptShapes, Mark};
pub(super) use surfaces::{card, fade, flat_card, scroll_by_keys};
pub(super) use tabs::tab_bar;

const FOCUS_RING_WIDTH: f32 = 2.0;
/// The space between a widget and its focus ring.
const FOCUS_RING_GAP: f32 = 2.0;

/// Makes a child `Ui` that fills `rect`, whatever else has been laid out. `name` must be unique.
pub(super) fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(Id::unique(name)).max_rect(rect))
}

/// Lays out `contents` from left to right, centred vertically in a row of this height.
pub(super) fn row<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents).inner
}

/// Centres `contents` horizontally in `ui`, without needing to know their width beforehand.
pub(super) fn centered(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let aligned = Aligned::new(Align2::CENTER_TOP).id_salt(ui.next_auto_id());
    ui.vertical(|ui| aligned.show(ui, contents));
}

/// Makes `rect` a part of the window that a screen reader can name, and that can hold the focus.
/// While the focus rests there and not on a button, one Enter too many presses nothing.
pub(super) fn landmark(ui: &Ui, id: Id, rect: Rect, name: &str, radius: f32) -> Response {
    let response = ui.interact(rect, id, Sense::focusable_noninteractive());
    // The role is a section, because the Orca 48 screen reader says a group's description twice.
    response.widget_info(|| WidgetInfo::labeled(Role::Section, true, name));
    if came_by_tab(&response) {
        focus_ring(ui, &response, radius);
    }
    response
}

/// Allocates room for a picture that the caller paints. A screen reader says `meaning` for it.
pub(super) fn picture(ui: &mut Ui, size: Vec2, meaning: &str) -> Response {
    let response = ui.allocate_response(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, meaning));
    response
}

/// Like [`picture`], but a stop for Tab too, since a screen reader says only what gets the focus.
pub(super) fn focusable_picture(ui: &mut Ui, size: Vec2, meaning: &str) -> Response {
    let response = ui.allocate_response(size, Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, meaning));
    focus_ring(ui, &response, CONTROL_RADIUS);
    response
}

/// Draws a ring around a widget that has the keyboard focus, and scrolls the widget into view when
/// Tab moves the focus to it. `radius` is the widget's corner radius.
pub(super) fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if response.gained_focus() && came_by_tab(response) {
        response.scroll_to_me(None);
    }
    if response.has_focus() && ui.is_rect_visible(response.rect) {
        let stroke = Stroke::new(FOCUS_RING_WIDTH, Palette::of(ui.theme()).highlight);
        // The ring shrinks where it would be cut off, as in the header of a short window.
        let visible_area = ui.clip_rect().shrink(FOCUS_RING_WIDTH);
        let ring = response.rect.expand(FOCUS_RING_GAP).intersect(visible_area);
        ui.painter().rect_stroke(ring, radius + FOCUS_RING_GAP, stroke, StrokeKind::Outside);
    }
}

/// Whether the widget got the focus by Tab or Shift+Tab.
fn came_by_tab(response: &Response) -> bool {
    matches!(response.focused_via(), Some(FocusDirection::Next | FocusDirection::Previous))
}
