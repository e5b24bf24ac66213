//! The controls that the screens are made of.

mod button;
mod context;
mod field;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, Frame, Id, Layout, Modal, Rect, Response, Sense, Stroke, StrokeKind,
    Ui, UiBuilder, WidgetInfo, vec2,
};

use crate::window::input::focus::Landmark;
use crate::window::theme::font::Font;
use crate::window::theme::regions::MARGIN;
use crate::window::theme::{CARD_RADIUS, Palette};
pub(super) use button::{Button, button_row};
pub(super) use context::ScreenContext;
pub(super) use field::TextField;

const DIALOG_WIDTH: f32 = 560.0;

/// The surface of a panel, a menu or a dialog.
pub(super) fn card(palette: &Palette) -> Frame {
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.outline))
        .corner_radius(CARD_RADIUS)
        .inner_margin(MARGIN)
}

/// A modal question beneath the bridge. It dims nothing: this is when players learn the path.
pub(super) fn dialog(
    ui: &Ui,
    screen: &mut ScreenContext<'_>,
    question: &str,
    notes: &[String],
    buttons: [Button<'_>; 2],
) {
    let id = Id::unique("dialog");
    let area = Modal::default_area(id)
        .anchor(Align2::CENTER_TOP, vec2(0.0, screen.regions.panel.top() + 8.0))
        .fade_in(false)
        .accessible_name(question);
    let modal = Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT);
    modal.frame(card(screen.palette)).show(ui.ctx(), |ui| {
        ui.set_width(DIALOG_WIDTH);
        ui.vertical_centered(|ui| {
            ui.add_space(8.0);
            ui.label(Font::Large.text(question, screen.palette.text));
            for note in notes {
                ui.label(Font::Body.text(note, screen.palette.accent));
            }
            ui.add_space(MARGIN);
            button_row(ui, screen, buttons);
            ui.add_space(4.0);
        });
    });
}

/// A named group that can hold the focus. Returns it and a `Ui` for its contents.
pub(super) fn landmark(ui: &mut Ui, which: Landmark, rect: Rect, name: &str) -> (Response, Ui) {
    let response = ui.interact(rect, which.id(), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(Role::Group, true, name));
    let contents = UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min));
    let contents = ui.new_child(contents.accessibility_parent(response.id));
    (response, contents)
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
