//! The row of lengths, each with its mark. Its figures show on hover, on focus and to a screen
//! reader.

use egui::{Align2, Label, RectAlign, Response, Sides, Tooltip, Ui, vec2};

use crate::play::RecordStatus::{Crossed, Perfect, Played, Unplayed};
use crate::profile::Records;
use crate::rules::Length;
use crate::window::screens::{Screen, statuses};
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};
use crate::window::widgets::focusable_picture;

const CELL_HEIGHT: f32 = 42.0;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let words = screen.words;
    let mut cells = Vec::new();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.columns(Length::all().len(), |columns| {
            for (ui, length) in columns.iter_mut().zip(Length::all()) {
                cells.push((show_cell(ui, screen, records, length), length));
            }
        });
    });

    // One cell at most has a tooltip: the one under the pointer, or else the one with the focus.
    let hovered = cells.iter().find(|(cell, _)| cell.hovered());
    let focused = cells.iter().find(|(cell, _)| cell.has_focus());
    if let Some((cell, length)) = hovered.or(focused) {
        let details = summary::length_details(words, records, *length);
        let mut tooltip = Tooltip::for_widget(cell);
        tooltip.popup = tooltip.popup.align(RectAlign::TOP).gap(GAP / 2.0);
        tooltip.show(|ui| ui.add(Label::new(Font::Body.text(details)).extend()));
    }
    Sides::new().height(2.0 * GAP).show(
        ui,
        |ui| statuses::legend(ui, words, &[Perfect, Crossed, Played, Unplayed]),
        |ui| ui.label(Font::Small.text(summary::stars(words, records)).weak()),
    );
}

/// One length: its mark above its number.
fn show_cell(ui: &mut Ui, screen: &Screen<'_>, records: &Records, length: Length) -> Response {
    let size = vec2(ui.available_width(), CELL_HEIGHT);
    let details = summary::length_details(screen.words, records, length);
    let cell = focusable_picture(ui, size, &details.replace('\n', ". "));

    let palette = screen.palette;
    let painter = ui.painter();
    let mark_center = cell.rect.lerp_inside(vec2(0.5, 0.32));
    let number_center = cell.rect.lerp_inside(vec2(0.5, 0.73));
    painter.rect_filled(cell.rect, CONTROL_RADIUS, palette.inset);
    statuses::mark(records.status_of(length)).paint(painter, mark_center, 13.0, palette);
    painter.text(number_center, Align2::CENTER_CENTER, length, Font::Small.id(), palette.text);
    cell
}
