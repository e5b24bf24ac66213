//! A row of days or lengths, each with the mark of its status, and the legend of those marks.

use egui::{Align2, Label, RectAlign, Response, Tooltip, Ui, vec2};

use crate::play::RecordStatus;
use crate::text::Words;
use crate::window::theme::font::Font;
use crate::window::theme::{GAP, Palette};
use crate::window::widgets::Mark;

const HEIGHT: f32 = 42.0;

/// A cell of equal width for each item. `cell` returns the cell's widget and its details. One cell
/// at most shows those as a tooltip: the one under the pointer, or else the one with the focus.
pub(super) fn row<T>(
    ui: &mut Ui,
    items: impl ExactSizeIterator<Item = T>,
    mut cell: impl FnMut(&mut Ui, T) -> (Response, String),
) {
    let mut cells = Vec::new();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.spacing_mut().button_padding.x = 0.0;
        ui.columns(items.len(), |columns| {
            for (ui, item) in columns.iter_mut().zip(items) {
                ui.set_height(HEIGHT);
                cells.push(cell(ui, item));
            }
        });
    });

    let hovered = cells.iter().find(|(widget, _)| widget.hovered());
    let focused = cells.iter().find(|(widget, _)| widget.has_focus());
    if let Some((widget, details)) = hovered.or(focused) {
        let mut tooltip = Tooltip::for_widget(widget);
        tooltip.popup = tooltip.popup.align(RectAlign::TOP).gap(GAP / 2.0);
        tooltip.show(|ui| ui.add(Label::new(Font::Body.text(details)).extend()));
    }
}

/// Paints a cell's mark and number.
pub(super) fn paint(ui: &Ui, cell: &Response, status: RecordStatus, number: impl ToString) {
    let palette = Palette::of(ui.theme());
    let at = |share_of_height: f32| cell.rect.lerp_inside(vec2(0.5, share_of_height));
    mark(status).paint(ui.painter(), at(0.32), 13.0, palette);
    ui.painter().text(at(0.73), Align2::CENTER_CENTER, number, Font::Small.id(), palette.text);
}

pub(super) fn legend(ui: &mut Ui, words: &Words, statuses: &[RecordStatus]) {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    for &status in statuses {
        ui.add(mark(status).sized(12.0));
        ui.label(Font::Small.text((words.record_status)(status)).weak());
        ui.add_space(GAP / 2.0);
    }
}

const fn mark(status: RecordStatus) -> Mark {
    match status {
        RecordStatus::Unplayed => Mark::Dash,
        RecordStatus::InProgress | RecordStatus::Played => Mark::Ring,
        RecordStatus::GivenUp => Mark::Cross,
        RecordStatus::Crossed => Mark::Disc,
        RecordStatus::Perfect => Mark::Star,
    }
}
