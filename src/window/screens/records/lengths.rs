//! The row of lengths, each with its mark. Its figures show on hover, on focus and to a screen reader.

use egui::accesskit::Role;
use egui::{Sense, Sides, Ui, WidgetInfo};

use crate::play::RecordStatus::{Crossed, Perfect, Played, Unplayed};
use crate::profile::Records;
use crate::rules::Length;
use crate::window::screens::{Screen, statuses};
use crate::window::state::summary;
use crate::window::theme::font::Font;
use crate::window::theme::{CONTROL_RADIUS, GAP};
use crate::window::widgets::focus_ring;

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>, records: &Records) {
    let words = screen.words;
    statuses::row(ui, Length::all(), |ui, length| {
        let cell = ui.allocate_response(ui.available_size(), Sense::focusable_noninteractive());
        let figures = summary::length_details(words, records, length);
        cell.widget_info(|| WidgetInfo::labeled(Role::Image, true, figures.replace('\n', ". ")));
        ui.painter().rect_filled(cell.rect, CONTROL_RADIUS, screen.palette.inset);
        statuses::paint(ui, &cell, records.status_of(length), length);
        focus_ring(ui, &cell, CONTROL_RADIUS);
        (cell, figures)
    });
    Sides::new().height(2.0 * GAP).show(
        ui,
        |ui| statuses::legend(ui, words, &[Perfect, Crossed, Played, Unplayed]),
        |ui| ui.label(Font::Small.text(summary::stars(words, records)).weak()),
    );
}
